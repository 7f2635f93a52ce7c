//! Boards, and who may see them: a racer sees only their own.

use freecell_engine::Game;

use super::{Member, Table};
use crate::{Board, Edit, Event, MemberId, Refusal, Run};

fn can_see(viewer: &Member, owner: MemberId) -> bool {
    viewer.id == owner || !viewer.is_racing()
}

impl Table {
    pub fn board(&self, id: MemberId) -> Option<&Board> {
        self.member(id).ok()?.board.as_ref()
    }

    pub(super) fn show(&mut self, id: MemberId, link: &str, total: u32) -> Result<(), Refusal> {
        match self.member(id)? {
            member if !member.is_seated => return Err(Refusal::NotSeated),
            // It was on its way when the race began.
            member if member.run.is_some() => return Ok(()),
            _ => {}
        }
        let game = Game::from_link(link).or(Err(Refusal::Illegal))?;
        self.member_mut(id)?.board = Some(Board::new(self.next_number(), &game, total)?);
        self.has_changed = true;
        self.send_board(id, &self.present(|_| true));
        Ok(())
    }

    pub(super) fn edit(&mut self, id: MemberId, edit: Edit, now: u64) -> Result<(), Refusal> {
        let member = self.member_mut(id)?;
        let is_racing = member.is_racing();
        let has_finished = member.run.is_some() && !is_racing;
        let board = member.board.as_mut().ok_or(Refusal::NotSeated)?;
        if edit.board != board.id || edit.number <= board.edits {
            self.send_board(id, &[id]);
            return Ok(());
        }
        if has_finished {
            return Err(Refusal::NotRacing);
        }
        board.apply(&edit)?;
        let is_won = board.position().is_won();
        let (home, total) = member.progress();
        let at = member.time_edit(now);
        self.has_changed = true;
        self.send(self.present(|viewer| can_see(viewer, id)), Event::Edited { member: id, edit });
        self.send(
            self.present(|viewer| !can_see(viewer, id)),
            Event::Progress { member: id, home, total },
        );
        if is_racing && is_won { self.finish(id, Run::Won, at, now) } else { Ok(()) }
    }

    /// Sends each of these members every board that they may see.
    pub(super) fn send_boards(&mut self, to: Vec<MemberId>) {
        for place in 0..self.members.len() {
            self.send_board(self.members[place].id, &to);
        }
    }

    fn send_board(&mut self, member: MemberId, to: &[MemberId]) {
        if let Some(board) = self.board(member).cloned().map(Box::new) {
            let viewers = self.present(|viewer| to.contains(&viewer.id) && can_see(viewer, member));
            self.send(viewers, Event::Board { member, board });
        }
    }
}
