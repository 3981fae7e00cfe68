//! What a party tells its screen.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::presence::{Carry, Pointing};
use crate::rules::jigsaw::{Outcome, PlayerId, Refusal};

#[derive(Debug)]
pub enum News {
    /// `None` where one's own guess is corrected. Follow each before asking for the next.
    Changed(Option<PlayerId>, Outcome),
    /// Nothing can be assumed of the table.
    NewTable,
    Refused(Refusal),
    Came(PlayerId),
    Went(PlayerId),
    Holds(PlayerId, Vec<Carry>),
    Points(PlayerId, Pointing),
    Trouble(Trouble),
    /// The party is over for this player, who keeps a copy.
    Ended(Trouble),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Trouble {
    NotAnInvitation,
    NotAReply,
    ReplyForInvitation,
    InvitationForReply,
    CutShort,
    Altered,
    OtherVersion,
    Used,
    NotOurs,
    NeedsItsPage,
    NoNetwork,
    CannotConnect,
    NoBroker,
    BrokerGivenUp,
    NoHost,
    Full,
    Garbled,
    HostLeft,
    Lost,
    Removed,
}

impl fmt::Display for Trouble {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(match self {
            Self::NotAnInvitation => "That is not an invitation. Paste all of the text that starts with PIECEBOX.",
            Self::NotAReply => "That is not a reply. Paste all of the text that your guest sent back.",
            Self::ReplyForInvitation => "That is a reply, which is for the host. Paste the host's invitation here.",
            Self::InvitationForReply => "That is an invitation. Send it to your guest, and paste their reply here.",
            Self::CutShort => "That text is cut short. Copy all of it, and paste it again.",
            Self::Altered => "That text was changed on its way. Have it sent again.",
            Self::OtherVersion => "That is from a different version of Piecebox. You both need the same one.",
            Self::Used => "That invitation has been used. Press Invite for a new one: each lets in one player.",
            Self::NotOurs => "That reply is to another invitation, or an old one. Press Invite, and send the new one.",
            Self::NeedsItsPage => "That link works only on the page that it leads to. Open it in your browser.",
            Self::NoNetwork => "This device is on no network, or the browser forbids direct connections. Join a network and try again.",
            Self::CannotConnect => "The two devices could not connect. Put both on the same network, not a guest network or a VPN, and try a new invitation.",
            Self::NoBroker => "The server for links cannot be reached. Check your connection, and try again.",
            Self::BrokerGivenUp => "The server for links cannot be reached. This invitation works on the same network only.",
            Self::NoHost => "Nobody answers this link. Ask the host to open the puzzle, press Invite and send the link again.",
            Self::Full => "The table is full: 8 can play at once. Try again when someone has left.",
            Self::Garbled => "The other device sent something that makes no sense, so the connection was closed. Try a new invitation.",
            Self::HostLeft => "The host has left. You can play on, or invite the others yourself.",
            Self::Lost => "The connection to the host was lost. You can play on alone, or ask for a new invitation.",
            Self::Removed => "The host has removed you from the table. You can play on alone.",
        })
    }
}
