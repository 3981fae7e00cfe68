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
    const FAULT: &'static str = "is the wrong type of value here";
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
        const MISSING: &str = "this required field is missing";
        if self.object.contains_key(name) {
            return (
                "this required field is empty, so its value is missing",
                format!("Write {wanted}"),
            );
        }
        match self.object.keys().find(|typed| spelling::meant(typed, [name]).is_some()) {
            Some(typed) => (MISSING, format!("Rename {} to \"{name}\"", quoted(typed))),
            None => (MISSING, format!("Add \"{name}\" with {wanted}")),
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
                let cause = format!("the field {} is unknown and ignored", quoted(name));
                let cure = format!("Rename it to \"{meant}\" if that is what you meant");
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
            Value::String(text) => format!("the text {}", quoted(text)),
            Value::Array(_) => "a list".into(),
            Value::Object(_) => "an object".into(),
            plain => plain.to_string(),
        };
        let cause = format!("{found} {}", T::FAULT);
        problems.push(Problem::error(place, cause, format!("Write {}", T::description())));
    }
    typed
}

macro_rules! field_type {
    ($type:ty, $description:literal, $convert:expr) => {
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

field_type!(bool, "true or false, without quotes", Value::as_bool);
field_type!(&'a str, "a name in double quotes", Value::as_str);
field_type!(&'a Vec<Value>, "a list in [ ]", Value::as_array);
field_type!(&'a Extras, "an object in { }", Value::as_object);
field_type!(i64, "a whole number, without quotes", whole);
field_type!(u32, "a whole number from 0 to 4 billion, without quotes", |value| {
    whole(value)?.try_into().ok()
});
field_type!(f32, "a number, without quotes", |value: &Value| {
    value.as_f64().map(|number| (number as f32).clamp(f32::MIN, f32::MAX))
});

fn whole(value: &Value) -> Option<i64> {
    let is_whole = |number: &f64| number.fract() == 0.0 && number.abs() < 1e15;
    value.as_i64().or_else(|| value.as_f64().filter(is_whole).map(|number| number as i64))
}

impl<T: Choice> FieldType<'_> for T {
    const FAULT: &'static str = "is not one of the choices";

    fn description() -> String {
        let names: Vec<String> = T::NAMES.iter().map(|(name, _)| quoted(name)).collect();
        names.join(" or ")
    }

    fn from_json(value: &Value) -> Option<T> {
        let text = value.as_str()?.trim();
        T::NAMES.iter().find(|(name, _)| name.eq_ignore_ascii_case(text)).map(|&(_, choice)| choice)
    }
}
