//! Opens a database and brings its schema up to date.

use std::fmt;
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, bail, ensure};
use sqlx::any::AnyPoolOptions;
use sqlx::migrate::Migrator;
use sqlx::{AnyConnection, AnyPool, Connection, Executor};

use super::Store;
use super::writer::Writer;

static MIGRATOR: Migrator = sqlx::migrate!();
const MEMORY: &str = "sqlite::memory:";
/// A statement of many rows keeps a journal of its own, which would otherwise be a file.
const SQLITE_SETTINGS: &str = "PRAGMA synchronous = NORMAL; PRAGMA temp_store = MEMORY";
/// The log starts afresh only once it is wholly moved, which beside a busy writer it never is. So at this many
/// pages of 4 KB, the writer moves the last few itself.
const WRITERS_SHARE: &str = "PRAGMA wal_autocheckpoint = 16000";
const ACQUIRE_TIME: Duration = Duration::from_secs(2);
/// SQLite has no lock for migrations, so processes that start together take turns by trying again.
const MIGRATION_ATTEMPTS: u32 = 10;

/// A database's address. It is shown without its password.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Location(String);

impl Location {
    /// A `sqlite:` or `postgres:` address, or the path of a SQLite file.
    pub fn parse(text: &str) -> anyhow::Result<Location> {
        match text.split_once(':').map(|(scheme, _)| scheme) {
            Some("sqlite" | "postgres" | "postgresql") => Ok(Location(text.to_owned())),
            Some(scheme) if text.contains("://") => {
                bail!("`{scheme}:` is not a database that quizboard can use; give sqlite://FILE or postgres://…")
            }
            _ => Ok(Location(format!("sqlite:{}", text.replace('%', "%25").replace('?', "%3F").replace('#', "%23")))),
        }
    }

    pub fn memory() -> Location {
        Location(MEMORY.to_owned())
    }

    pub fn is_sqlite(&self) -> bool {
        self.0.starts_with("sqlite:")
    }

    fn is_memory(&self) -> bool {
        self.0.contains(":memory:") || self.0.contains("mode=memory")
    }

    pub(super) async fn connect(&self, create: bool) -> anyhow::Result<AnyPool> {
        sqlx::any::install_default_drivers();
        let mut url = self.0.clone();
        if create && self.is_sqlite() && !self.is_memory() && !url.contains("mode=") {
            url += if url.contains('?') { "&mode=rwc" } else { "?mode=rwc" };
        }
        let options = AnyPoolOptions::new().acquire_timeout(ACQUIRE_TIME);
        let options = match self.is_sqlite() {
            // A database in memory lives and dies with its one connection.
            true => options
                .max_connections(if self.is_memory() { 1 } else { 3 })
                .test_before_acquire(false)
                .idle_timeout(None)
                .max_lifetime(None)
                .after_connect(|connection, _| Box::pin(configure(connection, false))),
            false => options.max_connections(8),
        };
        let first_read = if self.is_sqlite() { "SELECT COUNT(*) FROM sqlite_master" } else { "SELECT 1" };
        // The pool would try again in silence, and then report only that it timed out.
        let tried = async { AnyConnection::connect(&url).await?.execute(first_read).await };
        match tokio::time::timeout(ACQUIRE_TIME, tried).await {
            Ok(Err(sqlx::Error::Database(error))) if self.is_sqlite() && is_damage(error.code().as_deref()) => {
                bail!("the database {self} is damaged, and was left untouched: {}. Restore a backup.", error.message())
            }
            Ok(Err(error)) if !self.is_sqlite() => Err(error),
            _ => options.connect(&url).await,
        }
        .with_context(|| format!("cannot open the database {self}"))
    }
}

/// SQLite's codes for a malformed file, and for one that is no database.
fn is_damage(code: Option<&str>) -> bool {
    code.and_then(|code| code.parse::<u32>().ok()).is_some_and(|code| matches!(code & 0xff, 11 | 26))
}

/// Never fails: the pool would hide the cause, which the connection's first query reports instead.
async fn configure(connection: &mut AnyConnection, is_writer: bool) -> sqlx::Result<()> {
    for settings in [SQLITE_SETTINGS].into_iter().chain(is_writer.then_some(WRITERS_SHARE)) {
        let _ = connection.execute(settings).await;
    }
    Ok(())
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let address = self.0.split('?').next().unwrap_or_default();
        match address.rsplit_once('@').filter(|_| !self.is_sqlite()) {
            Some((_, server)) => write!(f, "postgres://{server}"),
            None => f.write_str(address),
        }
    }
}

impl Store {
    /// Creates a SQLite file that is missing.
    pub async fn open(location: &Location) -> anyhow::Result<Store> {
        Store::migrated(location.connect(true).await?, location).await
    }

    pub(super) async fn migrated(pool: AnyPool, location: &Location) -> anyhow::Result<Store> {
        refuse_newer(&pool, location).await?;
        for attempt in 1..=MIGRATION_ATTEMPTS {
            match migrate(&pool, location).await {
                Ok(()) => break,
                Err(_) if attempt < MIGRATION_ATTEMPTS => tokio::time::sleep(Duration::from_millis(50) * attempt).await,
                Err(error) => return Err(error.context(format!("cannot prepare the database {location}"))),
            }
        }
        if !location.is_sqlite() || location.is_memory() {
            return Ok(Store { writer: Writer::start(pool.clone(), None), pool });
        }
        // A SQLite connection drops its whole cache when another has written, so the writer keeps to one.
        let writing = pool.options().clone().max_connections(1);
        let writing = writing.after_connect(|connection, _| Box::pin(configure(connection, true)));
        let writing = writing.connect_with((*pool.connect_options()).clone()).await;
        let writing = writing.with_context(|| format!("cannot open the database {location}"))?;
        Ok(Store { writer: Writer::start(writing, Some(pool.clone())), pool })
    }

    /// A consistent copy of a SQLite database, which may be in use.
    pub async fn back_up(location: &Location, file: &Path) -> anyhow::Result<()> {
        ensure!(location.is_sqlite(), "{location} is a PostgreSQL database; back it up with pg_dump");
        ensure!(!file.exists(), "{} exists already; name a new file", file.display());
        let pool = location.connect(false).await?;
        let name = file.to_str().context("the file's name is not valid text")?;
        let copied = sqlx::query("VACUUM INTO $1").bind(name).execute(&pool).await;
        pool.close().await;
        if copied.is_err() {
            // Half a backup would pass for a whole one.
            let _ = std::fs::remove_file(file);
        }
        copied.map(drop).with_context(|| format!("cannot write {}", file.display()))
    }
}

async fn migrate(pool: &AnyPool, location: &Location) -> anyhow::Result<()> {
    if location.is_sqlite() {
        pool.execute("PRAGMA journal_mode = WAL").await?;
    }
    Ok(MIGRATOR.run(pool).await?)
}

/// Before anything is written. A database that has no record of migrations is new.
async fn refuse_newer(pool: &AnyPool, location: &Location) -> anyhow::Result<()> {
    let query = sqlx::query_scalar("SELECT version FROM _sqlx_migrations ORDER BY version DESC LIMIT 1");
    let stored: Option<i64> = query.fetch_optional(pool).await.unwrap_or(None);
    let known = MIGRATOR.iter().map(|migration| migration.version).max().unwrap_or(0);
    if let Some(stored) = stored.filter(|&stored| stored > known) {
        bail!(
            "the database {location} is from a newer version of quizboard (schema {stored}; this one knows {known}), \
             and was left untouched. Upgrade quizboard, or restore a backup."
        );
    }
    Ok(())
}
