//! Keeps the imports pointing one way, and the games apart.

use std::fs;
use std::path::{Path, PathBuf};

/// From the top down. A module may use those after it.
const LAYERS: [&str; 9] =
    ["app", "screens", "level_tool", "save", "picture", "host", "ui", "sound", "rules"];
const GAMES: [&str; 3] = ["jigsaw", "swap", "shelf"];

fn sources(path: &Path) -> Vec<(PathBuf, String)> {
    match fs::read_dir(path) {
        Ok(entries) => entries.flat_map(|entry| sources(&entry.unwrap().path())).collect(),
        Err(_) if path.extension().is_some_and(|it| it == "rs") => {
            vec![(path.to_owned(), fs::read_to_string(path).unwrap())]
        }
        Err(_) => Vec::new(),
    }
}

fn assert_none_mentions(folder: &str, forbidden: &[String]) {
    let files = sources(Path::new(folder));
    assert!(!files.is_empty(), "{folder} has no source");
    let is_product = |(path, _): &(PathBuf, String)| !path.to_string_lossy().contains("test");
    for (path, text) in files.into_iter().filter(is_product) {
        let product = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
        let found = forbidden.iter().find(|name| product.contains(*name));
        assert_eq!(found, None, "in {}", path.display());
    }
}

#[test]
fn no_module_uses_one_above_it() {
    for (depth, layer) in LAYERS.iter().enumerate() {
        let above = LAYERS[..depth].iter().map(|above| format!("crate::{above}"));
        // A grouped import would hide the names.
        assert_none_mentions(
            &format!("src/{layer}"),
            &above.chain(["crate::{".into()]).collect::<Vec<_>>(),
        );
    }
}

#[test]
fn the_rules_know_no_clock_storage_or_engine() {
    let outside = ["std::time", "std::fs", "std::env", "macroquad", "getrandom", "quad_storage"];
    assert_none_mentions("src/rules", &outside.map(String::from));
}

#[test]
fn no_game_knows_another() {
    for game in GAMES {
        let others = GAMES.iter().filter(|other| **other != game);
        let paths = others.flat_map(|other| {
            ["rules", "screens", "save"].map(|layer| format!("{layer}::{other}"))
        });
        let paths: Vec<_> = paths.collect();
        for layer in &["rules", "screens"] {
            assert_none_mentions(&format!("src/{layer}/{game}"), &paths);
        }
    }
}

/// The first name in the code, outside comments and strings, that has `game` in it.
fn name_of_game<'a>(code: &'a str, game: &str) -> Option<&'a str> {
    const OF_STD: [&str; 2] = ["swap", "swap_remove"];
    let uncommented = code.lines().filter(|line| !line.trim_start().starts_with("//"));
    let unquoted = uncommented.flat_map(|line| line.split('"').step_by(2));
    let mut names = unquoted.flat_map(|it| it.split(|c: char| !c.is_alphanumeric() && c != '_'));
    names.find(|name| name.to_lowercase().contains(game) && !OF_STD.contains(name))
}

/// A game can also leak in with no import: by its route, its setting, or a variant named after it.
#[test]
fn no_game_or_shared_part_names_another_game() {
    for leak in ["cx.go(Route::SwapLevels)", "enum Game { TileSwap }", "settings.swap_challenge"] {
        assert!(name_of_game(leak, "swap").is_some(), "{leak}");
    }
    for game in GAMES {
        let others = GAMES.iter().filter(|other| **other != game);
        let folders =
            others.flat_map(|it| [format!("src/rules/{it}"), format!("src/screens/{it}")]);
        let shared = ["src/screens/setup", "src/screens/board_autosave.rs"].map(String::from);
        for (path, text) in folders.chain(shared).flat_map(|it| sources(Path::new(&it))) {
            assert_eq!(name_of_game(&text, game), None, "in {}", path.display());
        }
    }
}

#[test]
fn every_module_opens_with_a_line_on_its_job() {
    for (path, text) in sources(Path::new("src")) {
        assert!(text.starts_with("//! "), "{}", path.display());
    }
}
