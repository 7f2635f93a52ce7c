use leptos::prelude::*;

use crate::platform::time;

/// The date, for as long as the present view lasts.
pub fn today() -> Memo<u32> {
    let wall_ms = time::wall_clock();
    Memo::new(move |_| time::day_of(wall_ms.get()))
}
