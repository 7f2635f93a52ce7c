//! tables.html.

fn main() {
    freecell_web::run_with_tables();
}
