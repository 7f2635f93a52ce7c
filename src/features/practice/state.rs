//! [`Practice`] in a signal, with the worker and the timer that its effects need.

use freecell_play::Exercise;
use freecell_practice::{Attempt, Command, Effect, Event, Practice};
use leptos::prelude::*;

use crate::platform::worker::Worker;
use crate::platform::{page, time};
use crate::state::{AppState, Observed};

#[derive(Clone, Copy)]
pub struct Exercises {
    state: AppState,
    client: Observed<Practice>,
    coach: StoredValue<Option<Worker>, LocalStorage>,
    timer: time::Timer,
    /// Whether the present step of the browser's history was added for exercises.
    has_step: StoredValue<bool>,
}

impl Exercises {
    pub fn provide() {
        let exercises = Exercises {
            state: AppState::get(),
            client: Observed::new(Practice::default()),
            coach: StoredValue::new_local(None),
            timer: time::Timer::new(),
            has_step: StoredValue::new(false),
        };
        provide_context(exercises);
        exercises.keep_look();
        page::on_history_step(move || exercises.follow_history());
        exercises.state.attach_client(Callback::new(move |()| exercises.follow_play()));
    }

    pub fn get() -> Exercises {
        expect_context()
    }

    /// A part of the state, whose readers wake only when it changes.
    pub fn select<T>(self, part: fn(&Practice) -> T) -> Signal<T>
    where
        T: PartialEq + Send + Sync + 'static,
    {
        self.client.select(part)
    }

    pub fn run(self, command: Command) {
        if !untrack(|| self.is_open()) && !std::mem::replace(&mut self.has_step.write_value(), true)
        {
            page::add_history_step();
        }
        self.send(Event::Command(command));
    }

    fn is_open(self) -> bool {
        self.client.read().attempt().is_some()
    }

    /// The browser's Back leaves an exercise, unless it goes to another's link.
    fn follow_history(self) {
        self.has_step.set_value(false);
        if self.is_open()
            && !["puzzle=", "lesson="].iter().any(|it| page::shown_link().starts_with(it))
        {
            self.send(Event::Command(Command::Leave));
        }
    }

    /// The style sheet reads this as an attribute of the root element.
    fn keep_look(self) {
        let kind = self.select(|client| {
            client.attempt().map(|Attempt { board, .. }| match board.exercise {
                Exercise::Lesson(..4) => "lesson before-runs",
                Exercise::Lesson(_) => "lesson",
                _ => "puzzle",
            })
        });
        leptos::prelude::Effect::new(move || match kind.get() {
            Some(kind) => page::set_look("exercise", kind),
            None => page::remove_look("exercise"),
        });
    }

    fn follow_play(self) {
        let is_own = |effect: &_| matches!(effect, freecell_play::Effect::Practice(_));
        let requests = self.state.take_client_effects(is_own).into_iter().filter_map(|effect| {
            if let freecell_play::Effect::Practice(request) = effect { Some(request) } else { None }
        });
        self.send(Event::PlayStepped(requests.collect()));
    }

    fn send(self, event: Event) {
        let step =
            |play: &mut _| self.client.change(|client| client.step(event, play, time::now()));
        let effects = self.state.lend(step);
        self.client.publish();
        untrack(|| effects.into_iter().for_each(|effect| self.carry_out(effect)));
    }

    fn carry_out(self, effect: Effect) {
        match effect {
            Effect::Play(effect) => self.state.carry_out(effect),
            Effect::PlayStepped => self.state.tell_clients(),
            Effect::SetTimer { ms } => self.timer.set(ms, move || self.send(Event::Timer)),
            Effect::AskCoach(request) => {
                let hear = move |reply: Option<String>| {
                    self.send(reply.map_or(Event::CoachFailed, Event::CoachReplied));
                };
                let mut coach = self.coach.write_value();
                coach.get_or_insert_with(|| Worker::start(hear)).ask_coach(&request);
            }
            Effect::StopCoach => _ = self.coach.write_value().take().inspect(Worker::stop),
            // A table's link stays, for a reload to resume the seat.
            Effect::ShowInAddress(_) if page::shown_link().starts_with("table=") => {}
            Effect::ShowInAddress(link) => page::show_link(&link),
        }
    }
}
