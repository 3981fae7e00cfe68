//! The end: the picture comes whole, turns upright into the frame, and the time is told.

use super::TableScreen;
use super::air::between;
use super::camera::View;
use super::commands::Command;
use crate::rules::jigsaw::{Move, Pose};
use crate::save::jigsaw::Finish;
use crate::screens::jigsaw::sharing::Share;
use crate::screens::{Choice, Context, Haptic, Route};
use crate::sound::Sound;
use crate::ui::motion::{ease_in_out, format_time};
use crate::ui::theme::{GAP, MARGIN};
use crate::ui::{Button, Color, Emblem, Figure, Rect, ResultCard, Sprite, Ui, icons, thousands};

const RISE_SECONDS: f32 = 0.9;
const SEAMS_RETURN_SECONDS: f32 = 0.7;

/// The default is for a puzzle that was finished before it was opened.
#[derive(Default)]
pub struct Finale {
    /// How the picture lay and was seen at the last join, and when that was.
    began: Option<(Pose, View, f64)>,
    beat_earlier_time: bool,
}

/// Takes the result card's place off `screen`, on the side where the picture loses least.
pub fn cut_verdict(screen: &mut Rect) -> Rect {
    if screen.width() > screen.height() {
        screen.cut_right(ResultCard::SIZE.x + 2.0 * MARGIN)
    } else {
        screen.cut_bottom(ResultCard::SIZE.y.min(screen.height() * 0.55))
    }
}

impl TableScreen {
    pub(super) fn watch_for_finish(&mut self, cx: &mut Context) {
        if !self.table().is_solved() {
            self.finale = None;
        }
        if !self.table().is_solved() || self.finale.is_some() || self.hand.is_some() {
            return;
        }
        let began = Some((self.table().pose_of(0), self.camera.view, cx.clock.now));
        self.play(Move::Upright, cx);
        self.air.ground_all();
        self.select(Vec::new());
        self.tray.show(None, &self.puzzle.table);
        (self.reference, self.mates, self.unsaved) = (None, None, true);
        self.puzzle.sync_entry();
        let entry = &mut self.puzzle.entry;
        let had_finished = entry.best.is_some();
        let is_best = entry.record(Finish { seconds: entry.seconds, assisted: entry.assisted });
        self.finale = Some(Finale { began, beat_earlier_time: had_finished && is_best });
        self.camera.jump_to_fit(self.table().bounds());
        cx.play_sound(Sound::Finish);
        cx.vibrate(Haptic::Success);
        cx.announce(format!("{}. {}", self.result_card().title, self.table().score()));
    }

    fn result_card(&self) -> ResultCard {
        let (entry, finale) = (&self.puzzle.entry, self.finale.as_ref());
        let pieces = format!("{} pieces", thousands(self.table().cut().count()));
        let help = if entry.assisted { "Assisted" } else { "Without help" };
        let is_record = finale.is_some_and(|it| it.beat_earlier_time);
        let best = format_time(entry.best.map_or(entry.seconds, |best| best.seconds));
        let best = Figure::new(best, if is_record { "A new best time" } else { "Best time" });
        ResultCard {
            emblem: Some(Emblem::Tick),
            title: format!("Finished in {}", format_time(entry.seconds)),
            figures: vec![Figure::new(pieces, help), best.record(is_record)],
            since: finale.and_then(|it| it.began).map(|(.., since)| since),
            ..ResultCard::default()
        }
    }

    pub(super) fn draw_finale(&self, ui: &mut Ui) {
        let Some((pose, from, since)) = self.finale.as_ref().and_then(|finale| finale.began) else {
            return;
        };
        let risen = ease_in_out(ui.clock.progress(since, RISE_SECONDS));
        let seams = ui.clock.progress(since + f64::from(RISE_SECONDS), SEAMS_RETURN_SECONDS);
        if seams < 1.0 {
            let (to, share, frame) =
                (self.camera.view, f64::from(risen), self.table().cut().frame());
            let view = from.towards(to, share);
            let placement = between(view, frame.middle(), pose, Pose::HOME, share);
            let rect = Rect::around(
                placement.transform_point2(frame.middle().as_vec2()),
                (frame.size() * view.scale).as_vec2(),
            );
            if risen < 1.0 {
                ui.fill(self.camera.area, 0.0, self.cloth.ground);
            }
            let picture = Sprite::new(&self.cardboard.picture, rect)
                .turned(placement.matrix2.x_axis.to_angle());
            ui.draw(picture.tinted(Color::WHITE.faded(1.0 - seams)));
        }
        ui.confetti(self.camera.area, since + 0.5);
    }

    pub(super) fn show_verdict(&mut self, ui: &mut Ui, cx: &mut Context) {
        // The focus stays on the table, where Space and Enter may still be in use.
        let new = Button::new("New puzzle").icon(icons::PLUS).primary();
        let again = Button::new("Play again").icon(icons::RESTART);
        let download = Button::new(Share::Picture.label()).label("Download").icon(icons::DOWNLOAD);
        let choices: Vec<Choice<Self>> = vec![
            (new, |_, cx| cx.go(Route::JigsawSetup(None))),
            (again, |it, cx| it.run(Command::Restart, cx)),
            (download, |it, cx| it.run(Command::Share(Share::Picture), cx)),
        ];
        ui.block(self.layout.verdict);
        if let Some(act) = self.result_card().show(ui, self.layout.verdict.inset(0.0, GAP), choices)
        {
            act(self, cx);
        }
    }
}
