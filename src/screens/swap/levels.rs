//! The list of levels: a thumbnail of each, with its stars or its lock.

use glam::vec2;

use super::difficulty::Difficulties;
use super::opening::play_stage;
use super::own_boards::OwnBoards;
use super::wording::{challenge_left, challenge_name};
use super::{campaign, scenery};
use crate::rules::swap::{ALL_STARS, Challenge, Difficulty, LEVELS, Progress, Stage};
use crate::save::swap::{SavedBoard, progress};
use crate::screens::{Context, Route, Screen, settings};
use crate::sound::Tune;
use crate::ui::theme::{self, CARD_RADIUS, GAP, MARGIN};
use crate::ui::{Align, Button, CardGrid, Color, Control, Font, Rect, Role, Sprite, Ui, icons};

const SPACING: f32 = 12.0;
const SHADE: Color = Color::hex(0x0b141c);

pub struct Levels {
    /// The level that is in view, and has the focus, when the list appears.
    first: u8,
    cards: Vec<LevelCard>,
    own_boards: OwnBoards,
    progress: Progress,
    /// The store's generation and the chosen challenge, when the cards were made from them.
    made_from: Option<(u32, Challenge)>,
}

struct LevelCard {
    level: u8,
    stars: u8,
    is_open: bool,
    is_under_way: bool,
    /// The challenge of the board that the card starts, where it leads straight to one.
    challenge: Option<String>,
}

impl Levels {
    /// Opens `at` a level, or else at the first one without stars.
    pub fn new(at: Option<u8>, cx: &Context) -> Self {
        let progress = progress(&cx.store);
        let first = at.or_else(|| (1..=LEVELS).find(|it| progress.stars(*it) == 0)).unwrap_or(1);
        Self {
            first,
            cards: Vec::new(),
            own_boards: OwnBoards::default(),
            progress,
            made_from: None,
        }
    }

    fn standing(&self) -> String {
        let stars = t!(
            "total-stars-all-stars",
            total_stars = self.progress.total_stars(),
            all_stars = ALL_STARS
        );
        match self.progress.streak() {
            0 | 1 => stars,
            streak => t!("stars-streak-streak", stars, streak),
        }
    }
}

impl LevelCard {
    fn new(level: u8, progress: &Progress, cx: &Context) -> Self {
        let chosen = cx.settings.swap_challenge;
        let stars = progress.stars(level);
        let is_open = progress.is_open(Stage::easy(level));
        let board = Difficulty::ALL.into_iter().find_map(|difficulty| {
            SavedBoard::under_way(&cx.store, Stage { level, difficulty }, chosen)
        });
        let challenge = match &board {
            _ if stars > 0 || !is_open => None,
            Some(board) => challenge_left(&board.attempt),
            None => challenge_name(chosen).map(str::to_owned),
        };
        Self { level, stars, is_open, is_under_way: board.is_some(), challenge }
    }

    fn show(&self, ui: &mut Ui, cx: &mut Context, rect: Rect, has_focus: bool) {
        let Self { level, stars, is_open, .. } = *self;
        let state = match stars {
            _ if !is_open => t!("locked-text").into(),
            _ if self.is_under_way => t!("stars-under-way", stars),
            0 => t!("new").into(),
            _ => t!("star-count", count = stars),
        };
        let title = campaign::level(level).title();
        let name = match &self.challenge {
            Some(challenge) => t!("level-level-title-challenge", level, title, challenge, state),
            None => t!("level-level-title-state", level, title, state),
        };
        let control = Control::new(Role::Button, &name, rect);
        let control = control.id(level).autofocus(has_focus);
        let control = if is_open {
            control
        } else {
            control.disabled(true).tooltip(t!("complete-previous-level-unlock"))
        };
        if ui.card_button(control, |ui, rect| self.draw(ui, rect, &title)) {
            if stars == 0 {
                play_stage(Stage::easy(level), cx);
            } else {
                cx.show(Difficulties::new(level));
            }
        }
    }

