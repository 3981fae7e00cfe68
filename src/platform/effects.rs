//! Carries out the app's effects, most of them by a message to the page.

use bytes::Bytes;
use piecebox::host::messages::{
    AppendToDownload, Command, FinishDownload, Loan, Parcel, PreparePicture, PreparedParcels,
    ReadFile, ReadRecords, StoredParcel, WriteLoan, WriteRecords,
};
use piecebox::host::{Effect, Keys, PICTURE_SIDE, Prepared, SCRAMBLED, Stored, Write};

use super::clips;
use super::page::{ask, take, tell};
use super::painter::Painter;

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
            let request = PreparePicture {
                bytes: Loan::of(&bytes),
                mime,
                orientation,
                part: [part.min.into(), part.size().into()],
                longest_side: PICTURE_SIDE,
            };
            ask(request, reply, take_picture);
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

fn take_bytes(parcel: Parcel) -> Result<Bytes, String> {
    take(parcel).map(Bytes::from)
}

fn take_records(records: Vec<StoredParcel>) -> Result<Vec<Stored>, String> {
    let take_one =
        |StoredParcel { key, bytes }| Ok(Stored { key, bytes: bytes.map(take_bytes).transpose()? });
    records.into_iter().map(take_one).collect()
}

fn take_picture(parcels: Option<PreparedParcels>) -> Result<Prepared, String> {
    let PreparedParcels { size, bytes, thumbnail } = parcels.ok_or(SCRAMBLED)?;
    Ok(Prepared { size: size.into(), bytes: take_bytes(bytes)?, thumbnail: take_bytes(thumbnail)? })
}
