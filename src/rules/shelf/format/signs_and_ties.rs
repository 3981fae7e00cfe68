//! The faults of signs, and of tied items whose match could never be made.

use std::collections::BTreeMap;

use super::problem::{Mention, Problem};
use crate::rules::shelf::{Level, Placement, Shelf};

pub fn check(level: &Level, problems: &mut Vec<Problem>) {
    // For each item, its copies that no tied row has claimed yet.
    let mut unclaimed: BTreeMap<&str, usize> = BTreeMap::new();
    for item in level.shelves.iter().flat_map(|shelf| &shelf.items) {
        *unclaimed.entry(&item.id).or_default() += 1;
    }
    for (index, shelf) in level.shelves.iter().enumerate() {
        if let Some(id) = shelf.accepts_only.as_deref().filter(|id| !unclaimed.contains_key(id)) {
            let (place, item) =
                (format!("containers[{index}].accepts_only"), Mention::Item(id.into()));
            let cause = t!("sign-shows-item-which", item);
            let cure = t!("the-name-item-level-or");
            problems.push(Problem::warning(place, cause, cure).mentioning(item));
        }
        let mut tied_in_row = BTreeMap::new();
        for (at, item) in shelf.items.iter().enumerate().filter(|(_, item)| item.tied) {
            let row = arrives_in(shelf, item);
            let fault = match tied_in_row.insert(row, &item.id) {
                Some(other) if *other == item.id => None,
                Some(_) => Some(t!("two-different-items-tied")),
                None if shelf.slots == 1 => Some(t!("tied-item-single-slot")),
                None if is_barred(shelf, item) => Some(t!("sign-keeps-tied-items")),
                None => {
                    let copies = unclaimed.entry(&item.id).or_default();
                    let left = copies.checked_sub(3).inspect(|&left| *copies = left);
                    left.is_none().then_some(t!("the-item-tied-more-rows"))
                }
            };
            let place = format!("containers[{index}].initial_items[{at}].is_tied");
            problems.extend(fault.map(|cause| Problem::error(place, cause, t!("untie-it"))));
        }
    }
}

/// The row that it is in once the gaps behind the front have closed.
fn arrives_in(shelf: &Shelf, item: &Placement) -> usize {
    let is_before = |it: &&Placement| it.slot == item.slot && (1..=item.row).contains(&it.row);
    shelf.items.iter().filter(is_before).count()
}

/// A row that arrives as a triple needs nothing brought to it.
fn is_barred(shelf: &Shelf, item: &Placement) -> bool {
    let row = arrives_in(shelf, item);
    let mates = shelf.items.iter().filter(|it| it.id == item.id && arrives_in(shelf, it) == row);
    shelf.accepts_only.as_ref().is_some_and(|sign| *sign != item.id) && mates.count() < 3
}

#[cfg(test)]
mod tests {
    use crate::rules::shelf::format::{check, read, write};
    use crate::rules::shelf::testing::level;

    #[test]
    fn signs_and_ties_are_written_and_read_again() {
        let level = level("Aa.|bB. a.b=b");
        assert_eq!(check(&level), []);
        assert_eq!(read(write(&level).as_bytes()).level, Some(level));
    }

    #[test]
    fn a_tie_that_cannot_be_matched_and_a_sign_for_nothing_are_named() {
        for (sketch, cause) in [
            ("AB. aa. bb.", "two different"),
            ("a..|B..|.A. a.. bb.", "two different"),
            ("A aa.", "single slot"),
            ("A..=b aa. bbb", "mates away"),
            ("A.. Aa.", "more rows"),
            ("a..=c aa.", "not in this level"),
        ] {
            let problems = check(&level(sketch));
            assert!(problems.len() == 1 && problems[0].cause.contains(cause), "{problems:?}");
        }
        assert_eq!(check(&level("b..|Aaa=b bb.")), []);
    }
}
