//! Piecebox: three puzzle games that run headless, for the page's loop to drive.

pub mod rules;

pub mod sound;
