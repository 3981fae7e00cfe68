//! Random input on every screen, with what must always hold checked on the way.

mod belongings;

use std::collections::{BTreeMap, HashSet};
use std::panic::{AssertUnwindSafe, catch_unwind};

use glam::{Vec2, vec2};
use image::ImageFormat;
use piecebox::host::{Event, Modifiers, Phase, Pointer, PointerButton, Role};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32 as Random;
use serde_json::Value;

use self::belongings::Belongings;
use crate::player::{DESKTOP, PHONE, Player, SIDEWAYS, photo, point};
use crate::saves::fixtures;
use crate::swap;

const NAMED_KEYS: &str =
    "Enter Enter Backspace Delete ArrowUp ArrowDown ArrowLeft ArrowRight Home F1";
const TYPED: [&str; 12] =
    ["", "0", "4", "9", "30", "-7", "2.5", "1e-9", "NaN", " ", "<b>שלום</b>", "🧩\n"];
const WINDOWS: [Vec2; 4] = [DESKTOP, PHONE, SIDEWAYS, vec2(2560.0, 1080.0)];
const SEEDS: u64 = 50;
const LEVEL: &[u8] = include_bytes!("../../levels/shelf/farm/level_030.json");

pub struct Monkey {
    pub player: Player,
    random: Random,
    window: Vec2,
    events: usize,
    /// How many events each screen has had.
    screens: BTreeMap<String, usize>,
    snapshot: Value,
    /// Off where the records were damaged on purpose.
    watches_belongings: bool,
}

impl Monkey {
    pub fn new(player: Player, seed: u64) -> Self {
        let (snapshot, screens) = (player.inspect(), BTreeMap::new());
        Self {
            player,
            random: Random::seed_from_u64(seed),
            window: DESKTOP,
            events: 0,
            screens,
            snapshot,
            watches_belongings: false,
        }
    }

    pub fn play(&mut self, events: usize) {
        let end = self.events + events;
        while self.events < end {
            let (before, screen) = (self.events, self.snapshot["screen"].as_str().unwrap().into());
            let belongings = Belongings::of(&self.player);
            let was_asked = belongings::is_asked(&self.player);
            self.act();
            if self.watches_belongings {
                belongings.assert_kept(&self.player, was_asked);
            }
            *self.screens.entry(screen).or_default() += self.events - before;
            self.snapshot = self.player.inspect();
            check_frame(&self.player);
            check_game(&self.snapshot);
        }
    }

    fn send(&mut self, event: Event) {
        let pause = *[0.0, 0.016, 0.016, 0.1, 0.7].choose(&mut self.random).unwrap();
        self.player.step(pause, vec![event]);
        self.events += 1;
    }

    fn act(&mut self) {
        let random = &mut self.random;
        let event = match random.random_range(0..1000) {
            0..220 => return self.use_control(),
            220..400 => return self.gesture(),
            400..660 => {
                let phases = [Phase::Down, Phase::Move, Phase::Move, Phase::Up, Phase::Cancel];
                let (id, phase) = (random.random_range(1..4), *phases.choose(random).unwrap());
                self.pointer(id, phase)
            }
            660..900 => {
                let named: Vec<_> = NAMED_KEYS.split(' ').collect();
                let key = match random.random_range(0..40) {
                    0 => "Escape".to_owned(),
                    1..18 => named.choose(random).unwrap().to_string(),
                    18..22 => "z".to_owned(),
                    _ => random.random_range(' '..='z').to_string(),
                };
                Event::Key { key, modifiers: self.modifiers() }
            }
            900..945 => {
                let by = vec2(random.random_range(-1.0..1.0), random.random_range(-9.0..9.0));
                let (by, pinch) = (by * 10_f32.powi(random.random_range(0..4)), random.random());
                Event::Wheel { at: self.target(), by, pinch }
            }
            945..970 => self.resize(),
            970..980 => Event::Active { active: random.random() },
            980..983 => Event::GraphicsReset,
            983 => Event::UpdateReady,
            984..988 => Event::Back,
            988..992 => {
                self.send(Event::Visible { visible: false });
                Event::Visible { visible: true }
            }
            992..995 => return self.bring_file(),
            995..997 => return self.player.wait(400.0),
            _ => return self.reload(),
        };
        self.send(event);
    }

    fn modifiers(&mut self) -> Modifiers {
        let [shift, command, space] = [0.2, 0.15, 0.05].map(|it| self.random.random_bool(it));
        Modifiers { shift, command, space }
    }

    /// A piece, tile or slot, the place of a piece, or any point in or near the window.
    fn target(&mut self) -> Vec2 {
        let (random, snapshot) = (&mut self.random, &self.snapshot);
        let any = |list: &Value, random: &mut Random| list.as_array()?.choose(random).cloned();
        let thing = any(&snapshot["jigsaw"]["pieces"], random)
            .or_else(|| any(&snapshot["swap"]["cells"], random))
            .or_else(|| any(&any(&snapshot["shelf"]["shelves"], random)?["slots"], random));
        match thing.filter(|_| random.random_bool(0.75)) {
            Some(thing) => point(&thing["at"]),
            None => vec2(random.random(), random.random()) * (self.window + 80.0) - 40.0,
        }
    }

