//! Invitations, replies and links as text that survives a messenger: capitals and digits only,
//! which carry their own length and checksum.

use data_encoding::BASE32_NOPAD;
use serde::{Deserialize, Serialize};

use super::description::Description;
use super::messages::PROTOCOL;
use super::news::Trouble;
use crate::save::jigsaw::Room;

const PREFIX: &str = "PIECEBOX";
/// Tells a code from a sentence that mentions the game.
const MARK: [u8; 2] = [0xd7, 0x3b];
/// Five bytes make eight letters.
const BLOCK: usize = 5;
const LETTERS: usize = 8;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Code {
    Invitation { id: u32, offer: Description },
    Reply { id: u32, answer: Description },
    Link(Room),
}

impl Code {
    /// The first block is the mark, the protocol and the number of blocks. A checksum follows.
    pub fn text(&self) -> String {
        let mut body = postcard::to_extend(self, vec![0; 4]).expect("a code is plain data");
        body.resize(body.len().next_multiple_of(BLOCK), 0);
        let checksum = crc32fast::hash(&body[4..]);
        body[..4].copy_from_slice(&checksum.to_le_bytes());
        let [low, high] = ((body.len() / BLOCK) as u16).to_le_bytes();
        let head = [MARK[0], MARK[1], PROTOCOL, low, high];
        format!("{PREFIX}{}", BASE32_NOPAD.encode(&[&head, &body[..]].concat()))
    }

    /// Every code in a text, whatever else is in it or between their letters.
    fn all_in(text: &str) -> Vec<Result<Self, Trouble>> {
        let letters = text.chars().filter(char::is_ascii_alphanumeric);
        let letters = letters.collect::<String>().to_ascii_uppercase();
        let starts = letters.match_indices(PREFIX).map(|(at, _)| at + PREFIX.len());
        starts.filter_map(|start| Self::read(&letters.as_bytes()[start..])).collect()
    }

    fn read(letters: &[u8]) -> Option<Result<Self, Trouble>> {
        let Some((head, rest)) = letters.split_at_checked(LETTERS) else {
            let is_begun =
                !letters.is_empty() && BASE32_NOPAD.encode(&MARK).as_bytes()[0] == letters[0];
            return is_begun.then_some(Err(Trouble::CutShort));
        };
        let head = BASE32_NOPAD.decode(head).ok().filter(|head| head.starts_with(&MARK))?;
        Some(Self::read_body(&head, rest))
    }

    fn read_body(head: &[u8], letters: &[u8]) -> Result<Self, Trouble> {
        if head[2] != PROTOCOL {
            return Err(Trouble::OtherVersion);
        }
        let length = usize::from(u16::from_le_bytes([head[3], head[4]])) * LETTERS;
        let letters = letters.get(..length).ok_or(Trouble::CutShort)?;
        let body = BASE32_NOPAD.decode(letters).map_err(|_| Trouble::Altered)?;
        let body = body
            .split_first_chunk()
            .filter(|(sum, it)| u32::from_le_bytes(**sum) == crc32fast::hash(it));
        body.and_then(|(_, body)| postcard::from_bytes(body).ok()).ok_or(Trouble::Altered)
    }

    /// A quoted message may hold both kinds.
    fn find(text: &str, wants_reply: bool, [none, other]: [Trouble; 2]) -> Result<Self, Trouble> {
        let is_wanted = |code: &Self| matches!(code, Self::Reply { .. }) == wants_reply;
        let found = Self::all_in(text).into_iter();
        let found =
            found.map(|code| code.and_then(|it| if is_wanted(&it) { Ok(it) } else { Err(other) }));
        let best = found.min_by_key(|code| (code.is_err(), *code == Err(other)));
        best.unwrap_or(Err(none))
    }

    /// An invitation or a link.
    pub fn for_guest(text: &str) -> Result<Self, Trouble> {
        Self::find(text, false, [Trouble::NotAnInvitation, Trouble::ReplyForInvitation])
    }

    pub fn for_host(text: &str) -> Result<Self, Trouble> {
        Self::find(text, true, [Trouble::NotAReply, Trouble::InvitationForReply])
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::together::description::tests::sdp;

    fn codes() -> [Code; 2] {
        let description = Description::of(&sdp("Ab3x")).unwrap();
        [
            Code::Invitation { id: 7, offer: description.clone() },
            Code::Reply { id: 7, answer: description },
        ]
    }

    #[test]
    fn a_code_survives_what_messengers_do() {
        let [invitation, reply] = codes();
        let text = invitation.text();
        assert!(text.len() < 240, "{}", text.len());
        let lines = text.as_bytes().chunks(50).map(String::from_utf8_lossy).collect::<Vec<_>>();
        for sent in [
            format!("Join my Piecebox puzzle: {text} See you in 5!"),
            format!("> {}", lines.join("\r\n> ")),
            format!("“{}”", lines.join("\u{200b}-\u{ad}")).to_lowercase(),
            format!("{}\n\nYou wrote:\n{text}", reply.text()),
        ] {
            assert_eq!(Code::for_guest(&sent), Ok(invitation.clone()), "{sent}");
        }
        assert_eq!(Code::for_host(&format!("{text} {}", reply.text())), Ok(reply));
    }

    #[test]
    fn a_faulty_code_is_refused_with_its_cause() {
        let [invitation, reply] = codes().map(|code| code.text());
        for length in PREFIX.len() + 1..invitation.len() {
            assert_eq!(Code::for_guest(&invitation[..length]), Err(Trouble::CutShort), "{length}");
        }
        let changed_at = |at: usize| {
            let other = if &invitation[at..=at] == "A" { "B" } else { "A" };
            Code::for_guest(&format!("{}{other}{}", &invitation[..at], &invitation[at + 1..]))
        };
        assert_eq!(changed_at(60), Err(Trouble::Altered));
        assert_eq!(changed_at(12), Err(Trouble::OtherVersion));
        assert_eq!(
            Code::for_guest("Come and play Piecebox with me"),
            Err(Trouble::NotAnInvitation)
        );
        assert_eq!(Code::for_guest(&reply), Err(Trouble::ReplyForInvitation));
        assert_eq!(Code::for_host(&invitation), Err(Trouble::InvitationForReply));
    }
}
