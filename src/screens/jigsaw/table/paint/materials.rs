//! What each surface looks like, as light and shade over its colour. Every pattern repeats at 1.

use std::f32::consts::TAU;

use glam::{IVec2, Vec2, ivec2, vec2};

use crate::save::settings::Surface;

/// From -1 for black to 1 for white, at a point of the unit square.
pub type Pattern = fn(Vec2) -> f32;

/// The large markings, which keep their size on the table.
pub fn figure(surface: Surface) -> Option<Pattern> {
    match surface {
        Surface::Walnut => Some(planks),
        Surface::Slate => Some(cleavage),
        _ => None,
    }
}

/// The fine texture, which keeps about its size on the screen.
pub fn grain(surface: Surface) -> Option<Pattern> {
    Some(match surface {
        Surface::Felt => |at| {
            0.045 * noise(at, ivec2(200, 90))
                + 0.045 * noise(at, ivec2(90, 200))
                + 0.018 * noise(at, ivec2(24, 24))
        },
        Surface::Walnut => |at| 0.05 * noise(at, ivec2(8, 200)) + 0.03 * noise(at, ivec2(40, 256)),
        Surface::Slate => |at| 0.03 * noise(at, ivec2(180, 220)) + 0.02 * noise(at, ivec2(30, 60)),
        Surface::Cork => granules,
        Surface::Linen => |at| {
            0.05 * noise(at, ivec2(10, 128))
                + 0.05 * noise(at, ivec2(128, 10))
                + 0.025 * noise(at, ivec2(128, 128))
        },
        Surface::ToSuit | Surface::Dark | Surface::OwnColour => return None,
    })
}

fn planks(at: Vec2) -> f32 {
    const PLANKS: f32 = 4.0;
    let plank = (at.y * PLANKS).floor().rem_euclid(PLANKS);
    let across = (at.y * PLANKS).rem_euclid(1.0);
    let own = at + vec2(0.37 * plank, 0.0);
    let rings = at.y * 52.0 + 2.2 * noise(own, ivec2(2, 9)) + 0.5 * noise(own, ivec2(7, 31));
    let joint = (1.0 - across.min(1.0 - across) * 90.0).max(0.0);
    0.035 * random(ivec2(plank as i32, 3))
        + 0.035 * (rings * TAU).sin()
        + 0.06 * noise(own, ivec2(3, 70))
        - 0.3 * joint
}

fn cleavage(at: Vec2) -> f32 {
    let height =
        noise(at, ivec2(3, 5)) + 0.4 * noise(at, ivec2(9, 14)) + 0.12 * noise(at, ivec2(40, 50));
    0.03 * height + 0.035 * ((height * 2.5).rem_euclid(1.0) - 0.5)
}

fn granules(at: Vec2) -> f32 {
    let crumb = noise(at, ivec2(44, 52)) + 0.5 * noise(at, ivec2(100, 90));
    let pit = (noise(at + 0.31, ivec2(70, 60)) - 0.6).max(0.0);
    0.07 * (crumb * 3.0).clamp(-1.0, 1.0) + 0.03 * noise(at, ivec2(200, 200)) - 0.7 * pit
}

/// Smooth noise from -1 to 1, with so many cells each way.
fn noise(at: Vec2, cells: IVec2) -> f32 {
    let point = at * cells.as_vec2();
    let share = point - point.floor();
    let share = share * share * (3.0 - 2.0 * share);
    let corner = |x, y| random((point.floor().as_ivec2() + ivec2(x, y)).rem_euclid(cells) + cells);
    let row = |y| corner(0, y) * (1.0 - share.x) + corner(1, y) * share.x;
    row(0) * (1.0 - share.y) + row(1) * share.y
}

fn random(cell: IVec2) -> f32 {
    let mixed =
        (cell.x as u32).wrapping_mul(0x9e37_79b1) ^ (cell.y as u32).wrapping_mul(0x85eb_ca77);
    let mixed = (mixed ^ (mixed >> 15)).wrapping_mul(0x2c1b_3c6d);
    ((mixed ^ (mixed >> 12)).wrapping_mul(0x297a_2d39) >> 16) as f32 / 32768.0 - 1.0
}
