//! Mines the puzzles into the file that is named. docs/solver.md has the command.

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let path = std::env::args().nth(1).ok_or("Name the file to write.")?;
    Ok(std::fs::write(path, freecell_solver::puzzles::mining::mine()?)?)
}
