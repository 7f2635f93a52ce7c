use std::io::{self, Write};

use anyhow::{Context, Result, ensure};
use freecell_engine::{Move, Rules};
use freecell_solver::Goal;
use freecell_solver::puzzles::Puzzle;
use serde::Serialize;

use crate::args::Options;

#[derive(Serialize)]
struct Line {
    puzzle: usize,
    board: String,
    goal: String,
    moves: String,
}

pub fn run(numbers: &str, options: &Options) -> Result<()> {
    ensure!(
        options.rules()? == Rules::default(),
        "Puzzles are FreeCell, with four cells and the doubling rule."
    );
    let range = numbers.split_once(['-', '–']).filter(|(first, _)| !first.is_empty());
    let (first, last) = range.unwrap_or((numbers, numbers));
    let number = |text: &str| {
        text.parse::<Puzzle>().map(|it| it.number).with_context(|| format!("{:?}", text.trim()))
    };
    let (first, last) = (number(first)?, number(last)?);
    ensure!(first <= last, "The range {first}-{last} runs backwards.");

    let mut output = io::stdout().lock();
    for number in first..=last {
        let Puzzle { deal, position, goal, solution, .. } = Puzzle::numbered(number)?;
        let (board, moves) = (position.to_string(), Move::list(&solution));
        if options.json {
            let line = Line { puzzle: number, board, goal: goal.to_string(), moves };
            writeln!(output, "{}", serde_json::to_string(&line)?)?;
        } else {
            let task = match goal {
                Goal::Home(card) => format!("get {card} home"),
                Goal::EmptyColumn => "empty a column".to_owned(),
                Goal::Win => "win".to_owned(),
            };
            let length = solution.len();
            let gap = if number > first { "\n" } else { "" };
            writeln!(output, "{gap}Puzzle {number}, from deal {deal}: {task} in {length} moves")?;
            writeln!(output, "{board}Solution: {moves}")?;
        }
    }
    Ok(())
}
