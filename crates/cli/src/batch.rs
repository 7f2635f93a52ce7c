//! Works through games on all cores, and prints their results in order.

use std::io::{self, IsTerminal, Write};
use std::num::NonZeroUsize;
use std::thread;
use std::time::{Duration, Instant};

use anyhow::Result;
use indicatif::{ProgressBar, ProgressStyle};
use rayon::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};

use crate::input::{Games, NamedGame};

/// Batches grow until one takes this long, so that threads stay busy and output still flows.
const BATCH_TIME: Duration = Duration::from_millis(500);
const LARGEST_BATCH: u64 = 4096;

/// Prints the text that `work` gives for each game, and hands its result to `tally`.
pub fn run<T: Send>(
    games: &Games,
    threads: Option<NonZeroUsize>,
    work: impl Fn(&NamedGame) -> (String, T) + Sync,
    mut tally: impl FnMut(T),
) -> Result<()> {
    let mut print = |results: Vec<(String, T)>| {
        let mut text = String::new();
        for (line, result) in results {
            text += &line;
            text.push('\n');
            tally(result);
        }
        io::stdout().write_all(text.as_bytes())
    };
    let range = match games {
        Games::One(game) => return Ok(print(vec![work(game)])?),
        Games::Range(range) => range,
    };

    let pool = pool(threads)?;
    let mut next = *range.numbers.start();
    let end = range.numbers.end() + 1;
    let progress = progress_bar(end - next);
    let mut size = pool.current_num_threads() as u64;
    while next < end {
        let began = Instant::now();
        let batch = next..end.min(next + size);
        next = batch.end;
        let results = pool.install(|| {
            let work_and_count = |number| {
                let result = work(&range.game(number));
                progress.inc(1);
                result
            };
            batch.into_par_iter().map(work_and_count).collect()
        });
        progress.suspend(|| print(results))?;
        if began.elapsed() < BATCH_TIME {
            size = (size * 2).min(LARGEST_BATCH);
        }
    }
    Ok(())
}

/// Searches wait for nothing, so threads beyond the cores would only cost time and memory.
fn pool(threads: Option<NonZeroUsize>) -> Result<ThreadPool> {
    let cores = thread::available_parallelism().unwrap_or(NonZeroUsize::MIN);
    let threads = threads.unwrap_or(cores).min(cores);
    Ok(ThreadPoolBuilder::new().num_threads(threads.get()).build()?)
}

fn progress_bar(deals: u64) -> ProgressBar {
    if !io::stderr().is_terminal() {
        return ProgressBar::hidden();
    }
    let style =
        ProgressStyle::with_template("{wide_bar} {human_pos}/{human_len} deals, {eta} left");
    ProgressBar::new(deals).with_style(style.expect("the template is valid"))
}

/// Sums up a range on standard error, so that standard output stays a line a deal.
pub fn summarise(games: &Games, counts: &[(&str, usize)]) {
    if let Games::Range(_) = games {
        let found = counts.iter().filter(|(_, count)| *count > 0);
        let parts: Vec<String> = found.map(|(name, count)| format!("{count} {name}")).collect();
        // With standard error closed there is nobody to tell.
        let _ = writeln!(io::stderr(), "{}", parts.join(", "));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn there_are_never_more_threads_than_cores() {
        let started = |asked| pool(NonZeroUsize::new(asked)).unwrap().current_num_threads();
        let cores = thread::available_parallelism().unwrap().get();
        assert_eq!([started(1), started(cores + 1)], [1, cores]);
    }
}
