//! What the views show of the play.

use freecell_engine::{Game, Standing};

use super::{Alert, Board, Command, Dialog, Exercise, Play, Remark, Scene};
use crate::{Now, OpenGame, Settings, Storage};

impl Play {
    /// Whether a button for the command would do anything now.
    pub fn can(&self, command: &Command) -> bool {
        let game = self.game();
        self.board.check(command.access()).is_ok()
            && match command {
                Command::Undo => game.can_undo() || self.abandoned_attempt().is_some(),
                Command::Redo => game.can_redo(),
                Command::SendHome | Command::Hint => !game.position().is_won(),
                Command::AutoFinish => game.position().can_auto_finish(),
                Command::PlayFrom { moves } => game.can_rewind(*moves),
                Command::OpenDialog(Dialog::Review) => !game.moves().is_empty(),
                _ => true,
            }
    }

    pub fn storage(&self) -> &Storage {
        &self.storage
    }

    pub fn settings(&self) -> Settings {
        self.settings
    }

    pub fn nickname(&self) -> &str {
        &self.nickname
    }

    /// The tag of the chosen language, or nothing for the browser's.
    pub fn language(&self) -> &str {
        &self.language
    }

    /// The player's own game, also while another board is shown.
    pub fn own(&self) -> &OpenGame {
        &self.own
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The game that is shown.
    pub fn game(&self) -> &Game {
        self.board.other().map_or(&self.own.save().game, |(_, game)| game)
    }

    pub fn standing(&self) -> Standing {
        self.shown.standing
    }

    pub fn is_holding(&self) -> bool {
        self.shown.hand.is_some()
    }

    pub fn is_holding_run(&self) -> bool {
        self.shown.hand.is_some_and(|hand| hand.count() > 1)
    }

    pub fn scene(&self) -> Scene {
        let (hint, marked) = match self.board.practice() {
            Some(board) => (board.hint, board.marked),
            None => (
                self.hint().map(|hint| hint.chosen),
                self.hint().and_then(|hint| hint.aim.card(&self.shown.position)),
            ),
        };
        let exercise = self.board.practice().map(|board| board.exercise);
        let is_lesson = matches!(exercise, Some(Exercise::Lesson(_)));
        Scene {
            position: self.shown.position,
            hand: self.shown.hand,
            hint,
            marked: marked.as_slice().to_vec(),
            losing: match &self.remark {
                Some(Remark::RewoundTo(position, played)) => position.lead(*played),
                _ => self.reason_for_loss().map(|reason| reason.card),
            },
            just_played: self.shown.just_played.clone(),
            last_moved: self.shown.last_moved.map(|(card, _)| card),
            is_untouched: self.game().total() == 0 && self.board.practice().is_none(),

            cursor: Some(self.shown.cursor),
            is_large_print: self.settings.large_print,
            is_left_handed: self.settings.left_handed,
            // The lessons say where to tap.
            is_one_tap: self.settings.one_tap && !is_lesson,
        }
    }

    pub fn remark(&self) -> Option<&Remark> {
        self.remark.as_ref()
    }

    pub fn alerts(&self) -> &[Alert] {
        &self.alerts
    }

    pub fn dialog(&self) -> Option<&Dialog> {
        self.dialog.as_ref()
    }

    /// The time of the shown game, if it has a clock.
    pub fn clock_ms(&self, now: Now) -> Option<u64> {
        match &self.board {
            Board::Own => Some(self.own.save().clock_ms.saturating_add(self.uncounted_ms(now))),
            other => Some(other.at_table()?.clock?.elapsed_ms(now)),
        }
    }

    /// How long until the shown clock reads another second, if it is running.
    pub fn ms_to_next_second(&self, now: Now) -> Option<u64> {
        let later = Now { steady_ms: now.steady_ms + 1, ..now };
        let clock = self.clock_ms(now)?;
        (self.clock_ms(later)? > clock).then_some(1000 - clock % 1000)
    }

    pub fn is_hidden(&self) -> bool {
        self.is_hidden
    }

    pub fn is_paused(&self) -> bool {
        self.is_hidden || self.dialog.is_some()
    }

    /// Whether any key has been pressed.
    pub fn has_keyboard(&self) -> bool {
        self.has_keyboard
    }
}
