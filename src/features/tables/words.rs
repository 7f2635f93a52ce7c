//! The words for what the table client gives as data.

use freecell_table::{Placing, Run};
use freecell_table_client::{News, Progress, Status, Trouble};

use super::causes;
use crate::text::{self, clock, facts, player, t};

pub fn news(news: &[News]) -> String {
    news.iter().map(sentence).collect::<Vec<_>>().join(" ")
}

fn sentence(news: &News) -> String {
    match news {
        News::AtTable(names) => t!(news_at_table, players = players(names)),
        News::Joined(name) => t!(news_joined, player = player(name)),
        News::Won(name) => t!(news_won, player = player(name)),
        News::Resigned(name) => t!(news_resigned, player = player(name)),
        News::Left(name) => t!(news_left, player = player(name)),
        News::YouAreHost => t!(news_host).into(),
        News::CountdownStarted => t!(news_countdown).into(),
        News::RaceStarted => t!(news_race_on).into(),
        News::GraceStarted => t!(news_grace).into(),
        News::OutageSkipped { ms } => outage(*ms),
        News::RaceOver(names) => t!(news_race_over, players = players(names)),
        News::RaceCalledOff => t!(news_called_off).into(),
        News::Chat(chat) => format!("{}: {}", chat.name, chat.text),
    }
}

fn players(names: &[String]) -> String {
    Vec::from_iter(names.iter().map(|name| player(name))).join(", ")
}

pub fn outage(ms: u64) -> String {
    t!(outage, time = clock(ms))
}

pub fn trouble(trouble: &Trouble) -> String {
    match trouble {
        Trouble::Cause(cause) => causes::words(cause),
        Trouble::Text(reason) => reason.clone(),
        Trouble::NoConnection => t!(no_connection).into(),
        Trouble::ServerUnreachable => t!(socket_refused).into(),
        Trouble::ServerLacksGame(game) => t!(server_lacks_game, game = text::variant(*game)),
        Trouble::DealerFailed => t!(dealer_failed).into(),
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
