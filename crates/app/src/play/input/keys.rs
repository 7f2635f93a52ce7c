//! Turns keys into actions. The dialog Keys lists them.

use freecell_engine::{Card, Pile, Suit, Variant};

use super::Direction;

/// A key that is pressed outside any field.
#[derive(Clone, Debug, Default)]
pub struct Key {
    /// As [`Key::name_of`] gives it.
    pub name: String,
    /// Ctrl or Cmd.
    pub has_control: bool,
    pub has_shift: bool,
    pub is_repeat: bool,
}

impl Key {
    /// `KeyboardEvent.key` in lower case, or else the digit or Latin letter at the key's place:
    /// French and Czech keyboards have other signs on the digits, and Russian ones on the letters.
    pub fn name_of(key: &str, code: &str) -> String {
        let is_ours =
            matches!(key.as_bytes(), [sign] if sign.is_ascii_alphanumeric() || *sign == b'?');
        let name = match (code.strip_prefix("Digit"), code.strip_prefix("Key")) {
            (Some(digit), _) if !is_ours => digit,
            (_, Some(letter)) if !key.is_ascii() => letter,
            _ => key,
        };
        name.to_ascii_lowercase()
    }
}

/// What the next key is to say.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Prompt {
    PileToRead,
    RankToFind,
    SuitToFind,
    SuitToTakeBack,
    /// The last one named nothing.
    NoSuchKey,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum KeyAction {
    Step(Direction),
    /// A pile's letter in move notation.
    Name(Pile),
    MoveAnywhere,
    Read(Pile),
    ReadHere,
    Find(Card),
    Prompt(Prompt),
    Escape,
    Undo,
    Redo,
    Hint,
    Verdict,
    Rewind,
    SendHome,
    AutoFinish,
    NewGame,
    ListKeys,
}

/// What the keys so far leave to be said.
#[derive(Clone, Copy, Default)]
pub enum Prefix {
    #[default]
    None,
    Read,
    TakeBack,
    Find,
    FindRank(char),
}

const NAMED_KEYS: [(&str, KeyAction); 9] = [
    ("arrowleft", KeyAction::Step(Direction::Left)),
    ("arrowright", KeyAction::Step(Direction::Right)),
    ("arrowup", KeyAction::Step(Direction::Up)),
    ("arrowdown", KeyAction::Step(Direction::Down)),
    ("pageup", KeyAction::Step(Direction::TopRow)),
    ("pagedown", KeyAction::Step(Direction::Columns)),
    ("home", KeyAction::Step(Direction::First)),
    ("end", KeyAction::Step(Direction::Last)),
    ("escape", KeyAction::Escape),
];

impl Prefix {
    /// Shift alone leaves a prefix waiting.
    pub fn read(
        &mut self,
        key: &Key,
        variant: Variant,
        is_holding: bool,
        has_shortcuts: bool,
    ) -> Option<KeyAction> {
        match key.name.as_bytes() {
            b"z" if key.has_control && !key.has_shift => Some(KeyAction::Undo),
            b"z" | b"y" if key.has_control => Some(KeyAction::Redo),
            _ if key.has_control => None,
            b"shift" | b"capslock" => None,
            &[letter] if letter != b' ' && has_shortcuts => {
                self.read_letter(letter.into(), variant, is_holding)
            }
            _ => {
                *self = Prefix::None;
                NAMED_KEYS.iter().find(|(name, _)| *name == key.name).map(|&(_, action)| action)
            }
        }
    }

