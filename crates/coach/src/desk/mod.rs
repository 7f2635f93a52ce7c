//! The worker's half: one request at a time, in slices, so that a newer one can take its place.

mod choosing;
mod lines;
mod reviewing;
mod route;

use std::cell::RefCell;
use std::future::poll_fn;
use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Poll, Waker};

use freecell_engine::{Game, Position};
use freecell_solver::{Mode, Search, Verdict};

use crate::message::{Reply, Request, Topic};
use crate::{Rating, Wish};
use route::Route;

/// The positions that one search may hold at once. With the copy that a growing table needs for a
/// moment, they fit the worker's 128 MB.
const ROOM: usize = 1_500_000;
/// About a millisecond of search.
const SLICE: usize = 2_000;
/// A long job reports this often even with nothing to say, to show that the worker lives.
const SLICES_PER_REPORT: u32 = 64;

/// What outlives a job.
#[derive(Default)]
struct Notes {
    /// The wins behind the latest verdicts, the newest first.
    recent: RefCell<Vec<Route>>,
    /// The win that the hints follow.
    advised: RefCell<Option<Route>>,
    /// What the job has to report before its end.
    progress: RefCell<String>,
}

struct Job {
    id: u64,
    slices: u32,
    work: Pin<Box<dyn Future<Output = Option<String>>>>,
}

#[derive(Default)]
pub struct Desk {
    notes: Rc<Notes>,
    job: Option<Job>,
}

impl Desk {
    /// Drops the work in hand for this request.
    pub fn ask(&mut self, request: &str) {
        self.notes.progress.take();
        self.job = Request::parse(request).filter(|request| request.topic != Topic::Rest).map(
            |Request { id, topic, subject }| {
                let work = Box::pin(answer(self.notes.clone(), topic, subject.to_owned()));
                Job { id, slices: 0, work }
            },
        );
    }

    pub fn is_busy(&self) -> bool {
        self.job.is_some()
    }

    /// Works for one slice, and gives the reply if there is one to send.
    pub fn work(&mut self) -> Option<String> {
        let job = self.job.as_mut()?;
        let id = job.id;
        job.slices += 1;
        match job.work.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            Poll::Ready(body) => {
                self.job = None;
                let body = self.notes.progress.take() + &body.unwrap_or_default();
                Some(Reply { id, is_last: true, body: &body }.write())
            }
            Poll::Pending => (job.slices % SLICES_PER_REPORT == 0)
                .then(|| Reply { id, is_last: false, body: &self.notes.progress.take() }.write()),
        }
    }
}

/// `None` is an empty body, which says that the desk could not tell.
async fn answer(notes: Rc<Notes>, topic: Topic, subject: String) -> Option<String> {
    let game = || Game::from_link(&subject).ok();
    match topic {
        Topic::Rest => None,
        Topic::Verdict => Some(lines::verdict(&notes, game()?.position()).await.name().to_owned()),
        Topic::Line => lines::advice(&notes, &game()?, false).await,
        Topic::SafeLine => lines::advice(&notes, &game()?, true).await,
        Topic::Par => Some(lines::par(game()?.start()).await.write()),
        Topic::Rating => Some(rating(&game()?).await.write()),
        Topic::Grade => Some(choosing::grade_of(&game()?).await?.to_string()),
        Topic::Deal => Some(choosing::deal(Wish::parse(&subject)?).await?.to_string()),
        Topic::Review => {
            reviewing::review(&game()?, &notes.progress).await;
            None
        }
    }
}

async fn rating(game: &Game) -> Rating {
    Rating { grade: choosing::grade_of(game).await, outlook: lines::par(game.start()).await }
}

/// Ends the slice.
async fn pause() {
    let mut has_paused = false;
    poll_fn(
        |_| if std::mem::replace(&mut has_paused, true) { Poll::Ready(()) } else { Poll::Pending },
    )
    .await;
}

async fn in_slices<T>(mut run: impl FnMut(usize) -> Option<T>) -> T {
    poll_fn(|_| run(SLICE).map_or(Poll::Pending, Poll::Ready)).await
}

async fn search(position: &Position, mode: Mode) -> Verdict {
    finish(Search::with_room(position, mode, ROOM)).await
}

async fn finish(mut search: Search) -> Verdict {
    in_slices(|slice| search.run(slice)).await.verdict
}
