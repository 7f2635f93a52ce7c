//! The browser's `Intl`, for the shown language.

use serde_json::json;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = freecellWords)]
extern "C" {
    /// Gives what `format` of the `Intl` class of that name does. `options` and `arguments` are JSON.
    fn intl(class: &str, options: &str, arguments: &str) -> String;

    /// From 1 for Monday to 7 for Sunday.
    #[wasm_bindgen(js_name = firstWeekday)]
    pub fn first_weekday() -> u32;
}

/// A day since 1 January 1970, with the fields that `Intl.DateTimeFormat` is asked for.
pub fn date(day: u32, fields: &str) -> String {
    let options = format!(r#"{{"timeZone":"UTC",{fields}}}"#);
    intl("DateTimeFormat", &options, &format!("[{}]", u64::from(day) * 86_400_000))
}

/// "3 days ago".
pub fn ago(count: u64, unit: &str) -> String {
    intl("RelativeTimeFormat", "{}", &format!(r#"[-{count},"{unit}"]"#))
}

pub fn number(number: u64) -> String {
    intl("NumberFormat", "{}", &format!("[{number}]"))
}

pub fn percent(hundredths: u64) -> String {
    intl("NumberFormat", r#"{"style":"percent"}"#, &format!("[{hundredths}e-2]"))
}

/// "a, b and c".
pub fn list(items: &[String]) -> String {
    // Tests have no browser.
    if cfg!(test) {
        items.join(", ")
    } else {
        intl("ListFormat", "{}", &json!([items]).to_string())
    }
}
