//! Keeps the stored settings in step with those in use.

use crate::host::{Effect, SETTINGS_KEY};
use crate::save::{Settings, settings};
use crate::screens::Context;

const RETRY_SECONDS: f64 = 5.0;

#[derive(Default)]
pub struct Preferences {
    stored: Settings,
    failure: Option<String>,
    /// When a write that failed was last tried. Silence after a try means that it worked.
    retried_at: f64,
    on_trial: bool,
}

impl Preferences {
    pub fn load(&mut self, text: Option<&str>, cx: &mut Context) {
        let Some(text) = text else { return };
        match Settings::parse(text) {
            Ok(settings) => (self.stored, cx.settings) = (settings.clone(), settings),
            Err(why) => {
                cx.problem(t!("saved-list-settings-cannot", why));
                cx.effects
                    .push(Effect::SaveSettings { key: settings::ASIDE_KEY, text: text.into() });
                self.write(cx);
            }
        }
    }

    fn write(&mut self, cx: &mut Context) {
        cx.settings.note_changes(&self.stored);
        self.stored = cx.settings.clone();
        self.retried_at = cx.clock.now;
        self.on_trial = true;
        cx.effects.push(Effect::SaveSettings { key: SETTINGS_KEY, text: self.stored.to_text() });
    }

    pub fn save(&mut self, cx: &mut Context) {
        if std::mem::take(&mut self.on_trial) && self.failure.take().is_some() {
            cx.clock.keep_moving();
        }
        let retry_due = self.failure.is_some() && cx.clock.now >= self.retried_at + RETRY_SECONDS;
        if retry_due || self.stored != cx.settings {
            self.write(cx);
        }
        if self.failure.is_some() {
            cx.clock.wake_at(self.retried_at + if self.on_trial { 0.0 } else { RETRY_SECONDS });
        }
    }

    pub fn fail(&mut self, cause: String) {
        (self.failure, self.on_trial) = (Some(cause), false);
    }

    pub fn failure(&self) -> Option<&str> {
        self.failure.as_deref()
    }
}
