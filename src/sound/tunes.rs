//! The tunes, and how their three parts are played.

use super::instrument::{BASS, HARP, Instrument, KALIMBA, MUSIC_BOX, pitch};
use super::score::Score;
use super::voice::Voice;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Tune {
    SilentNight,
    DeckTheHalls,
    FirstNoel,
    WeWishYou,
    Stocktaking,
    ClosingTime,
    LongAfternoon,
}

impl Tune {
    pub const ALL: [Self; 7] = [
        Self::SilentNight,
        Self::DeckTheHalls,
        Self::FirstNoel,
        Self::WeWishYou,
        Self::Stocktaking,
        Self::ClosingTime,
        Self::LongAfternoon,
    ];
    /// Written for this game, in the key of the effects. The others are carols.
    pub(crate) const ORIGINALS: [Self; 3] =
        [Self::Stocktaking, Self::ClosingTime, Self::LongAfternoon];

    pub(super) fn score(self) -> Score {
        let text = match self {
            Self::SilentNight => include_str!("../../assets/tunes/silent-night.txt"),
            Self::DeckTheHalls => include_str!("../../assets/tunes/deck-the-halls.txt"),
            Self::FirstNoel => include_str!("../../assets/tunes/first-noel.txt"),
            Self::WeWishYou => include_str!("../../assets/tunes/we-wish-you.txt"),
            Self::Stocktaking => include_str!("../../assets/tunes/stocktaking.txt"),
            Self::ClosingTime => include_str!("../../assets/tunes/closing-time.txt"),
            Self::LongAfternoon => include_str!("../../assets/tunes/long-afternoon.txt"),
        };
        Score::parse(text).expect("the built-in tunes are well formed")
    }
}

/// How one part of a score is played.
struct Part {
    instrument: Instrument,
    level: f32,
    /// Seconds behind the beat. Chords roll up from the bass, as under a hand.
    lag: f32,
    /// Seconds that a note rings on past its written length.
    overhang: f32,
    /// The level of a repeat that stands in for the room.
    echo: Option<f32>,
}

/// In the order of the score's parts.
const CAROL_PARTS: [Part; 3] = [
    Part { instrument: MUSIC_BOX, level: 0.05, lag: 0.016, overhang: 0.35, echo: Some(0.009) },
    Part { instrument: HARP, level: 0.022, lag: 0.008, overhang: 0.6, echo: None },
    Part { instrument: BASS, level: 0.03, lag: 0.0, overhang: 0.35, echo: None },
];

const ORIGINAL_PARTS: [Part; 3] = [
    Part { instrument: KALIMBA, level: 0.058, lag: 0.01, overhang: 0.3, echo: Some(0.008) },
    Part { instrument: HARP, level: 0.022, lag: 0.006, overhang: 0.2, echo: None },
    Part { instrument: BASS, level: 0.032, lag: 0.0, overhang: 0.35, echo: None },
];

/// Softer and longer, to be heard for hours.
const QUIET_PARTS: [Part; 3] = [
    Part { instrument: HARP, level: 0.04, lag: 0.02, overhang: 1.2, echo: Some(0.009) },
    Part { instrument: HARP, level: 0.019, lag: 0.01, overhang: 1.0, echo: None },
    Part { instrument: BASS, level: 0.026, lag: 0.0, overhang: 0.6, echo: None },
];

const ECHO_SECONDS: f32 = 0.19;

pub fn perform(tune: Tune, score: &Score) -> Vec<Voice> {
    let parts = match tune {
        Tune::LongAfternoon => &QUIET_PARTS,
        _ if Tune::ORIGINALS.contains(&tune) => &ORIGINAL_PARTS,
        _ => &CAROL_PARTS,
    };
    let eighth = score.seconds_per_eighth();
    let mut voices = Vec::new();
    for (notes, part) in score.parts.iter().zip(parts) {
        for note in notes {
            let at = note.start as f32 * eighth + part.lag;
            let seconds = note.eighths as f32 * eighth + part.overhang;
            let stress = stress(note.start % score.eighths_per_bar);
            let play =
                |at, level| part.instrument.play(at, pitch(note.key), level * stress, seconds);
            voices.push(play(at, part.level));
            voices.extend(part.echo.map(|level| play(at + ECHO_SECONDS, level)));
        }
    }
    voices
}

/// Strongest on the first beat and lightest between beats, so that the playing has a lilt.
fn stress(eighth_of_bar: usize) -> f32 {
    match eighth_of_bar {
        0 => 1.0,
        eighth if eighth % 2 == 0 => 0.87,
        _ => 0.75,
    }
}
