//! The distance field from which the painter draws every outline.
//!
//! Each piece has a slot of its own in one channel of it. A texel there holds the signed distance
//! to the piece: 128 on the outline, 255 at `band` pixels inside and 0 at `band` pixels outside.

use std::cmp::Reverse;
use std::rc::Rc;

use glam::{UVec2, Vec2, Vec4, uvec2, vec4};

use super::geometry::segments;
use super::{Cut, PieceId};

/// How far a flattened outline may stray from its curve, in texels.
const FLATNESS: f32 = 0.05;
/// Texels worked on at once. `Vec4` is SIMD even where the build favours size.
const LANES: usize = 4;
/// The field is held in slices of this many rows. In one block of up to 24 MB it would seldom
/// find the last one's place still free, and a wasm heap never shrinks.
const SLICE_ROWS: usize = 32;

/// Where a piece's distances are.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct FieldSlot {
    pub channel: u8,
    /// From the piece to its slot, in picture pixels.
    pub shift: Vec2,
}

/// A point `p` of a piece has the texture coordinate `(p + shift) * scale / size`.
#[derive(Clone, Debug, PartialEq)]
pub struct FieldLayout {
    pub size: UVec2,
    /// Texels per picture pixel.
    pub scale: f32,
    /// The distance, in picture pixels, at which the values saturate.
    pub band: f32,
    /// By piece.
    pub slots: Rc<[FieldSlot]>,
}

impl FieldLayout {
    /// Packs the pieces on shelves, the tallest first, with four shelves in the same rows.
    pub fn of(cut: &Cut) -> Self {
        let piece_size = cut.piece_size() as f32;
        let scale = (50.0 / piece_size).clamp(0.5, 1.0);
        let band = (0.14 * piece_size).min(14.0).max(1.5 / scale);
        // A shadow is looked up half a band beyond the band, where it must still read "outside".
        let margin = (1.25 * band * scale).ceil() + 1.0;
        let corners = |piece: PieceId| {
            let bounds = cut.piece(piece).bounds;
            [
                (bounds.min.as_vec2() * scale).floor() - margin,
                (bounds.max.as_vec2() * scale).ceil() + margin,
            ]
        };
        let size_of = |piece| (corners(piece)[1] - corners(piece)[0]).as_uvec2();
        let area: u64 = cut.ids().map(|piece| size_of(piece).as_u64vec2().element_product()).sum();
        let widest = cut.ids().map(|piece| size_of(piece).x).max().unwrap_or(1);
        let width = ((area / 4).isqrt() as u32).max(widest);

        let mut pieces: Vec<_> = cut.ids().collect();
        pieces.sort_by_cached_key(|&piece| Reverse(size_of(piece).y));
        let mut slots = vec![FieldSlot::default(); cut.count()];
        let (mut at, mut channel, mut bottom) = (UVec2::ZERO, 0, 0);
        for piece in pieces {
            if at.x + size_of(piece).x > width {
                channel = (channel + 1) % 4;
                at = uvec2(0, if channel == 0 { bottom } else { at.y });
            }
            slots[piece] = FieldSlot { channel, shift: (at.as_vec2() - corners(piece)[0]) / scale };
            bottom = bottom.max(at.y + size_of(piece).y);
            at.x += size_of(piece).x;
        }
        Self { size: uvec2(width, bottom), scale, band, slots: slots.into() }
    }

    /// Texel coordinates in which the centres of texels are whole numbers.
    fn to_texels(&self, piece: PieceId, point: Vec2) -> Vec2 {
        (point + self.slots[piece.index()].shift) * self.scale - 0.5
    }
}

/// Fills the field a few pieces at a time, so that the page can show progress.
pub struct FieldBuilder {
    layout: FieldLayout,
    slices: Vec<Vec<u8>>,
    done: usize,
    total: usize,
    patch: Patch,
}

impl FieldBuilder {
    pub fn new(cut: &Cut) -> Self {
        let layout = FieldLayout::of(cut);
        let (row, height) = (layout.size.x as usize * 4, layout.size.y as usize);
        let slice = |top: usize| vec![0; row * SLICE_ROWS.min(height - top)];
        let slices = (0..height).step_by(SLICE_ROWS).map(slice).collect();
        Self { layout, slices, done: 0, total: cut.count(), patch: Patch::default() }
    }

