//! Moves SQLite's log into the database beside the writer. By itself the writer would do it inside a commit, and
//! every game would wait for the disk.

use sqlx::{AnyPool, Executor};
use tokio::task::JoinHandle;

/// About 3 MB of log.
const WRITES: usize = 250;
/// The log starts afresh only once it is wholly moved, which beside a busy writer it never is. So at this many
/// pages of 4 KB, the writer moves the last few itself.
pub(super) const WRITERS_SHARE: &str = "PRAGMA wal_autocheckpoint = 16000";

pub(super) struct Checkpoints {
    pool: AnyPool,
    writes: usize,
    running: Option<JoinHandle<()>>,
}

impl Checkpoints {
    pub fn new(pool: AnyPool) -> Checkpoints {
        Checkpoints { pool, writes: 0, running: None }
    }

    pub fn count(&mut self, writes: usize) {
        self.writes += writes;
        if self.writes >= WRITES && self.running.as_ref().is_none_or(JoinHandle::is_finished) {
            let pool = self.pool.clone();
            self.writes = 0;
            self.running = Some(tokio::spawn(async move {
                if let Err(error) = pool.execute("PRAGMA wal_checkpoint(PASSIVE)").await {
                    tracing::warn!(%error, "cannot move the database's log into it");
                }
            }));
        }
    }
}
