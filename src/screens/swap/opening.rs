//! Opening a board: at once in the campaign, and after a wait for a picture of the player's own.

use super::play::Play;
use super::{campaign, scenery};
use crate::host::Pending;
use crate::rules::swap::{Attempt, Board, Looks, Stage};
use crate::save::swap::{OwnPicture, SavedBoard, Subject};
use crate::save::{Records, ResumePoint, decode};
use crate::screens::{Context, Route, Screen};
use crate::ui::{Color, Ui};

/// Goes on with the stage's board, or deals one under the chosen challenge.
pub fn play_stage(stage: Stage, cx: &mut Context) {
    let challenge = cx.settings.swap_challenge;
    let saved = SavedBoard::to_resume(&cx.store, stage, challenge).unwrap_or_else(|| {
        let grid = stage.difficulty.grid();
        let board = Board::shuffled(grid, Looks::all_different(grid), &mut cx.random)
            .expect("tiles that all differ can be shuffled");
        SavedBoard { subject: Subject::Campaign(stage), attempt: Attempt::new(board, challenge) }
    });
    open(saved, cx);
}

pub fn open(saved: SavedBoard, cx: &mut Context) {
    if let Some(stage) = saved.subject.stage() {
        Play::start(saved, campaign::level(stage.level).image(), cx);
    } else {
        let records = cx.store.open(vec![saved.subject.picture_key()]);
        cx.show(ReadingPicture { id: saved.subject.id(), records });
    }
}

struct ReadingPicture {
    /// The board is read only after its picture, in case another tab has played on meanwhile.
    id: String,
    records: Pending<Records>,
}

fn start(id: &str, records: &Records, cx: &mut Context) -> Result<(), String> {
    let saved = SavedBoard::load(&cx.store, id).ok_or(t!("another-tab-ended"))?;
    let bytes = records.get(&saved.subject.picture_key()).ok_or(t!("its-picture-is-missing"))?;
    let OwnPicture(picture) = decode(bytes).map_err(|why| why.clause())?;
    Play::start(saved, picture.image(), cx);
    Ok(())
}

impl Screen for ReadingPicture {
    fn name(&self) -> &'static str {
        "swap-opening"
    }

    fn update(&mut self, cx: &mut Context) {
        let Some(records) = self.records.take() else { return cx.clock.busy() };
        if let Err(cause) = records.and_then(|records| start(&self.id, &records, cx)) {
            cx.problem(t!("board-cannot-opened", cause));
            self.back(cx);
        }
    }

    fn view(&mut self, ui: &mut Ui, cx: &mut Context) {
        scenery::backdrop(ui);
        let body = cx.top_bar(ui).body;
        ui.waiting(body, t!("laying-out-the-tiles"), None);
    }

    fn back(&mut self, cx: &mut Context) {
        cx.go(Route::SwapLevels(Some(1)));
    }

    fn place(&self) -> ResumePoint {
        ResumePoint::Swap(self.id.clone())
    }

    fn ground(&self, _cx: &Context) -> Color {
        scenery::NIGHT
    }
}
