//! All the groups of a table, to be found by a piece or by an area.

use std::mem;
use std::ops::Index;
use std::rc::Rc;

use super::group::{Group, GroupLocation};
use super::score::Score;
use crate::rules::jigsaw::spatial::SpatialHash;
use crate::rules::jigsaw::{Bounds, Cut, GroupId, PieceId};

/// So few members are quicker to test one by one than to look up.
const FEW_MEMBERS: usize = 24;

#[derive(Clone, Debug)]
pub struct Groups {
    cut: Rc<Cut>,
    groups: Vec<Group>,
    /// By piece.
    group_of: Vec<GroupId>,
    /// Groups that a join has emptied, for a split to use again.
    spares: Vec<GroupId>,
    loose_count: usize,
    /// Holds the groups that lie on the table.
    index: SpatialHash,
    /// By group: the bounds under which the index holds it.
    indexed: Vec<Option<Bounds>>,
    next_order: u64,
}

impl Index<GroupId> for Groups {
    type Output = Group;

    fn index(&self, id: GroupId) -> &Group {
        &self.groups[id]
    }
}

impl Groups {
    /// Each piece of the cut must be in exactly one of the sorted lists.
    pub(super) fn new(cut: Rc<Cut>, lists: Vec<(Vec<PieceId>, GroupLocation)>) -> Self {
        let mut groups = Self {
            groups: Vec::with_capacity(lists.len()),
            group_of: vec![GroupId::new(0); cut.count()],
            spares: Vec::new(),
            loose_count: 0,
            index: SpatialHash::new(cut.piece_size(), cut.count()),
            indexed: Vec::with_capacity(lists.len()),
            next_order: 0,
            cut,
        };
        for (members, location) in lists {
            groups.add(members, location);
        }
        groups
    }

    pub fn id_of(&self, piece: PieceId) -> GroupId {
        self.group_of[piece]
    }

    pub fn ids(&self) -> impl Iterator<Item = GroupId> {
        (0..self.groups.len()).map(GroupId::new).filter(|&id| self[id].size() > 0)
    }

    pub fn iter(&self) -> impl Iterator<Item = &Group> {
        self.groups.iter().filter(|group| group.size() > 0)
    }

    /// An order above that of every group.
    pub fn next_order(&self) -> u64 {
        self.next_order
    }

    pub fn score(&self) -> Score {
        let total = self.cut.count();
        let joined_groups = self.groups.len() - self.spares.len() - self.loose_count;
        Score { points: total - self.loose_count - joined_groups.saturating_sub(1), total }
    }

    /// The groups on the table whose bounds meet an area.
    pub fn meeting(&self, area: Bounds) -> impl Iterator<Item = GroupId> {
        self.index.near(area).map(GroupId::new).filter(move |&id| self[id].bounds().meets(area))
    }

    /// The members whose bounds meet an area of the table. A large group's are looked up in the
    /// picture, whose index never changes, so that moving the group need not touch each of them.
    pub fn members_meeting(&self, id: GroupId, area: Bounds) -> impl Iterator<Item = PieceId> {
        let (members, pose) = (self[id].members(), self[id].pose());
        let looks_up = members.len() > FEW_MEMBERS
            && area.area() < self.cut.piece_size().powi(2) * members.len() as f64;
        let found = looks_up.then(|| self.cut.pieces_near(pose.bounds_to_picture(area)));
        let found = found.into_iter().flatten().filter(move |&piece| self.id_of(piece) == id);
        let listed = if looks_up { &[] } else { members };
        found
            .chain(listed.iter().copied())
            .filter(move |&piece| self.cut.piece(piece).bounds_at(pose).meets(area))
    }

    /// The unseen pieces of its group that can be reached from `start`, which are then seen.
    pub fn connected_part(&self, start: PieceId, seen: &mut [bool]) -> Vec<PieceId> {
        let mut part = Vec::new();
        let mut pending = vec![start];
        while let Some(piece) = pending.pop() {
            let is_member = self.id_of(piece) == self.id_of(start);
            if is_member && !mem::replace(&mut seen[piece.index()], true) {
                part.push(piece);
                pending.extend(self.cut.piece(piece).neighbours());
            }
        }
        part
    }

    /// Whether each of these distinct groups hangs together in the picture.
    pub fn are_connected(&self, mut ids: impl Iterator<Item = GroupId>) -> bool {
        let mut seen = vec![false; self.cut.count()];
        ids.all(|id| self.connected_part(self[id].first(), &mut seen).len() == self[id].size())
    }

    pub fn lay(&mut self, id: GroupId, location: GroupLocation) {
        self.groups[id].lay(&self.cut, location);
        self.next_order = self.next_order.max(location.order.saturating_add(1));
        self.reindex(id);
    }

    /// Hands all of one group's members to another.
    pub fn join(&mut self, from: GroupId, to: GroupId) {
        self.loose_count -= self.count_loose(from) + self.count_loose(to);
        let spare = Group::new(&self.cut, Vec::new(), self[from].location());
        let emptied = mem::replace(&mut self.groups[from], spare);
        for &piece in emptied.members() {
            self.group_of[piece] = to;
        }
        self.groups[to].add(&self.cut, emptied.members());
        self.spares.push(from);
        self.reindex(from);
        self.reindex(to);
    }

    /// Makes a group of some sorted members of another, which must then be measured.
    pub fn split(&mut self, pieces: &[PieceId], location: GroupLocation) {
        let from = self.id_of(pieces[0]);
        self.groups[from].remove(pieces);
        self.loose_count += self.count_loose(from);
        self.add(pieces.to_vec(), location);
    }

    /// Shrinks a group's bounds to the members that it has left.
    pub fn measure(&mut self, id: GroupId) {
        self.groups[id].measure(&self.cut);
        self.reindex(id);
    }

    /// Hides a group from searches by area, until it is laid or indexed again.
    pub fn unindex(&mut self, id: GroupId) {
        self.index.relocate(id.index(), self.indexed[id].take(), None);
    }

    pub fn reindex(&mut self, id: GroupId) {
        let group = &self.groups[id];
        let bounds = (group.size() > 0 && group.is_on_table()).then(|| group.bounds());
        self.index.relocate(id.index(), mem::replace(&mut self.indexed[id], bounds), bounds);
    }

    fn add(&mut self, members: Vec<PieceId>, location: GroupLocation) {
        let id = self.spares.pop().unwrap_or(GroupId::new(self.groups.len()));
        for &piece in &members {
            self.group_of[piece] = id;
        }
        let group = Group::new(&self.cut, members, location);
        if id.index() < self.groups.len() {
            self.groups[id] = group;
        } else {
            self.groups.push(group);
            self.indexed.push(None);
        }
        self.loose_count += self.count_loose(id);
        self.lay(id, location);
    }

    fn count_loose(&self, id: GroupId) -> usize {
        self[id].is_loose().into()
    }
}
