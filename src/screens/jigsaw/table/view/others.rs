//! The other players' pointers and hands, which glide to where they were last said to be.

use glam::{DVec2, Vec2};

use super::hand::{Hand, Holder};
use super::hands::Hands;
use crate::rules::jigsaw::{Outcome, PieceId, PlayerId, Table};
use crate::together::{Carry, Pointing};
use crate::ui::Clock;

/// In this time a point covers two thirds of its way. It hides the steps between two reports.
const LAG_SECONDS: f64 = 0.045;

pub struct Other {
    pub player: PlayerId,
    /// On the table.
    pub pointer: Option<DVec2>,
    pub hands: Hands,
    goal: Pointing,
}

#[derive(Default)]
pub struct Others(Vec<Other>);

impl Others {
    pub fn iter(&self) -> impl Iterator<Item = &Other> {
        self.0.iter()
    }

    pub fn add(&mut self, player: PlayerId) {
        self.remove(player);
        self.0.push(Other {
            player,
            pointer: None,
            hands: Hands::default(),
            goal: Pointing::default(),
        });
    }

    pub fn remove(&mut self, player: PlayerId) {
        self.0.retain(|other| other.player != player);
    }

    fn get_mut(&mut self, player: PlayerId) -> Option<&mut Other> {
        self.0.iter_mut().find(|other| other.player == player)
    }

    pub fn holder_of(&self, table: &Table, piece: PieceId) -> Option<PlayerId> {
        self.iter().find(|other| other.hands.holds(table, piece)).map(|other| other.player)
    }

    /// A hand that holds what it held before stays where it is.
    pub fn set_carries(&mut self, player: PlayerId, carries: Vec<Carry>, table: &Table) {
        let Some(Other { hands, .. }) = self.get_mut(player) else { return };
        let holder = |carry: &Carry| Holder::Other(carry.groups[0]);
        hands.keep_only(|held| carries.iter().any(|carry| holder(carry) == held));
        for carry in carries {
            let (holder, grip) = (holder(&carry), carry.grip.as_dvec2());
            let is_same = |hand: &mut Hand| {
                hand.groups() == carry.groups && hand.detaches() == carry.detaches
            };
            if !hands.get_mut(holder).is_some_and(is_same) {
                hands.add(
                    table,
                    if carry.detaches {
                        Hand::detaching(table, holder, carry.groups[0], grip)
                    } else {
                        Hand::new(table, holder, carry.groups, grip)
                    },
                );
            }
        }
    }

    pub fn point(&mut self, player: PlayerId, goal: Pointing) {
        if let Some(other) = self.get_mut(player) {
            other.goal = goal;
        }
    }

    /// The hand with which a player has made a change, if they made it by hand.
    pub fn take_hand(&mut self, player: PlayerId, outcome: &Outcome) -> Option<Hand> {
        let hands = &mut self.get_mut(player)?.hands;
        let has_moved =
            |hand: &&Hand| outcome.moved.iter().any(|moved| moved.pieces.contains(&hand.lead()));
        let holder = hands.lifted().find(has_moved)?.holder();
        hands.remove(holder)
    }

    pub fn follow(&mut self, table: &Table, outcome: &Outcome) {
        for other in &mut self.0 {
            other.hands.follow(table, outcome);
        }
    }

    /// `pixel` is a CSS pixel's length on the table.
    pub fn update(&mut self, table: &Table, pixel: f64, clock: &Clock) {
        // After a pause, the first frame is no longer than any other.
        let share = 1.0 - (-f64::from(clock.delta).min(0.05) / LAG_SECONDS).exp();
        let approach = |from: DVec2, to: Vec2| {
            if clock.reduced_motion || from.distance(to.as_dvec2()) < pixel {
                return to.as_dvec2();
            }
            clock.keep_moving();
            from.lerp(to.as_dvec2(), share)
        };
        for Other { pointer, hands, goal, .. } in &mut self.0 {
            *pointer = goal.pointer.map(|to| approach(pointer.unwrap_or(to.as_dvec2()), to));
            for &(lead, turn, to) in &goal.lifted {
                let Some(hand) = hands.get_mut(Holder::Other(lead)) else { continue };
                let steps = i32::from(table.cut().steps(turn))
                    - i32::from(table.cut().steps(hand.pose().turn));
                let circle = i32::from(table.cut().turn_steps());
                if steps != 0 {
                    hand.turn(
                        table,
                        (steps + circle / 2).rem_euclid(circle) - circle / 2,
                        clock.now,
                    );
                }
                // A piece in a tray has no place on the table to set off from.
                let is_new_from_tray = hand.lifted_at().is_none() && table.tray_of(lead).is_some();
                hand.lift(clock.now);
                hand.move_to(if is_new_from_tray {
                    to.as_dvec2()
                } else {
                    approach(hand.held_point(), to)
                });
            }
        }
    }
}
