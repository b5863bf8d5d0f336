//! Everything that "Save to a file" holds, as text: a heading, a line for each thing, and `end`.

use std::{
    collections::BTreeMap,
    fmt::{self, Write},
};

use kalah_engine::Level;

use super::{
    Log, Streak,
    log::{self, Entry},
};
use crate::stored::LocalGame;

const HEADING: &str = "kalah-progress";
const FORMAT: u32 = 1;
const END: &str = "end";
/// Twice what a browser's storage holds.
pub const MAX_BYTES: u32 = 10 << 20;
const LONGEST_ID: usize = 64;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Progress {
    /// In the order of [`Log::ALL`].
    pub logs: [String; Log::ALL.len()],
    /// Saved games, by their ids.
    pub games: BTreeMap<String, String>,
    pub streak: Streak,
    pub level: Option<Level>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileError {
    Foreign,
    Newer,
}

impl Progress {
    /// The file's progress, and whether any of it was damaged or missing.
    pub fn read(file: &str) -> Result<(Self, bool), FileError> {
        let trimmed = file.trim_start_matches('\u{feff}').lines().map(str::trim);
        let mut lines: Vec<&str> = trimmed.filter(|line| !line.is_empty()).collect();
        let format =
            lines.first().and_then(|first| first.strip_prefix(HEADING)?.trim().parse::<u32>().ok());
        if format.ok_or(FileError::Foreign)? > FORMAT {
            return Err(FileError::Newer);
        }
        // A file that was cut short may end in part of a game, which would read as a whole one.
        let (mut progress, mut is_damaged) = (Self::default(), lines.pop() != Some(END));
        for line in lines.iter().skip(1) {
            is_damaged |= progress.read_line(line).is_none();
        }
        Ok((progress, is_damaged))
    }

    fn read_line(&mut self, line: &str) -> Option<()> {
        match line.split_once(' ')? {
            ("level", level) => self.level = Some(level.parse().ok()?),
            ("streak", streak) => self.streak = Streak::read(streak),
            ("game", game) => {
                let (id, game) = game.split_once(' ')?;
                let is_id =
                    id.len() <= LONGEST_ID && id.bytes().all(|byte| byte.is_ascii_alphanumeric());
                LocalGame::read(game).filter(|_| is_id && game.contains("played="))?;
                self.games.insert(id.into(), game.into());
            }
            (name, entry) => {
                let log = Log::ALL.into_iter().find(|log| log.name() == name)?;
                write!(self.logs[log as usize], "{}", Entry::read(entry)?).ok()?;
            }
        }
        Some(())
    }

    /// Both together. Nothing that either has done is lost, and merging again changes nothing.
    pub fn merged(mut self, other: Self) -> Self {
        for (log, other) in self.logs.iter_mut().zip(&other.logs) {
            *log = log::merged(log, other);
        }
        for (id, game) in other.games {
            self.merge_game(id, game);
        }
        Self { streak: self.streak.merged(other.streak), level: self.level.or(other.level), ..self }
    }

    fn merge_game(&mut self, id: String, new: String) {
        let old = self.games.entry(id.clone()).or_insert_with(|| new.clone());
        let Some(theirs) = (*old != new).then(|| LocalGame::read(&new)).flatten() else { return };
        let Some(ours) = LocalGame::read(old) else { return *old = new };
        let age = |game: &LocalGame| (game.state.changed_at(), game.state.sequence());
        let (our_game, their_game) = (ours.state.game(), theirs.state.game());
        if our_game.continues(their_game) || their_game.continues(our_game) {
            if age(&theirs) > age(&ours) {
                *old = new;
            }
        } else if id.len() < LONGEST_ID {
            // It was played on differently in two places, so it is now two games.
            self.merge_game(id + "b", new);
        }
    }
}

impl fmt::Display for Progress {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "{HEADING} {FORMAT}\nstreak {}", self.streak)?;
        self.level.map_or(Ok(()), |level| writeln!(f, "level {level}"))?;
        for (log, lines) in Log::ALL.iter().zip(&self.logs) {
            log::entries(lines).try_for_each(|entry| write!(f, "{} {entry}", log.name()))?;
        }
        self.games.iter().try_for_each(|(id, game)| writeln!(f, "game {id} {game}"))?;
        writeln!(f, "{END}")
    }
}
