//! Hands a text to the clipboard or the share sheet, and says how that went.

use crate::host::{Effect, Pending};
use crate::screens::Context;

#[derive(Default)]
pub struct Copying(Option<Pending<bool>>);

impl Copying {
    pub fn begin(&mut self, text: &str, by_sheet: bool, cx: &mut Context) {
        let text = text.to_owned();
        self.0 = Some(cx.ask(|reply| Effect::HandOnText { text, by_sheet, reply }));
    }

    pub fn tell_outcome(&self, cx: &mut Context) {
        match self.0.as_ref().and_then(Pending::take) {
            Some(Ok(true)) => cx.notify(t!("copied")),
            Some(Err(_)) => cx.problem(t!("browser-would-not-hand")),
            _ => {}
        }
    }
}
