//! What the setup screen asks of each game that can be played on a picture.

use crate::picture::Picture;
use crate::screens::{Context, Route, settings};
use crate::ui::{Rect, Ui};

/// The words beside the Start button.
#[derive(Default)]
pub struct Outcome {
    /// Such as "100 pieces".
    pub count: String,
    pub detail: String,
}

/// One game's part of the setup screen: its options, and how it starts.
pub trait GameSetup {
    /// The label of its radio button, and its name in a [`crate::save::ResumePoint`].
    fn name(&self) -> &'static str;

    /// The same for the player. The name is what a save knows it by.
    fn title(&self) -> &'static str;

    /// Where Back leads if the setup was opened for this game.
    fn menu(&self) -> Route;

    /// Where My puzzles leads, if this game has any to list there.
    fn library(&self, _cx: &Context) -> Option<Route> {
        None
    }

    fn settings_page(&self) -> settings::Page;

    /// Runs once a frame while this game is chosen. The picture may be another than last time.
    fn update(&mut self, picture: &Picture, cx: &mut Context);

    /// Draws where the picture will be cut, over its preview at `rect`.
    fn draw_cut(&mut self, ui: &mut Ui, cx: &Context, rect: Rect);

    fn options_height(&self, ui: &mut Ui, width: f32) -> f32;

    fn show_options(&mut self, ui: &mut Ui, cx: &mut Context, area: Rect);

    /// Why these options would make a poor puzzle. It does not prevent a start.
    fn warning(&self) -> Option<&str>;

    fn outcome(&self) -> Outcome;

    fn start(&mut self, picture: &Picture, cx: &mut Context);

    /// What a start is still waiting for, if that takes long enough to be said.
    fn work(&self) -> Option<&'static str> {
        None
    }

    /// Gives up a start that is still waiting for something, as the picture or the game changes.
    fn cancel_start(&mut self) {}

    /// Draws any question that a start has raised, above the rest of the screen.
    fn show_dialog(&mut self, _ui: &mut Ui, _cx: &mut Context, _picture: &Picture) {}
}
