//! What a sheet has yet to paint. Thousands of pieces are spread over several frames, strip by
//! strip, so that none of the frames is long.

use std::collections::VecDeque;

use crate::ui::{Damage, Rect};

/// Without a GPU, so many pieces take about two frames to paint.
pub const MOST_PIECES: usize = 1500;

#[derive(Default)]
pub struct Repairs {
    damage: Damage,
    strips: VecDeque<Rect>,
}

impl Repairs {
    pub fn add(&mut self, region: Rect) {
        self.damage.add(region);
    }

    pub fn is_done(&self) -> bool {
        self.strips.is_empty() && self.damage.regions().is_empty()
    }

    pub fn take_all(&mut self) -> Vec<Rect> {
        let Self { damage, strips } = std::mem::take(self);
        damage.regions().iter().copied().chain(strips).collect()
    }

    /// The regions for one frame, given the `count` of pieces in any region. Small damage is taken
    /// at once. Large damage waits for the strips before it, so that every part gets its turn.
    pub fn take_some(&mut self, count: impl Fn(Rect) -> usize, is_behind: bool) -> Vec<Rect> {
        if is_behind {
            return Vec::new();
        }
        let mut taken = Vec::from_iter(self.strips.pop_front());
        let counts: Vec<_> = self.damage.regions().iter().map(|&region| count(region)).collect();
        if counts.iter().sum::<usize>() <= MOST_PIECES {
            taken.extend(std::mem::take(&mut self.damage).regions());
        } else if self.strips.is_empty() {
            // None is painted yet: the move that did so much damage has used up this frame.
            for (&region, count) in std::mem::take(&mut self.damage).regions().iter().zip(counts) {
                self.strips.extend(strips(region, count.div_ceil(MOST_PIECES).max(1)));
            }
        }
        taken
    }
}

/// Parts of about equal height, which meet at whole pixels.
pub fn strips(region: Rect, count: usize) -> impl Iterator<Item = Rect> {
    let edge = move |at: usize| region.min.y + (region.height() * at as f32 / count as f32).round();
    (0..count)
        .map(move |at| Rect::new(region.min.x, edge(at), region.width(), edge(at + 1) - edge(at)))
}

#[cfg(test)]
mod tests {
    use glam::Vec2;

    use super::*;

    const SHEET: Rect = Rect { min: Vec2::ZERO, max: Vec2::splat(100.0) };

    fn a_piece_a_pixel(region: Rect) -> usize {
        region.area() as usize
    }

    #[test]
    fn damage_in_every_frame_still_lets_each_strip_be_painted() {
        let mut repairs = Repairs::default();
        let mut painted = Vec::new();
        for _ in 0..8 {
            repairs.add(SHEET);
            let regions = repairs.take_some(a_piece_a_pixel, false);
            assert!(regions.iter().map(|it| it.area()).sum::<f32>() <= MOST_PIECES as f32);
            painted.extend(regions);
        }
        assert_eq!(painted.iter().map(|it| it.area()).sum::<f32>(), SHEET.area());
        assert_eq!(painted.into_iter().reduce(Rect::union), Some(SHEET));
    }

    #[test]
    fn small_damage_waits_for_the_browser_but_not_for_the_strips() {
        let mut repairs = Repairs::default();
        repairs.add(SHEET);
        repairs.take_some(a_piece_a_pixel, false);
        let piece = Rect::new(40.0, 90.0, 5.0, 5.0);
        repairs.add(piece);
        assert_eq!(repairs.take_some(a_piece_a_pixel, true), []);
        assert!(repairs.take_some(a_piece_a_pixel, false).contains(&piece));
        assert!(!repairs.is_done());
    }
}
