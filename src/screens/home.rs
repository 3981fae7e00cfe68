//! The home screen: a card for each game, and the way back into the last one played.

use glam::vec2;

use super::{Context, Route, Screen, Summary};
use crate::save::ResumePoint;
use crate::save::dailies::Dailies;
use crate::ui::theme::{self, GAP, MARGIN, TARGET};
use crate::ui::{Align, Button, Control, Font, Rect, Role, Sprite, Ui, art, icons};

/// The height of the words beneath a card's picture.
const CARD_TEXT: f32 = 124.0;
/// The width of the words beside it, enough for the longest title.
const LEAST_TEXT_WIDTH: f32 = 184.0;

pub struct Card {
    pub title: &'static str,
    pub blurb: &'static str,
    /// Names the card's art, and starts the names of the game's screens.
    pub game: &'static str,
    pub summary: Summary,
    pub route: fn() -> Route,
}

/// What the games have to show on the home screen.
pub struct Overview {
    pub cards: Vec<Card>,
    /// The game last played, if it is still under way, and a line about it.
    pub unfinished: Option<(ResumePoint, String)>,
    pub has_puzzles: bool,
    pub dailies: Dailies,
}

pub struct Home {
    survey: fn(&Context) -> Overview,
    /// The screen before this one, whose game's card takes the focus.
    came_from: &'static str,
    /// With the generation of the store that it was made from.
    overview: Option<(Overview, u32)>,
}

impl Home {
    pub fn new(survey: fn(&Context) -> Overview, came_from: &'static str) -> Self {
        Self { survey, came_from, overview: None }
    }
}

impl Screen for Home {
    fn name(&self) -> &'static str {
        "home"
    }

    fn update(&mut self, cx: &mut Context) {
        let generation = cx.store.generation();
        self.overview.take_if(|(_, made_from)| *made_from != generation);
        self.overview.get_or_insert_with(|| ((self.survey)(cx), generation));
    }

    fn view(&mut self, ui: &mut Ui, cx: &mut Context) {
        if let Some((overview, _)) = &self.overview {
            overview.view(ui, cx, self.came_from);
        }
    }

    fn back(&mut self, _cx: &mut Context) {}

    fn can_go_back(&self) -> bool {
        false
    }
}

/// The sizes of the page's parts, from the top down.
struct Layout {
    column: Rect,
    /// The cards lie one above another, each with its picture at the left.
    stacked: bool,
    header: f32,
    card_height: f32,
    spacing: f32,
    footer: f32,
    /// Of the whole page, which scrolls if the window is shorter.
    height: f32,
}

impl Layout {
    fn new(ui: &Ui, cards: usize, can_continue: bool) -> Self {
        let (screen, small) = (ui.screen(), ui.is_narrow() || ui.is_short());
        let column = screen.inset(if small { MARGIN } else { 40.0 }, 0.0).narrowed(1160.0);
        let stacked = column.width() < if ui.is_short() { 500.0 } else { 660.0 };
        let header = if screen.height() < 660.0 { 60.0 } else { 96.0 };
        let footer = (TARGET + GAP) * if can_continue && stacked { 3.0 } else { 2.0 } - GAP;
        let spacing = if small || stacked { 12.0 } else { 24.0 };
        let room = screen.height() - header - footer - spacing - MARGIN;
        let card_height = if stacked {
            ((room + spacing) / cards as f32 - spacing).clamp(104.0, 200.0)
        } else {
            (column.column_width(cards, spacing) * 0.8 + CARD_TEXT).min(room).max(140.0)
        };
        let rows = if stacked { cards as f32 } else { 1.0 };
        let height = header + rows * (card_height + spacing) + footer + MARGIN;
        Self { column, stacked, header, card_height, spacing, footer, height }
    }
}

impl Overview {
    fn view(&self, ui: &mut Ui, cx: &mut Context, came_from: &str) {
        let count = self.cards.len();
        let Layout { column, stacked, header, card_height, spacing, footer, height } =
            Layout::new(ui, count, self.unfinished.is_some());
        ui.scroll(t!("games"), ui.screen(), [height, 0.0], |ui, content| {
            let top = content.min.y + ((ui.screen().height() - height) * 0.42).max(0.0).round();
            let mut page = Rect::new(column.min.x, top, column.width(), height);
            header_row(ui, cx, page.cut_top(header));
            let cells = page.grid(if stacked { 1 } else { count }, card_height, spacing);
            for (card, cell) in self.cards.iter().zip(cells) {
                let control = Control::new(Role::Button, card.title, cell)
                    .autofocus(came_from.starts_with(card.game));
                if ui.card_button(control, |ui, rect| card.draw(ui, rect, stacked)) {
                    cx.go((card.route)());
                }
            }
            page.cut_bottom(MARGIN);
            self.footer(ui, cx, page.cut_bottom(footer), stacked);
        });
    }

