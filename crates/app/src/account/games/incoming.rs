//! What becomes of the checkpoints that this browser has missed.

use crate::play::AccountCopy;
use crate::{OpenGame, Remark, is_under_way, replaces};
use freecell_account::{Checkpoint, CheckpointKind, Device};
use freecell_engine::{Id, Save, SaveError};

use super::{Agreement, GameSync, Version, stamp};
use crate::part::Context;

/// What the account has that this browser has not dealt with.
pub struct Incoming {
    /// What this browser had dealt with when it came.
    pub known: Version,
    pub version: Version,
    current: Save,
    device: Device,
    earlier: Vec<(Save, CheckpointKind)>,
}

impl Incoming {
    pub fn read(
        agreed: &Agreement,
        version: Version,
        current: &Checkpoint,
        earlier: &[Checkpoint],
    ) -> Result<Incoming, SaveError> {
        Ok(Incoming {
            known: agreed.version(),
            version,
            current: Save::from_json(&current.save)?,
            device: current.device.clone(),
            earlier: (earlier.iter())
                .filter_map(|each| Some((Save::from_json(&each.save).ok()?, each.kind)))
                .collect(),
        })
    }

    pub fn saves(&self) -> impl Iterator<Item = &Save> {
        self.earlier.iter().map(|(save, _)| save).chain([&self.current])
    }

    /// The games that an account which has lost checkpoints should get again.
    fn lost_games(&self, agreed: &Agreement, open: &OpenGame) -> Vec<Id> {
        let is_behind =
            |save: &&Save| open.successor(save).is_some_and(|own| !replaces(save, &own));
        let games = self.saves().filter(is_behind).map(|save| save.id).chain(agreed.game_id());
        games.filter(|&id| open.copies(id).iter().any(|own| own.game.total() > 0)).collect()
    }
}

/// Whether to take the account's game, keep the open one, or ask the player.
#[derive(Clone, Copy, PartialEq)]
enum Decision {
    Take,
    Keep,
    Ask,
}

impl GameSync {
    /// Opens what has come from the account, or stores it behind, or has the player choose.
    pub fn follow_account(&mut self, agreed: &mut Agreement, cx: &mut Context) {
        self.observe(agreed, cx.own().save());
        let decision = self.incoming.as_ref().map(|new| self.decide(new, agreed, cx.own()));
        let takes = match decision {
            Some(Decision::Ask) => self.choice,
            decision => decision.map(|decision| decision == Decision::Take),
        };
        self.offer(takes.is_none() && cx.play.board().is_own(), cx);
        let Some(takes) = takes.filter(|_| cx.play.is_at_rest()) else { return };
        let Some(incoming) = self.incoming.take() else { return };

        let was_asked = decision == Some(Decision::Ask);
        let (before, device) = (cx.own().save().game.clone(), incoming.device.clone());
        self.settle(incoming, agreed, takes, was_asked, cx);
        if takes && !was_asked && before != cx.own().save().game {
            cx.play.tell(Remark::CarriedOn { device });
        }
    }

    /// Shows or withdraws the offer of the account's game.
    fn offer(&mut self, is_shown: bool, cx: &mut Context) {
        let incoming = self.incoming.as_ref().filter(|_| is_shown);
        if incoming.map(|new| &new.current) != self.offered.as_ref() {
            self.offered = incoming.map(|new| new.current.clone());
            self.choice = None;
            let offer = |new: &Incoming| AccountCopy {
                save: new.current.clone(),
                device: new.device.clone(),
            };
            cx.play.offer_copy(incoming.map(offer));
        }
    }

    fn decide(&self, incoming: &Incoming, agreed: &Agreement, open: &OpenGame) -> Decision {
        let (Incoming { current, earlier, .. }, own) = (incoming, open.save());
        let is_in_account = !self.is_ahead(agreed, own)
            || earlier.iter().any(|(earlier, _)| replaces(earlier, own));
        let is_done_with = if agreed.is_lost { own.game.total() == 0 } else { !is_under_way(own) };
        let is_idle = is_done_with && stamp(own) == self.resumed;
        let is_given_up = agreed.given_up_save().is_some_and(|save| replaces(&save, current));
        // As when the reply to this browser's own checkpoint was lost.
        let is_known =
            || (agreed.revision > 0 || agreed.is_lost) && open.successor(current).is_some();
        if replaces(current, own) {
            Decision::Take
        } else if replaces(own, current) || is_given_up {
            Decision::Keep
        } else if own.id == current.id {
            match (own.game.total(), current.game.total()) {
                (0, _) => Decision::Take,
                (_, 0) => Decision::Keep,
                _ => Decision::Ask,
            }
        } else if is_idle || is_in_account {
            Decision::Take
        } else if own.game.total() == 0 || !is_under_way(current) || is_known() {
            Decision::Keep
        } else {
            Decision::Ask
        }
    }

