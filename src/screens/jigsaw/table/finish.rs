//! The end: the picture comes whole, turns upright into the frame, and the time is told.

use glam::Vec2;

use super::TableScreen;
use super::air::between;
use super::camera::View;
use super::commands::Command;
use crate::rules::jigsaw::{Move, Pose};
use crate::save::jigsaw::Finish;
use crate::screens::jigsaw::sharing::Share;
use crate::screens::{Context, Haptic, Route};
use crate::sound::Sound;
use crate::ui::motion::{ease_in_out, format_time};
use crate::ui::theme::{self, GAP, MARGIN, TARGET};
use crate::ui::{Align, Button, Color, Font, Rect, Sprite, Ui, icons, thousands};

const RISE_SECONDS: f32 = 0.9;
const SEAMS_RETURN_SECONDS: f32 = 0.7;

/// The default is for a puzzle that was finished before it was opened.
#[derive(Default)]
pub struct Finale {
    /// How the picture lay and was seen at the last join, and when that was.
    began: Option<(Pose, View, f64)>,
    beat_earlier_time: bool,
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
        cx.play(Sound::Finish);
        cx.vibrate(Haptic::Success);
        cx.announce(format!("{}. {}", self.verdict().0, self.table().score()));
    }

    fn verdict(&self) -> (String, String) {
        let entry = &self.puzzle.entry;
        let pieces = format!("{} pieces", thousands(self.table().cut().count()));
        let note = match entry.best {
            _ if entry.assisted => " · Assisted".to_owned(),
            _ if self.finale.as_ref().is_some_and(|it| it.beat_earlier_time) => {
                " · A new best time".to_owned()
            }
            Some(best) if best.seconds < entry.seconds => {
                format!(" · Best {}", format_time(best.seconds))
            }
            _ => " · Without help".to_owned(),
        };
        (format!("Finished in {}", format_time(entry.seconds)), pieces + &note)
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

    /// The strip under a finished picture.
    pub(super) fn show_verdict(&mut self, ui: &mut Ui, cx: &mut Context) {
        let strip = self.layout.verdict;
        ui.block(strip);
        ui.fill(strip, 0.0, theme::SURFACE);
        let mut words = strip.inset(MARGIN, GAP).narrowed(960.0);
        let mut row = if ui.is_narrow() { words.cut_bottom(TARGET + GAP) } else { words };
        let compact = ui.screen().width() < 900.0;
        if Button::new("New puzzle").icon(icons::PLUS).primary().show_right(ui, &mut row) {
            cx.go(Route::JigsawSetup(None));
        }
        if Button::new("Play again").icon(icons::RESTART).show_right(ui, &mut row) {
            self.run(Command::Restart, cx);
        }
        let download = Button::new(Share::Picture.label()).icon(icons::DOWNLOAD).compact(compact);
        if download.show_right(ui, &mut row) {
            self.run(Command::Share(Share::Picture), cx);
        }
        let words = if ui.is_narrow() { words } else { row };
        let (mut words, (headline, detail)) =
            (words.centred(Vec2::new(words.width(), 48.0)), self.verdict());
        let badge = words.cut_left(44.0).centre();
        ui.disc(badge, 20.0, theme::GREEN);
        ui.icon(icons::CHECK, badge, 26.0, theme::INK);
        words.cut_left(10.0);
        ui.heading(words.cut_top(28.0), &headline, Font::TITLE, Align::Left);
        ui.label(words, &detail, Font::SMALL, theme::MUTED, Align::Left);
    }
}
