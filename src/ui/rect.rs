//! Rectangles, and layout by cutting strips off them.

use glam::{Vec2, vec2};

use crate::language;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    pub min: Vec2,
    pub max: Vec2,
}

impl Rect {
    /// The whole of a texture, in texture coordinates.
    pub const UNIT: Self = Self { min: Vec2::ZERO, max: Vec2::ONE };

    pub fn new(x: f32, y: f32, width: f32, height: f32) -> Self {
        Self::at(vec2(x, y), vec2(width, height))
    }

    pub fn at(min: Vec2, size: Vec2) -> Self {
        Self { min, max: min + size }
    }

    pub fn around(centre: Vec2, size: Vec2) -> Self {
        Self::at(centre - size / 2.0, size)
    }

    pub fn spanning(a: Vec2, b: Vec2) -> Self {
        Self { min: a.min(b), max: a.max(b) }
    }

    pub fn size(self) -> Vec2 {
        self.max - self.min
    }

    pub fn width(self) -> f32 {
        self.size().x
    }

    pub fn height(self) -> f32 {
        self.size().y
    }

    pub fn area(self) -> f32 {
        if self.is_empty() { 0.0 } else { self.width() * self.height() }
    }

    pub fn centre(self) -> Vec2 {
        (self.min + self.max) / 2.0
    }

    /// Clockwise from the top left.
    pub fn corners(self) -> [Vec2; 4] {
        [self.min, vec2(self.max.x, self.min.y), self.max, vec2(self.min.x, self.max.y)]
    }

    pub fn is_empty(self) -> bool {
        !self.min.cmplt(self.max).all()
    }

    pub fn contains(self, point: Vec2) -> bool {
        point.cmpge(self.min).all() && point.cmplt(self.max).all()
    }

    pub fn covers(self, other: Self) -> bool {
        other.min.cmpge(self.min).all() && other.max.cmple(self.max).all()
    }

    pub fn meets(self, other: Self) -> bool {
        !self.intersection(other).is_empty()
    }

    pub fn intersection(self, other: Self) -> Self {
        Self { min: self.min.max(other.min), max: self.max.min(other.max) }
    }

    pub fn union(self, other: Self) -> Self {
        Self { min: self.min.min(other.min), max: self.max.max(other.max) }
    }

    pub fn moved(self, by: Vec2) -> Self {
        Self { min: self.min + by, max: self.max + by }
    }

    /// The same place in units that are `factor` times smaller.
    pub fn times(self, factor: f32) -> Self {
        Self { min: self.min * factor, max: self.max * factor }
    }

    pub fn grown(self, by: f32) -> Self {
        self.inset(-by, -by)
    }

    /// Never turns inside out: a rectangle too small for the inset shrinks to its centre.
    pub fn inset(self, x: f32, y: f32) -> Self {
        self.centred((self.size() - vec2(x, y) * 2.0).max(Vec2::ZERO))
    }

    pub fn centred(self, size: Vec2) -> Self {
        Self::around(self.centre(), size)
    }

    /// The centred column that is at most `width` wide.
    pub fn narrowed(self, width: f32) -> Self {
        self.centred(vec2(self.width().min(width), self.height()))
    }

    pub fn rounded(self) -> Self {
        Self { min: self.min.round(), max: self.max.round() }
    }

    /// The whole pixels inside, forgiving what arithmetic has left a hair short.
    pub fn rounded_in(self) -> Self {
        Self { min: (self.min - 0.01).ceil(), max: (self.max + 0.01).floor() }
    }

    pub fn rounded_out(self) -> Self {
        Self { min: self.min.floor(), max: self.max.ceil() }
    }

    /// The largest centred rectangle with the proportions of `shape`.
    pub fn fit(self, shape: Vec2) -> Self {
        self.centred(shape * (self.size() / shape).min_element().max(0.0))
    }

    /// The nearest position inside `outer`; one that is too large keeps its top left in.
    pub fn kept_inside(self, outer: Self) -> Self {
        Self::at(self.min.min(outer.max - self.size()).max(outer.min), self.size())
    }

    /// The part given in shares of this rectangle, as texture coordinates are.
    pub fn part(self, shares: Self) -> Self {
        Self::at(self.min + shares.min * self.size(), shares.size() * self.size())
    }

    /// The inverse of [`Self::part`].
    pub fn shares_of(self, part: Self) -> Self {
        Self::at((part.min - self.min) / self.size(), part.size() / self.size())
    }

    pub fn cut_top(&mut self, height: f32) -> Self {
        let edge = (self.min.y + height).min(self.max.y);
        let strip = Self { max: vec2(self.max.x, edge), ..*self };
        self.min.y = edge;
        strip
    }

