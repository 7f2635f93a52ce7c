use std::collections::BTreeSet;

use freecell_account::Checkpoint;
use freecell_engine::Aid;
use rand::Rng;
use rand_pcg::Pcg32;

use super::*;
use crate::saves::tests::{Browser, Memory, game, play, recent, summary};

/// The server's rule for checkpoints, without its limits.
#[derive(Default)]
struct Server(Vec<(u64, Save, Fate)>);

impl Server {
    fn exchange(&mut self, known: u64, parcel: Option<&Parcel>) -> News {
        let mut news = News { revision: self.0.last().map_or(0, |last| last.0), ..News::default() };
        if known != news.revision && news.revision > 0 {
            let missed = self.0.iter().filter(|each| each.0 > known || known > news.revision);
            news.checkpoints.extend(missed.map(|(_, save, fate)| Checkpoint {
                save: save.to_json(),
                device: String::new(),
                fate: *fate,
            }));
        } else if let Some(Parcel { game, aside, given_up, .. }) = parcel {
            let saves = [given_up.as_ref(), aside.as_ref(), Some(game)];
            for (save, fate) in saves.into_iter().zip([Fate::GivenUp, Fate::Aside, Fate::Played]) {
                let Some(save) = save else { continue };
                news.revision += 1;
                self.0.retain(|each| each.1.id != save.id);
                self.0.push((news.revision, save.clone(), fate));
            }
        }
        news
    }
}

struct Device {
    browser: Browser,
    tab: Tab<Memory>,
    carrier: Carrier,
    agreed: Agreement,
}

impl Device {
    fn new(number: u64) -> Device {
        let browser = Browser::of_device(number);
        let tab = browser.open();
        Device {
            carrier: Carrier::new(&Agreement::default(), tab.save(), true),
            browser,
            tab,
            agreed: Agreement::default(),
        }
    }

    fn reopen(&mut self) {
        self.tab.pause();
        self.tab = self.browser.open();
        self.carrier = Carrier::new(&self.agreed, self.tab.save(), true);
    }

    fn parcel(&mut self) -> Option<Parcel> {
        self.carrier.observe(&self.agreed, self.tab.save());
        let has_parcel = self.carrier.has_parcel(&self.agreed, &self.tab, true);
        has_parcel.then(|| Carrier::parcel(&self.agreed, &self.tab))
    }

    fn send_unanswered(&mut self, server: &mut Server) {
        let parcel = self.parcel();
        server.exchange(self.agreed.revision, parcel.as_ref());
    }

    /// Exchanges until all is said, and returns whether the player is asked.
    fn sync(&mut self, server: &mut Server) -> bool {
        for _ in 0..9 {
            let parcel = self.parcel();
            let known = self.agreed.revision;
            let news = server.exchange(known, parcel.as_ref());
            self.carrier.hear(&mut self.agreed, known, parcel.as_ref(), &news).unwrap();
            match self.carrier.verdict(&self.agreed, &self.tab) {
                Some(Verdict::Ask) => return true,
                Some(verdict) => self.choose(verdict == Verdict::Take),
                None => {}
            }
            if self.tab.rival().is_some() {
                return true;
            }
        }
        assert!(self.parcel().is_none(), "it would send for ever");
        false
    }

    fn choose(&mut self, takes: bool) {
        match self.tab.settle_fork(takes) {
            Some(id) => self.agreed.set_aside(id),
            None => self.carrier.settle(&mut self.agreed, &mut self.tab, takes),
        }
    }

    fn give_up(&mut self) {
        let save = self.tab.save().clone();
        self.tab.deal(game("ms2"));
        self.tab.discard(&save);
        self.agreed.give_up(&save);
    }

    fn play(&mut self, moves: &str) {
        moves.split(' ').for_each(|word| play(&mut self.tab, word));
    }

    fn deal(&mut self, deal: &str, moves: &str) {
        self.tab.deal(game(deal));
        self.play(moves);
    }

