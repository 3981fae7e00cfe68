//! Measures what a move costs with its save, and how a long game slows the opening of a puzzle.

use std::hint::black_box;
use std::rc::Rc;

use cpu_time::ThreadTime;
use glam::{dvec2, uvec2};
use piecebox::bench::jigsaw::{
    Cut, Difficulty, FieldBuilder, Filter, Move, PieceId, PlayerId, Request, Snap, Style, scatter,
};
use piecebox::bench::{Entry, PictureData, Puzzle, SCHEMA, Store, keys, seeded};
use rand::RngExt;

const ID: &str = "bench";
const MOVES: usize = 50_000;

fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

fn microseconds(work: impl FnOnce()) -> f64 {
    let start = ThreadTime::now();
    work();
    start.elapsed().as_secs_f64() * 1e6
}

/// Milliseconds to read the records, and to have the outlines drawn as well.
fn opening(store: &Store) -> [f64; 2] {
    let records = store.in_memory(&keys(ID));
    let read = || Puzzle::from_records(ID, &records).expect("the puzzle was saved");
    let open = || {
        let puzzle = read();
        let cut = puzzle.table().cut();
        black_box(FieldBuilder::new(cut).advance(cut, cut.count()));
    };
    let time = |work: &dyn Fn()| median((0..11).map(|_| microseconds(work) / 1000.0).collect());
    [time(&|| drop(black_box(read()))), time(&open)]
}

fn main() {
    println!(
        "| Pieces | A move and its save | Its bytes | Reading: fresh, played | Opening: fresh, played |"
    );
    println!("|---|---|---|---|---|");
    for pieces in [100, 1000, 10_000] {
        let random = &mut seeded(1);
        let cut = Rc::new(Cut::new(uvec2(3000, 2000), Style::default(), pieces, random));
        let picture = PictureData::of_drawing("<svg/>", cut.size());
        let table = scatter(cut.clone(), true, 1.7, random);
        let mut puzzle = Puzzle::new(Entry::default(), picture.clone(), picture, table);
        let mut store = Store::new(&SCHEMA);
        puzzle.save_all(ID, &mut store);
        let fresh = opening(&store);

        let snap = Some(Snap { reach: Difficulty::Exact.reach(&cut, 1.0), filter: Filter::All });
        let (mut times, mut bytes) = (Vec::new(), Vec::new());
        for _ in 0..MOVES {
            let piece = PieceId::new(random.random_range(0..cut.count()));
            let by = (dvec2(random.random(), random.random()) - 0.5) * cut.piece_size();
            let drop = Move::Drop { piece, pose: puzzle.table().pose_of(piece).shifted(by), snap };
            times.push(microseconds(|| {
                black_box(puzzle.submit(PlayerId(0), Request::Step(vec![drop])).is_ok());
                puzzle.save_progress(ID, &mut store);
            }));
            let written = store.in_memory(&[Entry::key(ID), format!("bulk/jigsaw/{ID}/log")]);
            bytes.push(written.values().map(|it| it.len() as f64).sum());
        }
        let played = opening(&store);
        let [reading, open] = [0, 1].map(|it| {
            format!("{:.1}, {:.1} ms ({:.2}×)", fresh[it], played[it], played[it] / fresh[it])
        });
        println!("| {pieces} | {:.1} µs | {} | {reading} | {open} |", median(times), median(bytes));
    }
}
