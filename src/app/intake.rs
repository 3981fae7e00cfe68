//! A file that the player brings, from its first bytes to the screen that it leads to.

use std::collections::VecDeque;

use bytes::Bytes;

use super::archive_file::{self, BulkRead, Scan, ScanState, Source};
use super::decoding::Decoding;
use super::restoring::{self, Restoring};
use super::{progress_dialog, routes, sizes};
use crate::host::{Effect, Pending};
use crate::picture::{self, Format};
use crate::rules::shelf::format;
use crate::save::archive::{self, Contents, Holds};
use crate::save::{Records, ResumePoint, gift, photos, puzzle_file};
use crate::screens::jigsaw::receive_gift;
use crate::screens::{Context, Request, Route};
use crate::ui::{Ui, isolated};

/// Enough to tell what a file is, and little enough to read from any file at once.
const HEAD: u64 = 64 * 1024;
/// A load that ends sooner than this shows nothing, rather than a flash.
const PATIENCE_SECONDS: f64 = 0.15;
/// The part of a restore's progress bar that stands for checking the file.
const CHECKING_SHARE: f32 = 0.2;

#[derive(Clone, Copy)]
enum Content {
    Picture(Format),
    Archive,
    Gift,
    Level,
}

enum Step {
    Head(Pending<Bytes>),
    /// All of a picture or a level, or the first part of an archive.
    Body(Content, Pending<Bytes>),
    Decoding(Decoding),
    Checking(Scan),
    /// A puzzle file's small records, while its bulk is read.
    ReadingPuzzle(Records, BulkRead),
    /// A sound backup, while the store catches up with other tabs.
    Refreshing(Source, Contents),
    Restoring(Box<Restoring>),
    /// A picture is in the gallery.
    Arrived,
    Done,
}

struct File {
    number: u32,
    name: String,
    size: u64,
    opened_at: f64,
    /// Its picture is shown. Those of the other files that came with it wait in the gallery.
    is_shown: bool,
}

/// Takes the files of one choice in turn. A second choice replaces the first.
#[derive(Default)]
pub struct Intake {
    current: Option<(File, Step)>,
    waiting: VecDeque<File>,
    pictures_arrived: usize,
    /// Told together at the end, so that one does not hide another.
    faults: Vec<String>,
}

impl Intake {
    pub fn begin(&mut self, file: u32, name: String, size: u64, cx: &mut Context) {
        self.stop(t!("another-file-was-opened"), cx);
        self.add(file, name, size, cx);
    }

    /// Adds a file to the choice that is being taken.
    pub fn add(&mut self, number: u32, name: String, size: u64, cx: &Context) {
        self.waiting.push_back(File {
            number,
            name,
            size,
            opened_at: cx.clock.now,
            is_shown: false,
        });
    }

    pub fn is_busy(&self) -> bool {
        self.current.is_some() || !self.waiting.is_empty()
    }

    pub fn set_photo_progress(&mut self, share: f32) {
        if let Some((_, Step::Decoding(decoding))) = &mut self.current {
            decoding.set_share_done(share);
        }
    }

    pub fn update(&mut self, cx: &mut Context) {
        // What a file leads to may depend on what is stored, so that must be known first.
        if !cx.store.is_loaded() || !self.is_busy() {
            return;
        }
        // The next frame comes with the next answer, so go on until one is needed.
        while let Some((file, step)) = self.current.take().or_else(|| self.start_next(cx)) {
            let before = std::mem::discriminant(&step);
            match file.advance(step, cx) {
                Ok(Step::Arrived) => self.pictures_arrived += 1,
                Ok(Step::Done) => {}
                Ok(next) => {
                    let must_wait = std::mem::discriminant(&next) == before;
                    self.current = Some((file, next));
                    if must_wait {
                        return;
                    }
                }
                Err(fault) => {
                    self.faults.push(t!("file-fault", name = isolated(&file.name), fault));
                }
            }
        }
        self.report(cx);
    }

    fn start_next(&mut self, cx: &mut Context) -> Option<(File, Step)> {
        let file = File { is_shown: self.pictures_arrived == 0, ..self.waiting.pop_front()? };
        let head = cx.ask(|reply| Effect::ReadFile { file: file.number, length: HEAD, reply });
        Some((file, Step::Head(head)))
    }

    fn report(&mut self, cx: &mut Context) {
        match std::mem::take(&mut self.pictures_arrived) {
            0 | 1 => {}
            2 => cx.notify(t!("both-pictures-gallery")),
            count => cx.notify(t!("all-count-pictures-gallery", count)),
        }
        for fault in self.faults.drain(..) {
            cx.problem(fault);
        }
    }

    pub fn view(&mut self, ui: &mut Ui, cx: &mut Context) {
        let Some((file, step)) = &self.current else { return };
        if let Step::Decoding(decoding) = step
            && let Some(share) = decoding.share_done()
        {
            let title = match self.waiting.len() {
                0 => t!("opening-the-photo").to_owned(),
                more => t!("opening-photos-more-go", more),
            };
            if progress_dialog::show(ui, &title, t!("cancel"), file.opened_at, share) {
                self.stop(t!("you-stopped-it"), cx);
            }
            return;
        }
        let restored = match step {
            Step::Checking(scan) if scan.is_backup() => Some(scan.share_done() * CHECKING_SHARE),
            Step::Refreshing(..) => Some(CHECKING_SHARE),
            Step::Restoring(it) => Some(CHECKING_SHARE + it.share_done() * (1.0 - CHECKING_SHARE)),
            _ => None,
        };
        if let Some(share) = restored {
            if progress_dialog::show(
                ui,
                t!("restoring-the-backup"),
                t!("stop"),
                file.opened_at,
                share,
            ) {
                self.stop(t!("you-stopped-it"), cx);
            }
        } else if ui.clock.now >= file.opened_at + PATIENCE_SECONDS {
            ui.waiting(ui.screen(), &t!("opening-name", name = file.name), None);
        } else {
            ui.clock.wake_at(file.opened_at + PATIENCE_SECONDS);
        }
    }

