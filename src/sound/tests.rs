//! Checks on the rendered samples of every effect and tune.

use std::f64::consts::TAU;

use super::instrument::pitch;
use super::*;

fn slice(clip: &Clip, start: usize, len: usize) -> Vec<f32> {
    let mut out = vec![f32::NAN; len];
    clip.render(start, &mut out);
    out
}

fn whole(clip: &Clip) -> Vec<f32> {
    slice(clip, 0, clip.len())
}

fn peak(wave: &[f32]) -> f32 {
    assert!(wave.iter().all(|sample| sample.is_finite()));
    wave.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

/// The size of one frequency in a wave.
fn strength(wave: &[f32], hertz: f32) -> f64 {
    let turn = TAU * f64::from(hertz) / f64::from(SAMPLE_RATE);
    let (mut real, mut imaginary) = (0.0, 0.0);
    for (index, &sample) in wave.iter().enumerate() {
        let (sin, cos) = (turn * index as f64).sin_cos();
        real += f64::from(sample) * cos;
        imaginary += f64::from(sample) * sin;
    }
    real.hypot(imaginary)
}

#[test]
fn effects_are_audible_and_leave_room_for_the_music() {
    for sound in Sound::ALL {
        let peak = peak(&whole(&Clip::of_sound(sound)));
        assert!((0.12..0.75).contains(&peak), "{sound:?} peaks at {peak}");
    }
}

#[test]
fn music_is_audible_but_soft() {
    for tune in Tune::ALL {
        let peak = peak(&whole(&Clip::of_tune(tune)));
        assert!((0.06..0.15).contains(&peak), "{tune:?} peaks at {peak}");
    }
}

#[test]
fn effects_start_and_end_at_silence() {
    for sound in Sound::ALL {
        let wave = whole(&Clip::of_sound(sound));
        assert_eq!(wave[0], 0.0, "{sound:?}");
        assert!(peak(&wave[wave.len() - 32..]) < 1e-3, "{sound:?}");
    }
}

#[test]
fn bars_add_up_to_tunes_of_about_a_minute() {
    for tune in Tune::ALL {
        let seconds = tune.score().seconds();
        assert!((35.0..=80.5).contains(&seconds), "{tune:?} lasts {seconds} s");
    }
}

#[test]
fn tunes_ring_through_the_loop_point_without_a_click() {
    for tune in Tune::ALL {
        let clip = Clip::of_tune(tune);
        let seam = [slice(&clip, clip.len() - 200, 200), slice(&clip, 0, 200)].concat();
        let bends: Vec<f32> = seam.windows(3).map(|s| s[0] - 2.0 * s[1] + s[2]).collect();
        assert!(peak(&seam[200..232]) > 0.002, "{tune:?} loses its tail");
        assert!(peak(&bends[195..205]) < 1.5 * peak(&bends[..195]), "{tune:?} clicks");
    }
}

#[test]
fn slicing_changes_no_sample() {
    let effects = Sound::ALL.map(Clip::of_sound);
    for clip in effects.iter().chain(&Tune::ALL.map(Clip::of_tune)) {
        let expected = whole(clip);
        for size in [777, 16_384] {
            let mut sliced = vec![f32::NAN; clip.len()];
            for (index, out) in sliced.chunks_mut(size).enumerate() {
                clip.render(index * size, out);
            }
            assert!(sliced == expected, "slices of {size} differ");
        }
    }
}

#[test]
fn past_the_end_is_silence() {
    let clip = Clip::of_tune(Tune::SilentNight);
    let wave = slice(&clip, clip.len() - 50, 100);
    assert!(peak(&wave[..50]) > 0.0);
    assert_eq!(peak(&wave[50..]), 0.0);
    assert_eq!(peak(&slice(&clip, usize::MAX, 10)), 0.0);
}

#[test]
fn silent_night_opens_on_an_in_tune_g() {
    let wave = slice(&Clip::of_tune(Tune::SilentNight), 0, samples(0.6));
    let loudest = (600..1200)
        .map(|hertz| (strength(&wave, hertz as f32), hertz))
        .max_by(|a, b| a.0.total_cmp(&b.0));
    assert_eq!(loudest.unwrap().1, 784);
}

#[test]
fn every_melody_note_sounds_above_the_semitones_beside_it() {
    for tune in Tune::ALL {
        let (score, clip) = (tune.score(), Clip::of_tune(tune));
        for note in &score.parts[0] {
            let start = samples(note.start as f32 * score.seconds_per_eighth());
            let wave = slice(&clip, start, samples(0.25));
            let [below, at, above] =
                [note.key - 1, note.key, note.key + 1].map(|key| strength(&wave, pitch(key)));
            assert!(at > below.max(above), "{tune:?} {note:?}");
        }
    }
}

#[test]
fn each_chime_of_a_streak_opens_higher_than_the_last() {
    let opening_key = |length| {
        let wave = slice(&Clip::of_sound(Sound::of_streak(length)), samples(0.01), samples(0.05));
        (80..=100).max_by(|&a, &b| strength(&wave, pitch(a)).total_cmp(&strength(&wave, pitch(b))))
    };
    assert_eq!([1, 2, 3, 4, 5, 9].map(opening_key), [84, 86, 88, 91, 96, 96].map(Some));
}
