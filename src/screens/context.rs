//! What the app asks of a screen, and the context that it lends one. Each refers to the other.

use bytes::Bytes;
use glam::{UVec2, Vec2};
use rand::RngExt;

use super::inspection::Inspection;
use super::route::Route;
use super::settings_page::Page;
use crate::host::{Effect, Pending, Reply, pending};
use crate::picture::Picture;
use crate::rules::day::Day;
use crate::rules::random::{Random, seeded};
use crate::save::{ResumePoint, SCHEMA, Settings, Store};
use crate::sound::{Sound, Tune};
use crate::together::Net;
use crate::ui::{
    Bar, Clock, Color, Form, Image, Input, LayerPaint, Measure, Rect, Source, Ui, theme,
};

/// A frame runs `input` for each gesture and key, then `update` once, then `view`. `view` also
/// runs once for each control that was activated, so it must only draw and answer controls.
pub trait Screen {
    /// As `inspect()` reports it.
    fn name(&self) -> &'static str;

    /// Gestures outside any control, and keys that are no control's shortcut. Not called while a
    /// dialog or menu is open.
    fn input(&mut self, _input: Input, _cx: &mut Context) {}

    /// Whether something is in hand, so that a further finger or button does not end the press.
    fn is_carrying(&self) -> bool {
        false
    }

    fn update(&mut self, _cx: &mut Context) {}

    fn view(&mut self, ui: &mut Ui, cx: &mut Context);

    /// The Back button, here or in the browser.
    fn back(&mut self, cx: &mut Context);

    /// False for the screen that all others lead back to, where no game is under way.
    fn can_go_back(&self) -> bool {
        true
    }

    fn escape(&mut self, cx: &mut Context) {
        self.back(cx);
    }

    /// The page is being hidden or the screen left: the last chance to save.
    fn suspend(&mut self, _cx: &mut Context) {}

    /// The language has changed, so any words that the screen keeps are out of date.
    fn reword(&mut self, _cx: &mut Context) {}

    /// A picture has been opened. A screen that has no use for it hands it back.
    fn offer_picture(&mut self, picture: Picture, _cx: &mut Context) -> Option<Picture> {
        Some(picture)
    }

    /// What a reload should come back to.
    fn place(&self) -> ResumePoint {
        ResumePoint::Menu
    }

    /// The state of the game, for `inspect()`.
    fn inspect(&self, _cx: &Context) -> Option<Inspection> {
        None
    }

    fn music(&self) -> Option<Tune> {
        None
    }

    /// A screen that only passes on to another has no need to.
    fn fades_in(&self) -> bool {
        true
    }

    /// The colour behind everything that the screen draws.
    fn ground(&self, _cx: &Context) -> Color {
        theme::BACKGROUND
    }

