use freecell_app::Event;
use freecell_app::account::Task;
use leptos::html::Div;
use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::features::account::words;
use crate::platform::ledger;
use crate::state::AppState;
use crate::text::t;
use crate::ui::{Button, Feedback, When};

#[component]
pub fn Reset() -> impl IntoView {
    let state = AppState::get();
    let is_asking = RwSignal::new(false);
    let message = RwSignal::new(None);
    let report = Callback::new(move |erased: Result<(), String>| {
        is_asking.set(erased.is_err());
        message.set(erased.err().map(|cause| Err(t!(not_erased, cause))));
    });
    let erase = move || {
        if state.read().storage().owner.account().is_some() {
            state.start_task(Task::EraseStatistics, move |erased| {
                report.try_run(erased.map(drop).map_err(|error| words::task_error(&error)));
            });
        } else {
            spawn_local(async move {
                report.try_run(erase_here(state).await);
            });
        }
    };
    let is_shared = state.select_app(super::is_in_account);
    let warning = move || if is_shared.get() { t!(ask_erase_everywhere) } else { t!(ask_erase) };
    let question = NodeRef::<Div>::new();
    Effect::new(move || {
        if let Some(question) = question.get() {
            question.scroll_into_view();
        }
    });
    view! {
        <div class="form">
            <div class="actions">
                <Feedback message />
                <Button label=t!(reset_statistics) on_press=move || is_asking.set(true) />
            </div>
            <When is=is_asking>
                <div class="actions question" role="alert" node_ref=question>
                    <p class="advice">{warning}</p>
                    <Button label=t!(keep_them) on_press=move || is_asking.set(false) />
                    <Button class="button danger" label=t!(erase_for_good) on_press=erase />
                </div>
            </When>
        </div>
    }
}

async fn erase_here(state: AppState) -> Result<(), String> {
    let ledgers = state.read().storage().owner.ledgers();
    for name in ledgers {
        ledger::clear(&name).await?;
    }
    state.send(Event::StatisticsErased);
    Ok(())
}
