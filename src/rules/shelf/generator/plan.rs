//! Makes a level winnable by construction.
//!
//! It plays the level with every item unlike the others, and declares three items a triple just
//! as it gathers them. Giving each triple a type then turns those moves into a win.

use std::collections::{BTreeMap, BTreeSet};

use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};

use super::recipe::Recipe;
use crate::rules::random::Random;
use crate::rules::shelf::{Board, Event, Item, Level, Move, Slot};

#[derive(Clone)]
struct Plan {
    board: Board,
    moves: Vec<Move>,
    triples: Vec<[Item; 3]>,
    /// Items that filled a front together. One type for all three would match out of turn.
    full_fronts: Vec<[Item; 3]>,
    /// The shelves with a sign, each with the one triple that it hosts, once that is declared.
    signs: BTreeMap<usize, Option<Item>>,
}

/// Gives the stocked level's items their types, and returns a win.
pub fn name_items(level: &mut Level, recipe: &Recipe, random: &mut Random) -> Option<Vec<Move>> {
    let (board, _) = Board::new(level);
    let signs = shelves_for_signs(level, recipe, random).map(|shelf| (shelf, None)).collect();
    let mut plan =
        Plan { board, moves: Vec::new(), triples: Vec::new(), full_fronts: Vec::new(), signs };
    plan.note_full_fronts();
    for _ in 0..recipe.triples * 12 {
        let mut trial = plan.clone();
        if trial.match_one(recipe, random).is_some() {
            plan = trial;
        }
        if plan.board.is_won() {
            let names = plan.names(recipe, random)?;
            for placement in level.shelves.iter_mut().flat_map(|shelf| &mut shelf.items) {
                let item = plan.board.item_ids().iter().position(|id| *id == placement.id)?;
                placement.id = names[item]?.into();
            }
            for (shelf, item) in plan.signs {
                level.shelves[shelf].accepts_only = Some(names[usize::from(item?.0)]?.into());
            }
            return Some(plan.moves);
        }
    }
    None
}

fn shelves_for_signs(
    level: &Level,
    recipe: &Recipe,
    random: &mut Random,
) -> impl Iterator<Item = usize> {
    let mut wide: Vec<usize> =
        (0..level.shelves.len()).filter(|&at| level.shelves[at].slots == 3).collect();
    // A recipe with no signs draws no numbers for them, so that its seed gives what it always has.
    if recipe.signs > 0 {
        wide.shuffle(random);
    }
    wide.into_iter().take(recipe.signs)
}

impl Plan {
    fn play(&mut self, from: Slot, to: Slot) -> Option<()> {
        let step = Move { from, to };
        for event in self.board.play(step).ok()? {
            if let Event::Matched { item, cascade: true, .. } = event {
                self.triples.push([item; 3]);
            }
        }
        self.moves.push(step);
        self.note_full_fronts();
        Some(())
    }

    fn note_full_fronts(&mut self) {
        for shelf in self.board.shelves() {
            if let &[Some(a), Some(b), Some(c)] = shelf.front()
                && !self.full_fronts.contains(&[a, b, c])
            {
                self.full_fronts.push([a, b, c]);
            }
        }
    }

    /// The filled or the empty open slots of the shelves that `wanted` accepts, shuffled.
    fn slots(
        &self,
        filled: bool,
        wanted: impl Fn(usize) -> bool,
        random: &mut Random,
    ) -> Vec<Slot> {
        let mut slots: Vec<Slot> =
            self.board.open_slots(filled).filter(|at| wanted(at.shelf)).collect();
        slots.shuffle(random);
        slots
    }

    fn set_aside(&mut self, from: Slot, random: &mut Random) -> Option<()> {
        let takes_it = |shelf| shelf != from.shelf && !self.signs.contains_key(&shelf);
        let to = self.slots(false, takes_it, random).pop()?;
        self.play(from, to)
    }

    /// Clears a front by hand, and returns the shelf, whose next row is now in reach.
    fn dig(&mut self, random: &mut Random) -> Option<usize> {
        let deep = |shelf: usize| !self.board.shelves()[shelf].behind().is_empty();
        let shelf = self.slots(true, deep, random).pop()?.shelf;
        for from in self.slots(true, |other| other == shelf, random) {
            self.set_aside(from, random)?;
        }
        Some(shelf)
    }

