//! The table beside the board: its link, its race, its people and its chat.

use freecell_engine::RunLimit;
use freecell_table::{
    MemberId, MemberView, Mirror, Phase, Placing, Request, Run, Strength, limits,
};

use super::strip::careful_button;
use super::{Tables, chat};
use crate::FULL_PAGE;
use crate::platform::{device, element, page};
use crate::ui::{
    Dial, Message, Tag, button, group, icon_button, keyed, message, paragraph, pressable,
    primary_button, tag,
};
use crate::wording;

const LOOPBACK: &str = "This link works only on this computer. To share it, start the server with \
    --listen 0.0.0.0:8080 and open it by this computer’s network address, or give --public-url.";

/// Something about the table, or its default while there is none.
fn ask<T: Default>(
    tables: Tables,
    question: impl Fn(&Mirror) -> T + Copy,
) -> impl Fn() -> T + Copy {
    move || tables.read().mirror.as_ref().map(question).unwrap_or_default()
}

/// A race has the rules that the host last chose for their own games.
pub fn race_request(tables: Tables) -> Request {
    let rules = tables.play.read().settings.rules();
    Request::Start { is_linear: rules.run_limit() == RunLimit::Linear, cells: rules.cells() }
}

pub fn strength_choice(legend: &'static str, dial: Dial) -> Tag {
    dial.choice(legend, &Strength::ALL.map(Strength::name))
}

pub fn view(tables: Tables) -> Tag {
    let place = move || (tables.read().is_local(), ask(tables, |mirror| mirror.table.clone())());
    let head = group("panel-head")
        .child(tag("h2").text("Table"))
        .child(careful_button(
            "button",
            "Leave",
            move || tables.read().is_racing(),
            move || tables.change(|club| club.leave()),
        ))
        .child(icon_button("icon-close", "Hide the table", move || {
            tables.change(|club| club.open_panel(false));
        }));
    let body = keyed(place, move || {
        let (is_shared, [actions, bots]) = (!place().0, controls(tables));
        let settings =
            group("panel-body")
                .child(results(tables))
                .child(actions)
                .children(is_shared.then(|| link(tables)))
                .child(bots)
                .children(is_shared.then(|| {
                    tag("p").class("hint").live_text(move || tables.read().notice.clone())
                }))
                .child(people(tables))
                .children(is_shared.then(|| chat::switch(tables)));
        [settings].into_iter().chain(is_shared.then(|| chat::view(tables))).collect()
    });
    let problem = message(move || Err(tables.read().problem.clone()));
    tag("section")
        .class("panel")
        .attr("aria-label", "Table")
        .flag("hidden", move || !tables.read().is_panel_open)
        .child(head)
        .child(problem)
        .child(body)
}

fn link(tables: Tables) -> Tag {
    let address = move || {
        let site = tables.read().server.as_ref().and_then(|server| server.public_url.clone());
        format!(
            "{}{FULL_PAGE}#table={}",
            site.unwrap_or_else(page::address),
            ask(tables, |mirror| mirror.table.clone())()
        )
    };
    let is_loopback = move || {
        let address = address();
        let host = address.split_once("//").map_or("", |(_, rest)| rest);
        ["localhost:", "localhost/", "127.", "[::1]"].iter().any(|local| host.starts_with(local))
    };
    let is_host = ask(tables, Mirror::is_host);
    let copied = Message::new();
    let copy = move || {
        copied.clear();
        device::copy(&address()).then(move |result| {
            copied.set(
                result
                    .map(|_| "Copied.".into())
                    .or(Err("Select the link, and copy it yourself.".into())),
            );
        });
    };
    let share = device::can_share().then(|| {
        icon_button("icon-share", "Share the link", move || {
            device::share(&address(), true).then(drop);
        })
    });
    let field = tag("input")
        .attr("id", "table-link")
        .attr("readonly", "")
        .on_mount(move |field| element::set_value(&field, &address()));
    group("field")
        .child(tag("label").attr("for", "table-link").text("Table link"))
        .child(group("row").child(field).child(button("Copy", copy)).children(share))
        .child(copied.view())
        .child(paragraph("hint", LOOPBACK).flag("hidden", move || !(is_loopback() && is_host())))
}

