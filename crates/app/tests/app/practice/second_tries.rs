//! Better moves in the review, and lost games that come back.

use freecell_app::practice::{Help, Mistake, PracticeCommand, ReviewPlace, Status};
use freecell_app::{Command, CostlyHelp, Dialog, Effect, Event};
use freecell_engine::{Aid, Move, Pile, Variant};
use freecell_records::{Blunder, Ledger};
use freecell_solver::{Mode, Verdict, solve};

use super::practising;
use crate::support::{BEFORE_A_BLUNDER, TO_A_DEAD_END, Tab};

fn at(moment: usize) -> Box<ReviewPlace> {
    Box::new(ReviewPlace::Moment(moment))
}

fn after_a_blunder() -> Tab {
    let mut tab = practising();
    tab.deal(BEFORE_A_BLUNDER);
    tab.play("68");
    tab.answer_coach();
    tab
}

fn in_review() -> Tab {
    let mut tab = after_a_blunder();
    tab.send(Command::OpenDialog(Dialog::Review));
    tab.answer_coach();
    tab
}

fn saving() -> Tab {
    let mut tab = after_a_blunder();
    tab.send(PracticeCommand::Mistakes(tab.due()));
    tab.answer_coach();
    tab
}

#[test]
fn each_first_move_is_judged_as_the_solver_judges_it() {
    let mut tab = in_review();
    tab.send(PracticeCommand::FindBetterMove(at(26)));
    let (start, mut statuses) = (tab.position(), Vec::new());
    for next in start.legal_moves() {
        tab.send(Command::Restart);
        tab.play_move(next);
        tab.answer_coach();
        let is_lost = solve(&tab.position(), Mode::Fast, 1_000_000).verdict == Verdict::Unwinnable;
        let is_refused =
            matches!(tab.attempt().status, Status::Wrong(Mistake::Loses | Mistake::AsPlayed));
        assert_eq!(is_refused, is_lost, "{next}");
        tab.wait(1000);
        assert_eq!(
            tab.position() == start,
            matches!(tab.attempt().status, Status::Wrong(_)),
            "{next}"
        );
        statuses.push(tab.attempt().status);
    }
    for status in
        [Status::Solved, Status::Wrong(Mistake::AsPlayed), Status::Wrong(Mistake::ChangesNothing)]
    {
        assert!(statuses.contains(&status), "{status:?} is not among {statuses:?}");
    }
}

#[test]
fn a_detour_is_beaten_by_the_reviews_move_and_not_by_the_played_one() {
    let mut tab = in_review();
    let review = tab.coach().unwrap().review().clone();
    let moment = review.big_detours()[0];
    let played = tab.game().moves()[moment];
    tab.send(PracticeCommand::FindBetterMove(at(moment)));
    tab.play_move(played);
    assert_eq!(tab.attempt().status, Status::Wrong(Mistake::AsPlayed));
    tab.wait(1000);
    tab.play_move(review.better_move(moment).unwrap().hint.chosen);
    let Status::Better { saved, missed: 0 } = tab.attempt().status else {
        panic!("{:?}", tab.attempt().status)
    };
    assert!(saved >= review.detour(moment));
}

#[test]
fn a_move_that_can_be_undone_by_another_saves_nothing_yet() {
    let mut tab = practising();
    tab.follow("deal=ms24&moves=4h");
    let position = tab.position();
    let played = position.parse_move("1a").unwrap();
    tab.send(PracticeCommand::Mistakes(vec![Blunder { position, played }]));
    tab.play("hsa");
    tab.answer_coach();
    assert_eq!(tab.attempt().status, Status::Undecided);
}

#[test]
fn the_better_line_is_stepped_to_a_win_and_the_review_waits_where_it_was() {
    let mut tab = in_review();
    tab.send(PracticeCommand::ShowBetterLine(at(26)));
    for _ in 0..tab.attempt().moves_left {
        tab.send(Command::Hint);
    }
    assert!(tab.position().is_won() && tab.attempt().status == Status::Shown);
    tab.send(PracticeCommand::Leave);
    assert_eq!(
        (tab.dialog(), tab.practice().review_place()),
        (Some(&Dialog::Review), Some(*at(26)))
    );
    assert!(tab.coach().unwrap().review().is_complete);
    assert_eq!(tab.game().moves().len(), 27);
    tab.send(Command::CloseDialog);
    assert_eq!(tab.practice().review_place(), None);
}

#[test]
fn a_blunder_comes_back_until_it_is_saved_without_help() {
    let mut tab = saving();
    let statistics = Ledger::read(&tab.ledger(), Variant::FreeCell);
    assert_eq!((tab.ledger().matches(" blunder ").count(), statistics.unreadable), (1, 0));
    while !tab.attempt().status.is_success() {
        tab.send(Command::Hint);
        tab.answer_coach();
    }
    assert_eq!(tab.due(), [], "not at once");
    tab.own_clock.wall_ms += 3 * 86_400_000;
    assert_eq!(tab.due().len(), 1);

    let saving_moves = Move::list(tab.game().moves());
    assert!(!matches!(tab.game().moves().last().unwrap().to(), Pile::Home(_)));
    tab.send(PracticeCommand::Mistakes(tab.due()));
    tab.own_clock.wall_ms += 1;
    tab.play(&saving_moves);
    tab.answer_coach();
    tab.send(PracticeCommand::Leave);
    assert_eq!((tab.due(), Ledger::read(&tab.ledger(), Variant::FreeCell)), (vec![], statistics));
}

#[test]
fn a_blunder_that_rewind_finds_at_once_is_kept_too() {
    let mut tab = practising();
    tab.deal(&format!("{BEFORE_A_BLUNDER},68,ad"));
    tab.send(Command::Rewind);
    tab.answer_coach();
    let unsaved = tab.due();
    assert_eq!((unsaved[0].position, unsaved[0].played.to_string()), (tab.position(), "68".into()));
}

