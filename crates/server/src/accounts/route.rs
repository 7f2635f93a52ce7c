//! The one route: who asks, what they ask, and who answers it.

use std::net::SocketAddr;
use std::sync::Arc;

use axum::Json;
use axum::body::{Body, to_bytes};
use axum::extract::{ConnectInfo, State};
use axum::http::HeaderMap;
use axum::http::StatusCode;
use axum::http::header::CONTENT_TYPE;
use axum::response::IntoResponse;
use freecell_account::{OTHER_VERSION_STATUS, Refusal, Request, limits};
use serde_json::json;

use super::answer::Answer;
use super::caller::{Caller, Member};
use super::{Accounts, credentials, export, manage, sync};
use crate::caller::header;
use crate::connections::TIMEOUT;

const SMALL_BODY: usize = 8 * 1024;
/// Only for games and statistics, and only with a session.
const LARGE_BODY: usize = limits::FACTS_AT_ONCE * limits::FACT_BYTES + SMALL_BODY;

pub async fn answer(
    State(accounts): State<Arc<Accounts>>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    headers: HeaderMap,
    body: Body,
) -> Answer {
    let accounts = &*accounts;
    let caller = Caller::check(&accounts.options, peer.ip(), &headers)?;
    let member = Member::check(accounts, &caller, &headers).await?;
    let request = read(&headers, body, member.is_some()).await?;
    let member = member.ok_or(Refusal::SignedOut);
    match request {
        Request::Create { username, password, keeps_statistics } => {
            credentials::create(accounts, &caller, &username, &password, keeps_statistics).await
        }
        Request::SignIn { username, password } => {
            credentials::sign_in(accounts, &caller, &username, &password).await
        }
        Request::Recover { username, code, new_password } => {
            credentials::recover(accounts, &caller, &username, &code, &new_password).await
        }
        Request::ChangePassword { password, new_password } => {
            manage::change_password(accounts, member?, &password, &new_password).await
        }
        Request::RenewCode { password } => manage::renew_code(accounts, member?, &password).await,
        Request::SignOut { everywhere } => manage::sign_out(accounts, member?, everywhere).await,
        Request::Export => export::export(accounts, member?.account).await,
        Request::Delete { password } => manage::delete(accounts, member?, &password).await,
        Request::Sync(exchange) => sync::exchange(accounts, member?, exchange).await,
        Request::ShareFacts(share) => sync::share_facts(accounts, member?.account, share).await,
        Request::KeepStatistics { keep } => {
            sync::keep_statistics(accounts, member?.account, keep).await
        }
        Request::EraseStatistics => sync::erase_statistics(accounts, member?.account).await,
    }
}

/// A page of version 1 shows the reason as it is, and keeps its session and its game.
pub async fn other_version() -> impl IntoResponse {
    let status = StatusCode::from_u16(OTHER_VERSION_STATUS).expect("it is a status");
    let reason = "This page and the server are of different versions. Reload the page.";
    (status, Json(json!({ "reason": reason })))
}

async fn read(headers: &HeaderMap, body: Body, has_session: bool) -> Result<Request, Refusal> {
    // No form can send this type.
    if header(headers, CONTENT_TYPE).split(';').next() != Some("application/json") {
        return Err(Refusal::MalformedRequest);
    }
    let limit = if has_session { LARGE_BODY } else { SMALL_BODY };
    let in_time = tokio::time::timeout(TIMEOUT, to_bytes(body, limit)).await;
    let bytes = in_time.or(Err(Refusal::RequestTooSlow))?.or(Err(Refusal::RequestTooLarge))?;
    let request = serde_json::from_slice(&bytes).or(Err(Refusal::MalformedRequest))?;
    if bytes.len() > SMALL_BODY && !matches!(request, Request::Sync(_) | Request::ShareFacts(_)) {
        return Err(Refusal::RequestTooLarge);
    }
    Ok(request)
}