    /// Opens the account's game or stays with the tab's own, and stores the other.
    fn settle(
        &mut self,
        incoming: Incoming,
        agreed: &mut Agreement,
        takes: bool,
        was_asked: bool,
        cx: &mut Context,
    ) {
        let lost = if agreed.is_lost { incoming.lost_games(agreed, cx.own()) } else { Vec::new() };
        let Incoming { version, current, mut earlier, .. } = incoming;
        agreed.forget_give_up(|gone| {
            let goes_on = |save: &Save| save.id == gone.id && !replaces(gone, save);
            goes_on(&current) || earlier.iter().any(|(save, _)| goes_on(save))
        });
        let (own, given_up) = (cx.own().save().clone(), agreed.given_up_save());
        let is_given_up = |save: &Save| given_up.as_ref().is_some_and(|gone| replaces(gone, save));

        if takes && own.game.total() == 0 && !replaces(&current, &own) {
            cx.play.remove_save(own.clone());
        }
        let forks_other_game = current.id != own.id && forks_stored_game(cx.own(), &current);
        if takes {
            cx.play.receive_save(current.clone());
            if let Some(taken) = cx.own().successor(&current) {
                cx.play.open_save(Save::clone(&taken));
            }
        } else if forks_other_game {
            keep_apart(current.clone(), agreed, cx);
        } else if current.game.total() > 0 && !is_given_up(&current) {
            cx.play.receive_save(current.clone());
        }

        // A board that is set aside may look like one that is about to be replaced.
        earlier.sort_by_key(|(save, _)| cx.own().copies(save.id).is_empty());
        for (save, kind) in earlier.into_iter().filter(|(save, _)| !is_given_up(save)) {
            follow_earlier(save, kind, agreed, cx);
        }

        for id in lost.into_iter().filter(|&id| id != cx.own().save().id) {
            agreed.set_aside(id);
        }

        // A fork that nobody has been asked about stays, for Save options to show.
        let is_choice_open = takes && forks_other_game && !was_asked;
        if cx.own().fork().is_some() && !is_choice_open {
            if let Some(id) = cx.play.settle_fork(false) {
                agreed.set_aside(id);
            }
        } else if takes && was_asked {
            agreed.set_aside(own.id);
        }
        self.agree(agreed, version, &current);
    }
}

/// Deals with a checkpoint that is no longer the account's current one.
fn follow_earlier(save: Save, kind: CheckpointKind, agreed: &mut Agreement, cx: &mut Context) {
    let (copies, is_open) = (cx.own().copies(save.id), save.id == cx.own().save().id);
    if kind == CheckpointKind::GivenUp {
        for copy in copies.iter().filter(|copy| !is_open && replaces(&save, copy)) {
            cx.play.remove_save(Save::clone(copy));
        }
    } else if !is_open && forks_stored_game(cx.own(), &save) {
        // Answering a board set aside with the same board, two devices could go on for ever.
        if kind != CheckpointKind::Aside || same_board(cx.own(), &save).is_none() {
            keep_apart(save, agreed, cx);
        }
    } else if !copies.is_empty()
        || (kind == CheckpointKind::Aside && same_board(cx.own(), &save).is_none())
    {
        cx.play.receive_save(save);
    }
}

/// Keeps a board as a game of its own, here and in the account, whose copy the fork will replace.
fn keep_apart(save: Save, agreed: &mut Agreement, cx: &mut Context) {
    if let Some(id) = same_board(cx.own(), &save) {
        agreed.set_aside(id);
    } else {
        agreed.set_aside(cx.play.set_aside(save));
    }
}

fn forks_stored_game(open: &OpenGame, save: &Save) -> bool {
    let is_fork = |copy: &Save| !replaces(copy, save) && !replaces(save, copy);
    save.game.total() > 0 && open.copies(save.id).iter().any(|copy| is_fork(copy))
}

fn same_board(open: &OpenGame, save: &Save) -> Option<Id> {
    let is_same = |own: &Save| own.series == save.series && own.game == save.game;
    open.played().iter().find(|own| is_same(own)).map(|own| own.id)
}
