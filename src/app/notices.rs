//! Messages that lie over any screen: problems, passing remarks, a failure to save, an update.

use glam::vec2;

use crate::host::Effect;
use crate::screens::{Context, Request};
use crate::ui::theme::{self, GAP, MARGIN, TARGET};
use crate::ui::{Align, Button, Color, Control, Font, Icon, Rect, Role, Ui, icons};

const REMARK_SECONDS: f64 = 4.5;
/// A problem this fresh is about the screen that is arriving, not the one being left.
const FRESH_SECONDS: f64 = 0.5;
const MOST_LINES: usize = 8;

#[derive(Default)]
pub struct Notices {
    problem: Option<(String, f64)>,
    remark: Option<(String, f64)>,
    /// What to say while saving fails, and the strip of the window kept for saying it.
    banner: Option<(String, Rect)>,
    pub update_ready: bool,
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

    /// Returns the part of the window that is left for the screen.
    pub fn set_saving_failure(&mut self, cause: Option<&str>, mut window: Rect) -> Rect {
        self.banner = cause.map(|cause| {
            let text = format!("Not saving: {cause}. Play on, and export to keep your progress.");
            (text, window.cut_bottom(if window.width() < 700.0 { 72.0 } else { 52.0 }))
        });
        window
    }

    pub fn view(&mut self, ui: &mut Ui, cx: &mut Context, at_home: bool) {
        let mut room = cx.screen.inset(GAP, 0.0).narrowed(600.0);
        room.cut_top(theme::BAR + GAP);
        let mut alert = None;
        if let Some((text, _)) = &self.problem {
            let card = toast(ui, &mut room, icons::WARNING, theme::RED, &abridged(text), TARGET);
            alert = Some((text.clone(), card));
            let corner = Rect::new(card.max.x - TARGET - 2.0, card.min.y + 2.0, TARGET, TARGET);
            if Button::icon_only(icons::CLOSE, "Dismiss").show(ui, corner) {
                self.problem = None;
            }
        }
        self.remark.take_if(|(_, since)| cx.clock.now >= *since + REMARK_SECONDS);
        if let Some((text, since)) = &self.remark {
            let card = toast(ui, &mut room, icons::INFO, theme::ACCENT, text, GAP);
            ui.control(Control::new(Role::Text, text, card));
            cx.clock.wake_at(since + REMARK_SECONDS);
        }
        if self.update_ready && at_home {
            self.offer_update(ui, cx, &mut room);
        }
        if let Some((text, strip)) = &self.banner {
            banner(ui, cx, text, *strip);
            alert = Some(match alert {
                Some((problem, card)) => (format!("{problem}\n{text}"), card),
                None => (text.clone(), *strip),
            });
        }
        if let Some((text, rect)) = alert {
            ui.control(Control::new(Role::Alert, &text, rect).id(""));
        }
    }

    fn offer_update(&mut self, ui: &mut Ui, cx: &mut Context, room: &mut Rect) {
        let text = "A new version is ready. Your saves carry over.";
        let mut row = toast(ui, room, icons::DOWNLOAD, theme::ACCENT, text, 140.0);
        ui.control(Control::new(Role::Text, text, row));
        row.cut_right(2.0);
        self.update_ready = !Button::icon_only(icons::CLOSE, "Later").show_right(ui, &mut row);
        if Button::new("Update").primary().show_right(ui, &mut row) {
            cx.effects.push(Effect::ApplyUpdate);
        }
    }
}

/// The alert element holds the whole text; the screen has room for its start.
fn abridged(text: &str) -> String {
    let lines: Vec<_> = text.lines().collect();
    match lines.len().checked_sub(MOST_LINES) {
        Some(more @ 1..) => format!("{}\n…and {more} more.", lines[..MOST_LINES].join("\n")),
        _ => text.to_owned(),
    }
}

/// A card off the top of `room`, with `spare` pixels free at its right.
fn toast(ui: &mut Ui, room: &mut Rect, icon: Icon, color: Color, text: &str, spare: f32) -> Rect {
    let widest = text.lines().map(|line| ui.text_width(line, Font::BODY)).fold(0.0, f32::max);
    let width = widest.min(room.width() - 48.0 - GAP - spare);
    let height = ui.paragraph_height(text, Font::BODY, width);
    let card = room.cut_top(height + 26.0).narrowed(width + 48.0 + GAP + spare).rounded();
    room.cut_top(GAP);
    ui.card(card, 12.0);
    ui.outline(card, 12.0, 1.0, color.faded(0.6));
    ui.icon(icon, card.min + vec2(26.0, 24.0), 22.0, color);
    let words = Rect::at(card.min + vec2(48.0, 13.0), vec2(width, height));
    ui.clipped(card, |ui| ui.wrapped(words, text, Font::BODY, theme::TEXT, Align::Left));
    card
}

fn banner(ui: &mut Ui, cx: &mut Context, text: &str, strip: Rect) {
    ui.block(strip);
    ui.fill(strip, 0.0, Color::hex(0x4a201d));
    let mut row = strip.inset(GAP, 0.0);
    if Button::new("Export").icon(icons::DOWNLOAD).primary().show_right(ui, &mut row) {
        cx.requests.push(Request::BackUp);
    }
    ui.icon(icons::WARNING, row.cut_left(22.0 + MARGIN).centre(), 22.0, theme::RED);
    let height = ui.paragraph_height(text, Font::SMALL, row.width());
    ui.wrapped(row.centred(vec2(row.width(), height)), text, Font::SMALL, theme::TEXT, Align::Left);
}
