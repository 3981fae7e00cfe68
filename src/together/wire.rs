//! Whole messages of any size, over a data channel that carries small ones.

use bytes::{Buf, Bytes, BytesMut};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::description::Description;
use super::net::Net;
use super::news::Trouble;
use crate::host::{Link, LinkNews, LinkOrder, LinkPlan};

const CHUNK: usize = 16_000;
/// Each message starts with its length.
const HEAD: usize = 4;

pub struct Wire {
    link: Link,
    /// The longest message that the other end may send.
    limit: usize,
    description: Option<Description>,
    is_open: bool,
    failure: Option<Trouble>,
    received: BytesMut,
}

pub fn pack(message: &impl Serialize) -> Bytes {
    let mut bytes = postcard::to_extend(message, vec![0; HEAD]).expect("a message is plain data");
    let length = (bytes.len() - HEAD) as u32;
    bytes[..HEAD].copy_from_slice(&length.to_le_bytes());
    bytes.into()
}

impl Wire {
    /// It offers a connection, unless there is an `offer` to answer.
    pub fn open(offer: Option<&Description>, limit: usize, net: &mut Net) -> Self {
        let plan = offer.map_or(LinkPlan::Offer, |it| LinkPlan::Answer { offer: it.as_offer() });
        let (link, received) = (net.open(plan), BytesMut::new());
        Self { link, limit, description: None, is_open: false, failure: None, received }
    }

    pub fn accept(&self, answer: &Description) {
        self.link.order(LinkOrder::Accept(answer.as_answer()));
    }

    /// Takes in what has happened. A failure is returned only while no message is left to read.
    pub fn listen(&mut self) -> Result<(), Trouble> {
        while let Some(news) = self.link.next_news() {
            match news {
                LinkNews::Described(sdp) => {
                    self.description = Description::of(&sdp);
                    self.failure = self.description.is_none().then_some(Trouble::NoNetwork);
                }
                LinkNews::Open => self.is_open = true,
                LinkNews::Received(bytes) => self.received.extend_from_slice(&bytes),
                LinkNews::Closed if self.is_open => self.failure = Some(Trouble::Lost),
                LinkNews::Closed if self.description.is_none() => {
                    self.failure = Some(Trouble::NoNetwork);
                }
                LinkNews::Closed => self.failure = Some(Trouble::CannotConnect),
            }
        }
        self.failure.filter(|_| self.progress() < Some(1.0)).map_or(Ok(()), Err)
    }

    pub fn description(&self) -> Option<&Description> {
        self.description.as_ref()
    }

    pub fn is_open(&self) -> bool {
        self.is_open
    }

    pub fn send(&self, message: &impl Serialize) {
        self.send_packed(&pack(message));
    }

    pub fn send_packed(&self, bytes: &Bytes) {
        for chunk in bytes.chunks(CHUNK) {
            self.link.order(LinkOrder::Send(bytes.slice_ref(chunk)));
        }
    }

    /// Of the next message, once that is known.
    pub fn next_length(&self) -> Option<usize> {
        Some(u32::from_le_bytes(*self.received.first_chunk()?) as usize)
    }

    /// How much of the next message is here: 1 or more for all of it.
    pub fn progress(&self) -> Option<f64> {
        Some(self.received.len() as f64 / (self.next_length()? as f64 + HEAD as f64))
    }

    pub fn receive<Message: DeserializeOwned>(&mut self) -> Result<Option<Message>, Trouble> {
        self.listen()?;
        match self.next_length() {
            Some(length) if length > self.limit => Err(Trouble::Garbled),
            Some(length) if HEAD + length <= self.received.len() => {
                self.received.advance(HEAD);
                let message = postcard::from_bytes(&self.received.split_to(length));
                // A buffer that has held a picture would otherwise keep its size.
                if length > CHUNK {
                    self.received = BytesMut::from(&self.received[..]);
                }
                message.map(Some).map_err(|_| Trouble::Garbled)
            }
            _ => Ok(None),
        }
    }
}
