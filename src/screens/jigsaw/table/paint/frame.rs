//! The assembly area, with the aids that can be drawn in it.

use glam::DVec2;

use super::drawing::Drawing;
use crate::screens::jigsaw::table::view::Projection;
use crate::ui::{Color, Form, Rect, Slab, Sprite};

/// Its lines are `unit` wide.
pub fn forms(drawing: Drawing, projection: Projection, unit: f32) -> Vec<Form> {
    let (cut, theme) = (drawing.table.cut(), drawing.theme());
    let rect = projection.rect(cut.frame()).rounded();
    let flat = |rect: Rect, color| Form::from(Slab::new(rect, 0.0, color));
    let line = unit.round().max(1.0);
    let border = theme.ground.mix(theme.ink, 0.16);
    let mut forms = vec![flat(rect.grown(line), border), flat(rect, theme.assembly_area())];
    if drawing.settings.ghost_picture {
        let ghost =
            Sprite::new(&drawing.materials.coarse.picture, rect).tinted(Color::WHITE.faded(0.22));
        forms.push(ghost.into());
    }
    if drawing.settings.grid_lines {
        let size = cut.frame().size();
        for (count, across) in [(cut.grid().columns, DVec2::X), (cut.grid().rows, DVec2::Y)] {
            forms.extend((1..count).map(|number| {
                let from = size * across * f64::from(number) / f64::from(count);
                let to = from + size * (DVec2::ONE - across);
                let max = projection.point(to) + across.as_vec2() * line;
                flat(Rect { min: projection.point(from), max }, theme.ink.faded(0.1))
            }));
        }
    }
    forms
}
