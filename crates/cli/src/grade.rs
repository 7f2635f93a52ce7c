use std::fs;
use std::num::NonZeroUsize;

use anyhow::{Context, Result, ensure};
use freecell_engine::Rules;
use freecell_solver::Grade;
use serde_json::json;

use crate::args::Options;
use crate::batch;
use crate::input::{Games, NamedGame};

const UNKNOWN: &str = "Unknown";

pub fn run(game: &str, pack_into: Option<&str>, options: &Options) -> Result<()> {
    // Grading tries each number of cells in turn, so the board is read with room for all.
    let games = Games::read(game, Rules::default())?;
    let named =
        if let Games::One(game) = &games { game.position.rules() } else { Rules::default() };
    let has_grades = |rules: Rules| Grade::applies_to(rules.variant());
    ensure!(has_grades(options.rules()?) && has_grades(named), "Only FreeCell has grades.");
    let budget = options.budget.map_or(Grade::BUDGET, NonZeroUsize::get);
    let work = |game: &NamedGame| {
        let grade = Grade::measure(&game.position, budget);
        let name = grade.map_or(UNKNOWN, Grade::name);
        let text = if options.json {
            json!({ "deal": game.name, "grade": name.to_lowercase() }).to_string()
        } else {
            format!("{}: {name}", game.name)
        };
        (text, grade)
    };
    let mut grades = Vec::new();
    batch::run(&games, options.threads, work, |grade| grades.push(grade))?;

    if !options.json {
        let count = |wanted| grades.iter().filter(|&&grade| grade == wanted).count();
        let mut counts = Grade::ALL.map(|grade| (grade.name(), count(Some(grade)))).to_vec();
        counts.push((UNKNOWN, count(None)));
        batch::summarise(&games, &counts);
    }
    if let Some(path) = pack_into {
        let grades: Vec<Grade> = (grades.into_iter().collect::<Option<_>>())
            .context("Nothing was packed, since a deal is still unknown. Try a larger --budget.")?;
        fs::write(path, Grade::pack(&grades)).with_context(|| format!("cannot write {path}"))?;
    }
    Ok(())
}
