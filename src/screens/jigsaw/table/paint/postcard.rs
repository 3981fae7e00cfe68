//! A picture of the finished puzzle on its table, with its pieces and time, for sharing.

use glam::{Vec2, vec2};

use super::drawing::Drawing;
use crate::language::thousands;
use crate::rules::jigsaw::{PieceId, Pose};
use crate::save::jigsaw::Puzzle;
use crate::screens::Context;
use crate::screens::jigsaw::table::view::Projection;
use crate::ui::motion::format_time;
use crate::ui::{Font, Form, Rect, Slab};

/// In pixels.
const LONGEST_SIDE: f32 = 1600.0;
const NARROWEST: f32 = 1100.0;
const MARGIN: f32 = 70.0;
const FONT: Font = Font { size: 44, bold: true };

pub fn share(puzzle: &Puzzle, drawing: Drawing, cx: &mut Context) {
    let (cut, entry, theme) = (drawing.table.cut(), &puzzle.entry, drawing.theme());
    let picture = Rect::at(Vec2::ZERO, Vec2::splat(LONGEST_SIDE)).fit(cut.size().as_vec2()).size();
    let size = (picture.max(Vec2::X * NARROWEST) + vec2(2.0, 3.0) * MARGIN).round();
    let whole = Rect::at(Vec2::ZERO, size);
    let mut room = whole.grown(-MARGIN);
    room.cut_bottom(MARGIN);
    let projection = Projection::fitting(cut.frame(), room);

    let mut forms = vec![Slab::new(whole, 0.0, theme.ground).into()];
    forms.extend(drawing.surface.figure(projection, whole));
    forms.extend(drawing.surface.grain(projection, whole, 1.0));
    let mut brush = drawing.layer_brush(1.0);
    brush.group(drawing.table.members(PieceId::FIRST), projection.placement(Pose::HOME), None);
    forms.extend(brush.finish());
    let words = if entry.assisted {
        t!(
            "total-pieces-time-help",
            total = thousands(entry.total),
            time = format_time(entry.seconds)
        )
    } else {
        t!(
            "total-pieces-in-time",
            total = thousands(entry.total),
            time = format_time(entry.seconds)
        )
    };
    let line = vec2((cx.measure)(&words, FONT), FONT.line_height());
    let rect = Rect::around(vec2(size.x / 2.0, size.y - MARGIN), line).rounded();
    forms.push(Form::Text { text: words.as_str().into(), font: FONT, rect, color: theme.ink });
    cx.export_picture(&entry.title(), size.as_uvec2(), forms, Some(&words));
}
