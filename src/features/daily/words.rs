use crate::platform::time::{self, Date};

const MONTHS: [&str; 12] = [
    "January",
    "February",
    "March",
    "April",
    "May",
    "June",
    "July",
    "August",
    "September",
    "October",
    "November",
    "December",
];

/// "25 December".
pub fn day(day: u32) -> String {
    let Date { month, day_of_month, .. } = time::date_of(day);
    format!("{day_of_month} {}", MONTHS[month])
}

/// "December 2026".
pub fn month(day: u32) -> String {
    let Date { year, month, .. } = time::date_of(day);
    format!("{} {year}", MONTHS[month])
}

/// One day is no streak yet.
pub fn streak(days: usize) -> String {
    if days > 1 { format!("{days} days in a row") } else { String::new() }
}
