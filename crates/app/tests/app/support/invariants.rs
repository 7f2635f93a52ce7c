//! What holds between the parts of the app after every step.

use freecell_app::{App, Board, Effect, Event, Now};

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

    // One pass over the parts is enough, so an event that means nothing finds nothing left to do.
    let (dialog, own) = (play.dialog().cloned(), play.own().save().clone());
    let left: Vec<Effect> = app.step(Event::HostAnswered(None), now);
    assert_eq!(left, [], "the step has left work for the next");
    let play = app.play();
    assert!(play.scene() == scene && play.dialog() == dialog.as_ref() && *play.own().save() == own);
}
