//! The status line and the notices above the board.

use freecell_coach::Light;
use freecell_engine::Position;
use freecell_play::{Alert, GAMES_KEPT_BY_TRIM, Prompt, Remark, StoreError};

use super::{coach, count};

pub const CIRCLING: &str = "The only moves left go round in a circle.";

/// From a king down to an ace.
const LONGEST_RUN: usize = 13;

pub fn limit(position: &Position) -> String {
    let onto_card = count(position.run_limit().min(LONGEST_RUN), "card");
    match position
        .run_limit_to_empty_column()
        .filter(|&room| room < position.run_limit().min(LONGEST_RUN))
    {
        Some(room) => format!("Move up to {onto_card} at once, or {room} to an empty column"),
        None => format!("Move up to {onto_card} at once"),
    }
}

pub fn remark(remark: &Remark) -> String {
    let words = match remark {
        Remark::Refused(refusal) => return refusal.to_string(),
        Remark::NotSafeYet(waiting) => {
            return format!("{waiting}. You can still move it home yourself.");
        }
        Remark::RewoundTo(position, played) => {
            let played = coach::move_words(position, *played);
            return format!("Back to before {played}, which lost the game.");
        }
        Remark::MovedPart(lead) => {
            return format!("Only the part of the run from {} fits there.", lead.label());
        }
        Remark::CarriedOn { device } => return format!("Carried on from {device}."),
        Remark::SignedIn { username } => return format!("Signed in as {username}."),
        Remark::HowToMove => "Drag a card, or tap it and then where it goes.",
        Remark::HowToLift => "The up and down arrows lift more or fewer cards.",
        Remark::Prompt(asked) => prompt(*asked),
        Remark::Restarted => "Restarted. Undo takes that back.",
        Remark::RemovedElsewhere => "That game was given up or removed in another tab.",
        Remark::NothingToSendHome => "No card can go home yet.",
        Remark::CannotAutoFinish => "Auto finish is for when every card can go straight home.",
        Remark::NotInRace => "Not during a race.",
        Remark::NotInPractice => "That is for your own game.",
        Remark::OnlyWatching => "You are only watching this board.",
        Remark::LightIsOff => "The light is off.",
        Remark::CoachUnavailable => "The coach is unavailable.",
        Remark::NoHint(Light::NoLongerWinnable) => {
            "No move wins from here. Rewind to where one does."
        }
        Remark::NoHint(light) if light.is_lost() => "No move wins from here.",
        Remark::NoHint(_) => "The coach could not find a win from here.",
        Remark::NothingToRewind => "Rewind is for a game that is no longer winnable.",
        Remark::RewoundToKnownWin => "Back to the last position that is known to be winnable.",
        Remark::TooFarToRewind => "The game was lost further back than Undo reaches. Try Restart.",
        Remark::NoSuchDeal => "The coach found no such deal, so this one is any deal.",
        Remark::DealtWithoutCoach => "The coach is unavailable, so this is any deal.",
        Remark::FewerTapsAreOn => "A tap now moves a card; drag to aim. Settings can change that.",
        Remark::SignedOut => "Signed out. Your games return when you sign in.",
        Remark::AccountDeleted => "Your account is deleted.",
        Remark::AccountLeft => "Your games now belong to this browser.",
    };
    words.to_owned()
}

fn prompt(prompt: Prompt) -> &'static str {
    match prompt {
        Prompt::PileToRead => "Read what? A column’s number, C for cells, H for home, R for here.",
        Prompt::RankToFind => "Where is which card? Its rank, then its suit.",
        Prompt::SuitToFind => "Which suit? C, D, H or S.",
        Prompt::SuitToTakeBack => "Take back which suit? C, D, H or S.",
        Prompt::NoSuchKey => "That names nothing. ? lists the keys.",
    }
}

pub fn alert(alert: &Alert) -> String {
    match alert {
        Alert::StorageIsTemporary => {
            "This browser erases your games after a week or more away, and an app installed from it starts empty.".to_owned()
        }
        Alert::BadLink(cause) => format!("That link cannot be opened. {cause}"),
        Alert::LinkAtTable => {
            "That link cannot be opened. Open it again once you have left this board.".to_owned()
        }
        Alert::Unreadable { saves: 1, first } => {
            format!("A saved game could not be opened. {first} It is kept aside.")
        }
        Alert::Unreadable { saves, first } => format!(
            "{saves} saved games could not be opened, and are kept aside. The first: {first}"
        ),
        Alert::ManyGames(games) => format!(
            "You have {games} unfinished games. Remove all but the latest {GAMES_KEPT_BY_TRIM}?"
        ),
        Alert::SessionEnded => {
            "You have been signed out. Your games are still saved here.".to_owned()
        }
    }
}

pub fn not_saving(cause: StoreError) -> &'static str {
    match cause {
        StoreError::Blocked => "Your game is not being saved: this browser blocks storage.",
        StoreError::Full => "Your game is not being saved: this browser’s storage is full.",
    }
}

#[cfg(test)]
mod tests {
    use freecell_engine::Game;

    use super::*;

    #[test]
    fn the_limit_is_never_longer_than_a_run() {
        let shown = |columns: &str| {
            let link = format!("board=Founds:H-Q C-Q D-Q S-J%0A{}", columns.replace(',', "%0A"));
            limit(Game::from_link(&format!("{link}&cells=1")).unwrap().position())
        };
        assert_eq!(shown("KH,KC,KD,KS,QS"), "Move up to 13 cards at once, or 8 to an empty column");
        assert_eq!(shown("KH,KC,KD,KS QS"), "Move up to 13 cards at once");
    }
}
