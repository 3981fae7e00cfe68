//! The settings dialog, which opens over any screen and leaves it as it was.

use glam::vec2;

pub use super::settings_page::Page;
use super::{Context, Request, surface_choice};
use crate::host::Effect;
use crate::rules::swap::{Challenge, Grid};
use crate::save::Settings;
use crate::ui::motion::format_time;
use crate::ui::theme::{self, GAP, TARGET};
use crate::ui::{Align, Button, Font, Rect, Ui, WheelMode, icons};

const ROW: f32 = 52.0;
const CHOICE: f32 = 28.0 + TARGET + GAP;

type Command = fn(&mut Context);
type Switch = (&'static str, &'static str, fn(&mut Settings) -> &mut bool);

const GENERAL: &[Switch] = &[
    ("Music", "Quiet tunes in all three games", |it| &mut it.music),
    ("Sound effects", "Clicks, joins and jingles", |it| &mut it.effects),
    ("Haptics", "Vibration, on devices that have it", |it| &mut it.haptics),
    ("Reduce motion", "No slides, sparkles or confetti", |it| &mut it.reduce_motion),
    ("High contrast", "Also on if your system asks", |it| &mut it.high_contrast),
    ("Keep the screen awake", "While a game is open", |it| &mut it.keep_awake),
];

const JIGSAW: &[Switch] = &[
    ("Green glow", "Shows when a piece is ready to join", |it| &mut it.jigsaw.green_glow),
    ("Near glow", "Yellow, with a nudge, when a fit is close", |it| &mut it.jigsaw.near_glow),
    ("Click to confirm", "A ready pair waits for your click", |it| &mut it.jigsaw.click_to_confirm),
    ("Click to carry", "One click lifts, the next puts down", |it| &mut it.jigsaw.click_to_carry),
    ("Hide the timer", "The time still counts", |it| &mut it.jigsaw.hide_timer),
    ("Ghost picture", "A faint picture in the frame", |it| &mut it.jigsaw.ghost_picture),
    ("Grid lines", "Where the pieces lie in the frame", |it| &mut it.jigsaw.grid_lines),
    ("Highlight edges", "Marks loose pieces of the border", |it| &mut it.jigsaw.highlight_edges),
    ("Piece outlines", "A bright line around loose pieces", |it| &mut it.jigsaw.piece_outlines),
    ("Joined outlines", "A blue line around joined pieces", |it| &mut it.jigsaw.joined_outlines),
    ("Magnifier", "Enlarges the piece under the pointer", |it| &mut it.jigsaw.magnifier),
];

const SWAP: &[Switch] =
    &[("Unlimited hints", "Otherwise three for each attempt", |it| &mut it.unlimited_hints)];

const SHELF: &[Switch] = &[
    ("Relaxed", "No limit on moves", |it| &mut it.shelf_relaxed),
    ("Timed", "Use a level's time limit, if it has one", |it| &mut it.shelf_timed),
];

const PAGES: [(Page, &str); 4] = [
    (Page::General, "General"),
    (Page::Jigsaw, "Jigsaw"),
    (Page::Swap, "Tiles"),
    (Page::Shelf, "Shelves"),
];

/// The page's switches, and the height of all that is on it.
fn contents(page: Page) -> (&'static [Switch], f32) {
    let (switches, extras) = match page {
        Page::General => (GENERAL, 3.0 * ROW + 2.0 * CHOICE + 44.0),
        Page::Jigsaw => (JIGSAW, surface_choice::HEIGHT + CHOICE),
        Page::Swap => (SWAP, CHOICE + 44.0),
        Page::Shelf => (SHELF, 0.0),
    };
    (switches, switches.len() as f32 * ROW + extras + GAP)
}

