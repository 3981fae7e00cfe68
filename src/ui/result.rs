//! The card that ends a game: how it went, and where to go from there.

use glam::{Vec2, vec2};

use super::motion::{ease_out, pop};
use super::theme::{self, GAP, MARGIN, TARGET};
use super::{Align, Button, Color, Control, Font, Rect, Role, Ui, icons};
use crate::language;

const NOTE: f32 = 20.0;
const FIGURES: f32 = 56.0;
/// The emblem takes the height that is left, within these bounds, or else stands beside the title.
const EMBLEM: [f32; 2] = [28.0, 64.0];

/// The measures of a card.
#[derive(Clone, Copy)]
struct Spacing {
    padding: f32,
    title: f32,
    /// The first choice has a row of its own.
    two_rows: bool,
}

const ROOMY: Spacing = Spacing { padding: MARGIN, title: 44.0, two_rows: true };
const TIGHT: Spacing = Spacing { padding: 12.0, title: 32.0, two_rows: false };

impl Spacing {
    fn buttons(self) -> f32 {
        if self.two_rows { 2.0 * TARGET + GAP } else { TARGET }
    }

    /// The height of a card with no emblem above its title, and `details` beneath it.
    fn height(self, details: f32) -> f32 {
        self.title + details + self.buttons() + 2.0 * self.padding
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Emblem {
    Stars(u8),
    Tick,
}

pub struct Figure {
    pub value: String,
    pub remark: String,
    pub is_record: bool,
}

#[derive(Default)]
pub struct ResultCard {
    /// `None` for a loss.
    pub emblem: Option<Emblem>,
    pub title: String,
    /// What the win has opened.
    pub news: Option<String>,
    pub note: Option<String>,
    pub figures: Vec<Figure>,
    /// When it came on screen, unless it was there from the start.
    pub since: Option<f64>,
}

impl Figure {
    pub fn new(value: impl Into<String>, remark: impl Into<String>) -> Self {
        Self { value: value.into(), remark: remark.into(), is_record: false }
    }

    pub fn record(self, is_record: bool) -> Self {
        Self { is_record, ..self }
    }

    fn draw(&self, ui: &mut Ui, cell: Rect) {
        let Self { value, remark, is_record } = self;
        ui.fill(cell, theme::RADIUS, theme::BACKGROUND);
        let mut lines = cell.inset(2.0, 6.0);
        let font = ui.font_to_fit(value, lines.width(), [Font::TITLE, Font::STRONG]);
        ui.text(lines.cut_top(26.0), value, font, theme::TEXT, Align::Centre);
        let ink = if *is_record { theme::GREEN } else { theme::MUTED };
        ui.text(lines, remark, Font::SMALL, ink, Align::Centre);
        ui.control(Control::new(Role::Text, &format!("{value} · {remark}"), cell));
    }
}

impl ResultCard {
    /// The room that suits a card with figures and one line of words.
    pub const SIZE: Vec2 = vec2(328.0, 324.0);

    /// All that it says, for screen readers.
    pub fn spoken(&self) -> String {
        let stars = match self.emblem {
            Some(Emblem::Stars(stars)) => Some(t!("stars-of-3-stars", stars)),
            _ => None,
        };
        let words = [Some(self.title.clone()), stars, self.news.clone(), self.note.clone()];
        let figures = self.figures.iter().map(|it| language::list([&it.value, &it.remark]));
        words.into_iter().flatten().chain(figures).collect::<Vec<_>>().join(" · ")
    }

    /// Shows it in the middle of `area`, which it never leaves: it grows tighter, and at last its
    /// words scroll. It is not modal, so Back and the settings stay within reach.
    pub fn show<T>(&self, ui: &mut Ui, area: Rect, choices: Vec<(Button, T)>) -> Option<T> {
        let details = self.details_height();
        let spacing = if ROOMY.height(details) <= area.height() + 0.5 { ROOMY } else { TIGHT };
        let spare = (area.height() - spacing.height(details)).min(EMBLEM[1]);
        let emblem = if self.emblem.is_some() && spare >= EMBLEM[0] { spare } else { 0.0 };
        let width = Self::SIZE.x.min(area.width()).min(ui.screen().width() - 2.0 * GAP);
        let size = vec2(width, (spacing.height(details) + emblem).min(area.height()));
        let risen = self.since.map_or(1.0, |since| ease_out(ui.clock.progress(since, 0.25)));
        let card = area.centred(size).moved(vec2(0.0, 24.0 * (1.0 - risen)));
        let card = card.kept_inside(area).rounded();
        ui.block(card);
        ui.card(card, 24.0);

        let mut inside = card.inset(spacing.padding, spacing.padding);
        let buttons = inside.cut_bottom(spacing.buttons());
        ui.scroll_if_needed(
            t!("result"),
            inside,
            emblem + spacing.title + details,
            |ui, mut area| {
                self.draw_title(ui, area.cut_top(emblem), area.cut_top(spacing.title));
                self.draw_details(ui, area);
            },
        );
        let places = button_places(ui, buttons, &choices, spacing);
        ui.guarded(|ui| ui.choose(choices, places.into_iter()))
    }

    fn lines(&self) -> impl Iterator<Item = (&String, Font, Color)> {
        let news = self.news.iter().map(|it| (it, Font::CAPTION, theme::YELLOW));
        news.chain(self.note.iter().map(|it| (it, Font::SMALL, theme::MUTED)))
    }

    fn details_height(&self) -> f32 {
        let figures = if self.figures.is_empty() { 0.0 } else { FIGURES + GAP };
        NOTE * self.lines().count() as f32 + GAP + figures
    }

    /// Where `above` has no height, stars stand beside the title and a tick is left out.
    fn draw_title(&self, ui: &mut Ui, above: Rect, mut row: Rect) {
        let since = self.since.map(|since| since + 0.15);
        let stars_beside = matches!(self.emblem, Some(Emblem::Stars(_))) && above.is_empty();
        let stars = if stars_beside { 3.0 * EMBLEM[0] + GAP } else { 0.0 };
        let largest = if row.height() < ROOMY.title - 0.5 { Font::TITLE } else { Font::DISPLAY };
        let font = ui.font_to_fit(&self.title, row.width() - stars, [largest, Font::TITLE]);
        if stars_beside {
            row = row.narrowed(stars + ui.text_width(&self.title, font));
        }
        match self.emblem {
            Some(emblem) if stars_beside => {
                emblem.draw(ui, row.cut_start(stars).cut_start(stars - GAP), since);
            }
            Some(emblem) if !above.is_empty() => emblem.draw(ui, above, since),
            _ => {}
        }
        ui.heading(row, &self.title, font, Align::Centre);
    }

    fn draw_details(&self, ui: &mut Ui, mut area: Rect) {
        for (line, font, ink) in self.lines() {
            ui.label(area.cut_top(NOTE), line, font, ink, Align::Centre);
        }
        area.cut_top(GAP);
        let cells = area.cut_top(FIGURES).columns(self.figures.len(), GAP);
        for (figure, cell) in self.figures.iter().zip(cells) {
            figure.draw(ui, cell);
        }
    }
}

fn button_places<T>(
    ui: &mut Ui,
    mut area: Rect,
    choices: &[(Button, T)],
    spacing: Spacing,
) -> Vec<Rect> {
    let mut places = Vec::new();
    if spacing.two_rows {
        places.push(area.cut_top(TARGET));
    }
    let in_last_row = choices.iter().skip(places.len());
    let needed: Vec<_> = in_last_row.map(|(button, _)| button.least_width(ui)).collect();
    places.extend(area.cut_bottom(TARGET).columns_for(&needed, GAP));
    places
}

impl Emblem {
    fn draw(self, ui: &mut Ui, rect: Rect, since: Option<f64>) {
        match self {
            Self::Stars(stars) => {
                ui.stars(rect, stars, since);
                ui.control(Control::new(Role::Img, &t!("stars-of-3-stars", stars), rect));
            }
            Self::Tick => {
                let grown = since.map_or(1.0, |since| pop(ui.clock.progress(since, 0.3)));
                let size = (rect.height() - 4.0) * grown.max(0.05);
                ui.disc(rect.centre(), size / 2.0, theme::GREEN);
                ui.icon(icons::CHECK, rect.centre(), size * 0.65, theme::INK);
            }
        }
    }
}
