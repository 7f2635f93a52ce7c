//! The data of accounts that no longer exist, which no signing in can reach.

use crate::{Owner, Play, Post, Response};
use freecell_account::{Exchange, Refusal, Request};

use super::record::Record;
use super::running::finish;
use super::transfer::Transfer;
use super::{AccountClient, Purpose, TaskError, TaskId, http, keys};
use crate::part::Context;

impl AccountClient {
    /// Whether [`AccountCommand::LookForLeftGames`](super::AccountCommand::LookForLeftGames) has
    /// found any. Whose they are is never told.
    pub fn has_left_games(&self, play: &Play) -> bool {
        !self.gone_accounts(play).is_empty()
    }

    /// The account whose left games this username claims. Any does if the browser has not kept one.
    pub fn left_games_of(&self, play: &Play, username: &str) -> Option<Owner> {
        let (store, gone) = (&*play.storage().local, self.gone_accounts(play));
        let named = |name: &str| {
            gone.iter().find(|owner| keys::plain(&Record::of(owner, store).username) == name)
        };
        named(&keys::plain(username)).or_else(|| named("")).cloned()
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
        username: &str,
        keeps_data: bool,
        cx: &mut Context,
    ) {
        let Some(owner) = self.left_games_of(cx.play, username) else {
            return finish(id, Err(TaskError::NoLeftGames), cx);
        };
        let to = keeps_data.then(|| self.session.owner.clone());
        let transfer = Transfer::start(id, owner, to, !self.has_account(), cx);
        cx.play.read_storage();
        self.continue_transfer(transfer, Ok(()), None, cx);
    }

    fn gone_accounts(&self, play: &Play) -> Vec<Owner> {
        if self.gone.is_empty() {
            return Vec::new();
        }
        let mut owners = self.hidden_accounts(play);
        owners.retain(|owner| self.gone.contains(owner));
        owners
    }

    fn hidden_accounts(&self, play: &Play) -> Vec<Owner> {
        let mut owners = keys::accounts(&*play.storage().local);
        owners.retain(|owner| *owner != self.session.owner);
        owners
    }
}
