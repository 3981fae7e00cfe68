//! What the page can tell the game at once. `QUERIES` in `web/bridge.js` answers each.

use glam::UVec2;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::Parcel;
use crate::host::{Event, Startup};

/// A result that the game gets by asking for its name.
pub trait Query: DeserializeOwned {
    const NAME: &str;
}

impl Query for Startup {
    const NAME: &str = "startup";
}

/// All that has happened since the last frame.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Inbox {
    /// Seconds for which the page has been running, less any sleep of the machine.
    pub time: f64,
    /// Seconds since 1970. Negative where the machine's date is earlier.
    pub date: f64,
    pub events: Vec<Event>,
    pub answers: Vec<Answer>,
    pub links: Vec<LinkReport>,
    pub surface: Surface,
}

/// A [`crate::host::LinkNews`] for the link with this number.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum LinkReport {
    Described { link: u32, sdp: String },
    Open { link: u32 },
    Received { link: u32, bytes: Parcel },
    Closed { link: u32 },
}

impl Query for Inbox {
    const NAME: &str = "inbox";
}

/// The result of the request that was sent with this ticket.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Answer {
    pub ticket: u32,
    /// Its type depends on the request.
    #[serde(default)]
    #[cfg_attr(test, ts(type = "unknown"))]
    pub value: Value,
    pub error: Option<String>,
}

/// The state of the canvas.
#[derive(Clone, Copy, Default, PartialEq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Surface {
    /// In device pixels.
    #[cfg_attr(test, ts(as = "[u32; 2]"))]
    pub size: UVec2,
    pub pixel_ratio: f32,
    /// Counts the WebGL contexts so far; `None` while there is none.
    pub context: Option<u32>,
    /// Counts the times that the canvas was wiped by resizing.
    pub wipes: u32,
    pub visible: bool,
}

/// Whether the drawing that was last started is still under way.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct IsDrawing(pub bool);

impl Query for IsDrawing {
    const NAME: &str = "isDrawing";
}
