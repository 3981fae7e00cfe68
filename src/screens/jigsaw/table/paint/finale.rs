//! Draws the end: the whole picture turns upright into the frame, and its seams come back.

use super::drawing::Drawing;
use super::frame;
use crate::rules::jigsaw::{Outline, Pose};
use crate::screens::jigsaw::table::view::Rise;
use crate::ui::motion::ease_in_out;
use crate::ui::{Color, Rect, Sprite, Ui};

const RISE_SECONDS: f32 = 0.9;
const SEAMS_RETURN_SECONDS: f32 = 0.7;

pub fn draw(ui: &mut Ui, drawing: Drawing, rise: Rise) {
    let area = drawing.view.camera.area();
    // The picture is a rectangle, so it cannot stand in for a puzzle of another shape.
    if drawing.table.cut().shape() != Outline::Rectangle {
        return ui.confetti(area, rise.since);
    }
    let risen = ease_in_out(ui.clock.progress(rise.since, RISE_SECONDS));
    let seams = ui.clock.progress(rise.since + f64::from(RISE_SECONDS), SEAMS_RETURN_SECONDS);
    if risen < 1.0 {
        ui.fill(area, 0.0, drawing.theme().ground);
        for form in frame::forms(drawing, drawing.projection(), area, 1.0) {
            ui.draw(form);
        }
    }
    if seams < 1.0 {
        let frame = drawing.table.cut().frame();
        let projection = rise.projection.towards(drawing.projection(), risen.into());
        let placement =
            projection.placement_between(frame.middle(), rise.pose, Pose::HOME, risen.into());
        let middle = placement.transform_point2(frame.middle().as_vec2());
        let rect = Rect::around(middle, (frame.size() * projection.scale).as_vec2());
        let picture = Sprite::new(&drawing.materials.coarse.picture, rect)
            .turned(placement.matrix2.x_axis.to_angle());
        ui.draw(picture.tinted(Color::WHITE.faded(1.0 - seams)));
    }
    ui.confetti(area, rise.since + 0.5);
}
