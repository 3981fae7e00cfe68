//! Keeps what screen readers are told of a passing state, such as "Solving", from outliving it.

use crate::host::Effect;
use crate::screens::Context;

#[derive(Default)]
pub struct LiveRegion {
    status: Option<String>,
    /// Nothing else has been announced since the status was.
    holds_status: bool,
}

impl LiveRegion {
    /// Announces a new `status`, and takes back one that has ended. Call it at the end of a pass.
    pub fn follow(&mut self, status: Option<&str>, cx: &mut Context) {
        let last_said = cx.effects.iter().rev().find_map(|effect| match effect {
            Effect::Announce(text) => Some(text),
            _ => None,
        });
        self.holds_status &= last_said.is_none_or(|text| Some(text) == self.status.as_ref());
        if status == self.status.as_deref() {
            return;
        }
        if status.is_some() || self.holds_status {
            cx.announce(status.unwrap_or_default());
        }
        self.status = status.map(str::to_owned);
        self.holds_status = status.is_some();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// All that is announced over frames that each have a status and news, or not.
    fn announced(frames: &[(Option<&str>, Option<&str>)]) -> Vec<String> {
        let (mut region, mut cx) = (LiveRegion::default(), Context::new(1, false));
        let mut all = Vec::new();
        for (status, news) in frames {
            if let Some(news) = news {
                cx.announce(*news);
            }
            region.follow(*status, &mut cx);
            for effect in cx.effects.drain(..) {
                if let Effect::Announce(text) = effect {
                    all.push(text);
                }
            }
        }
        all
    }

    #[test]
    fn a_status_is_said_once_and_taken_back_when_it_ends() {
        let solving = (Some("Solving"), None);
        assert_eq!(announced(&[solving, solving, (None, None), (None, None)]), ["Solving", ""]);
    }

    #[test]
    fn news_that_follows_a_status_stays() {
        let frames = [(Some("Solving"), None), (Some("Solving"), Some("Finished")), (None, None)];
        assert_eq!(announced(&frames), ["Solving", "Finished"]);
    }
}
