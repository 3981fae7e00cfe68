//! What a screen adds to `window.piecebox.inspect()`.

use serde::Serialize;
use serde_json::{Map, Value};

/// One entry of the snapshot, such as `jigsaw` and all that is under it.
#[derive(Debug, Serialize)]
pub struct Inspection(Map<String, Value>);

impl Inspection {
    pub fn new(key: &str, state: &impl Serialize) -> Self {
        let state = serde_json::to_value(state).expect("a snapshot is plain data");
        Self(Map::from_iter([(key.to_owned(), state)]))
    }
}
