//! The one place that knows every game: how to enter each, and what home says of it.

use crate::save::dailies::{Dailies, Daily};
use crate::save::{ResumePoint, SetupPicture};
use crate::screens::home::{Card, Home, Overview};
use crate::screens::jigsaw::JigsawSetup;
use crate::screens::records::Records;
use crate::screens::setup::{GameSetup, Setup};
use crate::screens::swap::SwapSetup;
use crate::screens::{Context, Route, jigsaw, shelf, swap};
use crate::ui::Rect;

/// Shows the screen that a route leads to. One that cannot be followed leaves the screen as it is.
pub fn follow(route: Route, from: &'static str, cx: &mut Context) {
    match route {
        Route::Home => cx.show(Home::new(overview, from)),
        Route::Resume(ResumePoint::Menu) => {}
        Route::Resume(ResumePoint::Jigsaw(id)) => jigsaw::resume(&id, cx),
        Route::Resume(ResumePoint::Swap(id)) => swap::resume(&id, cx),
        Route::Resume(ResumePoint::Shelf(id)) => shelf::resume(&id, cx),
        Route::Resume(ResumePoint::Setup(game)) => {
            let mut setup = Setup::new(picture_games(cx), &game);
            if let Some(saved) = cx.store.get::<SetupPicture>(SetupPicture::KEY) {
                setup.fetch(&saved.origin, saved.crop(), cx);
            }
            cx.show(setup);
        }
        Route::JigsawSetup(picture) => {
            let mut setup = Setup::new(picture_games(cx), JigsawSetup::NAME);
            if let Some(picture) = picture {
                setup.choose(picture, Rect::UNIT, cx);
            }
            cx.show(setup);
        }
        Route::JigsawLibrary => jigsaw::show_library(cx),
        Route::Join(link) => jigsaw::join(link, cx),
        Route::DailyJigsaw(day) => jigsaw::open_daily(day, cx),
        Route::DailyShelf(day) => shelf::open_daily(day, cx),
        Route::Records => {
            let others = |cx: &Context| {
                [(t!("christmas-tiles"), swap::summary(cx)), (t!("shelf-sort"), shelf::summary(cx))]
            };
            cx.show(Records::new(others, cx));
        }
        Route::DeviceCheck => jigsaw::check_device(cx),
        Route::SwapLevels(at) => swap::show_levels(at, cx),
        Route::SwapStage(stage) => swap::play_stage(stage, cx),
        Route::SwapSetup => cx.show(Setup::new(picture_games(cx), SwapSetup::NAME)),
        Route::ShelfLevels => shelf::show_levels(cx),
        Route::Shelf(route) => shelf::follow(route, cx),
        Route::ShelfFile { name, bytes } => shelf::open_file(&name, &bytes, cx),
    }
}

/// The games that the setup screen offers for a picture.
fn picture_games(cx: &Context) -> Vec<Box<dyn GameSetup>> {
    vec![Box::new(JigsawSetup::new(cx)), Box::new(SwapSetup::new(cx))]
}

pub fn is_level(head: &[u8]) -> bool {
    shelf::is_level(head)
}

/// A line about the game at `place`, if it is still under way.
fn unfinished(place: &ResumePoint, cx: &Context) -> Option<String> {
    match place {
        ResumePoint::Menu | ResumePoint::Setup(_) => None,
        ResumePoint::Jigsaw(id) => jigsaw::describe(id, cx),
        ResumePoint::Swap(id) => swap::describe(id, cx),
        ResumePoint::Shelf(id) => shelf::describe(id, cx),
    }
}

fn overview(cx: &Context) -> Overview {
    let cards = vec![
        Card {
            title: t!("jigsaw"),
            blurb: t!("own-photo-or-one"),
            game: "jigsaw",
            summary: jigsaw::summary(cx),
            route: || Route::JigsawSetup(None),
        },
        Card {
            title: t!("christmas-tiles"),
            blurb: t!("swap-tiles-mend-twenty"),
            game: "swap",
            summary: swap::summary(cx),
            route: || Route::SwapLevels(None),
        },
        Card {
            title: t!("shelf-sort"),
            blurb: t!("line-up-three-alike"),
            game: "shelf",
            summary: shelf::summary(cx),
            route: || Route::ShelfLevels,
        },
    ];
    let played = cx.store.get::<ResumePoint>(ResumePoint::PLAYED).unwrap_or_default();
    let unfinished = unfinished(&played, cx).map(|what| (played, what));
    Overview {
        cards,
        unfinished,
        has_puzzles: jigsaw::has_puzzles(cx),
        dailies: Dailies::of(Daily::Jigsaw, &cx.store),
    }
}
