//! Wins on the leaderboard that were not earned by answering.

use futures_util::future::join_all;

use super::*;

/// What a host who plays does at the first question.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Deed {
    AcceptsRivalsAnswer,
    DocksRivalBeforeEntering,
    GivesSelfPointsWhileLevel,
    DocksRivalWhileLevel,
    ClosesEarly,
}

/// Hal hosts a quiz that runs itself, and comes first in it. Tells whether the leaderboard gives him the win.
async fn host_is_credited(discord: &Discord, deed: Deed) -> bool {
    let (room, ann, mo) = (Room::with_sheet(discord, SHEET).await, discord.user("Ann"), moderator(discord, "Mo"));
    let (hal, lobby) = (&room.host, room.lobby(room.start()).await);
    // Cy never answers, so no question closes by itself.
    discord.user("Cy").command(&room, "quiz join").await.outcome().await;
    hal.click(&lobby, "Begin").await;
    let question = room.question(1).await;
    room.answer(&ann, &question, if deed == Deed::AcceptsRivalsAnswer { "Cusco" } else { "Lima" }).await;
    let mut desk = room.desk(hal).await;
    if deed == Deed::DocksRivalBeforeEntering {
        desk.turn_to(&ann).await.fill("Adjust score", "-5").await;
    }
    room.answer(hal, &question, "Lima").await;
    // Mo, who does not play, hurries it along. A press that the clock has overtaken does nothing.
    let mut hurry = room.desk(if deed == Deed::ClosesEarly { hal } else { &mo }).await;
    hurry.press("Reveal").await;
    match deed {
        Deed::AcceptsRivalsAnswer => {
            desk.reopen().await.press("Marks").await.pick("Pick", "Peru").await.pick("Flip", "Cusco").await
        }
        Deed::GivesSelfPointsWhileLevel => desk.turn_to(hal).await.fill("Adjust score", "5").await,
        Deed::DocksRivalWhileLevel => desk.turn_to(&ann).await.fill("Adjust score", "-1").await,
        _ => &mut desk,
    };
    for number in [2, 3] {
        room.answer(hal, &hurry.open(number).await, CAPITALS[number - 1]).await;
        hurry.press("Reveal").await;
    }
    hurry.press("Final scores").await;
    assert_says(&room.podium().await, "🥇 Hal");
    room.winners().await == "Hal"
}

#[tokio::test]
async fn a_host_who_plays_and_takes_an_advantage_gets_no_win() {
    use Deed::*;
    let discord = Discord::start().await;
    let _bot = discord.bot().start().await;
    let deeds =
        [AcceptsRivalsAnswer, DocksRivalBeforeEntering, GivesSelfPointsWhileLevel, DocksRivalWhileLevel, ClosesEarly];
    let credited = join_all(deeds.map(|deed| host_is_credited(&discord, deed))).await;
    assert_eq!(credited, [true, false, false, false, false], "{deeds:?}");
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
    assert_eq!(room.winners().await, "Ann and Eve");
    discord.finish().await;
}
