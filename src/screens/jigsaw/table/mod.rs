//! The table: the screen on which a jigsaw is played. This file holds its state and the one path
//! that every move takes; the others each add one job to it.

mod actions;
mod air;
mod brush;
mod cache;
mod camera;
mod commands;
mod finish;
mod guide;
mod hand;
mod help;
mod inspect;
mod keyboard;
mod layout;
mod loupe;
mod marks;
mod pointer;
mod popups;
mod reference;
mod saving;
mod scene;
mod selection;
mod sorting;
mod toolbar;
mod tray;
mod tray_view;

use std::rc::Rc;

use glam::Vec2;

use self::air::Air;
use self::brush::{Brush, Cloth};
use self::cache::Cache;
use self::camera::Camera;
use self::finish::Finale;
use self::guide::JOIN_LESSON;
use self::hand::Hand;
use self::help::Solving;
use self::layout::Layout;
use self::pointer::Gesture;
use self::popups::Popup;
use self::reference::Reference;
use self::scene::Scene;
use self::selection::Selection;
use self::tray::TrayPanel;
use super::colours::Sampling;
use crate::rules::jigsaw::{Fit, Move, Outcome, PieceId, Table};
use crate::save::ResumePoint;
use crate::save::jigsaw::Puzzle;
use crate::screens::{Context, Haptic, Route, Screen, settings};
use crate::sound::Sound;
use crate::ui::{Color, Input, PieceTextures, Ui};

pub struct TableScreen {
    id: String,
    puzzle: Puzzle,
    cardboard: Rc<PieceTextures>,
    cloth: Cloth,
    layout: Layout,
    camera: Camera,
    cache: Cache,
    /// What rests on the table has changed since the cache last saw it.
    scene_is_stale: bool,
    /// The table has changed since it was last saved.
    unsaved: bool,
    saved_at: f64,
    /// The store's generation and the second of play when the stored entry was last read.
    compared_at: Option<(u32, u64)>,
    selection: Selection,
    hand: Option<Hand>,
    air: Air,
    gesture: Gesture,
    hover: Option<Vec2>,
    /// The keyboard was used last, so its cursor shows.
    by_keyboard: bool,
    /// A pair that waits for the click that confirms it.
    ready: Option<Fit>,
    /// A piece and the mate that help points out, and since when.
    mates: Option<(PieceId, PieceId, f64)>,
    solving: Option<Solving>,
    sorting: Option<Sampling>,
    tray: TrayPanel,
    reference: Option<Reference>,
    /// Kept so that the window opens again where it was.
    closed_reference: Option<Reference>,
    popup: Option<Popup>,
    /// There is one for as long as the puzzle is solved.
    finale: Option<Finale>,
}

impl TableScreen {
    pub fn new(id: String, puzzle: Puzzle, cardboard: Rc<PieceTextures>, cx: &Context) -> Self {
        let table = &puzzle.table;
        let (tray, finale) = (TrayPanel::new(table), table.is_solved().then(Finale::default));
        let layout = Layout::of(cx.screen, tray.is_open(), finale.is_some());
        Self {
            id,
            cloth: Cloth::of(cx.settings.jigsaw.table),
            camera: Camera::new(layout.table, table.bounds(), puzzle.entry.view),
            cache: Cache::new(cardboard.clone()),
            air: Air::default(),
            puzzle,
            cardboard,
            layout,
            scene_is_stale: true,
            unsaved: false,
            saved_at: cx.clock.now,
            compared_at: None,
            selection: Selection::default(),
            hand: None,
            gesture: Gesture::None,
            hover: None,
            by_keyboard: false,
            ready: None,
            mates: None,
            solving: None,
            sorting: None,
            tray,
            reference: None,
            closed_reference: None,
            popup: None,
            finale,
        }
    }

    fn table(&self) -> &Table {
        &self.puzzle.table
    }

