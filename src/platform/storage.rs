//! Where the game is saved.

use std::sync::Arc;

use freecell_app::Storage;

use super::second_copy;
use super::storage_area::Area;

pub fn open() -> Storage {
    Storage::new(second_copy::local(), Arc::new(Area::Session))
}
