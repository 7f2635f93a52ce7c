mod calendar;
mod history;
mod overview;

use freecell_records::{Outcome, Record};

use crate::play::Play;
use crate::ui::{Dial, Tag, group, keyed, paragraph};

pub fn view(play: Play) -> Tag {
    let (tab, months_back, page) = (Dial::new(0), Dial::new(0), Dial::new(0));
    let tabs = tab.choice("Show", &["Overview", "Daily deals", "History"]);
    let shown = move || (tab.get(), play.read().records().readings);
    group("form statistics").child(tabs).child(keyed(shown, move || {
        let summary = play.read().records().summary.clone();
        vec![match (summary, tab.get()) {
            (None, _) => paragraph("empty", "Reading…"),
            (Some(Err(cause)), _) => {
                paragraph("error", &format!("The statistics could not be read. {cause}"))
            }
            (Some(Ok(summary)), 0) => overview::view(play, &summary),
            (Some(Ok(summary)), 1) => calendar::view(play, summary, months_back),
            (Some(Ok(summary)), _) => history::view(play, summary, page),
        }]
    }))
}

/// Its words, and the class that gives it a colour and a shape.
fn outcome(record: &Record) -> (&'static str, &'static str) {
    match record.outcome() {
        Outcome::Won => ("won", "won"),
        Outcome::Lost => ("lost", "lost"),
        Outcome::Unwinnable => ("cannot be won", "open"),
        Outcome::Uncounted => ("finished, not counted", "open"),
        Outcome::Unfinished => ("unfinished", "open"),
    }
}

fn shape(class: &str) -> &'static str {
    match class {
        "won" => "lamp-winnable",
        "lost" => "lamp-lost",
        _ => "lamp-thinking",
    }
}
