use std::fmt;

use serde::{Deserialize, Serialize};

/// What a player knows their device by. It is stored and exported as its `Display` writes it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Device {
    #[default]
    Unknown,
    /// A browser or a system.
    Named(String),
    Both {
        browser: String,
        system: String,
    },
}

const UNKNOWN: &str = "another browser";
const BETWEEN: &str = " on ";

impl Device {
    pub fn from_stored(text: &str) -> Device {
        match text.split_once(BETWEEN) {
            Some((browser, system)) => {
                Device::Both { browser: browser.into(), system: system.into() }
            }
            None if text == UNKNOWN => Device::Unknown,
            None => Device::Named(text.into()),
        }
    }
}

impl fmt::Display for Device {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Device::Unknown => formatter.write_str(UNKNOWN),
            Device::Named(name) => formatter.write_str(name),
            Device::Both { browser, system } => write!(formatter, "{browser}{BETWEEN}{system}"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_stored_form_is_read_as_its_parts() {
        let both = Device::Both { browser: "Samsung Internet".into(), system: "Android".into() };
        for (text, device) in [
            ("Samsung Internet on Android", both),
            ("Linux", Device::Named("Linux".into())),
            ("another browser", Device::Unknown),
        ] {
            assert_eq!((Device::from_stored(text), device.to_string()), (device, text.into()));
        }
    }
}
