//! Steps through the game beside the solver's moves-to-win.

mod chart;

use std::sync::Arc;

use freecell_coach::{Outlook, describe};
use leptos::prelude::*;
use web_sys::Event;

use crate::board::{Scene, board};
use crate::platform::element;
use crate::play::{Play, State};
use crate::ui::{
    Tag, button, group, icon_button, keyed, pressable, primary_button, tag, when, with_suits,
};
use crate::wording;

/// Which moment is shown. Until the player picks one, it is the first that needs a look.
#[derive(Clone, Copy)]
struct Cursor {
    play: Play,
    picked: RwSignal<Option<usize>>,
}

impl Cursor {
    fn last(self) -> usize {
        self.play.read().game().moves().len()
    }

    fn get(self) -> usize {
        let worst = || {
            let state = self.play.read();
            let review = Some(state.coach().review()).filter(|review| review.is_complete)?;
            review.marks().into_iter().max_by_key(|&mark| (review.loses(mark), review.detour(mark)))
        };
        self.picked.read().or_else(worst).unwrap_or(0).min(self.last())
    }

    fn set(self, index: usize) {
        *self.picked.write() = Some(index);
    }
}

pub fn view(play: Play) -> Tag {
    let cursor = Cursor { play, picked: RwSignal::new(None) };
    let scene = move || {
        let (state, index) = (play.read(), cursor.get());
        let hint = state.coach().review().better_move(index).map(|advice| advice.chosen);
        Scene { hint, ..Scene::still(state.game().position_after(index)) }
    };
    let sentences = move || caption(&play.read(), cursor.get());
    let caption = group("caption").attr("aria-live", "polite").child(keyed(sentences, move || {
        sentences().iter().map(|sentence| tag("p").child(with_suits(sentence))).collect()
    }));
    let play_from_here = primary_button("Play from here", move || {
        let index = cursor.get();
        play.write().play_from(index);
    })
    .flag("disabled", move || !play.read().game().can_rewind(cursor.get()));
    let retry = when(
        move || !play.read().is_coach_available(),
        move || button("Try again", play.action(State::wake_coach)),
    );
    let summary = tag("p").class("hint").live_text(move || summary(&play.read()));

    group("review").child(group("preview").child(board(Arc::new(scene), None))).child(
        group("review-side")
            .child(scrubber(cursor))
            .child(marks(cursor))
            .child(caption)
            .child(group("actions").child(summary).child(retry).child(play_from_here)),
    )
}

/// The chart is the track of a slider, which brings its keys and touch handling.
fn scrubber(cursor: Cursor) -> Tag {
    let play = cursor.play;
    let drawing = group("drawing").trusted_html(move || {
        chart::draw(play.read().coach().review(), cursor.last(), cursor.get())
    });
    let slider = tag("input")
        .attr("type", "range")
        .attr("aria-label", "Moves played")
        .attr("autofocus", "")
        .live_attr("max", move || cursor.last().to_string())
        .on_mount(move |slider| element::set_value(&slider, &cursor.get().to_string()))
        .on("input", move |event: Event| {
            cursor.set(event_target_value(&event).parse::<u64>().unwrap_or(0) as usize);
        });
    let back = move || cursor.set(cursor.get().saturating_sub(1));
    group("scrubber")
        .child(icon_button("icon-back", "Previous move", back))
        .child(group("chart").child(drawing).child(slider))
        .child(icon_button("icon-forward", "Next move", move || cursor.set(cursor.get() + 1)))
}

fn marks(cursor: Cursor) -> Tag {
    let play = cursor.play;
    let labels = move || {
        let state = play.read();
        let review = state.coach().review();
        let label = |mark: usize| match review.detour(mark) {
            0 => (mark, "mark lost", format!("Move {} lost", mark + 1)),
            detour => (mark, "mark", format!("Move {} +{detour}", mark + 1)),
        };
        review.marks().into_iter().map(label).collect::<Vec<_>>()
    };
    group("marks").child(keyed(labels, move || {
        let button = |(mark, class, label): (usize, _, String)| {
            pressable(class, move || cursor.set(mark))
                .live_attr("aria-pressed", move || (cursor.get() == mark).to_string())
                .attr(
                    "title",
                    if class == "mark" {
                        "How many moves it added to the win"
                    } else {
                        "The losing move"
                    },
                )
                .text(&label)
        };
        labels().into_iter().map(button).collect()
    }))
}

fn caption(state: &State, index: usize) -> Vec<String> {
    let (game, review) = (state.game(), state.coach().review());
    let outlook = match review.moments.get(index).map(|moment| moment.outlook) {
        Some(Outlook::WinsIn(0)) => " · won".to_owned(),
        Some(Outlook::WinsIn(moves)) => format!(" · {} to win", wording::count(moves, "move")),
        Some(Outlook::Lost) => " · no way to win".to_owned(),
        Some(Outlook::Unknown) => " · the coach could not tell".to_owned(),
        None => String::new(),
    };
    let Some(&played) = game.moves().get(index) else {
        return vec![format!("After the last move{outlook}")];
    };
    let cost = match review.detour(index) {
        _ if review.loses(index) => ", which lost the game".to_owned(),
        0 => String::new(),
        detour => format!(", a detour of {}", wording::count(detour, "move")),
    };
    let mut sentences = vec![
        format!("Before move {} of {}{outlook}", index + 1, game.moves().len()),
        format!("Played: {}{cost}.", describe(&game.position_after(index), played)),
    ];
    sentences.extend(review.better_move(index).map(|advice| format!("Better: {}.", advice.words)));
    sentences
}

fn summary(state: &State) -> String {
    let (review, moves) = (state.coach().review(), state.game().moves().len());
    match state.coach().par().flatten() {
        _ if !review.is_complete && !state.is_coach_available() => {
            "The coach is unavailable.".into()
        }
        _ if !review.is_complete => {
            format!("Reviewing… {}%", review.moments.len() * 100 / (moves + 1))
        }
        Some(par) if review.marks().is_empty() => format!("No big detours. Par\u{a0}{par}"),
        Some(par) => format!("Par {par}"),
        None => String::new(),
    }
}
