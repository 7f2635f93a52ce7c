//! The words for what the table client gives as data.

use freecell_app::tables::{Notice, Progress, Status, TableError};
use freecell_table::{Name, Placing, Run};

use super::causes;
use crate::text::{clock, facts, player, t};

pub fn notices(notices: &[Notice]) -> String {
    notices.iter().map(sentence).collect::<Vec<_>>().join(" ")
}

fn sentence(notice: &Notice) -> String {
    match notice {
        Notice::AtTable(names) => t!(news_at_table, players = players(names)),
        Notice::Joined(name) => t!(news_joined, player = player(name)),
        Notice::Won(name) => t!(news_won, player = player(name)),
        Notice::Resigned(name) => t!(news_resigned, player = player(name)),
        Notice::Left(name) => t!(news_left, player = player(name)),
        Notice::YouAreHost => t!(news_host).into(),
        Notice::CountdownStarted => t!(news_countdown).into(),
        Notice::RaceStarted => t!(news_race_on).into(),
        Notice::GraceStarted => t!(news_grace).into(),
        Notice::OutageSkipped { ms } => outage(*ms),
        Notice::RaceOver(names) => t!(news_race_over, players = players(names)),
        Notice::RaceCalledOff => t!(news_called_off).into(),
        Notice::Chat(chat) => format!("{}: {}", chat.name, chat.text),
    }
}

fn players(names: &[Name]) -> String {
    Vec::from_iter(names.iter().map(player)).join(", ")
}

pub fn outage(ms: u64) -> String {
    t!(outage, time = clock(ms))
}

pub fn error(error: &TableError) -> String {
    match error {
        TableError::Refused(cause) => causes::words(cause),
        TableError::NoConnection => t!(no_connection).into(),
        TableError::ServerUnreachable => t!(socket_refused).into(),
        TableError::DealerFailed => t!(dealer_failed).into(),
    }
}

pub fn status(status: Status) -> String {
    match status {
        Status::Reconnecting => t!(reconnecting).into(),
        Status::OutageSkipped => t!(outage_skipped).into(),
        Status::SecondsLeft(seconds) => t!(time_left, time = clock(seconds * 1000)),
        Status::CanWatch => t!(can_watch).into(),
    }
}

pub fn progress(progress: Progress) -> String {
    match progress {
        Progress::Won { ms } => t!(progress_won, time = clock(ms)),
        Progress::Resigned => t!(progress_resigned).into(),
        Progress::Away => t!(role_away).into(),
        Progress::Ready => t!(progress_ready).into(),
        Progress::CardsHome(cards) => t!(cards_home, cards),
    }
}

pub fn placing(placing: &Placing) -> String {
    let result = match placing.run {
        Run::Won(ms) => t!(placing_won, time = clock(ms)),
        Run::Racing => t!(cards_home, cards = placing.home),
        Run::Resigned(ms) => t!(placing_resigned, time = clock(ms), cards = placing.home),
    };
    facts(&[&result, &t!(move_count, moves = placing.total)])
}
