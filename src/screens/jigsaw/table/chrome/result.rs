//! The card beside a finished puzzle.

use crate::language::thousands;
use crate::save::jigsaw::Puzzle;
use crate::screens::jigsaw::sharing::Share;
use crate::screens::jigsaw::table::tools::Command;
use crate::screens::jigsaw::table::view::{Finale, PlayerView};
use crate::ui::motion::format_time;
use crate::ui::theme::GAP;
use crate::ui::{Button, Emblem, Figure, ResultCard, Ui, icons};

pub fn show(ui: &mut Ui, puzzle: &Puzzle, view: &PlayerView) -> Option<Command> {
    let area = view.layout.result;
    let finale = view.finale.filter(|_| !area.is_empty())?;
    // The focus stays on the table, where Space and Enter may still be in use.
    let download = Button::new(Share::Picture.label()).icon(icons::DOWNLOAD).compact(true);
    let choices = vec![
        (Button::new(t!("new-puzzle")).icon(icons::PLUS).primary(), Command::NewPuzzle),
        (Button::new(t!("play-again")).icon(icons::RESTART).guarded(), Command::Restart),
        (Button::new(t!("replay")).icon(icons::PLAY), Command::Replay),
        (download, Command::Share(Share::Picture)),
    ];
    ui.block(area);
    card(puzzle, finale).show(ui, area.inset(0.0, GAP), choices)
}

fn card(puzzle: &Puzzle, finale: Finale) -> ResultCard {
    let entry = &puzzle.entry;
    let (title, since) = (Finale::title(entry), finale.rise.map(|rise| rise.since));
    if entry.for_child {
        return ResultCard {
            emblem: Some(Emblem::Stars(3)),
            title,
            since,
            ..ResultCard::default()
        };
    }
    let pieces = t!("total-pieces", total = thousands(entry.total));
    let help = if entry.assisted { t!("assisted") } else { t!("without-help") };
    let best = format_time(entry.best.map_or(entry.seconds, |best| best.seconds));
    let remark = match entry.best {
        _ if finale.beat_earlier_time => t!("a-new-best-time"),
        Some(best) if best.assisted => t!("best-with-help"),
        _ => t!("best-time-text-again"),
    };
    ResultCard {
        emblem: Some(Emblem::Tick),
        title,
        figures: vec![
            Figure::new(pieces, help),
            Figure::new(best, remark).record(finale.beat_earlier_time),
        ],
        since,
        ..ResultCard::default()
    }
}
