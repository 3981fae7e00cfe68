//! Closed curves that pieces are cut around: the figures, and the outlines of whole puzzles.

use glam::{DVec2, dvec2};

use super::style::Outline;
use crate::rules::jigsaw::Bounds;
use crate::rules::jigsaw::geometry::signed_area;

const ROUND: &str = "M50 0 C77.6 0 100 22.4 100 50 C100 77.6 77.6 100 50 100 |";
const HEART: &str = "M50 17 C62 -5 100 -1 100 33 C100 63 70 80 50 98 |";

type Cubic = [DVec2; 4];

/// Clockwise. Its nodes are the points at which its cubics start.
#[derive(Clone)]
pub struct Silhouette(Vec<Cubic>);

impl Silhouette {
    /// Reads one of the project's own paths: SVG's absolute `M`, `L`, `Q` and `C` in a square of
    /// 100. A final `|` mirrors what came before about the middle.
    pub fn parse(path: &str) -> Self {
        let (mut cubics, mut at) = (Vec::<Cubic>::new(), DVec2::ZERO);
        let commands = path.matches(['M', 'L', 'Q', 'C', '|']);
        for (command, numbers) in commands.zip(path.split(['M', 'L', 'Q', 'C', '|']).skip(1)) {
            let numbers: Vec<f64> = numbers.split_whitespace().flat_map(str::parse).collect();
            let points: Vec<_> =
                numbers.chunks(2).map(|it| dvec2(it[0], it[1]) / 100.0 - 0.5).collect();
            match (command, &points[..]) {
                ("L", &[to]) => {
                    cubics.push([at, at.lerp(to, 1.0 / 3.0), to.lerp(at, 1.0 / 3.0), to]);
                }
                ("Q", &[via, to]) => {
                    cubics.push([at, at.lerp(via, 2.0 / 3.0), to.lerp(via, 2.0 / 3.0), to]);
                }
                ("C", &[first, second, to]) => cubics.push([at, first, second, to]),
                ("|", _) => cubics.extend(Self(cubics.clone()).mirrored().0),
                _ => {}
            }
            at = points.last().copied().unwrap_or(at);
        }
        let silhouette = Self(cubics);
        if signed_area(&silhouette.nodes()) > 0.0 { silhouette } else { silhouette.reversed() }
    }

    /// `None` for a rectangle, which needs no curve.
    pub fn of_outline(outline: Outline, area: Bounds) -> Option<Self> {
        let path = match outline {
            Outline::Rectangle => return None,
            Outline::Round => ROUND,
            Outline::Heart => HEART,
        };
        Some(Self::parse(path).placed(area.middle(), area.size().x))
    }

    pub fn placed(&self, middle: DVec2, size: f64) -> Self {
        Self(self.0.iter().map(|cubic| cubic.map(|point| middle + point * size)).collect())
    }

    pub fn mirrored(&self) -> Self {
        Self(self.0.iter().map(|cubic| cubic.map(|it| it.with_x(-it.x))).collect()).reversed()
    }

    fn reversed(self) -> Self {
        Self(self.0.into_iter().rev().map(|[a, b, c, d]| [d, c, b, a]).collect())
    }

    /// The same curve, with no two nodes further apart than `spacing`.
    pub fn with_nodes_every(&self, spacing: f64) -> Self {
        let (mut done, mut pending) =
            (Vec::new(), self.0.iter().copied().rev().collect::<Vec<_>>());
        while let Some(cubic @ [a, b, c, d]) = pending.pop() {
            if a.distance(b) + b.distance(c) + c.distance(d) <= spacing {
                done.push(cubic);
                continue;
            }
            let (ab, bc, cd) = (a.midpoint(b), b.midpoint(c), c.midpoint(d));
            let (abc, bcd) = (ab.midpoint(bc), bc.midpoint(cd));
            let middle = abc.midpoint(bcd);
            pending.extend([[middle, bcd, cd, d], [a, ab, abc, middle]]);
        }
        Self(done)
    }

    pub fn nodes(&self) -> Vec<DVec2> {
        self.0.iter().map(|cubic| cubic[0]).collect()
    }

    /// The control points strictly between two nodes, going clockwise.
    pub fn controls(&self, from: usize, to: usize) -> Vec<DVec2> {
        let count = (to + self.0.len() - from) % self.0.len();
        let cubics = self.0.iter().cycle().skip(from).take(count);
        cubics.flat_map(|cubic| cubic[..3].iter().copied()).skip(1).collect()
    }
}
