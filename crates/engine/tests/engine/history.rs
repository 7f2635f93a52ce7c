use freecell_engine::{Aid, Game, Move, Refusal, Save, UNDO_LIMIT};

use crate::support::{ENDGAME, board, linked, play, rng};

#[test]
fn the_total_counts_moves_undos_and_redos_and_never_falls() {
    let mut game = linked("ms1");
    assert!(!game.undo() && !game.redo());
    play(&mut game, "3a 32", false);
    assert!(game.undo() && game.undo() && game.redo());
    assert_eq!((game.total(), Move::list(game.moves()).as_str()), (5, "3a"));
    assert_eq!(game.restarted(), linked("ms1"));
}

#[test]
fn a_new_move_replaces_those_undone() {
    let mut game = linked("ms1&moves=3a,32");
    game.undo();
    play(&mut game, "1b", false);
    assert!(!game.can_redo());
    assert_eq!(Move::list(game.moves()), "3a 1b");
}

#[test]
fn a_refused_move_changes_nothing() {
    let mut game = linked("ms1&moves=3a,32");
    game.undo();
    let stale = game.start().parse_move("1a").unwrap();
    let before = game.clone();
    assert!(game.play(stale, true).is_err());
    assert_eq!(game, before);
}

#[test]
fn no_card_moves_after_a_win() {
    let mut game = Game::from_position(board("Founds: H-K C-K D-K S-Q\n: KS"));
    play(&mut game, "1h", false);
    let take_back = game.position().parse_move("hsa").unwrap();
    assert_eq!(game.play(take_back, false), Err(Refusal::GameWon));
}

#[test]
fn the_latest_4096_actions_can_be_undone_and_older_ones_stay_in_the_record() {
    let mut game = linked("ms1&moves=1a");
    play(&mut game, &"ab ba ".repeat(2_100), false);
    let mut game = Save::from_json(&Save::new(game, &mut rng(1)).to_json()).unwrap().game;
    assert_eq!(game.moves().len(), 4_201);

    assert!(game.can_rewind(105) && !game.can_rewind(104));
    let undone = std::iter::from_fn(|| game.undo().then_some(())).count();
    assert_eq!((undone, game.moves().len()), (UNDO_LIMIT, 105));

    play(&mut game, "2c", false);
    let mut game = Save::from_json(&Save::new(game, &mut rng(1)).to_json()).unwrap().game;
    assert!(game.undo() && !game.undo());
}

#[test]
fn a_rewind_is_one_undo_and_can_be_redone_step_by_step() {
    let mut game = linked("ms24");
    play(&mut game, "7a 7b 1c", true);
    let (played, total) = (game.clone(), game.total());
    assert_eq!(Move::list(game.moves()), "7a 4h 7b 7h 1c");
    assert!(!game.rewind(5) && game == played);

    assert!(game.rewind(1), "the ace that followed the first move belongs to it");
    assert_eq!((game.position(), game.total()), (&played.position_after(2), total + 1));
    assert!(game.redo() && game.redo() && !game.redo());
    assert_eq!(game.position(), played.position());
    assert_eq!(game.aids().collect::<Vec<_>>(), [Aid::Rewind]);
}

#[test]
fn a_restart_drops_the_moves_of_others_but_not_what_the_coach_showed() {
    let mut game = linked("ms1&moves=3a");
    game.note_aid(Aid::Solver);
    game.note_aid(Aid::Warning);
    assert_eq!(game.restarted().aids().collect::<Vec<_>>(), [Aid::Hint, Aid::Warning]);
}

#[test]
fn undos_are_counted_apart_from_the_line() {
    let mut game = linked("ms1&moves=1a,2b");
    assert!(game.undo() && game.undo() && game.redo() && game.redo() && game.rewind(1));
    assert_eq!((game.moves().len(), game.undos(), game.total()), (1, 3, 7));
    assert_eq!(game.restarted().undos(), 0);
}

#[test]
fn a_run_uses_the_cells_that_it_would_pass_through() {
    let used = |moves| {
        let mut game = Game::from_position(board(ENDGAME));
        play(&mut game, moves, false);
        game.cells_used()
    };
    // One cell is taken from the start.
    assert_eq!(["5h", "b8", "ba", "5a", "18v3"].map(used), [1, 1, 1, 2, 3]);
}
