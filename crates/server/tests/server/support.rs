//! The real server on a free loopback port, and clients for it. The load benchmark uses them too.

use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use freecell_engine::Game;
use freecell_table::{Event, Mirror, Refusal, VERSION};
use futures_util::{SinkExt, StreamExt};
use serde_json::{Value, json};
use tempfile::TempDir;
use tokio::net::TcpStream;
use tokio_tungstenite::tungstenite::client::IntoClientRequest;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::tungstenite::{Error, Message};
use tokio_tungstenite::{WebSocketStream, client_async_with_config};

pub struct Server {
    pub process: Child,
    pub address: String,
    #[allow(dead_code, reason = "the benchmark only keeps it until the end")]
    pub folder: TempDir,
}

impl Server {
    pub fn command(program: &Path, folder: &Path) -> Command {
        let mut command = Command::new(program);
        command
            .args(["--listen", "127.0.0.1:0", "--site"])
            .arg(folder)
            .arg("--data")
            .arg(folder.join("data"));
        command
    }

    pub fn start(program: &Path, options: &[&str]) -> Server {
        let folder = TempDir::new().unwrap();
        std::fs::write(folder.path().join("index.html"), "<p>FreeCell".repeat(100)).unwrap();
        let (process, address) = Server::spawn(program, folder.path(), options);
        Server { process, address, folder }
    }

    /// Its address is in its first log line, since a public URL takes its place on standard output.
    pub fn spawn(program: &Path, folder: &Path, options: &[&str]) -> (Child, String) {
        Server::run(Server::command(program, folder).args(options), folder)
    }

    pub fn run(command: &mut Command, folder: &Path) -> (Child, String) {
        let log: PathBuf = folder.join("log");
        command.stdout(Stdio::piped()).stderr(std::fs::File::create(&log).unwrap());
        let mut process = command.spawn().unwrap();
        BufReader::new(process.stdout.take().unwrap()).read_line(&mut String::new()).unwrap();
        let log = std::fs::read_to_string(log).unwrap();
        let mut entries = log.lines().map(|line| serde_json::from_str::<Value>(line).expect(&log));
        (process, entries.find_map(|entry| Some(entry["address"].as_str()?.to_owned())).unwrap())
    }

    pub async fn connect_from(&self, headers: &[(&'static str, &str)]) -> Result<Client, Error> {
        let mut request = format!("ws://{}/socket", self.address).into_client_request()?;
        for &(name, value) in headers {
            request.headers_mut().insert(name, value.parse().unwrap());
        }
        let stream = TcpStream::connect(&self.address).await?;
        stream.set_nodelay(true)?;
        let small_buffer = Some(WebSocketConfig::default().read_buffer_size(2048));
        let (socket, _) = client_async_with_config(request, stream, small_buffer).await?;
        Ok(Client { socket, mirror: Mirror::default() })
    }

    pub async fn connect(&self) -> Client {
        self.connect_from(&[("origin", &format!("http://{}", self.address))]).await.unwrap()
    }

    /// The name makes the secret, so the same name resumes. An empty table is a new one.
    pub async fn enter(&self, table: &str, name: &str, sits: bool) -> Result<Client, Ended> {
        let mut client = self.connect().await;
        client.greet(table, name, sits).await?;
        Ok(client)
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

/// Why a wait has ended without its event.
#[derive(Debug, PartialEq)]
pub enum Ended {
    /// By a refusal or a farewell.
    Refused(Refusal),
    Closed,
}

pub struct Client {
    pub socket: WebSocketStream<TcpStream>,
    pub mirror: Mirror,
}

impl Client {
    /// Returns once the table has sent all that it has.
    pub async fn greet(&mut self, table: &str, name: &str, sits: bool) -> Result<(), Ended> {
        let (table, secret) = (Some(table).filter(|id| !id.is_empty()), format!("{name:*<16}"));
        self.send(&json!({ "version": VERSION, "table": table, "secret": secret, "name": name, "sits": sits })).await;
        self.send(&json!({ "type": "ping" })).await;
        self.until(|event| *event == Event::Pong).await.map(drop)
    }

    pub async fn send(&mut self, message: &impl serde::Serialize) {
        let _ = self.socket.send(Message::text(serde_json::to_string(message).unwrap())).await;
    }

    pub async fn until(&mut self, is_wanted: impl Fn(&Event) -> bool) -> Result<Event, Ended> {
        loop {
            let next = tokio::time::timeout(Duration::from_secs(60), self.socket.next()).await;
            let text = match next.expect("the server is silent") {
                Some(Ok(Message::Text(text))) => text,
                Some(Ok(_)) => continue,
                _ => return Err(Ended::Closed),
            };
            let event = serde_json::from_str(&text).unwrap();
            self.mirror.receive(&event);
            match event {
                Event::Refused { cause, .. } => return Err(Ended::Refused(cause)),
                Event::Farewell(farewell) => return Err(Ended::Refused(farewell.cause())),
                event if is_wanted(&event) => return Ok(event),
                _ => {}
            }
        }
    }

    /// Returns once the table has acknowledged the game.
    pub async fn show(&mut self, game: &Game) {
        let me = self.mirror.me;
        while let Some(request) = self.mirror.catch_up(game) {
            self.send(&request).await;
            let is_own = |event: &Event| matches!(event, Event::Board { member, .. } | Event::Edited { member, .. } if *member == me);
            self.until(is_own).await.unwrap();
        }
    }
}

/// Moves a card between two free cells, which can go on for ever.
pub fn play_on(game: &mut Game) {
    let next = ["ab", "ba", "1a"].iter().find_map(|word| game.position().parse_move(word).ok());
    game.play(next.unwrap(), false).unwrap();
}
