//! A stand-in, a bot and the channels that play on it.

use std::cell::Cell;
use std::collections::VecDeque;
use std::time::Duration;

use crate::Flags;
use crate::crowd::{self, Pace, Tally};
use crate::players::{self, OWN_PACK, Players};
use crate::standin::{Bot, Config, Discord, File, Id, Permissions};

/// The command, Join and Begin.
const CLICKS_TO_OPEN: u32 = 3;
/// For the bot to take in its servers, or to send the edits that follow its replies.
const SETTLING: Duration = Duration::from_secs(1);

pub async fn light_discord() -> Discord {
    Discord::with(Config { light: true, ..Config::default() }).await
}

#[derive(Clone, Copy)]
pub struct Scene {
    pub games: u32,
    pub games_a_server: u32,
    /// The size of a pack that each server imports and plays with, in place of the built-in ones.
    pub own_questions: Option<u32>,
}

pub struct Stage {
    pub bot: Bot,
    pub discord: Discord,
    pub guilds: Vec<Id>,
    pub channels: VecDeque<Players>,
    scene: Scene,
}

impl Stage {
    /// The bot is connected, and no game is open.
    pub async fn set(flags: &Flags, scene: Scene, database: Option<&str>) -> Stage {
        let discord = light_discord().await;
        let guilds: Vec<_> = (0..scene.games.div_ceil(scene.games_a_server)).map(|_| discord.guild("League")).collect();
        let players = |number: u32| {
            let channel = guilds[number as usize % guilds.len()].text_channel("trivia");
            Players::new(&discord, channel, number, scene.own_questions.map(|_| OWN_PACK))
        };
        let channels = (0..scene.games).map(players).collect();
        let launch = flags.program.iter().fold(discord.bot().on_sqlite(), |launch, program| {
            launch.program(program.canonicalize().expect("--program names a file"))
        });
        let bot = database.iter().fold(launch, |launch, url| launch.env("DATABASE_URL", url)).start().await;
        tokio::time::sleep(SETTLING).await;
        Stage { bot, discord, guilds: guilds.iter().map(|guild| guild.id).collect(), channels, scene }
    }

    pub async fn open_games(&mut self, warm_up: u32) {
        if let Some(questions) = self.scene.own_questions {
            self.import(&players::pack_file(questions)).await;
        }
        let tally = self.play(self.scene.games * (CLICKS_TO_OPEN + warm_up), Pace::Rush).await;
        assert_eq!(tally.refused, 0, "moves were refused in the warm-up\n{}", self.bot.log());
        self.settle().await;
    }

    async fn import(&self, file: &str) {
        for players in self.channels.iter().take(self.guilds.len()) {
            let manager = players.party.host().clone().with_permissions(Permissions::MANAGE_GUILD);
            let import = manager.command(&players.party.channel, "questions import").option("name", OWN_PACK);
            let preview = import.option("file", File::new("league.csv", file)).await.outcome().await;
            manager.click(&preview, "Confirm").await.outcome().await;
        }
    }

    pub async fn play(&mut self, clicks: u32, pace: Pace) -> Tally {
        crowd::drive(&self.bot, &mut self.channels, clicks, pace, Players::next_click).await
    }

    /// Plays at 100 clicks a second for as long as `other` takes.
    pub async fn play_beside<T>(&mut self, other: impl AsyncFnOnce(&Discord) -> T) -> (Tally, T) {
        let (Stage { bot, discord, channels, .. }, done) = (self, Cell::new(false));
        let clicking = async {
            let mut tally = Tally::default();
            while !done.get() {
                tally.add(crowd::drive(bot, channels, 10, Pace::Fixed(100), Players::next_click).await);
            }
            tally
        };
        let other = async {
            let outcome = other(discord).await;
            done.set(true);
            outcome
        };
        tokio::join!(biased; clicking, other)
    }

    pub async fn ask_for_leaderboards(&mut self, count: u32, pace: Pace) -> Tally {
        crowd::drive(&self.bot, &mut self.channels, count, pace, |players| players.party.start("leaderboard")).await
    }

    pub async fn settle(&self) {
        tokio::time::sleep(SETTLING).await;
    }

    /// All requests so far, and those that count toward Discord's global limit.
    pub fn requests(&self) -> (u64, u64) {
        let counts = self.discord.request_counts();
        (counts.values().sum(), counts.iter().filter(|(kind, _)| kind.is_global()).map(|(_, count)| count).sum())
    }
}