#[test]
fn a_coach_that_fails_or_falls_silent_is_reported_and_tried_again() {
    for fails in [true, false] {
        let mut tab = saving();
        tab.play("38");
        if fails {
            tab.send(Event::CoachFailed);
        } else {
            tab.wait(11_000);
        }
        assert!(!tab.is_coach_available() && tab.coach_worker.is_none());
        tab.send(Command::Hint);
        tab.answer_coach();
        assert_eq!((tab.is_coach_available(), tab.attempt().status), (true, Status::Solved));
        assert_eq!(tab.attempt().help, Help::None);
    }
}

#[test]
fn a_position_of_the_game_under_way_is_a_hint_in_it() {
    let has_hint = |tab: &Tab| tab.own().save().game.aids().any(|aid| aid == Aid::Hint);
    assert!(!has_hint(&after_a_blunder()) && has_hint(&saving()));
    let mut tab = after_a_blunder();
    tab.follow("deal=617");
    tab.send(PracticeCommand::Mistakes(tab.due()));
    assert!(!has_hint(&tab));
}

#[test]
fn a_wrong_move_in_a_shown_line_goes_back_alone() {
    let mut tab = in_review();
    tab.send(PracticeCommand::ShowBetterLine(at(26)));
    let (position, losing) = loop {
        tab.send(Command::Hint);
        let position = tab.position();
        let loses = |&next: &Move| {
            let mut after = position;
            after.play(next).is_ok()
                && solve(&after, Mode::Fast, 10_000).verdict == Verdict::Unwinnable
        };
        if let Some(losing) = position.legal_moves().into_iter().find(loses) {
            break (position, losing);
        }
    };
    tab.play_move(losing);
    tab.answer_coach();
    tab.wait(1000);
    assert_eq!((tab.position(), tab.attempt().status), (position, Status::Wrong(Mistake::Loses)));
}

#[test]
fn the_win_is_shown_from_the_move_that_saved_the_game() {
    let mut tab = saving();
    tab.play("38");
    tab.answer_coach();
    let saved = tab.position();
    tab.play("1d");
    tab.send(PracticeCommand::ShowRest);
    tab.answer_coach();
    assert_eq!((tab.position(), tab.attempt().board.hint.is_some()), (saved, true));
}

#[test]
fn the_one_worker_goes_back_to_the_players_game_and_no_reply_reaches_the_wrong_coach() {
    let mut tab = after_a_blunder();
    let blunder = tab.due()[0];
    tab.deal("ms11982");
    let worker = tab.coach_worker.as_mut().unwrap();
    let lost = std::iter::repeat_with(|| worker.work()).flatten().find(|reply| reply.is_last);
    tab.send(PracticeCommand::Mistakes(vec![blunder]));
    tab.play("38");
    tab.send(Event::CoachReplied(lost.unwrap()));
    assert_eq!(tab.attempt().status, Status::Thinking);
    tab.answer_coach();
    assert_eq!(tab.attempt().status, Status::Solved);
    tab.send(PracticeCommand::Leave);
    tab.answer_coach();
    assert!(tab.is_known_lost());
    assert_eq!(tab.count(&Effect::StopCoach), 0);
}

#[test]
fn a_game_that_is_still_unaided_is_asked_about_first() {
    let mut tab = practising();
    tab.change_settings(|settings| settings.light = freecell_app::LightMode::Never);
    tab.deal("39");
    tab.play(TO_A_DEAD_END);
    tab.answer_coach();
    let save_game = PracticeCommand::Mistakes(tab.due());
    for (answer, is_tried) in
        [(Command::CloseDialog, false), (Command::AcceptCost(CostlyHelp::SaveGame), true)]
    {
        tab.send(save_game.clone());
        assert_eq!((tab.dialog(), tab.aids()), (Some(&Dialog::Cost(CostlyHelp::SaveGame)), vec![]));
        tab.send(answer);
        let is_hinted = tab.own().save().game.aids().any(|aid| aid == Aid::Hint);
        assert_eq!((tab.practice().attempt().is_some(), is_hinted), (is_tried, is_tried));
    }
}

#[test]
fn neither_a_restart_nor_a_reload_takes_a_hint_back() {
    let restart = |tab: &mut Tab| tab.send(Command::Restart);
    for start_again in [restart, Tab::reload] {
        let mut tab = saving();
        tab.send(Command::Hint);
        start_again(&mut tab);
        tab.play("38");
        tab.answer_coach();
        assert_eq!((tab.attempt().status, tab.attempt().help), (Status::Solved, Help::Hint));
        assert!(!tab.ledger().contains(" saved "));
    }
}

#[test]
fn a_reload_returns_to_the_search_for_a_better_move() {
    let mut tab = in_review();
    tab.send(PracticeCommand::FindBetterMove(at(26)));
    let (exercise, position) = (tab.attempt().board.exercise, tab.position());
    tab.reload();
    assert_eq!((tab.attempt().board.exercise, tab.position()), (exercise, position));
    tab.play("68");
    assert_eq!(tab.attempt().status, Status::Wrong(Mistake::AsPlayed));
}

#[test]
fn the_mistakes_follow_one_another() {
    let mut tab = after_a_blunder();
    tab.deal("39");
    tab.play(TO_A_DEAD_END);
    tab.answer_coach();
    tab.deal("617");
    let due = tab.due();
    tab.send(PracticeCommand::Mistakes(due.clone()));
    assert_eq!(
        (due.len(), tab.position(), tab.practice().later_mistakes()),
        (2, due[0].position, &due[1..])
    );
}
