//! A beaten level: its picture, and the three difficulties with their best results.

use glam::{Vec2, vec2};

use super::opening::play_stage;
use super::wording::{challenge_left, how_far};
use super::{campaign, scenery};
use crate::rules::swap::{Best, Challenge, Difficulty, Progress, Stage};
use crate::save::swap::{SavedBoard, progress};
use crate::screens::{Context, Route, Screen, settings};
use crate::sound::Tune;
use crate::ui::motion::format_time;
use crate::ui::theme::{self, CAPTION, GAP, MARGIN, TARGET};
use crate::ui::{Align, Button, Color, Control, Font, Rect, Role, Shortcut, Ui, icons};

const HEADING_HEIGHT: f32 = 24.0;
const LINE_HEIGHT: f32 = 17.0;
/// A caption and a row of radio buttons.
const CHALLENGE_HEIGHT: f32 = CAPTION + TARGET;
const FOCUS_RING: f32 = 4.0;
const GREENS: [Color; 2] = [Color::hex(0x1f7a48), Color::hex(0x175c37)];

pub struct Difficulties {
    level: u8,
}

impl Difficulties {
    pub fn new(level: u8) -> Self {
        Self { level }
    }
}

/// The button for one difficulty.
struct StageCard {
    stage: Stage,
    is_open: bool,
    is_won: bool,
    /// It is the easiest that is not yet won, and so takes the focus.
    is_next: bool,
    lines: Vec<String>,
}

fn best_lines(best: Best) -> Vec<String> {
    let time = format_time(best.seconds.into());

    let marks = [
        (best.no_hints, t!("no-hints")),
        (best.timed, t!("timed")),
        (best.move_limit, t!("move-limit")),
    ];
    let marks: Vec<_> = marks.iter().filter(|(won, _)| *won).map(|(_, mark)| *mark).collect();
    let lines = [
        (!best.no_hints).then(|| t!("won-with-hints").into()),
        Some(t!("best-time-moves-fewest", time, moves = best.moves, fewest = best.fewest)),
        (!marks.is_empty()).then(|| marks.join(" · ")),
    ];
    lines.into_iter().flatten().collect()
}

/// A board keeps the challenge that it began with, so it says where that is not the `chosen` one.
fn resume_lines(saved: &SavedBoard, chosen: Challenge) -> Vec<String> {
    let without = (chosen != Challenge::None).then(|| t!("begun-without-a-challenge").into());
    let challenge = challenge_left(&saved.attempt).or(without);
    [t!("resume-progress", progress = how_far(&saved.attempt))]
        .into_iter()
        .chain(challenge)
        .collect()
}

impl StageCard {
    fn new(stage: Stage, progress: &Progress, cx: &Context) -> Self {
        let difficulty = stage.difficulty;
        let is_open = progress.is_open(stage);
        let challenge = cx.settings.swap_challenge;
        let saved = SavedBoard::under_way(&cx.store, stage, challenge);
        let lines = match (saved, progress.best(stage)) {
            _ if !is_open => {
                let easier = Difficulty::ALL[(difficulty as usize).saturating_sub(1)];
                vec![t!("complete-difficulty-to-unlock", difficulty = easier.name())]
            }
            (Some(saved), _) => resume_lines(&saved, challenge),
            (None, Some(best)) => best_lines(best),
            (None, None) => vec![t!("win-it-for-stars", stars = difficulty.stars())],
        };
        let is_next = difficulty.stars() == (progress.stars(stage.level) + 1).min(3);
        Self { stage, is_open, is_won: progress.best(stage).is_some(), is_next, lines }
    }

    fn text_height(&self) -> f32 {
        HEADING_HEIGHT + LINE_HEIGHT * self.lines.len() as f32
    }

    fn height(&self) -> f32 {
        (self.text_height() + 10.0).max(68.0)
    }

    fn tiles(&self) -> String {
        t!("count-tiles", count = self.stage.difficulty.grid().cells())
    }

    /// Whether it was pressed.
    fn show(&self, ui: &mut Ui, rect: Rect) -> bool {
        let difficulty = self.stage.difficulty.name();
        let name =
            t!("difficulty-card", difficulty, tiles = self.tiles(), lines = self.lines.join(". "));
        let control =
            Control::new(Role::Button, &name, rect).id(difficulty).autofocus(self.is_next);
        let control =
            if self.is_open { control } else { control.disabled(true).tooltip(&self.lines[0]) };
        ui.card_button(control, |ui, rect| self.draw(ui, rect))
    }

