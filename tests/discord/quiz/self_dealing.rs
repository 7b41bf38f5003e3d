//! Wins on the leaderboard that were not earned by answering.

use futures_util::future::join_all;

use super::*;

/// What the host, who plays, does for himself at the first question.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Favour {
    /// He accepts a rival's answer, which is none.
    None,
    PointsBeforeEntering,
    PointsWhileLevel,
    RivalMarkedDown,
    EarlyClose,
}

/// Hal hosts a quiz that runs itself, and comes first in it. Tells whether the leaderboard gives him the win.
async fn host_is_credited(discord: &Discord, favour: Favour) -> bool {
    let (room, ann, mo) = (Room::with_sheet(discord, SHEET).await, discord.user("Ann"), moderator(discord, "Mo"));
    let (hal, question) = (&room.host, room.begin(room.start()).await);
    // Somebody who does not play hurries the quiz along.
    let press = async |label| _ = room.desk(&mo).await.press(label).await;
    room.answer(&ann, &question, if favour == Favour::None { "Cusco" } else { "Lima" }).await;
    if favour == Favour::PointsBeforeEntering {
        room.desk(hal).await.turn_to(&ann).await.fill("Adjust score", "-5").await;
    }
    room.answer(hal, &question, "Lima").await;
    let mut desk = room.desk(hal).await;
    match favour {
        Favour::EarlyClose => _ = desk.press("Reveal").await,
        _ => press("Reveal").await,
    }
    match favour {
        Favour::None => {
            _ = desk.reopen().await.press("Marks").await.pick("Pick", "Peru").await.pick("Flip", "Cusco").await
        }
        Favour::PointsWhileLevel => _ = desk.turn_to(hal).await.fill("Adjust score", "5").await,
        Favour::RivalMarkedDown => _ = desk.turn_to(&ann).await.fill("Adjust score", "-1").await,
        _ => {}
    }
    for number in [2, 3] {
        press("Open").await;
        room.answer(hal, &room.question(number).await, CAPITALS[number - 1]).await;
        press("Reveal").await;
    }
    press("Final scores").await;
    assert_says(&room.podium().await, "🥇 Hal");
    words(&room.leaderboard().await).contains("Hal 1 win")
}

#[tokio::test]
async fn a_host_who_plays_and_favours_himself_gets_no_win() {
    use Favour::*;
    let discord = Discord::start().await;
    let _bot = discord.bot().start().await;
    let favours = [None, PointsBeforeEntering, PointsWhileLevel, RivalMarkedDown, EarlyClose];
    let credited = join_all(favours.map(|favour| host_is_credited(&discord, favour))).await;
    assert_eq!(credited, [true, false, false, false, false], "{favours:?}");
    discord.finish().await;
}

#[tokio::test]
async fn a_team_s_win_is_not_for_one_who_came_at_the_end_or_saw_the_answers() {
    let discord = Discord::start().await;
    let _bot = discord.bot().start().await;
    let room = Room::with_sheet(&discord, SHEET).await;
    let [ann, bob, eve, rex] = ["Ann", "Bob", "Eve", "Rex"].map(|name| discord.user(name));
    let mo = moderator(&discord, "Mo");
    room.lobby(room.start_hosted().option("teams", 2)).await;
    room.team("Owls", &[&ann, &mo]).await;
    room.team("Foxes", &[&bob]).await;
    let mut desk = room.desk(&room.host).await;
    desk.press("Begin").await;
    room.desk(&mo).await.press("Co-host").await;
    let join = async |person: &User| {
        let offer = person.command(&room, "quiz join").await.outcome().await;
        told(pick(person, &offer, "Join", "Owls"), "Owls").await;
    };
    for (number, capital) in (1..).zip(CAPITALS) {
        let question = desk.open(number).await;
        room.answer(&ann, &question, capital).await;
        room.answer(&bob, &question, "Paris").await;
        desk.close_and_reveal().await;
        match number {
            1 => join(&eve).await,
            3 => join(&rex).await,
            _ => {}
        }
    }
    desk.press("Final scores").await;
    room.podium().await;
    let standings = words(&room.leaderboard().await);
    let winners = ["Ann", "Eve", "Mo", "Rex"].map(|name| standings.contains(&format!("{name} 1 win")));
    assert_eq!(winners, [true, true, false, false], "{standings}");
    discord.finish().await;
}