    pub fn layout(&self) -> &FieldLayout {
        &self.layout
    }

    /// Draws up to `piece_budget` more pieces, and tells whether all are now drawn.
    pub fn advance(&mut self, cut: &Cut, piece_budget: usize) -> bool {
        let end = self.done.saturating_add(piece_budget).min(self.total);
        for piece in self.done..end {
            self.draw(cut, PieceId::new(piece));
        }
        self.done = end;
        end == self.total
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f32 {
        self.done as f32 / self.total as f32
    }

    /// RGBA8, in slices of whole rows from the top.
    pub fn finish(self) -> Vec<Vec<u8>> {
        self.slices
    }

    fn draw(&mut self, cut: &Cut, piece: PieceId) {
        let layout = &self.layout;
        let band = layout.band * layout.scale;
        let area = cut.piece(piece).bounds.grown(layout.band.into());
        let field_size = layout.size;
        let origin = layout.to_texels(piece, area.min.as_vec2()).as_uvec2().min(field_size);
        let end =
            (layout.to_texels(piece, area.max.as_vec2()).as_uvec2() + 1).clamp(origin, field_size);
        if end.cmpeq(origin).any() {
            return;
        }

        let mut outline = cut.outline(piece, FLATNESS / layout.scale);
        for point in &mut outline {
            *point = layout.to_texels(piece, *point) - origin.as_vec2();
        }
        self.patch.reset(end - origin, band);
        for [from, to] in segments(&outline) {
            self.patch.measure(from, to, band);
            self.patch.mark_crossings(from, to);
        }

        let channel = usize::from(layout.slots[piece.index()].channel);
        for (row, y) in (origin.y as usize..end.y as usize).enumerate() {
            let start = y % SLICE_ROWS * layout.size.x as usize;
            let [first, last] = [origin.x, end.x].map(|x| (start + x as usize) * 4);
            self.patch.write_row(row, band, channel, &mut self.slices[y / SLICE_ROWS][first..last]);
        }
    }
}

/// Scratch space for the texels around one piece.
#[derive(Default)]
struct Patch {
    rows: usize,
    /// Blocks of `LANES` texels in a row.
    stride: usize,
    squared_distances: Vec<Vec4>,
    /// For each block, a bit for every texel just before which the outline crosses the row.
    crossings: Vec<u8>,
}

impl Patch {
    fn reset(&mut self, size: UVec2, band: f32) {
        self.rows = size.y as usize;
        self.stride = (size.x as usize).div_ceil(LANES);
        self.squared_distances.clear();
        self.squared_distances.resize(self.rows * self.stride, Vec4::splat(band * band));
        self.crossings.clear();
        self.crossings.resize(self.rows * self.stride, 0);
    }

    /// Lowers the distances within `band` of one segment.
    fn measure(&mut self, from: Vec2, to: Vec2, band: f32) {
        let first = (from.min(to) - band + 1.0).as_uvec2();
        let last = (from.max(to) + band).as_uvec2();
        let blocks = first.x as usize / LANES..(last.x as usize / LANES + 1).min(self.stride);
        if blocks.is_empty() {
            return;
        }
        let along = to - from;
        let projector = along / along.length_squared().max(1e-12);
        let first_x = vec4(0.0, 1.0, 2.0, 3.0) + ((blocks.start * LANES) as f32 - from.x);
        for row in first.y as usize..(last.y as usize + 1).min(self.rows) {
            let y = Vec4::splat(row as f32 - from.y);
            let mut x = first_x;
            for nearest in &mut self.squared_distances[row * self.stride..][blocks.clone()] {
                let share = (x * projector.x + y * projector.y).clamp(Vec4::ZERO, Vec4::ONE);
                let (gap_x, gap_y) = (x - share * along.x, y - share * along.y);
                *nearest = nearest.min(gap_x * gap_x + gap_y * gap_y);
                x += LANES as f32;
            }
        }
    }

