//! What the page asks of the practice client.

use super::Play;
use crate::{Alert, Board, Effect, PracticeRequest};

impl Play {
    /// Whether this page has dealt the player's first game.
    pub fn is_first_visit(&self) -> bool {
        self.is_first_visit
    }

    pub(super) fn open_practice_link(&mut self, link: &str) {
        if self.board.at_table().is_some() {
            self.alert(Alert::LinkAtTable);
        } else {
            self.ask_practice(PracticeRequest::Link(link.to_owned()));
        }
    }

    pub(super) fn leave_practice(&mut self) {
        if self.board.practice().is_some() {
            self.show_board(Board::Own);
            self.refresh();
        }
    }

    pub(super) fn ask_practice(&mut self, request: PracticeRequest) {
        self.effects.push(Effect::Practice(request));
    }
}
