//! What the player holds. The table knows nothing of it until it is put down.

use glam::{DVec2, Vec2};

use super::TableScreen;
use super::air::Load;
use crate::rules::jigsaw::{Fit, Move, PieceId, Pose};
use crate::screens::{Context, Haptic};
use crate::sound::Sound;

/// The near glow shows within this many reaches.
const NEAR_REACHES: f64 = 2.2;
/// Once a piece has joined a group larger than this, the player is done with it.
const LARGEST_KEPT_SELECTED: usize = 30;

pub struct Hand {
    pub lead: PieceId,
    /// One piece of each group that is carried. More than one group is a selection, and never joins.
    pub groups: Vec<PieceId>,
    pub pose: Pose,
    /// The point of the picture that is held.
    grip: DVec2,
    /// Where the pointer is; `None` when the keyboard holds the piece.
    pub pointer: Option<Vec2>,
    /// It has moved or turned, so it is in the air.
    pub lifted_at: Option<f64>,
    pub detached_at: Option<f64>,
    /// The angle that the last turn began at, from the present one, and when.
    pub spin: Option<(f32, f64)>,
    pub fit: Option<Fit>,
    pub near: Option<Fit>,
    pub load: Option<Load>,
}

impl Hand {
    pub fn held_point(&self) -> DVec2 {
        self.pose.to_table(self.grip)
    }
}

impl TableScreen {
    /// Takes hold of the piece's group at `grip`, a point of the picture, and of the rest of the
    /// selection if the piece is in it.
    pub(super) fn take(
        &mut self,
        piece: PieceId,
        grip: DVec2,
        pointer: Option<Vec2>,
        detach: bool,
        cx: &mut Context,
    ) {
        self.put_back(cx);
        self.puzzle.table.begin_step();
        let detached = detach && self.play(Move::Detach { piece }, cx);
        self.unhide(piece);
        let table = self.table();
        let with_others = !detach && table.is_shown(piece) && self.selection.holds(table, piece);
        let others =
            self.selection.pieces().iter().filter(|it| with_others && table.is_shown(**it));
        self.select([piece].iter().chain(others).copied().collect());
        self.puzzle.table.raise(piece);
        self.air.ground_all();
        self.hand = Some(Hand {
            lead: piece,
            groups: self.selection.pieces().to_vec(),
            pose: self.table().pose_of(piece),
            grip,
            pointer,
            lifted_at: None,
            detached_at: detached.then_some(cx.clock.now),
            spin: None,
            fit: None,
            near: None,
            load: None,
        });
        if detached || pointer.is_none() || !self.table().is_shown(piece) {
            self.lift(cx);
        }
        cx.play_sound(if detached { Sound::Detach } else { Sound::PickUp });
        cx.vibrate(Haptic::Light);
        if detached {
            cx.announce(format!("Detached. {}", self.table().score()));
        }
    }

    pub(super) fn lift(&mut self, cx: &Context) {
        if let Some(hand) = self.hand.as_mut().filter(|hand| hand.lifted_at.is_none()) {
            (hand.lifted_at, self.ready, self.scene_is_stale) = (Some(cx.clock.now), None, true);
        }
    }

    /// Where a carried group is: the others keep their places beside the lead.
    pub(super) fn carried_pose(&self, hand: &Hand, piece: PieceId) -> Pose {
        let table = self.table();
        if table.group_of(piece) == table.group_of(hand.lead) {
            hand.pose
        } else {
            table.pose_of(piece).shifted(hand.pose.offset - table.pose_of(hand.lead).offset)
        }
    }

    pub(super) fn reach(&self, cx: &Context) -> f64 {
        // A finger hides what it aims at, so its least reach on screen is larger.
        let scale = self.camera.view.scale * if cx.touch { 0.6 } else { 1.0 };
        self.table().reach(self.puzzle.entry.difficulty, scale)
    }

    /// Keeps what is held under the pointer, whatever the camera does, and looks for its fit.
    pub(super) fn track_hand(&mut self, cx: &mut Context) {
        let reach = self.reach(cx);
        let (table, Some(hand)) = (&self.puzzle.table, &mut self.hand) else { return };
        if let Some(pointer) = hand.pointer.filter(|_| hand.lifted_at.is_some()) {
            hand.pose =
                Pose::pinning(hand.pose.turn, hand.grip, self.camera.view.table_point(pointer));
        }
        let over_tray = hand.pointer.is_some_and(|at| self.layout.tray.contains(at));
        let may_join = hand.groups.len() == 1 && !over_tray;
        let fit_within =
            |reach| may_join.then(|| table.best_fit(hand.lead, hand.pose, reach)).flatten();
        let fit = fit_within(reach);
        hand.near = (fit.is_none() && cx.settings.jigsaw.near_glow)
            .then(|| fit_within(reach * NEAR_REACHES))
            .flatten();
        if std::mem::replace(&mut hand.fit, fit).is_none()
            && fit.is_some()
            && hand.pointer.is_none()
        {
            cx.announce("Fits here. Enter joins it.");
        }
    }

