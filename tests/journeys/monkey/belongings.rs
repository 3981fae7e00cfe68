//! The games and results in storage, which only a confirmed action may remove or worsen.

use std::collections::{BTreeMap, BTreeSet};

use piecebox::host::Role;
use serde_json::Value;

use crate::player::Player;

const HEADER: usize = 10;

#[derive(Default)]
pub struct Belongings {
    /// The keys of games and own levels.
    games: BTreeSet<String>,
    /// Smaller is better.
    results: BTreeMap<String, (bool, f64)>,
    wins: Value,
}

/// Whether the player is being asked a question, whose answer may discard something.
pub fn is_asked(player: &Player) -> bool {
    let is_question = |name: &str| name.ends_with('?');
    player.frame.controls.iter().any(|it| it.role == Role::Dialog && is_question(&it.name))
}

fn entries(value: &Value) -> impl Iterator<Item = (&String, &Value)> {
    value.as_object().into_iter().flatten()
}

impl Belongings {
    pub fn of(player: &Player) -> Self {
        let mut all = Self::default();
        for (key, bytes) in &player.profile.borrow().records {
            let json = bytes.get(HEADER..).filter(|_| !key.starts_with("bulk/"));
            if let Some(record) = json.and_then(|json| serde_json::from_slice(json).ok()) {
                all.add(key, record);
            }
        }
        all
    }

    fn add(&mut self, key: &str, record: Value) {
        let mut note = |name: String, helped: bool, figure: &Value| {
            if let Some(figure) = figure.as_f64() {
                self.results.insert(name, (helped, figure));
            }
        };
        note(key.to_owned(), record["best"]["assisted"] == true, &record["best"]["seconds"]);
        for (level, won) in entries(&record["won"]) {
            for (difficulty, best) in entries(won) {
                note(
                    format!("{key} {level} {difficulty}"),
                    best["no_hints"] == false,
                    &best["seconds"],
                );
            }
        }
        for (world, wins) in entries(&record["worlds"]) {
            for (level, best) in entries(wins) {
                note(format!("{key} {world} {level}"), best["hinted"] == true, &best["moves"]);
            }
        }
        let is_game = key.starts_with("jigsaw/")
            || key.starts_with("shelf/level/")
            || key.starts_with("swap/board/") && record["attempt"]["moves"] != 0
            || key.starts_with("shelf/attempt/") && record["game"]["history"][1].is_array();
        if is_game {
            self.games.insert(key.to_owned());
        } else if key == "wins" {
            self.wins = record;
        }
    }

    pub fn assert_kept(&self, player: &Player, was_asked: bool) {
        let now = Self::of(player);
        let is_stored = |key: &str| player.profile.borrow().records.contains_key(key);
        for key in self.games.iter().filter(|key| !is_stored(key)) {
            let was_won = now.wins[key] != self.wins[key];
            assert!(was_asked || was_won, "{key} was removed unasked, on {}", player.screen());
        }
        for (name, before) in &self.results {
            match now.results.get(name) {
                Some(after) => assert!(after <= before, "{name} went from {before:?} to {after:?}"),
                None => assert!(was_asked && !is_stored(name), "{name} lost its result"),
            }
        }
    }
}
