//! Measures the solver: moves, proofs, processor time, the longest slice and peak memory.
//!
//! It solves the campaign, and the real levels too if `PIECEBOX_SAMPLES` names their folder.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use cpu_time::ThreadTime;
use piecebox::bench::shelf::solver::{
    DEFAULT_BUDGET, HINT_BUDGET, Solution, Solver, Verdict, WORK_PER_MILLISECOND,
};
use piecebox::bench::shelf::{Board, World, format};

struct Measured {
    name: String,
    stated_par: u32,
    solution: Solution,
    time: Duration,
    longest_slice: Duration,
}

fn main() {
    match std::env::var_os("PIECEBOX_SAMPLES") {
        Some(folder) => {
            let files = level_files(&Path::new(&folder).join("levels"));
            report("Real levels, default budget", &files, DEFAULT_BUDGET, true);
            report("Real levels, hint budget", &files, HINT_BUDGET, false);
        }
        None => println!("Real levels: skipped, as PIECEBOX_SAMPLES is not set"),
    }
    let campaign = Path::new(env!("CARGO_MANIFEST_DIR")).join("levels/shelf");
    let files = World::ALL.map(|world| level_files(&campaign.join(world.id()))).concat();
    report("Campaign, default budget", &files, DEFAULT_BUDGET, false);
    report("Campaign, hint budget", &files, HINT_BUDGET, false);
    println!("Peak memory: {}", peak_memory().as_deref().unwrap_or("measured on Linux only"));
}

fn level_files(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).unwrap_or_else(|error| panic!("{folder:?}: {error}"));
    let mut files: Vec<PathBuf> = entries.map(|entry| entry.unwrap().path()).collect();
    files.retain(|path| path.extension().is_some_and(|it| it == "json"));
    files.sort();
    files
}

fn measure(path: &Path, budget: u64) -> Measured {
    let level = format::read(&fs::read(path).unwrap()).level.expect("a sound level");
    let start = ThreadTime::now();
    let mut solver = Solver::new(&Board::new(&level).0, budget);
    let mut longest_slice = Duration::ZERO;
    while !solver.is_finished() {
        let slice = ThreadTime::now();
        solver.advance(2 * WORK_PER_MILLISECOND);
        longest_slice = longest_slice.max(slice.elapsed());
    }
    Measured {
        name: path.file_name().unwrap().to_string_lossy().into_owned(),
        stated_par: level.thresholds.par(),
        solution: solver.solution().clone(),
        time: start.elapsed(),
        longest_slice,
    }
}

fn report(title: &str, files: &[PathBuf], budget: u64, list_each: bool) {
    println!("{title}");
    let mut all: Vec<Measured> = files.iter().map(|path| measure(path, budget)).collect();
    for Measured { name, solution, time, .. } in all.iter().filter(|_| list_each) {
        let (moves, bound, verdict) =
            (solution.moves.len(), solution.lower_bound, solution.verdict);
        println!("  {name:28} {moves:3} moves, bound {bound:3}, {time:8.1?}  {verdict:?}");
    }
    all.sort_by_key(|it| it.time);
    let total = |figure: fn(&Measured) -> u32| all.iter().map(figure).sum::<u32>();
    println!(
        "  {} of {} solved, {} proved optimal, {} above their stated par",
        total(|it| it.solution.par().is_some().into()),
        all.len(),
        total(|it| (it.solution.verdict == Verdict::Optimal).into()),
        total(|it| (it.solution.par() > Some(it.stated_par)).into()),
    );
    println!(
        "  {} moves in all; the bounds total {} and the stated pars {}",
        total(|it| it.solution.moves.len() as u32),
        total(|it| it.solution.lower_bound),
        total(|it| it.stated_par),
    );
    println!(
        "  processor time: median {:.1?}, worst {:.1?}, in all {:.1?}; longest 2 ms slice {:.1?}",
        all[all.len() / 2].time,
        all[all.len() - 1].time,
        all.iter().map(|it| it.time).sum::<Duration>(),
        all.iter().map(|it| it.longest_slice).max().unwrap_or_default(),
    );
}

fn peak_memory() -> Option<String> {
    let status = fs::read_to_string("/proc/self/status").ok()?;
    let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
    let kilobytes: u64 = line.split_whitespace().next()?.parse().ok()?;
    Some(format!("{} MB", kilobytes / 1024))
}
