//! A stand-in for the page: storage in memory, a clock that jumps, and hands on the controls.

mod delays;
mod photos;

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use bytes::Bytes;
use glam::{Vec2, vec2};
use piecebox::App;
use piecebox::host::{
    Control, Effect, Event, Frame, Keys, Modifiers, Phase, Pointer, PointerButton, Reply, Role,
    SETTINGS_KEY, Startup, Stored, Write,
};
use serde_json::Value;

use self::delays::Delays;

pub const DESKTOP: Vec2 = vec2(1280.0, 800.0);
pub const PHONE: Vec2 = vec2(390.0, 844.0);
pub const SIDEWAYS: Vec2 = vec2(844.0, 390.0);

/// What a browser profile keeps, and its tabs share.
#[derive(Debug, Default)]
pub struct Profile {
    pub records: BTreeMap<String, Bytes>,
    pub local: BTreeMap<String, String>,
    /// While set, every write fails for this reason.
    pub write_failure: Option<String>,
    /// While set, every read fails for this reason.
    pub read_failure: Option<String>,
    /// A batch is refused if what it puts would not fit beside all that is stored already.
    pub capacity: Option<usize>,
    /// A download in parts fails beyond this size.
    pub largest_download: Option<usize>,
    /// The most bytes that have passed between the game and the page at once.
    pub largest_transfer: usize,
    /// With this seed, tabs get their answers late and out of order. `PIECEBOX_LATE` sets one for
    /// every journey.
    pub late_answers: Option<u64>,
    tabs_opened: u64,
}

impl Profile {
    pub fn size(&self) -> usize {
        self.records.values().map(Bytes::len).sum()
    }

    fn note_transfer<'a>(&mut self, parts: impl IntoIterator<Item = &'a Bytes>) {
        self.largest_transfer = self.largest_transfer.max(parts.into_iter().map(Bytes::len).sum());
    }

    fn find(&self, key: String) -> Stored {
        Stored { bytes: self.records.get(&key).cloned(), key }
    }

    fn read(&mut self, keys: Keys) -> Result<Vec<Stored>, String> {
        self.read_failure.clone().map_or(Ok(()), Err)?;
        let all = self.records.keys().map(|key| self.find(key.clone()));
        let found: Vec<_> = match keys {
            Keys::All => all.collect(),
            Keys::Without(prefix) => all
                .map(|it| Stored { bytes: it.bytes.filter(|_| !it.key.starts_with(prefix)), ..it })
                .collect(),
            Keys::Only(keys) => keys.into_iter().map(|key| self.find(key)).collect(),
        };
        self.note_transfer(found.iter().flat_map(|stored| &stored.bytes));
        Ok(found)
    }

    fn write(&mut self, writes: Vec<Write>) -> Result<Vec<Stored>, String> {
        self.write_failure.clone().map_or(Ok(()), Err)?;
        self.note_transfer(writes.iter().flat_map(|write| &write.bytes));
        let added: usize = writes.iter().flat_map(|write| &write.bytes).map(Bytes::len).sum();
        if added > 0 && self.capacity.is_some_and(|capacity| self.size() + added > capacity) {
            return Err("the browser's storage is full".into());
        }
        let clashes =
            writes.iter().filter(|write| match (&write.expected, self.records.get(&write.key)) {
                (None, _) => false,
                (Some(expected), None) => !expected.is_empty(),
                (Some(expected), Some(stored)) if expected.is_empty() => !stored.is_empty(),
                (Some(expected), Some(stored)) => !stored.starts_with(expected),
            });
        let clashes: Vec<_> = clashes.map(|write| self.find(write.key.clone())).collect();
        for Write { key, bytes, .. } in writes.into_iter().filter(|_| clashes.is_empty()) {
            match bytes {
                Some(bytes) => self.records.insert(key, bytes),
                None => self.records.remove(&key),
            };
        }
        Ok(clashes)
    }
}

