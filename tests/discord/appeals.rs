//! An upheld appeal makes the game, and the statistics, what the other verdict would have made them.

use crate::party::{Asked, is_final};
use crate::sitting::{MODES, Sitting, asks, assert_says, offered, position, pucks, roll, squares, told, words};
use crate::standin::{Discord, Message};

const PAIR: [&str; 2] = ["Ann", "Bob"];

async fn in_every_mode(names: &[&str], scenario: impl AsyncFn(&Sitting, &str)) {
    let discord = Discord::start().await;
    let _bot = discord.bot().start().await;
    let games = MODES.map(|_| Sitting::new(&discord, names));
    let [choices, typed, reader] = [0, 1, 2].map(|place| Box::pin(scenario(&games[place], MODES[place])));
    tokio::join!(choices, typed, reader);
    discord.finish().await;
}

#[tokio::test]
async fn an_overturned_verdict_gives_or_takes_the_puck_and_the_turn() {
    in_every_mode(&PAIR, async |game, mode| {
        game.begin(game.hockey(mode)).await;
        let question = game.next_question().await;
        let (mover, rival) = (game.mover(&question), game.before(&question));
        game.verdict(&question, false).await;
        // The rival is already at its own question.
        game.next_question().await;
        let board = game.overturn(mover).await;
        assert_eq!((pucks(&board, mover), game.mover(&board).id), (1, mover.id));
        assert_eq!(board.embeds[0].description, question.embeds[0].description, "the rival is back on the logo");
        assert!(board.button("Roll").is_some() && board.button("Appeal").is_none());

        let question = game.favour(mover, |board| asks(board, " puck")).await;
        assert_eq!(pucks(&game.verdict(&question, true).await, mover), 2);
        let board = game.overturn(rival).await;
        assert_eq!((position(&board), game.mover(&board).id), (position(&question), rival.id));
        game.end().await;
        game.stats(mover).await;
    })
    .await;
}

#[tokio::test]
async fn an_overturned_time_out_moves_the_disc() {
    in_every_mode(&PAIR, async |game, mode| {
        game.begin(game.gridlock(mode).option("clock", 5)).await;
        let question = game.next_question().await;
        let mover = game.mover(&question);
        game.channel.wait_for_text("ran out of time").await;
        game.count(mover, false);
        let board = game.overturn(mover).await;
        assert_eq!((squares(&board, mover), game.before(&board).id), (3, mover.id));
        game.end().await;
        game.stats(mover).await;
    })
    .await;
}

#[tokio::test]
async fn an_overturned_bodycheck_gives_the_puck_back_and_the_choice_to_the_other_side() {
    in_every_mode(&["Ann", "Bob", "Cy", "Di"], async |game, mode| {
        game.begin(game.hockey(mode)).await;
        let mut outcomes = Vec::new();
        for ruled_right in [true, false] {
            let (challenger, target, question) = game.bodycheck().await;
            let (robbed, lucky) = if ruled_right { (target, challenger) } else { (challenger, target) };
            let taken = game.step(&game.verdict(&question, ruled_right).await, false).await;
            assert_eq!(pucks(&taken, robbed), pucks(&question, robbed) - 1);

            let choice = game.overturn(robbed).await;
            assert_eq!((position(&choice), game.mover(&choice).id), (position(&question), robbed.id));
            let after = game.step(&choice, false).await;
            assert_eq!(pucks(&after, lucky), pucks(&question, lucky) - 1);
            assert_eq!(if ruled_right { game.before(&after) } else { game.mover(&after) }.id, challenger.id);
            outcomes.push((challenger.id, !ruled_right));
        }
        game.end().await;
        // Both bodychecks may come before somebody's first turn.
        for person in game.people.iter().filter(|person| game.has_answered(person)) {
            let [won, lost] = [true, false].map(|won| outcomes.iter().filter(|&&it| it == (person.id, won)).count());
            assert_says(&game.stats(person).await, &format!("Bodychecks: {won} won, {lost} lost"));
        }
    })
    .await;
}

#[tokio::test]
async fn an_overturned_blitz_answer_revives_the_blitz_or_loses_it() {
    in_every_mode(&PAIR, async |game, mode| {
        let (ann, bob) = (&game.people[0], &game.people[1]);
        for (last_ruling, expected) in [(false, (2, 0)), (true, (0, 1))] {
            game.begin(game.gridlock(mode)).await;
            let offer = game.block().await;
            let risk = game.press(&offer, &offered(&offer, "Blitz").unwrap()).await;
            let first = game.press(&risk, "Blitz").await;
            assert_eq!(squares(&game.verdict(&first, false).await, ann), 0);
            let second = game.overturn(ann).await;
            assert!(asks(&second, "2 of 3") && position(&second) == position(&first));

            game.verdict(&game.verdict(&second, true).await, last_ruling).await;
            let board = game.overturn(if last_ruling { bob } else { ann }).await;
            assert_eq!(((squares(&board, ann), squares(&board, bob)), game.mover(&board).id), (expected, bob.id));
            game.end().await;
            if !last_ruling {
                assert_says(&game.stats(ann).await, "Blitzes: 1 won, 0 lost");
            }
        }
        told(ann.command(&game.channel, "stats"), "Blitzes: 1 won, 1 lost").await;
    })
    .await;
}

