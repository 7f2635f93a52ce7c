use crate::platform::intl;
use crate::text::t;

/// "25 December".
pub fn day(day: u32) -> String {
    intl::date(day, r#""day":"numeric","month":"long""#)
}

/// "December 2026".
pub fn month(day: u32) -> String {
    intl::date(day, r#""month":"long","year":"numeric""#)
}

/// "Fri".
pub fn weekday(day: u32) -> String {
    intl::date(day, r#""weekday":"short""#)
}

/// One day is no streak yet.
pub fn streak(days: usize) -> String {
    if days > 1 { t!(days_in_a_row, days) } else { String::new() }
}
