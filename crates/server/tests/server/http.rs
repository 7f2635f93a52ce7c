//! A browser, as far as an account's server can tell.

use std::collections::BTreeMap;
use std::io::{Read, Write};
use std::net::TcpStream;

use freecell_account::{ACCOUNT_HEADER, PATH};
use freecell_engine::{Game, Id, Save};
use rand::rand_core::UnwrapErr;
use rand::rngs::SysRng;
use serde_json::{Value, json};

use crate::support::{Server, play_on};

pub const PASSWORD: &str = "four free cells";

pub const WAYS_IN: [&str; 3] = ["create", "sign-in", "recover"];

#[derive(Clone)]
pub struct Browser {
    pub address: String,
    pub headers: BTreeMap<&'static str, String>,
}

#[derive(Debug)]
pub struct Reply {
    pub status: u16,
    pub head: String,
    pub body: Value,
}

impl Reply {
    pub fn header(&self, name: &str) -> &str {
        let value = self.head.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(": "));
        value.unwrap_or_default()
    }

    #[track_caller]
    pub fn ok(self) -> Value {
        assert_eq!(self.status, 200, "{self:?}");
        self.body
    }

    /// `cause` is the name of a `Refusal`, without its fields.
    #[track_caller]
    pub fn refused(self, status: u16, cause: &str) {
        let given = &self.body["cause"];
        let has_cause = given == cause || given.get(cause).is_some();
        assert!(self.status == status && self.body["type"] == "refused" && has_cause, "{self:?}");
    }
}

impl Browser {
    pub fn at(server: &Server) -> Browser {
        let headers = [
            ("origin", format!("http://{}", server.address)),
            ("content-type", "application/json".to_owned()),
        ];
        Browser { address: server.address.clone(), headers: headers.into() }
    }

    /// The same cookie, at a server that has started again on another port.
    pub fn follow(&mut self, server: &Server) {
        let Browser { address, headers } = Browser::at(server);
        self.address = address;
        self.headers.extend(headers);
    }

    pub fn with(&self, name: &'static str, value: &str) -> Browser {
        let mut browser = self.clone();
        browser.headers.insert(name, value.to_owned());
        browser
    }

    /// A new account that keeps statistics, with its recovery code.
    pub fn of(server: &Server, username: &str) -> (Browser, String) {
        let mut browser = Browser::at(server);
        let code = browser.create(username, PASSWORD).ok()["recoveryCode"].clone();
        (browser, code.as_str().unwrap().to_owned())
    }

    pub fn create(&mut self, username: &str, password: &str) -> Reply {
        let request =
            json!({ "username": username, "password": password, "keepsStatistics": true });
        self.post("create", &request)
    }

    pub fn sign_in(&mut self, username: &str, password: &str) -> Reply {
        self.post("sign-in", &json!({ "username": username, "password": password }))
    }

    pub fn send(&mut self, revision: u64, save: &Save) -> Reply {
        self.post("sync", &json!({ "revision": revision, "game": save.to_json() }))
    }

    pub fn ask(&mut self) -> Reply {
        self.post("sync", &json!({}))
    }

    pub fn checkpoint(&mut self) -> (u64, Save) {
        let state = self.ask().ok();
        let last = state["checkpoints"].as_array().unwrap().last().unwrap();
        (
            state["revision"].as_u64().unwrap(),
            Save::from_json(last["save"].as_str().unwrap()).unwrap(),
        )
    }

    pub fn export(&mut self) -> String {
        self.post("export", &json!({})).ok()["backup"].as_str().unwrap().to_owned()
    }

    /// A request of this type. One that signs in names no account.
    pub fn post(&mut self, kind: &str, fields: &Value) -> Reply {
        let mut request = fields.clone();
        request["type"] = kind.into();
        let mut sender =
            if WAYS_IN.contains(&kind) { self.with(ACCOUNT_HEADER, "") } else { self.clone() };
        let reply = sender.request("POST", PATH, &request.to_string()).expect("the server answers");
        if reply.status == 200 {
            *self = sender;
        }
        reply
    }

    /// Keeps the cookie and the account of a reply, as a browser and its page would.
    pub fn request(&mut self, method: &str, path: &str, body: &str) -> Option<Reply> {
        let mut text = format!("{method} /{path} HTTP/1.1\r\nconnection: close\r\n");
        text += &format!("host: {}\r\ncontent-length: {}\r\n", self.address, body.len());
        for (name, value) in self.headers.iter().filter(|(_, value)| !value.is_empty()) {
            text += &format!("{name}: {value}\r\n");
        }
        let mut stream = TcpStream::connect(&self.address).ok()?;
        // A server that refuses early hangs up, and its reply is there all the same.
        let _ = stream.write_all(format!("{text}\r\n{body}").as_bytes());
        let mut response = Vec::new();
        let _ = stream.read_to_end(&mut response);
        let (head, body) = str::from_utf8(&response).ok()?.split_once("\r\n\r\n")?;
        let body = if head.contains("chunked") { join_chunks(body)? } else { body.to_owned() };
        let body = if body.is_empty() { Value::Null } else { serde_json::from_str(&body).ok()? };
        let reply = Reply { status: head[9..12].parse().unwrap(), head: head.to_owned(), body };
        if let Some((cookie, _)) = reply.header("set-cookie").split_once(';') {
            self.headers.insert("cookie", format!("other=é; {cookie}"));
        }
        if let Some(account) = reply.body["account"].as_str() {
            self.headers.insert(ACCOUNT_HEADER, account.to_owned());
        }
        Some(reply)
    }
}

/// `None` if the last chunk is missing.
fn join_chunks(mut chunks: &str) -> Option<String> {
    let mut body = String::new();
    loop {
        let (size, rest) = chunks.split_once("\r\n")?;
        let (chunk, rest) = rest.split_at_checked(usize::from_str_radix(size, 16).ok()?)?;
        if chunk.is_empty() {
            return Some(body);
        }
        body += chunk;
        chunks = rest.strip_prefix("\r\n")?;
    }
}

pub fn new_save() -> Save {
    let mut save = Save::new(Game::from_link("deal=617").unwrap(), &mut UnwrapErr(SysRng));
    advance(&mut save);
    save
}

pub fn advance(save: &mut Save) {
    play_on(&mut save.game);
    save.lineage.advance(Id::parse("00000000000000b2").unwrap());
}
