//! Which boards must still be found. It follows what the players did, and knows nothing of
//! revisions or lineages, by which the saves themselves tell an old copy from a new one.

use std::collections::HashMap;

use freecell_engine::{Id, Save};

/// One state of one game. Every action raises the total, so none leads back to an earlier state.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct State(usize);

#[derive(Default)]
pub struct Model {
    states: HashMap<(Id, u32, String), State>,
    names: Vec<String>,
    /// For each state, those that one action has led to.
    next: Vec<Vec<State>>,
    /// Reported as saved. Each must be found, itself or played on.
    saved: Vec<State>,
    /// For each tab, what it has played since it last said that all was saved.
    unsaved: [Vec<State>; 2],
}

impl Model {
    /// It goes by the series, since a board that is set aside gets a new id.
    pub fn state_of(&mut self, save: &Save) -> State {
        let key = (save.series, save.game.total(), save.game.to_link());
        *self.states.entry(key).or_insert_with_key(|(_, total, link)| {
            self.names.push(format!("{link} with a total of {total}"));
            self.next.push(Vec::new());
            State(self.next.len() - 1)
        })
    }

    pub fn note_action(&mut self, before: State, after: State) {
        if !self.next[before.0].contains(&after) {
            self.next[before.0].push(after);
        }
    }

    /// The tab must now store this, or say that it cannot.
    pub fn expect_saved(&mut self, tab: usize, state: State) {
        self.unsaved[tab].push(state);
    }

    pub fn note_all_saved(&mut self, tab: usize) {
        for state in std::mem::take(&mut self.unsaved[tab]) {
            self.saved = self.without_those_before(&self.saved, state);
            self.saved.push(state);
        }
    }

    /// What a tab said that it could not store may go with it.
    pub fn note_closed(&mut self, tab: usize) {
        self.unsaved[tab].clear();
    }

    /// The player has won, removed or given up this board. Its forks and sequels are still owed.
    pub fn note_done_with(&mut self, state: State) {
        self.saved = self.without_those_before(&self.saved, state);
        self.unsaved = [0, 1].map(|tab| self.without_those_before(&self.unsaved[tab], state));
    }

    pub fn saved_games(&self) -> usize {
        self.saved.len()
    }

    /// A board that was reported as saved, and of which nothing is among those found.
    pub fn lost(&self, found: &[State]) -> Option<&str> {
        let is_lost = |&&state: &&State| !self.leads_to_any(state, found);
        self.saved.iter().find(is_lost).map(|state| self.names[state.0].as_str())
    }

    fn leads_to_any(&self, from: State, targets: &[State]) -> bool {
        let (mut reached, mut done) = (vec![from], 0);
        while let Some(&state) = reached.get(done) {
            if targets.contains(&state) {
                return true;
            }
            for &next in &self.next[state.0] {
                if !reached.contains(&next) {
                    reached.push(next);
                }
            }
            done += 1;
        }
        false
    }

    fn without_those_before(&self, states: &[State], last: State) -> Vec<State> {
        states.iter().copied().filter(|&state| !self.leads_to_any(state, &[last])).collect()
    }
}
