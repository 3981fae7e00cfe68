//! The settings dialog, which opens over any screen and leaves it as it was.

use glam::vec2;

pub use super::settings_page::Page;
use super::{Context, Request, surface_choice};
use super::{Route, language_choice};
use crate::host::Effect;
use crate::rules::swap::{Challenge, Grid};
use crate::save::Settings;
use crate::ui::motion::format_time;
use crate::ui::theme::{self, FIELD, GAP, TARGET};
use crate::ui::{Align, Button, Font, Rect, Ui, WheelMode, icons};

const WIDTH: f32 = 440.0;
const ROW: f32 = 52.0;

type Command = fn(&mut Context);
type Switch = (&'static str, &'static str, fn(&mut Settings) -> &mut bool);

fn general() -> Vec<Switch> {
    vec![
        (t!("music"), t!("quiet-tunes-all-three"), |it| &mut it.music),
        (t!("sound-effects"), t!("clicks-joins-and-jingles"), |it| &mut it.effects),
        (t!("haptics"), t!("vibration-on-devices-have"), |it| &mut it.haptics),
        (t!("reduce-motion"), t!("no-slides-sparkles-or"), |it| &mut it.reduce_motion),
        (t!("high-contrast"), t!("also-on-if-system"), |it| &mut it.high_contrast),
        (t!("keep-the-screen-awake"), t!("while-game-open"), |it| &mut it.keep_awake),
    ]
}

fn jigsaw() -> Vec<Switch> {
    vec![
        (t!("green-glow"), t!("shows-when-piece-ready"), |it| &mut it.jigsaw.green_glow),
        (t!("near-glow"), t!("yellow-nudge-when-fit"), |it| &mut it.jigsaw.near_glow),
        (t!("click-to-confirm"), t!("ready-pair-waits-click"), |it| {
            &mut it.jigsaw.click_to_confirm
        }),
        (t!("click-to-carry"), t!("one-click-lifts-next"), |it| &mut it.jigsaw.click_to_carry),
        (t!("hide-the-timer"), t!("the-time-still-counts"), |it| &mut it.jigsaw.hide_timer),
        (t!("ghost-picture"), t!("faint-picture-frame"), |it| &mut it.jigsaw.ghost_picture),
        (t!("grid-lines"), t!("where-pieces-lie-frame"), |it| &mut it.jigsaw.grid_lines),
        (t!("highlight-edges"), t!("marks-loose-pieces-border"), |it| {
            &mut it.jigsaw.highlight_edges
        }),
        (t!("piece-outlines"), t!("bright-line-around-loose"), |it| &mut it.jigsaw.piece_outlines),
        (t!("joined-outlines"), t!("blue-line-around-joined"), |it| &mut it.jigsaw.joined_outlines),
        (t!("magnifier"), t!("enlarges-piece-under-pointer"), |it| &mut it.jigsaw.magnifier),
    ]
}

fn swap() -> Vec<Switch> {
    vec![(t!("unlimited-hints"), t!("otherwise-three-each-attempt"), |it| &mut it.unlimited_hints)]
}

fn shelf() -> Vec<Switch> {
    vec![
        (t!("relaxed"), t!("no-limit-on-moves"), |it| &mut it.shelf_relaxed),
        (t!("timed"), t!("use-levels-time-limit"), |it| &mut it.shelf_timed),
    ]
}

