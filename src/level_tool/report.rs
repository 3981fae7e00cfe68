//! The commands that work on existing level files: `check`, `solve` and `thresholds`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use serde::Serialize;

use super::exit::Exit;
use super::files;
use super::progress::{Progress, SLICE};
use crate::rules::shelf::format::{self, Problem, ProblemGroup};
use crate::rules::shelf::solver::DEFAULT_BUDGET;
use crate::rules::shelf::solver::{Solution, Solver, Verdict};
use crate::rules::shelf::{Board, Level, Move, Thresholds};

#[derive(clap::Args)]
pub struct Search {
    /// The solver's work, in percent of its default
    #[arg(long, default_value_t = 100, value_parser = clap::value_parser!(u64).range(1..=1000))]
    effort: u64,
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
}

impl Search {
    fn budget(&self) -> u64 {
        DEFAULT_BUDGET / 100 * self.effort
    }
}

#[derive(Serialize)]
struct SolvedFile<'a> {
    file: &'a str,
    status: Verdict,
    lower_bound: u32,
    moves: &'a [Move],
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<&'a str>,
}

/// What is said of a mistake that a file makes many times.
#[derive(Clone, Copy)]
enum Repeats {
    Listed,
    Counted,
}

struct Solved {
    bytes: Vec<u8>,
    level: Level,
    solution: Solution,
}

pub fn check(paths: &[PathBuf], out: &mut impl Write) -> io::Result<Exit> {
    let mut worst = Exit::Success;
    for path in paths {
        match load(path, Repeats::Listed, out)? {
            Ok(_) => writeln!(out, "{}: ok", path.display())?,
            Err(exit) => worst = worst.max(exit),
        }
    }
    Ok(worst)
}

pub fn solve(search: &Search, json: bool, out: &mut impl Write) -> io::Result<Exit> {
    for_each_solved(search, |path, solved| {
        let file = &path.to_string_lossy();
        if json {
            let solution = solved.map(|solved| &solved.solution);
            let line = SolvedFile {
                file,
                status: solution.map_or(Verdict::Unknown, |it| it.verdict),
                lower_bound: solution.map_or(0, |it| it.lower_bound),
                moves: solution.map_or(&[], |it| &it.moves),
                error: solved.is_none().then_some("not a playable level; see standard error"),
            };
            writeln!(out, "{}", serde_json::to_string(&line)?)?;
        } else if let Some(Solved { level, solution, .. }) = solved {
            writeln!(out, "{file}: {}", summary(solution))?;
            list_moves(level, &solution.moves, out)?;
        }
        Ok(Exit::Success)
    })
}

pub fn thresholds(search: &Search, write: bool, out: &mut impl Write) -> io::Result<Exit> {
    for_each_solved(search, |path, solved| {
        let Some(Solved { bytes, level, solution }) = solved else { return Ok(Exit::Success) };
        let (file, summary) = (path.display(), summary(solution));
        let Some(new) = solution.par().map(Thresholds::from_par) else {
            eprintln!("{file}: error: {summary}, so its thresholds stay as they are");
            return Ok(Exit::FaultyLevel);
        };
        if new == level.thresholds {
            writeln!(out, "{file}: {:?} unchanged ({summary})", new.to_vec())?;
            return Ok(Exit::Success);
        }
        if write && let Err(error) = rewrite(path, bytes, new) {
            eprintln!("error: {error}");
            return Ok(Exit::WrongCall);
        }
        let (old, new) = (level.thresholds.to_vec(), new.to_vec());
        writeln!(
            out,
            "{file}: {old:?} -> {new:?}{} ({summary})",
            if write { " written" } else { "" }
        )?;
        Ok(Exit::Success)
    })
}

