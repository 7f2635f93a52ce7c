//! Accepts HTTP connections, and ends those that fall silent. `axum::serve` has no timeouts.

use std::io::{self, ErrorKind};
use std::net::SocketAddr;
use std::pin::pin;
use std::time::Duration;

use axum::Router;
use axum::extract::ConnectInfo;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::io::{AsyncRead, AsyncWrite};
use tokio::net::TcpListener;
use tokio_io_timeout::TimeoutStream;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use crate::allowance::Allowance;
use crate::now;

/// The longest wait for a request's head, for its body, and for any of a reply to be taken.
/// It outlasts the ten seconds between a page's requests, which therefore share a connection.
pub const TIMEOUT: Duration = Duration::from_secs(30);
/// For the database, the site's files, and connections that are not at a table.
const SPARE_FILES: u64 = 1024;
const RETRY_INTERVAL: Duration = Duration::from_millis(100);
const LOG_ENTRIES: Allowance = Allowance::new(1, 10_000);

/// Raises the limit on open files as far as it is needed and allowed.
pub fn reserve_files(connections: usize) {
    let needed = (connections as u64).saturating_add(SPARE_FILES);
    match rlimit::increase_nofile_limit(needed) {
        Ok(limit) if limit >= needed => {}
        Ok(limit) => tracing::warn!(
            limit,
            needed,
            "the limit on open files is too low: raise it (ulimit -n), or lower --max-connections"
        ),
        Err(error) => tracing::warn!(%error, needed, "the limit on open files could not be raised"),
    }
}

pub async fn accept(
    listener: TcpListener,
    app: Router,
    stopping: CancellationToken,
    tasks: TaskTracker,
) {
    let mut log_entries = LOG_ENTRIES;
    while let Some(accepted) = stopping.run_until_cancelled(listener.accept()).await {
        match accepted {
            Ok((stream, peer)) => {
                let _ = stream.set_nodelay(true);
                tasks.spawn(serve(stream, peer, app.clone(), stopping.clone()));
            }
            Err(error) if has_hung_up(&error) => {}
            Err(error) => {
                if log_entries.spend(now()) {
                    tracing::error!(%error, "connections cannot be accepted");
                }
                tokio::time::sleep(RETRY_INTERVAL).await;
            }
        }
    }
}

fn has_hung_up(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::ConnectionAborted | ErrorKind::ConnectionReset)
}

async fn serve(
    stream: impl AsyncRead + AsyncWrite + Send + 'static,
    peer: SocketAddr,
    app: Router,
    stopping: CancellationToken,
) {
    let mut stream = TimeoutStream::new(stream);
    stream.set_write_timeout(Some(TIMEOUT));
    let app = TowerToHyperService::new(app);
    let service = service_fn(move |mut request: hyper::Request<_>| {
        request.extensions_mut().insert(ConnectInfo(peer));
        app.call(request)
    });
    // The wait for a head begins on connecting, and again after each reply.
    let mut connection = pin!(
        (http1::Builder::new().timer(TokioTimer::new()).header_read_timeout(TIMEOUT))
            .serve_connection(TokioIo::new(Box::pin(stream)), service)
            .with_upgrades()
    );
    if stopping.run_until_cancelled(connection.as_mut()).await.is_none() {
        connection.as_mut().graceful_shutdown();
        let _ = connection.await;
    }
}

#[cfg(test)]
mod tests;
