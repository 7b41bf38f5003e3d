//! The bot as a process.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{ExitStatus, Output, Stdio};
use std::sync::{Arc, OnceLock};

use rustix::process::{Pid, Signal, kill_process};
use sqlx::{AssertSqlSafe, Connection, PgConnection};
use tempfile::TempDir;
use tokio::process::{Child, Command};

use super::BOT_TOKEN;
use super::world::Shared;

/// An empty schema on the server that `TEST_POSTGRES_URL` names.
struct Schema {
    server: String,
    name: String,
}

impl Schema {
    fn create() -> Option<Self> {
        let server = std::env::var("TEST_POSTGRES_URL").ok().filter(|url| !url.is_empty())?;
        let schema = Self { server, name: format!("test_{:016x}", rand::random::<u64>()) };
        schema.execute(format!("CREATE SCHEMA {}", schema.name)).expect("a schema at TEST_POSTGRES_URL");
        Some(schema)
    }

    fn url(&self) -> String {
        let joint = if self.server.contains('?') { '&' } else { '?' };
        format!("{}{joint}options=-c%20search_path%3D{}", self.server, self.name)
    }

    /// On a thread of its own, since the caller is not async and may be inside a runtime.
    fn execute(&self, sql: String) -> sqlx::Result<()> {
        let server = self.server.clone();
        let work = async move {
            let mut connection = PgConnection::connect(&server).await?;
            sqlx::raw_sql(AssertSqlSafe(sql)).execute(&mut connection).await?;
            connection.close().await
        };
        let run = || tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(work);
        std::thread::spawn(run).join().expect("no panic in a query")
    }
}

impl Drop for Schema {
    fn drop(&mut self) {
        // A test that failed may still hold a lock, and then the schema stays.
        let _ = self.execute(format!("SET lock_timeout = '1s'; DROP SCHEMA {} CASCADE", self.name));
    }
}

/// Where a bot runs. It holds the default database and the log.
pub(super) struct Folder {
    path: TempDir,
    schema: OnceLock<Option<Schema>>,
}

impl Folder {
    fn file(&self, name: &str) -> PathBuf {
        self.path.path().join(name)
    }

    fn log(&self) -> String {
        String::from_utf8_lossy(&fs::read(self.file("bot.log")).unwrap_or_default()).into_owned()
    }

    pub fn log_tail(&self) -> String {
        let log = self.log();
        let lines: Vec<_> = log.lines().collect();
        lines[lines.len().saturating_sub(40)..].join("\n")
    }
}

/// How to start a bot. Its environment holds only what is set here. A clone shares the folder,
/// so it starts another process on the same database and log.
#[derive(Clone)]
#[must_use = "nothing runs until it is started"]
pub struct Launch {
    program: PathBuf,
    args: Vec<OsString>,
    /// `None` unsets a variable.
    env: BTreeMap<String, Option<OsString>>,
    shards: u64,
    registers: bool,
    folder: Arc<Folder>,
    shared: Arc<Shared>,
}

impl Launch {
    pub(super) fn new(shared: &Arc<Shared>) -> Self {
        let folder = Arc::new(Folder { path: TempDir::new().expect("a temporary folder"), schema: OnceLock::new() });
        shared.lock().folders.push(folder.clone());
        let url = format!("http://{}", shared.address);
        let launch = Self {
            program: env!("CARGO_BIN_EXE_quizboard").into(),
            args: Vec::new(),
            env: BTreeMap::new(),
            shards: shared.config.shards,
            registers: true,
            folder,
            shared: shared.clone(),
        };
        // With the proxy set, a request that strays toward Discord ends here, as a breach.
        launch.env("DISCORD_API_URL", &url).env("HTTPS_PROXY", url).env("BOARD_TILES", "off")
    }

    /// As in production. Most tests do without, since the upload takes a quarter of a minute.
    pub fn with_tiles(self) -> Self {
        self.without_env("BOARD_TILES")
    }

    /// Runs another program than `quizboard`.
    pub fn program(mut self, program: impl Into<PathBuf>) -> Self {
        self.program = program.into();
        self
    }

    pub fn arg(mut self, arg: impl Into<OsString>) -> Self {
        self.args.push(arg.into());
        self
    }

    /// Sets a variable, also over `DISCORD_TOKEN` or `DATABASE_URL`.
    pub fn env(mut self, name: &str, value: impl Into<OsString>) -> Self {
        self.env.insert(name.into(), Some(value.into()));
        self
    }

    pub fn without_env(mut self, name: &str) -> Self {
        self.env.insert(name.into(), None);
        self
    }

    /// The path that production takes: no `DISCORD_API_URL`, so HTTPS,
    /// which the stand-in receives as a proxy.
    pub fn through_proxy(self) -> Self {
        let certificate = self.folder.file("certificate.pem");
        fs::write(&certificate, self.shared.open_proxy()).expect("a writable folder");
        self.without_env("DISCORD_API_URL").env("SSL_CERT_FILE", certificate)
    }

    /// It is ready with this many shards, not with all. It opens one every 5 s.
    pub fn expect_shards(mut self, shards: u64) -> Self {
        self.shards = shards;
        self
    }

    /// It is ready without registering commands.
    pub fn expect_no_commands(mut self) -> Self {
        self.registers = false;
        self
    }

