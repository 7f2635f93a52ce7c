//! Seeded runs of three devices.

use std::collections::BTreeSet;

use freecell_account::limits;
use freecell_app::{Command, Event};
use freecell_engine::Save;
use rand::Rng;
use rand_pcg::Pcg32;

use super::signed_in;
use super::visitor;
use crate::support::{AccountServer, Tab};

const SEEDS: u64 = 40;

#[test]
fn no_order_of_play_and_exchanges_loses_a_board_and_all_devices_end_on_one() {
    let times_asked: usize = (0..SEEDS).map(run).sum();
    assert!(times_asked > SEEDS as usize, "{times_asked}");
}

/// Returns how often a player was asked to choose.
fn run(seed: u64) -> usize {
    let mut rng = Pcg32::new(seed, 3);
    let mut below = |limit: usize| rng.next_u32() as usize % limit.max(1);
    let server = AccountServer::default();
    let mut first = visitor(&server, 1);
    first.create("ann");
    let mut pages = [first, signed_in(&server, 2), signed_in(&server, 3)];
    let mut late_replies = [None, None, None];
    // Moves are only added here, so each board must begin one that is stored or was given up.
    let (mut played, mut acknowledged, mut given_up) = (Vec::new(), BTreeSet::new(), Vec::new());
    let mut times_asked = 0;
    for turn in 0..60 {
        let number = below(3);
        let (page, action) = (&mut pages[number], below(14));
        if action < 7
            && let Some(reply) = late_replies[number].take()
        {
            page.send(reply);
            page.answer_all();
        }
        match action {
            0 => page.reopen(),
            1 => page.send_unanswered(),
            2 => {
                page.send(Event::Online);
                late_replies[number] = Some(page.serve_one());
            }
            3..7 => {
                if page.sync() {
                    times_asked += 1;
                    (below(4) > 0).then(|| page.choose(below(2) == 0));
                }
            }
            7 => page.deal_and_play(&format!("ms{}", 1 + below(3)), ""),
            8 => {
                let saves = page.own().recent().saves;
                if let Some(save) = saves.get(below(saves.len())) {
                    page.send(Command::Resume(Box::new(Save::clone(save))));
                }
            }
            9 => {
                given_up.push(page.boards().remove(0));
                page.give_up_for(&format!("ms{}", 400 + turn));
            }
            _ => {
                let moves = page.game().position().legal_moves();
                if let Some(chosen) = moves.get(below(moves.len())) {
                    page.play(&chosen.to_string());
                    played.push(page.boards().remove(0));
                }
            }
        }
        if page.own().fork().is_some() {
            page.choose(below(2) == 0);
        }
        acknowledged.extend(server.boards("ann"));
    }

    for (page, reply) in pages.iter_mut().zip(late_replies) {
        if let Some(reply) = reply {
            page.send(reply);
        }
    }
    for number in [0, 1, 2, 0, 1, 2, 0, 1, 2] {
        while pages[number].sync() {
            pages[number].choose(true);
        }
    }
    let open = pages.each_ref().map(|page| page.own().save());
    let is_same = |save: &&Save| (save.id, &save.lineage) == (open[0].id, &open[0].lineage);
    assert!(open.iter().all(is_same), "seed {seed}: {:?}", pages.each_ref().map(Tab::boards));
    let in_browsers: Vec<String> = pages.iter().flat_map(Tab::boards).collect();
    let in_account = server.boards("ann");
    if in_account.len() == limits::CHECKPOINTS {
        // Later games may have crowded any out.
        acknowledged.clear();
    }
    for (boards, stored) in [(played, in_browsers), (Vec::from_iter(acknowledged), in_account)] {
        for board in boards {
            let mut kept = stored.iter().chain(&given_up);
            assert!(kept.any(|longer| longer.starts_with(&board)), "seed {seed}: {board}");
        }
    }
    times_asked
}
