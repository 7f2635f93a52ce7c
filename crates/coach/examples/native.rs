//! The native side of bench/coach.bench.ts: answers each line of JSON on standard input with a fresh
//! searcher, and prints the milliseconds that it took and the last reply.

use std::time::Instant;

use freecell_coach::Searcher;

fn main() -> std::io::Result<()> {
    for request in std::io::stdin().lines() {
        let request = request?;
        let began = Instant::now();
        let mut searcher = Searcher::default();
        searcher.ask(serde_json::from_str(&request)?);
        let mut reply = None;
        while searcher.is_busy() {
            reply = searcher.work();
        }
        let reply = serde_json::to_string(&reply)?;
        println!("{} {reply}", began.elapsed().as_secs_f64() * 1000.0);
    }
    Ok(())
}
