//! Accounts: their routes, and what those share. docs/accounts.md has the protocol.

mod attempts;
mod credentials;
mod device;
mod export;
mod extract;
mod failure;
mod manage;
mod passwords;
mod secrets;
mod sync;

use std::sync::Arc;

use axum::Router;
use axum::extract::DefaultBodyLimit;
use axum::http::HeaderValue;
use axum::http::header::{CACHE_CONTROL, X_CONTENT_TYPE_OPTIONS};
use axum::middleware::map_response;
use axum::response::Response;
use axum::routing::post;
use freecell_account::{
    ChangePassword, Create, Delete, EraseStatistics, Exchange, Export, KeepStatistics, Recover,
    RenewCode, Request, ShareFacts, SignIn, SignOut, limits,
};

use crate::options::Options;
use crate::store::Store;
use crate::{SWEEP_INTERVAL, now};
use attempts::Attempts;
use passwords::Passwords;

const SMALL_BODY: usize = 8 * 1024;
const LARGE_BODY: usize = limits::FACTS_AT_ONCE * limits::FACT_BYTES + SMALL_BODY;

pub struct Accounts {
    options: Options,
    store: Store,
    attempts: Attempts,
    passwords: Passwords,
}

type Shared = axum::extract::State<Arc<Accounts>>;

impl Accounts {
    pub fn new(options: Options, store: Store) -> anyhow::Result<Accounts> {
        let attempts = Attempts::new(options.max_per_address);
        Ok(Accounts { options, store, attempts, passwords: Passwords::new()? })
    }

    pub fn router(self: Arc<Self>) -> Router {
        let large = DefaultBodyLimit::max(LARGE_BODY);
        let routes = [
            (Create::PATH, post(credentials::create)),
            (SignIn::PATH, post(credentials::sign_in)),
            (Recover::PATH, post(credentials::recover)),
            (ChangePassword::PATH, post(manage::change_password)),
            (RenewCode::PATH, post(manage::renew_code)),
            (SignOut::PATH, post(manage::sign_out)),
            (Export::PATH, post(export::export)),
            (Delete::PATH, post(manage::delete)),
            (Exchange::PATH, post(sync::exchange).layer(large)),
            (ShareFacts::PATH, post(sync::share_facts).layer(large)),
            (KeepStatistics::PATH, post(sync::keep_statistics)),
            (EraseStatistics::PATH, post(sync::erase_statistics)),
        ];
        (routes.into_iter())
            .fold(Router::new(), |router, (path, route)| router.route(&format!("/{path}"), route))
            .route_layer(DefaultBodyLimit::max(SMALL_BODY))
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