    fn pointer(&mut self, id: i32, phase: Phase) -> Event {
        use PointerButton::{Middle, Primary, Secondary};
        let buttons = [Primary, Primary, Primary, Primary, Middle, Secondary];
        let button = if id > 1 { Primary } else { *buttons.choose(&mut self.random).unwrap() };
        let (at, modifiers, time) = (self.target(), self.modifiers(), self.events as f64 / 20.0);
        Event::Pointer(Pointer { id, phase, at, button, touch: id > 1, modifiers, time })
    }

    /// A whole tap or drag, which loose events seldom add up to.
    fn gesture(&mut self) {
        self.send(Event::Active { active: false });
        let (from, to) = (self.target(), self.target());
        self.player.touch = self.random.random();
        if self.random.random() {
            self.player.drag(from, to);
        } else {
            self.player.tap(from);
            self.player.tap(to);
        }
        self.events += 4;
    }

    fn use_control(&mut self) {
        let random = &mut self.random;
        let controls = self.player.frame.controls.iter();
        let inert = [Role::Text, Role::Heading, Role::Img, Role::Panel, Role::RadioGroup];
        let controls: Vec<_> = controls.filter(|it| !inert.contains(&it.role)).collect();
        // Locked levels and the way out would otherwise take up most of the time.
        let weight = |it: &&piecebox::host::Control| match it.name.as_str() {
            _ if it.disabled => 1,
            "Back" | "Settings" => 5,
            "Start" | "Close" => 80,
            _ => 20,
        };
        let weights: Vec<_> = controls.iter().flat_map(|it| vec![it; weight(it)]).collect();
        let Some(control) = weights.choose(random) else { return self.send(Event::Back) };
        let id = control.id.clone();
        let event = match (control.role, random.random_range(0..10)) {
            (Role::Scroll, _) => Event::Scrolled { id, offset: random.random_range(-50.0..3000.0) },
            (Role::SpinButton | Role::TextBox, _) => {
                Event::Activate { id, value: TYPED.choose(random).map(|it| it.to_string()) }
            }
            (_, 0) => Event::Hovered { id: Some(id) },
            (_, 1) => Event::Focused { id: Some(id) },
            (_, 2) => Event::Pressed { id: random.random::<bool>().then_some(id) },
            _ => Event::Activate { id, value: None },
        };
        self.send(event);
    }

    fn resize(&mut self) -> Event {
        let random = &mut self.random;
        let mut side = || 2_f32.powf(random.random_range(0.0..10.5)).round();
        let odd = vec2(side(), side());
        self.window = if random.random_bool(0.3) { odd } else { *WINDOWS.choose(random).unwrap() };
        Event::Viewport {
            size: self.window,
            pixel_ratio: *[0.5, 1.0, 1.0, 1.25].choose(random).unwrap(),
            touch: random.random(),
            reduced_motion: random.random_bool(0.2),
        }
    }

    fn bring_file(&mut self) {
        let random = &mut self.random;
        let (width, height) = *[(48, 32), (1, 1), (600, 2), (3, 90)].choose(random).unwrap();
        let file = match random.random_range(0..6) {
            0 | 1 => photo(width, height, ImageFormat::Png),
            2 => fixtures::PUZZLE.into(),
            3 => fixtures::BACKUP.into(),
            4 => LEVEL.into(),
            _ => LEVEL[..random.random_range(0..LEVEL.len())].into(),
        };
        self.player.open_file(TYPED.choose(random).unwrap(), file);
        self.events += 1;
    }

    /// Whatever led here, what was saved must open again, and as it was.
    fn reload(&mut self) {
        self.send(Event::Active { active: false });
        self.player.settle();
        let (before, records) = (self.player.inspect(), self.kept_aside());
        self.player.reload();
        self.window = DESKTOP;
        assert_eq!(self.kept_aside(), records, "{}", self.player.alert());
        let after = self.player.inspect();
        // A finished game of tiles or shelves has no save, so a reload leaves it.
        let is_under_way = before["screen"] == "jigsaw"
            || before["screen"] == "shelf" && before["shelf"]["state"] != "won"
            || before["screen"] == "swap" && !is_in_order(&before["swap"]["cells"]);
        if is_under_way {
            assert_eq!(facts(&before), facts(&after), "{}", self.player.alert());
        }
    }

    fn kept_aside(&self) -> usize {
        self.player.profile.borrow().records.keys().filter(|it| it.starts_with("aside/")).count()
    }
}

fn is_in_order(cells: &Value) -> bool {
    cells.as_array().unwrap().iter().enumerate().all(|(at, cell)| cell["tile"] == at)
}

