//! Merges the ledger with the account's. Each line that is added here also waits in a ledger of
//! unsent lines, so that no exchange reads the whole ledger.

use freecell_account::{Facts, LedgerState, ShareFacts, limits};
use freecell_play::{Event, Owner, SyncEvent};

use super::tasks::{self, Waiting};
use super::{AccountClient, LedgerWork, Request};
use crate::context::Context;
use crate::record::Cursor;
use crate::{LedgerError, LedgerJob, Post, Reply, TaskId, Trouble, http};

pub struct Merge {
    /// The account's copy, as it was last heard of.
    ledger: LedgerState,
    cursor: Cursor,
    /// The lines to send. The first of them are the batch in hand.
    unsent: Vec<String>,
    pub waiting: Vec<Waiting>,
    /// What a waiting task has heard since this merge began, which calls for another.
    newer: Option<LedgerState>,
}

impl Merge {
    fn batch_size(&self) -> usize {
        self.unsent.len().min(limits::FACTS_AT_ONCE)
    }
}

/// What the ledgers are doing for a merge.
pub enum MergeStage {
    ChangingEpoch,
    ReadingUnsent,
    Storing { received: u64 },
}

/// Moves an owner's statistics to another, or with `None` removes them. Lines are added before
/// they are removed, so that an interruption loses none.
pub fn move_jobs(from: &Owner, to: Option<&Owner>) -> Vec<LedgerJob> {
    let copies = to.into_iter().flat_map(Owner::ledgers);
    let copies = copies.map(|to| LedgerJob::Copy { from: from.ledger(), to });
    copies.chain(from.ledgers().into_iter().map(|ledger| LedgerJob::Clear { ledger })).collect()
}

pub fn end_erasing(id: TaskId, erased: Result<(), LedgerError>, cx: &mut Context) {
    if erased.is_ok() {
        cx.send(Event::StatisticsErased);
    }
    tasks::finish(id, erased.map_err(|error| Trouble::Ledger(error).into()), cx);
}

impl AccountClient {
    pub(super) fn erase_own_statistics(&mut self, id: TaskId, cx: &mut Context) {
        self.work_on_ledgers(move_jobs(&self.session.owner, None), LedgerWork::Erase(id), cx);
    }

    pub(super) fn merge_statistics(
        &mut self,
        ledger: LedgerState,
        waiting: Option<Waiting>,
        cx: &mut Context,
    ) {
        match (&mut self.merge, waiting) {
            (Some(merge), Some(waiting)) => {
                merge.waiting.push(waiting);
                merge.newer = Some(ledger);
            }
            (Some(_), None) => {}
            (None, waiting) => self.start_merge(ledger, Vec::from_iter(waiting), cx),
        }
    }

    pub(super) fn continue_merge(
        &mut self,
        stage: MergeStage,
        result: Result<String, LedgerError>,
        cx: &mut Context,
    ) {
        let Some(merge) = &mut self.merge else { return };
        match (result, stage) {
            (Err(error), _) => self.end_merge(Some(Trouble::Ledger(error)), cx),
            (Ok(_), MergeStage::ChangingEpoch) => {
                let cursor = Cursor { epoch: merge.ledger.epoch, seen: 0 };
                self.move_cursor(cursor, cx);
                self.read_unsent(cx);
            }
            (Ok(lines), MergeStage::ReadingUnsent) => {
                let lines = lines.lines().filter(|line| limits::is_fact(line));
                merge.unsent = lines.map(str::to_owned).collect();
                self.send_batch(cx);
            }
            (Ok(_), MergeStage::Storing { received }) => {
                merge.unsent.drain(..merge.batch_size());
                let cursor = Cursor { seen: merge.cursor.seen + received, ..merge.cursor };
                self.move_cursor(cursor, cx);
                self.send_batch(cx);
            }
        }
    }

