//! Watching a finished solve again as a time-lapse, which can be saved as a video.

mod time_lapse;

use std::rc::Rc;

use glam::{Vec2, vec2};

use self::time_lapse::{Seek, TimeLapse};
use super::company::roster;
use super::paint::Painter;
use super::view::PlayerView;
use crate::host::{Effect, Recording};
use crate::save::ResumePoint;
use crate::save::jigsaw::Puzzle;
use crate::screens::jigsaw::artwork::Artwork;
use crate::screens::{Context, Route, Screen};
use crate::ui::motion::format_time;
use crate::ui::theme::{self, GAP, MARGIN};
use crate::ui::{Align, Button, Color, Control, Font, Input, Key, Rect, Role, Shortcut, Ui, icons};

const STEPS_A_SECOND: f32 = 8.0;
const SHORTEST_SECONDS: f32 = 3.0;
const LONGEST_SECONDS: f32 = 24.0;
/// A video rests on the finished picture for this long.
const FINAL_SECONDS: f64 = 1.5;
const KEY_STEP: f32 = 0.05;

#[derive(Clone, Copy, PartialEq)]
enum Motion {
    Playing,
    Paused,
    Scrubbing,
    /// With when the last piece was placed.
    Recording(Option<f64>),
}

struct Replay {
    id: String,
    lapse: TimeLapse,
    view: PlayerView,
    painter: Painter,
    /// How far through it is, from 0 to 1.
    share: f32,
    motion: Motion,
    scrubber: Rect,
}

pub fn begin(id: &str, puzzle: &Puzzle, artwork: &Rc<Artwork>, cx: &mut Context) {
    let Some(lapse) = TimeLapse::of(puzzle) else {
        return cx.notify(t!("puzzle-was-finished-before"));
    };
    let picture = artwork.textures.picture.clone();
    let view = PlayerView::new(lapse.puzzle(), picture, cx.screen);
    let painter = Painter::new(lapse.puzzle().table(), artwork.clone());
    let (id, motion) = (id.to_owned(), Motion::Playing);
    cx.show(Replay { id, lapse, view, painter, share: 0.0, motion, scrubber: Rect::default() });
}

impl Replay {
    fn is_recording(&self) -> bool {
        matches!(self.motion, Motion::Recording(_))
    }

    fn scrub_to(&mut self, at: Vec2) {
        self.share =
            ((at.x - self.scrubber.min.x) / self.scrubber.width().max(1.0)).clamp(0.0, 1.0);
    }

    fn advance(&mut self, cx: &mut Context) {
        let seconds =
            (self.lapse.steps() as f32 / STEPS_A_SECOND).clamp(SHORTEST_SECONDS, LONGEST_SECONDS);
        self.share = (self.share + cx.clock.delta.min(0.1) / seconds).min(1.0);
        cx.clock.keep_moving();
        match self.motion {
            Motion::Playing if self.share >= 1.0 => self.motion = Motion::Paused,
            Motion::Recording(None) if self.share >= 1.0 => {
                self.motion = Motion::Recording(Some(cx.clock.now));
            }
            Motion::Recording(Some(since)) if cx.clock.now > since + FINAL_SECONDS => {
                let name = self.lapse.puzzle().entry.title();
                cx.effects.push(Effect::Record(Recording::Save { name }));
                self.motion = Motion::Paused;
            }
            _ => {}
        }
    }

    fn show_controls(&mut self, ui: &mut Ui, cx: &mut Context) {
        let mut bar = cx.top_bar(ui);
        let save = Button::new(t!("save-video")).icon(icons::DOWNLOAD).compact(ui.is_narrow());
        if cx.can_record && save.show_end(ui, &mut bar.row) {
            (self.share, self.motion) = (0.0, Motion::Recording(None));
            cx.effects.push(Effect::Record(Recording::Start));
        }
        ui.bar_title(bar.row, t!("replay"), &self.lapse.puzzle().entry.title());

        let card = bar.body.inset(GAP, GAP).cut_bottom(theme::TARGET + GAP).narrowed(640.0);
        ui.card(card, theme::CARD_RADIUS);
        let mut row = card.inset(4.0, 4.0);
        let is_playing = self.motion == Motion::Playing;
        let (icon, name) =
            if is_playing { (icons::PAUSE, t!("pause")) } else { (icons::PLAY, t!("play-back")) };
        if Button::icon_only(icon, name).key(Shortcut::char('k')).show_start(ui, &mut row) {
            self.motion = if is_playing { Motion::Paused } else { Motion::Playing };
            self.share %= 1.0;
        }
        ui.label(
            row.cut_end(64.0),
            &format_time(self.lapse.seconds()),
            Font::SMALL,
            theme::TEXT,
            Align::Centre,
        );
        self.scrubber = row.inset(GAP, 0.0);
        let track = self.scrubber.centred(vec2(self.scrubber.width(), 6.0));
        ui.meter(track, 0.0, theme::ACCENT);
        ui.fill({ track }.cut_left(track.width() * self.share), 3.0, theme::ACCENT);
        ui.disc(vec2(track.min.x + track.width() * self.share, track.centre().y), 9.0, theme::TEXT);
        let value = Some(format!("{:.0}", self.share * 100.0));
        ui.control(Control {
            value,
            ..Control::new(Role::ProgressBar, t!("position"), self.scrubber)
        });
    }
}

