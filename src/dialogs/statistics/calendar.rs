//! A month of daily deals, any of which can be played.

use std::sync::Arc;

use freecell_coach::daily_deal;
use freecell_engine::{Game, Rules};
use freecell_records::Record;

use crate::platform::time;
use crate::play::{Play, Summary};
use crate::ui::{Dial, Tag, group, icon, icon_button, keyed, paragraph, pressable, tag};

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

/// The first day of the month that lies so many months back.
fn first_day(months_back: usize) -> u32 {
    let first_of = |day: u32| day + 1 - time::calendar_date(day).2;
    (0..months_back).fold(first_of(time::today()), |first, _| first_of(first.saturating_sub(1)))
}

pub fn view(play: Play, summary: Arc<Summary>, months_back: Dial) -> Tag {
    let title = tag("h3").attr("aria-live", "polite").live_text(move || {
        let (year, month, _) = time::calendar_date(first_day(months_back.get()));
        format!("{} {year}", MONTHS[month])
    });
    let earlier =
        icon_button("icon-back", "Earlier month", move || months_back.set(months_back.get() + 1));
    let later =
        icon_button("icon-forward", "Later month", move || months_back.set(months_back.get() - 1));
    let days = keyed(
        move || months_back.get(),
        move || month(play, &summary.ledger.records, first_day(months_back.get())),
    );
    group("form")
        .child(
            group("pager")
                .child(earlier)
                .child(title)
                .child(later.flag("disabled", move || months_back.get() == 0)),
        )
        .child(group("calendar").child(days))
        .child(paragraph(
            "hint",
            "Each day has one winnable deal, the same for everyone. Choose a day to play it.",
        ))
}

fn month(play: Play, records: &[Record], first: u32) -> Vec<Tag> {
    let weekday = |name| tag("small").attr("aria-hidden", "true").text(name);
    let mut cells = Vec::from(["Mo", "Tu", "We", "Th", "Fr", "Sa", "Su"].map(weekday));
    // 1 January 1970 was a Thursday.
    cells.extend((0..(first + 3) % 7).map(|_| tag("span")));
    let month = time::calendar_date(first).1;
    for day in (first..).take_while(|&day| time::calendar_date(day).1 == month) {
        let start = Game::from_deal(daily_deal(day), Rules::default()).to_link();
        let played = records.iter().filter(|record| record.start == start);
        let best = played.max_by_key(|record| record.win.is_some());
        let (words, class) = best.map_or(("not played", ""), super::outcome);
        let date = (day - first + 1).to_string();
        cells.push(
            pressable(class, move || play.write().play_daily_deal(day))
                .attr("aria-label", &format!("{date} {}, {words}", MONTHS[month]))
                .attr("aria-current", if day == time::today() { "date" } else { "false" })
                .flag("disabled", move || day > time::today())
                .text(&date)
                .children(best.map(|_| icon(super::shape(class)))),
        );
    }
    cells
}
