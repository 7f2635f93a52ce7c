use leptos::prelude::*;

use crate::state::AppState;
use crate::text::t;

#[component]
pub fn Keys() -> impl IntoView {
    let variant = AppState::get().read().game().start().rules().variant();
    let columns = if variant.columns() > 9 { t!(keys_ten_columns) } else { "1–8" };
    // With more cells F is one of them, and Send home does the same.
    let (cells, finish) = if variant.cells() > 4 { ("A–G, K", "S") } else { ("A–D", "F") };
    let from_and_to = format!("{columns}, {cells}, H");
    let read_column = t!(keys_read_column, columns);
    let moving = [
        ("← →", t!(key_across)),
        ("↑ ↓", t!(key_along)),
        (t!(keys_page), t!(key_page)),
        (t!(keys_enter), t!(key_enter)),
        (t!(keys_escape), t!(key_escape)),
        (&from_and_to, t!(key_from_and_to)),
        (t!(keys_take_back), t!(key_take_back)),
        ("M", t!(key_best_place)),
    ];
    let game = [
        (t!(keys_undo), t!(key_undo)),
        (t!(keys_redo), t!(key_redo)),
        ("S", t!(key_send_home)),
        (finish, t!(auto_finish)),
        ("T, P", t!(key_hint)),
        ("V", t!(ask_light)),
        ("X", t!(rewind)),
        ("N", t!(new_game_title)),
        ("?", t!(key_list)),
    ];
    let reading = [
        (read_column.as_str(), t!(key_read_column)),
        (t!(keys_read_others), t!(key_read_others)),
        (t!(keys_read_here), t!(key_read_here)),
        (t!(keys_where), t!(key_where)),
    ];
    view! {
        <div class="help">
            <p>{t!(about_keys)}</p>
            {group(t!(keys_for_moving), &moving)}
            {group(t!(keys_for_game), &game)}
            {group(t!(keys_for_reading), &reading)}
        </div>
    }
}

fn group(heading: &'static str, keys: &[(&str, &'static str)]) -> AnyView {
    let entry = |&(keys, effect): &(&str, &'static str)| view! { <dt>{keys.to_owned()}</dt><dd>{effect}</dd> };
    view! { <h3>{heading}</h3><dl>{keys.iter().map(entry).collect_view()}</dl> }.into_any()
}
