//! Reads the tags of a TIFF file, which most raw files are too. The `tiff` crate gives none from a
//! file whose first image it cannot decode.

pub const WIDTH: u16 = 256;
pub const HEIGHT: u16 = 257;
pub const PHOTOMETRIC: u16 = 262;
const ORIENTATION: u16 = 274;
const SUB_DIRECTORIES: u16 = 330;
const SHORT: u32 = 3;
/// Ends the walk through a file whose directories form a circle.
const MOST_DIRECTORIES: usize = 32;

#[derive(Clone, Copy)]
pub struct Entry {
    tag: u16,
    /// The first value, or for a longer list its offset.
    pub value: u32,
    /// Where that is in the file.
    pub at: usize,
}

/// The entries of each directory, the main image's first.
pub struct Tags {
    pub is_big_endian: bool,
    directories: Vec<Vec<Entry>>,
}

pub fn is_plain_tiff(file: &[u8]) -> bool {
    file.starts_with(b"II*\0") || file.starts_with(b"MM\0*")
}

impl Tags {
    /// BigTIFF has no tags that matter here, and gives none.
    pub fn read(file: &[u8]) -> Option<Self> {
        let is_big_endian = file.starts_with(b"MM");
        if file.starts_with(b"II+\0") || file.starts_with(b"MM\0+") {
            return Some(Self { is_big_endian, directories: vec![Vec::new()] });
        }
        if !is_big_endian && !file.starts_with(b"II") {
            return None;
        }
        let number = |at: usize, length: usize| {
            let bytes = file.get(at..)?.get(..length)?.iter();
            let add = |number: u32, &byte: &u8| number << 8 | u32::from(byte);
            Some(if is_big_endian { bytes.fold(0, add) } else { bytes.rev().fold(0, add) })
        };
        let mut directories = Vec::new();
        let mut offsets = vec![number(4, 4)?];
        while let Some(offset) = offsets.pop().filter(|_| directories.len() < MOST_DIRECTORIES) {
            let Some(count) = number(offset as usize, 2).filter(|_| offset > 0) else { continue };
            let first = offset as usize + 2;
            let end = first + 12 * count as usize;
            let mut entries = Vec::new();
            for at in (first..end).step_by(12) {
                let (tag, count) = (number(at, 2)? as u16, number(at + 4, 4)?);
                let value = number(at + 8, if number(at + 2, 2)? == SHORT { 2 } else { 4 })?;
                if tag == SUB_DIRECTORIES && count > 1 {
                    let places = (0..count.min(8)).map(|index| value.saturating_add(4 * index));
                    offsets.extend(places.filter_map(|at| number(at as usize, 4)));
                } else if tag == SUB_DIRECTORIES {
                    offsets.push(value);
                }
                entries.push(Entry { tag, value, at: at + 8 });
            }
            offsets.extend(number(end, 4));
            directories.push(entries);
        }
        (!directories.is_empty()).then_some(Self { is_big_endian, directories })
    }

    pub fn of_main_image(&self, tag: u16) -> Option<Entry> {
        self.directories[0].iter().copied().find(|entry| entry.tag == tag)
    }

    /// Its value in each directory that has it.
    pub fn values(&self, tag: u16) -> impl Iterator<Item = u32> {
        self.directories.iter().flatten().filter(move |it| it.tag == tag).map(|it| it.value)
    }

    pub fn orientation(&self) -> u8 {
        let value = self.of_main_image(ORIENTATION).map(|entry| entry.value);
        value.filter(|value| (1..=8).contains(value)).unwrap_or(1) as u8
    }
}
