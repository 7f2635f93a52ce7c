//! A server in memory. Games, settings and statistics go through the real one's rules and SQL.
//! Passwords and sessions are plain text, and there are no limits on requests.

use std::cell::Cell;
use std::rc::Rc;

use freecell_account::{
    ChangePassword, Create, Delete, EraseStatistics, Exchange, ExplainedRefusal, Export,
    KeepStatistics, Marked, News, Recover, RenewCode, Request, Settings, ShareFacts, SignIn,
    SignOut, Welcome, limits,
};
use freecell_account_client::{Cause, Post, Reply};
use freecell_account_store::{self as store, Changes};
use freecell_engine::Save;
use freecell_play::testing::summary;
use rusqlite::{Connection, Params};

pub const DEVICE: &str = "Firefox on Android";
const TABLES: [&str; 5] = ["accounts", "sessions", "settings", "checkpoints", "facts"];

#[derive(Clone)]
pub struct Server {
    database: Rc<Connection>,
    /// Counts the requests. It serves as the time, and makes ids and secrets differ.
    clock: Rc<Cell<u64>>,
    /// Whether it answers as the release that knew nothing of marks, or of accounts that are gone.
    is_old: bool,
}

pub struct Answer {
    pub reply: Reply,
    /// The browser's cookie from now on, if that changes.
    pub cookie: Option<String>,
}

impl Default for Server {
    fn default() -> Server {
        let database = Connection::open_in_memory().unwrap();
        let setup = ["PRAGMA foreign_keys = ON;", store::ADD_ACCOUNTS, store::ADD_MARKS];
        database.execute_batch(&setup.concat()).unwrap();
        Server { database: Rc::new(database), clock: Rc::default(), is_old: false }
    }
}

