//! Remembers where the player is, so that a reload or a new tab returns there.

use crate::host::{Effect, Startup};
use crate::save::jigsaw::Entry;
use crate::save::{ResumePoint, SetupPicture};
use crate::screens::{Context, Route};

pub struct Bookmark {
    /// Where this tab was before it reloaded.
    before_reload: Option<ResumePoint>,
    /// The last start ended in a crash.
    crashed: bool,
    /// The page is a gift.
    is_gift: bool,
    /// The link that the page was opened by.
    invitation: Option<String>,
    noted: Option<ResumePoint>,
}

impl Bookmark {
    pub fn new(startup: &Startup) -> Self {
        let before_reload = startup.place.as_deref().and_then(|it| serde_json::from_str(it).ok());
        Self {
            before_reload,
            crashed: startup.crashed,
            is_gift: startup.is_gift,
            invitation: None,
            noted: None,
        }
    }

    /// Before the first screen, it waits to take the place of the game in progress.
    pub fn follow_link(&mut self, invitation: String, has_screen: bool, cx: &mut Context) {
        if has_screen {
            cx.go(Route::Join(Some(invitation)));
        } else {
            self.invitation = Some(invitation);
        }
    }

    /// Asks for the first screen. That is home where the game in progress cannot be opened.
    pub fn resume(&mut self, cx: &mut Context) {
        if let Some(invitation) = self.invitation.take() {
            return cx.go(Route::Join(Some(invitation)));
        }
        let has_gift = || cx.store.all::<Entry>().any(|(_, entry)| entry.gift.is_some());
        if self.is_gift && !self.crashed && (self.before_reload.is_none() || !has_gift()) {
            cx.go(Route::Home);
            return cx.effects.push(Effect::OfferOwnGift);
        }
        let place = self.before_reload.take().or_else(|| cx.store.get(ResumePoint::SHOWN));
        cx.go(Route::Home);
        match place.unwrap_or_default() {
            ResumePoint::Menu => {}
            _ if self.crashed => {
                cx.problem(t!("piecebox-stopped-while-opening"));
            }
            place => cx.go(Route::Resume(place)),
        }
    }

    pub fn note(&mut self, place: ResumePoint, cx: &mut Context) {
        if self.noted.as_ref() == Some(&place) {
            return;
        }
        // Opening a second tab on a menu is no reason to forget the game in the first.
        if self.noted.is_some() || place != ResumePoint::Menu || self.crashed {
            cx.store.put(ResumePoint::SHOWN, &place);
        }
        let is_setup = |place: &ResumePoint| matches!(place, ResumePoint::Setup(_));
        if place.is_game() {
            cx.store.put(ResumePoint::PLAYED, &place);
        }
        if self.noted.as_ref().is_some_and(is_setup) && !is_setup(&place) {
            cx.store.remove(SetupPicture::KEY);
        }
        let text = serde_json::to_string(&place).expect("a place is plain data");
        cx.effects.push(Effect::RememberPlace(text));
        self.noted = Some(place);
    }
}
