//! The levels that come with the game, embedded from `levels/shelf/`.

use super::{Level, Move, World, format};

pub const LEVELS_PER_WORLD: usize = 40;

macro_rules! files {
    ($world:literal) => {
        files!($world:
            "01" "02" "03" "04" "05" "06" "07" "08" "09" "10" "11" "12" "13" "14" "15" "16" "17" "18"
            "19" "20" "21" "22" "23" "24" "25" "26" "27" "28" "29" "30" "31" "32" "33" "34" "35" "36"
            "37" "38" "39" "40")
    };
    ($world:literal: $($number:literal)*) => {
        [$(include_str!(concat!("../../../levels/shelf/", $world, "/level_0", $number, ".json"))),*]
    };
}

/// In the order of `World::ALL`.
static FILES: [[&str; LEVELS_PER_WORLD]; 5] =
    [files!("resort"), files!("supermarket"), files!("farm"), files!("toyshop"), files!("tower")];

/// A world's level by its number, counted from 1.
pub fn level(world: World, number: usize) -> Option<Level> {
    let file = FILES[world as usize].get(number.checked_sub(1)?)?;
    format::read(file.as_bytes()).level
}

/// The shortest win that is known of a level.
pub fn best_win(world: World, number: usize) -> Option<Vec<Move>> {
    let name = format!("{}/level_{number:03} ", world.id());
    let mut lines = include_str!("../../../levels/shelf/wins.txt").lines();
    serde_json::from_str(lines.find_map(|line| line.strip_prefix(&name))?).ok()
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::rules::shelf::testing::assert_shelves_never_meet;
    use crate::rules::shelf::{Game, Shelf, Stage, Status};

    fn levels(world: World) -> Vec<Level> {
        (1..=LEVELS_PER_WORLD).map(|number| level(world, number).unwrap()).collect()
    }

    #[test]
    fn every_level_has_a_three_star_win() {
        for level in World::ALL.into_iter().flat_map(levels) {
            let name = format!("{}/{}", level.world_id, level.name);
            let moves = best_win(level.world().unwrap(), level.id as usize).unwrap();
            let (mut game, _) = Game::new(level);
            for step in moves {
                game.play(step).unwrap();
            }
            assert_eq!((game.status(), game.stars()), (Status::Won, 3), "{name}");
            assert_eq!(game.moves(), game.level().thresholds.par(), "{name}");
        }
    }

    #[test]
    fn every_level_is_clean_and_fits_a_window() {
        for level in World::ALL.into_iter().flat_map(levels) {
            assert_eq!(format::check(&level), []);
            assert_shelves_never_meet(&level);
            let size = Stage::new(&level).view().size();
            assert!(size.x <= 1080.0 && size.y <= 1320.0, "{} {}", level.world_id, level.name);
        }
    }

    #[test]
    fn every_world_uses_all_its_items_and_grows_from_a_two_move_opener() {
        for world in World::ALL {
            let levels = levels(world);
            let shelves = levels.iter().flat_map(|level| &level.shelves);
            let used: BTreeSet<&str> =
                shelves.flat_map(|it| &it.items).map(|it| it.id.as_str()).collect();
            assert_eq!(used, world.items().iter().copied().collect());
            assert_eq!(levels[0].thresholds.par(), 2);
            assert!(levels[LEVELS_PER_WORLD - 1].item_count() >= 99);
        }
    }

    /// Players have results and games under way on them.
    #[test]
    fn the_shelves_of_the_first_three_worlds_never_change() {
        let files = FILES[..3].iter().flatten();
        let shelves: String = files.map(|file| file.split_once('\n').unwrap().1).collect();
        assert_eq!(crc32fast::hash(shelves.as_bytes()), 0x464d_f9b8);
    }

    #[test]
    fn the_later_worlds_have_their_mechanic_throughout_and_their_pars_climb_smoothly() {
        for world in [World::Toyshop, World::Tower] {
            let has_mechanic = |shelf: &Shelf| match world {
                World::Toyshop => shelf.items.iter().any(|item| item.tied),
                _ => shelf.accepts_only.is_some(),
            };
            let levels = levels(world);
            assert!(levels.iter().all(|level| level.shelves.iter().any(has_mechanic)));
            let pars: Vec<u32> = levels.iter().map(|level| level.thresholds.par()).collect();
            assert!(pars.windows(2).all(|it| (it[0]..=it[0] + 3).contains(&it[1])), "{pars:?}");
        }
    }

    #[test]
    fn no_level_has_the_layout_of_the_one_before() {
        let layout = |level: &Level| -> Vec<_> {
            level
                .shelves
                .iter()
                .map(|shelf| (shelf.position, shelf.slots, shelf.despawns))
                .collect()
        };
        for world in World::ALL {
            for pair in levels(world).windows(2) {
                assert_ne!(layout(&pair[0]), layout(&pair[1]), "{world:?} {}", pair[1].name);
            }
        }
    }
}
