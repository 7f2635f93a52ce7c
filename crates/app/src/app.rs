//! The one step.

use rand::Rng;

use crate::account::{self, AccountClient};
use crate::host::HostInquiry;
use crate::loading::Loading;
use crate::part::{Context, Slot, Starts};
use crate::practice::{self, Practice, PracticeCommand};
use crate::tables::TableClient;
use crate::{
    Alert, Chunk, Command, Dialog, Effect, Event, Host, Load, Now, Parts, Play, Storage, Ticket,
};

pub struct App {
    play: Play,
    practice: Slot,
    account: Slot,
    tables: Slot,
    loading: Loading,
    host: HostInquiry,
    /// What the address bar has after its `#`.
    shown_link: String,
    /// When the page's timer will fire.
    timer_at: Option<u64>,
    last_ticket: Ticket,
}

impl Parts {
    pub fn of_dialogs() -> Parts {
        Parts(Starts::Dialogs { practice: |_| Box::new(Practice::default()) })
    }

    pub fn of_online() -> Parts {
        Parts(Starts::Online {
            account: |cx| Box::new(AccountClient::new(cx.play)),
            tables: |cx| Box::new(TableClient::start(cx)),
        })
    }
}

impl App {
    /// Resumes the player's game, or deals a first one. All else begins with the first step.
    ///
    /// The generator makes the secrets that hold seats, so nobody must be able to predict it.
    pub fn new(storage: Storage, rng: Box<dyn Rng + Send + Sync>, now: Now) -> App {
        App {
            host: HostInquiry::new(&*storage.local),
            play: Play::new(storage, rng, now),
            practice: Slot::default(),
            account: Slot::default(),
            tables: Slot::default(),
            loading: Loading::default(),
            shown_link: String::new(),
            timer_at: None,
            last_ticket: Ticket::default(),
        }
    }

    pub fn step(&mut self, event: Event, now: Now) -> Vec<Effect> {
        let mut effects = Vec::new();
        let has_cards_changed = self.play.begin_step(now);
        // A press on cards that a change of account has just taken away means nothing.
        if !(has_cards_changed && matches!(event, Event::Command(_) | Event::Key(_))) {
            self.handle(event, now, &mut effects);
        }
        self.play.settle();

        // The tables go last, since they mirror whatever game the others leave open.
        let cx = &mut Context {
            play: &mut self.play,
            now,
            is_host_known: self.host.is_known,
            effects: &mut effects,
            last_ticket: &mut self.last_ticket,
        };
        for slot in [&mut self.practice, &mut self.account, &mut self.tables] {
            if let Some(part) = &mut slot.part {
                part.follow(cx);
            }
            // Anything that stores the game may have found it removed elsewhere.
            cx.play.leave_removed_game();
        }

        self.play.consult_coach(self.practice.part.as_mut().and_then(|part| part.coaching()));
        self.host.follow(self.play.dialog(), &mut effects);
        self.load_next(&mut effects);
        self.show_link(&mut effects);
        self.play.schedule_clock();
        self.set_timer(now, &mut effects);
        // The play's go first, so that a job on a ledger finds the lines of this step.
        let mut all = self.play.end_step();
        all.append(&mut effects);
        all
    }

    pub fn play(&self) -> &Play {
        &self.play
    }

    /// `None` until its chunk has loaded, as with the next two.
    pub fn practice(&self) -> Option<&Practice> {
        self.practice.get()
    }

    pub fn account(&self) -> Option<&AccountClient> {
        self.account.get()
    }

    pub fn tables(&self) -> Option<&TableClient> {
        self.tables.get()
    }

    pub fn load(&self, chunk: Chunk) -> Load {
        self.loading.of(chunk)
    }

    /// Whether a link waits for a chunk that is on its way.
    pub fn is_waiting(&self) -> bool {
        (self.practice.is_awaited() && self.load(Chunk::Dialogs) == Load::Loading)
            || (self.tables.is_awaited() && self.load(Chunk::Online) == Load::Loading)
    }

    /// Whether the player has a seat or an account, or is on the way to one.
    pub fn needs_online(&self) -> bool {
        self.tables.is_awaited()
            || self.account.is_awaited()
            || self.play.dialog().is_some_and(Dialog::needs_online_chunk)
            || self.play.storage().holds_seat()
            || account::has_work(self.play.storage())
    }

    /// Whether a deploy has removed this page's files, so that only a reload brings the rest.
    pub fn is_outdated(&self) -> bool {
        self.loading.is_outdated()
    }

    /// `None` until the first answer.
    pub fn host(&self) -> Option<&Host> {
        self.host.answer.as_ref()
    }

    pub fn offers_account(&self) -> bool {
        self.host.has_accounts || self.play.storage().owner.account().is_some()
    }

