//! What one server at its worst costs the bot, and the server next to it.

use std::time::{Duration, Instant};

use futures_util::future::join_all;
use serde_json::{Value, json};

use crate::party::{Asked, Party};
use crate::report::{Report, megabytes, millis};
use crate::stage::{Scene, Stage};
use crate::standin::{Action, Channel, Discord, File, Permissions, User};
use crate::{Flags, history, meter};

/// Longer than the bot's sweep, which gives memory back.
const IDLING: Duration = Duration::from_secs(45);

struct Neighbour<'a> {
    discord: &'a Discord,
    office: Channel,
    manager: User,
}

impl Neighbour<'_> {
    fn new(discord: &Discord) -> Neighbour<'_> {
        let manager = discord.user("Meg").with_permissions(Permissions::MANAGE_GUILD);
        Neighbour { discord, office: discord.guild("Neighbour").text_channel("office"), manager }
    }

    fn command(&self, path: &str) -> Action {
        self.manager.command(&self.office, path)
    }

    async fn import(&self, file: File) {
        let preview = self.command("questions import").option("name", "Own").option("file", file).await.outcome().await;
        let saved = self.manager.click(&preview, "Confirm").await.outcome().await;
        assert!(saved.text().contains("is saved"), "{}", saved.text());
    }

    /// `people` type a near miss at once, to a question with so many long forms of each kind.
    async fn crowd_the_judge(&self, forms: usize, people: usize) {
        let text = |seed: usize| -> String {
            let word = |at: usize| {
                format!("her{}{}", char::from(b'a' + (at % 26) as u8), char::from(b'a' + (seed % 26) as u8))
            };
            (0..48).map(|at| word(at * (1 + seed / 26))).chain([seed.to_string()]).collect::<Vec<_>>().join(" ")
        };
        let list = |from: usize| (from..from + forms).map(text).collect::<Value>();
        let question = json!({"question": "What?", "answer": text(0), "accept": list(1), "wrong": list(300)});
        self.import(File::new("own.json", json!({"format": 1, "questions": [question]}).to_string())).await;
        let party = Party::new(self.discord, self.office.clone(), &["Ann", "Bob"]);
        party
            .begin(party.start("gridlock start").option("pack", "Own").option("answers", "typed").option("clock", 300))
            .await;
        let board = party.play_until(|_| false, |board| Asked::on(board).is_some()).await;
        let form = self.manager.click(&board, "Answer").await;
        let guess = async |number| {
            self.discord.user("Guest").submit(form.modal(), &[&text(600 + number)]).await.outcome().await
        };
        join_all((0..people).map(guess)).await;
        party.mover(&board).submit(form.modal(), &[&text(0)]).await;
        party.changed(&board).await;
    }
}

fn big_pack() -> File {
    let row =
        |card| format!("What is on card {card} in the long list that the club keeps?,Heron {card},Otter,Badger,Newt\n");
    File::new(
        "own.csv",
        "Question,Answer,Wrong 1,Wrong 2,Wrong 3\n".to_owned() + &(0..49_000).map(row).collect::<String>(),
    )
}

pub async fn run(flags: &Flags, report: &Report) {
    let mut stage = Stage::set(flags, Scene { games: 100, games_a_server: 100, own_questions: None }, None).await;
    stage.open_games(1).await;
    for (forms, people) in [(200, 20), (3, 248)] {
        let judged = async |discord: &Discord| Neighbour::new(discord).crowd_the_judge(forms, people).await;
        let [.., slowest] = stage.play_beside(judged).await.0.waits();
        report
            .fact(&format!("Slowest click beside {people} long answers to {} long forms", 2 * forms), millis(slowest));
    }

    let (neighbour, file, idle) = (Neighbour::new(&stage.discord), big_pack(), meter::memory(&stage.bot));
    for _ in 0..flags.imports {
        neighbour.import(file.clone()).await;
    }
    tokio::time::sleep(IDLING).await;
    let grown = megabytes(meter::memory(&stage.bot).saturating_sub(idle));
    report.fact(&format!("Memory kept after {} imports of 49,000 questions", flags.imports), grown);
    for number in 0..20 {
        let add = neighbour.command("questions add").option("pack", "Own").option("answer", "Me");
        add.option("question", format!("Who is {number}?").as_str()).await.outcome().await;
        let thread = neighbour.office.thread("game");
        neighbour.manager.command(&thread, "hockey start").option("pack", "Own").await;
        thread.wait_for_button("Begin").await;
    }
    let (memory, stored) = (megabytes(meter::memory(&stage.bot)), megabytes(history::pack_bytes(&stage).await));
    report.fact("Then 20 times an addition and a lobby", format!("{memory} resident, {stored} of packs stored"));

    history::add_finished_games(&stage, 200_000).await;
    let began = Instant::now();
    neighbour.command("privacy").await.outcome().await;
    report.fact("/privacy among 200,000 games", millis(began.elapsed()));
}
