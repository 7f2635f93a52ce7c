//! The worker's half: one request at a time, in slices, so that a newer one can take its place.

mod card_line;
mod choosing;
mod explaining;
mod lines;
mod reviewing;
mod slices;

use std::cell::RefCell;
use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Poll, Waker};

use freecell_engine::Game;
use freecell_solver::{Outlook, Rating};

use crate::{Answer, Question, Reply, Request, UncheckedMoment};
use lines::KnownWins;

/// A long job reports this often even with nothing to say, to show that the worker lives.
const SLICES_PER_REPORT: u32 = 64;

struct Job {
    id: u64,
    slices: u32,
    /// It gives `None` if it could not tell.
    work: Pin<Box<dyn Future<Output = Option<Answer>>>>,
    /// What a review has found since the last reply.
    moments: Rc<RefCell<Vec<UncheckedMoment>>>,
}

#[derive(Default)]
pub struct Searcher {
    known_wins: Rc<KnownWins>,
    job: Option<Job>,
}

impl Searcher {
    /// Drops the work in hand for this request.
    pub fn ask(&mut self, Request { id, question }: Request) {
        if question == Question::Rest {
            self.job = None;
            return;
        }
        let moments = Rc::default();
        let work = Box::pin(answer(question, self.known_wins.clone(), Rc::clone(&moments)));
        self.job = Some(Job { id, slices: 0, work, moments });
    }

    pub fn is_busy(&self) -> bool {
        self.job.is_some()
    }

    /// Works for one slice, and gives the reply if there is one to send.
    pub fn work(&mut self) -> Option<Reply> {
        let job = self.job.as_mut()?;
        let id = job.id;
        job.slices += 1;
        match job.work.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            Poll::Ready(answer) => {
                self.job = None;
                Some(Reply { id, is_last: true, answer: answer.unwrap_or(Answer::Nothing) })
            }
            Poll::Pending if job.slices % SLICES_PER_REPORT == 0 => {
                let moments = job.moments.take();
                let answer =
                    if moments.is_empty() { Answer::Nothing } else { Answer::Moments(moments) };
                Some(Reply { id, is_last: false, answer })
            }
            Poll::Pending => None,
        }
    }
}

async fn answer(
    question: Question,
    known_wins: Rc<KnownWins>,
    moments: Rc<RefCell<Vec<UncheckedMoment>>>,
) -> Option<Answer> {
    let open = |link: &str| Game::from_link(link).ok();
    match question {
        Question::Rest => None,
        Question::Deal(criteria) => choosing::deal(criteria).await.map(Answer::Deal),
        Question::Verdict { link } => {
            Some(Answer::Verdict(lines::verdict(&known_wins, open(&link)?.position()).await))
        }
        Question::Hints { link, auto_safe } => {
            lines::hints(&known_wins, &open(&link)?, auto_safe).await.map(Answer::Hints)
        }
        Question::Par { link } => match lines::par(open(&link)?.start()).await {
            Outlook::WinsIn(moves) => Some(Answer::Par(moves)),
            Outlook::Lost | Outlook::Unknown => None,
        },
        Question::Shortest { link } => {
            lines::shortest(open(&link)?.start()).await.map(Answer::Shortest)
        }
        Question::Grade { link } => choosing::grade_of(&open(&link)?).await.map(Answer::Grade),
        Question::Rating { link } => {
            let game = open(&link)?;
            let grade = choosing::grade_of(&game).await;
            Some(Answer::Rating(Rating { grade, outlook: lines::par(game.start()).await }))
        }
        Question::Reason { link } => explaining::reason(&open(&link)?).await.map(Answer::Reason),
        Question::Review { link } => {
            reviewing::review(&open(&link)?, &moments).await;
            Some(Answer::Moments(moments.take()))
        }
    }
}
