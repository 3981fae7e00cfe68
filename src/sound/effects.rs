//! The sound effects, each a few strikes and rustles. The pitched ones are all in C.

use super::instrument::{CARDBOARD, CHIME, CLICK, HARP, Instrument, MARIMBA, WOOD, pitch};
use super::voice::{Source, Voice, samples};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Sound {
    Button,
    Select,
    Swap,
    Hint,
    Victory,
    PickUp,
    PutDown,
    Turn,
    Join,
    Detach,
    Finish,
    Refuse,
    Match,
    Cascade,
    Slide,
    Unlock,
    Vanish,
    Fail,
    Star,
    Undo,
    Streak2,
    Streak3,
    Streak4,
    Streak5,
}

// MIDI key numbers.
const C4: u8 = 60;
const G4: u8 = 67;
const C5: u8 = 72;
const G5: u8 = 79;
const C6: u8 = 84;
const G6: u8 = 91;
const C7: u8 = 96;

// Figures, in semitones above their first key.
const MAJOR: &[i8] = &[0, 4, 7];
const OPEN_MAJOR: &[i8] = &[0, 7, 12, 16];
const PENTATONIC: &[i8] = &[0, 2, 4, 7, 9, 12];

impl Sound {
    pub const ALL: [Self; 24] = [
        Self::Button,
        Self::Select,
        Self::Swap,
        Self::Hint,
        Self::Victory,
        Self::PickUp,
        Self::PutDown,
        Self::Turn,
        Self::Join,
        Self::Detach,
        Self::Finish,
        Self::Refuse,
        Self::Match,
        Self::Cascade,
        Self::Slide,
        Self::Unlock,
        Self::Vanish,
        Self::Fail,
        Self::Star,
        Self::Undo,
        Self::Streak2,
        Self::Streak3,
        Self::Streak4,
        Self::Streak5,
    ];

    /// The chime of a match that is the last of `length` in quick succession. Each is higher than
    /// the one before, up to the fifth.
    pub fn of_streak(length: u32) -> Self {
        match length {
            0 | 1 => Self::Match,
            2 => Self::Streak2,
            3 => Self::Streak3,
            4 => Self::Streak4,
            _ => Self::Streak5,
        }
    }

