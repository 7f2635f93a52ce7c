//! What is tried in the chooser becomes the player's choice only when a deal starts with it.

use freecell_engine::{Deal, Game};

use super::Play;
use crate::{Dialog, OnLeaving, Settings};

impl Play {
    pub(super) fn deal_as_chosen(&mut self, mut chosen: Settings, named: Option<Deal>) {
        // A named deal can start with a difficulty that no later random one could have.
        if chosen.criteria(0).lacks_cells().is_some() {
            chosen.difficulty = None;
        }
        self.coach.drop_task();
        self.chosen = Some(chosen);

        match named {
            Some(deal) => self.open(Game::from_deal(deal, chosen.rules()), OnLeaving::LoseIfStuck),
            None => self.new_game(),
        }
    }

    pub(super) fn settings_for_next_deal(&self) -> Settings {
        let Some(chosen) = self.chosen else { return self.settings };
        Settings {
            variant: chosen.variant,
            deal_kind: chosen.deal_kind,
            run_limit: chosen.run_limit,
            cells: chosen.cells,
            difficulty: chosen.difficulty,
            winnable_only: chosen.winnable_only,
            others_winnable_only: chosen.others_winnable_only,
            is_beginner: chosen.is_beginner,
            ..self.settings
        }
    }

    pub(super) fn adopt_choices(&mut self) {
        self.change_settings(self.settings_for_next_deal());
        self.chosen = None;
    }

    pub(crate) fn drop_choices(&mut self) {
        self.chosen = None;
    }

    pub(super) fn drop_cancelled_choices(&mut self) {
        let is_asking = matches!(self.dialog, Some(Dialog::NewGame | Dialog::Resume(_)));
        if !is_asking && !self.coach.is_seeking_deal() {
            self.chosen = None;
        }
    }
}
