//! Shelf sort: levels, play, the solver and the generator.
