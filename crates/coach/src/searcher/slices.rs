//! Searches as futures, each poll of which does one slice of the work.

use std::future::poll_fn;
use std::task::Poll;

use freecell_engine::{Move, Position};
use freecell_solver::{Mode, Search, Verdict};

/// The positions that one search may hold at once. With the copy that a growing table needs for a
/// moment, they fit the worker's 128 MB.
pub const MOST_POSITIONS: usize = 1_500_000;

/// About a millisecond of search.
const SLICE: usize = 2_000;

/// Ends the slice.
pub async fn pause() {
    let mut has_paused = false;
    poll_fn(|_| {
        if has_paused {
            return Poll::Ready(());
        }
        has_paused = true;
        Poll::Pending
    })
    .await;
}

pub async fn in_slices<T>(mut run: impl FnMut(usize) -> Option<T>) -> T {
    poll_fn(|_| run(SLICE).map_or(Poll::Pending, Poll::Ready)).await
}

pub async fn search(position: &Position, mode: Mode) -> Verdict {
    finish(Search::with_room(position, mode, MOST_POSITIONS)).await
}

pub async fn finish(mut search: Search) -> Verdict {
    in_slices(|slice| search.run(slice)).await.verdict
}

/// The line that a search in [`Mode::Optimal`] finds, if its proof is complete.
pub async fn proven_shortest(mut search: Search) -> Option<Vec<Move>> {
    let answer = in_slices(|slice| search.run(slice)).await;
    let Verdict::Winnable(line) = answer.verdict else { return None };
    (answer.bound == Some(line.len())).then_some(line)
}
