//! Text that opens is shared again as text that opens the same game.

#![no_main]

use freecell_engine::{Deal, Game, Pasted, Rules};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let open = Game::from_deal(Deal::daily(0), Rules::default());
    let Ok(Pasted { game, .. }) = Pasted::read(text, Some(&open), Rules::default(), None) else {
        return;
    };
    let again = Pasted::read(&game.to_solution(), None, Rules::default(), None);
    let again = again.expect("its own text opens").game;
    assert_eq!((again.start(), again.moves()), (game.start(), game.moves()));
});
