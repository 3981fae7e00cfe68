//! Where shelves are: their sizes, the stage that holds them, and motion as a function of time.

use glam::Vec2;

use super::{Level, Movement, MovementKind, Shelf};

/// The distance between neighbouring slots, in stage units.
pub const SLOT_WIDTH: f32 = 90.0;
const SHELF_HEIGHT: f32 = 190.0;
const SHELF_SIDES: f32 = 24.0;
const SMALLEST_STAGE: Area = Area { min: Vec2::ZERO, max: Vec2::new(1080.0, 1200.0) };
/// Despawning shelves whose centres are this close across form a stack.
const COLUMN_TOLERANCE: f32 = 10.0;

/// 294 × 190 for three slots and 114 × 190 for one.
pub fn shelf_size(slots: usize) -> Vec2 {
    Vec2::new(slots as f32 * SLOT_WIDTH + SHELF_SIDES, SHELF_HEIGHT)
}

/// From a shelf's centre to the centre of one of its slots.
pub fn slot_offset(slots: usize, slot: usize) -> Vec2 {
    Vec2::new((slot as f32 - (slots as f32 - 1.0) / 2.0) * SLOT_WIDTH, 0.0)
}

/// A rectangle in stage units.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Area {
    pub min: Vec2,
    pub max: Vec2,
}

impl Area {
    pub fn around(centre: Vec2, size: Vec2) -> Area {
        Area { min: centre - size / 2.0, max: centre + size / 2.0 }
    }

    pub fn size(self) -> Vec2 {
        self.max - self.min
    }

    pub fn centre(self) -> Vec2 {
        (self.min + self.max) / 2.0
    }

    pub fn overlaps(self, other: Area) -> bool {
        self.min.cmplt(other.max).all() && other.min.cmplt(self.max).all()
    }

    fn union(self, other: Area) -> Area {
        Area { min: self.min.min(other.min), max: self.max.max(other.max) }
    }

    fn clipped_to(self, bounds: Area) -> Area {
        let clip = |point: Vec2| point.max(bounds.min).min(bounds.max);
        Area { min: clip(self.min), max: clip(self.max) }
    }

    /// All that it covers while sliding by `offset`.
    fn swept(self, offset: Vec2) -> Area {
        self.union(Area { min: self.min + offset, max: self.max + offset })
    }
}

/// The geometry of one level. It never depends on the window.
#[derive(Clone, Debug)]
pub struct Stage {
    bounds: Area,
    tracks: Vec<Track>,
}

/// What decides the path of one shelf.
#[derive(Clone, Debug)]
struct Track {
    size: Vec2,
    start_y: f32,
    rest: Vec2,
    fall_speed: f32,
    movement: Option<Movement>,
    /// The shelves under it in its stack, nearest first.
    below: Vec<usize>,
}

impl Stage {
    pub fn new(level: &Level) -> Stage {
        let tracks = level.shelves.iter().map(|shelf| Track::new(shelf, &level.shelves)).collect();
        let mut stage = Stage { bounds: SMALLEST_STAGE, tracks };
        // Growing can turn a train into a short loop, which may need room of its own.
        for _ in 0..=stage.tracks.len() {
            let needs = stage.tracks.iter().map(|track| stage.room_needed(track));
            let grown = needs.fold(stage.bounds, Area::union);
            if grown == stage.bounds {
                break;
            }
            stage.bounds = grown;
        }
        stage
    }

    /// The whole stage. Shelves are clipped to it.
    pub fn bounds(&self) -> Area {
        self.bounds
    }

    /// The stage without the margins that nothing enters: what a window should fit.
    pub fn view(&self) -> Area {
        self.enclose(|track| self.path_of(track))
    }

    /// The view without the ends of the trains' lanes, which a small window can spare because
    /// every car comes through the middle.
    pub fn least_view(&self) -> Area {
        self.enclose(|track| {
            let path = self.path_of(track);
            let Some(train) = self.train(track) else { return path };
            let along = train.direction.unit().abs().cmpgt(Vec2::ZERO);
            Area::around(path.centre(), Vec2::select(along, 2.0 * track.size, path.size()))
        })
    }

    /// The part of the stage that holds every shelf's opening fall and its `path`.
    fn enclose(&self, path: impl Fn(&Track) -> Area) -> Area {
        let entered = self.tracks.iter().map(|track| {
            let fall = track.resting_area().swept(Vec2::Y * (track.start_y - track.rest.y));
            let path = path(track);
            let all = if track.start_y == track.rest.y { path } else { path.union(fall) };
            all.clipped_to(self.bounds)
        });
        entered.reduce(Area::union).unwrap_or(self.bounds)
    }

    /// All of the stage that a shelf can cover once it has fallen.
    pub fn path(&self, shelf: usize) -> Area {
        self.path_of(&self.tracks[shelf]).clipped_to(self.bounds)
    }

    /// Whether the shelf is a car of an endless train, which wraps out of sight.
    pub fn is_train_car(&self, shelf: usize) -> bool {
        self.train(&self.tracks[shelf]).is_some()
    }

