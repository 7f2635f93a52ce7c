use std::collections::HashMap;
use std::num::NonZeroUsize;

use anyhow::Result;
use freecell_engine::{Move, Rules};
use freecell_solver::{Answer, DEFAULT_BUDGET, Mode, Verdict, solve};
use indicatif::HumanCount;
use serde::Serialize;
use strum::VariantNames;

use crate::args::Options;
use crate::batch;
use crate::input::{Games, NamedGame};

const MOVES_PER_ROW: usize = 10;

#[derive(Serialize)]
struct Report<'a> {
    deal: &'a str,
    verdict: &'a str,
    moves: String,
    positions: usize,
}

pub fn run(game: &str, mode: Mode, options: &Options) -> Result<()> {
    let games = Games::read(game, options.rules()?)?;
    let budget = options.budget.map_or(DEFAULT_BUDGET, NonZeroUsize::get);
    let work = |game: &NamedGame| {
        let answer = solve(&game.position, mode, budget);
        let verdict: &str = (&answer.verdict).into();
        let line = match &answer.verdict {
            Verdict::Winnable(line) => line.as_slice(),
            Verdict::Unwinnable | Verdict::Unknown => &[],
        };
        let text = if options.json {
            let report = Report {
                deal: &game.name,
                verdict,
                moves: Move::list(line),
                positions: answer.positions,
            };
            serde_json::to_string(&report).expect("strings and numbers always serialise")
        } else {
            readable(game, &answer, line, matches!(games, Games::Range(_)))
        };
        (text, verdict)
    };
    let mut counts: HashMap<&str, usize> = HashMap::new();
    batch::run(&games, options.threads, work, |verdict| *counts.entry(verdict).or_default() += 1)?;
    if !options.json {
        let with_count = |&name| (name, counts.get(name).copied().unwrap_or(0));
        batch::summarise(&games, &Vec::from_iter(Verdict::VARIANTS.iter().map(with_count)));
    }
    Ok(())
}

fn readable(game: &NamedGame, answer: &Answer, line: &[Move], on_one_line: bool) -> String {
    let (name, rules) = (&game.name, game.position.rules());
    let positions = HumanCount(answer.positions as u64);
    let mut text = match (&answer.verdict, line.len()) {
        (Verdict::Winnable(_), 0) => format!("{name}: already won."),
        (Verdict::Winnable(_), 1) => format!("{name}: winnable in one move."),
        (Verdict::Winnable(_), moves) => format!("{name}: winnable in {moves} moves."),
        (Verdict::Unwinnable, _) => format!("{name}: unwinnable. Positions searched: {positions}."),
        (Verdict::Unknown, _) => {
            format!("{name}: unknown. The budget of {positions} ran out; try a larger --budget.")
        }
    };
    // With this, the output can be pasted into the page.
    if !on_one_line && rules != Rules::default() {
        text += &format!(" ({})", rules.title());
    }
    for row in line.chunks(MOVES_PER_ROW) {
        text.push(if on_one_line { ' ' } else { '\n' });
        text += &Move::list(row);
    }
    text
}
