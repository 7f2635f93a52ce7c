//! The `freecell` command.

mod args;
mod batch;
mod check;
mod deal;
mod file;
mod grade;
mod input;
mod puzzle;
mod solve;

use std::io::{self, ErrorKind};
use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;
use freecell_solver::Mode;

use args::{Cli, Command};

const BAD_INPUT: u8 = 2;

fn main() -> ExitCode {
    match run(Cli::parse()) {
        Ok(code) => code,
        Err(error) if is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::from(BAD_INPUT)
        }
    }
}

fn run(Cli { command, options }: Cli) -> Result<ExitCode> {
    match command {
        Command::Deal { name } => deal::run(&name, &options)?,
        Command::Solve { game, short, effort, optimal } => {
            let mode = match effort {
                _ if optimal => Mode::Optimal,
                Some(effort) => Mode::Short { effort: effort.get() },
                None if short => Mode::SHORT,
                None => Mode::Fast,
            };
            solve::run(&game, mode, &options)?;
        }
        Command::Grade { game, pack } => grade::run(&game, pack.as_deref(), &options)?,
        Command::Puzzle { numbers } => puzzle::run(&numbers, &options)?,
        Command::Check { game, moves_file, dialect } => {
            return check::run(&game, &moves_file, dialect.map(Into::into), &options);
        }
    }
    Ok(ExitCode::SUCCESS)
}

/// The reader, such as `head`, has all that it wants.
fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == ErrorKind::BrokenPipe)
}
