//! One pass over what is on screen: where it may draw, and the controls reported so far.

use std::collections::{HashMap, HashSet};
use std::fmt::Debug;
use std::hash::{DefaultHasher, Hash, Hasher};

use glam::Vec2;

use super::{Action, Clock, Color, Control, Memory, Rect, Response, Role, Shape, Slab};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Cursor {
    #[default]
    Default,
    Pointer,
    Grab,
    Grabbing,
    Move,
}

/// The result of a pass.
#[derive(Debug, Default)]
pub struct Output {
    pub shapes: Vec<Shape>,
    pub controls: Vec<Control>,
    pub cursor: Cursor,
    /// A dialog or menu is open, and the screen beneath takes no input.
    pub modal: bool,
}

pub struct Ui<'a> {
    pub clock: &'a Clock,
    pub(super) memory: &'a mut Memory,
    pub(super) screen: Rect,
    pub(super) clip: Rect,
    pub(super) focus_ring: Option<Shape>,
    pub(super) output: Output,
    action: Option<Action>,
    /// The control that contains new ones, and the origin of its content.
    parent: Option<(String, Vec2)>,
    /// A hash of the screen, containers and keys around new controls. It goes into their ids, so
    /// that an action meant for one screen or row cannot reach another.
    scope: u64,
    /// How many controls have had each hash, since those made in a loop share theirs.
    repeats: HashMap<u64, u32>,
    /// Those of all controls so far, even beneath a dialog, where a list must keep its place.
    ids: HashSet<String>,
    status: Option<String>,
    /// New controls are guarded against stray taps.
    guarding: bool,
}

fn hash(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}

impl<'a> Ui<'a> {
    pub fn new(
        memory: &'a mut Memory,
        clock: &'a Clock,
        screen: Rect,
        screen_name: &str,
        action: Option<Action>,
    ) -> Self {
        Self {
            clock,
            memory,
            screen,
            clip: screen,
            focus_ring: None,
            output: Output::default(),
            action,
            parent: None,
            scope: hash(screen_name),
            repeats: HashMap::new(),
            ids: HashSet::new(),
            status: None,
            guarding: false,
        }
    }

    /// Ends the pass, and forgets what was remembered of controls that have gone.
    pub(super) fn into_output(self) -> Output {
        let Self { memory, clock, output, ids, .. } = self;
        memory.scrolled.retain(|id, _| ids.contains(id));
        memory.opened.retain(|id, _| ids.contains(id));
        memory.guard.watch(&output.controls, clock);
        output
    }

    pub fn screen(&self) -> Rect {
        self.screen
    }

    /// Runs `inside` as if the screen were only `rect`.
    pub fn within(&mut self, rect: Rect, inside: impl FnOnce(&mut Self)) {
        let outer = std::mem::replace(&mut self.screen, rect);
        self.clipped(rect, inside);
        self.screen = outer;
    }

    /// A phone held upright.
    pub fn is_narrow(&self) -> bool {
        self.screen.width() < 640.0
    }

    /// A phone held sideways.
    pub fn is_short(&self) -> bool {
        self.screen.height() < 500.0
    }

    /// Whether anything drawn in `rect` could be seen, so that long lists can skip the rest.
    pub fn is_visible(&self, rect: Rect) -> bool {
        self.clip.meets(rect)
    }

    /// Whether any control shows that it has the keyboard.
    pub fn shows_focus(&self) -> bool {
        self.memory.focused.is_some()
    }

    /// Says what is going on just now, such as "Solving". Screen readers are told in the first
    /// pass that says it, and it is taken back in the first that does not.
    pub fn set_status(&mut self, text: &str) {
        self.status = Some(text.to_owned());
    }

    pub fn status(&self) -> Option<&str> {
        self.status.as_deref()
    }

    pub fn set_cursor(&mut self, cursor: Cursor) {
        self.output.cursor = cursor;
    }

    pub fn clipped<T>(&mut self, rect: Rect, inside: impl FnOnce(&mut Self) -> T) -> T {
        let outer = self.clip;
        self.clip = outer.intersection(rect);
        let result = inside(self);
        self.clip = outer;
        result
    }

