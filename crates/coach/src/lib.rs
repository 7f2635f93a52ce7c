//! The coach, in two halves that exchange messages: [`Coach`] in the page knows what has been found
//! and what to ask next, and [`Searcher`] in the worker searches. docs/coach-method.md has the method.
//!
//! ```
//! use freecell_coach::{Coach, Light, Needs, Request, Searcher};
//! use freecell_engine::Game;
//!
//! let game = Game::from_link("deal=ms11982")?;
//! let mut coach = Coach::new(&game);
//! let mut searcher = Searcher::default();
//! let needs = Needs { light: true, ..Needs::default() };
//! let question = coach.next_question(&game, &needs).unwrap();
//! searcher.ask(Request { id: 1, question });
//! while searcher.is_busy() {
//!     if let Some(reply) = searcher.work() {
//!         coach.receive(&game, reply);
//!     }
//! }
//! assert_eq!(coach.light(), Light::NeverWinnable);
//! # Ok::<(), freecell_engine::LinkError>(())
//! ```

mod aim;
mod coach;
mod criteria;
mod first_deal;
mod hint;
mod message;
mod reason;
mod review;
mod searcher;
mod verdicts;

pub use aim::{Aim, Target};
pub use coach::{Coach, Needs};
pub use criteria::DealCriteria;
pub use first_deal::first_deal;
pub use freecell_solver::{Grade, Outlook, Rating, Reachable};
pub use hint::Hint;
pub use message::{
    Answer, Question, Reply, Request, UncheckedHint, UncheckedMoment, UncheckedWin, Winnability,
};
pub use reason::{Cause, Reason};
pub use review::{Moment, Review, Win};
pub use searcher::Searcher;
pub use verdicts::{LastWinnable, Light};
