//! Two tabs that hear of each other late, with reloads, full storage and a slow worker.

use std::collections::{BTreeMap, HashMap};

use freecell_app::{
    Command, CostlyHelp, Dialog, Effect, Event, Intent, OnLeaving, Remark, is_under_way,
};
use freecell_coach::{Reply, Searcher};
use freecell_engine::{Game, Save};
use rand::RngExt;
use rand_pcg::Pcg32;

use super::model::{Model, State};
use super::pick;
use crate::support::{Browser, ENDGAME, READY_TO_FINISH, Server, Tab};

const RUNS: u64 = 200;
const EVENTS_PER_RUN: usize = 500;
/// Mostly endgames, which random play can win and the solver answers at once.
const LINKS: [&str; 5] = [ENDGAME, ENDGAME, READY_TO_FINISH, "deal=617", "deal=2&moves=1a,2b"];

/// How often each kind of thing has happened, to show that the runs reach it.
type Tally = BTreeMap<&'static str, usize>;

struct Run<'a> {
    seed: u64,
    rng: Pcg32,
    browser: Browser,
    tabs: [Tab; 2],
    /// The workers' replies on their way to each page.
    replies: [Vec<Reply>; 2],
    /// Each tab's list of recent games, as it was when the player last looked.
    lists: [Vec<Save>; 2],
    model: Model,
    /// The state in each stored text, by its key.
    parsed: HashMap<String, (String, State)>,
    events: usize,
    tally: &'a mut Tally,
}

