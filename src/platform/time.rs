use std::time::Duration;

use leptos::prelude::{set_interval, window};

/// Milliseconds since 1970, by a clock that the player can change.
pub fn wall_clock() -> u64 {
    js_sys::Date::now() as u64
}

/// Milliseconds since the page opened, by a clock that never goes back.
pub fn steady_clock() -> u64 {
    window().performance().map_or(0, |performance| performance.now() as u64)
}

pub fn every(milliseconds: u64, tick: impl Fn() + 'static) {
    set_interval(tick, Duration::from_millis(milliseconds));
}
