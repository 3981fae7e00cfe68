//! Finds the known name that a mistyped one was meant to be.

/// No known name is nearly this long, and comparing costs the product of two lengths.
const LONGEST_COMPARED: usize = 64;

/// The known name at most one slip from `typed`, ignoring letter case and word separators.
/// A slip is one letter added, dropped or changed, or two neighbours swapped.
pub fn meant<'a>(typed: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    if typed.len() > LONGEST_COMPARED {
        return None;
    }
    let typed: String = letters(typed).collect();
    let length = typed.chars().count();
    let similar = known
        .into_iter()
        .filter(|name| letters(name).count().abs_diff(length) <= 1)
        .map(|name| (strsim::osa_distance(&typed, &letters(name).collect::<String>()), name));
    // Any letter is one slip from `x`, so the shortest names must match outright.
    let nearest = similar.min_by_key(|(slips, _)| *slips);
    nearest.filter(|&(slips, name)| slips <= usize::from(name.len() > 1)).map(|(_, name)| name)
}

fn letters(name: &str) -> impl Iterator<Item = char> {
    let is_separator = |letter: &char| letter.is_whitespace() || matches!(letter, '_' | '-');
    name.chars().filter(move |letter| !is_separator(letter)).map(|it| it.to_ascii_lowercase())
}

#[cfg(test)]
mod tests {
    use super::meant;

    #[test]
    fn one_slip_is_recognised_and_two_are_not() {
        for typed in ["is_loked", "is_lockked", "is_lokced", "is_locket", "isLocked", "IS LOCKED"] {
            assert_eq!(meant(typed, ["is_moving", "is_locked"]), Some("is_locked"), "{typed}");
        }
        assert_eq!(meant("is_loket", ["is_locked"]), None);
        assert_eq!(meant("is_löcked", ["is_locked"]), Some("is_locked"));
        assert_eq!(meant("Pears", ["peas", "pears"]), Some("pears"));
        assert_eq!(meant("z", ["x", "y"]), None);
    }
}
