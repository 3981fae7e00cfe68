//! The card that ends a game: how it went, and where to go from there.

use glam::{Vec2, vec2};

use super::motion::{ease_out, pop};
use super::theme::{self, GAP, MARGIN, TARGET};
use super::{Align, Button, Control, Font, Rect, Role, Ui, icons};

const TITLE: f32 = 44.0;
const NOTE: f32 = 20.0;
const FIGURES: f32 = 56.0;
const BUTTONS: f32 = 2.0 * TARGET + GAP;
/// The emblem takes the height that is left, within these bounds, or else is left out.
const EMBLEM: [f32; 2] = [28.0, 64.0];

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
            Some(Emblem::Stars(stars)) => Some(format!("{stars} of 3 stars")),
            _ => None,
        };
        let words = [Some(self.title.clone()), stars, self.news.clone(), self.note.clone()];
        let figures = self.figures.iter().map(|it| format!("{}, {}", it.value, it.remark));
        words.into_iter().flatten().chain(figures).collect::<Vec<_>>().join(" · ")
    }

    /// Shows it in the middle of `area`, with the first choice above the rest. It is not modal,
    /// so Back and the settings stay within reach.
    pub fn show<T>(&self, ui: &mut Ui, area: Rect, choices: Vec<(Button, T)>) -> Option<T> {
        let lines =
            [(&self.news, Font::CAPTION, theme::YELLOW), (&self.note, Font::SMALL, theme::MUTED)];
        let words = NOTE * lines.iter().filter(|(line, ..)| line.is_some()).count() as f32;
        let figures = if self.figures.is_empty() { 0.0 } else { FIGURES + GAP };
        let rest = TITLE + words + GAP + figures + BUTTONS + 2.0 * MARGIN;
        let spare = (area.height() - rest).min(EMBLEM[1]);
        let emblem = self.emblem.filter(|_| spare >= EMBLEM[0]);

        let size =
            vec2(Self::SIZE.x.min(ui.screen().width()), rest + emblem.map_or(0.0, |_| spare));
        let risen = self.since.map_or(1.0, |since| ease_out(ui.clock.progress(since, 0.25)));
        let card = area.centred(size).moved(vec2(0.0, 24.0 * (1.0 - risen)));
        let card = card.kept_inside(ui.screen()).rounded();
        ui.block(card);
        ui.card(card, 24.0);

        let mut inside = card.inset(MARGIN, MARGIN);
        if let Some(emblem) = emblem {
            emblem.draw(ui, inside.cut_top(spare), self.since.map(|since| since + 0.15));
        }
        let font = ui.font_to_fit(&self.title, inside.width(), [Font::DISPLAY, Font::TITLE]);
        ui.heading(inside.cut_top(TITLE), &self.title, font, Align::Centre);
        for (line, font, ink) in lines {
            if let Some(it) = line {
                ui.label(inside.cut_top(NOTE), it, font, ink, Align::Centre);
            }
        }
        inside.cut_top(GAP);
        let cells = inside.cut_top(figures).cut_top(FIGURES).columns(self.figures.len(), GAP);
        self.figures.iter().zip(cells).for_each(|(figure, cell)| figure.draw(ui, cell));

        let others = inside.cut_bottom(TARGET).columns(choices.len().saturating_sub(1), GAP);
        let places = [inside.cut_top(TARGET)].into_iter().chain(others);
        ui.guarded(|ui| ui.choose(choices, places))
    }
}

impl Emblem {
    fn draw(self, ui: &mut Ui, rect: Rect, since: Option<f64>) {
        match self {
            Self::Stars(stars) => {
                ui.stars(rect, stars, since);
                ui.control(Control::new(Role::Img, &format!("{stars} of 3 stars"), rect));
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
