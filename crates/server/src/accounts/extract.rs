//! What a route may ask of its request. Having one of these is proof of its checks.

use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;

use axum::Json;
use axum::extract::{ConnectInfo, FromRequest, FromRequestParts, Request};
use axum::http::header::{AsHeaderName, COOKIE, ORIGIN, SET_COOKIE, USER_AGENT};
use axum::http::request::Parts;
use axum::http::{HeaderName, StatusCode};
use freecell_account::{ACCOUNT_HEADER, Cause};
use serde::de::DeserializeOwned;

use super::failure::Failure;
use super::{Accounts, device, secrets};
use crate::allowance::HOUR_MS;
use crate::caller::{client_address, is_own_origin};
use crate::connections::TIMEOUT;
use crate::now;
use crate::store::{Account, NewSession};

const COOKIE_START: &str = "freecell-session=";
const DAY_MS: u64 = 24 * HOUR_MS;
/// Counted from the day on which it was last used.
const SESSION_MS: u64 = 90 * DAY_MS;

pub type SetCookie = [(HeaderName, String); 1];

/// A request from the site's own page.
pub struct Caller {
    pub address: IpAddr,
    pub device: String,
    is_secure: bool,
}

/// One with a session, for the account that the page expects.
pub struct Member {
    pub caller: Caller,
    pub account: Account,
    token: String,
    expires_at: u64,
}

/// JSON, refused with a cause like anything else.
pub struct Body<T>(pub T);

fn header(parts: &Parts, name: impl AsHeaderName) -> &str {
    parts.headers.get(name).and_then(|value| value.to_str().ok()).unwrap_or_default()
}

impl Caller {
    pub fn begin_session(&self) -> anyhow::Result<(NewSession, SetCookie)> {
        Ok(self.session(&secrets::token()?))
    }

    pub fn end_session(&self) -> SetCookie {
        self.cookie("", 0)
    }

    fn session(&self, token: &str) -> (NewSession, SetCookie) {
        let session =
            NewSession { token_hash: secrets::hash(token), expires_at: now() + SESSION_MS };
        (session, self.cookie(token, SESSION_MS / 1000))
    }

    /// With no Path, a browser sends it to the account's routes alone, under any proxy's sub-path.
    fn cookie(&self, token: &str, seconds: u64) -> SetCookie {
        let secure = if self.is_secure { "; Secure" } else { "" };
        let rules = format!("Max-Age={seconds}; HttpOnly; SameSite=Strict{secure}");
        [(SET_COOKIE, format!("{COOKIE_START}{token}; {rules}"))]
    }
}

impl Member {
    pub fn token_hash(&self) -> String {
        secrets::hash(&self.token)
    }

    /// The same session from today, once a day.
    pub fn renewal(&self) -> Option<(NewSession, SetCookie)> {
        (self.expires_at < now() + SESSION_MS - DAY_MS).then(|| self.caller.session(&self.token))
    }
}

impl FromRequestParts<Arc<Accounts>> for Caller {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, state: &Arc<Accounts>) -> Result<Self, Failure> {
        if !is_own_origin(&state.options, &parts.headers) {
            return Err(Failure::forbidden(Cause::ForeignOrigin));
        }
        let ConnectInfo(peer) = (parts.extensions.get::<ConnectInfo<SocketAddr>>())
            .ok_or_else(|| anyhow::anyhow!("the request has no address"))?;
        Ok(Caller {
            address: client_address(&state.options, peer.ip(), &parts.headers),
            device: device::describe(header(parts, USER_AGENT)),
            // The page's origin tells of TLS whatever the proxy passes on.
            is_secure: header(parts, ORIGIN).starts_with("https:"),
        })
    }
}

impl FromRequestParts<Arc<Accounts>> for Member {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, state: &Arc<Accounts>) -> Result<Self, Failure> {
        let caller = Caller::from_request_parts(parts, state).await?;
        // Another site on the host may have set a cookie that is not ASCII.
        let token = (parts.headers.get_all(COOKIE).iter())
            .flat_map(|cookies| cookies.as_bytes().split(|&byte| byte == b';'))
            .find_map(|cookie| str::from_utf8(cookie).ok()?.trim().strip_prefix(COOKIE_START))
            .unwrap_or_default()
            .to_owned();
        let (named, hash) = (header(parts, ACCOUNT_HEADER), secrets::hash(&token));
        let session = state.store.session(hash, now()).await?;
        let Some((account, expires_at)) = session.filter(|(account, _)| account.id == named) else {
            // A browser may still have that account's games, which no signing in would reach.
            let is_gone = !named.is_empty() && !state.store.has_account(named.to_owned()).await?;
            return Err(if is_gone { Failure::account_gone() } else { Failure::signed_out() });
        };
        state.attempts.request(&account.id, 1)?;
        Ok(Member { caller, account, token, expires_at })
    }
}

impl<T: DeserializeOwned, S: Send + Sync> FromRequest<S> for Body<T> {
    type Rejection = Failure;

    async fn from_request(request: Request, state: &S) -> Result<Self, Failure> {
        let read = (tokio::time::timeout(TIMEOUT, Json::from_request(request, state)).await)
            .map_err(|_| Failure::Refused(StatusCode::REQUEST_TIMEOUT, Cause::RequestTooSlow))?;
        read.map(|Json(body)| Body(body)).map_err(|rejection| match rejection.status() {
            StatusCode::PAYLOAD_TOO_LARGE => Failure::too_large(Cause::RequestTooLarge),
            status => {
                Failure::Refused(status, Cause::MalformedRequest { detail: rejection.body_text() })
            }
        })
    }
}
