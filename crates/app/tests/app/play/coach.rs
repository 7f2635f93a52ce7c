//! What the page asks of the coach's worker, and what it does without it.

use freecell_app::{
    CoachTask, Command, Dialog, Effect, Event, LightMode, LightState, OnLeaving, Remark,
};
use freecell_coach::{Grade, Light, Question};
use freecell_engine::Aid;

use crate::support::{BEFORE_A_BLUNDER, Browser, TO_A_DEAD_END, Tab};

fn before_a_blunder(light: LightMode) -> Tab {
    let mut tab = Browser::default().open();
    tab.change_settings(|settings| settings.light = light);
    tab.deal(BEFORE_A_BLUNDER);
    tab
}

fn questions(effects: &[Effect]) -> Vec<&Question> {
    let questions = effects.iter().filter_map(|effect| match effect {
        Effect::AskCoach(request) => Some(&request.question),
        _ => None,
    });
    questions.collect()
}

/// The worker's final reply to the tab's latest request, which the tab is not yet told.
fn undelivered_reply(tab: &mut Tab) -> Event {
    let worker = tab.coach_worker.as_mut().unwrap();
    let last = std::iter::repeat_with(|| worker.work()).flatten().find(|reply| reply.is_last);
    Event::CoachReplied(last.unwrap())
}

#[test]
fn a_reply_about_an_earlier_position_is_dropped() {
    let mut tab = before_a_blunder(LightMode::Always);
    let winnable = undelivered_reply(&mut tab);
    tab.play("68");
    tab.send(winnable.clone());
    assert_eq!(tab.light(), LightState::Lit(Light::Thinking));
    tab.answer_coach();
    tab.send(winnable);
    assert_eq!(tab.light(), LightState::Lit(Light::NoLongerWinnable));
}

#[test]
fn a_late_warning_does_not_mark_the_next_game() {
    let mut tab = Browser::default().open();
    tab.deal("ms11982");
    let lost = undelivered_reply(&mut tab);
    tab.deal("617");
    tab.send(lost);
    assert_eq!((tab.light(), tab.aids()), (LightState::Lit(Light::Thinking), vec![]));
}

#[test]
fn a_hint_that_comes_after_a_move_is_not_shown() {
    let mut tab = before_a_blunder(LightMode::Always);
    tab.answer_coach();
    tab.send(Command::Hint);
    let line = undelivered_reply(&mut tab);
    tab.play("38");
    tab.send(line);
    tab.answer_coach();
    assert_eq!((tab.hint(), tab.coach_task(), tab.aids()), (None, None, vec![Aid::Imported]));
}

#[test]
fn rewind_lands_before_the_blunder_as_one_undo() {
    let mut tab = before_a_blunder(LightMode::Always);
    let winnable = *tab.game().position();
    tab.play("68 ad da");
    tab.answer_coach();
    assert!(tab.offers_rewind() && tab.is_known_lost());
    tab.press("x");
    let blunder = winnable.parse_move("68").unwrap();
    assert_eq!(tab.remark(), Some(&Remark::RewoundTo(Box::new(winnable), blunder)));
    assert_eq!((tab.game().position(), tab.game().total()), (&winnable, 30));
    assert_eq!(tab.light(), LightState::Lit(Light::Winnable));
    assert_eq!(tab.aids(), [Aid::Imported, Aid::Warning, Aid::Rewind]);
}

#[test]
fn on_request_the_light_answers_for_one_position_and_only_then_warns() {
    let mut tab = before_a_blunder(LightMode::OnRequest);
    tab.send(Command::AskLight);
    tab.answer_coach();
    assert_eq!(tab.light(), LightState::Lit(Light::Winnable));
    tab.play("68");
    tab.answer_coach();
    assert_eq!((tab.light(), tab.aids()), (LightState::Unasked, vec![Aid::Imported]));
    tab.press("v");
    tab.answer_coach();
    assert_eq!((tab.offers_rewind(), tab.aids()), (true, vec![Aid::Imported, Aid::Warning]));
}

#[test]
fn with_the_light_off_a_hint_or_a_dead_end_still_offers_rewind() {
    let mut tab = before_a_blunder(LightMode::Never);
    tab.play("68");
    tab.answer_coach();
    assert_eq!((tab.light(), tab.offers_rewind()), (LightState::Off, false));
    tab.send(Command::Hint);
    tab.answer_coach();
    assert_eq!(tab.remark(), Some(&Remark::NoHint(Light::NoLongerWinnable)));
    assert!(tab.offers_rewind());

    tab.deal("39");
    tab.play(TO_A_DEAD_END);
    tab.answer_coach();
    assert_eq!((tab.offers_rewind(), tab.aids()), (true, vec![]));
}