    /// The page of the settings that belongs to this screen.
    fn settings_page(&self) -> Page {
        Page::General
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Haptic {
    Light,
    Medium,
    Success,
}

/// What only the app can do.
pub enum Request {
    Go(Route),
    Show(Box<dyn Screen>),
    Picture(Picture),
    Back,
    OpenSettings,
    Problem(String),
    /// A button under the problem just reported: its label, and where it leads.
    Remedy(&'static str, Route),
    Notify(String),
    ExportPicture {
        pixels: Pending<Vec<u8>>,
        size: UVec2,
        name: String,
        share_text: Option<String>,
    },
    /// A JPEG file that the page is still making.
    DownloadJpeg {
        name: String,
        file: Pending<Bytes>,
    },
    BackUp,
}

pub struct Context {
    pub clock: Clock,
    /// Seconds since 1970, for saying when something was played.
    pub date: u64,
    /// How many seconds the local clock is ahead of UTC.
    pub utc_offset: i32,
    pub store: Store,
    /// Saved whenever it differs from what is stored.
    pub settings: Settings,
    pub random: Random,
    /// The room that the screen has, in CSS pixels.
    pub screen: Rect,
    pub pixel_ratio: f32,
    /// The player is using fingers.
    pub touch: bool,
    /// A dialog or menu is open, so play time should stand still.
    pub paused: bool,
    pub high_contrast: bool,
    pub can_fill_screen: bool,
    pub can_record: bool,
    /// The page's address, if others can join by a link to it.
    pub link_address: Option<String>,
    /// For text that is drawn into a file, and not on screen.
    pub measure: Measure,
    pub fast_graphics: bool,
    pub renderer: String,
    /// Goes up when layers lose what was painted into them.
    pub graphics_epoch: u32,
    /// More painting would only pile up behind what the browser has yet to finish.
    pub is_painting_behind: bool,
    pub(crate) effects: Vec<Effect>,
    pub(crate) requests: Vec<Request>,
}

impl Context {
    pub fn new(seed: u64, fast_graphics: bool) -> Self {
        Self {
            clock: Clock::default(),
            date: 0,
            utc_offset: 0,
            store: Store::new(&SCHEMA),
            settings: Settings::default(),
            random: seeded(seed),
            screen: Rect::new(0.0, 0.0, 1280.0, 800.0),
            pixel_ratio: 1.0,
            touch: false,
            paused: false,
            high_contrast: false,
            can_fill_screen: false,
            can_record: false,
            link_address: None,
            measure: |_, _| 0.0,
            fast_graphics,
            renderer: String::new(),
            graphics_epoch: 0,
            is_painting_behind: false,
            effects: Vec::new(),
            requests: Vec::new(),
        }
    }

    pub fn today(&self) -> Day {
        Day::at(self.date, self.utc_offset)
    }

    pub fn net(&mut self) -> Net<'_> {
        Net {
            clock: &self.clock,
            effects: &mut self.effects,
            link_address: self.link_address.as_deref(),
        }
    }

    pub fn go(&mut self, route: Route) {
        self.requests.push(Request::Go(route));
    }

    pub fn show(&mut self, screen: impl Screen + 'static) {
        self.requests.push(Request::Show(Box::new(screen)));
    }

    pub fn open_settings(&mut self) {
        self.requests.push(Request::OpenSettings);
    }

    /// Draws the top bar, and answers its Back and Settings buttons.
    pub fn top_bar(&mut self, ui: &mut Ui) -> Bar {
        let bar = ui.top_bar();
        if bar.back {
            self.requests.push(Request::Back);
        }
        if bar.settings {
            self.open_settings();
        }
        bar
    }

    /// Shows what went wrong, as an alert.
    pub fn problem(&mut self, text: impl Into<String>) {
        self.requests.push(Request::Problem(text.into()));
    }

    /// The same, with a button that leads to where it can be put right.
    pub fn problem_offering(&mut self, text: String, label: &'static str, route: Route) {
        self.requests.extend([Request::Problem(text), Request::Remedy(label, route)]);
    }

    /// Shows a remark for a few seconds.
    pub fn notify(&mut self, text: impl Into<String>) {
        self.requests.push(Request::Notify(text.into()));
    }

    /// Tells screen readers what sighted players see happen.
    pub fn announce(&mut self, text: impl Into<String>) {
        self.effects.push(Effect::Announce(text.into()));
    }

    pub fn play_sound(&mut self, sound: Sound) {
        if self.settings.effects {
            self.effects.push(Effect::Sound(sound));
        }
    }

    pub fn vibrate(&mut self, haptic: Haptic) {
        if self.settings.haptics {
            self.effects.push(Effect::Vibrate(match haptic {
                Haptic::Light => &[10],
                Haptic::Medium => &[25],
                Haptic::Success => &[30, 60, 30, 60, 90],
            }));
        }
    }

    pub fn has_learned(&self, lesson: &str) -> bool {
        self.settings.learned.contains(lesson)
    }

    /// Retires a tip for good.
    pub fn learn(&mut self, lesson: &str) {
        self.settings.learned.insert(lesson.to_owned());
    }

    /// A name for a new save, which no other tab or device will choose.
    pub fn new_id(&mut self) -> String {
        format!("{:016x}", self.random.random::<u64>())
    }

    /// Whatever the player picks arrives as any dropped file would.
    pub fn choose_file(&mut self) {
        self.effects.push(Effect::ChooseFile);
    }

    pub fn download(&mut self, name: &str, mime: &'static str, bytes: Bytes) {
        let name = name.to_owned();
        self.effects.push(Effect::Deliver { name, mime, bytes, share_text: None });
    }

    pub fn ask<T>(&mut self, effect: impl FnOnce(Reply<T>) -> Effect) -> Pending<T> {
        let (reply, result) = pending();
        self.effects.push(effect(reply));
        result
    }

    pub fn paint(&mut self, paint: LayerPaint) {
        self.effects.push(Effect::Paint(paint));
    }

    /// The RGBA rows of `forms` drawn on white.
    pub fn snapshot(&mut self, size: UVec2, forms: Vec<Form>) -> Pending<Vec<u8>> {
        let (layer, region) =
            (Image::new(size, Source::Layer), Rect::at(Vec2::ZERO, size.as_vec2()));
        let paint = LayerPaint { layer, region, ground: Color::WHITE, forms };
        self.ask(|reply| Effect::Snapshot(paint, reply))
    }

    /// Hands `forms` to the player as a PNG: through the share sheet where there is a
    /// `share_text` and the browser has one, and else as a download.
    pub fn export_picture(
        &mut self,
        name: &str,
        size: UVec2,
        forms: Vec<Form>,
        share_text: Option<&str>,
    ) {
        let (pixels, name) = (self.snapshot(size, forms), format!("{name}.png"));
        let share_text = share_text.map(str::to_owned);
        self.requests.push(Request::ExportPicture { pixels, size, name, share_text });
    }
}
