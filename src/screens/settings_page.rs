//! The pages of the settings dialog.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    General,
    Jigsaw,
    Swap,
    Shelf,
    /// Reached from the general page.
    Language,
}
