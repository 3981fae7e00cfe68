//! A restore under way: reads a batch from the file and from storage, merges it, and waits for
//! the write to land before the next.

use super::archive_file::{BulkRead, Source};
use crate::host::{Keys, Pending};
use crate::save::Records;
use crate::save::archive::Contents;
use crate::save::restore::{Faults, Restore};
use crate::screens::Context;
use crate::ui::isolated;

/// Up to this size, a backup that storage refuses can still be played from memory.
const LARGEST_UNSAVED: u64 = 32_000_000;
const MOST_NAMES: usize = 5;

enum Stage {
    ReadingFile(BulkRead),
    /// With the file's records, while the same are read from storage.
    Comparing(Records, Pending<Records>),
    /// With the keys of the large records that the batch adds.
    Writing(Vec<String>),
}

pub struct Restoring {
    source: Source,
    contents: Contents,
    restore: Restore,
    stage: Stage,
}

impl Restoring {
    pub fn begin(source: Source, contents: Contents, cx: &mut Context) -> Self {
        let restore = Restore::begin(&contents, &cx.store, &mut cx.settings);
        let keys = restore.next_keys_in_file().unwrap_or_default();
        let stage = Stage::ReadingFile(source.read_bulk(&contents, keys, cx));
        Self { source, contents, restore, stage }
    }

    /// From 0 to 1.
    pub fn share_done(&self) -> f32 {
        self.restore.share_done()
    }

    /// Goes as far as it can without an answer. Whether it has ended, and said how.
    pub fn advance(&mut self, cx: &mut Context) -> bool {
        loop {
            match self.next_stage(cx) {
                Ok(Step::Wait) => return false,
                Ok(Step::To(stage)) => self.stage = stage,
                Ok(Step::End) => {
                    self.report(cx);
                    return true;
                }
                Err(cause) => {
                    cx.problem(stopped_because(&cause));
                    return true;
                }
            }
        }
    }

    fn next_stage(&mut self, cx: &mut Context) -> Result<Step, String> {
        let fits_in_memory = self.source.size() <= LARGEST_UNSAVED;
        let next = match &mut self.stage {
            Stage::ReadingFile(read) => {
                let Some(from_file) = read.take() else { return Ok(Step::Wait) };
                Stage::Comparing(
                    from_file?,
                    cx.store.copy(Keys::Only(self.restore.next_keys_here())),
                )
            }
            Stage::Comparing(from_file, here) => {
                let here = match here.take() {
                    None => return Ok(Step::Wait),
                    Some(Err(_)) if fits_in_memory => {
                        cx.store.in_memory(&self.restore.next_keys_here())
                    }
                    Some(result) => result?,
                };
                Stage::Writing(self.restore.merge_next(
                    std::mem::take(from_file),
                    &here,
                    &mut cx.store,
                ))
            }
            Stage::Writing(added) => {
                match cx.store.failure().map(str::to_owned) {
                    _ if !cx.store.has_unsaved_changes() => {}
                    None => return Ok(Step::Wait),
                    Some(_) if fits_in_memory => {}
                    Some(cause) => {
                        // Left waiting, they would hold up every later save.
                        for key in added {
                            cx.store.remove(key);
                        }
                        return Err(cause);
                    }
                }
                let Some(keys) = self.restore.next_keys_in_file() else { return Ok(Step::End) };
                Stage::ReadingFile(self.source.read_bulk(&self.contents, keys, cx))
            }
        };
        Ok(Step::To(next))
    }

    fn report(&self, cx: &mut Context) {
        let faults = describe(self.restore.faults());
        if let Some(cause) = cx.store.failure().filter(|_| cx.store.has_unsaved_changes()) {
            cx.problem(format!(
                "The backup could not be saved here: {cause}. You can play from it until this \
                 page is closed, so keep the file.{faults}"
            ));
        } else if faults.is_empty() {
            cx.notify("The backup is restored, beside what was here.");
        } else {
            cx.problem(format!("Not all of the backup could be used.{faults}"));
        }
    }
}

enum Step {
    Wait,
    To(Stage),
    End,
}

pub fn stopped_because(cause: &str) -> String {
    format!(
        "The restore did not finish: {cause}. Open the backup again for the rest; nothing is \
         added twice."
    )
}

/// Sentences, each after a space.
fn describe(Faults { incomplete, unreadable }: &Faults) -> String {
    let mut text = String::new();
    if !incomplete.is_empty() {
        let quoted = incomplete.iter().take(MOST_NAMES).map(|name| format!("“{}”", isolated(name)));
        let mut names = quoted.collect::<Vec<_>>().join(", ");
        if incomplete.len() > MOST_NAMES {
            names += &format!(" and {} more", incomplete.len() - MOST_NAMES);
        }
        text += &format!(" Left out, because the picture or another part is missing: {names}.");
    }
    match unreadable {
        0 => {}
        1 => text += " One save is damaged or from a newer version. It is kept as it is.",
        _ => {
            text += &format!(
                " {unreadable} saves are damaged or from a newer version. They are kept as they are."
            );
        }
    }
    text
}
