//! A copy, beside the browser's last seat, of the race and the chat that its tab keeps. With it,
//! "Carry on as before" also brings back what the table had yet to get when the tab was closed.

use serde::{Deserialize, Serialize};

use super::json::{read_json, to_json};
use super::kept_race::{self, StoredRace};
use super::seat::{LAST_UNSENT, Seat};
use super::unsent_chat::{self, Line};
use crate::Storage;

#[derive(Deserialize, PartialEq, Serialize)]
struct Stored {
    /// That of the seat.
    secret: String,
    race: Option<StoredRace>,
    chat: Vec<Line>,
}

/// What this tab last copied, while it has the last seat. Two tabs with one seat would otherwise
/// answer each other's writes for ever.
#[derive(Default)]
pub struct LastUnsent(Option<Stored>);

impl LastUnsent {
    /// Puts the seat's copy in the tab's storage, where a reload would find it.
    pub fn restore(seat: &Seat, storage: &Storage) {
        let Some(stored) = read(storage).filter(|stored| stored.secret == seat.secret) else {
            return;
        };
        // The seat can be taken without them.
        if let Some(race) = stored.race {
            let _ = storage.session.set(kept_race::KEY, &to_json(&race));
        }
        let _ = storage.session.set(unsent_chat::KEY, &to_json(&stored.chat));
    }

    pub fn follow(&mut self, storage: &Storage) {
        let last_secret = || Some(Seat::last_in_browser(storage)?.secret);
        let seat =
            Seat::of_tab(storage).filter(|seat| Some(&seat.secret) == last_secret().as_ref());
        let present = seat.map(|Seat { secret, .. }| Stored {
            secret,
            race: read_json(storage, kept_race::KEY),
            chat: read_json(storage, unsent_chat::KEY).unwrap_or_default(),
        });
        if present == self.0 {
            return;
        }
        match &present {
            Some(stored) => storage.set_setting(LAST_UNSENT, &to_json(stored)),
            // The player has left, and has got the messages back.
            None if read(storage) == self.0 => {
                storage.local.remove(&(storage.owner.key("setting:") + LAST_UNSENT));
            }
            None => {}
        }
        self.0 = present;
    }
}

fn read(storage: &Storage) -> Option<Stored> {
    serde_json::from_str(&storage.setting(LAST_UNSENT)?).ok()
}
