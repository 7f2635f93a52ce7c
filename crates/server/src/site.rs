//! The routes: the static files, and the few that a static host lacks.

use std::net::SocketAddr;
use std::sync::Arc;

use axum::extract::{ConnectInfo, Request, State, WebSocketUpgrade};
use axum::http::header::{CACHE_CONTROL, CONTENT_SECURITY_POLICY, ORIGIN, X_CONTENT_TYPE_OPTIONS};
use axum::http::{HeaderMap, HeaderValue, StatusCode};
use axum::middleware::{self, Next};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use axum::{Json, Router};
use freecell_table::limits;
use futures_util::TryFutureExt;
use serde_json::json;
use tower_http::compression::CompressionLayer;
use tower_http::services::ServeDir;

use crate::caller::{FOREIGN_ORIGIN, client_address, is_own_origin, may_use_accounts};
use crate::lobby::Lobby;
use crate::{proxy_warning, socket};

/// A message a little over the limit gets a refusal. One over this is not even read.
const LARGEST_READ: usize = 4 * limits::MESSAGE_BYTES;

pub fn router(lobby: Arc<Lobby>, accounts: Router) -> Router {
    let behind_proxy = lobby.options.behind_proxy;
    let router = Router::new()
        .route("/health", get(health))
        .route("/server.json", get(about))
        .fallback_service(ServeDir::new(&lobby.options.site))
        .layer(CompressionLayer::new())
        .layer(middleware::from_fn(add_headers))
        .route("/socket", get(upgrade))
        .with_state(lobby)
        .merge(accounts);
    if behind_proxy { router } else { proxy_warning::add_to(router) }
}

async fn health(State(lobby): State<Arc<Lobby>>) -> Response {
    let store = &lobby.services.store;
    match store.check_writes().and_then(|()| store.count_tables()).await {
        Ok(tables) => Json(json!({ "status": "ok", "tables": tables })).into_response(),
        Err(error) => {
            tracing::error!(%error, "the database is failing");
            (StatusCode::SERVICE_UNAVAILABLE, Json(json!({ "status": "failing" }))).into_response()
        }
    }
}

/// In place of the site's own file of that name, which says that there is no server.
async fn about(
    State(lobby): State<Arc<Lobby>>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    headers: HeaderMap,
) -> impl IntoResponse {
    Json(json!({
        "hasTables": true,
        "hasAccounts": may_use_accounts(&lobby.options, peer.ip(), &headers),
        "publicUrl": lobby.options.public_url,
    }))
}

async fn add_headers(request: Request, next: Next) -> Response {
    let is_hash =
        |part: &str| part.len() >= 12 && part.bytes().all(|digit| digit.is_ascii_hexdigit());
    let is_hashed = request.uri().path().split(['-', '.', '_']).any(is_hash);
    let mut response = next.run(request).await;
    let is_found = response.status().is_success() || response.status() == StatusCode::NOT_MODIFIED;
    let caching =
        if is_hashed && is_found { "public, max-age=31536000, immutable" } else { "no-cache" };
    for (name, value) in [
        (CACHE_CONTROL, caching),
        (X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (CONTENT_SECURITY_POLICY, "frame-ancestors 'self'"),
    ] {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
}

async fn upgrade(
    State(lobby): State<Arc<Lobby>>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Response {
    let address = client_address(&lobby.options, peer.ip(), &headers);
    if !is_own_origin(&lobby.options, &headers) {
        tracing::info!(%address, origin = ?headers.get(ORIGIN), "another origin was refused");
        return (StatusCode::FORBIDDEN, FOREIGN_ORIGIN).into_response();
    }
    // The default buffers would take 128 KB for each connection.
    (upgrade.read_buffer_size(2048).write_buffer_size(0))
        .max_message_size(LARGEST_READ)
        .max_frame_size(LARGEST_READ)
        .on_upgrade(move |socket| {
            lobby.tasks.track_future(socket::serve(socket, lobby.clone(), address))
        })
}
