//! A picture cut into pieces: their outlines, and the sides that the join rule compares.

mod assembly;
mod cairo;
mod classic;
mod curve;
mod cutter;
mod data;
mod figures;
mod first_version;
mod grid;
mod grown;
mod hexagon;
mod lattice;
mod lines;
mod making;
mod mesh;
mod piece;
mod plan;
mod polygon;
mod rim;
mod signature;
mod silhouette;
mod square;
mod style;
#[cfg(test)]
mod tests;
mod wild;

use glam::{DVec2, UVec2, Vec2};

use self::assembly::{BOUNDS_SLACK, assemble};
use self::curve::Curve;
pub use self::data::CutData;
pub use self::first_version::CutDataV1;
pub use self::grid::{Grid, MAX_PIECES, MIN_PIECES, table_size};
use self::mesh::Mesh;
pub use self::piece::{Piece, Side};
use self::plan::Plan;
pub use self::style::{Knobs, Outline, Recipe, Style};
use super::errors::require;
use super::spatial::SpatialHash;
use super::{Bounds, Damaged, PieceId, Turn};
use crate::rules::random::Random;

#[derive(Clone, Debug)]
pub struct Cut {
    data: CutData,
    pieces: Vec<Piece>,
    /// Each is shared by the pieces on its two sides.
    edges: Vec<Curve>,
    border: Vec<PieceId>,
    /// The pieces, by their bounds in the picture.
    index: SpatialHash,
}

impl Cut {
    /// Cuts a picture of `size`, as given by [`table_size`], into about `requested` pieces.
    pub fn new(
        size: UVec2,
        recipe: impl Into<Recipe>,
        requested: usize,
        random: &mut Random,
    ) -> Self {
        let (data, mesh) =
            making::about(table_size(size.x, size.y), recipe.into(), requested, random);
        Self::assembled(data, &mesh)
    }

    /// Just `count` pieces, unless they would have to be strips.
    pub fn exactly(size: UVec2, style: Style, count: u32, random: &mut Random) -> Self {
        let plan = Grid::exactly(size, style, count).map(|grid| Plan {
            size,
            style,
            grid,
            outline: Outline::Rectangle,
        });
        match plan.and_then(|plan| making::follow(plan, false, random)) {
            Some((data, mesh)) => Self::assembled(data, &mesh),
            None => Self::new(size, style, count as usize, random),
        }
    }

    pub fn from_data(data: CutData) -> Result<Self, Damaged> {
        let mesh = data.checked_mesh()?;
        let cut = Self::assembled(data, &mesh);
        let room = cut.frame().grown(1.0);
        for (id, piece) in cut.ids().zip(&cut.pieces) {
            let is_reached = id == PieceId::FIRST || piece.neighbours().any(|other| other < id);
            require(is_reached, t!("piece-cut-off"))?;
            require(cut.contains(id, piece.centre), t!("piece-does-not-hold"))?;
            require(piece.area >= 0.1 * cut.piece_size().powi(2), t!("piece-too-small"))?;
            let inside = room.encloses(piece.bounds.grown(-BOUNDS_SLACK * cut.piece_size()));
            require(inside, t!("piece-leaves-picture"))?;
        }
        Ok(cut)
    }

    fn assembled(data: CutData, mesh: &Mesh) -> Self {
        let (pieces, edges) = assemble(&data, mesh);
        let mut index = SpatialHash::new(data.plan.piece_size(), pieces.len());
        for (number, piece) in pieces.iter().enumerate() {
            index.relocate(number, None, Some(piece.bounds));
        }
        let ids = (0..pieces.len()).map(PieceId::new);
        let border = ids.filter(|&piece| pieces[piece].is_border).collect();
        Self { data, pieces, edges, border, index }
    }

    pub fn to_data(&self) -> CutData {
        self.data.clone()
    }

    pub fn size(&self) -> UVec2 {
        self.data.plan.size
    }

    pub fn style(&self) -> Style {
        self.data.plan.style
    }

    pub fn shape(&self) -> Outline {
        self.data.plan.outline
    }

