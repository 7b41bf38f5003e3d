//! A host and a crowd at one quiz, in a server of their own.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use futures_util::StreamExt;
use futures_util::stream::FuturesUnordered;

use crate::crowd::NEVER;
use crate::players::{self, OWN_PACK};
use crate::standin::{Action, Channel, Discord, File, Message, Permissions, Reply, User};

pub const QUESTIONS: u32 = 40;
/// Between two people's answers: 1,000 in 2 s.
const GAP: Duration = Duration::from_millis(2);
const TEAMS: usize = 25;
/// The largest team whose members are each shown the others' answers, which is the dearest kind.
const WATCHFUL_TEAM: usize = 30;
/// A right one, a near miss and two wrong ones.
const TYPED: [&str; 4] = ["Tampere", "Tampare", "Oslo", "Helsinki I think"];
const LETTERS: [&str; 4] = ["A", "B", "C", "D"];
const LOOKING_GAP: Duration = Duration::from_millis(20);
const PATIENCE: Duration = Duration::from_secs(60);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Manner {
    Buttons,
    Form,
    Teams,
}

/// What came of everybody answering one question.
#[derive(Default)]
pub struct Burst {
    /// For each answer's receipt, and for each form.
    pub waits: Vec<Duration>,
    pub forms: usize,
    pub receipts: usize,
    /// The answer that each team sent last, as its author's id and its text.
    last_sent: HashMap<usize, (u64, String)>,
}

impl Burst {
    pub fn lost(&self, stored: &HashMap<u64, String>) -> usize {
        self.last_sent.values().filter(|(person, text)| stored.get(person) != Some(text)).count()
    }
}

pub struct Audience {
    pub channel: Channel,
    pub people: Vec<User>,
    host: User,
    manner: Manner,
    /// How many questions have been opened.
    pub asked: u32,
}

/// Timed from when it was due.
async fn timed(action: Action, due: Instant) -> (Duration, Option<Reply>) {
    let (late, reply) = (due.elapsed(), action.fire().reply().await);
    (late + reply.as_ref().map_or(NEVER, |reply| reply.latency), reply)
}

fn control<'a>(message: &'a Message, verb: &str) -> Option<&'a str> {
    message.controls().map(|control| control.custom_id.as_str()).find(|id| id.contains(verb))
}

impl Audience {
    /// The quiz has begun, and its first question is next.
    pub async fn gather(discord: &Discord, people: u32, manner: Manner) -> Audience {
        let channel = discord.guild("Pub").text_channel("quiz").keeping_all();
        let host = discord.user("Quizmaster").with_permissions(Permissions::MANAGE_GUILD);
        let file = File::new("night.csv", players::pack_file(QUESTIONS));
        let import = host.command(&channel, "questions import").option("name", OWN_PACK).option("file", file);
        host.click(&import.await.outcome().await, "Confirm").await.outcome().await;
        let start = host.command(&channel, "quiz start").option("pack", OWN_PACK).option("clock", 300);
        let start = start.option("advance", "host");
        let start = match manner {
            Manner::Buttons => start,
            Manner::Form => start.option("answers", "typed"),
            Manner::Teams => start.option("teams", TEAMS as u32),
        };
        let lobby = start.await.outcome().await;
        let people = (0..people).map(|number| discord.user(&format!("Guest {number}"))).collect();
        let audience = Audience { channel, people, host, manner, asked: 0 };
        if manner == Manner::Teams {
            audience.form_teams(&lobby).await;
        }
        audience.host.click(&lobby, "Begin").await;
        audience
    }

    fn team_of(&self, person: usize) -> usize {
        match self.manner {
            Manner::Teams if person < TEAMS * WATCHFUL_TEAM => person % TEAMS,
            Manner::Teams => 0,
            _ => person,
        }
    }

