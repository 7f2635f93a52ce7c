//! What each key does.

use freecell_coach::Light;
use freecell_engine::Pile;

use super::input::{Direction, KeyAction, name_pile};
use super::{LightState, Play};
use crate::{Announcement, Command, Dialog, Effect, Intent, Key, Remark, Spot};

impl Play {
    /// Returns the command that the key stands for, if it does more than read or point.
    pub(crate) fn press_key(&mut self, key: &Key) -> Option<Command> {
        self.has_keyboard = true;
        if self.dialog.is_some() {
            return None;
        }
        let (is_holding, has_shortcuts) = (self.is_holding(), self.settings.shortcuts);
        let variant = self.shown.position.rules().variant();
        let action = self.shown.prefix.read(key, variant, is_holding, has_shortcuts)?;
        self.effects.push(Effect::ConsumeKey);
        if key.is_repeat
            && !matches!(action, KeyAction::Step(_) | KeyAction::Undo | KeyAction::Redo)
        {
            return None;
        }
        self.remark = None;

        if let KeyAction::Step(_)
        | KeyAction::Name(_)
        | KeyAction::MoveAnywhere
        | KeyAction::Find(_) = action
        {
            self.effects.push(Effect::FocusCursor);
        }
        self.run_key(action)
    }

    fn run_key(&mut self, action: KeyAction) -> Option<Command> {
        let (position, hand, cursor) = (self.shown.position, self.shown.hand, self.shown.cursor);
        match action {
            KeyAction::Step(direction) => self.step_cursor(direction),
            KeyAction::Name(pile) => {
                self.shown.cursor = Spot::top(&position, pile);
                return Some(Command::Board(name_pile(&position, hand, pile)));
            }
            KeyAction::MoveAnywhere => {
                let Spot { pile, index } = hand.map_or(cursor, |hand| Spot::lead(&position, hand));
                if let Some(index) = index {
                    return Some(Command::Board(Intent::put_anywhere(&position, pile, index)));
                }
            }
            KeyAction::Read(pile) => self.announce(Announcement::Pile(pile)),
            KeyAction::ReadHere => self.announce(Announcement::Pile(cursor.pile)),
            KeyAction::Find(card) => {
                self.shown.cursor = Spot::of_card(&position, card);
                self.announce(Announcement::Whereabouts(card));
            }
            KeyAction::Prompt(prompt) => self.remark = Some(Remark::Prompt(prompt)),
            KeyAction::Escape if hand.is_some() => self.hold(None),
            KeyAction::Escape => {
                self.coach.drop_task();
                self.coach.dismiss();
            }
            KeyAction::Verdict => match self.light() {
                LightState::Off => self.remark = Some(Remark::LightIsOff),
                LightState::Lit(light) if light != Light::Thinking => {
                    self.announce(Announcement::Light(light));
                }
                _ => return Some(Command::AskLight),
            },
            KeyAction::Rewind if self.offers_rewind() => return Some(Command::Rewind),
            KeyAction::Rewind => self.remark = Some(Remark::NothingToRewind),
            KeyAction::Undo => return Some(Command::Undo),
            KeyAction::Redo => return Some(Command::Redo),
            KeyAction::Hint => return Some(Command::Hint),

            KeyAction::SendHome => return Some(Command::SendHome),
            KeyAction::AutoFinish => return Some(Command::AutoFinish),
            KeyAction::NewGame => return Some(Command::NewGame),
            KeyAction::ListKeys => return Some(Command::OpenDialog(Dialog::Keys)),
        }
        None
    }

    /// With cards in hand, up and down change how many, and otherwise leave the column at once.
    fn step_cursor(&mut self, mut direction: Direction) {
        let (position, cursor) = (self.shown.position, self.shown.cursor);
        let is_left_handed = self.settings.left_handed;
        if let Some(hand) = self.shown.hand.filter(|_| matches!(cursor.pile, Pile::Column(_))) {
            let next = cursor.step(&position, direction, is_left_handed);
            let index = next.index.filter(|_| [next.pile, cursor.pile] == [hand.from(); 2]);
            let other = index.and_then(|index| position.pick_up(next.pile, index));
            let is_vertical = matches!(direction, Direction::Up | Direction::Down);
            if is_vertical && other.is_some_and(|other| other != hand) {
                return self.hold(other);
            } else if direction == Direction::Up {
                direction = Direction::TopRow;
            }
        }
        self.shown.cursor = cursor.step(&position, direction, is_left_handed);
    }
}
