//! A place at a table on the server, as it is stored.

use crate::{Owner, SEAT_KEY, Storage};
use freecell_table::{Greeting, VERSION};

/// The setting with the last seat that this browser held, for after its tab has closed.
const LAST_SEAT: &str = "last-table";
/// The one with what that seat had yet to send.
pub const LAST_UNSENT: &str = "last-table-unsent";

pub struct Seat {
    /// What the link has after `#table=`.
    pub table: String,
    pub secret: String,
}

impl Seat {
    pub fn of_tab(storage: &Storage) -> Option<Seat> {
        Seat::parse(&storage.session.get(SEAT_KEY)?)
    }

    pub fn last_in_browser(storage: &Storage) -> Option<Seat> {
        Seat::parse(&storage.setting(LAST_SEAT)?)
    }

    pub fn forget_last(storage: &Storage, owner: &Owner) {
        for name in [LAST_SEAT, LAST_UNSENT] {
            storage.local.remove(&(owner.key("setting:") + name));
        }
    }

    /// A seat that cannot be stored still holds until a reload.
    pub fn store(&self, storage: &Storage) {
        let text = format!("{} {}", self.table, self.secret);
        let _ = storage.session.set(SEAT_KEY, &text);
        storage.set_setting(LAST_SEAT, &text);
    }

    /// Without a name it only resumes.
    pub fn into_greeting(self) -> Greeting {
        let Seat { table, secret } = self;
        Greeting { version: VERSION, table: Some(table), secret, name: None, sits: false }
    }

    fn parse(text: &str) -> Option<Seat> {
        let (table, secret) = text.split_once(' ')?;
        Some(Seat { table: table.to_owned(), secret: secret.to_owned() })
    }
}
