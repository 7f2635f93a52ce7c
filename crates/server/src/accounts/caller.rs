//! Who makes a request, and their session. Having one of these is proof of its checks.

use std::net::IpAddr;

use axum::http::HeaderMap;
use axum::http::header::{COOKIE, ORIGIN, USER_AGENT};
use cookie::time::Duration;
use cookie::{Cookie, SameSite};
use freecell_account::{ACCOUNT_HEADER, Device, Refusal};

use super::answer::Failure;
use super::{Accounts, device, secrets};
use crate::allowance::HOUR_MS;
use crate::caller::{client_address, header, is_own_origin, may_use_accounts};
use crate::now;
use crate::options::Options;
use crate::store::{Account, NewSession};

const COOKIE_NAME: &str = "freecell-session";
const DAY_MS: u64 = 24 * HOUR_MS;
/// Counted from the day on which it was last used.
const SESSION_MS: u64 = 90 * DAY_MS;

/// A request from the site's own page.
#[derive(Clone)]
pub struct Caller {
    pub address: IpAddr,
    pub device: Device,
    is_secure: bool,
}

/// One with a session, for the account that the page expects.
pub struct Member {
    pub caller: Caller,
    pub account: Account,
    token: String,
    expires_at: u64,
}

fn session_token(headers: &HeaderMap) -> Option<String> {
    // Another site on the host may have set a cookie that is not ASCII.
    let lists = headers.get_all(COOKIE).iter().map(|list| String::from_utf8_lossy(list.as_bytes()));
    let mut cookies = lists.flat_map(Cookie::split_parse).flatten();
    cookies.find(|cookie| cookie.name() == COOKIE_NAME).map(|cookie| cookie.value().to_owned())
}

impl Caller {
    pub fn check(options: &Options, peer: IpAddr, headers: &HeaderMap) -> Result<Caller, Refusal> {
        if !is_own_origin(options, headers) {
            return Err(Refusal::ForeignOrigin);
        }
        if !may_use_accounts(options, peer, headers) {
            return Err(Refusal::NeedsHttps);
        }
        Ok(Caller {
            address: client_address(options, peer, headers),
            device: device::describe(header(headers, USER_AGENT)),
            // The page's origin tells of TLS whatever the proxy passes on.
            is_secure: header(headers, ORIGIN).starts_with("https:"),
        })
    }

    pub fn begin_session(&self) -> anyhow::Result<(NewSession, Cookie<'static>)> {
        Ok(self.session(&secrets::token()?))
    }

    pub fn end_session(&self) -> Cookie<'static> {
        self.cookie("", 0)
    }

    fn session(&self, token: &str) -> (NewSession, Cookie<'static>) {
        let session =
            NewSession { token_hash: secrets::hash(token), expires_at: now() + SESSION_MS };
        (session, self.cookie(token, SESSION_MS / 1000))
    }

    /// With no Path, a browser sends it to `account/` alone, under any proxy's sub-path.
    fn cookie(&self, token: &str, seconds: u64) -> Cookie<'static> {
        Cookie::build((COOKIE_NAME, token.to_owned()))
            .max_age(Duration::seconds(seconds as i64))
            .http_only(true)
            .same_site(SameSite::Strict)
            .secure(self.is_secure)
            .build()
    }
}

impl Member {
    /// `None` if the request names no account.
    pub async fn check(
        accounts: &Accounts,
        caller: &Caller,
        headers: &HeaderMap,
    ) -> Result<Option<Member>, Failure> {
        let named = header(headers, ACCOUNT_HEADER);
        if named.is_empty() {
            return Ok(None);
        }
        let token = session_token(headers).unwrap_or_default();
        let session = accounts.store.session(secrets::hash(&token), now()).await?;
        let Some((account, expires_at)) = session.filter(|(account, _)| account.id == named) else {
            // A browser may still have that account's games, which no signing in would reach.
            let exists = accounts.store.has_account(named.to_owned()).await?;
            return Err(if exists { Refusal::SignedOut } else { Refusal::AccountGone }.into());
        };
        accounts.attempts.request(&account.id, 1)?;
        Ok(Some(Member { caller: caller.clone(), account, token, expires_at }))
    }

    pub fn token_hash(&self) -> String {
        secrets::hash(&self.token)
    }

    /// The same session from today, once a day.
    pub fn renewal(&self) -> Option<(NewSession, Cookie<'static>)> {
        (self.expires_at < now() + SESSION_MS - DAY_MS).then(|| self.caller.session(&self.token))
    }
}
