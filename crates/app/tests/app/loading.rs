//! The order in which the page fetches its parts, and what it does when they do not come.

use freecell_app::account::{AccountCommand, Task, TaskId};
use freecell_app::{
    Chunk, Command, Dialog, Effect, Event, Exercise, LightState, Load, OWNER_KEY, SEAT_KEY, Store,
};
use freecell_coach::Light;
use freecell_engine::Standing;

use crate::support::{Browser, LAST_CARD, Tab};

fn fail(tab: &mut Tab, chunk: Chunk, is_outdated: bool) {
    tab.chunks_on_way.retain(|&asked| asked != chunk);
    tab.send(Event::ChunkFailed(chunk));
    tab.send(Event::BuildChecked { is_outdated });
}

#[test]
fn the_coach_comes_first_then_the_dialogs_and_last_the_rest_for_offline_use() {
    let mut tab = Browser::default().open();
    assert!(tab.is_coach_loading() && tab.chunks_on_way.is_empty());
    tab.answer_coach();
    assert_eq!(tab.chunks_on_way, [Chunk::Dialogs]);
    assert_eq!(tab.count(&Effect::KeepForOffline), 0);
    tab.load(Chunk::Dialogs);
    tab.play("1a");
    assert_eq!(
        (tab.count(&Effect::KeepForOffline), tab.app.load(Chunk::Online)),
        (1, Load::Unasked)
    );
}

#[test]
fn the_dialogs_do_not_wait_for_a_coach_that_has_failed_or_when_they_are_needed() {
    for event in
        [Event::CoachFailed, Event::ChunkNeeded(Chunk::Dialogs), Event::Link("lesson=1".into())]
    {
        let mut tab = Browser::default().open();
        tab.send(event);
        assert_eq!(tab.chunks_on_way, [Chunk::Dialogs]);
    }
}

#[test]
fn tables_and_accounts_are_fetched_as_soon_as_they_are_used() {
    let uses: [fn(&mut Tab); 6] = [
        |tab| tab.send(Command::OpenDialog(Dialog::Friends)),
        |tab| tab.follow("account"),
        |tab| tab.follow("table=abc"),
        |tab| tab.send(AccountCommand::Start(TaskId(0), Task::EraseStatistics)),
        |tab| {
            tab.browser.local.set(OWNER_KEY, "@7").unwrap();
            tab.send(Event::StorageChanged);
        },
        |tab| {
            tab.session.set(SEAT_KEY, "table secret").unwrap();
            tab.reload();
        },
    ];
    for use_them in uses {
        let mut tab = Browser::default().open();
        use_them(&mut tab);
        assert_eq!(tab.chunks_on_way, [Chunk::Online]);
    }
}

#[test]
fn a_whole_game_needs_no_chunk_and_no_coach() {
    let mut tab = Browser::default().open();
    tab.send(Event::CoachFailed);
    fail(&mut tab, Chunk::Dialogs, false);
    tab.follow(LAST_CARD);
    tab.play("1h");
    assert_eq!((tab.standing(), tab.statistics().len()), (Standing::Won, 3));
    tab.send(Command::NextDeal);
    assert_eq!(tab.standing(), Standing::Open);
}

#[test]
fn a_link_waits_in_the_address_for_its_chunk_unless_another_follows() {
    let mut tab = Browser::default().open();
    tab.follow("puzzle=12");
    fail(&mut tab, Chunk::Dialogs, true);
    tab.reload();
    assert!(tab.app.is_waiting() && tab.address == "puzzle=12");
    tab.load(Chunk::Dialogs);
    assert_eq!(tab.board().practice().unwrap().exercise, Exercise::Puzzle(12));

    let mut tab = Browser::default().open();
    tab.follow("puzzle=12");
    tab.deal("617");
    tab.load(Chunk::Dialogs);
    assert_eq!((tab.summary().as_str(), tab.address.as_str()), ("617", ""));
}

#[test]
fn a_failure_is_told_once_it_is_known_whether_a_deploy_caused_it() {
    for is_outdated in [false, true] {
        let mut tab = Browser::default().open();
        tab.answer_coach();
        assert_eq!(tab.effects_of(Event::ChunkFailed(Chunk::Dialogs))[0], Effect::CheckBuild);
        assert_eq!(tab.app.load(Chunk::Dialogs), Load::Loading);
        tab.send(Event::BuildChecked { is_outdated });
        assert_eq!(
            (tab.app.load(Chunk::Dialogs), tab.app.is_outdated()),
            (Load::Failed, is_outdated)
        );
    }
}

#[test]
fn a_missing_coach_or_language_may_show_a_deploy_too() {
    for event in [Event::CoachFailed, Event::LanguageFailed] {
        assert!(Browser::default().open().effects_of(event).contains(&Effect::CheckBuild));
    }
}

#[test]
fn the_coach_recovers_with_a_chunk_that_had_failed() {
    for retry in [Event::ChunkNeeded(Chunk::Dialogs), Event::Online] {
        let mut tab = Browser::default().open();
        tab.send(Event::CoachFailed);
        fail(&mut tab, Chunk::Dialogs, false);
        tab.play("1a");
        assert!(tab.light() == LightState::Unavailable && tab.chunks_on_way.is_empty());
        tab.send(retry);
        assert_eq!(tab.chunks_on_way, [Chunk::Dialogs]);
        tab.load(Chunk::Dialogs);
        tab.answer_coach();
        assert_eq!(tab.light(), LightState::Lit(Light::Winnable));
    }
}
