use crate::platform::intl::{self, DateFormat};
use crate::text::t;

/// "December 2026".
pub fn month(day: u32) -> String {
    intl::date(day, DateFormat::MonthAndYear)
}

/// "Fri".
pub fn weekday(day: u32) -> String {
    intl::date(day, DateFormat::Weekday)
}

/// One day is no streak yet.
pub fn streak(days: usize) -> String {
    if days > 1 { t!(days_in_a_row, days) } else { String::new() }
}
