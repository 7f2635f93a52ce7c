//! Merges the ledger with the account's. Each line that is added here also waits in a book of
//! unsent lines, so that no exchange reads the whole ledger.

use std::sync::Arc;

use freecell_account::{EraseStatistics, KeepStatistics, LedgerState, ShareFacts, limits};

use super::Account;
use super::api::{Trouble, call};
use super::link::Link;
use super::record::Cursor;
use crate::platform::account::{Book, book};
use crate::platform::{self, ledger};
use crate::play::Eraser;

/// The ledger's own first. The browser's own statistics go nowhere, and need no second.
pub fn book_tags(tag: &str) -> Vec<String> {
    let unsent = (!tag.is_empty()).then(|| format!("{tag}-unsent"));
    std::iter::once(tag.to_owned()).chain(unsent).collect()
}

fn storage_trouble(cause: String) -> Trouble {
    Trouble::Passing(format!("This browser would not read or store them. {cause}"))
}

async fn copy(from: &Book, to: &Book) -> Result<String, String> {
    let lines = from.read().wait().await?;
    to.add(&lines).wait().await.map(|_| lines)
}

/// Lines are added before they are removed, so that an interruption loses none.
pub async fn hand_over(from: &str, to: Option<&str>) -> Result<(), String> {
    for tag in to.map(book_tags).unwrap_or_default() {
        copy(&book(from), &book(&tag)).await?;
    }
    for tag in book_tags(from) {
        book(&tag).clear().wait().await?;
    }
    Ok(())
}

impl Account {
    pub(super) async fn share_statistics(self, tag: &str, ledger: LedgerState) {
        let claim = |link: &mut Link| std::mem::replace(&mut link.is_sharing_facts, true);
        if self.change_if_open(tag, claim) == Some(false) {
            let trouble = self.merge_ledgers(tag, ledger).await.err();
            self.change_if_open(tag, |link| {
                (link.is_sharing_facts, link.statistics_trouble) = (false, trouble);
            });
        }
    }

    async fn merge_ledgers(self, tag: &str, mut ledger: LedgerState) -> Result<(), Trouble> {
        let tags = book_tags(tag);
        let (all, unsent) = (book(&tags[0]), book(&tags[1]));
        let mut cursor = self.read().record.facts;
        if cursor.epoch != ledger.epoch {
            if cursor.epoch > 0 && ledger.reset_epoch > cursor.epoch {
                // What the account never had may have been played since the reset, so it stays.
                all.clear().wait().await.map_err(storage_trouble)?;
                copy(&unsent, &all).await.map_err(storage_trouble)?;
            } else {
                copy(&all, &unsent).await.map_err(storage_trouble)?;
            }
            cursor = Cursor { epoch: ledger.epoch, seen: 0 };
            self.advance(tag, cursor);
        }
        if !ledger.is_kept {
            return Ok(());
        }
        let waiting = unsent.read().wait().await.map_err(storage_trouble)?;
        let waiting: Vec<&str> = waiting.lines().filter(|line| limits::is_fact(line)).collect();
        let mut batches = waiting.chunks(limits::FACTS_AT_ONCE);
        while let Some(batch) = batches.next().or((cursor.seen != ledger.lines).then_some(&[])) {
            let lines = batch.iter().map(|&line| line.to_owned()).collect();
            let reply =
                call(tag, &ShareFacts { epoch: cursor.epoch, seen: cursor.seen, lines }).await?;
            // A reset or another tab has come between. The next exchange starts from there.
            if self.change_if_open(tag, |link| link.record.facts) != Some(cursor) {
                break;
            }
            ledger = reply.ledger;
            let Some(lines) = reply.lines else {
                // The database has been restored from a backup, so all is offered again.
                if ledger.epoch == cursor.epoch && ledger.lines < cursor.seen {
                    self.advance(tag, Cursor::default());
                }
                break;
            };
            all.add(&lines.join("\n")).wait().await.map_err(storage_trouble)?;
            unsent.remove(&batch.join("\n")).wait().await.map_err(storage_trouble)?;
            cursor.seen += lines.len() as u64;
            self.advance(tag, cursor);
        }
        Ok(())
    }

    fn advance(self, tag: &str, cursor: Cursor) {
        self.change_if_open(tag, |link| link.record.facts = cursor);
        self.play.read().refresh_statistics();
    }

    pub(super) async fn keep_statistics(self, keep: bool) -> Result<(), String> {
        let tag = self.tag();
        // The account's lines go when it is switched off, so this browser first takes them all.
        self.flush().await;
        let ledger = call(&tag, &KeepStatistics { keep }).await?;
        self.change_if_open(&tag, |link| link.record.keeps_statistics = ledger.is_kept);
        self.share_statistics(&tag, ledger).await;
        Ok(())
    }

    async fn erase_statistics(self) -> Result<String, String> {
        let tag = self.tag();
        let emptied = call(&tag, &EraseStatistics {}).await?;
        let cursor = Cursor { epoch: emptied.epoch, seen: 0 };
        match self.change_if_open(&tag, |link| link.record.facts = cursor) {
            Some(()) => ledger::clear().wait().await,
            None => Ok(String::new()),
        }
    }

    /// Tells the statistics' dialog whether a reset must go through the account.
    pub(super) fn offer_eraser(self, link: &Link) {
        if link.record.keeps_statistics != self.play.read().shared_eraser.is_some() {
            let eraser: Eraser = Arc::new(move |finish| {
                platform::spawn(async move { finish(self.erase_statistics().await) });
            });
            self.play.write().shared_eraser = link.record.keeps_statistics.then_some(eraser);
        }
    }
}
