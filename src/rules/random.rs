//! The one seeded generator, which gives the same values natively and in wasm.

use rand::SeedableRng;

pub type Random = rand_pcg::Pcg32;

pub fn seeded(seed: u64) -> Random {
    Random::seed_from_u64(seed)
}
