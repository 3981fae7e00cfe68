//! After a win: the whole picture, the stars, and how the attempt went.

use super::snapshot::Snapshot;
use super::wording::moves_to_match;
use super::{campaign, scenery};
use crate::rules::swap::{ALL_STARS, Challenge, Difficulty, Gains, Progress, Stage};
use crate::save::swap::{SavedBoard, progress};
use crate::screens::{Choice, Context, Inspection, Route, Screen, settings};
use crate::sound::Tune;
use crate::ui::motion::format_time;
use crate::ui::{
    Button, Color, Emblem, Figure, Image, Rect, ResultCard, Shortcut, Ui, icons, theme,
};

/// How long the finished board is shown before this screen.
const DELAY_SECONDS: f64 = 1.0;
/// The result card's height, with a line of news in it.
const CARD_HEIGHT: f32 = ResultCard::SIZE.y + 20.0;

#[derive(Clone)]
pub struct Complete {
    board: SavedBoard,
    image: Image,
    gains: Gains,
    /// With this win in it.
    progress: Progress,
    won_at: f64,
}

impl Complete {
    /// For a board that has just been won, and recorded.
    pub fn new(board: SavedBoard, image: Image, gains: Gains, cx: &Context) -> Self {
        Self { board, image, gains, progress: progress(&cx.store), won_at: cx.clock.now }
    }

    /// When this screen is due to replace the board.
    pub fn shown_at(&self) -> f64 {
        self.won_at + DELAY_SECONDS
    }

    /// It starts over the board, and goes on falling here.
    pub fn draw_confetti(&self, ui: &mut Ui) {
        ui.confetti(ui.screen(), self.won_at);
    }

    fn stage(&self) -> Option<Stage> {
        self.board.subject.stage()
    }

    /// Those of the picture and of the result card.
    fn places(&self, mut screen: Rect) -> (Rect, Rect) {
        screen.cut_top(theme::BAR);
        scenery::picture_and_panel(screen, self.image.size(), CARD_HEIGHT)
    }

    /// What the win has opened.
    fn news(&self) -> Option<String> {
        let stage = self.stage().filter(|_| self.gains.first_win)?;
        Some(match (stage.difficulty, stage.next()) {
            _ if self.progress.total_stars() == ALL_STARS => t!("every-star").into(),
            (_, Some(next)) => t!("level-level-normal-unlocked", level = next.level),
            (Difficulty::Easy, _) => t!("last-scene-normal-unlocked").into(),
            (Difficulty::Normal, _) => t!("hard-is-unlocked").into(),
            (Difficulty::Hard, _) => return None,
        })
    }

    fn figures(&self) -> Vec<Figure> {
        let attempt = &self.board.attempt;
        let Gains { first_win, best_time, best_moves } = self.gains;
        let fewest = moves_to_match(attempt);
        let moves = if best_moves { t!("new-best-fewest", fewest) } else { fewest };
        let time = match self.stage().and_then(|stage| self.progress.best(stage)) {
            _ if best_time => t!("new-best").into(),
            Some(best) if !first_win && best.no_hints => {
                t!("best-time", time = format_time(best.seconds.into()))
            }
            _ => t!("saved-time").into(),
        };
        vec![
            Figure::new(t!("move-count", count = attempt.moves()), moves).record(best_moves),
            Figure::new(format_time(attempt.seconds()), time).record(best_time),
        ]
    }

    /// `No hints · Challenge met · Streak 3`.
    fn marks(&self) -> String {
        let attempt = &self.board.attempt;
        let mut marks = vec![match attempt.hints_used() {
            0 => t!("no-hints").into(),
            used => t!("hint-count", count = used),
        }];
        if attempt.challenge_met() != Challenge::None {
            marks.push(t!("challenge-met").into());
        } else if attempt.challenge() != Challenge::None {
            marks.push(t!("challenge-not-met").into());
        }
        if self.stage().is_some() {
            let streak = self.progress.streak();
            let longest = self.progress.longest_streak();
            // Three marks leave no room for the longest streak.
            marks.push(if longest > streak && marks.len() < 2 {
                t!("streak-streak-longest-longest", streak, longest)
            } else {
                t!("streak-streak", streak)
            });
        }
        marks.join(" · ")
    }

    fn result_card(&self) -> ResultCard {
        let attempt = &self.board.attempt;
        let stars = self.stage().map(|stage| self.progress.stars(stage.level));
        let title = match attempt.hints_used() {
            0 if attempt.moves() <= attempt.fewest() => t!("flawless"),
            0 => t!("well-done"),
            _ => t!("solved-with-help"),
        };
        ResultCard {
            emblem: Some(stars.map_or(Emblem::Tick, Emblem::Stars)),
            title: title.into(),
            news: self.news(),
            note: Some(self.marks()),
            figures: self.figures(),
            since: Some(self.shown_at()),
        }
    }

    fn go_on(&mut self, cx: &mut Context) {
        match self.stage().and_then(Stage::next) {
            Some(next) => cx.go(Route::SwapStage(next)),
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
        let detail = self.stage().map_or(t!("complete").into(), |Stage { level, difficulty }| {
            t!("level-level-complete-difficulty", level, difficulty = difficulty.name())
        });
        ui.bar_title(bar.row, &title, &detail);
        let (picture, panel) = self.places(ui.screen());
        scenery::framed_picture(ui, &self.image, picture, &title);
        let share = Button::new(t!("share")).icon(icons::SHARE).key(Shortcut::char('s'));
        let download = Button::new(t!("download")).icon(icons::DOWNLOAD).key(Shortcut::char('d'));
        let choices: Vec<Choice<Self>> = vec![
            (Button::new(t!("continue")).icon(icons::PLAY).primary().autofocus(), Self::go_on),
            (share, |it, cx| it.export(Some(t!("i-solved-christmas-puzzle")), cx)),
            (download, |it, cx| it.export(None, cx)),
        ];
        if let Some(act) = self.result_card().show(ui, panel, choices) {
            act(self, cx);
        }
        self.draw_confetti(ui);
    }

    fn back(&mut self, cx: &mut Context) {
        cx.go(Route::SwapLevels(self.stage().map(|stage| stage.level)));
    }

    fn inspect(&self, cx: &Context) -> Option<Inspection> {
        let (picture, _) = self.places(cx.screen);
        Some(Inspection::new("swap", &Snapshot::new(&self.board, picture, None)))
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
