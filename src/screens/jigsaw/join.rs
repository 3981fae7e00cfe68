//! "Join a puzzle": from an invitation to a seat at the host's table.

use super::invitation_card::{InvitationCard, name_field};
use super::opening::Opening;
use crate::rules::jigsaw::FieldBuilder;
use crate::save::jigsaw::{Entry, Puzzle, keys};
use crate::save::library;
use crate::screens::{Context, Route, Screen};
use crate::together::{Guest, Joining, Party, Stage, Trouble};
use crate::ui::theme::{self, FIELD, GAP, MARGIN, TARGET};
use crate::ui::{Button, Font, Key, Rect, Shortcut, Ui, icons};

const WIDTH: f32 = 420.0;
fn introduction() -> &'static str {
    t!("host-opens-jigsaw-chooses")
}

fn send_reply() -> &'static str {
    t!("send-reply-host-keep")
}

fn still_waiting() -> &'static str {
    t!("if-host-pressed-connect")
}

#[derive(Default)]
struct Join {
    invitation: String,
    joining: Option<Joining>,
    reply: InvitationCard,
}

/// One who comes by a link goes straight on.
pub fn join(link: Option<String>, cx: &mut Context) {
    let is_ready = link.is_some();
    let mut screen = Join { invitation: link.unwrap_or_default(), ..Join::default() };
    if is_ready {
        screen.begin(cx);
    }
    cx.show(screen);
}

impl Join {
    fn begin(&mut self, cx: &mut Context) {
        let copies =
            library::puzzles(&cx.store).into_iter().filter_map(|(_, entry)| entry.shared).collect();
        let name = cx.settings.player_name.clone();
        match Joining::begin(&self.invitation, name, copies, &mut cx.net()) {
            Ok(joining) => self.joining = Some(joining),
            Err(trouble) => cx.problem(trouble.to_string()),
        }
    }

    fn follow(&mut self, cx: &mut Context) -> Result<(), Trouble> {
        let Some(mut joining) = self.joining.take() else { return Ok(()) };
        joining.name.clone_from(&cx.settings.player_name);
        if let Some(welcome) = joining.update(&cx.net())? {
            let (guest, puzzle) = Guest::arrive(joining, welcome)?;
            sit_down(guest, puzzle, cx);
            return Ok(());
        }
        if matches!(joining.stage(), Stage::Preparing | Stage::Receiving(_)) {
            cx.clock.busy_until(cx.clock.now + 0.1);
        }
        self.joining = Some(joining);
        Ok(())
    }

    fn show_form(&mut self, ui: &mut Ui, body: Rect, reply: Option<&str>, cx: &mut Context) {
        let width = body.inset(MARGIN, 0.0).narrowed(WIDTH).width();
        let texts: &[&str] =
            if reply.is_some() { &[send_reply(), still_waiting()] } else { &[introduction()] };
        let words: f32 =
            texts.iter().map(|text| ui.paragraph_height(text, Font::BODY, width) + GAP).sum();
        let rest = reply.map_or(FIELD, |_| self.reply.height());
        ui.scroll(
            t!("join-a-puzzle"),
            body,
            [2.0 * MARGIN + words + FIELD + rest + GAP + TARGET, 0.0],
            |ui, content| {
                let mut area = content.inset(0.0, MARGIN).narrowed(width);
                name_field(ui, &mut area, cx);
                area.cut_top(GAP);
                ui.paragraph(&mut area, texts[0], Font::BODY, theme::TEXT);
                area.cut_top(GAP);
                if let Some(reply) = reply {
                    self.reply.show(ui, &mut area, t!("reply"), reply, cx);
                    ui.paragraph(&mut area, still_waiting(), Font::BODY, theme::MUTED);
                    area.cut_top(GAP);
                    if Button::new(t!("start-again"))
                        .icon(icons::RESTART)
                        .guarded()
                        .show(ui, area.cut_top(TARGET))
                    {
                        *self = Self::default();
                    }
                    return;
                }
                ui.caption(&mut area, t!("invitation"));
                let field = area.cut_top(TARGET + GAP).cut_top(TARGET);
                if let Some(typed) = ui.long_field(field, t!("invitation"), &self.invitation) {
                    self.invitation = typed;
                }
                let join = Button::new(t!("join"))
                    .icon(icons::PEOPLE)
                    .primary()
                    .key(Shortcut::plain(Key::Enter));
                if join.show(ui, area.cut_top(TARGET)) {
                    self.begin(cx);
                }
            },
        );
    }
}

/// The new copy takes the place of an earlier one only where nothing is lost by that.
fn sit_down(guest: Guest, mut puzzle: Puzzle, cx: &mut Context) {
    let shared_id = |entry: &Entry| entry.shared.as_ref().map(|shared| shared.id);
    for (id, entry) in library::puzzles(&cx.store) {
        let is_mirror = entry.shared.as_ref().is_some_and(|shared| shared.is_mirror);
        let is_overtaken = entry.points <= puzzle.entry.points && entry.best.is_none();
        if shared_id(&entry) == shared_id(&puzzle.entry) && is_mirror && is_overtaken {
            for key in keys(&id) {
                cx.store.remove(&key);
            }
        }
    }
    let id = cx.new_id();
    puzzle.entry.played = cx.date;
    puzzle.save_all(&id, &mut cx.store);
    let (picture, field) = (puzzle.picture.image(), FieldBuilder::new(puzzle.table().cut()));
    let opening = Opening::new(id, puzzle, picture, field, cx);
    cx.show(opening.with_party(Party::Guest(guest)));
}

impl Screen for Join {
    fn name(&self) -> &'static str {
        "jigsaw-join"
    }

    fn update(&mut self, cx: &mut Context) {
        if let Err(trouble) = self.follow(cx) {
            cx.problem(trouble.to_string());
        }
    }

    fn view(&mut self, ui: &mut Ui, cx: &mut Context) {
        let bar = cx.top_bar(ui);
        ui.bar_title(bar.row, t!("join-a-puzzle"), "");
        match self.joining.as_ref().map(Joining::stage) {
            None => self.show_form(ui, bar.body, None, cx),
            Some(Stage::Waiting(reply)) => self.show_form(ui, bar.body, Some(&reply), cx),
            Some(Stage::Preparing) => ui.waiting(bar.body, t!("writing-your-reply"), None),
            Some(Stage::Connecting) => ui.waiting(bar.body, t!("calling-the-host"), None),
            Some(Stage::Receiving(share)) => {
                ui.waiting(bar.body, t!("fetching-the-puzzle"), Some(share));
            }
        }
    }

    fn back(&mut self, cx: &mut Context) {
        cx.go(Route::Home);
    }
}