    /// The emptier of two random shelves, which spares moves, with a liking for those that despawn.
    fn host(&self, random: &mut Random) -> Option<usize> {
        let shelves = self.board.shelves();
        let can_host = |&at: &usize| shelves[at].is_open() && shelves[at].front().len() == 3;
        let is_taken = |at: &usize| matches!(self.signs.get(at), Some(Some(_)));
        let hosts: Vec<usize> =
            (0..shelves.len()).filter(|at| can_host(at) && !is_taken(at)).collect();
        let signed = hosts.iter().find(|at| self.signs.contains_key(at));
        if let Some(&signed) = signed.filter(|_| random.random_ratio(1, 4)) {
            return Some(signed);
        }
        let effort = |&at: &usize| {
            let held = shelves[at].front().iter().flatten().count();
            (held == 0, held.saturating_sub(usize::from(shelves[at].despawns())))
        };
        [*hosts.choose(random)?, *hosts.choose(random)?].into_iter().min_by_key(effort)
    }

    /// Picks a shelf and three items, declares them a triple, and gathers them there.
    fn match_one(&mut self, recipe: &Recipe, random: &mut Random) -> Option<()> {
        let in_reach = self.board.open_slots(true).count();
        let digs = in_reach < 4 || random.random_ratio(recipe.digging, 100);
        let dug = if digs { self.dig(random) } else { None };
        let host = self.host(random)?;
        let mut members = self.slots(true, |shelf| shelf == host, random);
        let staying = if random.random_ratio(recipe.pairs, 100) { 2 } else { 1 };
        let mut leaving = members.split_off(staying.min(members.len()));
        let mut joining = self.slots(true, |shelf| shelf != host, random);
        joining.sort_by_key(|at| Some(at.shelf) != dug);
        joining.dedup_by(|a, b| Some(a.shelf) == dug && a.shelf == b.shelf);
        let joining = joining.get(..3 - members.len())?;
        members.extend(joining);
        if members.iter().all(|at| at.shelf == members[0].shelf) {
            return None;
        }
        let items: Option<Vec<Item>> = members.iter().map(|&at| self.board.item_at(at)).collect();
        let triple: [Item; 3] = items?.try_into().ok()?;
        self.triples.push(triple);
        self.signs.entry(host).and_modify(|sign| *sign = Some(triple[0]));
        for &at in &members {
            self.board.repaint(at, triple[0]);
        }
        for &from in joining {
            if self.slots(false, |shelf| shelf == host, random).is_empty() {
                self.set_aside(leaving.pop()?, random)?;
            }
            let to = self.slots(false, |shelf| shelf == host, random).pop()?;
            self.play(from, to)?;
        }
        Some(())
    }

    /// A name for each item, indexed by `Item`, using the types equally often.
    fn names(&self, recipe: &Recipe, random: &mut Random) -> Option<Vec<Option<&'static str>>> {
        let mut uses: Vec<(usize, &str)> =
            item_types(recipe, random).map(|name| (0, name)).collect();
        let mut names = vec![None; self.board.item_ids().len()];
        for triple in &self.triples {
            let beside = |row: &[Item; 3]| {
                let others = row.iter().filter(|item| !triple.contains(item));
                let others: Vec<_> = others.map(|item| names[usize::from(item.0)]).collect();
                let alike = others.windows(2).all(|pair| pair[0] == pair[1]);
                others.first().copied().flatten().filter(|_| alike && others.len() < 3)
            };
            let barred: BTreeSet<&str> = self.full_fronts.iter().filter_map(beside).collect();
            uses.shuffle(random);
            let (count, name) =
                uses.iter_mut().filter(|(_, name)| !barred.contains(name)).min_by_key(|it| it.0)?;
            *count += 1;
            for item in triple {
                names[usize::from(item.0)] = Some(*name);
            }
        }
        Some(names)
    }
}

/// Spread evenly over the catalogue, where look-alikes are neighbours, so small levels have none.
fn item_types(recipe: &Recipe, random: &mut Random) -> impl Iterator<Item = &'static str> + use<> {
    let (items, count) = (recipe.world.items(), recipe.item_types);
    let start = random.random_range(0..items.len());
    (0..count).map(move |index| items[(start + index * items.len() / count) % items.len()])
}
