//! The form in which build.sh packs a language into the page.

/// Gives each line that starts with `=` the id that follows the last one in `english`.
pub fn with_ids(messages: &str, english: &str) -> String {
    let ids: Vec<&str> = english.lines().filter_map(id_of).collect();
    let (mut whole, mut next) = (String::new(), 0);
    for line in messages.lines() {
        if let Some(id) = id_of(line) {
            let is_next = ids.get(next) == Some(&id);
            let place = if is_next { Some(next) } else { ids.iter().position(|it| *it == id) };
            next = place.map_or(ids.len(), |place| place + 1);
        } else if line.starts_with('=') {
            whole += ids.get(next).unwrap_or(&"");
            next += 1;
        }
        whole.extend([line, "\n"]);
    }
    whole
}

fn id_of(line: &str) -> Option<&str> {
    line.split_once(" =").filter(|_| line.starts_with(|it: char| it.is_ascii_lowercase()))?.0.into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ids_come_back_whatever_is_missing_or_out_of_order() {
        let english = "# Note\na = A\nb =\n    B = b\nc = C\nd = D\ne = E\n";
        let packed = "= 1\n=\n    = 2\nd = 4\n= 5\nc = 3";
        assert_eq!(with_ids(packed, english), "a= 1\nb=\n    = 2\nd = 4\ne= 5\nc = 3\n");
    }
}
