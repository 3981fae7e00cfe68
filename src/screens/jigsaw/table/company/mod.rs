//! The other players at this table: passes their doings to the view, and this player's to them.

mod dialog;
pub mod roster;

use glam::Vec2;

use self::dialog::Dialog;
use super::view::{Hand, PlayerView};
use crate::rules::jigsaw::{Outcome, PlayerId, Role};
use crate::save::jigsaw::Puzzle;
use crate::screens::Context;
use crate::sound::Sound;
use crate::together::{Carry, Guest, News, Party, Pointing, Presence};
use crate::ui::theme::{GAP, TARGET};
use crate::ui::{Button, Note, Ui, icons, theme};

/// A guest's copy that is opened within this long of its last move looks for the host again.
const RETURN_WITHIN_SECONDS: u64 = 1800;

#[derive(Default)]
pub struct Company {
    party: Option<Party>,
    dialog: Option<Dialog>,
}

impl Company {
    pub fn new(party: Option<Party>, puzzle: &mut Puzzle, cx: &mut Context) -> Self {
        let is_recent =
            cx.date < puzzle.entry.played + RETURN_WITHIN_SECONDS && !puzzle.entry.is_solved();
        let come_back =
            || is_recent.then(|| Guest::come_back(puzzle, &cx.net())).flatten().map(Party::Guest);
        Self { party: party.or_else(come_back), dialog: None }
    }

    pub fn open_dialog(&mut self) {
        self.dialog = Some(Dialog::default());
    }

    pub fn has_guests(&self) -> bool {
        matches!(&self.party, Some(Party::Host(host)) if !host.present().is_empty())
    }

    /// For a puzzle that the host has laid out anew, with its new view.
    pub fn begin_again(&mut self, puzzle: &mut Puzzle, view: &mut PlayerView) {
        if let Some(Party::Host(host)) = &mut self.party {
            host.begin_again(puzzle);
            host.present().into_iter().for_each(|player| view.others.add(player));
        }
    }

    pub fn listen(&mut self, puzzle: &mut Puzzle, view: &mut PlayerView, cx: &mut Context) {
        while let Some(news) =
            self.party.as_mut().and_then(|party| party.next_news(puzzle, &mut cx.net()))
        {
            self.take_in(news, puzzle, view, cx);
        }
        if self.party.is_some() {
            give_way(puzzle, view, cx);
            view.others.update(puzzle.table(), 1.0 / view.camera.projection().scale, &cx.clock);
        }
    }

    /// Call it once the hands have followed the pointer: no further frame may come to tell of them.
    /// `mouse` is on screen.
    pub fn tell(
        &mut self,
        puzzle: &mut Puzzle,
        view: &PlayerView,
        mouse: Option<Vec2>,
        cx: &mut Context,
    ) {
        let Some(party) = &mut self.party else { return };
        party.tell(puzzle, &presence(view, mouse), &cx.net());
        if puzzle.session().is_guessing()
            || matches!(party, Party::Host(host) if host.door().is_preparing())
        {
            cx.clock.busy_until(cx.clock.now + 0.25);
        }
    }

    fn take_in(&mut self, news: News, puzzle: &Puzzle, view: &mut PlayerView, cx: &mut Context) {
        let (table, name) =
            (puzzle.table(), |player| roster::name_in_a_line(&puzzle.entry, player));
        match news {
            News::Changed(by, outcome) => follow(by, &outcome, puzzle, view, cx),
            News::NewTable => {
                view.others = Default::default();
                self.party
                    .iter()
                    .flat_map(Party::present)
                    .for_each(|player| view.others.add(player));
                view.player = puzzle.entry.me();
                view.start_afresh(table);
            }
            News::Refused(refusal) => {
                cx.notify(refusal.to_string());
                cx.play_sound(Sound::Refuse);
            }
            News::Came(player) => {
                view.others.add(player);
                cx.notify(t!("the-name-at-table", name = name(player)));
            }
            News::Went(player) => {
                view.others.remove(player);
                cx.notify(t!("the-name-has-left", name = name(player)));
            }
            News::Holds(player, carries) => view.others.set_carries(player, carries, table),
            News::Points(player, pointing) => view.others.point(player, pointing),
            News::Trouble(trouble) => cx.problem(trouble.to_string()),
            News::Ended(trouble) => {
                self.party = None;
                cx.problem(trouble.to_string());
            }
        }
    }

