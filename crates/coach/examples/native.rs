//! The native side of bench/coach.bench.ts: answers each request on standard input at a fresh desk, and
//! prints the milliseconds that it took and the last reply.

use std::time::Instant;

use freecell_coach::Desk;

fn main() -> std::io::Result<()> {
    for request in std::io::stdin().lines() {
        let request = request?;
        let began = Instant::now();
        let (mut desk, mut reply) = (Desk::default(), None);
        desk.ask(&request);
        while desk.is_busy() {
            reply = desk.work();
        }
        println!("{} {}", began.elapsed().as_secs_f64() * 1000.0, reply.unwrap_or_default());
    }
    Ok(())
}
