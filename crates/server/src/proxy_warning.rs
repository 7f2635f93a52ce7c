//! Tells the operator that requests come through a proxy of which the server has not been told.

use std::sync::{Arc, Mutex};

use axum::Router;
use axum::extract::Request;
use axum::middleware::map_request;

use crate::allowance::{Allowance, HOUR_MS};
use crate::{locked, now};

const PROXY_HEADERS: [&str; 4] = ["x-forwarded-for", "x-forwarded-proto", "x-real-ip", "forwarded"];
const WARNINGS: Allowance = Allowance::new(1, HOUR_MS);

pub fn add_to(router: Router) -> Router {
    let warnings = Arc::new(Mutex::new(WARNINGS));
    router.layer(map_request(move |request: Request| {
        let is_proxied = PROXY_HEADERS.iter().any(|name| request.headers().contains_key(*name));
        if is_proxied && locked(&warnings).spend(now()) {
            tracing::warn!(
                "a request came through a proxy: without --behind-proxy, all players share its limits"
            );
        }
        std::future::ready(request)
    }))
}