    /// The open game, and then the recent ones.
    fn boards(&self) -> Vec<String> {
        [vec![summary(self.tab.save())], recent(&self.tab)].concat()
    }
}

/// Two devices that have the same game, after one move.
fn in_step() -> (Server, Device, Device) {
    let (mut server, mut first, mut second) = (Server::default(), Device::new(1), Device::new(2));
    first.play("1a");
    assert!(!first.sync(&mut server) && !second.sync(&mut server));
    assert_eq!(second.boards(), ["ms1 1a"]);
    (server, first, second)
}

#[test]
fn an_undo_is_taken_though_it_is_shorter_and_from_a_slower_clock() {
    let (mut server, mut first, mut second) = in_step();
    first.play("2b 3c");
    first.tab.add_time(90_000);
    first.sync(&mut server);
    second.sync(&mut server);
    second.tab.act(&mut |game| game.undo());
    second.sync(&mut server);
    server.0[0].1.played_at = 1;
    assert!(!first.sync(&mut server));
    assert_eq!((first.boards(), first.tab.save().clock_ms), (vec!["ms1 1a 2b".into()], 90_000));
}

#[test]
fn the_clock_and_aids_follow_without_a_move() {
    let (mut server, mut first, mut second) = in_step();
    first.tab.add_time(5_000);
    assert!(!first.carrier.has_parcel(&first.agreed, &first.tab, false));
    first.tab.note_aid(Aid::Hint);
    assert!(!first.sync(&mut server) && !second.sync(&mut server));
    assert_eq!(extras(second.tab.save()), (5_000, 1));
}

#[test]
fn either_choice_leaves_both_boards_on_both_devices() {
    for (is_same_game, takes) in [(true, true), (true, false), (false, true), (false, false)] {
        let (mut server, mut first, mut second) = in_step();
        first.play("2b");
        first.sync(&mut server);
        if is_same_game {
            second.play("3b");
        } else {
            second.deal("ms2", "3b");
        }
        let mut boards = [summary(second.tab.save()), "ms1 1a 2b".to_owned()];
        boards.rotate_left(takes.into());

        assert!(second.sync(&mut server) && second.sync(&mut server));
        second.choose(takes);
        assert!(!second.sync(&mut server) && !first.sync(&mut server));
        assert_eq!([first.boards(), second.boards()], [boards.clone(), boards]);
    }
}

#[test]
fn a_game_under_way_is_never_left_for_a_checkpoint_that_knows_nothing_of_it() {
    let (mut server, ..) = in_step();
    let mut newcomer = Device::new(3);
    newcomer.deal("ms2", "3b");
    newcomer.reopen();
    assert!(newcomer.sync(&mut server));
    assert_eq!(newcomer.boards(), ["ms2 3b"]);
}

#[test]
fn a_device_with_nothing_new_follows_to_the_next_game_and_learns_how_the_last_ended() {
    let (mut server, mut first, mut second) = in_step();
    second.play("2b");
    second.sync(&mut server);
    second.deal("ms2", "3b");
    second.sync(&mut server);
    first.reopen();
    assert!(!first.sync(&mut server));
    assert_eq!(first.boards(), ["ms2 3b", "ms1 1a 2b"]);
}

#[test]
fn a_lost_reply_asks_nothing() {
    let (mut server, mut first, mut second) = in_step();
    first.play("2b");
    first.send_unanswered(&mut server);
    first.deal("ms2", "3b");
    assert!(!first.sync(&mut server));

    first.play("4a");
    first.send_unanswered(&mut server);
    second.sync(&mut server);
    second.deal("ms3", "1a");
    second.sync(&mut server);
    first.reopen();
    assert!(!first.sync(&mut server));
    assert_eq!(first.boards(), ["ms3 1a", "ms2 3b 4a", "ms1 1a 2b"]);
}

