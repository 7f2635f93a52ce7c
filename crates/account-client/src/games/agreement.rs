//! The part of the account's record that is about games.

use freecell_engine::{Id, Save};
use freecell_play::Report;
use serde::{Deserialize, Serialize};

/// The last checkpoint that this browser has dealt with, and what must go with the next.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Agreement {
    pub revision: u64,
    /// Its [`stamp`].
    pub(super) game: String,
    /// The ids of boards that were not chosen. One goes with each checkpoint.
    asides: Vec<String>,
    /// The checkpoint's game as it was given up. The browser keeps it nowhere else.
    given_up: Option<String>,
}

/// Names one revision of one game.
pub fn stamp(save: &Save) -> String {
    format!("{}:{}", save.id, save.lineage.revision())
}

impl Agreement {
    /// Notes what the account must be told of a game.
    pub fn note(&mut self, report: &Report) {
        match report {
            // The account needs no word of a game that it does not have.
            Report::GivenUp(save) if self.game_id() == Some(save.id) => {
                self.given_up = Some(save.to_json());
            }
            Report::SetAside(id) => self.set_aside(*id),
            Report::GivenUp(_) | Report::Chose { .. } => {}
        }
    }

    pub(super) fn game_id(&self) -> Option<Id> {
        Id::parse(self.game.split(':').next()?)
    }

    pub(super) fn set_aside(&mut self, id: Id) {
        self.forget_aside(id);
        self.asides.push(id.to_string());
    }

    pub(super) fn asides(&self) -> impl Iterator<Item = Id> {
        self.asides.iter().filter_map(|id| Id::parse(id))
    }

    pub(super) fn forget_aside(&mut self, id: Id) {
        self.asides.retain(|each| *each != id.to_string());
    }

    pub(super) fn has_given_up(&self) -> bool {
        self.given_up.is_some()
    }

    /// For when the account has been told, or the game has gone on somewhere.
    pub(super) fn forget_give_up(&mut self, is_over: impl FnOnce(&Save) -> bool) {
        if self.given_up_save().is_none_or(|save| is_over(&save)) {
            self.given_up = None;
        }
    }

    pub(super) fn given_up_save(&self) -> Option<Save> {
        Save::from_json(self.given_up.as_ref()?).ok()
    }
}
