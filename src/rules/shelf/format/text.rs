//! From a file's text to JSON, with comments and trailing commas allowed and faults placed by line.

use std::collections::BTreeSet;
use std::ops::Range;

use serde_json::Value;

use super::encoding::Encoding;
use super::limits::MAX_ITEMS;
use super::problem::{Problem, quoted};
use super::tokens::{Token, tokens};

/// A file's characters, with any byte-order mark still among them.
pub struct Text {
    characters: String,
    encoding: Encoding,
}

impl Text {
    pub fn decode(bytes: &[u8]) -> Text {
        let (characters, encoding) = Encoding::decode(bytes);
        Text { characters, encoding }
    }

    pub fn encode(&self) -> Vec<u8> {
        self.encoding.encode(&self.characters)
    }

    pub fn as_str(&self) -> &str {
        &self.characters
    }

    /// The first character that is not white space or part of a comment.
    pub fn first_character(&self) -> Option<char> {
        let (_, span) = tokens(&self.characters).next()?;
        self.characters[span].chars().next()
    }

    pub fn parse(&self, problems: &mut Vec<Problem>) -> Option<Value> {
        if self.first_character().is_none() {
            problems.push(Problem::error(
                "file",
                t!("the-file-is-empty-text"),
                t!("choose-levels-json-file"),
            ));
            return None;
        }
        let strict = self.strict_json();
        match serde_json::from_slice(&strict) {
            Ok(value) => {
                self.report_repeated_fields(problems);
                Some(value)
            }
            Err(error) => {
                problems.push(self.syntax_problem(&error, &strict));
                None
            }
        }
    }

    /// Rewrites the list of numbers in a top-level field, keeping its layout and comments.
    pub fn replace_numbers(&mut self, field: &str, numbers: &[u32]) -> Option<()> {
        let old = self.number_spans(field)?;
        let [.., before_last, last] = old.as_slice() else { return None };
        let between = &self.characters[before_last.end..last.start];
        let plain = between.chars().all(|it| it == ',' || it.is_whitespace());
        let separator = if plain { between } else { ", " }.to_owned();
        let added = numbers.get(old.len()..)?.iter().map(|number| format!("{separator}{number}"));
        self.characters.insert_str(last.end, &added.collect::<String>());
        for (span, number) in old.iter().zip(numbers).rev() {
            self.characters.replace_range(span.clone(), &number.to_string());
        }
        Some(())
    }

    fn number_spans(&self, field: &str) -> Option<Vec<Range<usize>>> {
        let (mut depth, mut found) = (0, None);
        let mut tokens = tokens(&self.characters).peekable();
        while let Some((token, span)) = tokens.next() {
            match token {
                Token::Punctuation('{' | '[') => depth += 1,
                Token::Punctuation('}' | ']') => depth -= 1,
                Token::Quoted
                    if depth == 1
                        && self.characters[span].trim_matches('"') == field
                        && tokens
                            .next_if(|(next, _)| *next == Token::Punctuation(':'))
                            .is_some() =>
                {
                    let list =
                        tokens.by_ref().take_while(|(token, _)| *token != Token::Punctuation(']'));
                    let words = list.filter(|(token, _)| *token == Token::Word);
                    found = Some(words.map(|(_, span)| span).collect());
                }
                _ => {}
            }
        }
        found
    }

    /// The text on one line, with what JSON forbids blanked out and every byte in its place.
    fn strict_json(&self) -> Vec<u8> {
        let mut strict = vec![b' '; self.characters.len()];
        let mut tokens = tokens(&self.characters).peekable();
        while let Some((token, span)) = tokens.next() {
            let closes = matches!(tokens.peek(), Some((Token::Punctuation('}' | ']'), _)));
            if token != Token::Punctuation(',') || !closes {
                strict[span.clone()].copy_from_slice(&self.characters.as_bytes()[span]);
            }
        }
        strict
    }

    fn syntax_problem(&self, error: &serde_json::Error, strict: &[u8]) -> Problem {
        if error.is_eof() {
            let place = self.place_of(strict.trim_ascii_end().len());
            let cure = t!("close-every-bracket-quote");
            return Problem::error(place, t!("file-cut-short-the"), cure);
        }
        // Only an unclosed quote can leave a line break in `strict`.
        let offset = match error.line() {
            1 => error.column().saturating_sub(1),
            _ => strict.iter().position(|&byte| byte == b'\n').unwrap_or(0),
        };
        let message = error.to_string();
        let reason = message.split(" at line ").next().unwrap_or_default();
        let found = self.characters.char_indices().take_while(|&(at, _)| at <= offset).last();
        let cure = match found.map(|(_, character)| character) {
            Some('\'' | '“' | '”' | '‘' | '’' | '„') => t!("use-straight-double-quotes"),
            Some('\n' | '\r') => t!("close-quote-on-line"),
            _ if reason.starts_with("key must be") => t!("put-fields-name-double"),
            _ if reason.starts_with("expected `,`") => t!("add-comma-or-bracket"),
            _ if reason.starts_with("trailing") => {
                t!("keep-one-level-file")
            }
            _ => t!("write-text-double-quotes"),
        };
        Problem::error(self.place_of(offset), t!("not-valid-json-reason", reason), cure)
    }

    /// JSON readers keep the last of two equal names, which would hide a slip.
    fn report_repeated_fields(&self, problems: &mut Vec<Problem>) {
        let mut objects: Vec<BTreeSet<&str>> = Vec::new();
        let mut repeats = Vec::new();
        let mut name = 0..0;
        for (token, span) in tokens(&self.characters) {
            match token {
                Token::Punctuation('{') => objects.push(BTreeSet::new()),
                Token::Punctuation('}') => drop(objects.pop()),
                Token::Quoted => name = span,
                Token::Punctuation(':') => {
                    let text = self.characters[name.clone()].trim_matches('"');
                    if objects.last_mut().is_some_and(|names| !names.insert(text)) {
                        repeats.push((name.start, text));
                    }
                }
                _ => {}
            }
        }
        let mut caret = Caret::default();
        // Enough for a slip in every item of the largest level.
        problems.extend(repeats.into_iter().take(MAX_ITEMS).map(|(offset, name)| {
            let cause = t!("field-name-given-twice", name = quoted(name));
            Problem::warning(
                caret.advance(&self.characters, offset),
                cause,
                t!("remove-one-of-them"),
            )
        }));
    }

    fn place_of(&self, offset: usize) -> String {
        Caret::default().advance(&self.characters, offset)
    }
}

/// Counts lines and columns as a text editor does. It only moves forwards, so that many places
/// cost one pass over the text.
#[derive(Default)]
struct Caret {
    offset: usize,
    lines_before: usize,
    columns_before: usize,
    after_return: bool,
}

impl Caret {
    /// Moves to a byte offset, and names the place.
    fn advance(&mut self, text: &str, offset: usize) -> String {
        for character in text[self.offset..].chars() {
            if self.offset >= offset {
                break;
            }
            match character {
                '\n' if self.after_return => {}
                '\n' | '\r' => {
                    self.lines_before += 1;
                    self.columns_before = 0;
                }
                '\u{feff}' => {}
                _ => self.columns_before += 1,
            }
            self.after_return = character == '\r';
            self.offset += character.len_utf8();
        }
        t!(
            "line-line-column-column",
            line = self.lines_before + 1,
            column = self.columns_before + 1
        )
    }
}
