//! Each line is a request. The store refuses it or takes it, and its SQL never fails.

#![no_main]

use freecell_account::store::{self, Changes};
use freecell_account::{Device, Request};
use rusqlite::Connection;

const ID: &str = "ann";

libfuzzer_sys::fuzz_target!(|text: &str| {
    let requests: Vec<Request> = text.lines().flat_map(serde_json::from_str).collect();
    if !requests.is_empty() {
        serve(requests).expect("the store takes whatever it has not refused");
    }
});

fn serve(requests: Vec<Request>) -> rusqlite::Result<()> {
    let database = Connection::open_in_memory()?;
    database.execute_batch(&[store::ADD_ACCOUNTS, store::ADD_DIGESTS].concat())?;
    database.execute(
        "INSERT INTO accounts (id, username, username_key, password_hash, recovery_hash,
            created_at, keeps_statistics) VALUES (?1, ?1, ?1, '', '', 0, 1)",
        [ID],
    )?;
    for (request, now) in requests.into_iter().zip(1..) {
        match request {
            Request::Sync(exchange) => {
                if let Ok(changes) = Changes::check(exchange, &Device::Unknown) {
                    store::exchange(&database, ID, changes, now)?;
                }
            }
            Request::ShareFacts(share) => {
                store::share_facts(&database, ID, &share)?;
            }
            Request::KeepStatistics { keep } => {
                store::keep_statistics(&database, ID, keep)?;
            }
            Request::EraseStatistics => {
                store::erase_statistics(&database, ID, now)?;
            }
            _ => {}
        }
    }
    Ok(())
}
