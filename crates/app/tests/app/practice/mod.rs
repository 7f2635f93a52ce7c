mod lessons;
mod puzzles;
mod reviews;
mod second_tries;
mod shortest_wins;

use freecell_app::practice::{Attempt, Practice};
use freecell_app::{Chunk, Effect};
use freecell_engine::Position;
use freecell_records::Blunder;

use crate::support::{Browser, Tab};

/// With a game of the player's own under way.
fn practising() -> Tab {
    let mut tab = Browser::default().open_ms1().with(Chunk::Dialogs);
    tab.play("1a");
    tab.answer_coach();
    tab.effects.clear();
    tab
}

impl Tab {
    fn practice(&self) -> &Practice {
        self.app.practice().unwrap()
    }

    fn attempt(&self) -> &Attempt {
        self.practice().attempt().unwrap()
    }

    fn position(&self) -> Position {
        *self.game().position()
    }

    fn due(&self) -> Vec<Blunder> {
        Blunder::unsaved(&self.ledger(), self.now().wall_ms).due
    }

    /// What has been recorded since [`practising`].
    fn ledger(&self) -> String {
        let lines = self.effects.iter().filter_map(|effect| match effect {
            Effect::Record { lines, .. } => Some(lines.as_str()),
            _ => None,
        });
        lines.collect()
    }
}
