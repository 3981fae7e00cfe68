//! Cuts and plain geometry that the jigsaw's tests share.

use glam::{DVec2, UVec2, dvec2, uvec2};
use rand::RngExt;

use super::geometry::segments;
use super::{Bounds, Cut, Knobs, Outline, PieceId, Recipe, Style};
use crate::rules::random::{Random, seeded};

pub const PHOTO: UVec2 = uvec2(3000, 2000);
/// A photo, a square, a panorama, a tall picture and the thinnest strip.
pub const SIZES: [UVec2; 5] =
    [PHOTO, uvec2(3000, 3000), uvec2(3000, 420), uvec2(900, 3000), uvec2(3000, 12)];

pub const CLASSIC: Style = Style::Classic(Knobs::Mixed);
pub const STYLES: [Style; 6] =
    [CLASSIC, Style::Square, Style::Hexagon, Style::Wild, Style::Cairo, Style::Grown];

pub fn with_figures(style: Style) -> Recipe {
    Recipe { style, figures: true, ..Recipe::default() }
}

pub fn cut(size: UVec2, style: impl Into<Recipe>, requested: usize) -> Cut {
    Cut::new(size, style, requested, &mut seeded(u64::from(size.y) + requested as u64))
}

/// Every style on every size, at each of the counts.
pub fn every_cut(counts: &[usize]) -> impl Iterator<Item = Cut> {
    let kinds = STYLES.into_iter().flat_map(|style| SIZES.map(|size| (size, style)));
    kinds.flat_map(|(size, style)| counts.iter().map(move |&count| cut(size, style, count)))
}

/// Every style in every outline with figures, and in the shaped outlines without.
pub fn every_irregular_cut(counts: &[usize]) -> impl Iterator<Item = Cut> {
    let shapes = [
        (Outline::Rectangle, true),
        (Outline::Round, false),
        (Outline::Round, true),
        (Outline::Heart, false),
        (Outline::Heart, true),
    ];
    let recipes = STYLES
        .into_iter()
        .flat_map(move |style| shapes.map(|(outline, figures)| Recipe { style, outline, figures }));
    let kinds = recipes.flat_map(move |recipe| counts.iter().map(move |&count| (recipe, count)));
    kinds.zip(0..).map(|((recipe, count), seed)| {
        Cut::new(SIZES[seed as usize % 4], recipe, count, &mut seeded(seed))
    })
}

pub fn describe(cut: &Cut) -> String {
    format!("{:?} {:?} on {} with {} pieces", cut.shape(), cut.style(), cut.size(), cut.count())
}

pub fn fine_outline(cut: &Cut, piece: PieceId) -> Vec<DVec2> {
    let outline = cut.outline(piece, cut.piece_size() as f32 / 1000.0);
    outline.into_iter().map(|point| point.as_dvec2()).collect()
}

pub fn point_in(area: Bounds, random: &mut Random) -> DVec2 {
    area.min + area.size() * dvec2(random.random(), random.random())
}

/// Positive inside the polygon.
pub fn signed_distance(polygon: &[DVec2], point: DVec2) -> f64 {
    let (mut nearest, mut inside) = (f64::INFINITY, false);
    for [from, to] in segments(polygon) {
        let share = (point - from).dot(to - from) / from.distance_squared(to);
        nearest = nearest.min(point.distance(from.lerp(to, share.clamp(0.0, 1.0))));
        if (from.y > point.y) != (to.y > point.y) {
            inside ^= from.lerp(to, (point.y - from.y) / (to.y - from.y)).x > point.x;
        }
    }
    if inside { nearest } else { -nearest }
}

/// The bytes with a few of them changed at random.
pub fn mutated(bytes: &[u8], random: &mut Random) -> Vec<u8> {
    let mut bytes = bytes.to_vec();
    for _ in 0..random.random_range(1..4) {
        // Half the changes fall near the start, where the counts and sizes are.
        let span = if random.random() { bytes.len() } else { bytes.len().min(200) };
        let at = random.random_range(0..span);
        match random.random_range(0..4) {
            0 => bytes[at] = random.random(),
            1 => drop(bytes.splice(at..=at, [0xff, 0xff, 0xff, 0xff, 0x0f])),
            _ => bytes[at] ^= 1 << random.random_range(0..8),
        }
    }
    bytes
}
