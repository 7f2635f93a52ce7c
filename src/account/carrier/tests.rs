use freecell_account::Checkpoint;
use freecell_engine::Aid;
use rand::Rng;
use rand_pcg::Pcg32;

use super::*;
use crate::saves::tests::{Browser, Memory, game, play, recent, summary};

/// The server's rule for checkpoints, without its limits.
#[derive(Default)]
struct Server(Vec<(u64, Save, bool)>);

impl Server {
    fn exchange(&mut self, known: u64, parcel: Option<&Parcel>) -> News {
        let mut news = News { revision: self.0.last().map_or(0, |last| last.0), ..News::default() };
        if known != news.revision && news.revision > 0 {
            let missed = self.0.iter().filter(|each| each.0 > known || known > news.revision);
            news.checkpoints.extend(missed.map(|(_, save, is_aside)| Checkpoint {
                save: save.to_json(),
                device: String::new(),
                is_aside: *is_aside,
            }));
        } else if let Some(Parcel { game, aside }) = parcel {
            for (save, is_aside) in aside.iter().map(|aside| (aside, true)).chain([(game, false)]) {
                news.revision += 1;
                self.0.retain(|each| each.1.id != save.id);
                self.0.push((news.revision, save.clone(), is_aside));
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
            carrier: Carrier::new(tab.save(), true),
            browser,
            tab,
            agreed: Agreement::default(),
        }
    }

    fn reopen(&mut self) {
        self.tab.pause();
        self.tab = self.browser.open();
        self.carrier = Carrier::new(self.tab.save(), true);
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
        for _ in 0..3 {
            let parcel = self.parcel();
            let news = server.exchange(self.agreed.revision, parcel.as_ref());
            let sent = parcel.as_ref().map(|parcel| &parcel.game);
            self.carrier.hear(&mut self.agreed, sent, &news).unwrap();
            match self.carrier.verdict(&self.agreed, &self.tab) {
                Some(Verdict::Ask) => return true,
                Some(verdict) => self.choose(verdict == Verdict::Take),
                None => {}
            }
        }
        assert!(self.parcel().is_none(), "it would send for ever");
        false
    }

    fn choose(&mut self, takes: bool) {
        self.carrier.settle(&mut self.agreed, &mut self.tab, takes);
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
            second.play("3b")
        } else {
            second.deal("ms2", "3b")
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
fn no_order_of_play_and_exchanges_loses_a_board_and_all_devices_end_on_one() {
    let mut times_asked = 0;
    for seed in 0..150 {
        let mut rng = Pcg32::new(seed, 3);
        let mut below = |limit: usize| rng.next_u32() as usize % limit.max(1);
        let (mut server, mut devices) = (Server::default(), [1, 2, 3].map(Device::new));
        // Every line of play only grows here, so each board must start some stored line.
        let mut played = Vec::new();
        for _ in 0..60 {
            let device = &mut devices[below(3)];
            match below(12) {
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
            assert!(device.tab.rival().is_none(), "seed {seed}: no other tab is open");
        }
        for number in [0, 1, 2, 0, 1, 2, 0, 1, 2] {
            while devices[number].sync(&mut server) {
                devices[number].choose(true);
            }
        }
        let open = devices.each_ref().map(|device| stamp(device.tab.save()));
        assert!(open.iter().all(|each| *each == open[0]), "seed {seed}: {open:?}");
        let stored: Vec<String> = devices.iter().flat_map(Device::boards).collect();
        for board in played {
            assert!(stored.iter().any(|line| line.starts_with(&board)), "seed {seed}: {board}");
        }
    }
    assert!(times_asked > 300, "{times_asked}");
}
