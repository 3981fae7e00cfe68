//! "Check my device": drags and zooms a jigsaw, and reports how long the frames took.

use std::rc::Rc;

use glam::Vec2;

use super::paint::Painter;
use super::view::{Hand, Holder, PlayerView};
use crate::picture::Picture;
use crate::picture::generated::GENERATORS;
use crate::rules::jigsaw::{Cut, FieldBuilder, Knobs, PieceId, Style, scatter};
use crate::rules::random::seeded;
use crate::save::jigsaw::{Entry, Puzzle};
use crate::screens::jigsaw::artwork::Artwork;
use crate::screens::jigsaw::copying::Copying;
use crate::screens::jigsaw::deal::table_aspect;
use crate::screens::{Context, Route, Screen};
use crate::ui::theme::{self, GAP, TARGET};
use crate::ui::{Button, Color, Font, Ui};

const PIECES: usize = 1000;
/// Of the drag, and then of the zoom.
const SECONDS: f64 = 5.0;

/// The milliseconds that each frame took.
#[derive(Default)]
struct Frames(Vec<f32>);

impl Frames {
    /// In English in every language, since it is read by whoever gets the report.
    fn summary(&self) -> String {
        let mut sorted = self.0.clone();
        sorted.sort_by(f32::total_cmp);
        let at = |share: f32| {
            sorted.get((sorted.len().saturating_sub(1) as f32 * share) as usize).unwrap_or(&0.0)
        };
        let [median, most, all] = [0.5, 0.95, 1.0].map(at);
        format!("n={} p50={median:.1}ms p95={most:.1}ms max={all:.1}ms", sorted.len())
    }
}

enum Stage {
    Ready,
    Running { since: f64, drag: Frames, zoom: Frames },
    Done(String),
}

struct DeviceCheck {
    puzzle: Puzzle,
    view: PlayerView,
    painter: Painter,
    stage: Stage,
    copying: Copying,
}

/// The pieces are the same on every device, and are never saved.
pub fn check_device(cx: &mut Context) {
    let Picture { data, thumbnail, .. } =
        Picture::built_in(&GENERATORS[0].name(1)).expect("every seed has a picture");
    let cut = Rc::new(Cut::new(data.size, Style::Classic(Knobs::Mixed), PIECES, &mut seeded(1)));
    let image = data.image();
    let mut field = FieldBuilder::new(&cut);
    field.advance(&cut, usize::MAX);
    let artwork = Artwork::new(&cut, image.clone(), field, Err(String::new()));
    let table = scatter(cut, true, table_aspect(cx), &mut seeded(1));
    let puzzle = Puzzle::new(Entry::default(), data, thumbnail, table);
    let view = PlayerView::new(&puzzle, image, cx.screen);
    let painter = Painter::new(puzzle.table(), Rc::new(artwork));
    let (stage, copying) = (Stage::Ready, Copying::default());
    cx.show(DeviceCheck { puzzle, view, painter, stage, copying });
}

impl DeviceCheck {
    fn start(&mut self, now: f64) {
        let (table, piece) = (self.puzzle.table(), PieceId::new(0));
        let mut hand = Hand::new(table, Holder::Pointer(0), vec![piece], table.centre_of(piece));
        hand.lift(now);
        self.view.hands.add(table, hand);
        self.stage =
            Stage::Running { since: now, drag: Frames::default(), zoom: Frames::default() };
    }

