//! A channel with a quiz in it, and a host's hands on the panel.

use std::ops::Deref;

use super::*;
use crate::sitting::manager;
use crate::standin::{Channel, File, Guild};

/// On a server of its own.
pub struct Room {
    pub guild: Guild,
    pub channel: Channel,
    pub host: User,
    pub manager: User,
}

impl Deref for Room {
    type Target = Channel;

    fn deref(&self) -> &Channel {
        &self.channel
    }
}

impl Room {
    pub fn new(discord: &Discord) -> Room {
        let guild = discord.guild("Pub");
        Room { channel: guild.text_channel("quiz"), guild, host: discord.user("Hal"), manager: manager(discord) }
    }

    /// Its server plays `csv` by default, as the pack `Friday`.
    pub async fn with_sheet(discord: &Discord, csv: &str) -> Room {
        let room = Room::new(discord);
        let (meg, office) = (&room.manager, room.guild.text_channel("office"));
        let upload = meg.command(&office, "questions import").option("file", File::new("Friday.csv", csv));
        told(meg.click(&upload.await.outcome().await, "Confirm"), "is saved").await;
        told(meg.command(&office, "settings").option("quiz_pack", "Friday"), "Saved").await;
        room
    }

    pub fn start(&self) -> Action {
        self.host.command(self, "quiz start").option("clock", UNHURRIED)
    }

    pub fn start_hosted(&self) -> Action {
        self.start().option("advance", "host")
    }

    pub async fn lobby(&self, start: Action) -> Message {
        start.await;
        self.wait_for_button("Begin").await
    }

    /// Gives the first question of a quiz that runs itself.
    pub async fn begin(&self, start: Action) -> Message {
        self.host.click(&self.lobby(start).await, "Begin").await;
        self.question(1).await
    }

    /// Gives the panel of a host-run quiz at its first card.
    pub async fn begin_hosted(&self, start: Action) -> Desk<'_> {
        self.lobby(start.option("advance", "host")).await;
        let mut desk = self.desk(&self.host).await;
        desk.press("Begin").await;
        desk
    }

    /// Waits until the live message holds `text`.
    pub async fn shows(&self, text: &str) -> Message {
        self.wait_for_controls(&format!("{text:?}"), |live| words(live).contains(text)).await
    }

    /// Waits until it can be answered.
    pub async fn question(&self, number: usize) -> Message {
        let heading = format!("Question {number} of");
        self.wait_for_controls(&heading, |live| live.text().contains(&heading) && is_open(live)).await
    }

    pub async fn podium(&self) -> Message {
        self.shows("🏆").await
    }

    /// Gives the receipt.
    pub async fn answer(&self, person: &User, question: &Message, text: &str) -> Message {
        fill(person, question, "Answer", &[text]).await.await.outcome().await
    }

    /// Waits until the person has one private message, and it holds `text`.
    pub async fn receipt(&self, person: &User, text: &str) -> Message {
        let sole = |all: &[Message]| match Vec::from_iter(all.iter().filter(|it| it.only_for == Some(person.id)))[..] {
            [only] if words(only).contains(text) => Some(only.clone()),
            _ => None,
        };
        self.wait_for(&format!("{}'s one receipt to say {text:?}", person.name), sole).await
    }

    /// The first of `members` makes it.
    pub async fn team(&self, name: &str, members: &[&User]) {
        told(fill(members[0], &self.controls(), "New team", &[name]).await, name).await;
        for member in &members[1..] {
            let offer = member.command(self, "quiz join").await.outcome().await;
            told(pick(member, &offer, "Join", name), name).await;
        }
    }

    pub async fn desk(&self, host: &User) -> Desk<'_> {
        Desk { room: self, host: host.clone(), page: host.command(self, "quiz host").await.outcome().await }
    }

    /// No version of any message that one of `people` could see has held `secret`.
    #[track_caller]
    pub fn assert_kept_from(&self, people: &[&User], secret: &str) {
        let seen = self.history().into_iter().filter(|it| people.iter().any(|person| it.visible_to(person.id)));
        seen.for_each(|message| assert!(!format!("{message:?}").contains(secret), "{secret:?} in {message:?}"));
    }

    /// Those whom the leaderboard gives one win, as in "Ann and Bob".
    pub async fn winners(&self) -> String {
        let board = self.manager.command(&self.guild.text_channel("scores"), "leaderboard").await.outcome().await;
        let names = |line: &str| Some(line.split_once(". ")?.1.split_once(" 1 win")?.0.to_owned());
        Vec::from_iter(words(&board).lines().filter_map(names)).join(", ")
    }
}

pub fn is_open(live: &Message) -> bool {
    live.button("A").or(live.button("Answer")).is_some()
}

/// A host's panel, as the last reply left it.
pub struct Desk<'a> {
    room: &'a Room,
    host: User,
    pub page: Message,
}

impl Desk<'_> {
    async fn take(&mut self, action: Action) -> &mut Self {
        self.page = action.await.outcome().await;
        assert_eq!(self.page.only_for, Some(self.host.id), "{}", self.page.render());
        self
    }

    /// Presses the first button whose label holds `label`.
    pub async fn press(&mut self, label: &str) -> &mut Self {
        let button = self.page.button(label).or_else(|| self.page.buttons().find(|it| it.caption().contains(label)));
        let button = button.unwrap_or_else(|| self.room.fail(&format!("no {label:?} in:\n{}", self.page.render())));
        self.take(self.host.click_id(&self.place(), &button.custom_id)).await
    }

    /// The panel moves down as the quiz goes on.
    fn place(&self) -> Message {
        let newest = self.room.messages().into_iter().rfind(|it| it.only_for == Some(self.host.id));
        self.room.message(self.page.id).or(newest).unwrap_or_else(|| self.page.clone())
    }

    pub async fn pick(&mut self, menu: &str, label: &str) -> &mut Self {
        self.take(pick(&self.host, &self.page, menu, label)).await
    }

    pub async fn fill(&mut self, label: &str, text: &str) -> &mut Self {
        self.take(fill(&self.host, &self.page, label, &[text]).await).await
    }

    /// Opens the panel anew.
    pub async fn reopen(&mut self) -> &mut Self {
        self.take(self.host.command(self.room, "quiz host")).await
    }

    pub async fn turn_to(&mut self, person: &User) -> &mut Self {
        self.take(self.host.command(self.room, "quiz host").option("person", person)).await
    }

    /// Gives the question.
    pub async fn open(&mut self, number: usize) -> Message {
        self.press("Open").await.room.question(number).await
    }

    pub async fn close_and_reveal(&mut self) {
        self.press("Close").await.press("Reveal").await;
    }
}
