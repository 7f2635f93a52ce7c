//! Everyone at the table.

use freecell_app::tables::{TableClient, TableCommand};
use freecell_table::{MemberId, MemberView, Run};
use leptos::prelude::*;

use crate::features::tables::controls::ConfirmButton;
use crate::state::Tables;
use crate::text::{self, t};
use crate::ui::When;

#[component]
pub fn People() -> impl IntoView {
    let members = Tables::get().select(|client| client.members().to_vec());
    view! {
        <ul class="people" aria-label=t!(at_the_table)>
            <For
                each=move || members.get()
                key=|member| (member.id, member.name.to_string())
                let:member
            >
                <Person member />
            </For>
        </ul>
    }
}

#[component]
fn Person(member: MemberView) -> impl IntoView {
    let tables = Tables::get();
    let MemberView { id, name, .. } = member;
    let is_bot = name.is_bot();
    let is_other = move || tables.read().table().is_some_and(|table| table.me != id);
    let is_racing = Signal::derive(move || {
        tables
            .read()
            .members()
            .iter()
            .any(|member| member.id == id && member.run == Some(Run::Racing))
    });
    let name = StoredValue::new(text::player(&name));
    view! {
        <li>
            <p>
                <bdi>{name.get_value()}</bdi>
                " "
                <small class="hint">{move || role(&tables.read(), id)}</small>
            </p>
            <When is=move || is_other() && !is_bot>
                <button
                    type="button"
                    class="mark"
                    aria-label=t!(mute_player, player = name.get_value())
                    aria-pressed=move || tables.read().is_muted(id).to_string()
                    on:click=move |_| tables.run(TableCommand::ToggleMute(id))
                >
                    {t!(mute)}
                </button>
            </When>
            <When is=move || is_other() && tables.read().controls().remove>
                <ConfirmButton
                    class="mark"
                    label=t!(remove_player)
                    question=t!(really_remove)
                    asks_first=is_racing
                    command=TableCommand::Remove(id)
                >
                    <span class="spoken">" " {name.get_value()}</span>
                </ConfirmButton>
            </When>
        </li>
    }
}

fn role(client: &TableClient, id: MemberId) -> Option<String> {
    let table = client.table()?;
    let member = table.member(id)?;
    let roles = [
        (id == table.me, t!(role_you)),
        (id == table.view.host, t!(role_host)),
        (member.name.is_bot(), t!(role_computer)),
        (!member.is_seated, t!(role_watching)),
        (!member.is_present, t!(role_away)),
    ];
    Some(text::facts(&roles.map(|(applies, word)| if applies { word } else { "" })))
}
