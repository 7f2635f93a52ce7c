use freecell_engine::{Deal, DealKind, Game, RunLimit};
use leptos::prelude::*;
use web_sys::Event;

use crate::platform::{self, time};
use crate::play::{Parting, Play};
use crate::settings::{Setting, Settings};
use crate::ui::{self, Tag, button, group, paragraph, switch, tag};
use crate::wording::count;

const CHOSEN_HERE: [Setting; 5] = [
    Setting::DealKind,
    Setting::RunLimit,
    Setting::Cells,
    Setting::Difficulty,
    Setting::WinnableOnly,
];

fn about_kind(kind: DealKind) -> &'static str {
    match kind {
        DealKind::Numbered => "1 to 50,000. These are this game’s own deals, not Microsoft’s.",
        DealKind::Microsoft => "1 to 8,589,934,591, with the same cards as in Microsoft FreeCell.",
        DealKind::Shuffle => {
            "Leave this empty for a new shuffle, or paste one’s name to replay it."
        }
    }
}

fn about_limit(limit: RunLimit) -> &'static str {
    match limit {
        RunLimit::Doubling => "Each empty column doubles the run that you can move.",
        RunLimit::Linear => "Each empty column adds one card to the run that you can move.",
    }
}

/// What has been entered. It becomes the player's choice only when a deal starts.
struct Form {
    draft: Settings,
    typed: String,
    error: String,
}

impl Form {
    fn kind(&self) -> DealKind {
        self.draft.wish().kind
    }

    /// Why no random deal can be as this form asks.
    fn conflict(&self) -> Option<String> {
        let wish = self.draft.wish();
        let cells = count(wish.lacks_cells()?.into(), "free cell");
        Some(format!("{} deals need {cells} to be won.", wish.grade?.name()))
    }

    /// Without a deal, it starts a random one.
    fn start(&self, play: Play, deal: Option<Deal>) {
        if deal.is_none() && self.conflict().is_some() {
            return;
        }
        let mut state = play.write();
        for setting in CHOSEN_HERE {
            state.settings.set(setting, self.draft.get(setting));
        }
        match deal {
            Some(deal) => state.request(&Game::from_deal(deal, self.draft.rules()), Parting::Leave),
            None => state.new_game(),
        }
    }

    fn submit(&mut self, play: Play) {
        match Deal::parse_as(&self.typed, self.kind()) {
            Ok(deal) => self.start(play, Some(deal)),
            Err(_) if self.typed.trim().is_empty() => self.start(play, None),
            Err(cause) => self.error = cause.to_string(),
        }
    }
}

fn choice(form: RwSignal<Form>, legend: &'static str, setting: Setting) -> Tag {
    let choose = move |value| {
        let mut form = form.write();
        form.draft.draft(setting, value);
        form.error.clear();
    };
    ui::choice(legend, setting.labels(), move || form.read().draft.get(setting), choose)
}

pub fn view(play: Play) -> Tag {
    let draft = play.read().settings;
    let form = RwSignal::new(Form { draft, typed: String::new(), error: String::new() });
    let kind = choice(form, "Kind of deal", Setting::DealKind);
    let about_limit = move || about_limit(form.read().draft.rules().run_limit()).into();
    let limit = group("field")
        .child(choice(form, "Run limit", Setting::RunLimit))
        .child(tag("p").class("hint").live_text(about_limit));
    let cells = choice(form, "Free cells", Setting::Cells);
    let present_deal = play.read().game().deal().map(|deal| {
        paragraph("hint", "You are playing ").child(tag("code").text(&deal.to_string()))
    });
    let actions = group("actions")
        .children(present_deal)
        .child(button("Daily deal", move || play.write().play_daily_deal(time::today())))
        .child(
            button("Random deal", move || form.read().start(play, None))
                .flag("disabled", move || form.read().conflict().is_some()),
        )
        .child(tag("button").class("button primary").text("Play"));

    tag("form")
        .class("form chooser")
        .on("submit", move |event: Event| {
            event.prevent_default();
            form.write().submit(play);
        })
        .child(group("form").child(kind).child(name_field(form)))
        .child(random_fields(form))
        .child(group("form rules").child(limit).child(cells))
        .child(actions)
}

fn random_fields(form: RwSignal<Form>) -> Tag {
    let grade = choice(form, "Difficulty of random deals", Setting::Difficulty);
    let winnable = switch(
        "Winnable deals only",
        "The coach wins each one first.",
        move || form.read().draft.is_on(Setting::WinnableOnly),
        move |is_on| form.write().draft.draft(Setting::WinnableOnly, is_on.into()),
    );
    let conflict = tag("p")
        .class("error")
        .attr("role", "alert")
        .flag("hidden", move || form.read().conflict().is_none())
        .live_text(move || form.read().conflict().unwrap_or_default());
    group("form").child(grade).child(group("field").child(winnable).child(conflict))
}

fn name_field(form: RwSignal<Form>) -> Tag {
    let by_kind = move |for_shuffle: &'static str, for_number: &'static str| {
        move || {
            String::from(if form.read().kind() == DealKind::Shuffle {
                for_shuffle
            } else {
                for_number
            })
        }
    };
    let input = tag("input")
        .attr("id", "deal-name")
        .attr("autocomplete", "off")
        .attr("autocapitalize", "off")
        .attr("spellcheck", "false")
        .attr("placeholder", "Any")
        .attr("aria-describedby", "deal-error deal-range")
        .flag("autofocus", platform::page::has_fine_pointer)
        .live_attr("inputmode", by_kind("text", "numeric"))
        .live_attr("aria-invalid", move || (!form.read().error.is_empty()).to_string())
        .on("input", move |event: Event| {
            let mut form = form.write();
            form.typed = event_target_value(&event);
            form.error.clear();
        });
    let error = tag("p").class("error").attr("id", "deal-error").attr("role", "alert");
    let range = tag("p").class("hint").attr("id", "deal-range");
    group("field")
        .child(
            tag("label").attr("for", "deal-name").live_text(by_kind("Shuffle name", "Deal number")),
        )
        .child(input)
        .child(
            error
                .live_text(move || form.read().error.clone())
                .flag("hidden", move || form.read().error.is_empty()),
        )
        .child(range.live_text(move || about_kind(form.read().kind()).into()))
}
