use freecell_engine::{
    Aid, Challenge, ChallengeError, Game, LinkError, Origin, Pasted, Rules, Save,
};

use crate::support::{as_version_3, play, rng};

const START: &str = "board=Founds:H-K C-K D-Q S-J%0AKS QS%0AKD&cells=2";
const WITH_ORIGIN: &str = include_str!("../fixtures/save-v2-challenge.json");

fn won() -> Game {
    let mut game = Game::from_link(START).unwrap();
    play(&mut game, "2a", false);
    game.undo();
    game.note_aid(Aid::Hint);
    play(&mut game, "1h 1h 2h", false);
    game
}

fn received(link: &str) -> Result<Challenge, LinkError> {
    match Game::from_link(link)?.origin() {
        Origin::Challenge(challenge) => Ok(Challenge::clone(challenge)),
        other => panic!("{link} has the origin {other:?}"),
    }
}

#[test]
fn a_link_carries_the_line_the_time_the_help_and_any_name() {
    for name in ["", "Ann", "<b>&line=1h#+%41", "李 😀"] {
        let sent = won().to_challenge(name, 94_999).unwrap();
        let challenge = received(&sent.to_link()).unwrap();
        assert_eq!(challenge, sent);
        let game = Game::from_challenge(&challenge);
        assert_eq!((challenge.name().unwrap_or(""), challenge.seconds()), (name, 94));
        assert_eq!((game.moves().len(), game.undos(), game.start().rules().cells()), (3, 1, 2));
        assert_eq!(game.aids().collect::<Vec<_>>(), [Aid::Hint]);
        assert_eq!(Game::from_link(&sent.to_link()).unwrap().aids().count(), 0);
    }
}

#[test]
fn a_link_that_is_cut_short_or_changed_is_refused() {
    let link = won().to_challenge("Ann", 94_000).unwrap().to_link();
    for end in link.find("challenge=").unwrap() + 10..link.len() {
        assert!(Game::from_link(&link[..end]).is_err(), "{}", &link[..end]);
    }
    for (good, bad, cause) in [
        ("1h-1h", "1h", ChallengeError::NoWin),
        ("=94", "=-1", ChallengeError::Damaged("challenge")),
        ("=hint", "=magic", ChallengeError::Damaged("aids")),
        ("undos=1", "undos=x", ChallengeError::Damaged("undos")),
        ("Ann", "A%0Ann", ChallengeError::Name),
        ("Ann", &"n".repeat(25), ChallengeError::Name),
    ] {
        assert_eq!(received(&link.replace(good, bad)), Err(cause.into()));
    }
    assert_eq!(won().restarted().to_challenge("", 0), Err(ChallengeError::NoWin));
}

#[test]
fn a_link_in_a_message_is_still_a_challenge() {
    let sent = won().to_challenge("Ann!", 94_000).unwrap();
    let message = format!("https://example.org/#{}!", sent.to_link());
    let pasted = Pasted::read(&message, None, Rules::default(), None).unwrap();
    assert_eq!(pasted.game.origin(), &Origin::Challenge(sent.into()));
}

#[test]
fn restarts_and_saves_keep_the_origin() {
    let challenge = won().to_challenge("Ann", 94_000).unwrap();
    for origin in [Origin::Dealt, Origin::Number, Origin::Challenge(challenge.into())] {
        let mut save = Save::new(won(), &mut rng(1));
        save.game.set_origin(origin.clone());
        assert_eq!(save.game.restarted().origin(), &origin);
        assert_eq!(Save::from_json(&save.to_json()), Ok(save));
    }
}

#[test]
fn a_stored_challenge_opens_whole_and_a_damaged_one_costs_no_move() {
    let save = Save::from_json(WITH_ORIGIN).unwrap();
    assert!(matches!(save.game.origin(), Origin::Challenge(sent) if sent.name() == Some("Ann")));
    let without_commas = |text: String| text.replace(',', "-");
    assert_eq!(without_commas(save.to_json()), without_commas(as_version_3(WITH_ORIGIN)));
    assert_eq!(save.game.undos(), 1);

    let damaged = Save::from_json(&WITH_ORIGIN.replace("line=", "line=x")).unwrap();
    assert_eq!((damaged.game.origin(), damaged.game.moves()), (&Origin::Dealt, save.game.moves()));
}

#[test]
fn a_reply_carries_the_score_that_it_answers() {
    let won = Game::from_link("board=Founds:H-K C-K D-K S-Q%0AKS&moves=1a,ah").unwrap();
    let sent = won.to_challenge("Ann", 94_000).unwrap();
    let mut game = Game::from_link(&sent.to_link()).unwrap();
    game.play(game.position().parse_move("1h").unwrap(), false).unwrap();
    let link = game.to_challenge("Bo", 120_000).unwrap().to_link();
    let Origin::Challenge(reply) = Game::from_link(&link).unwrap().origin().clone() else {
        panic!("{link} is no challenge")
    };
    assert_eq!((sent.answers(), reply.answers()), (None, Some(sent.score())));
    assert!(reply.score() < sent.score() && !sent.to_link().contains(','));
}
