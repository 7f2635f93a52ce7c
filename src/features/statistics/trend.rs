//! Whether the player is getting better, and the mistake to work on.

use std::sync::Arc;

use freecell_app::practice::PracticeCommand;
use freecell_records::{Blunder, BlunderKind, Habit, Ledger, Share, Trend};
use leptos::prelude::*;

use crate::platform::time;
use crate::state::Exercises;
use crate::text::{self, t};
use crate::ui::Button;

#[component]
pub fn GettingBetter(ledger: Arc<Ledger>, lines: Arc<str>) -> impl IntoView {
    let trend = Trend::of(&ledger, &lines);
    let habit = trend.habit(&Blunder::unsaved(&lines, time::now().wall_ms));
    view! {
        <section class="trend">
            <h3>{t!(clean_wins)}</h3>
            <dl>
                <Bar name=t!(latest_games, games = Trend::GAMES) share=trend.latest />
                <Bar name=t!(earlier_games, games = Trend::GAMES) share=trend.earlier />
            </dl>
            <p class="hint">{t!(about_wrong_turns)}</p>
            {habit.map(|habit| view! { <FrequentMistake habit /> })}
        </section>
    }
}

#[component]
fn Bar(name: String, share: Share) -> impl IntoView {
    let Share { clean, games } = share;
    let figure =
        if games == 0 { "–".to_owned() } else { t!(some_of_all, some = clean, all = games) };
    view! {
        <div style:--share=format!("{}%", clean * 100 / games.max(1))>
            <dt>{name}</dt>
            <dd>{figure}</dd>
        </div>
    }
}

#[component]
fn FrequentMistake(habit: Habit) -> impl IntoView {
    let exercises = Exercises::get();
    let (name, advice) = match habit.kind {
        BlunderKind::Cell => (t!(habit_cell), t!(advice_cell)),
        BlunderKind::Home => (t!(habit_home), t!(advice_went_home)),
        BlunderKind::EmptyColumn => (t!(habit_empty_column), t!(advice_empty_column)),
        BlunderKind::Column => (t!(habit_column), t!(advice_buried)),
    };
    let next_step = if habit.exercises.is_empty() {
        view! { <p class="hint">{t!(mistakes_resting)}</p> }.into_any()
    } else {
        let on_press = move || exercises.run(PracticeCommand::Mistakes(habit.exercises.clone()));
        view! { <Button class="button primary" label=t!(practise) on_press /> }.into_any()
    };
    view! {
        <div class="habit">
            <div>
                <h3>{t!(frequent_mistake)}</h3>
                <p><b>{name}</b></p>
                <p class="hint">{text::sentences(&t!(habit_count, some = habit.times, all = habit.of_all), advice)}</p>
            </div>
            {next_step}
        </div>
    }
}
