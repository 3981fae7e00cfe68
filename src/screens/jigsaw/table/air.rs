//! Pieces that are off the cached table: carried, gliding to where a move put them, or flashing.

use std::collections::HashMap;
use std::f64::consts::{PI, TAU};

use glam::{Affine2, DVec2, Vec2};

use super::TableScreen;
use super::brush::{Brush, Placed};
use super::camera::View;
use super::hand::Hand;
use super::scene::seams_of;
use crate::rules::jigsaw::{Bounds, Outcome, PieceId, Pose, Table};
use crate::screens::Context;
use crate::ui::motion::ease_out;
use crate::ui::{Clock, Color, Image, LayerPaint, Rect, Source, Sprite, Ui, theme};

/// A move of more pieces than this is shown at once; drawing them each frame would stutter.
const MOST_GLIDING: usize = 250;
/// A hand with more pieces than this is painted once into a layer.
const MOST_CARRIED: usize = 30;
const FLASH_SECONDS: f32 = 0.35;
const LIFT_SECONDS: f32 = 0.08;
const SPIN_SECONDS: f32 = 0.12;
/// In CSS pixels.
const LIFT: f32 = 7.0;
const NUDGE: f64 = 3.0;

struct Glide {
    pieces: Vec<PieceId>,
    from: Pose,
    to: Pose,
    since: f64,
    seconds: f32,
}

/// A large handful, painted as it lay at `pose`.
pub struct Load {
    layer: Image,
    covers: Bounds,
    pose: Pose,
    painted_for: (f64, u32),
}

#[derive(Default)]
pub struct Air {
    glides: Vec<Glide>,
    flashes: Vec<(Vec<PieceId>, Color, f64)>,
}

impl Air {
    pub fn follow(&mut self, table: &Table, outcome: &Outcome, hand: Option<&Hand>, clock: &Clock) {
        self.glides.retain(|glide| {
            glide.pieces.iter().all(|it| table.pose_of(*it) == glide.to && table.is_shown(*it))
        });
        self.flash(outcome.seams.clone(), theme::BLUE, clock);
        let gliding = self
            .glides
            .iter()
            .map(|glide| &glide.pieces)
            .chain(outcome.moved.iter().map(|it| &it.pieces));
        if clock.reduced_motion || gliding.map(Vec::len).sum::<usize>() > MOST_GLIDING {
            return;
        }
        for moved in outcome.moved.iter().filter(|moved| table.is_shown(moved.pieces[0])) {
            let (first, to) = (moved.pieces[0], table.pose_of(moved.pieces[0]));
            let from = match hand {
                Some(hand) if moved.pieces.contains(&hand.lead) => hand.pose,
                // The rest of a carried selection is already where it belongs.
                Some(hand) if hand.groups.len() > 1 => continue,
                _ if moved.tray.is_some() => continue,
                _ => moved.pose,
            };
            let distance =
                from.to_table(table.cut().piece(first).centre).distance(table.centre_of(first));
            let seconds = (0.1 + 0.03 * (distance / table.cut().piece_size()) as f32).min(0.35);
            if from != to && moved.pieces.iter().all(|piece| table.pose_of(*piece) == to) {
                self.glides.push(Glide {
                    pieces: moved.pieces.clone(),
                    from,
                    to,
                    since: clock.now,
                    seconds,
                });
            }
        }
    }

    pub fn flash(&mut self, mut pieces: Vec<PieceId>, color: Color, clock: &Clock) {
        pieces.truncate(MOST_GLIDING);
        self.flashes.extend((!pieces.is_empty()).then_some((pieces, color, clock.now)));
    }

    pub fn ground_all(&mut self) {
        *self = Self::default();
    }

    /// Ends what has run its time, and says whether any piece has come to rest.
    pub fn land(&mut self, clock: &Clock) -> bool {
        self.flashes.retain(|(.., since)| clock.progress(*since, FLASH_SECONDS) < 1.0);
        self.glides
            .extract_if(.., |glide| clock.progress(glide.since, glide.seconds) >= 1.0)
            .count()
            > 0
    }

