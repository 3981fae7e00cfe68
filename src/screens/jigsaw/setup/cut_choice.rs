//! The choice of a cut, with a small picture of each.

use glam::{UVec2, Vec2};

use super::cut_lines::coverage;
use crate::rules::jigsaw::{Cut, Knobs, Style};
use crate::rules::random::seeded;
use crate::ui::theme::{self, RADIUS};
use crate::ui::{Align, Control, Font, Image, Rect, Role, Source, Sprite, Ui};

fn cuts() -> [(Style, &'static str); 6] {
    [
        (Style::Classic(Knobs::Mixed), t!("classic")),
        (Style::Square, t!("square")),
        (Style::Hexagon, t!("hexagon")),
        (Style::Wild, t!("wild")),
        (Style::Cairo, t!("cairo")),
        (Style::Grown, t!("grown")),
    ]
}

const SAMPLE: f32 = 44.0;

#[derive(Default)]
pub struct CutChoice {
    samples: Vec<Image>,
}

impl CutChoice {
    /// How much taller it is than a row of plain radios.
    pub const PICTURE: f32 = 26.0;

    pub fn show(&mut self, ui: &mut Ui, row: Rect, chosen: &mut Style, pixel_ratio: f32) {
        let pixels = UVec2::splat((SAMPLE * pixel_ratio) as u32);
        if self.samples.first().is_none_or(|sample| sample.pixels() != pixels) {
            self.samples = cuts().iter().map(|&(style, _)| sample(style, pixels)).collect();
        }
        let needed = cuts().map(|(_, name)| (ui.text_width(name, Font::SMALL) + 4.0).max(SAMPLE));
        ui.fill(row, RADIUS, theme::WELL);
        ui.radio_group(row, t!("cut"), |ui| {
            for ((&(style, name), sample), cell) in
                cuts().iter().zip(&self.samples).zip(row.columns_for(&needed, 0.0))
            {
                let response = ui.control(
                    Control::new(Role::Radio, name, cell).id(name).checked(*chosen == style),
                );
                if response.activated {
                    *chosen = style;
                }
                let color = if *chosen == style { theme::TEXT } else { theme::MUTED };
                if *chosen == style {
                    ui.fill(cell, RADIUS, theme::RAISED);
                    ui.outline(cell, RADIUS, 1.5, theme::ACCENT);
                }
                ui.feedback(cell, RADIUS, &response);
                let mut face = cell.inset(0.0, 4.0);
                let picture = face.cut_top(SAMPLE).centred(Vec2::splat(SAMPLE)).rounded();
                ui.draw(Sprite::new(sample, picture).tinted(color));
                ui.text(face, name, Font::SMALL, color, Align::Centre);
            }
        });
    }
}

/// The lines of a few pieces, in white.
fn sample(style: Style, pixels: UVec2) -> Image {
    let cut = Cut::new(UVec2::ONE, style, 5, &mut seeded(3));
    let rows = coverage(&cut, pixels).into_iter().flat_map(|cover| [cover; 4]).collect();
    Image::new(pixels, Source::Pixels(vec![rows]))
}
