//! The games under way on random levels and files, which no other list leads to.

use crate::rules::shelf::Game;
use crate::screens::Context;
use crate::screens::shelf::origin::Origin;
use crate::screens::shelf::play::Play;
use crate::screens::wording::counted;
use crate::ui::{Rect, Ui, icons};

#[derive(Default)]
pub struct UnfinishedGames {
    games: Vec<(Origin, Game)>,
}

impl UnfinishedGames {
    pub fn read(&mut self, mut under_way: Vec<(Origin, Game)>) {
        under_way.retain(|(origin, _)| matches!(origin, Origin::Random(_) | Origin::File));
        self.games = under_way;
    }

    pub fn count(&self) -> usize {
        self.games.len()
    }

    /// Takes one of `rows` for each game.
    pub fn rows(&self, ui: &mut Ui, rows: impl Iterator<Item = Rect>, cx: &mut Context) {
        for ((origin, game), row) in self.games.iter().zip(rows) {
            let (title, source) = origin.titles(game.level());
            let detail = format!("{source} · {} left", counted(game.board().items_left(), "item"));
            if ui.resume_card(row, icons::PLAY, &title, &detail) {
                cx.show(Play::resume(origin.clone(), game.clone()));
            }
        }
    }
}
