//! Joining words, and how times and devices read.

use freecell_account::Device;

use super::message::t;
use crate::platform::intl::{self, DateFormat};
use crate::platform::page;

/// Stands in a message for an element, such as a name in bold.
pub const GAP: &str = "\u{fffc}";

/// What comes before and after the [`GAP`].
pub fn around_gap(text: &str) -> (String, String) {
    let (before, after) = text.split_once(GAP).unwrap_or((text, ""));
    (before.to_owned(), after.to_owned())
}

/// The facts that are not empty, in one line.
pub fn facts(facts: &[&str]) -> String {
    facts.iter().copied().filter(|fact| !fact.is_empty()).collect::<Vec<_>>().join(" · ")
}

/// Whole sentences, one after another.
pub fn sentences(first: &str, second: &str) -> String {
    t!(sentences, first, second).trim().to_owned()
}

/// Chooses between "click" and "tap" in a message.
pub fn pointer() -> &'static str {
    // Tests have no browser.
    if !cfg!(test) && page::has_fine_pointer() { "mouse" } else { "finger" }
}

pub fn clock(milliseconds: u64) -> String {
    let seconds = milliseconds / 1000;
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

/// "25 December".
pub fn day(day: u32) -> String {
    intl::date(day, DateFormat::DayAndMonth)
}

pub fn ago(milliseconds: u64) -> String {
    match milliseconds / 60_000 {
        0 => t!(just_now).to_owned(),
        minutes @ 1..60 => intl::ago(minutes, "minute"),
        minutes @ 60..1440 => intl::ago(minutes / 60, "hour"),
        minutes => intl::ago(minutes / 1440, "day"),
    }
}

pub fn device(device: &Device) -> String {
    match device {
        Device::Both { browser, system } => t!(device, browser, system),
        Device::Named(name) => name.clone(),
        Device::Unknown => t!(device_unknown).to_owned(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_clock_has_no_limit() {
        let shown = [0, 59_999, 61_000, 3_600_000, 360_061_000].map(clock);
        assert_eq!(shown, ["0:00", "0:59", "1:01", "1:00:00", "100:01:01"]);
    }
}
