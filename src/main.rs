//! index.html.

fn main() {
    freecell_web::run();
}
