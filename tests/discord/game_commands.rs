//! The lobby, the commands of a game, and what a mistake gets.

use crate::party::{Asked, is_final, moves};
use crate::sitting::{Sitting, asks, assert_says, offered, position, told, words};
use crate::standin::{Action, Discord, Permissions};

async fn completions(action: Action) -> Vec<String> {
    action.await.choices.into_iter().map(|choice| choice.name).collect()
}

#[tokio::test]
async fn people_come_into_the_lobby_by_button_or_command_and_the_host_begins() {
    let discord = Discord::start().await;
    let _bot = discord.bot().start().await;
    for (name, how_to_play) in [("hockey", "Collect all six colours"), ("gridlock", "Race your discs")] {
        let game = Sitting::new(&discord, &["Ann", "Bob"]);
        let (ann, bob, cy, channel) = (game.host(), &game.people[1], discord.user("Cy"), &game.channel);
        let (start, join) = (format!("{name} start"), format!("{name} join"));
        told(bob.command(channel, &join), "no game in this channel").await;

        let lobby = game.start(&start).await.outcome().await;
        assert!(lobby.only_for.is_none() && lobby.pings.is_empty());
        assert_eq!(lobby.embeds[0].description.as_ref().unwrap().lines().count(), 3);
        for text in [how_to_play, "Takes about", "30 seconds a question", "1 player", "Ann presses Begin"] {
            assert_says(&lobby, text);
        }
        told(bob.command(channel, &start), "has a game already").await;
        told(ann.click(&lobby, "Join"), "in already").await;
        told(ann.click(&lobby, "Begin"), "needs two sides").await;
        told(ann.command(channel, "game pause"), "has not begun").await;

        cy.click(&lobby, "Join").await;
        channel.wait_for_text("2 players").await;
        cy.click(&lobby, "Leave").await;
        channel.wait_for_text("1 player").await;
        told(bob.command(channel, &join), "You are in").await;
        assert_says(&channel.wait_for_text("2 players").await, "Bob");
        told(bob.click(&lobby, "Begin"), "Only the host, Ann,").await;

        ann.click(&lobby, "Begin").await;
        let board = game.changed(&lobby).await;
        assert!(position(&board).contains("Bob") && !position(&board).contains("Cy"));
        told(cy.command(channel, &join), "play along").await;
        told(ann.click(&lobby, "Begin"), "begun already").await;
    }
    discord.finish().await;
}

#[tokio::test]
async fn gridlock_commands_complete_and_make_only_legal_moves() {
    let discord = Discord::start().await;
    let _bot = discord.bot().start().await;
    let game = Sitting::new(&discord, &["Ann", "Bob"]);
    let (ann, bob, channel) = (game.host(), &game.people[1], &game.channel);
    let advance = |disc: &str, level| ann.command(channel, "gridlock move").option("disc", disc).option("level", level);
    let blitz = |disc: &str| ann.command(channel, "gridlock blitz").option("disc", disc);
    told(advance("History", "easy"), "no game").await;
    game.begin(game.gridlock("choices")).await;
    let board = game.block().await;
    let blocked = offered(&board, "Blitz").unwrap().replace("Blitz: ", "");
    let free = moves(&board).split_off(1);

    assert_eq!(completions(ann.autocomplete(channel, "gridlock move", "disc", "")).await, free);
    assert_eq!(
        completions(ann.autocomplete(channel, "gridlock move", "disc", &free[1].to_uppercase())).await,
        [&*free[1]]
    );
    assert_eq!(completions(ann.autocomplete(channel, "gridlock blitz", "disc", "")).await, [&*blocked]);
    assert!(completions(bob.autocomplete(channel, "gridlock move", "disc", "")).await.is_empty());
    let levels = |disc: &str| completions(ann.autocomplete(channel, "gridlock move", "level", "").option("disc", disc));
    assert_eq!(levels(&free[2]).await, ["Easy +1", "Intermediate +2", "Hard +3"]);
    assert!(levels(&blocked).await.is_empty());

    told(advance(&blocked, "easy"), "cannot move").await;
    told(advance("Knitting", "easy"), &format!("You can move {}", free[0])).await;
    told(advance(&free[2], "blitz"), "easy, intermediate and hard").await;
    told(blitz(&free[2]), &format!("You can blitz with {blocked}")).await;
    told(bob.command(channel, "gridlock blitz").option("disc", &*blocked), "Ann to move").await;
    assert_eq!(game.board().rows, board.rows);

    let question = game.draw(&free[2], "hard").await;
    assert!(asks(&question, &format!("{}, hard · to move 3", free[2])));
    told(advance(&free[2], "easy"), "Answer your question first").await;
    game.verdict(&question, true).await;
    let board = game.steer(|_| false, |board| game.mover(board).id == ann.id).await;
    assert_eq!(levels(&free[2]).await, ["Easy +1", "Intermediate +2"], "two squares from safety");
    told(advance(&free[2], "hard"), "not open to this disc").await;
    blitz(&blocked).await;
    assert!(asks(&game.changed(&board).await, "blitz · 1 of 3"));
    discord.finish().await;
}

