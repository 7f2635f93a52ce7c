//! Moving one owner's data to another, the only way in which one person's can reach another's.
//! Games and settings move in the step that changes the owner, and the statistics follow.

use crate::{LedgerError, Owner, Remark};

use super::keys::{self, FORMER_OWNERS_KEY};
use super::record::Record;
use super::running::end_task;
use super::{AccountClient, LedgerWork, TaskError, TaskId, statistics};
use crate::part::Context;

pub struct Transfer {
    id: TaskId,
    from: Owner,
    /// With `None`, the data is removed.
    to: Option<Owner>,
    /// Whether every game has moved.
    games: Result<(), TaskError>,
    /// How the rest of its task has gone, and what is said if all goes well.
    result: Result<(), TaskError>,
    remark: Option<Remark>,
}

impl Transfer {
    /// Moves the games and the settings.
    pub fn start(
        id: TaskId,
        from: Owner,
        to: Option<Owner>,
        takes_settings: bool,
        cx: &Context,
    ) -> Transfer {
        let store = cx.store();
        if from.account().is_some() {
            // Only the name stays, by which whatever does not move can be found again.
            let record =
                Record { username: Record::of(&from, store).username, ..Record::default() };
            let _ = store.set(&keys::record_key(&from), &record.write());
            if to == Some(Owner::default()) {
                keys::add_former_owner(store, &record.username);
            }
        }
        let games = keys::move_data(store, &from, to.as_ref(), takes_settings);
        let games = games.map_err(TaskError::GamesNotMoved);
        Transfer { id, from, to, games, result: Ok(()), remark: None }
    }
}

impl AccountClient {
    /// Moves the statistics, once no tab can add to the old owner's any more.
    pub(super) fn continue_transfer(
        &mut self,
        transfer: Transfer,
        result: Result<(), TaskError>,
        remark: Option<Remark>,
        cx: &mut Context,
    ) {
        let jobs = statistics::move_jobs(&transfer.from, transfer.to.as_ref());
        let transfer = Transfer { result, remark, ..transfer };
        self.work_on_ledgers(jobs, LedgerWork::Transfer(transfer), cx);
    }

    pub(super) fn end_transfer(
        &mut self,
        Transfer { id, from, to, games, result, remark }: Transfer,
        statistics: Result<(), LedgerError>,
        cx: &mut Context,
    ) {
        let moved = games.and(statistics.map_err(match to.as_ref().and_then(Owner::account) {
            Some(_) => TaskError::StatisticsNotBrought,
            None => TaskError::StatisticsLeft,
        }));
        if moved.is_ok() && from != self.session.owner {
            cx.store().remove(&match from.account() {
                Some(_) => keys::record_key(&from),
                None => FORMER_OWNERS_KEY.to_owned(),
            });
        }
        cx.play.note_statistics_changed();
        self.schedule.hurry();
        end_task(id, result.and(moved), remark, cx);
    }
}
