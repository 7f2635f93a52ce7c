//! What has been played and whose it is, kept apart from the product's own records.

use std::collections::{BTreeMap, BTreeSet};

use freecell_app::account::Saved;
use freecell_app::{Owner, replaces};
use freecell_engine::Save;

use super::world::DEVICES;
use crate::support::{AccountServer, Browser, Tab};

/// An account's id begins with its person's name.
pub fn person(account: &str) -> &str {
    &account[..3]
}

/// A game's series and moves. One that begins with another holds all of that one's moves.
pub fn board(save: &Save) -> String {
    let moves = save.game.moves().iter();
    moves.fold(format!("{} ", save.series), |text, played| format!("{text}{played} "))
}

/// A page that has just heard from the account says "Saved to account" only if that is so.
pub fn check_sign(page: &Tab, server: &AccountServer) {
    let (open, status) = (page.own().save(), page.account().status(page));
    let says_so = status.is_some_and(|status| status.saved == Saved::InAccount);
    if says_so && open.game.total() > 0 && !page.is_paused() {
        let saves = server.saves(page.account().username());
        assert!(saves.iter().any(|save| replaces(save, open)), "not in the account: {}", open.id);
    }
}

#[derive(Default)]
pub struct Checks {
    /// The boards that must still be within reach at the end.
    boards: BTreeSet<String>,
    /// Each device's boards since its second copy was last written, which a kill may take.
    last_second: [Vec<String>; DEVICES],
    /// Lines that a player has asked to be erased.
    erased: BTreeSet<String>,
    /// The person whose account first held each game's id, line and nickname.
    holders: BTreeMap<String, String>,
    /// Every line that each ledger has held, on any device.
    ledgers: BTreeMap<String, BTreeSet<String>>,
    /// Who has asked for their data to become which browser's own.
    released: BTreeSet<(usize, String)>,
}

impl Checks {
    pub fn note_board(&mut self, device: usize, save: &Save) {
        if !save.game.moves().is_empty() {
            self.last_second[device].push(board(save));
        }
    }

    pub fn make_durable(&mut self, device: usize) {
        self.boards.extend(self.last_second[device].drain(..));
    }

    pub fn lose_last_second(&mut self, device: usize) {
        self.last_second[device].clear();
    }

    /// The player has undone, given up or removed it.
    pub fn allow_loss(&mut self, save: &Save) {
        let gone = board(save);
        self.boards.retain(|board| !gone.starts_with(board));
        for boards in &mut self.last_second {
            boards.retain(|board| !gone.starts_with(board));
        }
    }

    pub fn allow_removal(&mut self, device: &Browser, owner: &Owner, is_only_statistics: bool) {
        let ledgers = device.ledgers.borrow();
        self.erased
            .extend(owner.ledgers().iter().filter_map(|name| ledgers.get(name)).flatten().cloned());
        let games = owner.key("game:");
        device.local.inspect(|key, text| {
            if key.starts_with(&games) && !is_only_statistics {
                self.allow_loss(&Save::from_json(text).unwrap());
            }
        });
    }

    pub fn allow_reset(&mut self, account: &str) {
        let held = self.ledgers.get(&Owner::of_account(account).ledger());
        self.erased.extend(held.into_iter().flatten().cloned());
    }

    pub fn allow_in_browser(&mut self, device: usize, owner: &Owner) {
        self.released.extend(owner.account().map(|account| (device, person(account).to_owned())));
    }

    pub fn look_at_device(&mut self, number: usize, device: &Browser) {
        device.local.inspect(|key, value| {
            let (part, name) = key.split_once(':').unwrap();
            let item = match name.split_once(':') {
                Some(("game", rest)) => rest.split(':').next().unwrap(),
                Some(("setting", "name")) => value,
                _ => return,
            };
            match part.strip_prefix("freecell@") {
                Some(account) => self.hold(account, item),
                None => {
                    let is_allowed =
                        |holder: &String| self.released.contains(&(number, holder.clone()));
                    let is_private =
                        self.holders.get(item).is_some_and(|holder| !is_allowed(holder));
                    assert!(!is_private, "crossed: {item} shows to all on device {number}");
                }
            }
        });
        for (name, lines) in device.ledgers.borrow().iter() {
            let name = name.trim_end_matches("-unsent");
            let known = self.ledgers.entry(name.to_owned()).or_default();
            let new = Vec::from_iter(lines.difference(known).cloned());
            known.extend(new.clone());
            if let Some(account) = name.strip_prefix('@') {
                for line in &new {
                    self.hold(account, line);
                }
            }
        }
    }

    pub fn look_at_server(&mut self, server: &AccountServer) {
        let statement = "SELECT account || ':' || game FROM checkpoints
            UNION ALL SELECT account || ':' || line FROM facts
            UNION ALL SELECT account || ':' || value FROM settings WHERE name = 'name'";
        for row in server.select(statement, []) {
            let (account, item) = row.split_once(':').unwrap();
            self.hold(account, item);
        }
    }

    /// `boards` and `lines` are all that the players could get to see.
    pub fn check_reach(&self, boards: &BTreeSet<String>, lines: &BTreeSet<String>) {
        for board in self.boards.iter().chain(self.last_second.iter().flatten()) {
            assert!(boards.iter().any(|longer| longer.starts_with(board)), "stranded: {board}");
        }
        for line in self.ledgers.values().flat_map(|held| held.difference(&self.erased)) {
            assert!(lines.contains(line), "stranded line: {line}");
        }
    }

    fn hold(&mut self, account: &str, item: &str) {
        match self.holders.get(item) {
            Some(holder) => {
                assert!(holder == person(account), "crossed: {holder}'s {item} is in {account}");
            }
            None => {
                self.holders.insert(item.to_owned(), person(account).to_owned());
            }
        }
    }
}
