//! Turns one pointer's presses, moves and releases into intents.

use freecell_app::{Intent, Scene};
use freecell_engine::{Hand, Pile, Position};

use super::geometry::{Point, Rect};
use super::layout::Layout;

const DOUBLE_TAP_MS: u64 = 400;

/// A press that travels this many pixels carries its cards along.
const DRAG_START: i32 = 5;
/// A press that never travels this many is a tap that wobbled.
const WOBBLE: i32 = 16;

#[derive(Clone, Copy)]
struct Press {
    pointer: i32,
    start: Point,
    /// A gesture means nothing once the cards have changed under it.
    position: Position,
    place: Option<(Pile, Option<usize>)>,
    held_before: Option<Hand>,
    /// The cards that follow the pointer, once it has moved.
    dragged: Option<Hand>,
    offset: Point,
    farthest: i32,
    /// It has tried to drag a covered card.
    is_refused: bool,
}

#[derive(Clone, Copy)]
struct Tap {
    position: Position,
    place: (Pile, Option<usize>),
    at_ms: u64,
}

#[derive(Default)]
pub struct Gesture {
    press: Option<Press>,
    last_tap: Option<Tap>,
    released_at_ms: Option<u64>,
}

impl Press {
    fn hand_under_pointer(&self) -> Option<Hand> {
        let (pile, index) = self.place?;
        self.position.pick_up(pile, index?)
    }

    /// The card under the pointer is to move, and no other in its place.
    fn put(&self, choose: fn(&Position, Pile, usize) -> Intent) -> Option<Intent> {
        let (pile, index) = self.place?;
        Some(choose(&self.position, pile, index?))
    }

    fn is_stale(&self, scene: &Scene) -> bool {
        self.is_refused
            || self.position != scene.position
            || self.dragged.is_some_and(|hand| scene.hand != Some(hand))
    }
}

impl Gesture {
    /// How far the held cards have been dragged.
    pub fn drag(&self, scene: &Scene) -> Option<Point> {
        let press = self.press.filter(|press| press.dragged.is_some() && !press.is_stale(scene))?;
        Some(press.offset)
    }

    pub fn is_dragging(&self) -> bool {
        self.press.is_some_and(|press| press.dragged.is_some())
    }

    pub fn follows(&self, pointer: i32) -> bool {
        self.press.is_some_and(|press| press.pointer == pointer)
    }

    pub fn press(&mut self, pointer: i32, at: Point, scene: &Scene, layout: &Layout) {
        self.press = Some(Press {
            pointer,
            start: at,
            position: scene.position,
            place: layout.hit(&scene.position, at),
            held_before: scene.hand,
            dragged: None,
            offset: Point::default(),
            farthest: 0,
            is_refused: false,
        });
    }

    pub fn slide(&mut self, at: Point, scene: &Scene) -> Option<Intent> {
        let press = self.press.as_mut().filter(|press| !press.is_stale(scene))?;
        press.offset = at - press.start;
        press.farthest = press.farthest.max(press.offset.reach());
        // With cards in hand this is most likely the tap on their target, so it gets more slack.
        let start = if press.held_before.is_some() { WOBBLE } else { DRAG_START };
        if press.dragged.is_some() || press.farthest < start {
            return None;
        }
        let (pile, index) = press.place?;
        match press.position.pick_up_card(pile, index?) {
            Ok(hand) => Some(Intent::Hold(Some(*press.dragged.insert(hand)))),
            Err(_) if press.farthest < WOBBLE => None,
            Err(refusal) => {
                press.is_refused = true;
                Some(Intent::Play(Err(refusal)))
            }
        }
    }

    pub fn release(&mut self, now_ms: u64, scene: &Scene, layout: &Layout) -> Option<Intent> {
        self.released_at_ms = Some(now_ms);
        let press = self.press.take().filter(|press| !press.is_stale(scene))?;
        let last_tap = self.last_tap.take();
        if let Some(hand) = press.dragged.filter(|_| press.farthest >= WOBBLE) {
            return Some(drop_hand(&press.position, hand, press.offset, layout).aimed_at(hand));
        }
        let Some(place) = press.place else { return Some(Intent::Hold(None)) };

        let first_half = last_tap.filter(|tap| now_ms.saturating_sub(tap.at_ms) <= DOUBLE_TAP_MS);
        let is_double =
            first_half.is_some_and(|tap| (tap.position, tap.place) == (press.position, place));
        let tapped = press.hand_under_pointer();
        if is_double && tapped.is_some() {
            return press.put(Intent::put_anywhere);
        }
        let moves_at_once = scene.is_one_tap && !matches!(place.0, Pile::Home(_));
        let intent = match press.held_before.filter(|_| scene.hand.is_some()) {
            Some(held) if held.from() != place.0 => Intent::put(&press.position, held, place.0),
            Some(held) => Intent::Hold(tapped.filter(|&tapped| tapped != held)),
            // A double tap by habit must not move the next card too.
            None if moves_at_once && first_half.is_some_and(|tap| tap.place.0 == place.0) => {
                return None;
            }
            None if moves_at_once => {
                press.put(Intent::put_by_one_tap).unwrap_or(Intent::Hold(None))
            }
            None => Intent::Hold(tapped),
        };
        self.last_tap = Some(Tap { position: press.position, place, at_ms: now_ms });
        Some(intent)
    }

