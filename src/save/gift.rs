//! A gift: the game's own page, with one puzzle file inside it.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use bytes::Bytes;

use super::jigsaw::Puzzle;
use super::{Unreadable, puzzle_file};

pub const MIME: &str = "text/html";
pub const LARGEST_FILE: u64 = 200_000_000;
const VERSION: u32 = 1;
/// Near the start of the file, followed by the version.
const MARK: &str = "<!-- Piecebox gift, format ";
const ELEMENT: &str = r#"<script id="gift" type="application/octet-stream" data-id=""#;
const SPLASH_WITHOUT_SCRIPTS: &str = "<noscript>";
const ADVICE: &str = "<p>Someone has given you a jigsaw. A preview of this file cannot play it.</p>\
    <p>On a computer, save the file and open it with a double click.</p>\
    <p>On an iPhone or iPad, save it to Files, open Piecebox from a web address in Safari, \
    and choose Open a file.</p>";

pub fn is_gift(head: &[u8]) -> bool {
    String::from_utf8_lossy(&head[..head.len().min(1024)]).contains(MARK)
}

/// The size of the file that [`write`] makes of a page and a puzzle file of these sizes.
pub fn size(page: usize, puzzle_file: usize) -> usize {
    page + puzzle_file.div_ceil(3) * 4
}

/// `page` is the game's HTML from its `<html>` on. None of the giver's text goes into the markup.
pub fn write(page: &str, id: u32, puzzle_file: &[u8]) -> Option<Bytes> {
    let (before, after) = page.split_once("</main>")?;
    let (top, rest) = before.split_once(SPLASH_WITHOUT_SCRIPTS)?;
    let (_, rest) = rest.split_once("</noscript>")?;
    let puzzle = STANDARD.encode(puzzle_file);
    Some(Bytes::from(format!(
        "<!doctype html>\n{MARK}{VERSION} -->\n{top}<noscript>{ADVICE}</noscript>{rest}</main>\n\
         {ELEMENT}{id:08x}\">{puzzle}</script>{after}"
    )))
}

/// Takes the puzzle out of a gift, and looks at nothing else in it.
pub fn read(file: &[u8]) -> Result<Puzzle, Unreadable> {
    let file = String::from_utf8_lossy(file);
    let after = |mark| Some(file.split_once(mark)?.1);
    let version = after(MARK).and_then(|rest| rest.split(' ').next()?.parse::<u32>().ok());
    if version.is_some_and(|version| version > VERSION) {
        return Err(Unreadable::Newer);
    }
    let text = after(ELEMENT).and_then(|rest| rest.split_once('>')?.1.split_once("</script>"));
    let (text, _) = text.ok_or(Unreadable::damaged(t!("it-is-cut-short")))?;
    // A mail program may break long lines.
    let bytes = STANDARD.decode(text.split_whitespace().collect::<String>());
    puzzle_file::read_whole(
        &bytes.map_err(|_| Unreadable::damaged(t!("contents-make-no-sense")))?.into(),
    )
}
