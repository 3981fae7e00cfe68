//! The things that are struck, each described by its four strongest modes.

use super::voice::{Partial, Source, Voice, samples};

pub struct Instrument {
    /// Each mode's multiple of the pitch, its level, and its decay in seconds.
    modes: [(f32, f32, f32); 4],
    /// Seconds to full level: the softer the beater, the longer.
    attack: f32,
}

/// The second mode is a little sharp, and the slow beating warms the tone.
pub const MUSIC_BOX: Instrument = Instrument {
    modes: [(1.0, 0.7, 0.9), (1.002, 0.2, 1.1), (2.0, 0.18, 0.4), (5.4, 0.06, 0.06)],
    attack: 0.003,
};

/// A thumb piano: rounder and shorter than the music box.
pub const KALIMBA: Instrument = Instrument {
    modes: [(1.0, 0.9, 0.42), (2.0, 0.08, 0.2), (3.01, 0.05, 0.1), (6.3, 0.1, 0.02)],
    attack: 0.004,
};

pub const HARP: Instrument = Instrument {
    modes: [(1.0, 0.8, 0.6), (2.0, 0.22, 0.35), (3.0, 0.07, 0.2), (4.0, 0.03, 0.1)],
    attack: 0.008,
};

/// Rich in overtones, which carry it on a phone's speaker.
pub const BASS: Instrument = Instrument {
    modes: [(1.0, 0.7, 1.3), (2.0, 0.35, 0.9), (3.0, 0.14, 0.6), (4.0, 0.05, 0.35)],
    attack: 0.015,
};

pub const CHIME: Instrument = Instrument {
    modes: [(1.0, 0.65, 0.2), (1.004, 0.2, 0.26), (2.0, 0.18, 0.1), (2.76, 0.1, 0.05)],
    attack: 0.0015,
};

pub const MARIMBA: Instrument = Instrument {
    modes: [(1.0, 0.8, 0.07), (2.0, 0.1, 0.04), (3.95, 0.2, 0.02), (6.2, 0.05, 0.008)],
    attack: 0.002,
};

pub const WOOD: Instrument = Instrument {
    modes: [(1.0, 0.6, 0.024), (1.58, 0.35, 0.016), (2.57, 0.25, 0.01), (4.3, 0.12, 0.005)],
    attack: 0.0008,
};

pub const CARDBOARD: Instrument = Instrument {
    modes: [(1.0, 0.55, 0.016), (1.83, 0.4, 0.011), (2.9, 0.28, 0.007), (4.7, 0.15, 0.004)],
    attack: 0.0015,
};

pub const CLICK: Instrument = Instrument {
    modes: [(1.0, 0.55, 0.006), (1.47, 0.4, 0.004), (2.1, 0.25, 0.003), (3.2, 0.12, 0.002)],
    attack: 0.0003,
};

impl Instrument {
    /// Struck `at` seconds into the clip and left to die away.
    pub fn strike(&self, at: f32, hertz: f32, level: f32) -> Voice {
        let (_, _, decay) = self.modes[0];
        self.play(at, hertz, level, 5.0 * decay)
    }

    /// Struck, and damped to silence within `seconds`.
    pub fn play(&self, at: f32, hertz: f32, level: f32, seconds: f32) -> Voice {
        let partials = self.modes.map(|(multiple, share, decay)| Partial {
            hertz: hertz * multiple,
            level: level * share,
            decay,
        });
        Voice {
            source: Source::Ring(partials),
            start: samples(at),
            len: samples(seconds),
            attack: samples(self.attack),
            release: samples(seconds * 0.4),
        }
    }
}

/// The equal-tempered pitch of a MIDI key number.
pub fn pitch(key: u8) -> f32 {
    440.0 * ((f32::from(key) - 69.0) / 12.0).exp2()
}