pub struct Player {
    app: App,
    pub profile: Rc<RefCell<Profile>>,
    /// The last frame, less its effects.
    pub frame: Frame,
    /// The effects that need no answer, oldest first.
    pub effects: Vec<Effect>,
    pub modifiers: Modifiers,
    pub touch: bool,
    window: Vec2,
    pub time: f64,
    place: Option<String>,
    files: Vec<Bytes>,
    download_parts: Vec<Bytes>,
    delays: Delays,
}

impl Player {
    pub fn new() -> Self {
        Self::open(Rc::default(), DESKTOP, None)
    }

    /// On a page that answers late and out of order.
    pub fn with_late_answers(seed: u64) -> Self {
        let profile = Profile { late_answers: Some(seed), ..Profile::default() };
        Self::open(Rc::new(RefCell::new(profile)), DESKTOP, None)
    }

    pub fn open(profile: Rc<RefCell<Profile>>, window: Vec2, place: Option<String>) -> Self {
        profile.borrow_mut().tabs_opened += 1;
        let settings = profile.borrow().local.get(SETTINGS_KEY).cloned();
        let startup =
            Startup { seed: profile.borrow().tabs_opened, settings, place, ..Startup::default() };
        let mut app = App::new(startup, crate::layout::text_width);
        let touch = window != DESKTOP;
        let viewport =
            Event::Viewport { size: window, pixel_ratio: 1.0, touch, reduced_motion: false };
        let frame = app.frame(0.0, 0, vec![viewport]);
        let for_all = || std::env::var("PIECEBOX_LATE").ok()?.parse().ok();
        let late = profile.borrow().late_answers.or_else(for_all);
        let delays = Delays::new(late.map(|seed| seed << 16 | profile.borrow().tabs_opened));
        let mut player = Self {
            app,
            profile,
            frame,
            effects: Vec::new(),
            modifiers: Modifiers::default(),
            touch,
            window,
            time: 0.0,
            place: None,
            files: Vec::new(),
            download_parts: Vec::new(),
            delays,
        };
        player.carry_out_effects();
        player.settle();
        player
    }

    pub fn reload(&mut self) {
        self.step(0.01, vec![Event::Visible { visible: false }, Event::Closing]);
        self.delays.finish_work();
        *self = Self::open(self.profile.clone(), self.window, self.place.take());
    }

    /// Starts again with no warning, as after the browser was killed.
    pub fn kill(&mut self) {
        *self = Self::open(self.profile.clone(), self.window, None);
    }

    pub fn second_tab(&self) -> Self {
        Self::open(self.profile.clone(), self.window, None)
    }

    /// Runs one frame, `seconds` after the last.
    pub fn step(&mut self, seconds: f64, events: Vec<Event>) {
        self.time += seconds;
        self.frame = self.app.frame(self.time, 1_800_000_000 + self.time as u64, events);
        self.carry_out_effects();
    }

    pub fn send(&mut self, event: Event) {
        self.step(0.01, vec![event]);
    }

    pub fn settle(&mut self) {
        for _ in 0..20_000 {
            self.step(0.05, Vec::new());
            if self.frame.settled {
                return;
            }
        }
        panic!("the game never settled on {}", self.screen());
    }

    pub fn wait(&mut self, seconds: f64) {
        self.step(seconds, Vec::new());
        self.settle();
    }

    fn carry_out_effects(&mut self) {
        for effect in std::mem::take(&mut self.frame.effects) {
            self.carry_out(effect);
        }
        self.delays.tick();
    }

