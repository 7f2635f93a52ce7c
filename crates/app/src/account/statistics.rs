//! Merges the ledger with the account's. Each line that is added here also waits in a ledger of
//! unsent lines, so that the whole ledger is read only when it is not known to match the account's.

use crate::{LedgerError, LedgerJob, Owner, Post, Response};
use freecell_account::{Facts, LedgerState, Request, ShareFacts, digest, limits};

use super::record::Cursor;
use super::running::{Waiting, finish};
use super::{AccountClient, AccountError, LedgerWork, Purpose, TaskId, http};
use crate::part::Context;

fn is_reset_since(ledger: LedgerState, cursor: Cursor) -> bool {
    match cursor.reset_at {
        Some(known) => ledger.reset_at > known,
        None => cursor.epoch > 0 && ledger.reset_epoch > cursor.epoch,
    }
}

pub struct Merge {
    /// As it was last heard of.
    ledger: LedgerState,
    cursor: Cursor,
    /// The lines to send. The first of them are the batch in hand.
    unsent: Vec<String>,
    pub waiting: Vec<Waiting>,
    /// What a waiting task has heard since this merge began, which calls for another.
    newer: Option<LedgerState>,
    /// How often the two ledgers have been found to differ with nothing left to send or fetch.
    mismatches: u32,
}

impl Merge {
    fn batch_size(&self) -> usize {
        self.unsent.len().min(limits::FACTS_AT_ONCE)
    }
}

/// What the ledgers are doing for a merge.
pub enum MergeStage {
    StartingOver,
    ReadingUnsent,
    Storing { received: u64, digest: u64 },
    Comparing,
}

/// Moves an owner's statistics to another, or with `None` removes them. Lines are added before
/// they are removed, and first as unsent, so that neither an interruption nor a reset loses any.
pub fn move_jobs(from: &Owner, to: Option<&Owner>) -> Vec<LedgerJob> {
    let copies = to.into_iter().flat_map(|to| to.ledgers().into_iter().rev());
    // While a reset is under way, some lines are only among the unsent.
    let copies = copies.flat_map(|to| {
        from.ledgers().into_iter().map(move |from| LedgerJob::Copy { from, to: to.clone() })
    });
    copies.chain(from.ledgers().into_iter().map(|ledger| LedgerJob::Clear { ledger })).collect()
}

pub fn end_erasing(id: TaskId, erased: Result<(), LedgerError>, cx: &mut Context) {
    if erased.is_ok() {
        cx.play.note_statistics_erased();
    }
    finish(id, erased.map_err(|error| AccountError::Ledger(error).into()), cx);
}