    /// The rows and columns of the pieces, if they lie in any.
    pub fn grid(&self) -> Option<Grid> {
        let Plan { grid, style, outline, .. } = self.data.plan;
        let has_rows =
            outline == Outline::Rectangle && !matches!(style, Style::Cairo | Style::Grown);
        (has_rows && grid.count() == self.count()).then_some(grid)
    }

    /// The name of a figure piece.
    pub fn figure(&self, piece: PieceId) -> Option<&'static str> {
        self.data.faces[piece].figure.and_then(figures::name)
    }

    /// The picture's rectangle, which on the table is the assembly area.
    pub fn frame(&self) -> Bounds {
        self.data.plan.frame()
    }

    /// The side of a square with the area of an average piece.
    pub fn piece_size(&self) -> f64 {
        self.data.plan.piece_size()
    }

    pub fn count(&self) -> usize {
        self.pieces.len()
    }

    pub fn ids(&self) -> impl Iterator<Item = PieceId> + use<> {
        (0..self.count()).map(PieceId::new)
    }

    pub fn pieces(&self) -> &[Piece] {
        &self.pieces
    }

    pub fn piece(&self, piece: PieceId) -> &Piece {
        &self.pieces[piece]
    }

    /// The pieces that touch the picture's border, in order.
    pub fn border(&self) -> &[PieceId] {
        &self.border
    }

    /// The steps in a full turn.
    pub fn turn_steps(&self) -> u8 {
        if self.style() == Style::Hexagon { 6 } else { 4 }
    }

    /// A turn of so many steps clockwise, or anticlockwise if negative.
    pub fn turn(&self, steps: i32) -> Turn {
        Turn(steps.rem_euclid(self.turn_steps().into()) as u8 * (Turn::FULL / self.turn_steps()))
    }

    /// The clockwise steps from upright in a turn.
    pub fn steps(&self, turn: Turn) -> u8 {
        turn.0 / (Turn::FULL / self.turn_steps())
    }

    /// A clockwise polygon within `tolerance` pixels of the outline. The first point is not repeated.
    pub fn outline(&self, piece: PieceId, tolerance: f32) -> Vec<Vec2> {
        self.pieces[piece].outline(&self.edges, tolerance)
    }

    /// One side of a piece from corner to corner, within `tolerance` pixels.
    pub fn side_curve(&self, piece: PieceId, side: usize, tolerance: f32) -> Vec<Vec2> {
        let mut points = Vec::new();
        self.pieces[piece].sides[side].flatten(&self.edges, tolerance, &mut points);
        points
    }

    /// Every line that is cut, once, within `tolerance` pixels.
    pub fn edges(&self, tolerance: f32) -> impl Iterator<Item = Vec<Vec2>> {
        let sides = self.pieces.iter().flat_map(|piece| &piece.sides);
        let is_shaped = self.shape() != Outline::Rectangle;
        sides.filter(move |side| side.reversed || is_shaped && side.neighbour.is_none()).map(
            move |side| {
                let mut points = Vec::new();
                side.flatten(&self.edges, tolerance, &mut points);
                points
            },
        )
    }

    /// Whether a picture point lies inside the piece's true outline.
    pub fn contains(&self, piece: PieceId, point: DVec2) -> bool {
        let Piece { bounds, sides, .. } = &self.pieces[piece];
        let crossed = |side: &&Side| self.edges[side.edge as usize].crosses_ray(point.as_vec2());
        bounds.contains(point) && sides.iter().filter(crossed).count() % 2 == 1
    }

    /// How far a picture point is from the piece's outline, on either side of it.
    pub(super) fn distance_to_outline(&self, piece: PieceId, point: DVec2) -> f64 {
        let outline = self.outline(piece, self.piece_size() as f32 / 500.0);
        polygon::depth(&outline.iter().map(Vec2::as_dvec2).collect::<Vec<_>>(), point).abs()
    }

    /// At least the pieces whose bounds meet an area of the picture.
    pub(super) fn pieces_near(&self, area: Bounds) -> impl Iterator<Item = PieceId> {
        self.index.near(area).map(PieceId::new)
    }

    /// Whether pieces of this cut can be turned like this.
    pub fn allows(&self, turn: Turn) -> bool {
        self.turn(self.steps(turn).into()) == turn
    }
}
