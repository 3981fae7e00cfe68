//! The thumbnails of the cards in and near the view. The others are let go, since a texture each
//! would fill a phone's memory.

use std::collections::{HashMap, HashSet};

use crate::host::{Keys, Pending};
use crate::save::photos::Thumbnail;
use crate::save::{Records, Store, decode};
use crate::ui::Image;

#[derive(Default)]
pub struct Thumbnails {
    /// By key; `None` while loading, or where it cannot be read.
    images: HashMap<String, Option<Image>>,
    /// One read at a time, so that a fast scroll does not load all that it passes.
    loading: Option<Pending<Records>>,
}

impl Thumbnails {
    pub fn get(&self, key: &str) -> Option<&Image> {
        self.images.get(key)?.as_ref()
    }

    pub fn receive(&mut self) {
        let Some(records) = self.loading.as_ref().and_then(Pending::take) else { return };
        self.loading = None;
        for (key, bytes) in records.unwrap_or_default() {
            if let Some(image) = self.images.get_mut(&key) {
                *image = decode::<Thumbnail>(&bytes).ok().map(|picture| picture.0.image());
            }
        }
    }

    /// Loads those under these keys, and drops all others.
    pub fn keep_only(&mut self, mut keys: HashSet<String>, store: &mut Store) {
        self.images.retain(|key, _| keys.remove(key));
        if self.loading.is_none() && !keys.is_empty() {
            self.images.extend(keys.iter().map(|key| (key.clone(), None)));
            self.loading = Some(store.copy(Keys::Only(keys.into_iter().collect())));
        }
    }
}
