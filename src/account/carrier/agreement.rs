use freecell_engine::{Id, Save};
use serde::{Deserialize, Serialize};

/// The last checkpoint that this browser has dealt with, and what must go with the next.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Agreement {
    pub revision: u64,
    /// Its [`stamp`].
    pub(super) game: String,
    /// The id of a board that the player did not choose.
    pub(super) aside: Option<String>,
    /// The checkpoint's game as it was given up. The browser keeps it nowhere else.
    pub(super) given_up: Option<String>,
}

pub fn stamp(save: &Save) -> String {
    format!("{}:{}", save.id, save.lineage.revision())
}

impl Agreement {
    /// The account needs no word of a game that it does not have.
    pub fn give_up(&mut self, save: &Save) {
        if self.game_id() == Some(save.id) {
            self.given_up = Some(save.to_json());
        }
    }

    pub(super) fn game_id(&self) -> Option<Id> {
        Id::parse(self.game.split(':').next()?)
    }

    pub(super) fn aside_id(&self) -> Option<Id> {
        Id::parse(self.aside.as_ref()?)
    }

    pub(super) fn given_up_save(&self) -> Option<Save> {
        Save::from_json(self.given_up.as_ref()?).ok()
    }
}
