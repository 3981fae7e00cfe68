//! All that lies beneath the pieces: the surface, the mat or board, and the aids drawn on it.

use glam::{DVec2, Vec2};

use super::drawing::Drawing;
use crate::rules::jigsaw::{Grid, Outline, Pose, Style};
use crate::screens::jigsaw::table::view::Projection;
use crate::ui::{Color, Form, Rect, Slab, Sprite};

/// How far the mat or the board's rim reaches past the picture, in picture pixels.
const MARGIN: f64 = 45.0;
const BOARD_RIM: Color = Color::hex(0xc9a06c);

fn flat(rect: Rect, color: Color) -> Form {
    Slab::new(rect, 0.0, color).into()
}

/// What lies in `outer` but not in `inner`. Strips cost far less to draw than an outline.
fn ring(outer: Rect, inner: Rect, color: Color) -> impl Iterator<Item = Form> {
    let strips = outer.without(inner).into_iter().filter(|strip| !strip.is_empty());
    strips.map(move |strip| flat(strip, color))
}

/// For a region of a surface that has `unit` pixels to a CSS pixel.
pub fn forms(drawing: Drawing, projection: Projection, region: Rect, unit: f32) -> Vec<Form> {
    let (frame, theme) = (drawing.table.cut().frame(), drawing.theme());
    let picture = projection.rect(frame).rounded();
    let mat = projection.rect(frame.grown(MARGIN)).rounded();
    let line = unit.round().max(1.0);

    let mut forms = drawing.surface.figure(projection, region);
    for spread in [1.0, 2.0, 4.0] {
        let shadow = mat.grown(spread * line).moved(Vec2::Y * line);
        forms.extend(ring(shadow, mat, Color::BLACK.faded(0.09)));
    }
    forms.push(flat(mat, theme.mat()));
    if drawing.table.is_board() {
        forms.extend(ring(mat, picture, BOARD_RIM));
        for depth in [1.0, 2.0, 4.0] {
            let lit = Rect { min: picture.min + depth * line, ..picture };
            forms.extend(ring(picture, lit, Color::BLACK.faded(0.12)));
        }
    }
    forms.extend(ring(mat, mat.grown(-line), Color::WHITE.faded(0.16)));
    forms.extend(ring(picture.grown(line), picture, theme.ink.faded(0.25)));
    forms.extend(drawing.surface.grain(projection, region, unit));

    if drawing.settings.ghost_picture {
        let ghost = Sprite::new(&drawing.materials.coarse.picture, picture);
        forms.push(ghost.tinted(Color::WHITE.faded(0.22)).into());
    }
    let cut = drawing.table.cut();
    let rectangles =
        cut.grid().filter(|_| matches!(cut.style(), Style::Classic(_) | Style::Square));
    match rectangles.filter(|_| !drawing.view.is_for_child) {
        Some(rows) if drawing.settings.grid_lines => {
            forms.extend(grid(drawing, rows, projection, line));
        }
        None if drawing.settings.grid_lines || drawing.view.is_for_child => {
            forms.extend(outlines(drawing, projection, region, unit));
        }
        _ if cut.shape() != Outline::Rectangle => forms.extend(rim(drawing, projection, line)),
        _ => {}
    }
    forms
}

/// Where the border of a round or heart-shaped puzzle goes.
fn rim(drawing: Drawing, projection: Projection, line: f32) -> Vec<Form> {
    let (cut, ink) = (drawing.table.cut(), drawing.theme().ink);
    let mut forms = Vec::new();
    for &piece in cut.border() {
        for (side, _) in
            cut.piece(piece).sides.iter().enumerate().filter(|(_, it)| it.neighbour.is_none())
        {
            for pair in cut.side_curve(piece, side, 0.5).windows(2) {
                let [from, to] = [pair[0], pair[1]].map(|point| projection.point(point.as_dvec2()));
                let rect =
                    Rect::around(from.midpoint(to), Vec2::new(from.distance(to), 1.5 * line));
                forms.push(
                    Slab { angle: (to - from).to_angle(), ..Slab::new(rect, 0.0, ink.faded(0.3)) }
                        .into(),
                );
            }
        }
    }
    forms
}

fn grid(
    drawing: Drawing,
    grid: Grid,
    projection: Projection,
    line: f32,
) -> impl Iterator<Item = Form> {
    let (cut, ink) = (drawing.table.cut(), drawing.theme().ink);
    let size = cut.frame().size();
    let ways = [(grid.columns, DVec2::X), (grid.rows, DVec2::Y)];
    ways.into_iter().flat_map(move |(count, across)| {
        (1..count).map(move |number| {
            let from = size * across * f64::from(number) / f64::from(count);
            let max =
                projection.point(from + size * (DVec2::ONE - across)) + across.as_vec2() * line;
            flat(Rect { min: projection.point(from), max }, ink.faded(0.14))
        })
    })
}

fn outlines(
    drawing: Drawing,
    projection: Projection,
    region: Rect,
    unit: f32,
) -> impl Iterator<Item = Form> {
    let (cut, area) = (drawing.table.cut(), projection.bounds(region.grown(4.0 * unit)));
    let ink = drawing.theme().ink.faded(if drawing.view.is_for_child { 0.6 } else { 0.12 });
    let mut brush = drawing.layer_brush(unit);
    for piece in cut.ids().filter(|&piece| cut.piece(piece).bounds.meets(area)) {
        brush.outline((piece, projection.placement(Pose::HOME)), ink, 0.4);
    }
    brush.finish()
}
