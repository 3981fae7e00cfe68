//! The resting table as it should look, and where that differs from how it last looked. Comparing
//! two scenes finds every repaint, so no move has to know what it disturbs.

use std::ops::Range;

use glam::{DVec2, dvec2};

use super::brush::{Brush, Cloth};
use super::camera::View;
use crate::rules::jigsaw::{Bounds, Cut, PieceId, Pose, Table};
use crate::save::settings::JigsawSettings;
use crate::ui::{Color, Form, Image, Rect, Slab, Sprite, theme};

#[derive(Clone, Copy, Debug, PartialEq)]
struct Resting {
    piece: PieceId,
    pose: Pose,
    bounds: Bounds,
    /// A bit for each side that lies in a seam.
    seams: u8,
    /// Some side is not in a seam, so what is drawn beneath the piece can show.
    exposed: bool,
    selected: bool,
}

#[derive(Default)]
pub struct Scene {
    /// From the bottom to the top.
    pieces: Vec<Resting>,
    groups: Vec<Range<usize>>,
}

/// Which of a piece's sides lie in a seam, as bits, and whether any does not.
pub fn seams_of(table: &Table, piece: PieceId) -> (u8, bool) {
    let (sides, group) = (&table.cut().piece(piece).sides, table.group_of(piece));
    let joined =
        sides.iter().map(|side| side.neighbour.is_some_and(|it| table.group_of(it) == group));
    let seams = joined.fold(0u8, |bits, joined| bits << 1 | u8::from(joined));
    (seams, (seams.count_ones() as usize) < sides.len())
}

impl Scene {
    pub fn of(
        table: &Table,
        is_selected: impl Fn(PieceId) -> bool,
        in_the_air: impl Fn(PieceId) -> bool,
    ) -> Self {
        let mut scene = Self::default();
        for group in table.stack() {
            let (start, pose, selected) =
                (scene.pieces.len(), table.pose_of(group[0]), is_selected(group[0]));
            scene.pieces.extend(group.iter().filter(|piece| !in_the_air(**piece)).map(|&piece| {
                let (seams, exposed) = seams_of(table, piece);
                let bounds = table.cut().piece(piece).bounds_at(pose);
                Resting { piece, pose, bounds, seams, exposed, selected: selected && exposed }
            }));
            scene.groups.push(start..scene.pieces.len());
        }
        scene
    }

    /// The bounds of every piece that must be repainted to turn `old` into this scene.
    pub fn changes_since(&self, old: &Self, count: usize) -> Vec<Bounds> {
        let mut before = vec![None; count];
        for (height, group) in old.groups.iter().enumerate() {
            old.pieces[group.clone()].iter().for_each(|it| before[it.piece] = Some((height, it)));
        }
        let (mut changes, mut highest_below) = (Vec::new(), 0);
        for group in &self.groups {
            let mut highest = highest_below;
            for now in &self.pieces[group.clone()] {
                match before[now.piece].take() {
                    // Unchanged, and not now above something that it used to be beneath.
                    Some((height, then)) if then == now && height >= highest_below => {
                        highest = highest.max(height);
                    }
                    then => changes
                        .extend(then.map(|(_, then)| then.bounds).into_iter().chain([now.bounds])),
                }
            }
            highest_below = highest;
        }
        changes.extend(before.into_iter().flatten().map(|(_, gone)| gone.bounds));
        changes
    }

    /// Paints the pieces whose bounds meet `area`.
    pub fn paint(
        &self,
        brush: &mut Brush,
        cut: &Cut,
        view: View,
        area: Bounds,
        aids: &JigsawSettings,
    ) {
        let ink = Cloth::of(aids.table).ink;
        for group in &self.groups {
            let shown = || self.pieces[group.clone()].iter().filter(|it| it.bounds.meets(area));
            let Some(first) = shown().next() else { continue };
            let placement = view.placement(first.pose);
            let is_loose = first.seams == 0;
            let halo = match is_loose {
                _ if shown().any(|it| it.selected) => Some((ink, 3.5)),
                true if aids.highlight_edges && cut.piece(first.piece).is_border => {
                    Some((theme::ACCENT, 3.0))
                }
                true if aids.piece_outlines => Some((ink.faded(0.75), 2.0)),
                _ => None,
            };
            if is_loose && halo.is_none() {
                brush.loose((first.piece, placement));
                continue;
            }
            for it in shown().filter(|it| it.exposed) {
                match halo {
                    Some((color, width)) => brush.halo((it.piece, placement), color, width),
                    None => brush.backing((it.piece, placement)),
                }
            }
            shown().for_each(|it| brush.face((it.piece, placement), Color::CLEAR));
            if aids.joined_outlines && !is_loose {
                shown().for_each(|it| brush.outline((it.piece, placement), theme::BLUE, 0.6));
            }
        }
    }
}

/// The assembly area with its aids, in lines that are `unit` wide.
pub fn frame(
    cut: &Cut,
    picture: &Image,
    view: View,
    unit: f32,
    aids: &JigsawSettings,
) -> Vec<Form> {
    let (cloth @ Cloth { ground, ink }, rect) =
        (Cloth::of(aids.table), view.rect(cut.frame()).rounded());
    let flat = |rect: Rect, color| Form::from(Slab::new(rect, 0.0, color));
    let line = unit.round().max(1.0);
    let mut forms = vec![flat(rect.grown(line), ground.mix(ink, 0.16)), flat(rect, cloth.inlay())];
    if aids.ghost_picture {
        forms.push(Sprite::new(picture, rect).tinted(Color::WHITE.faded(0.22)).into());
    }
    if aids.grid_lines {
        let (grid, size) = (cut.grid(), cut.frame().size());
        for (count, across) in [(grid.columns, DVec2::X), (grid.rows, DVec2::Y)] {
            forms.extend((1..count).map(|number| {
                let from = size * across * f64::from(number) / f64::from(count);
                let to = from + size * dvec2(across.y, across.x);
                let ends =
                    Rect { min: view.point(from), max: view.point(to) + across.as_vec2() * line };
                flat(ends, ink.faded(0.1))
            }));
        }
    }
    forms
}