fn pages() -> [(Page, &'static str); 4] {
    [
        (Page::General, t!("general")),
        (Page::Jigsaw, t!("jigsaw")),
        (Page::Swap, t!("tiles")),
        (Page::Shelf, t!("shelves")),
    ]
}

/// The page's switches, and the height of all that is on it.
fn contents(page: Page, ui: &mut Ui) -> (Vec<Switch>, f32) {
    let width = ui.dialog_width(WIDTH) - 2.0 * GAP;
    let mut note = |text| ui.paragraph_height(text, Font::SMALL, width) + GAP;
    let (switches, extras) = match page {
        Page::General | Page::Language => {
            (general(), 5.0 * ROW + 2.0 * FIELD + note(t!("they-stay-browser")))
        }
        Page::Jigsaw => (jigsaw(), surface_choice::HEIGHT + FIELD),
        Page::Swap => (swap(), FIELD + note(t!("challenge-applies-from-next"))),
        Page::Shelf => (shelf(), 0.0),
    };
    let height = switches.len() as f32 * ROW + extras + GAP;
    (switches, height)
}

/// Whether the player closed the dialog.
pub fn view(page: &mut Page, ui: &mut Ui, cx: &mut Context) -> bool {
    if *page == Page::Language {
        if language_choice::dialog(ui, cx) {
            *page = Page::General;
        }
        return false;
    }
    let mut height = |page: Page| TARGET + GAP + contents(page, ui).1;
    let tallest = pages().iter().map(|(page, _)| height(*page)).fold(0.0, f32::max);
    let height = height(*page);
    let size = vec2(ui.dialog_width(WIDTH), height);
    ui.paged_dialog(t!("settings"), size, tallest, |ui, mut body| {
        ui.radios(body.cut_top(TARGET), t!("settings-page"), &pages(), page);
        body.cut_top(GAP);
        let (switches, height) = contents(*page, ui);
        let name = match page {
            Page::General | Page::Language => t!("general-settings"),
            Page::Jigsaw => t!("jigsaw-settings"),
            Page::Swap => t!("swap-settings"),
            Page::Shelf => t!("shelf-settings"),
        };
        ui.keyed(*page, |ui| {
            ui.scroll(name, body.inset(-12.0, 0.0), [height, 0.0], |ui, content| {
                let mut rows = content.inset(4.0, 4.0);
                if *page == Page::General {
                    if language_choice::button(
                        ui,
                        rows.cut_top(ROW).inset(GAP, 0.0).cut_bottom(TARGET),
                    ) {
                        *page = Page::Language;
                        return;
                    }
                    let Settings { size, music_volume, effects_volume, .. } = &mut cx.settings;
                    ui.stepper(rows.cut_top(ROW), t!("text-and-controls"), size, 100..=200, 25);
                    ui.stepper(rows.cut_top(ROW), t!("music-volume"), music_volume, 10..=100, 10);
                    ui.stepper(
                        rows.cut_top(ROW),
                        t!("effects-volume"),
                        effects_volume,
                        10..=100,
                        10,
                    );
                }
                for (label, detail, field) in switches {
                    ui.switch(rows.cut_top(ROW), label, detail, field(&mut cx.settings));
                }
                extras(*page, ui, cx, rows.inset(GAP, 0.0));
            });
        });
    })
}

fn extras(page: Page, ui: &mut Ui, cx: &mut Context, mut area: Rect) {
    area.cut_top(GAP);
    match page {
        Page::General => your_data(ui, cx, area),
        Page::Jigsaw => {
            surface_choice::show(ui, area.cut_top(surface_choice::HEIGHT), cx);
            wheel_choice(ui, &mut area, &mut cx.settings.wheel);
        }
        Page::Swap => {
            challenge_choice(ui, &mut area, &mut cx.settings.swap_challenge, None);
            area.cut_top(GAP);
            let text = t!("challenge-applies-from-next");
            ui.paragraph(&mut area, text, Font::SMALL, theme::MUTED);
        }
        Page::Shelf | Page::Language => {}
    }
}

fn wheel_choice(ui: &mut Ui, area: &mut Rect, mode: &mut WheelMode) {
    use WheelMode::{Automatic, Scrolls, Zooms};
    let modes = [(Automatic, t!("automatic")), (Zooms, t!("zooms")), (Scrolls, t!("scrolls"))];
    let terms = match mode {
        Automatic => t!("mouse-zooms-trackpad-pans"),
        Zooms => t!("on-a-trackpad-too"),
        Scrolls => t!("pinch-or-hold-ctrl"),
    };
    let mut line = area.cut_top(28.0);
    ui.caption(&mut line.cut_start(56.0), t!("wheel"));
    ui.label(line, terms, Font::SMALL, theme::MUTED, Align::End);
    ui.radios(area.cut_top(TARGET), t!("wheel"), &modes, mode);
}

/// The challenge for Christmas tiles, under its caption, off the top of `area`. `own_grid` is that
/// of a board outside the campaign.
pub fn challenge_choice(
    ui: &mut Ui,
    area: &mut Rect,
    chosen: &mut Challenge,
    own_grid: Option<Grid>,
) {
    use Challenge::{MoveLimit, None, Timed};
    let challenges = [(None, t!("none")), (Timed, t!("timed")), (MoveLimit, t!("move-limit"))];
    let time = own_grid.map_or(t!("keys-1-4-or-10").into(), |grid| {
        t!("time-for-this-grid", time = format_time(grid.time_limit().into()))
    });
    let terms = match chosen {
        None => t!("take-your-time"),
        Timed => &time,
        MoveLimit => t!("fewest-swaps-plus-30"),
    };
    let mut line = area.cut_top(28.0);
    ui.caption(&mut line.cut_start(80.0), t!("challenge"));
    ui.label(line, terms, Font::SMALL, theme::MUTED, Align::End);
    ui.radios(area.cut_top(TARGET), t!("challenge"), &challenges, chosen);
}

fn your_data(ui: &mut Ui, cx: &mut Context, mut area: Rect) {
    ui.caption(&mut area, t!("your-puzzles-and-progress"));
    let text = t!("they-stay-browser");
    ui.paragraph(&mut area, text, Font::SMALL, theme::MUTED);
    area.cut_top(GAP);
    let files: [(_, Command); 2] = [
        (Button::new(t!("back-up")).icon(icons::DOWNLOAD), |cx| cx.requests.push(Request::BackUp)),
        (Button::new(t!("restore")).icon(icons::FOLDER), Context::choose_file),
    ];
    pair(ui, cx, &mut area, files);
    ui.caption(&mut area, t!("about"));
    let tips = Button::new(t!("show-tips-again")).disabled(cx.settings.learned.is_empty());
    let about: [(_, Command); 2] = [
        (tips, |cx| cx.settings.learned.clear()),
        (Button::new(t!("licences")), |cx| cx.effects.push(Effect::ShowLicences)),
    ];
    pair(ui, cx, &mut area, about);
    if Button::new(t!("check-my-device")).show(ui, area.cut_top(TARGET)) {
        cx.go(Route::DeviceCheck);
    }
}

/// Two buttons side by side, off the top of `area`.
fn pair(ui: &mut Ui, cx: &mut Context, area: &mut Rect, buttons: [(Button, Command); 2]) {
    if let Some(act) =
        ui.choose(buttons, area.cut_top(TARGET + GAP).cut_top(TARGET).columns(2, GAP))
    {
        act(cx);
    }
}
