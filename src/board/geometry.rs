//! Whole CSS pixels, which keep the cards' edges sharp.

use std::ops::{Add, Sub};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub x: i32,
    pub y: i32,
}

impl Point {
    /// How far it is from the origin along the longer axis.
    pub fn reach(self) -> i32 {
        self.x.abs().max(self.y.abs())
    }
}

impl Add for Point {
    type Output = Point;

    fn add(self, other: Point) -> Point {
        Point { x: self.x + other.x, y: self.y + other.y }
    }
}

impl Sub for Point {
    type Output = Point;

    fn sub(self, other: Point) -> Point {
        Point { x: self.x - other.x, y: self.y - other.y }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rect {
    pub corner: Point,
    pub size: Point,
}

impl Rect {
    pub fn end(self) -> Point {
        self.corner + self.size
    }

    pub fn grown(self, margin: i32) -> Rect {
        let margin = Point { x: margin, y: margin };
        Rect { corner: self.corner - margin, size: self.size + margin + margin }
    }

    pub fn contains(self, point: Point) -> bool {
        (self.corner.x..self.end().x).contains(&point.x)
            && (self.corner.y..self.end().y).contains(&point.y)
    }

    /// The area that the two share.
    pub fn overlap(self, other: Rect) -> i32 {
        let width = self.end().x.min(other.end().x) - self.corner.x.max(other.corner.x);
        let height = self.end().y.min(other.end().y) - self.corner.y.max(other.corner.y);
        width.max(0) * height.max(0)
    }
}
