//! What Ann and Bob do at a tab. They leave the switch that brings data at its default, or off.

use freecell_app::account::{AccountCommand, Task};
use freecell_app::{Chunk, Command, Event, Intent};
use freecell_engine::Save;

use super::checks::person;
use super::world::World;
use crate::support::{PASSWORD, Tab, claim, delete, give_up_for, sign_in};

/// Each begins with its person's name. Ann is drawn most, so that her devices meet.
pub const USERNAMES: [&str; 6] = ["ann", "ann", "ann", "annie", "bob", "bob"];
/// Only the last card is left.
const ENDGAME: &str = "board=Foundations: H-K C-K D-K S-Q\nKS";

impl World {
    pub fn play(&mut self, tab: usize) {
        // The tab may be behind the others, but the player has seen any change of account.
        self.with_page(tab, |page| {
            page.send(if page.is_hidden() { Event::Shown } else { Event::Timer });
            if page.dialog().is_some() {
                page.send(Command::CloseDialog);
            }
        });
        if !self.tabs[tab].page.board().is_own() {
            return self.play_other_board(tab);
        }
        let is_asked = self.tabs[tab].page.conflict().is_some();
        if is_asked && self.below(4) > 0 {
            return self.choose(tab);
        }
        let (number, pick) = (self.new_number(), self.below(1000));
        let (device, page) = (self.tabs[tab].device, &self.tabs[tab].page);
        let (mut open, recent) = (page.own().save().clone(), page.own().recent().saves);
        let command = match self.below(27) {
            0 | 1 => {
                return self.with_page(tab, |page| page.deal_and_play(&format!("ms{number}"), ""));
            }
            2 => return self.with_page(tab, |page| page.follow(ENDGAME)),
            3 | 4 if !recent.is_empty() => {
                Command::Resume(Box::new(Save::clone(&recent[pick % recent.len()])))
            }
            5 => Command::Restart,
            6 => give_up_for(&format!("ms{number}")),
            7 => Command::Undo,
            8 | 9 => Command::SetNickname(format!("name {number}")),
            10 => Command::SetLanguage(["de", "ja", ""][pick % 3].to_owned()),
            11..13 => return self.take_hint(tab),
            _ => return self.make_move(tab, pick),
        };
        self.trace(|| format!("{command:?}").chars().take(20).collect());
        if matches!(command, Command::Undo | Command::Open(..)) {
            self.checks.allow_loss(&open);
        }
        if matches!(command, Command::Open(..)) {
            for attempt in self.tabs[tab].page.earlier_attempts() {
                self.checks.allow_loss(&attempt);
            }
        }
        if matches!(command, Command::Undo) && open.game.undo() {
            self.checks.note_board(device, &open);
        }

        self.with_page(tab, |page| page.send(command));
    }

    /// Only in the endgame is the coach quick enough to be waited for.
    fn take_hint(&mut self, tab: usize) {
        self.with_page(tab, |page| page.send(Command::Hint));
        while self.tabs[tab].page.coach_task().is_some()
            && self.tabs[tab].page.game().deal().is_none()
        {
            self.run_coach(tab);
        }
        if self.tabs[tab].page.hint().is_some() {
            self.note("hint played");
            self.with_page(tab, |page| page.send(Command::Hint));
        }
    }

    pub fn choose(&mut self, tab: usize) {
        self.note("choice of boards");
        // Looking at two boards takes more than a second.
        self.write_second_copy(self.tabs[tab].device);
        let takes_other = self.below(2) == 0;
        self.with_page(tab, |page| page.choose(takes_other));
    }

    fn make_move(&mut self, tab: usize, pick: usize) {
        let mut moves = self.tabs[tab].page.game().position().legal_moves();
        moves.retain(|each| !each.to_string().starts_with('h'));
        let Some(&chosen) = moves.get(pick % moves.len().max(1)) else { return };
        self.trace(|| format!("move {chosen}"));
        let played = self.with_page(tab, |page| {
            let mut played = page.own().save().clone();
            played.game.play(chosen, false).unwrap();
            page.send(Command::Board(Intent::Play(Ok(chosen))));
            played
        });
        self.checks.note_board(self.tabs[tab].device, &played);
        if played.game.position().is_won() {
            self.note("win");
        }
    }

