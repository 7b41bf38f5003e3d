//! Teams, their votes, and playing along.

use super::*;

const TEN: [&str; 10] = ["Ann", "Bob", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ivy", "Jo"];

fn names<'a>(people: &[&'a User]) -> Vec<&'a str> {
    people.iter().map(|person| person.name.as_str()).collect()
}

/// The text and controls of the live message, but for the line with the number of votes and the deadline.
fn apart_from_the_count(board: &Message) -> (Vec<String>, Vec<crate::standin::Component>) {
    let is_count = |line: &str| line.get(1..).is_some_and(|rest| rest.starts_with(" of 5 voted. Time runs out <t:"));
    (board.text().lines().filter(|line| !is_count(line)).map(str::to_owned).collect(), board.rows.clone())
}

#[tokio::test]
async fn people_pick_and_name_teams_or_are_dealt_into_even_ones_and_can_join_late() {
    let club = Club::open().await;
    let party = club.party(&TEN[..5]);
    let [ann, bob, cy, di, ed] = &party.people[..] else { unreachable!() };
    let open = lobby(&party, gridlock(&party).option("teams", true)).await;
    for person in [bob, cy, di] {
        person.select(&open, &["Team Red"]).await;
    }
    di.select(&open, &["Team Green"]).await;
    let form = cy.click(&open, "Name team").await;
    cy.submit(form.modal(), &["Quiz *Kids*"]).await;
    shows(&board_showing(&party, "Quiz *Kids*").await, &["Team Green\nAnn (captain) and Di", "Bob (captain) and Cy"]);
    shows(&privately(ed.click(&open, "Name team")).await, &["not in this game"]);
    let board = begin(&party, &open).await;
    let choice = privately(ed.click(&board, "Join")).await;
    shows(&choice, &["Which team", "Bob (captain) and Cy"]);
    shows(&privately(ed.click(&choice, "Team Green")).await, &["You are on 🟢 Team Green"]);
    shows(&privately(ed.click(&board, "Join")).await, &["in already"]);
    let board = party.play_until(|_| false, |board| board.content.contains(&ann.mention())).await;
    assert_eq!(names(&party.movers(&board)), ["Ann", "Di", "Ed"]);
    let disc = &crate::party::moves(&board)[0];
    shows(&privately(bob.click(&board, disc)).await, &["Team Green to move"]);
    ed.click(&board, disc).await;
    party.changed(&board).await;
    shows(
        &party.win(cy).await,
        &["Quiz *Kids* wins!", "Kids*\nBob (captain) and Cy", "Green\nAnn (captain), Di and Ed", " · 0 of "],
    );

    let party = club.party(&TEN);
    let open = lobby(&party, hockey(&party)).await;
    for person in &party.people[1..] {
        person.click(&open, "Join").await;
    }
    let panel = privately(party.host().click(&open, "Host")).await;
    said(party.host().select(&panel, &["3 teams"])).await;
    begin(&party, &open).await;
    let mut teams = Vec::new();
    for _ in 0..3 {
        let board = next_question(&party).await;
        teams.push(names(&party.movers(&board)));
        party.answer(&board, false).await;
    }
    assert!(teams.iter().all(|team| (3..=4).contains(&team.len())), "{teams:?}");
    let mut dealt = teams.concat();
    dealt.sort_unstable();
    assert_eq!(dealt, TEN);
    club.finish().await;
}

async fn vote(party: &Party, start: Action) {
    party.begin(start).await;
    // Each case: who votes (0 is the captain) and whether rightly, then the verdict that the last vote brings.
    let cases: [(&[(usize, bool)], &str); 4] = [
        (&[(0, true), (1, false), (2, false), (3, false)], "was wrong"),
        (&[(1, false), (1, true), (2, true), (3, true)], "was right"),
        (&[(1, true), (2, true), (3, false), (4, false), (0, true)], "was right"),
        (&[(1, true), (2, true), (3, false), (4, false), (0, false)], "was wrong"),
    ];
    for (votes, verdict) in cases {
        let board = next_question(party).await;
        let team = party.movers(&board);
        let (&(last, right), earlier) = votes.split_last().unwrap();
        let mut voters = std::collections::HashSet::new();
        for &(member, right) in earlier {
            shows(&party.guess(team[member], &board, right).await.outcome().await, &["You voted"]);
            voters.insert(member);
            let counted = board_showing(party, &format!("{} of 5 voted", voters.len())).await;
            assert_eq!(apart_from_the_count(&counted), apart_from_the_count(&board));
        }
        party.guess(team[last], &board, right).await;
        shows(&party.changed(&board).await, &[verdict]);
    }
    let receipts = party.channel.history().into_iter().filter(|message| message.content.contains("You voted"));
    assert!(receipts.into_iter().all(|receipt| receipt.only_for.is_some()));
}

