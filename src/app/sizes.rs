//! Says that a file is too large, in figures that rounding cannot make misleading.

use crate::language;
use crate::language::thousands;

/// `2 MB`, `5.4 GB`.
fn rounded(bytes: u64, decimals: usize) -> String {
    let is_giga = bytes >= 999_950_000;
    let size = language::decimal(bytes as f64 / if is_giga { 1e9 } else { 1e6 }, decimals);
    if is_giga { t!("size-gb", size) } else { t!("size-mb", size) }
}

/// `3.5 MB, and the limit for a level is 2 MB`. Near the limit, both are given to the byte.
pub fn over_limit(size: u64, what: &str, most: u64) -> String {
    let limit = rounded(most, 0);
    if size < most + most / 5 {
        let (bytes, most) = (thousands(size), thousands(most));
        t!("bytes-bytes-limit-what", bytes, what, limit, most)
    } else {
        t!("size-limit-what-limit", size = rounded(size, 1), what, limit)
    }
}
