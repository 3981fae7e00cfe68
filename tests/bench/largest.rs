//! Tries 60,000 pieces, which the game does not offer, beside the 10,000 that it does.

use std::rc::Rc;

use cpu_time::ThreadTime;
use glam::uvec2;
use piecebox::bench::jigsaw::{
    Cut, FieldBuilder, Move, PlayerId, Request, Session, Style, scatter,
};
use piecebox::bench::{encode, seeded};

fn timed<T>(work: impl FnOnce() -> T) -> (T, String) {
    let start = ThreadTime::now();
    let result = work();
    (result, format!("{} ms", start.elapsed().as_millis()))
}

fn main() {
    println!("| Pieces | Piece's side | Cutting | Outline field | Scattering again | Checkpoint |");
    println!("|---|---|---|---|---|---|");
    for pieces in [10_000, 60_000] {
        let random = &mut seeded(1);
        let (cut, cutting) =
            timed(|| Rc::new(Cut::new(uvec2(3000, 2000), Style::default(), pieces, random)));
        let mut field = FieldBuilder::new(&cut);
        let (_, outlining) = timed(|| field.advance(&cut, cut.count()));
        let texels = field.layout().size;
        let mut session = Session::new(scatter(cut.clone(), true, 1.7, random));
        let again = Request::Step(vec![Move::Rescatter { seed: 2 }]);
        let (_, scattering) = timed(|| session.submit(PlayerId(0), 0, again).expect("it is legal"));
        let (checkpoint, saving) = timed(|| encode(&session.checkpoint()));
        println!(
            "| {} | {:.0} px | {cutting} | {outlining}, {} × {} | {scattering} | {saving}, {} kB |",
            cut.count(),
            cut.piece_size(),
            texels.x,
            texels.y,
            checkpoint.len() / 1000
        );
    }
}
