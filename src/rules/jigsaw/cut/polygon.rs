//! Distances to polygons, which cutters need to keep lines apart.

use glam::{DVec2, dvec2};

use crate::rules::jigsaw::Bounds;
use crate::rules::jigsaw::geometry::segments;

pub fn distance_squared([from, to]: [DVec2; 2], point: DVec2) -> f64 {
    let along = to - from;
    let share = (point - from).dot(along) / along.length_squared().max(1e-12);
    point.distance_squared(from + along * share.clamp(0.0, 1.0))
}

/// How far inside the polygon a point is; negative outside.
pub fn depth(polygon: &[DVec2], point: DVec2) -> f64 {
    let (mut nearest, mut sign) = (f64::INFINITY, -1.0);
    for line @ [from, to] in segments(polygon) {
        nearest = nearest.min(distance_squared(line, point));
        let (from, to) = (from - point, to - point);
        if (from.y > 0.0) != (to.y > 0.0) && (from.perp_dot(to) > 0.0) == (to.y > from.y) {
            sign = -sign;
        }
    }
    sign * nearest.sqrt()
}

/// About the point that is furthest inside, from a search of `steps` points each way.
pub fn deepest_point(polygon: &[DVec2], steps: u32) -> DVec2 {
    let best_in = |area: Bounds, steps: u32| {
        let share =
            |at: u32| (dvec2((at % steps).into(), (at / steps).into()) + 0.5) / f64::from(steps);
        let points = (0..steps * steps).map(|at| area.min + area.size() * share(at));
        let depths = points.map(|point| (depth(polygon, point), point));
        depths.max_by(|a, b| a.0.total_cmp(&b.0)).map_or(area.middle(), |(_, point)| point)
    };
    let whole = Bounds::of_points(polygon.iter().copied());
    best_in(Bounds::centred(best_in(whole, steps), whole.size() * 1.5 / f64::from(steps)), 3)
}

pub fn nearest(points: &[DVec2], to: DVec2) -> usize {
    let distance = |&index: &usize| points[index].distance_squared(to);
    (0..points.len()).min_by(|a, b| distance(a).total_cmp(&distance(b))).unwrap_or(0)
}
