//! The SVG art built into the game, by its path under `assets/` without the extension.

use std::cell::RefCell;
use std::collections::HashMap;
use std::ops::Range;
use std::sync::OnceLock;

use miniz_oxide::inflate::decompress_to_vec;

use super::Image;

// `FOLDERS`, deflated, and `FILES`: each one's name, folder and place in that.
include!(concat!(env!("OUT_DIR"), "/art.rs"));

/// The names of the files in one folder, in order.
pub fn names_in(folder: &str) -> impl Iterator<Item = &'static str> {
    let inside = move |name: &&str| name.rsplit_once('/').is_some_and(|(path, _)| path == folder);
    FILES.iter().map(|(name, ..)| *name).filter(inside)
}

fn file(name: &str) -> Option<&'static str> {
    static UNPACKED: [OnceLock<Vec<u8>>; FOLDERS.len()] =
        [const { OnceLock::new() }; FOLDERS.len()];
    let (_, folder, place) = FILES.iter().find(|(file, ..)| *file == name)?;
    let unpack = || decompress_to_vec(FOLDERS[*folder]).expect("the build deflated it");
    str::from_utf8(&UNPACKED[*folder].get_or_init(unpack)[place.clone()]).ok()
}

fn between<'a>(text: &'a str, open: &str, close: &str) -> Option<&'a str> {
    Some(text.split_once(open)?.1.split_once(close)?.0)
}

pub fn title(name: &str) -> Option<String> {
    Some(between(file(name)?, "<title>", "</title>")?.replace("&amp;", "&"))
}

pub fn markup(name: &str) -> Option<String> {
    with_kits(file(name)?.to_owned())
}

/// Replaces each `<!--kit:NAME-->` by the parts in `assets/kit/NAME.svg`.
pub fn with_kits(mut markup: String) -> Option<String> {
    while let Some(kit) = between(&markup, "<!--kit:", "-->") {
        let parts = between(file(&format!("kit/{kit}"))?, "<defs>", "</defs>")?;
        markup = markup.replace(&format!("<!--kit:{kit}-->"), &format!("<defs>{parts}</defs>"));
    }
    Some(markup)
}

/// The same image on every call, so that the painter rasterises it once.
pub fn image(name: &str) -> Option<Image> {
    thread_local!(static MADE: RefCell<HashMap<String, Image>> = RefCell::default());
    MADE.with_borrow_mut(|made| {
        if !made.contains_key(name) {
            made.insert(name.to_owned(), Image::svg(markup(name)?)?);
        }
        made.get(name).cloned()
    })
}

/// A part that the markup uses but does not define.
#[cfg(test)]
pub fn missing_part(markup: &str) -> Option<&str> {
    let used: std::collections::BTreeSet<_> = (markup.split("href=\"#").skip(1))
        .chain(markup.split("url(#").skip(1))
        .filter_map(|rest| rest.split(['"', ')']).next())
        .collect();
    used.into_iter().find(|id| !markup.contains(&format!("id=\"{id}\"")))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_drawing_has_a_size_and_the_parts_it_uses() {
        for (name, ..) in FILES.iter().filter(|(name, ..)| !name.starts_with("kit/")) {
            assert!(image(name).is_some(), "{name} lacks a viewBox or names a missing kit");
            assert_eq!(missing_part(&markup(name).unwrap()), None, "{name}");
        }
    }
}
