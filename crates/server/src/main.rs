//! Serves the site, runs its tables, and keeps its accounts. docs/server.md is the manual.

mod accounts;
mod allowance;
mod broadcast;
mod caller;
mod connections;
mod lobby;
mod options;
mod proxy_warning;
mod room;
mod site;
mod socket;
mod store;

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, SystemTime};

use anyhow::{Context, ensure};
use clap::Parser;
use tokio::net::TcpListener;

use accounts::Accounts;
use lobby::Lobby;
use options::{Command, Options};
use store::Store;

const SWEEP_INTERVAL: Duration = Duration::from_secs(600);
const LONGEST_SHUTDOWN: Duration = Duration::from_secs(5);

/// Milliseconds since 1970. A race's times must hold across a restart, so no steadier clock will do.
fn now() -> u64 {
    SystemTime::UNIX_EPOCH.elapsed().map_or(0, |time| time.as_millis() as u64)
}

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

#[tokio::main]
async fn main() -> anyhow::Result<()> {
    let options = Options::parse();
    if let Some(Command::Backup { file }) = &options.command {
        let bytes = store::back_up(&options.data, file)
            .with_context(|| format!("cannot back up to {}", file.display()))?;
        println!("Wrote {} ({:.1} MB)", file.display(), bytes as f64 / 1e6);
        return Ok(());
    }
    // Reporting that the log cannot be written, as on a full disk, would panic.
    let log = tracing_subscriber::fmt().log_internal_errors(false);
    log.json().flatten_event(true).with_writer(std::io::stderr).init();
    let page = options.site.join("index.html");
    ensure!(page.is_file(), "{} is missing: run scripts/build, or give --site", page.display());
    connections::reserve_files(options.max_connections);
    let store = Store::open(&options.data)
        .with_context(|| format!("cannot use {}", options.data.display()))?;
    let listener = (TcpListener::bind(options.listen).await)
        .with_context(|| format!("cannot listen on {}", options.listen))?;
    let address = listener.local_addr()?;
    let accounts = Arc::new(Accounts::new(options.clone(), store.clone()));
    tokio::spawn(accounts.clone().sweep());
    let lobby = Arc::new(Lobby::new(options, store));
    tokio::spawn(lobby.clone().sweep());

    let stop = stop_signal()?;
    let app = site::router(lobby.clone(), accounts.router());
    let (stopping, tasks) = (lobby.services.stopping.clone(), lobby.tasks.clone());
    lobby.tasks.spawn(connections::accept(listener, app, stopping, tasks));
    tracing::info!(%address, "listening");
    if !address.ip().is_loopback() && !lobby.options.accounts_over_http {
        tracing::info!(
            "other computers get accounts only over HTTPS, or with --accounts-over-http"
        );
    }
    println!(
        "FreeCell is at {}",
        lobby.options.public_url.clone().unwrap_or(format!("http://{address}/"))
    );

    stop.await;
    tracing::info!("stopping");
    lobby.services.stopping.cancel();
    lobby.tasks.close();
    // All that was acknowledged is already stored, so a straggler need not be waited for.
    let _ = tokio::time::timeout(LONGEST_SHUTDOWN, lobby.tasks.wait()).await;
    lobby.services.store.close().await
}

#[cfg(unix)]
fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut terminate, mut interrupt) =
        (signal(SignalKind::terminate())?, signal(SignalKind::interrupt())?);
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}

#[cfg(not(unix))]
fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    Ok(async {
        let _ = tokio::signal::ctrl_c().await;
    })
}
