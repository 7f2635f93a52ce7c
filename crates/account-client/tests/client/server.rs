//! The server's rules, in memory and without its limits.

use std::cell::{RefCell, RefMut};
use std::collections::BTreeSet;
use std::rc::Rc;

use freecell_account::{
    ChangePassword, Checkpoint, Create, Delete, EraseStatistics, Exchange, ExplainedRefusal,
    Export, Facts, Fate, KeepStatistics, LedgerState, News, Recover, RenewCode, Request, Settings,
    ShareFacts, SignIn, SignOut, Welcome, limits,
};
use freecell_account_client::{Cause, Post, Reply};
use freecell_engine::Save;
use freecell_play::testing::summary;

pub const DEVICE: &str = "Firefox on Android";

#[derive(Clone, Default)]
pub struct Account {
    pub username: String,
    password: String,
    code: String,
    /// The browsers that are signed in, by number.
    pub sessions: BTreeSet<u64>,
    pub checkpoints: Vec<(u64, Save, Fate)>,
    pub settings: Settings,
    ledger: LedgerState,
    pub facts: Vec<String>,
}

#[derive(Clone, Default)]
pub struct Server {
    /// An account's id is its place here.
    accounts: Rc<RefCell<Vec<Account>>>,
}

impl Server {
    pub fn account(&self, username: &str) -> RefMut<'_, Account> {
        let accounts = self.accounts.borrow_mut();
        RefMut::map(accounts, |all| all.iter_mut().find(|each| each.username == username).unwrap())
    }

    /// The account's games, the current one last.
    pub fn boards(&self, username: &str) -> Vec<String> {
        self.account(username).checkpoints.iter().map(|each| summary(&each.1.game)).collect()
    }

    pub fn answer(&self, browser: u64, post: &Post) -> Reply {
        let answer = match post.path {
            Create::PATH | SignIn::PATH | Recover::PATH => self.let_in(browser, post),
            _ => (self.accounts.borrow_mut().iter_mut().enumerate())
                .find(|(id, each)| {
                    id.to_string() == post.account && each.sessions.contains(&browser)
                })
                .map_or(Err(Cause::SignedOut), |(_, account)| account.answer(browser, post)),
        };
        match answer {
            Ok(body) => Reply { status: 200, body },
            Err(cause) => refusal(if cause == Cause::SignedOut { 401 } else { 403 }, cause),
        }
    }

    fn let_in(&self, browser: u64, post: &Post) -> Result<String, Cause> {
        let mut accounts = self.accounts.borrow_mut();
        let id = match post.path {
            Create::PATH => {
                let Create { username, password, keeps_statistics: is_kept } = read(post);
                let ledger = LedgerState { is_kept, epoch: 1, ..LedgerState::default() };
                accounts.push(Account { username, password, ledger, ..Account::default() });
                accounts.len() - 1
            }
            SignIn::PATH => {
                let SignIn { username, password } = read(post);
                let is_right =
                    |each: &Account| each.username == username && each.password == password;
                accounts.iter().position(is_right).ok_or(Cause::WrongUsernameOrPassword)?
            }
            _ => {
                let Recover { username, code, password } = read(post);
                let is_right = |each: &Account| each.username == username && each.code == code;
                let id = accounts.iter().position(is_right).ok_or(Cause::WrongUsernameOrCode)?;
                (accounts[id].password, accounts[id].sessions) = (password, BTreeSet::new());
                id
            }
        };
        // A browser has one cookie.
        accounts.iter_mut().for_each(|each| _ = each.sessions.remove(&browser));
        let account = &mut accounts[id];
        account.sessions.insert(browser);
        let recovery_code = (post.path != SignIn::PATH).then(|| account.renew_code());
        let username = account.username.clone();
        Ok(write::<SignIn>(Welcome { account: id.to_string(), username, recovery_code }))
    }
}

