//! Stars, sparkles and confetti. Each is a function of time, so none needs state of its own.

use std::f32::consts::{PI, TAU};

use glam::{Vec2, vec2};
use rand::RngExt;

use super::motion::{ease_out, pop};
use super::{Color, Rect, Slab, Ui, icons, theme};
use crate::rules::random::seeded;

pub const CONFETTI_SECONDS: f32 = 2.8;
pub const SPARKLE_SECONDS: f32 = 0.7;
const PAPERS: [u32; 6] = [0xff6b6b, 0xffd24a, 0x4fd67f, 0x5ab0ff, 0xff9e6b, 0xf4f1ec];

impl Ui<'_> {
    /// Three stars across `rect`, `earned` of them filled. With `since`, those pop in one by one.
    pub fn stars(&mut self, rect: Rect, earned: u8, since: Option<f64>) {
        let size = rect.height().min(rect.width() / 3.0);
        for (star, cell) in (0..).zip(rect.narrowed(size * 3.0).columns(3, 0.0)) {
            let start = |since| since + 0.22 * f64::from(star);
            let grown = match since {
                _ if star >= earned => 0.0,
                Some(since) => pop(self.clock.progress(start(since), 0.3)),
                None => 1.0,
            };
            if grown < 1.0 {
                self.icon(icons::STAR_OUTLINE, cell.centre(), size, theme::DISABLED);
            }
            if grown > 0.05 {
                self.icon(icons::STAR, cell.centre(), size * grown, theme::YELLOW);
            }
        }
    }

    /// A ring of sparks that flies out from `centre` to `radius`.
    pub fn sparkle(&mut self, centre: Vec2, radius: f32, since: f64) {
        let share = self.clock.progress(since, SPARKLE_SECONDS);
        if share <= 0.0 || share >= 1.0 {
            return;
        }
        let mut random = seeded(since.to_bits());
        for spark in 0..12 {
            let heading = Vec2::from_angle((spark as f32 + random.random::<f32>()) * TAU / 12.0);
            let reach = radius * random.random_range(0.55..1.1) * ease_out(share);
            let size = random.random_range(12.0..26.0) * (share * PI).sin();
            let color = if spark % 3 == 0 { Color::WHITE } else { theme::YELLOW };
            self.icon(icons::SPARKLE, centre + heading * reach, size, color);
        }
    }

    /// Paper that is thrown up from both lower corners of `area` and flutters down.
    pub fn confetti(&mut self, area: Rect, since: f64) {
        let share = self.clock.progress(since, CONFETTI_SECONDS);
        if share <= 0.0 || share >= 1.0 {
            return;
        }
        let seconds = share * CONFETTI_SECONDS;
        let mut random = seeded(since.to_bits());
        for paper in 0..140 {
            let side = if paper % 2 == 0 { 1.0 } else { -1.0 };
            let throw =
                vec2(side * random.random_range(0.02..0.7), -random.random_range(0.45..1.3));
            let (phase, spin) = (random.random_range(0.0..TAU), random.random_range(4.0..10.0));
            let flown = throw * (1.0 - (-3.2 * seconds).exp());
            let fallen = vec2((phase + seconds * 3.0).sin() * 0.012, 0.085 * seconds * seconds);
            let at = area.min + (vec2(0.5 - side * 0.5, 1.0) + flown + fallen) * area.size();
            let size = vec2(11.0, 1.5 + 6.0 * (phase + seconds * spin).cos().abs());
            let color = Color::hex(PAPERS[paper / 2 % PAPERS.len()]).faded((1.0 - share) * 5.0);
            let angle = phase + seconds * spin * 0.4;
            self.draw(Slab { angle, ..Slab::new(Rect::around(at, size), 1.0, color) });
        }
    }
}