    pub fn cut_bottom(&mut self, height: f32) -> Self {
        let edge = (self.max.y - height).max(self.min.y);
        let strip = Self { min: vec2(self.min.x, edge), ..*self };
        self.max.y = edge;
        strip
    }

    pub fn cut_left(&mut self, width: f32) -> Self {
        let edge = (self.min.x + width).min(self.max.x);
        let strip = Self { max: vec2(edge, self.max.y), ..*self };
        self.min.x = edge;
        strip
    }

    /// From the side at which the player's language begins a line.
    pub fn cut_start(&mut self, width: f32) -> Self {
        if language::is_right_to_left() { self.cut_right(width) } else { self.cut_left(width) }
    }

    pub fn cut_end(&mut self, width: f32) -> Self {
        if language::is_right_to_left() { self.cut_left(width) } else { self.cut_right(width) }
    }

    /// Where `part` of it goes for the player's language, having been laid out from the left.
    pub fn in_reading_order(self, part: Self) -> Self {
        let across = self.min.x + self.max.x - part.min.x - part.max.x;
        part.moved(vec2(if language::is_right_to_left() { across } else { 0.0 }, 0.0))
    }

    pub fn cut_right(&mut self, width: f32) -> Self {
        let edge = (self.max.x - width).max(self.min.x);
        let strip = Self { min: vec2(edge, self.min.y), ..*self };
        self.max.x = edge;
        strip
    }

    /// What is left around `hole`, in four strips of which some may be empty.
    pub fn without(mut self, hole: Self) -> [Self; 4] {
        [
            self.cut_top((hole.min.y - self.min.y).max(0.0)),
            self.cut_bottom((self.max.y - hole.max.y).max(0.0)),
            self.cut_left((hole.min.x - self.min.x).max(0.0)),
            self.cut_right((self.max.x - hole.max.x).max(0.0)),
        ]
    }

    /// The width of each of `count` equal columns.
    pub fn column_width(self, count: usize, gap: f32) -> f32 {
        ((self.width() + gap) / count.max(1) as f32 - gap).max(0.0)
    }

    pub fn columns(self, count: usize, gap: f32) -> impl Iterator<Item = Self> {
        self.grid(count, self.height(), gap).take(count)
    }

    /// A column for each of the `needed` widths. They are equal, except that one which needs more
    /// takes it from the rest. Where not even that is enough, the widest fall short.
    pub fn columns_for(self, needed: &[f32], gap: f32) -> Vec<Self> {
        let room = self.column_width(needed.len(), gap) * needed.len() as f32;
        let mut widest_first = needed.to_vec();
        widest_first.sort_by(|a, b| b.total_cmp(a));
        let (mut rest, mut even) = (room, 0.0);
        for (taken, width) in widest_first.into_iter().enumerate() {
            even = rest / (needed.len() - taken) as f32;
            if width <= even {
                break;
            }
            rest -= width;
        }
        let widths = || needed.iter().map(|width| width.max(even));
        let mut narrowest_first: Vec<f32> = widths().collect();
        narrowest_first.sort_by(f32::total_cmp);
        let (mut rest, mut most) = (room, room);
        for (taken, width) in narrowest_first.into_iter().enumerate() {
            most = rest / (needed.len() - taken) as f32;
            if width >= most {
                break;
            }
            rest -= width;
        }
        let mut left = self.min.x;
        let column = |width: f32| {
            let column = Self::new(left, self.min.y, width.min(most), self.height());
            left = column.max.x + gap;
            self.in_reading_order(column)
        };
        widths().map(column).collect()
    }

    /// Cells in reading order, going on past the bottom.
    pub fn grid(self, columns: usize, height: f32, gap: f32) -> impl Iterator<Item = Self> {
        let columns = columns.max(1);
        let size = vec2(self.column_width(columns, gap), height);
        (0..).map(move |cell| {
            let place = vec2((cell % columns) as f32, (cell / columns) as f32);
            self.in_reading_order(Self::at(self.min + place * (size + gap), size))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn columns_are_equal_unless_one_needs_more() {
        let widths = |needed: [f32; 3]| -> Vec<_> {
            let columns = Rect::new(0.0, 0.0, 320.0, 44.0).columns_for(&needed, 10.0);
            columns.into_iter().map(|column| column.width().round()).collect()
        };
        assert_eq!(widths([50.0, 90.0, 20.0]), [100.0, 100.0, 100.0]);
        assert_eq!(widths([50.0, 160.0, 20.0]), [70.0, 160.0, 70.0]);
        assert_eq!(widths([200.0, 400.0, 44.0]), [128.0, 128.0, 44.0]);
    }
}
