//! Says that a file is too large, in figures that rounding cannot make misleading.

use crate::ui::thousands;

/// `2 MB`, `5.4 GB`.
fn rounded(bytes: u64, decimals: usize) -> String {
    let (unit, name) = if bytes < 999_950_000 { (1e6, "MB") } else { (1e9, "GB") };
    let number = format!("{:.decimals$}", bytes as f64 / unit);
    format!("{} {name}", number.trim_end_matches(".0"))
}

/// `3.5 MB, and the limit for a level is 2 MB`. Near the limit, both are given to the byte.
pub fn over_limit(size: u64, what: &str, limit: u64) -> String {
    let named = format!("the limit for {what} is {}", rounded(limit, 0));
    if size < limit + limit / 5 {
        format!("{} bytes, and {named} ({} bytes)", thousands(size), thousands(limit))
    } else {
        format!("{}, and {named}", rounded(size, 1))
    }
}
