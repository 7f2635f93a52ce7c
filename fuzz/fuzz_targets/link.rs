//! A link that opens is written again as one that opens the same game.

#![no_main]

use freecell_engine::{Game, Origin};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(game) = Game::from_link(text) else { return };
    for link in [game.to_link(), game.to_shared_link()] {
        let again = Game::from_link(&link).expect("its own link opens");
        assert_eq!((again.start(), again.moves()), (game.start(), game.moves()));
    }
    if let Origin::Challenge(challenge) = game.origin() {
        let again = Game::from_link(&challenge.to_link()).expect("its challenge opens");
        assert_eq!(again.origin(), game.origin());
    }
});