    pub(super) fn receive_facts(&mut self, reply: Option<Reply>, cx: &mut Context) {
        let Some(merge) = &mut self.merge else { return };
        match http::read::<ShareFacts>(reply) {
            Err(failure) => self.end_merge(Some(failure.into()), cx),
            // A reset or another tab has come between. The next exchange starts from there.
            Ok(_) if self.session.record.facts != merge.cursor => self.end_merge(None, cx),
            Ok(Facts { ledger, lines: None }) => {
                // The database has been restored from a backup, so all is offered again.
                if ledger.epoch == merge.cursor.epoch && ledger.lines < merge.cursor.seen {
                    self.move_cursor(Cursor::default(), cx);
                }
                self.end_merge(None, cx);
            }
            Ok(Facts { ledger, lines: Some(lines) }) => {
                merge.ledger = ledger;
                let (owner, sent) = (&self.session.owner, &merge.unsent[..merge.batch_size()]);
                let jobs = vec![
                    LedgerJob::Merge { ledger: owner.ledger(), lines: lines.join("\n") },
                    LedgerJob::Remove { ledger: owner.unsent_ledger(), lines: sent.join("\n") },
                ];
                let stage = MergeStage::Storing { received: lines.len() as u64 };
                self.work_on_ledgers(jobs, LedgerWork::Merge(stage), cx);
            }
        }
    }

    fn start_merge(&mut self, ledger: LedgerState, waiting: Vec<Waiting>, cx: &mut Context) {
        let cursor = self.session.record.facts;
        self.merge = Some(Merge { ledger, cursor, unsent: Vec::new(), waiting, newer: None });
        if cursor.epoch == ledger.epoch {
            return self.read_unsent(cx);
        }
        let (all, unsent) = (self.session.owner.ledger(), self.session.owner.unsent_ledger());
        let jobs = if cursor.epoch > 0 && ledger.reset_epoch > cursor.epoch {
            // What the account never had may have been played since the reset, so it stays.
            vec![
                LedgerJob::Clear { ledger: all.clone() },
                LedgerJob::Copy { from: unsent, to: all },
            ]
        } else {
            vec![LedgerJob::Copy { from: all, to: unsent }]
        };
        self.work_on_ledgers(jobs, LedgerWork::Merge(MergeStage::ChangingEpoch), cx);
    }

    fn read_unsent(&mut self, cx: &mut Context) {
        if self.merge.as_ref().is_some_and(|merge| merge.ledger.is_kept) {
            let jobs = vec![LedgerJob::Read { ledger: self.session.owner.unsent_ledger() }];
            self.work_on_ledgers(jobs, LedgerWork::Merge(MergeStage::ReadingUnsent), cx);
        } else {
            self.end_merge(None, cx);
        }
    }

    /// An empty batch only asks for the lines that this browser lacks.
    fn send_batch(&mut self, cx: &mut Context) {
        let Some(merge) = &self.merge else { return };
        let Cursor { epoch, seen } = merge.cursor;
        if merge.unsent.is_empty() && seen == merge.ledger.lines {
            return self.end_merge(None, cx);
        }
        let share = ShareFacts { epoch, seen, lines: merge.unsent[..merge.batch_size()].to_vec() };
        self.post(Post::new(&self.session.owner, &share), Request::ShareFacts, cx);
    }

    fn move_cursor(&mut self, cursor: Cursor, cx: &mut Context) {
        if let Some(merge) = &mut self.merge {
            merge.cursor = cursor;
        }
        self.session.record.facts = cursor;
        cx.sync(SyncEvent::StatisticsChanged);
    }

    fn end_merge(&mut self, trouble: Option<Trouble>, cx: &mut Context) {
        self.session.statistics_trouble = trouble;
        let Some(Merge { waiting, newer, .. }) = self.merge.take() else { return };
        match newer {
            Some(ledger) => self.start_merge(ledger, waiting, cx),
            None => self.resume_tasks(waiting, cx),
        }
    }
}
