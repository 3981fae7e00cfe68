//! What opens over the board: the menu, the questions, and the end of a lost challenge.

use crate::rules::swap::Attempt;
use crate::save::swap::{SavedBoard, progress};
use crate::screens::Context;
use crate::ui::{Answer, Button, MenuChoice, MenuItem, Rect, Ui, icons};

const KEYS: &[(&str, &str)] = &[
    ("Tap, tap", "Swap two tiles"),
    ("Drag", "Swap a tile with another"),
    ("Arrows", "Move the cursor"),
    ("Enter", "Pick a tile, or swap with it"),
    ("H", "Hint"),
    ("P", "Peek at the picture"),
    ("S", "Share the board"),
    ("Escape", "Deselect, or leave"),
];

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
            Self::Keys => ui.key_list("Keys", KEYS).then_some(Decision::Close),
            Self::ChallengeLost => challenge_lost(ui, &saved.attempt),
        }
    }
}

fn menu(ui: &mut Ui, attempt: &Attempt, anchor: Rect) -> Option<Decision> {
    let shuffle =
        if attempt.moves() == 0 { Decision::Shuffle } else { Decision::Open(Dialog::Shuffle) };
    let items = vec![
        MenuItem::new(shuffle, icons::RESTART, "Shuffle again"),
        MenuItem::new(Decision::Open(Dialog::Keys), icons::KEYBOARD, "Keys"),
    ];
    Some(match ui.menu("More", anchor, items)? {
        MenuChoice::Item(decision) => decision,
        MenuChoice::Dismissed => Decision::Close,
    })
}

fn ask_to_exit(ui: &mut Ui, is_campaign: bool) -> Option<Decision> {
    let text = if is_campaign {
        "Your board is kept. Choose this level and difficulty again to go on."
    } else {
        "Your board is kept. You will find it above the levels."
    };
    Some(match ui.confirm("Exit level?", text, "Stay", Button::new("Exit").primary())? {
        Answer::Yes => Decision::Exit,
        Answer::No => Decision::Close,
    })
}

fn ask_to_shuffle(ui: &mut Ui, ends_streak: bool) -> Option<Decision> {
    let text = if ends_streak {
        "This board is given up, which ends your streak. Your stars stay."
    } else {
        "This board is given up, and the picture is shuffled anew."
    };
    Some(match ui.confirm("Shuffle again?", text, "Cancel", Button::new("Shuffle").primary())? {
        Answer::Yes => Decision::Shuffle,
        Answer::No => Decision::Close,
    })
}

fn challenge_lost(ui: &mut Ui, attempt: &Attempt) -> Option<Decision> {
    let title = if attempt.time_limit().is_some() { "Time is up" } else { "Out of moves" };
    let text = "You can finish this board without the challenge, or try it on a new shuffle. \
                Neither costs a star.";
    let again = Button::new("Try again").primary();
    // It opens unasked, and even dismissing it gives up the challenge.
    Some(match ui.guarded(|ui| ui.confirm(title, text, "Keep playing", again))? {
        Answer::Yes => Decision::TryChallengeAgain,
        Answer::No => Decision::DropChallenge,
    })
}
