//! What the buttons of a game ask for, and the tools that stand beside its stage.

use super::chrome::Tools;
use super::session::Outcome;
use crate::ui::{Button, Icon, Shortcut, icons};

pub const PAUSE: Icon = Icon::solid("M7.5 6h2v12h-2zM14.5 6h2v12h-2z");
pub const UNDO_KEY: Shortcut = Shortcut::char('z').with_command();

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialog {
    Pause,
    Keys,
    Restart,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Undo,
    Hint,
    Look,
    /// Asks first, where several moves would be lost.
    AskToRestart,
    Restart,
    Open(Dialog),
    CloseDialog,
    Settings,
    EditCopy,
    LiftMoveLimit,
    LiftTimeLimit,
    /// After a win: shows the best solution.
    Review,
    /// After a win: to the next level, another random one, or back.
    Continue,
    Back,
}

/// What decides how the tools look.
pub struct ToolState {
    pub outcome: Option<Outcome>,
    pub result_is_shown: bool,
    pub moves: u32,
    pub is_looking: bool,
    pub can_look: bool,
    /// There is no room for Restart, which the pause menu has too.
    pub is_slim: bool,
}

impl ToolState {
    pub fn tools(&self) -> Tools<Command> {
        let over = self.outcome.is_some();
        let out_of_moves = self.outcome == Some(Outcome::OutOfMoves);
        // The card of a failed game has an Undo too, and two controls must not share a name.
        let undo_name =
            if out_of_moves && self.result_is_shown { t!("take-back-a-move") } else { t!("undo") };
        let undo = Button::new(t!("undo")).named(undo_name).icon(icons::UNDO).key(UNDO_KEY);
        let hint = Button::new(t!("hint")).icon(icons::HINT).key(Shortcut::char('h')).guarded();
        let look = Button::new(t!("look"))
            .named(t!("look-behind"))
            .icon(icons::EYE)
            .key(Shortcut::char('l'));
        let restart =
            Button::new(t!("restart")).icon(icons::RESTART).key(Shortcut::char('r')).guarded();
        let pause = Button::new(t!("pause")).icon(PAUSE).key(Shortcut::char('p'));
        let mut tools = vec![
            (undo.disabled(self.moves == 0 || (over && !out_of_moves)), Command::Undo),
            (hint.disabled(over), Command::Hint),
            (look.on(self.is_looking).disabled(over || !self.can_look), Command::Look),
            (restart, Command::AskToRestart),
            (pause.disabled(over), Command::Open(Dialog::Pause)),
        ];
        tools.retain(|(_, command)| !self.is_slim || *command != Command::AskToRestart);
        tools
    }
}
