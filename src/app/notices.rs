//! Messages that lie over any screen: problems, passing remarks, a failure to save, an update.

use glam::{Vec2, vec2};

use crate::host::Effect;
use crate::screens::{Context, Request, Route};
use crate::ui::theme::{self, GAP, MARGIN, TARGET};
use crate::ui::{Align, Button, Color, Control, Font, Icon, Key, Rect, Role, Shortcut, Ui, icons};

const REMARK_SECONDS: f64 = 4.5;
/// A problem this fresh is about the screen that is arriving, not the one being left.
const FRESH_SECONDS: f64 = 0.5;
const MOST_LINES: usize = 50;
/// A longer message scrolls.
const MOST_HEIGHT: f32 = 360.0;

#[derive(Default)]
pub struct Notices {
    problem: Option<(String, f64)>,
    /// A button under the problem, and where it leads.
    remedy: Option<(&'static str, Route)>,
    remark: Option<(String, f64)>,
    /// What to say while saving fails, and the strip of the window kept for saying it.
    banner: Option<(String, Rect)>,
    pub update_ready: bool,
    /// The strip kept for offering the update.
    offer: Option<Rect>,
}

impl Notices {
    /// Problems that come together are shown together.
    pub fn problem(&mut self, text: String, now: f64) {
        let text = match self.problem.take().filter(|(_, since)| now - since < FRESH_SECONDS) {
            Some((earlier, _)) if earlier.contains(&text) => earlier,
            Some((earlier, _)) => format!("{earlier}\n{text}"),
            None => text,
        };
        self.problem = Some((text, now));
        self.remedy = None;
    }

    pub fn offer_remedy(&mut self, label: &'static str, route: Route) {
        self.remedy = Some((label, route));
    }

    pub fn clear_problem(&mut self) {
        self.problem = None;
    }

    pub fn leave_screen(&mut self, now: f64) {
        self.problem.take_if(|(_, since)| now - *since >= FRESH_SECONDS);
        self.remark.take_if(|(_, since)| now - *since >= FRESH_SECONDS);
    }

    pub fn notify(&mut self, text: String, cx: &mut Context) {
        cx.announce(&text);
        self.remark = Some((text, cx.clock.now));
    }

    /// Keeps strips of the window for lasting notices, and returns what is left for the screen.
    pub fn lay_out(&mut self, failure: Option<&str>, at_home: bool, mut window: Rect) -> Rect {
        let height = if window.width() < 700.0 { 72.0 } else { 52.0 };
        self.banner = failure.map(|cause| {
            let text = format!("Not saving: {cause}. Play on, and export to keep your progress.");
            (text, window.cut_bottom(height))
        });
        // Updating reloads the page, which would lose whatever is not saved.
        let offers = self.update_ready && at_home && failure.is_none();
        self.offer = offers.then(|| window.cut_bottom(height));
        window
    }

    pub fn view(&mut self, ui: &mut Ui, cx: &mut Context) {
        let mut room = cx.screen.inset(GAP, 0.0).narrowed(600.0);
        // A dialog hides the bar, and has its own controls just beneath where that was.
        room.cut_top(if cx.paused { GAP } else { theme::BAR + GAP });
        let mut alert = None;
        if let Some((text, _)) = &self.problem {
            let spare = vec2(TARGET, if self.remedy.is_some() { TARGET + GAP } else { 0.0 });
            let card = toast(ui, &mut room, icons::WARNING, theme::RED, &abridged(text), spare);
            alert = Some((text.clone(), card));
            let corner = Rect::new(card.max.x - TARGET - 2.0, card.min.y + 2.0, TARGET, TARGET);
            if Button::icon_only(icons::CLOSE, "Dismiss")
                .key(Shortcut::plain(Key::Escape))
                .show(ui, corner)
            {
                self.problem = None;
            }
            let mut footer = card.inset(13.0, 13.0).cut_bottom(TARGET);
            let is_chosen = |(label, _): &mut (&str, Route)| {
                Button::new(label).primary().guarded().show_right(ui, &mut footer)
            };
            if let Some((_, route)) = self.remedy.take_if(is_chosen) {
                self.problem = None;
                cx.go(route);
            }
        }
        self.remark.take_if(|(_, since)| cx.clock.now >= *since + REMARK_SECONDS);
        if let Some((text, since)) = &self.remark {
            let card = toast(ui, &mut room, icons::INFO, theme::ACCENT, text, vec2(GAP, 0.0));
            ui.control(Control::new(Role::Text, text, card));
            cx.clock.wake_at(since + REMARK_SECONDS);
        }
        if let Some(strip) = self.offer {
            self.offer_update(ui, cx, strip);
        }
        if let Some((text, strip)) = &self.banner {
            banner(ui, cx, text, *strip);
            alert = Some(match alert {
                Some((problem, card)) => (format!("{problem}\n{text}"), card),
                None => (text.clone(), *strip),
            });
        }
        if let Some((text, rect)) = alert {
            ui.control(Control::new(Role::Alert, &text, rect));
        }
    }