impl Run<'_> {
    fn count(&mut self, what: &'static str, has_happened: bool) {
        *self.tally.entry(what).or_default() += usize::from(has_happened);
    }

    fn take_turn(&mut self, tab: usize) {
        let rng = &mut self.rng;
        let command = match rng.random_range(0..100) {
            0..30 => {
                // Sometimes a move of the other tab's board, which may not be legal on this one.
                let board = if rng.random_ratio(1, 10) { 1 - tab } else { tab };
                let Some(chosen) = pick(rng, &self.tabs[board].game().position().legal_moves())
                else {
                    return;
                };
                Command::Board(Intent::Play(Ok(chosen)))
            }
            30..34 => Command::Undo,
            34..36 => Command::Redo,
            36 => Command::SendHome,
            37 => Command::AutoFinish,
            38..41 => Command::Hint,
            41 => Command::AcceptCost(CostlyHelp::ShowMe),
            42 => Command::Restart,
            43 => Command::DealAtRandom(pick(rng, &[OnLeaving::Keep, OnLeaving::GiveUp]).unwrap()),
            44..49 => Command::ChooseBoard { takes_other: rng.random() },
            49..51 => {
                // The other tab's game, so that they often share one.
                let shared = self.tabs[1 - tab].own().save().id;
                let recent = self.tabs[tab].own().recent().saves;
                let Some(save) = recent.iter().find(|save| save.id == shared) else { return };
                let save = Box::new(Save::clone(save));
                if rng.random_ratio(1, 4) { Command::Remove(save) } else { Command::Resume(save) }
            }
            51..53 => {
                let recent = self.tabs[tab].own().recent().saves;
                self.lists[tab] = recent.iter().map(|save| Save::clone(save)).collect();
                Command::OpenDialog(Dialog::MyGames)
            }
            53..56 => {
                let Some(save) = pick(rng, &self.lists[tab]).map(Box::new) else { return };
                match rng.random_range(0..5) {
                    0..2 => Command::Resume(save),
                    2..4 => Command::Remove(save),
                    _ => Command::PutBack(save),
                }
            }
            56..63 => match self.tabs[tab].dialog() {
                Some(Dialog::Resume(games)) if rng.random() => Command::StartOver(games.clone()),
                Some(Dialog::Resume(games)) => Command::Resume(Box::new(games.0.clone())),
                _ => Command::CloseDialog,
            },
            _ => return self.take_browser_turn(tab),
        };
        self.send(tab, Event::Command(command));
    }

    fn take_browser_turn(&mut self, tab: usize) {
        let (rng, replies) = (&mut self.rng, &mut self.replies[tab]);
        let event = match rng.random_range(0..37) {
            0..8 => Event::StorageChanged,
            8..11 => Event::Link(pick(rng, &LINKS).unwrap().to_owned()),
            11..16 => Event::Shown,
            16 => Event::Hidden,
            17..19 => Event::Timer,
            19 if rng.random_ratio(1, 4) => Event::CoachFailed,
            19..22 => return self.reload(tab),
            22..24 => {
                // A save takes 400 to 600 bytes, so this leaves room for none, one or two.
                let quota = (self.browser.local.bytes() + rng.random_range(0..1_600)).max(600);
                return self.browser.local.set_quota(rng.random_ratio(2, 5).then_some(quota - 600));
            }
            24..30 => {
                if let Some(reply) = self.tabs[tab].coach_worker.as_mut().and_then(Searcher::work) {
                    replies.push(reply);
                }
                return;
            }
            _ if replies.is_empty() => return,
            _ => Event::CoachReplied(replies.remove(0)),
        };
        self.send(tab, event);
    }

    fn send(&mut self, index: usize, event: Event) {
        let tab = &mut self.tabs[index];
        let (before, expected) = (tab.own().save().clone(), outcome_by_the_rules(tab, &event));
        let (had_fork, attempts) = (tab.conflict().is_some(), tab.earlier_attempts());
        let is_timer = matches!(event, Event::Timer);
        tab.own_clock.steady_ms += if is_timer { 1_000 } else { self.rng.random_range(0..3_000) };
        tab.own_clock.wall_ms = self.rng.random_range(0..1_000_000);
        tab.send(event.clone());

        let (after, seed, number) = (tab.own().save().clone(), self.seed, self.events);
        let (from, to) = (self.model.state_of(&before), self.model.state_of(&after));
        if let Some(game) = &expected {
            let boards = [&after.game, game].map(|game| (game.to_link(), game.total()));
            assert_eq!(boards[0], boards[1], "seed {seed}: event {number}");
            self.model.note_action(from, to);
        }
        let stays = after.id == before.id;
        let is_removed = !stays && tab.remark() == Some(&Remark::RemovedElsewhere);
        let is_taken_back =
            matches!(event, Event::Command(Command::Undo)) && after.series == before.series;
        let may_switch = is_removed || is_taken_back || switches_game(&event);
        assert!(stays || may_switch, "seed {seed}: event {number} opened another game");

        match &event {
            Event::Command(Command::Remove(save)) => {
                let removed = self.model.state_of(save);
                self.model.note_done_with(removed);
            }
            Event::Command(Command::DealAtRandom(OnLeaving::GiveUp)) => {
                self.model.note_done_with(from);
                for attempt in &attempts {
                    let attempt = self.model.state_of(attempt);
                    self.model.note_done_with(attempt);
                }
            }
            _ if after.game.position().is_won() => self.model.note_done_with(to),
            _ => {}
        }
        let stores = expected.is_some() || matches!(event, Event::Hidden) || !stays;
        if stores && is_under_way(&after) {
            self.model.expect_saved(index, to);
        }

        let is_full = self.tabs[index].own().store_error().is_some();
        let settles = had_fork && matches!(event, Event::Command(Command::ChooseBoard { .. }));
        let is_reply = matches!(event, Event::CoachReplied(_));
        self.count("actions", expected.is_some());
        self.count("actions that could not be stored", expected.is_some() && is_full);
        self.count("wins", expected.is_some_and(|game| game.position().is_won()));
        self.count("moves followed", matches!(event, Event::StorageChanged) && from != to);
        self.count("forks settled", settles);
        self.count("forks settled in full storage", settles && is_full);
        self.count("removals", matches!(event, Event::Command(Command::Remove(_))));
        self.count("removals followed", is_removed);
        self.count("restarts taken back", is_taken_back && !stays);
        self.count("replies", is_reply);
        self.check(index);
    }

    /// Half the time the tab is killed, with no chance to store anything more.
    fn reload(&mut self, tab: usize) {
        if self.rng.random() {
            self.send(tab, Event::Hidden);
        }
        self.model.note_closed(tab);
        let keeps_session = self.rng.random_ratio(2, 3);
        let session = keeps_session.then(|| self.tabs[tab].session.clone());
        self.tabs[tab] = self.browser.load(session.unwrap_or_default(), "");
        self.replies[tab].clear();
        self.lists[tab].clear();
        self.count("reloads", true);
        self.check(tab);
    }

    /// Ends an event, and looks for every saved game in storage.
    fn check(&mut self, index: usize) {
        self.events += 1;
        let tab = &mut self.tabs[index];
        let has_asked = tab.effects.drain(..).any(|effect| matches!(effect, Effect::AskCoach(_)));
        if let Some(hint) = tab.hint() {
            let is_legal = tab.game().clone().play(hint.chosen, false).is_ok();
            assert!(is_legal, "seed {}: the hint is for another position", self.seed);
        }
        if tab.own().store_error().is_none() {
            self.model.note_all_saved(index);
        }
        self.count("requests that overtook a reply", has_asked && !self.replies[index].is_empty());

        let mut stored = Vec::new();
        self.browser.local.inspect(|key, text| {
            if !key.starts_with("freecell:game:") {
                return;
            }
            if self.parsed.get(key).is_none_or(|(known, _)| known != text) {
                let state = self.model.state_of(&Save::from_json(text).unwrap());
                self.parsed.insert(key.to_owned(), (text.to_owned(), state));
            }
            stored.push(self.parsed[key].1);
        });
        assert_eq!(self.model.lost(&stored), None, "seed {}, event {}", self.seed, self.events);
    }

    /// With room again, both tabs store all that they hold, and a new tab lists it.
    fn finish(&mut self) {
        self.browser.local.set_quota(None);
        for tab in 0..2 {
            self.send(tab, Event::Hidden);
            assert_eq!(self.tabs[tab].own().store_error(), None, "seed {}", self.seed);
        }
        let tab = self.browser.open();
        let recent = tab.own().recent().saves;
        let listed = recent.iter().map(|save| &**save).chain([tab.own().save()]);
        let found: Vec<State> = listed.map(|save| self.model.state_of(save)).collect();
        assert_eq!(self.model.lost(&found), None, "seed {}, in a new tab", self.seed);
        *self.tally.entry("games found at the end").or_default() += self.model.saved_games();
    }
}

