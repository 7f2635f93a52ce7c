//! The totals. They are numbers in the project's own markup, with no player's text among them.

use freecell_coach::Grade;
use freecell_records::{Record, Statistics};

use crate::platform::ledger;
use crate::play::{Play, Summary};
use crate::ui::{Dial, Message, Tag, button, group, paragraph, pressable, when};
use crate::wording::{clock, count};

const GAMES_IN_CHART: usize = 30;
const NONE: &str = "–";

pub fn view(play: Play, Summary { ledger, statistics }: &Summary) -> Tag {
    let markup = tiles(statistics) + &chart(&ledger.records) + &tables(statistics);
    let unreadable = (ledger.unreadable > 0).then(|| {
        let lines = count(ledger.unreadable, "line");
        paragraph("error", &format!("Left out, but kept: {lines} that this version cannot read."))
    });
    let scope = (play.read().shared_eraser.is_none()).then(|| {
        paragraph("hint this-device", "Of this device only. A switch under Account merges them.")
    });
    group("form")
        .children(scope)
        .children(unreadable)
        .child(group("form").trusted_html(move || markup.clone()))
        .child(group("help rule").trusted_html(|| include_str!("rule.html").to_owned()))
        .child(reset(play))
}

fn shown(value: Option<u64>, unit: &str) -> String {
    value.map_or(NONE.to_owned(), |value| format!("{value}{unit}"))
}

fn tiles(statistics: &Statistics) -> String {
    let Statistics { all, over_par, .. } = statistics;
    let against_par = over_par.map_or(NONE.to_owned(), |moves| match moves {
        0 => "level".to_owned(),
        _ => format!("{}{}", if moves < 0 { '−' } else { '+' }, moves.unsigned_abs()),
    });
    let tiles = [
        ("Played", all.played.to_string()),
        ("Won", all.won.to_string()),
        ("Lost", all.lost.to_string()),
        ("Win rate", shown(all.win_rate(), "%")),
        ("Streak", statistics.streak.to_string()),
        ("Best streak", statistics.best_streak.to_string()),
        ("Unaided wins", statistics.unaided_wins.to_string()),
        ("Median time", statistics.median_clock_ms.map_or(NONE.to_owned(), clock)),
        ("Median moves", shown(statistics.median_moves, "")),
        ("Moves against par", against_par),
    ];
    let tiles: String = tiles
        .iter()
        .map(|(name, value)| format!("<div><dt>{name}</dt><dd>{value}</dd></div>"))
        .collect();
    format!(r#"<dl class="tiles">{tiles}</dl>"#)
}

fn tables(statistics: &Statistics) -> String {
    let (mut bests, mut grades) = (String::new(), String::new());
    for (cells, best) in statistics.bests.iter().enumerate().rev() {
        if best.is_some() || cells == 4 {
            let time = best.map_or(NONE.to_owned(), |best| clock(best.clock_ms));
            bests +=
                &row(&count(cells, "free cell"), &[time, shown(best.map(|best| best.moves), "")]);
        }
    }
    for (grade, tally) in Grade::ALL.iter().zip(statistics.by_grade) {
        let figures =
            [tally.played.to_string(), tally.won.to_string(), shown(tally.win_rate(), "%")];
        grades += &row(grade.name(), &figures);
    }
    format!(
        "<table><thead><tr><th>Bests<th>Time<th>Moves<tbody>{bests}</table>\
         <table><thead><tr><th>Difficulty<th>Played<th>Won<th>Win rate<tbody>{grades}</table>"
    )
}

fn row(name: &str, figures: &[String]) -> String {
    figures.iter().fold(format!("<tr><th scope=row>{name}"), |row, figure| row + "<td>" + figure)
}

/// A bar for the moves of each game won or lost, with a tick at its par.
fn chart(records: &[Record]) -> String {
    let decided = records.iter().rev().filter(|record| super::outcome(record).1 != "open");
    let latest: Vec<&Record> = decided.take(GAMES_IN_CHART).collect();
    let moves = |record: &Record| record.score().map_or(0, |score| score.moves);
    let Some(most) = latest.iter().map(|record| moves(record).max(record.par().unwrap_or(1))).max()
    else {
        return String::new();
    };
    let (mut bars, mut words) = (String::new(), String::new());
    for (place, record) in latest.iter().rev().enumerate() {
        let (x, class) = (place * 10 + 1, super::outcome(record).1);
        let top = |moves: u64| 60 - (moves.min(most) * 58 / most.max(1)).max(3);
        let about = format!("{class} in {}. ", count(moves(record) as usize, "move"));
        bars += &format!(
            r#"<path class="{class}" d="M{x} 60V{}h8V60z"><title>{about}</title></path>"#,
            top(moves(record))
        );
        if let Some(par) = record.par() {
            bars += &format!(r#"<path class="par" d="M{} {}h10"/>"#, x - 1, top(par));
        }
        words += &about;
    }
    format!(
        r#"<figure><svg viewBox="0 0 300 61" role="img" aria-label="From the oldest: {words}">{bars}</svg><figcaption class="hint">Moves in recent games, up to {most}. Wins are solid, losses hollow, and the line is par.</figcaption></figure>"#
    )
}

fn reset(play: Play) -> Tag {
    let (asking, message) = (Dial::new(0), Message::new());
    let erase = move || {
        let finish = move |cleared| match cleared {
            Ok(_) => play.write().forget_records(),
            Err(cause) => message.set(Err(format!("They could not be erased. {cause}"))),
        };
        let shared = play.read().shared_eraser.clone();
        match shared {
            Some(erase) => erase(Box::new(finish)),
            None => ledger::clear().then(finish),
        }
    };
    let words = move || match play.read().shared_eraser {
        Some(_) => {
            "Erase all statistics and history, on every device? Only a backup can bring them back."
        }
        None => "Erase all statistics and history? Only a backup can bring them back.",
    };
    let question = when(
        move || asking.get() == 1,
        move || {
            group("actions question")
                .attr("role", "alert")
                .child(paragraph("advice", words()))
                .child(button("Keep them", move || asking.set(0)))
                .child(pressable("button danger", erase).text("Erase for good"))
                .on_mount(|question| question.scroll_into_view())
        },
    );
    let ask = button("Reset statistics", move || asking.set(1));
    group("form").child(group("actions").child(message.view()).child(ask)).child(question)
}
