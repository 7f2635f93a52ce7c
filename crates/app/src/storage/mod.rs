//! The browser's storage, and whose part of it is open. docs/save-format.md lists the keys.

mod second_copy;

use std::sync::Arc;

use freecell_records::solved;

pub use second_copy::{CopiedItem, CopiedStore};

/// In local storage, the tag of the account that is signed in. In a tab's own, the last that it saw.
pub const OWNER_KEY: &str = "freecell:owner";
/// In local storage, how often the browser's own data has moved into an account. In a tab's own, the
/// last count that it saw. A tab that sleeps through a sign-in and a sign-out sees no other change.
pub const HANDOVERS_KEY: &str = "freecell:handovers";
/// In a tab's own storage, so that a reload keeps its seat and another tab is another person.
pub const SEAT_KEY: &str = "freecell:table";
pub const BOTS_KEY: &str = "freecell:bots";

/// Text under keys, as in localStorage.
pub trait Store: Send + Sync {
    fn keys(&self, prefix: &str) -> Vec<String>;
    fn get(&self, key: &str) -> Option<String>;
    fn set(&self, key: &str, value: &str) -> Result<(), StoreError>;
    fn remove(&self, key: &str);
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum StoreError {
    Blocked,
    Full,
}

/// The browser's own message about a ledger that it would not read or write.
#[derive(Clone, Debug, PartialEq)]
pub struct LedgerError(pub String);

/// Whose games, settings and statistics these are: an account's, or by default the browser's own.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Owner {
    tag: String,
}

impl Owner {
    pub fn of_account(id: &str) -> Owner {
        Owner { tag: format!("@{id}") }
    }

    /// The owner whose tag is stored under `key`.
    pub fn read(store: &dyn Store, key: &str) -> Owner {
        Owner { tag: store.get(key).unwrap_or_default() }
    }

    pub fn tag(&self) -> &str {
        &self.tag
    }

    pub fn account(&self) -> Option<&str> {
        self.tag.strip_prefix('@')
    }

    pub fn key(&self, name: &str) -> String {
        format!("freecell{}:{name}", self.tag)
    }

    /// The name of the ledger with all its statistics.
    pub fn ledger(&self) -> String {
        self.tag.clone()
    }

    /// That of the lines which its account has yet to get.
    pub fn unsent_ledger(&self) -> String {
        format!("{}-unsent", self.tag)
    }

    /// The ledgers that a new line goes to.
    pub fn ledgers(&self) -> Vec<String> {
        std::iter::once(self.ledger()).chain(self.account().map(|_| self.unsent_ledger())).collect()
    }
}

#[derive(Clone)]
pub struct Storage {
    /// Shared by every tab, and kept.
    pub local: Arc<dyn Store>,
    /// This tab's own, kept across its reloads.
    pub session: Arc<dyn Store>,
    pub owner: Owner,
    pub(crate) handovers: Option<String>,
}

impl Storage {
    /// Opens the part of whoever is signed in.
    pub fn new(local: Arc<dyn Store>, session: Arc<dyn Store>) -> Storage {
        let (owner, handovers) = (Owner::read(&*local, OWNER_KEY), local.get(HANDOVERS_KEY));
        Storage { owner, handovers, local, session }
    }

    pub fn setting(&self, name: &str) -> Option<String> {
        self.local.get(&self.setting_key(name))
    }

    /// A setting that cannot be stored still holds for this visit.
    pub fn set_setting(&self, name: &str, value: &str) {
        let _ = self.local.set(&self.setting_key(name), value);
    }

    /// Takes in a setting from elsewhere. Solved puzzles add up, whatever `replaces` says.
    pub(crate) fn adopt_setting(&self, name: &str, value: &str, replaces: bool) {
        match self.setting(name) {
            Some(own) if solved::KEYS.contains(&name) => {
                self.set_setting(name, &solved::union(&own, value));
            }
            Some(_) if !replaces => {}
            _ => self.set_setting(name, value),
        }
    }

    pub fn holds_seat(&self) -> bool {
        [SEAT_KEY, BOTS_KEY].iter().any(|key| self.session.get(key).is_some())
    }

    fn setting_key(&self, name: &str) -> String {
        self.owner.key("setting:") + name
    }
}