    fn mark_crossings(&mut self, from: Vec2, to: Vec2) {
        let [first, end] = [from.y.min(to.y), from.y.max(to.y)].map(|y| (y + 1.0) as usize);
        for row in first..end.min(self.rows) {
            let share = ((row as f32 - from.y) / (to.y - from.y)).clamp(0.0, 1.0);
            let column = (from.x + (to.x - from.x) * share + 1.0) as usize;
            if column / LANES < self.stride {
                self.crossings[row * self.stride + column / LANES] ^= 1 << (column % LANES);
            }
        }
    }

    fn write_row(&self, row: usize, band: f32, channel: usize, texels: &mut [u8]) {
        let blocks = row * self.stride..(row + 1) * self.stride;
        let blocks = self.squared_distances[blocks.clone()].iter().zip(&self.crossings[blocks]);
        // Negative outside the piece; each crossing flips it.
        let mut slope = -127.5 / band;
        for ((squared, &crossings), texels) in blocks.zip(texels.chunks_mut(4 * LANES)) {
            let is_far = crossings == 0 && *squared == Vec4::splat(band * band);
            if is_far && slope < 0.0 {
                continue;
            }
            let values = if is_far {
                [u8::MAX; LANES]
            } else {
                std::array::from_fn(|lane| {
                    if crossings >> lane & 1 == 1 {
                        slope = -slope;
                    }
                    (128.0 + slope * squared[lane].sqrt()) as u8
                })
            };
            for (texel, value) in texels.chunks_exact_mut(4).zip(values) {
                texel[channel] = value;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::jigsaw::fixtures::*;
    use crate::rules::random::seeded;

    fn build(cut: &Cut, piece_budget: usize) -> Vec<u8> {
        let mut builder = FieldBuilder::new(cut);
        while !builder.advance(cut, piece_budget) {
            assert!(builder.progress() > 0.0 && builder.progress() < 1.0);
        }
        builder.finish().concat()
    }

    #[test]
    fn each_slot_holds_the_distance_to_its_own_piece_alone() {
        let random = &mut seeded(1);
        let kinds = STYLES.map(|style| [(PHOTO, style, 200), (SIZES[2], style, 2500)]);
        for (size, style, count) in kinds.into_iter().flatten() {
            let cut = cut(size, style, count);
            let (layout, field) = (FieldLayout::of(&cut), build(&cut, 64));
            let (band, scale) = (f64::from(layout.band), f64::from(layout.scale));
            for piece in (0..1000).map(|step| PieceId::new(step * 7 % cut.count())) {
                let FieldSlot { channel, shift } = layout.slots[piece.index()];
                let point = point_in(cut.piece(piece).bounds.grown(1.25 * band), random);
                let texel = (layout.to_texels(piece, point.as_vec2()) + 0.5).as_uvec2();
                let point = (texel.as_dvec2() + 0.5) / scale - shift.as_dvec2();
                let expected =
                    signed_distance(&fine_outline(&cut, piece), point).clamp(-band, band);
                let value =
                    field[(texel.y * layout.size.x + texel.x) as usize * 4 + usize::from(channel)];
                let error = (f64::from(value) / 127.5 - 1.0) * band - expected;
                let allowed = 0.06 / scale + band / 255.0 + cut.piece_size() / 1000.0;
                assert!(error.abs() < allowed, "{error} at {point}: {}", describe(&cut));
            }
        }
    }

    #[test]
    fn the_largest_fields_fit_the_smallest_texture_limit() {
        for style in STYLES {
            let cut = Cut::new(SIZES[1], with_figures(style), 10_000, &mut seeded(1));
            assert!(FieldLayout::of(&cut).size.max_element() <= 4096, "{style:?}");
        }
    }

    #[test]
    fn slices_do_not_change_the_field_and_its_rim_is_outside() {
        let cut = cut(SIZES[2], CLASSIC, 100);
        let field = build(&cut, 1);
        assert!(field == build(&cut, usize::MAX));
        let rows: Vec<_> = field.chunks(FieldLayout::of(&cut).size.x as usize * 4).collect();
        assert!(rows[0].iter().chain(rows[rows.len() - 1]).all(|&value| value == 0));
        assert!(rows.iter().all(|row| row.starts_with(&[0; 4]) && row.ends_with(&[0; 4])));
    }
}
