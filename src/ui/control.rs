//! What each widget reports of itself. The page mirrors these as real elements over the canvas,
//! which gives focus, text entry, scrolling and screen readers from one source.

use std::fmt::Debug;
use std::panic::Location;

use serde::Serialize;

use super::{Rect, Shortcut};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Role {
    Button,
    Checkbox,
    Radio,
    RadioGroup,
    SpinButton,
    TextBox,
    Menu,
    MenuItem,
    MenuItemCheckbox,
    Dialog,
    Heading,
    Text,
    Img,
    ProgressBar,
    Alert,
    /// A game's play area: takes the keyboard's focus, and lets the pointer through.
    Application,
    /// A list that the browser scrolls.
    Scroll,
    /// Chrome that keeps the pointer from the game beneath it.
    Panel,
    /// All that surrounds a dialog or menu; a press on it counts as an activation.
    Backdrop,
}

impl Role {
    /// Whether the player can press it or type into it.
    pub fn takes_input(self) -> bool {
        use Role::{Button, Checkbox, MenuItem, MenuItemCheckbox, Radio, SpinButton, TextBox};
        matches!(
            self,
            Button | Checkbox | MenuItem | MenuItemCheckbox | Radio | SpinButton | TextBox
        )
    }
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Control {
    /// The same from frame to frame, and unique within one. It comes from the place in the code
    /// that makes the control and never from its name, which may change or be translated.
    pub id: String,
    /// The control that contains this one.
    pub parent: Option<String>,
    pub role: Role,
    pub name: String,
    /// On screen, in CSS pixels.
    #[serde(skip)]
    pub rect: Rect,
    /// Left, top, width and height inside the parent, unchanged by scrolling.
    pub place: [f32; 4],
    pub disabled: bool,
    /// A field whose text can only be copied.
    pub read_only: bool,
    pub checked: Option<bool>,
    pub value: Option<String>,
    /// The least and greatest value of a number field.
    pub range: Option<[i32; 2]>,
    /// The height of a scrolling list's content, and how far it is scrolled.
    pub scroll: Option<[f32; 2]>,
    /// Takes the focus when it appears.
    pub autofocus: bool,
    #[cfg_attr(test, ts(as = "Option<String>"))]
    pub shortcut: Option<Shortcut>,
    pub tooltip: Option<String>,
    #[serde(skip)]
    pub radius: f32,
    /// See [`Self::guarded`].
    #[serde(skip)]
    pub guarded: bool,
}

impl Control {
    #[track_caller]
    pub fn new(role: Role, name: &str, rect: Rect) -> Self {
        Self {
            id: Location::caller().to_string(),
            parent: None,
            role,
            name: name.to_owned(),
            rect,
            place: [0.0; 4],
            disabled: false,
            read_only: false,
            checked: None,
            value: None,
            range: None,
            scroll: None,
            autofocus: false,
            shortcut: None,
            tooltip: None,
            radius: super::theme::RADIUS,
            guarded: false,
        }
    }

    /// Identifies the control by `key`, in place of the line of code that made it. Controls that
    /// one line makes are otherwise told apart by their order, which suits only a fixed list.
    pub fn id(self, key: impl Debug) -> Self {
        Self { id: format!("{key:?}"), ..self }
    }

    /// For a control that discards or spends something: it ignores the pointer for a moment after
    /// it appears or becomes enabled. Keys work at once.
    pub fn guarded(self) -> Self {
        Self { guarded: true, ..self }
    }

    pub fn disabled(self, disabled: bool) -> Self {
        Self { disabled, ..self }
    }

    pub fn checked(self, checked: bool) -> Self {
        Self { checked: Some(checked), ..self }
    }

    pub fn autofocus(self, autofocus: bool) -> Self {
        Self { autofocus, ..self }
    }

    /// Shown on hover, and at once when a disabled control is pressed.
    pub fn tooltip(self, tooltip: &str) -> Self {
        Self { tooltip: Some(tooltip.to_owned()), ..self }
    }

    /// The corner radius that the focus ring follows.
    pub fn radius(self, radius: f32) -> Self {
        Self { radius, ..self }
    }
}

/// What the player did to a control.
#[derive(Clone, Debug, PartialEq)]
pub struct Action {
    pub id: String,
    /// The committed text, for a field.
    pub value: Option<String>,
}

#[derive(Clone, Debug, Default)]
pub struct Response {
    pub id: String,
    pub activated: bool,
    pub value: Option<String>,
    pub hovered: bool,
    pub pressed: bool,
    /// Has the keyboard's focus.
    pub focused: bool,
}
