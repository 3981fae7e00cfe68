//! A beaten level: its picture, and the three difficulties with their best results.

use glam::vec2;

use super::levels::Levels;
use super::{campaign, how_far, play_stage, scenery};
use crate::rules::swap::{Best, Difficulty, Progress, Stage};
use crate::save::swap::{SavedBoard, progress};
use crate::screens::wording::counted;
use crate::screens::{Context, Screen, settings};
use crate::sound::Tune;
use crate::ui::motion::format_time;
use crate::ui::theme::{self, GAP, TARGET};
use crate::ui::{Align, Button, Color, Control, Font, Rect, Role, Shortcut, Ui, icons};

const ROW: f32 = 72.0;
const PANEL: f32 = 3.0 * (ROW + GAP) + 28.0 + TARGET;
const GREENS: [Color; 2] = [Color::hex(0x1f7a48), Color::hex(0x175c37)];

pub struct Difficulties {
    level: u8,
}

impl Difficulties {
    pub fn new(level: u8) -> Self {
        Self { level }
    }
}

/// The figures of a best result, and then its marks.
fn best_lines(best: Best) -> [String; 2] {
    let (time, moves) = (format_time(best.seconds.into()), counted(best.moves, "move"));
    let marks =
        [(best.no_hints, "No hints"), (best.timed, "Timed"), (best.move_limit, "Move limit")];
    let marks: Vec<_> = marks.iter().filter(|(won, _)| *won).map(|(_, mark)| *mark).collect();
    [format!("Best {time} · {moves}, fewest {}", best.fewest), marks.join(" · ")]
}

fn choice(ui: &mut Ui, cx: &mut Context, stage: Stage, progress: &Progress, rect: Rect) {
    let (difficulty, open, best) =
        (stage.difficulty, progress.is_open(stage), progress.best(stage));
    let saved = SavedBoard::of_stage(&cx.store, stage).filter(|it| it.attempt.moves() > 0);
    let lines = match (saved, best) {
        _ if !open => {
            let easier = Difficulty::ALL[(difficulty as usize).saturating_sub(1)];
            [format!("Complete {} to unlock", easier.name()), String::new()]
        }
        (Some(saved), _) => [format!("Resume: {}", how_far(&saved.attempt)), String::new()],
        (None, Some(best)) => best_lines(best),
        (None, None) => {
            [format!("Win it for {}", counted(difficulty.stars(), "star")), String::new()]
        }
    };
    let lines: Vec<_> = lines.into_iter().filter(|line| !line.is_empty()).collect();
    let tiles = format!("{} tiles", difficulty.grid().cells());
    let name = format!("{}, {tiles}. {}", difficulty.name(), lines.join(". "));
    let is_next = difficulty.stars() == (progress.stars(stage.level) + 1).min(3);
    let control = Control::new(Role::Button, &name, rect).id(difficulty.name()).autofocus(is_next);
    let control = if open { control } else { control.disabled(true).tooltip(&lines[0]) };

    let face = |ui: &mut Ui, rect: Rect| {
        let ink = if open { Color::WHITE } else { theme::MUTED };
        let [top, bottom] = if open { GREENS } else { [theme::RAISED; 2] };
        ui.gradient(rect, theme::CARD_RADIUS, top, bottom);
        let mut text = rect.centred(vec2(rect.width() - 32.0, 24.0 + 17.0 * lines.len() as f32));
        if !open {
            ui.icon(icons::LOCK, text.cut_right(28.0).centre(), 24.0, ink);
        }
        let mut heading = text.cut_top(24.0);
        for _ in (0..difficulty.stars()).filter(|_| open) {
            let (star, color) = match best {
                Some(_) => (icons::STAR, theme::YELLOW),
                None => (icons::STAR_OUTLINE, ink),
            };
            ui.icon(star, heading.cut_right(20.0).centre(), 20.0, color);
        }
        let width = ui.text_width(difficulty.name(), Font::TITLE) + GAP;
        ui.text(heading.cut_left(width), difficulty.name(), Font::TITLE, ink, Align::Left);
        ui.text(heading.moved(vec2(0.0, 2.0)), &tiles, Font::SMALL, ink, Align::Left);
        for line in &lines {
            ui.text(text.cut_top(17.0), line, Font::SMALL, ink, Align::Left);
        }
    };
    if ui.card_button(control, face) {
        play_stage(stage, cx);
    }
}

impl Screen for Difficulties {
    fn name(&self) -> &'static str {
        "swap-difficulty"
    }

    fn view(&mut self, ui: &mut Ui, cx: &mut Context) {
        let (level, progress) = (self.level, progress(&cx.store));
        let (image, title) = (campaign::level(level).image(), campaign::level(level).title());
        scenery::backdrop(ui);
        let mut bar = cx.top_bar(ui);
        let share = Button::icon_only(icons::SHARE, "Share").key(Shortcut::char('s'));
        if share.show_right(ui, &mut bar.row) {
            scenery::export_whole(cx, &image, &title, Some("A Christmas puzzle from Piecebox"));
        }
        let detail = format!("Level {level} · {}", counted(progress.stars(level), "star"));
        ui.bar_title(bar.row, &title, &detail);

        let (picture, mut panel) = scenery::picture_and_panel(bar.body, image.size(), PANEL);
        scenery::framed_picture(ui, &image, picture, &title);
        for difficulty in Difficulty::ALL {
            let rect = panel.cut_top(ROW + GAP).cut_top(ROW);
            choice(ui, cx, Stage { level, difficulty }, &progress, rect);
        }
        settings::challenge_choice(ui, cx, &mut panel, None);
    }

    fn back(&mut self, cx: &mut Context) {
        cx.show(Levels::new(Some(self.level), cx));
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
