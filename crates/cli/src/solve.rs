use std::collections::HashMap;
use std::num::NonZeroUsize;

use anyhow::Result;
use freecell_engine::{Move, Position, Rules};
use freecell_solver::{Answer, DEFAULT_BUDGET, Mode, Search, Verdict, solve};
use indicatif::{HumanCount, ProgressBar, ProgressStyle};
use serde::Serialize;
use strum::VariantNames;

use crate::args::Options;
use crate::batch;
use crate::input::{Games, NamedGame};

const MOVES_PER_ROW: usize = 10;
/// About a tenth of a second.
const POSITIONS_PER_UPDATE: usize = 100_000;

#[derive(Serialize)]
struct Report<'a> {
    deal: &'a str,
    verdict: &'a str,
    moves: String,
    positions: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    bound: Option<usize>,
}

pub fn run(game: &str, mode: Mode, options: &Options) -> Result<()> {
    let games = Games::read(game, options.rules()?)?;
    let budget = options.budget.map_or(DEFAULT_BUDGET, NonZeroUsize::get);
    let work = |game: &NamedGame| {
        let answer = match games {
            Games::One(_) => solve_with_progress(&game.position, mode, budget),
            Games::Range(_) => solve(&game.position, mode, budget),
        };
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
                bound: answer.bound,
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

/// The bar is drawn only on a terminal, and only once the search has gone on for a while.
fn solve_with_progress(position: &Position, mode: Mode, budget: usize) -> Answer {
    let style = ProgressStyle::with_template("{wide_bar} {human_pos}/{human_len} positions{msg}");
    let bar = ProgressBar::new(budget as u64).with_style(style.expect("the template is valid"));
    let mut search = Search::new(position, mode, budget);
    loop {
        if let Some(answer) = search.run(POSITIONS_PER_UPDATE) {
            bar.finish_and_clear();
            return answer;
        }
        if search.positions() >= POSITIONS_PER_UPDATE {
            if let Some((moves, bound)) = search.proof_so_far() {
                bar.set_message(format!(", {bound} to {moves} moves"));
            }
            bar.set_position(search.positions() as u64);
        }
    }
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
    if let Some(bound) = answer.bound.filter(|_| !line.is_empty()) {
        text += &if bound == line.len() {
            " No win is shorter.".to_owned()
        } else {
            format!(" No win has fewer than {bound} moves; a larger --budget may prove more.")
        };
    }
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