impl Account {
    fn answer(&mut self, browser: u64, post: &Post) -> Result<String, Cause> {
        Ok(match post.path {
            Exchange::PATH => write::<Exchange>(self.exchange(read(post))),
            ShareFacts::PATH => write::<ShareFacts>(self.share_facts(read(post))),
            KeepStatistics::PATH => {
                let KeepStatistics { keep } = read(post);
                if self.ledger.is_kept && !keep {
                    self.empty_ledger();
                }
                self.ledger.is_kept = keep;
                write::<KeepStatistics>(self.ledger())
            }
            EraseStatistics::PATH => {
                self.empty_ledger();
                self.ledger.reset_epoch = self.ledger.epoch;
                write::<EraseStatistics>(self.ledger())
            }
            SignOut::PATH => {
                let SignOut { everywhere } = read(post);
                self.sessions.retain(|&each| !everywhere && each != browser);
                write::<SignOut>(())
            }
            ChangePassword::PATH => {
                let ChangePassword { password, new_password } = read(post);
                self.confirm(&password)?;
                (self.password, self.sessions) = (new_password, [browser].into());
                write::<ChangePassword>(())
            }
            RenewCode::PATH => {
                self.confirm(&read::<RenewCode>(post).password)?;
                write::<RenewCode>(self.renew_code())
            }
            Delete::PATH => {
                self.confirm(&read::<Delete>(post).password)?;
                *self = Account::default();
                write::<Delete>(())
            }
            Export::PATH => {
                write::<Export>(self.checkpoints.iter().map(|each| summary(&each.1.game)).collect())
            }
            path => panic!("no route {path}"),
        })
    }

    fn exchange(&mut self, request: Exchange) -> News {
        let (known, mut revision) =
            (request.revision, self.checkpoints.last().map_or(0, |it| it.0));
        let mut checkpoints = Vec::new();
        if known != revision && revision > 0 {
            let missed = self.checkpoints.iter().filter(|each| each.0 > known || known > revision);
            checkpoints.extend(missed.map(|(_, save, fate)| Checkpoint {
                save: save.to_json(),
                device: DEVICE.to_owned(),
                fate: *fate,
            }));
        } else {
            let saves = [request.given_up, request.aside, request.game];
            for (text, fate) in saves.into_iter().zip([Fate::GivenUp, Fate::Aside, Fate::Played]) {
                let Some(save) = text.map(|text| Save::from_json(&text).unwrap()) else { continue };
                revision += 1;
                self.checkpoints.retain(|each| each.1.id != save.id);
                self.checkpoints.push((revision, save, fate));
            }
        }
        self.settings.extend(request.settings);
        let (username, settings) = (self.username.clone(), self.settings.clone());
        News { username, revision, checkpoints, settings, ledger: self.ledger(), is_stale: false }
    }

    fn share_facts(&mut self, ShareFacts { epoch, seen, lines }: ShareFacts) -> Facts {
        assert!(lines.len() <= limits::FACTS_AT_ONCE);
        if !self.ledger.is_kept || epoch != self.ledger.epoch || seen > self.ledger().lines {
            return Facts { ledger: self.ledger(), lines: None };
        }
        let known: BTreeSet<String> = self.facts.iter().cloned().collect();
        self.facts.extend(lines.into_iter().filter(|line| !known.contains(line)));
        let lines = self.facts[seen as usize..].iter().take(limits::FACTS_AT_ONCE).cloned();
        Facts { ledger: self.ledger(), lines: Some(lines.collect()) }
    }

    fn ledger(&self) -> LedgerState {
        LedgerState { lines: self.facts.len() as u64, ..self.ledger }
    }

    fn empty_ledger(&mut self) {
        self.facts.clear();
        self.ledger.epoch += 1;
    }

    fn renew_code(&mut self) -> String {
        self.code.push('C');
        self.code.clone()
    }

    fn confirm(&self, password: &str) -> Result<(), Cause> {
        (password == self.password).then_some(()).ok_or(Cause::WrongPassword)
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
