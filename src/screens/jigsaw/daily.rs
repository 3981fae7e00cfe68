//! The daily jigsaw, whose picture and cut follow from the date alone.

use std::rc::Rc;

use super::deal::{Manner, deal};
use super::opening::Opening;
use crate::picture::Picture;
use crate::picture::generated::GENERATORS;
use crate::rules::day::Day;
use crate::rules::jigsaw::{Cut, FieldBuilder, Knobs, Outline, Recipe, Style};
use crate::rules::random::seeded;
use crate::save::jigsaw::{Entry, Puzzle};
use crate::screens::Context;

const CLASSIC: Style = Style::Classic(Knobs::Mixed);
/// From Monday on: the style, the outline, whether there are figures, and about how many pieces.
const WEEK: [(Style, Outline, bool, usize); 7] = [
    (CLASSIC, Outline::Rectangle, false, 54),
    (Style::Wild, Outline::Rectangle, true, 60),
    (Style::Cairo, Outline::Rectangle, false, 70),
    (CLASSIC, Outline::Round, true, 70),
    (Style::Grown, Outline::Rectangle, false, 70),
    (CLASSIC, Outline::Rectangle, true, 150),
    (Style::Grown, Outline::Rectangle, true, 120),
];
/// Fixed, so that a generator which is added later changes no day's picture.
const GENERATORS_IN_TURN: u32 = 5;

fn id_of(day: Day) -> String {
    format!("daily-{}", day.number())
}

fn picture_and_cut(day: Day) -> (Picture, Cut) {
    let generator = &GENERATORS[(day.number() % GENERATORS_IN_TURN) as usize];
    let picture =
        Picture::built_in(&generator.name(day.number())).expect("every seed has a picture");
    let (style, outline, figures, pieces) = WEEK[day.weekday()];
    let recipe = Recipe { style, outline, figures };
    let cut = Cut::new(picture.data.size, recipe, pieces, &mut seeded(day.number().into()));
    (picture, cut)
}

/// Goes on with that day's puzzle, or begins it.
pub fn open_daily(day: Day, cx: &mut Context) {
    let id = id_of(day);
    if cx.store.contains(&Entry::key(&id)) {
        let opening = Opening::saved(&id, false, cx);
        return cx.show(opening);
    }
    let (Picture { data, thumbnail, origin, .. }, cut) = picture_and_cut(day);
    let (image, field) = (data.image(), FieldBuilder::new(&cut));
    let table = deal(Rc::new(cut), Manner { rotation: false, board: false, for_child: false }, cx);
    let name = Entry::daily_name(day);
    let entry =
        Entry { name, played: cx.date, origin: Some(origin), daily: Some(day), ..Entry::default() };
    let mut puzzle = Puzzle::new(entry, data, thumbnail, table);
    puzzle.save_all(&id, &mut cx.store);
    let opening = Opening::new(id, puzzle, image, field, cx);
    cx.show(opening);
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Players on different releases must get the same puzzles.
    #[test]
    fn a_week_of_puzzles_is_pinned() {
        let week = (0..7).map(|step| {
            let day = Day::at(1_798_761_600, 0).plus(step);
            let (picture, cut) = picture_and_cut(day);
            let lines = postcard::to_allocvec(&cut.to_data()).unwrap();
            let sums = [&picture.data.bytes[..], &lines].map(crc32fast::hash);
            format!(
                "{} {} {} {:08x} {:08x}",
                day.in_words(),
                picture.name,
                cut.count(),
                sums[0],
                sums[1]
            )
        });
        assert_eq!(
            week.collect::<Vec<_>>(),
            [
                "1 January 2027 Tiled courtyard 70 9e6e29e2 24d81eec",
                "2 January 2027 Hillside town 147 3b20cece c55a8850",
                "3 January 2027 Flower bed 123 7fb7b3a2 e49f72db",
                "4 January 2027 Stained glass 54 ac93728d be04224c",
                "5 January 2027 Patchwork quilt 57 31aa8c87 3d696a2a",
                "6 January 2027 Tiled courtyard 70 6bd50cf5 ed163fc2",
                "7 January 2027 Hillside town 63 d31d2a5c 9a8ee4ad"
            ]
        );
    }
}
