//! A picture file while the page decodes it.

use bytes::Bytes;

use crate::host::{Effect, Pending, Prepared, PreparedPhoto};
use crate::language::{self, Family};
use crate::picture::{self, Format, Picture, Vetted};
use crate::screens::Context;
use crate::ui::Rect;

enum Work {
    /// No larger than the table, and so done in a moment.
    Small(Pending<Prepared>),
    Photo {
        outcome: Pending<PreparedPhoto>,
        share_done: f32,
    },
}

pub struct Decoding {
    format: Format,
    work: Work,
}

impl Decoding {
    /// A fault follows the file's name in a sentence, here and in [`Self::take`].
    pub fn begin(format: Format, file: Bytes, cx: &mut Context) -> Result<Self, String> {
        let Vetted { bytes, orientation } = picture::vet(format, file)?;
        let (mime, may_need_decoder) = (format.mime(), format.has_decoder());
        let work = if picture::may_have_detail(format, &bytes) {
            let ask =
                |reply| Effect::PreparePhoto { bytes, mime, orientation, may_need_decoder, reply };
            Work::Photo { outcome: cx.ask(ask), share_done: 0.0 }
        } else {
            let part = Rect::UNIT;
            Work::Small(cx.ask(|reply| Effect::PreparePicture {
                bytes,
                mime,
                orientation,
                part,
                reply,
            }))
        };
        Ok(Self { format, work })
    }

    /// `None` for a small picture.
    pub fn share_done(&self) -> Option<f32> {
        match self.work {
            Work::Small(_) => None,
            Work::Photo { share_done, .. } => Some(share_done),
        }
    }

    pub fn set_share_done(&mut self, share: f32) {
        if let Work::Photo { share_done, .. } = &mut self.work {
            *share_done = share;
        }
    }

    pub fn cancel(self, cx: &mut Context) {
        if let Work::Photo { .. } = self.work {
            cx.effects.push(Effect::CancelPhoto);
        }
    }

    pub fn take(&self, file_name: &str) -> Option<Result<Picture, String>> {
        let outcome = match &self.work {
            Work::Small(prepared) => prepared.take()?.map(|it| PreparedPhoto::Ready(it, None)),
            Work::Photo { outcome, .. } => outcome.take()?,
        };
        Some(match outcome {
            Ok(PreparedPhoto::Ready(prepared, detail)) => {
                Ok(Picture::from_file(file_name, prepared, detail))
            }
            Ok(PreparedPhoto::Refused(reason)) => Err(language::translated(Family::Cause, &reason)),
            Err(cause) => Err(self.format.why_not_prepared(&cause)),
        })
    }
}
