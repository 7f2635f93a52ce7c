use freecell_table::{Edit, Refusal, Request};

use crate::{Party, after};

#[test]
fn a_watcher_follows_moves_undos_and_restarts_however_late_they_come() {
    let (mut party, [ann, ben]) = Party::of(["Ann", "Ben"], 1);
    let mut undone = after(6);
    undone.undo();
    for game in [after(2), after(3), after(6), undone, after(0), after(1)] {
        party.show(ann, &game);
        assert_eq!(party.sees(ben, ann), Some(game.to_link()));
        assert_eq!(party.mirrors[&ben].member(ann).unwrap().total, game.total());
    }
    let cy = party.join("Cy", false).unwrap();
    assert_eq!(party.sees(cy, ann), party.sees(ben, ann));
}

#[test]
fn an_edit_is_played_once_and_only_if_it_is_legal_and_next() {
    let (mut party, [ann, ben]) = Party::of(["Ann", "Ben"], 1);
    party.show(ann, &after(1));
    let next = party.table.board(ann).unwrap().edit(1, &after(2).moves()[1..], 2);
    for (edit, cause) in [
        (Edit { moves: "8b 1a".into(), total: 3, ..next.clone() }, Refusal::Illegal),
        (Edit { moves: "<b>".into(), ..next.clone() }, Refusal::Illegal),
        (Edit { number: 5, ..next.clone() }, Refusal::OutOfStep),
        (Edit { keep: usize::MAX, ..next.clone() }, Refusal::OutOfStep),
        (Edit { total: 1, ..next.clone() }, Refusal::OutOfStep),
        (Edit { moves: "ab ba ".repeat(2500), total: 9999, ..next.clone() }, Refusal::TooManyMoves),
    ] {
        assert_eq!(party.ask(ann, Request::Edit(edit)), Err(cause));
    }
    assert_eq!(party.ask(ben, Request::Edit(next.clone())), Err(Refusal::NotSeated));
    for is_new in [true, false] {
        party.table.handle(ann, Request::Edit(next.clone()), 0);
        assert_eq!(party.table.clone().take_events().0, is_new);
        party.deliver();
        assert_eq!(party.sees(ben, ann), Some(after(2).to_link()));
    }
}

#[test]
fn a_lost_edit_or_a_lost_acknowledgement_is_made_good_on_reconnecting() {
    for has_arrived in [false, true] {
        let (mut party, [ann, ben]) = Party::of(["Ann", "Ben"], 1);
        party.show(ann, &after(1));
        let request = party.mirrors.get_mut(&ann).unwrap().catch_up(&after(2)).unwrap();
        party.table.disconnect(ann, 0);
        if has_arrived {
            party.ask(ann, request).unwrap();
        }
        assert_eq!(party.join("Ann", true), Ok(ann));
        party.show(ann, &after(4));
        assert_eq!(party.sees(ben, ann), Some(after(4).to_link()));
    }
}
