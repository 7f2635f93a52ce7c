//! The one place that carries out the app's effects, and tells it what happens in the browser.

use freecell_account::ACCOUNT_HEADER;
use freecell_app::tables::TableCommand;
use freecell_app::{Chunk, Effect, Event, LedgerError, Load, Parts, Post, SocketEvent, Ticket};
use freecell_coach::Request;
use leptos::prelude::*;
use leptos::task::spawn_local;
use leptos::wasm_split::{SplitLoaderError, wasm_split};
use wasm_bindgen_futures::JsFuture;

use crate::platform::network::{self, Socket};
use crate::platform::worker::Worker;
use crate::platform::{device, files, focus, ledger, page, second_copy, time, words};
use crate::state::AppState;

/// What the effects need to keep between steps.
#[derive(Clone, Copy)]
struct Runtime {
    state: AppState,
    timer: time::Timer,
    coach: StoredValue<Option<Worker>, LocalStorage>,
    /// It waits for the code that talks to the coach.
    next_request: StoredValue<Option<Request>>,
    dealer: StoredValue<Option<Worker>, LocalStorage>,
    socket: StoredValue<Option<Socket>, LocalStorage>,
    /// It comes with the only parts that have such effects.
    carry_out_online: StoredValue<Option<CarryOut>>,
}

type CarryOut = fn(Runtime, Effect);

/// Makes the app, provides it to the views, and takes its first steps.
pub fn start(language: String) -> AppState {
    let timer = time::Timer::new();
    let coach = StoredValue::new_local(None);
    let next_request = StoredValue::new(None);
    let dealer = StoredValue::new_local(None);
    let socket = StoredValue::new_local(None);
    let carry_out_online = StoredValue::new(None);
    let state = AppState::provide(language, move |state, effect| {
        Runtime { state, timer, coach, next_request, dealer, socket, carry_out_online }
            .carry_out(effect);
    });
    if let Some(link) = page::take_link() {
        state.send(Event::Link(link));
    }
    state.send(page::visibility());
    if page::erases_idle_storage() {
        state.send(Event::StorageIsTemporary);
    }
    page::listen(move |event| state.send(event));
    page::on_key(move |key| state.press_key(key));
    second_copy::keep();
    state
}

impl Runtime {
    fn carry_out(self, effect: Effect) {
        let state = self.state;
        match effect {
            Effect::SetTimer { ms } => self.timer.set(ms, move || state.send(Event::Timer)),

            Effect::Sound(sound) => device::play(sound),
            Effect::Announce(announcement) => state.announce(&announcement),
            // The key's own handler sees to it.
            Effect::ConsumeKey => {}
            Effect::FocusCursor => {
                let scene = state.read().scene();
                if let Some(cursor) = scene.cursor {
                    focus::put_on_spot(&scene.position, cursor);
                }
            }
            Effect::UncoverBoard => {
                if !page::is_wide() && !focus::is_typing() {
                    state.send(TableCommand::ShowPanel(false).into());
                }
            }
            Effect::ShowLink(link) => page::show_link(&link),
            Effect::AddHistoryStep => page::add_history_step(),
            Effect::FinishTask(id, result) => state.finish_task(id, result),

            Effect::Record { ledgers, lines } => self.record(ledgers, &lines),
            Effect::PersistStorage => device::persist_storage(),
            Effect::WriteSecondCopy => second_copy::write(),

            Effect::LoadChunk(chunk) => spawn_local(async move {
                state.send(
                    self.load(chunk).await.map_or(Event::ChunkFailed(chunk), Event::ChunkLoaded),
                );
            }),
            Effect::CheckBuild => spawn_local(async move {
                state.send(Event::BuildChecked { is_outdated: files::is_build_outdated().await });
            }),
            Effect::KeepForOffline => files::keep_for_offline(),

            Effect::AskCoach(request) => self.ask_coach(request),
            Effect::StopCoach => {
                self.next_request.set_value(None);
                self.coach.set_value(None);
            }

            Effect::AskHost => spawn_local(async move {
                state.send(Event::HostAnswered(network::get("server.json").await));
            }),
            Effect::Ledgers(..)
            | Effect::AskDealer(..)
            | Effect::StopDealer
            | Effect::OpenSocket(_)
            | Effect::Send(_)
            | Effect::CloseSocket
            | Effect::Post(..) => {
                self.carry_out_online.get_value().expect("their chunk is here")(self, effect);
            }
        }
    }