#[test]
fn the_review_plays_on_from_before_the_losing_move_with_the_better_one() {
    let mut tab = before_a_blunder(LightMode::Never);
    tab.play("68 ad");
    tab.send(Command::OpenDialog(Dialog::Review));
    tab.answer_coach();
    assert_eq!(tab.aids(), [Aid::Imported, Aid::Hint]);
    tab.send(Command::PlayFrom { moves: 26 });
    assert_eq!((tab.dialog(), tab.game().moves().len(), tab.game().total()), (None, 26, 29));
    assert_eq!(tab.hint().unwrap().chosen.to_string(), "38");
}

#[test]
fn the_worker_rests_while_the_page_is_hidden() {
    let mut tab = before_a_blunder(LightMode::Always);
    let effects = tab.effects_of(Event::Hidden);
    assert_eq!(questions(&effects), [&Question::Rest]);
    tab.wait(100_000);
    tab.send(Event::Shown);
    tab.answer_coach();
    assert_eq!(tab.light(), LightState::Lit(Light::Winnable));
}

#[test]
fn a_failed_worker_is_left_alone_until_the_player_asks_again() {
    let mut tab = Browser::default().open_ms1();
    tab.effects.clear();
    tab.send(Event::CoachFailed);
    tab.play("1a");
    assert_eq!((&tab.effects[0], questions(&tab.effects)), (&Effect::StopCoach, vec![]));
    assert_eq!(tab.light(), LightState::Unavailable);

    tab.send(Command::Hint);
    assert_eq!((questions(&tab.effects).len(), tab.coach_task()), (1, Some(CoachTask::Hint)));
    tab.send(Event::CoachFailed);
    assert_eq!((tab.remark(), tab.coach_task()), (Some(&Remark::CoachUnavailable), None));

    tab.send(Command::RetryCoach);
    tab.answer_coach();
    assert_eq!((tab.light(), tab.remark()), (LightState::Lit(Light::Winnable), None));
}

#[test]
fn a_silent_worker_has_a_minute_to_load_and_then_ten_seconds_for_each_reply() {
    for (has_loaded, patience) in [(false, 60), (true, 10)] {
        let mut tab = Browser::default().open_ms1();
        if has_loaded {
            tab.wait(59_000);
            tab.answer_coach();
            tab.deal("617");
        }
        tab.wait(patience * 1000);
        assert!(tab.is_coach_available());
        tab.wait(1000);
        assert!(!tab.is_coach_available() && tab.coach_worker.is_none());
    }
}

#[test]
fn a_device_that_sleeps_does_not_make_the_worker_seem_silent() {
    let mut tab = Browser::default().open_ms1();
    tab.pass_time(3_600_000);
    assert!(tab.is_coach_available());
}

fn wishing_for_a_hard_deal() -> Tab {
    let mut tab = Browser::default().open_ms1();
    tab.play("1a");
    tab.change_settings(|settings| settings.difficulty = Some(Grade::Hard));
    tab.send(Command::DealAtRandom(OnLeaving::GiveUp));
    assert_eq!(tab.boards(), ["ms1 1a"]);
    tab
}

#[test]
fn a_deal_of_a_chosen_difficulty_waits_for_the_coach() {
    let mut tab = wishing_for_a_hard_deal();
    tab.answer_coach();
    let number = tab.game().deal().unwrap().number().unwrap();
    assert_eq!((Grade::of_number(number), tab.boards().len()), (Some(Grade::Hard), 1));
}

#[test]
fn without_the_coach_any_deal_is_dealt() {
    let mut tab = wishing_for_a_hard_deal();
    tab.send(Event::CoachFailed);
    assert_eq!((tab.remark(), tab.game().total()), (Some(&Remark::DealtWithoutCoach), 0));
}

#[test]
fn escape_calls_off_the_deal_and_gives_nothing_up() {
    let mut tab = wishing_for_a_hard_deal();
    let deal = undelivered_reply(&mut tab);
    tab.press("escape");
    tab.send(deal);
    assert_eq!(tab.boards(), ["ms1 1a"]);
}
