//! After a win: the whole picture, the stars, and how the attempt went.

use super::levels::Levels;
use super::play::{fewest_word, inspect};
use super::{ALL_STARS, campaign, play_stage, scenery};
use crate::rules::swap::{Challenge, Difficulty, Gains, Progress, Stage};
use crate::save::swap::SavedBoard;
use crate::screens::wording::counted;
use crate::screens::{Context, Screen, settings};
use crate::sound::Tune;
use crate::ui::motion::format_time;
use crate::ui::theme::{self, GAP, MARGIN, TARGET};
use crate::ui::{Align, Button, Color, Control, Font, Image, Rect, Role, Shortcut, Ui, icons};

/// How long the finished board is shown before this screen.
pub const DELAY_SECONDS: f64 = 1.0;
const PANEL: f32 = 316.0;

#[derive(Clone)]
pub struct Complete {
    pub board: SavedBoard,
    pub image: Image,
    pub gains: Gains,
    /// With this win in it.
    pub progress: Progress,
    pub won_at: f64,
}

impl Complete {
    fn stage(&self) -> Option<Stage> {
        self.board.subject.stage()
    }

    fn places(&self, mut screen: Rect) -> (Rect, Rect) {
        screen.cut_top(theme::BAR);
        scenery::picture_and_panel(screen, self.image.size(), PANEL)
    }

    /// What the win has opened, or else a word of praise.
    fn news(&self) -> String {
        let attempt = &self.board.attempt;
        match self.stage().filter(|_| self.gains.first_win).map(|it| (it.difficulty, it.next())) {
            Some(_) if self.progress.total_stars() == ALL_STARS => {
                "Every star. Merry Christmas!".into()
            }
            Some((_, Some(next))) => format!("Level {} and Normal are unlocked", next.level),
            Some((Difficulty::Easy, _)) => "The last scene! Normal is unlocked".into(),
            Some((Difficulty::Normal, _)) => "Hard is unlocked".into(),
            _ if attempt.moves() <= attempt.fewest() => "Not a move wasted".into(),
            _ => "Every tile is home".into(),
        }
    }

    /// Each figure with a remark, and whether that remark is a new record.
    fn figures(&self) -> [(String, String, bool); 2] {
        let (attempt, gains) = (&self.board.attempt, self.gains);
        let fewest = format!("{} {}", fewest_word(attempt), attempt.fewest());
        let moves = if gains.best_moves { format!("New best · {fewest}") } else { fewest };
        let time = match self.stage().and_then(|stage| self.progress.best(stage)) {
            _ if gains.best_time => "New best".into(),
            Some(best) if !gains.first_win => format!("best {}", format_time(best.seconds.into())),
            _ => "time".into(),
        };
        [
            (counted(attempt.moves(), "move"), moves, gains.best_moves),
            (format_time(attempt.seconds()), time, gains.best_time),
        ]
    }

    fn marks(&self) -> String {
        let (attempt, progress) = (&self.board.attempt, &self.progress);
        let hints = match attempt.hints_used() {
            0 => "No hints".into(),
            used => counted(used, "hint"),
        };
        let challenge = (attempt.challenge() != Challenge::None).then(|| "Challenge met".into());
        let streak = self.stage().map(|_| match (progress.streak(), progress.longest_streak()) {
            (streak, longest) if longest > streak => format!("Streak {streak}, longest {longest}"),
            (streak, _) => format!("Streak {streak}"),
        });
        [Some(hints), challenge, streak].into_iter().flatten().collect::<Vec<_>>().join(" · ")
    }

    fn results(&self, ui: &mut Ui, mut area: Rect) {
        let crown = area.cut_top(52.0);
        match self.stage().map(|stage| self.progress.stars(stage.level)) {
            Some(stars) => {
                ui.stars(crown, stars, Some(self.won_at + DELAY_SECONDS + 0.1));
                ui.control(Control::new(Role::Img, &format!("{stars} of 3 stars"), crown));
            }
            None => ui.heading(crown, "Well done!", Font::DISPLAY, Align::Centre),
        }
        ui.label(area.cut_top(32.0), &self.news(), Font::STRONG, scenery::GOLD, Align::Centre);
        area.cut_top(GAP);
        let cells = area.cut_top(56.0).columns(2, GAP);
        for ((figure, remark, record), cell) in self.figures().into_iter().zip(cells) {
            ui.fill(cell, theme::RADIUS, Color::WHITE.faded(0.06));
            let mut lines = cell.inset(2.0, 6.0);
            ui.label(lines.cut_top(26.0), &figure, Font::TITLE, theme::TEXT, Align::Centre);
            let ink = if record { theme::GREEN } else { theme::MUTED };
            ui.label(lines, &remark, Font::SMALL, ink, Align::Centre);
        }
        ui.label(area, &self.marks(), Font::SMALL, theme::MUTED, Align::Centre);
    }

    fn actions(&mut self, ui: &mut Ui, cx: &mut Context, mut area: Rect) {
        if Button::new("Continue").primary().autofocus().show(ui, area.cut_top(TARGET)) {
            match self.stage().and_then(Stage::next) {
                Some(next) => play_stage(next, cx),
                None => self.back(cx),
            }
        }
        let share = Button::new("Share").icon(icons::SHARE).key(Shortcut::char('s'));
        let download = Button::new("Download").icon(icons::DOWNLOAD).key(Shortcut::char('d'));
        let exports = [(share, Some("I solved this Christmas puzzle!")), (download, None)];
        for ((button, text), cell) in
            exports.into_iter().zip(area.cut_bottom(TARGET).columns(2, GAP))
        {
            if button.show(ui, cell) {
                scenery::export_whole(cx, &self.image, &campaign::title(&self.board.subject), text);
            }
        }
    }
}

impl Screen for Complete {
    fn name(&self) -> &'static str {
        "swap-complete"
    }

    fn view(&mut self, ui: &mut Ui, cx: &mut Context) {
        let title = campaign::title(&self.board.subject);
        scenery::backdrop(ui);
        let bar = cx.top_bar(ui);
        let detail = self.stage().map_or("Complete".into(), |Stage { level, difficulty }| {
            format!("Level {level} complete · {}", difficulty.name())
        });
        ui.bar_title(bar.row, &title, &detail);
        let (picture, panel) = self.places(ui.screen());
        scenery::framed_picture(ui, &self.image, picture, &title);
        scenery::plate(ui, panel);
        let mut inside = panel.inset(MARGIN, MARGIN);
        let actions = inside.cut_bottom(2.0 * TARGET + GAP);
        self.results(ui, inside);
        self.actions(ui, cx, actions);
        ui.confetti(ui.screen(), self.won_at);
    }

    fn back(&mut self, cx: &mut Context) {
        cx.show(Levels::new(self.stage().map(|stage| stage.level), cx));
    }

    fn inspect(&self, cx: &Context) -> Option<(&'static str, serde_json::Value)> {
        Some(("swap", inspect(&self.board, self.places(cx.screen).0)))
    }

    fn music(&self) -> Option<Tune> {
        Some(campaign::tune(&self.board.subject))
    }

    fn ground(&self, _cx: &Context) -> Color {
        scenery::NIGHT
    }

    fn settings_page(&self) -> settings::Page {
        settings::Page::Swap
    }
}
