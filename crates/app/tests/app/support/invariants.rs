//! What holds between the parts of the app after every step.

use freecell_app::{App, Board, Effect, Event, Now, Play};
use freecell_engine::{Game, Origin};
use freecell_records::fact::Credit;
use freecell_records::{Ledger, Win};

/// `address` is what the page has been told to show after the `#`.
pub fn check(app: &mut App, now: Now, address: &str) {
    let play = app.play();
    let scene = play.scene();
    assert_eq!(scene.position, *play.game().position(), "the cards are not the game's");
    if let Some(hint) = scene.hint {
        let mut position = scene.position;
        assert!(position.play(hint).is_ok(), "the hint is for another position");
    }

    let attempt = app.practice().and_then(|practice| practice.attempt());
    assert_eq!(play.board().practice(), attempt.map(|attempt| &attempt.board));
    let has_place = app.tables().is_some_and(|it| it.table().is_some() || it.is_returning());
    assert!(has_place || play.board().at_table().is_none(), "a table's board has stayed");
    if let Some(tables) = app.tables() {
        assert!(
            !tables.is_racing()
                || !matches!(play.board(), Board::Own | Board::Practice(_))
                || tables.table().is_some_and(|table| table.board(table.me).is_none()),
            "a racer is shown another board"
        );
        assert!(tables.invitation().is_none() || address.starts_with("table="));
    }
    if let Some(account) = app.account() {
        assert_eq!(*account.owner(), play.storage().owner, "the account lags behind its owner");
    }

    check_challenge(play);

    // One pass over the parts is enough, so an event that means nothing finds nothing left to do.
    let (dialog, own) = (play.dialog().cloned(), play.own().save().clone());
    let left: Vec<Effect> = app.step(Event::HostAnswered(None), now);
    assert_eq!(left, [], "the step has left work for the next");
    let play = app.play();
    assert!(play.scene() == scene && play.dialog() == dialog.as_ref() && *play.own().save() == own);
}

/// The statistics get the win that the panel and the shared text show.
pub fn check_recorded(play: &Play, lines: &str) {
    let save = play.own().save();
    if lines.contains(&format!("{} won ", save.series)) {
        let ledger = Ledger::read(lines, save.game.start().rules().variant());
        let shown = Some(Win::of(save)).filter(|win| win.credit != Credit::Uncounted);
        assert_eq!(ledger.records[0].first_win(), shown, "the statistics have another win");
    }
}

/// So does a friend who opens its challenge.
fn check_challenge(play: &Play) {
    let save = play.own().save();
    if !save.game.position().is_won() {
        return;
    }
    let Ok(sent) = save.game.to_challenge("", save.clock_ms) else { return };
    let opened = Game::from_link(&sent.to_link()).unwrap();
    let Origin::Challenge(received) = opened.origin() else { panic!("it is no challenge") };
    let (win, score) = (Win::of(save), received.score());
    assert_eq!((win.moves, win.clock_ms / 1000), (score.moves.into(), score.seconds.into()));
    let is_unaided =
        Game::from_challenge(received).aids().next().is_none() && save.game.deal().is_some();
    assert_eq!(win.credit >= Credit::Unaided, is_unaided, "the challenge tells of other help");
}
