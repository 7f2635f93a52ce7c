//! Clocks, dates and timers.

use std::time::Duration;

use freecell_app::Now;
use leptos::prelude::*;

const DAY_MS: f64 = 86_400_000.0;

pub fn now() -> Now {
    Now { wall_ms: js_sys::Date::now() as u64, steady_ms: steady_ms() }
}

pub fn steady_ms() -> u64 {
    window().performance().map_or(0, |performance| performance.now() as u64)
}

/// The player's own calendar date, in days since 1 January 1970.
pub fn today() -> u32 {
    day_of(now().wall_ms)
}

/// The player's calendar date at a moment.
pub fn day_of(wall_ms: u64) -> u32 {
    let date = js_sys::Date::new(&(wall_ms as f64).into());
    ((date.get_time() - date.get_timezone_offset() * 60_000.0) / DAY_MS) as u32
}

/// The time, for a view that is to notice midnight or a change of time zone.
pub fn wall_clock() -> Signal<u64> {
    let wall_ms = RwSignal::new(now().wall_ms);
    every(1000, move || wall_ms.set(now().wall_ms));
    wall_ms.into()
}

#[derive(Clone, Copy)]
pub struct Date {
    pub year: u32,
    /// From 0.
    pub month: usize,
    /// From 1.
    pub day_of_month: u32,
}

pub fn date_of(day: u32) -> Date {
    let date = js_sys::Date::new(&(f64::from(day) * DAY_MS).into());
    Date {
        year: date.get_utc_full_year(),
        month: date.get_utc_month() as usize,
        day_of_month: date.get_utc_date(),
    }
}

/// For as long as the present view lasts.
pub fn every(ms: u64, tick: impl Fn() + 'static) {
    if let Ok(interval) = set_interval_with_handle(tick, Duration::from_millis(ms)) {
        on_cleanup(move || interval.clear());
    }
}

pub fn after_next_paint(call: impl FnOnce() + 'static) {
    request_animation_frame(move || set_timeout(call, Duration::ZERO));
}

/// One call to come, at most.
#[derive(Clone, Copy)]
pub struct Timer(StoredValue<Option<TimeoutHandle>>);

impl Timer {
    pub fn new() -> Timer {
        Timer(StoredValue::new(None))
    }

    /// Takes the place of a call that has not yet come.
    pub fn set(self, ms: u64, call: impl FnOnce() + 'static) {
        let call: Box<dyn FnOnce()> = Box::new(call);
        self.cancel();
        self.0.set_value(set_timeout_with_handle(call, Duration::from_millis(ms)).ok());
    }

    pub fn cancel(self) {
        if let Some(earlier) = self.0.get_value() {
            earlier.clear();
        }
    }
}
