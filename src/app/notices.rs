//! Messages that lie over any screen: problems, passing remarks, a failure to save, an update.

use glam::vec2;

use super::live_region::LiveRegion;
use crate::host::Effect;
use crate::screens::{Context, Request, Route};
use crate::ui::theme::{self, GAP, MARGIN, TARGET};
use crate::ui::{
    Align, Button, Color, Control, Font, Icon, Key, Rect, Role, Shortcut, Toast, Ui, icons,
};

const REMARK_SECONDS: f64 = 4.5;
/// A problem this fresh is about the screen that is arriving, not the one being left.
const FRESH_SECONDS: f64 = 0.5;
const MOST_LINES: usize = 50;

/// A message on show, and when it came.
struct Message {
    /// Whole, though the toast may show only its start.
    text: String,
    toast: Toast,
    since: f64,
}

#[derive(Default)]
pub struct Notices {
    problem: Option<Message>,
    /// A button under the problem, and where it leads.
    remedy: Option<(&'static str, Route)>,
    remark: Option<Message>,
    /// What to say while saving fails, and the strip of the window kept for saying it.
    banner: Option<(String, Rect)>,
    pub update_ready: bool,
    /// The strip kept for offering the update.
    offer: Option<Rect>,
    live_region: LiveRegion,
}

impl Notices {
    /// Problems that come together are shown together.
    pub fn problem(&mut self, text: String, now: f64) {
        let text = match self.problem.take().filter(|it| now - it.since < FRESH_SECONDS) {
            Some(earlier) if earlier.text.contains(&text) => earlier.text,
            Some(earlier) => format!("{}\n{text}", earlier.text),
            None => text,
        };
        let toast = Toast::new(abridged(&text), icons::WARNING, theme::RED);
        self.problem =
            Some(Message { text, toast: toast.leaving_room(vec2(TARGET, 0.0)), since: now });
        self.remedy = None;
    }

    pub fn offer_remedy(&mut self, label: &'static str, route: Route) {
        self.remedy = Some((label, route));
        self.problem = self
            .problem
            .take()
            .map(|it| Message { toast: it.toast.leaving_room(vec2(TARGET, TARGET + GAP)), ..it });
    }

    pub fn clear_problem(&mut self) {
        self.problem = None;
    }

    pub fn leave_screen(&mut self, now: f64) {
        for message in [&mut self.problem, &mut self.remark] {
            message.take_if(|it| now - it.since >= FRESH_SECONDS);
            if let Some(message) = message {
                message.toast.forget_place();
            }
        }
    }

    pub fn notify(&mut self, text: String, cx: &mut Context) {
        cx.announce(&text);
        let toast = Toast::new(text.clone(), icons::INFO, theme::ACCENT);
        self.remark = Some(Message { text, toast, since: cx.clock.now });
    }

    /// Keeps strips of the window for lasting notices, and returns what is left for the screen.
    pub fn lay_out(&mut self, failure: Option<&str>, at_home: bool, mut window: Rect) -> Rect {
        let height = if window.width() < 700.0 { 72.0 } else { 52.0 };
        self.banner = failure.map(|cause| {
            let text = t!("not-saving", cause);
            (text, window.cut_bottom(height))
        });
        // Updating reloads the page, which would lose whatever is not saved.
        let offers = self.update_ready && at_home && failure.is_none();
        self.offer = offers.then(|| window.cut_bottom(height));
        window
    }

    pub fn view(&mut self, ui: &mut Ui, cx: &mut Context) {
        if let Some(strip) = self.offer {
            self.offer_update(ui, cx, strip);
        }
        let banner =
            self.banner.as_ref().map(|(text, strip)| (text.clone(), banner(ui, cx, text, *strip)));
        // The page has one alert element, which holds both texts.
        let alert = match (self.show_problem(ui, cx), banner) {
            (Some((problem, card)), Some((text, _))) => Some((format!("{problem}\n{text}"), card)),
            (problem, banner) => problem.or(banner),
        };
        if let Some((text, rect)) = alert {
            ui.control(Control::new(Role::Alert, &text, rect));
        }
        self.remark.take_if(|it| cx.clock.now >= it.since + REMARK_SECONDS);
        if let Some(Message { text, toast, since }) = &mut self.remark {
            let card = toast.show(ui, cx.screen);
            ui.control(Control::new(Role::Text, text, card));
            cx.clock.wake_at(*since + REMARK_SECONDS);
        }
        self.live_region.follow(ui.status(), cx);
    }

    /// Returns the problem's text and its card.
    fn show_problem(&mut self, ui: &mut Ui, cx: &mut Context) -> Option<(String, Rect)> {
        let problem = self.problem.as_mut()?;
        let (text, card) = (problem.text.clone(), problem.toast.show(ui, cx.screen));
        let corner = Rect::new(card.max.x - TARGET - 2.0, card.min.y + 2.0, TARGET, TARGET);
        let dismiss =
            Button::icon_only(icons::CLOSE, t!("dismiss")).key(Shortcut::plain(Key::Escape));
        if dismiss.show(ui, corner) {
            self.problem = None;
        }
        let mut footer = card.inset(13.0, 13.0).cut_bottom(TARGET);
        let is_chosen = |(label, _): &mut (&str, Route)| {
            Button::new(label).primary().guarded().show_end(ui, &mut footer)
        };
        if let Some((_, route)) = self.remedy.take_if(is_chosen) {
            self.problem = None;
            cx.go(route);
        }
        Some((text, card))
    }

    fn offer_update(&mut self, ui: &mut Ui, cx: &mut Context, strip: Rect) {
        let text = t!("new-version-ready");
        let mut row = begin_strip(ui, strip, theme::SURFACE);
        self.update_ready = !Button::icon_only(icons::CLOSE, t!("later")).show_end(ui, &mut row);
        if Button::new(t!("update")).primary().show_end(ui, &mut row) {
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
        Some(more @ 1..) => [lines[..MOST_LINES].join("\n"), t!("and-more-more", more)].join("\n"),
        _ => text.to_owned(),
    }
}

/// Returns the place of its words.
fn banner(ui: &mut Ui, cx: &mut Context, text: &str, strip: Rect) -> Rect {
    let mut row = begin_strip(ui, strip, Color::hex(0x4a201d));
    let export = Button::new(t!("export")).primary();
    let export = if ui.is_narrow() { export } else { export.icon(icons::DOWNLOAD) };
    if export.show_end(ui, &mut row) {
        cx.requests.push(Request::BackUp);
    }
    end_strip(ui, row, icons::WARNING, theme::RED, text);
    row
}

/// Returns the row for its buttons.
pub fn begin_strip(ui: &mut Ui, strip: Rect, ground: Color) -> Rect {
    ui.block(strip);
    ui.fill(strip, 0.0, ground);
    strip.inset(GAP, 0.0)
}

/// Fills what the buttons have left of the row.
pub fn end_strip(ui: &mut Ui, mut row: Rect, icon: Icon, color: Color, text: &str) {
    ui.icon(icon, row.cut_start(22.0 + MARGIN).centre(), 22.0, color);
    let height = ui.paragraph_height(text, Font::SMALL, row.width());
    ui.wrapped(
        row.centred(vec2(row.width(), height)),
        text,
        Font::SMALL,
        theme::TEXT,
        Align::Start,
    );
}
