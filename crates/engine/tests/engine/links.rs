use freecell_engine::{Game, LinkError, Move, RunLimit};

use crate::support::{ENDGAME, board, linked, rules};

#[test]
fn a_link_carries_a_deal_its_rules_and_moves() {
    let mut game = linked("MS%201&rule=linear&cells=3&moves=3a+32%201b&from=elsewhere");
    assert_eq!(game.deal().unwrap().to_string(), "ms1");
    assert_eq!(game.position().rules(), rules(RunLimit::Linear, 3));
    assert_eq!((Move::list(game.moves()).as_str(), game.total()), ("3a 32 1b", 3));
    game.undo();
    assert_eq!(Move::list(game.moves()), "3a 32");
}

#[test]
fn a_link_carries_a_board() {
    let encoded = ENDGAME.replace(' ', "%20").replace('\n', "%0A").replace(':', "%3A");
    let game = Game::from_link(&format!("#board={encoded}&moves=18")).unwrap();
    assert_eq!((game.deal(), game.start()), (None, &board(ENDGAME)));
    assert_eq!(Move::list(game.moves()), "18v1");
}

#[test]
fn a_bad_link_names_its_cause() {
    for (link, cause) in [
        ("#dael=1", "no deal or board"),
        ("#deal=1&board=AS", "both a deal and a board"),
        ("#deal=1&deal=2", "“deal” twice"),
        ("#deal=50001", "1 to 50,000"),
        ("#deal=%FF", "1 to 50,000"),
        ("#deal=1&cells=5", "0 to 4 free cells, not “5”"),
        ("#deal=1&cells=-1", "0 to 4 free cells, not “-1”"),
        ("#deal=1&rule=fast", "“fast” is not a rule"),
        ("#deal=ms1&moves=3a,1a", "Move 2 (“1a”)"),
        ("#deal=ms1&cells=0&moves=3a", "no cell a"),
        ("#deal=ms1&moves=hello", "Move 1 (“hello”)"),
        ("#board=AS%20AS", "AS is already on line 1"),
    ] {
        let message = Game::from_link(link).unwrap_err().to_string();
        assert!(message.contains(cause), "{link}: {message}");
    }
}

#[test]
fn a_written_link_opens_the_same_game() {
    let board = ENDGAME.replace('\n', "%0A");
    for link in
        ["deal=617", "deal=ms1&rule=linear&cells=2&moves=3a", &format!("board={board}&moves=18v3")]
    {
        let game = Game::from_link(link).unwrap();
        assert_eq!(Game::from_link(&game.to_link()).unwrap(), game);
        assert!(!game.to_link().contains(char::is_whitespace));
    }
}

#[test]
fn a_shared_link_has_no_comma_and_is_refused_wherever_its_moves_are_cut() {
    let game = Game::from_link("deal=ms1&cells=3&moves=3a,32,7b,3c").unwrap();
    let link = game.to_shared_link();
    assert!(!link.contains(','));
    assert_eq!(Game::from_link(&link), Ok(game));
    for end in link.find("&length=").unwrap() + "&length=".len()..link.len() {
        assert_eq!(Game::from_link(&link[..end]), Err(LinkError::CutShort), "{}", &link[..end]);
    }
}