    fn offer_update(&mut self, ui: &mut Ui, cx: &mut Context, strip: Rect) {
        let text = "A new version is ready. Your saves carry over.";
        let mut row = begin_strip(ui, strip, theme::SURFACE);
        self.update_ready = !Button::icon_only(icons::CLOSE, "Later").show_right(ui, &mut row);
        if Button::new("Update").primary().show_right(ui, &mut row) {
            cx.effects.push(Effect::ApplyUpdate);
        }
        end_strip(ui, row, icons::DOWNLOAD, theme::ACCENT, text);
        ui.control(Control::new(Role::Text, text, row));
    }
}

/// The alert element holds the whole text; the screen shows the start of a very long one.
fn abridged(text: &str) -> String {
    let lines: Vec<_> = text.lines().collect();
    match lines.len().checked_sub(MOST_LINES) {
        Some(more @ 1..) => format!("{}\n…and {more} more.", lines[..MOST_LINES].join("\n")),
        _ => text.to_owned(),
    }
}

/// A card off the top of `room`, with `spare` pixels free at its right and at its bottom.
fn toast(ui: &mut Ui, room: &mut Rect, icon: Icon, color: Color, text: &str, spare: Vec2) -> Rect {
    let widest = text.lines().map(|line| ui.text_width(line, Font::BODY)).fold(0.0, f32::max);
    let width = widest.min(room.width() - 48.0 - GAP - spare.x);
    let lines: Vec<_> = text
        .lines()
        .map(|line| (line, ui.paragraph_height(line, Font::BODY, width) + GAP))
        .collect();
    let height = lines.iter().map(|(_, height)| height).sum::<f32>() - GAP;
    let shown = height.min(MOST_HEIGHT).min(room.height() - 26.0 - GAP - spare.y).max(0.0);
    let card =
        room.cut_top(shown + 26.0 + spare.y).narrowed(width + 48.0 + GAP + spare.x).rounded();
    room.cut_top(GAP);
    ui.card(card, 12.0);
    ui.outline(card, 12.0, 1.0, color.faded(0.6));
    ui.icon(icon, card.min + vec2(26.0, 24.0), 22.0, color);
    let words = Rect::at(card.min + vec2(48.0, 13.0), vec2(width + GAP, shown));
    let write = |ui: &mut Ui, content: Rect| {
        let mut column = Rect::at(content.min, vec2(width, height + GAP));
        for (line, height) in lines {
            ui.wrapped(column.cut_top(height), line, Font::BODY, theme::TEXT, Align::Left);
        }
    };
    if shown < height {
        ui.scroll("Message", words, [height, 0.0], write);
    } else {
        write(ui, words);
    }
    card
}

fn banner(ui: &mut Ui, cx: &mut Context, text: &str, strip: Rect) {
    let mut row = begin_strip(ui, strip, Color::hex(0x4a201d));
    if Button::new("Export").icon(icons::DOWNLOAD).primary().show_right(ui, &mut row) {
        cx.requests.push(Request::BackUp);
    }
    end_strip(ui, row, icons::WARNING, theme::RED, text);
}

/// Returns the row for its buttons.
pub fn begin_strip(ui: &mut Ui, strip: Rect, ground: Color) -> Rect {
    ui.block(strip);
    ui.fill(strip, 0.0, ground);
    strip.inset(GAP, 0.0)
}

/// Fills what the buttons have left of the row.
pub fn end_strip(ui: &mut Ui, mut row: Rect, icon: Icon, color: Color, text: &str) {
    ui.icon(icon, row.cut_left(22.0 + MARGIN).centre(), 22.0, color);
    let height = ui.paragraph_height(text, Font::SMALL, row.width());
    ui.wrapped(row.centred(vec2(row.width(), height)), text, Font::SMALL, theme::TEXT, Align::Left);
}
