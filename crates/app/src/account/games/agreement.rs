//! The part of the account's record that is about games.

use crate::play::Report;
use freecell_account::limits::CHECKPOINTS;
use freecell_engine::{Id, Lineage, Save};
use serde::{Deserialize, Serialize};

/// The last checkpoint that this browser has dealt with, and what must go with the next.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Agreement {
    pub revision: u64,
    /// Those of all the account's checkpoints then. A record of version 1 has none.
    #[serde(rename = "marks", skip_serializing_if = "Option::is_none")]
    pub digests: Option<Vec<(u64, u64)>>,
    /// Its [`stamp`].
    pub(super) game: String,
    /// Whether the account has since been found without it, as after a restore from a backup.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub(super) is_lost: bool,
    /// The ids of boards that were not chosen. One goes with each checkpoint.
    asides: Vec<String>,
    /// The checkpoint's game as it was given up. The browser keeps it nowhere else.
    given_up: Option<String>,
}

/// Names one state of the account's checkpoints.
#[derive(Clone, Debug, PartialEq)]
pub struct Version {
    pub revision: u64,
    pub digests: Option<Vec<(u64, u64)>>,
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

    pub fn version(&self) -> Version {
        Version { revision: self.revision, digests: self.digests.clone() }
    }

    pub(super) fn set_version(&mut self, version: Version) {
        self.revision = version.revision;
        self.digests = version.digests;
    }

    /// Whether an account that has come to this version has lost the checkpoint. `copy` is its copy
    /// of the same game, if that is among those which this browser has missed.
    pub(super) fn is_lost_in(&self, version: &Version, copy: Option<&Save>) -> bool {
        let Some(lineage) = self.game.split_once(':').and_then(|(_, head)| Lineage::parse(head))
        else {
            return false;
        };
        match (copy, self.digests.as_ref().and_then(|digests| digests.last()), &version.digests) {
            (Some(copy), ..) => !copy.lineage.includes(&lineage),
            (None, Some(own), Some(all)) => {
                let is_crowded_out =
                    all.len() >= CHECKPOINTS && all.iter().all(|later| later.0 > own.0);
                !all.contains(own) && !is_crowded_out
            }
            (None, ..) => version.revision < self.revision,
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