/// The game that the event must lead to, if it is an action that the engine accepts.
fn outcome_by_the_rules(tab: &Tab, event: &Event) -> Option<Game> {
    let mut game = tab.game().clone();
    let is_accepted = match event {
        _ if tab.is_hidden() || tab.dialog().is_some() => false,
        Event::Command(Command::Board(Intent::Play(Ok(chosen)))) => {
            game.play(*chosen, false).is_ok()
        }
        Event::Command(Command::Undo) => game.undo(),
        Event::Command(Command::Redo) => game.redo(),
        Event::Command(Command::SendHome) => game.send_home(),
        Event::Command(Command::AutoFinish) => game.auto_finish(),
        Event::Command(Command::Hint) => game.play(tab.hint()?.chosen, false).is_ok(),
        Event::Timer => tab.playback().is_some() && game.play(tab.hint()?.chosen, false).is_ok(),
        _ => false,
    };
    is_accepted.then_some(game)
}

fn switches_game(event: &Event) -> bool {
    use Command::{DealAtRandom, Restart, Resume, StartOver};
    matches!(
        event,
        Event::Link(_) | Event::Command(DealAtRandom(_) | Restart | Resume(_) | StartOver(_))
    )
}

#[test]
fn no_game_is_lost_in_100_000_random_events() {
    let mut tally = Tally::new();
    for seed in 0..RUNS {
        let browser = Browser::new(&Server::default(), seed);
        let mut run = Run {
            seed,
            rng: Pcg32::new(seed, 2),
            tabs: [browser.open(), browser.open()],
            browser,
            replies: Default::default(),
            lists: Default::default(),
            model: Model::default(),
            parsed: HashMap::new(),
            events: 0,
            tally: &mut tally,
        };
        while run.events < EVENTS_PER_RUN {
            let tab = run.rng.random_range(0..2);
            run.take_turn(tab);
        }
        run.finish();
    }
    println!("{tally:#?}");
    assert!(tally.values().all(|&times| times >= 50), "{tally:#?}");
}