    fn carry_out(&mut self, effect: Effect) {
        match effect {
            Effect::Read(keys, reply) => self.answer(reply, |profile| profile.read(keys)),
            Effect::Write(writes, reply) => self.answer(reply, |profile| profile.write(writes)),
            Effect::SaveSettings { key, text } => {
                self.profile.borrow_mut().local.insert(key.into(), text);
            }
            Effect::RememberPlace(place) => self.place = Some(place),
            Effect::ReadFile { file, length, reply } => {
                self.carry_out(Effect::ReadFilePart { file, start: 0, length, reply });
            }
            Effect::ReadFilePart { file, start, length, reply } => {
                let file = &self.files[file as usize - 1];
                let [start, end] = [start, start + length].map(|at| file.len().min(at as usize));
                let part = file.slice(start..end);
                self.profile.borrow_mut().note_transfer([&part]);
                self.answer(reply, |_| Ok(part));
            }
            Effect::AppendToDownload(part, reply) => {
                self.profile.borrow_mut().note_transfer([&part]);
                self.download_parts.push(part);
                let size: usize = self.download_parts.iter().map(Bytes::len).sum();
                self.answer(reply, move |profile| match profile.largest_download {
                    Some(largest) if size > largest => Err("there is no room".into()),
                    _ => Ok(()),
                });
            }
            Effect::FinishDownload { name, mime, head, reply } => {
                self.download_parts.insert(0, head);
                let bytes = std::mem::take(&mut self.download_parts).concat().into();
                self.effects.push(Effect::Deliver { name, mime, bytes, share_text: None });
                self.answer(reply, |_| Ok(()));
            }
            Effect::DiscardDownload => self.download_parts.clear(),
            Effect::PreparePicture { bytes, reply, .. } => {
                self.answer(reply, |_| photos::prepare(bytes));
            }
            Effect::PreparePhoto { bytes, reply, .. } => {
                self.answer(reply, |_| photos::prepare_photo(bytes));
            }
            Effect::CropDetail { size, reply, .. } => {
                self.answer(reply, move |_| photos::prepared(size));
            }
            Effect::ScaleDetail { size, reply, .. } => {
                self.answer(reply, move |_| Ok(photos::detail(size)));
            }
            Effect::ReadOwnPage(reply) => {
                self.answer(reply, |_| {
                    Ok(Bytes::from_static(include_bytes!("../../web/index.html")))
                });
            }
            Effect::Load(_, reply) => self.answer(reply, |_| Ok(())),
            // Nothing is painted here, so a snapshot is noise: no two parts of it are alike.
            Effect::Snapshot(paint, reply) => {
                let noise = |at: u32| crc32fast::hash(&at.to_le_bytes()).to_le_bytes();
                let pixels = 0..paint.layer.pixels().element_product();
                self.answer(reply, move |_| Ok(pixels.flat_map(noise).collect()));
            }
            other => self.effects.push(other),
        }
    }