#[tokio::test]
async fn an_appeal_takes_a_win_away_and_gives_one() {
    in_every_mode(&PAIR, async |game, mode| {
        let (ann, bob) = (&game.people[0], &game.people[1]);
        let record = |stats: Message| words(&stats).lines().nth(1).unwrap().to_owned();
        game.begin(game.hockey(mode)).await;
        let false_end = game.favour(ann, is_final).await;
        let (winner, loser) = (record(game.stats(ann).await), record(game.stats(bob).await));
        assert!(winner.contains("1 win in 1 game") && loser.contains("0 wins in 1 game"));

        let board = game.overturn(bob).await;
        assert_eq!(game.mover(&board).id, bob.id);
        told(ann.command(&game.channel, "stats"), "no finished game").await;
        told(ann.click(&false_end, "Rematch"), "has a game already").await;

        let question = game.favour(bob, |board| asks(board, "for the win") && game.mover(board).id == bob.id).await;
        game.verdict(&question, false).await;
        let last = game.overturn(bob).await;
        assert_says(&last, "Bob wins!");
        assert_eq!((record(game.stats(bob).await), record(game.stats(ann).await)), (winner, loser));
        let one_trophy = |all: &[Message]| (all.iter().filter(|message| is_final(message)).count() == 1).then_some(());
        game.channel.wait_for("the false trophy to go", one_trophy).await;
    })
    .await;
}

#[tokio::test]
async fn an_appeal_buys_no_new_roll() {
    in_every_mode(&PAIR, async |game, mode| {
        game.begin(game.start("hockey start").option("answers", mode)).await;
        for _ in 0..3 {
            let question = game.next_question().await;
            let board = game.verdict(&question, true).await;
            let seen = roll(&game.press(&board, "Roll").await);
            game.overturn(game.before(&question)).await;
            let board = game.verdict(&game.next_question().await, false).await;
            assert_eq!(roll(&game.press(&board, "Roll").await), seen);
        }
    })
    .await;
}

#[tokio::test]
async fn the_other_sides_or_the_host_decide_and_a_side_may_lose_only_two_appeals() {
    let discord = Discord::start().await;
    let _bot = discord.bot().start().await;
    let game = Sitting::new(&discord, &["Ann", "Bob", "Cy", "Di"]);
    let ([ann, bob, cy, di], watcher) = ([0, 1, 2, 3].map(|seat| &game.people[seat]), discord.user("Wes"));
    game.begin(game.start("hockey start")).await;
    let miss = async || game.verdict(&game.next_question().await, false).await;

    let first = miss().await;
    told(watcher.click(&first, "Appeal"), "not in this game").await;
    let hearing = game.appeal(ann).await;
    assert_eq!(game.movers(&hearing).len(), 3);
    for partial in [ann, &watcher] {
        told(partial.click(&hearing, "Overturn"), "The other sides or the host decide").await;
    }
    told(game.mover(&first).click(&first, "Roll"), "appeal is being heard").await;
    told(bob.click(&first, "Appeal"), "appeal is being heard").await;
    for (juror, vote) in [(bob, "Overturn"), (bob, "Overturn"), (cy, "Let it stand")] {
        juror.click(&hearing, vote).await;
    }
    game.channel.wait_for_text("2 of 3 sides have voted").await;
    di.click(&hearing, "Let it stand").await;
    let board = game.changed(&hearing).await;
    assert_says(&board, "the verdict stands");
    assert_eq!((position(&board), game.mover(&board).id), (position(&first), game.mover(&first).id));
    told(bob.click(&first, "Appeal"), "has had its appeal").await;

    let second = miss().await;
    told(bob.click(&first, "Appeal"), "too late").await;
    let withdrawn = game.appeal(ann).await;
    told(cy.click(&hearing, "Overturn"), "moved on").await;
    ann.click(&withdrawn, "Let it stand").await;
    assert_eq!(position(&game.changed(&withdrawn).await), position(&second));

    let question = game.next_question().await;
    told(ann.click(&game.verdict(&question, false).await, "Appeal"), "lost two appeals").await;
    let ruled = game.overturn(bob).await;
    assert!(game.mover(&ruled).id == game.mover(&question).id && Asked::on(&ruled).is_none());
    discord.finish().await;
}