/// All of a game that does not depend on the window.
fn facts(snapshot: &Value) -> Vec<Value> {
    let each = |list: &Value, field: &str| -> Value {
        list.as_array().into_iter().flatten().map(|it| it[field].clone()).collect()
    };
    let (jigsaw, shelf) = (&snapshot["jigsaw"], &snapshot["shelf"]);
    let shelves = shelf["shelves"].as_array().into_iter().flatten();
    vec![
        snapshot["screen"].clone(),
        jigsaw["score"].clone(),
        each(&jigsaw["pieces"], "turns"),
        each(&jigsaw["pieces"], "tray"),
        each(&snapshot["swap"]["cells"], "tile"),
        shelf["moves"].clone(),
        shelves.map(|it| each(&it["slots"], "item")).collect(),
    ]
}

fn check_frame(player: &Player) {
    let (frame, screen) = (&player.frame, player.screen());
    let mut ids = HashSet::new();
    for control in &frame.controls {
        assert!(control.parent.as_ref().is_none_or(|it| ids.contains(it)), "{control:?}");
        assert!(ids.insert(&control.id), "{screen} repeats {control:?}");
        assert!(control.place.iter().all(|it| it.is_finite()), "{screen}: {control:?}");
    }
    for shape in &frame.shapes {
        let bounds = shape.bounds();
        assert!(!bounds.min.is_nan() && !bounds.max.is_nan(), "{screen}: {:?}", shape.form);
    }
    assert!(frame.wake_in.is_none_or(f64::is_finite));
    assert!(!player.alert().contains("Another tab"), "there is only one");
}

fn check_game(snapshot: &Value) {
    let numbers = |list: &Value, field: &str| -> Vec<usize> {
        let items = list.as_array().into_iter().flatten();
        items.map(|it| it[field].as_u64().unwrap() as usize).collect()
    };
    let mut tiles = numbers(&snapshot["swap"]["cells"], "tile");
    tiles.sort_unstable();
    assert!(tiles.iter().copied().eq(0..tiles.len()), "a tile is lost");

    if let Some(shelf) = snapshot.get("shelf") {
        let shelves = shelf["shelves"].as_array().unwrap().iter();
        let slots: Vec<_> = shelves.flat_map(|it| it["slots"].as_array().unwrap()).collect();
        assert!(slots.iter().all(|slot| point(&slot["at"]).is_finite()));
        assert_eq!(shelf["state"] == "won", slots.iter().all(|slot| slot["item"].is_null()));
    }

    let Some(jigsaw) = snapshot.get("jigsaw") else { return };
    let [groups, turns] = ["group", "turns"].map(|field| numbers(&jigsaw["pieces"], field));
    assert_eq!(jigsaw["total"], groups.len());
    assert!(jigsaw["scale"].as_f64().unwrap() > 0.0);
    let mut members = BTreeMap::<_, Vec<_>>::new();
    for (piece, group) in groups.iter().enumerate() {
        assert!(point(&jigsaw["pieces"][piece]["at"]).is_finite());
        members.entry(group).or_default().push(piece);
    }
    for pieces in members.values() {
        assert!(pieces.iter().all(|piece| turns[*piece] == turns[pieces[0]]), "a group is twisted");
    }
    assert_eq!(jigsaw["solved"], members.len() == 1);
    assert_eq!(jigsaw["solved"], jigsaw["score"] == jigsaw["total"]);
}

/// Goes on after a failure, and names every seed that failed. `PIECEBOX_SEED` runs one alone.
pub fn for_each_seed(count: u64, mut run: impl FnMut(u64)) {
    let only = std::env::var("PIECEBOX_SEED").ok().and_then(|seed| seed.parse().ok());
    let mut seeds: Vec<_> = only.map_or(0..count, |seed| seed..seed + 1).collect();
    seeds.retain(|seed| catch_unwind(AssertUnwindSafe(|| run(*seed))).is_err());
    assert!(seeds.is_empty(), "these seeds failed: {seeds:?}");
}

#[test]
fn a_hundred_thousand_random_events_break_nothing() {
    let mut screens = BTreeMap::<_, usize>::new();
    for_each_seed(SEEDS, |seed| {
        let mut monkey = Monkey::new(Player::new(), seed);
        monkey.watches_belongings = true;
        monkey.player.click(["Jigsaw", "Christmas tiles", "Shelf sort"][seed as usize % 3]);
        // Random taps seldom finish a board.
        if seed % 9 == 1 {
            swap::enter(&mut monkey.player, 1, "Easy");
            swap::solve(&mut monkey.player);
        }
        monkey.snapshot = monkey.player.inspect();
        monkey.play(2000);
        for (name, count) in monkey.screens {
            *screens.entry(name).or_default() += count;
        }
    });
    println!("{screens:?}");
    let all = "home jigsaw-setup jigsaw jigsaw-library swap-levels swap-difficulty swap \
        swap-complete shelf-levels shelf shelf-editor";
    for screen in all.split(' ') {
        assert!(screens.get(screen).is_some_and(|events| *events >= 20), "{screen}: {screens:?}");
    }
}
