//! The board as it is shown, which follows the real one a beat at a time.

use glam::Vec2;

use crate::rules::shelf::{Board, Event, Item, Row, Slot};
use crate::screens::{Context, Haptic};
use crate::sound::Sound;

pub const NEVER: f64 = f64::NEG_INFINITY;
pub const FLIGHT_SECONDS: f32 = 0.16;
pub const MATCH_SECONDS: f32 = 0.42;
pub const ADVANCE_SECONDS: f32 = 0.24;
pub const UNLOCK_SECONDS: f32 = 0.5;

/// One shelf, and when each thing last happened to it.
#[derive(Clone, Debug)]
pub struct Face {
    pub front: Row,
    pub behind: Vec<Row>,
    pub lock: u32,
    pub vanished_at: Option<f64>,
    /// The last match, and whether it came free.
    pub matched: Option<(Item, bool)>,
    pub matched_at: f64,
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
    pub faces: Vec<Face>,
    pub flight: Option<Flight>,
    /// Events still to be shown, each with its time, in that order.
    queue: Vec<(f64, Event)>,
}

impl AnimatedBoard {
    pub fn new(board: &Board) -> Self {
        let faces = board.shelves().iter().map(|shelf| Face {
            front: std::array::from_fn(|slot| shelf.front().get(slot).copied().flatten()),
            behind: shelf.behind().to_vec(),
            lock: shelf.matches_to_open(),
            vanished_at: shelf.has_vanished().then_some(NEVER),
            matched: None,
            matched_at: NEVER,
            advanced_at: NEVER,
            counted_at: NEVER,
            refused_at: NEVER,
        });
        Self { faces: faces.collect(), flight: None, queue: Vec::new() }
    }

    /// Lines up a move's events, so that each shelf does one thing after another and a lock
    /// answers the match that it counts. Returns when the last of them will be over.
    pub fn follow(&mut self, events: &[Event], cx: &mut Context) -> f64 {
        self.catch_up(cx);
        let now = cx.clock.now;
        let pace = if cx.clock.reduced_motion { 0.0 } else { 1.0 };
        let mut free_at = vec![now; self.faces.len()];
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
        free_at.into_iter().fold(now, f64::max) + 0.25 * pace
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

    fn apply(&mut self, event: Event, now: f64) -> Option<(Sound, Option<Haptic>)> {
        match event {
            Event::Moved { item, from, to } => {
                self.faces[from.shelf].front[from.slot] = None;
                self.faces[to.shelf].front[to.slot] = Some(item);
                Some((Sound::PutDown, Some(Haptic::Light)))
            }
            Event::Matched { shelf, item, cascade } => {
                self.flight.take_if(|flight| flight.to.shelf == shelf);
                let face = &mut self.faces[shelf];
                (face.front, face.matched, face.matched_at) =
                    ([None; 3], Some((item, cascade)), now);
                Some((if cascade { Sound::Cascade } else { Sound::Match }, Some(Haptic::Medium)))
            }
            Event::Advanced { shelf, front, .. } => {
                let face = &mut self.faces[shelf];
                face.behind.remove(0);
                (face.front, face.advanced_at) = (front, now);
                Some((Sound::Slide, None))
            }
            Event::LockCounted { shelf, remaining } => {
                (self.faces[shelf].lock, self.faces[shelf].counted_at) = (remaining, now);
                None
            }
            Event::Unlocked { shelf } => {
                (self.faces[shelf].lock, self.faces[shelf].counted_at) = (0, now);
                Some((Sound::Unlock, Some(Haptic::Medium)))
            }
            Event::Vanished { shelf } => {
                self.faces[shelf].vanished_at = Some(now);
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
            let state =
                |it: &Face| (it.front, it.behind.clone(), it.lock, it.vanished_at.is_some());
            show.faces.iter().map(state).collect()
        };
        for number in [5, 12, 18, 23, 33] {
            let (mut board, _) = Board::new(&campaign::level(World::Resort, number).unwrap());
            let (mut show, mut cx) = (AnimatedBoard::new(&board), Context::new(1, false));
            for step in solver::solve(&board, solver::HINT_BUDGET / 10).moves {
                cx.clock.now = show.follow(&board.play(step).unwrap(), &mut cx);
                show.update(&mut cx);
                assert_eq!(state(&show), state(&AnimatedBoard::new(&board)));
            }
            assert!(board.is_won());
        }
    }
}
