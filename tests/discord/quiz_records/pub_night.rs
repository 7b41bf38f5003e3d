//! A small quiz that its host runs step by step, and the spreadsheet that comes of it.

use std::time::Duration;

use crate::operator::database::Database;
use crate::party::{is_final, unescape};
use crate::standin::{Action, Bot, Channel, Config, Discord, File, Message, Permissions, User};

const SHEET: &str = "Round,Question,Answer,Points
Rivers,Which river runs through Lisbon?,Tagus,1
Rivers,Which river runs through Paris?,Seine,1
Books,Who wrote Emma?,Austen,2
Books,Who wrote Ulysses?,Joyce,0.5
";

pub struct Pub {
    pub discord: Discord,
    pub bot: Bot,
    pub database: Database,
    pub channel: Channel,
    pub manager: User,
    pub host: User,
}

pub async fn privately(action: Action) -> Message {
    let message = action.await.outcome().await;
    assert!(message.only_for.is_some(), "everybody can read:\n{}", message.render());
    message
}

#[track_caller]
pub fn shows(message: &Message, parts: &[&str]) {
    let text = unescape(&message.text().replace("**", ""));
    for part in parts {
        assert!(text.contains(part), "no {part:?} in:\n{text}");
    }
}

/// Each row, with bars between its cells.
pub fn rows(csv: &[u8]) -> Vec<String> {
    let csv = csv.strip_prefix("\u{feff}".as_bytes()).expect("Excel needs a byte order mark");
    let mut reader = csv::ReaderBuilder::new().has_headers(false).from_reader(csv);
    reader.records().map(|row| Vec::from_iter(&row.unwrap()).join("|")).collect()
}

impl Pub {
    /// With the pack "Friday".
    pub async fn open() -> Pub {
        // A debug build is slow over the largest quiz.
        let discord = Discord::with(Config { patience: Duration::from_secs(300), ..Config::default() }).await;
        let (channel, host) = (discord.guild("Pub").text_channel("quiz"), discord.user("Hosea Quux"));
        let manager = discord.user("Meg").with_permissions(Permissions::MANAGE_GUILD);
        let bot = discord.bot().start().await;
        let import = manager.command(&channel, "questions import").option("file", File::new("Friday.csv", SHEET));
        privately(manager.click(&privately(import).await, "Confirm")).await;
        Pub { database: Database::of(&bot.launch).await, discord, bot, channel, manager, host }
    }

    pub fn start(&self) -> Action {
        let start = self.host.command(&self.channel, "quiz start").option("pack", "Friday");
        start.option("advance", "host").option("clock", 300)
    }

    /// Opens the host's panel, at a person's page if one is given, and presses or picks each label in turn.
    pub async fn at_desk(&self, person: Option<&User>, labels: &[&str]) -> Message {
        let command = self.host.command(&self.channel, "quiz host");
        let mut desk = privately(person.into_iter().fold(command, |it, person| it.option("person", person))).await;
        for &label in labels {
            let option = desk.selects().flat_map(|menu| &menu.options).find(|option| option.label.contains(label));
            let step = match option.filter(|_| desk.button(label).is_none()) {
                Some(option) => self.host.select(&desk, &[&option.label]),
                None => self.host.click(&desk, label),
            };
            desk = privately(step).await;
        }
        desk
    }

    pub async fn fill_in(&self, person: &User, message: &Message, label: &str, text: &str) {
        privately(person.submit(person.click(message, label).await.modal(), &[text])).await;
    }

    /// The host opens the next question, and closes and reveals it once these people have answered.
    pub async fn ask(&self, answers: &[(&User, &str)]) {
        let before = self.channel.controls().id;
        let desk = self.at_desk(None, &["Open"]).await;
        let is_next = |board: &Message| board.id > before && board.button("Answer").is_some();
        let question = self.channel.wait_for_controls("the question", is_next).await;
        for (person, text) in answers {
            self.fill_in(person, &question, "Answer", text).await;
        }
        privately(self.host.click(&privately(self.host.click(&desk, "Close")).await, "Reveal")).await;
    }

    /// From the first round's card to the podium. Each person has an answer to each question.
    pub async fn play_out(&self, players: &[(&User, [&str; 4])]) -> Message {
        for number in 0..4 {
            if number == 2 {
                self.at_desk(None, &["Next round"]).await;
            }
            self.ask(&Vec::from_iter(players.iter().map(|(person, answers)| (*person, answers[number])))).await;
        }
        self.at_desk(None, &["Final scores"]).await;
        self.channel.wait_for_controls("the podium", is_final).await
    }

    pub async fn begin(&self, start: Action) {
        start.await;
        self.channel.wait_for_button("Begin").await;
        self.at_desk(None, &["Begin"]).await;
    }

    pub async fn end_early(&self) {
        self.at_desk(None, &["End", "End the quiz"]).await;
    }

    pub fn results(&self, person: &User) -> Action {
        person.command(&self.channel, "quiz results")
    }

    pub async fn sheet(&self) -> Vec<String> {
        rows(&privately(self.results(&self.manager)).await.files[0].bytes)
    }

    pub async fn delete(&self, person: &User) {
        let stored = privately(person.command(&self.channel, "privacy")).await;
        shows(&privately(person.click(&stored, "Delete my data")).await, &["is deleted"]);
    }

    pub async fn assert_no_trace(&self, person: &User, typed: &[&str]) {
        for text in [&person.id.to_string(), person.name.as_str()].iter().chain(typed) {
            assert_eq!(self.database.tables_with(text).await, [""; 0], "{text}");
        }
    }
}
