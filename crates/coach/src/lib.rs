//! The coach, in two halves that exchange text: [`Coach`] in the page knows what has been found
//! and what to ask next, and [`Desk`] in the worker searches. docs/coach.md has the method.
//!
//! ```
//! use freecell_coach::{Coach, Desk, Light, Needs};
//! use freecell_engine::Game;
//!
//! let game = Game::from_link("deal=ms11982")?;
//! let (mut coach, mut desk) = (Coach::new(&game), Desk::default());
//! let needs = Needs { light: true, ..Needs::default() };
//! desk.ask(&coach.next_request(&game, &needs).unwrap());
//! while desk.is_busy() {
//!     if let Some(reply) = desk.work() {
//!         coach.receive(&game, &reply);
//!     }
//! }
//! assert_eq!(coach.light(), Light::NeverWinnable);
//! # Ok::<(), freecell_engine::LinkError>(())
//! ```

mod advice;
mod aim;
mod coach;
mod deals;
mod desk;
mod hint;
mod message;
mod moment_notes;
mod rating;
mod review;
mod trail;

pub use advice::{Advice, describe};
pub use aim::{Aim, Target};
pub use coach::{Coach, Needs};
pub use deals::{Wish, daily_deal, first_deal, is_daily};
pub use desk::Desk;
pub use freecell_solver::{Grade, Reachable};
pub use hint::Hint;
pub use rating::Rating;
pub use review::{Moment, Outlook, Review};
pub use trail::{Light, Turn};
