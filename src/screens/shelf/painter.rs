//! Draws one shelf, layer by layer: its frame, its items, the marks on its lip and its lock.

use glam::{Vec2, vec2};

use super::art;
use crate::rules::shelf::{Shelf, World, shelf_size, slot_offset};
use crate::ui::{Align, Color, Font, Image, Rect, Sprite, Ui, icons, theme};

/// In stage units, as are all the measures here.
pub const ITEM: Vec2 = vec2(90.0, 130.0);
/// From the middle of a slot to the middle of the item in it.
const STANDING: Vec2 = vec2(0.0, 10.0);
/// The row behind stands higher and to one side, so that it shows past the front one.
const BACK_SHIFT: Vec2 = vec2(10.0, -32.0);
const BACK_SIZE: f32 = 0.8;
const BACK_SHADE: Color = Color::hex(0xc4c8d0);
const LIP_Y: f32 = 85.0;
const SPARKLE_Y: f32 = -79.0;
const PADLOCK_Y: f32 = 10.0;
const SIGN_Y: f32 = -72.0;
const SIGN_SIZE: f32 = 62.0;
const MOST_PIPS: usize = 4;

/// From a shelf's centre to the middle of the front item in a slot.
pub fn item_offset(shelf: &Shelf, slot: usize) -> Vec2 {
    slot_offset(shelf.slots, slot) + STANDING
}

/// An item that stands on no shelf. `scale` is pixels to a stage unit.
pub fn draw_item(ui: &mut Ui, image: &Image, centre: Vec2, scale: f32, opacity: f32) {
    let rect = Rect::around(centre, ITEM * scale);
    ui.draw(Sprite::new(image, rect).tinted(Color::WHITE.faded(opacity)));
}

#[derive(Clone, Copy)]
pub struct ShelfPainter<'a> {
    pub shelf: &'a Shelf,
    /// On screen.
    pub centre: Vec2,
    /// Pixels to a stage unit.
    pub scale: f32,
    pub opacity: f32,
}

impl ShelfPainter<'_> {
    pub fn rect(&self) -> Rect {
        Rect::around(self.centre, shelf_size(self.shelf.slots) * self.scale)
    }

    pub fn slot_rect(&self, slot: usize) -> Rect {
        Rect::around(self.at(item_offset(self.shelf, slot)), ITEM * self.scale)
    }

    fn at(&self, offset: Vec2) -> Vec2 {
        self.centre + offset * self.scale
    }

    pub fn frame(&self, ui: &mut Ui, world: World) {
        let shadow = self.rect().moved(vec2(0.0, 7.0 * self.scale));
        let foot = Rect { min: vec2(shadow.min.x, shadow.max.y - 24.0 * self.scale), ..shadow };
        ui.fill(foot, 10.0 * self.scale, Color::BLACK.faded(0.22 * self.opacity));
        let image = art::furniture(art::style_of(self.shelf, world), self.shelf.slots);
        ui.draw(Sprite::new(&image, self.rect()).tinted(Color::WHITE.faded(self.opacity)));
    }

    /// `depth` runs from 0 at the front to 1 in the row behind, and it fades away towards 2.
    pub fn item(&self, ui: &mut Ui, image: &Image, slot: usize, depth: f32) {
        let back = depth.min(1.0);
        let size = ITEM * self.scale * (1.0 + (BACK_SIZE - 1.0) * back);
        let rect = Rect::around(self.at(item_offset(self.shelf, slot) + BACK_SHIFT * back), size);
        let tint = Color::WHITE.mix(BACK_SHADE, back).faded(self.opacity * (2.0 - depth).min(1.0));
        ui.draw(Sprite::new(image, rect).tinted(tint).saturated(1.0 - 0.6 * back));
    }

    /// A trace of the only item that an empty slot will take.
    pub fn wanted(&self, ui: &mut Ui, image: &Image, slot: usize) {
        let shade = Color::WHITE.faded(0.24 * self.opacity);
        ui.draw(Sprite::new(image, self.slot_rect(slot)).tinted(shade).saturated(0.0));
    }

    pub fn sign(&self, ui: &mut Ui, image: &Image) {
        let plate = Rect::around(self.at(vec2(0.0, SIGN_Y)), Vec2::splat(SIGN_SIZE * self.scale));
        let (tint, edge) = (Color::WHITE.faded(self.opacity), 3.0 * self.scale);
        ui.draw(Sprite::new(&art::sign(), plate).tinted(tint));
        ui.draw(Sprite::new(image, plate.inset(edge, edge).fit(ITEM)).tinted(tint));
    }

    /// A pip for each row behind, and sparkles on a shelf that vanishes.
    pub fn lip(&self, ui: &mut Ui, rows_behind: usize) {
        let (light, dark) =
            (theme::TEXT.faded(self.opacity), theme::INK.faded(self.opacity * 0.85));
        let middle = self.at(vec2(0.0, LIP_Y));
        let pip = vec2(26.0, 15.0) * self.scale.max(0.42);
        if rows_behind > MOST_PIPS {
            let plate = Rect::around(middle, vec2(32.0, 15.0));
            ui.fill(plate, 7.5, dark);
            ui.text(plate, &format!("+{rows_behind}"), Font::CAPTION, light, Align::Centre);
        } else if rows_behind > 0 {
            let (plate, edge) =
                (Rect::around(middle, pip * vec2(rows_behind as f32, 1.0)), pip.y * 0.24);
            ui.fill(plate, pip.y / 2.0, dark);
            for pip in plate.inset(edge, edge).columns(rows_behind, edge * 1.4) {
                ui.fill(pip, edge, light);
            }
        }
        let reach = shelf_size(self.shelf.slots).x / 2.0 - 16.0;
        for side in [-reach, reach].into_iter().filter(|_| self.shelf.despawns) {
            let (at, size) =
                (self.at(vec2(side, SPARKLE_Y)), (34.0 * self.scale).max(14.0).round());
            ui.icon(icons::SPARKLE, at, (size * 1.4).round(), dark);
            ui.icon(icons::SPARKLE, at, size, theme::YELLOW.faded(self.opacity));
        }
    }

    /// The overlay, showing the matches that it still wants unless that is 0.
    pub fn lock(&self, ui: &mut Ui, matches: u32) {
        let overlay = art::lock_overlay(self.shelf.slots);
        ui.draw(Sprite::new(&overlay, self.rect()).tinted(Color::WHITE.faded(self.opacity)));
        if matches > 0 {
            let size = self.scale * if matches < 100 { 40.0 } else { 26.0 };
            let font = Font { size: size.clamp(9.0, 96.0) as u8, bold: true };
            let face = Rect::around(self.at(vec2(0.0, PADLOCK_Y)), self.rect().size());
            ui.text(
                face,
                &matches.to_string(),
                font,
                theme::INK.faded(self.opacity),
                Align::Centre,
            );
        }
    }

    /// A line around a slot, with a dark edge so that it shows on any ground.
    pub fn mark(&self, ui: &mut Ui, slot: usize, color: Color) {
        let (rect, radius) =
            (self.slot_rect(slot).inset(0.0, -4.0 * self.scale), 14.0 * self.scale);
        ui.outline(rect.grown(1.0), radius + 1.0, 4.5, Color::BLACK.faded(0.45));
        ui.outline(rect, radius, 2.5, color);
    }
}
