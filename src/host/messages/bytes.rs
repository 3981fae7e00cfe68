//! How a message names bytes that are too many to put into JSON.

use serde::{Deserialize, Serialize};

/// The address and length of bytes in the game's memory. The page may read them only while it
/// handles the message, before its first `await`.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Loan(usize, usize);

impl Loan {
    pub fn of<T>(items: &[T]) -> Self {
        Self(items.as_ptr().expose_provenance(), size_of_val(items))
    }
}

/// The handle of bytes that the page holds until the game takes them.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Parcel(pub u32);
