//! The languages in which the tour looks at each stop again.

use std::fs;

use piecebox::host::{Event, Form, Role};

use crate::player::Player;

pub const PSEUDO: &str = "qps";
/// What the tour has typed or named, and what no language translates.
const KEPT: [&str; 3] = ["Piecebox", "Lake", "Sketch"];

/// A made-up language, and every real one but English.
pub fn codes() -> Vec<String> {
    let files = fs::read_dir("locales").unwrap().map(|file| file.unwrap().file_name());
    let codes = files.filter_map(|name| Some(name.to_str()?.strip_suffix(".ftl")?.to_owned()));
    codes.filter(|code| code != "en").chain([PSEUDO.into()]).collect()
}

pub fn speak(player: &mut Player, code: &str) {
    let file = |code| fs::read_to_string(format!("locales/{code}.ftl")).unwrap();
    let messages = if code == PSEUDO { pseudo(&file("en")) } else { file(code) };
    player.send(Event::Language { code: code.into(), messages });
}

/// English in letters that are a third wider, and that no English text has.
fn pseudo(english: &str) -> String {
    let widen = |line: &str| -> String {
        let start = line.find(" =").or(line.find(']')).unwrap_or(0);
        let mut in_braces = false;
        let letters = line.char_indices().map(|(at, letter)| {
            in_braces = letter == '{' || in_braces && letter != '}';
            let is_text = at > start && !in_braces && letter.is_ascii_alphabetic();
            if is_text { char::from_u32(letter as u32 + 0xfee0).unwrap() } else { letter }
        });
        letters.collect()
    };
    let is_setting = |line: &str| line.starts_with("language-direction") || line.starts_with('#');
    english
        .lines()
        .map(|line| if is_setting(line) { line.into() } else { widen(line) } + "\n")
        .collect()
}

/// An alert keeps the words in which it was given, so it is passed over.
pub fn english_on_show(player: &Player) -> Vec<String> {
    let controls = player.frame.controls.iter().filter(|it| it.role != Role::Alert);
    let said = controls.flat_map(|it| [Some(it.name.clone()), it.tooltip.clone()]).flatten();
    let drawn = player.frame.shapes.iter().filter_map(|shape| match &shape.form {
        Form::Text { text, .. } => Some(text.to_string()),
        _ => None,
    });
    let is_english = |text: &String| {
        let mut words = text.split(|it: char| !it.is_ascii_alphabetic());
        words.any(|word| word.len() > 2 && !KEPT.contains(&word)) && !player.alert().contains(text)
    };
    said.chain(drawn).filter(is_english).map(|text| format!("English: {text:?}")).collect()
}
