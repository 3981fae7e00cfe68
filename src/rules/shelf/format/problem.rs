//! One thing wrong with a level: where it is, what it is and how to put it right.

use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Severity {
    /// The level cannot be played.
    Error,
    /// The level plays, but perhaps not as meant.
    Warning,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    pub severity: Severity,
    /// Such as `containers[3].initial_items[2].slot`, or `line 4, column 9`.
    pub place: String,
    pub cause: String,
    pub cure: String,
}

impl Problem {
    pub(super) fn error(
        place: impl Into<String>,
        cause: impl Into<String>,
        cure: impl Into<String>,
    ) -> Problem {
        let severity = Severity::Error;
        Problem { severity, place: place.into(), cause: cause.into(), cure: cure.into() }
    }

    pub(super) fn warning(
        place: impl Into<String>,
        cause: impl Into<String>,
        cure: impl Into<String>,
    ) -> Problem {
        Problem { severity: Severity::Warning, ..Problem::error(place, cause, cure) }
    }

    pub fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }

    /// The shelf that it concerns, for an editor to mark.
    pub fn shelf(&self) -> Option<usize> {
        self.place.strip_prefix("containers[")?.split(']').next()?.parse().ok()
    }

    /// A second shelf that the cause ends on, with the words before it.
    pub fn other_shelf(&self) -> Option<(&str, usize)> {
        let (before, index) = self.cause.strip_suffix(']')?.rsplit_once("containers[")?;
        Some((before, index.parse().ok()?))
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}: {}. {}.", self.place, self.cause, self.cure)
    }
}

/// An author's text, quoted, and cut so that one long value cannot flood a message.
pub(super) fn quoted(text: &str) -> String {
    let mut characters = text.chars().map(|it| if it.is_control() { ' ' } else { it });
    let start: String = characters.by_ref().take(48).collect();
    format!("\"{start}{}\"", if characters.next().is_some() { "…" } else { "" })
}
