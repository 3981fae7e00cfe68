//! "Play together": one's name, inviting, and who is at the table.

use glam::vec2;

use super::roster;
use crate::rules::jigsaw::PlayerId;
use crate::save::jigsaw::Puzzle;
use crate::screens::Context;
use crate::screens::jigsaw::invitation_card::{InvitationCard, name_field};
use crate::together::{Host, MOST_PLAYERS, Party};
use crate::ui::theme::{self, CAPTION, FIELD, GAP, TARGET};
use crate::ui::{Align, Button, Font, Key, Rect, Shortcut, Ui, icons};

pub enum Exit {
    Close,
    /// A guest goes on alone.
    Leave,
}

#[derive(Default)]
pub struct Dialog {
    invitation: InvitationCard,
    reply: String,
}

/// What the dialog has to offer below the name.
enum Step {
    AsGuest,
    Invite,
    Busy,
    SendInvitation(String),
    SendLink(String),
}

impl Step {
    fn of(party: Option<&Party>, cx: &Context) -> Self {
        match party {
            Some(Party::Guest(_)) => Self::AsGuest,
            Some(Party::Host(host)) => match host.invitation(cx.link_address.as_deref()) {
                Some(link) if host.door().room().is_some() => Self::SendLink(link),
                Some(invitation) => Self::SendInvitation(invitation),
                None if host.door().is_preparing() || host.door().is_connecting() => Self::Busy,
                None => Self::Invite,
            },
            None => Self::Invite,
        }
    }

    fn text(&self, cx: &Context) -> &'static str {
        match self {
            Self::AsGuest => t!("guest-at-table"),
            Self::Invite if cx.link_address.is_some() => {
                t!("up-8-can-play")
            }
            Self::Invite => {
                t!("up-8-can-play-to")
            }
            Self::Busy => t!("connecting"),
            Self::SendInvitation(_) => {
                t!("send-guest-who-pastes")
            }
            Self::SendLink(_) => t!("anyone-link-can-join"),
        }
    }
}

impl Dialog {
    pub fn show(
        &mut self,
        ui: &mut Ui,
        party: &mut Option<Party>,
        puzzle: &mut Puzzle,
        cx: &mut Context,
    ) -> Option<Exit> {
        let (width, step) = (ui.dialog_width(420.0), Step::of(party.as_ref(), cx));
        let others = party.as_ref().map_or_else(Vec::new, Party::present);
        let offer = match step {
            Step::SendInvitation(_) => self.invitation.height() + FIELD + TARGET,
            Step::SendLink(_) => self.invitation.height() - GAP,
            Step::AsGuest | Step::Invite | Step::Busy => TARGET,
        };
        let list =
            if others.is_empty() { 0.0 } else { GAP + CAPTION + TARGET * others.len() as f32 };
        let height = FIELD
            + ui.paragraph_height(step.text(cx), Font::BODY, width)
            + 2.0 * GAP
            + offer
            + list;
        let mut leaves = false;
        let is_closed = ui.dialog(t!("play-together"), vec2(width, height), |ui, mut body| {
            if name_field(ui, &mut body, cx)
                && let Some(party) = party
            {
                party.rename(&cx.settings.player_name, puzzle);
            }
            body.cut_top(GAP);
            ui.paragraph(&mut body, step.text(cx), Font::BODY, theme::TEXT);
            body.cut_top(GAP);
            let mut area = body.cut_top(offer);
            match (&step, &mut *party) {
                (Step::AsGuest, _) => {
                    leaves = Button::new(t!("play-on-alone")).guarded().show(ui, area);
                }
                (Step::SendLink(link), _) => {
                    self.invitation.show(ui, &mut area, t!("invitation"), link, cx);
                }
                (Step::SendInvitation(text), Some(Party::Host(host))) => {
                    self.invitation.show(ui, &mut area, t!("invitation"), text, cx);
                    self.show_reply(ui, &mut area, host, cx);
                    invite_button(ui, area, false, party, puzzle, cx);
                }
                _ => invite_button(ui, area, true, party, puzzle, cx),
            }
            show_players(ui, body, &others, party, puzzle, cx);
        });
        leaves.then_some(Exit::Leave).or(is_closed.then_some(Exit::Close))
    }

    fn show_reply(&mut self, ui: &mut Ui, area: &mut Rect, host: &mut Host, cx: &mut Context) {
        let mut field = area.cut_top(FIELD);
        ui.caption(&mut field, t!("then-paste-their-reply"));
        let mut row = field.cut_top(TARGET);
        let connect = Button::new(t!("connect")).primary().key(Shortcut::plain(Key::Enter));
        let button = row.cut_end(connect.width(ui));
        row.cut_end(GAP);
        if let Some(typed) = ui.long_field(row, t!("reply"), &self.reply) {
            self.reply = typed;
        }
        if connect.show(ui, button) {
            match host.take_reply(&self.reply, cx.clock.now) {
                Ok(()) => self.reply.clear(),
                Err(trouble) => cx.problem(trouble.to_string()),
            }
        }
    }
}

fn invite_button(
    ui: &mut Ui,
    rect: Rect,
    is_next: bool,
    party: &mut Option<Party>,
    puzzle: &mut Puzzle,
    cx: &mut Context,
) {
    let is_full = party.as_ref().is_some_and(|party| party.present().len() + 1 >= MOST_PLAYERS);
    let button = Button::new(t!("invite")).icon(icons::PEOPLE).id("invite").disabled(is_full);
    let button = match (is_full, is_next) {
        (true, _) => button.tooltip(t!("the-table-is-full")),
        (_, true) => button.primary().autofocus(),
        _ => button.quiet().label(t!("invite-someone-else")),
    };
    if button.show(ui, rect)
        && let Party::Host(host) =
            party.get_or_insert_with(|| Party::Host(Host::begin(puzzle, &cx.settings.player_name)))
    {
        host.invite(puzzle, &mut cx.net());
    }
}

fn show_players(
    ui: &mut Ui,
    mut area: Rect,
    others: &[PlayerId],
    party: &mut Option<Party>,
    puzzle: &mut Puzzle,
    cx: &mut Context,
) {
    if !others.is_empty() {
        area.cut_top(GAP);
        ui.caption(&mut area, t!("at-the-table"));
    }
    for &player in others {
        let (mut row, name) = (area.cut_top(TARGET), roster::name_of(&puzzle.entry, player));
        let remove =
            Button::new(t!("remove")).named(&t!("remove-name", name)).id(player).quiet().guarded();
        if let Some(Party::Host(host)) = party
            && remove.show_end(ui, &mut row)
        {
            host.remove(player, puzzle, &mut cx.net());
        }
        ui.disc(row.cut_start(24.0).centre(), 7.0, roster::colour_of(&puzzle.entry, player));
        ui.label(row.inset(4.0, 0.0), &name, Font::BODY, theme::TEXT, Align::Start);
    }
}
