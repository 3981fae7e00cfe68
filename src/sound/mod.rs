//! Sound effects and music, synthesised from note data a slice at a time.

mod effects;
mod instrument;
mod score;
#[cfg(test)]
mod tests;
mod tunes;
mod voice;

pub use effects::Sound;
pub use tunes::Tune;
pub use voice::SAMPLE_RATE;
use voice::{Voice, samples};

/// The recipe for a mono recording. Making one computes no samples.
pub struct Clip {
    voices: Vec<Voice>,
    len: usize,
}

impl Clip {
    /// An effect, which starts and ends at silence.
    pub fn of_sound(sound: Sound) -> Self {
        let voices = sound.voices();
        let len = voices.iter().map(Voice::end).max().unwrap_or(0);
        Self { voices, len }
    }

    /// One turn of a loop: what still rings at the end is heard at the start.
    pub fn of_tune(tune: Tune) -> Self {
        let score = tune.score();
        Self { voices: tunes::perform(tune, &score), len: samples(score.seconds()) }
    }

    /// The length in samples.
    #[expect(clippy::len_without_is_empty, reason = "no clip is empty")]
    pub fn len(&self) -> usize {
        self.len
    }

    /// Fills `out` with the samples from `start` on, and with silence past the end.
    /// The samples are the same however the clip is sliced.
    pub fn render(&self, start: usize, out: &mut [f32]) {
        out.fill(0.0);
        let audible = out.len().min(self.len.saturating_sub(start));
        if audible == 0 {
            return;
        }
        for voice in &self.voices {
            voice.mix(start, &mut out[..audible]);
            // The tail that overhangs the end of a loop.
            voice.mix(start + self.len, &mut out[..audible]);
        }
    }
}
