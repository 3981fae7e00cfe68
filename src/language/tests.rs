//! Numbers and saved names in other languages. `tests/languages.rs` checks the files themselves.

use super::*;

fn speak(code: &str) {
    Language::load(code, &std::fs::read_to_string(format!("locales/{code}.ftl")).unwrap()).speak();
}

#[test]
fn numbers_are_written_as_the_language_has_them() {
    let written = || [thousands(999), thousands(1000), thousands(-1_234_567), decimal(2.54, 1)];
    assert_eq!(written(), ["999", "1,000", "-1,234,567", "2.5"]);
    speak("de");
    assert_eq!(written(), ["999", "1.000", "-1.234.567", "2,5"]);
    speak("pl");
    assert_eq!(written(), ["999", "1000", "-1\u{a0}234\u{a0}567", "2,5"]);
}

#[test]
fn a_number_is_read_as_its_writer_means_it() {
    for typed in [
        "1000",
        "1.000",
        "1,000",
        "1 000",
        "1\u{202f}000",
        "١٠٠٠",
        "١٬٠٠٠",
        "१०००",
        "１０００",
        " 1000,0 ",
    ] {
        assert_eq!(whole_number(typed), Some(1000), "{typed}");
    }
    assert_eq!(
        ["−40", "12,5", "1.00.0", "", "many"].map(whole_number),
        [Some(-40), None, None, None, None]
    );
}

#[test]
fn plurals_follow_the_language_and_values_are_shown_as_given() {
    speak("ru");
    let forms = [1, 2, 5, 21, 1001].map(|count| t!("move-count", count = thousands(count)));
    let nouns = forms.each_ref().map(|it| it.rsplit(' ').next().unwrap());
    assert!(
        nouns[0] != nouns[1] && nouns[1] != nouns[2] && nouns[3..] == [nouns[0]; 2],
        "{forms:?}"
    );
    assert!(t!("quoted", name = "007").contains("007"));
}

#[test]
fn a_name_that_the_game_gave_is_saved_in_english_and_shown_translated() {
    speak("de");
    let saved = english!("name-copy", name = english!("name-tray", number = 3));
    assert_eq!(saved, "Tray 3 (copy)");
    assert_eq!(name(&saved), t!("name-copy", name = t!("name-tray", number = 3)));
    assert_eq!(name("1 knob"), t!("name-knobs", knobs = 1));
    assert!(name(&saved) != saved && name("Tray of sky") == "Tray of sky");
}
