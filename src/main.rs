fn main() {
    freecell_web::run();
}
