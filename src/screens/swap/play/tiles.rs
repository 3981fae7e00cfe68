//! Draws the tiles, which glide after the swaps that the rules have already made.

use std::f32::consts::PI;

use glam::{Vec2, vec2};

use super::input::Marks;
use crate::rules::swap::{Board, Grid};
use crate::screens::swap::cells::share_of;
use crate::ui::motion::{ease_in_out, ease_out};
use crate::ui::{Clock, Color, Cursor, Form, Image, Rect, Sprite, Ui, icons, theme};

const GLIDE_SECONDS: f32 = 0.3;
const FLASH_SECONDS: f32 = 0.45;
const LIFT_SECONDS: f32 = 0.1;
const PEEK_SECONDS: f32 = 0.15;

/// A tile on its way to its cell.
#[derive(Clone, Copy, Debug)]
struct Glide {
    /// Its centre when it set out, in shares of the board.
    from: Vec2,
    since: f64,
    /// It has just been put where it belongs.
    arrives_home: bool,
}

pub struct Tiles {
    image: Image,
    grid: Grid,
    /// By the cell in which each ends.
    glides: Vec<Option<Glide>>,
    /// When the selected or dragged tile was picked.
    lifted_at: f64,
    /// The cell that a hint filled, and when.
    hinted: Option<(usize, f64)>,
    /// Since when the finished picture has covered the tiles.
    peeking_since: Option<f64>,
}

impl Tiles {
    pub fn new(image: Image, grid: Grid) -> Self {
        let glides = vec![None; grid.cells()];
        Self { image, grid, glides, lifted_at: 0.0, hinted: None, peeking_since: None }
    }

    pub fn image(&self) -> &Image {
        &self.image
    }

    pub fn lift(&mut self, clock: &Clock) {
        self.lifted_at = clock.now;
    }

    pub fn sparkle(&mut self, cell: usize, clock: &Clock) {
        self.hinted = Some((cell, clock.now));
    }

    pub fn is_peeking(&self) -> bool {
        self.peeking_since.is_some()
    }

    pub fn begin_peek(&mut self, clock: &Clock) {
        self.peeking_since = Some(clock.now);
    }

    /// Whether there was one to end.
    pub fn end_peek(&mut self) -> bool {
        self.peeking_since.take().is_some()
    }

    /// How far a cell's tile has glided, from 0 to 1.
    fn travelled(&self, cell: usize, clock: &Clock) -> f32 {
        self.glides[cell].map_or(1.0, |glide| clock.progress(glide.since, GLIDE_SECONDS))
    }

    /// Where a cell's tile is seen now, in shares of the board.
    fn centre(&self, cell: usize, clock: &Clock) -> Vec2 {
        let rest = share_of(self.grid, cell).centre();
        let from = self.glides[cell].map_or(rest, |glide| glide.from);
        from.lerp(rest, ease_in_out(self.travelled(cell, clock)))
    }

    /// Sends a tile that was let go at `from` back to its cell.
    pub fn glide_from(&mut self, cell: usize, from: Vec2, clock: &Clock) {
        self.glides[cell] = Some(Glide { from, since: clock.now, arrives_home: false });
    }

    /// Each tile sets out from where it is seen, even in mid-glide.
    pub fn swap(&mut self, [a, b]: [usize; 2], board: &Board, clock: &Clock) {
        for (cell, from) in [(a, self.centre(b, clock)), (b, self.centre(a, clock))] {
            let arrives_home = board.is_placed(cell);
            self.glides[cell] = Some(Glide { from, since: clock.now, arrives_home });
        }
    }

    /// Gathers every tile from where it belongs, as if the picture had just been broken up.
    pub fn scatter(&mut self, board: &Board, clock: &Clock) {
        for cell in 0..self.grid.cells() {
            self.glide_from(cell, share_of(self.grid, board.tile_in(cell)).centre(), clock);
        }
    }

    /// The board as it lies, for sharing.
    pub fn forms(&self, board: &Board, whole: Rect) -> Vec<Form> {
        let tile = |cell| self.sprite(board.tile_in(cell), self.cell_rect(whole, cell)).into();
        (0..self.grid.cells()).map(tile).collect()
    }

    fn cell_rect(&self, board: Rect, cell: usize) -> Rect {
        board.part(share_of(self.grid, cell)).rounded()
    }

    fn sprite(&self, tile: usize, rect: Rect) -> Sprite {
        Sprite::new(&self.image, rect).part(share_of(self.grid, tile))
    }

    /// A loose tile is trimmed and rounded. One that is home has neither, and so joins the picture.
    fn trimmed(&self, tile: usize, rect: Rect, looseness: f32) -> Sprite {
        let sprite = self.sprite(tile, rect);
        if looseness <= 0.0 {
            return sprite.opaque();
        }
        let trim = if rect.size().min_element() < 90.0 { 1.0 } else { 2.0 } * looseness;
        let face = rect.inset(trim, trim);
        let part = sprite.part.part(rect.shares_of(face));
        Sprite { rect: face, part, ..sprite }.rounded(corner(rect) * looseness)
    }