/// The buttons for seats and races, and those for adding a bot.
fn controls(tables: Tables) -> [Tag; 2] {
    let is_host = ask(tables, Mirror::is_host);
    let is_open = ask(tables, |mirror| mirror.view.phase == Phase::Open);
    let is_seated = ask(tables, |mirror| mirror.view.is_seated(mirror.me));
    let has_room = ask(tables, |mirror| {
        mirror.view.members.iter().filter(|member| member.is_seated).count() < limits::SEATS
    });
    let is_only_bots = ask(tables, |mirror| {
        let mut racers =
            mirror.view.members.iter().filter(|member| member.run == Some(Run::Racing)).peekable();
        racers.peek().is_some() && racers.all(|member| member.bot.is_some() || !member.is_present)
    });
    let has_results = ask(tables, |mirror| !mirror.view.results.is_empty());
    let start = pressable("button primary", move || tables.asker(race_request(tables))())
        .live_text(move || if has_results() { "Rematch" } else { "Start race" }.to_owned());
    let end = primary_button("End race now", tables.asker(Request::EndRace))
        .flag("hidden", move || !(is_host() && is_only_bots()));
    let own_game = button("My own game", move || tables.change(|club| club.looking_at = None))
        .flag("hidden", move || {
            !(is_open() && is_seated() && tables.play.read().visit().is_some())
        });
    let strength = Dial::new(1);
    let add_bot =
        move || tables.asker(Request::AddBot { strength: Strength::ALL[strength.get()] })();
    let bots = group("bots")
        .child(strength_choice("A bot’s strength", strength))
        .child(button("Add bot", add_bot));
    let stand = button("Watch", tables.asker(Request::Stand));

    let sit = button("Sit down", tables.asker(Request::Sit));
    let waiting = paragraph("hint", "The host starts each race.");
    let actions = group("actions")
        .child(start.flag("hidden", move || !(is_host() && is_open())))
        .child(end)
        .child(sit.flag("hidden", move || !(is_open() && !is_seated() && has_room())))
        .child(own_game)
        .child(stand.flag("hidden", move || !(is_open() && is_seated())))
        .child(waiting.flag("hidden", move || is_host() || !is_open()));
    [actions, bots.flag("hidden", move || !(is_host() && is_open() && has_room()))]
}

fn results(tables: Tables) -> Tag {
    let placings = ask(tables, |mirror| {
        if mirror.view.phase == Phase::Open { mirror.view.results.clone() } else { Vec::new() }
    });
    let row = |placing: Placing| {
        let result = match placing.run {
            Run::Won(time) => format!("won in {}", wording::clock(time)),
            Run::Racing => format!("{} home", placing.home),
            Run::Resigned(time) => {
                format!("resigned at {}, {} home", wording::clock(time), placing.home)
            }
        };
        let facts = wording::facts(&[&result, &wording::count(placing.total as usize, "move")]);
        tag("li")
            .class(if matches!(placing.run, Run::Won(_)) { "won" } else { "" })
            .child(tag("bdi").text(&placing.name))
            .child(tag("small").class("hint").text(&facts))
    };
    tag("ol")
        .class("results")
        .attr("aria-label", "Results")
        .flag("hidden", move || placings().is_empty())
        .child(keyed(placings, move || {
            let in_view = |row: Tag| row.on_mount(|_| element::scroll_to_top(".panel-body"));
            placings().into_iter().map(row).map(in_view).collect()
        }))
}

fn people(tables: Tables) -> Tag {
    let ids = ask(tables, |mirror| {
        mirror.view.members.iter().map(|member| member.id).collect::<Vec<_>>()
    });
    let rows = keyed(ids, move || ids().into_iter().filter_map(|id| person(tables, id)).collect());
    tag("ul").class("people").attr("aria-label", "At the table").child(rows)
}

fn person(tables: Tables, id: MemberId) -> Option<Tag> {
    let (member, is_me) =
        ask(tables, |mirror| Some((mirror.member(id)?.clone(), mirror.me == id)))()?;
    let role = ask(tables, move |mirror| {
        let has = |quality: fn(&MemberView) -> bool, word| {
            if mirror.member(id).is_some_and(quality) { word } else { "" }
        };
        wording::facts(&[
            if is_me && !mirror.table.is_empty() { "you" } else { "" },
            if mirror.view.host == id { "host" } else { "" },
            has(|member| member.bot.is_some(), "computer"),
            has(|member| !member.is_seated, "watching"),
            has(|member| !member.is_present, "away"),
        ])
    });
    let toggle_mute = move || {
        tables.change(|club| {
            if club.muted.extract_if(.., |muted| *muted == id).count() == 0 {
                club.muted.push(id);
            }
        });
    };
    let mute = pressable("mark", toggle_mute)
        .attr("aria-label", &format!("Mute {}", member.name))
        .live_attr("aria-pressed", move || tables.read().muted.contains(&id).to_string())
        .text("Mute");
    let is_racing = ask(tables, move |mirror| {
        mirror.member(id).is_some_and(|member| member.run == Some(Run::Racing))
    });
    let remove =
        careful_button("mark", "Remove", is_racing, tables.asker(Request::Remove { member: id }))
            .child(tag("span").class("spoken").text(&format!(" {}", member.name)))
            .flag("hidden", ask(tables, |mirror| !mirror.is_host()));
    Some(
        tag("li")
            .child(
                tag("p")
                    .child(tag("bdi").text(&member.name))
                    .text(" ")
                    .child(tag("small").class("hint").live_text(role)),
            )
            .children((!is_me && member.bot.is_none()).then_some(mute))
            .children((!is_me).then_some(remove)),
    )
}