    async fn form_teams(&self, lobby: &Message) {
        let any_team = control(lobby, r#""join""#).expect("a way onto a team");
        for founder in &self.people[..TEAMS] {
            founder.click_id(lobby, any_team).await;
        }
        let join = |(person, user): (usize, &User)| {
            let verb = format!(r#"{{"quiz":{{"join_team":{}}}}}"#, self.team_of(person));
            user.click_id(lobby, &any_team.replace(r#""join""#, &verb)).into_future()
        };
        let joins = futures_util::stream::iter(self.people.iter().enumerate().skip(TEAMS));
        joins.map(join).buffer_unordered(32).count().await;
    }

    async fn desk(&self) -> Message {
        self.host.command(&self.channel, "quiz host").await.outcome().await
    }

    /// Presses the desk's main button so many times.
    pub async fn advance(&self, times: u32) {
        let mut desk = self.desk().await;
        for _ in 0..times {
            let button = control(&desk, r#""advance""#).unwrap_or_else(|| self.channel.fail("the quiz cannot go on"));
            let reply = self.host.click_id(&desk, button).await;
            desk = reply.outcome().await;
        }
    }

    /// Goes on until question `number`, from 1, is open. Any before it get no answer.
    pub async fn open(&mut self, number: u32) -> Message {
        let cards = (self.asked..number).filter(|asked| *asked > 0 && asked.is_multiple_of(10)).count() as u32;
        self.advance(3 * (number - self.asked - 1) + cards + 1).await;
        self.asked = number;
        let heading = format!("Question {number} of");
        self.channel.wait_for_controls(&heading, |board| board.text().contains(&heading)).await
    }

    pub async fn answer(&self, board: &Message) -> Burst {
        let (burst, text, began) = (std::cell::RefCell::new(Burst::default()), board.text(), Instant::now());
        let option = |letter: &str| text.lines().find_map(|line| line.strip_prefix(&format!("**{letter}.** ")));
        let answer = async |(person, user): (usize, &User)| {
            let (mut due, choice) = (began + GAP * person as u32, person % LETTERS.len());
            tokio::time::sleep_until(due.into()).await;
            let (action, text) = if self.manner == Manner::Form {
                let (wait, form) = timed(user.click(board, "Answer"), due).await;
                burst.borrow_mut().waits.push(wait);
                let Some(form) = form.and_then(|reply| reply.modal) else { return };
                burst.borrow_mut().forms += 1;
                due = Instant::now();
                (user.submit(&form, &[TYPED[choice]]), TYPED[choice])
            } else {
                (user.click(board, LETTERS[choice]), option(LETTERS[choice]).expect("four options"))
            };
            burst.borrow_mut().last_sent.insert(self.team_of(person), (user.id.0, text.to_owned()));
            let (wait, reply) = timed(action, due).await;
            let mut burst = burst.borrow_mut();
            burst.waits.push(wait);
            burst.receipts += usize::from(reply.is_some_and(|reply| reply.text().contains("answer: **")));
        };
        FuturesUnordered::from_iter(self.people.iter().enumerate().map(answer)).count().await;
        burst.into_inner()
    }

    /// Closes the question and reveals it. Gives the time until each person has one receipt, which tells how they did.
    pub async fn reveal(&self) -> Duration {
        self.advance(1).await;
        let (began, outcome) = (Instant::now(), format!("Question {}:", self.asked));
        self.advance(1).await;
        let is_done = |all: &[Message]| {
            let mut receipts = all.iter().filter(|it| it.only_for.is_some_and(|person| person != self.host.id));
            Some(receipts.clone().count() == self.people.len() && receipts.all(|it| it.content.contains(&outcome)))
        };
        // Waiting on the channel would read every receipt again at each edit.
        while !self.channel.wait_for("its messages", is_done).await {
            if began.elapsed() > PATIENCE {
                self.channel.fail("somebody has no receipt that tells the outcome, or has two");
            }
            tokio::time::sleep(LOOKING_GAP).await;
        }
        began.elapsed()
    }

    /// After the end, which changes everybody's result.
    pub async fn void_first_question(&self) {
        let desk = self.desk().await;
        let (target, _) = control(&desk, ":{").and_then(|id| id.split_once('{')).expect("a control");
        self.host.click_id(&desk, &format!(r#"{target}{{"quiz":{{"void":[0,true]}}}}"#)).await;
        let counted = format!("{} questions", QUESTIONS - 1);
        self.channel.wait_for_controls(&counted, |podium| podium.text().contains(&counted)).await;
    }
}
