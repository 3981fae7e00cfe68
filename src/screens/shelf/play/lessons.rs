//! The tips that teach each mechanic the first time that a level has it.

use crate::language::Message;
use crate::rules::shelf::{Event, Game, Shelf};
use crate::screens::Context;
use crate::screens::shelf::origin::Origin;
use crate::ui::Note;

/// A tip that its own event has not retired by then goes after this many moves.
const PATIENCE: u32 = 4;

struct Lesson {
    id: &'static str,
    text: Message,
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
        text: Message::named("put-three-alike-on"),
        applies: |_| true,
        proof: is_match,
    },
    Lesson {
        id: "shelf-ribbon",
        text: Message::named("the-item-ribbon-cannot-moved"),
        applies: |game| any_shelf(game, |_, shelf| shelf.items.iter().any(|item| item.tied)),
        proof: |_| false,
    },
    Lesson {
        id: "shelf-sign",
        text: Message::named("shelf-sign-takes-only"),
        applies: |game| any_shelf(game, |_, shelf| shelf.accepts_only.is_some()),
        proof: |_| false,
    },
    Lesson {
        id: "shelf-lock",
        text: Message::named("lock-counts-down-every"),
        applies: |game| game.board().shelves().iter().any(|it| it.matches_to_open() > 0),
        proof: |event| matches!(event, Event::Unlocked { .. }),
    },
    Lesson {
        id: "shelf-rows",
        text: Message::named("grey-items-wait-behind"),
        applies: |game| has_rows_behind(game, 1),
        proof: |event| matches!(event, Event::Advanced { .. }),
    },
    Lesson {
        id: "shelf-single",
        text: Message::named("single-slot-never-makes"),
        applies: |game| any_shelf(game, |_, shelf| shelf.slots == 1),
        proof: |_| false,
    },
    Lesson {
        id: "shelf-train",
        text: Message::named("cars-go-round-round"),
        applies: |game| any_shelf(game, |index, _| game.stage().is_train_car(index)),
        proof: |_| false,
    },
    Lesson {
        id: "shelf-patrol",
        text: Message::named("moving-shelf-works-like"),
        applies: |game| {
            any_shelf(game, |index, it| it.movement.is_some() && !game.stage().is_train_car(index))
        },
        proof: |_| false,
    },
    Lesson {
        id: "shelf-falling",
        text: Message::named("bonus-shelves-drop-from"),
        applies: |game| any_shelf(game, |_, it| it.despawns && it.fall_target_y.is_some()),
        proof: |event| matches!(event, Event::Vanished { .. }),
    },
    Lesson {
        id: "shelf-stack",
        text: Message::named("shelf-sparkles-vanishes-last"),
        applies: |game| any_shelf(game, |_, it| it.despawns && it.fall_target_y.is_none()),
        proof: |event| matches!(event, Event::Vanished { .. }),
    },
    Lesson {
        id: "shelf-stars",
        text: Message::named("fewer-moves-earn-more"),
        applies: |game| game.level().thresholds.par() > 2,
        proof: |_| false,
    },
    Lesson {
        id: LOOK,
        text: Message::named("dashes-on-shelf-count"),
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
        let tip = Some(Note::tip(self.lesson(cx)?.text.text())).filter(has_room)?;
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
