//! Each line is a message. A table stays storable, and a page takes any event.

#![no_main]

use freecell_table::{Greeting, Mirror, Table};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let (mut table, mut mirror) = (Table::new("t", 0), Mirror::default());
    let members = ["Ann", "Bo"].map(|name| table.join(name, Some(name), true, 0).expect("a seat"));
    for (line, now) in text.lines().zip((0..).step_by(1000)) {
        if let Ok(request) = serde_json::from_str(line) {
            table.handle(members[usize::from(line.ends_with(' '))], request, now);
            if table.race().is_some_and(|race| !race.is_dealt()) {
                table.deal(None, now);
            }
            table.tick(now);
        } else if let Ok(event) = serde_json::from_str(line) {
            mirror.receive(&event);
        } else if let Ok(greeting) = serde_json::from_str::<Greeting>(line) {
            serde_json::to_string(&greeting).expect("it is written again");
        }
    }
    Table::from_json(&table.to_json()).expect("the stored table opens");
});
