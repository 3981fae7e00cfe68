//! The pictures to choose from: a strip of a few, and a dialog of all.

use std::collections::HashSet;

use glam::vec2;
use rand::RngExt;

use crate::language;
use crate::picture::generated::GENERATORS;
use crate::picture::{Origin, Picture};
use crate::save::{library, photos};
use crate::screens::Context;
use crate::screens::thumbnails::Thumbnails;
use crate::ui::theme::{self, GAP, TARGET};
use crate::ui::{self, Align, Button, Control, Font, Image, Rect, Role, Sprite, Ui, art, icons};

const FIRST: &str = "pictures/harbour";
fn categories() -> [(&'static str, &'static [&'static str]); 5] {
    [
        (t!("towns-and-lands"), &["harbour", "venice", "skyline", "garden"]),
        (t!("animals"), &["reef", "rainforest", "savanna", "peacock"]),
        (t!("food-and-rooms"), &["fruit-stall", "patisserie", "library", "glasshouse"]),
        (t!("sky-space-and-maps"), &["balloons", "planets", "star-base", "treasure-map"]),
        (t!("for-children"), &["farmyard", "dinosaurs", "fire-engine", "owls"]),
    ]
}

fn endless() -> &'static str {
    t!("never-the-same-twice")
}

const SPACING: f32 = 12.0;
const HEADING: f32 = TARGET;

pub enum Answer {
    Chosen(Origin),
    Dismissed,
}

#[derive(Clone)]
struct Item {
    origin: Origin,
    title: String,
}

pub struct Gallery {
    generated: Vec<Picture>,
    /// The origins and the names of the jigsaws that have been finished.
    finished: Vec<(Option<Origin>, String)>,
    thumbnails: Thumbnails,
    /// The id and the name of the photo that the player is being asked about.
    removing: Option<(String, String)>,
}

pub fn first_picture() -> Picture {
    Picture::built_in(FIRST).expect("the first picture is built in")
}

fn drawing(name: &str) -> Option<Item> {
    Some(Item { origin: Origin::BuiltIn(name.into()), title: art::title(name)? })
}

fn pictures(names: &[&str]) -> Vec<Item> {
    names.iter().filter_map(|name| drawing(&format!("pictures/{name}"))).collect()
}

fn generate(cx: &mut Context) -> Vec<Picture> {
    GENERATORS.iter().filter_map(|it| Picture::built_in(&it.name(cx.random.random()))).collect()
}

/// Whether it was chosen.
fn thumbnail(
    ui: &mut Ui,
    rect: Rect,
    item: &Item,
    image: Option<&Image>,
    current: &Origin,
) -> bool {
    let (rect, is_current) = (rect.rounded(), item.origin == *current);
    let control = Control::new(Role::Button, &language::name(&item.title), rect).id(&item.origin);
    let response = ui.control(control.tooltip(&language::name(&item.title)).checked(is_current));
    ui.fill(rect, theme::RADIUS, theme::RAISED);
    if let Some(image) = image.filter(|_| ui.is_visible(rect)) {
        ui.draw(Sprite::covering(image, rect).rounded(theme::RADIUS));
    }
    ui.feedback(rect, theme::RADIUS, &response);
    if is_current {
        ui.outline(rect.grown(3.0), theme::RADIUS + 3.0, 2.0, theme::ACCENT);
    }
    response.activated
}

fn mark_finished(ui: &mut Ui, cell: Rect, item: &Item) {
    let badge = Rect::at(cell.min + GAP, vec2(26.0, 26.0));
    ui.disc(badge.centre(), 13.0, theme::GREEN);
    ui.icon(icons::CHECK, badge.centre(), 18.0, theme::INK);
    ui.control(Control::new(
        Role::Img,
        &t!("the-name-finished", name = language::name(&item.title)),
        badge,
    ));
}

fn drawing_of(item: &Item) -> Option<Image> {
    match &item.origin {
        Origin::BuiltIn(name) => art::image(name),
        Origin::Own(_) => None,
    }
}

/// As many as fit, from the right end of `row`. Returns the one that was chosen.
pub fn strip(ui: &mut Ui, mut row: Rect, current: &Origin) -> Option<Origin> {
    let step = row.height() * 1.5 + GAP;
    let items: Vec<_> = pictures(&["balloons", "garden", "harbour", "reef"])
        .into_iter()
        .take((row.width() / step) as usize)
        .collect();
    let cells = row.cut_end(items.len() as f32 * step - GAP).columns(items.len(), GAP);
    let mut chosen = None;
    for (item, cell) in items.into_iter().zip(cells) {
        if thumbnail(ui, cell, &item, drawing_of(&item).as_ref(), current) {
            chosen = Some(item.origin);
        }
    }
    chosen
}

impl Gallery {
    pub fn new(cx: &mut Context) -> Self {
        let entries = library::puzzles(&cx.store).into_iter().map(|(_, entry)| entry);
        let finished =
            entries.filter(library::is_finished).map(|it| (it.origin, it.name)).collect();
        Self {
            generated: generate(cx),
            finished,
            thumbnails: Thumbnails::default(),
            removing: None,
        }
    }

    fn sections(&self, cx: &Context) -> Vec<(&'static str, Vec<Item>)> {
        let own = photos::all(&cx.store).into_iter();
        let own = own.map(|(id, photo)| Item { origin: Origin::Own(id), title: photo.name });
        let generated = self
            .generated
            .iter()
            .map(|it| Item { origin: it.origin.clone(), title: it.name.clone() });
        let mut sections = vec![(t!("your-pictures"), own.collect())];
        sections.extend(categories().map(|(title, names)| (title, pictures(names))));
        sections.push((endless(), generated.collect()));
        sections.push((t!("winter"), art::names_in("scenes").filter_map(drawing).collect()));
        sections.retain(|(_, items)| !items.is_empty());
        sections
    }

    /// A jigsaw of the first release does not know its origin, only its name.
    fn is_finished(&self, item: &Item) -> bool {
        self.finished.iter().any(|(origin, name)| {
            origin.as_ref().map_or(*name == item.title, |it| *it == item.origin)
        })
    }

    pub fn show(&mut self, ui: &mut Ui, current: &Origin, cx: &mut Context) -> Option<Answer> {
        self.thumbnails.receive();
        if self.removing.is_some() {
            self.confirm_removal(ui, cx);
            return None;
        }
        let sections = self.sections(cx);
        let mut chosen = None;
        let mut near = HashSet::new();
        let dismissed =
            ui.list_dialog(t!("gallery"), vec2(ui.dialog_width(880.0), 620.0), |ui, body| {
                let columns = (body.width() / 200.0).clamp(2.0, 4.0) as usize;
                let height = (body.column_width(columns, SPACING) * 0.7).round().max(TARGET);
                let rows_height =
                    |items: &[Item]| items.len().div_ceil(columns) as f32 * (height + SPACING);
                let total = sections.iter().map(|(_, items)| HEADING + rows_height(items)).sum();
                ui.scroll(
                    t!("pictures"),
                    body.inset(-SPACING, 0.0),
                    [total, 0.0],
                    |ui, content| {
                        let mut rest = content.inset(SPACING, 0.0);
                        for (title, items) in &sections {
                            let mut heading = rest.cut_top(HEADING);
                            if *title == endless()
                                && Button::icon_only(icons::RESTART, t!("draw-others"))
                                    .show_end(ui, &mut heading)
                            {
                                self.generated = generate(cx);
                            }
                            ui.heading(heading, title, Font::STRONG, Align::Start);
                            let cells =
                                rest.cut_top(rows_height(items)).grid(columns, height, SPACING);
                            for (item, cell) in items.iter().zip(cells) {
                                if let (Origin::Own(id), true) =
                                    (&item.origin, body.grown(height).meets(cell))
                                {
                                    near.insert(photos::thumbnail_key(id));
                                }
                                if self.show_item(ui, cell, item, current) {
                                    chosen = Some(item.origin.clone());
                                }
                                if self.is_finished(item) {
                                    mark_finished(ui, cell, item);
                                }
                            }
                        }
                    },
                );
            });
        self.thumbnails.keep_only(near, &mut cx.store);
        chosen.map(Answer::Chosen).or(dismissed.then_some(Answer::Dismissed))
    }

    /// Whether it was chosen.
    fn show_item(&mut self, ui: &mut Ui, cell: Rect, item: &Item, current: &Origin) -> bool {
        let Origin::Own(id) = &item.origin else {
            let generated = self.generated.iter().find(|it| it.origin == item.origin);
            let image = generated.map(|it| it.image.clone()).or_else(|| drawing_of(item));
            return thumbnail(ui, cell, item, image.as_ref(), current);
        };
        let is_chosen =
            thumbnail(ui, cell, item, self.thumbnails.get(&photos::thumbnail_key(id)), current);
        let corner = Rect::new(cell.max.x - TARGET, cell.min.y, TARGET, TARGET);
        ui.disc(corner.centre(), 17.0, theme::BACKGROUND.faded(0.8));
        let remove = Button::icon_only(icons::DELETE, t!("remove")).id(id).tooltip(t!("remove"));
        if remove.named(&t!("remove-name", name = language::name(&item.title))).show(ui, corner) {
            self.removing = Some((id.clone(), language::name(&item.title)));
        }
        is_chosen
    }

    fn confirm_removal(&mut self, ui: &mut Ui, cx: &mut Context) {
        let Some((id, name)) = &self.removing else { return };
        let text = t!("the-name-will-leave-gallery", name);
        let remove = Button::new(t!("remove")).filled(theme::RED);
        let Some(answer) = ui.confirm(t!("remove-this-picture"), &text, t!("keep"), remove) else {
            return;
        };
        if answer == ui::Answer::Yes {
            photos::remove(id, &mut cx.store);
        }
        self.removing = None;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_picture_is_in_one_category() {
        let names = categories().into_iter().flat_map(|(_, names)| names);
        let mut listed: Vec<_> = names.map(|name| format!("pictures/{name}")).collect();
        listed.sort();
        assert_eq!(listed, art::names_in("pictures").collect::<Vec<_>>());
    }
}
