use std::time::Duration;

use leptos::prelude::{set_interval, window};

/// Milliseconds since 1970, by a clock that the player can change.
pub fn wall_clock() -> u64 {
    js_sys::Date::now() as u64
}

/// The player's own calendar date, in days since 1 January 1970.
pub fn today() -> u32 {
    let now = js_sys::Date::new_0();
    ((now.get_time() - now.get_timezone_offset() * 60_000.0) / 86_400_000.0) as u32
}

/// Milliseconds since the page opened, by a clock that never goes back.
pub fn steady_clock() -> u64 {
    window().performance().map_or(0, |performance| performance.now() as u64)
}

pub fn every(milliseconds: u64, tick: impl Fn() + 'static) {
    set_interval(tick, Duration::from_millis(milliseconds));
}

/// The year, the month from 0, and the day of the month from 1.
pub fn calendar_date(day: u32) -> (u32, usize, u32) {
    let date = js_sys::Date::new(&(f64::from(day) * 86_400_000.0).into());
    (date.get_utc_full_year(), date.get_utc_month() as usize, date.get_utc_date())
}
