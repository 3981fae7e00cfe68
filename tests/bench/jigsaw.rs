//! Measures the jigsaw's rules at three sizes: medians of processor time on a 3000 × 2000 picture.

use std::hint::black_box;
use std::rc::Rc;

use cpu_time::ThreadTime;
use glam::{dvec2, uvec2};
use piecebox::bench::jigsaw::{Cut, Difficulty, FieldBuilder, Move, Pose, Style, Table};
use piecebox::bench::{encode, seeded};
use rand::RngExt;

const COUNTS: [usize; 3] = [100, 1000, 10_000];
const RUNS: usize = 9;
/// Quick work is repeated this often in a run, on different pieces.
const BATCH: usize = 20_000;

/// Microseconds for each of the `operations` that `work` does, after `prepare`, which is not timed.
fn median<T, R>(operations: usize, prepare: impl Fn() -> T, work: impl Fn(&mut T) -> R) -> f64 {
    let mut runs = [0.0; RUNS].map(|_| {
        let (mut input, start) = (prepare(), ThreadTime::now());
        black_box(work(&mut input));
        start.elapsed().as_secs_f64() * 1e6 / operations as f64
    });
    runs.sort_by(f64::total_cmp);
    runs[RUNS / 2]
}

fn measure(requested: usize) -> [(&'static str, f64); 6] {
    let new_cut = || Cut::new(uvec2(3000, 2000), Style::default(), requested, &mut seeded(1));
    let (cut, mut random) = (Rc::new(new_cut()), seeded(2));
    let table = Table::scatter(cut.clone(), true, 1.7, &mut random);
    let (count, reach) = (cut.count(), table.reach(Difficulty::Normal, 1.0));
    // As in a drag, each probe is near the last: a path that wanders over the scattered pieces.
    let mut at = table.centre_of(0);
    let path: Vec<_> = (0..BATCH)
        .map(|step| {
            at += (dvec2(random.random(), random.random()) - 0.5) * cut.piece_size() / 2.0;
            if step % 50 == 0 {
                at = table.centre_of(random.random_range(0..count));
            }
            at
        })
        .collect();
    let carried = |at| Pose::pinning(Pose::HOME.turn, cut.piece(count / 2).centre, at);
    let solve = |table: &mut Table| {
        let drops =
            (0..count).map(|piece| Move::Drop { piece, pose: Pose::HOME, reach: Some(reach) });
        drops.map(|drop| table.play(drop)).filter(Result::is_ok).count()
    };
    [
        ("Cutting", median(1, || (), |()| new_cut())),
        (
            "Outline field",
            median(1, || FieldBuilder::new(&cut), |field| field.advance(&cut, count)),
        ),
        (
            "Picking",
            median(BATCH, || (), |()| path.iter().filter_map(|at| table.pick(*at, 0.0)).count()),
        ),
        (
            "Join search",
            median(
                BATCH,
                || (),
                |()| {
                    path.iter()
                        .filter_map(|at| table.best_fit(count / 2, carried(*at), reach))
                        .count()
                },
            ),
        ),
        ("Merging, a piece", median(count, || table.clone(), solve)),
        ("Saving a move", median(1, || (), |()| encode(&table.to_data()))),
    ]
}

fn main() {
    let results = COUNTS.map(measure);
    println!(
        "| Work, µs | 100 | 1,000 | 10,000 | 1,000 ÷ 100 | 10,000 ÷ 1,000 |\n|---|---|---|---|---|---|"
    );
    for row in 0..results[0].len() {
        let [(name, small), (_, middle), (_, large)] = results.map(|result| result[row]);
        let ratios = format!("{:.1}× | {:.1}×", middle / small, large / middle);
        println!("| {name} | {small:.2} | {middle:.2} | {large:.2} | {ratios} |");
    }
}
