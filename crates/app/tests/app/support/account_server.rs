//! A server in memory. Games, settings and statistics go through the real one's rules and SQL.
//! Passwords and sessions are plain text, and there are no limits on requests.

use std::cell::Cell;
use std::rc::Rc;

use freecell_account::store::{self, Changes};
use freecell_account::{AccountState, Device, Refusal, Reply, Request, Settings, Welcome, limits};
use freecell_app::{Post, Response};
use freecell_engine::Save;
use rusqlite::{Connection, Params};

use super::summary;

pub const DEVICE: &str = "Firefox on Android";
const TABLES: [&str; 5] = ["accounts", "sessions", "settings", "checkpoints", "facts"];

#[derive(Clone)]
pub struct AccountServer {
    database: Rc<Connection>,
    /// Counts the requests. It serves as the time, and makes ids and secrets differ.
    clock: Rc<Cell<u64>>,
}

pub struct Answer {
    pub reply: Response,
    /// The browser's cookie from now on, if that changes.
    pub cookie: Option<String>,
}

impl Default for AccountServer {
    fn default() -> AccountServer {
        let database = Connection::open_in_memory().unwrap();
        let setup = ["PRAGMA foreign_keys = ON;", store::ADD_ACCOUNTS, store::ADD_DIGESTS];
        database.execute_batch(&setup.concat()).unwrap();
        AccountServer { database: Rc::new(database), clock: Rc::default() }
    }
}

impl AccountServer {
    pub fn back_up(&self) {
        let copy = |table| {
            format!(
                "DROP TABLE IF EXISTS old_{table}; CREATE TABLE old_{table} AS SELECT * FROM {table};"
            )
        };
        self.database.execute_batch(&TABLES.map(copy).concat()).unwrap();
    }

    /// Goes back to the last backup.
    pub fn restore(&self) {
        let copy = |table| format!("INSERT INTO {table} SELECT * FROM old_{table};");
        let statements = format!("DELETE FROM accounts; {}", TABLES.map(copy).concat());
        self.database.execute_batch(&statements).unwrap();
    }

    /// The first column of each row.
    pub fn select(&self, statement: &str, values: impl Params) -> Vec<String> {
        let mut statement = self.database.prepare_cached(statement).unwrap();
        statement.query_map(values, |row| row.get(0)).unwrap().map(Result::unwrap).collect()
    }

    pub fn execute(&self, statement: &str, values: impl Params) {
        self.database.prepare_cached(statement).unwrap().execute(values).unwrap();
    }

    /// It begins with the username.
    pub fn id(&self, username: &str) -> Option<String> {
        self.select("SELECT id FROM accounts WHERE username = ?", [username]).pop()
    }

    pub fn code(&self, username: &str) -> String {
        self.select("SELECT recovery_hash FROM accounts WHERE username = ?", [username]).concat()
    }

    /// The account's games, the current one last.
    pub fn saves(&self, username: &str) -> Vec<Save> {
        let checkpoints = self.state(username).checkpoints;
        checkpoints.iter().map(|each| Save::from_json(&each.save).unwrap()).collect()
    }

    pub fn boards(&self, username: &str) -> Vec<String> {
        self.saves(username).iter().map(|save| summary(&save.game)).collect()
    }

    /// Dates every game, as a device with a wrong clock would have.
    pub fn set_played_at(&self, played_at: i64) {
        self.execute("UPDATE checkpoints SET save = json_set(save, '$.playedAt', ?)", [played_at]);
    }

    pub fn settings(&self, username: &str) -> Settings {
        self.state(username).settings
    }

    pub fn facts(&self, username: &str) -> Vec<String> {
        let statement = "SELECT line FROM facts JOIN accounts ON id = account
            WHERE id = ? AND number <= fact_count ORDER BY line";
        self.select(statement, [self.id(username)])
    }

    pub fn answer(&self, cookie: &str, post: &Post) -> Answer {
        self.clock.set(self.clock.get() + 1);
        let mut new_cookie = None;
        let reply = self.serve(post, cookie, &mut new_cookie);
        Answer {
            reply: respond(&reply.unwrap_or_else(|cause| Reply::Refused { cause })),
            cookie: new_cookie,
        }
    }

    fn check_session(&self, cookie: &str, account: &str) -> Result<(), Refusal> {
        if self.select("SELECT account FROM sessions WHERE token_hash = ?", [cookie]) == [account] {
            return Ok(());
        }
        let is_gone = self.username(account).is_empty();
        Err(if is_gone { Refusal::AccountGone } else { Refusal::SignedOut })
    }