    fn stop(&mut self, cause: &str, cx: &mut Context) {
        match self.current.take() {
            Some((_, Step::Restoring(_))) => cx.problem(restoring::stopped_because(cause)),
            Some((_, Step::Decoding(decoding))) => decoding.cancel(cx),
            _ => {}
        }
        self.waiting.clear();
        self.report(cx);
    }
}

impl Content {
    fn of(head: &[u8]) -> Result<Self, String> {
        match Format::of(head) {
            _ if head.is_empty() => Err(t!("the-file-is-empty").into()),
            _ if gift::is_gift(head) => Ok(Self::Gift),
            Some(format) => Ok(Self::Picture(format)),
            None if archive::is_archive(head) => Ok(Self::Archive),
            None if routes::is_level(head) => Ok(Self::Level),
            None => Err(t!("file-not-picture-nor").into()),
        }
    }
}

/// A fault follows the file's name in a sentence.
type Outcome = Result<Step, String>;

fn unread(cause: String) -> String {
    t!("file-could-not-read", cause)
}

impl File {
    /// Gives back the same step while that has no result.
    fn advance(&self, step: Step, cx: &mut Context) -> Outcome {
        match step {
            Step::Head(ref head) => match head.take() {
                Some(head) => self.judge(&head.map_err(unread)?, cx),
                None => Ok(step),
            },
            Step::Body(content, ref bytes) => match bytes.take() {
                Some(bytes) => self.open(content, bytes.map_err(unread)?, cx),
                None => Ok(step),
            },
            Step::Decoding(ref decoding) => {
                let Some(picture) = decoding.take(&self.name).transpose()? else { return Ok(step) };
                photos::add(&picture, cx.date, &mut cx.store);
                if self.is_shown {
                    cx.requests.push(Request::Picture(picture));
                }
                Ok(Step::Arrived)
            }
            Step::Checking(scan) => Ok(after_scanning(scan.advance(cx)?, cx)),
            Step::ReadingPuzzle(mut records, mut bulk) => {
                let Some(found) = bulk.take() else {
                    return Ok(Step::ReadingPuzzle(records, bulk));
                };
                records.extend(found.map_err(unread)?);
                import_puzzle(&records, cx)
            }
            Step::Refreshing(source, contents) if !cx.store.is_refreshing() => {
                Ok(Step::Restoring(Box::new(Restoring::begin(source, contents, cx))))
            }
            Step::Restoring(mut restoring) => {
                Ok(if restoring.advance(cx) { Step::Done } else { Step::Restoring(restoring) })
            }
            Step::Refreshing(..) | Step::Arrived | Step::Done => Ok(step),
        }
    }

    /// Refuses what is past a limit before more of it is read.
    fn judge(&self, head: &[u8], cx: &mut Context) -> Outcome {
        let content = Content::of(head)?;
        let length = match content {
            Content::Picture(format) => {
                picture::vet_dimensions(format, head)?;
                self.size_within(t!("a-picture"), picture::LARGEST_FILE)?
            }
            Content::Level => self.size_within(t!("a-level"), format::MAX_BYTES as u64)?,
            Content::Gift => self.size_within(t!("a-gift"), gift::LARGEST_FILE)?,
            Content::Archive => self.size.min(archive_file::PART),
        };
        let file = self.number;
        Ok(Step::Body(content, cx.ask(|reply| Effect::ReadFile { file, length, reply })))
    }

    fn size_within(&self, what: &str, limit: u64) -> Result<u64, String> {
        if self.size > limit {
            return Err(t!("file-too-large", limit = sizes::over_limit(self.size, what, limit)));
        }
        Ok(self.size)
    }

    fn open(&self, content: Content, bytes: Bytes, cx: &mut Context) -> Outcome {
        match content {
            Content::Picture(format) => Ok(Step::Decoding(Decoding::begin(format, bytes, cx)?)),
            Content::Level => {
                cx.go(Route::ShelfFile { name: self.name.clone(), bytes });
                Ok(Step::Done)
            }
            Content::Gift => {
                let puzzle = gift::read(&bytes).map_err(|why| t!("why-ask-gift-again", why))?;
                receive_gift(&puzzle, cx);
                Ok(Step::Done)
            }
            Content::Archive => {
                let state = Scan::begin(Source::new(self.number, self.size, bytes), cx)?;
                Ok(after_scanning(state, cx))
            }
        }
    }
}

fn after_scanning(state: ScanState, cx: &mut Context) -> Step {
    match state {
        ScanState::UnderWay(scan) => Step::Checking(scan),
        ScanState::Sound(source, contents) if contents.holds == Holds::Puzzle => {
            let bulk = source.read_bulk(&contents, puzzle_file::keys(), cx);
            Step::ReadingPuzzle(contents.small, bulk)
        }
        ScanState::Sound(source, contents) => {
            cx.store.refresh();
            Step::Refreshing(source, contents)
        }
    }
}

fn import_puzzle(records: &Records, cx: &mut Context) -> Outcome {
    let mut puzzle =
        puzzle_file::read(records).map_err(|why| t!("why-nothing-was-changed", why))?;
    let id = cx.new_id();
    puzzle.entry.played = cx.date;
    puzzle.save_all(&id, &mut cx.store);
    cx.go(Route::Resume(ResumePoint::Jigsaw(id)));
    Ok(Step::Done)
}
