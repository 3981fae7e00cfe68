//! Checks that what is on screen fits its window. Any journey can call [`assert_fits`].

mod languages;
mod text_width;
mod tour;

use glam::{Vec2, vec2};
pub use languages::speak;
use piecebox::host::{Control, Event, Form, Frame, Rect, Role};
pub use text_width::text_width;

use crate::player::{DESKTOP, Player};

/// Two upright phones, a sideways one under its browser's bars, and a desktop zoomed to 200%.
pub const SMALL_WINDOWS: [Vec2; 4] =
    [vec2(320.0, 568.0), vec2(360.0, 640.0), vec2(802.0, 293.0), vec2(640.0, 400.0)];

/// The least width and height of anything that can be pressed.
const TARGET: f32 = 44.0;
/// Rounding to whole pixels may cost this much.
const SLACK: f32 = 0.6;

#[track_caller]
pub fn assert_fits(player: &Player, window: Vec2) {
    let faults = faults(player, window);
    assert!(faults.is_empty(), "on {} in {window}:\n{}", player.screen(), faults.join("\n"));
}

/// A line for each control that is too small, out of reach or overlapped, and for each text that
/// is cut short or runs into another.
pub fn faults(player: &Player, window: Vec2) -> Vec<String> {
    let page = Page { frame: &player.frame, window: Rect::at(Vec2::ZERO, window) };
    [page.sizes(), page.reach(), page.overlaps(), page.texts()].concat()
}

fn describe(control: &Control) -> String {
    let Rect { min, max } = control.rect.rounded();
    format!("{:?} {:?} at {min} to {max}", control.role, control.name)
}

struct Page<'a> {
    frame: &'a Frame,
    window: Rect,
}

impl Page<'_> {
    fn parent(&self, control: &Control) -> Option<&Control> {
        let id = control.parent.as_ref()?;
        self.frame.controls.iter().find(|it| it.id == *id)
    }

    /// The lists that a control scrolls in, from the inside out.
    fn lists_around(&self, control: &Control) -> Vec<&Control> {
        let parents = std::iter::successors(self.parent(control), |it| self.parent(it));
        parents.filter(|it| it.role == Role::Scroll).collect()
    }

    fn sizes(&self) -> Vec<String> {
        let least = |control: &Control| match control.role {
            _ if control.role.takes_input() => TARGET - SLACK,
            Role::Application | Role::Img => SLACK,
            Role::Text | Role::Heading if !control.name.is_empty() => SLACK,
            _ => f32::MIN,
        };
        let small =
            self.frame.controls.iter().filter(|it| it.rect.size().min_element() < least(it));
        small.map(|it| format!("too small: {}", describe(it))).collect()
    }

    /// A control must lie within its parent's content, and a list must show a whole control.
    fn reach(&self) -> Vec<String> {
        let is_reached = |control: &Control| {
            let room = self.parent(control).map_or(self.window, |parent| match parent.scroll {
                Some([height, offset]) => {
                    let size = vec2(parent.rect.width(), height.max(parent.rect.height()));
                    Rect::at(parent.rect.min - Vec2::Y * offset, size)
                }
                None => parent.rect,
            });
            let is_slit = control
                .scroll
                .is_some_and(|[height, _]| control.rect.height() + SLACK < height.min(TARGET));
            room.grown(SLACK).covers(control.rect) && !is_slit
        };
        let lost = self.frame.controls.iter().filter(|it| !is_reached(it));
        lost.map(|it| format!("out of reach: {}", describe(it))).collect()
    }

    /// The part of a control that shows through the lists it does not share with `other`.
    fn part_beside(&self, control: &Control, other: &Control) -> Rect {
        let shared = self.lists_around(other);
        let own = self.lists_around(control).into_iter().filter(|it| !shared.contains(it));
        own.fold(control.rect, |part, list| part.intersection(list.rect))
    }

    fn overlaps(&self) -> Vec<String> {
        let controls = &self.frame.controls;
        let mut faults = Vec::new();
        for (index, upper) in controls.iter().enumerate() {
            for lower in controls[..index].iter().filter(|lower| must_not_cover(upper, lower)) {
                let common =
                    self.part_beside(upper, lower).intersection(self.part_beside(lower, upper));
                if common.size().min_element() > 2.0 * SLACK {
                    faults.push(format!("{} covers {}", describe(upper), describe(lower)));
                }
            }
        }
        faults
    }

    /// The lines of text that no later surface hides or dims, with the height of their letters.
    fn visible_texts(&self) -> Vec<(&str, Rect)> {
        let mut texts = Vec::new();
        for shape in &self.frame.shapes {
            match &shape.form {
                Form::Text { text, font, rect, .. } => {
                    let letters = rect.centred(vec2(rect.width(), f32::from(font.size)));
                    texts.push((&**text, letters.intersection(shape.clip)));
                }
                Form::Slab(slab) if slab.rect.covers(self.window) => texts.clear(),
                Form::Slab(slab) if slab.top.is_opaque() && slab.stroke == 0.0 => {
                    texts.retain(|(_, rect)| !rect.meets(slab.rect.intersection(shape.clip)));
                }
                _ => {}
            }
        }
        texts
    }

    fn texts(&self) -> Vec<String> {
        let texts = self.visible_texts();
        let mut faults = Vec::new();
        for (index, (text, rect)) in texts.iter().enumerate() {
            // Names are never shortened, so an ellipsis that is in one was meant.
            let is_meant = || self.frame.controls.iter().any(|it| it.name.contains(text));
            if text.ends_with('…') && !is_meant() {
                faults.push(format!("cut short: {text:?}"));
            }
            let crossed =
                texts[..index].iter().filter(|(_, other)| other.meets(rect.inset(1.0, 1.0)));
            faults.extend(crossed.map(|(other, _)| format!("{text:?} runs into {other:?}")));
        }
        faults
    }
}

fn must_not_cover(upper: &Control, lower: &Control) -> bool {
    if !upper.rect.meets(lower.rect) {
        return false;
    }
    if lower.role.takes_input() {
        // A card may carry a button of its own in a corner.
        let is_on_card =
            lower.rect.covers(upper.rect) && lower.rect.area() > 6.0 * upper.rect.area();
        let covers = upper.role.takes_input()
            || matches!(upper.role, Role::Panel | Role::Text | Role::Alert);
        let is_its_own = upper.role == Role::Alert && lower.name == "Dismiss";
        return covers && !is_on_card && !is_its_own;
    }
    // Two bars or cards; one that lies wholly on another was put there.
    let lies_on = lower.rect.grown(SLACK).covers(upper.rect);
    upper.role == Role::Panel && lower.role == Role::Panel && !lies_on
}

#[test]
fn no_tooltip_beside_the_tiles_covers_another_control() {
    for window in SMALL_WINDOWS.into_iter().chain([DESKTOP]) {
        let mut player = Player::open(Default::default(), window, None);
        player.click("Christmas tiles");
        player.click("Level 1,");
        for name in ["Peek", "Hint", "Share"] {
            let control = player.control(name).clone();
            player.send(Event::Focused { id: Some(control.id) });
            assert!(player.sees(&control.tooltip.unwrap()));
            assert_fits(&player, window);
        }
    }
}
