//! The schema, which is the same on every database.

use anyhow::anyhow;
use sqlx::{
    SqlSafeStr,
    migrate::{MigrateError, Migration, MigrationType, Migrator},
};

/// Listed here since sqlx's macro would compile its drivers, and SQLite, a second time.
pub(super) const MIGRATIONS: [(&str, &str); 8] = [
    ("tables", include_str!("../../../migrations/0001_tables.sql")),
    ("games", include_str!("../../../migrations/0002_games.sql")),
    ("health", include_str!("../../../migrations/0003_health.sql")),
    ("clocks", include_str!("../../../migrations/0004_clocks.sql")),
    ("notices", include_str!("../../../migrations/0005_notices.sql")),
    ("put_away", include_str!("../../../migrations/0006_put_away.sql")),
    ("rooms", include_str!("../../../migrations/0007_rooms.sql")),
    ("languages", include_str!("../../../migrations/0008_languages.sql")),
];

pub(super) const NEWER: &str = "it was written by a newer release of Kalah";

pub(super) fn migrator() -> Migrator {
    let migration = |(version, (name, sql)): (i64, (&'static str, &'static str))| {
        Migration::new(version, name.into(), MigrationType::Simple, sql.into_sql_str(), false)
    };
    Migrator::with_migrations((1..).zip(MIGRATIONS).map(migration).collect())
}

pub(super) fn explain(error: MigrateError) -> anyhow::Error {
    match error {
        MigrateError::VersionMissing(_) => anyhow!(NEWER),
        error => anyhow!("{error}"),
    }
}
