//! Works out what the player's pointer, wheel and keys are meant for: a control or the screen.

use crate::host::Event;
use crate::screens::Context;
use crate::ui::{
    Action, Control, Gestures, Input, Key, Measure, Memory, Phase, Role, Shortcut, Wheel, WheelTurn,
};

/// What an event asks of the app.
pub enum Intent {
    /// For the screen.
    Play(Input),
    Activate(Action),
    Escape,
    Back,
}

pub struct Interpreter {
    gestures: Gestures,
    wheel: Wheel,
    memory: Memory,
    /// Those of the last frame, which are the ones the player sees.
    controls: Vec<Control>,
}

impl Interpreter {
    pub fn new(measure: Measure) -> Self {
        let memory = Memory::new(measure);
        Self {
            gestures: Gestures::default(),
            wheel: Wheel::default(),
            memory,
            controls: Vec::new(),
        }
    }

    /// What the widgets remember: hover, focus and scrolling.
    pub fn memory(&mut self) -> &mut Memory {
        &mut self.memory
    }

    pub fn set_controls(&mut self, controls: &[Control]) {
        controls.clone_into(&mut self.controls);
    }

    pub fn control(&self, id: &str) -> Option<&Control> {
        self.controls.iter().find(|control| control.id == id)
    }

    pub fn is_in_gesture(&self) -> bool {
        self.gestures.is_under_way()
    }

    pub fn cancel_gesture(&mut self) -> Option<Input> {
        self.gestures.cancel()
    }

    /// A press that has now been held long enough.
    pub fn long_press(&mut self, cx: &Context) -> Option<Input> {
        let input = self.gestures.tick(cx.clock.now);
        if let Some(due) = self.gestures.long_press_due() {
            cx.clock.wake_at(due);
        }
        input
    }

    /// Events that are not the player's input mean nothing here.
    pub fn interpret(
        &mut self,
        event: Event,
        is_carrying: bool,
        cx: &mut Context,
    ) -> Option<Intent> {
        let now = cx.clock.now;
        match event {
            Event::Pointer(_) | Event::WheelTurn(_) if cx.paused => {}
            Event::Pointer(pointer) => {
                if pointer.phase == Phase::Down {
                    cx.touch = pointer.touch;
                }
                return self.gestures.feed(pointer, now, is_carrying).map(Intent::Play);
            }
            Event::WheelTurn(turn) if turn.shift && is_carrying => {
                self.gestures.interrupt();
                return self.wheel.twist(turn).map(Intent::Play);
            }
            Event::WheelTurn(turn) => {
                return self.wheel.feed(turn, cx.settings.wheel).map(Intent::Play);
            }
            Event::Wheel { at, by, pinch } => {
                let turn = WheelTurn { at, by, in_pixels: true, pinch, shift: false, time: now };
                return self.interpret(Event::WheelTurn(turn), is_carrying, cx);
            }
            Event::Key { key, modifiers } => {
                return self.key(Shortcut::pressed(Key::named(&key)?, modifiers), cx);
            }
            Event::KeyReleased { key } => {
                return Some(Intent::Play(Input::KeyReleased(Key::named(&key)?)));
            }
            Event::Activate { id, value } => return Some(Intent::Activate(Action { id, value })),
            Event::Clicked { id, seconds_ago } => {
                let is_meant = !self.memory.is_stray_tap(&id, now - seconds_ago);
                return is_meant.then_some(Intent::Activate(Action { id, value: None }));
            }
            Event::Back if cx.paused => return self.key(Shortcut::plain(Key::Escape), cx),
            Event::Back => return Some(Intent::Back),
            Event::Hovered { id } => self.memory.hovered = id.map(|id| (id, now)),
            Event::Pressed { id } => self.memory.pressed = id,
            Event::Focused { id } => self.memory.focused = id,
            Event::Scrolled { id, offset } => drop(self.memory.scrolled.insert(id, offset)),
            _ => {}
        }
        None
    }

    fn key(&mut self, pressed: Shortcut, cx: &Context) -> Option<Intent> {
        self.gestures.interrupt();
        let owner = self.controls.iter().rev().find(|control| control.shortcut == Some(pressed));
        match owner {
            Some(control) => Some(Intent::Activate(Action { id: control.id.clone(), value: None })),
            None if cx.paused => None,
            None if pressed.key == Key::Escape => Some(Intent::Escape),
            // In a field, Enter commits the text. Only a control's shortcut may follow from it.
            None if self.is_typing() => None,
            None => Some(Intent::Play(Input::Key(pressed))),
        }
    }

    fn is_typing(&self) -> bool {
        let focused = self.memory.focused.as_ref().and_then(|id| self.control(id));
        focused.is_some_and(|it| matches!(it.role, Role::TextBox | Role::SpinButton))
    }
}
