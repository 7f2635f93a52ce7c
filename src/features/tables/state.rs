//! [`TableClient`] in a signal, with the socket, worker and timer that its effects need.

use std::ops::Deref;

use freecell_table_client::{Command, Effect, Event, Host, RequestId, SocketEvent, TableClient};
use leptos::prelude::*;
use leptos::task::spawn_local;

use super::words;
use crate::platform::network::{self, Socket};
use crate::platform::worker::Worker;
use crate::platform::{self, focus, page, time};
use crate::state::{AppState, Observed};
use crate::text::speech;

#[derive(Clone, Copy)]
pub struct Tables {
    state: AppState,
    client: Observed<TableClient>,
    socket: StoredValue<Option<Socket>, LocalStorage>,
    dealer: StoredValue<Option<Worker>, LocalStorage>,
    timer: time::Timer,
    /// What screen readers were last told.
    pub news: RwSignal<String>,
    /// What is typed in the chat field.
    pub draft: RwSignal<String>,
}

impl Tables {
    pub fn provide() -> Tables {
        let tables = Tables {
            state: AppState::get(),
            client: Observed::new(TableClient::new(Box::new(platform::rng()))),
            socket: StoredValue::new_local(None),
            dealer: StoredValue::new_local(None),
            timer: time::Timer::new(),
            news: RwSignal::default(),
            draft: RwSignal::default(),
        };
        provide_context(tables);
        page::on_online(move || tables.send(Event::Online));
        tables.step(Event::Started);
        tables
    }

    pub fn get() -> Tables {
        expect_context()
    }

    /// Whether the host has answered, and runs no server.
    pub fn is_static_host(self) -> Signal<bool> {
        self.select(|client| client.host() == Some(&Host::Static))
    }

    /// Returns whether the client has changed the play in its turn.
    pub fn follow_play(self, invitation: Option<String>) -> bool {
        self.step(invitation.map_or(Event::PlayChanged, Event::Invitation))
    }

    pub fn read(self) -> impl Deref<Target = TableClient> {
        self.client.read()
    }

    /// A part of the state, whose readers wake only when it changes.
    pub fn select<T>(self, part: fn(&TableClient) -> T) -> Signal<T>
    where
        T: PartialEq + Send + Sync + 'static,
    {
        self.client.select(part)
    }

    pub fn run(self, command: Command) {
        self.send(Event::Command(command));
    }

    fn send(self, event: Event) {
        if self.step(event) {
            self.state.tell_clients();
        }
    }

    fn step(self, event: Event) -> bool {
        let step =
            |play: &mut _| self.client.change(|client| client.step(event, play, time::now()));
        let effects = self.state.lend(step);
        self.client.publish();
        let has_stepped_play = effects.contains(&Effect::PlayStepped);
        untrack(|| effects.into_iter().for_each(|effect| self.carry_out(effect)));
        has_stepped_play
    }

    fn carry_out(self, effect: Effect) {
        match effect {
            Effect::Play(effect) => self.state.carry_out(effect),
            Effect::PlayStepped => {}
            Effect::AskHost => {
                spawn_local(async move { self.send(Event::HostAnswered(ask_host().await)) });
            }
            Effect::OpenSocket(id) => self.open_socket(id),
            Effect::Send(text) => {
                _ = self.socket.read_value().as_ref().inspect(|socket| socket.send(&text));
            }
            Effect::CloseSocket => _ = self.socket.write_value().take().inspect(Socket::close),
            Effect::AskDealer(id, request) => self.ask_dealer(id, &request),
            Effect::StopDealer => _ = self.dealer.write_value().take().inspect(Worker::stop),
            Effect::SetTimer { ms } => self.timer.set(ms, move || self.send(Event::Timer)),
            Effect::ShowInAddress(table) => {
                page::show_link(&table.map(|id| format!("table={id}")).unwrap_or_default());
            }
            Effect::Announce(news) => speech::announce(&mut self.news.write(), words::news(&news)),
            Effect::ReturnChat(text) => self.draft.update(|draft| {
                draft.extend([if draft.is_empty() { "" } else { " " }, &text]);
            }),
            Effect::ClearText => {
                self.draft.set(String::new());
                self.news.set(String::new());
            }
            Effect::UncoverBoard if page::is_wide() || focus::is_typing() => {}
            Effect::UncoverBoard => self.run(Command::ShowPanel(false)),
        }
    }

    fn open_socket(self, id: RequestId) {
        let report = move |event| self.send(Event::Socket(id, event));
        let socket = Socket::open("socket", move |event| {
            report(match event {
                network::SocketEvent::Opened => SocketEvent::Opened,
                network::SocketEvent::Message(text) => SocketEvent::Message(text),
                network::SocketEvent::Closed => SocketEvent::Closed,
            });
        });
        if socket.is_none() {
            spawn_local(async move { report(SocketEvent::Closed) });
        }
        self.socket.set_value(socket);
    }

    /// It has a worker of its own, so that it never waits for the coach.
    fn ask_dealer(self, id: RequestId, request: &str) {
        let worker = Worker::start(move |reply| {
            self.send(reply.map_or(Event::DealerFailed(id), |plan| Event::DealerReplied(id, plan)));
        });
        worker.ask_dealer(request);
        self.dealer.write_value().replace(worker).inspect(Worker::stop);
    }
}

async fn ask_host() -> Host {
    // Offline, the browser would only log an error.
    let response = if network::is_online() { network::get("server.json").await } else { None };
    response.map_or(Host::Unreachable, |(status, body)| Host::from_response(status, &body))
}
