use crate::dialogs::Dialog;
use crate::play::{Play, State};
use crate::ui::{Tag, group, icon, keyed, labelled_button, pressable, tag};

/// Show me and Review, or the show's own controls while it runs.
pub fn coach_tools(play: Play) -> Tag {
    let phase =
        move || (play.read().solver_show().is_some(), play.read().game().position().is_won());
    group("coach-tools").flag("hidden", move || play.read().visit().is_some()).child(keyed(
        phase,
        move || match phase() {
            (true, _) => show_controls(play),
            (false, false) => offers(play),
            (false, true) => Vec::new(),
        },
    ))
}

fn offers(play: Play) -> Vec<Tag> {
    vec![
        labelled_button("pill", "icon-play", "Show me", play.action(State::start_show))
            .attr("title", "The solver plays on. The game then counts as no win.")
            .flag("hidden", move || play.read().is_known_lost()),
        labelled_button("pill", "icon-review", "Review", play.opener(Dialog::Review))
            .attr("title", "Before a win, seeing a better move counts as a hint.")
            .flag("disabled", move || play.read().game().moves().is_empty()),
    ]
}

fn show_controls(play: Play) -> Vec<Tag> {
    let is_playing = move || play.read().solver_show().is_some_and(|show| show.is_playing);
    let face = move || if is_playing() { ("icon-pause", "Pause") } else { ("icon-play", "Play") };
    let speed = move || play.read().solver_show().map_or("", |show| show.speed()).to_owned();
    vec![
        pressable("pill brief", play.action(State::pause_or_resume_show))
            .child(keyed(face, move || vec![icon(face().0), tag("span").text(face().1)])),
        labelled_button("pill brief", "icon-step", "Step", play.action(State::step_show)),
        pressable("pill speed", play.action(State::change_show_speed))
            .child(tag("span").class("spoken").text("Speed "))
            .live_text(speed),
        pressable("pill primary", play.action(State::take_over)).text("Take over"),
    ]
}
