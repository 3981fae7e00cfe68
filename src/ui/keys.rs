//! Keys, and the shortcuts that controls answer to.

use std::fmt;

use serde::{Deserialize, Serialize, Serializer};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    /// Letters are lower case, whatever the state of Shift.
    Char(char),
    Space,
    Enter,
    Escape,
    Delete,
    Left,
    Right,
    Up,
    Down,
}

impl Key {
    /// From the name in a browser's key event.
    pub fn named(name: &str) -> Option<Self> {
        Some(match name {
            " " => Self::Space,
            "Enter" => Self::Enter,
            "Escape" => Self::Escape,
            "Delete" | "Backspace" => Self::Delete,
            "ArrowLeft" => Self::Left,
            "ArrowRight" => Self::Right,
            "ArrowUp" => Self::Up,
            "ArrowDown" => Self::Down,
            _ => Self::Char(name.parse::<char>().ok()?.to_ascii_lowercase()),
        })
    }

    /// The step that an arrow key stands for, with y down.
    pub fn direction(self) -> Option<glam::IVec2> {
        use glam::IVec2;
        match self {
            Self::Left => Some(IVec2::NEG_X),
            Self::Right => Some(IVec2::X),
            Self::Up => Some(IVec2::NEG_Y),
            Self::Down => Some(IVec2::Y),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Modifiers {
    pub shift: bool,
    /// Ctrl, or Cmd on a Mac.
    pub command: bool,
    pub space: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shortcut {
    pub key: Key,
    pub shift: bool,
    pub command: bool,
}

impl Shortcut {
    pub const fn plain(key: Key) -> Self {
        Self { key, shift: false, command: false }
    }

    pub const fn char(letter: char) -> Self {
        Self::plain(Key::Char(letter))
    }

    pub const fn with_shift(self) -> Self {
        Self { shift: true, ..self }
    }

    pub const fn with_command(self) -> Self {
        Self { command: true, ..self }
    }

    /// Shift is ignored on signs and digits, since keyboards differ in which ones need it.
    pub fn pressed(key: Key, modifiers: Modifiers) -> Self {
        let is_sign = matches!(key, Key::Char(sign) if !sign.is_alphabetic());
        Self { key, shift: modifiers.shift && !is_sign, command: modifiers.command }
    }
}

impl Shortcut {
    /// As the player's keyboard names it.
    pub fn label(self) -> String {
        let key = match self.key {
            Key::Char(letter) => letter.to_uppercase().collect(),
            Key::Space => t!("key-space").into(),
            Key::Enter => t!("key-enter").into(),
            Key::Escape => t!("key-escape").into(),
            Key::Delete => t!("key-delete").into(),
            Key::Left => "←".into(),
            Key::Right => "→".into(),
            Key::Up => "↑".into(),
            Key::Down => "↓".into(),
        };
        let held = [self.command.then(|| t!("key-ctrl")), self.shift.then(|| t!("key-shift"))];
        held.into_iter().flatten().map(String::from).chain([key]).collect::<Vec<String>>().join("+")
    }
}

impl fmt::Display for Shortcut {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(if self.command { "Ctrl+" } else { "" })?;
        out.write_str(if self.shift { "Shift+" } else { "" })?;
        match self.key {
            Key::Char(letter) => write!(out, "{}", letter.to_uppercase()),
            named => write!(out, "{named:?}"),
        }
    }
}

/// In the spelling of `aria-keyshortcuts`.
impl Serialize for Shortcut {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.to_string().replace("Ctrl", "Control"))
    }
}
