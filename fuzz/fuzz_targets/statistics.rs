//! Any lines give statistics, and giving them twice changes none.

#![no_main]

use freecell_engine::Variant;
use freecell_records::{Blunder, Ledger, Progress, Statistics, Trend, moves, seen};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let ledger = Ledger::read(text, Variant::FreeCell);
    let twice = Ledger::read(&format!("{text}\n{text}"), Variant::FreeCell);
    assert_eq!(Statistics::of(&twice), Statistics::of(&ledger));
    Progress::of(&ledger).streak_of_days(20_000);
    Trend::of(&ledger, text).habit(&Blunder::unsaved(text, 0));
    for record in &ledger.records {
        moves::read(text, record);
    }
    seen::names(text);
});