    /// A brush for drawing straight to the screen.
    fn brush(&self) -> Brush<'_> {
        Brush::new(self.table().cut(), &self.cardboard, self.cloth, 1.0)
    }

    fn select(&mut self, pieces: Vec<PieceId>) {
        self.selection.set(&self.puzzle.table, pieces);
        self.scene_is_stale = true;
    }

    /// Plays a move, and says whether it changed anything. A refusal is shown as a remark.
    fn play(&mut self, action: Move, cx: &mut Context) -> bool {
        match self.puzzle.table.play(action) {
            Ok(outcome) => self.follow(outcome, cx),
            Err(refusal) => {
                cx.notify(refusal.to_string());
                cx.play_sound(Sound::Refuse);
                false
            }
        }
    }

    /// Lets the screen catch up with what a move, an undo or a redo did.
    fn follow(&mut self, outcome: Outcome, cx: &mut Context) -> bool {
        self.select(self.selection.pieces().to_vec());
        if !outcome.changed() {
            return false;
        }
        (self.unsaved, self.ready) = (true, None);
        self.tray.refresh(&self.puzzle.table);
        self.air.follow(&self.puzzle.table, &outcome, self.hand.as_ref(), &cx.clock);
        if !outcome.seams.is_empty() && self.solving.is_none() {
            self.mates = None;
            cx.learn(JOIN_LESSON);
            cx.play_sound(Sound::Join);
            cx.vibrate(Haptic::Medium);
            cx.announce(format!("Joined. {}", self.table().score()));
        }
        true
    }

    fn lay_out(&mut self, cx: &Context) {
        self.cloth = Cloth::of(cx.settings.jigsaw.table);
        let layout = Layout::of(cx.screen, self.tray.is_open(), self.finale.is_some());
        let before = std::mem::replace(&mut self.layout, layout);
        if self.camera.area != layout.table {
            let content = self.table().bounds();
            if before.tray.is_empty() != layout.tray.is_empty() && self.finale.is_none() {
                self.camera.make_way(layout.table, content, cx.clock.now);
            } else {
                self.camera.resize(layout.table, content);
            }
        }
        self.reference.iter_mut().for_each(|reference| reference.keep_inside(layout.table));
    }

    fn repaint(&mut self, cx: &mut Context) {
        let table = &self.puzzle.table;
        self.scene_is_stale |= self.air.land(&cx.clock);
        if std::mem::take(&mut self.scene_is_stale) {
            let in_the_air = self.air.pieces(table, self.hand.as_ref());
            let scene = Scene::of(
                table,
                |piece| self.selection.holds(table, piece),
                |piece| in_the_air[piece],
            );
            self.cache.set_scene(scene, table);
        }
        self.cache.refresh(table, &self.camera, cx);
        self.paint_load(cx);
    }
}

impl Screen for TableScreen {
    fn name(&self) -> &'static str {
        "jigsaw"
    }

    fn input(&mut self, input: Input, cx: &mut Context) {
        if matches!(input, Input::Press(_) | Input::Key(_)) {
            self.stop_solving();
        }
        match input {
            Input::Key(shortcut) => self.key(shortcut, cx),
            _ => self.pointer(input, cx),
        }
    }

    fn update(&mut self, cx: &mut Context) {
        self.keep_time(cx);
        self.go_on_solving(cx);
        self.finish_sorting(cx);
        self.watch_for_finish(cx);
        self.lay_out(cx);
        self.tray.update(self.layout.tray, &cx.clock);
        self.scroll_at_edge(cx);
        self.camera.update(self.puzzle.table.limits(), &cx.clock);
        self.track_hand(cx);
        self.autosave(cx);
        self.repaint(cx);
    }

    fn view(&mut self, ui: &mut Ui, cx: &mut Context) {
        ui.clipped(self.camera.area, |ui| {
            self.cache.draw(ui, &self.camera);
            self.draw_marks_beneath(ui, cx);
            self.draw_glides(ui);
            self.draw_finale(ui);
            self.draw_tip(ui, cx);
        });
        self.offer_focus(ui);
        ui.set_cursor(self.cursor());
        self.show_bars(ui, cx);
        self.show_tray(ui, cx);
        if !self.layout.verdict.is_empty() {
            self.show_verdict(ui, cx);
        }
        self.draw_rings(ui);
        self.show_reference(ui, cx);
        self.offer_to_stop(ui);
        self.draw_hand(ui, cx);
        self.mark_hand(ui);
        self.draw_loupe(ui, cx);
        self.show_popup(ui, cx);
    }

    fn back(&mut self, cx: &mut Context) {
        cx.go(Route::Home);
    }

    fn escape(&mut self, cx: &mut Context) {
        if self.put_back(cx) || self.stop_solving() || self.stop_steering() {
            return;
        }
        if self.reference.is_some() {
            return self.close_reference();
        }
        if self.selection.lead().is_none() && self.mates.is_none() {
            self.back(cx);
        }
        self.mates = None;
        self.select(Vec::new());
    }

    fn suspend(&mut self, cx: &mut Context) {
        self.put_back(cx);
        self.save(cx);
    }

    fn place(&self) -> ResumePoint {
        ResumePoint::Jigsaw(self.id.clone())
    }

    fn inspect(&self, _cx: &Context) -> Option<crate::screens::Inspection> {
        Some(crate::screens::Inspection::new("jigsaw", &self.snapshot()))
    }

    fn fades_in(&self) -> bool {
        false
    }

    fn ground(&self, _cx: &Context) -> Color {
        self.cloth.ground
    }

    fn settings_page(&self) -> settings::Page {
        settings::Page::Jigsaw
    }
}