impl Screen for Replay {
    fn name(&self) -> &'static str {
        "jigsaw-replay"
    }

    fn input(&mut self, input: Input, _cx: &mut Context) {
        match input {
            _ if self.is_recording() => {}
            Input::Press(press) if self.scrubber.grown(MARGIN).contains(press.at) => {
                self.motion = Motion::Scrubbing;
                self.scrub_to(press.at);
            }
            Input::Drag { at, .. } if self.motion == Motion::Scrubbing => self.scrub_to(at),
            Input::Release { .. } | Input::Cancel if self.motion == Motion::Scrubbing => {
                self.motion = Motion::Paused;
            }
            Input::Key(shortcut) => {
                if let Some(way) = Key::direction(shortcut.key) {
                    self.share = (self.share + way.x as f32 * KEY_STEP).clamp(0.0, 1.0);
                    self.motion = Motion::Paused;
                }
            }
            _ => {}
        }
    }

    fn update(&mut self, cx: &mut Context) {
        if self.is_recording() || self.motion == Motion::Playing && !cx.paused {
            self.advance(cx);
        }
        let view = &mut self.view;
        match self.lapse.seek(self.share) {
            Seek::Still => {}
            Seek::Forward(outcome) => {
                view.follow(self.lapse.puzzle().table(), &outcome, None, &cx.clock);
            }
            Seek::Back => {
                view.animations.end_all();
                view.set_filter(self.lapse.puzzle().table(), view.filter());
                view.camera.jump_to_fit(view.visibility.content());
            }
        }
        // A cut rather than a glide, which would bypass the canvas that a video is taken from.
        let content = view.visibility.content();
        let is_over = self.share >= 1.0 && view.animations.glides().is_empty();
        if is_over || !view.camera.visible().encloses(content) {
            view.camera.jump_to_fit(content);
        }
        view.update(cx.screen, false, &cx.clock);
        self.painter.update(self.lapse.puzzle(), view, None, cx);
    }

    fn view(&mut self, ui: &mut Ui, cx: &mut Context) {
        let table = self.lapse.puzzle().table();
        let drawing = self.painter.drawing(table, &self.view, cx);
        ui.clipped(self.view.camera.area(), |ui| self.painter.draw_table(ui, drawing));
        ui.play_area(t!("replay-arrow-keys-go"), self.view.camera.area());
        roster::show(ui, self.view.camera.area(), &self.lapse.puzzle().entry, |it| {
            self.lapse.points(it)
        });
        if self.is_recording() {
            let words = format!("{} · {}", table.score(), format_time(self.lapse.seconds()));
            ui.label(
                ui.screen().cut_top(theme::BAR),
                &words,
                Font::TITLE,
                drawing.theme().ink,
                Align::Centre,
            );
        } else {
            self.show_controls(ui, cx);
        }
    }

    fn back(&mut self, cx: &mut Context) {
        cx.go(Route::Resume(self.place()));
    }

    /// A hidden page draws nothing, so a video would have a gap.
    fn suspend(&mut self, cx: &mut Context) {
        if self.is_recording() {
            self.motion = Motion::Paused;
            cx.effects.push(Effect::Record(Recording::Discard));
            cx.notify(t!("the-video-was-stopped"));
        }
    }

    fn place(&self) -> ResumePoint {
        ResumePoint::Jigsaw(self.id.clone())
    }

    fn ground(&self, cx: &Context) -> Color {
        self.painter.ground(&self.view, cx)
    }
}
