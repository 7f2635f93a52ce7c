//! Images made of the shapes in assets/cards.svg. As elements, each shape would add to the
//! browser's work on every frame.

use freecell_engine::Suit;

use crate::platform::element;

/// A shape's id, and its place on a grid of 100 by 140.
#[derive(Clone)]
pub struct Shape {
    pub name: String,
    pub transform: String,
}

/// The parts that every court is made of.
const COURT_PARTS: [&str; 3] = ["court-ground", "court-face", "court-frame"];
const COSTUME: [&str; 5] =
    ["var(--robe)", "var(--trim)", "var(--hair)", "var(--beard)", "var(--backdrop)"];

pub struct Colours {
    ink: &'static str,
    costume: [&'static str; 5],
}

impl Colours {
    pub const OF_EMBLEM: Colours = Colours { ink: "#ffffff3d", costume: [""; 5] };

    /// Red suits are warm and black ones cool, so that four colours still show which cards stack.
    pub fn of(suit: Suit, has_four_colours: bool) -> Colours {
        let ink = match suit {
            Suit::Diamonds if has_four_colours => "#c25a00",
            Suit::Clubs if has_four_colours => "#0b5fa8",
            Suit::Diamonds | Suit::Hearts => "#c4182c",
            Suit::Clubs | Suit::Spades => "#1a1f2b",
        };
        let costume = match suit {
            Suit::Clubs => ["#1e555c", "#57938c", "#73492c", "#86603f", "#d9ebe4"],
            Suit::Diamonds => ["#d5452c", "#96361c", "#8a4424", "#c9783c", "#fbe6cb"],
            Suit::Hearts => ["#c92a3b", "#7d1f35", "#e3ac52", "#f3eee4", "#fae0dc"],
            Suit::Spades => ["#2a4078", "#6482bd", "#40343b", "#c5c9d2", "#dde5f4"],
        };
        Colours { ink, costume }
    }
}

/// As a value for `background-image`.
pub fn image(shapes: &[Shape], Colours { ink, costume }: &Colours) -> String {
    let (mut names, mut uses) = (Vec::new(), String::new());
    for Shape { name, transform } in shapes {
        names.extend((!names.contains(&name.as_str())).then_some(name.as_str()));
        uses += &format!("<use href='#{name}' transform='{transform}'/>");
    }
    let mut defs: String = names.into_iter().map(element::markup_of).collect();
    if defs.contains(COURT_PARTS[0]) {
        defs.extend(COURT_PARTS.map(element::markup_of));
        for (part, colour) in COSTUME.into_iter().zip(costume) {
            defs = defs.replace(part, colour);
        }
    }
    let svg = format!(
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 100 140' color='{ink}' fill='{ink}'>\
         <defs>{defs}</defs>{uses}</svg>"
    );
    format!("url(\"data:image/svg+xml,{}\")", js_sys::encode_uri_component(&svg))
}
