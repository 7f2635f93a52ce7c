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

pub const LESSONS: [Lesson; 6] = [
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
