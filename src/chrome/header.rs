use freecell_coach::{Grade, daily_deal};
use leptos::prelude::{Notify, Track, Trigger};

use crate::dialogs::{Dialog, MENU};
use crate::platform::time;
use crate::play::{Play, State};
use crate::ui::{Tag, group, icon, icon_button, pressable, tag};
use crate::wording;

pub fn header(play: Play) -> Tag {
    let tick = Trigger::new();
    time::every(200, move || tick.notify());
    let clock = figure("Time", "clock", move || {
        tick.track();
        wording::clock(play.read().clock_ms())
    });
    tag("header")
        .class("header")
        .child(deal_button(play))
        .child(figure("Moves", "moves", move || play.read().game().total().to_string()))
        .child(clock.flag("hidden", move || !play.read().shows_clock()))
}

/// Wide screens also show the icons of the menu's main entries.
pub fn menu_bar(play: Play) -> Tag {
    let shortcuts = (MENU.into_iter().filter(|entry| entry.has_shortcut)).map(|entry| {
        icon_button(entry.icon, entry.label, play.opener(entry.dialog))
            .attr("data-entry", entry.label)
    });
    tag("nav")
        .class("menu-bar")
        .attr("aria-label", "More")
        .child(group("shortcuts").children(shortcuts))
        .child(icon_button("icon-menu", "Menu", play.opener(Dialog::Menu)))
}

fn deal_button(play: Play) -> Tag {
    let title = tag("b").live_text(move || {
        let state = play.read();
        state.visit().map_or_else(|| wording::game_title(state.game()), |visit| visit.title.clone())
    });
    let rules = tag("small").live_text(move || about_deal(&play.read()));
    pressable("deal-button", play.opener(Dialog::Chooser))
        .attr("title", "Choose a deal")
        .child(tag("span").child(title).child(rules))
        .child(icon("icon-open"))
}

/// A player who has not asked whether the game can be won is not told by its grade.
fn about_deal(state: &State) -> String {
    let game = state.game();
    if state.visit().is_some() {
        return wording::facts(&[&wording::game_title(game), &wording::unusual_rules(game)]);
    }
    let is_told = |grade: &Grade| *grade != Grade::Unwinnable || state.is_known_lost();
    let grade = state.coach().grade().filter(is_told).map_or("", Grade::name);
    let is_daily = game.deal() == Some(daily_deal(time::today()));
    wording::facts(&[if is_daily { "Daily" } else { "" }, grade, &wording::unusual_rules(game)])
}

fn figure(label: &str, hook: &str, value: impl Fn() -> String + Send + 'static) -> Tag {
    tag("p")
        .class("figure")
        .child(tag("small").text(label))
        .child(tag("b").attr("data-testid", hook).live_text(value))
}
