//! Messages to the page whose result comes later. `REQUESTS` in `web/bridge.js` handles each.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{Loan, Parcel};

/// A new request also goes into the list in `typescript.rs`.
pub trait Request: Serialize {
    const NAME: &str;
    type Result: DeserializeOwned;
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ReadFile {
    pub file: u32,
    pub start: u64,
    pub length: u64,
}

impl Request for ReadFile {
    const NAME: &str = "readFile";
    type Result = Parcel;
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct AppendToDownload {
    pub bytes: Loan,
}

impl Request for AppendToDownload {
    const NAME: &str = "appendToDownload";
    type Result = ();
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct FinishDownload {
    pub name: String,
    pub mime: &'static str,
    pub head: Loan,
}

impl Request for FinishDownload {
    const NAME: &str = "finishDownload";
    type Result = ();
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct PreparePicture {
    pub bytes: Loan,
    pub mime: &'static str,
    pub orientation: u8,
    /// The corner and the size of the crop, in shares of the picture.
    pub part: [[f32; 2]; 2],
    pub longest_side: u32,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PreparedParcels {
    pub size: [u32; 2],
    pub bytes: Parcel,
    pub thumbnail: Parcel,
}

impl Request for PreparePicture {
    const NAME: &str = "preparePicture";
    /// `None` where the browser scrambles what is read from a canvas.
    type Result = Option<PreparedParcels>;
}

/// Fills a WebGL texture with a picture file.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct LoadImage {
    pub texture: u32,
    pub bytes: Loan,
    pub svg: bool,
    /// The size at which to draw an SVG.
    pub size: [u32; 2],
    pub mipmapped: bool,
}

impl Request for LoadImage {
    const NAME: &str = "loadImage";
    type Result = ();
}

/// [`crate::host::Keys`], where neither field means all.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct ReadRecords {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub only: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub without: Option<&'static str>,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct StoredParcel {
    pub key: String,
    pub bytes: Option<Parcel>,
}

impl Request for ReadRecords {
    const NAME: &str = "readRecords";
    type Result = Vec<StoredParcel>;
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct WriteRecords<'a> {
    pub writes: Vec<WriteLoan<'a>>,
}

/// A [`crate::host::Write`] with its bytes on loan.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct WriteLoan<'a> {
    pub key: &'a str,
    pub bytes: Option<Loan>,
    pub expected: Option<&'a [u8]>,
}

impl Request for WriteRecords<'_> {
    const NAME: &'static str = "writeRecords";
    /// The keys that were not as expected, with what they hold.
    type Result = Vec<StoredParcel>;
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ReadOwnPage;

impl Request for ReadOwnPage {
    const NAME: &str = "readOwnPage";
    type Result = Parcel;
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct EncodeJpeg {
    pub bytes: Loan,
    pub size: [u32; 2],
    pub quality: f32,
}

impl Request for EncodeJpeg {
    const NAME: &str = "encodeJpeg";
    type Result = Parcel;
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct HandOnText {
    pub text: String,
    pub by_sheet: bool,
}

impl Request for HandOnText {
    const NAME: &str = "handOnText";
    type Result = bool;
}
