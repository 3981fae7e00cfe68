//! One thing wrong with a level: where it is, what it is and how to put it right.

use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Severity {
    /// The level cannot be played.
    Error,
    /// The level plays, but perhaps not as meant.
    Warning,
}

/// Something that a cause speaks of. It displays as the file knows it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Mention {
    Shelf(usize),
    Item(String),
}

impl fmt::Display for Mention {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Shelf(index) => write!(formatter, "containers[{index}]"),
            Self::Item(id) => formatter.write_str(&quoted(id)),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    pub severity: Severity,
    /// Such as `containers[3].initial_items[2].slot`, or `line 4, column 9`.
    pub place: String,
    pub cause: String,
    pub cure: String,
    mention: Option<Mention>,
}

impl Problem {
    pub(super) fn error(
        place: impl Into<String>,
        cause: impl Into<String>,
        cure: impl Into<String>,
    ) -> Problem {
        let severity = Severity::Error;
        Problem {
            severity,
            place: place.into(),
            cause: cause.into(),
            cure: cure.into(),
            mention: None,
        }
    }

    pub(super) fn warning(
        place: impl Into<String>,
        cause: impl Into<String>,
        cure: impl Into<String>,
    ) -> Problem {
        Problem::error(place, cause, cure).with_severity(Severity::Warning)
    }

    pub(super) fn with_severity(self, severity: Severity) -> Problem {
        Problem { severity, ..self }
    }

    pub fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }

    /// The shelf that it concerns, for an editor to mark.
    pub fn shelf(&self) -> Option<usize> {
        self.place.strip_prefix("containers[")?.split(']').next()?.parse().ok()
    }

    pub(super) fn mentioning(self, mention: Mention) -> Problem {
        Problem { mention: Some(mention), ..self }
    }

    /// The cause, with what it mentions called by another name where `name_of` has one.
    pub fn cause_naming(&self, name_of: impl FnOnce(&Mention) -> Option<String>) -> String {
        let renamed = self.mention.as_ref().and_then(|mention| {
            let (before, after) = self.cause.rsplit_once(&mention.to_string())?;
            Some(format!("{before}{}{after}", name_of(mention)?))
        });
        renamed.unwrap_or_else(|| self.cause.clone())
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&t!(
            "level-problem",
            place = self.place,
            cause = self.cause,
            cure = self.cure
        ))
    }
}

/// An author's text, quoted, and cut so that one long value cannot flood a message.
pub(super) fn quoted(text: &str) -> String {
    let mut characters = text.chars().map(|it| if it.is_control() { ' ' } else { it });
    let start: String = characters.by_ref().take(48).collect();
    format!("\"{start}{}\"", if characters.next().is_some() { "…" } else { "" })
}
