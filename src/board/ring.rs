//! Where the cards form their ring after a win, and where that leaves the win's buttons.

use super::geometry::Point;

/// From this size on, the buttons fit inside the ring with the summary.
const ROOMY: i32 = 560;
/// Below this size not even the summary does.
const SMALLEST: i32 = 256;
/// The room that they need beside the ring, or in two rows below it.
const BUTTONS: Point = Point { x: 200, y: 100 };

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ring {
    pub corner: Point,
    pub size: i32,
    /// As style/outcome.css names the place of the buttons.
    pub buttons: &'static str,
}

impl Ring {
    pub fn on_board(board: Point, has_buttons: bool) -> Ring {
        let with = |buttons, extra: Point| {
            let room = board - extra;
            let size = room.x.min(room.y);
            Ring { corner: Point { x: (room.x - size) / 2, y: (room.y - size) / 2 }, size, buttons }
        };
        let whole = with("inside", Point::default());
        let below = with("below", Point { x: 0, ..BUTTONS });
        let beside = with("beside", Point { y: 0, ..BUTTONS });
        let outside = if below.size >= beside.size { below } else { beside };
        let best = if whole.size >= ROOMY || !has_buttons { whole } else { outside };
        if best.size < SMALLEST { Ring { buttons: "over", ..whole } } else { best }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_buttons_go_where_the_ring_stays_largest() {
        let boards = [(1280, 690), (390, 660), (780, 350), (390, 230), (318, 310)];
        let rings = boards.map(|(x, y)| Ring::on_board(Point { x, y }, true));
        assert_eq!(
            rings.map(|ring| (ring.buttons, ring.size)),
            [("inside", 690), ("below", 390), ("beside", 350), ("over", 230), ("over", 310)]
        );
    }
}