    /// For each piece, whether it is in the air.
    pub fn pieces(&self, table: &Table, hand: Option<&Hand>) -> Vec<bool> {
        let mut in_the_air = vec![false; table.cut().count()];
        let carried =
            hand.filter(|hand| hand.lifted_at.is_some()).into_iter().flat_map(|hand| &hand.groups);
        let gliding = self.glides.iter().flat_map(|glide| &glide.pieces);
        carried
            .flat_map(|piece| table.members(*piece))
            .chain(gliding)
            .for_each(|it| in_the_air[*it] = true);
        in_the_air
    }
}

/// Part of the way between two poses, turning the short way round about `middle`.
pub fn between(view: View, middle: DVec2, from: Pose, to: Pose, share: f64) -> Affine2 {
    let turn = (to.turn.radians() - from.turn.radians() + PI - 1e-3).rem_euclid(TAU) - PI + 1e-3;
    let at = from.to_table(middle).lerp(to.to_table(middle), share);
    view.turned(DVec2::from_angle(from.turn.radians() + turn * share), middle, at)
}

impl TableScreen {
    pub(super) fn draw_glides(&self, ui: &mut Ui) {
        let (table, view) = (self.table(), self.camera.view);
        let mut gliding = HashMap::new();
        for glide in &self.air.glides {
            let middle =
                Bounds::of_points(glide.pieces.iter().map(|it| table.cut().piece(*it).centre))
                    .middle();
            let share = ease_out(ui.clock.progress(glide.since, glide.seconds));
            let placement = between(view, middle, glide.from, glide.to, share.into());
            let mut brush = self.brush();
            glide.pieces.iter().for_each(|piece| brush.backing((*piece, placement)));
            glide.pieces.iter().for_each(|piece| brush.face((*piece, placement), Color::CLEAR));
            ui.draw(brush.finish());
            gliding.extend(glide.pieces.iter().map(|piece| (*piece, placement)));
        }
        for (pieces, color, since) in &self.air.flashes {
            let (mut brush, strength) =
                (self.brush(), 1.0 - ui.clock.progress(*since, FLASH_SECONDS));
            for &piece in pieces.iter().filter(|piece| table.is_shown(**piece)) {
                let placement =
                    gliding.get(&piece).copied().unwrap_or(view.placement(table.pose_of(piece)));
                brush.halo((piece, placement), color.faded(0.55 * strength), 1.0);
            }
            ui.draw(brush.finish());
        }
    }

    /// Every carried piece that may show in `area`, placed by `place` from its group's pose.
    pub(super) fn carried(
        &self,
        hand: &Hand,
        area: Bounds,
        place: impl Fn(Pose) -> Affine2,
    ) -> Vec<Placed> {
        let table = self.table();
        let groups = hand
            .groups
            .iter()
            .map(|piece| (table.members(*piece), self.carried_pose(hand, *piece)));
        let placed = groups.flat_map(|(members, pose)| {
            let placement = place(pose);
            let shown = members
                .iter()
                .filter(move |it| table.cut().piece(**it).bounds_at(pose).meets(area));
            shown.map(move |piece| (*piece, placement))
        });
        placed.collect()
    }

    pub(super) fn paint_lifted(
        &self,
        brush: &mut Brush,
        pieces: &[Placed],
        height: f32,
        glow: Color,
        wash: Color,
    ) {
        let exposed: Vec<_> =
            pieces.iter().filter(|(piece, _)| seams_of(self.table(), *piece).1).collect();
        for piece in &exposed {
            brush.shadow(**piece, height);
        }
        for piece in &exposed {
            brush.halo(**piece, glow, 3.0);
        }
        for piece in pieces {
            brush.face(*piece, wash);
        }
    }