    fn draw(&self, ui: &mut Ui, rect: Rect, title: &str) {
        let Self { level, stars, is_open, is_under_way, .. } = *self;
        let picture = Sprite::new(&campaign::level(level).image(), rect).rounded(CARD_RADIUS);
        if is_open {
            ui.draw(picture);
        } else {
            ui.draw(picture.saturated(0.75).tinted(Color::hex(0x667084)));
            ui.disc(rect.centre(), 22.0, SHADE.faded(0.7));
            ui.icon(icons::LOCK, rect.centre(), 24.0, theme::TEXT);
        }
        ui.gradient({ rect }.cut_bottom(64.0), CARD_RADIUS, SHADE.faded(0.0), SHADE);
        let mut inside = rect.inset(GAP, GAP);
        let font = ui.font_to_fit(title, inside.width() - 4.0, [Font::CAPTION, Font::SMALL]);
        let height = ui.paragraph_height(title, font, inside.width() - 4.0);
        let name = inside.cut_bottom(height.max(20.0)).inset(2.0, 0.0);
        // A small card has one line, on which the challenge matters more than the title.
        let has_two_lines = rect.height() >= 128.0;
        if let Some(challenge) = &self.challenge {
            let line = if has_two_lines { inside.cut_bottom(16.0).inset(2.0, 0.0) } else { name };
            ui.text(line, challenge, Font::CAPTION, theme::YELLOW, Align::Start);
        }
        if has_two_lines || self.challenge.is_none() {
            ui.wrapped(name, title, font, theme::TEXT, Align::Start);
        }

        let mut top = inside.cut_top(28.0);
        let is_next = is_open && stars == 0;
        let (badge, ink) =
            if is_next { (theme::ACCENT, theme::INK) } else { (SHADE.faded(0.8), theme::TEXT) };
        let number = top.cut_start(28.0);
        ui.fill(number, 14.0, badge);
        ui.text(number, &level.to_string(), Font::CAPTION, ink, Align::Centre);
        if is_open {
            let pill = top.cut_end(68.0);
            ui.fill(pill, 14.0, SHADE.faded(0.8));
            ui.stars(pill.inset(7.0, 5.0), stars, None);
        }
        if is_next || is_under_way {
            let word = if is_under_way { t!("resume") } else { t!("play") };
            let size = vec2(ui.text_width(word, Font::STRONG) + 52.0, 32.0);
            let pill = inside.centred(size).rounded();
            ui.fill(pill, 16.0, theme::ACCENT);
            let mut words = pill.inset(12.0, 0.0);
            ui.icon(icons::PLAY, words.cut_start(22.0).centre(), 20.0, theme::INK);
            ui.text(words, word, Font::STRONG, theme::INK, Align::Start);
        }
    }
}

impl Screen for Levels {
    fn name(&self) -> &'static str {
        "swap-levels"
    }

    fn update(&mut self, cx: &mut Context) {
        let source = (cx.store.generation(), cx.settings.swap_challenge);
        if self.made_from.replace(source) != Some(source) {
            self.progress = progress(&cx.store);
            self.cards = (1..=LEVELS).map(|it| LevelCard::new(it, &self.progress, cx)).collect();
            self.own_boards.read(&cx.store);
        }
    }

    fn view(&mut self, ui: &mut Ui, cx: &mut Context) {
        scenery::backdrop(ui);
        let mut bar = cx.top_bar(ui);
        let own =
            Button::new(t!("own-picture")).icon(icons::PICTURE).quiet().compact(ui.is_narrow());
        if own.tooltip(t!("play-photo-own")).show_end(ui, &mut bar.row) {
            cx.go(Route::SwapSetup);
            cx.choose_file();
        }
        ui.bar_title(bar.row, t!("christmas-tiles"), &self.standing());

        let column = bar.body.inset(MARGIN, 0.0).narrowed(1168.0);
        let columns = match column.width() {
            ..560.0 => 2,
            ..960.0 => 4,
            _ => 5,
        };
        let grid = CardGrid {
            count: LEVELS.into(),
            columns,
            width: column.width(),
            card_height: (column.column_width(columns, SPACING) * 0.75).round(),
            gap: SPACING,
            margin: MARGIN,
            header: self.own_boards.height(column.width()),
            first: usize::from(self.first - 1),
        };
        let spare = ((bar.body.height() - grid.height()) / 2.0).max(0.0).floor();
        grid.show(ui, t!("levels"), bar.body.inset(0.0, spare), |ui, header, places| {
            self.own_boards.show(ui, cx, header);
            for (card, place) in self.cards.iter().zip(places) {
                card.show(ui, cx, place, card.level == self.first);
            }
        });
        self.own_boards.show_dialog(ui, cx);
    }

    fn back(&mut self, cx: &mut Context) {
        cx.go(Route::Home);
    }

    fn music(&self) -> Option<Tune> {
        Some(campaign::THEME)
    }

    fn ground(&self, _cx: &Context) -> Color {
        scenery::NIGHT
    }

    fn settings_page(&self) -> settings::Page {
        settings::Page::Swap
    }
}
