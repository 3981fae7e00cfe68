//! From a file's bytes to JSON and back: encodings, comments and trailing commas.

use std::collections::BTreeSet;
use std::ops::Range;

use serde_json::Value;

use super::problem::{Problem, quoted};

#[derive(Clone, Copy, PartialEq)]
enum Encoding {
    Utf8,
    Utf16 {
        big_endian: bool,
    },
    /// What is left when the bytes are not UTF-8. It keeps every byte, whatever the code page.
    Latin1,
}

/// A file's characters, with any byte-order mark still among them.
pub struct Text {
    characters: String,
    encoding: Encoding,
}

#[derive(Clone, Copy, PartialEq)]
enum Token {
    /// White space, a comment, or the fence around a level copied from a chat or a web page.
    Blank,
    Quoted,
    Mark(char),
    /// A number, `true`, or anything else outside quotes.
    Word,
}

impl Text {
    pub fn decode(bytes: &[u8]) -> Text {
        let big_endian = match bytes {
            [0xFF, 0xFE, ..] | [1..=0x7F, 0, ..] => false,
            [0xFE, 0xFF, ..] | [0, 1..=0x7F, ..] => true,
            _ => return Text::decode_bytewise(bytes),
        };
        let unit = if big_endian { u16::from_be_bytes } else { u16::from_le_bytes };
        let units: Vec<u16> = bytes.chunks_exact(2).map(|two| unit([two[0], two[1]])).collect();
        Text {
            characters: String::from_utf16_lossy(&units),
            encoding: Encoding::Utf16 { big_endian },
        }
    }

    fn decode_bytewise(bytes: &[u8]) -> Text {
        match str::from_utf8(bytes) {
            Ok(text) => Text { characters: text.into(), encoding: Encoding::Utf8 },
            Err(_) => Text {
                characters: bytes.iter().copied().map(char::from).collect(),
                encoding: Encoding::Latin1,
            },
        }
    }

    pub fn encode(&self) -> Vec<u8> {
        match self.encoding {
            Encoding::Utf8 => self.characters.clone().into_bytes(),
            Encoding::Latin1 => self.characters.chars().map(|character| character as u8).collect(),
            Encoding::Utf16 { big_endian } => {
                let bytes = if big_endian { u16::to_be_bytes } else { u16::to_le_bytes };
                self.characters.encode_utf16().flat_map(bytes).collect()
            }
        }
    }

    pub fn as_str(&self) -> &str {
        &self.characters
    }

    /// The first character that is not white space or part of a comment.
    pub fn first_character(&self) -> Option<char> {
        let (_, span) = self.tokens().next()?;
        self.characters[span].chars().next()
    }

