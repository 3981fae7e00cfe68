//! The widget kit: an immediate-mode pass that gathers shapes to paint and controls to mirror.

pub mod art;
mod bar;
mod button;
mod card_grid;
pub mod celebrate;
mod choice;
mod color;
mod control;
mod damage;
mod dialog;
mod draw;
mod field;
mod gesture;
pub mod icons;
mod image;
mod keys;
mod menu;
pub mod motion;
mod note;
mod phrasing;
mod rect;
mod result;
mod shape;
mod text;
pub mod theme;
mod tooltip;
mod wheel;

use std::collections::{HashMap, HashSet};

pub use bar::Bar;
pub use button::Button;
pub use card_grid::CardGrid;
pub use color::Color;
pub use control::{Action, Control, Response, Role};
pub use damage::Damage;
pub use dialog::Answer;
pub use field::LONGEST_NAME;
pub use gesture::{Gestures, Input, Phase, Pointer, PointerButton};
use glam::Vec2;
pub use icons::Icon;
pub use image::{Image, ImageData, Source};
pub use keys::{Key, Modifiers, Shortcut};
pub use menu::{MenuChoice, MenuItem};
pub use motion::Clock;
pub use note::Note;
pub use phrasing::{isolated, thousands};
pub use rect::Rect;
pub use result::{Emblem, Figure, ResultCard};
pub use shape::{
    Form, LayerPaint, PieceLook, PieceQuad, PieceTextures, Pieces, Shape, Slab, Sprite, Stamp,
};
pub use text::{Align, Font, Measure};
pub use wheel::{Wheel, WheelMode, WheelTurn};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Cursor {
    #[default]
    Default,
    Pointer,
    Grab,
    Grabbing,
    Move,
}

/// What the kit remembers between passes.
#[derive(Debug)]
pub struct Memory {
    /// The control under the mouse, and since when.
    pub hovered: Option<(String, f64)>,
    pub pressed: Option<String>,
    /// The control that shows the keyboard's focus.
    pub focused: Option<String>,
    pub scrolled: HashMap<String, f32>,
    /// The disabled control that was last pressed, and when.
    refused: Option<(String, f64)>,
    /// The dialogs and menus that are open, and since when.
    opened: HashMap<String, f64>,
    widths: text::Widths,
}

impl Memory {
    pub fn new(measure: Measure) -> Self {
        Self {
            hovered: None,
            pressed: None,
            focused: None,
            scrolled: HashMap::new(),
            refused: None,
            opened: HashMap::new(),
            widths: text::Widths::new(measure),
        }
    }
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
    memory: &'a mut Memory,
    action: Option<Action>,
    screen: Rect,
    clip: Rect,
    /// The control that contains new ones, and the origin of its content.
    parent: Option<(String, Vec2)>,
    /// Keeps an action meant for one screen from reaching the next.
    scope: &'static str,
    ids: HashSet<String>,
    focus_ring: Option<Shape>,
    output: Output,
}

impl<'a> Ui<'a> {
    pub fn new(
        memory: &'a mut Memory,
        clock: &'a Clock,
        screen: Rect,
        scope: &'static str,
        action: Option<Action>,
    ) -> Self {
        let (ids, output) = Default::default();
        let (clip, parent, focus_ring) = (screen, None, None);
        Self { clock, memory, action, screen, clip, parent, scope, ids, focus_ring, output }
    }

    pub fn finish(mut self) -> Output {
        self.output.shapes.extend(self.focus_ring.take());
        self.show_tooltip();
        self.memory.scrolled.retain(|id, _| self.ids.contains(id));
        self.memory.opened.retain(|id, _| self.ids.contains(id));
        self.output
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

    fn full_id(&self, control: &Control) -> String {
        let scope = self.parent.as_ref().map_or(self.scope, |(id, _)| id);
        let mut id = format!("{scope}/{:?}:{}", control.role, control.id);
        while self.ids.contains(&id) {
            id.push('+');
        }
        id
    }

    /// Reports a control to the page, and tells what the player is doing to it. Draws nothing
    /// but the focus ring and the tooltip.
    pub fn control(&mut self, mut control: Control) -> Response {
        let id = self.full_id(&control);
        self.ids.insert(id.clone());
        let origin = self.parent.as_ref().map_or(Vec2::ZERO, |(_, origin)| *origin);
        let (corner, size) = (control.rect.min - origin, control.rect.size());
        // Rounded, or scrolling by a fraction would move every control in the list.
        control.place = [corner.x, corner.y, size.x, size.y].map(|it| (it * 16.0).round() / 16.0);
        control.parent = self.parent.as_ref().map(|(id, _)| id.clone());
        control.id.clone_from(&id);

        let enabled = !control.disabled;
        let action = self.action.take_if(|action| action.id == id);
        if action.is_some() && !enabled {
            self.memory.refused = Some((id.clone(), self.clock.now));
        }
        let action = action.filter(|_| enabled);
        let focused = self.memory.focused.as_ref() == Some(&id);
        if focused && control.role != Role::Application {
            self.ring(control.rect, control.radius);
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

    fn ring(&mut self, rect: Rect, radius: f32) {
        let around = rect.grown(3.0).intersection(self.screen);
        let ring = Slab { stroke: 2.0, ..Slab::new(around, radius + 3.0, Color::WHITE) };
        self.focus_ring = Some(Shape { clip: self.clip, form: ring.into() });
    }

    /// Reports a control whose content starts at `origin`, with the controls inside it.
    fn container<T>(
        &mut self,
        control: Control,
        origin: Vec2,
        inside: impl FnOnce(&mut Self) -> T,
    ) -> T {
        let id = self.control(control).id;
        let outer = self.parent.replace((id, origin));
        let result = inside(self);
        self.parent = outer;
        result
    }

    /// A list that scrolls up and down, starting `start` pixels down when it appears. `inside`
    /// gets the whole content's rectangle, most of which may be out of sight.
    pub fn scroll<T>(
        &mut self,
        name: &str,
        rect: Rect,
        [height, start]: [f32; 2],
        inside: impl FnOnce(&mut Self, Rect) -> T,
    ) -> T {
        let most = (height - rect.height()).max(0.0);
        let mut control = Control::new(Role::Scroll, name, rect);
        let remembered = self.memory.scrolled.get(&self.full_id(&control));
        let offset = remembered.unwrap_or(&start).clamp(0.0, most);
        control.scroll = Some([height, offset]);
        let content = Rect::new(rect.min.x, rect.min.y - offset, rect.width(), height);
        let result =
            self.container(control, content.min, |ui| ui.clipped(rect, |ui| inside(ui, content)));
        // Phones show no scroll bar, so a list that is cut between two rows would look complete.
        if most - offset > theme::GAP {
            let tab = { rect }.cut_bottom(16.0).narrowed(40.0).rounded();
            self.fill(tab, 8.0, theme::RAISED);
            self.icon(icons::MORE_BELOW, tab.centre(), 20.0, theme::TEXT);
        }
        result
    }

    /// Keeps the pointer from the game beneath `rect`.
    pub fn block(&mut self, rect: Rect) {
        self.control(Control::new(Role::Panel, "", rect));
    }

    /// Names a game's play area, which has the keyboard when the screen appears.
    pub fn play_area(&mut self, name: &str, rect: Rect) -> Response {
        self.control(Control::new(Role::Application, name, rect).id("play").autofocus(true))
    }
}