    /// Starts one of the tasks that the Account dialog would offer.
    pub fn use_account(&mut self, tab: usize) {
        self.need_chunk(tab, Chunk::Online);
        let device = self.tabs[tab].device;
        if self.tabs.iter().any(|other| other.device == device && other.is_busy) {
            return self.finish_work(tab);
        }
        self.with_page(tab, |page| {
            page.send(Event::StorageChanged);
            page.send(AccountCommand::LookForLeftGames { has_accounts: true });
        });
        if self.below(2) == 0 {
            self.finish_work(tab);
        }
        let task = self.pick_task(tab);
        self.start(tab, task);
        if self.below(2) == 0 {
            self.finish_work(tab);
        }
    }

    pub fn start(&mut self, tab: usize, task: Task) {
        let (device, page) = (self.tabs[tab].device, &self.tabs[tab].page);
        let owner = match &task {
            Task::SettleLeftGames { username, .. } => {
                page.account().left_games_of(page, username).unwrap()
            }
            _ => page.account().owner().clone(),
        };
        let (event, released, removes) = match &task {
            Task::SignIn { .. } | Task::Create { .. } | Task::Recover { .. } => {
                ("entry", None, None)
            }
            Task::SignOut { .. } | Task::HideGames => ("sign-out", None, None),
            Task::Delete { keeps_data: true, .. } => ("deletion", Some(&owner), None),
            Task::Delete { .. } => ("deletion", None, Some((owner.clone(), false))),
            Task::LeaveAccount => ("leaving", Some(&owner), None),
            Task::SettleLeftGames { keeps_data: true, .. } => ("left games", Some(&owner), None),
            Task::SettleLeftGames { .. } => ("left games", None, Some((owner.clone(), false))),
            Task::EraseStatistics => ("erasing", None, Some((owner.clone(), true))),
            _ => ("other task", None, None),
        };
        self.note(event);
        if let Some(owner) = released {
            self.checks.allow_in_browser(device, owner);
        }
        (self.tabs[tab].is_busy, self.tabs[tab].removes) = (true, removes);
        self.with_page(tab, |page| page.start(task));
        self.write_second_copy(device);
    }

    fn pick_task(&mut self, tab: usize) -> Task {
        let (pick, is_on) = (self.below(16), self.below(3) > 0);
        let page = &self.tabs[tab].page;
        let (client, password) = (&page.account(), PASSWORD.to_owned());
        if let Some(username) = own_left_games(page).filter(|_| pick % 2 == 0) {
            return claim(username, is_on);
        }
        match pick {
            0 | 1 if client.has_session_ended() => Task::LeaveAccount,
            2 | 3 if client.has_session_ended() => Task::HideGames,
            _ if client.has_session_ended() || !client.has_account() => self.pick_entry(tab),
            0..4 => Task::SignOut { everywhere: false },
            4 => Task::SignOut { everywhere: true },
            5 | 6 => delete(is_on),
            7 => Task::ChangePassword { new_password: password.clone(), password },
            8 => Task::RenewCode { password },
            9 | 10 => Task::EraseStatistics,
            11 => Task::Export,
            _ => Task::KeepStatistics(is_on),
        }
    }

    fn pick_entry(&mut self, tab: usize) -> Task {
        let (name, pick) = (USERNAMES[self.below(USERNAMES.len())], self.below(5));
        let brings_data = self.below(5) > 0 && self.tabs[tab].page.brings_by_default(name);
        self.trace(|| format!("{name}, brings data: {brings_data}"));
        let (username, password) = (name.to_owned(), PASSWORD.to_owned());
        match (self.server.accounts.id(name), pick) {
            (None, _) => {
                Task::Create { username, password, keeps_statistics: pick > 0, brings_data }
            }
            (_, 0) => {
                let code = self.server.accounts.code(name);
                Task::Recover { username, code, new_password: password, brings_data }
            }
            _ => sign_in(name, brings_data),
        }
    }
}

/// Nobody adds another person's left games to their own account.
pub fn own_left_games(page: &Tab) -> Option<&'static str> {
    let signed_in = page.account().owner().account().map(person);
    let mut names =
        USERNAMES.into_iter().filter(|name| signed_in.is_none_or(|it| it == person(name)));
    names.find(|name| page.account().left_games_of(page, name).is_some())
}
