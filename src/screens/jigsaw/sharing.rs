//! Hands a puzzle or its picture to the player as a file.

use glam::Vec2;

use crate::host::Effect;
use crate::picture::Format;
use crate::rules::jigsaw::scatter;
use crate::save::jigsaw::Puzzle;
use crate::save::{archive, puzzle_file};
use crate::screens::{Context, Request};
use crate::ui::{Icon, Rect, Sprite, icons};

/// A view of ordinary proportions, since nobody knows what the file will be opened on.
const SHARED_ASPECT: f64 = 1.7;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Share {
    AsItIs,
    Fresh,
    Picture,
}

impl Share {
    pub fn label(self) -> &'static str {
        match self {
            Self::AsItIs => t!("export-with-progress"),
            Self::Fresh => t!("export-as-fresh-puzzle"),
            Self::Picture => t!("download-picture"),
        }
    }

    pub fn icon(self) -> Icon {
        match self {
            Self::AsItIs => icons::SHARE,
            Self::Fresh => icons::PIECE,
            Self::Picture => icons::DOWNLOAD,
        }
    }

    pub fn hand_over(self, puzzle: &Puzzle, cx: &mut Context) {
        let name = &puzzle.entry.title();
        let copy = match self {
            Self::Picture => return download_picture(puzzle, cx),
            Self::AsItIs => puzzle.to_hand_on(),
            Self::Fresh => fresh_copy(puzzle, cx),
        };
        cx.download(&format!("{name}.piecebox"), archive::MIME, puzzle_file::write(&copy));
    }
}

/// The puzzle as another player would begin it.
pub fn fresh_copy(puzzle: &Puzzle, cx: &mut Context) -> Puzzle {
    let table = puzzle.table();
    let scattered = scatter(table.cut().clone(), table.rotation(), SHARED_ASPECT, &mut cx.random);
    let mut copy = puzzle.restarted(scattered.with_board(table.is_board()));
    copy.entry = puzzle.entry.for_another();
    copy
}

fn download_picture(Puzzle { entry, picture, detail, .. }: &Puzzle, cx: &mut Context) {
    if let Some(detail) = detail {
        let file = cx.ask(|reply| Effect::JoinDetail(detail.clone(), reply));
        cx.requests.push(Request::DownloadJpeg { name: format!("{}.jpg", entry.title()), file });
        return cx.notify(t!("putting-the-picture-together"));
    }
    let (format, extension) = match Format::of(&picture.bytes) {
        Some(Format::Jpeg) => (Format::Jpeg, "jpg"),
        Some(Format::Png) => (Format::Png, "png"),
        _ => {
            let whole = Sprite::new(&picture.image(), Rect::at(Vec2::ZERO, picture.size.as_vec2()));
            return cx.export_picture(&entry.title(), picture.size, vec![whole.into()], None);
        }
    };
    cx.download(&format!("{}.{extension}", entry.title()), format.mime(), picture.bytes.clone());
}
