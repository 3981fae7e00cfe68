//! A file that the player brings, from its first bytes to the screen that it leads to.

use bytes::Bytes;

use crate::host::{Effect, Pending, Prepared};
use crate::picture::{self, Format, Picture, Vetted};
use crate::rules::shelf::format;
use crate::save::archive::{self, Archive, Holds};
use crate::save::{Records, ResumePoint, Unreadable, backup, puzzle_file};
use crate::screens::{Context, Request, Route};
use crate::ui::{Rect, Ui, isolated};

/// Enough to tell what a file is, and little enough to read from any file at once.
const HEAD: u64 = 64 * 1024;
/// A load that ends sooner than this shows nothing, rather than a flash.
const PATIENCE_SECONDS: f64 = 0.15;

#[derive(Clone, Copy)]
enum Content {
    Picture(Format),
    Archive,
    Level,
}

enum Step {
    Head(Pending<Bytes>),
    Whole(Content, Pending<Bytes>),
    Decoding(Format, Pending<Prepared>),
    /// A backup's records, and what storage holds under the same keys.
    Comparing(Records, Pending<Records>),
}

struct Load {
    file: u32,
    name: String,
    size: u64,
    since: f64,
    step: Step,
}

/// Holds one load at most: a second file replaces the first.
#[derive(Default)]
pub struct Intake(Option<Load>);

impl Intake {
    pub fn begin(&mut self, file: u32, name: String, size: u64, cx: &mut Context) {
        let step = Step::Head(cx.ask(|reply| Effect::ReadFile { file, length: HEAD, reply }));
        self.0 = Some(Load { file, name, size, since: cx.clock.now, step });
    }

    pub fn is_busy(&self) -> bool {
        self.0.is_some()
    }

    pub fn update(&mut self, cx: &mut Context) {
        // A restore merges into what is stored, so that must be known first.
        let Some(load) = self.0.as_mut().filter(|_| cx.store.is_loaded()) else { return };
        match load.advance(cx) {
            None => {}
            Some(Ok(Some(step))) => load.step = step,
            Some(Ok(None)) => self.0 = None,
            Some(Err(fault)) => {
                cx.problem(format!("“{}” {fault}", isolated(&load.name)));
                self.0 = None;
            }
        }
    }

    pub fn view(&self, ui: &mut Ui) {
        match &self.0 {
            Some(load) if ui.clock.now >= load.since + PATIENCE_SECONDS => {
                ui.waiting(ui.screen(), &format!("Opening {}", load.name), None);
            }
            Some(load) => ui.clock.wake_at(load.since + PATIENCE_SECONDS),
            None => {}
        }
    }
}

impl Content {
    fn of(head: &[u8]) -> Result<Self, String> {
        match Format::of(head) {
            _ if head.is_empty() => Err("is empty. Download or copy it again.".into()),
            Some(format) => Ok(Self::Picture(format)),
            None if archive::is_archive(head) => Ok(Self::Archive),
            None if super::routes::is_level(head) => Ok(Self::Level),
            None => Err("is not a picture, nor a puzzle, level or backup file.".into()),
        }
    }

    fn limit(self) -> (u64, &'static str) {
        match self {
            Self::Picture(_) => (picture::LARGEST_FILE, "a picture is 100 MB"),
            Self::Archive => (archive::LARGEST, "a backup is 1 GB"),
            Self::Level => (format::MAX_BYTES as u64, "a level is 2 MB"),
        }
    }
}

/// The next step, or none when the load is done. A fault follows the file's name in a sentence.
type Progress = Result<Option<Step>, String>;

impl Load {
    /// `None` while the step under way has no result.
    fn advance(&self, cx: &mut Context) -> Option<Progress> {
        let unread = |cause| format!("could not be read: {cause}.");
        Some(match &self.step {
            Step::Head(head) => head.take()?.map_err(unread).and_then(|it| self.judge(&it, cx)),
            Step::Whole(content, bytes) => {
                bytes.take()?.map_err(unread).and_then(|bytes| self.open(*content, bytes, cx))
            }
            Step::Decoding(format, prepared) => {
                prepared.take()?.map_err(|_| format.undecodable()).map(|prepared| {
                    cx.requests.push(Request::Picture(Picture::from_file(&self.name, prepared)));
                    None
                })
            }
            Step::Comparing(records, stored) => {
                // Without storage there is nothing to compare with, and the backup is still playable.
                restore(records.clone(), &stored.take()?.unwrap_or_default(), cx);
                Ok(None)
            }
        })
    }

    fn judge(&self, head: &[u8], cx: &mut Context) -> Progress {
        let content = Content::of(head)?;
        let (largest, limit) = content.limit();
        if self.size > largest {
            let megabytes = self.size.div_ceil(1_000_000);
            return Err(format!("is too large: {megabytes} MB, and the limit for {limit}."));
        }
        if let Content::Picture(format) = content {
            picture::vet_dimensions(format, head)?;
        }
        let (file, length) = (self.file, self.size);
        Ok(Some(Step::Whole(content, cx.ask(|reply| Effect::ReadFile { file, length, reply }))))
    }

    fn open(&self, content: Content, bytes: Bytes, cx: &mut Context) -> Progress {
        match content {
            Content::Picture(format) => {
                let (Vetted { bytes, orientation }, mime) =
                    (picture::vet(format, bytes)?, format.mime());
                let prepared = cx.ask(|reply| Effect::PreparePicture {
                    bytes,
                    mime,
                    orientation,
                    part: Rect::UNIT,
                    reply,
                });
                return Ok(Some(Step::Decoding(format, prepared)));
            }
            Content::Level => cx.go(Route::ShelfFile { name: self.name.clone(), bytes }),
            Content::Archive => {
                return import(&bytes, cx).map_err(|why| format!("{why}. Nothing was changed."));
            }
        }
        Ok(None)
    }
}

fn import(file: &Bytes, cx: &mut Context) -> Result<Option<Step>, Unreadable> {
    let Archive { holds, records } = Archive::parse(file)?;
    if holds == Holds::Puzzle {
        let (mut puzzle, id) = (puzzle_file::read(&records)?, cx.new_id());
        puzzle.entry.played = cx.date;
        puzzle.save_all(&id, &mut cx.store);
        cx.go(Route::Resume(ResumePoint::Jigsaw(id)));
        return Ok(None);
    }
    let stored = cx.store.copy(backup::keys_to_compare(&records));
    Ok(Some(Step::Comparing(records, stored)))
}

fn restore(records: Records, stored: &Records, cx: &mut Context) {
    match backup::restore(records, stored, &mut cx.store, &mut cx.settings) {
        0 => cx.notify("The backup is restored, beside what was here."),
        unread => cx.problem(format!(
            "The backup is restored, but {unread} of its saves are damaged or from a newer \
             version. They have been kept aside."
        )),
    }
}
