//! Gathers the repeats of one mistake, so that they do not bury the other problems.

use std::collections::BTreeMap;
use std::fmt;

use super::problem::Problem;

/// Up to this many of one kind are easier to mend when each is told in full.
const MOST_TOLD_SINGLY: usize = 5;
const PLACES_SHOWN: usize = 8;

/// A problem, and the later ones like it.
pub struct ProblemGroup<'a> {
    pub first: &'a Problem,
    pub repeats: Vec<&'a Problem>,
}

/// Keeps the order of the problems, with each group where its first one was.
pub fn grouped(problems: &[Problem]) -> Vec<ProblemGroup<'_>> {
    let mut kinds: BTreeMap<_, Vec<usize>> = BTreeMap::new();
    for (index, problem) in problems.iter().enumerate() {
        // The same field and the same cure, at whatever index and by whatever amount.
        let kind =
            (problem.severity, without_digits(&problem.place), without_digits(&problem.cure));
        kinds.entry(kind).or_default().push(index);
    }
    let mut groups = BTreeMap::new();
    for alike in kinds.values() {
        let group_size = if alike.len() > MOST_TOLD_SINGLY { alike.len() } else { 1 };
        for members in alike.chunks(group_size) {
            let repeats = members[1..].iter().map(|&index| &problems[index]).collect();
            groups.insert(members[0], ProblemGroup { first: &problems[members[0]], repeats });
        }
    }
    groups.into_values().collect()
}

fn without_digits(text: &str) -> String {
    text.chars().filter(|character| !character.is_ascii_digit()).collect()
}

/// The first problem in full, then the number of its repeats and the first few of their places.
impl fmt::Display for ProblemGroup<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}", self.first)?;
        if self.repeats.is_empty() {
            return Ok(());
        }
        let (count, shown) = (self.repeats.len(), self.repeats.iter().take(PLACES_SHOWN));
        let places: Vec<&str> = shown.map(|repeat| repeat.place.as_str()).collect();
        let places = places.join("; ");
        let likewise = if count > PLACES_SHOWN {
            t!("likewise-count-more-places", count, places)
        } else {
            t!("likewise-count-more-places-in", count, places)
        };
        write!(formatter, " {likewise}")
    }
}