    fn daily_row(&self, ui: &mut Ui, cx: &mut Context, mut row: Rect, stacked: bool) {
        let today = cx.today();
        let is_finished = self.dailies.is_finished(today);
        let name = if is_finished {
            t!("daily-jigsaw-date-finished", date = today.in_words())
        } else {
            t!("daily-jigsaw-date", date = today.in_words())
        };
        let daily = Button::new(t!("daily-jigsaw")).named(&name).icon(if is_finished {
            icons::CHECK
        } else {
            icons::SPARKLE
        });
        let records = Button::new(t!("records"))
            .icon(icons::CALENDAR)
            .tooltip(t!("records-earlier-daily-puzzles"));
        let (wants_daily, wants_records) = if stacked {
            let left = row.cut_start(row.column_width(2, GAP));
            row.cut_start(GAP);
            (daily.show(ui, left), records.show(ui, row))
        } else {
            let wants_daily = daily.show_start(ui, &mut row);
            let wants_records = records.show_end(ui, &mut row);
            footer_text(ui, row.inset(GAP / 2.0, 0.0), &today.in_words());
            (wants_daily, wants_records)
        };
        if wants_daily {
            cx.go(Route::DailyJigsaw(today));
        } else if wants_records {
            cx.go(Route::Records);
        }
    }

    fn footer(&self, ui: &mut Ui, cx: &mut Context, mut area: Rect, stacked: bool) {
        let mut row = area.cut_bottom(TARGET);
        area.cut_bottom(GAP);
        self.daily_row(ui, cx, area.cut_bottom(TARGET), stacked);
        let library = Button::new(t!("my-puzzles")).icon(icons::PIECE).disabled(!self.has_puzzles);
        let library =
            if self.has_puzzles { library } else { library.tooltip(t!("start-a-jigsaw-first")) };
        let open = Button::new(t!("open-a-file")).icon(icons::FOLDER);
        let open = open.tooltip(t!("photo-puzzle-level-or"));
        let (wants_library, wants_file) = if stacked {
            let left = row.cut_start(row.column_width(2, GAP));
            row.cut_start(GAP);
            (library.show(ui, left), open.show(ui, row))
        } else {
            let wants_file = open.show_end(ui, &mut row);
            (library.show_end(ui, &mut row), wants_file)
        };
        if wants_library {
            cx.go(Route::JigsawLibrary);
        }
        if wants_file {
            cx.choose_file();
        }

        if stacked {
            row = area.cut_top(TARGET);
        }
        if let Some((place, what)) = &self.unfinished {
            if Button::new(t!("continue")).icon(icons::PLAY).primary().show_start(ui, &mut row) {
                cx.go(Route::Resume(place.clone()));
            }
            if stacked || row.width() >= 120.0 {
                footer_text(ui, row.inset(GAP / 2.0, 0.0), what);
            }
        } else if !stacked && !cx.touch {
            let hint = t!("drop-or-paste-photo");
            footer_text(ui, row, hint);
        }
    }
}

fn footer_text(ui: &mut Ui, row: Rect, text: &str) {
    if ui.text_width(text, Font::BODY) <= row.width() {
        ui.label(row, text, Font::BODY, theme::MUTED, Align::Start);
    } else {
        ui.two_line_label(row, text, theme::MUTED);
    }
}

fn header_row(ui: &mut Ui, cx: &mut Context, mut row: Rect) {
    let settings = Button::new(t!("settings")).icon(icons::SETTINGS).compact(ui.is_narrow());
    // Shown after Join, which it follows for the Tab key too.
    let mut corner = row.cut_end(settings.width(ui) + GAP);
    let join = Button::new(t!("join-a-puzzle")).icon(icons::PEOPLE).compact(row.width() < 480.0);
    if join.show_end(ui, &mut row) {
        cx.go(Route::Join(None));
    }
    if settings.show_end(ui, &mut corner) {
        cx.open_settings();
    }
    let small = row.height() < 80.0 || row.width() < 264.0;
    let mark_size = if small { 40.0 } else { 56.0 };
    let mark = row.cut_start(mark_size).centred(vec2(mark_size, mark_size));
    if let Some(logo) = art::image("logo") {
        ui.draw(Sprite::new(&logo, mark).rounded(mark_size / 4.0));
    }
    row.cut_start(14.0);
    if small {
        return ui.heading(row, "Piecebox", Font::TITLE, Align::Start);
    }
    let mut lines = row.centred(vec2(row.width(), 58.0));
    ui.heading(lines.cut_top(38.0), "Piecebox", Font::DISPLAY, Align::Start);
    ui.label(lines, t!("quiet-table-always-open"), Font::BODY, theme::MUTED, Align::Start);
}

impl Card {
    fn draw(&self, ui: &mut Ui, mut rect: Rect, sideways: bool) {
        let brief = !sideways && ui.is_short();
        let picture = if sideways {
            rect.cut_start((rect.width() * 0.44).min(rect.width() - LEAST_TEXT_WIDTH).round())
        } else {
            rect.cut_top(rect.height() - if brief { 80.0 } else { CARD_TEXT })
        };
        if let Some(image) = art::image(&format!("cards/{}", self.game)) {
            ui.card_picture(picture.union(rect), Sprite::covering(&image, picture));
        }
        let mut text = rect.inset(MARGIN, if brief { 10.0 } else { 14.0 });
        ui.text(text.cut_top(28.0), self.title, Font::TITLE, theme::TEXT, Align::Start);
        text.cut_bottom(2.0);
        ui.meter(text.cut_bottom(4.0), self.summary.share, theme::ACCENT);
        let status = text.cut_bottom(28.0);
        ui.text(status, &self.summary.text, Font::CAPTION, theme::ACCENT, Align::Start);
        if ui.paragraph_height(self.blurb, Font::SMALL, text.width()) <= text.height() + 4.0 {
            ui.wrapped(text, self.blurb, Font::SMALL, theme::MUTED, Align::Start);
        }
    }
}
