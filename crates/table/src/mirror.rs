use freecell_engine::Game;

use crate::{Board, Chat, Event, MemberId, MemberView, Request, Run, View, limits};

/// What one member knows of a table.
///
/// It keeps no queue of moves. It sends the difference between the player's game and the table's
/// board, one edit at a time, so after any fault the next edit is simply that difference again.
#[derive(Clone, Debug, Default)]
pub struct Mirror {
    pub table: String,
    pub me: MemberId,
    pub view: View,
    pub chat: Vec<Chat>,
    boards: Vec<(MemberId, Board)>,
    /// Whether a change to the member's own board waits for its answer.
    is_waiting: bool,
}

impl Mirror {
    pub fn receive(&mut self, event: &Event) {
        match event {
            Event::Welcome { table, you, chat, .. } => {
                self.table.clone_from(table);
                self.me = *you;
                self.chat.clone_from(chat);
                // The old boards stay in view, but only the table knows which edits it has had.
                self.is_waiting = self.board(*you).is_some();
            }
            Event::View(view) => {
                self.boards.retain(|&(owner, _)| view.is_seated(owner));
                self.is_waiting &= view.is_seated(self.me);
                self.view = view.clone();
            }
            Event::Board { member, board } => {
                self.boards.retain(|(owner, _)| owner != member);
                self.boards.push((*member, Board::clone(board)));
                self.board_has_changed(*member);
            }
            Event::Edited { member, edit } => {
                if let Some((_, board)) = self.boards.iter_mut().find(|(owner, _)| owner == member)
                {
                    // The table has checked it against the same board.
                    let _ = board.apply(edit);
                }
                self.board_has_changed(*member);
            }
            Event::Progress { member, home, total } => self.note_progress(*member, *home, *total),
            Event::Chat { chat, .. } => {
                self.chat.push(chat.clone());
                self.chat.drain(..self.chat.len().saturating_sub(limits::CHAT_KEPT));
            }
            Event::Refused { .. } => self.is_waiting = false,
            Event::Farewell(_) | Event::Pong => {}
        }
    }

    pub fn member(&self, id: MemberId) -> Option<&MemberView> {
        self.view.member(id)
    }

    pub fn board(&self, id: MemberId) -> Option<&Board> {
        self.boards.iter().find(|(owner, _)| *owner == id).map(|(_, board)| board)
    }

    pub fn is_host(&self) -> bool {
        self.view.host == self.me
    }

    pub fn is_racing(&self) -> bool {
        self.member(self.me).is_some_and(|me| me.run == Some(Run::Racing))
    }

    /// The request that brings the member's board up to `game`, if one is needed and may be sent.
    pub fn catch_up(&mut self, game: &Game) -> Option<Request> {
        let me = self.member(self.me).filter(|me| me.is_seated && !self.is_waiting)?;
        let request = match self
            .board(self.me)
            .and_then(|board| Some((board, board.edit_to(game)?)))
        {
            Some((board, edit)) if edit.total == board.total && board.moves() == game.moves() => {
                return None;
            }
            Some((_, edit)) if me.run.is_none_or(|run| run == Run::Racing) => Request::Edit(edit),
            None if me.run.is_none() => Request::Show { link: game.to_link(), total: game.total() },
            _ => return None,
        };
        self.is_waiting = true;
        Some(request)
    }

    fn board_has_changed(&mut self, member: MemberId) {
        self.is_waiting &= member != self.me;
        if let Some(board) = self.board(member) {
            self.note_progress(member, board.position().cards_home(), board.total);
        }
    }

    fn note_progress(&mut self, id: MemberId, home: usize, total: u32) {
        if let Some(member) = self.view.members.iter_mut().find(|member| member.id == id) {
            member.home = home;
            member.total = total;
        }
    }
}