    fn serve(
        &self,
        post: &Post,
        cookie: &str,
        new_cookie: &mut Option<String>,
    ) -> Result<Reply, Refusal> {
        let (database, id, now) = (&*self.database, &*post.account, self.clock.get());
        let request = read(post);
        if !id.is_empty() {
            self.check_session(cookie, id)?;
        }
        let mut welcome = |account: String, username, recovery_code| {
            *new_cookie = Some(self.begin_session(&account));
            Reply::Welcome(Welcome { account, username, recovery_code })
        };
        Ok(match request {
            Request::Create { username, password, keeps_statistics } => {
                if self.id(&username).is_some() {
                    return Err(Refusal::UsernameTaken);
                }
                let id = format!("{username}-{now}");
                let statement = "INSERT INTO accounts (id, username, username_key, password_hash,
                    recovery_hash, created_at, keeps_statistics) VALUES (?1, ?2, ?2, ?3, '', 0, ?4)";
                self.execute(statement, (&id, &username, password, keeps_statistics));
                let code = self.renew_code(&id);
                welcome(id, username, Some(code))
            }
            Request::SignIn { username, password } => {
                let id = self.id(&username).filter(|id| self.confirm(id, &password).is_ok());
                welcome(id.ok_or(Refusal::WrongUsernameOrPassword)?, username, None)
            }
            Request::Recover { username, code, new_password } => {
                let id = self.id(&username).filter(|_| self.code(&username) == code);
                let id = id.ok_or(Refusal::WrongUsernameOrCode)?;
                self.set_password(&id, &new_password);
                let code = self.renew_code(&id);
                welcome(id, username, Some(code))
            }
            _ if id.is_empty() => return Err(Refusal::SignedOut),
            Request::Sync(exchange) => {
                let changes = Changes::check(exchange, &Device::from_stored(DEVICE))?;
                Reply::Synced(store::exchange(database, id, changes, now).unwrap())
            }
            Request::ShareFacts(share) => {
                assert!(share.lines.len() <= limits::FACTS_AT_ONCE);
                let facts = store::share_facts(database, id, &share).unwrap();
                Reply::Facts(facts.ok_or(Refusal::StatisticsFull)?)
            }
            Request::KeepStatistics { keep } => {
                Reply::Ledger(store::keep_statistics(database, id, keep).unwrap())
            }
            Request::EraseStatistics => {
                Reply::Ledger(store::erase_statistics(database, id, now).unwrap())
            }
            Request::SignOut { everywhere } => {
                let statement = "DELETE FROM sessions WHERE account = ? AND (token_hash = ? OR ?)";
                self.execute(statement, (id, cookie, everywhere));
                *new_cookie = Some(String::new());
                Reply::Done
            }
            Request::ChangePassword { password, new_password } => {
                self.confirm(id, &password)?;
                self.set_password(id, &new_password);
                *new_cookie = Some(self.begin_session(id));
                Reply::Done
            }
            Request::RenewCode { password } => {
                self.confirm(id, &password)?;
                Reply::RecoveryCode { code: self.renew_code(id) }
            }
            Request::Delete { password } => {
                self.confirm(id, &password)?;
                self.execute("DELETE FROM accounts WHERE id = ?", [id]);
                *new_cookie = Some(String::new());
                Reply::Done
            }
            Request::Export => Reply::Export { backup: self.boards(&self.username(id)).concat() },
        })
    }

    fn state(&self, username: &str) -> AccountState {
        let id = self.id(username).unwrap();
        store::exchange(&self.database, &id, Changes::default(), 0).unwrap()
    }

    fn username(&self, id: &str) -> String {
        self.select("SELECT username FROM accounts WHERE id = ?", [id]).concat()
    }

    fn begin_session(&self, id: &str) -> String {
        let token = self.clock.get().to_string();
        self.execute("INSERT INTO sessions VALUES (?, ?, 0)", [&token, id]);
        token
    }

    fn set_password(&self, id: &str, password: &str) {
        self.execute("UPDATE accounts SET password_hash = ? WHERE id = ?", [password, id]);
        self.execute("DELETE FROM sessions WHERE account = ?", [id]);
    }

    fn renew_code(&self, id: &str) -> String {
        self.execute("UPDATE accounts SET recovery_hash = recovery_hash || 'C' WHERE id = ?", [id]);
        self.code(&self.username(id))
    }

    fn confirm(&self, id: &str, password: &str) -> Result<(), Refusal> {
        let stored = self.select("SELECT password_hash FROM accounts WHERE id = ?", [id]);
        (stored == [password]).then_some(()).ok_or(Refusal::WrongPassword)
    }
}

pub fn respond(reply: &Reply) -> Response {
    let status = if matches!(reply, Reply::Refused { .. }) { 403 } else { 200 };
    Response { status, body: serde_json::to_string(reply).unwrap() }
}

pub fn read(post: &Post) -> Request {
    serde_json::from_str(&post.body).unwrap()
}
