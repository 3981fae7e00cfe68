//! The player's own pictures, which wait in the gallery until they are removed.

use serde::{Deserialize, Serialize};

use super::record::{Record, Records, Unreadable, decode};
use super::schema::{BULK, is_bulk};
use super::store::Store;
use crate::language::Message;
use crate::picture::{Origin, Picture, PictureData, check_detail};
use crate::ui::{Detail, LONGEST_NAME};

const PREFIX: &str = "photo/";

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct PhotoEntry {
    pub name: String,
    /// Seconds since 1970.
    added: u64,
}

impl Record for PhotoEntry {
    const WHAT: Message = Message::named("saved-photo");

    fn owns(key: &str) -> bool {
        key.starts_with(PREFIX)
    }

    fn check(&self) -> Result<(), String> {
        (self.name.chars().count() <= LONGEST_NAME)
            .then_some(())
            .ok_or(t!("the-name-too-long").into())
    }

    fn merge(self, stored: Self) -> Option<Self> {
        Some(std::cmp::max_by_key(stored, self, |entry| entry.added))
    }
}

#[derive(Serialize, Deserialize)]
pub struct StoredPhoto {
    data: PictureData,
    detail: Option<Detail>,
}

impl Record for StoredPhoto {
    const WHAT: Message = Message::named("saved-photo");
    const PACKED: bool = true;

    fn owns(key: &str) -> bool {
        entry_key_of(key).is_some() && key.ends_with("/picture")
    }

    fn check(&self) -> Result<(), String> {
        self.data.check()?;
        self.detail.iter().try_for_each(check_detail)
    }

    /// The key comes from the content, so the two are the same photo.
    fn merge(self, _stored: Self) -> Option<Self> {
        Some(self)
    }
}

/// The small copy of a photo, or of a jigsaw's picture.
#[derive(Serialize, Deserialize)]
pub struct Thumbnail(pub PictureData);

impl Record for Thumbnail {
    const WHAT: Message = Message::named("saved-thumbnail");
    const PACKED: bool = true;

    fn owns(key: &str) -> bool {
        is_bulk(key) && key.ends_with("/thumbnail")
    }

    fn check(&self) -> Result<(), String> {
        self.0.check()
    }

    fn merge(self, _stored: Self) -> Option<Self> {
        Some(self)
    }
}

/// The keys of the entry, the picture and the thumbnail.
pub fn keys(id: &str) -> [String; 3] {
    [format!("{PREFIX}{id}"), format!("{BULK}{PREFIX}{id}/picture"), thumbnail_key(id)]
}

pub fn thumbnail_key(id: &str) -> String {
    format!("{BULK}{PREFIX}{id}/thumbnail")
}

/// The key of the entry that a bulk record belongs to, if that is a photo's.
pub(super) fn entry_key_of(bulk_key: &str) -> Option<String> {
    let (key, _part) = bulk_key.strip_prefix(BULK)?.rsplit_once('/')?;
    PhotoEntry::owns(key).then(|| key.to_owned())
}

/// Each with its id, the newest first.
pub fn all(store: &Store) -> Vec<(String, PhotoEntry)> {
    let with_id = |(key, entry): (&str, _)| (key[PREFIX.len()..].to_owned(), entry);
    let mut all: Vec<(String, PhotoEntry)> = store.all().map(with_id).collect();
    all.sort_by_key(|(_, entry)| std::cmp::Reverse(entry.added));
    all
}

pub fn add(picture: &Picture, date: u64, store: &mut Store) {
    let Picture { name, origin: Origin::Own(id), data, thumbnail, detail, .. } = picture.clone()
    else {
        return;
    };
    let [entry_key, picture_key, thumbnail_key] = keys(&id);
    store.put(&entry_key, &PhotoEntry { name, added: date });
    store.put(&picture_key, &StoredPhoto { data, detail });
    store.put(&thumbnail_key, &Thumbnail(thumbnail));
}

/// From the records under [`keys`].
pub fn read(id: &str, records: &Records) -> Result<Picture, Unreadable> {
    let [Some(entry), Some(photo), Some(thumbnail)] = keys(id).map(|key| records.get(&key)) else {
        return Err(Unreadable::damaged(t!("part-missing")));
    };
    let StoredPhoto { data, detail } = decode(photo)?;
    let name = decode::<PhotoEntry>(entry)?.name;
    let Thumbnail(thumbnail) = decode(thumbnail)?;
    Ok(Picture { detail, ..Picture::new(name, Origin::Own(id.to_owned()), data, thumbnail) })
}

pub fn remove(id: &str, store: &mut Store) {
    for key in keys(id) {
        store.remove(&key);
    }
}
