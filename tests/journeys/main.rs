//! Whole games played through the headless app, as a player would play them.

mod player;

mod allocations;
mod controls;
mod input;
mod jigsaw;
mod layout;
mod monkey;
mod mutations;
mod saves;
mod setup;
mod shelf;
mod shelf_editor;
mod shelf_layout;
mod shelf_results;
mod shelf_saves;
mod shell;
mod swap;
