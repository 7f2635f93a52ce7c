//! The game and rules that the lines above the cards name, as in `Deal #617 · Baker’s Game · 3 cells`.

use super::phrase::{self, Token};
use super::vocabulary::{CELL_COUNTS, GAMES, OTHER_GAMES, RUN_LIMITS};
use super::{board_lines, prose, step};
use crate::excerpt::excerpt;
use crate::formats::text::Line;
use crate::{Rules, RulesError, RunLimit, UnknownGame, Variant};

/// A title is within this many lines that are not blank.
const LINES_SEARCHED: usize = 8;
/// What stands between facts. The last is what is left of `·` in another encoding.
const SEPARATORS: [char; 10] = ['·', ',', ';', '|', '\t', '(', ')', '，', '、', '\u{fffd}'];

#[derive(Default)]
pub struct Title {
    variant: Option<Variant>,
    cells: Option<u64>,
    run_limit: Option<RunLimit>,
    /// The numbers of the lines that said any of these.
    lines: Vec<usize>,
}

#[derive(Clone, PartialEq)]
enum Fact {
    Game(Result<Variant, UnknownGame>),
    Cells(u64),
    RunLimit(RunLimit),
}

impl Title {
    /// Fails on a game that is not one of ours. Lines that name two games are prose, and no title.
    pub fn read(lines: &[Line], variant: Variant) -> Result<Title, UnknownGame> {
        let mut title = Title::default();
        let mut games = Vec::new();
        let filled = (0..lines.len()).filter(|&index| !prose::is_empty(lines[index].1));
        for index in filled.take(LINES_SEARCHED) {
            let (_, is_board) = board_lines::leading(&lines[index..], variant);
            if is_board || step::in_line(lines[index], variant).is_some() {
                break;
            }
            let (number, text) = lines[index];
            for fact in facts(text) {
                title.lines.push(number);
                match fact {
                    Fact::Game(game) => games.push(game),
                    Fact::Cells(cells) => title.cells = Some(cells),
                    Fact::RunLimit(run_limit) => title.run_limit = Some(run_limit),
                }
            }
        }
        // Beside another game, FreeCell is the name of the family or of a program.
        if games.iter().any(|game| *game != Ok(Variant::FreeCell)) {
            games.retain(|game| *game != Ok(Variant::FreeCell));
        }
        games.dedup();
        if games.len() > 1 {
            return Ok(Title::default());
        }
        title.variant = games.pop().transpose()?;
        Ok(title)
    }

    pub fn is_empty(&self) -> bool {
        self.lines.is_empty()
    }

    /// The name of the `chosen` game alone leaves the chosen rules. Otherwise, as where the page
    /// shows rules, whatever is left out is the usual.
    pub fn rules(&self, chosen: Rules) -> Result<Rules, RulesError> {
        let is_chosen = self.variant.is_none_or(|variant| variant == chosen.variant());
        if is_chosen && self.cells.is_none() && self.run_limit.is_none() {
            return Ok(chosen);
        }
        let rules = Rules::of(self.variant.unwrap_or_default())
            .with_run_limit(self.run_limit.unwrap_or_default());
        let Some(cells) = self.cells else { return Ok(rules) };
        rules.with_cells(cells.try_into().map_err(|_| RulesError::Cells(cells.to_string()))?)
    }

    /// Whether it says nothing against these rules.
    pub fn allows(&self, rules: Rules) -> bool {
        self.rules(rules) == Ok(rules)
    }

    /// The lines without its own. Moves that follow it on one line stay.
    pub fn removed_from<'a>(&self, lines: &[Line<'a>], variant: Variant) -> Vec<Line<'a>> {
        let stays = |&line: &Line| {
            !self.lines.contains(&line.0)
                || step::in_line(line, variant).is_some()
                || prose::has_packed_moves(line.1)
        };
        lines.iter().copied().filter(stays).collect()
    }

    pub fn has_line(&self, number: usize) -> bool {
        self.lines.contains(&number)
    }
}

