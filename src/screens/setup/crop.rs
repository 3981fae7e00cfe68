//! Choosing the part of the picture to play with.

use glam::{BVec2, Vec2, vec2};

use crate::ui::theme::{self, GAP, TARGET};
use crate::ui::{Button, Color, Icon, Image, Input, Key, Rect, Shortcut, Sprite, Ui};

pub const ICON: Icon = Icon::line("M7 3v12a2 2 0 0 0 2 2h12M3 7h12a2 2 0 0 1 2 2v12");
/// The least share of each side that a crop keeps.
const SMALLEST: f32 = 0.1;
const KEY_STEP: f32 = 0.02;
/// The width of Cancel and Done together, where they share a bar with the shapes.
const ANSWERS_WIDTH: f32 = 216.0;
const SHAPES: [(&str, Vec2); 4] = [
    ("1:1", Vec2::ONE),
    ("3:2", vec2(3.0, 2.0)),
    ("2:3", vec2(2.0, 3.0)),
    ("16:9", vec2(16.0, 9.0)),
];

pub enum Cropped {
    To(Rect),
    Cancelled,
}

/// A press, and which of the crop's sides it holds.
#[derive(Clone, Copy)]
struct Grip {
    from: Vec2,
    /// The crop as it was at the press.
    part: Rect,
    /// Whether the left and the top side are held.
    low: BVec2,
    /// Whether the right and the bottom side are held.
    high: BVec2,
}

pub struct Crop {
    /// In shares of the picture.
    part: Rect,
    /// Where the whole picture is on screen.
    shown: Rect,
    grip: Option<Grip>,
}

/// Moves the held sides, or the whole crop if none is held.
fn adjusted(Grip { part, low, high, .. }: Grip, by: Vec2) -> Rect {
    if !(low | high).any() {
        return part.moved(by).kept_inside(Rect::UNIT);
    }
    let min = (part.min + by).min(part.max - SMALLEST).max(Vec2::ZERO);
    let max = (part.max + by).max(part.min + SMALLEST).min(Vec2::ONE);
    Rect { min: Vec2::select(low, min, part.min), max: Vec2::select(high, max, part.max) }
}

impl Crop {
    pub fn new(part: Rect) -> Self {
        Self { part, shown: Rect::UNIT, grip: None }
    }

    pub fn input(&mut self, input: Input) {
        let part = self.part;
        let frame = self.shown.part(part);
        match input {
            Input::Press(press) if frame.grown(TARGET / 2.0).contains(press.at) => {
                let near = |side: Vec2| (press.at - side).abs().cmplt(Vec2::splat(TARGET / 2.0));
                let high = near(frame.max);
                self.grip = Some(Grip { from: press.at, part, low: near(frame.min) & !high, high });
            }
            Input::Drag { at, .. } => {
                let size = self.shown.size().max(Vec2::ONE);
                self.part = self.grip.map_or(part, |grip| adjusted(grip, (at - grip.from) / size));
            }
            Input::Release { .. } | Input::Cancel => self.grip = None,
            Input::Key(Shortcut { key, shift, .. }) => {
                let grip =
                    Grip { from: Vec2::ZERO, part, low: BVec2::FALSE, high: BVec2::splat(shift) };
                self.part =
                    key.direction().map_or(part, |step| adjusted(grip, step.as_vec2() * KEY_STEP));
            }
            _ => {}
        }
    }

    pub fn view(&mut self, ui: &mut Ui, mut area: Rect, picture: &Image) -> Option<Cropped> {
        let mut row = ui.bottom_bar(&mut area).narrowed(720.0);
        let shapes = if ui.is_narrow() {
            ui.bottom_bar(&mut area)
        } else {
            row.cut_start(row.width() - ANSWERS_WIDTH - GAP)
        };
        let name = t!("crop-arrow-keys-move");
        if ui.play_area(name, area).focused {
            ui.outline(area.inset(3.0, 3.0), 6.0, 2.0, theme::TEXT);
        }
        // The margin leaves room for the handles.
        let margin = if ui.is_short() { 12.0 } else { 24.0 };
        self.shown = area.inset(24.0, margin).fit(picture.size()).rounded();
        self.draw_frame(ui, picture);
        self.offer_shapes(ui, shapes, picture);

        let mut answers = if ui.is_narrow() { row } else { row.cut_end(ANSWERS_WIDTH) };
        let width = answers.column_width(2, GAP);
        let [left, right] = [answers.cut_start(width), answers.cut_end(width)]
            .map(|cell| cell.centred(vec2(width, TARGET)));
        let cancelled = Button::new(t!("cancel")).show(ui, left);
        let done =
            Button::new(t!("done")).primary().key(Shortcut::plain(Key::Enter)).show(ui, right);
        let part = if self.part.area() > 0.999 { Rect::UNIT } else { self.part };
        done.then_some(Cropped::To(part)).or(cancelled.then_some(Cropped::Cancelled))
    }

    fn draw_frame(&self, ui: &mut Ui, picture: &Image) {
        let frame = self.shown.part(self.part).rounded();
        ui.draw(Sprite::new(picture, self.shown).tinted(Color::hex(0x555555)));
        ui.clipped(frame, |ui| ui.draw(Sprite::new(picture, self.shown)));
        ui.outline(frame.grown(1.0), 0.0, 2.0, theme::TEXT);
        let corners = frame.corners().map(|corner| Rect::around(corner, Vec2::splat(16.0)));
        let sides = [Vec2::X, Vec2::NEG_X, Vec2::Y, Vec2::NEG_Y].map(|outwards| {
            let middle = frame.centre() + outwards * frame.size() / 2.0;
            Rect::around(middle, 6.0 + outwards.perp().abs() * 18.0).rounded()
        });
        for handle in sides.into_iter().chain(corners) {
            let radius = handle.size().min_element() / 2.0;
            ui.fill(handle.grown(2.0), radius + 2.0, theme::INK);
            ui.fill(handle, radius, theme::TEXT);
        }
    }

    fn offer_shapes(&mut self, ui: &mut Ui, row: Rect, picture: &Image) {
        let row = row.centred(vec2(row.width().min(400.0), TARGET));
        let whole = Rect::at(Vec2::ZERO, picture.size());
        let shapes = [(t!("whole"), whole.size())].into_iter().chain(SHAPES);
        let mut is_matched = false;
        for ((label, shape), cell) in shapes.zip(row.columns(SHAPES.len() + 1, 0.0)) {
            let size = whole.shares_of(whole.fit(shape)).size();
            let size = size.clamp(Vec2::splat(SMALLEST), Vec2::ONE);
            let is_current = !is_matched && self.part.size().abs_diff_eq(size, 1e-3);
            is_matched |= is_current;
            if Button::new(label).quiet().on(is_current).show(ui, cell) {
                self.part = self.part.centred(size).kept_inside(Rect::UNIT);
            }
        }
    }
}
