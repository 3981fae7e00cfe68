//! What opens over the board: the menu, the questions, and the end of a lost challenge.

use crate::rules::swap::Attempt;
use crate::save::swap::{SavedBoard, progress};
use crate::screens::Context;
use crate::ui::{Answer, Button, MenuChoice, MenuItem, Rect, Ui, icons};

fn keys() -> Vec<(&'static str, &'static str)> {
    vec![
        (t!("tap-tap"), t!("swap-two-tiles")),
        (t!("drag"), t!("swap-tile-another")),
        (t!("arrows"), t!("move-the-cursor")),
        (t!("key-enter"), t!("pick-tile-or-swap")),
        ("H", t!("hint")),
        ("P", t!("peek-at-the-picture")),
        ("S", t!("share-the-board")),
        (t!("key-escape"), t!("deselect-or-leave")),
    ]
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialog {
    Menu,
    Exit,
    Shuffle,
    Keys,
    ChallengeLost,
}

/// What the player decided. Each closes the dialog.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Decision {
    Close,
    Open(Dialog),
    Exit,
    Shuffle,
    TryChallengeAgain,
    DropChallenge,
}

impl Dialog {
    /// The menu opens under `anchor`.
    pub fn show(
        self,
        ui: &mut Ui,
        cx: &Context,
        saved: &SavedBoard,
        anchor: Rect,
    ) -> Option<Decision> {
        let is_campaign = saved.subject.stage().is_some();
        match self {
            Self::Menu => menu(ui, &saved.attempt, anchor),
            Self::Exit => ask_to_exit(ui, is_campaign),
            Self::Shuffle => ask_to_shuffle(ui, is_campaign && progress(&cx.store).streak() > 0),
            Self::Keys => ui.key_list(t!("keys"), &keys()).then_some(Decision::Close),
            Self::ChallengeLost => challenge_lost(ui, &saved.attempt),
        }
    }
}

fn menu(ui: &mut Ui, attempt: &Attempt, anchor: Rect) -> Option<Decision> {
    let shuffle =
        if attempt.moves() == 0 { Decision::Shuffle } else { Decision::Open(Dialog::Shuffle) };
    let items = vec![
        MenuItem::new(shuffle, icons::RESTART, t!("shuffle-again")),
        MenuItem::new(Decision::Open(Dialog::Keys), icons::KEYBOARD, t!("keys")),
    ];
    Some(match ui.menu(t!("more"), anchor, items)? {
        MenuChoice::Item(decision) => decision,
        MenuChoice::Dismissed => Decision::Close,
    })
}

fn ask_to_exit(ui: &mut Ui, is_campaign: bool) -> Option<Decision> {
    let text = if is_campaign { t!("your-board-is-kept") } else { t!("your-board-is-kept-you") };
    Some(
        match ui.confirm(t!("exit-level"), text, t!("stay"), Button::new(t!("exit")).primary())? {
            Answer::Yes => Decision::Exit,
            Answer::No => Decision::Close,
        },
    )
}

fn ask_to_shuffle(ui: &mut Ui, ends_streak: bool) -> Option<Decision> {
    let text = if ends_streak { t!("board-given-up-which") } else { t!("board-given-up-picture") };
    Some(
        match ui.confirm(
            t!("shuffle-again-text"),
            text,
            t!("cancel"),
            Button::new(t!("shuffle")).primary(),
        )? {
            Answer::Yes => Decision::Shuffle,
            Answer::No => Decision::Close,
        },
    )
}

fn challenge_lost(ui: &mut Ui, attempt: &Attempt) -> Option<Decision> {
    let title = if attempt.time_limit().is_some() { t!("time-is-up") } else { t!("out-of-moves") };
    let text = t!("can-finish-board-without");
    let again = Button::new(t!("try-again")).primary();
    // It opens unasked, and even dismissing it gives up the challenge.
    Some(match ui.guarded(|ui| ui.confirm(title, text, t!("keep-playing"), again))? {
        Answer::Yes => Decision::TryChallengeAgain,
        Answer::No => Decision::DropChallenge,
    })
}
