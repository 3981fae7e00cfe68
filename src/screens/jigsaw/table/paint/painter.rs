//! Owns the layers of the table, and draws its parts in order.

use std::rc::Rc;

use super::cache::Cache;
use super::drag_layer::DragLayer;
use super::drawing::Drawing;
use super::{finale, glides, lifted, marks};
use crate::rules::jigsaw::Table;
use crate::screens::Context;
use crate::screens::jigsaw::table::view::PlayerView;
use crate::ui::{PieceTextures, Ui};

pub struct Painter {
    textures: Rc<PieceTextures>,
    cache: Cache,
    drag_layers: Vec<DragLayer>,
}

impl Painter {
    pub fn new(table: &Table, textures: Rc<PieceTextures>) -> Self {
        Self { textures, cache: Cache::new(table.cut().count()), drag_layers: Vec::new() }
    }

    pub fn textures(&self) -> &Rc<PieceTextures> {
        &self.textures
    }

    pub fn drawing<'a>(
        &'a self,
        table: &'a Table,
        view: &'a PlayerView,
        cx: &Context,
    ) -> Drawing<'a> {
        Drawing { table, view, textures: &self.textures, settings: cx.settings.jigsaw }
    }

    /// Brings the layers up to date, once a frame.
    pub fn update(&mut self, table: &Table, view: &mut PlayerView, cx: &mut Context) {
        let changes = view.visibility.take_changes();
        let drawing =
            Drawing { table, view, textures: &self.textures, settings: cx.settings.jigsaw };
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
    pub fn draw_hands(&self, ui: &mut Ui, drawing: Drawing, pixel_ratio: f32) {
        for hand in drawing.view.hands.lifted() {
            match self.drag_layers.iter().find(|layer| layer.is_of(hand)) {
                Some(layer) => layer.draw(ui, hand, drawing.projection(), pixel_ratio),
                None => lifted::draw(ui, drawing, hand),
            }
            marks::draw_dashes(ui, drawing, hand);
        }
    }
}
