//! The medals of daily wins.

use freecell_app::Play;
use freecell_records::{Medal, Win};
use leptos::prelude::*;

use crate::text::{self, t};

/// That of the daily deal which is won on the board, once the coach has found its par.
pub fn medal_of_win(play: &Play) -> Option<Medal> {
    text::daily_day(play.game()).filter(|_| play.counts())?;
    Some(Medal::of(Win::of(play.own().save()).moves, play.coach()?.par()?? as u64))
}

pub fn medal_name(medal: Medal) -> &'static str {
    match medal {
        Medal::Gold => t!(medal_gold),
        Medal::Silver => t!(medal_silver),
        Medal::Bronze => t!(medal_bronze),
    }
}

pub fn emoji(medal: Medal) -> &'static str {
    match medal {
        Medal::Gold => "🥇",
        Medal::Silver => "🥈",
        Medal::Bronze => "🥉",
    }
}

#[component]
pub fn MedalSign(medal: Medal) -> impl IntoView {
    let class = match medal {
        Medal::Gold => "medal gold",
        Medal::Silver => "medal silver",
        Medal::Bronze => "medal bronze",
    };
    view! { <span class=class role="img" aria-label=medal_name(medal) /> }
}
