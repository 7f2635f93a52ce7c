//! What the board has around it later in a game, or only at times.

mod alerts;
mod coach_tools;
mod light;
mod not_saving;
mod outcome;

pub use alerts::Alerts;
pub use coach_tools::CoachTools;
pub use light::{SpokenVerdict, WinLight};
pub use not_saving::NotSaving;
pub use outcome::{Circling, Outcome};
