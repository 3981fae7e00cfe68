//! A backup under way: reads a few games from storage, hands them to the page, and so on to the
//! end, so that memory holds only a small part of the file.

use super::progress_dialog;
use crate::host::{Effect, Keys, Pending};
use crate::save::Records;
use crate::save::archive::{MIME, Writer};
use crate::save::backup::Backup;
use crate::screens::Context;
use crate::ui::Ui;

/// The page gets the file in parts of at least this size.
const PART: usize = 4_000_000;

/// Holds one backup at most.
#[derive(Default)]
pub struct BackingUp {
    started_at: Option<f64>,
    /// `None` at first, while the store catches up with other tabs.
    job: Option<Job>,
}

impl BackingUp {
    pub fn begin(&mut self, cx: &mut Context) {
        if self.started_at.is_none() {
            self.started_at = Some(cx.clock.now);
            cx.store.refresh();
        }
    }

    pub fn is_busy(&self) -> bool {
        self.started_at.is_some()
    }

    pub fn update(&mut self, cx: &mut Context) {
        if self.is_busy() && self.job.is_none() && !cx.store.is_refreshing() {
            self.job = Some(Job::begin(cx));
        }
        let Some(job) = &mut self.job else { return };
        match job.advance(cx) {
            Ok(false) => return,
            Ok(true) => job.report(cx),
            Err(cause) => {
                cx.effects.push(Effect::DiscardDownload);
                cx.problem(t!("backup-could-not-made", cause));
            }
        }
        *self = Self::default();
    }

    pub fn view(&mut self, ui: &mut Ui, cx: &mut Context) {
        let Some(since) = self.started_at else { return };
        let share = self.job.as_ref().map_or(0.0, |job| job.backup.share_done());
        if progress_dialog::show(ui, t!("backing-up"), t!("stop"), since, share) {
            cx.effects.push(Effect::DiscardDownload);
            cx.notify(t!("the-backup-was-stopped"));
            *self = Self::default();
        }
    }
}

struct Job {
    backup: Backup,
    writer: Writer,
    reading: Option<Pending<Records>>,
    /// The page's answer to the last part. The next part waits for it.
    handing_over: Option<Pending<()>>,
    has_parts: bool,
    stage: Stage,
}

enum Stage {
    Gathering,
    LastPartSent { head: bytes::Bytes },
    DownloadAsked,
}

impl Job {
    fn begin(cx: &mut Context) -> Self {
        let (backup, writer) = Backup::begin(&cx.store, &cx.settings);
        let reading = read_next(&backup, cx);
        Self {
            backup,
            writer,
            reading,
            handing_over: None,
            has_parts: false,
            stage: Stage::Gathering,
        }
    }

    /// Whether the download has begun.
    fn advance(&mut self, cx: &mut Context) -> Result<bool, String> {
        if let Some(answer) = &self.handing_over {
            let Some(result) = answer.take() else { return Ok(false) };
            self.handing_over = None;
            result?;
        }
        match &self.stage {
            Stage::Gathering => Ok(self.gather(cx)),
            Stage::LastPartSent { head } => {
                let (name, head) = (file_name(), head.clone());
                let finish = |reply| Effect::FinishDownload { name, mime: MIME, head, reply };
                self.handing_over = Some(cx.ask(finish));
                self.stage = Stage::DownloadAsked;
                Ok(false)
            }
            Stage::DownloadAsked => Ok(true),
        }
    }

    /// Whether that was all, and small enough to be downloaded at once.
    fn gather(&mut self, cx: &mut Context) -> bool {
        if let Some(reading) = &self.reading {
            let Some(found) = reading.take() else { return false };
            // When storage has gone, the backup is the way to keep the game in progress.
            let found = found.unwrap_or_else(|_| cx.store.in_memory(&self.backup.next_keys()));
            self.backup.add(found, &mut self.writer);
            self.reading = read_next(&self.backup, cx);
        }
        let is_part_full = self.writer.part_size() >= PART;
        let part = if self.reading.is_none() {
            let (head, last) = self.writer.finish();
            if !self.has_parts && !is_part_full {
                cx.download(&file_name(), MIME, [head, last].concat().into());
                return true;
            }
            self.stage = Stage::LastPartSent { head };
            last
        } else if is_part_full {
            self.writer.take_part()
        } else {
            return false;
        };
        self.has_parts = true;
        self.handing_over = Some(cx.ask(|reply| Effect::AppendToDownload(part, reply)));
        false
    }

    fn report(&self, cx: &mut Context) {
        let left_out = self.backup.left_out();
        if left_out.is_empty() {
            return cx.notify(t!("look-file-name-among", file_name = file_name()));
        }
        let count = left_out.len();

        cx.problem(if left_out.iter().all(|game| game.is_jigsaw) {
            t!("backup-lacks-count-jigsaws", count)
        } else {
            t!("backup-lacks-count-games", count)
        });
    }
}

fn read_next(backup: &Backup, cx: &mut Context) -> Option<Pending<Records>> {
    let keys = backup.next_keys();
    (!keys.is_empty()).then(|| cx.store.copy(Keys::Only(keys)))
}

fn file_name() -> String {
    format!("{}.piecebox", t!("backup-file-name"))
}
