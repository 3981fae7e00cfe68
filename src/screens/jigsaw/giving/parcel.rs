//! Packs a puzzle into a gift, at a size that can be sent.

use bytes::Bytes;

use crate::host::{Effect, Pending};
use crate::picture::{LONGEST_SIDE, PictureData, size_within};
use crate::save::jigsaw::{Gift, Puzzle};
use crate::save::{gift, puzzle_file};
use crate::screens::Context;

/// What most mail services take.
pub const MAIL_LIMIT: usize = 8_000_000;
/// Detail is left out unless it has this many pixels along its longest side.
const LEAST_USEFUL_DETAIL: u32 = 3600;
/// The longest side and the quality of each JPEG that is tried in turn, until the gift fits.
const ENCODINGS: [(u32, f32); 4] =
    [(LONGEST_SIDE, 0.82), (LONGEST_SIDE, 0.65), (2200, 0.65), (1500, 0.6)];

pub struct Parcel {
    /// With the smallest picture so far, and all its detail.
    puzzle: Puzzle,
    original_picture: PictureData,
    page: Result<String, Pending<Bytes>>,
    encoding: Option<Pending<Bytes>>,
    encodings_tried: usize,
    /// Of the gift with its detail and without, once all is ready.
    sizes: Option<[usize; 2]>,
}

impl Parcel {
    pub fn new(mut puzzle: Puzzle, cx: &mut Context) -> Self {
        puzzle.detail.take_if(|detail| detail.size.max_element() < LEAST_USEFUL_DETAIL);
        let (original_picture, page) = (puzzle.picture.clone(), Err(cx.ask(Effect::ReadOwnPage)));
        Self { puzzle, original_picture, page, encoding: None, encodings_tried: 0, sizes: None }
    }

    pub fn sizes(&self) -> Option<[usize; 2]> {
        self.sizes
    }

    pub fn update(&mut self, cx: &mut Context) -> Result<(), String> {
        if let Err(page) = &self.page
            && let Some(bytes) = page.take().transpose()?
        {
            self.page = Ok(String::from_utf8_lossy(&bytes).into_owned());
        }
        if let Some(bytes) = self.encoding.as_ref().and_then(Pending::take).transpose()? {
            let size =
                size_within(self.original_picture.size, ENCODINGS[self.encodings_tried - 1].0);
            self.puzzle.picture = PictureData { size, bytes };
            self.encoding = None;
        }
        let Some(page) =
            self.page.as_ref().ok().filter(|_| self.encoding.is_none() && self.sizes.is_none())
        else {
            return Ok(());
        };
        let size_with =
            |detail| gift::size(page.len(), puzzle_file::write(&self.copy(detail)).len());
        let smaller = size_with(false);
        // The giver's words are yet to be added.
        match ENCODINGS.get(self.encodings_tried).filter(|_| smaller + 20_000 > MAIL_LIMIT) {
            Some(&(side, quality)) => {
                let PictureData { size, bytes } = self.original_picture.clone();
                let size = size_within(size, side);
                self.encoding =
                    Some(cx.ask(|reply| Effect::EncodeJpeg { bytes, size, quality, reply }));
                self.encodings_tried += 1;
            }
            None => self.sizes = Some([size_with(true), smaller]),
        }
        Ok(())
    }

    fn copy(&self, with_detail: bool) -> Puzzle {
        let mut puzzle = self.puzzle.clone();
        puzzle.detail.take_if(|_| !with_detail);
        puzzle
    }

    /// The file's name and contents. The picture's own name might give a surprise away.
    pub fn wrap(&self, gift: &Gift, with_detail: bool) -> Option<(String, Bytes)> {
        let mut puzzle = self.copy(with_detail);
        puzzle.entry.name = if gift.title.is_empty() {
            english!("name-a-jigsaw-for-you").into()
        } else {
            gift.title.clone()
        };
        puzzle.entry.gift = Some(gift.clone());
        let file = gift::write(self.page.as_ref().ok()?, gift.id, &puzzle_file::write(&puzzle))?;
        Some((format!("{}.html", puzzle.entry.title()), file))
    }
}