    /// Whether anything was held.
    pub(super) fn turn_hand(&mut self, steps: i32, cx: &mut Context) -> bool {
        self.lift(cx);
        let Some(mut hand) = self.hand.take() else { return false };
        let (turn, held) = (self.table().cut().turn(steps), hand.held_point());
        if hand.groups.len() == 1 {
            hand.pose = hand.pose.turned(turn, held);
            let step = std::f32::consts::TAU / f32::from(self.table().cut().turn_steps());
            hand.spin = Some((-step * steps as f32, cx.clock.now));
        } else {
            let carried = hand.pose.offset - self.table().pose_of(hand.lead).offset;
            self.play(Move::Turn { pieces: hand.groups.clone(), steps, pivot: None }, cx);
            self.air.ground_all();
            hand.pose = self.table().pose_of(hand.lead).shifted(carried);
            hand.grip = hand.pose.to_picture(held);
        }
        hand.load = None;
        self.hand = Some(hand);
        true
    }

    /// Lets go: into the tray, onto the table, or into a join.
    pub(super) fn put_down(&mut self, cx: &mut Context) {
        self.track_hand(cx);
        let Some(hand) = &self.hand else { return };
        let (piece, pose, fit) = (hand.lead, hand.pose, hand.fit);
        let tray = self
            .tray
            .shown()
            .filter(|_| hand.pointer.is_some_and(|at| self.layout.tray.contains(at)));
        let has_moved = pose != self.table().pose_of(piece) || !self.table().is_shown(piece);
        // A piece that was detached and not moved fits where it lies, but the player wants it loose.
        let stays_loose = !has_moved && hand.detached_at.is_some();
        let waits = has_moved && cx.settings.jigsaw.click_to_confirm;
        let reach = fit.filter(|_| !waits && !stays_loose).map(|_| self.reach(cx));
        let action = match tray {
            Some(tray) if self.table().tray_of(piece) == Some(tray) => None,
            Some(tray) => Some(Move::PutInTray { pieces: hand.groups.clone(), tray }),
            None if hand.groups.len() > 1 => Some(Move::Shift {
                pieces: hand.groups.clone(),
                by: pose.offset - self.table().pose_of(piece).offset,
            }),
            None => (has_moved || reach.is_some()).then_some(Move::Drop { piece, pose, reach }),
        };
        if action.is_some_and(|action| self.play(action, cx)) && reach.is_none() {
            cx.play_sound(Sound::PutDown);
        }
        self.puzzle.table.end_step();
        (self.hand, self.scene_is_stale) = (None, true);
        if waits && fit.is_some() {
            self.ready = fit;
            cx.announce("Ready to join. Click either piece, or press Enter.");
        }
        if tray.is_some() {
            self.tray.reveal(piece);
        }
        if tray.is_some()
            || reach.is_some() && self.table().members(piece).len() > LARGEST_KEPT_SELECTED
        {
            self.select(Vec::new());
        }
    }

    /// Takes back the whole of a hold. Whether there was one.
    pub(super) fn put_back(&mut self, cx: &mut Context) -> bool {
        let was_holding = self.hand.take().is_some();
        if was_holding {
            let outcome = self.puzzle.table.cancel_step();
            self.follow(outcome, cx);
        }
        was_holding
    }

    /// Joins the pair that waits, if `piece` is one of the two. Whether it did.
    pub(super) fn confirm(&mut self, piece: PieceId, cx: &mut Context) -> bool {
        let table = self.table();
        let is_pair = |fit: &Fit| {
            [fit.moving, fit.stationary]
                .map(|it| table.group_of(it))
                .contains(&table.group_of(piece))
        };
        let Some(fit) = self.ready.filter(is_pair) else { return false };
        self.put_back(cx);
        let reach = Some(self.reach(cx));
        self.play(Move::Drop { piece: fit.moving, pose: fit.pose, reach }, cx)
    }
}
