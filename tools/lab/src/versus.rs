//! `versus`: plays 6-seed games against CMancala, giving ourselves half of its time.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;
use cpu_time::ThreadTime;
use kalah_commands::{Score, move_in_time};
use kalah_engine::{Endgame, Position, Random, Seeds, Variant};

use crate::cmancala::{self, Player};

use crate::positions::after_random_moves;

#[derive(clap::Args)]
pub(crate) struct Versus {
    /// The CMancala binary
    cmancala: PathBuf,
    /// Each opening is played twice, with sides swapped
    #[arg(long, default_value_t = 200, value_parser = clap::value_parser!(u32).range(2..))]
    games: u32,
    /// CMancala's processor time a move, in milliseconds
    #[arg(long, default_value_t = 100, value_parser = clap::value_parser!(u32).range(2..))]
    ms: u32,
    /// Random sowings that make each opening
    #[arg(long, default_value_t = 4)]
    opening_moves: u32,
    /// The database that both sides use, by its seeds in play
    #[arg(long, default_value_t = 16)]
    endgame: u8,
    /// Another number gives other openings
    #[arg(long, default_value_t = 0)]
    random_seed: u64,
}

impl Versus {
    pub(crate) fn run(self) -> Result<()> {
        let folder = tempfile::tempdir()?;
        let time = Duration::from_millis(self.ms.into());
        let command = cmancala::command(&self.cmancala, folder.path())?;
        let mut peer = Player::start(command, self.endgame, time)?;
        let started = ThreadTime::now();
        let endgame = Endgame::build(Variant::Standard, self.endgame, |_| {})?;

        let mut random = Random::new(self.random_seed);
        let mut score = Score::default();
        for _ in 0..self.games / 2 {
            let opening = Position::opening(Seeds::ALL[3]);
            let start =
                after_random_moves(opening, Variant::Standard, self.opening_moves, &mut random);
            score.play_pair(start, Variant::Standard, |ours, position| {
                if !ours {
                    return peer.choose(position);
                }
                let clock = ThreadTime::now();
                move_in_time(&endgame, u64::MAX, position, time / 2, &|| clock.elapsed())
            })?;
            eprintln!("{score}");
        }
        let (ours, theirs) = (started.elapsed().as_secs(), peer.quit()?.cpu.as_secs());
        println!("we scored {score}, using {ours} s of processor time to CMancala's {theirs} s");
        Ok(())
    }
}
