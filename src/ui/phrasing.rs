//! Makes players' names fit to stand in a line of text.

/// A player's name for something, fit to stand in a line of ours: right-to-left letters would
/// otherwise reverse the figures that follow them.
pub fn isolated(name: &str) -> String {
    let turns_the_line = |letter| {
        matches!(letter, '\u{590}'..='\u{8ff}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2067}')
            || matches!(letter, '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}')
            || matches!(letter, '\u{10800}'..='\u{10fff}' | '\u{1e800}'..='\u{1efff}')
    };
    if name.contains(turns_the_line) { format!("\u{2068}{name}\u{2069}") } else { name.to_owned() }
}
