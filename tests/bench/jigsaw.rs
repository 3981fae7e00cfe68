//! Measures the jigsaw's rules at three sizes: medians of processor time on a 3000 × 2000 picture.

use std::hint::black_box;
use std::rc::Rc;

use cpu_time::ThreadTime;
use glam::{dvec2, uvec2};
use piecebox::bench::jigsaw::{
    Cut, Difficulty, FieldBuilder, Filter, Group, Move, PieceId, PlayerId, Pose, Request, Session,
    Snap, Style, best_fit, pick, scatter,
};
use piecebox::bench::{encode, seeded};
use rand::RngExt;

const COUNTS: [usize; 3] = [100, 1000, 10_000];
const ROUNDS: usize = 21;
/// Quick work is repeated this often in a run, on different pieces.
const BATCH: usize = 20_000;

/// Microseconds for each of the `operations` that `work` does on `input`.
fn time<T, R>(operations: usize, mut input: T, work: impl Fn(&mut T) -> R) -> f64 {
    let start = ThreadTime::now();
    black_box(work(&mut input));
    start.elapsed().as_secs_f64() * 1e6 / operations as f64
}

fn median(mut values: [f64; ROUNDS]) -> f64 {
    values.sort_by(f64::total_cmp);
    values[ROUNDS / 2]
}

fn measure(requested: usize) -> [(&'static str, f64); 6] {
    let new_cut = || Cut::new(uvec2(3000, 2000), Style::default(), requested, &mut seeded(1));
    let (cut, mut random) = (Rc::new(new_cut()), seeded(2));
    let table = scatter(cut.clone(), true, 1.7, &mut random);
    let count = cut.count();
    let snap = Snap { reach: Difficulty::Normal.reach(&cut, 1.0), filter: Filter::All };
    // As in a drag, each probe is near the last: a path that wanders over the scattered pieces.
    let mut at = table.centre_of(PieceId::FIRST);
    let path: Vec<_> = (0..BATCH)
        .map(|step| {
            at += (dvec2(random.random(), random.random()) - 0.5) * cut.piece_size() / 2.0;
            if step % 50 == 0 {
                at = table.centre_of(PieceId::new(random.random_range(0..count)));
            }
            at
        })
        .collect();
    let middle = PieceId::new(count / 2);
    let carried = |at| Pose::pinning(Pose::HOME.turn, cut.piece(middle).centre, at);
    let solve = |session: &mut Session| {
        let drops = cut.ids().map(|piece| Move::Drop { piece, pose: Pose::HOME, snap: Some(snap) });
        let steps = drops.map(|drop| session.submit(PlayerId(0), 0, Request::Step(vec![drop])));
        steps.filter(Result::is_ok).count()
    };
    let fit = |at| best_fit(&table, middle, carried(at), snap);
    let pick = |at| pick(&table, at, 0.0, Filter::All, Group::height);
    let session = Session::new(table.clone());
    // Every size is timed for about as long, so that a short lull favours none.
    let times = COUNTS[2] / requested;
    let repeated = |work: &dyn Fn()| time(times, (), |()| (0..times).for_each(|_| work()));
    [
        ("Cutting", repeated(&|| drop(black_box(new_cut())))),
        ("Outline field", time(1, FieldBuilder::new(&cut), |field| field.advance(&cut, count))),
        ("Picking", time(BATCH, (), |()| path.iter().filter_map(|at| pick(*at)).count())),
        ("Join search", time(BATCH, (), |()| path.iter().filter_map(|at| fit(*at)).count())),
        ("Merging, a piece", time(count, session.clone(), solve)),
        ("Checkpoint", repeated(&|| drop(black_box(encode(&session.checkpoint()))))),
    ]
}

fn main() {
    // The sizes take turns, since the machine's speed drifts.
    let rounds = [(); ROUNDS].map(|()| COUNTS.map(measure));
    println!(
        "| Work, µs | 100 | 1,000 | 10,000 | 1,000 ÷ 100 | 10,000 ÷ 1,000 |\n|---|---|---|---|---|---|"
    );
    for (row, (name, _)) in rounds[0][0].iter().enumerate() {
        let [small, middle, large] =
            [0, 1, 2].map(|size| median(rounds.map(|round| round[size][row].1)));
        let [first, second] = [0, 1]
            .map(|size| median(rounds.map(|round| round[size + 1][row].1 / round[size][row].1)));
        println!("| {name} | {small:.2} | {middle:.2} | {large:.2} | {first:.1}× | {second:.1}× |");
    }
}
