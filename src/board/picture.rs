//! How each card is drawn. Motion is the difference between two pictures, which CSS plays out.

use freecell_app::{Scene, Spot};
use freecell_engine::{Card, Move, Pile, Position};

use super::geometry::Point;
use super::layout::Layout;

/// More than the cards in any pile, so that each departure gets its own band of layers.
const LAYERS_PER_BEAT: i32 = 20;
const SLOWEST_BEAT_MS: i32 = 90;
const LONGEST_CHAIN_MS: i32 = 1400;

#[derive(Clone, Copy, PartialEq)]
pub struct CardPicture {
    pub placing: Placing,
    pub status: CardStatus,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Placing {
    pub index: usize,
    pub corner: Point,
    /// A card that moves rises above all others, and stays there. It lands on top of its pile, so
    /// this both keeps piles in order and keeps cards in flight above the rest.
    pub layer: i32,
    pub delay_ms: i32,
    pub index_scale: i32,
    pub picture_scale: i32,
}

#[derive(Clone, Copy, PartialEq)]
pub struct CardStatus {
    pub pile: Pile,
    pub state: CardState,
    /// How many cards lie on it.
    pub cover: usize,
    /// Whether its foundation needs it next.
    pub is_next: bool,
    pub is_last_moved: bool,
    /// Whether the coach speaks of it.
    pub is_marked: bool,
    pub is_losing: bool,
    pub has_cursor: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub struct SlotPicture {
    pub cards: usize,
    pub is_target: bool,
    /// Whether it is empty, and a hint leads there.
    pub is_hinted: bool,
    pub has_cursor: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum CardState {
    Resting,
    Held,
    Dragged,
    Target,
    Hinted,
    HintTarget,
}

#[derive(Clone, PartialEq)]
pub struct Picture {
    position: Position,
    pub layout: Layout,
    pub cards: [CardPicture; 52],
    targets: Vec<Pile>,
    pub hint: Option<Move>,
    pub cursor: Option<Spot>,
    /// Whether the cards fly in from the deck. The first touch puts them all in their places.
    pub is_dealing: bool,
    /// What a win's panel needs below the ring.
    pub rest_height: i32,
    /// When the last card of the latest change sets off.
    pub last_departure_ms: i32,
}

impl Picture {
    pub fn new(last: Option<&Picture>, scene: &Scene, layout: Layout, drag: Option<Point>) -> Self {
        let Scene { position, hand, hint, .. } = scene;
        let targets: Vec<Pile> = position
            .piles()
            .filter(|&pile| hand.is_some_and(|hand| position.put(hand, pile).is_ok()))
            .collect();
        let top_layer =
            last.and_then(|last| last.cards.iter().map(|card| card.placing.layer).max());
        let beats = last.and_then(|last| beats(last.position, scene)).unwrap_or([0; 52]);
        let last_beat = beats.into_iter().max().unwrap_or(0);
        let beat_ms = SLOWEST_BEAT_MS.min(LONGEST_CHAIN_MS / last_beat.max(1));

        let mut cards = [CardPicture::unplaced(); 52];
        for pile in position.piles() {
            let pile_cards = position.cards(pile);
            let held = hand.filter(|hand| hand.from() == pile).map_or(0, |hand| hand.count());
            let hinted = hint.filter(|hint| hint.from() == pile).map_or(0, |hint| hint.count());
            let earlier = last.map_or(&[][..], |last| last.position.cards(pile));
            let unmoved = earlier.iter().zip(pile_cards).take_while(|(was, is)| was == is).count();
            let mut layer_below = 0;
            for (index, card) in pile_cards.iter().enumerate() {
                let state = match (index + held >= pile_cards.len(), drag) {
                    (true, Some(_)) => CardState::Dragged,
                    (true, None) => CardState::Held,
                    _ if index + 1 == pile_cards.len() && targets.contains(&pile) => {
                        CardState::Target
                    }
                    _ if index + hinted >= pile_cards.len() => CardState::Hinted,
                    _ if index + 1 == pile_cards.len()
                        && hint.is_some_and(|hint| hint.to() == pile) =>
                    {
                        CardState::HintTarget
                    }
                    _ => CardState::Resting,
                };
                let offset = drag.filter(|_| state == CardState::Dragged);
                let beat = beats[card.index()];
                let layer = match last {
                    Some(last) if index < unmoved && offset.is_none() => {
                        last.cards[card.index()].placing.layer
                    }
                    _ => top_layer.unwrap_or(0) + 1 + beat * LAYERS_PER_BEAT + index as i32,
                };
                layer_below = layer.max(layer_below + 1);
                let placing = Placing {
                    index,
                    corner: layout.card_rect(position, pile, index).corner
                        + offset.unwrap_or_default(),
                    layer: layer_below,
                    delay_ms: beat * beat_ms,
                    index_scale: layout.index_scale(position, pile),
                    picture_scale: layout.picture_scale(position, pile, index),
                };
                let status = CardStatus {
                    pile,
                    state,
                    cover: pile_cards.len() - index - 1,
                    is_next: position.cards(Pile::Home(card.suit())).len() + 1
                        == usize::from(card.rank()),
                    is_last_moved: scene.last_moved == Some(*card),
                    is_marked: scene.marked.contains(card),
                    is_losing: scene.losing == Some(*card),
                    has_cursor: scene.cursor == Some(Spot { pile, index: Some(index) }),
                };
                cards[card.index()] = CardPicture { placing, status };
            }
        }
        let last_departure_ms = match last {
            Some(last) if last.position == *position => last.last_departure_ms,
            _ => last_beat * beat_ms,
        };
        let is_new = last.is_none_or(|last| last.is_dealing || last.position != *position);
        Picture {
            is_dealing: scene.is_untouched && is_new && hand.is_none() && hint.is_none(),
            rest_height: 0,
            position: *position,
            layout,
            cards,
            targets,
            hint: *hint,
            cursor: scene.cursor,
            last_departure_ms,
        }
    }

    pub fn card(&self, card: Card) -> CardPicture {
        self.cards[card.index()]
    }

    pub fn slot(&self, pile: Pile) -> SlotPicture {
        SlotPicture {
            cards: self.position.cards(pile).len(),
            is_target: self.targets.contains(&pile),
            is_hinted: self.hint.is_some_and(|hint| hint.to() == pile)
                && self.position.cards(pile).is_empty(),
            has_cursor: self.cursor == Some(Spot { pile, index: None }),
        }
    }

    pub fn position(&self) -> &Position {
        &self.position
    }
}

impl CardPicture {
    fn unplaced() -> CardPicture {
        let (pile, state) = (Pile::Column(0), CardState::Resting);
        let status = CardStatus {
            pile,
            state,
            cover: 0,
            is_next: false,
            is_last_moved: false,
            is_marked: false,
            is_losing: false,
            has_cursor: false,
        };
        CardPicture { placing: Placing::default(), status }
    }
}

/// For each card, which of the scene's moves last carried it, if those moves lead from `position`.
fn beats(mut position: Position, scene: &Scene) -> Option<[i32; 52]> {
    let mut beats = [0; 52];
    for (beat, &played) in (0..).zip(&scene.just_played) {
        position.play(played).ok()?;
        for card in position.cards(played.to()).iter().rev().take(played.count()) {
            beats[card.index()] = beat;
        }
    }
    (position == scene.position).then_some(beats)
}

#[cfg(test)]
mod tests {
    use freecell_engine::Game;

    use super::*;

    #[test]
    fn moving_cards_leave_in_turn_and_fly_above_the_rest() {
        let layout = Layout::new(Point { x: 1200, y: 800 }, Default::default(), false);
        let mut game = Game::from_link("deal=ms24").unwrap();
        let before = Picture::new(None, &Scene::still(*game.position()), layout, None);
        game.play(game.position().parse_move("7a").unwrap(), true).unwrap();
        let scene = Scene { just_played: game.moves().to_vec(), ..Scene::still(*game.position()) };
        let after = Picture::new(Some(&before), &scene, layout, None);

        let [jack, ace] = ["JD", "AS"].map(|name| after.card(Card::parse(name).unwrap()).placing);
        assert_eq!((jack.delay_ms, ace.delay_ms), (0, SLOWEST_BEAT_MS));
        assert!(before.cards.iter().all(|resting| resting.placing.layer < jack.layer));
        assert!(jack.layer < ace.layer);
    }
}
