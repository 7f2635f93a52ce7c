//! What a GAME argument stands for.

use std::ops::RangeInclusive;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use freecell_engine::{
    BoardError, Deal, DealKind, Game, PageLink, PasteError, Pasted, Position, Rules, Skipped,
};
use freecell_solver::puzzles::Puzzle;

use crate::args::as_options;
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
            let (deal, rules) = deal_in_words(argument, rules)?.ok_or(unnamed)?;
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

/// A deal by its name or in words, and its rules.
pub fn named_deal(argument: &str, rules: Rules) -> Result<(Deal, Rules)> {
    match argument.parse() {
        Ok(deal) => Ok((deal, rules)),
        Err(cause) => Ok(deal_in_words(argument, rules)?.ok_or(cause)?),
    }
}

/// A name such as `Game #7` or `Deal #7 · Eight Off`. A number that only Microsoft's deals reach is
/// refused with that hint, and a game that there is not with the list of games.
fn deal_in_words(argument: &str, rules: Rules) -> Result<Option<(Deal, Rules)>> {
    match Pasted::read(argument, None, rules, None) {
        Ok(Pasted { game, skipped: None, .. }) if game.moves().is_empty() => {
            let own_rules = game.start().rules();
            accept_rules(own_rules, rules)?;
            Ok(game.deal().map(|deal| (deal, own_rules)))
        }
        Err(cause @ (PasteError::OnlyMicrosoft { .. } | PasteError::Rules(_))) => Err(cause.into()),
        _ => Ok(None),
    }
}

/// A board, a link or a deal's name, after any moves.
fn read_game(text: &str, rules: Rules) -> Result<Game> {
    let game = match Pasted::read(text, None, rules, None) {
        Ok(Pasted { game, skipped, .. }) => {
            note_skipped(skipped.as_ref());
            game
        }
        Err(PasteError::ForThePage(PageLink::Puzzle(number))) => {
            Game::from_position(number.parse::<Puzzle>()?.position)
        }
        Err(PasteError::Nothing) => bail!(BoardError::NoCards),
        Err(PasteError::Board(cause)) if cause.suggests_another_game() => {
            bail!("{cause} For another game, give --game.")
        }
        Err(cause) => bail!(cause),
    };
    accept_rules(game.start().rules(), rules)?;
    Ok(game)
}

/// A game's own rules stand in for the default ones, with a note, but not for those of options.
fn accept_rules(own: Rules, of_options: Rules) -> Result<()> {
    if own != of_options {
        ensure!(
            of_options == Rules::default(),
            "A link has its own rules, and so may a board. This game’s are {}. Give those options, or none.",
            as_options(own)
        );
        eprintln!("note: The game is read as {}.", own.title());
    }
    Ok(())
}

pub fn note_skipped(skipped: Option<&Skipped>) {
    if let Some(skipped) = skipped {
        eprintln!("note: {skipped}");
    }
}

fn looks_like_a_path(argument: &str) -> bool {
    let extension = Path::new(argument).extension().and_then(|extension| extension.to_str());
    argument.contains(['/', '\\'])
        || extension.is_some_and(|end| end.contains(char::is_alphabetic) && !end.contains(' '))
}
