//! The devices and the server, and the turns that they take.

use freecell_app::{Chunk, Event, Owner};
use freecell_coach::Reply;
use rand::Rng;
use rand_pcg::Pcg32;

use super::checks::Checks;
use super::network::Message;
use crate::support::{Browser, Server, Tab, create, sign_in};

pub const DEVICES: usize = 3;

pub struct OpenTab {
    /// Replies find it by this, and never reach a page that was loaded since.
    pub id: usize,
    pub device: usize,
    pub page: Tab,
    /// From the coach's worker, on their way to the page.
    pub late_replies: Vec<Reply>,
    /// A person does one thing to an account at a time.
    pub is_busy: bool,
    /// Whether its device has had no other tab since it was opened.
    pub is_alone: bool,
    /// Whose data its task may remove, and whether only the statistics.
    pub removes: Option<(Owner, bool)>,
}

pub struct World {
    rng: Pcg32,
    is_traced: bool,
    pub server: Server,
    pub devices: [Browser; DEVICES],
    pub tabs: Vec<OpenTab>,
    pub network: Vec<Message>,
    pub checks: Checks,
    pub happened: Vec<&'static str>,
    numbers_used: usize,
}

/// Whose data is open, and the last reset of statistics that the browser has dealt with.
fn owner_and_reset(page: &Tab) -> (Owner, Option<String>) {
    let storage = page.storage();
    let record = storage.local.get(&storage.owner.key("account")).unwrap_or_default();
    let reset = record.split("resetAt").nth(1).and_then(|rest| rest.split('}').next());
    (storage.owner.clone(), reset.map(str::to_owned))
}

impl World {
    /// In most histories, Ann is signed in everywhere from the start.
    pub fn new(seed: u64, is_traced: bool) -> World {
        let server = Server::default();
        let mut world = World {
            rng: Pcg32::new(seed, 5),
            is_traced,
            devices: std::array::from_fn(|number| Browser::new(&server, number as u64)),
            server,
            tabs: Vec::new(),
            network: Vec::new(),
            checks: Checks::default(),
            happened: Vec::new(),
            numbers_used: 0,
        };
        let has_account = world.below(5) > 0;
        for device in 0..DEVICES {
            world.devices[device].checks_steps.set(true);
            world.open_tab(device);
            world.need_chunk(device, Chunk::Online);
            if has_account {
                // On the later devices the name is taken.
                let page = &mut world.tabs[device].page;
                if page.complete(create("ann", true)).is_err() {
                    page.complete(sign_in("ann", true)).unwrap();
                }
            }
            world.devices[device].has_slow_ledgers.set(seed % 2 == 1);
            world.write_second_copy(device);
        }
        world.server.accounts.execute("UPDATE accounts SET keeps_statistics = ?", [seed % 4 < 3]);
        world.server.accounts.back_up();
        world
    }

    pub fn below(&mut self, limit: usize) -> usize {
        self.rng.next_u32() as usize % limit.max(1)
    }

    pub fn new_number(&mut self) -> usize {
        self.numbers_used += 1;
        self.numbers_used
    }

    pub fn trace(&self, words: impl FnOnce() -> String) {
        if self.is_traced {
            println!("{}", words());
        }
    }

    pub fn note(&mut self, event: &'static str) {
        self.trace(|| event.to_owned());
        self.happened.push(event);
    }

    pub fn take_turn(&mut self) {
        let tab = self.below(self.tabs.len());
        let device = self.tabs[tab].device;
        self.trace(|| format!("-- device {device}, tab {}", self.tabs[tab].id));
        match self.below(150) {
            0..30 => self.play(tab),
            30..37 => self.use_account(tab),
            37..49 => self.sync_well(tab),
            49..67 => self.move_message(),
            67..75 => self.with_page(tab, Tab::do_ledger_job),
            75..83 => {
                self.write_second_copy(device);
                let ms = [1_000, 10_000][self.below(2)];
                self.with_page(tab, |page| page.pass_time(ms));
            }
            83..87 => self.with_page(tab, |page| page.send(Event::StorageChanged)),
            87..90 if self.tabs[tab].page.is_hidden() => {
                self.with_page(tab, |page| page.send(Event::Shown));
            }
            87..90 => self.hide(tab),
            90..92 => self.reload(tab),
            92..94 => self.open_or_close_tab(tab),
            94..95 => self.devices[device].write_to_disk(),
            95..97 => self.kill(device),
            97..99 => {
                self.trace(|| "backup".to_owned());
                self.server.accounts.back_up();
            }
            99 => {
                self.note("restore");
                self.server.accounts.restore();
            }
            100..118 => self.run_coach(tab),
            118..128 => self.move_chunk(tab),
            128..131 => self.start_exercise(tab),
            131..144 => self.use_table(tab),
            _ => self.run_tables(),
        }
    }

