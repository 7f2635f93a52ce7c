//! The lessons' positions. Each has one shortest way to its goal, which the page's words follow.

use freecell_engine::{Card, Position, Rules, RunLimit};
use freecell_solver::Goal;

pub struct Lesson {
    /// The ranks of hearts and spades at home. Clubs and diamonds are all there.
    home: [char; 2],
    /// `-` is an empty one. The first lessons have none.
    cells: &'static str,
    columns: &'static str,
    /// The card to get home.
    card: &'static str,
    pub moves: usize,
}

/// These teach the rules. Each of the rest has a tempting move that loses, for a common reason.
pub const RULE_LESSONS: usize = 6;

pub const LESSONS: [Lesson; 9] = [
    // Going home.
    Lesson {
        home: ['0', 'K'],
        cells: "",
        columns: "KH 9H, QH 2H, 6H, TH AH, 8H 4H, 7H 3H, 5H, JH",
        card: "3H",
        moves: 3,
    },
    // Building down.
    Lesson {
        home: ['5', '5'],
        cells: "",
        columns: "QH TS, JS TH, 6H KS, KH 6S 8S 9H, 9S 7H, 7S JH, 8H, QS",
        card: "6S",
        moves: 3,
    },
    // The cells.
    Lesson {
        home: ['5', '5'],
        cells: "- - - -",
        columns: "8S KH, 6S JH, QS 6H 7H KS, 7S TH, JS 8H, 9S QH, 9H, TS",
        card: "7H",
        moves: 4,
    },
    // A run and its limit.
    Lesson {
        home: ['3', '3'],
        cells: "KH JH KS -",
        columns: "4H JS, 5H TH, 6S 4S 9H 8S 7H, 8H 5S, QH TS, 6H 9S, QS, 7S",
        card: "4S",
        moves: 3,
    },
    // An empty column.
    Lesson {
        home: ['3', '3'],
        cells: "KH QS JS TS",
        columns: "QH 5H, JH TH, 7H 4S KS, 4H 9H, 8H, 8S 6S, 6H 9S, 7S 5S",
        card: "4S",
        moves: 3,
    },
    // Digging out an ace.
    Lesson {
        home: ['0', '3'],
        cells: "KH QS JS -",
        columns: "4S JH, 7S 4H, TS 8H, QH AH 9S KS 6H, 2H 5S, 5H 9H, 3H TH, 8S 6S 7H",
        card: "AH",
        moves: 5,
    },
    // The last free cell.
    Lesson {
        home: ['0', '2'],
        cells: "9H KH TS -",
        columns: "4H 2H, JS 6S, 4S JH QS, AH 6H 7S, 5S KS, 7H TH 5H QH, 9S 8H 3H, 3S 8S",
        card: "AH",
        moves: 4,
    },
    // A card to build on.
    Lesson {
        home: ['0', 'A'],
        cells: "8H 9H 3S -",
        columns: "8S 6S, AH 2H 7H, 5H 4H QS KH, JH QH 5S, 2S 7S 6H, TH 3H, 9S TS KS, JS 4S",
        card: "AH",
        moves: 4,
    },
    // Keeping a column empty.
    Lesson {
        home: ['0', '2'],
        cells: "8S 9S JS 6H",
        columns: "7H KH, 7S TS, TH KS, 4S AH QS 3H 5H, QH 9H 5S, 4H JH 8H, 2H 3S 6S",
        card: "AH",
        moves: 4,
    },
];

impl Lesson {
    pub fn position(&self) -> Position {
        let Lesson { home: [hearts, spades], cells, columns, .. } = self;
        let columns = columns.replace(',', "\n");
        let text = format!("Founds: C-K D-K H-{hearts} S-{spades}\nFC: {cells}\n{columns}");
        let rules = Rules::new(RunLimit::default(), cells.split_whitespace().count() as u8);
        Position::parse(&text, rules.unwrap_or_default()).expect("a test reads each lesson")
    }

    pub fn goal(&self) -> Goal {
        Goal::Home(Card::parse(self.card).expect("a test reads each lesson"))
    }
}
