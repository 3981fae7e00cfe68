//! What follows from a level, worked out once for each change: its stage, items and problems.
//!
//! Problems here speak of shelves and items, and not of the file's fields.

use std::collections::BTreeMap;

use crate::rules::shelf::format::{self, Mention, Problem, ProblemGroup};
use crate::rules::shelf::solver::Solver;
use crate::rules::shelf::{Board, Level, Stage};
use crate::screens::shelf::art::{self, ItemArt};
use crate::ui::{Color, Icon, icons, theme};

/// Of one kind of problem, so many are listed and the rest counted.
const MOST_REPEATS_LISTED: usize = 9;

/// An entry in the list of problems.
#[derive(Clone)]
pub struct Finding {
    pub is_error: bool,
    pub shelf: Option<usize>,
    pub cause: String,
    pub cure: String,
}

#[derive(Clone)]
pub struct UsedItem {
    pub art: ItemArt,
    pub count: usize,
}

#[derive(Clone)]
pub struct Review {
    stage: Stage,
    items: BTreeMap<String, UsedItem>,
    problems: Vec<Problem>,
    findings: Vec<Finding>,
}

impl Review {
    pub fn of(level: &Level, stale_stars: bool) -> Self {
        let problems = format::check(level);
        let mut findings: Vec<_> = format::grouped(&problems).iter().flat_map(findings).collect();
        if level.item_count() > 0 && !problems.iter().any(Problem::is_error) {
            findings.extend(star_warning(level, stale_stars));
        }
        Self { stage: Stage::new(level), items: used_items(level), problems, findings }
    }

    pub fn stage(&self) -> &Stage {
        &self.stage
    }

    /// By id.
    pub fn items(&self) -> &BTreeMap<String, UsedItem> {
        &self.items
    }

    /// The errors, then the warnings.
    pub fn findings(&self) -> &[Finding] {
        &self.findings
    }

    pub fn errors(&self) -> usize {
        self.problems.iter().filter(|problem| problem.is_error()).count()
    }

    /// The worst problem of a shelf, even one that the list only counts.
    pub fn problem_on(&self, shelf: usize) -> Option<&Problem> {
        self.problems.iter().find(|problem| problem.shelf() == Some(shelf))
    }
}

/// The icon and colour of an error or a warning.
pub fn badge(is_error: bool) -> (Icon, Color) {
    if is_error { (icons::WARNING, theme::RED) } else { (icons::INFO, theme::YELLOW) }
}

fn used_items(level: &Level) -> BTreeMap<String, UsedItem> {
    let mut counts = BTreeMap::new();
    for item in level.shelves.iter().flat_map(|shelf| &shelf.items) {
        *counts.entry(item.id.clone()).or_default() += 1;
    }
    for id in level.shelves.iter().filter_map(|shelf| shelf.accepts_only.clone()) {
        counts.entry(id).or_default();
    }
    let arts = art::items(counts.keys().map(String::as_str));
    counts.into_iter().zip(arts).map(|((id, count), art)| (id, UsedItem { art, count })).collect()
}

fn findings(group: &ProblemGroup) -> Vec<Finding> {
    let (listed, rest) = group.repeats.split_at(group.repeats.len().min(MOST_REPEATS_LISTED));
    let mut findings: Vec<_> =
        [&group.first].into_iter().chain(listed).map(|it| finding(it)).collect();
    if let Some(next) = rest.first() {
        let cause = t!("problems-like-those-above", problems = rest.len());
        let cure = t!("mend-some-see-next").into();
        findings.push(Finding { is_error: next.is_error(), shelf: None, cause, cure });
    }
    findings
}

/// With shelves counted from 1, and drawn items by their names.
fn finding(problem: &Problem) -> Finding {
    let cause = problem.cause_naming(|mention| match mention {
        Mention::Shelf(index) => Some(t!("shelf-number", number = index + 1)),
        Mention::Item(id) => Some(t!("quoted", name = art::drawn_item(id)?.name)),
    });
    Finding {
        is_error: problem.is_error(),
        shelf: problem.shelf(),
        cause,
        cure: problem.cure.clone(),
    }
}

fn star_warning(level: &Level, stale_stars: bool) -> Option<Finding> {
    let cause = if stale_stars {
        t!("stars-not-set-layout").into()
    } else {
        // With no budget, the solver only counts the moves that no win can do without.
        let least = Solver::new(&Board::new(level).0, 0).solution().lower_bound;
        let par = level.thresholds.par();
        if least <= par {
            return None;
        }
        t!("three-stars-ask-moves", moves = par, least)
    };
    Some(Finding { is_error: false, shelf: None, cause, cure: t!("solve-sets-the-stars").into() })
}
