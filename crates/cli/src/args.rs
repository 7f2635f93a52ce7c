use std::num::NonZeroUsize;

use clap::{Args, Parser, Subcommand, ValueEnum};
use freecell_engine::{Dialect, Rules, RulesError, RunLimit, Variant};

const EXAMPLES: &str = "\
Examples:
  freecell deal ms617                  Print a deal's cards
  freecell solve 617 --short           Find a short way to win deal 617
  freecell solve ms1-32000 --json      Solve a range on all cores
  freecell solve board.txt --cells 2   Solve a position with two free cells
  freecell solve 617 --game seahaven   Solve a deal of another game
  freecell check ms24 moves.txt        Check that a list of moves wins
  freecell grade 1-100                 Grade a range by difficulty
  freecell puzzle 12                   Print a puzzle and its solution

Moves are a source and a destination: columns 1-10, cells a-g and k, home h.
Exit status: 0 for any verdict; 1 if checked moves do not win; 2 for bad input.";

/// Deals, solves, checks and grades FreeCell games.
#[derive(Parser)]
#[command(name = "freecell", version, after_help = EXAMPLES)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Command,
    #[command(flatten)]
    pub options: Options,
}

#[derive(Subcommand)]
pub enum Command {
    /// Print a deal as board text
    #[command(after_help = "Example:\n  freecell deal ms617 > board.txt")]
    Deal {
        /// A deal's name, such as 617 or ms617
        #[arg(allow_negative_numbers = true)]
        name: String,
    },
    /// Say whether a game can be won, and how
    #[command(
        after_help = "Examples:\n  freecell solve 617 --short\n  freecell solve 617 --optimal\n  freecell solve ms1-32000 --json"
    )]
    Solve {
        /// A deal (617, ms617), a range (1-50000, ms1-32000), a link, a board file, or - for standard input
        #[arg(allow_negative_numbers = true)]
        game: String,
        /// Look for a line of few moves, rather than any line
        #[arg(long)]
        short: bool,
        /// Positions to spend on shortening the line; more gives shorter lines [default: 70000]
        #[arg(long, requires = "short", value_name = "POSITIONS", value_parser = positive_number)]
        effort: Option<NonZeroUsize>,
        /// Look for the shortest line, and prove that none is shorter
        #[arg(long, conflicts_with = "short")]
        optimal: bool,
    },
    /// Check that a list of moves wins a game
    #[command(after_help = "Example:\n  freecell solve 617 | freecell check 617 -")]
    Check {
        /// A deal (617, ms617), a link, a board file, or - for standard input
        #[arg(allow_negative_numbers = true)]
        game: String,
        /// A file of moves, or - for standard input
        moves_file: String,
        /// Read the moves in this dialect [default: the one in which they win]
        #[arg(long, value_enum, ignore_case = true)]
        dialect: Option<DialectName>,
    },
    /// Grade a game by the fewest free cells that win it
    #[command(after_help = "Example:\n  freecell grade ms1-100")]
    Grade {
        /// A deal (617, ms617), a range (1-50000, ms1-32000), a link, a board file, or - for standard input
        #[arg(allow_negative_numbers = true)]
        game: String,
        /// Also write the grades to a file, packed three to a byte
        #[arg(long, value_name = "FILE")]
        pack: Option<String>,
    },
    /// Print a puzzle: its board, its goal and its solution
    #[command(after_help = "Examples:\n  freecell puzzle 12\n  freecell puzzle 1-1000 --json")]
    Puzzle {
        /// A number from 1 to 1000, or a range (1-50)
        #[arg(allow_negative_numbers = true, value_name = "N")]
        numbers: String,
    },
}

#[derive(Args)]
pub struct Options {
    #[arg(
        help = game_help(),
        long = "game",
        id = "variant",
        global = true,
        value_name = "NAME",
        default_value = Variant::default().name()
    )]
    variant: Variant,
    /// The number of free cells, from 0 to 4, in FreeCell and Baker's Game [default: 4]
    #[arg(long, global = true, value_name = "N")]
    cells: Option<u8>,
    /// How many cards move at once: doubling or linear
    #[arg(long, global = true, default_value = "doubling")]
    rule: RunLimit,
    /// The most positions that a search may store, at about 50 bytes each [default: 10000000; 500000 to grade]
    #[arg(long, global = true, value_name = "POSITIONS", value_parser = positive_number)]
    pub budget: Option<NonZeroUsize>,
    /// How many deals of a range to work on at once, up to one for each core [default: all cores]
    #[arg(long, global = true, value_name = "N")]
    pub threads: Option<NonZeroUsize>,
    /// Print a line of JSON for each game
    #[arg(long, global = true)]
    pub json: bool,
}

impl Options {
    pub fn rules(&self) -> Result<Rules, RulesError> {
        let rules = Rules::of(self.variant).with_run_limit(self.rule);
        rules.with_cells(self.cells.unwrap_or(rules.cells()))
    }
}

/// The options that give these rules.
pub fn as_options(rules: Rules) -> String {
    let game = format!("--game {}", rules.variant().name());
    let choices = format!("--cells {} --rule {}", rules.cells(), rules.run_limit().name());
    match rules.variant() {
        Variant::FreeCell => choices,
        variant if rules == Rules::of(variant) => game,
        _ => format!("{game} {choices}"),
    }
}

fn game_help() -> String {
    let [others @ .., last] = Variant::ALL.map(Variant::name);
    format!("Which game: {} or {last}", others.join(", "))
}

fn positive_number(text: &str) -> Result<NonZeroUsize, &'static str> {
    text.replace([',', '_'], "").parse().or(Err("it must be a whole number from 1, such as 500000"))
}

#[derive(Clone, Copy, ValueEnum)]
pub enum DialectName {
    /// Every move is listed
    Explicit,
    /// Cards that go home by themselves are left out, and runs move whole
    Catalogue,
}

impl From<DialectName> for Dialect {
    fn from(name: DialectName) -> Dialect {
        match name {
            DialectName::Explicit => Dialect::Explicit,
            DialectName::Catalogue => Dialect::Catalogue,
        }
    }
}
