//! One database for each ledger. Lines lie in buckets by how they begin, so adding one rewrites little.

use std::collections::{BTreeMap, BTreeSet};

use futures::future::{Either, select};
use gloo_timers::future::TimeoutFuture;
use idb::{Database, ObjectStore, TransactionMode, TransactionResult};
use leptos::task::spawn_local;
use wasm_bindgen::JsValue;

const STORE: &str = "facts";
const ANSWER_MS: u32 = 10_000;

#[derive(Clone, Copy)]
pub enum Change {
    Add,
    Remove,
}

pub async fn change(ledger: &str, lines: &str, change: Change) -> Result<(), String> {
    let mut buckets: BTreeMap<String, Vec<&str>> = BTreeMap::new();
    for line in lines.split('\n').filter(|line| !line.is_empty()) {
        buckets.entry(line.chars().take(2).collect()).or_default().push(line);
    }
    transact(ledger, async |store| {
        for (key, lines) in buckets {
            change_bucket(store, key.into(), &lines, change).await?;
        }
        Ok(())
    })
    .await
}

pub async fn read(ledger: &str) -> Result<String, String> {
    let buckets = transact(ledger, async |store| store.get_all(None, None)?.await).await?;
    Ok(buckets.iter().filter_map(JsValue::as_string).collect::<Vec<_>>().join("\n"))
}

pub async fn clear(ledger: &str) -> Result<(), String> {
    transact(ledger, async |store| store.clear()?.await).await
}

async fn change_bucket(
    store: &ObjectStore,
    key: JsValue,
    lines: &[&str],
    change: Change,
) -> Result<(), idb::Error> {
    let stored = store.get(key.clone())?.await?.and_then(|text| text.as_string());
    let mut bucket: BTreeSet<&str> = stored.iter().flat_map(|text| text.split('\n')).collect();
    match change {
        Change::Add => bucket.extend(lines),
        Change::Remove => {
            for line in lines {
                bucket.remove(line);
            }
        }
    }
    if bucket.is_empty() {
        store.delete(key)?.await
    } else {
        store.put(&Vec::from_iter(bucket).join("\n").into(), Some(&key))?.await.map(drop)
    }
}

/// Runs one transaction, and gives its result once it has been committed.
async fn transact<T>(
    ledger: &str,
    work: impl AsyncFnOnce(&ObjectStore) -> Result<T, idb::Error>,
) -> Result<T, String> {
    let database = Database::builder(&format!("freecell-statistics{ledger}"))
        .version(1)
        .add_object_store(ObjectStore::builder(STORE));
    let database = answer_to(database.build()).await?;
    let transaction = database.transaction(&[STORE], TransactionMode::ReadWrite);
    // It stays open for the transaction.
    database.close();
    let transaction = transaction.map_err(words)?;
    let store = transaction.object_store(STORE).map_err(words)?;
    // Another tab's transaction may be stuck, and all later ones wait for it.
    let result = match answer_to(store.count(None).map_err(words)?.into_future()).await {
        Ok(_) => work(&store).await.map_err(words),
        Err(cause) => Err(cause),
    };
    match result {
        Ok(result) => match transaction.await.map_err(words)? {
            TransactionResult::Committed => Ok(result),
            TransactionResult::Aborted => {
                Err(store.transaction().error().map(|error| error.message()).unwrap_or_default())
            }
        },
        Err(error) => {
            // A request that fails has already aborted it.
            let _ = transaction.abort();
            Err(error)
        }
    }
}

/// For a request that takes no time, unless the database hangs.
async fn answer_to<T>(
    request: impl Future<Output = Result<T, idb::Error>> + 'static,
) -> Result<T, String> {
    match select(Box::pin(request), TimeoutFuture::new(ANSWER_MS)).await {
        Either::Left((answer, _)) => answer.map_err(words),
        Either::Right((_, request)) => {
            // The browser may answer after all, and its listeners must then still exist.
            spawn_local(async { drop(request.await) });
            Err("IndexedDB does not answer.".to_owned())
        }
    }
}

fn words(error: idb::Error) -> String {
    use idb::Error::*;
    match error {
        DomException(exception) => exception.message(),
        IndexedDbNotFound(thrown) | IndexedDbOpenFailed(thrown) | UpdateFailed(thrown) => {
            crate::platform::message(&thrown)
        }
        other => other.to_string(),
    }
}
