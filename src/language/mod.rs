//! Every text that a player sees or hears, from the Fluent files in `locales/`.

mod catalogue;
mod numbers;
mod packed;

pub use catalogue::{
    Family, LANGUAGES, Language, Message, by_id, code, in_english, is_right_to_left, translated,
};
pub use numbers::{decimal, thousands, whole_number};

/// `t!("back")` is a `&'static str`, and `t!("level-number", number = 3)` a `String`. An id that
/// English lacks fails the build.
macro_rules! t {
    ($id:literal) => {
        const { $crate::language::Message::named($id) }.text()
    };
    ($id:literal, $($name:ident $(= $value:expr)?),+ $(,)?) => {
        const { $crate::language::Message::named($id) }
            .with(&[$((stringify!($name), &t!(@value $name $($value)?))),+])
    };
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
}

/// As `t!`, for a name that is saved. [`name`] translates it wherever it is shown.
macro_rules! english {
    ($($message:tt)+) => {
        $crate::language::in_english(|| t!($($message)+))
    };
}

/// A saved name as it is shown: translated if the game gave it, and else as the player typed it.
pub fn name(saved: &str) -> String {
    translated(Family::Name, saved)
}

/// `a, b, c`.
pub fn list(parts: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    let parts = parts.into_iter().map(|part| part.as_ref().to_owned());
    parts.reduce(|first, second| t!("list", first, second)).unwrap_or_default()
}

#[cfg(test)]
mod tests;
