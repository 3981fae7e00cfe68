//! After a win: the whole picture, the stars, and how the attempt went.

use super::levels::Levels;
use super::play::{fewest_word, inspect};
use super::{ALL_STARS, campaign, play_stage, scenery};
use crate::rules::swap::{Challenge, Difficulty, Gains, Progress, Stage};
use crate::save::swap::SavedBoard;
use crate::screens::wording::counted;
use crate::screens::{Choice, Context, Screen, settings};
use crate::sound::Tune;
use crate::ui::motion::format_time;
use crate::ui::{
    Button, Color, Emblem, Figure, Image, Rect, ResultCard, Shortcut, Ui, icons, theme,
};

/// How long the finished board is shown before this screen.
pub const DELAY_SECONDS: f64 = 1.0;
/// The result card's height, with a line of news in it.
const PANEL: f32 = ResultCard::SIZE.y + 20.0;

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

    /// What the win has opened.
    fn news(&self) -> Option<String> {
        let stage = self.stage().filter(|_| self.gains.first_win)?;
        Some(match (stage.difficulty, stage.next()) {
            _ if self.progress.total_stars() == ALL_STARS => "Every star. Merry Christmas!".into(),
            (_, Some(next)) => format!("Level {} and Normal are unlocked", next.level),
            (Difficulty::Easy, _) => "The last scene! Normal is unlocked".into(),
            (Difficulty::Normal, _) => "Hard is unlocked".into(),
            (Difficulty::Hard, _) => return None,
        })
    }

    fn figures(&self) -> Vec<Figure> {
        let (attempt, gains) = (&self.board.attempt, self.gains);
        let fewest = format!("{} {}", fewest_word(attempt), attempt.fewest());
        let moves = if gains.best_moves { format!("New best · {fewest}") } else { fewest };
        let time = match self.stage().and_then(|stage| self.progress.best(stage)) {
            _ if gains.best_time => "New best".into(),
            Some(best) if !gains.first_win => format!("best {}", format_time(best.seconds.into())),
            _ => "time".into(),
        };
        vec![
            Figure::new(counted(attempt.moves(), "move"), moves).record(gains.best_moves),
            Figure::new(format_time(attempt.seconds()), time).record(gains.best_time),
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

    fn result_card(&self) -> ResultCard {
        let stars = self.stage().map(|stage| self.progress.stars(stage.level));
        let flawless = self.board.attempt.moves() <= self.board.attempt.fewest();
        ResultCard {
            emblem: Some(stars.map_or(Emblem::Tick, Emblem::Stars)),
            title: if flawless { "Flawless!" } else { "Well done!" }.into(),
            news: self.news(),
            note: Some(self.marks()),
            figures: self.figures(),
            since: Some(self.won_at + DELAY_SECONDS),
        }
    }

    fn go_on(&mut self, cx: &mut Context) {
        match self.stage().and_then(Stage::next) {
            Some(next) => play_stage(next, cx),
            None => self.back(cx),
        }
    }

    fn export(&self, share_text: Option<&str>, cx: &mut Context) {
        scenery::export_whole(cx, &self.image, &campaign::title(&self.board.subject), share_text);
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
        let share = Button::new("Share").icon(icons::SHARE).key(Shortcut::char('s'));
        let download = Button::new("Download").icon(icons::DOWNLOAD).key(Shortcut::char('d'));
        let choices: Vec<Choice<Self>> = vec![
            (Button::new("Continue").icon(icons::PLAY).primary().autofocus(), Self::go_on),
            (share, |it, cx| it.export(Some("I solved this Christmas puzzle!"), cx)),
            (download, |it, cx| it.export(None, cx)),
        ];
        if let Some(act) = self.result_card().show(ui, panel, choices) {
            act(self, cx);
        }
        ui.confetti(ui.screen(), self.won_at);
    }

    fn back(&mut self, cx: &mut Context) {
        cx.show(Levels::new(self.stage().map(|stage| stage.level), cx));
    }

    fn inspect(&self, cx: &Context) -> Option<crate::screens::Inspection> {
        Some(crate::screens::Inspection::new(
            "swap",
            &inspect(&self.board, self.places(cx.screen).0),
        ))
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
