//! The list of languages in the settings, each under its own name.

use glam::vec2;

use super::Context;
use crate::host::Effect;
use crate::language;
use crate::language::LANGUAGES;
use crate::ui::theme::{self, GAP, TARGET};
use crate::ui::{Button, Font, Icon, Rect, Ui};

const GLOBE: Icon =
    Icon::line("M12 3.5a8.5 8.5 0 1 0 .01 0zM3.5 12h17M12 3.5c-5 5-5 12 0 17 5-5 5-12 0-17");

/// It names the language in use, so that one who cannot read the rest still finds it.
pub fn button(ui: &mut Ui, rect: Rect) -> bool {
    let own_name =
        LANGUAGES.iter().find(|(code, _)| *code == language::code()).map_or("", |it| it.1);
    Button::new(&t!("language-own-name", own_name)).icon(GLOBE).show(ui, rect)
}

/// Whether the player closed it.
pub fn dialog(ui: &mut Ui, cx: &mut Context) -> bool {
    let width = ui.dialog_width(440.0);
    let options: Vec<_> =
        [("", t!("automatic"))].into_iter().chain(LANGUAGES.iter().copied()).collect();
    let rows = options.len().div_ceil(if width < 400.0 { 2 } else { 3 }) as f32 * TARGET;
    let note = t!("all-but-english-were");
    let height = rows + GAP + ui.paragraph_height(note, Font::SMALL, width);
    ui.dialog(t!("language"), vec2(width, height), |ui, mut body| {
        // An address can overrule the setting.
        let mut chosen = if cx.settings.language.is_empty() { "" } else { language::code() };
        if ui.radios(body.cut_top(rows), t!("language"), &options, &mut chosen) {
            cx.settings.language = chosen.into();
            cx.effects.push(Effect::ChooseLanguage(chosen.into()));
        }
        body.cut_top(GAP);
        ui.paragraph(&mut body, note, Font::SMALL, theme::MUTED);
    })
}