    fn read_letter(
        &mut self,
        letter: char,
        variant: Variant,
        is_holding: bool,
    ) -> Option<KeyAction> {
        let suit = Suit::ALL.into_iter().find(|suit| suit.letter().eq_ignore_ascii_case(&letter));
        let columns = (0..variant.columns()).map(Pile::Column);
        let others = (0..variant.cells()).map(Pile::Cell).chain([Pile::Home(Suit::Clubs)]);
        let pile = columns.chain(others).find(|pile| pile.letter() == letter);
        let (prefix, prompt) = match (std::mem::take(self), letter) {
            (Prefix::Read, 'r') => return Some(KeyAction::ReadHere),
            (Prefix::Read, _) => return pile.map(KeyAction::Read).or(NO_SUCH_KEY),
            (Prefix::TakeBack, _) if suit.is_some() => {
                return suit.map(|suit| KeyAction::Name(Pile::Home(suit)));
            }
            (Prefix::Find, '1' | '0') | (Prefix::FindRank('t'), '0') => {
                (Prefix::FindRank('t'), Prompt::SuitToFind)
            }
            (Prefix::Find, rank) => (Prefix::FindRank(rank), Prompt::SuitToFind),
            (Prefix::FindRank(rank), _) => {
                return Card::parse(&String::from_iter([rank, letter]))
                    .map(KeyAction::Find)
                    .or(NO_SUCH_KEY);
            }
            (_, 'r') => (Prefix::Read, Prompt::PileToRead),
            (_, 'w') => (Prefix::Find, Prompt::RankToFind),
            (_, 'h') if !is_holding => (Prefix::TakeBack, Prompt::SuitToTakeBack),
            _ => return pile.map(KeyAction::Name).or(shortcut(letter)),
        };
        *self = prefix;
        Some(KeyAction::Prompt(prompt))
    }
}

const NO_SUCH_KEY: Option<KeyAction> = Some(KeyAction::Prompt(Prompt::NoSuchKey));

fn shortcut(letter: char) -> Option<KeyAction> {
    Some(match letter {
        'm' => KeyAction::MoveAnywhere,
        'u' => KeyAction::Undo,
        't' | 'p' => KeyAction::Hint,
        'v' => KeyAction::Verdict,
        'x' => KeyAction::Rewind,
        's' => KeyAction::SendHome,
        'f' => KeyAction::AutoFinish,
        'n' => KeyAction::NewGame,
        '?' => KeyAction::ListKeys,
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn key(name: &str) -> Key {
        Key { name: name.to_owned(), ..Key::default() }
    }

    fn last_action(keys: &str) -> Option<KeyAction> {
        let mut prefix = Prefix::None;
        keys.split(' ')
            .map(|name| prefix.read(&key(name), Variant::FreeCell, false, true))
            .last()?
    }

    #[test]
    fn a_prefix_changes_the_next_key_and_no_other() {
        let ten = Some(KeyAction::Find(Card::parse("TH").unwrap()));
        assert_eq!([last_action("w t h"), last_action("w 1 0 shift h")], [ten, ten]);
        assert_eq!(last_action("h d"), Some(KeyAction::Name(Pile::Home(Suit::Diamonds))));
        assert_eq!(last_action("r 3"), Some(KeyAction::Read(Pile::Column(2))));
        for keys in ["r 3 3", "r escape 3", "r tab 3", "w x y 3", "h 3"] {
            assert_eq!(last_action(keys), Some(KeyAction::Name(Pile::Column(2))), "{keys}");
        }
    }

    #[test]
    fn a_game_with_more_places_has_more_keys() {
        let read = |variant, name| Prefix::None.read(&key(name), variant, false, true);
        assert_eq!(read(Variant::Seahaven, "0"), Some(KeyAction::Name(Pile::Column(9))));
        assert_eq!(read(Variant::EightOff, "f"), Some(KeyAction::Name(Pile::Cell(5))));
        assert_eq!(read(Variant::EightOff, "k"), Some(KeyAction::Name(Pile::Cell(7))));
        assert_eq!(
            ["9", "f"].map(|it| read(Variant::Bakers, it)),
            [None, Some(KeyAction::AutoFinish)]
        );
    }

    #[test]
    fn without_shortcuts_only_named_keys_work() {
        let read = |name| Prefix::None.read(&key(name), Variant::FreeCell, false, false);
        assert_eq!([read("3"), read("?"), read("escape")], [None, None, Some(KeyAction::Escape)]);
    }
}
