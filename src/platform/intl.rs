//! The browser's `Intl`, for the shown language.

use js_sys::Intl::{
    DateTimeFormat, DateTimeFormatOptions, DayFormat, ListFormat, Locale, MonthFormat,
    NumberFormat, NumberFormatOptions, NumberFormatStyle, RelativeTimeFormat, WeekInfo,
    WeekdayFormat, YearFormat,
};
use js_sys::{Array, Function, Object, Reflect};
use wasm_bindgen::prelude::*;

use super::words;

const MS_IN_A_DAY: f64 = 86_400_000.0;
const MONDAY: u32 = 1;

#[derive(Clone, Copy)]
pub enum DateFormat {
    /// "25 December".
    DayAndMonth,
    /// "25 Dec".
    DayAndShortMonth,
    /// "December 2026".
    MonthAndYear,
    /// "Fri".
    Weekday,
}

/// `day` counts from 1 January 1970.
pub fn date(day: u32, format: DateFormat) -> String {
    let options = DateTimeFormatOptions::new();
    options.set_time_zone("UTC");
    match format {
        DateFormat::DayAndMonth => {
            options.set_day(DayFormat::Numeric);
            options.set_month(MonthFormat::Long);
        }
        DateFormat::DayAndShortMonth => {
            options.set_day(DayFormat::Numeric);
            options.set_month(MonthFormat::Short);
        }
        DateFormat::MonthAndYear => {
            options.set_month(MonthFormat::Long);
            options.set_year(YearFormat::Numeric);
        }
        DateFormat::Weekday => options.set_weekday(WeekdayFormat::Short),
    }
    let locales = Array::of1(&words::date_locale().into());
    apply(&DateTimeFormat::new(&locales, &options).format(), f64::from(day) * MS_IN_A_DAY)
}

/// From 1 for Monday to 7 for Sunday.
pub fn first_weekday() -> u32 {
    week_info().map_or(MONDAY, |week| week.first_day().into())
}

/// Some browsers have a method for it, some a property, and Firefox may have neither.
fn week_info() -> Option<WeekInfo> {
    let locale = Locale::new(&words::date_locale()).ok()?;
    if let Ok(week) = locale.get_week_info() {
        return Some(week);
    }
    let week = Reflect::get(&locale, &"weekInfo".into()).ok()?;
    if week.is_object() { Some(week.unchecked_into()) } else { None }
}

/// "3 days ago".
pub fn ago(count: u64, unit: &str) -> String {
    RelativeTimeFormat::new(&locales(), &Object::new()).format(-(count as f64), unit).into()
}

pub fn number(number: u64) -> String {
    apply(&NumberFormat::new(&locales(), &Object::new()).format(), number as f64)
}

pub fn percent(hundredths: u64) -> String {
    let options = NumberFormatOptions::new();
    options.set_style(NumberFormatStyle::Percent);
    apply(&NumberFormat::new(&locales(), &options).format(), hundredths as f64 / 100.0)
}

/// "a, b and c".
pub fn list(items: &[String]) -> String {
    // Tests have no browser.
    if cfg!(test) {
        return items.join(", ");
    }
    let items: Array = items.iter().map(JsValue::from).collect();
    ListFormat::new(&locales(), &Object::new()).format(&items).into()
}

fn locales() -> Array {
    Array::of1(&words::locale().into())
}

/// js-sys gives the `format` of dates and of numbers as a function to call.
fn apply(format: &Function, value: f64) -> String {
    let text = format.call1(&JsValue::UNDEFINED, &value.into()).unwrap_throw();
    text.as_string().unwrap_throw()
}
