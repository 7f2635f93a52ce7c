/// What a daily win earns, by its distance from par.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Medal {
    Bronze,
    Silver,
    Gold,
}

impl Medal {
    /// The most moves over par that earn gold.
    pub const GOLD_WITHIN: u64 = 10;
    pub const SILVER_WITHIN: u64 = 25;

    pub fn of(moves: u64, par: u64) -> Medal {
        match moves.saturating_sub(par) {
            ..=Medal::GOLD_WITHIN => Medal::Gold,
            over if over <= Medal::SILVER_WITHIN => Medal::Silver,
            _ => Medal::Bronze,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_medal_reaches_up_to_its_limit() {
        let medals = [70, 90, 91, 105, 106].map(|moves| Medal::of(moves, 80));
        assert_eq!(medals, [Medal::Gold, Medal::Gold, Medal::Silver, Medal::Silver, Medal::Bronze]);
    }
}
