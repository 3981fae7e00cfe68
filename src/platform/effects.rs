//! Carries out the app's effects, most of them by a command to the page.

use bytes::Bytes;
use glam::UVec2;
use piecebox::host::{Clip, Effect, Keys, Prepared, SAMPLE_RATE, Sound, Stored, Tune, Write};
use serde::Deserialize;
use serde_json::{Value, json};

use super::page::{Parcel, ask, lend, tell};
use super::painter::Painter;

/// A millisecond or two of work, so that making sound never delays a frame.
const SOUND_SLICE: usize = 16_384;

#[derive(Deserialize)]
struct StoredParcel {
    key: String,
    bytes: Option<Parcel>,
}

#[derive(Deserialize)]
struct PreparedParcels {
    size: UVec2,
    bytes: Parcel,
    thumbnail: Parcel,
}

fn bytes_of(parcel: Parcel) -> Result<Bytes, String> {
    parcel.take().map(Bytes::from)
}

fn stored(list: Vec<StoredParcel>) -> Result<Vec<Stored>, String> {
    let take =
        |StoredParcel { key, bytes }| Ok(Stored { key, bytes: bytes.map(bytes_of).transpose()? });
    list.into_iter().map(take).collect()
}

fn prepared(
    PreparedParcels { size, bytes, thumbnail }: PreparedParcels,
) -> Result<Prepared, String> {
    Ok(Prepared { size, bytes: bytes_of(bytes)?, thumbnail: bytes_of(thumbnail)? })
}

fn describe(write: &Write) -> Value {
    json!({ "key": write.key, "bytes": write.bytes.as_deref().map(lend), "expected": write.expected })
}

pub fn carry_out(effect: Effect, painter: Option<&mut Painter>) {
    match effect {
        Effect::Sound(sound) => {
            tell(&json!({ "type": "play", "clip": Sound::ALL.iter().position(|it| *it == sound) }));
        }
        Effect::Vibrate(pattern) => tell(&json!({ "type": "vibrate", "pattern": pattern })),
        Effect::Announce(text) => tell(&json!({ "type": "announce", "text": text })),
        Effect::ChooseFile => tell(&json!({ "type": "chooseFile" })),
        Effect::ReadFile { file, length, reply } => {
            carry_out(Effect::ReadFilePart { file, start: 0, length, reply }, painter);
        }
        Effect::ReadFilePart { file, start, length, reply } => {
            let message =
                json!({ "type": "readFile", "file": file, "start": start, "length": length });
            ask(message, reply, bytes_of);
        }
        Effect::AppendToDownload(bytes, reply) => {
            ask(json!({ "type": "appendToDownload", "bytes": lend(&bytes) }), reply, Ok);
        }
        Effect::FinishDownload { name, mime, head, reply } => {
            let message = json!({ "type": "finishDownload", "name": name, "mime": mime, "head": lend(&head) });
            ask(message, reply, Ok);
        }
        Effect::DiscardDownload => tell(&json!({ "type": "discardDownload" })),
        Effect::PreparePicture { bytes, mime, orientation, part, reply } => {
            let file = lend(&bytes);
            let message = json!({
                "type": "preparePicture", "bytes": file, "mime": mime, "orientation": orientation,
                "part": [part.min, part.size()],
            });
            ask(message, reply, prepared);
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
        Effect::Deliver { name, mime, bytes, share_text } => tell(&json!({
            "type": "deliver", "name": name, "mime": mime, "bytes": lend(&bytes), "shareText": share_text,
        })),
        Effect::Read(keys, reply) => {
            let message = match keys {
                Keys::All => json!({ "type": "read" }),
                Keys::Without(prefix) => json!({ "type": "read", "without": prefix }),
                Keys::Only(keys) => json!({ "type": "read", "only": keys }),
            };
            ask(message, reply, stored);
        }
        Effect::Write(writes, reply) => {
            let described: Vec<_> = writes.iter().map(describe).collect();
            ask(json!({ "type": "write", "writes": described }), reply, stored);
        }
        Effect::SaveSettings { key, text } => {
            if let Ok(mut storage) = quad_storage::STORAGE.lock() {
                storage.set(key, &text);
            }
        }
        Effect::RememberPlace(place) => tell(&json!({ "type": "rememberPlace", "place": place })),
        Effect::ShowLicences => tell(&json!({ "type": "showLicences" })),
        Effect::ApplyUpdate => tell(&json!({ "type": "applyUpdate" })),
    }
}

/// The page knows clips by number: the effects first, then the tunes.
pub fn tune_clip(tune: usize) -> usize {
    Sound::ALL.len() + tune
}

/// Sends the page one slice of a clip.
pub fn render_sound(number: usize, start: usize) {
    let clip = match number.checked_sub(Sound::ALL.len()) {
        None => Clip::of_sound(Sound::ALL[number]),
        Some(tune) => Clip::of_tune(Tune::ALL[tune]),
    };
    let mut samples = vec![0.0; SOUND_SLICE.min(clip.len() - start)];
    clip.render(start, &mut samples);
    tell(
        &json!({ "type": "samples", "samples": lend(&samples), "length": clip.len(), "rate": SAMPLE_RATE }),
    );
}
