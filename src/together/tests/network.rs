//! Stands in for the browsers' data channels: in order, but late, and at times broken or garbled.

use std::collections::VecDeque;

use bytes::Bytes;
use rand::RngExt;
use rand::seq::IteratorRandom;

use crate::host::{Effect, LinkEnd, LinkNews, LinkOrder, LinkPlan};
use crate::rules::random::{Random, seeded};
use crate::together::description::tests::sdp;

struct End {
    end: LinkEnd,
    is_offer: bool,
    peer: Option<usize>,
    /// On its way to this end, with when it arrives.
    coming: VecDeque<(f64, LinkNews)>,
}

pub struct Network {
    /// An end's number is its ICE user name.
    ends: Vec<End>,
    random: Random,
    longest_delay: f64,
    pub mutates_one_in: Option<u32>,
    pub is_partitioned: bool,
    pub bytes_carried: usize,
}

impl Network {
    pub fn new(seed: u64, longest_delay: f64) -> Self {
        let (ends, random) = (Vec::new(), seeded(!seed));
        Self {
            ends,
            random,
            longest_delay,
            mutates_one_in: None,
            is_partitioned: false,
            bytes_carried: 0,
        }
    }

    pub fn carry(&mut self, effects: impl Iterator<Item = Effect>, now: f64) {
        for effect in effects {
            let Effect::OpenLink(plan, end) = effect else { continue };
            end.report(LinkNews::Described(sdp(&self.ends.len().to_string())));
            self.ends.push(End {
                end,
                is_offer: plan == LinkPlan::Offer,
                peer: None,
                coming: VecDeque::new(),
            });
        }
        for from in 0..self.ends.len() {
            for order in self.ends[from].end.take_orders() {
                match (order, self.ends[from].peer) {
                    (LinkOrder::Accept(answer), _) if !self.is_partitioned => {
                        self.connect(from, &answer);
                    }
                    (LinkOrder::Send(bytes), Some(to)) => self.send(bytes, to, now),
                    _ => {}
                }
            }
            if self.ends[from].end.is_hung_up()
                && let Some(peer) = self.ends[from].peer.take()
            {
                self.ends[peer].coming.push_back((now, LinkNews::Closed));
            }
        }
        for End { end, coming, .. } in &mut self.ends {
            let due = coming.iter().take_while(|(at, _)| *at <= now).count();
            coming.drain(..due).for_each(|(_, news)| end.report(news));
        }
    }

    fn connect(&mut self, offer: usize, answer: &str) {
        let answer = answer
            .lines()
            .find_map(|line| line.strip_prefix("a=ice-ufrag:"))
            .unwrap()
            .parse()
            .unwrap();
        for (end, peer) in [(offer, answer), (answer, offer)] {
            self.ends[end].peer = Some(peer);
            self.ends[end].end.report(LinkNews::Open);
        }
    }

    fn send(&mut self, bytes: Bytes, to: usize, now: f64) {
        self.bytes_carried += bytes.len();
        let mut bytes = bytes.to_vec();
        // The length is spared, or nearly every mutation would be caught by it.
        if bytes.len() > 4
            && self.mutates_one_in.is_some_and(|odds| self.random.random_ratio(1, odds))
        {
            let at = self.random.random_range(4..bytes.len());
            bytes[at] = [0, 1, 0x7f, 0xff, self.random.random()][self.random.random_range(0..5)];
        }
        let arrives = now + self.random.random_range(0.0..=self.longest_delay);
        self.ends[to].coming.push_back((arrives, LinkNews::Received(bytes.into())));
    }

    /// Cuts one line, with all that is on it.
    pub fn break_any(&mut self) {
        let lines = self.ends.iter().enumerate().filter_map(|(end, it)| Some([end, it.peer?]));
        for end in lines.choose(&mut self.random).into_iter().flatten() {
            self.ends[end].peer = None;
            self.ends[end].coming = [(0.0, LinkNews::Closed)].into();
        }
    }

    /// As if from the guest who came by that invitation.
    pub fn inject_to_host(&self, invitation: usize, bytes: Bytes) {
        let host = self.ends.iter().filter(|end| end.is_offer).nth(invitation).unwrap();
        host.end.report(LinkNews::Received(bytes));
    }
}