impl Rules {
    /// A title by which [`Pasted::read`](crate::Pasted::read) knows these rules, whichever are chosen.
    pub fn title(self) -> String {
        let variant = self.variant();
        let mut title = variant.title().to_owned();
        if variant.dealt_cells() == 0 {
            let cells = self.cells();
            title += &format!(", {cells} {}", if cells == 1 { "cell" } else { "cells" });
        }
        if self.run_limit() != RunLimit::default() {
            title += &format!(", {}", self.run_limit().name());
        }
        title
    }
}

/// Whether a number after this text is a deal's, as in `Eight Off 617`.
pub fn ends_with_game(text: &str) -> bool {
    let mut names = names().chain(Variant::ALL.map(|variant| (variant.name(), variant)));
    text.trim_end().ends_with(char::is_alphabetic)
        && names.any(|(name, _)| phrase::ends_with(text, name))
}

pub fn starts_with_cell_count(text: &str) -> bool {
    cell_count(&phrase::tokens(text)).is_some()
}

fn names() -> impl Iterator<Item = (&'static str, Variant)> {
    Variant::ALL.map(|variant| (variant.title(), variant)).into_iter().chain(GAMES)
}

fn facts(line: &str) -> Vec<Fact> {
    // A link's fields are its own.
    let is_link = |word: &&str| word.contains("://") || word.contains('#') && word.contains('=');
    let words: Vec<&str> =
        line.split(' ').filter(|word| !is_link(word)).take(prose::WORDS_SEARCHED).collect();
    let line = words.join(" ");
    let facts: Vec<Fact> =
        line.split(SEPARATORS).take(prose::WORDS_SEARCHED).flat_map(facts_of_part).collect();
    // Elsewhere, “2 cells” may be a remark on the cards.
    let is_title = line.contains('·') || facts.iter().any(|fact| matches!(fact, Fact::Game(_)));
    if is_title { facts } else { Vec::new() }
}

/// Among other words, only a game counts, and only by a name that can mean nothing else.
fn facts_of_part(part: &str) -> Vec<Fact> {
    let tokens = phrase::tokens(part);
    let (mut facts, mut sure_games) = (Vec::new(), Vec::new());
    let mut has_other_words = false;
    let mut at = 0;
    while let Some(token) = tokens.get(at) {
        let rest = &tokens[at..];
        if let Some((length, game)) = game(rest) {
            let is_capitalised = at == 0 || !token.text.starts_with(char::is_lowercase);
            if is_capitalised && game != Ok(Variant::FreeCell) {
                sure_games.push(Fact::Game(game.clone()));
            }
            facts.push(Fact::Game(game));
            at += length;
        } else if let Some((length, fact)) = short_name(rest).or_else(|| rule(rest)) {
            // People know no other Seahaven, but other games of Baker's.
            if fact == Fact::Game(Ok(Variant::Seahaven)) {
                sure_games.push(fact.clone());
            }
            facts.push(fact);
            at += length;
        } else {
            has_other_words |= !token.is_number() && !prose::only_introduces(&token.plain);
            at += 1;
        }
    }
    if has_other_words { sure_games } else { facts }
}

fn game(tokens: &[Token]) -> Option<(usize, Result<Variant, UnknownGame>)> {
    for name in OTHER_GAMES {
        if let Some(length) = phrase::starts_with(tokens, name) {
            return Some((length, Err(UnknownGame(excerpt(name)))));
        }
    }
    names().find_map(|(name, variant)| Some((phrase::starts_with(tokens, name)?, Ok(variant))))
}

/// As links and the command spell a game.
fn short_name(tokens: &[Token]) -> Option<(usize, Fact)> {
    Variant::ALL.into_iter().find_map(|variant| {
        Some((phrase::starts_with(tokens, variant.name())?, Fact::Game(Ok(variant))))
    })
}

fn rule(tokens: &[Token]) -> Option<(usize, Fact)> {
    if let Some((length, cells)) = cell_count(tokens) {
        return Some((length, Fact::Cells(cells)));
    }
    RUN_LIMITS.into_iter().find_map(|(name, run_limit)| {
        Some((phrase::starts_with(tokens, name)?, Fact::RunLimit(run_limit)))
    })
}

fn cell_count(tokens: &[Token]) -> Option<(usize, u64)> {
    CELL_COUNTS.into_iter().find_map(|count| phrase::starts_with_number(tokens, count))
}
