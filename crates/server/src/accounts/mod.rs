//! Accounts: their requests, and what those share. docs/protocols.md has the protocol.

mod answer;
mod attempts;
mod caller;
mod credentials;
mod device;
mod export;
mod hasher;
mod manage;
mod passwords;
mod route;
mod secrets;
mod sync;

use std::sync::Arc;

use axum::Router;
use axum::http::HeaderValue;
use axum::http::header::{CACHE_CONTROL, X_CONTENT_TYPE_OPTIONS};
use axum::middleware::map_response;
use axum::response::Response;
use axum::routing::post;
use freecell_account::PATH;

use crate::options::Options;
use crate::store::Store;
use crate::{SWEEP_INTERVAL, now};
use attempts::Attempts;
use passwords::Passwords;

pub struct Accounts {
    options: Options,
    store: Store,
    attempts: Attempts,
    passwords: Passwords,
}

impl Accounts {
    pub fn new(options: Options, store: Store) -> Accounts {
        let attempts = Attempts::new(options.max_per_address);
        Accounts { options, store, attempts, passwords: Passwords::new() }
    }

    pub fn router(self: Arc<Self>) -> Router {
        Router::new()
            .route(&format!("/{PATH}"), post(route::answer))
            .route("/account/{other}", post(route::other_version))
            .route_layer(map_response(keep_private))
            .with_state(self)
    }

    pub async fn sweep(self: Arc<Self>) {
        loop {
            if let Err(error) = self.store.end_expired_sessions(now()).await {
                tracing::error!(%error, "expired sessions could not be removed");
            }
            self.attempts.sweep();
            tokio::time::sleep(SWEEP_INTERVAL).await;
        }
    }
}

async fn keep_private(mut response: Response) -> Response {
    let headers = response.headers_mut();
    headers.insert(CACHE_CONTROL, HeaderValue::from_static("no-store"));
    headers.insert(X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    response
}