    /// It moves a card as a double tap does.
    pub fn right_click(&mut self, at: Point, scene: &Scene, layout: &Layout) -> Option<Intent> {
        self.last_tap = None;
        let (pile, index) = layout.hit(&scene.position, at)?;
        Some(Intent::put_anywhere(&scene.position, pile, index?))
    }

    /// Whether a click is only the echo of a release, and not a screen reader's own.
    pub fn explains_click(&mut self, now_ms: u64, has_pointer: bool) -> bool {
        let longest_wait = if has_pointer { 1000 } else { 30 };
        self.released_at_ms.take().is_some_and(|at| now_ms.saturating_sub(at) < longest_wait)
    }

    pub fn cancel(&mut self) -> Option<Intent> {
        self.press.take()?.dragged.map(|_| Intent::Hold(None))
    }
}

/// The legal place that the card overlaps most takes it; its own place counts as one. With none,
/// the place that it overlaps most says why not.
fn drop_hand(position: &Position, hand: Hand, offset: Point, layout: &Layout) -> Intent {
    let lead = position.cards(hand.from()).len() - hand.count();
    let origin = layout.card_rect(position, hand.from(), lead);
    let card = Rect { corner: origin.corner + offset, ..origin };
    let places = position.piles().map(|pile| {
        let is_own = pile == hand.from();
        let overlap = card.overlap(layout.zone(pile));
        let is_legal = matches!(Intent::put(position, hand, pile), Intent::Play(Ok(_)));
        let is_still_at_origin = is_own && card.overlap(origin) * 2 > origin.overlap(origin);
        // A sliver is more likely drift in an abandoned drag than aim.
        (overlap * 8 > card.overlap(card), is_legal || is_still_at_origin, overlap, pile)
    });
    match places.max_by_key(|&(touches, is_legal, overlap, _)| (touches, is_legal, overlap)) {
        Some((true, _, _, pile)) => Intent::put(position, hand, pile),
        _ => Intent::Hold(None),
    }
}

#[cfg(test)]
mod tests {
    use freecell_engine::{Game, Variant};

    use super::*;

    struct Table {
        scene: Scene,
        gesture: Gesture,
        moves: usize,
    }

    impl Table {
        fn new(is_one_tap: bool) -> Table {
            let position = *Game::from_link("deal=ms1").unwrap().position();
            let scene = Scene { is_one_tap, ..Scene::still(position) };
            Table { scene, gesture: Gesture::default(), moves: 0 }
        }

        /// Taps the last card of a column.
        fn tap(&mut self, column: u8, at_ms: u64) {
            let layout = Layout::new(Point { x: 800, y: 900 }, Variant::FreeCell, false);
            let (pile, position) = (Pile::Column(column), self.scene.position);
            let card = layout.card_rect(&position, pile, position.cards(pile).len() - 1);
            self.gesture.press(1, card.corner + Point { x: 20, y: 10 }, &self.scene, &layout);
            match self.gesture.release(at_ms, &self.scene, &layout) {
                Some(Intent::Hold(hand)) => self.scene.hand = hand,
                Some(Intent::Play(chosen)) => {
                    self.scene.hand = None;
                    if let Ok(chosen) = chosen {
                        self.scene.position.play(chosen).unwrap();
                        self.moves += 1;
                    }
                }
                _ => {}
            }
        }
    }

    #[test]
    fn with_one_tap_moves_a_slow_double_tap_plays_one_card() {
        let mut table = Table::new(true);
        table.tap(0, 1000);
        table.tap(0, 1000 + DOUBLE_TAP_MS);
        assert_eq!(table.moves, 1);
        table.tap(0, 1000 + 2 * DOUBLE_TAP_MS);
        assert_eq!(table.moves, 2);
    }

    #[test]
    fn a_double_tap_plays_its_card_while_another_is_held() {
        let mut table = Table::new(false);
        table.tap(0, 1000);
        table.tap(1, 3000);
        table.tap(1, 3200);
        let left = [0, 1].map(|column| table.scene.position.cards(Pile::Column(column)).len());
        assert_eq!((table.moves, left), (1, [7, 6]));
    }
}
