//! A large handful, painted once into a layer that then moves with the hand.

use glam::Vec2;

use super::drawing::Drawing;
use super::lifted::{self, HEIGHT, Look};
use crate::rules::jigsaw::{Bounds, Pose, Turn};
use crate::screens::Context;
use crate::screens::jigsaw::table::view::{Hand, Holder, Projection};
use crate::ui::{Color, Image, LayerPaint, Rect, Source, Sprite, Ui};

/// A hand with no more pieces than this is drawn piece by piece.
const FEW_PIECES: usize = 30;
/// Without a GPU, a hand that covers more pixels is slow to draw, however few its pieces.
const FEW_PIXELS: f32 = 15_000.0;
/// A little under the size of texture that every browser allows.
const LONGEST_SIDE: f32 = 4090.0;

/// A layer is of no use once any of this has changed.
#[derive(Clone, Copy, PartialEq)]
struct PaintedFor {
    holder: Holder,
    lifted_at: Option<f64>,
    turn: Turn,
    scale: f64,
    graphics_epoch: u32,
}

#[derive(Clone)]
pub struct DragLayer {
    layer: Image,
    /// The part of the table that it showed when the hand was at `pose`.
    covers: Bounds,
    pose: Pose,
    painted_for: PaintedFor,
}

impl DragLayer {
    /// One of the `earlier` layers if it still shows all of the hand that is in view, and else a
    /// new one. `None` for a hand that needs no layer.
    pub fn of(hand: &Hand, earlier: &[Self], drawing: Drawing, cx: &mut Context) -> Option<Self> {
        let Drawing { table, materials, .. } = drawing;
        let (projection, ratio) = (drawing.projection(), cx.pixel_ratio);
        let rect = projection
            .rect(hand.bounds(table).grown(materials.coarse.band.into()))
            .grown(2.0 * HEIGHT);
        let count: usize = hand.contents(table).map(|(pieces, _)| pieces.len()).sum();
        let is_slow_to_draw = !cx.fast_graphics && rect.times(ratio).area() > FEW_PIXELS;
        let keeps_its_look =
            lifted::is_plain(hand, cx.clock.now) && cx.clock.now >= drawing.view.camera.rests_at();
        if count <= FEW_PIECES && !(is_slow_to_draw && keeps_its_look) {
            return None;
        }
        let painted_for = PaintedFor {
            holder: hand.holder(),
            lifted_at: hand.lifted_at(),
            turn: hand.pose().turn,
            scale: projection.scale * f64::from(ratio),
            graphics_epoch: cx.graphics_epoch,
        };
        let still_serves = |layer: &&Self| {
            layer.painted_for == painted_for
                && layer.rect(hand, projection).grown(1.0).covers(rect.intersection(cx.screen))
        };
        if let Some(layer) = earlier.iter().find(still_serves) {
            return Some(layer.clone());
        }
        let largest = (cx.screen.size() * 1.5).min(Vec2::splat(LONGEST_SIDE / ratio));
        let pixels = rect.intersection(cx.screen.centred(largest)).times(ratio).rounded_out();
        if pixels.is_empty() {
            return None;
        }
        let layer = Image::new(pixels.size().as_uvec2(), Source::Layer);
        let region = pixels.moved(-pixels.min);
        let in_layer = projection.in_layer(pixels.min / ratio, ratio);
        let mut brush = drawing.layer_brush(ratio);
        let area = in_layer.bounds(region.grown(4.0 * HEIGHT));
        let look = Look::plain(drawing);
        lifted::paint(&mut brush, table, hand, area, |pose| in_layer.placement(pose), look);
        let forms = brush.finish().collect();
        cx.paint(LayerPaint { layer: layer.clone(), region, ground: Color::CLEAR, forms });
        Some(Self { layer, covers: in_layer.bounds(region), pose: hand.pose(), painted_for })
    }

    pub fn is_of(&self, hand: &Hand) -> bool {
        self.painted_for.holder == hand.holder() && self.painted_for.lifted_at == hand.lifted_at()
    }

    pub fn draw(&self, ui: &mut Ui, hand: &Hand, projection: Projection, pixel_ratio: f32) {
        let rect = self.rect(hand, projection);
        // On whole pixels, or the copy would blur as it moves.
        let corner = (rect.min * pixel_ratio).round() / pixel_ratio;
        ui.draw(Sprite::sliding(&self.layer, Rect::at(corner, rect.size())));
    }

    fn rect(&self, hand: &Hand, projection: Projection) -> Rect {
        let shift = (hand.pose().offset - self.pose.offset) * projection.scale;
        projection.rect(self.covers).moved(shift.as_vec2())
    }
}
