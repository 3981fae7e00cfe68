//! A restore under way: reads a batch from the file and from storage, merges it, and waits for
//! the write to land before the next.

use super::archive_file::{BulkRead, Source};
use crate::host::{Keys, Pending};
use crate::language;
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
            cx.problem(t!("backup-could-not-saved", cause, faults));
        } else if faults.is_empty() {
            cx.notify(t!("backup-restored-beside-what"));
        } else {
            cx.problem(t!("not-all-backup-could", faults));
        }
    }
}

enum Step {
    Wait,
    To(Stage),
    End,
}

pub fn stopped_because(cause: &str) -> String {
    t!("restore-did-not-finish", cause)
}

fn describe(Faults { incomplete, unreadable }: &Faults) -> String {
    let quoted = |name: &String| t!("quoted", name = isolated(name));
    let names = language::list(incomplete.iter().take(MOST_NAMES).map(quoted));
    let left_out = match incomplete.len().saturating_sub(MOST_NAMES) {
        _ if incomplete.is_empty() => None,
        0 => Some(t!("left-out-because-picture", names)),
        more => Some(t!("left-out-because-picture-the", names, more)),
    };
    let kept = (*unreadable > 0).then(|| t!("unreadable-saves", count = unreadable));
    left_out.into_iter().chain(kept).collect::<Vec<_>>().join(" ")
}
