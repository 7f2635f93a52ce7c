//! The end of a history. The faults stop, and the players look for their data by the page alone.

use std::collections::BTreeSet;

use freecell_app::account::{AccountCommand, Saved, Task};
use freecell_app::practice::PracticeCommand;
use freecell_app::tables::TableCommand;
use freecell_app::{Chunk, Command, Event, Settings, replaces};

use super::checks::board;
use super::people::{USERNAMES, own_left_games};
use super::world::{DEVICES, World};
use crate::support::{SIGN_OUT, claim, sign_in};

/// Enough for each device to hear every other, with a choice of boards on each.
const ROUNDS: usize = 12;

#[derive(Default)]
struct Found {
    boards: BTreeSet<String>,
    lines: BTreeSet<String>,
}

impl World {
    pub fn end(&mut self) {
        self.trace(|| "== the end".to_owned());
        self.empty_network();
        self.keep_one_tab_each();
        for tab in 0..DEVICES {
            self.need_chunk(tab, Chunk::Dialogs);
            self.need_chunk(tab, Chunk::Online);
            self.with_page(tab, |page| {
                page.send(TableCommand::Leave);
                page.send(PracticeCommand::Leave);
                page.send(Command::CloseDialog);
            });
        }
        let mut found = Found::default();
        for username in BTreeSet::from(USERNAMES) {
            if self.server.accounts.id(username).is_some() {
                for tab in 0..DEVICES {
                    self.enter(tab, username);
                }
                self.converge(username);
                for tab in 0..DEVICES {
                    self.collect(tab, &mut found);
                }
            }
        }
        for tab in 0..DEVICES {
            self.sync_well(tab);
            if self.tabs[tab].page.account().has_account() {
                self.complete(tab, SIGN_OUT);
            }
            self.with_page(tab, |page| {
                page.send(AccountCommand::LookForLeftGames { has_accounts: true });
            });
            self.finish_work(tab);
            while let Some(username) = own_left_games(&self.tabs[tab].page) {
                self.complete(tab, claim(username, true));
            }
            self.collect(tab, &mut found);
        }
        self.checks.check_reach(&found.boards, &found.lines);
    }

    /// A tab may stay on another game than its device's until it is reloaded. Afterwards tab `n` is device `n`'s.
    fn keep_one_tab_each(&mut self) {
        self.tabs.sort_by_key(|tab| tab.device);
        for tab in 0..DEVICES {
            while self.tabs.get(tab + 1).is_some_and(|next| next.device == tab) {
                self.close_tab(tab + 1);
            }
            self.with_page(tab, |page| {
                page.send(Event::Shown);
                page.send(Command::CloseDialog);
            });
        }
        while let Some(tab) = self.tabs.iter().position(|tab| !tab.is_alone) {
            self.reload(tab);
        }
        self.tabs.sort_by_key(|tab| tab.device);
        self.empty_network();
    }

    fn complete(&mut self, tab: usize, task: Task) {
        self.start(tab, task);
        self.finish_work(tab);
        assert!(!self.tabs[tab].is_busy, "a task has not ended");
    }

    fn enter(&mut self, tab: usize, username: &str) {
        self.sync_well(tab);
        let client = &self.tabs[tab].page.account();
        let is_ended = client.has_session_ended();
        if client.owner().account() == self.server.accounts.id(username).as_deref() && !is_ended {
            return;
        }
        if client.has_account() && !is_ended {
            self.complete(tab, SIGN_OUT);
        }
        self.complete(tab, sign_in(username, self.tabs[tab].page.brings_by_default(username)));
    }

    fn converge(&mut self, username: &str) {
        let comes_to_rest = (0..ROUNDS).any(|_| {
            let before = self.rows();
            for tab in 0..DEVICES {
                self.sync_well(tab);
                while self.tabs[tab].page.conflict().is_some() {
                    self.choose(tab);
                }
                self.sync_well(tab);
            }
            self.rows() == before
        });
        assert!(comes_to_rest, "diverged: {username}'s devices would send for ever");

        let (current, facts) =
            (self.server.accounts.saves(username).pop(), self.server.accounts.facts(username));
        for tab in &self.tabs {
            let (page, device) = (&tab.page, tab.device);
            let open = page.own().save();
            let has_current = current
                .as_ref()
                .is_some_and(|current| replaces(current, open) && replaces(open, current));
            assert!(has_current || open.game.total() == 0, "diverged: the game of {device}");
            assert_eq!(page.saved(), Saved::InAccount, "diverged: the sign of {device}");
            let settings = Settings::stored(page.storage()).into_iter().collect();
            assert_eq!(
                self.server.accounts.settings(username),
                settings,
                "diverged: the settings of {device}"
            );
            if page.account().keeps_statistics() {
                assert_eq!(
                    Vec::from_iter(page.statistics()),
                    facts,
                    "diverged: the lines of {device}"
                );
            }
        }
    }

    /// Changes with anything that a device sends.
    fn rows(&self) -> Vec<String> {
        let statement = "SELECT account || revision FROM checkpoints
            UNION ALL SELECT id || fact_count FROM accounts
            UNION ALL SELECT name || changed_at FROM settings";
        self.server.accounts.select(statement, [])
    }

    fn collect(&self, tab: usize, found: &mut Found) {
        let page = &self.tabs[tab].page;
        found.boards.extend(page.own().played().iter().map(|save| board(save)));
        found.lines.extend(page.statistics());
    }
}
