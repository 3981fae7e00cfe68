//! The board as it is shown, which follows the real one a beat at a time, with its sounds.

use glam::Vec2;

use crate::rules::shelf::{Board, Event, Item, Row, Slot};
use crate::screens::shelf::art::{self, ItemArt};
use crate::screens::{Context, Haptic};
use crate::sound::Sound;
use crate::ui::Clock;

const NEVER: f64 = f64::NEG_INFINITY;
pub const FLIGHT_SECONDS: f32 = 0.16;
pub const MATCH_SECONDS: f32 = 0.42;
pub const ADVANCE_SECONDS: f32 = 0.24;
pub const UNLOCK_SECONDS: f32 = 0.5;
/// A match this soon after the last one lengthens the streak. It leaves time for two brisk moves.
const STREAK_SECONDS: f64 = 4.0;

#[derive(Clone, Copy, Debug)]
pub struct ShownMatch {
    pub item: Item,
    /// No move made it.
    pub free: bool,
    /// How many matches in quick succession end with this one.
    pub streak: u32,
    pub at: f64,
}

/// One shelf, and when each thing last happened to it.
#[derive(Clone, Debug)]
pub struct ShownShelf {
    pub front: Row,
    pub behind: Vec<Row>,
    /// For the front and each row behind it, the slots whose item is tied down.
    pub tied: Vec<[bool; 3]>,
    /// The matches that its lock still wants.
    pub lock: u32,
    pub vanished_at: Option<f64>,
    pub last_match: Option<ShownMatch>,
    pub advanced_at: f64,
    pub counted_at: f64,
    pub refused_at: f64,
}

/// An item on its way into the slot that already holds it.
#[derive(Clone, Copy, Debug)]
pub struct Flight {
    /// On the stage.
    pub from: Vec2,
    pub to: Slot,
    pub since: f64,
}

#[derive(Debug)]
pub struct AnimatedBoard {
    shelves: Vec<ShownShelf>,
    /// By `Item`.
    art: Vec<ItemArt>,
    flight: Option<Flight>,
    /// Events still to be shown, each with its time, in that order.
    queue: Vec<(f64, Event)>,
    last_match: Option<ShownMatch>,
    /// When the last move's animation is over.
    quiet_at: f64,
}

impl AnimatedBoard {
    pub fn new(board: &Board) -> Self {
        let shelves = board.shelves().iter().map(|shelf| ShownShelf {
            front: std::array::from_fn(|slot| shelf.front().get(slot).copied().flatten()),
            behind: shelf.behind().to_vec(),
            tied: (0..=shelf.behind().len()).map(|depth| shelf.tied_in(depth)).collect(),
            lock: shelf.matches_to_open(),
            vanished_at: shelf.has_vanished().then_some(NEVER),
            last_match: None,
            advanced_at: NEVER,
            counted_at: NEVER,
            refused_at: NEVER,
        });
        Self {
            shelves: shelves.collect(),
            art: art::items(board.item_ids().iter().map(String::as_str)),
            flight: None,
            queue: Vec::new(),
            last_match: None,
            quiet_at: NEVER,
        }
    }

    /// The art holds the names of the items.
    pub fn reword(&mut self, board: &Board) {
        self.art = art::items(board.item_ids().iter().map(String::as_str));
    }

    pub fn shelves(&self) -> &[ShownShelf] {
        &self.shelves
    }

    pub fn art(&self, item: Item) -> &ItemArt {
        &self.art[usize::from(item.0)]
    }

    pub fn quiet_at(&self) -> f64 {
        self.quiet_at
    }

    /// The item that is still in the air.
    pub fn flight(&self, clock: &Clock) -> Option<Flight> {
        self.flight.filter(|it| clock.progress(it.since, FLIGHT_SECONDS) < 1.0)
    }

    /// Shows the item in slot `to` as arriving from a point on the stage.
    pub fn fly(&mut self, from: Vec2, to: Slot, clock: &Clock) {
        self.flight = Some(Flight { from, to, since: clock.now });
    }

    /// Brings the board up to date around an item that is being lifted, and sounds the lift.
    pub fn lift(&mut self, from: Slot, cx: &mut Context) {
        self.catch_up(cx);
        self.flight.take_if(|flight| flight.to == from);
        cx.play_sound(Sound::PickUp);
        cx.vibrate(Haptic::Light);
    }

    /// Shakes a shelf that will not give or take.
    pub fn refuse(&mut self, shelf: usize, cx: &mut Context) {
        self.shelves[shelf].refused_at = cx.clock.now;
        cx.play_sound(Sound::Refuse);
        cx.vibrate(Haptic::Light);
    }

