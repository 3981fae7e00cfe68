//! Messages to the page that have no result. `COMMANDS` in `web/bridge.js` handles each.

use serde::Serialize;
use serde_json::Value;

use super::Loan;
use crate::host::{LinkPlan, PageAdjustments, Recording};
use crate::ui::{Control, Cursor};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Command<'a> {
    Controls {
        controls: &'a [Control],
    },
    Frame(FrameEnd),
    Announce {
        text: &'a str,
    },
    Inspection {
        #[cfg_attr(test, ts(type = "object"))]
        snapshot: Value,
    },

    /// Fills a WebGL texture with white text. `size` and `margin` are in device pixels.
    DrawText {
        texture: u32,
        size: [u32; 2],
        text: &'a str,
        scale: f32,
        font_size: u8,
        bold: bool,
        margin: f32,
    },
    /// Fills a WebGL texture with a white SVG path.
    DrawIcon {
        texture: u32,
        size: [u32; 2],
        path: &'a str,
        solid: bool,
    },
    /// Starts the drawing that was sent so far, without showing the canvas.
    StartDrawing,
    /// `bytes` are RGBA rows, with straight alpha.
    FillPane {
        id: u32,
        size: [u32; 2],
        bytes: Loan,
    },
    ArrangePanes(&'a Arrangement),
    DropPane {
        id: u32,
    },

    Play {
        clip: usize,
    },
    /// The next slice of the clip that the page asked for. `length` is that of the whole clip.
    Samples {
        samples: Loan,
        length: usize,
        rate: u32,
    },
    Vibrate {
        pattern: &'a [u32],
    },

    CancelPhoto,
    ChooseFile,
    ChooseLanguage {
        code: &'a str,
    },
    Deliver {
        name: &'a str,
        mime: &'a str,
        bytes: Loan,
        share_text: Option<&'a str>,
    },
    DiscardDownload,
    RememberPlace {
        place: &'a str,
    },
    Adjust(PageAdjustments),
    ToggleFullScreen,
    Record {
        recording: Recording,
    },
    OpenLink {
        link: u32,
        plan: &'a LinkPlan,
    },
    AcceptAnswer {
        link: u32,
        answer: &'a str,
    },
    SendOnLink {
        link: u32,
        bytes: Loan,
    },
    /// Once all that was sent has gone.
    CloseLink {
        link: u32,
    },
    OfferOwnGift,
    ShowLicences,
    ApplyUpdate,
}

/// The last message of each frame.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct FrameEnd {
    /// Something on screen changed.
    pub drawn: bool,
    pub cursor: Cursor,
    /// The clip to play in a loop.
    pub music: Option<usize>,
    pub wake_in: Option<f64>,
    pub settled: bool,
    pub can_go_back: bool,
}

/// The page's copy of a layer, which the browser can move with no redrawing.
#[derive(Clone, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Pane {
    pub id: u32,
    /// Left, top, width and height, in CSS pixels.
    pub rect: [f32; 4],
    pub clip: [f32; 4],
}

/// The panes on either side of the canvas.
#[derive(Clone, Default, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Arrangement {
    /// The colour behind the panes beneath, while there are any.
    pub ground: Option<[u8; 4]>,
    pub beneath: Vec<Pane>,
    pub above: Option<Pane>,
}
