//! Writes the difference between two pictures to the board's elements. They have some 700
//! attributes, and a reactive closure for each would cost a slow phone most of a frame.

use std::iter::successors;

use freecell_engine::{Card, Pile, Position};
use wasm_bindgen::prelude::*;
use web_sys::{Element, HtmlElement};

use super::face;
use super::geometry::Point;
use super::picture::{CardPicture, CardState, Picture, Placing};
use super::ring::Ring;
use crate::platform::focus::{card_id, slot_id};
use crate::text::{speech, t};

#[derive(Default)]
struct Look {
    styles: Vec<(&'static str, String)>,
    attributes: Vec<(&'static str, Option<String>)>,
}

/// An element, with the look that it was last given.
struct Drawn {
    element: HtmlElement,
    look: Look,
}

pub struct Drawing {
    board: Drawn,
    surface: Drawn,
    /// The cards and then the places, each with the layers of its face.
    pieces: Vec<(Drawn, Vec<Drawn>)>,
    /// A move rewrites the label of every card in its two columns.
    card_names: [String; 52],
    is_live: bool,
    last: Option<Picture>,
}

impl Drawing {
    pub fn new(board: &HtmlElement, is_live: bool) -> Option<Drawing> {
        let board = Drawn::new(board.clone().into());
        let surface = board.children().into_iter().next()?;
        let mut pieces = Vec::new();
        for piece in surface.children() {
            let layers = piece.children().into_iter().next()?.children();
            pieces.push((piece, layers));
        }
        let card_names = Card::DECK.map(speech::card_name);
        Some(Drawing { board, surface, pieces, card_names, is_live, last: None })
    }

    pub fn draw(&mut self, picture: &Picture) {
        let is_new_deal = picture.is_dealing
            && self.last.as_ref().is_none_or(|last| last.position() != picture.position());
        if is_new_deal {
            self.board.restart_animations("data-dealing");
        }
        let last = self.last.take().filter(|last| last.layout == picture.layout && !is_new_deal);
        let (last, is_live) = (last.as_ref(), self.is_live);
        if last.is_none_or(|last| {
            (last.position(), last.is_dealing, last.rest_height)
                != (picture.position(), picture.is_dealing, picture.rest_height)
        }) {
            self.board.show(board_look(picture, is_live));
            self.surface.show(surface_look(picture.position(), is_live));
        }
        let (cards, slots) = self.pieces.split_at_mut(Card::DECK.len());
        for (pile, (slot, _)) in picture.position().piles().zip(slots) {
            if last.is_none_or(|last| last.slot(pile) != picture.slot(pile)) {
                slot.show(slot_look(picture, pile, is_live));
            }
        }
        for (card, (drawn, layers)) in Card::DECK.into_iter().zip(cards) {
            if last.is_none_or(|last| last.card(card) != picture.card(card)) {
                let mut look =
                    card_look(card, &self.card_names[card.index()], picture.card(card), is_live);
                if picture.is_dealing {
                    look.styles.extend(dealing_styles(picture, card));
                }
                drawn.show(look);
                let Placing { index_scale, picture_scale, .. } = picture.card(card).placing;
                for (layer, scale) in
                    layers.iter_mut().zip(face::scales(card, index_scale, picture_scale))
                {
                    layer.show(layer_look(scale));
                }
            }
        }

        self.last = Some(picture.clone());
    }
}

impl Drawn {
    fn new(element: Element) -> Drawn {
        Drawn { element: element.unchecked_into(), look: Look::default() }
    }

    fn children(&self) -> Vec<Drawn> {
        let children =
            successors(self.element.first_element_child(), Element::next_element_sibling);
        children.map(Drawn::new).collect()
    }

    /// An animation plays again only if the browser has seen the element without it.
    fn restart_animations(&mut self, attribute: &str) {
        if self.element.has_attribute(attribute) {
            self.element.remove_attribute(attribute).unwrap_throw();
            self.look.attributes.retain(|(name, _)| *name != attribute);
            self.element.get_bounding_client_rect();
        }
    }

    fn show(&mut self, look: Look) {
        // The policy refuses a `style` attribute, but not its properties one by one.
        for (name, value) in look.styles.iter().filter(|new| !self.look.styles.contains(new)) {
            self.element.style().set_property(name, value).unwrap_throw();
        }
        let is_new = |new: &&_| !self.look.attributes.contains(new);
        for (name, value) in look.attributes.iter().filter(is_new) {
            match value {
                Some(value) => self.element.set_attribute(name, value).unwrap_throw(),
                None => self.element.remove_attribute(name).unwrap_throw(),
            }
        }
        self.look = look;
    }
}

fn board_look(picture: &Picture, is_live: bool) -> Look {
    let (layout, is_won) = (picture.layout, is_live && picture.position().is_won());
    let ring = Ring::on_board(layout.size, picture.rest_height);
    let styles = vec![
        ("--card-width", pixels(layout.card.x)),
        ("--card-height", pixels(layout.card.y)),
        // Every element of the board inherits it, so it changes only when it is needed.
        ("--last-departure", paced(if is_won { picture.last_departure_ms } else { 0 })),
        ("--ring", pixels(ring.size)),
        ("--ring-left", pixels(ring.corner.x)),
        ("--ring-top", pixels(ring.corner.y)),
        ("--ring-scale", percent(ring.size * 15 / layout.card.y)),
    ];
    let attributes =
        vec![("data-won", flag(is_won, ring.rest)), ("data-dealing", flag(picture.is_dealing, ""))];
    Look { styles, attributes }
}

/// The way from a card's place to the deck, and its turn to leave there, row by row.
fn dealing_styles(picture: &Picture, card: Card) -> [(&'static str, String); 2] {
    let CardPicture { placing, status } = picture.card(card);
    let turn = if let Pile::Column(column) = status.pile {
        placing.index as i32 * i32::from(picture.position().rules().variant().columns())
            + i32::from(column)
    } else {
        0
    };
    [
        ("--to-deck", translation(picture.layout.deck() - placing.corner)),
        ("--turn", paced(turn * 9)),
    ]
}

/// `aria-owns` gives a screen reader the cards pile by pile, since moving their elements would cut
/// their animations short.
fn surface_look(position: &Position, is_live: bool) -> Look {
    let mut look = Look::default();
    if is_live {
        let (columns, others): (Vec<Pile>, Vec<Pile>) =
            position.piles().partition(|pile| matches!(pile, Pile::Column(_)));
        let mut ids = Vec::new();
        for pile in others.into_iter().chain(columns) {
            ids.push(slot_id(pile));
            ids.extend(position.cards(pile).iter().map(|&card| card_id(card)));
        }
        look.attributes =
            vec![("inert", flag(position.is_won(), "")), ("aria-owns", Some(ids.join(" ")))];
    }
    look
}

fn slot_look(picture: &Picture, pile: Pile, is_live: bool) -> Look {
    let (zone, slot) = (picture.layout.zone(pile), picture.slot(pile));
    let class = match pile {
        Pile::Column(_) => "slot column",
        Pile::Cell(_) => "slot cell",
        Pile::Home(_) => "slot home",
    };
    let styles = vec![("transform", translation(zone.corner)), ("height", pixels(zone.size.y))];
    let mut attributes =
        vec![("class", Some(class.to_owned())), ("data-hinted", flag(slot.is_hinted, ""))];
    if is_live {
        let name = speech::place(picture.position(), pile);
        attributes.extend([
            ("id", Some(slot_id(pile))),
            ("role", flag(true, "button")),
            ("data-slot", Some(pile.to_string())),
            ("data-target", flag(slot.is_target, "")),
            ("tabindex", tab_index(slot.has_cursor)),
            ("aria-label", Some(if slot.is_target { t!(can_take, place = name) } else { name })),
        ]);
    }
    Look { styles, attributes }
}

fn card_look(
    card: Card,
    name: &str,
    CardPicture { placing, status }: CardPicture,
    is_live: bool,
) -> Look {
    let state = match status.state {
        CardState::Resting => "",
        CardState::Held => " held",
        CardState::Dragged => " held dragged",
        CardState::Target => " target",
        CardState::Hinted => " hinted",
        CardState::HintTarget => " hint-target",
    };
    let next = if status.is_next { " next" } else { "" };
    let last = if status.is_last_moved { " last" } else { "" };
    let marked = match (status.is_losing, status.is_marked) {
        (true, _) => " losing",
        (false, true) => " marked",
        (false, false) => "",
    };
    let styles = vec![
        // Each suit is followed by a gap in the winner's ring.
        ("--ring-place", (card.suit() as u8 * 14 + card.rank()).to_string()),
        ("transition-delay", paced(placing.delay_ms)),
        ("transform", translation(placing.corner)),
        ("z-index", placing.layer.to_string()),
    ];
    let mut attributes =
        vec![("class", Some(format!("card {}{state}{next}{last}{marked}", card.suit().name())))];
    if is_live {
        let name = speech::card(name, status.pile, status.cover);
        let pile =
            if let Pile::Home(_) = status.pile { "h".to_owned() } else { status.pile.to_string() };
        let is_held = matches!(status.state, CardState::Held | CardState::Dragged);
        let is_buried_at_home = matches!(status.pile, Pile::Home(_)) && status.cover > 0;
        attributes.extend([
            ("id", Some(card_id(card))),
            ("role", flag(true, "button")),
            ("data-card", Some(card.to_string())),
            ("data-pile", Some(pile)),
            ("data-index", Some(placing.index.to_string())),
            ("tabindex", tab_index(status.has_cursor)),
            (
                "aria-label",
                Some(if status.state == CardState::Target {
                    t!(can_take, place = name)
                } else {
                    name
                }),
            ),
            ("aria-pressed", flag(is_held, "true")),
            ("aria-hidden", flag(is_buried_at_home, "true")),
        ]);
    }
    Look { styles, attributes }
}

/// A variable on the card would restyle every shape of its face.
fn layer_look((origin, size): (&str, i32)) -> Look {
    let scale = if size == 100 { "none".to_owned() } else { percent(size) };
    let styles = vec![("transform-origin", origin.to_owned()), ("scale", scale)];
    Look { styles, attributes: Vec::new() }
}

fn flag(is_set: bool, value: &str) -> Option<String> {
    is_set.then(|| value.to_owned())
}

/// The board is one stop for the Tab key.
fn tab_index(has_cursor: bool) -> Option<String> {
    Some(if has_cursor { "0" } else { "-1" }.to_owned())
}

fn pixels(length: i32) -> String {
    format!("{length}px")
}

fn percent(hundredths: i32) -> String {
    format!("{hundredths}%")
}

/// A time at the player's speed of animation.
fn paced(ms: i32) -> String {
    if ms == 0 { "0s".to_owned() } else { format!("calc({ms}ms*var(--pace))") }
}

fn translation(corner: Point) -> String {
    format!("translate({}px,{}px)", corner.x, corner.y)
}
