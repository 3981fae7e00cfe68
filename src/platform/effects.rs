//! Carries out the app's effects, most of them by a message to the page.

use piecebox::host::messages::{
    AppendToDownload, Command, EncodeJpeg, FinishDownload, HandOnText, Loan, ReadFile, ReadOwnPage,
    ReadRecords, StoredParcel, WriteLoan, WriteRecords,
};
use piecebox::host::{Effect, Keys, Stored, Write};

use super::page::{ask, take_bytes, tell};
use super::painter::Painter;
use super::{clips, links, photos};

pub fn carry_out(effect: Effect, painter: Option<&mut Painter>) {
    match effect {
        Effect::Sound(sound) => tell(&Command::Play { clip: clips::number_of_sound(sound) }),
        Effect::Vibrate(pattern) => tell(&Command::Vibrate { pattern }),
        Effect::Announce(text) => tell(&Command::Announce { text: &text }),
        Effect::ChooseFile => tell(&Command::ChooseFile),
        Effect::ReadFile { file, length, reply } => {
            ask(ReadFile { file, start: 0, length }, reply, take_bytes);
        }
        Effect::ReadFilePart { file, start, length, reply } => {
            ask(ReadFile { file, start, length }, reply, take_bytes);
        }
        Effect::AppendToDownload(bytes, reply) => {
            ask(AppendToDownload { bytes: Loan::of(&bytes) }, reply, Ok);
        }
        Effect::FinishDownload { name, mime, head, reply } => {
            ask(FinishDownload { name, mime, head: Loan::of(&head) }, reply, Ok);
        }
        Effect::DiscardDownload => tell(&Command::DiscardDownload),
        Effect::PreparePicture { bytes, mime, orientation, part, reply } => {
            photos::prepare_picture(&bytes, mime, orientation, part, reply);
        }
        Effect::PreparePhoto { bytes, mime, orientation, may_need_decoder, reply } => {
            photos::prepare_photo(&bytes, mime, orientation, may_need_decoder, reply);
        }
        Effect::CancelPhoto => tell(&Command::CancelPhoto),
        Effect::CropDetail { detail, part, size, reply } => {
            photos::crop(&detail, part, size, reply);
        }
        Effect::ScaleDetail { detail, part, size, reply } => {
            photos::scale(&detail, part, size, reply);
        }
        Effect::JoinDetail(detail, reply) => photos::join(&detail, reply),
        Effect::Load(image, reply) => {
            if let Some(painter) = painter {
                painter.load(image, reply);
            }
        }
        // Without a context there is nothing to paint; the app hears of the next one.
        Effect::Paint(paint) => {
            if let Some(painter) = painter {
                painter.queue(paint, None);
            }
        }
        Effect::Snapshot(paint, reply) => match painter {
            Some(painter) => painter.queue(paint, Some(reply)),
            None => reply.send(Err("the graphics are restarting".into())),
        },
        Effect::Deliver { name, mime, bytes, share_text } => tell(&Command::Deliver {
            name: &name,
            mime,
            bytes: Loan::of(&bytes),
            share_text: share_text.as_deref(),
        }),
        Effect::Read(keys, reply) => ask(read_request(keys), reply, take_records),
        Effect::Write(writes, reply) => {
            ask(WriteRecords { writes: writes.iter().map(on_loan).collect() }, reply, take_records);
        }
        Effect::SaveSettings { key, text } => {
            if let Ok(mut storage) = quad_storage::STORAGE.lock() {
                storage.set(key, &text);
            }
        }
        Effect::RememberPlace(place) => tell(&Command::RememberPlace { place: &place }),
        Effect::Adjust(adjustments) => tell(&Command::Adjust(adjustments)),
        Effect::ChooseLanguage(code) => tell(&Command::ChooseLanguage { code: &code }),
        Effect::ToggleFullScreen => tell(&Command::ToggleFullScreen),
        Effect::Record(recording) => tell(&Command::Record { recording }),
        Effect::ReadOwnPage(reply) => ask(ReadOwnPage, reply, take_bytes),
        Effect::OfferOwnGift => tell(&Command::OfferOwnGift),
        Effect::EncodeJpeg { bytes, size, quality, reply } => {
            ask(
                EncodeJpeg { bytes: Loan::of(&bytes), size: size.into(), quality },
                reply,
                take_bytes,
            );
        }
        Effect::OpenLink(plan, end) => links::open(&plan, end),
        Effect::HandOnText { text, by_sheet, reply } => {
            ask(HandOnText { text, by_sheet }, reply, Ok);
        }
        Effect::ShowLicences => tell(&Command::ShowLicences),
        Effect::ApplyUpdate => tell(&Command::ApplyUpdate),
    }
}

fn read_request(keys: Keys) -> ReadRecords {
    match keys {
        Keys::All => ReadRecords { only: None, without: None },
        Keys::Without(prefix) => ReadRecords { only: None, without: Some(prefix) },
        Keys::Only(keys) => ReadRecords { only: Some(keys), without: None },
    }
}

fn on_loan(Write { key, bytes, expected }: &Write) -> WriteLoan<'_> {
    WriteLoan { key, bytes: bytes.as_deref().map(Loan::of), expected: expected.as_deref() }
}

fn take_records(records: Vec<StoredParcel>) -> Result<Vec<Stored>, String> {
    let take_one =
        |StoredParcel { key, bytes }| Ok(Stored { key, bytes: bytes.map(take_bytes).transpose()? });
    records.into_iter().map(take_one).collect()
}
