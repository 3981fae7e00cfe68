//! Reads the note data in `assets/tunes`.
//!
//! After `tempo` (quarter notes a minute) and `eighths` (to the bar), each line is one bar of
//! `melody | harmony | bass`. Each word lasts an eighth: a note such as `C5`, `F#4` or `Bb3`,
//! `-` to hold the note before, or `.` to rest. A line that starts with `#` is a comment.

#[derive(Debug, PartialEq)]
pub struct Note {
    /// The MIDI key number.
    pub key: u8,
    /// In eighths from the start of the tune.
    pub start: usize,
    pub eighths: usize,
}

#[derive(Debug, Default)]
pub struct Score {
    /// Melody, harmony and bass.
    pub parts: [Vec<Note>; 3],
    pub eighths_per_bar: usize,
    tempo: usize,
    eighths: usize,
}

impl Score {
    pub fn parse(text: &str) -> Result<Self, String> {
        let mut score = Self::default();
        for (index, line) in text.lines().enumerate() {
            score.read_line(line.trim()).map_err(|cause| format!("line {}: {cause}", index + 1))?;
        }
        if score.tempo == 0 || score.eighths == 0 {
            return Err("a tune needs a tempo and at least one bar".into());
        }
        Ok(score)
    }

    pub fn seconds_per_eighth(&self) -> f32 {
        30.0 / self.tempo as f32
    }

    pub fn seconds(&self) -> f32 {
        self.eighths as f32 * self.seconds_per_eighth()
    }

    fn read_line(&mut self, line: &str) -> Result<(), String> {
        let number = |word: &str| word.parse().map_err(|_| format!("`{word}` is not a number"));
        match line.split_once(' ') {
            Some(("tempo", word)) => self.tempo = number(word)?,
            Some(("eighths", word)) => self.eighths_per_bar = number(word)?,
            _ if line.is_empty() || line.starts_with('#') => {}
            _ => self.read_bar(line)?,
        }
        Ok(())
    }

    fn read_bar(&mut self, line: &str) -> Result<(), String> {
        if line.split('|').count() != self.parts.len() {
            return Err("a bar needs melody, harmony and bass".into());
        }
        for (notes, words) in self.parts.iter_mut().zip(line.split('|')) {
            let count = words.split_whitespace().count();
            if count != self.eighths_per_bar {
                return Err(format!("{count} eighths in a bar of {}", self.eighths_per_bar));
            }
            for (start, word) in (self.eighths..).zip(words.split_whitespace()) {
                match (word, notes.last_mut()) {
                    (".", _) => {}
                    ("-", Some(note)) if note.start + note.eighths == start => note.eighths += 1,
                    ("-", _) => return Err("a dash has no note to hold".into()),
                    _ => {
                        let key = key(word).ok_or_else(|| format!("`{word}` is not a note"))?;
                        notes.push(Note { key, start, eighths: 1 });
                    }
                }
            }
        }
        self.eighths += self.eighths_per_bar;
        Ok(())
    }
}

fn key(name: &str) -> Option<u8> {
    let (letter, accidental, octave) = match *name.as_bytes() {
        [letter, octave] => (letter, 0, octave),
        [letter, b'#', octave] => (letter, 1, octave),
        [letter, b'b', octave] => (letter, -1, octave),
        _ => return None,
    };
    let semitone = b"C D EF G A B".iter().position(|&each| each == letter)? as u8;
    let octave = char::from(octave).to_digit(10)? as u8;
    (12 * (octave + 1) + semitone).checked_add_signed(accidental)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parse_bars(bars: &str) -> Result<Score, String> {
        Score::parse(&format!("tempo 60\neighths 2\n{bars}"))
    }

    #[test]
    fn notes_are_named_and_held_across_bars() {
        let score = parse_bars("C4 - | . F#4 | Bb3 .\n- A4 | . . | . .").unwrap();
        let note = |key, start, eighths| Note { key, start, eighths };
        assert_eq!(score.parts[0], [note(60, 0, 3), note(69, 3, 1)]);
        assert_eq!(score.parts[1], [note(66, 1, 1)]);
        assert_eq!(score.parts[2], [note(58, 0, 1)]);
        assert_eq!(score.seconds(), 2.0);
    }

    #[test]
    fn mistakes_are_named_with_their_line() {
        for (bars, message) in [
            ("C4 - - | . . | . .", "line 3: 3 eighths in a bar of 2"),
            ("C4 - | . .", "line 3: a bar needs melody, harmony and bass"),
            ("H4 - | . . | . .", "line 3: `H4` is not a note"),
            ("C4 . | . . | . .\n- . | . . | . .", "line 4: a dash has no note to hold"),
            ("tempo fast", "line 3: `fast` is not a number"),
            ("", "a tune needs a tempo and at least one bar"),
        ] {
            assert_eq!(parse_bars(bars).unwrap_err(), message);
        }
    }
}