    pub(super) fn voices(self) -> Vec<Voice> {
        let mix = Mix::default();
        let mix = match self {
            Self::Button => mix.hit(0.0, &WOOD, 780.0, 0.26).hit(0.0, &CLICK, 1900.0, 0.06),
            Self::Select => mix.hit(0.0, &MARIMBA, pitch(G5), 0.24).hit(0.0, &CLICK, 2200.0, 0.05),
            Self::Swap => mix
                .rustle(0.0, 0.2, [500.0, 2000.0], 0.42)
                .rustle(0.1, 0.2, [1800.0, 700.0], 0.3)
                .hit(0.27, &WOOD, 520.0, 0.16),
            Self::Hint => mix.run(0.0, &CHIME, G6, &[0, 5, 2, 9, 5, 12], 0.055, 0.11).rustle(
                0.0,
                0.4,
                [3000.0, 5000.0],
                0.025,
            ),
            Self::Victory => mix
                .run(0.0, &CHIME, G5, &[0, 5, 9, 12], 0.12, 0.24)
                .run(0.6, &CHIME, C6, &[4, 7], 0.12, 0.24)
                .run(0.96, &CHIME, C6, &[0, 4, 7, 12], 0.02, 0.15)
                .run(0.0, &HARP, C4, MAJOR, 0.12, 0.1)
                .run(0.6, &HARP, G4, &[0, 7], 0.12, 0.08)
                .run(0.96, &HARP, C4, OPEN_MAJOR, 0.02, 0.11)
                .run(1.2, &CHIME, C7, &[4, 0, 7, 4, 12], 0.08, 0.04),
            Self::PickUp => {
                mix.hit(0.0, &CARDBOARD, 520.0, 0.26).rustle(0.0, 0.06, [1400.0, 2600.0], 0.07)
            }
            Self::PutDown => {
                mix.hit(0.0, &CARDBOARD, 270.0, 0.32).rustle(0.0, 0.03, [1500.0, 800.0], 0.12)
            }
            Self::Turn => {
                mix.rustle(0.0, 0.11, [900.0, 2200.0], 0.16).hit(0.09, &CARDBOARD, 620.0, 0.22)
            }
            // The tab catches, then the piece seats.
            Self::Join => mix
                .hit(0.0, &CLICK, 1700.0, 0.22)
                .hit(0.032, &CLICK, 2300.0, 0.36)
                .hit(0.032, &CARDBOARD, 330.0, 0.42)
                .hit(0.034, &WOOD, 190.0, 0.18),
            Self::Detach => mix
                .hit(0.0, &CARDBOARD, 360.0, 0.26)
                .rustle(0.0, 0.09, [1000.0, 2800.0], 0.14)
                .hit(0.055, &CLICK, 1400.0, 0.22),
            Self::Finish => mix
                .run(0.0, &HARP, C4, &[0, 7, 12, 16, 19, 24, 26, 28], 0.075, 0.12)
                .run(0.66, &CHIME, C6, &[0, 4, 7, 12], 0.03, 0.16)
                .run(0.66, &HARP, C4, OPEN_MAJOR, 0.0, 0.08)
                .run(1.0, &CHIME, C7, PENTATONIC, 0.09, 0.04),
            Self::Refuse => {
                mix.run(0.0, &MARIMBA, C4, &[0, -3], 0.1, 0.24).hit(0.0, &WOOD, 300.0, 0.1)
            }
            Self::Match => mix.hit(0.0, &WOOD, 520.0, 0.2).run(0.01, &CHIME, C6, MAJOR, 0.06, 0.21),
            Self::Cascade => mix.hit(0.0, &WOOD, 660.0, 0.2).run(
                0.01,
                &CHIME,
                C6,
                &[4, 7, 12, 16, 19],
                0.05,
                0.18,
            ),
            Self::Slide => mix
                .rustle(0.0, 0.2, [380.0, 800.0], 0.32)
                .hit(0.17, &WOOD, 340.0, 0.26)
                .hit(0.22, &WOOD, 410.0, 0.1),
            Self::Unlock => mix
                .hit(0.0, &CLICK, 2600.0, 0.24)
                .hit(0.07, &CLICK, 1800.0, 0.3)
                .hit(0.07, &WOOD, 400.0, 0.2)
                .run(0.15, &CHIME, G5, &[0, 5, 12], 0.08, 0.18),
            Self::Vanish => mix.rustle(0.0, 0.32, [3000.0, 600.0], 0.18).run(
                0.02,
                &CHIME,
                C7,
                &[0, -3, -5, -8],
                0.05,
                0.08,
            ),
            Self::Fail => mix.run(0.0, &MARIMBA, G4, &[0, -2, -4], 0.2, 0.26).run(
                0.6,
                &HARP,
                C4,
                &[-12, 0, 3],
                0.02,
                0.12,
            ),
            Self::Star => {
                mix.run(0.0, &CHIME, G6, &[0, 5], 0.06, 0.2).hit(0.0, &MARIMBA, pitch(C6), 0.12)
            }
            Self::Undo => mix.run(0.0, &MARIMBA, C5, &[4, 0], 0.07, 0.18).rustle(
                0.0,
                0.13,
                [1800.0, 700.0],
                0.08,
            ),
            Self::Streak2 => mix.streak(&[2, 7, 9]),
            Self::Streak3 => mix.streak(&[4, 9, 12, 14]),
            Self::Streak4 => mix.streak(&[7, 12, 14, 16]),
            Self::Streak5 => mix.streak(&[12, 14, 16, 19, 24]),
        };
        mix.0
    }
}

/// An effect being layered. Every layer begins `at` seconds in.
#[derive(Default)]
struct Mix(Vec<Voice>);

impl Mix {
    fn hit(mut self, at: f32, instrument: &Instrument, hertz: f32, level: f32) -> Self {
        self.0.push(instrument.strike(at, hertz, level));
        self
    }

    /// A figure of notes, `gap` seconds apart.
    fn run(
        mut self,
        at: f32,
        instrument: &Instrument,
        key: u8,
        figure: &[i8],
        gap: f32,
        level: f32,
    ) -> Self {
        self.0.extend(figure.iter().enumerate().map(|(index, &semitones)| {
            instrument.strike(
                at + gap * index as f32,
                pitch(key.saturating_add_signed(semitones)),
                level,
            )
        }));
        self
    }

    /// A chime on a figure above C6, which a harp doubles an octave lower.
    fn streak(self, figure: &[i8]) -> Self {
        self.hit(0.0, &WOOD, 520.0, 0.18).run(0.01, &CHIME, C6, figure, 0.055, 0.19).run(
            0.01,
            &HARP,
            C5,
            &figure[..1],
            0.0,
            0.07,
        )
    }

    /// Noise that swells and fades while it glides between two pitches.
    fn rustle(mut self, at: f32, seconds: f32, hertz: [f32; 2], level: f32) -> Self {
        self.0.push(Voice {
            source: Source::Noise { from_hertz: hertz[0], to_hertz: hertz[1], level },
            start: samples(at),
            len: samples(seconds),
            attack: samples(seconds * 0.4),
            release: samples(seconds * 0.6),
        });
        self
    }
}
