//! Sound for the page, which knows each clip by a number: the effects first, then the tunes.

use piecebox::host::messages::{Command, Loan};
use piecebox::host::{Clip, SAMPLE_RATE, Sound, Tune};

use super::page::tell;

/// A millisecond or two of work, so that making sound never delays a frame.
const SAMPLES_IN_A_SLICE: usize = 16_384;

pub fn number_of_sound(sound: Sound) -> usize {
    Sound::ALL.iter().position(|it| *it == sound).expect("every sound is listed")
}

pub fn number_of_tune(tune: Tune) -> usize {
    Sound::ALL.len() + Tune::ALL.iter().position(|it| *it == tune).expect("every tune is listed")
}

/// Synthesises the slice of a clip that begins at the sample `start`.
pub fn send_slice(number: usize, start: usize) {
    let clip = match number.checked_sub(Sound::ALL.len()) {
        None => Clip::of_sound(Sound::ALL[number]),
        Some(tune) => Clip::of_tune(Tune::ALL[tune]),
    };
    let mut samples = vec![0.0; SAMPLES_IN_A_SLICE.min(clip.len() - start)];
    clip.render(start, &mut samples);
    tell(&Command::Samples { samples: Loan::of(&samples), length: clip.len(), rate: SAMPLE_RATE });
}
