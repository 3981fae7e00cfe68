//! Finds the parts of the screen in which two frames differ. Without a GPU every pixel costs,
//! so the painter redraws those parts alone.

use super::{Rect, Shape};

/// More regions than this cost more in draw calls than they save in pixels.
const MOST_REGIONS: usize = 6;
/// Two regions are drawn as one if that adds no more than this share to their area.
const SLACK: f32 = 0.1;
/// How far ahead the comparison looks for a shape after one was added or removed.
const LOOK_AHEAD: usize = 24;

/// A few rectangles that cover everything added to them.
#[derive(Clone, Debug, Default)]
pub struct Damage(Vec<Rect>);

impl Damage {
    pub fn between(old: &[Shape], new: &[Shape]) -> Self {
        let mut damage = Self::default();
        let mut old = old;
        for shape in new {
            match old.iter().take(LOOK_AHEAD).position(|other| other == shape) {
                Some(skipped) => {
                    old[..skipped].iter().for_each(|gone| damage.add(gone.bounds()));
                    old = &old[skipped + 1..];
                }
                None => {
                    damage.add(shape.bounds());
                    // Most often it is the same thing, moved. Passing it keeps the two in step.
                    if let Some((first, rest)) = old.split_first()
                        && first.same_kind(shape)
                    {
                        damage.add(first.bounds());
                        old = rest;
                    }
                }
            }
        }
        for gone in old {
            damage.add(gone.bounds());
        }
        damage
    }

    pub fn add(&mut self, mut rect: Rect) {
        if rect.is_empty() {
            return;
        }
        loop {
            let waste = |other: &Rect| {
                rect.union(*other).area() - (rect.area() + other.area()) * (1.0 + SLACK)
            };
            let cheapest = self.0.iter().map(waste).enumerate().min_by(|a, b| a.1.total_cmp(&b.1));
            match cheapest {
                Some((index, waste)) if waste <= 0.0 || self.0.len() >= MOST_REGIONS => {
                    rect = rect.union(self.0.swap_remove(index));
                }
                _ => return self.0.push(rect),
            }
        }
    }

    pub fn regions(&self) -> &[Rect] {
        &self.0
    }
}

impl Shape {
    fn same_kind(&self, other: &Self) -> bool {
        std::mem::discriminant(&self.form) == std::mem::discriminant(&other.form)
    }
}

#[cfg(test)]
mod tests {
    use glam::vec2;
    use rand::RngExt;

    use super::*;
    use crate::rules::random::{Random, seeded};
    use crate::ui::{Color, Slab};

    fn slab(rect: Rect) -> Shape {
        let form = Slab::new(rect, 0.0, Color::WHITE).into();
        Shape { clip: Rect::new(0.0, 0.0, 200.0, 200.0), form }
    }

    fn any_slab(random: &mut Random) -> Shape {
        let mut number = |most| random.random_range(1.0..most);
        slab(Rect::new(number(180.0), number(180.0), number(30.0), number(30.0)))
    }

    #[test]
    fn a_moved_shape_damages_only_its_two_places() {
        let ground = slab(Rect::new(0.0, 0.0, 200.0, 200.0));
        let frame = |x| [ground.clone(), slab(Rect::new(x, 50.0, 10.0, 10.0))];
        let damage = Damage::between(&frame(20.0), &frame(24.0));
        assert_eq!(damage.regions(), [Rect::new(18.0, 48.0, 18.0, 14.0)]);
        assert!(Damage::between(&frame(20.0), &frame(20.0)).regions().is_empty());
    }

    #[test]
    fn outside_the_damage_both_frames_stack_the_same_shapes() {
        let mut random = seeded(1);
        for _ in 0..200 {
            let old: Vec<_> = (0..40).map(|_| any_slab(&mut random)).collect();
            let mut new = old.clone();
            new.swap(random.random_range(0..40), random.random_range(0..40));
            new.remove(random.random_range(0..40));
            new.insert(random.random_range(0..39), any_slab(&mut random));
            let damage = Damage::between(&old, &new);
            for point in (0..1600).map(|cell| vec2((cell % 40) as f32, (cell / 40) as f32) * 5.0) {
                let over = |shape: &&Shape| shape.bounds().contains(point);
                let damaged = damage.regions().iter().any(|region| region.contains(point));
                assert!(damaged || old.iter().filter(over).eq(new.iter().filter(over)));
            }
        }
    }
}
