use freecell_engine::{Aid, Dialect, Game, Move, PasteError, Pasted, Rules};

fn game(link: &str) -> Game {
    Game::from_link(link).unwrap()
}

fn read(text: &str, open: &str) -> Result<Pasted, String> {
    Pasted::read(text, Some(&game(open)), Rules::default(), None).map_err(|cause| cause.to_string())
}

#[test]
fn exported_boards_solutions_and_links_open_again() {
    let played = game("deal=ms1&cells=3&moves=3a,32,7b");
    let custom = Game::from_position(*played.position()).to_link();
    for exported in [played.clone(), game(&format!("{custom}&moves=1c"))] {
        let link = format!("Try this (https://example.org/play/#{}).", exported.to_link());
        for text in [exported.to_solution(), link] {
            assert_eq!(read(&text, "deal=2").unwrap().game, exported, "{text}");
        }
    }
    let board = read(&played.position().to_string(), "deal=2").unwrap();
    assert_eq!(board.game.start().to_string().replace(" - -", " -"), played.position().to_string());
    assert_eq!((board.game.deal(), board.dialect), (None, None));
}

#[test]
fn moves_follow_the_start_of_the_open_game_or_else_its_present_position() {
    let moves = |text| Move::list(read(text, "deal=ms1&moves=3a").unwrap().game.moves());
    assert_eq!(moves("1b 2c"), "1b 2c");
    assert_eq!(moves("32 7b"), "3a 32 7b");
    assert_eq!(read("1b", "deal=ms1").unwrap().game.aids().next(), Some(Aid::Imported));
}

#[test]
fn the_other_dialect_can_be_chosen() {
    let open = game("deal=ms24");
    let read_in = |dialect| Pasted::read("7a", Some(&open), Rules::default(), dialect).unwrap();
    assert_eq!(read_in(None).dialect, Some(Dialect::Explicit));
    assert_eq!(read_in(None).game.moves().len(), 1);
    assert!(read_in(Some(Dialect::Catalogue)).game.position().cards_home() > 0);
}

#[test]
fn a_slip_is_reported_for_the_kind_of_text_that_it_is_in() {
    let board = game("deal=ms1").start().to_string();
    let error = |text: &str| read(text, "deal=ms1").unwrap_err();
    assert_eq!(error(&board.replace("KD", "XD")), "Line 1: “XD” is not a card.");
    assert!(error("4c 2d 3a 1a").starts_with("Move 4 (“1a”)"));
    assert!(error("#deal=0").contains("from 1 to 50,000"));
    assert_eq!(error("as it was"), "The text has no board, moves or link.");
    assert!(error(&"3a ".repeat(400_000)).contains("over 1 MB"));
}

#[test]
fn a_board_may_have_its_moves_below_it_and_a_deal_may_go_by_its_name() {
    let played = game("deal=ms1&moves=3a,32,7b");
    let both = format!("{}\n3a 32\n7b", played.start());
    assert_eq!(read(&both, "deal=2").unwrap().game.position(), played.position());
    assert!(read(&both.replace("7b", "7a"), "deal=2").unwrap_err().starts_with("Move 3"));
    for (name, deal) in [("617", "617"), ("#617\n", "617"), ("MS 617", "ms617")] {
        assert_eq!(read(name, "deal=2").unwrap().game, game(&format!("deal={deal}")));
    }
}

#[test]
fn a_name_may_come_with_words() {
    for (text, deal) in [
        ("Deal #617", "617"),
        ("Game #7", "7"),
        ("Game#7", "7"),
        ("FreeCell game no. 12,345", "12345"),
        ("Microsoft deal 146692", "ms146692"),
        ("Have you tried ms11982?", "ms11982"),
        ("11", "11"),
        ("12.345", "12345"),
        ("Schaffst du Spiel 12.345?", "12345"),
        ("Deal #617, 104 moves.", "617"),
        ("FreeCell 6.3, game 7", "7"),
        ("微软#617", "ms617"),
    ] {
        let Pasted { game: named, as_moves, .. } = read(text, "deal=2").unwrap();
        assert_eq!((named, as_moves), (game(&format!("deal={deal}")), None), "{text}");
    }
}

#[test]
fn a_number_that_is_also_a_legal_move_has_both_readings() {
    let both = read("32", "deal=ms1&moves=3a").unwrap();
    assert_eq!(both.game, game("deal=32"));
    assert_eq!(both.as_moves.unwrap().game, game("deal=ms1&moves=3a,32"));
    let only_a_deal = read("35", "deal=ms1&moves=3a").unwrap();
    assert_eq!((only_a_deal.game, only_a_deal.as_moves), (game("deal=35"), None));
}

#[test]
fn a_number_past_the_last_deal_offers_microsofts() {
    let error = Pasted::read("146692", Some(&game("deal=2")), Rules::default(), None).unwrap_err();
    assert!(error.to_string().ends_with("from 1 to 50,000. Did you mean ms146692?"), "{error}");
    assert!(matches!(error, PasteError::OnlyMicrosoft { microsoft, .. }
        if microsoft.to_string() == "ms146692"));
    for text in ["0", "Deal #99999999999"] {
        assert!(read(text, "deal=2").unwrap_err().ends_with("from 1 to 50,000."), "{text}");
    }
}

#[test]
fn moves_follow_the_name_above_them_and_show_whose_number_it_is() {
    let named = include_str!("../fixtures/pasted/ms7-name-above-moves.txt");
    for title in ["ms7", "Solution for Game #7:", "7", "ms7: winnable in 76 moves."] {
        let read = read(&named.replace("ms7", title), "deal=2").unwrap();
        assert_eq!((read.game.deal(), read.skipped), (game("deal=ms7").deal(), None), "{title}");
        assert_eq!((read.game.moves().len(), read.game.position().is_won()), (76, true));
    }
    let slip = read(&named.replace("58 5c", "58 5a"), "deal=2").unwrap_err();
    assert!(slip.starts_with("Read as moves for deal ms7. Move 12 (“5a”)"), "{slip}");
}

#[test]
fn a_link_is_found_in_a_message_whatever_closes_it() {
    for message in [
        "Can you beat LINK!",
        "LINK?! I needed 85 moves 🙂",
        "LINK🙂",
        "[this one](LINK), to move on",
        "<a href=\"LINK\">this</a>",
        "“LINK”…",
        "Rules at https://example.org/#page=2\nand the game at **LINK**",
    ] {
        let text = message.replace("LINK", "https://example.org/#deal=ms1&moves=3a,32");
        assert_eq!(
            read(&text, "deal=2").map(|read| read.game),
            Ok(game("deal=ms1&moves=3a,32")),
            "{text}"
        );
    }
}

#[test]
fn a_link_to_something_other_than_a_game_is_handed_to_the_page() {
    for link in ["puzzle=12", "lesson=3", "table=k3xq7-p2", "account"] {
        for message in ["LINK", "Join me (LINK)!", "LINK&from=chat.", "a.org/#page=2 or LINK🙂"] {
            let text = message.replace("LINK", &format!("https://example.org/#{link}"));
            let read = Pasted::read(&text, Some(&game("deal=2")), Rules::default(), None);
            assert!(
                matches!(&read, Err(PasteError::ForThePage(found)) if found.to_string() == link),
                "{text}: {read:?}"
            );
        }
    }
    assert!(read("a.org/#page=2", "deal=2").unwrap_err().contains("names no deal or board"));
}
