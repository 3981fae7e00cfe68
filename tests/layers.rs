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

#[test]
fn every_module_opens_with_a_line_on_its_job() {
    for (path, text) in sources(Path::new("src")) {
        assert!(text.starts_with("//! "), "{}", path.display());
    }
}
