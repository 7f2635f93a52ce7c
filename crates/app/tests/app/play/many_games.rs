//! What thousands of saves cost, counted in visits to storage.

use std::sync::Arc;

use freecell_app::{App, Command, Event, GAMES_KEPT_BY_TRIM, OnLeaving, Storage, StoreError};
use freecell_engine::Save;
use rand_pcg::Pcg32;

use crate::support::{Browser, LAST_CARD, Memory, game_keys, save_of};

fn unfinished(games: u64) -> Vec<Save> {
    (1..=games).map(|number| save_of(&format!("deal={number}&moves=1a"), number)).collect()
}

fn visits_for(browser: &Browser, work: impl FnOnce()) -> usize {
    let before = browser.local.visits();
    work();
    browser.local.visits() - before
}

/// Four times the games may cost four times the visits, and a little for rounding.
fn assert_linear(name: &str, visits: impl Fn(u64) -> usize) {
    let (few, many) = (visits(1_000), visits(4_000));
    println!("{name}: {few} visits for 1,000 games, {many} for 4,000");
    assert!(many * 10 <= few * 41 && many <= 4_000 * 16, "{name}: {few}, then {many}");
}

#[test]
fn restoring_grows_in_step_with_the_games() {
    assert_linear("restoring", |games| {
        let (browser, saves) = (Browser::default(), unfinished(games));
        let mut tab = browser.open();
        let visits = visits_for(&browser, || tab.restore(&saves));
        assert_eq!([tab.restored_games().unwrap(), game_keys(&browser).len()], [saves.len(); 2]);
        visits
    });
}

#[test]
fn restoring_into_full_storage_grows_in_step_with_the_games() {
    assert_linear("restoring into full storage", |games| {
        let (browser, saves) = (Browser::default(), unfinished(games));
        let mut tab = browser.open();
        browser.local.refuse(Some(StoreError::Full));
        let visits = visits_for(&browser, || tab.restore(&saves));
        assert_eq!(tab.own().played().len(), saves.len());
        visits
    });
}

#[test]
fn clearing_away_won_games_grows_in_step_with_the_games() {
    assert_linear("restoring won games", |games| {
        let won = |number| save_of(&format!("{LAST_CARD}&moves=1h"), number);
        let (browser, saves) = (Browser::default(), (1..=games).map(won).collect::<Vec<_>>());
        let mut tab = browser.open();
        let visits = visits_for(&browser, || tab.restore(&saves));
        assert_eq!(tab.own().played().len(), 20);
        visits
    });
}

#[test]
fn trimming_grows_in_step_with_the_games() {
    assert_linear("trimming", |games| {
        let browser = Browser::default();
        let mut tab = browser.open();
        tab.restore(&unfinished(games));
        let visits = visits_for(&browser, || tab.send(Command::TrimRecentGames));
        assert_eq!(game_keys(&browser).len(), GAMES_KEPT_BY_TRIM + 1);
        visits
    });
}

/// How often each of these saves has been read since the last call, at the most.
fn most_reads(browser: &Browser, saves: &[Save]) -> usize {
    let reads = browser.local.take_reads();
    let is_among = |key: &str| saves.iter().any(|save| key.contains(&save.id.to_string()));
    reads.into_iter().filter(|(key, _)| is_among(key)).map(|(_, reads)| reads).max().unwrap_or(0)
}

#[test]
fn loading_the_page_reads_each_other_save_once() {
    let (browser, saves) = (Browser::default(), unfinished(40));
    let mut tab = browser.open();
    tab.own_clock.wall_ms = 1_000;
    tab.restore(&saves);
    browser.local.take_reads();
    let storage = Storage::new(browser.local.clone(), Arc::new(Memory::default()));
    let app = App::new(storage, Box::new(Pcg32::new(1, 9)), tab.now());
    let play = app.play();
    assert_eq!((play.own().save().id, most_reads(&browser, &saves[..39])), (saves[39].id, 1));
}

#[test]
fn opening_a_game_reads_each_other_save_once_and_parses_none_again() {
    let (browser, saves) = (Browser::default(), unfinished(40));
    browser.open().restore(&saves);
    let (mut tab, others) = (browser.open(), &saves[..38]);
    let parsed = tab.own().recent().saves.split_off(1);
    for (case, event) in [
        Event::Link("deal=ms1".to_owned()),
        Event::Command(Command::Resume(Box::new(saves[38].clone()))),
        Event::Command(Command::Restart),
        Event::Command(Command::OpenDailyDeal { day: 20_000 }),
        Event::Command(Command::DealAtRandom(OnLeaving::GiveUp)),
    ]
    .into_iter()
    .enumerate()
    {
        let earlier = tab.own().save().id;
        browser.local.take_reads();
        tab.send(event);
        assert_ne!(tab.own().save().id, earlier);
        assert_eq!(most_reads(&browser, others), 1, "case {case}");
    }
    // A second parse would have made a second copy.
    let listed = tab.own().recent().saves;
    assert_eq!(parsed.len(), others.len());
    assert!(parsed.iter().all(|save| listed.iter().any(|same| Arc::ptr_eq(save, same))));
}

#[test]
fn a_move_reads_no_save() {
    let (browser, saves) = (Browser::default(), unfinished(40));
    let mut tab = browser.open();
    tab.restore(&saves);
    browser.local.take_reads();
    tab.play("2b");
    assert_eq!(most_reads(&browser, &saves), 0);
}
