//! The moment before a board on the player's own picture: comparing its tiles, or fetching it.

use glam::Vec2;

use super::play::Play;
use super::{campaign, deal, how_far, scenery, show_levels};
use crate::host::Pending;
use crate::picture::Picture;
use crate::rules::swap::{Grid, Looks};
use crate::save::swap::{OwnPicture, SavedBoard, Subject};
use crate::save::{Records, ResumePoint, decode};
use crate::screens::{Context, Route, Screen};
use crate::ui::{Answer, Button, Color, Rect, Sprite, Ui, isolated};

pub enum Opening {
    /// The new board would replace one that the player has begun.
    Asking {
        picture: Picture,
        grid: Grid,
        earlier: SavedBoard,
    },
    Cutting {
        picture: Picture,
        grid: Grid,
        sample: Pending<Vec<u8>>,
    },
    Fetching {
        saved: SavedBoard,
        records: Pending<Records>,
    },
}

impl Opening {
    pub fn start(picture: Picture, grid: Grid, cx: &mut Context) {
        match SavedBoard::own(&cx.store).into_iter().rfind(|it| it.attempt.moves() > 0) {
            Some(earlier) => cx.show(Self::Asking { picture, grid, earlier }),
            None => Self::cut(picture, grid, cx),
        }
    }

    fn cut(picture: Picture, grid: Grid, cx: &mut Context) {
        let size = Looks::sample_size(grid);
        let stretched = Sprite::new(&picture.image, Rect::at(Vec2::ZERO, size.as_vec2()));
        let sample = cx.snapshot(size, vec![stretched.into()]);
        cx.show(Self::Cutting { picture, grid, sample });
    }

    pub fn fetch(saved: SavedBoard, cx: &mut Context) {
        let records = cx.store.open(vec![saved.subject.picture_key()]);
        cx.show(Self::Fetching { saved, records });
    }
}

/// Starts a board in place of any earlier one on an own picture.
fn begin(picture: &Picture, grid: Grid, sample: &[u8], cx: &mut Context) -> Result<(), String> {
    let subject = Subject::Own { id: cx.new_id(), name: picture.name.clone(), started: cx.date };
    let board = deal(subject, grid, Looks::of_sample(grid, sample), cx)
        .ok_or("it is so plain that all its tiles look the same. Choose another picture")?;
    for earlier in &SavedBoard::own(&cx.store) {
        earlier.remove(&mut cx.store);
    }
    cx.store.put(&board.subject.picture_key(), &OwnPicture(picture.data.clone()));
    Play::start(board, picture.image.clone(), cx);
    Ok(())
}

fn go_on(saved: &SavedBoard, records: &Records, cx: &mut Context) -> Result<(), String> {
    let bytes = records.get(&saved.subject.picture_key()).ok_or("its picture is missing")?;
    let OwnPicture(picture) = decode(bytes).map_err(|why| format!("its picture {why}"))?;
    Play::start(saved.clone(), picture.image(), cx);
    Ok(())
}

impl Screen for Opening {
    fn name(&self) -> &'static str {
        "swap-opening"
    }

    fn update(&mut self, cx: &mut Context) {
        match self {
            Self::Asking { .. } => {}
            Self::Cutting { picture, grid, sample } => {
                let Some(sample) = sample.take() else { return cx.clock.busy() };
                if let Err(cause) = sample.and_then(|it| begin(picture, *grid, &it, cx)) {
                    cx.problem(format!("“{}” cannot be shuffled: {cause}.", picture.name));
                    self.back(cx);
                }
            }
            Self::Fetching { saved, records } => {
                let Some(records) = records.take() else { return cx.clock.busy() };
                if let Err(cause) = records.and_then(|it| go_on(saved, &it, cx)) {
                    cx.problem(format!("The board cannot be opened: {cause}."));
                    self.back(cx);
                }
            }
        }
    }

    fn view(&mut self, ui: &mut Ui, cx: &mut Context) {
        scenery::backdrop(ui);
        let body = cx.top_bar(ui).body;
        let Self::Asking { picture, grid, earlier } = self else {
            return ui.waiting(body, "Laying out the tiles", None);
        };
        let (name, state) =
            (isolated(&campaign::title(&earlier.subject)), how_far(&earlier.attempt));
        let text =
            format!("“{name}” has {state}. Only one board on a picture of your own is kept.");
        match ui.confirm("Replace your board?", &text, "Keep it", Button::new("Replace").primary())
        {
            Some(Answer::Yes) => Self::cut(picture.clone(), *grid, cx),
            Some(Answer::No) => self.back(cx),
            None => {}
        }
    }

    fn back(&mut self, cx: &mut Context) {
        match self {
            Self::Cutting { picture, .. } => cx.go(Route::SwapSetup(Some(picture.clone()))),
            Self::Asking { .. } | Self::Fetching { .. } => show_levels(cx),
        }
    }

    fn place(&self) -> ResumePoint {
        match self {
            Self::Asking { .. } | Self::Cutting { .. } => ResumePoint::Menu,
            Self::Fetching { saved, .. } => ResumePoint::Swap(saved.subject.id()),
        }
    }

    fn ground(&self, _cx: &Context) -> Color {
        scenery::NIGHT
    }
}
