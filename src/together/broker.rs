//! A room on an MQTT broker, in which a guest and the host swap descriptions. The broker sees a
//! random topic and ciphertext.

use bytes::{Buf, BytesMut};
use chacha20poly1305::aead::Aead;
use chacha20poly1305::{KeyInit, XChaCha20Poly1305};
use data_encoding::HEXLOWER;
use mqtt_proto::v3::{
    Connect, ConnectReturnCode, Header, Packet, Publish, Subscribe, SubscribeReturnCode,
};
use mqtt_proto::{Pid, QoS, QosPid, total_len};
use serde::{Deserialize, Serialize};

use super::description::Description;
use super::net::{Net, secret};
use super::news::Trouble;
use crate::host::{Link, LinkNews, LinkOrder, LinkPlan};
use crate::save::jigsaw::Room;

const PATIENCE_SECONDS: f64 = 10.0;
const PING_SECONDS: f64 = 25.0;
/// A hidden tab may get only one turn a minute.
const KEEP_ALIVE_SECONDS: u16 = 180;
const LARGEST_PACKET: usize = 4000;
const NONCE: usize = 24;

#[derive(Serialize, Deserialize)]
pub enum Signal {
    Knock { id: u32, offer: Description },
    Answer { id: u32, answer: Description },
}

pub struct Broker {
    link: Link,
    room: Room,
    received: BytesMut,
    is_ready: bool,
    /// By when the broker must have answered what was last asked of it.
    answer_due: Option<f64>,
    ping_due: f64,
}

pub fn new_room() -> Room {
    Room { topic: secret(), key: secret() }
}

impl Broker {
    pub fn connect(room: Room, net: &mut Net) -> Self {
        Self {
            link: net.open(LinkPlan::Broker),
            room,
            received: BytesMut::new(),
            is_ready: false,
            answer_due: Some(net.clock.now + PATIENCE_SECONDS),
            ping_due: net.clock.now + PING_SECONDS,
        }
    }

    /// Whether what is said in the room now reaches this device.
    pub fn is_ready(&self) -> bool {
        self.is_ready
    }

    fn topic(&self) -> String {
        format!("piecebox/{}", HEXLOWER.encode(&self.room.topic))
    }

    fn cipher(&self) -> XChaCha20Poly1305 {
        XChaCha20Poly1305::new(&self.room.key.into())
    }

    fn send(&self, packet: impl Into<Packet>) {
        let bytes = packet.into().encode().expect("these packets are small");
        self.link.order(LinkOrder::Send(bytes.as_ref().to_vec().into()));
    }

    pub fn say(&self, signal: &Signal) {
        let (nonce, plain) =
            (secret::<NONCE>(), postcard::to_allocvec(signal).expect("a signal is plain data"));
        let sealed = self.cipher().encrypt(&nonce.into(), &plain[..]).expect("a signal is small");
        let topic = self.topic().as_str().try_into().expect("the topic is plain");
        self.send(Publish::new(QosPid::Level0, topic, [&nonce, &sealed[..]].concat().into()));
    }

    /// Anyone can write to the topic, so what does not decrypt is passed over.
    fn unseal(&self, payload: &[u8]) -> Option<Signal> {
        let (nonce, sealed) = payload.split_first_chunk::<NONCE>()?;
        postcard::from_bytes(&self.cipher().decrypt(&(*nonce).into(), sealed).ok()?).ok()
    }

    /// What was said in the room, one's own words included.
    pub fn listen(&mut self, net: &Net) -> Result<Vec<Signal>, Trouble> {
        while let Some(news) = self.link.next_news() {
            match news {
                LinkNews::Open => {
                    let client = HEXLOWER.encode(&secret::<10>());
                    self.send(Connect::new(client.as_str().into(), KEEP_ALIVE_SECONDS));
                }
                LinkNews::Received(bytes) => self.received.extend_from_slice(&bytes),
                LinkNews::Closed | LinkNews::Described(_) => return Err(Trouble::NoBroker),
            }
        }
        let mut signals = Vec::new();
        while let Some(packet) = self.next_packet()? {
            match packet {
                Packet::Connack(it) if it.code == ConnectReturnCode::Accepted => {
                    let topic = self.topic().as_str().try_into().expect("the topic is plain");
                    self.send(Subscribe::new(Pid::default(), vec![(topic, QoS::Level0)]));
                }
                Packet::Suback(it) if !it.topics.contains(&SubscribeReturnCode::Failure) => {
                    (self.is_ready, self.answer_due) = (true, None);
                }
                Packet::Pingresp => self.answer_due = None,
                Packet::Publish(it) => signals.extend(self.unseal(&it.payload)),
                _ => return Err(Trouble::NoBroker),
            }
        }
        if self.answer_due.is_some_and(|due| net.has_come(due)) {
            return Err(Trouble::NoBroker);
        }
        if net.has_come(self.ping_due) {
            self.send(Packet::Pingreq);
            self.ping_due = net.clock.now + PING_SECONDS;
            self.answer_due = Some(self.ping_due);
            net.clock.wake_at(self.ping_due);
        }
        Ok(signals)
    }

    fn next_packet(&mut self) -> Result<Option<Packet>, Trouble> {
        let length = match Header::decode(&self.received) {
            Ok(header) if header.remaining_len as usize <= LARGEST_PACKET => {
                total_len(header.remaining_len as usize).map_err(|_| Trouble::NoBroker)?
            }
            Err(error) if error.is_eof() => return Ok(None),
            _ => return Err(Trouble::NoBroker),
        };
        let Some(bytes) = self.received.get(..length) else { return Ok(None) };
        let packet = Packet::decode(bytes).ok().flatten().ok_or(Trouble::NoBroker)?;
        self.received.advance(length);
        Ok(Some(packet))
    }
}
