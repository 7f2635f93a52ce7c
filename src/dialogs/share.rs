//! The open game as a link or as text.

use freecell_engine::Game;

use crate::platform::{Pending, device, element, page};
use crate::play::Play;
use crate::ui::{Dial, Message, Tag, button, choice, group, primary_button, tag};

const PARTS: [&str; 3] = ["This deal", "This position", "Whole game"];
const FILES: [&str; 3] = ["freecell-deal.txt", "freecell-board.txt", "freecell-moves.txt"];
const ABOUT: [[&str; 3]; 2] = [
    [
        "Opens the same cards under the same rules, before any move.",
        "Opens the board as it stands, without the moves that led here.",
        "Opens the board as it stands, with every move to undo or review.",
    ],
    [
        "The opening board, a column a line, as solvers read it.",
        "The present board, a column a line, as solvers read it.",
        "Your moves in standard notation, with every card written out.",
    ],
];

fn written(game: &Game, part: usize, is_link: bool) -> String {
    let shared = match part {
        0 => game.restarted(),
        1 => Game::from_position(*game.position()),
        _ => game.clone(),
    };
    match (is_link, part) {
        (true, _) => format!("{}#{}", page::address(), shared.to_link()),
        (false, 0 | 1) => shared.start().to_string(),
        (false, _) => shared.to_solution(),
    }
}

pub fn view(play: Play) -> Tag {
    let (part, form, message) = (Dial::new(0), Dial::new(0), Message::new());
    let is_link = move || form.get() == 0;
    let text = move || written(play.read().game(), part.get(), is_link());
    let choice = |legend, labels: &[&str], dial: Dial| {
        choice(
            legend,
            labels,
            move || dial.get(),
            move |value| {
                message.clear();
                dial.set(value);
            },
        )
    };
    let report = move |pending: Pending, done: &'static str| {
        message.clear();
        pending.then(move |result| {
            let refusal = "The browser refused. Select the text above, and copy it yourself.";
            message.set(result.map(|_| done.to_owned()).or(Err(refusal.to_owned())));
        });
    };

    let field = tag("textarea")
        .attr("id", "shared")
        .attr("readonly", "")
        .attr("rows", "4")
        .on_mount(move |field| element::set_value(&field, &text()));
    let label = tag("label").attr("for", "shared").class("hint");
    let share = device::can_share()
        .then(|| button("Share…", move || report(device::share(&text(), is_link()), "")));
    let download = button("Download", move || device::download(FILES[part.get()], &text()));
    group("form share")
        .child(choice("What to share", &PARTS, part))
        .child(choice("How", &["Link", "Text"], form))
        .child(
            group("field")
                .child(label.live_text(move || ABOUT[form.get()][part.get()].to_owned()))
                .child(field),
        )
        .child(
            group("actions")
                .child(message.view())
                .child(download.flag("hidden", is_link))
                .children(share)
                .child(primary_button("Copy", move || report(device::copy(&text()), "Copied."))),
        )
}
