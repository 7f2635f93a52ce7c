//! Where the cards form their ring after a win, and where that leaves the rest of the win's panel.

use leptos::html::Div;
use leptos::prelude::*;

use super::geometry::Point;
use crate::platform::element;

/// Below this size not even a headline fits inside.
const SMALLEST: i32 = 230;
/// On a board no higher than this, the rest stands beside the ring, in so much width.
const LOW_BOARD: i32 = 400;
const WIDTH_BESIDE: i32 = 240;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ring {
    pub corner: Point,
    pub size: i32,
    /// As style/win.css names the place of the rest.
    pub rest: &'static str,
}

impl Ring {
    pub fn on_board(board: Point, rest_height: i32) -> Ring {
        let (rest, taken) = match board.y <= LOW_BOARD && board.x > board.y + WIDTH_BESIDE / 2 {
            true => ("beside", Point { x: WIDTH_BESIDE, y: 0 }),
            false => ("below", Point { x: 0, y: rest_height }),
        };
        let room = board - taken;
        let size = room.x.min(room.y);
        let corner = Point { x: (room.x - size) / 2, y: (room.y - size) / 2 };
        Ring { corner, size, rest: if size < SMALLEST { "alone" } else { rest } }
    }
}

/// That of the board's [`ByRing`].
#[derive(Clone, Copy, Default)]
pub struct RestHeight(pub RwSignal<i32>);

/// What stands outside the ring. The ring leaves it whatever height its words need.
#[component]
pub fn ByRing(children: Children) -> impl IntoView {
    let (RestHeight(height), rest) = (expect_context(), NodeRef::<Div>::new());
    element::watch_size(rest, Callback::new(move |(_, measured)| height.set(measured)));
    view! { <div class="by-ring" node_ref=rest>{children()}</div> }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_ring_leaves_room_for_the_rest() {
        let boards = [(1280, 690), (390, 660), (780, 350), (390, 230), (318, 310)];
        let rings = boards.map(|(x, y)| Ring::on_board(Point { x, y }, 120));
        assert_eq!(
            rings.map(|ring| (ring.rest, ring.size)),
            [("below", 570), ("below", 390), ("beside", 350), ("alone", 150), ("alone", 190)]
        );
    }
}
