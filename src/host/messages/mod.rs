//! What the game and the page say to each other, as JSON. The page's types for all of it,
//! `web/messages.d.ts`, are generated from these.
//!
//! A [`Command`] has no result. A [`Query`] has one at once, and a [`Request`] in a later
//! [`Inbox`]. Bytes travel beside the JSON, as a [`Loan`] to the page or a [`Parcel`] from it.

mod bytes;
mod commands;
mod photos;
mod queries;
mod requests;
#[cfg(test)]
mod typescript;

pub use self::bytes::{Loan, Parcel};
pub use self::commands::{Arrangement, Command, FrameEnd, Pane};
pub use self::photos::{
    CropDetail, DetailParcels, DetailPart, JoinDetail, LoadCuttings, PhotoOutcome, PreparePhoto,
    ScaleDetail, TileLoan, TileSizes,
};
pub use self::queries::{Answer, Inbox, IsDrawing, LinkReport, Query, Surface};
pub use self::requests::{
    AppendToDownload, EncodeJpeg, FinishDownload, HandOnText, LoadImage, PreparePicture,
    PreparedParcels, ReadFile, ReadOwnPage, ReadRecords, Request, StoredParcel, WriteLoan,
    WriteRecords,
};
