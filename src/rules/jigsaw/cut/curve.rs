//! Chains of cubic Bézier curves: flattening them, and casting rays through them.

use glam::Vec2;

/// Bounds the work that one cubic can ask for.
const MAX_STEPS: f32 = 64.0;
/// Halvings after which a part of a cubic counts as straight.
const RAY_DEPTH: u8 = 8;

/// Two points for a straight line; otherwise `3n + 1` control points for `n` cubics.
#[derive(Clone, Debug)]
pub struct Curve(pub Vec<Vec2>);

impl Curve {
    /// Appends a polyline within `tolerance` of the curve, with both its ends.
    pub fn flatten(&self, tolerance: f32, points: &mut Vec<Vec2>) {
        if let [from, to] = self.0[..] {
            return points.extend([from, to]);
        }
        points.push(self.0[0]);
        for [a, b, c, d] in self.cubics() {
            // Wang's formula: the second differences bound the error of even steps.
            let (first_bend, second_bend) = ((a - b) + (c - b), (b - c) + (d - c));
            let bend = first_bend.length_squared().max(second_bend.length_squared()).sqrt();
            let steps = ((0.75 * bend / tolerance).sqrt() + 1.0).min(MAX_STEPS) as u32;
            let (linear, square, cube) =
                (3.0 * (b - a), 3.0 * first_bend, second_bend - first_bend);
            let stride = 1.0 / steps as f32;
            points.extend((1..steps).map(|step| {
                let t = step as f32 * stride;
                a + ((cube * t + square) * t + linear) * t
            }));
            points.push(d);
        }
    }

    /// Whether a ray going right from `point` crosses the curve an odd number of times.
    pub fn crosses_ray(&self, point: Vec2) -> bool {
        match self.0[..] {
            [from, to] => line_crosses_ray(from - point, to - point),
            _ => self.cubics().fold(false, |odd, cubic| {
                odd ^ cubic_crosses_ray(cubic.map(|control| control - point), RAY_DEPTH)
            }),
        }
    }

    fn cubics(&self) -> impl Iterator<Item = [Vec2; 4]> {
        self.0.windows(4).step_by(3).map(|points| [points[0], points[1], points[2], points[3]])
    }
}

/// The ray starts at the origin.
fn line_crosses_ray(from: Vec2, to: Vec2) -> bool {
    (from.y > 0.0) != (to.y > 0.0) && (from.perp_dot(to) > 0.0) == (to.y > from.y)
}

/// Unless the origin is among its control points, a cubic crosses the ray just as its chord does.
fn cubic_crosses_ray([a, b, c, d]: [Vec2; 4], depth: u8) -> bool {
    let (min, max) = (a.min(b).min(c.min(d)), a.max(b).max(c.max(d)));
    if depth == 0 || min.max_element() > 0.0 || max.min_element() < 0.0 {
        return line_crosses_ray(a, d);
    }
    let (ab, bc, cd) = (a.midpoint(b), b.midpoint(c), c.midpoint(d));
    let (abc, bcd) = (ab.midpoint(bc), bc.midpoint(cd));
    let middle = abc.midpoint(bcd);
    cubic_crosses_ray([a, ab, abc, middle], depth - 1)
        ^ cubic_crosses_ray([middle, bcd, cd, d], depth - 1)
}