    /// Lines up a move's events, so that each shelf does one thing after another and a lock
    /// answers the match that it counts.
    pub fn follow(&mut self, events: &[Event], cx: &mut Context) {
        self.catch_up(cx);
        let now = cx.clock.now;
        let pace = if cx.clock.reduced_motion { 0.0 } else { 1.0 };
        let mut free_at = vec![now; self.shelves.len()];
        let mut last_match = now;
        for &event in events {
            let (shelf, cue, seconds) = match event {
                Event::Moved { to, .. } => (to.shelf, now, FLIGHT_SECONDS),
                Event::Matched { shelf, .. } => (shelf, last_match, MATCH_SECONDS * 0.6),
                Event::Advanced { shelf, .. } => (shelf, now, ADVANCE_SECONDS),
                Event::LockCounted { shelf, .. } => (shelf, last_match + 0.15 * pace, 0.1),
                Event::Unlocked { shelf } => (shelf, last_match + 0.15 * pace, UNLOCK_SECONDS),
                Event::Vanished { shelf } => (shelf, now, 0.0),
            };
            let start = free_at[shelf].max(cue);
            free_at[shelf] = start + f64::from(seconds) * pace;
            if let Event::Matched { .. } = event {
                last_match = start;
            }
            self.queue.push((start, event));
        }
        self.queue.sort_by(|a, b| a.0.total_cmp(&b.0));
        self.quiet_at = free_at.into_iter().fold(now, f64::max) + 0.25 * pace;
    }

    pub fn update(&mut self, cx: &mut Context) {
        self.show_until(cx.clock.now, cx);
        if let Some((next, _)) = self.queue.first() {
            cx.clock.busy_until(*next);
        }
    }

    /// Shows all that is waiting, for a player who is quicker than the animation.
    pub fn catch_up(&mut self, cx: &mut Context) {
        self.show_until(f64::INFINITY, cx);
    }

    pub fn is_waiting(&self) -> bool {
        !self.queue.is_empty()
    }

    fn show_until(&mut self, time: f64, cx: &mut Context) {
        let due = self.queue.partition_point(|(at, _)| *at <= time);
        // Sounds that start together are played once, or they would add up too loud.
        let mut heard = Vec::new();
        for (_, event) in self.queue.drain(..due).collect::<Vec<_>>() {
            let cue = self.apply(event, cx.clock.now);
            if let Some((sound, haptic)) = cue.filter(|cue| !heard.contains(cue)) {
                heard.push((sound, haptic));
                cx.play_sound(sound);
                if let Some(haptic) = haptic {
                    cx.vibrate(haptic);
                }
            }
        }
    }

    /// Returns what is heard and felt of it.
    fn apply(&mut self, event: Event, now: f64) -> Option<(Sound, Option<Haptic>)> {
        match event {
            Event::Moved { item, from, to } => {
                self.shelves[from.shelf].front[from.slot] = None;
                self.shelves[to.shelf].front[to.slot] = Some(item);
                Some((Sound::PutDown, Some(Haptic::Light)))
            }
            Event::Matched { shelf, item, cascade } => {
                self.flight.take_if(|flight| flight.to.shelf == shelf);
                let recent = self.last_match.filter(|last| now - last.at <= STREAK_SECONDS);
                let streak = recent.map_or(1, |last| last.streak + 1);
                self.last_match = Some(ShownMatch { item, free: cascade, streak, at: now });
                self.shelves[shelf].front = [None; 3];
                self.shelves[shelf].tied[0] = [false; 3];
                self.shelves[shelf].last_match = self.last_match;
                let sound =
                    if cascade && streak == 1 { Sound::Cascade } else { Sound::of_streak(streak) };
                Some((sound, Some(Haptic::Medium)))
            }
            Event::Advanced { shelf, front, .. } => {
                let shelf = &mut self.shelves[shelf];
                shelf.behind.remove(0);
                shelf.tied.remove(0);
                shelf.front = front;
                shelf.advanced_at = now;
                Some((Sound::Slide, None))
            }
            Event::LockCounted { shelf, remaining } => {
                self.shelves[shelf].lock = remaining;
                self.shelves[shelf].counted_at = now;
                None
            }
            Event::Unlocked { shelf } => {
                self.shelves[shelf].lock = 0;
                self.shelves[shelf].counted_at = now;
                Some((Sound::Unlock, Some(Haptic::Medium)))
            }
            Event::Vanished { shelf } => {
                self.shelves[shelf].vanished_at = Some(now);
                Some((Sound::Vanish, None))
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::shelf::{World, campaign, solver};

    #[test]
    fn once_its_events_are_shown_it_equals_the_board() {
        let state = |show: &AnimatedBoard| -> Vec<_> {
            let state = |it: &ShownShelf| {
                (it.front, it.behind.clone(), it.tied.clone(), it.lock, it.vanished_at.is_some())
            };
            show.shelves.iter().map(state).collect()
        };
        for (world, number) in [5, 12, 18, 23, 33]
            .map(|it| (World::Resort, it))
            .into_iter()
            .chain([(World::Toyshop, 20)])
        {
            let (mut board, _) = Board::new(&campaign::level(world, number).unwrap());
            let (mut show, mut cx) = (AnimatedBoard::new(&board), Context::new(1, false));
            for step in solver::solve(&board, solver::HINT_BUDGET / 10).moves {
                show.follow(&board.play(step).unwrap(), &mut cx);
                cx.clock.now = show.quiet_at();
                show.update(&mut cx);
                assert_eq!(state(&show), state(&AnimatedBoard::new(&board)));
            }
            assert!(board.is_won());
        }
    }
}
