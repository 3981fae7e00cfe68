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
            Self::NotAnInvitation => t!("not-invitation"),
            Self::NotAReply => t!("not-reply"),
            Self::ReplyForInvitation => t!("reply-which-host"),
            Self::InvitationForReply => t!("that-is-an-invitation"),
            Self::CutShort => t!("text-cut-short"),
            Self::Altered => t!("text-was-changed-on"),
            Self::OtherVersion => t!("from-different-version-piecebox"),
            Self::Used => t!("invitation-used"),
            Self::NotOurs => t!("reply-another-invitation-or"),
            Self::NeedsItsPage => t!("link-works-only-on"),
            Self::NoNetwork => t!("device-on-no-network"),
            Self::CannotConnect => t!("two-devices-could-not"),
            Self::NoBroker => t!("server-links-cannot-reached"),
            Self::BrokerGivenUp => t!("server-links-cannot-reached-the"),
            Self::NoHost => t!("nobody-answers-this-link"),
            Self::Full => t!("the-table-is-full-8"),
            Self::Garbled => t!("other-device-sent-something"),
            Self::HostLeft => t!("the-host-has-left"),
            Self::Lost => t!("connection-host-was-lost"),
            Self::Removed => t!("host-removed-from-table"),
        })
    }
}
