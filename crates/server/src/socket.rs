//! One connection: its greeting, its limits, and the way between it and its room.

use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;

use axum::extract::ws::{Message as Frame, Utf8Bytes, WebSocket};
use freecell_table::{Event, Farewell, Greeting, Refusal, Request, VERSION, limits};
use serde::Deserialize;
use tokio::sync::mpsc;
use tokio::time::{Instant, interval_at, timeout};

use crate::allowance::Allowance;
use crate::broadcast::{self, encode};
use crate::lobby::{Lobby, Permit};
use crate::now;
use crate::room::Input;

/// The longest wait for a greeting, and for one message to be taken.
const TIMEOUT: Duration = Duration::from_secs(10);
/// A connection that answers no ping for two of these is dead.
const HEARTBEAT: Duration = Duration::from_secs(20);
const SECRET_BYTES: std::ops::RangeInclusive<usize> = 16..=128;

/// A longer message counts as several, which also bounds what a slow reader can have waiting.
const BYTES_PER_MESSAGE: u64 = 512;
const MESSAGES: Allowance = Allowance::new(200, 40);
/// For whatever the whole table sees or hears, other than moves.
const ACTIONS: Allowance = Allowance::new(15, 1_000);
/// A sender who goes on through this many refusals is cut off.
const REFUSALS: Allowance = Allowance::new(100, 200);

struct Connection {
    socket: WebSocket,
    messages: Allowance,
    actions: Allowance,
    refusals: Allowance,
}

pub async fn serve(socket: WebSocket, lobby: Arc<Lobby>, address: IpAddr) {
    let mut connection =
        Connection { socket, messages: MESSAGES, actions: ACTIONS, refusals: REFUSALS };
    let ended = match lobby.admit(address) {
        Ok(permit) => connection.run(&permit).await,
        Err(cause) => Err(refused(cause)),
    };
    if let Err(farewell) = ended {
        tracing::info!(%address, reason = %farewell.cause(), "a connection was refused");
        connection.send(Frame::Text(encode(&Event::Farewell(farewell)))).await;
    }
    // Closing with messages unread would reset the connection, and the farewell with it.
    if connection.send(Frame::Close(None)).await {
        let drain = async { while let Some(Ok(_)) = connection.socket.recv().await {} };
        let _ = timeout(Duration::from_secs(1), drain).await;
    }
}

fn refused(cause: Refusal) -> Farewell {
    Farewell::Refused { cause }
}

fn read_greeting(text: &str) -> Result<Greeting, Farewell> {
    #[derive(Deserialize)]
    struct Versioned {
        version: u32,
    }
    if serde_json::from_str(text).is_ok_and(|Versioned { version }| version != VERSION) {
        return Err(Farewell::Version);
    }
    (serde_json::from_str::<Greeting>(text).ok())
        .filter(|greeting| SECRET_BYTES.contains(&greeting.secret.len()))
        .ok_or(refused(Refusal::BadGreeting))
}

impl Connection {
    async fn run(&mut self, permit: &Permit) -> Result<(), Farewell> {
        let Ok(Some(Ok(first))) = timeout(TIMEOUT, self.socket.recv()).await else {
            return Ok(());
        };
        let text = first.to_text().unwrap_or_default();
        let greeting = read_greeting(text)?;
        let room = match &greeting.table {
            Some(link) => permit.find(link).ok_or(Farewell::Gone { cause: Refusal::BadLink })?,
            None => permit.start_table().await.map_err(refused)?,
        };
        let (outbox, mut events) = broadcast::channel();
        // A room that has just closed drops the outbox, and the page connects again.
        let _ = room.send(Input::Join(permit.number, greeting, outbox)).await;
        let ended = self.relay(permit.number, &room, &mut events).await;
        let _ = room.send(Input::Closed(permit.number)).await;
        ended
    }

    async fn relay(
        &mut self,
        number: u64,
        room: &mpsc::Sender<Input>,
        events: &mut mpsc::Receiver<Utf8Bytes>,
    ) -> Result<(), Farewell> {
        let mut heartbeat = interval_at(Instant::now() + HEARTBEAT, HEARTBEAT);
        let mut heard_at = Instant::now();
        loop {
            let is_open = tokio::select! {
                biased;
                event = events.recv() => match event {
                    Some(text) => self.send(Frame::Text(text)).await,
                    None => false,
                },
                _ = heartbeat.tick() => {
                    heard_at.elapsed() < 2 * HEARTBEAT && self.send(Frame::Ping(Default::default())).await
                }
                message = self.socket.recv() => {
                    heard_at = Instant::now();
                    match message {
                        None | Some(Ok(Frame::Close(_))) => false,
                        Some(Err(error)) if error.to_string().contains("too long") => return Err(refused(Refusal::TooLong)),
                        Some(Err(_)) => false,
                        Some(Ok(message)) => match self.read(&message) {
                            Ok(Some(request)) => room.send(Input::Request(number, request)).await.is_ok(),
                            Ok(None) => true,
                            Err(cause) => self.refuse(cause).await?,
                        },
                    }
                }
            };
            if !is_open {
                return Ok(());
            }
        }
    }

    fn read(&mut self, message: &Frame) -> Result<Option<Request>, Refusal> {
        let bytes = message.to_text().map_or(0, str::len).min(limits::MESSAGE_BYTES);
        if !self.messages.spend_many(1 + bytes as u64 / BYTES_PER_MESSAGE, now()) {
            return Err(Refusal::TooFast);
        }
        let text = match message {
            Frame::Text(text) if text.len() > limits::MESSAGE_BYTES => {
                return Err(Refusal::TooLong);
            }
            Frame::Text(text) => text.as_str(),
            Frame::Binary(_) => "",
            _ => return Ok(None),
        };
        let request = serde_json::from_str(text).or(Err(Refusal::UnknownRequest))?;
        let is_action =
            !matches!(request, Request::Edit(_) | Request::Ping | Request::Resign | Request::Leave);
        if is_action && !self.actions.spend(now()) {
            Err(Refusal::TooFast)
        } else {
            Ok(Some(request))
        }
    }

    async fn refuse(&mut self, cause: Refusal) -> Result<bool, Farewell> {
        if !self.refusals.spend(now()) {
            return Err(refused(Refusal::TooManyRefusals));
        }
        Ok(self.send(Frame::Text(encode(&cause.into()))).await)
    }

    /// Returns whether the message was taken in time.
    async fn send(&mut self, message: Frame) -> bool {
        matches!(timeout(TIMEOUT, self.socket.send(message)).await, Ok(Ok(())))
    }
}
