//! The one tooltip of a frame: for the control that was refused, is pointed at or has the focus.

use glam::{Vec2, vec2};

use super::{Align, Color, Control, Font, Output, Rect, Role, Ui, theme};

const HOVER_SECONDS: f64 = 0.45;
const REFUSAL_SECONDS: f64 = 2.5;

/// Below, above, to the right and to the left of `anchor`, as far as `room` allows.
fn places_around(anchor: Rect, size: Vec2, room: Rect) -> Vec<Rect> {
    let distance = (anchor.size() + size) / 2.0 + 6.0;
    let places = [Vec2::Y, Vec2::NEG_Y, Vec2::X, Vec2::NEG_X]
        .map(|side| Rect::around(anchor.centre() + side * distance, size).kept_inside(room));
    let beside: Vec<_> = places.into_iter().filter(|place| !place.meets(anchor)).collect();
    if beside.is_empty() { places.into() } else { beside }
}

impl Ui<'_> {
    fn tooltip_owner(&self) -> Option<&String> {
        let (memory, clock) = (&self.memory, self.clock);
        if let Some((id, since)) = &memory.refused
            && clock.now < since + REFUSAL_SECONDS
        {
            clock.wake_at(since + REFUSAL_SECONDS);
            return Some(id);
        }
        match &memory.hovered {
            Some((id, since)) if clock.now >= since + HOVER_SECONDS => Some(id),
            Some((_, since)) => {
                clock.wake_at(since + HOVER_SECONDS);
                None
            }
            None => memory.focused.as_ref().filter(|_| !self.output.modal),
        }
    }

    /// Ends the pass with what lies above all else: the focus ring and the tooltip.
    pub fn finish(mut self) -> Output {
        self.output.shapes.extend(self.focus_ring.take());
        self.show_tooltip();
        self.into_output()
    }

    fn show_tooltip(&mut self) {
        let Some(id) = self.tooltip_owner() else { return };
        let Some(control) = self.output.controls.iter().find(|it| it.id == *id) else { return };
        let text = match (&control.tooltip, control.shortcut) {
            (Some(text), Some(key)) => format!("{text}  ·  {}", key.label()),
            (Some(text), None) => text.clone(),
            (None, _) => return,
        };
        let (anchor, room) = (control.rect, self.screen.inset(theme::GAP, theme::GAP));
        let width = self.text_width(&text, Font::SMALL).min(room.width() - 20.0).min(320.0);
        let size = vec2(width + 20.0, self.paragraph_height(&text, Font::SMALL, width) + 12.0);
        let tip =
            self.clearest(places_around(anchor, size, room), |role| f32::from(role.takes_input()));
        self.glow(tip.moved(vec2(0.0, 3.0)), 8.0, 8.0, Color::BLACK.faded(0.35));
        self.fill(tip.rounded(), 8.0, theme::TEXT);
        self.wrapped(tip.inset(9.5, 6.0), &text, Font::SMALL, theme::INK, Align::Centre);
        self.control(Control::new(Role::Text, &text, tip));
    }
}
