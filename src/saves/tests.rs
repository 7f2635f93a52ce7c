use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use freecell_engine::{Aid, Game, Save, SaveError};
use rand::Rng;
use rand_pcg::Pcg32;

use super::{Store, StoreError, Tab};

#[derive(Clone, Default)]
pub struct Memory {
    items: Rc<RefCell<BTreeMap<String, String>>>,
    refusal: Rc<Cell<Option<StoreError>>>,
}

impl Store for Memory {
    fn keys(&self) -> Vec<String> {
        self.items.borrow().keys().cloned().collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.items.borrow().get(key).cloned()
    }

    fn set(&self, key: &str, value: &str) -> Result<(), StoreError> {
        self.refusal.get().map_or(Ok(()), Err)?;
        self.items.borrow_mut().insert(key.to_owned(), value.to_owned());
        Ok(())
    }

    fn remove(&self, key: &str) {
        self.items.borrow_mut().remove(key);
    }
}

/// Its clock stands still, since nothing may depend on it.
#[derive(Default)]
pub struct Browser {
    local: Memory,
    tabs_opened: Cell<u64>,
}

impl Browser {
    /// Its tabs draw other ids than those of any other device.
    pub fn of_device(number: u64) -> Browser {
        Browser { tabs_opened: Cell::new(number << 32), ..Browser::default() }
    }

    fn open_with(&self, session: Memory) -> Tab<Memory> {
        let rng = Box::new(Pcg32::new(self.tabs_opened.replace(self.tabs_opened.get() + 1), 1));
        Tab::start(self.local.clone(), session, rng, || 1_000, || game("ms1"))
    }

    pub fn open(&self) -> Tab<Memory> {
        self.open_with(Memory::default())
    }
}

pub fn game(deal: &str) -> Game {
    Game::from_link(&format!("deal={deal}")).unwrap()
}

pub fn play(tab: &mut Tab<Memory>, word: &str) {
    assert!(
        tab.act(&mut |game| game.play(game.position().parse_move(word).unwrap(), false).is_ok())
    );
}

pub fn summary(save: &Save) -> String {
    let moves = save.game.moves().iter().map(|played| format!(" {played}"));
    format!("{}{}", save.game.deal().unwrap(), moves.collect::<String>())
}

pub fn recent(tab: &Tab<Memory>) -> Vec<String> {
    tab.recent().saves.iter().map(summary).collect()
}

#[test]
fn each_action_is_stored_at_once_under_one_key() {
    let browser = Browser::default();
    let mut tab = browser.open();
    play(&mut tab, "1a");
    play(&mut tab, "2b");
    assert_eq!(browser.local.keys().len(), 1);
    assert_eq!(summary(browser.open().save()), "ms1 1a 2b");
}

#[test]
fn only_games_under_way_are_listed() {
    let browser = Browser::default();
    let mut tab = browser.open();
    tab.deal(game("2&moves=1a"));
    tab.deal(Game::from_link("board=Founds:H-K C-K D-K S-Q%0AKS&moves=1h").unwrap());
    tab.deal(game("3&moves=2a"));
    let series = tab.save().series;
    tab.restart();
    assert_eq!(recent(&tab), ["3 2a", "2 1a"]);
    assert_eq!((tab.save().series, browser.local.keys().len()), (series, 4));
    assert_eq!(summary(browser.open().save()), "3");
}

#[test]
fn a_tab_reloads_into_its_own_game() {
    let (browser, session) = (Browser::default(), Memory::default());
    browser.open_with(session.clone());
    browser.open().deal(game("2&moves=1a"));
    assert_eq!(summary(browser.open_with(session).save()), "ms1");
}

#[test]
fn an_idle_tab_follows_its_own_game_even_through_an_undo() {
    let browser = Browser::default();
    let (mut first, mut second) = (browser.open(), browser.open());
    play(&mut first, "1a");
    second.catch_up();
    assert_eq!(summary(second.save()), "ms1 1a");
    second.act(&mut Game::undo);
    second.deal(game("2"));
    first.catch_up();
    assert_eq!((summary(first.save()).as_str(), first.save().game.total()), ("ms1", 2));
    assert!(first.rival().is_none());
}

#[test]
fn a_sleeping_tab_does_not_bring_a_won_game_back() {
    let browser = Browser::default();
    let mut first = browser.open();
    first.deal(Game::from_link("board=Founds:H-K C-K D-K S-Q%0AKS&moves=1a").unwrap());
    let mut asleep = browser.open();
    play(&mut first, "ah");
    first.deal(game("2"));
    asleep.pause();
    assert!(asleep.save().game.position().is_won());
    assert!(first.recent().saves.is_empty());
}

#[test]
fn a_game_that_is_open_outlasts_its_removal_in_another_tab() {
    let browser = Browser::default();
    let (mut first, mut second) = (browser.open(), browser.open());
    play(&mut first, "1a");
    second.deal(game("2"));
    second.discard(first.save());
    first.pause();
    assert_eq!(recent(&second), ["ms1 1a"]);
}

