//! Better moves in the review, and lost games that come back.

use freecell_engine::{Aid, Move, Pile};
use freecell_play::{self as play, Dialog};
use freecell_practice::{Command, Event, Help, Mistake, Status};
use freecell_records::{Blunder, Ledger};
use freecell_solver::{Mode, Verdict, solve};

use crate::page::Page;

/// After these 26 moves, `68` loses the game with many moves still left.
const BEFORE_A_BLUNDER: &str = "deal=ms776850&moves=6c,3a,6d,7b,c5,12,74,78,71,87,4c,78,87,34,b3,32,8b,a8,82,81,4a,c4,83,84,8c,d8";

fn after_a_blunder() -> Page {
    let mut page = Page::new();
    page.follow(BEFORE_A_BLUNDER);
    page.play_words("68");
    page.act(|tab| tab.answer_coach());
    page
}

fn in_review() -> Page {
    let mut page = after_a_blunder();
    page.press(play::Command::OpenDialog(Dialog::Review));
    page.act(|tab| tab.answer_coach());
    page
}

fn saving() -> Page {
    let mut page = after_a_blunder();
    page.run(Command::SaveGame(Box::new(Blunder::unsaved(&page.ledger)[0])));
    page.answer_coach();
    page
}

#[test]
fn each_first_move_is_judged_as_the_solver_judges_it() {
    let mut page = in_review();
    page.run(Command::FindBetterMove(26));
    let (start, mut statuses) = (page.position(), Vec::new());
    for next in start.legal_moves() {
        page.press(play::Command::Restart);
        page.play(next);
        page.answer_coach();
        let is_lost = solve(&page.position(), Mode::Fast, 1_000_000).verdict == Verdict::Unwinnable;
        let is_refused = matches!(page.status(), Status::Wrong(Mistake::Loses | Mistake::AsPlayed));
        assert_eq!(is_refused, is_lost, "{next}");
        page.wait(1000);
        assert_eq!(page.position() == start, matches!(page.status(), Status::Wrong(_)), "{next}");
        statuses.push(page.status());
    }
    for status in
        [Status::Solved, Status::Wrong(Mistake::AsPlayed), Status::Wrong(Mistake::ChangesNothing)]
    {
        assert!(statuses.contains(&status), "{status:?} is not among {statuses:?}");
    }
}

#[test]
fn a_detour_is_beaten_by_the_reviews_move_and_not_by_the_played_one() {
    let mut page = in_review();
    let review = page.tab.coach().unwrap().review().clone();
    let mark = review.marks()[0];
    let played = page.tab.game().moves()[mark];
    page.run(Command::FindBetterMove(mark));
    page.play(played);
    assert_eq!(page.status(), Status::Wrong(Mistake::AsPlayed));
    page.wait(1000);
    page.play(review.better_move(mark).unwrap().chosen);
    let Status::Better { saved, missed: 0 } = page.status() else { panic!("{:?}", page.status()) };
    assert!(saved >= review.detour(mark));
}

#[test]
fn a_move_that_can_be_undone_by_another_saves_nothing_yet() {
    let mut page = Page::new();
    page.follow("deal=ms24&moves=4h");
    let position = page.position();
    let played = position.parse_move("1a").unwrap();
    page.run(Command::SaveGame(Box::new(Blunder { position, played })));
    page.play_words("hsa");
    page.answer_coach();
    assert_eq!(page.status(), Status::Undecided);
}

#[test]
fn the_better_line_is_stepped_to_a_win_and_the_review_waits_where_it_was() {
    let mut page = in_review();
    page.run(Command::ShowBetterLine(26));
    for _ in 0..page.attempt().moves_left {
        page.press(play::Command::Hint);
    }
    assert!(page.position().is_won() && page.status() == Status::Shown);
    page.run(Command::Leave);
    assert_eq!((page.tab.dialog(), page.client.review_moment()), (Some(&Dialog::Review), Some(26)));
    assert!(page.tab.coach().unwrap().review().is_complete && page.desk.is_none());
    assert_eq!(page.tab.game().moves().len(), 27);
    page.press(play::Command::CloseDialog);
    assert_eq!(page.client.review_moment(), None);
}

