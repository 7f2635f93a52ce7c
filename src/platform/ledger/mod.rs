//! Ledgers: sets of the statistics' lines, by name. They are kept in IndexedDB, where they cannot
//! crowd out saved games. What the lines mean is in crates/records.

mod database;

use std::cell::RefCell;

use freecell_app::LedgerJob;
use rand::Rng;

use super::second_copy::local;

thread_local! {
    /// Waiting lines that localStorage has refused, with the keys that they would have had.
    static REFUSED: RefCell<Vec<(String, String)>> = const { RefCell::new(Vec::new()) };
}

fn waiting_prefix(ledger: &str) -> String {
    format!("freecell{ledger}:facts:")
}

/// The lines wait in localStorage on their way, since only that has written by the time it returns.
pub fn add_waiting(ledger: &str, lines: &str) {
    let key = format!("{}{}", waiting_prefix(ledger), super::rng().next_u64());
    if local().set(&key, lines).is_err() {
        REFUSED.with_borrow_mut(|refused| refused.push((key, lines.to_owned())));
    }
}

/// Gives the lines of the last reading among the jobs.
pub async fn work(jobs: Vec<LedgerJob>) -> Result<String, String> {
    let mut last_read = String::new();
    for job in jobs {
        match job {
            LedgerJob::Read { ledger } => last_read = read(&ledger).await?,
            LedgerJob::Merge { ledger, lines } => merge(&ledger, &lines).await?,
            LedgerJob::Remove { ledger, lines } => {
                database::change(&ledger, &lines, database::Change::Remove).await?;
            }
            LedgerJob::Copy { from, to } => merge(&to, &read(&from).await?).await?,
            LedgerJob::Clear { ledger } => clear(&ledger).await?,
        }
    }
    Ok(last_read)
}

/// Adds any number of lines, all or none. Each error here is in the browser's own words.
pub async fn merge(ledger: &str, lines: &str) -> Result<(), String> {
    database::change(ledger, lines, database::Change::Add).await
}

pub async fn read(ledger: &str) -> Result<String, String> {
    store_waiting(ledger).await?;
    database::read(ledger).await
}

pub async fn clear(ledger: &str) -> Result<(), String> {
    store_waiting(ledger).await?;
    database::clear(ledger).await
}

pub async fn store_waiting(ledger: &str) -> Result<(), String> {
    let prefix = waiting_prefix(ledger);
    let mut waiting = REFUSED.with_borrow(Vec::clone);
    waiting.retain(|(key, _)| key.starts_with(&prefix));
    let stored = |key: String| local().get(&key).map(|lines| (key, lines));
    waiting.extend(local().keys(&prefix).into_iter().filter_map(stored));

    let (keys, lines): (Vec<String>, Vec<String>) = waiting.into_iter().unzip();
    merge(ledger, &lines.join("\n")).await?;
    REFUSED.with_borrow_mut(|refused| refused.retain(|(key, _)| !keys.contains(key)));
    for key in &keys {
        local().remove(key);
    }
    Ok(())
}