#[test]
fn time_alone_never_forks_a_game() {
    let browser = Browser::default();
    let (mut first, mut second) = (browser.open(), browser.open());
    first.add_time(5_000);
    first.pause();
    second.pause();
    assert_eq!(browser.open().save().clock_ms, 5_000);
    play(&mut second, "1a");
    first.pause();
    assert!(first.rival().is_none() && second.rival().is_none());
    assert_eq!(browser.local.keys().len(), 1);
}

#[test]
fn either_choice_in_a_fork_keeps_both_boards() {
    for (take_rival, chosen, kept) in [(true, "ms1 1a", "ms1 2b"), (false, "ms1 2b", "ms1 1a")] {
        let browser = Browser::default();
        let (mut first, mut second) = (browser.open(), browser.open());
        play(&mut first, "1a");
        play(&mut second, "2b");
        assert_eq!(second.rival().map(summary).as_deref(), Some("ms1 1a"));

        second.settle_fork(take_rival);
        first.catch_up();
        for tab in [&first, &second] {
            assert_eq!((summary(tab.save()).as_str(), tab.rival()), (chosen, None));
            assert_eq!(recent(tab), [kept]);
        }
    }
}

#[test]
fn refused_games_last_for_the_visit_and_are_stored_once_there_is_room() {
    let browser = Browser::default();
    let mut tab = browser.open();
    play(&mut tab, "1a");
    browser.local.refusal.set(Some(StoreError::Full));
    play(&mut tab, "2b");
    tab.deal(game("2"));
    assert_eq!((tab.trouble(), recent(&tab)), (Some(StoreError::Full), vec!["ms1 1a 2b".into()]));
    assert_eq!(summary(browser.open().save()), "ms1 1a", "the last stored revision stays");

    browser.local.refusal.set(None);
    play(&mut tab, "3c");
    assert_eq!((tab.trouble(), recent(&browser.open())), (None, vec!["ms1 1a 2b".into()]));
}

#[test]
fn a_fork_settled_while_storage_is_full_loses_neither_board() {
    let browser = Browser::default();
    let (mut first, mut second) = (browser.open(), browser.open());
    play(&mut first, "1a");
    play(&mut second, "2b");
    browser.local.refusal.set(Some(StoreError::Full));
    second.settle_fork(false);
    assert_eq!(browser.local.keys().len(), 2);
    browser.local.refusal.set(None);
    play(&mut second, "3c");
    assert_eq!(recent(&browser.open()), ["ms1 1a"]);
}

#[test]
fn unreadable_saves_are_reported_and_never_touched() {
    for (text, is_newer) in [("{\"version\":1,", false), ("{\"version\":9}", true)] {
        let (browser, session) = (Browser::default(), Memory::default());
        let mut tab = browser.open_with(session.clone());
        play(&mut tab, "1a");
        let key = browser.local.keys().remove(0);
        browser.local.set(&key, text).unwrap();
        tab.pause();

        let mut tab = browser.open_with(session);
        play(&mut tab, "2b");
        tab.deal(game("2"));
        let unreadable = tab.recent().unreadable;
        assert_eq!((unreadable.len(), browser.local.get(&key).as_deref()), (1, Some(text)));
        assert_eq!(unreadable[0].error == SaveError::Newer(9), is_newer);
    }
}

#[test]
fn no_order_of_actions_in_three_tabs_loses_a_board() {
    for seed in 0..60 {
        let mut rng = Pcg32::new(seed, 2);
        let browser = Browser::default();
        let mut tabs = [browser.open(), browser.open(), browser.open()];
        // Every line of play only grows here, so each board must start some stored line.
        let mut boards = Vec::new();
        for _ in 0..40 {
            let tab = &mut tabs[rng.next_u32() as usize % 3];
            match rng.next_u32() % 10 {
                0 => drop(tab.catch_up()),
                1 => tab.pause(),
                2 => _ = tab.settle_fork(rng.next_u32().is_multiple_of(2)),
                3 => tab.restart(),
                4 => *tab = browser.open(),
                _ => {
                    let moves = tab.save().game.position().legal_moves();
                    if let Some(chosen) = moves.get(rng.next_u32() as usize % moves.len().max(1)) {
                        play(tab, &chosen.to_string());
                        boards.push(summary(tab.save()));
                    }
                }
            }
        }
        let reopened = browser.open();
        let stored = [recent(&reopened), vec![summary(reopened.save())]].concat();
        for board in boards {
            assert!(stored.iter().any(|line| line.starts_with(&board)), "seed {seed}: {board}");
        }
    }
}

#[test]
fn aids_that_two_tabs_note_are_both_kept_and_fork_nothing() {
    let browser = Browser::default();
    let (mut first, mut second) = (browser.open(), browser.open());
    first.note_aid(Aid::Warning);
    second.note_aid(Aid::Hint);
    play(&mut second, "1a");
    first.catch_up();
    for tab in [&first, &browser.open()] {
        assert_eq!(tab.save().game.aids().collect::<Vec<_>>(), [Aid::Hint, Aid::Warning]);
        assert!(tab.rival().is_none());
    }
}