    fn carry_out_online(self, effect: Effect) {
        let state = self.state;
        match effect {
            Effect::Ledgers(ticket, jobs) => spawn_local(async move {
                let result = ledger::work(jobs).await.map_err(LedgerError);
                state.send(Event::LedgersDone(ticket, result));
            }),
            Effect::AskDealer(ticket, request) => {
                let worker =
                    Worker::start(move |plan| state.send(Event::DealerReplied(ticket, plan)));
                worker.ask_dealer(&request);
                self.dealer.set_value(Some(worker));
            }
            Effect::StopDealer => self.dealer.set_value(None),
            Effect::OpenSocket(ticket) => self.open_socket(ticket),
            Effect::Send(text) => {
                if let Some(socket) = &*self.socket.read_value() {
                    socket.send(&text);
                }
            }
            Effect::CloseSocket => self.socket.set_value(None),
            Effect::Post(ticket, Post { path, account, body, keepalive, timeout_ms }) => {
                let header = (ACCOUNT_HEADER, account.as_str());
                let response = network::post_json(path, header, &body, keepalive, timeout_ms);
                spawn_local(async move { state.send(Event::Posted(ticket, response.await)) });
            }
            _ => unreachable!("`carry_out` does the rest"),
        }
    }

    /// Until the code for the ledgers has come, the lines wait. Whatever reads one takes them in.
    fn record(self, ledgers: Vec<String>, lines: &str) {
        let has_code = self.state.app().load(Chunk::Dialogs) == Load::Ready;
        for name in ledgers {
            ledger::add_waiting(&name, lines);
            if has_code {
                spawn_local(async { store_waiting(name).await.expect("its chunk is here") });
            }
        }
    }

    fn ask_coach(self, request: Request) {
        let is_on_its_way = self.next_request.read_value().is_some();
        self.next_request.set_value(Some(request));
        let post = move || {
            spawn_local(async move {
                if post_next_request(self).await.is_err() {
                    self.state.send(Event::CoachFailed);
                }
            });
        };
        match (is_on_its_way, self.coach.read_value().is_some()) {
            (true, _) => {}
            (false, true) => post(),
            // The cards are drawn before the coach is fetched and started.
            (false, false) => time::after_next_paint(post),
        }
    }

    fn open_socket(self, ticket: Ticket) {
        let report = move |event| self.state.send(Event::Socket(ticket, event));
        let socket = Socket::open("socket", report);
        if socket.is_none() {
            spawn_local(async move { report(SocketEvent::Closed) });
        }
        self.socket.set_value(socket);
    }

    /// Fetches its code and its words side by side.
    async fn load(self, chunk: Chunk) -> Option<Parts> {
        let words = JsFuture::from(words::load_later());
        let parts = match chunk {
            Chunk::Dialogs => load_dialogs().await,
            Chunk::Online => load_online(self).await,
        };
        words.await.ok().and(parts.ok())
    }
}

// The build cuts each of these out into the named chunk, with all that only that chunk reaches.

#[wasm_split(dialogs, fallible, wasm_split_path = ::leptos::wasm_split)]
fn load_dialogs() -> Result<Parts, SplitLoaderError> {
    add_shared_looks();
    Ok(Parts::of_dialogs())
}

#[wasm_split(online, fallible, wasm_split_path = ::leptos::wasm_split)]
fn load_online(runtime: Runtime) -> Result<Parts, SplitLoaderError> {
    runtime.carry_out_online.set_value(Some(Runtime::carry_out_online));
    add_shared_looks();
    Ok(Parts::of_online())
}

#[wasm_split(coach_messages, fallible, wasm_split_path = ::leptos::wasm_split)]
fn post_next_request(runtime: Runtime) -> Result<(), SplitLoaderError> {
    let hear = move |text: Option<String>| {
        let reply = text.and_then(|text| serde_json::from_str(&text).ok());
        runtime.state.send(reply.map_or(Event::CoachFailed, Event::CoachReplied));
    };
    if let Some(request) = runtime.next_request.write_value().take() {
        let request = serde_json::to_string(&request).expect("every request serialises");
        runtime.coach.write_value().get_or_insert_with(|| Worker::start(hear)).ask_coach(&request);
    }
    Ok(())
}

#[wasm_split(dialogs, fallible, wasm_split_path = ::leptos::wasm_split)]
fn store_waiting(name: String) -> Result<(), SplitLoaderError> {
    spawn_local(async move {
        // After a failure the lines go on waiting, and the next reading reports it.
        let _ = ledger::store_waiting(&name).await;
    });
    Ok(())
}

/// Features of both chunks build on these, so they come before any of their own sheets.
fn add_shared_looks() {
    page::add_icons(include_str!("../assets/later-icons.svg"));
    page::add_sheet("forms", include_str!("../style/forms.css"));
}