impl Server {
    pub fn old() -> Server {
        Server { is_old: true, ..Server::default() }
    }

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
        let checkpoints = self.news(username).checkpoints;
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
        self.news(username).settings
    }

    pub fn facts(&self, username: &str) -> Vec<String> {
        self.select("SELECT line FROM facts WHERE account = ? ORDER BY line", [self.id(username)])
    }

    pub fn answer(&self, cookie: &str, post: &Post) -> Answer {
        self.clock.set(self.clock.get() + 1);
        let mut new_cookie = None;
        let answer = match post.path {
            Create::PATH | SignIn::PATH | Recover::PATH => self.let_in(post).map(|welcome| {
                new_cookie = Some(self.begin_session(&welcome.account));
                write::<SignIn>(welcome)
            }),
            _ => (self.check_session(cookie, &post.account))
                .and_then(|()| self.serve(post, cookie, &mut new_cookie)),
        };
        let reply = match answer {
            Ok(body) => Reply { status: 200, body },
            Err(cause @ (Cause::SignedOut | Cause::AccountGone)) => refusal(401, cause),
            Err(cause) => refusal(403, cause),
        };
        Answer { reply, cookie: new_cookie }
    }

    fn let_in(&self, post: &Post) -> Result<Welcome, Cause> {
        let (account, username) = match post.path {
            Create::PATH => {
                let Create { username, password, keeps_statistics } = read(post);
                if self.id(&username).is_some() {
                    return Err(Cause::UsernameTaken);
                }
                let id = format!("{username}-{}", self.clock.get());
                let statement = "INSERT INTO accounts (id, username, username_key, password_hash,
                    recovery_hash, created_at, keeps_statistics) VALUES (?1, ?2, ?2, ?3, '', 0, ?4)";
                self.execute(statement, (&id, &username, password, keeps_statistics));
                (id, username)
            }
            SignIn::PATH => {
                let SignIn { username, password } = read(post);
                let id = self.id(&username).filter(|id| self.confirm(id, &password).is_ok());
                (id.ok_or(Cause::WrongUsernameOrPassword)?, username)
            }
            _ => {
                let Recover { username, code, password } = read(post);
                let id = self.id(&username).filter(|_| self.code(&username) == code);
                let id = id.ok_or(Cause::WrongUsernameOrCode)?;
                self.set_password(&id, &password);
                (id, username)
            }
        };
        let recovery_code = (post.path != SignIn::PATH).then(|| self.renew_code(&account));
        Ok(Welcome { account, username, recovery_code })
    }

    fn check_session(&self, cookie: &str, account: &str) -> Result<(), Cause> {
        if self.select("SELECT account FROM sessions WHERE token_hash = ?", [cookie]) == [account] {
            return Ok(());
        }
        let is_gone = !account.is_empty() && self.username(account).is_empty() && !self.is_old;
        Err(if is_gone { Cause::AccountGone } else { Cause::SignedOut })
    }

    fn serve(
        &self,
        post: &Post,
        cookie: &str,
        new_cookie: &mut Option<String>,
    ) -> Result<String, Cause> {
        let (database, id, now) = (&*self.database, &*post.account, self.clock.get());
        Ok(match post.path {
            Exchange::PATH => {
                let changes = Changes::check(self.as_known(read(post)), DEVICE)?;
                let mut news = store::exchange(database, id, changes, now).unwrap();
                news.message.username = self.username(id);
                write::<Marked<Exchange>>(self.as_known(news))
            }
            ShareFacts::PATH => {
                let share: ShareFacts = read(post);
                assert!(share.lines.len() <= limits::FACTS_AT_ONCE);
                let facts = store::share_facts(database, id, &share).unwrap();
                write::<Marked<ShareFacts>>(self.as_known(facts.ok_or(Cause::StatisticsFull)?))
            }
            KeepStatistics::PATH => {
                let KeepStatistics { keep } = read(post);
                let ledger = store::keep_statistics(database, id, keep).unwrap();
                write::<Marked<KeepStatistics>>(self.as_known(ledger))
            }
            EraseStatistics::PATH => {
                write::<EraseStatistics>(store::erase_statistics(database, id, now).unwrap())
            }
            SignOut::PATH => {
                let SignOut { everywhere } = read(post);
                let statement = "DELETE FROM sessions WHERE account = ? AND (token_hash = ? OR ?)";
                self.execute(statement, (id, cookie, everywhere));
                *new_cookie = Some(String::new());
                write::<SignOut>(())
            }
            ChangePassword::PATH => {
                let ChangePassword { password, new_password } = read(post);
                self.confirm(id, &password)?;
                self.set_password(id, &new_password);
                *new_cookie = Some(self.begin_session(id));
                write::<ChangePassword>(())
            }
            RenewCode::PATH => {
                self.confirm(id, &read::<RenewCode>(post).password)?;
                write::<RenewCode>(self.renew_code(id))
            }
            Delete::PATH => {
                self.confirm(id, &read::<Delete>(post).password)?;
                self.execute("DELETE FROM accounts WHERE id = ?", [id]);
                *new_cookie = Some(String::new());
                write::<Delete>(())
            }
            Export::PATH => write::<Export>(self.boards(&self.username(id)).concat()),
            path => panic!("no route {path}"),
        })
    }

    fn as_known<T>(&self, marked: Marked<T>) -> Marked<T> {
        Marked { marks: marked.marks.filter(|_| !self.is_old), ..marked }
    }

    fn news(&self, username: &str) -> News {
        let id = self.id(username).unwrap();
        store::exchange(&self.database, &id, Changes::default(), 0).unwrap().message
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

    fn confirm(&self, id: &str, password: &str) -> Result<(), Cause> {
        let stored = self.select("SELECT password_hash FROM accounts WHERE id = ?", [id]);
        (stored == [password]).then_some(()).ok_or(Cause::WrongPassword)
    }
}

pub fn refusal(status: u16, cause: Cause) -> Reply {
    Reply { status, body: serde_json::to_string(&ExplainedRefusal::from(cause)).unwrap() }
}

pub fn read<T: Request>(post: &Post) -> T {
    assert_eq!(post.path, T::PATH);
    serde_json::from_str(&post.body).unwrap()
}

fn write<T: Request>(reply: T::Reply) -> String {
    serde_json::to_string(&reply).unwrap()
}
