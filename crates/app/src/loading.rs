//! When the code that one game does not need is fetched, and what is known of it.

use crate::Effect;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Chunk {
    /// Most dialogs, and practice. It follows the coach.
    Dialogs,
    /// Tables and accounts. It comes only when it is used.
    Online,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Load {
    #[default]
    Unasked,
    Loading,
    Failed,
    Ready,
}

/// Whether the host still has this page's files.
#[derive(Clone, Copy, Default, PartialEq)]
enum Build {
    #[default]
    Current,
    Checking,
    Outdated,
}

#[derive(Default)]
pub(crate) struct Loading {
    chunks: [Load; 2],
    build: Build,
    /// Whether a chunk has failed, and none has arrived since.
    has_failed: bool,
    is_kept_for_offline: bool,
}

impl Loading {
    /// A failure is told only once its cause is known.
    pub fn of(&self, chunk: Chunk) -> Load {
        match self.chunks[chunk as usize] {
            Load::Failed if self.build == Build::Checking => Load::Loading,
            load => load,
        }
    }

    pub fn is_outdated(&self) -> bool {
        self.build == Build::Outdated
    }

    /// Asks for the chunk unless that has been done, with whatever result.
    pub fn start(&mut self, chunk: Chunk, effects: &mut Vec<Effect>) {
        if self.chunks[chunk as usize] == Load::Unasked {
            self.chunks[chunk as usize] = Load::Loading;
            effects.push(Effect::LoadChunk(chunk));
        }
    }

    pub fn retry_failed(&mut self, effects: &mut Vec<Effect>) {
        for chunk in [Chunk::Dialogs, Chunk::Online] {
            if self.chunks[chunk as usize] == Load::Failed {
                self.chunks[chunk as usize] = Load::Unasked;
                self.start(chunk, effects);
            }
        }
    }

    /// Returns whether this shows that the connection is back.
    pub fn note_arrival(&mut self, chunk: Chunk) -> bool {
        self.chunks[chunk as usize] = Load::Ready;
        std::mem::take(&mut self.has_failed)
    }

    pub fn note_failure(&mut self, chunk: Chunk, effects: &mut Vec<Effect>) {
        self.chunks[chunk as usize] = Load::Failed;
        self.has_failed = true;
        self.check_build(effects);
    }

    /// A file that will not come may have been removed by a deploy.
    pub fn check_build(&mut self, effects: &mut Vec<Effect>) {
        if self.build == Build::Current {
            self.build = Build::Checking;
            effects.push(Effect::CheckBuild);
        }
    }

    pub fn note_build(&mut self, is_outdated: bool) {
        self.build = if is_outdated { Build::Outdated } else { Build::Current };
    }

    /// Fetches what nobody waits for yet, one thing at a time. Call it once the coach is here.
    pub fn fetch_ahead(&mut self, effects: &mut Vec<Effect>) {
        self.start(Chunk::Dialogs, effects);
        if !self.chunks.contains(&Load::Loading) && !self.is_kept_for_offline {
            self.is_kept_for_offline = true;
            effects.push(Effect::KeepForOffline);
        }
    }
}
