//! An SVG picture in the making, and the chance that shapes it.

use std::ops::Range;

use rand::RngExt;

use crate::rules::random::{Random, seeded};
use crate::ui::art;

pub const WIDTH: i32 = 1500;
pub const HEIGHT: i32 = 1000;
pub const GREENS: [&str; 6] = ["#2f8f4e", "#1f7a5a", "#57a83c", "#2c6e3f", "#7cb93f", "#23967a"];
pub const BLOSSOMS: [&str; 10] = [
    "#e8384f", "#ff7aa8", "#ffc83d", "#ff8a3d", "#9b5de5", "#fff6ea", "#4f8df5", "#d63aa0",
    "#ffb3c7", "#c9a7ff",
];

/// Only whole numbers are drawn by lot, so that every platform makes the same picture.
pub struct Canvas {
    markup: String,
    random: Random,
}

impl Canvas {
    pub fn new(seed: u64) -> Self {
        let markup =
            format!(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {HEIGHT}">"#);
        Self { markup, random: seeded(seed) }
    }

    pub fn finish(self) -> Option<String> {
        art::with_kits(self.markup + "</svg>")
    }

    pub fn add(&mut self, markup: impl AsRef<str>) {
        self.markup += markup.as_ref();
    }

    pub fn number(&mut self, range: Range<i32>) -> i32 {
        self.random.random_range(range)
    }

    pub fn chance(&mut self, percent: i32) -> bool {
        self.number(0..100) < percent
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.number(0..choices.len() as i32) as usize]
    }

    /// So many different ones.
    pub fn pick_several<T: Copy, const N: usize>(&mut self, choices: &[T]) -> [T; N] {
        let mut left = choices.to_vec();
        std::array::from_fn(|_| left.swap_remove(self.number(0..left.len() as i32) as usize))
    }

    /// A part of a kit, at a size in percent and turned by some degrees, in one of the colours.
    pub fn place(
        &mut self,
        part: &str,
        [x, y]: [i32; 2],
        size: Range<i32>,
        turn: i32,
        colours: &[&str],
    ) {
        let scale = self.number(size) as f32 / 100.0;
        let (turn, colour, trim) =
            (self.number(-turn..turn + 1), self.pick(colours), self.pick(&TRIMS));
        self.add(format!(
            r##"<use href="#{part}" transform="translate({x} {y}) rotate({turn}) scale({scale})" color="{colour}" fill="{trim}"/>"##
        ));
    }

    /// A rectangle that shades from one colour at its top to another at its bottom.
    pub fn shade(&mut self, rows: Range<i32>, [top, bottom]: [&str; 2]) {
        let (id, y, height) = (self.markup.len(), rows.start, rows.len());
        self.add(format!(
            r#"<linearGradient id="s{id}" x2="0" y2="1"><stop stop-color="{top}"/><stop offset="1" stop-color="{bottom}"/></linearGradient><rect y="{y}" width="{WIDTH}" height="{height}" fill="url(#s{id})"/>"#
        ));
    }

    /// Draws `markup` so many times around the origin.
    pub fn around(&mut self, count: i32, markup: &str) {
        for step in 0..count {
            self.add(format!(
                r#"<g transform="rotate({})">{markup}</g>"#,
                (360 * step) as f32 / count as f32
            ));
        }
    }

    pub fn moved(&mut self, [x, y]: [i32; 2], scale: f32, draw: impl FnOnce(&mut Self)) {
        self.add(format!(r#"<g transform="translate({x} {y}) scale({scale})">"#));
        draw(self);
        self.add("</g>");
    }
}

/// For shutters, sails and the like.
const TRIMS: [&str; 6] = ["#2f7d6b", "#2f5fa8", "#c2412f", "#f2b632", "#6b4a8f", "#3f8f4f"];
