//! Owns the layers of the table, and draws its parts in order.

use std::rc::Rc;

use super::brush::Materials;
use super::cache::Cache;
use super::drag_layer::DragLayer;
use super::drawing::Drawing;
use super::sharp_part::SharpPart;
use super::sharp_pieces::SharpPieces;
use super::{close_ups, finale, glides, lifted, marks};
use crate::rules::jigsaw::{PieceId, Table};
use crate::save::jigsaw::Puzzle;
use crate::screens::Context;
use crate::screens::jigsaw::table::view::PlayerView;
use crate::ui::{Image, PieceTextures, Rect, Ui};

/// Detail is loaded once the camera has been still for this long.
const REST_SECONDS: f64 = 0.06;

pub struct Painter {
    textures: Rc<PieceTextures>,
    sharp_pieces: SharpPieces,
    sharp_reference: SharpPart,
    cache: Cache,
    drag_layers: Vec<DragLayer>,
}

impl Painter {
    pub fn new(table: &Table, textures: Rc<PieceTextures>) -> Self {
        Self {
            textures,
            sharp_pieces: SharpPieces::default(),
            sharp_reference: SharpPart::default(),
            cache: Cache::new(table.cut().count()),
            drag_layers: Vec::new(),
        }
    }

    pub fn textures(&self) -> &Rc<PieceTextures> {
        &self.textures
    }

    /// The reference picture's detail, and the part of the picture that it shows.
    pub fn sharp_reference(&self) -> Option<&(Image, Rect)> {
        self.sharp_reference.loaded()
    }

    pub fn drawing<'a>(
        &'a self,
        table: &'a Table,
        view: &'a PlayerView,
        cx: &Context,
    ) -> Drawing<'a> {
        Drawing::new(
            table,
            view,
            Materials { coarse: &self.textures, sharp: &self.sharp_pieces },
            cx,
        )
    }

    /// Brings the layers up to date, once a frame. `magnified` is the piece in the magnifier.
    pub fn update(
        &mut self,
        puzzle: &Puzzle,
        view: &mut PlayerView,
        magnified: Option<PieceId>,
        cx: &mut Context,
    ) {
        let table = puzzle.table();
        let mut changes = view.visibility.take_changes();
        if let Some(detail) = &puzzle.detail {
            changes.pieces.extend(self.sharp_pieces.receive(cx));
            self.sharp_reference.update(&view.reference, detail, cx);
            let rests_at = view.camera.moved_at() + REST_SECONDS;
            if cx.clock.now < rests_at {
                cx.clock.busy_until(rests_at);
            } else {
                let wanted = close_ups::of(table, view, magnified, cx.pixel_ratio);
                self.sharp_pieces.want(&wanted, table.cut(), detail, &self.textures, cx);
            }
        }
        let materials = Materials { coarse: &self.textures, sharp: &self.sharp_pieces };
        let drawing = Drawing::new(table, view, materials, cx);
        self.cache.update(drawing, &changes, cx);
        let layer_of = |hand| DragLayer::of(hand, &self.drag_layers, drawing, cx);
        self.drag_layers = view.hands.lifted().filter_map(layer_of).collect();
    }

    /// All that lies on the table.
    pub fn draw_table(&self, ui: &mut Ui, drawing: Drawing) {
        self.cache.draw(ui, drawing.projection());
        marks::draw_fits(ui, drawing);
        glides::draw(ui, drawing);
        if let Some(rise) = drawing.view.finale.and_then(|finale| finale.rise) {
            finale::draw(ui, drawing, rise);
        }
    }

    /// All that is carried, which lies over the bars and the tray too.
    pub fn draw_hands(&self, ui: &mut Ui, drawing: Drawing) {
        for hand in drawing.view.hands.lifted() {
            match self.drag_layers.iter().find(|layer| layer.is_of(hand)) {
                Some(layer) => layer.draw(ui, hand, drawing.projection(), drawing.pixel_ratio),
                None => lifted::draw(ui, drawing, hand),
            }
            marks::draw_dashes(ui, drawing, hand);
        }
    }
}
