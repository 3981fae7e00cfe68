//! Loads a large photo's detail for the pieces that are seen close up, and frees it after them.
//! Until it has come, they are drawn from the coarse picture.

use std::rc::Rc;

use glam::Vec2;

use super::atlas::Atlas;
use crate::host::{Effect, Pending};
use crate::rules::jigsaw::{Cut, PieceId};
use crate::screens::Context;
use crate::ui::{Detail, PieceTextures};

/// Up to this many device pixels to a picture pixel, the coarse picture is sharp enough.
const COARSE_SCALE: f32 = 1.25;
/// An atlas has no mipmaps, so it would shimmer if shrunk more than this.
const MOST_SHRINKING: f32 = 2.2;
/// With a new atlas on top, textures stay under 100 MB.
const MOST_KEPT_TEXELS: u32 = 16_000_000;
const POLL_SECONDS: f64 = 0.02;

/// Pieces that are on screen at `scale` device pixels to a picture pixel.
pub struct CloseUp {
    pub pieces: Vec<PieceId>,
    pub scale: f32,
}

#[derive(Default)]
pub struct SharpPieces {
    atlases: Vec<Atlas>,
    loading: Option<(Atlas, Pending<()>)>,
    graphics_epoch: u32,
}

fn suits(atlas: &Atlas, piece: PieceId, scale: f32) -> bool {
    atlas.density() <= scale * MOST_SHRINKING && atlas.shift_of(piece).is_some()
}

impl SharpPieces {
    pub fn are_needed_at(scale: f32) -> bool {
        scale > COARSE_SCALE
    }

    /// The best textures for a piece at `scale`, and the piece's shift in them.
    pub fn find(&self, piece: PieceId, scale: f32) -> Option<(&Rc<PieceTextures>, Vec2)> {
        let suited =
            self.atlases.iter().filter(|it| Self::are_needed_at(scale) && suits(it, piece, scale));
        let best = suited.max_by(|a, b| a.density().total_cmp(&b.density()))?;
        Some((best.textures(), best.shift_of(piece)?))
    }

    /// Returns the pieces that have become sharper.
    pub fn receive(&mut self, cx: &Context) -> Vec<PieceId> {
        if std::mem::replace(&mut self.graphics_epoch, cx.graphics_epoch) != cx.graphics_epoch {
            self.atlases.clear();
            self.loading = None;
        }
        let Some((atlas, _)) = self.loading.take_if(|(_, loaded)| loaded.take().is_some()) else {
            if self.loading.is_some() {
                cx.clock.busy_until(cx.clock.now + POLL_SECONDS);
            }
            return Vec::new();
        };
        let pieces = atlas.pieces().collect();
        self.atlases.push(atlas);
        pieces
    }

    /// Frees what is not `wanted`, and starts loading what is missing of it.
    pub fn want(
        &mut self,
        wanted: &[CloseUp],
        cut: &Cut,
        detail: &Detail,
        coarse: &PieceTextures,
        cx: &mut Context,
    ) {
        if self.loading.is_some() {
            return;
        }
        let is_used = |atlas: &Atlas| {
            let uses = |piece, scale| {
                self.find(piece, scale).is_some_and(|(it, _)| Rc::ptr_eq(it, atlas.textures()))
            };
            wanted
                .iter()
                .any(|close_up| close_up.pieces.iter().any(|&piece| uses(piece, close_up.scale)))
        };
        let mut used: Vec<_> = self.atlases.iter().map(is_used).collect();
        used.reverse();
        self.atlases.retain(|_| used.pop() == Some(true));

        let full_density = detail.size.max_element() as f32 / cut.size().max_element() as f32;
        for CloseUp { pieces, scale } in wanted {
            let density = scale.min(full_density);
            let is_sharp = |piece| {
                self.atlases
                    .iter()
                    .any(|it| suits(it, piece, *scale) && it.density() >= 0.9 * density)
            };
            let mut missing: Vec<_> = pieces.iter().copied().filter(|&it| !is_sharp(it)).collect();
            if missing.is_empty() || !self.make_room(wanted) {
                continue;
            }
            missing.sort_unstable();
            missing.dedup();
            let atlas = Atlas::new(&missing, density, cut, detail, coarse);
            let loaded = cx.ask(|reply| Effect::Load(atlas.textures().picture.clone(), reply));
            self.loading = Some((atlas, loaded));
            return cx.clock.busy();
        }
    }

    /// Past the limit, frees an atlas of which most is no longer wanted. Whether there is room now.
    fn make_room(&mut self, wanted: &[CloseUp]) -> bool {
        let is_full =
            |atlases: &[Atlas]| atlases.iter().map(Atlas::texels).sum::<u32>() > MOST_KEPT_TEXELS;
        while is_full(&self.atlases) {
            let is_sparse = |atlas: &Atlas| {
                let held = wanted
                    .iter()
                    .flat_map(|it| &it.pieces)
                    .filter(|&&it| atlas.shift_of(it).is_some());
                2 * held.count() < atlas.pieces().count()
            };
            let Some(sparse) = self.atlases.iter().position(is_sparse) else { return false };
            self.atlases.remove(sparse);
        }
        true
    }
}
