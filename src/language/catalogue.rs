//! The messages of a language, and which language is spoken.

use std::cell::{Cell, OnceCell, RefCell};
use std::collections::HashMap;
use std::fmt::Display;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};

use super::packed::with_ids;

include!(concat!(env!("OUT_DIR"), "/languages.rs"));

const ENGLISH: &str = include_str!("../../locales/en.ftl");

/// By its place among the ids.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Message(usize);

/// The messages that are found by their English words.
#[derive(Clone, Copy)]
pub enum Family {
    /// Names that are saved, which stay English so that a save holds no translation.
    Name,
    /// What the page and the decoder report, which know no language.
    Cause,
}

struct Catalogue {
    code: String,
    bundle: FluentBundle<FluentResource>,
    /// By message, once it has been asked for with no values.
    texts: Vec<OnceCell<String>>,
    /// What was found by its English words.
    translations: RefCell<HashMap<String, String>>,
}

/// A language is loaded once and kept for good, so that its texts can be `&'static str`.
#[derive(Clone, Copy)]
pub struct Language(&'static Catalogue);

thread_local! {
    static LOADED: RefCell<Vec<Language>> = RefCell::default();
    static SPOKEN: Cell<Language> = Cell::new(Language::english());
}

impl Language {
    pub fn english() -> Self {
        Self::load("en", "")
    }

    /// `messages` is its Fluent file. What that lacks is said in English.
    pub fn load(code: &str, messages: &str) -> Self {
        LOADED.with_borrow_mut(|loaded| {
            loaded.iter().copied().find(|it| it.0.code == code).unwrap_or_else(|| {
                let messages =
                    if code == "en" { ENGLISH.into() } else { with_ids(messages, ENGLISH) };
                let language = Self(Box::leak(Box::new(Catalogue::new(code, messages))));
                loaded.push(language);
                language
            })
        })
    }

    pub fn speak(self) {
        SPOKEN.set(self);
    }

    fn format(self, message: Message, values: Option<&FluentArgs>) -> String {
        let bundle = &self.0.bundle;
        match bundle.get_message(IDS[message.0]).and_then(|it| it.value()) {
            Some(pattern) => bundle.format_pattern(pattern, values, &mut Vec::new()).into_owned(),
            None => Self::english().format(message, values),
        }
    }

    /// A value that reads as a whole number chooses plural forms. Every value is shown as given.
    fn format_with(self, message: Message, values: &[(&str, &dyn Display)]) -> String {
        let value_of = |text: String| {
            let number = text.replace(self.group_separator(), "").parse::<i32>().ok();
            let Some(number) = number else { return FluentValue::from(text) };
            let mut value = fluent_bundle::types::FluentNumber::from(number);
            // The one option with room for a text, which `as_given` shows. A number with any
            // option equals no variant's key, so the plain ones go without.
            value.options.currency = Some(text).filter(|text| *text != number.to_string());
            FluentValue::Number(value)
        };
        let values = values.iter().map(|(name, value)| (*name, value_of(value.to_string())));
        self.format(message, Some(&values.collect()))
    }

    fn text(self, message: Message) -> &'static str {
        self.0.texts[message.0].get_or_init(|| self.format(message, None))
    }

    fn group_separator(self) -> &'static str {
        self.text(const { Message::named("number-group") })
    }

    /// The message with these English words, which may have one value in them.
    fn find(self, family: Family, words: &str) -> Option<String> {
        let prefix = match family {
            Family::Name => "name-",
            Family::Cause => "cause-",
        };
        let english = Self::english();
        let messages = || (0..IDS.len()).map(Message).filter(|it| IDS[it.0].starts_with(prefix));
        let exact = messages().find(|&it| english.text(it) == words);
        exact.map(|it| self.text(it).into()).or_else(|| {
            messages().find_map(|message| {
                // A value that is not given shows as `{$name}`.
                let (before, rest) = english.text(message).split_once("{$")?;
                let (name, after) = rest.split_once('}')?;
                let rest = words.strip_prefix(before)?;
                let value = rest.strip_suffix(after).or(rest.split(' ').next())?;
                let is_number = value.parse::<u32>().is_ok();
                let is_possible = is_number || !["number", "knobs"].contains(&name);
                (is_possible && english.format_with(message, &[(name, &value)]) == words).then(
                    || {
                        let value = self.find(family, value).unwrap_or_else(|| value.into());
                        self.format_with(message, &[(name, &value)])
                    },
                )
            })
        })
    }
}

fn as_given<Memoizer>(value: &FluentValue, _: &Memoizer) -> Option<String> {
    let FluentValue::Number(number) = value else { return None };
    number.options.currency.clone()
}

impl Catalogue {
    fn new(code: &str, messages: String) -> Self {
        let resource = FluentResource::try_new(messages).unwrap_or_else(|(rest, _)| rest);
        let mut bundle = FluentBundle::new(vec![code.parse().unwrap_or_default()]);
        bundle.add_resource_overriding(resource);
        bundle.set_formatter(Some(as_given));
        // Only a line that runs from the right needs its values fenced off.
        let direction = bundle.get_message("language-direction").and_then(|it| it.value());
        let is_rtl =
            direction.is_some_and(|it| bundle.format_pattern(it, None, &mut Vec::new()) == "rtl");
        bundle.set_use_isolating(is_rtl);
        let texts = vec![OnceCell::new(); IDS.len()];
        Self { code: code.into(), bundle, texts, translations: RefCell::default() }
    }
}

impl Message {
    /// A binary search, since it runs for every use in the source as that is compiled.
    pub const fn named(id: &str) -> Self {
        let (mut low, mut high) = (0, IDS.len());
        while low < high {
            let middle = usize::midpoint(low, high);
            let (known, id) = (IDS[middle].as_bytes(), id.as_bytes());
            let mut at = 0;
            while at < known.len() && at < id.len() && known[at] == id[at] {
                at += 1;
            }
            match (at == known.len(), at == id.len()) {
                (true, true) => return Self(middle),
                (false, false) if known[at] < id[at] => low = middle + 1,
                (true, false) => low = middle + 1,
                _ => high = middle,
            }
        }
        panic!("locales/en.ftl has no such message")
    }

    pub fn text(self) -> &'static str {
        SPOKEN.get().text(self)
    }

    pub fn with(self, values: &[(&str, &dyn Display)]) -> String {
        SPOKEN.get().format_with(self, values)
    }
}

/// For an id that is put together from a name in a list of art.
pub fn by_id(id: &str) -> Option<&'static str> {
    IDS.binary_search(&id).ok().map(|index| Message(index).text())
}

/// Such as `de`.
pub fn code() -> &'static str {
    &SPOKEN.get().0.code
}

pub fn is_right_to_left() -> bool {
    const { Message::named("language-direction") }.text() == "rtl"
}

pub fn in_english<T>(say: impl FnOnce() -> T) -> T {
    let spoken = SPOKEN.replace(Language::english());
    let said = say();
    spoken.speak();
    said
}

/// Words that are not of the family stay as they are.
pub fn translated(family: Family, words: &str) -> String {
    let language = SPOKEN.get();
    if language.0.code == "en" {
        return words.into();
    }
    let mut known = language.0.translations.borrow_mut();
    let find = || language.find(family, words).unwrap_or_else(|| words.into());
    known.entry(words.into()).or_insert_with(find).clone()
}
