//! A spatial hash that finds numbered rectangles by the cells they touch.

use glam::{IVec2, ivec2};

use super::Bounds;

/// The plane's cells wrap around a square of buckets, so memory does not follow the area in use.
#[derive(Clone, Debug)]
pub struct SpatialHash {
    cells_per_pixel: f64,
    side: i32,
    buckets: Vec<Vec<Entry>>,
}

#[derive(Clone, Copy, Debug)]
struct Entry {
    id: u32,
    cell: IVec2,
    /// The top-left cell of the whole rectangle.
    first: IVec2,
}

impl SpatialHash {
    /// Sized for `count` things, most of them about `size` across.
    pub fn new(size: f64, count: usize) -> Self {
        // The floor keeps a long group of tiny pieces from touching very many cells.
        let cell = (2.0 * size).max(32.0);
        let side = count.isqrt().next_power_of_two();
        Self { cells_per_pixel: 1.0 / cell, side: side as i32, buckets: vec![vec![]; side * side] }
    }

    /// Moves `id` from one rectangle to another; `None` is outside the hash.
    pub fn relocate(&mut self, id: usize, from: Option<Bounds>, to: Option<Bounds>) {
        let id = id as u32;
        let [from, to] = [from, to].map(|bounds| bounds.map(|bounds| self.span(bounds)));
        if from == to {
            return;
        }
        for cell in from.into_iter().flat_map(cells) {
            let bucket = self.bucket(cell);
            let entries = &mut self.buckets[bucket];
            if let Some(at) = entries.iter().position(|entry| entry.id == id) {
                entries.swap_remove(at);
            }
        }
        if let Some(span @ [first, _]) = to {
            for cell in cells(span) {
                let bucket = self.bucket(cell);
                self.buckets[bucket].push(Entry { id, cell, first });
            }
        }
    }

    /// Everything that shares a cell with `area`, once each.
    pub fn near(&self, area: Bounds) -> impl Iterator<Item = usize> {
        let [first, last] = self.span(area);
        let one_lap = last.min(first.saturating_add(IVec2::splat(self.side - 1)));
        cells([first, one_lap])
            .flat_map(|cell| &self.buckets[self.bucket(cell)])
            // Only the top-left cell that a rectangle shares with the area reports it.
            .filter(move |entry| {
                entry.cell == entry.first.max(first) && entry.cell.cmple(last).all()
            })
            .map(|entry| entry.id as usize)
    }

    fn span(&self, bounds: Bounds) -> [IVec2; 2] {
        [bounds.min, bounds.max].map(|point| (point * self.cells_per_pixel).floor().as_ivec2())
    }

    fn bucket(&self, cell: IVec2) -> usize {
        let wrapped = cell & (self.side - 1);
        (wrapped.y * self.side + wrapped.x) as usize
    }
}

fn cells([first, last]: [IVec2; 2]) -> impl Iterator<Item = IVec2> {
    (first.y..=last.y).flat_map(move |y| (first.x..=last.x).map(move |x| ivec2(x, y)))
}
