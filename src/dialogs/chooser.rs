use freecell_coach::{Grade, Wish};
use freecell_engine::{Deal, DealKind, Game, RunLimit};
use leptos::prelude::*;
use web_sys::Event;

use crate::platform;
use crate::play::{Play, State};
use crate::ui::{Tag, button, choice, group, paragraph, switch, tag};
use crate::wording::count;

const KINDS: &[(&str, DealKind)] = &[
    ("Numbered", DealKind::Numbered),
    ("Microsoft", DealKind::Microsoft),
    ("Fresh shuffle", DealKind::Shuffle),
];
const LIMITS: &[(&str, RunLimit)] =
    &[("Doubling", RunLimit::Doubling), ("Linear", RunLimit::Linear)];
const CELLS: &[(&str, u8)] = &[("0", 0), ("1", 1), ("2", 2), ("3", 3), ("4", 4)];
const GRADES: &[(&str, Option<Grade>)] = &[
    ("Any", None),
    ("Easy", Some(Grade::Easy)),
    ("Medium", Some(Grade::Medium)),
    ("Hard", Some(Grade::Hard)),
    ("Expert", Some(Grade::Expert)),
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
    kind: DealKind,
    limit: RunLimit,
    cells: u8,
    grade: Option<Grade>,
    is_winnable_only: bool,
    typed: String,
    error: String,
}

impl Form {
    /// Why no random deal can be as this form asks.
    fn conflict(&self) -> Option<String> {
        let winnable_with = self.is_winnable_only.then_some(self.cells);
        let needed =
            Wish { kind: self.kind, grade: self.grade, winnable_with, seed: 0 }.lacks_cells()?;
        Some(format!(
            "{} deals need {} to be won.",
            self.grade?.name(),
            count(needed.into(), "free cell")
        ))
    }

    /// Without a deal, it starts a random one.
    fn start(&self, play: Play, deal: Option<Deal>) {
        if deal.is_none() && self.conflict().is_some() {
            return;
        }
        let mut state = play.write();
        state.settings.deal_kind.set(self.kind);
        state.settings.run_limit.set(self.limit);
        state.settings.cells.set(self.cells);
        state.settings.difficulty.set(self.grade);
        state.settings.winnable_only.set(self.is_winnable_only);
        match deal.map(|deal| Game::from_deal(deal, state.settings.rules())) {
            Some(game) => state.request(&game),
            None => state.new_game(),
        }
    }

    fn submit(&mut self, play: Play) {
        match Deal::parse_as(&self.typed, self.kind) {
            Ok(deal) => self.start(play, Some(deal)),
            Err(_) if self.typed.trim().is_empty() => self.start(play, None),
            Err(cause) => self.error = cause.to_string(),
        }
    }
}

pub fn view(play: Play) -> Tag {
    let settings = play.read().settings;
    let form = RwSignal::new(Form {
        kind: settings.deal_kind.get(),
        limit: settings.run_limit.get(),
        cells: settings.cells.get(),
        grade: settings.difficulty.get(),
        is_winnable_only: settings.winnable_only.get(),
        typed: String::new(),
        error: String::new(),
    });
    let kind = choice(
        "Kind of deal",
        KINDS,
        move || form.read().kind,
        move |kind| {
            let mut form = form.write();
            form.kind = kind;
            form.error.clear();
        },
    );
    let limit = group("field")
        .child(choice(
            "Run limit",
            LIMITS,
            move || form.read().limit,
            move |limit| form.write().limit = limit,
        ))
        .child(tag("p").class("hint").live_text(move || about_limit(form.read().limit).into()));
    let cells = choice(
        "Free cells",
        CELLS,
        move || form.read().cells,
        move |cells| form.write().cells = cells,
    );
    let present_deal = play.read().game().deal().map(|deal| {
        paragraph("hint", "You are playing ").child(tag("code").text(&deal.to_string()))
    });
    let actions = group("actions")
        .children(present_deal)
        .child(button("Daily deal", play.action(State::play_daily_deal)))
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
    let grade = choice(
        "Difficulty of random deals",
        GRADES,
        move || form.read().grade,
        move |grade| form.write().grade = grade,
    );
    let winnable = switch(
        "Winnable deals only",
        "The coach wins each one first.",
        move || form.read().is_winnable_only,
        move |is_on| form.write().is_winnable_only = is_on,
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
            String::from(if form.read().kind == DealKind::Shuffle {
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
        .child(range.live_text(move || about_kind(form.read().kind).into()))
}
