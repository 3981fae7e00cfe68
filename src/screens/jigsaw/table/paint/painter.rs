//! Owns the layers of the table, and draws its parts in order.

use std::rc::Rc;

use super::brush::Materials;
use super::cache::Cache;
use super::drag_layer::DragLayer;
use super::drawing::Drawing;
use super::sharp_part::SharpPart;
use super::sharp_pieces::SharpPieces;
use super::surface::SurfaceTiles;
use super::table_theme::{self, TableTheme};
use super::{close_ups, finale, glides, lifted, marks};
use crate::rules::jigsaw::{PieceId, Table};
use crate::save::jigsaw::Puzzle;
use crate::save::settings::{JigsawSettings, Surface};
use crate::screens::Context;
use crate::screens::jigsaw::artwork::Artwork;
use crate::screens::jigsaw::table::view::{Hand, PlayerView};
use crate::ui::{Color, Image, Rect, Ui};

pub struct Painter {
    artwork: Rc<Artwork>,
    sharp_pieces: SharpPieces,
    sharp_reference: SharpPart,
    suited_surface: Surface,
    surface: SurfaceTiles,
    cache: Cache,
    drag_layers: Vec<DragLayer>,
}

impl Painter {
    pub fn new(table: &Table, artwork: Rc<Artwork>) -> Self {
        let suiting = artwork.colours.as_ref().map(|it| table_theme::surface_to_suit(&it.by_piece));
        Self {
            sharp_pieces: SharpPieces::default(),
            sharp_reference: SharpPart::default(),
            suited_surface: suiting.unwrap_or(Surface::Slate),
            surface: SurfaceTiles::of(Surface::Dark),
            cache: Cache::new(table.cut().count()),
            drag_layers: Vec::new(),
            artwork,
        }
    }

    pub fn artwork(&self) -> &Rc<Artwork> {
        &self.artwork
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
        Drawing {
            table,
            view,
            materials: Materials {
                coarse: &self.artwork.textures,
                sharp: &self.sharp_pieces,
                slots: &self.artwork.slots,
            },
            surface: &self.surface,
            pixel_ratio: cx.pixel_ratio,
            settings: self.settings(view, cx),
        }
    }

    pub fn ground(&self, view: &PlayerView, cx: &Context) -> Color {
        TableTheme::of(self.settings(view, cx)).ground
    }

    /// The player's settings, as this picture, a child and high contrast change them.
    fn settings(&self, view: &PlayerView, cx: &Context) -> JigsawSettings {
        let mut settings = cx.settings.jigsaw;
        if settings.surface == Surface::ToSuit {
            settings.surface = self.suited_surface;
        }
        if let Some(Color([rgb @ .., _])) =
            table_theme::colour_of(settings.surface).filter(|_| cx.high_contrast)
        {
            settings.surface = Surface::OwnColour;
            settings.own_colour = rgb;
        }
        settings.piece_outlines |= cx.high_contrast;
        settings.ghost_picture = (settings.ghost_picture || view.is_for_child) && !view.is_secret;
        settings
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
            let rests_at = view.camera.rests_at();
            if cx.clock.now < rests_at {
                cx.clock.busy_until(rests_at);
            } else {
                let wanted = close_ups::of(table, view, magnified, cx.pixel_ratio);
                self.sharp_pieces.want(&wanted, table.cut(), detail, &self.artwork.textures, cx);
            }
        }
        let settings = self.settings(view, cx);
        if self.surface.surface() != settings.surface {
            self.surface = SurfaceTiles::of(settings.surface);
        }
        let materials = Materials {
            coarse: &self.artwork.textures,
            sharp: &self.sharp_pieces,
            slots: &self.artwork.slots,
        };
        let (surface, pixel_ratio) = (&self.surface, cx.pixel_ratio);
        let drawing = Drawing { table, view, materials, surface, pixel_ratio, settings };
        self.cache.update(drawing, &changes, cx);
        let layer_of = |hand| DragLayer::of(hand, &self.drag_layers, drawing, cx);
        self.drag_layers = view.all_lifted().filter_map(layer_of).collect();
    }

    /// All that lies on the table.
    pub fn draw_table(&self, ui: &mut Ui, drawing: Drawing) {
        self.cache.draw(ui, drawing.projection());
        marks::draw_fits(ui, drawing);
        glides::draw(ui, drawing);
        for hand in drawing.view.others.iter().flat_map(|other| other.hands.lifted()) {
            self.draw_hand(ui, drawing, hand);
        }
        if let Some(rise) = drawing.view.finale.and_then(|finale| finale.rise) {
            finale::draw(ui, drawing, rise);
        }
    }

    /// The whole table in small, with the part that is in view marked.
    pub fn draw_map(&self, ui: &mut Ui, view: &PlayerView) {
        if let Some((map, layer)) = view.map.zip(self.cache.map()) {
            marks::draw_map(ui, map, layer, view.camera.visible());
        }
    }

    /// All that is carried, which lies over the bars and the tray too.
    pub fn draw_hands(&self, ui: &mut Ui, drawing: Drawing) {
        for hand in drawing.view.hands.lifted() {
            self.draw_hand(ui, drawing, hand);
            marks::draw_dashes(ui, drawing, hand);
        }
    }

    fn draw_hand(&self, ui: &mut Ui, drawing: Drawing, hand: &Hand) {
        match self.drag_layers.iter().find(|layer| layer.is_of(hand)) {
            Some(layer) => layer.draw(ui, hand, drawing.projection(), drawing.pixel_ratio),
            None => lifted::draw(ui, drawing, hand),
        }
    }
}
