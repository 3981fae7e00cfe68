//! Carries what is said on the game's links to the page's connections, and back.

use std::cell::RefCell;
use std::collections::BTreeMap;

use piecebox::host::messages::{Command, LinkReport, Loan};
use piecebox::host::{LinkEnd, LinkNews, LinkOrder, LinkPlan};

use super::page::{take_bytes, tell};

#[derive(Default)]
struct Links {
    ends: BTreeMap<u32, LinkEnd>,
    opened: u32,
}

thread_local!(static LINKS: RefCell<Links> = RefCell::default());

pub fn open(plan: &LinkPlan, end: LinkEnd) {
    LINKS.with_borrow_mut(|links| {
        links.opened += 1;
        links.ends.insert(links.opened, end);
        tell(&Command::OpenLink { link: links.opened, plan });
    });
}

pub fn deliver(report: LinkReport) {
    let (link, news) = match report {
        LinkReport::Described { link, sdp } => (link, LinkNews::Described(sdp)),
        LinkReport::Open { link } => (link, LinkNews::Open),
        LinkReport::Received { link, bytes } => {
            (link, take_bytes(bytes).map_or(LinkNews::Closed, LinkNews::Received))
        }
        LinkReport::Closed { link } => (link, LinkNews::Closed),
    };
    LINKS.with_borrow(|links| links.ends.get(&link).map(|end| end.report(news)));
}

pub fn carry_out_orders() {
    LINKS.with_borrow_mut(|links| {
        links.ends.retain(|&link, end| {
            for order in end.take_orders() {
                match order {
                    LinkOrder::Accept(answer) => {
                        tell(&Command::AcceptAnswer { link, answer: &answer });
                    }
                    LinkOrder::Send(bytes) => {
                        tell(&Command::SendOnLink { link, bytes: Loan::of(&bytes) });
                    }
                }
            }
            if end.is_hung_up() {
                tell(&Command::CloseLink { link });
            }
            !end.is_hung_up()
        });
    });
}
