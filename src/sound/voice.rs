//! The two generators behind every sound: ringing partials and swept noise.

use std::f64::consts::TAU;
use std::ops::Range;

use rand::RngExt;

pub const SAMPLE_RATE: u32 = 32_000;

pub fn samples(seconds: f32) -> usize {
    (seconds * SAMPLE_RATE as f32).round() as usize
}
use crate::rules::random;

const RATE: f64 = SAMPLE_RATE as f64;

/// A ring restarts its recurrence from the exact formula every so many samples, so that a slice
/// can begin anywhere with little catching up and yet round as every other slicing does.
const ANCHOR_SPACING: usize = 1024;

/// One decaying sine wave.
#[derive(Clone, Copy)]
pub struct Partial {
    pub hertz: f32,
    pub level: f32,
    /// Seconds to fall to 1/e.
    pub decay: f32,
}

pub enum Source {
    /// A struck object.
    Ring([Partial; 4]),
    /// Noise in a band whose centre glides: rubbing, or moving air.
    Noise { from_hertz: f32, to_hertz: f32, level: f32 },
}

/// A source placed in time and faded at both ends. All times are in samples.
pub struct Voice {
    pub source: Source,
    pub start: usize,
    pub len: usize,
    pub attack: usize,
    pub release: usize,
}

impl Voice {
    pub fn end(&self) -> usize {
        self.start + self.len
    }

    /// Adds this voice to `out`, whose first sample is at `start` in the clip.
    pub fn mix(&self, start: usize, out: &mut [f32]) {
        let (first, end) = (start.max(self.start), (start + out.len()).min(self.end()));
        if first >= end {
            return;
        }
        let ages = first - self.start..end - self.start;
        let (rise, fall) = (1.0 / self.attack as f32, 1.0 / self.release as f32);
        let add = |age: usize, value: f32| {
            let envelope = ease(age as f32 * rise) * ease((self.len - 1 - age) as f32 * fall);
            out[self.start + age - start] += value * envelope;
        };
        match self.source {
            Source::Ring(partials) => ring(&partials, ages, add),
            Source::Noise { from_hertz, to_hertz, level } => {
                noise([from_hertz, to_hertz], level, self.len, ages, add);
            }
        }
    }
}

fn ease(progress: f32) -> f32 {
    let t = if progress < 1.0 { progress } else { 1.0 };
    t * t * (3.0 - 2.0 * t)
}

/// A two-pole recurrence that steps a partial with two multiplications.
struct Resonator {
    feedback: f64,
    damping: f64,
    previous: f64,
    current: f64,
}

impl Resonator {
    fn at_age(partial: Partial, age: usize) -> Self {
        let turn = TAU * f64::from(partial.hertz) / RATE;
        let loss = -1.0 / (f64::from(partial.decay) * RATE);
        let exact = |age: f64| f64::from(partial.level) * (loss * age).exp() * (turn * age).sin();
        Self {
            feedback: 2.0 * loss.exp() * turn.cos(),
            damping: (2.0 * loss).exp(),
            previous: exact(age as f64 - 1.0),
            current: exact(age as f64),
        }
    }

    fn step(&mut self) -> f64 {
        let next = self.feedback * self.current - self.damping * self.previous;
        self.previous = std::mem::replace(&mut self.current, next);
        self.previous
    }
}

fn ring(partials: &[Partial; 4], ages: Range<usize>, mut add: impl FnMut(usize, f32)) {
    let first_anchor = ages.start - ages.start % ANCHOR_SPACING;
    for anchor in (first_anchor..ages.end).step_by(ANCHOR_SPACING) {
        let [mut a, mut b, mut c, mut d] = partials.map(|each| Resonator::at_age(each, anchor));
        for age in anchor..ages.end.min(anchor + ANCHOR_SPACING) {
            let value = a.step() + b.step() + c.step() + d.step();
            if age >= ages.start {
                add(age, value as f32);
            }
        }
    }
}

/// White noise through a state-variable band-pass filter, softened by a low-pass one. The filters
/// have no closed form, so each slice replays them from the start; noises are all short.
fn noise(
    hertz: [f32; 2],
    level: f32,
    len: usize,
    ages: Range<usize>,
    mut add: impl FnMut(usize, f32),
) {
    const BANDWIDTH: f32 = 0.6;
    let [from, to] = hertz.map(|hertz| 2.0 * (TAU / 2.0 * f64::from(hertz) / RATE).sin() as f32);
    let mut random = random::seeded(len as u64);
    let (mut low, mut band, mut soft) = (0.0, 0.0, 0.0);
    for age in 0..ages.end {
        let tuning = from + (to - from) * age as f32 / len as f32;
        let white = random.random::<f32>() * 2.0 - 1.0;
        low += tuning * band;
        band += tuning * (white - low - BANDWIDTH * band);
        soft += tuning * (band - soft);
        if age >= ages.start {
            add(age, soft * level);
        }
    }
}
