//! The devices and the server, and the turns that they take.

use std::rc::Rc;

use freecell_play::{Event, Owner};
use rand::Rng;
use rand_pcg::Pcg32;

use super::checks::Checks;
use super::network::Message;
use crate::page::{Device, Page, create, sign_in};
use crate::server::Server;

pub const DEVICES: usize = 3;

pub struct OpenTab {
    /// Replies find it by this, and never reach a page that was loaded since.
    pub id: usize,
    pub device: usize,
    pub page: Page,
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
    pub devices: [Rc<Device>; DEVICES],
    pub tabs: Vec<OpenTab>,
    pub network: Vec<Message>,
    pub checks: Checks,
    pub happened: Vec<&'static str>,
    numbers_used: usize,
}

/// Whose data is open, and the last reset of statistics that the browser has dealt with.
fn owner_and_reset(page: &Page) -> (Owner, Option<String>) {
    let storage = page.tab.storage();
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
            devices: std::array::from_fn(|number| Device::new(&server, number as u64)),
            server,
            tabs: Vec::new(),
            network: Vec::new(),
            checks: Checks::default(),
            happened: Vec::new(),
            numbers_used: 0,
        };
        let has_account = world.below(5) > 0;
        for device in 0..DEVICES {
            world.open_tab(device);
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
        world.server.execute("UPDATE accounts SET keeps_statistics = ?", [seed % 4 < 3]);
        world.server.back_up();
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
        match self.below(100) {
            0..30 => self.play(tab),
            30..37 => self.use_account(tab),
            37..49 => self.sync_well(tab),
            49..67 => self.move_message(),
            67..75 => self.with_page(tab, Page::do_ledger_job),
            75..83 => {
                self.write_second_copy(device);
                let ms = [1_000, 10_000][self.below(2)];
                self.with_page(tab, |page| page.pass_time(ms));
            }
            83..87 => self.with_page(tab, |page| page.send(Event::StorageChanged)),
            87..90 if self.tabs[tab].page.tab.is_hidden() => {
                self.with_page(tab, |page| page.send(Event::Shown));
            }
            87..90 => self.hide(tab),
            90..92 => self.reload(tab),
            92..94 => self.open_or_close_tab(tab),
            94..95 => self.devices[device].browser.write_to_disk(),
            95..97 => self.kill(device),
            97..99 => {
                self.trace(|| "backup".to_owned());
                self.server.back_up();
            }
            _ => {
                self.note("restore");
                self.server.restore();
            }
        }
    }

    /// Every step of a page goes through here, so that its requests leave and its data is checked.
    pub fn with_page<T>(&mut self, tab: usize, action: impl FnOnce(&mut Page) -> T) -> T {
        let OpenTab { id, device, page, is_busy, removes, .. } = &mut self.tabs[tab];
        if let Some((owner, is_only_statistics)) = removes {
            self.checks.allow_removal(&page.device, owner, *is_only_statistics);
        }
        let before = owner_and_reset(page);
        let result = action(page);
        let has_moved_data = owner_and_reset(page) != before;
        let has_finished = !std::mem::take(&mut page.finished).is_empty();
        if has_finished {
            (*is_busy, *removes) = (false, None);
        }
        let (id, device) = (*id, *device);
        self.network.extend(Message::take_requests(id, device, page));
        self.checks.look_at_device(device, &page.device);
        // No kill falls in the second after the ledgers and local storage have changed together.
        if has_moved_data || has_finished {
            self.write_second_copy(device);
        }
        let page = &self.tabs[tab].page;
        self.trace(|| {
            let (owner, status) = (page.client.owner().tag(), page.client.status(&page.tab));
            let (saved, lines) = (status.map(|status| status.saved), page.statistics().len());
            let open = page.tab.own().save();
            format!(
                "   {device}/{id} {owner} {saved:?} {lines} lines, {} {:?}",
                open.id,
                page.boards()
            )
        });
        result
    }

    pub fn write_second_copy(&mut self, device: usize) {
        self.devices[device].browser.write_second_copy();
        self.checks.make_durable(device);
    }

    pub fn open_tab(&mut self, device: usize) {
        self.add_tab(device, Page::open(&self.devices[device], |_| {}));
    }

    fn add_tab(&mut self, device: usize, page: Page) {
        let id = self.new_number();
        self.trace(|| format!("device {device} opens tab {id}"));
        let mut is_alone = true;
        for other in self.tabs.iter_mut().filter(|other| other.device == device) {
            is_alone = false;
            other.is_alone = false;
        }
        self.tabs.push(OpenTab { id, device, page, is_busy: false, is_alone, removes: None });
    }

    fn hide(&mut self, tab: usize) {
        self.trace(|| "hide".to_owned());
        self.with_page(tab, |page| page.send(Event::Hidden));
        self.write_second_copy(self.tabs[tab].device);
    }

    /// Its requests go on without it, and its work on ledgers does not.
    pub fn close_tab(&mut self, tab: usize) -> OpenTab {
        self.hide(tab);
        self.tabs.remove(tab)
    }

    pub fn reload(&mut self, tab: usize) {
        let OpenTab { device, page, .. } = self.close_tab(tab);
        let reloaded = page.device.browser.load(page.tab.session.clone());
        self.add_tab(device, Page::of_tab(&page.device, reloaded));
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
        self.tabs.retain(|tab| tab.device != device);
        self.devices[device].browser.kill();
        self.checks.lose_last_second(device);
        self.open_tab(device);
    }
}
