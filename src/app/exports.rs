//! Files on their way to the player. They outlive the screen that asked for them.

use glam::UVec2;

use crate::host::{Effect, Keys, Pending};
use crate::picture::to_png;
use crate::save::{Records, archive, backup};
use crate::screens::Context;

const BACKUP_NAME: &str = "Piecebox backup.piecebox";

struct PictureExport {
    pixels: Pending<Vec<u8>>,
    size: UVec2,
    name: String,
    share_text: Option<String>,
}

#[derive(Default)]
pub struct Exports {
    pictures: Vec<PictureExport>,
    backup: Option<Pending<Records>>,
}

impl Exports {
    pub fn picture(
        &mut self,
        pixels: Pending<Vec<u8>>,
        size: UVec2,
        name: String,
        share_text: Option<String>,
    ) {
        self.pictures.push(PictureExport { pixels, size, name, share_text });
    }

    pub fn back_up(&mut self, cx: &mut Context) {
        self.backup = Some(cx.store.copy(Keys::All));
    }

    pub fn is_busy(&self) -> bool {
        self.backup.is_some() || !self.pictures.is_empty()
    }

    pub fn update(&mut self, cx: &mut Context) {
        self.pictures.retain(|export| {
            let Some(pixels) = export.pixels.take() else { return true };
            let (name, share_text) = (export.name.clone(), export.share_text.clone());
            match pixels.and_then(|pixels| to_png(export.size, &pixels)) {
                Ok(png) => {
                    let (mime, bytes) = ("image/png", png.into());
                    cx.effects.push(Effect::Deliver { name, mime, bytes, share_text });
                }
                Err(cause) => cx.problem(format!("“{name}” could not be made: {cause}.")),
            }
            false
        });
        if let Some(records) = self.backup.as_ref().and_then(Pending::take) {
            self.backup = None;
            match records {
                Ok(records) => hand_over_backup(records, cx),
                Err(cause) => cx.problem(format!("The backup could not be made: {cause}.")),
            }
        }
    }
}

fn hand_over_backup(records: Records, cx: &mut Context) {
    let (backup, left_out) = backup::gather(records, &cx.settings);
    if backup.file_size() as u64 > archive::LARGEST {
        return cx.problem("The backup would be over 1 GB. Export some puzzles and delete them.");
    }
    cx.download(BACKUP_NAME, archive::MIME, backup.to_bytes());
    if left_out > 0 {
        cx.problem(format!(
            "The backup lacks {left_out} of your jigsaws, which storage did not give back whole."
        ));
    } else {
        cx.notify(format!("Look for “{BACKUP_NAME}” among your downloads."));
    }
}