#[tokio::test]
async fn only_the_host_and_moderators_pause_resume_and_end() {
    let discord = Discord::start().await;
    let _bot = discord.bot().start().await;
    let game = Sitting::new(&discord, &["Ann", "Bob"]);
    let (bob, channel) = (&game.people[1], &game.channel);
    for boss in [game.host().clone(), discord.user("Mo").with_permissions(Permissions::MANAGE_MESSAGES)] {
        game.begin(game.hockey("choices")).await;
        game.verdict(&game.next_question().await, false).await;
        let question = game.next_question().await;
        let asked = Asked::on(&question).unwrap();
        for command in ["game pause", "game end"] {
            told(bob.command(channel, command), "Only the host").await;
        }
        told(boss.command(channel, "game resume"), "not paused").await;

        boss.command(channel, "game pause").await;
        let paused = channel.wait_for_button("Resume").await;
        assert!(!words(&paused).contains(&asked.text));
        told(game.mover(&question).click(&question, "A"), "The game is paused").await;
        told(bob.click(&question, "Appeal"), "The game is paused").await;
        told(bob.click(&paused, "Resume"), "Only the host").await;
        told(bob.command(channel, "game resume"), "Only the host").await;

        boss.command(channel, "game resume").await;
        assert_eq!(Asked::on(&game.changed(&paused).await), Some(asked));
        boss.command(channel, "game end").await;
        let ended = channel.wait_for_button("Rematch").await;
        assert_says(&ended, "ended early, with no winner");
        told(game.mover(&question).click(&question, "A"), "That game is over").await;
        told(bob.command(channel, "game board"), "no game in this channel").await;

        boss.click(&ended, "Play on").await;
        assert_eq!(position(&game.changed(&ended).await), position(&question));
        assert!(Asked::on(&game.board()).is_some());
        game.end().await;
    }
    discord.finish().await;
}

#[tokio::test]
async fn anybody_brings_the_board_down_and_leavers_pass_on_the_turn_and_the_hosting() {
    let discord = Discord::start().await;
    let _bot = discord.bot().start().await;
    let game = Sitting::new(&discord, &["Ann", "Bob", "Cy"]);
    let ([ann, bob, cy], channel) = ([0, 1, 2].map(|seat| &game.people[seat]), &game.channel);
    game.begin(game.hockey("choices")).await;
    let old = game.steer(|_| false, |board| game.mover(board).id == ann.id && Asked::on(board).is_some()).await;

    let watcher = discord.user("Wes");
    watcher.command(channel, "game board").await;
    let board = game.changed(&old).await;
    assert!(board.id > old.id && board.rows == old.rows && Asked::on(&board) == Asked::on(&old));
    told(watcher.command(channel, "game leave"), "not in this game").await;

    ann.command(channel, "game leave").await;
    let board = game.changed(&board).await;
    assert_says(&board, "Bob is now the host");
    assert_eq!(game.mover(&board).id, bob.id);
    told(ann.command(channel, "game end"), "Only the host, Bob,").await;
    bob.command(channel, "game leave").await;
    assert_says(&game.changed(&board).await, &format!("{} wins, as the last side left", cy.name));
    discord.finish().await;
}

