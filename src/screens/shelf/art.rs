//! The drawings, music and names of worlds, shelves and items, with stand-ins for those it lacks.

use std::cell::RefCell;
use std::collections::HashMap;

use crate::language;
use crate::language::Message;
use crate::rules::shelf::catalogue::{self, SHELF_IMAGES};
use crate::rules::shelf::{Level, Shelf, World};
use crate::sound::Tune;
use crate::ui::{Color, Image, Rect, Sprite, Ui, art as assets};

const SHAPES: usize = 12;
/// Each colour has an emblem of its own, so that colour is never the only difference.
const LIVERIES: [(Message, &str, &str); 4] = [
    (Message::named("name-red"), "#ee4450", "M0 10C-17-2-7-15 0-6 7-15 17-2 0 10z"),
    (
        Message::named("name-blue"),
        "#2f8ff0",
        "M0-12l3.5 7.5 8 1-6 5.6 1.6 8.2L0 6.3-7.1 10.3-5.5 2.1l-6-5.6 8-1z",
    ),
    (Message::named("name-green"), "#3fb84c", "M0-11 11 9H-11z"),
    (Message::named("name-purple"), "#a860e8", "M-4-11h8v7h7v8H4v7h-8V4h-7v-8h7z"),
];

pub fn world_name(world: World) -> &'static str {
    match world {
        World::Resort => t!("resort"),
        World::Supermarket => t!("supermarket"),
        World::Farm => t!("farm"),
        World::Toyshop => t!("toy-shop"),
        World::Tower => t!("tower"),
    }
}

/// Every name asked for here comes from the catalogue, which a test holds against the files.
fn drawing(folder: &str, name: &str) -> Image {
    assets::image(&format!("shelf/{folder}/{name}")).expect("the catalogue names only drawn art")
}

/// The worlds take the tunes in turn.
pub fn music(world: World) -> Tune {
    [Tune::Stocktaking, Tune::ClosingTime][world as usize % 2]
}

pub fn backdrop(world: World) -> Image {
    drawing("backdrops", world.id())
}

/// Dimmed, and most of all the aisle, whose own goods would compete with those in play.
pub fn dimmed_backdrop(world: World, rect: Rect) -> Sprite {
    let light = Color::hex(if world == World::Supermarket { 0xe2d2c4 } else { 0xeeeef0 });
    Sprite::covering(&backdrop(world), rect).tinted(light).opaque()
}

pub fn draw_backdrop(ui: &mut Ui, world: World, rect: Rect) {
    let picture = dimmed_backdrop(world, rect.moved(-rect.min));
    ui.stamp(rect.min, rect.size(), true, |ui| ui.draw(picture));
}

/// The world whose art a level wears.
pub fn world_of(level: &Level) -> World {
    level.world().unwrap_or(World::Resort)
}

/// The world that a shelf's image belongs to, or else `fallback`.
pub fn style_of(shelf: &Shelf, fallback: World) -> World {
    let known = SHELF_IMAGES.iter().position(|image| *image == shelf.image);
    known.map_or(fallback, |index| World::ALL[index / 2])
}

pub fn furniture(style: World, slots: usize) -> Image {
    drawing("furniture", style.shelf_image(slots))
}

pub fn lock_overlay(slots: usize) -> Image {
    drawing("furniture", catalogue::lock_image(slots))
}

/// It has the size of an item, and lies over one.
pub fn ribbon() -> Image {
    drawing("furniture", "ribbon")
}

pub fn sign() -> Image {
    drawing("furniture", "sign")
}

#[derive(Clone, Debug)]
pub struct ItemArt {
    pub image: Image,
    pub name: String,
}

/// The art of each id, in order. No two ids get the same one.
pub fn items<'a>(ids: impl IntoIterator<Item = &'a str>) -> Vec<ItemArt> {
    let mut stand_ins = (0..).map(stand_in);
    ids.into_iter().filter_map(|id| drawn_item(id).or_else(|| stand_ins.next())).collect()
}

pub fn drawn_item(id: &str) -> Option<ItemArt> {
    let file = format!("shelf/items/{id}");
    Some(ItemArt {
        image: assets::image(&file)?,
        name: language::by_id(&format!("item-{id}"))?.into(),
    })
}

/// Neighbours differ in both shape and colour. Once every pair is used, they are numbered.
fn stand_in(index: usize) -> ItemArt {
    thread_local!(static MADE: RefCell<HashMap<(usize, &'static str), ItemArt>> = RefCell::default());
    let make = || {
        let file = format!("shelf/stand-ins/{:02}", index % SHAPES + 1);
        let (colour, paint, path) = LIVERIES[(index + index / SHAPES) % LIVERIES.len()];
        let mut name = t!(
            "item-stand-in",
            colour = colour.text(),
            shape = language::by_id(&format!("item-stand-in-{:02}", index % SHAPES + 1))?
        );
        let ink = r##"fill="#fff" stroke="#000" stroke-opacity=".5" paint-order="stroke""##;
        let mut emblem = format!(r#"<path d="{path}" {ink}/>"#);
        if index >= SHAPES * LIVERIES.len() {
            let font = r#"font-family="sans-serif" font-size="22" font-weight="bold""#;
            emblem = format!(r#"<text y="8" text-anchor="middle" {font} {ink}>{index}</text>"#);
            name = format!("{name} {index}");
        }
        let markup = assets::markup(&file)?.replace("currentColor", paint);
        Some(ItemArt { image: Image::svg(markup.replace("<!--emblem-->", &emblem))?, name })
    };
    MADE.with_borrow_mut(|made| {
        made.entry((index, language::code()))
            .or_insert_with(|| make().expect("the stand-ins are drawn"))
            .clone()
    })
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::ui::Source;

    #[test]
    fn all_that_the_catalogue_names_is_drawn() {
        assert_eq!(catalogue::all_items().filter(|id| drawn_item(id).is_some()).count(), 164);
        for world in World::ALL {
            assert_eq!(backdrop(world).pixels().to_array(), [1600, 1200]);
            for slots in [1, 3] {
                let size = crate::rules::shelf::shelf_size(slots);
                assert_eq!([furniture(world, slots).size(), lock_overlay(slots).size()], [size; 2]);
            }
        }
    }

    #[test]
    fn no_two_items_share_a_drawing_or_a_name() {
        let unknown: Vec<_> = (0..120).map(|number| format!("thing{number}")).collect();
        let all = items(
            unknown.iter().map(String::as_str).chain(catalogue::all_items().map(|id| id as &str)),
        );
        let markup = |item: &ItemArt| match item.image.source() {
            Source::Svg(markup) => markup.clone(),
            other => panic!("{other:?} is not a drawing"),
        };
        assert_eq!(all.iter().map(markup).collect::<BTreeSet<_>>().len(), 284);
        assert_eq!(all.iter().map(|it| &it.name).collect::<BTreeSet<_>>().len(), 284);
    }
}