#[test]
fn a_blunder_comes_back_until_it_is_saved_without_help() {
    let mut page = saving();
    let statistics = Ledger::read(&page.ledger);
    assert_eq!((page.ledger.matches(" blunder ").count(), statistics.unreadable), (1, 0));
    while !page.status().is_success() {
        page.press(play::Command::Hint);
        page.answer_coach();
    }
    assert_eq!(Blunder::unsaved(&page.ledger).len(), 1);

    let saving_moves = Move::list(page.tab.game().moves());
    assert!(!matches!(page.tab.game().moves().last().unwrap().to(), Pile::Home(_)));
    page.press(play::Command::Restart);
    page.tab.now.wall_ms += 1;
    page.play_words(&saving_moves);
    page.answer_coach();
    page.run(Command::Leave);
    assert_eq!((Blunder::unsaved(&page.ledger), Ledger::read(&page.ledger)), (vec![], statistics));
}

#[test]
fn a_blunder_that_rewind_finds_at_once_is_kept_too() {
    let mut page = Page::new();
    page.follow(&format!("{BEFORE_A_BLUNDER},68,ad"));
    page.press(play::Command::Rewind);
    page.act(|tab| tab.answer_coach());
    let unsaved = Blunder::unsaved(&page.ledger);
    assert_eq!(
        (unsaved[0].position, unsaved[0].played.to_string()),
        (page.position(), "68".into())
    );
}

#[test]
fn a_coach_that_fails_or_falls_silent_is_reported_and_tried_again() {
    for fails in [true, false] {
        let mut page = saving();
        page.play_words("38");
        if fails {
            page.step(Event::CoachFailed);
        } else {
            page.wait(30_000);
        }
        assert!(page.client.lacks_coach() && page.desk.is_none());
        page.press(play::Command::Hint);
        page.answer_coach();
        assert_eq!((page.client.lacks_coach(), page.status()), (false, Status::Solved));
        assert_eq!(page.attempt().help, Help::None);
    }
}

#[test]
fn a_position_of_the_game_under_way_is_a_hint_in_it() {
    let has_hint = |page: &Page| page.tab.own().save().game.aids().any(|aid| aid == Aid::Hint);
    assert!(!has_hint(&after_a_blunder()) && has_hint(&saving()));
    let mut page = after_a_blunder();
    page.follow("deal=617");
    page.run(Command::SaveGame(Box::new(Blunder::unsaved(&page.ledger)[0])));
    assert!(!has_hint(&page));
}

#[test]
fn a_wrong_move_in_a_shown_line_goes_back_alone() {
    let mut page = in_review();
    page.run(Command::ShowBetterLine(26));
    let (position, losing) = loop {
        page.press(play::Command::Hint);
        let position = page.position();
        let loses = |&next: &Move| {
            let mut after = position;
            after.play(next).is_ok()
                && solve(&after, Mode::Fast, 10_000).verdict == Verdict::Unwinnable
        };
        if let Some(losing) = position.legal_moves().into_iter().find(loses) {
            break (position, losing);
        }
    };
    page.play(losing);
    page.answer_coach();
    page.wait(1000);
    assert_eq!((page.position(), page.status()), (position, Status::Wrong(Mistake::Loses)));
}

#[test]
fn the_win_is_shown_from_the_move_that_saved_the_game() {
    let mut page = saving();
    page.play_words("38");
    page.answer_coach();
    let saved = page.position();
    page.play_words("1d");
    page.run(Command::ShowRest);
    page.answer_coach();
    assert_eq!((page.position(), page.attempt().board.hint.is_some()), (saved, true));
}
