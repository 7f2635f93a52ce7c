//! Supervises the coach's worker, for the player's game and for exercises alike.

use freecell_coach::{Question, Reply, Request};

use crate::Now;
use crate::part::Coaching;

/// A worker that is killed says nothing. One that lives reports several times a second.
const SECONDS_TO_REPLY: u8 = 10;
const SECONDS_TO_LOAD: u8 = 60;

#[derive(Clone, Copy, Default, PartialEq)]
enum State {
    #[default]
    Loading,
    Running,
    Failed,
}

#[derive(Default)]
pub struct CoachWorker {
    state: State,
    last_id: u64,
    /// While a reply is due, when the present second of silence ends.
    next_check: Option<u64>,
    silent_seconds: u8,
}

impl CoachWorker {
    pub fn has_failed(&self) -> bool {
        self.state == State::Failed
    }

    /// Whether it has been asked, and has yet to say its first word.
    pub fn is_loading(&self) -> bool {
        self.state == State::Loading && self.next_check.is_some()
    }

    pub fn due_at(&self) -> Option<u64> {
        self.next_check
    }

    /// The request to send, unless the worker is already at the most urgent work.
    pub fn next_request(
        &mut self,
        Coaching { coach, game, needs }: Coaching,
        now: Now,
    ) -> Option<Request> {
        if self.has_failed() {
            coach.forget_question();
            return None;
        }
        let question = match coach.next_question(game, &needs) {
            Some(question) => question,
            // It is still at work for a game that has left the board.
            None if self.next_check.is_some() && !coach.is_waiting() => Question::Rest,
            None => return None,
        };
        if question == Question::Rest {
            self.next_check = None;
        } else {
            self.next_check.get_or_insert(now.steady_ms + 1000);
        }
        self.last_id += 1;
        Some(Request { id: self.last_id, question })
    }

    /// Passes the reply on if it answers the latest request.
    pub fn receive(&mut self, reply: Reply, Coaching { coach, game, .. }: Coaching) {
        if self.has_failed() {
            return;
        }
        self.state = State::Running;
        self.silent_seconds = 0;
        if reply.id == self.last_id {
            if reply.is_last {
                self.next_check = None;
            }
            coach.receive(game, reply);
        }
    }

    /// Returns whether it has been silent for too long. It counts the checks instead of reading the
    /// clock, which jumps when the device sleeps.
    pub fn check_silence(&mut self, now: Now) -> bool {
        if !now.has_reached(self.next_check) {
            return false;
        }
        self.next_check = Some(now.steady_ms + 1000);
        self.silent_seconds += 1;
        let patience =
            if self.state == State::Loading { SECONDS_TO_LOAD } else { SECONDS_TO_REPLY };
        self.silent_seconds > patience
    }

    pub fn note_failure(&mut self) {
        *self =
            CoachWorker { state: State::Failed, last_id: self.last_id, ..CoachWorker::default() };
    }

    /// After a failure, lets the next request start another worker.
    pub fn allow_restart(&mut self) {
        self.state = State::Loading;
    }
}
