//! Requests and replies as text.

use crate::{Owner, Post, Response};
use freecell_account::{
    AccountState, Facts, LedgerState, OTHER_VERSION_STATUS, PATH, Reply, Request, Welcome,
};

use super::AccountError;

const TIMEOUT_MS: u32 = 20_000;
const EXPORT_TIMEOUT_MS: u32 = 180_000;
/// Browsers allow 64 KB for all the requests that outlive their page.
const KEEPALIVE_BYTES: usize = 60_000;

impl Post {
    pub(crate) fn new(owner: &Owner, request: &Request) -> Post {
        let body = serde_json::to_string(request).expect("every request serialises");
        Post {
            path: PATH,
            account: owner.account().unwrap_or_default().to_owned(),
            keepalive: body.len() < KEEPALIVE_BYTES,
            timeout_ms: if matches!(request, Request::Export) {
                EXPORT_TIMEOUT_MS
            } else {
                TIMEOUT_MS
            },
            body,
        }
    }
}

/// Gives what `expected` takes from the reply. Any other reply counts as none.
fn read<T>(
    response: Option<Response>,
    expected: impl FnOnce(Reply) -> Option<T>,
) -> Result<T, AccountError> {
    let Response { status, body } = response.ok_or(AccountError::Unreachable)?;
    if status == OTHER_VERSION_STATUS {
        return Err(AccountError::OtherVersion);
    }
    match serde_json::from_str(&body) {
        Ok(Reply::Refused { cause }) => Err(AccountError::Refused(cause)),
        Ok(reply) => expected(reply).ok_or(AccountError::Unreachable),
        Err(_) => Err(AccountError::Unreachable),
    }
}

pub fn read_done(response: Option<Response>) -> Result<(), AccountError> {
    read(response, |reply| if let Reply::Done = reply { Some(()) } else { None })
}

pub fn read_welcome(response: Option<Response>) -> Result<Welcome, AccountError> {
    read(response, |reply| if let Reply::Welcome(welcome) = reply { Some(welcome) } else { None })
}

pub fn read_code(response: Option<Response>) -> Result<String, AccountError> {
    read(response, |reply| if let Reply::RecoveryCode { code } = reply { Some(code) } else { None })
}

pub fn read_backup(response: Option<Response>) -> Result<String, AccountError> {
    read(response, |reply| if let Reply::Export { backup } = reply { Some(backup) } else { None })
}

pub fn read_state(response: Option<Response>) -> Result<AccountState, AccountError> {
    read(response, |reply| if let Reply::Synced(state) = reply { Some(state) } else { None })
}

pub fn read_facts(response: Option<Response>) -> Result<Facts, AccountError> {
    read(response, |reply| if let Reply::Facts(facts) = reply { Some(facts) } else { None })
}

pub fn read_ledger(response: Option<Response>) -> Result<LedgerState, AccountError> {
    read(response, |reply| if let Reply::Ledger(ledger) = reply { Some(ledger) } else { None })
}
