//! Wrong turns: their reasons, and the reviews that show them.

use freecell_app::practice::{PracticeCommand, ReviewPlace, Status, WrongTurn};
use freecell_app::{Command, CostlyHelp, Dialog, LightMode, OnLeaving};
use freecell_coach::{Cause, Reason};
use freecell_engine::{Aid, Card, Variant};
use freecell_records::{Blunder, Ledger, moves};

use super::practising;
use crate::support::{BEFORE_A_BLUNDER, TO_A_DEAD_END, Tab};

fn reason_of_68() -> Reason {
    let [card, needed] = ["7H", "7D"].map(|name| Card::parse(name).unwrap());
    Reason { card, cause: Cause::TookPlace(needed) }
}

/// Played by hand, so that it counts.
fn after_a_blunder(light: LightMode) -> Tab {
    let mut tab = practising();
    tab.change_settings(|settings| settings.light = light);
    let (deal, moves) = BEFORE_A_BLUNDER.split_once("&moves=").unwrap();
    tab.deal(deal);
    tab.play(&(moves.replace(',', " ") + " 68"));
    tab.answer_coach();
    tab
}

/// As the dialog comes by them.
fn wrong_turns(tab: &mut Tab) -> Vec<WrongTurn> {
    let series = tab.practice().reviewed_game(tab).unwrap().series;
    tab.send(PracticeCommand::WrongTurnsRead(Blunder::of_games(&tab.ledger(), &[series])));
    tab.answer_coach();
    tab.practice().reviewed_game(tab).unwrap().wrong_turns()
}

pub fn review_last_game(tab: &Tab) -> PracticeCommand {
    let ledger = Ledger::read(&tab.ledger(), Variant::FreeCell);
    let record = *ledger.decided().last().unwrap();
    PracticeCommand::Review(record.id, Box::new(moves::read(&tab.ledger(), record).unwrap()))
}

#[test]
fn a_lost_game_says_why_and_marks_the_card_until_the_player_moves_on() {
    let mut tab = after_a_blunder(LightMode::Always);
    let card = Some(reason_of_68().card);
    assert_eq!((tab.reason_for_loss(), tab.scene().losing), (Some(reason_of_68()), card));
    tab.send(Command::Rewind);
    assert_eq!((tab.reason_for_loss(), tab.scene().losing), (None, card));
    tab.play("38");
    assert_eq!(tab.scene().losing, None);
}

#[test]
fn with_the_light_off_a_wrong_turn_is_kept_quiet_until_it_is_taken_back() {
    let mut tab = after_a_blunder(LightMode::Never);
    assert_eq!((tab.reason_for_loss(), tab.scene().losing, tab.due()), (None, None, vec![]));
    tab.send(Command::Undo);
    assert_eq!((tab.due().len(), tab.aids()), (1, vec![]));
}

#[test]
fn a_dead_end_gives_no_reason_unasked_and_one_for_an_earlier_move_is_help() {
    let mut tab = practising();
    tab.change_settings(|settings| settings.light = LightMode::OnRequest);
    tab.deal("39");
    tab.play(TO_A_DEAD_END);
    tab.answer_coach();
    assert_eq!((tab.reason_for_loss(), tab.aids()), (None, vec![]));
    assert!(tab.coach().unwrap().losing_moment().unwrap() + 1 < tab.game().moves().len());
    tab.send(Command::AskLight);
    assert_eq!((tab.reason_for_loss().is_some(), tab.aids()), (true, vec![Aid::Warning]));
}

#[test]
fn the_review_has_a_wrong_turn_that_was_rewound_also_after_a_reload() {
    let mut tab = after_a_blunder(LightMode::Always);
    tab.send(Command::Rewind);
    tab.play("38");
    let recorded = tab.effects.clone();
    tab.reload();
    tab.effects = recorded;
    tab.load(freecell_app::Chunk::Dialogs);
    tab.send(Command::OpenDialog(Dialog::Review));
    let [turn] = wrong_turns(&mut tab)[..] else { panic!("one wrong turn") };
    assert_eq!(
        (turn.moment, turn.stands, turn.reason),
        (Some(26), false, Some(Some(reason_of_68())))
    );
}

#[test]
fn a_game_that_was_given_up_is_reviewed_and_tried_again_beside_the_open_one() {
    let mut tab = after_a_blunder(LightMode::Always);
    tab.send(Command::DealAtRandom(OnLeaving::GiveUp));
    let open = tab.own().save().game.clone();
    tab.send(review_last_game(&tab));
    let [turn] = wrong_turns(&mut tab)[..] else { panic!("one wrong turn") };
    assert_eq!(
        (turn.moment, turn.stands, turn.reason),
        (Some(26), true, Some(Some(reason_of_68())))
    );

    let place = ReviewPlace::WrongTurn(turn.blunder);
    tab.send(PracticeCommand::FindBetterMove(Box::new(place)));
    tab.play("38");
    tab.answer_coach();
    assert_eq!(tab.attempt().status, Status::Solved);
    tab.send(PracticeCommand::Leave);
    assert_eq!(
        (tab.dialog(), tab.practice().review_place()),
        (Some(&Dialog::PastReview), Some(place))
    );
    assert!(tab.practice().reviewed_game(&tab).unwrap().coach.review().is_complete);
    assert_eq!((&tab.own().save().game, tab.aids()), (&open, vec![]));
}

#[test]
fn the_review_of_an_earlier_game_on_the_open_deal_is_asked_about_first() {
    let mut tab = after_a_blunder(LightMode::Always);
    tab.send(Command::DealAtRandom(OnLeaving::GiveUp));
    tab.deal("ms776850");
    tab.send(review_last_game(&tab));
    assert_eq!(tab.dialog(), Some(&Dialog::Cost(CostlyHelp::SaveGame)));
    tab.send(Command::AcceptCost(CostlyHelp::SaveGame));
    assert_eq!((tab.dialog(), tab.aids()), (Some(&Dialog::PastReview), vec![Aid::Hint]));
}

#[test]
fn every_game_of_the_family_keeps_its_wrong_turns() {
    for variant in Variant::ALL {
        let mut tab = practising();

        let is_lost = (1..=20).any(|number| {
            tab.deal(&format!("{number}&game={}", variant.name()));
            for turn in 0..30 {
                let moves = tab.position().legal_moves();
                if !moves.is_empty() {
                    tab.play_move(moves[turn * 7 % moves.len()]);
                }
            }
            tab.answer_coach();
            tab.offers_rewind()
        });
        assert!(is_lost, "{variant:?}");
        assert_eq!(tab.due()[0].position.rules().variant(), variant);
    }
}
