//! A table's board, or an exercise, in place of the player's own game.

use super::Play;
use crate::Board;

impl Play {
    pub(crate) fn show_board(&mut self, mut board: Board) {
        let id = |board: &Board| board.other().map(|(id, _)| id);
        if id(&board) != id(&self.board) {
            // Play begins at once, whatever the player was reading.
            let begins = matches!(board, Board::Race(_) | Board::Practice(_));
            self.close_dialog_if(|dialog| begins || board.check(dialog.access()).is_err());
            self.own.flush(&mut self.rng);
            self.offers.is_newcomer = false;
            self.board = board;
            return self.refresh();
        }
        let (moves, total, position) =
            (self.game().moves().len(), self.game().total(), self.shown.position);
        match &mut board {
            // A racer is ahead of the table, unless they have played on in another tab.
            Board::Race(race) if race.game.total() <= total => race.game.clone_from(self.game()),
            Board::Watched(_) => self.shown.hand = None,
            _ => {}
        }
        self.board = board;
        if (self.game().total(), *self.game().position()) != (total, position) {
            self.show_moves_since(moves, &position);
        }
        self.refresh();
    }
}
