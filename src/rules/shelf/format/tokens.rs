//! Cuts a level's text into JSON tokens, passing over what JSON itself does not allow between them.

use std::ops::Range;

/// A UTF-8 byte-order mark, as it reads in a file that turns out not to be UTF-8.
const MISREAD_BYTE_ORDER_MARK: &str = "\u{ef}\u{bb}\u{bf}";

#[derive(Clone, Copy, PartialEq)]
pub enum Token {
    /// White space, a comment, or the fence around a level copied from a chat or a web page.
    Blank,
    Quoted,
    Punctuation(char),
    /// A number, `true`, or anything else outside quotes.
    Word,
}

/// Every token but the blanks, with its bytes.
pub fn tokens(text: &str) -> impl Iterator<Item = (Token, Range<usize>)> {
    let mut start = 0;
    let all = std::iter::from_fn(move || {
        let (token, length) = first_token(&text[start..])?;
        start += length;
        Some((token, start - length..start))
    });
    all.filter(|(token, _)| *token != Token::Blank)
}

/// The token that `text` starts with, and its length in bytes.
fn first_token(text: &str) -> Option<(Token, usize)> {
    let is_blank = |it: char| it.is_whitespace() || "\u{feff}\u{200b}\u{1a}\0".contains(it);
    let or_all = |end: Option<usize>| end.unwrap_or(text.len());
    let first = text.chars().next()?;
    Some(match first {
        '{' | '}' | '[' | ']' | ',' | ':' => (Token::Punctuation(first), 1),
        '"' => (Token::Quoted, or_all(quote_end(text))),
        _ if is_blank(first) => (Token::Blank, first.len_utf8()),
        _ if text.starts_with(MISREAD_BYTE_ORDER_MARK) => {
            (Token::Blank, MISREAD_BYTE_ORDER_MARK.len())
        }
        _ if ["//", "#", "```"].iter().any(|mark| text.starts_with(mark)) => {
            (Token::Blank, or_all(text.find(['\n', '\r'])))
        }
        _ if text.starts_with("/*") => {
            (Token::Blank, or_all(text[2..].find("*/").map(|at| at + 4)))
        }
        _ => {
            let rest = &text[first.len_utf8()..];
            let end = rest.find(|it: char| is_blank(it) || "{}[],:\"/#".contains(it));
            (Token::Word, or_all(end.map(|at| at + first.len_utf8())))
        }
    })
}

fn quote_end(text: &str) -> Option<usize> {
    let mut escaped = false;
    let closing = text.bytes().skip(1).position(|byte| {
        let closes = byte == b'"' && !escaped;
        escaped = byte == b'\\' && !escaped;
        closes
    });
    closing.map(|at| at + 2)
}
