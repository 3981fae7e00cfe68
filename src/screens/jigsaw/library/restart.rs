//! The question before a puzzle is taken apart.

use crate::ui::{Answer, Button, Ui};

pub fn confirm_restart(ui: &mut Ui, name: &str) -> Option<Answer> {
    let text = format!(
        "“{name}” will be taken apart. Its trays, its undo history and the time so far will \
         be gone. Its best time stays."
    );
    ui.confirm("Restart this puzzle?", &text, "Cancel", Button::new("Restart").primary())
}
