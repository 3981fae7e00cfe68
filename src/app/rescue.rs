//! Keeps changes that lost to another tab's, where no open screen has answered for them.

use crate::host::{Keys, Pending};
use crate::save::jigsaw::{self, Puzzle};
use crate::save::own_level::OwnLevel;
use crate::save::{Record, Records};
use crate::screens::Context;

/// A jigsaw whose moves storage refused.
struct Rescue {
    id: String,
    ours: Records,
    /// The picture and the cut, which this tab may no longer have in memory.
    unchanging: Pending<Records>,
}

#[derive(Default)]
pub struct Rescues(Vec<Rescue>);

impl Rescues {
    /// Runs after the screen, since an open table or editor answers for itself.
    pub fn update(&mut self, cx: &mut Context) {
        for ours in cx.store.take_all_outdated() {
            match ours.keys().find_map(|key| jigsaw::id_in(key)).map(str::to_owned) {
                Some(id) => self.0.extend(Rescue::begin(id, ours, cx)),
                None => keep_copies(ours, cx),
            }
        }
        self.0.retain_mut(|rescue| !rescue.finish(cx));
    }
}

fn keep_copies(ours: Records, cx: &mut Context) {
    for (key, bytes) in ours {
        if cx.store.keep_copy(&key, bytes) {
            cx.problem(if OwnLevel::owns(&key) {
                t!("another-tab-changed-level")
            } else {
                t!("another-tab-changed-game")
            });
        }
    }
}

impl Rescue {
    /// `None` where no move was lost.
    fn begin(id: String, ours: Records, cx: &mut Context) -> Option<Self> {
        let progress = jigsaw::progress_keys(&id);
        if !progress.iter().any(|key| ours.contains_key(key)) {
            return None;
        }
        let keys = jigsaw::keys(&id).into_iter().filter(|key| !progress.contains(key)).collect();
        Some(Self { id, ours, unchanging: cx.store.copy(Keys::Only(keys)) })
    }

    /// Whether it has ended.
    fn finish(&mut self, cx: &mut Context) -> bool {
        let Some(unchanging) = self.unchanging.take() else { return false };
        let mut records = unchanging.unwrap_or_default();
        records.append(&mut self.ours);
        // It cannot be put together only if the other tab has deleted it.
        if let Ok(mut puzzle) = Puzzle::from_records(&self.id, &records) {
            puzzle.save_as_copy(&cx.new_id(), cx.date, &mut cx.store);
            let name = &puzzle.entry.title();
            cx.problem(t!("another-tab-changed-puzzle", name));
        }
        true
    }
}
