//! Turns keys into commands. assets/keys.html lists them.

use freecell_engine::{Card, Pile, Suit};

use crate::board::Direction;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    Step(Direction),
    /// A pile's letter in move notation.
    Name(Pile),
    MoveAnywhere,
    Read(Pile),
    ReadHere,
    Find(Card),
    /// The first key of several, with what to say while the next is awaited.
    Prompt(&'static str),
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

const NAMED_KEYS: [(&str, Command); 9] = [
    ("arrowleft", Command::Step(Direction::Left)),
    ("arrowright", Command::Step(Direction::Right)),
    ("arrowup", Command::Step(Direction::Up)),
    ("arrowdown", Command::Step(Direction::Down)),
    ("pageup", Command::Step(Direction::TopRow)),
    ("pagedown", Command::Step(Direction::Columns)),
    ("home", Command::Step(Direction::First)),
    ("end", Command::Step(Direction::Last)),
    ("escape", Command::Escape),
];

/// A key with Ctrl or Cmd.
pub fn read_chord(key: &str, has_shift: bool) -> Option<Command> {
    match key {
        "z" if !has_shift => Some(Command::Undo),
        "z" | "y" => Some(Command::Redo),
        _ => None,
    }
}

impl Prefix {
    /// Takes a key in lower case. Shift alone leaves a prefix waiting.
    pub fn read(&mut self, key: &str, is_holding: bool, has_shortcuts: bool) -> Option<Command> {
        match key.as_bytes() {
            b"shift" | b"capslock" => None,
            &[letter] if letter != b' ' && has_shortcuts => {
                self.read_letter(letter.into(), is_holding)
            }
            _ => {
                *self = Prefix::None;
                NAMED_KEYS.iter().find(|(name, _)| *name == key).map(|&(_, command)| command)
            }
        }
    }

    fn read_letter(&mut self, letter: char, is_holding: bool) -> Option<Command> {
        let suit = Suit::ALL.into_iter().find(|suit| suit.letter().eq_ignore_ascii_case(&letter));
        let pile = match letter {
            '1'..='8' => Some(Pile::Column(letter as u8 - b'1')),
            'a'..='d' => Some(Pile::Cell(letter as u8 - b'a')),
            'h' => Some(Pile::Home(Suit::Clubs)),
            _ => None,
        };
        let (prefix, prompt) = match (std::mem::take(self), letter) {
            (Prefix::Read, 'r') => return Some(Command::ReadHere),
            (Prefix::Read, _) => return pile.map(Command::Read).or(NO_SUCH_KEY),
            (Prefix::TakeBack, _) if suit.is_some() => {
                return suit.map(|suit| Command::Name(Pile::Home(suit)));
            }
            (Prefix::Find, '1' | '0') | (Prefix::FindRank('t'), '0') => {
                (Prefix::FindRank('t'), SUIT)
            }
            (Prefix::Find, rank) => (Prefix::FindRank(rank), SUIT),
            (Prefix::FindRank(rank), _) => {
                return Card::parse(&String::from_iter([rank, letter]))
                    .map(Command::Find)
                    .or(NO_SUCH_KEY);
            }
            (_, 'r') => (Prefix::Read, "Read what? 1 to 8, C for cells, H for home, R for here."),
            (_, 'w') => (Prefix::Find, "Where is which card? Its rank, then its suit."),
            (_, 'h') if !is_holding => (Prefix::TakeBack, "Take back which suit? C, D, H or S."),
            _ => return pile.map(Command::Name).or(shortcut(letter)),
        };
        *self = prefix;
        Some(Command::Prompt(prompt))
    }
}

const SUIT: &str = "Which suit? C, D, H or S.";
const NO_SUCH_KEY: Option<Command> = Some(Command::Prompt("That names nothing. ? lists the keys."));

fn shortcut(letter: char) -> Option<Command> {
    Some(match letter {
        'm' => Command::MoveAnywhere,
        'u' => Command::Undo,
        't' => Command::Hint,
        'v' => Command::Verdict,
        'x' => Command::Rewind,
        's' => Command::SendHome,
        'f' => Command::AutoFinish,
        'n' => Command::NewGame,
        '?' => Command::ListKeys,
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn last_command(keys: &str) -> Option<Command> {
        let mut prefix = Prefix::None;
        keys.split(' ').map(|key| prefix.read(key, false, true)).last()?
    }

    #[test]
    fn a_prefix_changes_the_next_key_and_no_other() {
        let ten = Some(Command::Find(Card::parse("TH").unwrap()));
        assert_eq!([last_command("w t h"), last_command("w 1 0 shift h")], [ten, ten]);
        assert_eq!(last_command("h d"), Some(Command::Name(Pile::Home(Suit::Diamonds))));
        assert_eq!(last_command("r 3"), Some(Command::Read(Pile::Column(2))));
        for keys in ["r 3 3", "r escape 3", "r tab 3", "w x y 3", "h 3"] {
            assert_eq!(last_command(keys), Some(Command::Name(Pile::Column(2))), "{keys}");
        }
    }

    #[test]
    fn without_shortcuts_only_named_keys_work() {
        let read = |key| Prefix::None.read(key, false, false);
        assert_eq!([read("3"), read("?"), read("escape")], [None, None, Some(Command::Escape)]);
    }
}
