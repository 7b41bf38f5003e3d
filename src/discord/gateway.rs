//! Keeps each shard connected. serenity's runner speaks the protocol, but its client would wait for ever on a
//! connection that hangs, so the runners are started and replaced here.

use std::sync::Arc;
use std::time::Duration;

use serenity::all::{
    ConnectionStage, GatewayIntents, Http, Shard, ShardId, ShardInfo, ShardManager, ShardManagerOptions,
    ShardMessenger, ShardRunner, ShardRunnerInfo, ShardRunnerMessage, ShardRunnerOptions,
};
use tokio::runtime::{Builder, Handle};
use tokio::sync::{Mutex, mpsc, oneshot};
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep, sleep_until, timeout};
use tokio_util::sync::CancellationToken;
use tokio_util::task::AbortOnDropHandle;

use tracing::instrument::WithSubscriber;

use super::closing::{self, Closed};
use super::pulse;
use super::relay::{Relay, Session};
use super::shards::Shards;

const INTENTS: GatewayIntents = GatewayIntents::GUILDS;
/// Discord takes one identify in this time.
const IDENTIFY_GAP: Duration = Duration::from_secs(5);
const CONNECT_TIME: Duration = Duration::from_secs(10);
/// 1,000 identifies in a day reset the token, so those that bring no session come ever more slowly.
const LONGEST_REST: Duration = Duration::from_mins(10);
const CLOSE_TIME: Duration = Duration::from_millis(600);
const NORMAL_CLOSE: u16 = 1000;

pub struct Gateway {
    pub url: String,
    pub http: Arc<Http>,
    pub events: Arc<Relay>,
    pub shards: Arc<Shards>,
    /// The runtime that serves games.
    pub games: Handle,
    pub stop: CancellationToken,
}

/// serenity's runners and poise each want one. Its task that starts shards goes to a runtime that never runs.
pub fn idle_manager(http: Arc<Http>) -> Arc<ShardManager> {
    let nowhere = Builder::new_current_thread().build().expect("it has no driver that could fail");
    let entered = nowhere.enter();
    let (manager, _) = ShardManager::new(ShardManagerOptions {
        data: Arc::default(),
        event_handlers: Vec::new(),
        raw_event_handlers: Vec::new(),
        framework: Arc::default(),
        shard_index: 0,
        shard_init: 0,
        shard_total: 0,
        ws_url: Arc::default(),
        http,
        intents: INTENTS,
        presence: None,
    });
    drop(entered);
    nowhere.shutdown_background();
    manager
}

impl Gateway {
    /// Ends when it is stopped, or Discord refuses the bot for good.
    pub async fn serve(self) -> anyhow::Result<()> {
        // serenity's reading of an event is a third of a move's work, and needs nothing of the game.
        let (runtime, (report, ended)) = (Builder::new_current_thread().enable_all().build()?, oneshot::channel());
        std::thread::Builder::new().name("gateway".into()).spawn(move || {
            let _ = report.send(runtime.block_on(self.keep_all_connected()));
        })?;
        ended.await?
    }

    async fn keep_all_connected(self) -> anyhow::Result<()> {
        let (gateway, next_identify) = (Arc::new(self), Arc::new(Mutex::new(Instant::now())));
        let keep = |shard| gateway.clone().keep_connected(shard, next_identify.clone());
        let mut shards: JoinSet<_> = gateway.shards.own().map(keep).collect();
        while let Some(ended) = shards.join_next().await {
            ended??;
        }
        Ok(())
    }

    async fn keep_connected(self: Arc<Self>, shard: u32, next_identify: Arc<Mutex<Instant>>) -> anyhow::Result<()> {
        let mut rest = Duration::ZERO;
        while let Some((socket, url)) = self.stop.run_until_cancelled(self.connect(shard, rest, &next_identify)).await {
            self.shards.begin_session(shard);
            self.listen(shard, socket, Session { relay: self.events.clone(), url }).await?;
            rest = match self.shards.events_heard(shard) {
                0 => (rest * 2).clamp(IDENTIFY_GAP, LONGEST_REST),
                _ => Duration::ZERO,
            };
        }
        Ok(())
    }

    async fn connect(&self, shard: u32, rest: Duration, next_identify: &Mutex<Instant>) -> (Shard, Arc<Mutex<String>>) {
        let url = Arc::new(Mutex::new(self.url.clone()));
        sleep(rest).await;
        loop {
            let mut turn = next_identify.lock().await;
            sleep_until(*turn).await;
            let info = ShardInfo { id: ShardId(shard), total: self.shards.count() };
            let opened = timeout(CONNECT_TIME, Shard::new(url.clone(), self.http.token(), info, INTENTS, None)).await;
            *turn = Instant::now() + IDENTIFY_GAP;
            match opened {
                Ok(Ok(socket)) => return (socket, url),
                Ok(Err(error)) => tracing::warn!(shard, %error, "cannot connect to Discord; trying again"),
                Err(_) => tracing::warn!(shard, "connecting to Discord took too long; trying again"),
            }
        }
    }

    /// Runs one session, through any resumes.
    async fn listen(&self, shard: u32, socket: Shard, session: Session) -> anyhow::Result<()> {
        let (id, manager) = (ShardId(shard), idle_manager(self.http.clone()));
        // A runner that has lost its session waits 5 s for this before it returns.
        manager.shutdown_finished(id);
        let mut runner = ShardRunner::new(ShardRunnerOptions {
            data: Arc::default(),
            event_handlers: Vec::new(),
            raw_event_handlers: vec![Arc::new(session)],
            framework: None,
            manager: manager.clone(),
            shard: socket,
            http: self.http.clone(),
        });
        let messenger = ShardMessenger::new(&runner);
        let info = ShardRunnerInfo { latency: None, runner_tx: messenger.clone(), stage: ConnectionStage::Handshake };
        manager.runners.lock().await.insert(id, info);

        // After a close frame with no code, a runner spins without yielding. Only a send, from another thread, ends that.
        let watch = AbortOnDropHandle::new(self.games.spawn(pulse::watch(self.shards.clone(), shard, manager)));
        let ((report, mut closings), hang_up) = (mpsc::unbounded_channel(), messenger.clone());
        let mut running = Box::pin(runner.run().with_subscriber(closing::listener(move |closed| {
            let _ = report.send(closed);
            hang_up.websocket_message(serde_json::json!({"op": 1, "d": null}).to_string().into());
        })));
        let mut closed = None;
        tokio::select! {
            ended = &mut running => ended?,
            code = closings.recv() => closed = code,
            _ = watch => tracing::warn!(shard, "Discord does not answer on the connection; opening another"),
            () = self.stop.cancelled() => {
                messenger.send_to_shard(ShardRunnerMessage::Shutdown(id, NORMAL_CLOSE));
                let _ = timeout(CLOSE_TIME, running).await;
                return Ok(());
            }
        }
        self.shards.end_session(shard);
        match closed.or(closings.try_recv().ok()) {
            Some(closed @ Closed::NoSession) => tracing::warn!(shard, "{closed}; opening another"),
            Some(closed) => return Err(closed.into()),
            None => {}
        }
        Ok(())
    }
}
