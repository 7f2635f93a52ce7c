//! The page's state. [`Play::step`] takes an [`Event`] and the time, and returns the [`Effect`]s
//! that the page is to carry out. Nothing else changes a [`Play`].
//!
//! Storage is the one thing that a step uses directly, through [`Store`]: a save may replace its
//! parent only once it is known to be written.
//!
//! This crate is a part of the page, and its items change with the page.

mod board;
mod effect;
mod event;
mod input;
mod message;
mod play;
mod saves;
mod second_copy;
mod settings;
mod storage;
#[cfg(feature = "testing")]
pub mod testing;

pub use board::{Board, Exercise, PracticeBoard, RaceClock, Scene, TableBoard};
pub use effect::{Effect, PracticeRequest, Report, Sound};
pub use event::{
    Command, CostlyHelp, Dialog, Event, Now, Offer, OnLeaving, PlaybackControl, SyncEvent,
};
pub use input::{Intent, Key, Prompt, Spot};
pub use message::{Alert, Announcement, Remark};
pub use play::{CoachTask, Conflict, GAMES_KEPT_BY_TRIM, LightState, Play, Playback, Speed};
pub use saves::{OpenGame, SavedGames, Unreadable, is_under_way, replaces};
pub use second_copy::{CopiedItem, CopiedStore};
pub use settings::{Felt, LightMode, Pace, Settings, Theme};
pub use storage::{
    BOTS_KEY, HANDOVERS_KEY, OWNER_KEY, Owner, SEAT_KEY, Storage, Store, StoreError,
};