    /// Every step of a page goes through here, so that its requests leave and its data is checked.
    pub fn with_page<T>(&mut self, tab: usize, action: impl FnOnce(&mut Tab) -> T) -> T {
        let OpenTab { id, device, page, is_busy, removes, .. } = &mut self.tabs[tab];
        if let Some((owner, is_only_statistics)) = removes {
            self.checks.allow_removal(&page.browser, owner, *is_only_statistics);
        }
        let before = owner_and_reset(page);
        let result = action(page);
        page.effects.clear();
        let has_moved_data = owner_and_reset(page) != before;
        let has_finished = !std::mem::take(&mut page.finished).is_empty();
        if has_finished {
            (*is_busy, *removes) = (false, None);
        }
        let (id, device) = (*id, *device);
        self.network.extend(Message::take_requests(id, device, page));
        self.checks.look_at_device(device, &page.browser);
        // No kill falls in the second after the ledgers and local storage have changed together.
        if has_moved_data || has_finished {
            self.write_second_copy(device);
        }
        let page = &self.tabs[tab].page;
        self.trace(|| {
            let (owner, lines) = (page.storage().owner.tag(), page.statistics().len());
            let saved = page.app.account().and_then(|account| Some(account.status(page)?.saved));
            let open = page.own().save();
            format!(
                "   {device}/{id} {owner} {saved:?} {lines} lines, {} {:?}",
                open.id,
                page.boards()
            )
        });
        result
    }

    pub fn write_second_copy(&mut self, device: usize) {
        self.devices[device].write_second_copy();
        self.checks.make_durable(device);
    }

    pub fn open_tab(&mut self, device: usize) {
        self.add_tab(device, self.devices[device].open());
    }

    fn add_tab(&mut self, device: usize, page: Tab) {
        let id = self.new_number();
        self.trace(|| format!("device {device} opens tab {id}"));
        let mut is_alone = true;
        for other in self.tabs.iter_mut().filter(|other| other.device == device) {
            is_alone = false;
            other.is_alone = false;
        }
        self.tabs.push(OpenTab {
            id,
            device,
            page,
            late_replies: Vec::new(),
            is_busy: false,
            is_alone,
            removes: None,
        });
    }

    fn hide(&mut self, tab: usize) {
        self.trace(|| "hide".to_owned());
        self.with_page(tab, |page| page.send(Event::Hidden));
        self.write_second_copy(self.tabs[tab].device);
    }

    /// Its requests go on without it, and its work on ledgers does not.
    pub fn close_tab(&mut self, tab: usize) -> OpenTab {
        self.hide(tab);
        self.tabs[tab].page.close_on_server();
        self.tabs.remove(tab)
    }

    pub fn reload(&mut self, tab: usize) {
        let OpenTab { device, page, .. } = self.close_tab(tab);
        self.add_tab(device, page.browser.load(page.session.clone(), &page.address));
    }

    fn open_or_close_tab(&mut self, tab: usize) {
        let device = self.tabs[tab].device;
        match self.tabs.iter().filter(|other| other.device == device).count() {
            1 => self.open_tab(device),
            _ => drop(self.close_tab(tab)),
        }
    }

    fn kill(&mut self, device: usize) {
        self.note("kill");
        for killed in self.tabs.extract_if(.., |tab| tab.device == device) {
            killed.page.close_on_server();
        }
        self.devices[device].kill();
        self.checks.lose_last_second(device);
        self.open_tab(device);
    }
}