fn rewrite(path: &Path, solved_bytes: &[u8], thresholds: Thresholds) -> io::Result<()> {
    let failure = |reason| io::Error::other(format!("cannot write {}: {reason}", path.display()));
    if files::read(path)? != solved_bytes {
        return Err(failure("it was changed while the solver ran"));
    }
    let bytes = format::with_thresholds(solved_bytes, thresholds);
    files::replace(path, &bytes.ok_or_else(|| failure("its thresholds were not found"))?)
}

/// Reads a level, and lists its problems on `log`.
fn load(
    path: &Path,
    repeats: Repeats,
    log: &mut impl Write,
) -> io::Result<Result<(Vec<u8>, Level), Exit>> {
    let bytes = match files::read(path) {
        Ok(bytes) => bytes,
        Err(error) => {
            eprintln!("error: {error}");
            return Ok(Err(Exit::WrongCall));
        }
    };
    let reading = format::read(&bytes);
    for group in format::grouped(&reading.problems) {
        let severity = if group.first.is_error() { "error" } else { "warning" };
        write!(log, "{}: {severity}: ", path.display())?;
        match repeats {
            _ if group.repeats.is_empty() => writeln!(log, "{group}")?,
            Repeats::Listed => list_repeats(&group, log)?,
            Repeats::Counted => writeln!(log, "{group} `check` lists them all.")?,
        }
    }
    Ok(reading.level.map(|level| (bytes, level)).ok_or(Exit::FaultyLevel))
}

/// An indented line for each repeat, which tells only how it differs from the first.
fn list_repeats(group: &ProblemGroup, log: &mut impl Write) -> io::Result<()> {
    let ProblemGroup { first, repeats } = group;
    writeln!(log, "{first} Likewise in {} more places:", repeats.len())?;
    for repeat @ Problem { place, cause, cure, .. } in repeats {
        if *cure != first.cure {
            writeln!(log, "  {repeat}")?;
        } else if *cause != first.cause {
            writeln!(log, "  {place}: {cause}.")?;
        } else {
            writeln!(log, "  {place}")?;
        }
    }
    Ok(())
}

/// A file that does not load is reported, passed on as `None`, and stops none of the others.
fn for_each_solved(
    search: &Search,
    mut handle: impl FnMut(&Path, Option<&Solved>) -> io::Result<Exit>,
) -> io::Result<Exit> {
    let mut progress = Progress::new(search.files.len());
    let mut worst = Exit::Success;
    for path in &search.files {
        let solved = load(path, Repeats::Counted, &mut io::stderr())?.map(|(bytes, level)| {
            let mut solver = Solver::new(&Board::new(&level).0, search.budget());
            let mut finished = false;
            while !finished {
                let percent = solver.progress() * 100.0;
                progress.show(format_args!("solving {}: {percent:.0}%", path.display()));
                finished = solver.advance(SLICE);
            }
            Solved { bytes, level, solution: solver.solution().clone() }
        });
        progress.finish_one();
        let handled = handle(path, solved.as_ref().ok())?;
        worst = worst.max(solved.err().unwrap_or(handled));
    }
    Ok(worst)
}

pub fn summary(solution: &Solution) -> String {
    let (moves, bound) = (solution.moves.len(), solution.lower_bound);
    match solution.verdict {
        Verdict::Optimal => format!("{moves} moves, optimal"),
        Verdict::BestKnown => format!("{moves} moves, best known; at least {bound} are needed"),
        Verdict::Unsolvable => "proved unsolvable".into(),
        Verdict::Unknown => format!("no win found; one would need at least {bound} moves"),
    }
}

fn list_moves(level: &Level, moves: &[Move], out: &mut impl Write) -> io::Result<()> {
    let (mut board, _) = Board::new(level);
    for (number, &step) in (1..).zip(moves) {
        let item = board.item_at(step.from).map_or("", |item| board.item_id(item));
        let [from, to] =
            [step.from, step.to].map(|at| format!("{}[{}]", level.shelves[at.shelf].id, at.slot));
        writeln!(out, "{number:4}. {item}: {from} -> {to}")?;
        board.play(step).expect("the solver has replayed these moves");
    }
    Ok(())
}
