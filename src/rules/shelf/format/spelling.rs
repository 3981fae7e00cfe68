//! Finds the known name that a mistyped one was meant to be.

/// The known name at most one slip from `typed`, ignoring letter case and word separators.
pub fn meant<'a>(typed: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let typed = letters(typed);
    // Any letter is one slip from `x`, so the shortest names must match outright.
    known.into_iter().find(|name| {
        let name = letters(name);
        name == typed || (name.len() > 1 && one_slip_apart(&typed, &name))
    })
}

fn letters(name: &str) -> Vec<u8> {
    name.bytes().filter(|byte| !b"_- ".contains(byte)).map(|it| it.to_ascii_lowercase()).collect()
}

/// A slip is one letter added, dropped or changed, or two neighbours swapped.
fn one_slip_apart(a: &[u8], b: &[u8]) -> bool {
    let shared = a.iter().zip(b).take_while(|(a, b)| a == b).count();
    match (&a[shared..], &b[shared..]) {
        ([], rest) | (rest, []) => rest.len() <= 1,
        ([a0, a1, a @ ..], [b0, b1, b @ ..]) if a0 == b1 && a1 == b0 && a == b => true,
        (a, b) => a[1..] == b[1..] || a[1..] == *b || *a == b[1..],
    }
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
        assert_eq!(meant("z", ["x", "y"]), None);
    }
}