    /// Paints a large handful anew when the layer no longer shows all of it that is in view.
    pub(super) fn paint_load(&mut self, cx: &mut Context) {
        let (table, view, ratio) = (self.table(), self.camera.view, cx.pixel_ratio);
        let Some(hand) = self.hand.as_ref().filter(|hand| hand.lifted_at.is_some()) else { return };
        if hand.groups.iter().map(|piece| table.members(*piece).len()).sum::<usize>()
            <= MOST_CARRIED
        {
            return;
        }
        let painted_for = (view.scale * f64::from(ratio), cx.graphics_epoch);
        let bounds = Bounds::of_all(
            hand.groups.iter().map(|it| table.group_bounds_at(*it, self.carried_pose(hand, *it))),
        );
        let rect = view.rect(bounds.grown(self.cardboard.band.into())).grown(2.0 * LIFT);
        let is_good = hand.load.as_ref().is_some_and(|load| {
            load.painted_for == painted_for
                && self.load_rect(hand, load).grown(1.0).covers(rect.intersection(cx.screen))
        });
        let largest = cx.screen.centred((cx.screen.size() * 1.5).min(Vec2::splat(4090.0 / ratio)));
        let pixels = rect.intersection(largest).times(ratio).rounded_out();
        if is_good || pixels.is_empty() {
            return;
        }
        let (layer, region) =
            (Image::new(pixels.size().as_uvec2(), Source::Layer), pixels.moved(-pixels.min));
        let in_layer = view.in_layer(pixels.min / ratio, ratio);
        let mut brush = Brush::new(table.cut(), &self.cardboard, self.cloth, ratio);
        let pieces = self.carried(hand, in_layer.bounds(region.grown(4.0 * LIFT)), |pose| {
            in_layer.placement(pose)
        });
        self.paint_lifted(&mut brush, &pieces, LIFT, self.cloth.ink, Color::CLEAR);
        cx.paint(LayerPaint {
            layer: layer.clone(),
            region,
            ground: Color::CLEAR,
            forms: vec![brush.finish()],
        });
        let load = Load { layer, covers: in_layer.bounds(region), pose: hand.pose, painted_for };
        if let Some(hand) = &mut self.hand {
            hand.load = Some(load);
        }
    }

    fn load_rect(&self, hand: &Hand, load: &Load) -> Rect {
        let view = self.camera.view;
        view.rect(load.covers).moved(((hand.pose.offset - load.pose.offset) * view.scale).as_vec2())
    }

    pub(super) fn draw_hand(&self, ui: &mut Ui, cx: &Context) {
        let Some((hand, since)) = self.hand.as_ref().and_then(|hand| Some((hand, hand.lifted_at?)))
        else {
            return;
        };
        let view = self.camera.view;
        if let Some(load) = &hand.load {
            let rect = self.load_rect(hand, load);
            // On whole pixels, or the copy would blur as it moves.
            let corner = (rect.min * cx.pixel_ratio).round() / cx.pixel_ratio;
            return ui.draw(Sprite::sliding(&load.layer, Rect::at(corner, rect.size())));
        }
        let held = view.point(hand.held_point());
        let spin = hand.spin.map_or(0.0, |(from, since)| {
            from * (1.0 - ease_out(ui.clock.progress(since, SPIN_SECONDS)))
        });
        let pull = hand.near.map_or(DVec2::ZERO, |near| {
            (near.pose.offset - hand.pose.offset).normalize_or_zero() * NUDGE
        });
        let motion = Affine2::from_angle_translation(spin, held + pull.as_vec2())
            * Affine2::from_translation(-held);
        let pieces = self.carried(hand, view.bounds(cx.screen.grown(64.0)), |pose| {
            motion * view.placement(pose)
        });

        let glow = match hand.fit {
            Some(_) if cx.settings.jigsaw.green_glow => theme::GREEN,
            _ if hand.near.is_some() => theme::YELLOW,
            _ => self.cloth.ink.faded(0.85),
        };
        let flash =
            hand.detached_at.map_or(0.0, |since| 1.0 - ui.clock.progress(since, FLASH_SECONDS));
        let (mut brush, height) =
            (self.brush(), 2.0 + (LIFT - 2.0) * ui.clock.progress(since, LIFT_SECONDS));
        self.paint_lifted(&mut brush, &pieces, height, glow, theme::RED.faded(0.7 * flash));
        ui.draw(brush.finish());
    }
}
