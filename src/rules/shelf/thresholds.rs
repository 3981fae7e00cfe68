//! The move counts that earn stars, and the move limit.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Thresholds {
    /// The most moves that earn three, two and one star.
    pub stars: [u32; 3],
    /// The fourth threshold, where the level states one.
    pub stated_limit: Option<u32>,
}

impl Thresholds {
    pub fn from_par(par: u32) -> Thresholds {
        let two_stars = derived(par, 115, par);
        let one_star = derived(par, 130, two_stars);
        Thresholds {
            stars: [par, two_stars, one_star],
            stated_limit: Some(derived(par, 140, one_star)),
        }
    }

    pub fn par(&self) -> u32 {
        self.stars[0]
    }

    pub fn limit(&self) -> u32 {
        self.stated_limit.unwrap_or_else(|| derived(self.par(), 140, self.stars[2]))
    }

    /// The stars that a win in `moves` earns, from 0 to 3.
    pub fn stars_for(&self, moves: u32) -> u8 {
        self.stars.iter().filter(|&&most| moves <= most).count() as u8
    }

    /// The three or four numbers of `star_move_thresholds`.
    pub fn to_vec(self) -> Vec<u32> {
        self.stars.into_iter().chain(self.stated_limit).collect()
    }
}

/// In whole numbers, because 1.15 has no exact float and halves must round up.
fn derived(par: u32, percent: u64, previous: u32) -> u32 {
    let scaled = (u64::from(par) * percent + 50) / 100;
    u32::try_from(scaled).unwrap_or(u32::MAX).max(previous.saturating_add(1))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn derived_values_round_half_up_and_always_rise() {
        assert_eq!(Thresholds::from_par(2).to_vec(), [2, 3, 4, 5]);
        assert_eq!(Thresholds::from_par(10).to_vec(), [10, 12, 13, 14]);
        assert_eq!(Thresholds::from_par(50).to_vec(), [50, 58, 65, 70]);
    }

    #[test]
    fn a_missing_limit_is_derived_and_lies_above_one_star() {
        assert_eq!(Thresholds { stars: [10, 11, 12], stated_limit: None }.limit(), 14);
        assert_eq!(Thresholds { stars: [10, 15, 20], stated_limit: None }.limit(), 21);
    }

    #[test]
    fn each_threshold_is_inclusive() {
        let stars = [10, 11, 12, 13, 14].map(|moves| Thresholds::from_par(10).stars_for(moves));
        assert_eq!(stars, [3, 2, 2, 1, 0]);
    }
}