impl AccountClient {
    pub(super) fn erase_own_statistics(&mut self, id: TaskId, cx: &mut Context) {
        self.session.record.facts.seen = 0;
        self.session.matched_lines = None;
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
            (Err(error), _) => self.end_merge(Some(AccountError::Ledger(error)), cx),
            (Ok(_), MergeStage::StartingOver) => {
                let reset_at = merge.cursor.reset_at.max(Some(merge.ledger.reset_at));
                let cursor = Cursor { epoch: merge.ledger.epoch, seen: 0, reset_at };
                self.session.matched_lines = None;
                self.move_cursor(cursor, cx);
                self.read_unsent(cx);
            }
            (Ok(lines), MergeStage::ReadingUnsent) => {
                let lines = lines.lines().filter(|line| limits::is_fact(line));
                merge.unsent = lines.map(str::to_owned).collect();
                self.send_batch(cx);
            }
            (Ok(_), MergeStage::Storing { received, digest }) => {
                merge.unsent.drain(..merge.batch_size());
                let cursor = Cursor { seen: merge.cursor.seen + received, ..merge.cursor };
                // Short of the end, the browser has sent lines that it has yet to see again.
                let is_at_end = cursor.seen == merge.ledger.lines;
                let matched = &mut self.session.matched_lines;
                *matched = matched.filter(|_| is_at_end).map(|earlier| earlier ^ digest);
                self.move_cursor(cursor, cx);
                self.send_batch(cx);
            }
            (Ok(lines), MergeStage::Comparing) => self.compare(&lines, cx),
        }
    }

    pub(super) fn receive_facts(&mut self, response: Option<Response>, cx: &mut Context) {
        let Some(merge) = &mut self.merge else { return };
        let Facts { ledger, lines } = match http::read_facts(response) {
            Err(error) => return self.end_merge(Some(error), cx),
            // A reset or another tab has come between. The next exchange starts from there.
            Ok(_) if self.session.record.facts != merge.cursor => return self.end_merge(None, cx),
            Ok(facts) => facts,
        };
        merge.ledger = ledger;
        let has_shrunk = ledger.epoch == merge.cursor.epoch && ledger.lines < merge.cursor.seen;
        match lines {
            _ if is_reset_since(merge.ledger, merge.cursor) => self.start_over(cx),
            None if has_shrunk => self.start_over(cx),
            None => self.end_merge(None, cx),
            Some(lines) => {
                let (owner, sent) = (&self.session.owner, &merge.unsent[..merge.batch_size()]);
                let jobs = vec![
                    LedgerJob::Merge { ledger: owner.ledger(), lines: lines.join("\n") },
                    LedgerJob::Remove { ledger: owner.unsent_ledger(), lines: sent.join("\n") },
                ];
                let stage =
                    MergeStage::Storing { received: lines.len() as u64, digest: digest(lines) };
                self.work_on_ledgers(jobs, LedgerWork::Merge(stage), cx);
            }
        }
    }

    fn start_merge(&mut self, ledger: LedgerState, waiting: Vec<Waiting>, cx: &mut Context) {
        let known = &mut self.session.record.facts;
        let goes_on = known.epoch == ledger.epoch && !is_reset_since(ledger, *known);
        if goes_on {
            known.reset_at = known.reset_at.max(Some(ledger.reset_at));
        }
        let (cursor, unsent) = (*known, Vec::new());
        self.merge = Some(Merge { ledger, cursor, unsent, waiting, newer: None, mismatches: 0 });
        if goes_on { self.read_unsent(cx) } else { self.start_over(cx) }
    }

    /// Asks for all the account's lines, and offers it all of this browser's that no reset has taken.
    fn start_over(&mut self, cx: &mut Context) {
        let Some(merge) = &self.merge else { return };
        let (all, unsent) = (self.session.owner.ledger(), self.session.owner.unsent_ledger());
        let jobs = if is_reset_since(merge.ledger, merge.cursor) {
            // What the account never had may have been played since the reset, so it stays.
            vec![
                LedgerJob::Clear { ledger: all.clone() },
                LedgerJob::Copy { from: unsent, to: all },
            ]
        } else {
            vec![LedgerJob::Copy { from: all, to: unsent }]
        };
        self.work_on_ledgers(jobs, LedgerWork::Merge(MergeStage::StartingOver), cx);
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
        let (Cursor { epoch, seen, .. }, owner) = (merge.cursor, &self.session.owner);
        if !merge.unsent.is_empty() || seen != merge.ledger.lines {
            let lines = merge.unsent[..merge.batch_size()].to_vec();
            let post = Post::new(owner, &Request::ShareFacts(ShareFacts { epoch, seen, lines }));
            self.post(post, Purpose::ShareFacts, cx);
        } else if self.session.matched_lines != Some(merge.ledger.digest) {
            let jobs = vec![LedgerJob::Read { ledger: owner.ledger() }];
            self.work_on_ledgers(jobs, LedgerWork::Merge(MergeStage::Comparing), cx);
        } else {
            self.end_merge(None, cx);
        }
    }

    /// Equal counts prove nothing: a restored account may have come to the same by other lines.
    fn compare(&mut self, lines: &str, cx: &mut Context) {
        let Some(merge) = &mut self.merge else { return };
        if self.session.record.facts != merge.cursor {
            return self.end_merge(None, cx);
        }
        let own = digest(lines.lines().filter(|line| limits::is_fact(line)));
        let is_equal = merge.ledger.digest == own;
        if !is_equal {
            merge.mismatches += 1;
        }
        match merge.mismatches {
            // A line may have been added since the unsent ones were read.
            1 if !is_equal => self.read_unsent(cx),
            2 if !is_equal => self.start_over(cx),
            // If starting over has not helped, doing so at every exchange would not either.
            _ => {
                self.session.matched_lines = Some(merge.ledger.digest);
                self.end_merge(None, cx);
            }
        }
    }

    fn move_cursor(&mut self, cursor: Cursor, cx: &mut Context) {
        if let Some(merge) = &mut self.merge {
            merge.cursor = cursor;
        }
        self.session.record.facts = cursor;
        cx.play.note_statistics_changed();
    }

    fn end_merge(&mut self, error: Option<AccountError>, cx: &mut Context) {
        self.session.statistics_error = error;
        cx.play.note_account_statistics(self.session.has_statistics());
        let Some(Merge { waiting, newer, .. }) = self.merge.take() else { return };
        match newer {
            Some(ledger) => self.start_merge(ledger, waiting, cx),
            None => self.resume_tasks(waiting, cx),
        }
    }
}
