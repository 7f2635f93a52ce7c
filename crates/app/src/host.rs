//! Whether the site has a server.

use serde::Deserialize;

use crate::{Dialog, Effect, Response, Store};

/// The host's last answer, for the visits on which it cannot be reached.
const HAS_ACCOUNTS_KEY: &str = "freecell:has-accounts";

/// What came of asking for `server.json`.
#[derive(Clone, Debug, PartialEq)]
pub enum Host {
    Server {
        has_accounts: bool,
        /// The address to put in links, if it is not the page's own.
        public_url: Option<String>,
    },
    /// The site is only files.
    Static,
    /// Nothing is known, so the page will ask again.
    Unreachable,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct ServerJson {
    has_tables: bool,
    #[serde(default)]
    has_accounts: bool,
    public_url: Option<String>,
}

impl Host {
    /// A proxy's error, or a captive portal's page, says nothing about what is behind it.
    fn of(response: Option<Response>) -> Host {
        let Some(Response { status, body }) = response else { return Host::Unreachable };
        match (status, serde_json::from_str(&body)) {
            (200, Ok(ServerJson { has_tables: true, has_accounts, public_url })) => {
                Host::Server { has_accounts, public_url }
            }
            (200, Ok(_)) | (404, _) => Host::Static,
            _ => Host::Unreachable,
        }
    }
}

/// Asks the host at the start, and again while it has not answered and there is new reason to.
pub(crate) struct HostInquiry {
    pub answer: Option<Host>,
    /// Whether the answer is more than [`Host::Unreachable`].
    pub is_known: bool,
    pub has_accounts: bool,
    is_due: bool,
    /// Whether a dialog that depends on the host was open at the last step.
    was_needed: bool,
}

impl HostInquiry {
    pub fn new(store: &dyn Store) -> HostInquiry {
        let has_accounts = store.get(HAS_ACCOUNTS_KEY).is_some();
        HostInquiry { answer: None, is_known: false, has_accounts, is_due: true, was_needed: false }
    }

    pub fn receive(&mut self, response: Option<Response>, store: &dyn Store) {
        let host = Host::of(response);
        if host == Host::Unreachable {
            // An earlier request may fail after a later one has succeeded.
            self.answer.get_or_insert(host);
            return;
        }
        self.has_accounts = matches!(host, Host::Server { has_accounts: true, .. });
        self.answer = Some(host);
        self.is_known = true;
        if self.has_accounts {
            // If it cannot be stored, the next visit waits for the host's answer.
            let _ = store.set(HAS_ACCOUNTS_KEY, "");
        } else {
            store.remove(HAS_ACCOUNTS_KEY);
        }
    }

    pub fn note_online(&mut self) {
        self.is_due = !self.is_known;
    }

    pub fn follow(&mut self, dialog: Option<&Dialog>, effects: &mut Vec<Effect>) {
        let is_needed = dialog.is_some_and(Dialog::needs_server);
        let is_missed = is_needed && !self.was_needed && self.answer == Some(Host::Unreachable);
        if self.is_due || is_missed {
            effects.push(Effect::AskHost);
        }
        self.is_due = false;
        self.was_needed = is_needed;
    }
}