#[test]
fn a_deal_that_was_just_asked_for_stays_and_the_checkpoint_waits_behind_it() {
    let (mut server, mut first, mut second) = in_step();
    first.play("2b");
    first.sync(&mut server);
    second.tab.deal(game("ms2"));
    assert!(!second.sync(&mut server));
    assert_eq!(second.boards(), ["ms2", "ms1 1a 2b"]);
}

#[test]
fn a_date_from_the_future_does_not_put_a_game_first() {
    let (mut server, _, mut second) = in_step();
    server.0[0].1.played_at = u64::MAX;
    let mut newcomer = Device::new(3);
    newcomer.deal("ms2", "3b");
    newcomer.sync(&mut server);
    newcomer.choose(false);
    newcomer.reopen();
    assert_eq!(newcomer.boards(), ["ms2 3b", "ms1 1a"]);
    assert!(!newcomer.sync(&mut server) && !second.sync(&mut server));
}

#[test]
fn a_database_that_is_restored_gets_the_newer_game_back() {
    for is_emptied in [false, true] {
        let (mut server, mut first, _) = in_step();
        let backup = if is_emptied { Vec::new() } else { server.0.clone() };
        first.play("2b");
        first.sync(&mut server);
        server.0 = backup;
        assert!(!first.sync(&mut server));
        assert_eq!(summary(&server.0[0].1), "ms1 1a 2b");
    }
}

#[test]
fn a_restored_database_does_not_take_a_device_back_to_an_earlier_game() {
    let (mut server, mut first, _) = in_step();
    let backup = server.0.clone();
    first.deal("ms2", "3b");
    first.sync(&mut server);
    server.0 = backup;
    if first.sync(&mut server) {
        first.choose(false);
        first.sync(&mut server);
    }
    assert_eq!(first.boards(), ["ms2 3b", "ms1 1a"]);
    assert_eq!(summary(&server.0[1].1), "ms2 3b");
}

#[test]
fn a_game_that_is_given_up_goes_from_every_device_and_never_returns() {
    for is_reply_lost in [false, true] {
        let (mut server, mut first, mut second) = in_step();
        first.play("2b");
        if is_reply_lost {
            first.send_unanswered(&mut server);
        }
        first.give_up();
        first.reopen();
        assert!(!first.sync(&mut server) && !second.sync(&mut server));
        assert_eq!([first.boards(), second.boards()], [["ms2"], ["ms2"]]);
    }
}

#[test]
fn giving_up_spares_a_board_that_has_gone_further_elsewhere() {
    for is_sent_first in [false, true] {
        let (mut server, mut first, mut second) = in_step();
        second.play("2b");
        first.give_up();
        if is_sent_first {
            second.sync(&mut server);
        }
        for _ in 0..2 {
            assert!(!first.sync(&mut server) && !second.sync(&mut server));
        }
        for device in [first, second] {
            assert!(device.boards().contains(&"ms1 1a 2b".into()), "{:?}", device.boards());
        }
    }
}

#[test]
fn taking_back_a_game_that_was_given_up_ends_the_sending() {
    let (mut server, mut first, mut second) = in_step();
    first.give_up();
    first.play("3b");
    second.play("2b");
    assert!(!second.sync(&mut server) && first.sync(&mut server));
    first.choose(true);
    assert!(!first.sync(&mut server));
    assert_eq!(first.boards(), ["ms1 1a 2b", "ms2 3b"]);
}

#[test]
fn the_board_that_was_not_chosen_stays_on_a_device_that_hears_late() {
    let (mut server, mut first, mut second) = in_step();
    first.play("2b");
    second.play("3b");
    assert!(!second.sync(&mut server) && first.sync(&mut server));
    first.choose(false);
    first.sync(&mut server);
    first.give_up();
    assert!(!first.sync(&mut server) && !second.sync(&mut server));
    assert_eq!(second.boards(), ["ms2", "ms1 1a 3b"]);
}

#[test]
fn the_last_moves_of_a_game_that_was_left_offline_follow_too() {
    let (mut server, mut first, mut second) = in_step();
    first.play("2b");
    first.deal("ms2", "3b");
    assert!(!first.sync(&mut server) && !second.sync(&mut server));
    assert_eq!(second.boards(), ["ms2 3b", "ms1 1a 2b"]);
}

