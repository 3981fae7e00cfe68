//! The tips that teach each mechanic the first time that a level has it.

use crate::rules::shelf::{Event, Game, Shelf};
use crate::screens::Context;
use crate::screens::shelf::origin::Origin;
use crate::ui::Note;

/// A tip that its own event has not retired by then goes after this many moves.
const PATIENCE: u32 = 4;

struct Lesson {
    id: &'static str,
    text: &'static str,
    applies: fn(&Game) -> bool,
    /// What shows that the player has understood.
    proof: fn(&Event) -> bool,
}

fn any_shelf(game: &Game, test: impl Fn(usize, &Shelf) -> bool) -> bool {
    let standing = |index: usize| !game.board().shelves()[index].has_vanished();
    let mut shelves = game.level().shelves.iter().enumerate();
    shelves.any(|(index, shelf)| standing(index) && test(index, shelf))
}

fn has_rows_behind(game: &Game, rows: usize) -> bool {
    game.board().shelves().iter().any(|shelf| shelf.behind().len() >= rows)
}

fn is_match(event: &Event) -> bool {
    matches!(event, Event::Matched { .. })
}

const FIRST: &str = "shelf-move";
pub const LOOK: &str = "shelf-look";

/// The most pressing first.
const LESSONS: &[Lesson] = &[
    Lesson {
        id: FIRST,
        text: "Put three alike on one shelf to clear them. Drag an item, or tap it and then a gap.",
        applies: |_| true,
        proof: is_match,
    },
    Lesson {
        id: "shelf-ribbon",
        text: "An item with a ribbon cannot be moved. Bring the other two to it.",
        applies: |game| any_shelf(game, |_, shelf| shelf.items.iter().any(|item| item.tied)),
        proof: |_| false,
    },
    Lesson {
        id: "shelf-sign",
        text: "A shelf with a sign takes only that item. Anything may be taken off it.",
        applies: |game| any_shelf(game, |_, shelf| shelf.accepts_only.is_some()),
        proof: |_| false,
    },
    Lesson {
        id: "shelf-lock",
        text: "A lock counts down with every match, on any shelf, and opens at zero.",
        applies: |game| game.board().shelves().iter().any(|it| it.matches_to_open() > 0),
        proof: |event| matches!(event, Event::Unlocked { .. }),
    },
    Lesson {
        id: "shelf-rows",
        text: "Grey items wait behind. Empty a shelf's whole front row and they slide forward.",
        applies: |game| has_rows_behind(game, 1),
        proof: |event| matches!(event, Event::Advanced { .. }),
    },
    Lesson {
        id: "shelf-single",
        text: "A single slot never makes a match. Use it to park an item.",
        applies: |game| any_shelf(game, |_, shelf| shelf.slots == 1),
        proof: |_| false,
    },
    Lesson {
        id: "shelf-train",
        text: "The cars go round and round. Hold an item and wait for the one you want.",
        applies: |game| any_shelf(game, |index, _| game.stage().is_train_car(index)),
        proof: |_| false,
    },
    Lesson {
        id: "shelf-patrol",
        text: "A moving shelf works like any other. Waiting for it costs no moves.",
        applies: |game| {
            any_shelf(game, |index, it| it.movement.is_some() && !game.stage().is_train_car(index))
        },
        proof: |_| false,
    },
    Lesson {
        id: "shelf-falling",
        text: "Bonus shelves drop in from above. One with sparkles vanishes with its last match.",
        applies: |game| any_shelf(game, |_, it| it.despawns && it.fall_target_y.is_some()),
        proof: |event| matches!(event, Event::Vanished { .. }),
    },
    Lesson {
        id: "shelf-stack",
        text: "A shelf with sparkles vanishes with its last match, and the stack above it drops.",
        applies: |game| any_shelf(game, |_, it| it.despawns && it.fall_target_y.is_none()),
        proof: |event| matches!(event, Event::Vanished { .. }),
    },
    Lesson {
        id: "shelf-stars",
        text: "Fewer moves earn more stars. Undo gives a move back, as often as you like.",
        applies: |game| game.level().thresholds.par() > 2,
        proof: |_| false,
    },
    Lesson {
        id: LOOK,
        text: "The dashes on a shelf count its hidden rows. Look shows them, one row at a time.",
        applies: |game| has_rows_behind(game, 1),
        proof: |_| false,
    },
];

/// One lesson an attempt, so that a level is never a lecture.
#[derive(Default)]
pub struct Teacher {
    lesson: Option<&'static Lesson>,
    has_chosen: bool,
    /// A lesson for which there was no room waits for another level.
    was_shown: bool,
    moves: u32,
}

impl Teacher {
    /// Only the first call chooses.
    pub fn choose_lesson(&mut self, game: &Game, cx: &Context) {
        if !std::mem::replace(&mut self.has_chosen, true) {
            self.lesson = LESSONS.iter().find(|it| !cx.has_learned(it.id) && (it.applies)(game));
        }
    }

    pub fn tip(&mut self, has_room: impl FnOnce(&Note) -> bool, cx: &Context) -> Option<Note> {
        let tip = Some(Note::tip(self.lesson(cx)?.text)).filter(has_room)?;
        self.was_shown = true;
        Some(tip)
    }

    fn lesson(&self, cx: &Context) -> Option<&'static Lesson> {
        self.lesson.filter(|lesson| !cx.has_learned(lesson.id))
    }

    /// A world's opener shows its first move unasked, to a player who has yet to make a match.
    pub fn shows_the_way(&self, origin: &Origin, cx: &Context) -> bool {
        matches!(origin, Origin::Campaign(_, 1)) && self.lesson(cx).is_some_and(|it| it.id == FIRST)
    }

    /// Retires the lesson once the move that led to `game` shows that it is no longer needed.
    pub fn watch(&mut self, events: &[Event], game: &Game, cx: &mut Context) {
        let Some(lesson) = self.lesson.filter(|_| self.was_shown) else { return };
        self.moves += 1;
        if game.board().is_won() || self.moves >= PATIENCE || events.iter().any(lesson.proof) {
            cx.learn(lesson.id);
        }
    }
}
