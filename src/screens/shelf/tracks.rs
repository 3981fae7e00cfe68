//! Draws where shelves travel: the lanes of trains, the rails of patrols, where a fall ends.

use glam::{Vec2, vec2};

use super::camera::{Camera, rect_of};
use crate::rules::shelf::{Level, Stage, shelf_size};
use crate::ui::{Color, Rect, Ui};

const BED: Color = Color::hex(0x1c1410).faded(0.3);
const STEEL: Color = Color::hex(0xe4e9ef);
const IRON: Color = Color::hex(0x4b5563);

/// Each train's lane once, on screen, with its direction of travel.
fn lanes(level: &Level, stage: &Stage, camera: &Camera) -> Vec<(Rect, Vec2)> {
    let mut lanes: Vec<(Rect, Vec2)> = Vec::new();
    for (index, shelf) in level.shelves.iter().enumerate() {
        let Some(movement) = shelf.movement.filter(|_| stage.is_train_car(index)) else { continue };
        let lane = camera.rect(rect_of(stage.path(index))).intersection(camera.frame());
        let along = movement.direction.unit();
        match lanes.iter_mut().find(|(other, way)| *way == along && other.contains(lane.centre())) {
            Some((other, _)) => *other = other.union(lane),
            None => lanes.push((lane, along)),
        }
    }
    lanes
}

/// What lies beneath the shelves.
pub fn draw_rails(ui: &mut Ui, level: &Level, stage: &Stage, camera: &Camera) {
    let unit = camera.scale;
    for (lane, along) in lanes(level, stage, camera) {
        let (half, across) = (along * lane.size() / 2.0, along.perp() * lane.size() * 0.3);
        ui.fill(lane, 0.0, BED);
        for middle in [lane.centre() - across, lane.centre() + across] {
            rail(ui, middle - half * 0.99, middle + half * 0.99, unit);
        }
    }
    for (index, shelf) in level.shelves.iter().enumerate() {
        let rest = camera.point(shelf.resting_position());
        if let Some(movement) = shelf.movement.filter(|_| !stage.is_train_car(index)) {
            let along = movement.direction.unit();
            let (path, inset) = (camera.rect(rect_of(stage.path(index))), 16.0 * unit);
            let half = along * (path.size() / 2.0 - inset);
            rail(ui, path.centre() - half, path.centre() + half, unit);
            for end in [path.centre() - half, path.centre() + half] {
                ui.disc(end, 13.0 * unit, IRON);
                ui.disc(end, 7.0 * unit, STEEL);
            }
        } else if shelf.fall_target_y.is_some() && shelf.movement.is_none() {
            let berth = Rect::around(rest, (shelf_size(shelf.slots) - 8.0) * unit);
            ui.outline(berth, 10.0 * unit, 2.0, BED);
        }
    }
}

fn rail(ui: &mut Ui, from: Vec2, to: Vec2, unit: f32) {
    ui.line(from, to, 11.0 * unit, IRON);
    ui.line(from, to, 5.0 * unit, STEEL);
}

/// A post at each end of a lane, behind which the cars go out of sight.
pub fn draw_gates(ui: &mut Ui, level: &Level, stage: &Stage, camera: &Camera) {
    let unit = camera.scale;
    for (lane, along) in lanes(level, stage, camera) {
        let size = (along.perp() * (lane.size() + 28.0 * unit) + along * 20.0 * unit).abs();
        for end in [-0.5, 0.5] {
            let post =
                Rect::around(lane.centre() + along * (lane.size() + 12.0 * unit) * end, size);
            ui.fill(post.moved(vec2(0.0, 4.0 * unit)), 8.0 * unit, BED);
            ui.gradient(post, 8.0 * unit, STEEL, STEEL.mix(IRON, 0.5));
            ui.outline(post, 8.0 * unit, 1.5, IRON);
        }
    }
}
