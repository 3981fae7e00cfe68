//! The wait after a reload, while the picture that was being set up is read back.

use super::gallery;
use super::game_setup::GameSetup;
use super::screen::Setup;
use crate::host::Pending;
use crate::save::{Records, ResumePoint, SetupPicture, decode};
use crate::screens::{Context, Route, Screen};
use crate::ui::Ui;

pub struct Reopening {
    games: Vec<Box<dyn GameSetup>>,
    game: String,
    records: Pending<Records>,
}

impl Reopening {
    pub fn new(games: Vec<Box<dyn GameSetup>>, game: String, cx: &mut Context) -> Self {
        Self { games, game, records: cx.store.open(vec![SetupPicture::KEY.into()]) }
    }
}

/// `None` if it is gone, as when another tab has finished setting up.
fn saved_picture(records: Result<Records, String>) -> Result<Option<SetupPicture>, String> {
    let records = records.map_err(|cause| format!("could not be read ({cause})"))?;
    let decoded = records.get(SetupPicture::KEY).map(|bytes| decode(bytes));
    decoded.transpose().map_err(|why| why.to_string())
}

impl Screen for Reopening {
    fn name(&self) -> &'static str {
        "loading"
    }

    fn update(&mut self, cx: &mut Context) {
        let Some(records) = self.records.take() else { return cx.clock.busy() };
        let mut setup = Setup::new(std::mem::take(&mut self.games), &self.game);
        match saved_picture(records) {
            Ok(Some(saved)) => {
                let (picture, part) = saved.into_parts();
                setup.choose(gallery::original_of(&picture).unwrap_or(picture), part, cx);
            }
            Ok(None) => {}
            Err(why) => cx.problem(format!("The picture that you chose {why}. Open it again.")),
        }
        cx.show(setup);
    }

    fn view(&mut self, ui: &mut Ui, _cx: &mut Context) {
        ui.waiting(ui.screen(), "Opening your picture", None);
    }

    fn back(&mut self, cx: &mut Context) {
        cx.go(Route::Home);
    }

    fn place(&self) -> ResumePoint {
        ResumePoint::Setup(self.game.clone())
    }

    fn fades_in(&self) -> bool {
        false
    }
}
