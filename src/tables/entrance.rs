//! The dialog that starts or joins a table.

use freecell_table::{Request, Strength, limits};
use web_sys::Event;

use super::Tables;
use super::panel::{race_request, strength_choice};
use crate::platform::{device, focus, page, storage};
use crate::settings::NICKNAME;
use crate::ui::{
    Dial, Message, Tag, button, group, keyed, message, paragraph, primary_button, tag, when,
};

pub fn view(tables: Tables) -> Tag {
    let name = Message::new();
    name.set(Ok(storage::read_setting(NICKNAME).unwrap_or_default()));
    let situation = move || (tables.read().server.clone(), tables.read().invitation.is_some());
    let problem = message(move || match tables.read().is_connecting() {
        true => Ok("Connecting…".to_owned()),
        false => Err(tables.read().problem.clone()),
    });
    let reload = when(
        move || tables.read().needs_reload,
        || primary_button("Reload", device::reload_latest),
    );
    group("form entrance").child(problem).child(reload).child(keyed(situation, move || match situation() {
        (None, _) => vec![paragraph("empty", "Loading…")],
        (Some(server), true) if server.has_tables => vec![friends(tables, name, true)],
        (Some(server), _) if server.has_tables => vec![friends(tables, name, false), computer(tables)],
        (Some(server), _) => {
            let why = if server.is_unreachable {
                "Playing with friends needs a connection, and there is none just now."
            } else {
                "Playing with friends needs a host that runs the FreeCell server. This site has none."
            };
            vec![paragraph("advice", why), computer(tables)]
        }
    }))
}

fn friends(tables: Tables, name: Message, is_invited: bool) -> Tag {
    let enter = move |sits| {
        let name = name.get().unwrap_or_default();
        storage::write_setting(NICKNAME, &name);
        tables.change(|club| club.enter(&name, sits));
    };
    let field = tag("input")
        .attr("id", "your-name")
        .attr("required", "")
        .on_mount(|_| _ = page::has_fine_pointer() && focus::put_on("#your-name"))
        .attr("autocomplete", "nickname")
        .attr("maxlength", &limits::NAME_CHARS.to_string());
    let about = if is_invited {
        "You are invited to a table. Watch the players and chat, or take a seat to race."
    } else {
        "Start a table and send its link. Friends can watch this game, chat, and race you."
    };
    let resume =
        tables.read().earlier_place().filter(|_| tables.read().mirror.is_none()).map(|place| {
            let carry_on = move || tables.change(|club| club.call(place.clone()));
            group("actions")
                .child(paragraph("advice", "This browser has a place at a table."))
                .child(primary_button("Carry on as before", carry_on))
        });
    let warning = tables
        .read()
        .mirror
        .is_some()
        .then(|| paragraph("error", "Joining leaves your present table, and any race there."));
    let submit = tag("button").class("button primary").text(if is_invited {
        "Sit down"
    } else {
        "Start table"
    });
    tag("form")
        .class("form")
        .on("submit", move |event: Event| {
            event.prevent_default();
            enter(true);
        })
        .children(resume)
        .child(paragraph("advice", about))
        .children(warning)
        .child(
            group("field")
                .child(tag("label").attr("for", "your-name").text("Your name"))
                .child(name.bind(field)),
        )
        .child(
            group("actions")
                .children(is_invited.then(|| button("Watch", move || enter(false))))
                .child(submit),
        )
}

fn computer(tables: Tables) -> Tag {
    let strength = Dial::new(1);
    let race = move || {
        let start = race_request(tables);
        tables.change(|club| {
            club.open_local(None);
            club.ask(&Request::AddBot { strength: Strength::ALL[strength.get()] });
            club.ask(&start);
        });
    };
    group("form computer")
        .child(strength_choice("The computer’s strength", strength))
        .child(group("actions").child(button("Race the computer", race)))
}
