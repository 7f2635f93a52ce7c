//! What each key does.

use freecell_coach::Light;
use freecell_engine::Pile;

use super::{Lamp, Remark, State};
use crate::board::{Direction, Intent, Spot, name_pile};
use crate::dialogs::Dialog;
use crate::keys::{self, Command};
use crate::platform::Keystroke;
use crate::settings::Setting;
use crate::speech;

const LIFTING: &str = "The up and down arrows lift more or fewer cards.";

impl State {
    /// Returns the id of the element that should take the focus, if the key was for the board.
    pub fn press_key(&mut self, keystroke: &Keystroke) -> Option<String> {
        self.has_keyboard = true;
        if self.dialog.is_some() {
            return None;
        }
        let command = if keystroke.has_command() {
            keys::read_chord(&keystroke.key(), keystroke.has_shift())
        } else {
            let has_shortcuts = self.settings.is_on(Setting::Shortcuts);
            self.prefix.read(&keystroke.key(), self.hand.is_some(), has_shortcuts)
        }?;
        keystroke.consume();
        if keystroke.is_repeat()
            && !matches!(command, Command::Step(_) | Command::Undo | Command::Redo)
        {
            return None;
        }
        self.run(command);
        let is_for_board = matches!(
            command,
            Command::Step(_) | Command::Name(_) | Command::MoveAnywhere | Command::Find(_)
        );
        is_for_board.then(|| self.cursor.id(self.game().position()))
    }

    /// Tells a player at the keys how to lift part of a run, when they hold one.
    pub(super) fn tip_on_lifting(&self) -> Option<Remark> {
        let run = self.game().position().pick_up(self.hand?.from(), 0)?;
        (self.has_keyboard && run.count() > 1).then(|| Remark::Note(LIFTING.to_owned()))
    }

    fn run(&mut self, command: Command) {
        let position = *self.game().position();
        self.remark = None;
        match command {
            Command::Step(direction) => self.step(direction),
            Command::Name(pile) => {
                self.cursor = Spot::top(&position, pile);
                self.obey(name_pile(&position, self.hand, pile));
            }
            Command::MoveAnywhere => {
                let here = self.cursor.index.and_then(|at| position.pick_up(self.cursor.pile, at));
                if let Some(hand) = self.hand.or(here) {
                    self.play(position.put_anywhere(hand));
                }
            }
            Command::Read(pile) => self.say(speech::read_out(&position, pile)),
            Command::ReadHere => self.say(speech::read_out(&position, self.cursor.pile)),
            Command::Find(card) => {
                self.cursor = Spot::of_card(&position, card);
                self.say(speech::whereabouts(&position, card));
            }
            Command::Prompt(words) => self.note(words),
            Command::Escape => self.escape(),
            Command::Undo => self.undo(),
            Command::Redo => self.redo(),
            Command::Hint if !position.is_won() => self.press_hint(),
            Command::Hint => {}
            Command::Verdict => match self.lamp() {
                Lamp::Off => self.note("The light is off."),
                Lamp::Lit(light) if light != Light::Thinking => self.say(self.voice.verdict.into()),
                _ => self.ask_for_light(),
            },
            Command::Rewind if self.offers_rewind() => self.rewind(),
            Command::Rewind => self.note("Rewind is for a game that is no longer winnable."),
            Command::SendHome => self.send_home(),
            Command::AutoFinish => self.auto_finish(),
            Command::NewGame => self.new_game(),
            Command::ListKeys => self.show(Some(Dialog::Keys)),
        }
    }

    /// With cards in hand, up and down change how many, and otherwise leave the column at once.
    fn step(&mut self, mut direction: Direction) {
        let position = *self.game().position();
        let is_left_handed = self.settings.is_on(Setting::LeftHanded);
        if let Some(hand) = self.hand.filter(|_| matches!(self.cursor.pile, Pile::Column(_))) {
            let next = self.cursor.step(&position, direction, is_left_handed);
            let index = next.index.filter(|_| [next.pile, self.cursor.pile] == [hand.from(); 2]);
            let other = index.and_then(|index| position.pick_up(next.pile, index));
            let is_vertical = matches!(direction, Direction::Up | Direction::Down);
            if is_vertical && other.is_some_and(|other| other != hand) {
                return self.obey(Intent::Hold(other));
            } else if direction == Direction::Up {
                direction = Direction::TopRow;
            }
        }
        self.cursor = self.cursor.step(&position, direction, is_left_handed);
    }
}
