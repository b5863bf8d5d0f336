//! Keeps endgame databases on disk between runs.
//!
//! A file is a header that names its contents, the database, and a checksum. Whatever does not match
//! all three is rebuilt, so a run that is interrupted while it writes leaves nothing to clean up.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use kalah_engine::{Endgame, Variant};
use twox_hash::XxHash3_64;

use crate::output::tell;
use crate::progress::Progress;

/// Loads the database from `folder`, or builds it and leaves it there for next time.
pub(crate) fn endgame(folder: Option<&Path>, variant: Variant, seeds: u8) -> Result<Endgame> {
    if seeds == 0 {
        return Ok(Endgame::none(variant));
    }
    let path = folder.map(|folder| file_in(folder, variant, seeds));
    if let Some(path) = path.as_deref().filter(|path| path.is_file()) {
        match load(path, variant, seeds) {
            Ok(endgame) => return Ok(endgame),
            Err(cause) => tell(format_args!("rebuilding {}: {cause:#}\n", path.display())),
        }
    }

    let progress = Progress::start();
    let report = |done| progress.report_part("building endgames", done, Endgame::size(seeds));
    let endgame = Endgame::build(variant, seeds, report)?;
    drop(progress);
    if let Some(path) = path
        && let Err(cause) = save(&path, &endgame)
    {
        tell(format_args!("warning: cannot keep the endgames in {}: {cause}\n", path.display()));
    }
    Ok(endgame)
}

fn file_in(folder: &Path, variant: Variant, seeds: u8) -> PathBuf {
    folder.join(format!("endgame-{variant}-{seeds}.bin"))
}

fn header(variant: Variant, seeds: u8) -> String {
    format!("kalah endgames, format {}, capture {variant}, {seeds} seeds\n", Endgame::FORMAT)
}

/// Seeded by the header, so that one file's contents do not pass under another's name.
fn checksum(header: &str, contents: &[u8]) -> [u8; 8] {
    XxHash3_64::oneshot_with_seed(XxHash3_64::oneshot(header.as_bytes()), contents).to_le_bytes()
}

fn load(path: &Path, variant: Variant, seeds: u8) -> Result<Endgame> {
    let mut file = File::open(path)?;
    // Waits for any run that is writing it. Where locks are not offered, the checksum still guards.
    let _ = file.lock_shared();
    let header = header(variant, seeds);
    let (mut found, mut sum) = (vec![0; header.len()], [0; 8]);
    let length = (found.len() + sum.len()) as u64 + Endgame::size(seeds);
    ensure!(file.metadata()?.len() == length, "it has the wrong length");
    file.read_exact(&mut found)?;
    ensure!(found == header.as_bytes(), "it is not this database");
    Endgame::load(variant, seeds, |contents| {
        file.read_exact(contents)
            .and_then(|()| file.read_exact(&mut sum))
            .context("it is cut short")?;
        ensure!(sum == checksum(&header, contents), "it is damaged");
        Ok(())
    })
}

fn save(path: &Path, endgame: &Endgame) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    // A new file, so that nothing is written through a link or under a reader's feet.
    let _ = fs::remove_file(path);
    let mut file = match File::create_new(path) {
        Err(error) if error.kind() == io::ErrorKind::AlreadyExists && path.is_file() => {
            return Ok(());
        }
        file => file?,
    };
    let _ = file.lock();
    let header = header(endgame.variant(), endgame.seeds());
    let parts = [header.as_bytes(), endgame.bytes(), &checksum(&header, endgame.bytes())];
    parts.iter().try_for_each(|part| file.write_all(part)).inspect_err(|_| {
        let _ = fs::remove_file(path);
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    const SEEDS: u8 = 6;

    /// Caches a database, lets `harm` at its file, and checks that it is refused and then mended.
    fn recovers_from(reason: &str, harm: impl FnOnce(&Path, Vec<u8>) -> Vec<u8>) -> Result<()> {
        let folder = tempfile::tempdir()?;
        let get = || endgame(Some(folder.path()), Variant::Standard, SEEDS);
        let path = file_in(folder.path(), Variant::Standard, SEEDS);
        let sound = get()?;
        fs::write(&path, harm(folder.path(), fs::read(&path)?))?;

        let refusal = load(&path, Variant::Standard, SEEDS).err().map(|error| error.to_string());
        assert_eq!(refusal.as_deref(), Some(reason));
        assert_eq!(get()?.bytes(), sound.bytes());
        assert_eq!(load(&path, Variant::Standard, SEEDS)?.bytes(), sound.bytes());
        Ok(())
    }

    #[test]
    fn a_truncated_file_is_rebuilt() -> Result<()> {
        recovers_from("it has the wrong length", |_, file| file[..file.len() / 2].to_vec())
    }

    #[test]
    fn one_flipped_bit_is_noticed() -> Result<()> {
        recovers_from("it is damaged", |_, mut file| {
            file[9000] ^= 1;
            file
        })
    }

    #[test]
    fn a_foreign_file_of_the_right_length_is_rebuilt() -> Result<()> {
        recovers_from("it is not this database", |_, file| vec![b'x'; file.len()])
    }

    #[test]
    fn another_rules_database_does_not_pass_under_this_header() -> Result<()> {
        recovers_from("it is damaged", |folder, _| {
            endgame(Some(folder), Variant::NoCapture, SEEDS).unwrap();
            let other = fs::read(file_in(folder, Variant::NoCapture, SEEDS)).unwrap();
            let contents = &other[header(Variant::NoCapture, SEEDS).len()..];
            [header(Variant::Standard, SEEDS).as_bytes(), contents].concat()
        })
    }

    #[test]
    fn a_folder_that_cannot_be_written_only_costs_the_cache() -> Result<()> {
        let not_a_folder = tempfile::NamedTempFile::new()?;
        assert_eq!(endgame(Some(not_a_folder.path()), Variant::NoCapture, SEEDS)?.seeds(), SEEDS);
        Ok(())
    }
}