    pub fn parse(&self, problems: &mut Vec<Problem>) -> Option<Value> {
        if self.first_character().is_none() {
            problems.push(Problem::error(
                "file",
                "the file is empty",
                "Choose a level's JSON file",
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
        let mut tokens = self.tokens().peekable();
        while let Some((token, span)) = tokens.next() {
            match token {
                Token::Mark('{' | '[') => depth += 1,
                Token::Mark('}' | ']') => depth -= 1,
                Token::Quoted
                    if depth == 1
                        && self.characters[span].trim_matches('"') == field
                        && tokens.next_if(|(next, _)| *next == Token::Mark(':')).is_some() =>
                {
                    let list = tokens.by_ref().take_while(|(token, _)| *token != Token::Mark(']'));
                    let words = list.filter(|(token, _)| *token == Token::Word);
                    found = Some(words.map(|(_, span)| span).collect());
                }
                _ => {}
            }
        }
        found
    }

    /// Every token but the blanks, with its bytes.
    fn tokens(&self) -> impl Iterator<Item = (Token, Range<usize>)> {
        let mut start = 0;
        let all = std::iter::from_fn(move || {
            let (token, length) = first_token(&self.characters[start..])?;
            start += length;
            Some((token, start - length..start))
        });
        all.filter(|(token, _)| *token != Token::Blank)
    }

    /// The text on one line, with what JSON forbids blanked out and every byte in its place.
    fn strict_json(&self) -> Vec<u8> {
        let mut strict = vec![b' '; self.characters.len()];
        let mut tokens = self.tokens().peekable();
        while let Some((token, span)) = tokens.next() {
            let closes = matches!(tokens.peek(), Some((Token::Mark('}' | ']'), _)));
            if token != Token::Mark(',') || !closes {
                strict[span.clone()].copy_from_slice(&self.characters.as_bytes()[span]);
            }
        }
        strict
    }

    fn syntax_problem(&self, error: &serde_json::Error, strict: &[u8]) -> Problem {
        if error.is_eof() {
            let place = self.place_of(strict.trim_ascii_end().len());
            let cure = "Close every bracket and quote, or fetch the whole file again";
            return Problem::error(place, "the file is cut short", cure);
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
            Some('\'' | '“' | '”' | '‘' | '’' | '„') => "Use straight double quotes (\")",
            Some('\n' | '\r') => "Close the quote on this line",
            _ if reason.starts_with("key must be") => "Put the field's name in double quotes",
            _ if reason.starts_with("expected `,`") => "Add the comma or bracket missing before it",
            _ if reason.starts_with("trailing") => {
                "Keep one level in a file, with nothing after it"
            }
            _ => "Write text in double quotes, numbers like 1.5, and true or false in lower case",
        };
        Problem::error(self.place_of(offset), format!("this is not valid JSON ({reason})"), cure)
    }

    /// JSON readers keep the last of two equal names, which would hide a slip.
    fn report_repeated_fields(&self, problems: &mut Vec<Problem>) {
        const MOST_REPORTED: usize = 20;
        let mut objects: Vec<BTreeSet<&str>> = Vec::new();
        let mut repeats = Vec::new();
        let mut name = 0..0;
        for (token, span) in self.tokens() {
            match token {
                Token::Mark('{') => objects.push(BTreeSet::new()),
                Token::Mark('}') => drop(objects.pop()),
                Token::Quoted => name = span,
                Token::Mark(':') => {
                    let text = self.characters[name.clone()].trim_matches('"');
                    if objects.last_mut().is_some_and(|names| !names.insert(text)) {
                        repeats.push((name.start, text));
                    }
                }
                _ => {}
            }
        }
        problems.extend(repeats.into_iter().take(MOST_REPORTED).map(|(offset, name)| {
            let cause = format!("the field {} is given twice, and the last counts", quoted(name));
            Problem::warning(self.place_of(offset), cause, "Remove one of them")
        }));
    }

    fn place_of(&self, offset: usize) -> String {
        let (mut line, mut column, mut previous) = (1, 1, ' ');
        for (_, character) in self.characters.char_indices().take_while(|&(at, _)| at < offset) {
            match character {
                '\n' if previous == '\r' => {}
                '\n' | '\r' => (line, column) = (line + 1, 1),
                '\u{feff}' => {}
                _ => column += 1,
            }
            previous = character;
        }
        format!("line {line}, column {column}")
    }
}

/// The token that `text` starts with, and its length in bytes.
fn first_token(text: &str) -> Option<(Token, usize)> {
    // A UTF-8 byte-order mark, in a file that turned out not to be UTF-8.
    const MISREAD_MARK: &str = "\u{ef}\u{bb}\u{bf}";
    let is_blank = |it: char| it.is_whitespace() || "\u{feff}\u{200b}\u{1a}\0".contains(it);
    let or_all = |end: Option<usize>| end.unwrap_or(text.len());
    let first = text.chars().next()?;
    Some(match first {
        '{' | '}' | '[' | ']' | ',' | ':' => (Token::Mark(first), 1),
        '"' => (Token::Quoted, or_all(quote_end(text))),
        _ if is_blank(first) => (Token::Blank, first.len_utf8()),
        _ if text.starts_with(MISREAD_MARK) => (Token::Blank, MISREAD_MARK.len()),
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
