//! Keeps the imports pointing one way, the games apart, and each type in few files.

#[path = "layers/imports.rs"]
mod imports;

use std::fs;
use std::path::{Path, PathBuf};

use imports::Source;

/// From the top down. A module may use those after it.
const LAYERS: [&str; 11] = [
    "app",
    "screens",
    "level_tool",
    "together",
    "save",
    "picture",
    "host",
    "ui",
    "sound",
    "rules",
    "language",
];
const GAMES: [&str; 3] = ["jigsaw", "swap", "shelf"];
/// The widget kit is one type on purpose, with a file for each widget.
const MAY_BE_SPREAD: &str = ": Ui";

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

fn product_source() -> Source {
    let is_test = |path: &Path| {
        let names = ["tests", "testing", "fixtures"];
        path.with_extension("").iter().any(|part| names.iter().any(|name| part == *name))
    };
    let mut files = sources(Path::new("src"));
    files.retain(|(path, _)| !is_test(path));
    Source::parse(&files)
}

#[test]
fn no_files_import_one_another_in_a_circle() {
    let source = product_source();
    let circles = source.circles();
    assert!(circles.is_empty(), "{circles:#?}");
}

#[test]
fn no_type_has_impl_blocks_in_more_than_three_files() {
    let source = product_source();
    let mut spread = source.impl_files();
    spread.retain(|name, files| files.len() > 3 && !name.ends_with(MAY_BE_SPREAD));
    assert!(spread.is_empty(), "{spread:#?}");
}

#[test]
fn circles_and_impl_blocks_are_followed_through_re_exports() {
    let files = [
        ("src/lib.rs", "mod a; mod b;"),
        ("src/a/mod.rs", "mod x; mod y; pub use x::X; pub struct A;"),
        ("src/a/x.rs", "use super::A; pub struct X; impl X { fn f() { crate::b::g() } }"),
        ("src/a/y.rs", "impl super::X {} #[cfg(test)] mod tests { use crate::b::g; }"),
        ("src/b.rs", "use crate::a; pub(crate) fn g(_: Vec<a::X>) {}"),
    ];
    let source = Source::parse(&files.map(|(path, text)| (path.into(), text.into())));
    assert_eq!(source.circles(), [vec!["src/a/x.rs", "src/b.rs"]].into());
    assert_eq!(source.impl_files()["src/a/x.rs: X"], ["src/a/x.rs", "src/a/y.rs"]);
}
