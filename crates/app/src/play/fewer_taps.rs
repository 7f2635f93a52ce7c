//! Offers, once, to send safe cards home and to move with one tap.

use freecell_engine::{Move, Pile, Standing};

use super::Play;
use crate::{Remark, Settings};

const CARDS_BEFORE_OFFER: u8 = 4;
/// Long enough to be noticed by a player in full flow.
const MOVES_ON_OFFER: u8 = 12;

#[derive(Default)]
pub(super) struct FewerTaps {
    cards_sent_home: u8,
    moves_left_on_offer: u8,
}

impl Play {
    pub fn offers_fewer_taps(&self) -> bool {
        self.fewer_taps.moves_left_on_offer > 0
            && self.board.is_own()
            && self.standing() == Standing::Open
            && !self.has_fewer_taps()
    }

    pub(super) fn play_by_hand(&mut self, chosen: Move) {
        let total = self.game().total();
        self.play(Ok(chosen));
        if self.game().total() == total || !self.board.is_own() {
            return;
        }
        let FewerTaps { cards_sent_home, moves_left_on_offer } = &mut self.fewer_taps;
        *moves_left_on_offer = moves_left_on_offer.saturating_sub(1);
        *cards_sent_home =
            cards_sent_home.saturating_add(matches!(chosen.to(), Pile::Home(_)).into());
        let is_due = *cards_sent_home >= CARDS_BEFORE_OFFER && !self.standing().is_over();
        if is_due && !self.settings.was_offered_fewer_taps && !self.has_fewer_taps() {
            self.fewer_taps.moves_left_on_offer = MOVES_ON_OFFER;
            self.change_settings(Settings { was_offered_fewer_taps: true, ..self.settings });
        }
    }

    pub(super) fn answer_fewer_taps(&mut self, accepts: bool) {
        self.fewer_taps.moves_left_on_offer = 0;
        if accepts {
            self.change_settings(Settings { auto_safe: true, one_tap: true, ..self.settings });
            self.remark = Some(Remark::FewerTapsAreOn);
        }
    }

    fn has_fewer_taps(&self) -> bool {
        self.settings.auto_safe && self.settings.one_tap
    }
}
