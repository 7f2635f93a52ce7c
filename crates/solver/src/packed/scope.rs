use super::cards::{Cards, other_colour, twins};

/// Which moves a search makes. Those that only reorder columns or cells are always left out.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Scope {
    /// Moves whole runs, and uses cells only to uncover something. See [`super::digs`].
    Digging,
    /// Also splits a run, to reach a card for home or when it is too long to move whole. Other
    /// splits rarely help, and multiply the positions of every dead end.
    WideDigging,
    /// All, so a search that runs out of positions is a proof.
    Complete,
    /// As good as all, where columns build by suit. See [`super::by_suit`].
    BySuit,
    /// As good as all, with far fewer positions and longer lines. See [`super::deferred`].
    Deferred,
    /// As short as all. See [`super::shortest`].
    Shortest,
}

impl Scope {
    pub fn autoplay(self) -> Autoplay {
        match self {
            Scope::Digging => Autoplay::Greedy,
            Scope::WideDigging => Autoplay::Eager,
            Scope::Complete | Scope::Shortest => Autoplay::Safe,
            Scope::BySuit => Autoplay::Building,
            Scope::Deferred => Autoplay::EmptyingCells,
        }
    }

    pub fn proves_losses(self) -> bool {
        matches!(self, Scope::Complete | Scope::BySuit | Scope::Deferred | Scope::Shortest)
    }
}

/// Which cards go home as soon as they can.
#[derive(Clone, Copy, PartialEq)]
pub enum Autoplay {
    /// Those that the engine calls safe, which never loses a game or lengthens a win.
    ///
    /// Take a safe card's suit up to its rank, the other colour up to one less, and its twin's suit
    /// up to two less. All that can be built on one of those cards is one of them too, and each is
    /// home or is next to go. So follow any win, but send each of them home at its first move and
    /// leave it there: no other card needs it, and no move is added.
    Safe,
    /// Also those that no card left in play could be built on. Only a take-back could need one.
    Eager,
    /// Also those at most two ranks above a foundation of the other colour, and each move that frees a
    /// cell or a column is made. That seldom loses a win, and spares two fifths of the positions.
    Greedy,
    /// By suit: all, and the cards that lose nothing by leaving a cell do. See [`super::by_suit`].
    Building,
    /// The safe ones, and each card that can leave a cell does. See [`super::deferred`].
    EmptyingCells,
}

impl Autoplay {
    #[inline(always)]
    pub fn allows(self, home: Cards) -> Cards {
        let both_opposite = other_colour(home & twins(home));
        let safe = (both_opposite << 8 | 0xff) & (twins(home) << 12 | 0xfff);
        match self {
            Autoplay::Safe | Autoplay::EmptyingCells => safe,
            Autoplay::Eager | Autoplay::Building => safe | both_opposite << 4,
            Autoplay::Greedy => other_colour(home | twins(home)) << 8 | 0xff,
        }
    }
}