    /// Gives the controls made `inside` ids that belong to `key`. For a row of a list whose order
    /// may change, or for pages that one line of code shows in turn.
    pub fn keyed<T>(&mut self, key: impl Debug, inside: impl FnOnce(&mut Self) -> T) -> T {
        let outer = self.scope;
        self.scope = hash((outer, format!("{key:?}")));
        let result = inside(self);
        self.scope = outer;
        result
    }

    /// Guards every control made `inside`: see [`Control::guarded`].
    pub fn guarded<T>(&mut self, inside: impl FnOnce(&mut Self) -> T) -> T {
        let outer = std::mem::replace(&mut self.guarding, true);
        let result = inside(self);
        self.guarding = outer;
        result
    }

    fn hash_of(&self, control: &Control) -> u64 {
        hash((self.scope, control.role, &control.id))
    }

    /// The id that `control` gets if it is the next to be reported.
    pub(super) fn next_id(&self, control: &Control) -> String {
        let hash = self.hash_of(control);
        format!("{hash:x}-{}", self.repeats.get(&hash).unwrap_or(&0))
    }

    /// Reports a control to the page, and tells what the player is doing to it. Draws nothing
    /// but the focus ring.
    pub fn control(&mut self, mut control: Control) -> Response {
        let id = self.next_id(&control);
        self.ids.insert(id.clone());
        *self.repeats.entry(self.hash_of(&control)).or_default() += 1;
        let origin = self.parent.as_ref().map_or(Vec2::ZERO, |(_, origin)| *origin);
        let (corner, size) = (control.rect.min - origin, control.rect.size());
        // Rounded, or scrolling by a fraction would move every control in the list.
        control.place = [corner.x, corner.y, size.x, size.y].map(|it| (it * 16.0).round() / 16.0);
        control.parent = self.parent.as_ref().map(|(id, _)| id.clone());
        control.id.clone_from(&id);
        control.guarded |= self.guarding;

        let enabled = !control.disabled;
        let action = self.action.take_if(|action| action.id == id);
        if action.is_some() && !enabled {
            self.memory.refused = Some((id.clone(), self.clock.now));
        }
        let action = action.filter(|_| enabled);
        let focused = self.memory.focused.as_ref() == Some(&id);
        if focused && control.role != Role::Application {
            self.set_focus_ring(control.rect, control.radius);
        }
        self.output.controls.push(control);
        Response {
            activated: action.is_some(),
            value: action.and_then(|action| action.value),
            hovered: enabled && self.memory.hovered.as_ref().is_some_and(|(it, _)| *it == id),
            pressed: enabled && self.memory.pressed.as_ref() == Some(&id),
            focused,
            id,
        }
    }

    /// The ring is drawn at the end of the pass, so that no neighbour covers it.
    fn set_focus_ring(&mut self, rect: Rect, radius: f32) {
        let around = rect.grown(3.0).intersection(self.screen);
        let ring = Slab { stroke: 2.0, ..Slab::new(around, radius + 3.0, Color::WHITE) };
        self.focus_ring = Some(Shape { clip: self.clip, form: ring.into() });
    }

    /// Reports a control whose content starts at `origin`, with the controls inside it.
    pub(super) fn container<T>(
        &mut self,
        control: Control,
        origin: Vec2,
        inside: impl FnOnce(&mut Self) -> T,
    ) -> T {
        let id = self.control(control).id;
        let outer = self.parent.replace((id.clone(), origin));
        let result = self.keyed(id, inside);
        self.parent = outer;
        result
    }

    /// Keeps the pointer from the game beneath `rect`.
    #[track_caller]
    pub fn block(&mut self, rect: Rect) {
        self.control(Control::new(Role::Panel, "", rect));
    }

    /// Names a game's play area, which has the keyboard when the screen appears.
    pub fn play_area(&mut self, name: &str, rect: Rect) -> Response {
        self.control(Control::new(Role::Application, name, rect).autofocus(true))
    }
}
