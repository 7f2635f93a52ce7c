//! A newcomer's deal, which cannot wait for the worker.

use freecell_engine::Deal;
use freecell_solver::Grade;

/// One bit for each of the first 4,096 numbered deals: whether it is Easy.
const EASY_DEALS: [u8; 512] = {
    let mut bits = [0; 512];
    let mut index = 0;
    while index < bits.len() * 8 {
        if matches!(Grade::of_number(index as u64 + 1), Some(Grade::Easy)) {
            bits[index / 8] |= 1 << (index % 8);
        }
        index += 1;
    }
    bits
};

/// An Easy deal, picked by a random number without the table of all grades.
pub fn first_deal(random: u32) -> Deal {
    let mut easy =
        (0..EASY_DEALS.len() * 8).filter(|index| EASY_DEALS[index / 8] >> (index % 8) & 1 == 1);
    let place = random as usize % easy.clone().count();
    let index = easy.nth(place).expect("it is below their count");
    Deal::numbered(index as u64 + 1).expect("it is within the range")
}