#[tokio::test]
async fn a_wrong_person_a_stale_button_or_a_mistake_changes_nothing() {
    let discord = Discord::start().await;
    let _bot = discord.bot().start().await;
    let game = Sitting::new(&discord, &["Ann", "Bob"]);
    let (watcher, channel) = (discord.user("Wes"), &game.channel);
    told(game.start("hockey start").option("pack", "nonesuch"), "no pack called nonesuch").await;
    let first = game.begin(game.hockey("choices")).await;
    let (mover, other) = (game.mover(&first), game.before(&first));
    for person in [other, &watcher] {
        told(person.click(&first, "Roll"), &format!("{} to move", mover.name)).await;
    }
    assert_eq!(game.board().rows, first.rows);

    let question = game.next_question().await;
    told(mover.click(&first, "Roll"), "Use the newest board").await;
    told(other.click(&question, "A"), "Playing along").await;
    told(other.click(&question, "Host"), if other.id == game.host().id { "Host panel" } else { "Only the host" }).await;
    told(mover.click_id(&question, "nonsense"), "/game board").await;
    told(mover.command(channel, "gridlock blitz").option("disc", "History"), "not Gridlock").await;
    assert_eq!((game.board().rows, words(&game.board())), (question.rows.clone(), words(&question)));

    game.verdict(&question, true).await;
    told(mover.click(&question, "B"), "moved on").await;
    game.end().await;
    let next = game.begin(game.hockey("choices")).await;
    told(game.mover(&next).click(&first, "Roll"), "That game is over").await;
    assert_eq!(game.board().rows, next.rows);
    discord.finish().await;
}

#[tokio::test]
async fn rematch_opens_a_lobby_with_the_same_options() {
    let discord = Discord::start().await;
    let _bot = discord.bot().start().await;
    let game = Sitting::new(&discord, &["Ann", "Bob"]);
    let (ann, bob) = (game.host(), &game.people[1]);
    game.begin(game.gridlock("typed").option("clock", 45)).await;
    let last = game.favour(ann, is_final).await;

    bob.click(&last, "Rematch").await;
    let lobby = game.channel.wait_for_button("Begin").await;
    for text in ["4 by 4", "Typed answers, 45 seconds", "1 player", "Bob presses Begin"] {
        assert_says(&lobby, text);
    }
    ann.click(&last, "Rematch").await;
    told(ann.click(&last, "Rematch"), "in already").await;
    bob.click(&lobby, "Begin").await;
    assert_says(&game.changed(&lobby).await, "Ann 0 of 4 safe, 0 squares");
    told(ann.click(&last, "Rematch"), "has a game already").await;
    assert_says(&game.favour(bob, is_final).await, "Bob wins!");
    assert_says(&game.channel.message(last.id).unwrap(), "Ann wins!");
    assert_says(&game.stats(bob).await, "1 win in 2 games");
    discord.finish().await;
}

#[tokio::test]
async fn rules_and_help_are_private_and_help_names_only_real_commands() {
    let discord = Discord::start().await;
    let _bot = discord.bot().start().await;
    let (ann, channel) = (discord.user("Ann"), discord.guild("Rink").text_channel("general"));
    told(ann.command(&channel, "hockey rules"), "Bodychecks").await;
    told(ann.command(&channel, "gridlock rules"), "Blitz").await;
    let (help, commands) = (told(ann.command(&channel, "help"), "/hockey start").await.text(), discord.commands());
    let named: Vec<&str> = help.split('`').filter_map(|code| code.strip_prefix('/')).collect();
    for path in &named {
        let mut level = Some(&commands);
        for name in path.split(' ') {
            let found = level.and_then(|level| level.iter().find(|command| command["name"] == name));
            level = found.unwrap_or_else(|| panic!("there is no /{path}"))["options"].as_array();
        }
    }
    for command in commands.iter().map(|command| command["name"].as_str().unwrap()).filter(|&name| name != "help") {
        assert!(named.iter().any(|path| path.starts_with(command)), "/help leaves out /{command}");
    }
    discord.finish().await;
}
