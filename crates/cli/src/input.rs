//! What a GAME argument stands for.

use std::ops::RangeInclusive;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use freecell_engine::{
    BoardError, Deal, DealKind, Game, PasteError, Pasted, Position, Rules, Skipped,
};

use crate::file::{describe, read_text};

pub struct NamedGame {
    pub name: String,
    pub position: Position,
}

pub enum Games {
    One(Box<NamedGame>),
    Range(DealRange),
}

pub struct DealRange {
    kind: DealKind,
    pub numbers: RangeInclusive<u64>,
    rules: Rules,
}

impl NamedGame {
    fn of_deal(deal: Deal, rules: Rules) -> NamedGame {
        NamedGame { name: deal.to_string(), position: deal.position(rules) }
    }
}

impl DealRange {
    pub fn game(&self, number: u64) -> NamedGame {
        let deal = match self.kind {
            DealKind::Microsoft => Deal::microsoft(number),
            _ => Deal::numbered(number),
        };
        NamedGame::of_deal(deal.expect("both ends of the range are deals"), self.rules)
    }

    fn parse(first: &str, last: &str, rules: Rules) -> Result<DealRange> {
        let first: Deal = first.parse()?;
        let last = Deal::parse_as(last, first.kind())?;
        match (first.number(), last.number()) {
            (Some(low), Some(high)) if first.kind() == last.kind() => {
                ensure!(low <= high, "The range {first}-{high} runs backwards.");
                Ok(DealRange { kind: first.kind(), numbers: low..=high, rules })
            }
            _ => bail!("A range has numbers of one kind at both ends, such as 1-100 or ms1-100."),
        }
    }
}

impl Games {
    /// A deal's name goes before a file of that name, which `./` reaches.
    pub fn read(argument: &str, rules: Rules) -> Result<Games> {
        let named = match argument.split_once(['-', '–']) {
            Some((first, last)) if !first.is_empty() => {
                DealRange::parse(first, last, rules).map(Games::Range)
            }
            _ => (argument.parse().map_err(Into::into))
                .map(|deal| Games::One(Box::new(NamedGame::of_deal(deal, rules)))),
        };
        let Err(unnamed) = named else { return named };
        let is_link = argument.contains('#') && argument.contains('=');
        let is_path = argument == "-"
            || Path::new(argument).exists()
            || looks_like_a_path(argument) && !is_link;
        let game = if is_path {
            read_game(&read_text(argument)?, rules).context(describe(argument))?
        } else if is_link {
            read_game(argument, rules)?
        } else {
            let deal = deal_in_words(argument)?.ok_or(unnamed)?;
            return Ok(Games::One(Box::new(NamedGame::of_deal(deal, rules))));
        };
        if !game.moves().is_empty() {
            let last = game.moves().len();
            eprintln!("note: The game comes with moves, and is taken after move {last}.");
        }
        let name = argument.to_owned();
        Ok(Games::One(Box::new(NamedGame { name, position: *game.position() })))
    }
}

/// A name such as `Game #7`. A number that only Microsoft's deals reach is refused with that hint.
pub fn deal_in_words(argument: &str) -> Result<Option<Deal>> {
    match Pasted::read(argument, None, Rules::default(), None) {
        Ok(Pasted { game, skipped: None, .. }) => {
            Ok(game.deal().filter(|&deal| game == Game::from_deal(deal, Rules::default())))
        }
        Err(cause @ PasteError::OnlyMicrosoft { .. }) => Err(cause.into()),
        _ => Ok(None),
    }
}

/// A board, a link or a deal's name, after any moves.
fn read_game(text: &str, rules: Rules) -> Result<Game> {
    let pasted = Pasted::read(text, None, rules, None).map_err(|cause| match cause {
        PasteError::Nothing => anyhow::Error::from(BoardError::NoCards),
        cause => cause.into(),
    })?;
    ensure!(
        rules == Rules::default() || rules == pasted.game.start().rules(),
        "A link has its own rules. Give them as &cells= and &rule=, not as options."
    );
    note_skipped(pasted.skipped.as_ref());
    Ok(pasted.game)
}

pub fn note_skipped(skipped: Option<&Skipped>) {
    if let Some(skipped) = skipped {
        eprintln!("note: {skipped}");
    }
}

fn looks_like_a_path(argument: &str) -> bool {
    let extension = Path::new(argument).extension().and_then(|extension| extension.to_str());
    argument.contains(['/', '\\']) || extension.is_some_and(|end| end.contains(char::is_alphabetic))
}