    pub fn draw(&self, ui: &mut Ui, area: Rect, board: &Board, marks: &Marks) {
        if let Some(since) = self.peeking_since {
            // A lifted tile would reach out from under the picture.
            self.draw_tiles(ui, area, board, &Marks::default());
            let opacity = ui.clock.progress(since, PEEK_SECONDS);
            let picture = Sprite::new(&self.image, area).tinted(Color::WHITE.faded(opacity));
            return ui.draw(Sprite { opaque: opacity >= 1.0, ..picture });
        }
        self.draw_tiles(ui, area, board, marks);
        if let Some(cell) = marks.cursor {
            let rect = self.cell_rect(area, cell);
            ring(ui, rect.inset(corner(rect), corner(rect)), Color::WHITE);
        }
        if let Some((cell, since)) = self.hinted {
            let rect = self.cell_rect(area, cell);
            let radius = (rect.size().max_element() * 0.6).max(48.0);
            ui.sparkle(rect.centre(), radius, since + f64::from(GLIDE_SECONDS) / 2.0);
        }
        if marks.dragged.is_some() {
            ui.set_cursor(Cursor::Grabbing);
        } else if marks.hovered.is_some() {
            ui.set_cursor(Cursor::Pointer);
        }
    }

    /// From the bottom up: the tiles at rest, those that glide, and those that the player holds.
    fn draw_tiles(&self, ui: &mut Ui, area: Rect, board: &Board, marks: &Marks) {
        let clock = ui.clock;
        let dragged = marks.dragged.map(|tile| tile.cell);
        let is_held = |cell| Some(cell) == marks.selected || Some(cell) == dragged;
        let (resting, gliding): (Vec<_>, Vec<_>) = (0..self.grid.cells())
            .filter(|cell| !is_held(*cell))
            .partition(|cell| self.travelled(*cell, clock) >= 1.0);
        for &cell in &resting {
            self.draw_resting(ui, self.cell_rect(area, cell), board, cell);
        }
        if let Some(cell) = marks.hovered.filter(|cell| resting.contains(cell)) {
            let rect = self.cell_rect(area, cell);
            ui.fill(rect, corner(rect), Color::WHITE.faded(0.1));
        }
        if let Some(cell) = marks.target {
            let rect = self.cell_rect(area, cell);
            ui.fill(rect, corner(rect), Color::WHITE.faded(0.25));
            ring(ui, rect, theme::BLUE);
        }
        let around = |cell, centre: Vec2| {
            Rect::around(area.min + centre * area.size(), self.cell_rect(area, cell).size())
        };
        for cell in gliding {
            let height = (self.travelled(cell, clock) * PI).sin();
            let rect = around(cell, self.centre(cell, clock));
            self.draw_lifted(ui, rect, board.tile_in(cell), height);
        }
        let selected = marks.selected.filter(|cell| Some(*cell) != dragged);
        let held = [
            selected.map(|cell| (cell, self.centre(cell, clock))),
            marks.dragged.map(|tile| (tile.cell, tile.centre)),
        ];
        for (cell, centre) in held.into_iter().flatten() {
            let height = ease_out(clock.progress(self.lifted_at, LIFT_SECONDS));
            let rect = self.draw_lifted(ui, around(cell, centre), board.tile_in(cell), height);
            ring(ui, rect, theme::YELLOW);
        }
    }

    /// A tile that has just come home flashes green as it joins the picture.
    fn draw_resting(&self, ui: &mut Ui, rect: Rect, board: &Board, cell: usize) {
        let landed = self.glides[cell].filter(|glide| glide.arrives_home);
        let flash = landed.map_or(1.0, |glide| {
            ui.clock.progress(glide.since + f64::from(GLIDE_SECONDS), FLASH_SECONDS)
        });
        let looseness = if board.is_placed(cell) { 1.0 - flash * 3.0 } else { 1.0 };
        let sprite = self.trimmed(board.tile_in(cell), rect, looseness);
        let Sprite { rect: face, radius, .. } = sprite;
        ui.draw(sprite);
        if !board.is_placed(cell) {
            ui.outline(face, radius, 1.0, Color::WHITE.faded(0.22));
        } else if flash < 1.0 {
            let fade = 1.0 - flash * flash;
            let size = (rect.size().min_element() * 0.22).min(22.0);
            ui.outline(face, radius, 3.0, theme::GREEN.faded(fade));
            ui.disc(rect.centre(), size, theme::GREEN.faded(fade));
            ui.icon(icons::CHECK, rect.centre(), size * 1.4, theme::INK.faded(fade));
        }
    }

    /// `height` runs from 0, lying flat, to 1. Returns where the tile's face is.
    fn draw_lifted(&self, ui: &mut Ui, rect: Rect, tile: usize, height: f32) -> Rect {
        let growth = (12.0 / rect.size().max_element()).min(0.1);
        let sprite = self.trimmed(tile, rect.centred(rect.size() * (1.0 + growth * height)), 1.0);
        let face = sprite.rect;
        let shade = Color::BLACK.faded(0.55 * height);
        ui.glow(face.moved(vec2(0.0, 5.0 * height)), sprite.radius, 8.0, shade);
        ui.draw(sprite);
        face
    }
}

/// The radius of a tile's corners.
fn corner(tile: Rect) -> f32 {
    (tile.size().min_element() * 0.07).clamp(2.0, 10.0)
}

/// An outline with a dark edge, which shows on any picture.
fn ring(ui: &mut Ui, rect: Rect, color: Color) {
    let radius = corner(rect);
    ui.outline(rect.grown(2.0), radius + 2.0, 6.0, Color::BLACK.faded(0.6));
    ui.outline(rect.grown(1.0), radius + 1.0, 4.0, color);
}
