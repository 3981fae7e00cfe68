//! Keeps changes that lost to another tab's after the player had left the table or the editor.

use crate::host::{Keys, Pending};
use crate::save::Records;
use crate::save::jigsaw::{self, Puzzle};
use crate::save::own_level::OwnLevel;
use crate::screens::Context;

struct Rescue {
    id: String,
    /// This tab's records, which storage refused.
    dropped: Records,
    stored: Pending<Records>,
}

#[derive(Default)]
pub struct Rescues(Vec<Rescue>);

impl Rescues {
    /// Runs after the screen, since an open table or editor answers for itself.
    pub fn update(&mut self, cx: &mut Context) {
        for dropped in cx.store.take_all_outdated() {
            if dropped.iter().any(|(key, bytes)| OwnLevel::keep_beside(key, bytes, &mut cx.store)) {
                cx.problem("Another tab has changed this level. Both are kept, in My levels.");
            }
            let id = dropped.keys().find_map(|key| jigsaw::id_in(key)).map(str::to_owned);
            let has_moves =
                |id: &String| jigsaw::progress_keys(id).iter().any(|key| dropped.contains_key(key));
            if let Some(id) = id.filter(has_moves) {
                let stored = cx.store.copy(Keys::Only(jigsaw::keys(&id).into()));
                self.0.push(Rescue { id, dropped, stored });
            }
        }
        self.0.retain_mut(|Rescue { id, dropped, stored }| {
            let Some(stored) = stored.take() else { return true };
            let mut records = stored.unwrap_or_default();
            records.append(dropped);
            // It cannot be put together only if the other tab has deleted it.
            if let Ok(mut puzzle) = Puzzle::from_records(id, &records) {
                puzzle.save_as_copy(&cx.new_id(), cx.date, &mut cx.store);
                let name = puzzle.entry.name;
                cx.problem(format!(
                    "Another tab has changed this puzzle. Both are kept: yours is “{name}”."
                ));
            }
            false
        });
    }
}
