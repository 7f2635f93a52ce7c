//! The words for what the table client gives as data.

use freecell_table::{Placing, Run};
use freecell_table_client::{News, Progress, Status, Trouble};

use crate::wording::{clock, count, facts};

pub fn news(news: &[News]) -> String {
    news.iter().map(sentence).collect::<Vec<_>>().join(" ")
}

fn sentence(news: &News) -> String {
    match news {
        News::AtTable(names) => format!("At the table: {}.", names.join(", ")),
        News::Joined(name) => format!("{name} has joined."),
        News::Won(name) => format!("{name} has won."),
        News::Resigned(name) => format!("{name} has resigned."),
        News::Left(name) => format!("{name} has left."),
        News::YouAreHost => "You are now the host.".into(),
        News::CountdownStarted => "The race starts in five seconds.".into(),
        News::RaceStarted => "The race is on.".into(),
        News::GraceStarted => "Five minutes are left.".into(),
        News::OutageSkipped { ms } => outage(*ms),
        News::RaceOver(names) => format!("The race is over. The order: {}.", names.join(", ")),
        News::RaceCalledOff => "The race is called off.".into(),
        News::Chat(chat) => format!("{}: {}", chat.name, chat.text),
    }
}

pub fn outage(ms: u64) -> String {
    format!("The server was down for {}, which the race’s clock leaves out.", clock(ms))
}

pub fn trouble(trouble: &Trouble) -> String {
    match trouble {
        Trouble::Cause(cause) => cause.to_string(),
        Trouble::Text(reason) => reason.clone(),
        Trouble::NoConnection => "There is no connection just now. Try again in a moment.".into(),
        Trouble::ServerUnreachable => {
            "The server could not be reached, or refuses this page’s address.".into()
        }
        Trouble::ServerLacksGame(game) => {
            format!(
                "This server needs an update for {}. It can show and race only FreeCell.",
                game.title()
            )
        }
        Trouble::DealerFailed => "The computer could not deal this race. Try again.".into(),
    }
}

pub fn status(status: Status) -> String {
    match status {
        Status::Reconnecting => "Reconnecting…".into(),
        Status::OutageSkipped => "Outage not counted".into(),
        Status::SecondsLeft(seconds) => format!("{} left", clock(seconds * 1000)),
        Status::CanWatch => "Press a name to watch".into(),
    }
}

pub fn progress(progress: Progress) -> String {
    match progress {
        Progress::Won { ms } => format!("won {}", clock(ms)),
        Progress::Resigned => "resigned".into(),
        Progress::Away => "away".into(),
        Progress::Ready => "ready".into(),
        Progress::CardsHome(cards) => format!("{cards} home"),
    }
}

pub fn placing(placing: &Placing) -> String {
    let result = match placing.run {
        Run::Won(ms) => format!("won in {}", clock(ms)),
        Run::Racing => format!("{} home", placing.home),
        Run::Resigned(ms) => format!("resigned at {}, {} home", clock(ms), placing.home),
    };
    facts(&[&result, &count(placing.total as usize, "move")])
}