    /// The bot's working folder.
    pub fn folder(&self) -> &Path {
        self.folder.path.path()
    }

    /// Its database, unless that is on PostgreSQL.
    pub fn database_file(&self) -> PathBuf {
        self.folder.file("quizboard.db")
    }

    /// Gives it that file for its database, even when `TEST_POSTGRES_URL` is set.
    pub fn on_sqlite(self) -> Self {
        let database = self.sqlite_url();
        self.env("DATABASE_URL", database)
    }

    fn sqlite_url(&self) -> String {
        format!("sqlite://{}", self.database_file().display())
    }

    /// For a test that opens the bot's database itself. By default it is a fresh schema at `TEST_POSTGRES_URL`,
    /// or without that variable a SQLite file.
    pub fn database_url(&self) -> String {
        match self.env.get("DATABASE_URL") {
            Some(chosen) => chosen.as_ref().map_or_else(|| self.sqlite_url(), |url| url.to_string_lossy().into_owned()),
            None => {
                self.folder.schema.get_or_init(Schema::create).as_ref().map_or_else(|| self.sqlite_url(), Schema::url)
            }
        }
    }

    pub fn is_on_postgres(&self) -> bool {
        self.database_url().starts_with("postgres")
    }

    /// Runs a command such as `backup FILE` to its end, in the bot's folder and with the bot's settings.
    pub async fn run(&self, args: &[&str]) -> Output {
        let (mut command, _) = self.command();
        let Ok(output) = tokio::time::timeout(self.shared.config.patience, command.args(args).output()).await else {
            self.shared.fail(None, &format!("gave up waiting for {args:?} to end"))
        };
        output.expect("the output of our own child")
    }

    /// Starts the bot and waits until it is ready.
    pub async fn start(self) -> Bot {
        let mut bot = self.spawn();
        bot.ready().await;
        bot
    }

    /// Starts the bot without waiting.
    pub fn spawn(self) -> Bot {
        let log =
            || fs::File::options().create(true).append(true).open(self.folder.file("bot.log")).expect("a log file");
        let (mut command, process) = self.command();
        let child = command.stdout(log()).stderr(log()).spawn();
        let child = child.unwrap_or_else(|error| panic!("cannot run {}: {error}", self.program.display()));
        Bot { launch: self, process, child }
    }

    /// With the number by which the stand-in will know the process.
    fn command(&self) -> (Command, u32) {
        let process = {
            let mut world = self.shared.lock();
            world.processes += 1;
            world.processes
        };
        let mut command = Command::new(&self.program);
        command.args(&self.args).current_dir(self.folder()).env_clear().kill_on_drop(true).stdin(Stdio::null());
        command.env("NO_COLOR", "1").env("DISCORD_TOKEN", format!("{BOT_TOKEN}-{process}"));
        command.env("DATABASE_URL", self.database_url());
        for (name, value) in &self.env {
            match value {
                Some(value) => command.env(name, value),
                None => command.env_remove(name),
            };
        }
        (command, process)
    }
}

/// A bot process. It is killed on drop.
pub struct Bot {
    /// How it was started, and how [`Self::restart`] starts it again.
    pub launch: Launch,
    process: u32,
    child: Child,
}

impl Bot {
    /// Waits until its shards have identified and its commands are registered.
    pub async fn ready(&mut self) {
        let Self { launch, process, child } = self;
        let ready = launch.shared.wait("the bot to be ready", |world| {
            let registered = !launch.registers || world.registered.contains(process);
            (registered && world.gateway.shards_of(*process) >= launch.shards).then_some(())
        });
        tokio::select! {
            () = ready => {}
            status = child.wait() => launch.shared.fail(None, &format!("the bot ended before it was ready: {status:?}")),
        }
    }

    /// Panics if it has ended.
    pub fn pid(&self) -> u32 {
        self.child.id().expect("the bot has ended")
    }

    pub fn is_running(&mut self) -> bool {
        matches!(self.child.try_wait(), Ok(None))
    }

    /// All that the processes in its folder have printed.
    pub fn log(&self) -> String {
        self.launch.folder.log()
    }

    /// `kill -9`. The interactions in flight are excused.
    pub async fn kill(&mut self) {
        let _ = self.child.start_kill();
        self.wait().await;
        self.launch.shared.lock().excuse_in_flight();
    }

    /// Sends SIGTERM and waits for the end. The interactions in flight must still be answered.
    pub async fn terminate(&mut self) -> ExitStatus {
        self.launch.shared.lock().disturbed = true;
        let pid = i32::try_from(self.pid()).ok().and_then(Pid::from_raw).expect("a process id");
        kill_process(pid, Signal::TERM).expect("a signal to our own child");
        self.wait().await
    }

    /// Waits for it to end.
    pub async fn wait(&mut self) -> ExitStatus {
        let shared = &self.launch.shared;
        let Ok(status) = tokio::time::timeout(shared.config.patience, self.child.wait()).await else {
            shared.fail(None, "gave up waiting for the bot to end")
        };
        shared.lock().gateway.end_sessions(Some(self.process));
        status.expect("the status of our own child")
    }

    /// Kills it if it runs, starts it again on the same database, and waits until it is ready.
    pub async fn restart(&mut self) {
        if self.child.id().is_some() {
            self.kill().await;
        }
        *self = self.launch.clone().start().await;
    }
}
