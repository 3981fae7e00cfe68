//! The contract between the app and whatever runs it: the page, or a test. Events go in; a frame
//! and its effects come out; each effect that has a result carries the means to return it.

mod link;
#[cfg(any(target_arch = "wasm32", test))]
pub mod messages;
mod reply;

use bytes::Bytes;
use glam::{UVec2, Vec2};
pub use link::{Link, LinkEnd, LinkNews, LinkOrder, LinkPlan, link};
pub use reply::{Pending, Reply, pending};
use serde::{Deserialize, Serialize};

pub use crate::rules::PICTURE_SIDE;
pub use crate::sound::{Clip, SAMPLE_RATE, Sound, Tune};
pub use crate::ui::{
    Color, Control, Cursor, Cutting, Damage, Detail, Font, Form, Icon, Image, ImageData,
    LayerPaint, Measure, Modifiers, Phase, PieceQuad, PieceTextures, Pieces, Pointer,
    PointerButton, Rect, Role, Shape, Slab, Source, Sprite, Stamp, TilePlace, WheelTurn,
};

/// The earlier name of [`PieceTextures`].
pub type Cardboard = PieceTextures;

/// What the host knows before the first frame.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Startup {
    #[serde(skip)]
    pub seed: u64,
    #[serde(skip)]
    pub settings: Option<String>,
    /// Where this tab was before it reloaded.
    pub place: Option<String>,
    /// The last start ended in a crash, so nothing is resumed.
    pub crashed: bool,
    /// There is a GPU, on which redrawing everything in each frame is cheap.
    pub fast_graphics: bool,
    /// What the browser says draws the page.
    pub renderer: String,
    /// An iPhone has no full screen for pages.
    pub can_fill_screen: bool,
    /// The browser can make a video of the canvas.
    pub can_record: bool,
    /// The page is a gift, with a puzzle inside it.
    pub is_gift: bool,
    /// The page's own address, if it was built with a broker through which others can join.
    pub link_address: Option<String>,
}

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Event {
    Viewport {
        #[cfg_attr(test, ts(as = "[f32; 2]"))]
        size: Vec2,
        pixel_ratio: f32,
        touch: bool,
        reduced_motion: bool,
    },
    Pointer(Pointer),
    WheelTurn(WheelTurn),
    /// Short for a [`WheelTurn`] in pixels, at the time of the frame.
    #[serde(skip)]
    Wheel {
        at: Vec2,
        by: Vec2,
        pinch: bool,
    },
    /// `key` is the browser's name for it.
    Key {
        key: String,
        modifiers: Modifiers,
    },
    KeyReleased {
        key: String,
    },
    /// The local clock is so many seconds ahead of UTC.
    TimeZone {
        utc_offset: i32,
    },
    /// The language to speak from now on, with its Fluent file unless that is built in.
    Language {
        code: String,
        messages: String,
    },
    /// The system asks for high contrast, or no longer does.
    Contrast {
        high: bool,
    },
    /// A control was used by a key or a screen reader, or a field's text was committed.
    Activate {
        id: String,
        #[cfg_attr(test, ts(optional))]
        value: Option<String>,
    },
    /// A control was used by the pointer, which went down `seconds_ago`.
    Clicked {
        id: String,
        seconds_ago: f64,
    },
    Hovered {
        id: Option<String>,
    },
    Pressed {
        id: Option<String>,
    },
    Focused {
        id: Option<String>,
    },
    Scrolled {
        id: String,
        offset: f32,
    },
    /// The player chose, dropped or pasted a file.
    File {
        file: u32,
        name: String,
        size: u64,
    },
    /// A file that came with the last [`Event::File`].
    FurtherFile {
        file: u32,
        name: String,
        size: u64,
    },
    /// How much of an [`Effect::PreparePhoto`] is done, from 0 to 1.
    PhotoProgress {
        share: f32,
    },
    /// The page was opened by an invitation's link.
    Invited {
        text: String,
    },
    /// The browser's Back button.
    Back,
    Visible {
        visible: bool,
    },
    /// The window gained or lost the keyboard.
    Active {
        active: bool,
    },
    /// The page is going away, and no more answers will come.
    Closing,
    /// Layers have lost what was painted into them.
    GraphicsReset,
    /// Whether the browser is still at work on what was painted earlier.
    #[serde(skip)]
    PaintingBehind(bool),
    /// Another tab stored new settings.
    SettingsChanged {
        settings: Option<String>,
    },
    SettingsFailed {
        cause: String,
    },
    UpdateReady,
    /// The browser may erase what the game has stored.
    StorageAtRisk {
        risk: StorageRisk,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum StorageRisk {
    /// It refused to make the storage persistent.
    Refused,
    /// Safari erases a site's storage after seven days of use without a visit.
    Safari,
    /// An app on the iOS home screen has a storage of its own, without what was saved in Safari.
    HomeScreen,
}

/// A picture that is upright, in sRGB, opaque, small enough and free of metadata.
#[derive(Clone, Debug)]
pub struct Prepared {
    pub size: UVec2,
    pub bytes: Bytes,
    pub thumbnail: Bytes,
}

/// What comes of a photo that may be large, or need the game's own decoder.
#[derive(Clone, Debug)]
pub enum PreparedPhoto {
    /// With its detail, if it has more pixels than the table.
    Ready(Prepared, Option<Detail>),
    /// The decoder's reason, which follows the file's name in a sentence.
    Refused(String),
}

#[derive(Clone, Debug)]
pub struct Stored {
    pub key: String,
    /// `None` where storage holds nothing under the key.
    pub bytes: Option<Bytes>,
}

#[derive(Clone, Debug)]
pub enum Keys {
    All,
    /// All, but those that start with this are only named, with no bytes.
    Without(&'static str),
    Only(Vec<String>),
}

#[derive(Clone, Debug)]
pub struct Write {
    pub key: String,
    /// `None` removes the key.
    pub bytes: Option<Bytes>,
    /// How the stored value must begin for the write to go ahead; empty where there must be none.
    pub expected: Option<Vec<u8>>,
}

/// The settings that only the page can carry out. Each number is a factor.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct PageAdjustments {
    pub zoom: f32,
    pub music_gain: f32,
    pub effects_gain: f32,
    pub keep_awake: bool,
}

/// A step in making a video of the canvas.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "step", rename_all = "camelCase")]
pub enum Recording {
    Start,
    /// The name has no extension, since the browser chooses the format.
    Save {
        name: String,
    },
    Discard,
}

#[derive(Debug)]
pub enum Effect {
    Sound(Sound),
    /// Milliseconds on, off, on and so forth.
    Vibrate(&'static [u32]),
    /// Tells screen readers.
    Announce(String),
    ChooseFile,
    /// Reads at most `length` bytes from the start of a file.
    ReadFile {
        file: u32,
        length: u64,
        reply: Reply<Bytes>,
    },
    /// Reads at most `length` bytes from further into a file.
    ReadFilePart {
        file: u32,
        start: u64,
        length: u64,
        reply: Reply<Bytes>,
    },
    /// `orientation` is an EXIF value to apply on top of what the browser does; `part` is the
    /// crop, in shares of the picture.
    PreparePicture {
        bytes: Bytes,
        mime: &'static str,
        orientation: u8,
        part: Rect,
        reply: Reply<Prepared>,
    },
    /// Like `PreparePicture`, but keeps the detail. With `may_need_decoder`, a file that the browser
    /// cannot read goes to the game's own decoder.
    PreparePhoto {
        bytes: Bytes,
        mime: &'static str,
        orientation: u8,
        may_need_decoder: bool,
        reply: Reply<PreparedPhoto>,
    },
    /// Ends the `PreparePhoto` under way, and frees its memory.
    CancelPhoto,
    /// A part of a photo, in shares of it, at `size`: as a picture for the table.
    CropDetail {
        detail: Detail,
        part: Rect,
        size: UVec2,
        reply: Reply<Prepared>,
    },
    /// The same in tiles, for a `size` larger than the table's.
    ScaleDetail {
        detail: Detail,
        part: Rect,
        size: UVec2,
        reply: Reply<Detail>,
    },
    /// A photo as one JPEG file.
    JoinDetail(Detail, Reply<Bytes>),
    /// Answers once an image can be drawn.
    Load(Image, Reply<()>),
    Paint(LayerPaint),
    /// Paints a layer and returns its RGBA rows.
    Snapshot(LayerPaint, Reply<Vec<u8>>),
    /// Downloads a file; with `share_text`, offers the share sheet first.
    Deliver {
        name: String,
        mime: &'static str,
        bytes: Bytes,
        share_text: Option<String>,
    },
    /// Hands over the next part of a file that is too large to hold in memory.
    AppendToDownload(Bytes, Reply<()>),
    /// Downloads `head` followed by the parts so far.
    FinishDownload {
        name: String,
        mime: &'static str,
        head: Bytes,
        reply: Reply<()>,
    },
    /// Frees the parts so far.
    DiscardDownload,
    Read(Keys, Reply<Vec<Stored>>),
    /// All or nothing. The reply lists the keys that were not as expected, with what they hold.
    Write(Vec<Write>, Reply<Vec<Stored>>),
    SaveSettings {
        key: &'static str,
        text: String,
    },
    /// Keeps [`Startup::place`] for this tab.
    RememberPlace(String),
    Adjust(PageAdjustments),
    /// Asks for an [`Event::Language`], by its code. An empty one follows the browser.
    ChooseLanguage(String),
    ToggleFullScreen,
    Record(Recording),
    /// The game's own HTML, without any gift that is in it.
    ReadOwnPage(Reply<Bytes>),
    /// Makes the gift inside the page arrive as a file would.
    OfferOwnGift,
    /// `quality` is from 0 to 1.
    EncodeJpeg {
        bytes: Bytes,
        size: UVec2,
        quality: f32,
        reply: Reply<Bytes>,
    },
    OpenLink(LinkPlan, LinkEnd),
    /// Copies a text, or with `by_sheet` offers it to the share sheet. The reply is whether it copied.
    HandOnText {
        text: String,
        by_sheet: bool,
        reply: Reply<bool>,
    },
    ShowLicences,
    ApplyUpdate,
}

#[derive(Debug)]
pub struct Frame {
    pub ground: Color,
    pub shapes: Vec<Shape>,
    pub controls: Vec<Control>,
    pub cursor: Cursor,
    pub effects: Vec<Effect>,
    pub music: Option<Tune>,
    /// Seconds until another frame is wanted, if one is.
    pub wake_in: Option<f64>,
    /// No load, transition or save is under way.
    pub settled: bool,
    /// The browser's Back button has something to do inside the game.
    pub can_go_back: bool,
}

/// The cause in a reply whose pixels came back as noise.
pub const SCRAMBLED: &str = "this browser's protection against fingerprinting scrambles the \
    pictures that a page makes. Allow this page to use canvas data, and try again";

/// Where the settings live in the page's local storage.
pub const SETTINGS_KEY: &str = "piecebox/settings";
