//! How a finished puzzle is shown.

use super::projection::Projection;
use crate::rules::jigsaw::Pose;
use crate::save::jigsaw::Entry;
use crate::ui::motion::format_time;

/// The default is for a puzzle that was finished before it was opened.
#[derive(Clone, Copy, Default)]
pub struct Finale {
    pub rise: Option<Rise>,
    pub beat_earlier_time: bool,
}

/// The picture's way into the frame, from how it lay and was seen at the last join.
#[derive(Clone, Copy)]
pub struct Rise {
    pub pose: Pose,
    pub projection: Projection,
    pub since: f64,
}

impl Finale {
    pub fn title(entry: &Entry) -> String {
        if entry.for_child {
            return t!("you-did-it").to_owned();
        }
        t!("finished-in-time", time = format_time(entry.seconds))
    }
}
