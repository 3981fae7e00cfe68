//! Textures of text and icons. The page draws them in white, and a shader tints them.

#![allow(unsafe_code)]

use std::collections::HashMap;
use std::rc::Rc;

use glam::UVec2;
use macroquad::miniquad::{RawId, RenderingBackend, TextureId};
use piecebox::host::messages::Command;
use piecebox::host::{Font, Form, Icon, Rect};

use super::page::tell;

/// Past this many, those that are not on screen are freed.
const MOST_MASKS: usize = 500;
const LONGEST_SIDE: u32 = 4096;

#[derive(Clone, PartialEq, Eq, Hash)]
enum Subject {
    Text { text: Rc<str>, font: Font, scale_bits: u32 },
    Icon { icon: Icon, width: u32 },
}

struct Mask {
    texture: TextureId,
    last_used: u64,
}

#[derive(Default)]
pub struct Masks(HashMap<Subject, Mask>);

/// An empty texture, and the number by which the page can fill it.
pub fn texture_for_page(backend: &mut dyn RenderingBackend) -> (TextureId, u32) {
    let texture = backend.new_texture_from_rgba8(1, 1, &[0; 4]);
    // SAFETY: the page only uploads pixels to the texture, and restores the binding that it finds.
    let RawId::OpenGl(number) = unsafe { backend.texture_raw_id(texture) };
    (texture, number)
}

/// Room around a line of text for the parts of letters that stick out, in device pixels.
fn margin(font: Font, scale: f32) -> f32 {
    (font.overhang() * scale).floor()
}

/// Where text or an icon lands, on whole device pixels so that it stays sharp.
pub fn mask_rect(form: &Form, scale: f32) -> Rect {
    let (rect, margin) = match form {
        Form::Text { rect, font, .. } => (*rect, margin(*font, scale)),
        Form::Icon { rect, .. } => (*rect, 0.0),
        _ => return Rect::default(),
    };
    Rect::at((rect.min * scale).round(), (rect.size() * scale).round()).grown(margin)
}

fn draw(subject: &Subject, texture: u32, size: [u32; 2], scale: f32) {
    tell(&match subject {
        Subject::Text { text, font, .. } => Command::DrawText {
            texture,
            size,
            text,
            scale,
            font_size: font.size,
            bold: font.bold,
            margin: margin(*font, scale),
        },
        Subject::Icon { icon, .. } => {
            Command::DrawIcon { texture, size, path: icon.path, solid: icon.solid }
        }
    });
}

impl Masks {
    /// The texture of text or an icon, drawn now if there is none yet.
    pub fn of(
        &mut self,
        form: &Form,
        scale: f32,
        frame: u64,
        backend: &mut dyn RenderingBackend,
    ) -> Option<TextureId> {
        let size = mask_rect(form, scale).size().as_uvec2();
        let size = size.clamp(UVec2::ONE, UVec2::splat(LONGEST_SIDE));
        let subject = match form {
            Form::Text { text, font, .. } => {
                Subject::Text { text: text.clone(), font: *font, scale_bits: scale.to_bits() }
            }
            Form::Icon { icon, .. } => Subject::Icon { icon: *icon, width: size.x },
            _ => return None,
        };
        let mask = self.0.entry(subject).or_insert_with_key(|subject| {
            let (texture, number) = texture_for_page(backend);
            draw(subject, number, size.into(), scale);
            Mask { texture, last_used: frame }
        });
        mask.last_used = frame;
        Some(mask.texture)
    }

    pub fn free_unused(&mut self, frame: u64, backend: &mut dyn RenderingBackend) {
        if self.0.len() > MOST_MASKS {
            for (_, mask) in self.0.extract_if(|_, mask| mask.last_used < frame) {
                backend.delete_texture(mask.texture);
            }
        }
    }
}
