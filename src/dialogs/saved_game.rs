//! Dialogs that show a saved game for the player to decide on.

use std::sync::Arc;

use freecell_coach::Light;
use freecell_engine::{Game, Position, Save, Standing};

use crate::board::{Scene, board};
use crate::platform::time;
use crate::play::{Lamp, Parting, Play, Rival};
use crate::settings::Setting;
use crate::ui::{Tag, button, group, keyed, paragraph, primary_button, tag};
use crate::wording;

pub fn facts(save: &Save, with_clock: bool) -> Tag {
    let game = &save.game;
    let is_lost = game.position().standing() == Standing::Lost;
    let progress = [
        Some(wording::count(game.total() as usize, "move")),
        with_clock.then(|| wording::clock(save.clock_ms)),
        Some(format!("{} of 52 home", game.position().cards_home())),
        is_lost.then(|| "dead end".to_owned()),
        Some(wording::ago(time::wall_clock().saturating_sub(save.played_at))),
    ];
    about(game, &progress)
}

/// A game's name and rules, over a line of facts.
pub fn about(game: &Game, progress: &[Option<String>]) -> Tag {
    let progress = progress.iter().flatten().map(|fact| tag("span").text(fact));
    let title = paragraph("title", &format!("{} ", wording::game_title(game)))
        .child(tag("small").class("hint").text(&wording::unusual_rules(game)));
    group("facts").child(title).child(tag("p").class("hint progress").children(progress))
}

pub fn preview(position: Position) -> Tag {
    group("preview").child(board(Arc::new(move || Scene::still(position)), None))
}

pub fn resume(play: Play, save: Save, fresh: Game) -> Tag {
    let earlier = save.clone();
    group("form")
        .child(preview(*save.game.position()))
        .child(facts(&save, !play.read().settings.is_on(Setting::HideClock)))
        .child(paragraph("hint", "If you start over, this attempt stays in your recent games."))
        .child(
            group("actions")
                .child(button("Start over", move || play.write().start_over(&earlier, &fresh)))
                .child(
                    primary_button("Resume", move || play.write().resume(&save))
                        .attr("autofocus", ""),
                ),
        )
}

pub fn parting(play: Play) -> Tag {
    let deal = move |parting| move || play.write().deal_at_random(parting);
    let is_hopeless = play.read().lamp() == Lamp::Lit(Light::NeverWinnable);
    let cost = if is_hopeless {
        "These cards cannot be won, so giving up is no loss."
    } else {
        "Giving up counts as a loss."
    };
    let about = format!("{cost} A game that you keep waits in Recent games.");
    group("form")
        .child(facts(play.read().tab().save(), !play.read().settings.is_on(Setting::HideClock)))
        .child(paragraph("advice", &about))
        .child(
            group("actions").child(button("Give up", deal(Parting::GiveUp))).child(
                primary_button("Keep for later", deal(Parting::Suspend)).attr("autofocus", ""),
            ),
        )
}

pub fn fork(play: Play) -> Tag {
    let option = move |place: &str, save: &Save, label, take_rival| {
        group("fork-option")
            .child(paragraph("place", place))
            .child(preview(*save.game.position()))
            .child(facts(save, true))
            .child(primary_button(label, move || play.write().settle_fork(take_rival)))
    };
    let copies = move || {
        let state = play.read();
        state.rival().map(|rival| (state.tab().save().clone(), rival.save.clone()))
    };
    group("form").child(keyed(copies, move || match play.read().rival() {
        Some(Rival { save, places: [here, there], .. }) => vec![
            paragraph(
                "advice",
                "Choose the board to carry on with. The other stays in your recent games.",
            ),
            group("fork")
                .child(option(here, play.read().tab().save(), "Continue this board", false))
                .child(option(there, save, "Take the other board", true)),
        ],
        None => vec![paragraph("empty", "This has been settled elsewhere.")],
    }))
}
