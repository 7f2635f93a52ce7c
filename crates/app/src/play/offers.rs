//! What the game proposes unasked, one thing at a time.

use freecell_engine::{Game, Move, Origin, Position, Standing};

use super::Play;
use crate::{Remark, Settings, TimesOffered};

/// Long enough to be noticed by a player in full flow.
const MOVES_ON_OFFER: u8 = 12;
/// By then the player knows how the cards move without it.
const MOVES_BEFORE_ONE_TAP: u8 = 40;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Offer {
    Lessons,
    /// The page knows which deal that is, and whether it is still to win.
    TodaysDeal,
    /// To send safe cards home from now on.
    SendHome,
    OneTap,
}

pub(super) struct Offers {
    /// Until they play a move or an exercise in the visit that has dealt their first game.
    pub is_newcomer: bool,
    moves_by_hand: u8,
    /// The offer of a setting, and for how many more moves it stands.
    open: Option<(Offer, u8)>,
}

impl Offers {
    pub fn new(is_newcomer: bool) -> Offers {
        Offers { is_newcomer, moves_by_hand: 0, open: None }
    }
}

impl Play {
    /// A hint and a lost game need its place. It comes back after them.
    pub fn offer(&self) -> Option<Offer> {
        if !self.board.is_own() || self.is_lost() || self.hint().is_some() {
            return None;
        }
        let game = self.game();
        match self.offers.open {
            Some((Offer::SendHome, _)) if !self.settings.auto_safe => Some(Offer::SendHome),
            Some((Offer::OneTap, _)) if !self.settings.one_tap => Some(Offer::OneTap),
            _ if game.total() > 0 => None,
            _ if self.offers.is_newcomer => Some(Offer::Lessons),
            _ if matches!(game.origin(), Origin::Challenge(_)) => None,
            _ => Some(Offer::TodaysDeal),
        }
    }

    pub(super) fn play_by_hand(&mut self, chosen: Move) {
        let total = self.game().total();
        self.play(Ok(chosen));
        if self.game().total() != total && self.board.is_own() {
            self.offers.moves_by_hand = self.offers.moves_by_hand.saturating_add(1);
        }
    }

    /// After each action that moves cards in the player's own game.
    pub(super) fn update_offers(&mut self) {
        self.offers.is_newcomer = false;
        if let Some((offer, moves_left)) = self.offers.open {
            self.offers.open = moves_left.checked_sub(1).map(|left| (offer, left));
        }
        let mut settings = self.settings;
        let offer = match (settings.send_home_offered, self.standing()) {
            (TimesOffered::Never | TimesOffered::Once, Standing::Won) if !settings.auto_safe => {
                settings.send_home_offered = TimesOffered::Twice;
                Offer::SendHome
            }
            (TimesOffered::Never, Standing::Open)
                if !settings.auto_safe && has_free_ace(&self.shown.position) =>
            {
                settings.send_home_offered = TimesOffered::Once;
                Offer::SendHome
            }
            (_, Standing::Open) if self.is_one_tap_due() => {
                settings.was_one_tap_offered = true;
                Offer::OneTap
            }
            _ => return,
        };
        self.offers.open = Some((offer, MOVES_ON_OFFER));
        self.change_settings(settings);
    }

    pub(super) fn answer_offer(&mut self, accepts: bool) {
        match self.offers.open.take().filter(|_| accepts) {
            Some((Offer::SendHome, _)) => {
                self.change_settings(Settings { auto_safe: true, ..self.settings });
                if self.board.is_own() {
                    self.act(&mut Game::send_home);
                }
                self.remark = Some(Remark::SendHomeIsOn);
            }
            Some(_) => {
                self.change_settings(Settings { one_tap: true, ..self.settings });
                self.remark = Some(Remark::OneTapIsOn);
            }
            None => {}
        }
    }

    fn is_one_tap_due(&self) -> bool {
        self.offers.moves_by_hand >= MOVES_BEFORE_ONE_TAP
            && self.offers.open.is_none()
            && !self.settings.one_tap
            && !self.settings.was_one_tap_offered
    }
}

fn has_free_ace(position: &Position) -> bool {
    position.piles().any(|pile| position.cards(pile).last().is_some_and(|card| card.rank() == 1))
}
