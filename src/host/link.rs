//! A line to another device. The game keeps the [`Link`], and hangs up by dropping it; the host
//! keeps the [`LinkEnd`], and carries what is said at either.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

use bytes::Bytes;
use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum LinkPlan {
    /// A WebRTC data channel, which is described and then waits for an answer.
    Offer,
    /// The other end of one, given the offer's SDP.
    Answer { offer: String },
    /// A WebSocket to the MQTT broker that the page was built with.
    Broker,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LinkOrder {
    /// The SDP of the answer to this end's offer.
    Accept(String),
    /// At most 16 kB, which every browser takes as one message.
    Send(Bytes),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LinkNews {
    /// This end's SDP, with all its candidates.
    Described(String),
    Open,
    Received(Bytes),
    Closed,
}

#[derive(Debug, Default)]
struct Queues {
    orders: Vec<LinkOrder>,
    news: VecDeque<LinkNews>,
}

#[derive(Debug)]
pub struct Link(Rc<RefCell<Queues>>);

#[derive(Debug)]
pub struct LinkEnd(Rc<RefCell<Queues>>);

pub fn link() -> (Link, LinkEnd) {
    let queues = Rc::default();
    (Link(Rc::clone(&queues)), LinkEnd(queues))
}

impl Link {
    pub fn order(&self, order: LinkOrder) {
        self.0.borrow_mut().orders.push(order);
    }

    pub fn next_news(&self) -> Option<LinkNews> {
        self.0.borrow_mut().news.pop_front()
    }
}

impl LinkEnd {
    pub fn take_orders(&self) -> Vec<LinkOrder> {
        std::mem::take(&mut self.0.borrow_mut().orders)
    }

    pub fn report(&self, news: LinkNews) {
        self.0.borrow_mut().news.push_back(news);
    }

    /// Its last orders are still to be carried out.
    pub fn is_hung_up(&self) -> bool {
        Rc::strong_count(&self.0) == 1
    }
}
