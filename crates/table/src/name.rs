use std::fmt;

use serde::{Deserialize, Serialize};

/// What a member is called. A page words a bot's name in its own language.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
#[serde(untagged)]
pub enum Name {
    Person(String),
    Bot {
        strength: Strength,
        /// From 1. It tells apart the bots of one strength, and is shown from 2.
        number: u32,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize, strum::Display)]
#[serde(rename_all = "kebab-case")]
pub enum Strength {
    Gentle,
    Steady,
    Sharp,
}

impl Strength {
    pub const ALL: [Strength; 3] = [Strength::Gentle, Strength::Steady, Strength::Sharp];
}

impl Name {
    pub fn is_bot(&self) -> bool {
        matches!(self, Name::Bot { .. })
    }
}

/// A table compares names in this form, so that a person cannot pass for a bot that is there.
impl fmt::Display for Name {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Name::Person(name) => formatter.write_str(name),
            Name::Bot { strength, number: 1 } => write!(formatter, "{strength} bot"),
            Name::Bot { strength, number } => write!(formatter, "{strength} bot {number}"),
        }
    }
}
