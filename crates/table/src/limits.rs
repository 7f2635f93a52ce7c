//! Times are in milliseconds.

const MINUTE: u64 = 60_000;

pub const SEATS: usize = 4;
pub const WATCHERS: usize = 20;
pub const NAME_CHARS: usize = 24;
pub const CHAT_CHARS: usize = 300;
/// How many of the latest chat messages a newcomer sees.
pub const CHAT_KEPT: usize = 50;
pub const BOARD_MOVES: usize = 5_000;
/// Room for a whole board of [`BOARD_MOVES`].
pub const MESSAGE_BYTES: usize = 32 * 1024;

pub const COUNTDOWN: u64 = 5_000;
/// From the first win to the end of the race.
pub const GRACE: u64 = 5 * MINUTE;
pub const LONGEST_RACE: u64 = 60 * MINUTE;
/// How long the racers' pages get to reconnect after the server was down.
pub const RETURN: u64 = 20_000;
/// How long a host may be away before the role passes on.
pub const HOST_ABSENCE: u64 = MINUTE;
/// How long a member who is not in a race may be away before their place is freed.
pub const ABSENCE: u64 = 30 * MINUTE;
/// How long a table lasts in which nothing happens.
pub const IDLE: u64 = 6 * 60 * MINUTE;
