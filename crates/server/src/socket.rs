//! One connection: its greeting, its limits, and the way between it and its room.

use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;

use axum::extract::ws::{Message, Utf8Bytes, WebSocket};
use freecell_table::{Event, Farewell, Greeting, Request, VERSION, limits};
use serde::Deserialize;
use tokio::sync::mpsc;
use tokio::time::{Instant, interval_at, timeout};

use crate::allowance::Allowance;
use crate::broadcast::{self, encode};
use crate::lobby::{Lobby, Pass};
use crate::now;
use crate::room::Mail;

/// The longest wait for a greeting, and for one message to be taken.
const PATIENCE: Duration = Duration::from_secs(10);
/// A connection that answers no ping for two of these is dead.
const HEARTBEAT: Duration = Duration::from_secs(20);
const SECRET_BYTES: std::ops::RangeInclusive<usize> = 16..=128;

/// A longer message counts as several, which also bounds what a slow reader can have waiting.
const BYTES_PER_MESSAGE: u64 = 512;
const MESSAGES: Allowance = Allowance::new(200, 40);
/// For whatever the whole table sees or hears, other than moves.
const REMARKS: Allowance = Allowance::new(15, 1_000);
/// A sender who goes on through this many refusals is cut off.
const REFUSALS: Allowance = Allowance::new(100, 200);

type Parting = (Farewell, String);

struct Connection {
    socket: WebSocket,
    messages: Allowance,
    remarks: Allowance,
    refusals: Allowance,
}

pub async fn serve(socket: WebSocket, lobby: Arc<Lobby>, address: IpAddr) {
    let mut connection =
        Connection { socket, messages: MESSAGES, remarks: REMARKS, refusals: REFUSALS };
    let ended = match lobby.admit(address) {
        Ok(pass) => connection.attend(&pass).await,
        Err(reason) => Err(refused(reason)),
    };
    if let Err((kind, reason)) = ended {
        tracing::info!(%address, reason, "a connection was refused");
        connection.send(Message::Text(encode(&Event::Farewell { kind, reason }))).await;
    }
    // Closing with messages unread would reset the connection, and the farewell with it.
    if connection.send(Message::Close(None)).await {
        let drain = async { while let Some(Ok(_)) = connection.socket.recv().await {} };
        let _ = timeout(Duration::from_secs(1), drain).await;
    }
}

fn refused(reason: &str) -> Parting {
    (Farewell::Refused, reason.to_owned())
}

fn read_greeting(text: &str) -> Result<Greeting, Parting> {
    #[derive(Deserialize)]
    struct Versioned {
        version: u32,
    }
    if serde_json::from_str(text).is_ok_and(|Versioned { version }| version != VERSION) {
        let reason = "This page and the server are of different versions. Reload the page.";
        return Err((Farewell::Version, reason.to_owned()));
    }
    (serde_json::from_str::<Greeting>(text).ok())
        .filter(|greeting| SECRET_BYTES.contains(&greeting.secret.len()))
        .ok_or_else(|| {
            refused("The first message must be a greeting, with a secret of 16 to 128 bytes.")
        })
}

impl Connection {
    async fn attend(&mut self, pass: &Pass) -> Result<(), Parting> {
        let Ok(Some(Ok(first))) = timeout(PATIENCE, self.socket.recv()).await else {
            return Ok(());
        };
        let greeting = read_greeting(first.to_text().unwrap_or_default())?;
        let room = match &greeting.table {
            Some(id) => pass
                .find(id)
                .ok_or((Farewell::Gone, "That is not a table’s whole link.".to_owned()))?,
            None => pass.start_table().await.map_err(refused)?,
        };
        let (outlet, mut events) = broadcast::channel();
        // A room that has just closed drops the outlet, and the page connects again.
        let _ = room.send(Mail::Join(pass.number, greeting, outlet)).await;
        let ended = self.relay(pass.number, &room, &mut events).await;
        let _ = room.send(Mail::Closed(pass.number)).await;
        ended
    }

    async fn relay(
        &mut self,
        number: u64,
        room: &mpsc::Sender<Mail>,
        events: &mut mpsc::Receiver<Utf8Bytes>,
    ) -> Result<(), Parting> {
        let mut heartbeat = interval_at(Instant::now() + HEARTBEAT, HEARTBEAT);
        let mut heard_at = Instant::now();
        loop {
            let is_open = tokio::select! {
                biased;
                event = events.recv() => match event {
                    Some(text) => self.send(Message::Text(text)).await,
                    None => false,
                },
                _ = heartbeat.tick() => {
                    heard_at.elapsed() < 2 * HEARTBEAT && self.send(Message::Ping(Default::default())).await
                }
                message = self.socket.recv() => {
                    heard_at = Instant::now();
                    match message {
                        None | Some(Ok(Message::Close(_))) => false,
                        Some(Err(error)) if error.to_string().contains("too long") => return Err(refused(&too_long())),
                        Some(Err(_)) => false,
                        Some(Ok(message)) => match self.read(&message) {
                            Ok(Some(request)) => room.send(Mail::Request(number, request)).await.is_ok(),
                            Ok(None) => true,
                            Err(reason) => self.refuse(reason).await?,
                        },
                    }
                }
            };
            if !is_open {
                return Ok(());
            }
        }
    }

    fn read(&mut self, message: &Message) -> Result<Option<Request>, String> {
        let too_fast = || "You are sending too fast. Wait a moment.".to_owned();
        let bytes = message.to_text().map_or(0, str::len).min(limits::MESSAGE_BYTES);
        if !self.messages.spend_many(1 + bytes as u64 / BYTES_PER_MESSAGE, now()) {
            return Err(too_fast());
        }
        let text = match message {
            Message::Text(text) if text.len() > limits::MESSAGE_BYTES => return Err(too_long()),
            Message::Text(text) => text.as_str(),
            Message::Binary(_) => "",
            _ => return Ok(None),
        };
        let request =
            serde_json::from_str(text).or(Err("That message is not one that a table knows."))?;
        let is_remark =
            !matches!(request, Request::Edit(_) | Request::Ping | Request::Resign | Request::Leave);
        if is_remark && !self.remarks.spend(now()) { Err(too_fast()) } else { Ok(Some(request)) }
    }

    async fn refuse(&mut self, reason: String) -> Result<bool, Parting> {
        if !self.refusals.spend(now()) {
            return Err(refused("This connection has sent too many messages that were refused."));
        }
        Ok(self.send(Message::Text(encode(&Event::Refused { reason }))).await)
    }

    /// Returns whether the message was taken in time.
    async fn send(&mut self, message: Message) -> bool {
        matches!(timeout(PATIENCE, self.socket.send(message)).await, Ok(Ok(())))
    }
}

fn too_long() -> String {
    format!("A message may have at most {} bytes.", limits::MESSAGE_BYTES)
}
