//! The wait before a table: reading its save, and drawing its outlines a slice at a time.

use std::rc::Rc;

use super::artwork::Artwork;
use super::colours::Sampling;
use super::restart::restarted;
use super::table::TableScreen;
use crate::host::Pending;
use crate::rules::jigsaw::{Cut, FieldBuilder};
use crate::save::jigsaw::{self, Entry, Puzzle};
use crate::save::{Records, ResumePoint};
use crate::screens::{Context, Route, Screen};
use crate::together::Party;
use crate::ui::{Image, Ui};

/// The share of the progress bar that the outlines take.
const OUTLINE_SHARE: f32 = 0.85;

enum Stage {
    Reading { records: Pending<Records>, restart: bool },
    Outlining(Box<Outlining>),
    Over,
}

struct Outlining {
    puzzle: Puzzle,
    picture: Image,
    field: FieldBuilder,
    /// It waits for the picture, so it also tells when pieces can be drawn.
    sampling: Sampling,
}

impl Stage {
    fn outlining(puzzle: Puzzle, picture: Image, field: FieldBuilder, cx: &mut Context) -> Self {
        let sampling = Sampling::start(&picture, cx);
        Self::Outlining(Box::new(Outlining { puzzle, picture, field, sampling }))
    }
}

pub struct Opening {
    id: String,
    stage: Stage,
    party: Option<Party>,
}

impl Opening {
    /// Goes on with the picture and the outlines that the setup screen has begun.
    pub fn new(
        id: String,
        puzzle: Puzzle,
        picture: Image,
        field: FieldBuilder,
        cx: &mut Context,
    ) -> Self {
        Self { id, stage: Stage::outlining(puzzle, picture, field, cx), party: None }
    }

    pub fn with_party(self, party: Party) -> Self {
        Self { party: Some(party), ..self }
    }

    pub fn saved(id: &str, restart: bool, cx: &mut Context) -> Self {
        let records = cx.store.open(jigsaw::keys(id).into());
        Self { id: id.to_owned(), stage: Stage::Reading { records, restart }, party: None }
    }

    fn read(&self, records: Result<Records, String>, restart: bool, cx: &mut Context) -> Stage {
        let records = records.map_err(|cause| t!("could-not-read-cause", cause));
        match records
            .and_then(|it| Puzzle::from_records(&self.id, &it).map_err(|why| why.to_string()))
        {
            Ok(mut puzzle) => {
                if restart {
                    puzzle = restarted(&puzzle, cx);
                    puzzle.save_progress(&self.id, &mut cx.store);
                }
                let (picture, field) =
                    (puzzle.picture.image(), FieldBuilder::new(puzzle.table().cut()));
                Stage::outlining(puzzle, picture, field, cx)
            }
            Err(why) => {
                let name = cx.store.get::<Entry>(&Entry::key(&self.id)).unwrap_or_default().title();
                cx.problem(t!("saved-jigsaw-name-cannot", name, why));
                cx.go(Route::Home);
                Stage::Over
            }
        }
    }
}

/// About a frame's worth, whatever the size of the puzzle. Whether all are now drawn.
pub fn draw_some_outlines(field: &mut FieldBuilder, cut: &Cut) -> bool {
    field.advance(cut, cut.count().div_ceil(6 + cut.count() / 1000))
}

impl Screen for Opening {
    fn name(&self) -> &'static str {
        "jigsaw-opening"
    }

    fn update(&mut self, cx: &mut Context) {
        cx.clock.busy();
        self.stage = match std::mem::replace(&mut self.stage, Stage::Over) {
            Stage::Reading { records, restart } => match records.take() {
                Some(records) => self.read(records, restart, cx),
                None => Stage::Reading { records, restart },
            },
            Stage::Outlining(mut work) => {
                let cut = work.puzzle.table().cut().clone();
                match draw_some_outlines(&mut work.field, &cut)
                    .then(|| work.sampling.take())
                    .flatten()
                {
                    Some(colours) => {
                        let artwork =
                            Rc::new(Artwork::new(&cut, work.picture, work.field, colours));
                        let table = TableScreen::new(self.id.clone(), work.puzzle, artwork, cx);
                        let table = table.with_party(self.party.take(), cx);
                        cx.show(table);
                        Stage::Over
                    }
                    None => Stage::Outlining(work),
                }
            }
            Stage::Over => Stage::Over,
        };
    }

    fn view(&mut self, ui: &mut Ui, _cx: &mut Context) {
        let share = match &self.stage {
            Stage::Reading { .. } => 0.0,
            Stage::Outlining(work) => work.field.progress() * OUTLINE_SHARE,
            Stage::Over => OUTLINE_SHARE,
        };
        ui.waiting(ui.screen(), t!("laying-out-the-pieces"), Some(share));
    }

    fn back(&mut self, cx: &mut Context) {
        cx.go(Route::Home);
    }

    fn place(&self) -> ResumePoint {
        ResumePoint::Jigsaw(self.id.clone())
    }

    fn fades_in(&self) -> bool {
        false
    }
}
