//! Where a game's stage and slots are on screen, and the scrolling and zooming that change it.

use glam::Vec2;

use crate::rules::shelf::{Game, SLOT_WIDTH, Slot, Stage};
use crate::screens::shelf::camera::{Camera, PLAYABLE, rect_of};
use crate::screens::shelf::painter::{ITEM, item_offset};
use crate::ui::{Clock, Input, Rect};

/// Pixels kept at each end of a shortened lane, for its gate.
const GATE: f32 = 6.0;
/// A carried item this many pixels from the window's edge scrolls it, at up to `EDGE_SPEED` a second.
const EDGE: f32 = 44.0;
const EDGE_SPEED: f32 = 480.0;
/// Frames go on this long after a shelf was last seen to move, in case it has not stopped.
const MOTION_SECONDS: f64 = 0.1;

/// The middle of a front item's place, on the stage.
pub fn slot_centre(game: &Game, at: Slot) -> Vec2 {
    game.shelf_centre(at.shelf) + item_offset(&game.level().shelves[at.shelf], at.slot)
}

pub struct StageView {
    camera: Camera,
    /// These three are the stage's `bounds`, `view` and `least_view`.
    bounds: Rect,
    whole: Rect,
    least: Rect,
    /// What shelves are clipped to: the bounds, less the ends of any lane that is shortened.
    visible: Rect,
    is_fitted: bool,
}

impl StageView {
    pub fn new(stage: &Stage) -> Self {
        let [bounds, whole, least] =
            [stage.bounds(), stage.view(), stage.least_view()].map(rect_of);
        Self { camera: Camera::default(), bounds, whole, least, visible: bounds, is_fitted: false }
    }

    pub fn camera(&self) -> &Camera {
        &self.camera
    }

    /// The least room, in pixels, in which it need not scroll.
    pub fn needed(&self) -> Vec2 {
        self.least.size() * PLAYABLE
    }

    /// Fits the stage to `room`, of which a note may leave only `window`. Trains' lanes are
    /// shortened before anything has to scroll.
    pub fn fit(&mut self, room: Rect, window: Rect) {
        let fitting = (room.size() - 2.0 * GATE) / PLAYABLE;
        let size = self.whole.size().min(fitting).max(self.least.size());
        let subject = Rect::around(self.least.centre(), size).kept_inside(self.whole);
        let shortened = size.cmplt(self.whole.size());
        self.visible = Rect {
            min: Vec2::select(shortened, subject.min, self.bounds.min),
            max: Vec2::select(shortened, subject.max, self.bounds.max),
        };
        self.camera.fit(subject, window, PLAYABLE);
        // A stage that is only a little too wide shows all its items when it is centred.
        let slack = self.camera.slack().x;
        if !std::mem::replace(&mut self.is_fitted, true) && slack < SLOT_WIDTH * PLAYABLE {
            self.camera.scroll(Vec2::NEG_X * slack);
        }
    }

    /// The part of the screen in which shelves show.
    pub fn on_screen(&self) -> Rect {
        self.camera.rect(self.visible).intersection(self.camera.window)
    }

    pub fn slot_on_screen(&self, game: &Game, at: Slot) -> Vec2 {
        self.camera.point(slot_centre(game, at))
    }

    /// Whether any of the slot can be seen, scrolling aside.
    pub fn is_on_stage(&self, game: &Game, at: Slot) -> bool {
        self.visible.meets(Rect::around(slot_centre(game, at), ITEM))
    }

    /// The front slots that are on the stage, each with its middle there.
    pub fn slots(&self, game: &Game) -> impl Iterator<Item = (Slot, Vec2)> {
        let shelves = game.board().shelves().iter().enumerate();
        shelves
            .flat_map(|(shelf, state)| {
                (0..state.front().len()).map(move |slot| Slot { shelf, slot })
            })
            .filter(|slot| self.is_on_stage(game, *slot))
            .map(|slot| (slot, slot_centre(game, slot)))
    }

    /// Scrolls no further than it takes to show the slot.
    pub fn reveal(&mut self, game: &Game, at: Slot) {
        self.camera.reveal(Rect::around(slot_centre(game, at), ITEM * 1.5));
    }

    /// Follows a drag, the wheel or a pinch. Every wheel scrolls, since stages are tall and need
    /// no zoom to be played; with Ctrl it is a pinch.
    pub fn navigate(&mut self, input: Input) {
        match input {
            Input::Drag { by, dragging: true, .. } => drop(self.camera.scroll(by)),
            Input::Wheel { at, by: Vec2::ZERO, zoom: Some(factor) } => self.camera.zoom(at, factor),
            Input::Wheel { by, .. } => drop(self.camera.scroll(-by)),
            Input::Pinch { centre, by, zoom } => {
                self.camera.scroll(by);
                self.camera.zoom(centre, zoom);
            }
            _ => {}
        }
    }

    /// Scrolls towards an item that is carried near the window's edge.
    pub fn scroll_at_edges(&mut self, carried: Vec2, clock: &Clock) {
        let inner = self.camera.window.inset(EDGE, EDGE);
        let push = (carried.min(inner.max).max(inner.min) - carried) / EDGE;
        let speed = push.clamp(Vec2::NEG_ONE, Vec2::ONE) * EDGE_SPEED;
        if self.camera.scroll(speed * clock.delta.clamp(0.001, 0.05)) {
            clock.keep_moving();
        }
    }
}

/// Keeps frames coming for as long as any shelf moves, and no longer.
#[derive(Default)]
pub struct MotionWatch {
    centres: Vec<Vec2>,
    /// `None` while the game stands still for another reason, and so shows nothing of its motion.
    moved_at: Option<f64>,
}

impl MotionWatch {
    pub fn watch(&mut self, game: &Game, clock_runs: bool, clock: &Clock) {
        if !clock_runs {
            self.moved_at = None;
            return;
        }
        let shelves = game.board().shelves().iter().enumerate();
        let standing = shelves.filter(|(_, state)| !state.has_vanished());
        let centres: Vec<_> = standing.map(|(shelf, _)| game.shelf_centre(shelf)).collect();
        if centres != self.centres || game.is_about_to_drop() {
            self.centres = centres;
            self.moved_at = None;
        }
        if clock.now < *self.moved_at.get_or_insert(clock.now) + MOTION_SECONDS {
            clock.keep_moving();
        }
    }
}