    /// A shelf's centre after `time` seconds of play, given when each shelf vanished.
    pub fn centre(&self, shelf: usize, time: f64, vanished_at: &[Option<f64>]) -> Vec2 {
        let track = &self.tracks[shelf];
        let base = Vec2::new(track.rest.x, self.height(track, time, vanished_at));
        let Some(movement) = track.movement else { return base };
        let moving_time = (time - track.fall_seconds()).max(0.0);
        let travelled = moving_time * f64::from(movement.speed);
        let (along, length) = (movement.direction.unit(), f64::from(movement.distance));
        let offset = match movement.kind {
            // A cosine eases the turns and keeps the stated speed on average.
            MovementKind::BackAndForth => {
                (1.0 - (travelled / length * std::f64::consts::PI).cos()) / 2.0 * length
            }
            MovementKind::Carousel if self.train(track).is_some() && moving_time > 0.0 => {
                let from_loop_start =
                    f64::from((base - self.bounds.centre()).dot(along)) + length / 2.0;
                (from_loop_start + travelled).rem_euclid(length) - from_loop_start
            }
            MovementKind::Carousel => travelled.rem_euclid(length),
        };
        base + along * offset as f32
    }

    /// The pairs of shelves that can cover one another after any opening fall.
    pub fn collisions(&self) -> impl Iterator<Item = (usize, usize)> {
        let pairs =
            (0..self.tracks.len()).flat_map(|late| (0..late).map(move |early| (early, late)));
        pairs.filter(|&(early, late)| self.collide(early, late))
    }

    fn collide(&self, early: usize, late: usize) -> bool {
        let (first, second) = (&self.tracks[early], &self.tracks[late]);
        let stacked = first.below.contains(&late) || second.below.contains(&early);
        let in_step = first.movement.is_some() && first.movement == second.movement;
        if !stacked && !in_step {
            return self.path(early).overlaps(self.path(late));
        }
        let mut apart = second.rest - first.rest;
        if let Some(train) = self.train(first) {
            let along = train.direction.unit();
            apart -= along * (apart.dot(along) / train.distance).round() * train.distance;
        }
        Area::around(Vec2::ZERO, first.size).overlaps(Area::around(apart, second.size))
    }

    /// The opening fall, and then a drop of one place for each shelf that vanished below.
    fn height(&self, track: &Track, time: f64, vanished_at: &[Option<f64>]) -> f32 {
        let vanishings = track.below.iter().filter_map(|&shelf| *vanished_at.get(shelf)?);
        let mut drops: Vec<f64> = vanishings.filter(|&at| at <= time).collect();
        drops.sort_by(f64::total_cmp);
        let (mut y, mut target, mut since) = (track.start_y, track.rest.y, 0.0);
        for (&at, &place) in drops.iter().zip(&track.below) {
            y = track.fallen(y, target, at - since);
            (target, since) = (self.tracks[place].rest.y, at);
        }
        track.fallen(y, target, time - since)
    }

    /// The shelf's movement, if that is a loop long enough to wrap out of sight.
    fn train(&self, track: &Track) -> Option<Movement> {
        track.movement.filter(|movement| {
            let crossing = (self.bounds.size() + track.size).dot(movement.direction.unit().abs());
            movement.kind == MovementKind::Carousel && movement.distance >= crossing
        })
    }

    /// The shelf at rest in every place of its stack that it can drop to.
    fn places(&self, track: &Track) -> Area {
        let lowest = track.below.last().map_or(track.rest.y, |&shelf| self.tracks[shelf].rest.y);
        track.resting_area().swept(Vec2::Y * (lowest - track.rest.y))
    }

    fn path_of(&self, track: &Track) -> Area {
        let places = self.places(track);
        let Some(movement) = track.movement else { return places };
        let along = movement.direction.unit();
        if self.train(track).is_none() {
            return places.swept(along * movement.distance);
        }
        let axis = along.abs().cmpgt(Vec2::ZERO);
        Area {
            min: Vec2::select(axis, self.bounds.min, places.min),
            max: Vec2::select(axis, self.bounds.max, places.max),
        }
    }

    fn room_needed(&self, track: &Track) -> Area {
        match track.movement {
            // A short loop may leave the stage, but must bring the shelf wholly onto it once.
            Some(movement)
                if movement.kind == MovementKind::Carousel && self.train(track).is_none() =>
            {
                let (places, along) = (self.places(track), movement.direction.unit());
                let to_middle = (self.bounds.centre() - places.centre()).dot(along);
                let nearest = places.centre() + along * to_middle.clamp(0.0, movement.distance);
                Area::around(nearest, places.size())
            }
            _ => self.path_of(track),
        }
    }
}

impl Track {
    fn new(shelf: &Shelf, shelves: &[Shelf]) -> Track {
        let rest = shelf.resting_position();
        let is_below = |other: &Shelf| {
            let apart = other.resting_position() - rest;
            shelf.despawns && other.despawns && apart.x.abs() <= COLUMN_TOLERANCE && apart.y > 0.0
        };
        let height = |index: usize| shelves[index].resting_position().y;
        let mut below: Vec<_> = (0..shelves.len()).filter(|&at| is_below(&shelves[at])).collect();
        below.sort_by(|&a, &b| height(a).total_cmp(&height(b)));
        Track {
            size: shelf_size(shelf.slots),
            start_y: shelf.position.y,
            rest,
            fall_speed: shelf.fall_speed,
            movement: shelf.movement.filter(|it| it.speed > 0.0 && it.distance > 0.0),
            below,
        }
    }

    fn resting_area(&self) -> Area {
        Area::around(self.rest, self.size)
    }

    fn fall_seconds(&self) -> f64 {
        let height = (self.rest.y - self.start_y).abs();
        if self.fall_speed > 0.0 { f64::from(height / self.fall_speed) } else { 0.0 }
    }

    /// With no speed it arrives at once, since it would otherwise stay out of reach.
    fn fallen(&self, from: f32, to: f32, seconds: f64) -> f32 {
        let reach = self.fall_speed * seconds as f32;
        if self.fall_speed > 0.0 && reach < (to - from).abs() {
            from + reach.copysign(to - from)
        } else {
            to
        }
    }
}

#[cfg(test)]
mod tests;
