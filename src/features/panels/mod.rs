//! What the board has around it later in a game, or only at times.

mod alerts;
mod coach_tools;
mod dead_end;
mod fewer_taps;
mod light;
mod news;
mod not_saving;
mod score;
mod win;

pub use alerts::Alerts;
pub use coach_tools::CoachTools;
pub use dead_end::DeadEnd;
pub use fewer_taps::FewerTaps;
pub use light::{SpokenVerdict, WinLight};
pub use news::{LaterNews, Waiting};
pub use not_saving::NotSaving;
pub use win::Win;
