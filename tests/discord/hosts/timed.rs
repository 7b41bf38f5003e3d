//! A whole trivia night, and other games with a time limit. The shortest is a minute, so they run side by side.

use std::collections::HashMap;

use super::*;
use crate::party::is_final;

/// In a game of a minute, the warning is due this many seconds before the end.
const WARNING: i64 = 12;

/// How many turns each side has had, by its captain's name.
#[derive(Default)]
struct Turns(HashMap<String, u32>);

impl Turns {
    fn count(&mut self, party: &Party, board: &Message) {
        *self.0.entry(party.mover(board).name.clone()).or_default() += 1;
    }

    /// Lets the clock run down, and then misses question after question until time is called.
    async fn run_out(mut self, party: &Party, ends_at: i64, sides: usize) -> Message {
        tokio::time::sleep(Duration::from_secs((ends_at - WARNING + 1 - now()).try_into().unwrap_or(0))).await;
        let called = |board: &Message| is_final(board) || read(board).contains("sudden death");
        let mut board = party.board();
        while !called(&board) {
            if Asked::on(&board).is_some() {
                self.count(party, &board);
            }
            board = party.step(&board, false).await;
            tokio::time::sleep(Duration::from_millis(300)).await;
        }
        assert!(now() >= ends_at, "time was called early");
        let most = self.0.values().max();
        assert!(self.0.len() == sides && self.0.values().all(|turns| Some(turns) == most), "{:?}", self.0);
        let warned = party.channel.history().into_iter().filter(|it| read(it).contains("Time is nearly up"));
        assert_eq!(warned.map(|it| it.id).collect::<std::collections::HashSet<_>>().len(), 1);
        board
    }
}

async fn the_side_that_got_further_wins(club: &Club) {
    let party = club.party(&["Ann", "Bob"]);
    let ends_at = time_after(&party.begin(gridlock(&party).option("minutes", 1)).await, "Last round");
    let (board, mut turns) = (next_question(&party).await, Turns::default());
    turns.count(&party, &board);
    party.answer(&board, true).await;
    let leader = &party.mover(&board).name;
    let last = turns.run_out(&party, ends_at, 2).await;
    shows(&last, &["Time is up, and", &format!("{leader} wins!"), &format!("{leader} · 0 of 4 safe, 3 of 20 squares")]);
}

async fn a_tie_goes_to_sudden_death(club: &Club) {
    let party = club.party(&["Ann", "Bob", "Cy"]);
    let ends_at = time_after(&party.begin(hockey(&party).option("minutes", 1)).await, "Last round");
    let mut board = Turns::default().run_out(&party, ends_at, 3).await;
    shows(&board, &["Time is up, with a tie"]);
    let all_miss = [("Ann", false), ("Bob", false), ("Cy", false)];
    let rest = [("Ann", false), ("Bob", true), ("Cy", true), ("Bob", false), ("Cy", true)];
    for (name, right) in all_miss.into_iter().chain(rest) {
        assert_eq!(party.mover(&board).name, name);
        board = party.answer(&board, right).await;
    }
    shows(&board, &["Cy wins in sudden death!"]);
}

async fn thirty_people_play_a_night(club: &Club) {
    let names: Vec<String> = (1..=30).map(|number| format!("Guest {number:02}")).collect();
    let names: Vec<&str> = names.iter().map(String::as_str).collect();
    let party = Party::new(&club.discord, club.discord.guild("Pub").text_channel("quiz"), &names);
    let (people, channel) = (&party.people, &party.channel);
    let (late, leaver, spectator) = (&people[26..29], &people[9], &people[29]);

    let open = lobby(&party, hockey(&party).option("teams", 4).option("overtime", true).option("minutes", 1)).await;
    for person in &people[1..26] {
        person.click(&open, "Join").await;
    }
    for (captain, name) in people.iter().zip(["Icebreakers", "Puck Yeah", "Zambonis", "Benchwarmers"]) {
        let form = captain.click(&open, "Name team").await;
        captain.submit(form.modal(), &[name]).await;
    }
    let ends_at = time_after(&begin(&party, &open).await, "Last round");

    // In the first round, the Zambonis alone win a puck.
    let (mut turns, mut along) = (Turns::default(), 0);
    for question in 0..5 {
        let board = next_question(&party).await;
        let team = party.movers(&board);
        let right = read(&board).contains("Zambonis 0 pucks") && board.content.contains("Zambonis");
        let audience = people[..8].iter().filter(|person| team.iter().all(|member| member.id != person.id));
        for person in audience {
            party.guess(person, &board, question % 2 == 0).await;
        }
        party.guess(spectator, &board, true).await;
        along += 1;
        if !right {
            turns.count(&party, &board);
        }
        party.answer(&board, right).await;
        if question == 1 {
            for person in late {
                shows(&privately(person.command(channel, "hockey join")).await, &["You are on"]);
            }
            shows(&privately(leaver.command(channel, "game leave")).await, &["You have left"]);
            board_showing(&party, "lost 1 member").await;
        }
    }

    let last = turns.run_out(&party, ends_at, 4).await;
    shows(&last, &["Time is up, and 🐺 Zambonis wins!", "Zambonis · 1 puck", "2. 🐻 Icebreakers · 0 pucks"]);
    shows(
        &last,
        &["Guest 03 (captain), Guest 07", "Guest 27", &format!("🥇 Guest 30 · {along} points"), "Turning points"],
    );
    let standings = said(leaver.command(channel, "leaderboard")).await;
    shows(&standings, &["1. Guest 03, Guest 07, Guest 11, Guest 15, Guest 19, Guest 23 and Guest 27 · 1 win"]);
    shows(&standings, &["8. Guest 01, Guest 02", &format!("1. Guest 30 · {along} points")]);
    hides(&standings, &[&leaver.name]);

    // However many play, the channel gets the lobby, a message a turn, the result and the leaderboard.
    let public: Vec<Message> = channel.messages().into_iter().filter(|it| it.only_for.is_none()).collect();
    let turns = public.iter().filter(|message| !message.pings.is_empty()).count();
    assert_eq!((public.len(), turns % 4), (turns + 3, 0));
    println!("{}", channel.transcript(&people[4]));
}

#[tokio::test]
#[ignore = "a long run"]
async fn long_run_a_night_for_thirty_and_other_timed_games_end_after_equal_turns() {
    let club = Club::open().await;
    tokio::join!(
        thirty_people_play_a_night(&club),
        the_side_that_got_further_wins(&club),
        a_tie_goes_to_sudden_death(&club)
    );
    club.finish().await;
}