    fn draw(&self, ui: &mut Ui, rect: Rect) {
        let difficulty = self.stage.difficulty;
        let ink = if self.is_open { Color::WHITE } else { theme::MUTED };
        let [top, bottom] = if self.is_open { GREENS } else { [theme::RAISED; 2] };
        ui.gradient(rect, theme::CARD_RADIUS, top, bottom);
        let mut text = rect.centred(vec2(rect.width() - 32.0, self.text_height()));
        if !self.is_open {
            ui.icon(icons::LOCK, text.cut_end(28.0).centre(), 24.0, ink);
        }
        let mut heading = text.cut_top(HEADING_HEIGHT);
        let (star, color) =
            if self.is_won { (icons::STAR, theme::YELLOW) } else { (icons::STAR_OUTLINE, ink) };
        for _ in (0..difficulty.stars()).filter(|_| self.is_open) {
            ui.icon(star, heading.cut_end(20.0).centre(), 20.0, color);
        }
        let width = ui.text_width(difficulty.name(), Font::TITLE) + GAP;
        ui.text(heading.cut_start(width), difficulty.name(), Font::TITLE, ink, Align::Start);
        ui.text(heading.moved(vec2(0.0, 2.0)), &self.tiles(), Font::SMALL, ink, Align::Start);
        for line in &self.lines {
            ui.text(text.cut_top(LINE_HEIGHT), line, Font::SMALL, ink, Align::Start);
        }
    }
}

struct Layout {
    picture: Rect,
    /// They scroll if this is too low for them.
    cards: Rect,
    challenge: Rect,
}

impl Layout {
    fn new(body: Rect, shape: Vec2, cards_height: f32) -> Self {
        let height = cards_height + GAP + CHALLENGE_HEIGHT;
        let (picture, mut cards) = scenery::picture_and_panel(body, shape, height);
        if cards.height() >= height - 1.0 || picture.max.x > cards.min.x {
            let challenge = cards.cut_bottom(CHALLENGE_HEIGHT + GAP).cut_bottom(CHALLENGE_HEIGHT);
            return Self { picture, cards, challenge };
        }
        // On a low screen the challenge stands under the picture, so that it stays in sight.
        let mut both = body.inset(GAP, GAP).narrowed(2.0 * cards.width() + MARGIN);
        let width = both.column_width(2, MARGIN);
        let cards = both.cut_end(width).centred(vec2(width, cards_height.min(both.height())));
        let mut left = both.cut_start(width);
        let challenge = left.cut_bottom(CHALLENGE_HEIGHT);
        Self { picture: scenery::fit_framed(left, shape), cards, challenge }
    }
}

impl Screen for Difficulties {
    fn name(&self) -> &'static str {
        "swap-difficulty"
    }

    fn view(&mut self, ui: &mut Ui, cx: &mut Context) {
        let level = self.level;
        let progress = progress(&cx.store);
        let image = campaign::level(level).image();
        let title = campaign::level(level).title();
        scenery::backdrop(ui);
        let mut bar = cx.top_bar(ui);
        let share = Button::icon_only(icons::SHARE, t!("share")).key(Shortcut::char('s'));
        if share.show_end(ui, &mut bar.row) {
            scenery::export_whole(cx, &image, &title, Some(t!("christmas-puzzle-from-piecebox")));
        }
        let detail = t!("level-level-stars", level, stars = progress.stars(level));
        ui.bar_title(bar.row, &title, &detail);

        let cards = Difficulty::ALL
            .map(|difficulty| StageCard::new(Stage { level, difficulty }, &progress, cx));
        let height = cards.iter().map(|card| card.height() + GAP).sum::<f32>() - GAP;
        let mut layout = Layout::new(bar.body, image.size(), height);
        scenery::framed_picture(ui, &image, layout.picture, &title);
        // The list clips what is in it, so it is grown to hold a card's focus ring.
        let list = layout.cards.grown(FOCUS_RING);
        ui.scroll(t!("difficulties"), list, [height + 2.0 * FOCUS_RING, 0.0], |ui, content| {
            let mut column = content.inset(FOCUS_RING, FOCUS_RING);
            for card in &cards {
                if card.show(ui, column.cut_top(card.height() + GAP).cut_top(card.height())) {
                    play_stage(card.stage, cx);
                }
            }
        });
        settings::challenge_choice(
            ui,
            &mut layout.challenge,
            &mut cx.settings.swap_challenge,
            None,
        );
    }

    fn back(&mut self, cx: &mut Context) {
        cx.go(Route::SwapLevels(Some(self.level)));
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
