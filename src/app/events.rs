//! Takes each event to whatever it concerns: a control, the screen, or the app itself.

use glam::Vec2;

use super::App;
use crate::host::{Effect, Event};
use crate::sound::Sound;
use crate::ui::{Action, Input, Key, Phase, Rect, Role, Shortcut, WheelTurn};

impl App {
    pub(super) fn input(&mut self, input: Option<Input>) {
        if let Some(input) = input {
            self.with_screen(|screen, cx| screen.input(input, cx));
        }
    }

    pub(super) fn cancel_gesture(&mut self) {
        let input = self.gestures.cancel();
        self.input(input);
    }

    pub(super) fn handle(&mut self, event: Event) {
        let now = self.cx.clock.now;
        match event {
            Event::Viewport { size, pixel_ratio, touch, reduced_motion } => {
                self.viewport = Rect::at(Vec2::ZERO, size.max(Vec2::ONE));
                (self.cx.pixel_ratio, self.cx.touch) = (pixel_ratio, touch);
                self.system_reduces_motion = reduced_motion;
            }
            Event::Pointer(_) | Event::WheelTurn(_) if self.cx.paused => {}
            Event::Pointer(pointer) => {
                if pointer.phase == Phase::Down {
                    self.cx.touch = pointer.touch;
                }
                let input = self.gestures.feed(pointer, now);
                self.input(input);
            }
            Event::WheelTurn(turn) => {
                let input = self.wheel.feed(turn, self.cx.settings.wheel);
                self.input(input);
            }
            Event::Wheel { at, by, pinch } => {
                let turn = WheelTurn { at, by, in_pixels: true, pinch, time: now };
                self.handle(Event::WheelTurn(turn));
            }
            Event::Key { key, modifiers } => {
                if let Some(key) = Key::named(&key) {
                    self.key(Shortcut::pressed(key, modifiers));
                }
            }
            Event::Activate { id, value } => self.activate(Action { id, value }),
            Event::Clicked { id, seconds_ago } => {
                if !self.memory.is_stray_tap(&id, now - seconds_ago) {
                    self.activate(Action { id, value: None });
                }
            }
            Event::Hovered { id } => self.memory.hovered = id.map(|id| (id, now)),
            Event::Pressed { id } => self.memory.pressed = id,
            Event::Focused { id } => self.memory.focused = id,
            Event::Scrolled { id, offset } => drop(self.memory.scrolled.insert(id, offset)),
            Event::File { file, name, size } => {
                self.notices.clear_problem();
                self.intake.begin(file, name, size, &mut self.cx);
            }
            Event::Back if self.cx.paused => self.key(Shortcut::plain(Key::Escape)),
            Event::Back => self.with_screen(|screen, cx| screen.back(cx)),
            Event::Visible { visible } => {
                self.visible = visible;
                self.set_active(visible);
            }
            Event::Active { active } => self.set_active(active),
            Event::Closing => {
                self.set_active(false);
                self.cx.store.hurry();
            }
            Event::GraphicsReset => self.cx.graphics_epoch += 1,
            Event::SettingsChanged { settings } => {
                self.preferences.load(settings.as_deref(), &mut self.cx);
            }
            Event::SettingsFailed { cause } => self.preferences.fail(cause),
            Event::StorageAtRisk { .. } => {}
            Event::UpdateReady => self.notices.update_ready = true,
        }
    }

    fn set_active(&mut self, active: bool) {
        if active {
            self.cx.store.refresh();
        } else {
            self.cancel_gesture();
            self.with_screen(|screen, cx| screen.suspend(cx));
        }
    }

    fn key(&mut self, pressed: Shortcut) {
        self.gestures.interrupt();
        let owner = self.controls.iter().rev().find(|control| control.shortcut == Some(pressed));
        match owner {
            Some(control) => self.activate(Action { id: control.id.clone(), value: None }),
            None if self.cx.paused => {}
            None if pressed.key == Key::Escape => self.with_screen(|screen, cx| screen.escape(cx)),
            // In a field, Enter commits the text. Only a control's shortcut may follow from it.
            None if self.is_typing() => {}
            None => self.input(Some(Input::Key(pressed))),
        }
    }

    fn is_typing(&self) -> bool {
        let focused = self.controls.iter().find(|it| self.memory.focused.as_ref() == Some(&it.id));
        focused.is_some_and(|it| matches!(it.role, Role::TextBox | Role::SpinButton))
    }

    fn activate(&mut self, action: Action) {
        let control = self.controls.iter().find(|control| control.id == action.id);
        let click = control.filter(|it| it.role != Role::Backdrop && action.value.is_none());
        let click = click.map(|it| if it.disabled { Sound::Refuse } else { Sound::Button });
        // What is typed or chosen may be the cure for the problem on show.
        if action.value.is_some() || control.is_some_and(|it| it.role == Role::Radio) {
            self.notices.clear_problem();
        }
        let before = self.cx.effects.len();
        self.pass(Some(action));
        let has_own_sound =
            self.cx.effects[before..].iter().any(|it| matches!(it, Effect::Sound(_)));
        if let Some(click) = click.filter(|_| !has_own_sound) {
            self.cx.play_sound(click);
        }
    }
}
