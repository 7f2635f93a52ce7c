//! All of the page's state. [`App::step`] takes an [`Event`] and the time, and returns the
//! [`Effect`]s that the page is to carry out. Nothing else changes an [`App`].
//!
//! Its core is [`Play`]: the board, the player's games and the dialogs. [`practice`], [`tables`] and
//! [`account`] are plugged in when the [`Chunk`] with their code has loaded.
//!
//! Storage is the one thing that a step uses directly, through [`Store`]: a save may replace its
//! parent only once it is known to be written.

pub mod account;
mod app;
mod effect;
mod event;
mod host;
mod loading;
mod now;
mod part;
mod play;
pub mod practice;
mod saves;
mod settings;
mod storage;
pub mod tables;

pub use app::App;
pub use effect::{Effect, LedgerJob, Post, Sound, Ticket};
pub use event::{Event, Response, SocketEvent};
pub use host::Host;
pub use loading::{Chunk, Load};
pub use now::Now;
pub use part::Parts;
pub use play::{
    Alert, Announcement, Board, CoachTask, Command, Conflict, CostlyHelp, Dialog, Exercise,
    GAMES_KEPT_BY_TRIM, Intent, Key, LightState, Offer, OnLeaving, Play, Playback, PlaybackControl,
    PracticeBoard, Prompt, RaceClock, Remark, Scene, Speed, Spot, TableBoard,
};
pub use saves::{OpenGame, SavedGames, Unreadable, is_under_way, replaces};
pub use settings::{Felt, LightMode, Pace, Settings, Theme, TimesOffered};
pub use storage::{
    BOTS_KEY, CopiedItem, CopiedStore, HANDOVERS_KEY, LedgerError, OWNER_KEY, Owner, SEAT_KEY,
    Storage, Store, StoreError,
};
