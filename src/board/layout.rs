//! Where piles and cards lie on a board of a given size.

use freecell_engine::{Pile, Position, Suit, Variant};

use super::geometry::{Point, Rect};

/// Narrower cards get the large-print face.
const SMALL_CARD: i32 = 72;
/// The foundations, and as many cells, make a group.
const GROUP: i32 = 4;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Layout {
    pub size: Point,
    pub card: Point,
    pub has_large_print: bool,
    gap: i32,
    first_column: Point,
    first_cell: Point,
    first_home: Point,
    /// From one cell or foundation to the next: across, or down the side of a short screen.
    slot_step: Point,
    /// From the first group of cells to the second.
    group_step: Point,
    /// How far the top of a column's last card may lie below that of its first.
    spread: i32,
}

/// A share of a length, in hundredths.
fn share(length: i32, hundredths: i32) -> i32 {
    length * hundredths / 100
}

fn card_of_width(width: i32) -> Point {
    let x = width.max(10);
    Point { x, y: share(x, 140) }
}

impl Layout {
    /// Cells and foundations go above the columns, or beside them if that gives larger cards on a
    /// short screen. Eight cells take a second row if that does.
    pub fn new(size: Point, variant: Variant, is_left_handed: bool) -> Layout {
        let (columns, groups) = (variant.columns().into(), i32::from(variant.cells()) / GROUP);
        let mut best = Layout::with_slots_above(size, columns, groups, 1);
        let beside = (size.y < 480).then(|| Layout::with_slots_beside(size, columns, groups));
        for other in [Some(Layout::with_slots_above(size, columns, 1, groups)), beside] {
            best = other.filter(|other| other.card.x > best.card.x).unwrap_or(best);
        }
        if is_left_handed { best.mirrored(variant) } else { best }
    }

    /// The foundations change sides with the cells. Within each group the order stays.
    fn mirrored(self, variant: Variant) -> Layout {
        let across =
            |first: Point, last: Pile| Point { x: self.size.x - self.zone(last).end().x, ..first };
        Layout {
            first_column: across(self.first_column, Pile::Column(variant.columns() - 1)),
            first_cell: across(self.first_cell, Pile::Cell(variant.cells() - 1)),
            first_home: across(self.first_home, Pile::Home(Suit::Spades)),
            ..self
        }
    }

    pub fn with_large_print(mut self, is_chosen: bool) -> Layout {
        self.has_large_print |= is_chosen;
        self
    }

    /// With `rows` rows of `groups` groups of cells.
    fn with_slots_above(size: Point, columns: i32, groups: i32, rows: i32) -> Layout {
        let slots = GROUP * (groups + 1);
        let across = columns.max(slots);
        // The height holds the rows, a card, margins, and a column of 13 with its ranks in full view.
        let card = card_of_width(
            (size.x * 100 / (108 * across - 2)).min(size.y * 100 / (504 + 146 * rows)),
        );
        let gap = ((size.x - across * card.x) / (across + 1)).min(share(card.x, 20));
        let pitch = card.x + gap;
        let left_of = |cards| (size.x - cards * pitch + gap) / 2;
        let (left, top, row) = (left_of(across), share(card.x, 12), card.y + share(card.x, 6));
        let column_top = top + (rows - 1) * row + card.y + share(card.x, 24);
        let apart = (left - gap).clamp(0, share(card.x, 30));
        // With no margin to move into, each group closes up to set it apart from the other.
        let step = if apart < gap && slots == across { pitch - gap * 2 / 3 } else { pitch };
        Layout {
            size,
            card,
            has_large_print: card.x < SMALL_CARD,
            gap,
            first_column: Point { x: left_of(columns), y: column_top },
            first_cell: Point { x: left - apart, y: top },
            first_home: Point { x: left + (across - 1) * pitch - 3 * step + apart, y: top },
            slot_step: Point { x: step, y: 0 },
            group_step: if rows > 1 {
                Point { x: 0, y: row }
            } else {
                Point { x: GROUP * step, y: 0 }
            },
            spread: size.y - column_top - card.y - share(card.x, 6),
        }
    }