    /// The pointers, the list of players, and the wait for a host who is away.
    pub fn show(&mut self, ui: &mut Ui, puzzle: &mut Puzzle, view: &mut PlayerView) {
        let area = view.camera.area();
        ui.clipped(area, |ui| roster::draw_pointers(ui, &puzzle.entry, view));
        let is_here =
            |player| player == view.player || view.others.iter().any(|it| it.player == player);
        let is_listed = |player, points| is_here(player) || points > 0 && view.finale.is_some();
        roster::show(ui, area, &puzzle.entry, |player| {
            Some(puzzle.session().points(player)).filter(|&points| is_listed(player, points))
        });
        if puzzle.session().role() == Role::CutOff {
            let note = Note::new(t!("looking-for-the-host"), icons::PEOPLE, theme::YELLOW);
            let mut room = area.inset(GAP, GAP);
            let button = room.cut_bottom(TARGET).narrowed(200.0);
            let size = note.size(ui, room.width());
            note.draw(ui, room.cut_bottom(size.y + GAP).cut_top(size.y).narrowed(size.x));
            if Button::new(t!("play-on-alone")).primary().guarded().show(ui, button) {
                self.leave(puzzle, view);
            }
        }
    }

    pub fn show_dialog(
        &mut self,
        ui: &mut Ui,
        puzzle: &mut Puzzle,
        view: &mut PlayerView,
        cx: &mut Context,
    ) {
        match self.dialog.as_mut().and_then(|dialog| dialog.show(ui, &mut self.party, puzzle, cx)) {
            Some(dialog::Exit::Leave) => self.leave(puzzle, view),
            Some(dialog::Exit::Close) => self.dialog = None,
            None => {}
        }
    }

    fn leave(&mut self, puzzle: &mut Puzzle, view: &mut PlayerView) {
        *self = Self::default();
        Guest::leave(puzzle);
        view.others = Default::default();
        view.start_afresh(puzzle.table());
    }
}

fn follow(
    by: Option<PlayerId>,
    outcome: &Outcome,
    puzzle: &Puzzle,
    view: &mut PlayerView,
    cx: &mut Context,
) {
    let table = puzzle.table();
    let dropped = by.and_then(|player| view.others.take_hand(player, outcome));
    let has_moved = |piece| outcome.moved.iter().any(|moved| moved.pieces.contains(&piece));
    let waiting =
        view.ready_to_join.filter(|fit| !has_moved(fit.moving) && !has_moved(fit.stationary));
    view.follow(table, outcome, dropped.as_ref(), &cx.clock);
    view.ready_to_join = waiting;
    if let Some(player) = by.filter(|_| !outcome.seams.is_empty() && dropped.is_some()) {
        cx.play_sound(Sound::Join);
        cx.announce(t!(
            "the-name-joined-a-piece",
            name = roster::name_in_a_line(&puzzle.entry, player),
            score = table.score()
        ));
    }
}

/// Lets go of what another player took first.
fn give_way(puzzle: &Puzzle, view: &mut PlayerView, cx: &mut Context) {
    let rival = |hand: &Hand| {
        hand.groups().iter().find_map(|&it| view.others.holder_of(puzzle.table(), it))
    };
    let lost: Vec<_> =
        view.hands.iter().filter_map(|hand| Some((hand.holder(), rival(hand)?))).collect();
    for (holder, player) in lost {
        view.hands.remove(holder);
        cx.play_sound(Sound::Refuse);
        cx.notify(t!(
            "the-name-took-piece-first",
            name = roster::name_in_a_line(&puzzle.entry, player)
        ));
    }
}

fn presence(view: &PlayerView, mouse: Option<Vec2>) -> Presence {
    let carry = |hand: &Hand| Carry {
        groups: hand.groups().to_vec(),
        detaches: hand.detaches(),
        grip: hand.grip().as_vec2(),
    };
    let lifted = view
        .hands
        .lifted()
        .map(|hand| (hand.lead(), hand.pose().turn, hand.held_point().as_vec2()));
    let mouse = mouse.filter(|&at| view.camera.area().contains(at) && view.hands.is_empty());
    let pointer = mouse.map(|at| view.camera.projection().table_point(at).as_vec2());
    Presence {
        carries: view.hands.iter().map(carry).collect(),
        pointing: Pointing { pointer, lifted: lifted.collect() },
    }
}
