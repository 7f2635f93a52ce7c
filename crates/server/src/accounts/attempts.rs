//! How often anyone may try. A username has the same limits whether or not it has an account.

use std::net::IpAddr;

use freecell_account::Refusal;

use crate::allowance::{Allowance, Allowances, HOUR_MS, MINUTE_MS};
use crate::now;

const FAILURES_FROM_ONE_ADDRESS: Allowance = Allowance::new(5, MINUTE_MS);
/// It comes back faster than one address can spend it, so no one address locks a player out.
const FAILURES_FROM_ANYWHERE: Allowance = Allowance::new(30, MINUTE_MS / 3);
const REQUESTS: Allowance = Allowance::new(600, 100);

fn too_often(wait_ms: u64) -> Refusal {
    Refusal::TooOften { seconds: wait_ms.div_ceil(1000) }
}

pub struct Attempts {
    by_address: Allowances<IpAddr>,
    new_accounts: Allowances<IpAddr>,
    failures_here: Allowances<(IpAddr, String)>,
    failures: Allowances<String>,
    requests: Allowances<String>,
}

impl Attempts {
    pub fn new(most_per_address: u32) -> Attempts {
        Attempts {
            by_address: Allowances::new(Allowance::per(most_per_address, 10 * MINUTE_MS)),
            new_accounts: Allowances::new(Allowance::per(most_per_address, HOUR_MS)),
            failures_here: Allowances::new(FAILURES_FROM_ONE_ADDRESS),
            failures: Allowances::new(FAILURES_FROM_ANYWHERE),
            requests: Allowances::new(REQUESTS),
        }
    }

    pub fn any(&self, address: IpAddr) -> Result<(), Refusal> {
        self.by_address.spend(address, 1, now()).map_err(too_often)
    }

    pub fn create(&self, address: IpAddr) -> Result<(), Refusal> {
        self.any(address)?;
        self.new_accounts.spend(address, 1, now()).map_err(too_often)
    }

    /// Counts a failure beforehand, so that guesses made all at once gain nothing.
    pub fn guess(&self, address: IpAddr, username_key: &str) -> Result<(), Refusal> {
        self.any(address)?;
        (self.failures_here.spend((address, username_key.to_owned()), 1, now()))
            .and_then(|()| self.failures.spend(username_key.to_owned(), 1, now()))
            .map_err(too_often)
    }

    pub fn was_right(&self, address: IpAddr, username_key: &str) {
        self.failures_here.refund(&(address, username_key.to_owned()));
        self.failures.refund(&username_key.to_owned());
    }

    pub fn request(&self, account: &str, weight: u64) -> Result<(), Refusal> {
        self.requests.spend(account.to_owned(), weight, now()).map_err(too_often)
    }

    pub fn sweep(&self) {
        self.by_address.sweep(now());
        self.new_accounts.sweep(now());
        self.failures_here.sweep(now());
        self.failures.sweep(now());
        self.requests.sweep(now());
    }
}