    fn answer<T: 'static>(
        &mut self,
        reply: Reply<T>,
        work: impl FnOnce(&mut Profile) -> Result<T, String> + 'static,
    ) {
        let profile = self.profile.clone();
        self.delays.add(Box::new(move || {
            let result = work(&mut profile.borrow_mut());
            Box::new(move || reply.send(result))
        }));
    }

    pub fn inspect(&self) -> Value {
        self.app.inspect()
    }

    pub fn screen(&self) -> String {
        self.inspect()["screen"].as_str().unwrap().to_owned()
    }

    /// The control with that name, or else the first whose name starts with it.
    pub fn find(&self, name: &str) -> Option<&Control> {
        use Role::{Button, Checkbox, MenuItem, MenuItemCheckbox, Radio, SpinButton, TextBox};
        let usable = [Button, Checkbox, MenuItem, MenuItemCheckbox, Radio, SpinButton, TextBox];
        let controls = || self.frame.controls.iter().filter(|it| usable.contains(&it.role));
        controls()
            .find(|it| it.name == name)
            .or_else(|| controls().find(|it| it.name.starts_with(name)))
    }

    pub fn control(&self, name: &str) -> &Control {
        let names = || self.frame.controls.iter().map(|it| &it.name).collect::<Vec<_>>();
        self.find(name).unwrap_or_else(|| panic!("no control {name:?} among {:?}", names()))
    }

    pub fn sees(&self, text: &str) -> bool {
        self.frame.controls.iter().any(|control| control.name.contains(text))
    }

    pub fn alert(&self) -> &str {
        self.frame.controls.iter().find(|it| it.role == Role::Alert).map_or("", |it| &it.name)
    }

    pub fn click(&mut self, name: &str) {
        self.send(Event::Activate { id: self.control(name).id.clone(), value: None });
        self.settle();
    }

    pub fn enter(&mut self, name: &str, text: &str) {
        self.send(Event::Activate { id: self.control(name).id.clone(), value: Some(text.into()) });
        self.settle();
    }

    /// A key by the browser's name for it, after `Ctrl+` and `Shift+` if need be. Does not settle.
    pub fn key(&mut self, keys: &str) {
        let (command, shift) = (keys.contains("Ctrl+"), keys.contains("Shift+"));
        let key = keys.replace("Ctrl+", "").replace("Shift+", "");
        self.send(Event::Key { key, modifiers: Modifiers { command, shift, space: false } });
    }

    pub fn pointer(&mut self, phase: Phase, button: PointerButton, at: Vec2) {
        let (touch, modifiers, time) = (self.touch, self.modifiers, self.time);
        self.send(Event::Pointer(Pointer { id: 1, phase, at, button, touch, modifiers, time }));
    }

    /// Does not settle.
    pub fn tap(&mut self, at: Vec2) {
        self.pointer(Phase::Down, PointerButton::Primary, at);
        self.pointer(Phase::Up, PointerButton::Primary, at);
    }

    /// Does not settle.
    pub fn drag(&mut self, from: Vec2, to: Vec2) {
        let detour = from + vec2(0.0, -20.0);
        for (phase, at) in
            [(Phase::Down, from), (Phase::Move, detour), (Phase::Move, to), (Phase::Up, to)]
        {
            self.pointer(phase, PointerButton::Primary, at);
        }
    }

    /// Does not settle.
    pub fn offer_file(&mut self, name: &str, bytes: impl Into<Bytes>) {
        self.files = vec![bytes.into()];
        self.send(Event::File { file: 1, name: name.into(), size: self.files[0].len() as u64 });
    }

    pub fn open_file(&mut self, name: &str, bytes: impl Into<Bytes>) {
        self.offer_file(name, bytes);
        self.settle();
    }

    /// As one choice.
    pub fn open_files(&mut self, files: &[(&str, Vec<u8>)]) {
        self.files = files.iter().map(|(_, bytes)| bytes.clone().into()).collect();
        let events = (1..).zip(files).map(|(file, (name, bytes))| {
            let (name, size) = ((*name).to_owned(), bytes.len() as u64);
            if file == 1 {
                Event::File { file, name, size }
            } else {
                Event::FurtherFile { file, name, size }
            }
        });
        self.step(0.01, events.collect());
        self.settle();
    }

    /// For a file too large to make: only its start is there.
    pub fn open_file_claiming(&mut self, name: &str, start: Bytes, size: u64) {
        self.files = vec![start];
        self.send(Event::File { file: 1, name: name.into(), size });
        self.settle();
    }

    /// The last file that the game handed over.
    pub fn download(&self) -> Bytes {
        let delivered = self.effects.iter().rev().find_map(|effect| match effect {
            Effect::Deliver { bytes, .. } => Some(bytes.clone()),
            _ => None,
        });
        delivered.expect("no file was handed over")
    }
}

/// A small picture file with a different colour everywhere.
pub fn photo(width: u32, height: u32, format: image::ImageFormat) -> Vec<u8> {
    let color =
        |x, y| image::Rgb([(x * 255 / width) as u8, (y * 255 / height) as u8, (x * y) as u8]);
    let mut file = std::io::Cursor::new(Vec::new());
    image::RgbImage::from_fn(width, height, color).write_to(&mut file, format).unwrap();
    file.into_inner()
}

/// A point as `inspect()` gives it.
pub fn point(value: &Value) -> Vec2 {
    serde_json::from_value(value.clone()).unwrap()
}
