//! Sound effects and music, synthesised from note data.
