//! What stays in view at a table: each player's progress, and the state of the race.

use freecell_table::{MemberId, MemberView, Phase, Request, Run};
use leptos::prelude::{AnyView, Track};

use web_sys::{Event, MouseEvent};

use super::{Tables, stage};
use crate::platform::time;
use crate::ui::{Dial, Tag, group, icon, keyed, pressable, tag, when};
use crate::wording;

/// Only the time after a first win is worth counting down.
const NEAR_THE_END_MS: u64 = freecell_table::limits::GRACE;

pub fn view(tables: Tables) -> Tag {
    let seated = move || -> Vec<MemberId> {
        let club = tables.read();
        let members = club.mirror.iter().flat_map(|mirror| &mirror.view.members);
        members.filter(|member| member.is_seated).map(|member| member.id).collect()
    };
    let players =
        keyed(seated, move || seated().into_iter().map(|id| player(tables, id)).collect());
    let is_racing = move || tables.read().is_racing();
    let unread = tag("b").class("badge").flag("hidden", move || tables.read().unread == 0);
    let toggle =
        pressable("pill", move || tables.change(|club| club.open_panel(!club.is_panel_open)))
            .live_attr("aria-expanded", move || tables.read().is_panel_open.to_string())
            .child(icon("icon-friends"))
            .child(tag("span").class("label").text("Table"))
            .child(unread.live_text(move || tables.read().unread.to_string()));
    tag("section")
        .class("strip")
        .attr("aria-label", "Players")
        .child(group("players").child(players))
        .child(tag("p").class("state").live_text(move || state(tables)))
        .child(when(is_racing, move || {
            careful_button("pill resign", "Resign", || true, tables.asker(Request::Resign))
        }))
        .child(toggle)
}

fn remaining(tables: Tables, until: u64) -> u64 {
    tables.tick.track();
    (until as i64 - tables.read().clock_lead - time::steady_clock() as i64).max(0) as u64
}

fn phase(tables: Tables) -> Phase {
    tables.read().mirror.as_ref().map(|mirror| mirror.view.phase).unwrap_or_default()
}

fn state(tables: Tables) -> String {
    match phase(tables) {
        _ if tables.read().is_connecting() => "Reconnecting…".to_owned(),
        Phase::Racing { ends_at, .. } if remaining(tables, ends_at) <= NEAR_THE_END_MS => {
            format!("{} left", wording::clock(remaining(tables, ends_at) + 999))
        }
        Phase::Racing { .. } if is_on_own_ended_board(tables) => "Press a name to watch".to_owned(),
        _ => String::new(),
    }
}

fn is_on_own_ended_board(tables: Tables) -> bool {
    let club = tables.read();
    let me = club.mirror.as_ref().map(|mirror| mirror.me);
    !club.is_racing() && stage::shown(&club).map(|(member, _)| member.id) == me
}

pub fn countdown(tables: Tables) -> AnyView {
    let seconds = move || match phase(tables) {
        Phase::Countdown { starts_at } => Some(remaining(tables, starts_at).div_ceil(1000).max(1)),
        _ => None,
    };
    keyed(seconds, move || {
        let shown =
            |seconds: u64| group("countdown").attr("role", "timer").text(&seconds.to_string());
        seconds().map(shown).into_iter().collect()
    })
}

/// Pressing a player shows their board. Pressing oneself outside a race shows one's own game.
fn player(tables: Tables, id: MemberId) -> Tag {
    let about = move |describe: fn(&MemberView) -> String| {
        move || {
            tables
                .read()
                .mirror
                .as_ref()
                .and_then(|mirror| mirror.member(id))
                .map(describe)
                .unwrap_or_default()
        }
    };
    let is_me = tables.read().mirror.as_ref().is_some_and(|mirror| mirror.me == id);
    let is_shown =
        move || stage::shown(&tables.read()).map_or(is_me, |(member, _)| member.id == id);
    let is_hidden_from_me = move || tables.read().is_racing() && !is_me;
    pressable("player", move || tables.change(|club| club.looking_at = (!is_me).then_some(id)))
        .live_attr("aria-pressed", move || is_shown().to_string())
        .live_attr("aria-disabled", move || is_hidden_from_me().to_string())
        .style("--home", about(|member| member.home.to_string()))
        .child(tag("bdi").live_text(about(|member| member.name.clone())))
        .child(tag("small").live_text(about(progress)))
}

fn progress(member: &MemberView) -> String {
    match member.run {
        Some(Run::Won(time)) => format!("won {}", wording::clock(time)),
        Some(Run::Resigned(_)) => "resigned".to_owned(),
        _ if !member.is_present => "away".to_owned(),
        None if member.bot.is_some() && member.total == 0 => "ready".to_owned(),
        _ => format!("{} home", member.home),
    }
}

/// A button that, while `is_grave` holds, takes a second press. A double-click is not two.
pub fn careful_button(
    class: &'static str,
    label: &'static str,
    is_grave: impl Fn() -> bool + 'static,
    act: impl Fn() + 'static,
) -> Tag {
    let asking = Dial::new(0);
    let press = move |event: MouseEvent| match asking.get() {
        0 if is_grave() => asking.set(1),
        _ if event.detail() < 2 => act(),
        _ => {}
    };
    let words = move || match asking.get() {
        0 => label.to_owned(),
        _ => format!("Really {}?", label.to_ascii_lowercase()),
    };
    tag("button")
        .class(class)
        .on("click", press)
        .on("blur", move |_: Event| asking.set(0))
        .live_text(words)
}

pub fn returning(tables: Tables) -> Tag {
    group("strip returning")
        .attr("role", "alert")
        .child(tag("p").text("Reconnecting to your table…"))
        .child(pressable("pill", move || tables.change(|club| club.leave())).text("Leave"))
}
