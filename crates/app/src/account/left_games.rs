//! The data of accounts that no longer exist, which no signing in can reach.

use crate::{Owner, Play, Post, Response};
use freecell_account::{Exchange, Refusal, Request};

use super::record::Record;
use super::running::finish;
use super::transfer::Transfer;
use super::{AccountClient, Purpose, TaskError, TaskId, http, keys};
use crate::part::Context;

/// The games, settings and statistics that such an account has left in this browser.
#[derive(Clone, Debug, PartialEq)]
pub struct LeftGames {
    pub owner: Owner,
    /// Empty if the browser has not kept it.
    pub username: String,
}

impl AccountClient {
    /// Those that [`AccountCommand::LookForLeftGames`](super::AccountCommand::LookForLeftGames) has found.
    pub fn left_games(&self, play: &Play) -> Vec<LeftGames> {
        let store = &*play.storage().local;
        let hidden = if self.gone.is_empty() { Vec::new() } else { self.hidden_accounts(play) };
        (hidden.into_iter().filter(|owner| self.gone.contains(owner)))
            .map(|owner| LeftGames { username: Record::of(&owner, store).username, owner })
            .collect()
    }

    /// Any request that names an account is told if that is gone, and an empty one changes nothing.
    pub(super) fn look_for_left_games(&mut self, has_accounts: bool, cx: &mut Context) {
        let hidden = self.hidden_accounts(cx.play);
        if has_accounts {
            self.gone.clear();
            for owner in hidden {
                let post = Post::new(&owner, &Request::Sync(Exchange::default()));
                self.post(post, Purpose::Inquiry(owner), cx);
            }
        } else {
            self.gone = hidden;
        }
    }

    pub(super) fn end_inquiry(&mut self, owner: Owner, response: Option<Response>) {
        if http::read_state(response).is_err_and(|error| error.is(Refusal::AccountGone)) {
            self.gone.push(owner);
        }
    }

    pub(super) fn settle_left_games(
        &mut self,
        id: TaskId,
        owner: Owner,
        keeps_data: bool,
        cx: &mut Context,
    ) {
        if !self.left_games(cx.play).iter().any(|left| left.owner == owner) {
            return finish(id, Err(TaskError::NoLeftGames), cx);
        }
        let to = keeps_data.then(|| self.session.owner.clone());
        let transfer = Transfer::start(id, owner, to, !self.has_account(), cx);
        cx.play.read_storage();
        self.continue_transfer(transfer, Ok(()), None, cx);
    }

    fn hidden_accounts(&self, play: &Play) -> Vec<Owner> {
        let mut owners = keys::accounts(&*play.storage().local);
        owners.retain(|owner| *owner != self.session.owner);
        owners
    }
}