    fn handle(&mut self, event: Event, now: Now, effects: &mut Vec<Effect>) {
        let App { play, practice, account, tables, loading, host, last_ticket, .. } = self;
        let cx = &mut Context { play, now, is_host_known: host.is_known, effects, last_ticket };
        match event {
            Event::Command(command) => run(command, practice, cx),
            Event::Key(key) => {
                if let Some(command) = cx.play.press_key(&key) {
                    run(command, practice, cx);
                }
            }
            Event::Link(link) => {
                self.shown_link.clear();
                open_link(link, practice, tables, cx);
            }
            Event::Practice(_) => practice.send(event, cx),
            Event::HistoryStepped(ref link) => {
                self.shown_link.clone_from(link);
                practice.send_if_loaded(event, cx);
            }
            Event::Table(_) | Event::Socket(..) | Event::DealerReplied(..) => {
                tables.send(event, cx);
            }
            Event::Account(_) | Event::Posted(..) | Event::LedgersDone(..) => {
                account.send(event, cx);
            }

            Event::UnratedGames(games) => cx.play.rate_games(games),
            Event::SolutionsSeen(names) => cx.play.learn_seen_solutions(names),
            Event::StatisticsErased => cx.play.note_statistics_erased(),
            Event::StorageChanged => cx.play.read_storage(),
            Event::StorageIsTemporary => cx.play.note_temporary_storage(),
            Event::Shown => {
                cx.play.set_hidden(false);
                tables.send_if_loaded(event, cx);
            }
            Event::Hidden => cx.play.set_hidden(true),
            Event::Online => {
                host.note_online();
                loading.retry_failed(cx.effects);
                cx.play.retry_coach();
                account.send_if_loaded(Event::Online, cx);
                tables.send_if_loaded(Event::Online, cx);
            }
            Event::Timer => {
                self.timer_at = None;
                cx.play.wake();
                practice.send_if_loaded(Event::Timer, cx);
                tables.send_if_loaded(Event::Timer, cx);
            }
            Event::HostAnswered(response) => host.receive(response, cx.store()),
            Event::CoachReplied(reply) => {
                cx.play.hear_coach(reply, practice.part.as_mut().and_then(|part| part.coaching()));
            }
            Event::CoachFailed => {
                cx.play.lose_coach();
                loading.check_build(cx.effects);
            }

            Event::ChunkNeeded(chunk) => {
                loading.retry_failed(cx.effects);
                loading.start(chunk, cx.effects);
            }
            Event::ChunkLoaded(Parts(starts)) => {
                let chunk = match starts {
                    Starts::Dialogs { practice: start } => {
                        practice.plug_in(start, cx);
                        Chunk::Dialogs
                    }
                    Starts::Online { account: start_account, tables: start_tables } => {
                        account.plug_in(start_account, cx);
                        tables.plug_in(start_tables, cx);
                        Chunk::Online
                    }
                };
                if loading.note_arrival(chunk) {
                    cx.play.retry_coach();
                }
            }
            Event::ChunkFailed(chunk) => loading.note_failure(chunk, cx.effects),
            Event::LanguageFailed => loading.check_build(cx.effects),
            Event::BuildChecked { is_outdated } => loading.note_build(is_outdated),
        }
    }

    /// What the player waits for comes at once. The rest follows the coach.
    fn load_next(&mut self, effects: &mut Vec<Effect>) {
        if self.practice.is_awaited() {
            self.loading.start(Chunk::Dialogs, effects);
        }
        if self.loading.of(Chunk::Online) == Load::Unasked && self.needs_online() {
            self.loading.start(Chunk::Online, effects);
        }
        if !self.play.is_coach_loading() {
            self.loading.fetch_ahead(effects);
        }
    }

    /// A table's link goes before an exercise's, since a reload needs it to resume the seat.
    fn show_link(&mut self, effects: &mut Vec<Effect>) {
        let link = self.tables.link().or_else(|| self.practice.link()).unwrap_or_default();
        if link != self.shown_link {
            self.shown_link.clone_from(&link);
            effects.push(Effect::ShowLink(link));
        }
    }

    fn set_timer(&mut self, now: Now, effects: &mut Vec<Effect>) {
        let slots = [&self.practice, &self.account, &self.tables];
        let of_parts = slots.into_iter().filter_map(|slot| slot.part.as_ref()?.due_at(now));
        let Some(due_at) = of_parts.chain(self.play.due_at()).min() else { return };
        if self.timer_at != Some(due_at) {
            self.timer_at = Some(due_at);
            effects.push(Effect::SetTimer { ms: due_at.saturating_sub(now.steady_ms) });
        }
    }
}

/// In an exercise, Hint and Restart are the exercise's own.
fn run(command: Command, practice: &mut Slot, cx: &mut Context) {
    match (command, cx.play.board().practice()) {
        (Command::Hint, Some(_)) => practice.send(PracticeCommand::Hint.into(), cx),
        (Command::Restart, Some(_)) => practice.send(PracticeCommand::Restart.into(), cx),
        (command, _) => cx.play.run(command),
    }
}

fn open_link(link: String, practice: &mut Slot, tables: &mut Slot, cx: &mut Context) {
    // Only the last link counts.
    practice.forget_waiting();
    cx.play.drop_choices();
    if link.starts_with("table=") {
        // A tab that has a seat may only have been reloaded. The tables know.
        if !cx.storage().holds_seat() {
            cx.play.set_dialog(Some(Dialog::Friends));
        }
        tables.send(Event::Link(link), cx);
    } else if !practice::is_link(&link) {
        cx.play.open_link(&link);
    } else if cx.play.board().at_table().is_some() {
        cx.play.alert(Alert::LinkAtTable);
    } else {
        practice.send(Event::Link(link), cx);
    }
}
