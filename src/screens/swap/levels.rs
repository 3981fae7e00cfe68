//! The list of levels: a thumbnail of each, with its stars or its lock.

use glam::vec2;

use super::difficulty::Difficulties;
use super::{ALL_STARS, campaign, how_far, open, play_stage, scenery};
use crate::rules::swap::{LEVELS, Progress, Stage};
use crate::save::swap::{SavedBoard, progress};
use crate::screens::wording::counted;
use crate::screens::{Context, Route, Screen, settings};
use crate::sound::Tune;
use crate::ui::theme::{self, CARD_RADIUS, GAP, MARGIN};
use crate::ui::{Align, Button, CardGrid, Color, Control, Font, Rect, Role, Sprite, Ui, icons};

const SPACING: f32 = 12.0;
const BANNER: f32 = 64.0;
const SHADE: Color = Color::hex(0x0b141c);

pub struct Levels {
    /// The level that is in view, and has the focus, when the list appears.
    first: u8,
    progress: Progress,
    /// The levels with a board on which a move has been made.
    under_way: Vec<u8>,
    own: Option<SavedBoard>,
    generation: u32,
}

impl Levels {
    /// Opens at the level that the player comes `from`, or else at the first one without stars.
    pub fn new(from: Option<u8>, cx: &Context) -> Self {
        let progress = progress(&cx.store);
        let begun = cx.store.all::<SavedBoard>().filter(|(_, it)| it.attempt.moves() > 0);
        Self {
            first: from.or_else(|| (1..=LEVELS).find(|it| progress.stars(*it) == 0)).unwrap_or(1),
            progress,
            under_way: begun.filter_map(|(_, it)| Some(it.subject.stage()?.level)).collect(),
            own: SavedBoard::own(&cx.store).pop(),
            generation: cx.store.generation(),
        }
    }

    fn card(&self, ui: &mut Ui, cx: &mut Context, level: u8, rect: Rect) {
        let (stars, open) = (self.progress.stars(level), self.progress.is_open(Stage::easy(level)));
        let state = match stars {
            _ if !open => "locked".into(),
            _ if self.under_way.contains(&level) => {
                format!("{}, under way", counted(stars, "star"))
            }
            0 => "new".into(),
            _ => counted(stars, "star"),
        };
        let title = campaign::level(level).title();
        let control = Control::new(Role::Button, &format!("Level {level}, {title}, {state}"), rect);
        let control = control.id(level).autofocus(level == self.first);
        let control = if open {
            control
        } else {
            control.disabled(true).tooltip("Complete previous level to unlock")
        };
        match ui.card_button(control, |ui, rect| self.face(ui, rect, level, &title)) {
            false => {}
            true if stars == 0 => play_stage(Stage::easy(level), cx),
            true => cx.show(Difficulties::new(level)),
        }
    }

    fn face(&self, ui: &mut Ui, rect: Rect, level: u8, title: &str) {
        let (stars, open) = (self.progress.stars(level), self.progress.is_open(Stage::easy(level)));
        let picture = Sprite::new(&campaign::level(level).image(), rect).rounded(CARD_RADIUS);
        if open {
            ui.draw(picture);
        } else {
            ui.draw(picture.saturated(0.75).tinted(Color::hex(0x667084)));
            ui.disc(rect.centre(), 22.0, SHADE.faded(0.7));
            ui.icon(icons::LOCK, rect.centre(), 24.0, theme::TEXT);
        }
        ui.gradient({ rect }.cut_bottom(64.0), CARD_RADIUS, SHADE.faded(0.0), SHADE);
        let mut inside = rect.inset(GAP, GAP);
        let name = inside.cut_bottom(20.0).inset(4.0, 0.0);
        ui.text(name, title, Font::CAPTION, theme::TEXT, Align::Left);

        let mut top = inside.cut_top(28.0);
        let is_next = open && stars == 0;
        let (badge, ink) =
            if is_next { (theme::ACCENT, theme::INK) } else { (SHADE.faded(0.8), theme::TEXT) };
        let number = top.cut_left(28.0);
        ui.fill(number, 14.0, badge);
        ui.text(number, &level.to_string(), Font::CAPTION, ink, Align::Centre);
        if open {
            let pill = top.cut_right(68.0);
            ui.fill(pill, 14.0, SHADE.faded(0.8));
            ui.stars(pill.inset(7.0, 5.0), stars, None);
        }
        if is_next || self.under_way.contains(&level) {
            let word = if self.under_way.contains(&level) { "Resume" } else { "Play" };
            let pill = rect.centred(vec2(ui.text_width(word, Font::STRONG) + 52.0, 36.0)).rounded();
            ui.fill(pill, 18.0, theme::ACCENT);
            let mut words = pill.inset(12.0, 0.0);
            ui.icon(icons::PLAY, words.cut_left(22.0).centre(), 20.0, theme::INK);
            ui.text(words, word, Font::STRONG, theme::INK, Align::Left);
        }
    }

    fn standing(&self) -> String {
        let stars = format!("{} of {ALL_STARS} stars", self.progress.total_stars());
        match self.progress.streak() {
            0 | 1 => stars,
            streak => format!("{stars} · streak {streak}"),
        }
    }
}

impl Screen for Levels {
    fn name(&self) -> &'static str {
        "swap-levels"
    }

    fn update(&mut self, cx: &mut Context) {
        if self.generation != cx.store.generation() {
            *self = Self::new(Some(self.first), cx);
        }
    }

    fn view(&mut self, ui: &mut Ui, cx: &mut Context) {
        scenery::backdrop(ui);
        let mut bar = cx.top_bar(ui);
        let own = Button::new("Own picture").icon(icons::PICTURE).quiet().compact(ui.is_narrow());
        if own.tooltip("Play with a photo of your own").show_right(ui, &mut bar.row) {
            cx.go(Route::SwapSetup(None));
            cx.choose_file();
        }
        ui.bar_title(bar.row, "Christmas tiles", &self.standing());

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
            header: if self.own.is_some() { BANNER + SPACING } else { 0.0 },
            first: usize::from(self.first - 1),
        };
        let spare = ((bar.body.height() - grid.height()) / 2.0).max(0.0).floor();
        grid.show(ui, "Levels", bar.body.inset(0.0, spare), |ui, mut header, cards| {
            if let Some(own) = &self.own {
                let (title, detail) = (campaign::title(&own.subject), how_far(&own.attempt));
                if ui.resume_card(header.cut_top(BANNER), icons::PICTURE, &title, &detail) {
                    open(own.clone(), cx);
                }
            }
            for (level, card) in (1..).zip(cards) {
                self.card(ui, cx, level, card);
            }
        });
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