    fn run(&mut self, cx: &Context) {
        let Stage::Running { since, drag, zoom } = &mut self.stage else { return };
        let (view, clock) = (&mut self.view, &cx.clock);
        let (seconds, area) = (clock.now - *since, view.camera.area());
        clock.busy();
        if seconds < SECONDS {
            // The frame that starts it was as long as the player took to press Start.
            drag.0.extend((seconds > 0.0).then_some(clock.delta * 1000.0));
            let circling = Vec2::from_angle(seconds as f32 * 3.0) * area.size().min_element() / 3.0;
            let point = view.camera.projection().table_point(area.centre() + circling);
            view.hands.iter_mut().for_each(|hand| hand.move_to(point));
        } else if seconds < 2.0 * SECONDS {
            zoom.0.push(clock.delta * 1000.0);
            view.hands.put_back();
            let factor = (2.0 * (2.5 * (seconds - SECONDS)).sin() * f64::from(clock.delta)).exp();
            view.camera.zoom(area.centre(), factor, view.visibility.content(), clock.now);
        } else {
            let size = (cx.screen.size() * cx.pixel_ratio).round();
            let path = if cx.fast_graphics { "gpu" } else { "software" };
            let (drag, zoom) = (drag.summary(), zoom.summary());
            let device =
                format!("{} ({path}) {}×{}@{}", cx.renderer, size.x, size.y, cx.pixel_ratio);
            self.stage = Stage::Done(format!("{device}\ndrag: {drag}\nzoom: {zoom}"));
            view.fit_all(clock.now);
        }
    }
}

impl Screen for DeviceCheck {
    fn name(&self) -> &'static str {
        "device-check"
    }

    fn update(&mut self, cx: &mut Context) {
        self.run(cx);
        self.view.update(cx.screen, false, &cx.clock);
        self.painter.update(&self.puzzle, &mut self.view, None, cx);
    }

    fn view(&mut self, ui: &mut Ui, cx: &mut Context) {
        let drawing = self.painter.drawing(self.puzzle.table(), &self.view, cx);
        ui.clipped(self.view.camera.area(), |ui| self.painter.draw_table(ui, drawing));
        self.painter.draw_hands(ui, drawing);
        let bar = cx.top_bar(ui);
        ui.bar_title(bar.row, t!("check-my-device"), "");
        let (words, report) = match &self.stage {
            Stage::Ready => (t!("device-check-help"), None),
            Stage::Running { .. } => return,
            Stage::Done(report) => (t!("device-check-done"), Some(report.clone())),
        };
        let mut room = bar.body.inset(GAP, GAP).narrowed(520.0);
        let width = room.width() - 4.0 * GAP;
        let lines: Vec<_> = report.iter().flat_map(|it| it.lines()).chain([words]).collect();
        let height: f32 =
            lines.iter().map(|line| ui.paragraph_height(line, Font::SMALL, width) + GAP).sum();
        let card = room.cut_bottom(height + TARGET + 4.0 * GAP);
        ui.card(card, theme::CARD_RADIUS);
        let mut body = card.inset(2.0 * GAP, 2.0 * GAP);
        let mut buttons = body.cut_bottom(TARGET);
        for line in lines {
            ui.paragraph(&mut body, line, Font::SMALL, theme::TEXT);
        }
        if let Some(report) = report
            && Button::new(t!("copy")).show_end(ui, &mut buttons)
        {
            self.copying.begin(&report, false, cx);
        }
        self.copying.tell_outcome(cx);
        if Button::new(t!("start")).primary().show_end(ui, &mut buttons) {
            self.start(cx.clock.now);
        }
    }

    fn back(&mut self, cx: &mut Context) {
        cx.go(Route::Home);
    }

    /// A hidden page draws nothing, which would spoil the figures.
    fn suspend(&mut self, _cx: &mut Context) {
        if let Stage::Running { .. } = self.stage {
            self.view.hands.put_back();
            self.stage = Stage::Ready;
        }
    }

    fn ground(&self, cx: &Context) -> Color {
        self.painter.ground(&self.view, cx)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_summary_gives_the_usual_and_the_worst_frames() {
        let frames = Frames([16.0; 18].into_iter().chain([90.0, 40.0, 33.0]).collect());
        assert_eq!(frames.summary(), "n=21 p50=16.0ms p95=40.0ms max=90.0ms");
        assert_eq!(Frames::default().summary(), "n=0 p50=0.0ms p95=0.0ms max=0.0ms");
    }
}
