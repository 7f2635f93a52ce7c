//! What the tabs of one browser share.

use std::cell::{Cell, RefCell};
use std::collections::{BTreeMap, BTreeSet};
use std::ops::Deref;
use std::rc::Rc;
use std::sync::Arc;

use freecell_app::{
    App, CopiedItem, CopiedStore, Event, LedgerError, LedgerJob, Now, Response, Storage,
};
use rand_pcg::Pcg32;

use super::{AccountServer, Answer, Memory, Tab, TableServer};

#[derive(Clone, Default)]
pub struct Server {
    pub tables: TableServer,
    pub accounts: AccountServer,
}

#[derive(Clone)]
pub struct Browser(Rc<Profile>);

pub struct Profile {
    pub server: Server,
    pub local: Arc<Memory>,
    /// One serves all tabs, since each hears of the others' changes.
    copied: Arc<CopiedStore>,
    /// The local store as it was last written to disk.
    on_disk: RefCell<BTreeMap<String, String>>,
    second_copy: RefCell<BTreeMap<String, CopiedItem>>,
    pages_opened: Cell<u64>,
    pub cookie: RefCell<String>,
    /// Whether its requests to the account fail.
    pub is_offline: Cell<bool>,
    pub ledgers: RefCell<BTreeMap<String, BTreeSet<String>>>,
    pub ledger_error: RefCell<Option<LedgerError>>,
    /// Whether each job on a ledger waits for [`Tab::do_ledger_job`].
    pub has_slow_ledgers: Cell<bool>,
    /// Whether its tabs check the invariants after each step, which takes a further step.
    pub checks_steps: Cell<bool>,
}

impl Deref for Browser {
    type Target = Profile;

    fn deref(&self) -> &Profile {
        &self.0
    }
}

impl Default for Browser {
    fn default() -> Browser {
        Browser::new(&Server::default(), 0)
    }
}

impl Browser {
    /// Its tabs draw other random numbers than those of a browser with any other number.
    pub fn new(server: &Server, number: u64) -> Browser {
        let local = Arc::new(Memory::default());
        Browser(Rc::new(Profile {
            server: server.clone(),
            copied: Arc::new(CopiedStore::new(local.clone(), || ())),
            local,
            on_disk: RefCell::default(),
            second_copy: RefCell::default(),
            pages_opened: Cell::new(number << 32),
            cookie: RefCell::default(),
            is_offline: Cell::default(),
            ledgers: RefCell::default(),
            ledger_error: RefCell::default(),
            has_slow_ledgers: Cell::default(),
            checks_steps: Cell::default(),
        }))
    }

    /// A new tab, which has only the first download.
    pub fn open(&self) -> Tab {
        self.load(Arc::default(), "")
    }

    /// A tab with ms1 open.
    pub fn open_ms1(&self) -> Tab {
        let mut tab = self.open();
        tab.deal("ms1");
        tab
    }

    /// Loads the page in a tab that has this storage of its own, and this after its address's `#`.
    pub fn load(&self, session: Arc<Memory>, link: &str) -> Tab {
        let number = self.pages_opened.replace(self.pages_opened.get() + 1);
        self.copied.recover(self.second_copy.borrow().values().cloned().collect());
        // The wall clock stands still unless a table's time passes, since no game may depend on it.
        let now = Now { wall_ms: self.server.tables.now(), steady_ms: 0 };
        let storage = Storage::new(self.copied.clone(), session.clone());
        let app = App::new(storage, Box::new(Pcg32::new(number, 1)), now);
        let mut tab = Tab::new(app, now, self.clone(), session);
        if !link.is_empty() {
            tab.follow(link);
        }
        tab.send(Event::Shown);
        tab
    }

    /// As a browser does with localStorage about once a minute.
    pub fn write_to_disk(&self) {
        self.on_disk.replace(self.local.items());
    }

    /// As the page does within a second of any change, and when it is hidden.
    pub fn write_second_copy(&self) {
        let batch = self.copied.take_batch(0).into_iter();
        self.second_copy.borrow_mut().extend(batch.map(|item| (item.key.clone(), item)));
    }

    /// Loses what was not written to disk. Its tabs must not be used again.
    pub fn kill(&self) {
        self.copied.take_batch(0);
        self.local.set_items(self.on_disk.borrow().clone());
    }

    pub fn receive(&self, Answer { reply, cookie }: Answer) -> Response {
        if let Some(cookie) = cookie {
            self.cookie.replace(cookie);
        }
        reply
    }

    pub fn record(&self, ledgers: Vec<String>, lines: &str) {
        for ledger in ledgers {
            self.do_job(LedgerJob::Merge { ledger, lines: lines.to_owned() });
        }
    }

    pub fn do_job(&self, job: LedgerJob) -> String {
        let mut ledgers = self.ledgers.borrow_mut();
        let mut lines_of = |name| ledgers.entry(name).or_default().clone();
        let split = |text: &str| text.lines().map(str::to_owned).collect::<BTreeSet<_>>();
        let (name, lines) = match job {
            LedgerJob::Read { ledger } => return Vec::from_iter(lines_of(ledger)).join("\n"),
            LedgerJob::Merge { ledger, lines } => {
                (ledger.clone(), &lines_of(ledger) | &split(&lines))
            }
            LedgerJob::Remove { ledger, lines } => {
                (ledger.clone(), &lines_of(ledger) - &split(&lines))
            }
            LedgerJob::Copy { from, to } => (to.clone(), &lines_of(to) | &lines_of(from)),
            LedgerJob::Clear { ledger } => (ledger, BTreeSet::new()),
        };
        ledgers.insert(name, lines);
        String::new()
    }
}