    fn with_slots_beside(size: Point, columns: i32, groups: i32) -> Layout {
        let across = columns + groups + 1;
        let card = card_of_width((size.x * 100 / (111 * across)).min(size.y * 100 / 592));
        let gap = ((size.x - across * card.x) / (across + 5)).min(share(card.x, 24));
        let pitch = card.x + gap;
        let left = (size.x - (columns - groups + 1) * pitch + gap) / 2;
        let top = share(card.x, 6);
        Layout {
            size,
            card,
            has_large_print: card.x < SMALL_CARD,
            gap,
            first_column: Point { x: left, y: top },
            first_cell: Point { x: left - groups * pitch - 2 * gap, y: top },
            first_home: Point { x: left + columns * pitch + 2 * gap, y: top },
            slot_step: Point { x: 0, y: card.y + top },
            group_step: Point { x: pitch, y: 0 },
            spread: size.y - 2 * top - card.y,
        }
    }

    /// Where the cards are dealt from: the foot of the board.
    pub fn deck(&self) -> Point {
        Point { x: (self.size.x - self.card.x) / 2, y: self.size.y - self.card.y }
    }

    /// The ground that a pile stands on. A column's reaches down as far as its cards can.
    pub fn zone(&self, pile: Pile) -> Rect {
        let (first, step, place) = match pile {
            Pile::Column(column) => {
                (self.first_column, Point { x: self.card.x + self.gap, y: 0 }, column.into())
            }
            Pile::Cell(cell @ ..4) => (self.first_cell, self.slot_step, cell.into()),
            Pile::Cell(cell) => {
                (self.first_cell + self.group_step, self.slot_step, i32::from(cell) - GROUP)
            }
            Pile::Home(suit) => (self.first_home, self.slot_step, suit as i32),
        };
        let depth = if matches!(pile, Pile::Column(_)) { self.spread.max(0) } else { 0 };
        Rect {
            corner: first + Point { x: step.x * place, y: step.y * place },
            size: self.card + Point { x: 0, y: depth },
        }
    }

    pub fn card_rect(&self, position: &Position, pile: Pile, index: usize) -> Rect {
        let down = Point { x: 0, y: self.strip(position, pile) * index as i32 };
        Rect { corner: self.zone(pile).corner + down, size: self.card }
    }

    /// The size of rank and suit, in hundredths, at which they fit the strip of a covered card.
    pub fn index_scale(&self, position: &Position, pile: Pile) -> i32 {
        match self.strip(position, pile) {
            0 => 100,
            strip => (strip * 100 / self.index_height().max(1)).min(100),
        }
    }

    /// The size, in hundredths, at which a large-print picture fits whole into what shows of it.
    pub fn picture_scale(&self, position: &Position, pile: Pile, index: usize) -> i32 {
        let is_covered = index + 1 < position.cards(pile).len();
        match self.strip(position, pile) * 100 / self.card.x {
            strip if strip == 0 || !is_covered || !self.has_large_print => 100,
            ..60 => 0,
            strip => strip - 32,
        }
    }

    /// The middle of what shows of a card, or of an empty place.
    pub fn middle_of_shown(&self, position: &Position, pile: Pile, index: usize) -> Point {
        let is_covered = index + 1 < position.cards(pile).len();
        let height = if is_covered { self.strip(position, pile) } else { self.card.y };
        self.card_rect(position, pile, index).corner + Point { x: self.card.x / 2, y: height / 2 }
    }

    /// The pile at a point, and the topmost card there if the point is on one.
    pub fn hit(&self, position: &Position, point: Point) -> Option<(Pile, Option<usize>)> {
        // A finger that lands in a gap means the nearest pile.
        let margin = (self.gap.min(self.card.x / 10) + 1) / 2;
        let pile = position.piles().find(|&pile| self.zone(pile).grown(margin).contains(point))?;
        let is_under_point = |&index: &usize| {
            let card = self.card_rect(position, pile, index);
            (index == 0 || point.y >= card.corner.y) && point.y < card.end().y + margin
        };
        Some((pile, (0..position.cards(pile).len()).rev().find(is_under_point)))
    }

