//! The limit, stars, undo and the saved form.

use super::*;
use crate::rules::shelf::Thresholds;
use crate::rules::shelf::testing::level;

fn game_after(moves: &[[usize; 4]]) -> Game {
    let mut level = level("aa.! a.. bb. b..");
    level.thresholds = Thresholds { stars: [2, 2, 2], stated_limit: Some(3) };
    let (mut game, _) = Game::new(level);
    for &step in moves {
        game.pass_time(1.5);
        game.play(step.into()).unwrap();
    }
    game
}

const MATCH_A: [usize; 4] = [1, 0, 0, 2];
const MATCH_B: [usize; 4] = [3, 0, 2, 2];

#[test]
fn a_win_at_par_earns_three_stars_and_one_at_the_limit_none() {
    let at_par = game_after(&[MATCH_A, MATCH_B]);
    assert_eq!((at_par.status(), at_par.stars()), (Status::Won, 3));
    let at_limit = game_after(&[MATCH_A, [3, 0, 3, 1], [3, 1, 2, 2]]);
    assert_eq!((at_limit.status(), at_limit.stars()), (Status::Won, 0));
}

#[test]
fn the_limit_fails_a_game_until_undo_or_relaxed_play() {
    let mut game = game_after(&[MATCH_A, [3, 0, 3, 1], [3, 1, 3, 0]]);
    assert_eq!(
        (game.status(), game.play(MATCH_B.into())),
        (Status::Failed, Err(Refusal::GameOver))
    );
    game.set_relaxed(true);
    assert_eq!(game.status(), Status::Playing);
    game.set_relaxed(false);
    game.undo();
    assert_eq!((game.status(), game.moves()), (Status::Playing, 2));
}

#[test]
fn undo_brings_back_a_match_and_its_shelf_but_not_the_time() {
    let mut game = game_after(&[MATCH_A]);
    assert_eq!(game.undo(), Some(MATCH_A.into()));
    assert_eq!((game.board(), game.seconds()), (game_after(&[]).board(), 1.5));
    assert_eq!(game.undo(), None);
}

#[test]
fn a_saved_game_loads_as_it_was() {
    let game = game_after(&[MATCH_A]);
    let loaded: Game = postcard::from_bytes(&postcard::to_allocvec(&game).unwrap()).unwrap();
    assert_eq!((loaded.level(), loaded.board()), (game.level(), game.board()));
    assert_eq!((loaded.seconds(), loaded.vanished_at), (game.seconds(), game.vanished_at));
}

#[test]
fn a_damaged_save_is_refused() {
    let saved = serde_json::to_string(&game_after(&[MATCH_A])).unwrap();
    for (sound, damaged, cause) in [
        ("[1,0,0,2]", "[1,0,7,2]", "move 1"),
        ("\"time\":1.5", "\"time\":-1", "times"),
        ("shelf_1", "shelf_0", "already used"),
    ] {
        let error = serde_json::from_str::<Game>(&saved.replace(sound, damaged)).unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
    }
}
