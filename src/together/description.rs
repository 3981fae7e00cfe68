//! The little of an SDP that a data channel needs: about a sixth of what a browser writes.

use std::fmt::Write;
use std::net::IpAddr;

use data_encoding::HEXLOWER_PERMISSIVE as HEX;
use serde::{Deserialize, Serialize};

const MOST_CANDIDATES: usize = 8;
/// With the preference that ICE gives each.
const CANDIDATE_TYPES: [(&str, u32); 3] = [("host", 126), ("srflx", 100), ("relay", 0)];

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
enum Address {
    Ip(IpAddr),
    /// The UUID of an mDNS name, which browsers give in place of a local address.
    Local([u8; 16]),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Candidate {
    address: Address,
    port: u16,
    /// An index into `CANDIDATE_TYPES`.
    kind: u8,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Description {
    user: String,
    password: String,
    fingerprint: [u8; 32],
    /// An answer's choice to wait for the DTLS handshake.
    is_passive: bool,
    candidates: Vec<Candidate>,
}

impl Description {
    /// `None` if it names no way to reach the device.
    pub fn of(sdp: &str) -> Option<Self> {
        let values =
            |name: &'static str| sdp.lines().filter_map(move |line| line.strip_prefix(name));
        let fingerprint = values("a=fingerprint:sha-256 ").next()?.replace(':', "");
        let mut candidates: Vec<_> = values("a=candidate:").filter_map(Candidate::of).collect();
        // Relays are the last resort, and so must not be the ones to go.
        candidates.sort_by_key(|candidate| std::cmp::Reverse(candidate.kind));
        candidates.truncate(MOST_CANDIDATES);
        Some(Self {
            user: values("a=ice-ufrag:").next()?.into(),
            password: values("a=ice-pwd:").next()?.into(),
            fingerprint: HEX.decode(fingerprint.as_bytes()).ok()?.try_into().ok()?,
            is_passive: values("a=setup:").next()? == "passive",
            candidates: Some(candidates).filter(|it| !it.is_empty())?,
        })
    }

    pub fn as_offer(&self) -> String {
        self.sdp("actpass")
    }

    pub fn as_answer(&self) -> String {
        self.sdp(if self.is_passive { "passive" } else { "active" })
    }

    fn sdp(&self, setup: &str) -> String {
        // Only what ICE allows, so that a stranger's text cannot add lines of its own.
        let [user, password] = [&self.user, &self.password].map(|text| {
            text.replace(|it: char| !it.is_ascii_alphanumeric() && !"+/".contains(it), "")
        });
        let fingerprint = self.fingerprint.map(|byte| format!("{byte:02X}")).join(":");
        let mut sdp = format!(
            "v=0\r\no=- 1 1 IN IP4 0.0.0.0\r\ns=-\r\nt=0 0\r\na=group:BUNDLE 0\r\n\
             m=application 9 UDP/DTLS/SCTP webrtc-datachannel\r\nc=IN IP4 0.0.0.0\r\na=mid:0\r\n\
             a=sctp-port:5000\r\na=setup:{setup}\r\na=ice-ufrag:{user}\r\na=ice-pwd:{password}\r\n\
             a=fingerprint:sha-256 {fingerprint}\r\n"
        );
        for (number, Candidate { address, port, kind }) in
            (1..).zip(&self.candidates).take(MOST_CANDIDATES)
        {
            let Some((kind, preference)) = CANDIDATE_TYPES.get(usize::from(*kind)) else {
                continue;
            };
            let (priority, address) =
                (preference << 24 | (0xffff - number) << 8 | 0xff, address.text());
            let base = if *kind == "host" { "" } else { " raddr 0.0.0.0 rport 0" };
            _ = write!(
                sdp,
                "a=candidate:{number} 1 udp {priority} {address} {port} typ {kind}{base}\r\n"
            );
        }
        sdp
    }
}

impl Candidate {
    fn of(line: &str) -> Option<Self> {
        let words: Vec<&str> = line.split(' ').collect();
        let [_, _, protocol, _, address, port, _, kind, ..] = words[..] else { return None };
        let address = match address.strip_suffix(".local") {
            Some(name) => {
                Address::Local(HEX.decode(name.replace('-', "").as_bytes()).ok()?.try_into().ok()?)
            }
            None => Address::Ip(address.parse().ok()?),
        };
        let kind = CANDIDATE_TYPES.iter().position(|(name, _)| *name == kind)? as u8;
        protocol.eq_ignore_ascii_case("udp").then_some(Self {
            address,
            port: port.parse().ok()?,
            kind,
        })
    }
}

impl Address {
    fn text(&self) -> String {
        match self {
            Self::Ip(address) => address.to_string(),
            Self::Local(uuid) => {
                let parts = [0..4, 4..6, 6..8, 8..10, 10..16].map(|part| HEX.encode(&uuid[part]));
                parts.join("-") + ".local"
            }
        }
    }
}

#[cfg(test)]
pub mod tests {
    use super::*;

    pub fn sdp(user: &str) -> String {
        format!(
            "v=0\r\na=fingerprint:sha-256 {}\r\n\
             a=candidate:0 1 UDP 2122252543 1f4712db-ea17-4bcf-a596-105139dfd8bf.local 50213 typ host\r\n\
             a=candidate:1 1 TCP 2105524479 192.0.2.7 9 typ host tcptype active\r\n\
             a=candidate:2 1 udp 41885439 2001:db8::5 49160 typ relay raddr :: rport 0\r\n\
             a=ice-pwd:0123456789abcdef01+/4567\r\na=ice-ufrag:{user}\r\na=setup:active\r\n",
            ["A7"; 32].join(":")
        )
    }

    #[test]
    fn a_description_keeps_what_a_connection_needs() {
        let description = Description::of(&sdp("Ab3x")).unwrap();
        let answer = description.as_answer();
        assert!(answer.contains(" 1f4712db-ea17-4bcf-a596-105139dfd8bf.local 50213 typ host\r\n"));
        assert!(answer.contains(" 2001:db8::5 49160 typ relay") && !answer.contains("192.0.2.7"));
        assert_eq!(Description::of(&answer), Some(description));
        assert_eq!(Description::of(&sdp("Ab3x").replace("a=candidate", "a=other")), None);
    }

    #[test]
    fn a_strangers_text_adds_no_line() {
        let description = Description::of(&sdp("Ab3x")).unwrap();
        let altered = Description { user: "x\r\nm=video".into(), ..description.clone() };
        assert_eq!(altered.as_offer().lines().count(), description.as_offer().lines().count());
    }
}