/// Whether the player closed the dialog.
pub fn view(page: &mut Page, ui: &mut Ui, cx: &mut Context) -> bool {
    let height = |page: Page| TARGET + GAP + contents(page).1;
    let tallest = PAGES.iter().map(|(page, _)| height(*page)).fold(0.0, f32::max);
    let size = vec2(ui.dialog_width(440.0), height(*page));
    ui.paged_dialog("Settings", size, tallest, |ui, mut body| {
        ui.radios(body.cut_top(TARGET), "Settings page", &PAGES, page);
        body.cut_top(GAP);
        let (switches, height) = contents(*page);
        let name = format!("{page:?} settings");
        ui.keyed(*page, |ui| {
            ui.scroll(&name, body.inset(-12.0, 0.0), [height, 0.0], |ui, content| {
                let mut rows = content.inset(4.0, 4.0);
                if *page == Page::General {
                    let Settings { size, music_volume, effects_volume, .. } = &mut cx.settings;
                    ui.stepper(rows.cut_top(ROW), "Text and controls", size, 100..=200, 25);
                    ui.stepper(rows.cut_top(ROW), "Music volume", music_volume, 10..=100, 10);
                    ui.stepper(rows.cut_top(ROW), "Effects volume", effects_volume, 10..=100, 10);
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
            let text = "A challenge applies from the next board, and never takes stars away.";
            ui.paragraph(&mut area, text, Font::SMALL, theme::MUTED);
        }
        Page::Shelf => {}
    }
}

fn wheel_choice(ui: &mut Ui, area: &mut Rect, mode: &mut WheelMode) {
    use WheelMode::{Automatic, Scrolls, Zooms};
    let modes = [(Automatic, "Automatic"), (Zooms, "Zooms"), (Scrolls, "Scrolls")];
    let terms = match mode {
        Automatic => "A mouse zooms, a trackpad pans",
        Zooms => "On a trackpad too",
        Scrolls => "Pinch or hold Ctrl to zoom",
    };
    let mut line = area.cut_top(28.0);
    ui.caption(&mut line.cut_left(56.0), "Wheel");
    ui.label(line, terms, Font::SMALL, theme::MUTED, Align::Right);
    ui.radios(area.cut_top(TARGET), "Wheel", &modes, mode);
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
    let challenges = [(None, "None"), (Timed, "Timed"), (MoveLimit, "Move limit")];
    let time = own_grid.map_or("1, 4 or 10 minutes, by difficulty".into(), |grid| {
        format!("{} for this grid", format_time(grid.time_limit().into()))
    });
    let terms = match chosen {
        None => "Take your time",
        Timed => &time,
        MoveLimit => "The fewest swaps plus 30%",
    };
    let mut line = area.cut_top(28.0);
    ui.caption(&mut line.cut_left(80.0), "Challenge");
    ui.label(line, terms, Font::SMALL, theme::MUTED, Align::Right);
    ui.radios(area.cut_top(TARGET), "Challenge", &challenges, chosen);
}

fn your_data(ui: &mut Ui, cx: &mut Context, mut area: Rect) {
    ui.caption(&mut area, "Your puzzles and progress");
    let text =
        "They stay in this browser. A backup is one file; restoring it adds to what is here.";
    ui.paragraph(&mut area, text, Font::SMALL, theme::MUTED);
    area.cut_top(GAP);
    let files: [(_, Command); 2] = [
        (Button::new("Back up").icon(icons::DOWNLOAD), |cx| cx.requests.push(Request::BackUp)),
        (Button::new("Restore").icon(icons::FOLDER), Context::choose_file),
    ];
    pair(ui, cx, &mut area, files);
    ui.caption(&mut area, "About");
    let tips = Button::new("Show tips again").disabled(cx.settings.learned.is_empty());
    let about: [(_, Command); 2] = [
        (tips, |cx| cx.settings.learned.clear()),
        (Button::new("Licences"), |cx| cx.effects.push(Effect::ShowLicences)),
    ];
    pair(ui, cx, &mut area, about);
}

/// Two buttons side by side, off the top of `area`.
fn pair(ui: &mut Ui, cx: &mut Context, area: &mut Rect, buttons: [(Button, Command); 2]) {
    if let Some(act) =
        ui.choose(buttons, area.cut_top(TARGET + GAP).cut_top(TARGET).columns(2, GAP))
    {
        act(cx);
    }
}
