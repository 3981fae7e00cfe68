//! Takes typed fields out of a JSON object, noting every problem instead of stopping at one.

use serde_json::Value;

use super::problem::{Problem, quoted};
use super::spelling;
use crate::rules::shelf::Extras;

/// A type of value that a field can hold.
pub trait FieldType<'a>: Sized {
    /// Completes "Write …".
    fn description() -> String;
    /// What is wrong with a value that does not convert.
    fn fault(found: &str) -> String {
        t!("found-wrong-type-value", found)
    }
    fn from_json(value: &'a Value) -> Option<Self>;
}

/// A value that is one of a few names, in any letter case.
pub trait Choice: Copy + 'static {
    const NAMES: &'static [(&'static str, Self)];
}

pub struct Fields<'a, 'p> {
    object: &'a Extras,
    place: String,
    known: Vec<&'static str>,
    pub problems: &'p mut Vec<Problem>,
}

impl<'a, 'p> Fields<'a, 'p> {
    /// `place` is empty for the level itself.
    pub fn new(object: &'a Extras, place: String, problems: &'p mut Vec<Problem>) -> Self {
        Fields { object, place, known: Vec::new(), problems }
    }

    /// A field's place in the file, such as `containers[3].position`.
    pub fn place_of(&self, name: &str) -> String {
        if self.place.is_empty() { name.into() } else { format!("{}.{name}", self.place) }
    }

    /// Whether the field has a value, of whatever type. `null` and `""` stand for none.
    pub fn has(&self, name: &str) -> bool {
        self.object.get(name).is_some_and(|value| !value.is_null() && value != "")
    }

    pub fn optional<T: FieldType<'a>>(&mut self, name: &'static str) -> Option<T> {
        self.known.push(name);
        let value = self.object.get(name).filter(|_| self.has(name))?;
        typed(value, self.place_of(name), self.problems)
    }

    pub fn required<T: FieldType<'a>>(&mut self, name: &'static str) -> Option<T> {
        if !self.has(name) {
            let (cause, cure) = self.absence(name, &T::description());
            self.problems.push(Problem::error(self.place_of(name), cause, cure));
        }
        self.optional(name)
    }

    /// The cause and the cure for a required field that has no value.
    fn absence(&self, name: &str, wanted: &str) -> (&'static str, String) {
        let missing = t!("required-field-missing");
        if self.object.contains_key(name) {
            return (t!("required-field-empty-so"), t!("write-wanted", wanted));
        }
        match self.object.keys().find(|typed| spelling::meant(typed, [name]).is_some()) {
            Some(typed) => (missing, t!("rename-text-to-name", text = quoted(typed), name)),
            None => (missing, t!("add-name-with-wanted", name, wanted)),
        }
    }

    /// A field that is required while a switch such as `is_locked` is on.
    pub fn required_if<T: FieldType<'a>>(&mut self, on: bool, name: &'static str) -> Option<T> {
        if on { self.required(name) } else { self.optional(name) }
    }

    /// The fields never asked for, with a warning for each that looks like a slip.
    pub fn finish(self) -> Extras {
        let unknown = self.object.iter().filter(|(name, _)| !self.known.contains(&name.as_str()));
        let extras: Extras = unknown.map(|(name, value)| (name.clone(), value.clone())).collect();
        for name in extras.keys() {
            if let Some(meant) = spelling::meant(name, self.known.iter().copied()) {
                let cause = t!("field-name-unknown-ignored", name = quoted(name));
                let cure = t!("rename-meant-if-what", meant);
                self.problems.push(Problem::warning(self.place_of(name), cause, cure));
            }
        }
        extras
    }
}

/// Converts a value, or reports at `place` why it cannot be.
pub fn typed<'a, T: FieldType<'a>>(
    value: &'a Value,
    place: String,
    problems: &mut Vec<Problem>,
) -> Option<T> {
    let typed = T::from_json(value);
    if typed.is_none() {
        let found = match value {
            Value::String(text) => t!("the-text-text", text = quoted(text)),
            Value::Array(_) => t!("a-list").into(),
            Value::Object(_) => t!("an-object").into(),
            plain => plain.to_string(),
        };
        let cause = T::fault(&found);
        problems.push(Problem::error(place, cause, t!("write-wanted", wanted = T::description())));
    }
    typed
}

macro_rules! field_type {
    ($type:ty, $description:expr, $convert:expr) => {
        impl<'a> FieldType<'a> for $type {
            fn description() -> String {
                $description.into()
            }

            fn from_json(value: &'a Value) -> Option<Self> {
                $convert(value)
            }
        }
    };
}

field_type!(bool, t!("true-or-false-without"), Value::as_bool);
field_type!(&'a str, t!("the-name-double-quotes"), Value::as_str);
field_type!(&'a Vec<Value>, t!("a-list-in"), Value::as_array);
field_type!(&'a Extras, t!("an-object-in"), Value::as_object);
field_type!(i64, t!("whole-number-without-quotes"), whole);
field_type!(u32, t!("whole-number-from-0"), |value| { whole(value)?.try_into().ok() });
field_type!(f32, t!("a-number-without-quotes"), |value: &Value| {
    value.as_f64().map(|number| (number as f32).clamp(f32::MIN, f32::MAX))
});

fn whole(value: &Value) -> Option<i64> {
    let is_whole = |number: &f64| number.fract() == 0.0 && number.abs() < 1e15;
    value.as_i64().or_else(|| value.as_f64().filter(is_whole).map(|number| number as i64))
}

impl<T: Choice> FieldType<'_> for T {
    fn fault(found: &str) -> String {
        t!("found-not-one-choices", found)
    }

    fn description() -> String {
        let names: Vec<String> = T::NAMES.iter().map(|(name, _)| quoted(name)).collect();
        names
            .into_iter()
            .reduce(|first, second| t!("first-or-second", first, second))
            .unwrap_or_default()
    }

    fn from_json(value: &Value) -> Option<T> {
        let text = value.as_str()?.trim();
        T::NAMES.iter().find(|(name, _)| name.eq_ignore_ascii_case(text)).map(|&(_, choice)| choice)
    }
}