    fn index_height(&self) -> i32 {
        share(self.card.x, if self.has_large_print { 40 } else { 28 })
    }

    /// How much of a covered card shows.
    fn strip(&self, position: &Position, pile: Pile) -> i32 {
        if !matches!(pile, Pile::Column(_)) {
            return 0;
        }
        let usual = (self.spread / 8).clamp(self.index_height(), share(self.card.x, 116));
        let covered = position.cards(pile).len() as i32 - 1;
        usual.min(self.spread / covered.max(1)).max(1)
    }
}

#[cfg(test)]
mod tests {
    use freecell_engine::Rules;

    use super::*;

    fn longest_column(variant: Variant) -> Position {
        let text = "AC 2C 3C 4C 5C 6C KH QS JH TS 9H 8S 7H 6S 5H 4S 3H 2S AH\n\
                    KD QD JD TD 9D 8D 7D 6D 5D 4D 3D 2D AD\n\
                    KC QC JC TC 9C 8C 7C\nKS JS 9S 7S 5S 3S AS\nQH TH 8H 6H 4H 2H";
        Position::parse(text, Rules::of(variant)).unwrap()
    }

    /// Each shape of table, for either hand.
    fn layouts() -> impl Iterator<Item = (Position, Layout)> {
        let sizes = (300..3900)
            .step_by(71)
            .flat_map(|x| (200..2200).step_by(53).map(move |y| Point { x, y }));
        let positions =
            [Variant::FreeCell, Variant::EightOff, Variant::Seahaven].map(longest_column);
        sizes.flat_map(move |size| {
            positions.map(|it| (it, Layout::new(size, it.rules().variant(), size.y % 2 == 1)))
        })
    }

    #[test]
    fn every_card_fits_and_no_two_piles_touch() {
        for (position, layout) in layouts() {
            let board = Rect { corner: Point::default(), size: layout.size };
            for pile in position.piles() {
                let last = position.cards(pile).len().saturating_sub(1);
                let card = layout.card_rect(&position, pile, last);
                assert_eq!(board.overlap(card), card.overlap(card), "{pile} in {layout:?}");
                for other in position.piles().filter(|&other| other != pile) {
                    assert_eq!(layout.zone(pile).overlap(layout.zone(other)), 0, "{layout:?}");
                }
            }
        }
    }

    #[test]
    fn each_card_is_hit_on_its_visible_strip() {
        for (position, layout) in layouts() {
            for pile in position.piles() {
                for index in 0..position.cards(pile).len() {
                    let corner = layout.card_rect(&position, pile, index).corner;
                    let point = corner + Point { x: layout.card.x / 2, y: 2 };
                    assert_eq!(layout.hit(&position, point), Some((pile, Some(index))));
                }
            }
        }
    }

    #[test]
    fn columns_spread_on_a_tall_screen_and_slots_move_aside_on_a_short_one() {
        let strip = |y| {
            Layout::new(Point { x: 390, y }, Variant::FreeCell, false)
                .strip(&longest_column(Variant::FreeCell), Pile::Column(2))
        };
        assert!(strip(680) > strip(400));
        let short = Layout::new(Point { x: 780, y: 350 }, Variant::FreeCell, false);
        assert!(short.zone(Pile::Cell(3)).end().x < short.zone(Pile::Column(0)).corner.x);
    }

    #[test]
    fn the_cards_grow_with_the_screen() {
        let width = |x, y| Layout::new(Point { x, y }, Variant::FreeCell, false).card.x;
        assert_eq!([width(1920, 975), width(3840, 1950)], [150, 300]);
    }

    #[test]
    fn eight_cells_cost_the_smallest_phone_no_width() {
        let width = |variant| Layout::new(Point { x: 320, y: 380 }, variant, false).card.x;
        assert_eq!(Variant::ALL.map(width), [37, 37, 37, 29, 37]);
    }
}