#[tokio::test]
async fn votes_are_private_can_change_and_close_the_question_once_the_majority_is_certain() {
    let club = Club::open().await;
    let (rink, grid) = (club.party(&TEN), club.party(&TEN));
    tokio::join!(vote(&rink, hockey(&rink).option("teams", 2)), vote(&grid, gridlock(&grid).option("teams", true)));
    club.finish().await;
}

#[tokio::test]
async fn the_captain_breaks_a_tie() {
    let club = Club::open().await;
    let party = club.party(&TEN[..8]);
    party.begin(gridlock(&party).option("teams", true)).await;
    for (right, verdict) in [(true, "was right"), (false, "was wrong")] {
        let board = next_question(&party).await;
        let team = party.movers(&board);
        for (member, right) in [(1, !right), (2, !right), (3, right), (0, right)] {
            party.guess(team[member], &board, right).await;
        }
        shows(&party.changed(&board).await, &[verdict]);
    }

    // A captain who backed neither of the leading answers is asked to choose.
    club.import("Films", &questions(&["Noir"], 12)).await;
    let party = club.party(&TEN);
    party.begin(gridlock(&party).option("teams", true).option("pack", "Films")).await;
    let board = next_question(&party).await;
    let (team, asked) = (party.movers(&board), Asked::on(&board).unwrap());
    for (member, option) in team.iter().zip(["Newt", "Otter", "Otter", "Badger", "Badger"]) {
        member.click(&board, &asked.letter(option, true)).await;
    }
    board_showing(&party, &format!("The vote is tied: {} decides", team[0].name)).await;
    team[0].click(&board, &asked.letter("Badger", true)).await;
    shows(&party.changed(&board).await, &["was wrong with “Badger”"]);
    club.finish().await;
}

#[tokio::test]
async fn in_a_typed_game_only_the_captain_sees_the_suggestions_and_submits_one() {
    let club = Club::open().await;
    let pack = questions(&["Noir"], 12);
    club.import("Films", &pack).await;
    let party = knowing(club.party(&TEN[..8]), &pack);
    party.begin(hockey(&party).option("teams", 2).option("answers", "typed").option("pack", "Films")).await;
    let board = next_question(&party).await;
    let (team, answer) = (party.movers(&board), &party.key(&Asked::on(&board).unwrap()).answer);
    for (member, right) in [(1, false), (2, false), (3, true)] {
        let receipt = party.guess(team[member], &board, right).await.outcome().await;
        assert_eq!(receipt.only_for, Some(team[member].id));
        shows(&receipt, &["You suggested"]);
    }
    hides(&board_showing(&party, "(3 so far)").await, &[answer, "zzyzx"]);
    let suggestions = privately(team[0].click(&board, "Answer")).await;
    shows(&suggestions, &["not zzyzx · 2 votes", &format!("{answer} · 1 vote")]);
    team[0].select(&suggestions, &[answer]).await;
    shows(&party.changed(&board).await, &["was right"]);
    club.finish().await;
}

#[tokio::test]
async fn a_typed_team_that_agrees_does_not_wait_for_its_captain() {
    let club = Club::open().await;
    let party = club.party(&TEN[..6]);
    party.begin(gridlock(&party).option("teams", true).option("answers", "typed")).await;
    let board = next_question(&party).await;
    let team = party.movers(&board);
    shows(&party.guess(team[1], &board, true).await.outcome().await, &["You suggested"]);
    party.guess(team[2], &board, true).await;
    shows(&party.changed(&board).await, &["was right"]);
    club.finish().await;
}

#[tokio::test]
async fn playing_along_gives_nothing_away_and_the_best_are_honoured_at_the_end() {
    let club = Club::open().await;
    let party = club.party(&TEN[..2]);
    let [sam, tia, uli] = ["Sam", "Tia", "Uli"].map(|name| club.discord.user(name));
    party.begin(gridlock(&party)).await;
    for round in 0..3 {
        let board = next_question(&party).await;
        let mut receipts = Vec::new();
        // Uli changes a right answer to a wrong one.
        for (person, right) in [(&sam, true), (&tia, round == 0), (&uli, true), (&uli, false)] {
            let receipt = party.guess(person, &board, right).await.outcome().await;
            assert_eq!(receipt.only_for, Some(person.id));
            receipts.push(receipt.render().replace(['A', 'B', 'C', 'D'], ""));
        }
        assert!(receipts.iter().all(|receipt| *receipt == receipts[0]), "{receipts:?}");
        // A slow Discord moves the deadline, and nothing else may change.
        let undated = |board: &Message| board.render().replace(&time_after(board, "Time runs out").to_string(), "");
        assert_eq!(undated(&party.board()), undated(&board));
        shows(&party.answer(&board, false).await, &[if round == 0 { "2 of 3 got it" } else { "1 of 3 got it" }]);
    }
    let last = party.win(party.host()).await;
    shows(&last, &["🥇 Sam · 3 points\n🥈 Tia · 1 point", "Turning points", "Ann takes the lead"]);
    hides(&last, &["Uli"]);
    club.finish().await;
}