#[test]
fn a_fork_that_the_other_device_has_left_is_kept_once_on_each() {
    let (mut server, mut first, mut second) = in_step();
    first.play("2b");
    second.play("3b");
    second.sync(&mut server);
    second.tab.deal(game("ms2"));
    second.sync(&mut server);
    assert!(!first.sync(&mut server) && !second.sync(&mut server));
    assert_eq!([first.boards(), second.boards()], [["ms1 1a 2b", "ms1 1a 3b"]; 2]);
}

#[test]
fn a_tab_on_another_game_does_not_settle_a_fork_for_the_player() {
    let (mut server, mut first, mut second) = in_step();
    let mut other_tab = first.browser.open();
    first.deal("ms2", "3b");
    first.sync(&mut server);
    play(&mut other_tab, "2b");
    second.play("3b");
    second.sync(&mut server);
    second.choose(false);
    second.sync(&mut server);
    assert!(first.sync(&mut server));
    other_tab.catch_up();
    assert_eq!(summary(other_tab.save()), "ms1 1a 2b");
    assert_eq!(other_tab.rival().map(summary).as_deref(), Some("ms1 1a 3b"));
}

#[test]
fn no_order_of_play_and_exchanges_loses_a_board_and_all_devices_end_on_one() {
    let mut times_asked = 0;
    for seed in 0..200 {
        let mut rng = Pcg32::new(seed, 3);
        let mut below = |limit: usize| rng.next_u32() as usize % limit.max(1);
        let (mut server, mut devices) = (Server::default(), [1, 2, 3].map(Device::new));
        // Every line of play only grows here, so each board must start a line that is stored or was given up.
        let (mut played, mut acknowledged) = (Vec::new(), BTreeSet::new());
        let mut given_up = Vec::new();
        for _ in 0..60 {
            let device = &mut devices[below(3)];
            match below(13) {
                12 => {
                    given_up.push(summary(device.tab.save()));
                    device.give_up();
                }
                0 => device.reopen(),
                1 => device.send_unanswered(&mut server),
                2 => device.tab.deal(game(&format!("ms{}", 1 + below(3)))),
                3 => {
                    let saves = device.tab.recent().saves;
                    if let Some(save) = saves.get(below(saves.len())) {
                        device.tab.resume(save.clone());
                    }
                }
                4..8 if device.sync(&mut server) => {
                    times_asked += 1;
                    (below(4) > 0).then(|| device.choose(below(2) == 0));
                }
                4..8 => {}
                _ => {
                    let moves = device.tab.save().game.position().legal_moves();
                    if let Some(chosen) = moves.get(below(moves.len())) {
                        device.play(&chosen.to_string());
                        played.push(summary(device.tab.save()));
                    }
                }
            }
            if device.tab.rival().is_some() {
                device.choose(below(2) == 0);
            }
            acknowledged.extend(server.0.iter().map(|each| summary(&each.1)));
        }
        for number in [0, 1, 2, 0, 1, 2, 0, 1, 2] {
            while devices[number].sync(&mut server) {
                devices[number].choose(true);
            }
        }
        let open = devices.each_ref().map(|device| stamp(device.tab.save()));
        assert!(open.iter().all(|each| *each == open[0]), "seed {seed}: {open:?}");
        let in_browsers: Vec<String> = devices.iter().flat_map(Device::boards).collect();
        let in_account: Vec<String> = server.0.iter().map(|each| summary(&each.1)).collect();
        for (boards, stored) in [(played, in_browsers), (Vec::from_iter(acknowledged), in_account)]
        {
            for board in boards {
                let mut lines = stored.iter().chain(&given_up);
                assert!(lines.any(|line| line.starts_with(&board)), "seed {seed}: {board}");
            }
        }
    }
    assert!(times_asked > 300, "{times_asked}");
}
