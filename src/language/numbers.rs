//! Numbers as the language writes them, and as its writers type them.

use super::catalogue::Message;

/// The zeros of Arabic, Persian, Devanagari and full-width digits.
const ZEROS: [char; 5] = ['0', '٠', '۰', '०', '０'];
const SEPARATORS: [char; 9] = [',', '.', ' ', '\'', '’', '\u{a0}', '\u{202f}', '٬', '，'];

/// `10,000`.
pub fn thousands(number: impl ToString) -> String {
    let mut text = number.to_string();
    let (digits, end) = (text.trim_start_matches('-').len(), text.len());
    let least: usize = const { Message::named("number-least-grouped") }.text().parse().unwrap_or(0);
    for behind in (3..digits).step_by(3).filter(|_| digits >= least) {
        text.insert_str(end - behind, const { Message::named("number-group") }.text());
    }
    text
}

/// `2.5`, with no zero at its end.
pub fn decimal(number: f64, places: usize) -> String {
    let text = format!("{number:.places$}");
    text.trim_end_matches(".0").replace('.', const { Message::named("number-decimal") }.text())
}

/// Since only whole numbers are asked for, a mark before three digits parts thousands in any language.
pub fn whole_number(typed: &str) -> Option<i32> {
    let plain = |letter: char| {
        let digit = |zero: char| char::from_digit(u32::from(letter).checked_sub(zero.into())?, 10);
        ZEROS.into_iter().find_map(digit).unwrap_or(if letter == '−' { '-' } else { letter })
    };
    let text: String = typed.trim().chars().map(plain).collect();
    let groups: Vec<&str> = text.split(SEPARATORS).collect();
    let is_grouped = groups[1..].iter().all(|group| group.len() == 3);
    let text = if is_grouped { groups.concat() } else { text.replace([',', '٫'], ".") };
    text.parse::<f64>().ok().filter(|number| number.fract() == 0.0).map(|number| number as i32)
}
