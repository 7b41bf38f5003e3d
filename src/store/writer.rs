//! Commits together the saves that are waiting, so that a busy bot pays for one transaction and not for many.

use std::time::Duration;

use sqlx::{AnyPool, Executor};
use tokio::sync::{mpsc, oneshot};
use tokio::task::JoinHandle;
use tokio::time::Instant;

use super::games::{Save, Saved, Showing};
use super::{Result, StoreError, saving};
use crate::ids::GameId;

const QUEUE: usize = 4_096;
const BATCH: usize = 128;
/// The least time from one commit to the next, while several games are moving. Nobody can feel it, and the moves
/// that come meanwhile share the cost.
const GATHERING: Duration = Duration::from_millis(20);
/// Longer than SQLite waits for a lock, so that its own error is the one that is logged.
const PATIENCE: Duration = Duration::from_secs(8);
/// About 3 MB of SQLite's log.
const WRITES_A_CHECKPOINT: usize = 250;

#[expect(clippy::large_enum_variant, reason = "it is queued in a box")]
pub(super) enum Job {
    Save(Save),
    Shown(Showing),
    /// A write that leaves nothing behind.
    Probe,
}

impl Job {
    fn game(&self) -> GameId {
        match self {
            Job::Save(save) => save.game,
            Job::Shown(showing) => showing.game,
            Job::Probe => GameId(0),
        }
    }
}

type Queued = Box<(Job, oneshot::Sender<Result<Saved>>)>;

#[derive(Clone)]
pub(super) struct Writer {
    queue: mpsc::Sender<Queued>,
    pool: AnyPool,
}

impl Writer {
    /// `checkpoints` is another pool on the same SQLite file.
    pub fn start(pool: AnyPool, checkpoints: Option<AnyPool>) -> Writer {
        let (sender, queue) = mpsc::channel(QUEUE);
        tokio::spawn(run(pool.clone(), queue, checkpoints));
        Writer { queue: sender, pool }
    }

    pub async fn write(&self, job: Job) -> Result<Saved> {
        let (reply, outcome) = oneshot::channel();
        let written = async {
            self.queue.send(Box::new((job, reply))).await.ok()?;
            outcome.await.ok()
        };
        tokio::time::timeout(PATIENCE, written).await.ok().flatten().unwrap_or(Err(StoreError::Unanswered))
    }

    pub async fn close(&self) {
        self.pool.close().await;
    }
}

async fn run(pool: AnyPool, mut queue: mpsc::Receiver<Queued>, checkpoints: Option<AnyPool>) {
    let (mut writes, mut checkpointing) = (0, None);
    let mut batch: Vec<Queued> = Vec::new();
    let (mut next_commit, mut last_game) = (Instant::now(), None);
    while queue.recv_many(&mut batch, BATCH).await > 0 {
        // A game on its own has nobody to wait for.
        let has_company = batch.iter().any(|queued| Some(queued.0.game()) != last_game);
        if has_company && batch.len() < BATCH && Instant::now() < next_commit {
            tokio::time::sleep_until(next_commit).await;
            let room = BATCH - batch.len();
            batch.extend(std::iter::from_fn(|| queue.try_recv().ok()).take(room));
        }
        (next_commit, last_game) = (Instant::now() + GATHERING, batch.last().map(|queued| queued.0.game()));
        // Whoever gave up waiting has told a player that the move was not saved.
        batch.retain(|queued| !queued.1.is_closed());
        writes += batch.len();
        if writes >= WRITES_A_CHECKPOINT && checkpointing.as_ref().is_none_or(JoinHandle::is_finished) {
            (writes, checkpointing) = (0, checkpoints.clone().map(|pool| tokio::spawn(checkpoint(pool))));
        }
        match commit(&pool, &batch).await {
            Ok(Saved::Done) => batch.drain(..).for_each(|queued| drop(queued.1.send(Ok(Saved::Done)))),
            outcome if batch.len() == 1 => drop(batch.remove(0).1.send(outcome)),
            // One bad or outdated save must not fail the others.
            _ => {
                for queued in batch.drain(..).filter(|queued| !queued.1.is_closed()) {
                    let outcome = commit(&pool, std::slice::from_ref(&queued)).await;
                    let _ = queued.1.send(outcome);
                }
            }
        }
    }
}

/// Moves SQLite's log into the database beside the writer. By itself the writer would do it inside a commit, and
/// every game would wait for the disk.
async fn checkpoint(pool: AnyPool) {
    if let Err(error) = pool.execute("PRAGMA wal_checkpoint(PASSIVE)").await {
        tracing::warn!(%error, "cannot move the database's log into it");
    }
}

/// All of them or none.
async fn commit(pool: &AnyPool, batch: &[Queued]) -> Result<Saved> {
    let (mut saves, mut showings, mut probes) = (Vec::new(), Vec::new(), false);
    for queued in batch {
        match &queued.0 {
            Job::Save(save) => saves.push(save),
            Job::Shown(showing) => showings.push(showing),
            Job::Probe => probes = true,
        }
    }
    let transaction = async {
        let mut db = pool.begin().await?;
        if probes {
            saving::probe(&mut db).await?;
        }
        if saving::write(&mut db, &saves).await? == Saved::Conflict
            || saving::write_shown(&mut db, &showings).await? == Saved::Conflict
        {
            db.rollback().await?;
            return Ok(Saved::Conflict);
        }
        db.commit().await?;
        Ok(Saved::Done)
    };
    tokio::time::timeout(PATIENCE, transaction).await.unwrap_or(Err(StoreError::Unanswered))
}
