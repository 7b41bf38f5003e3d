//! One whole game of each kind, told as text and compared with `tests/playthroughs/`.
//!
//! After a change to the rules, `UPDATE_EXPECT=1 cargo test playthroughs` rewrites the files: read the diff.

#![allow(unreachable_patterns, reason = "a new game need not be told here")]

use expect_test::expect_file;
use rand::SeedableRng;
use rand_pcg::Pcg64Mcg;

use super::{play, random_input};
use crate::games::gridlock::rules as gridlock;
use crate::games::hockey::rules as hockey;
use crate::games::{Event, Game};
use crate::rules::{Effect, Input, Need, Rules, Side};

const CATEGORIES: [&str; 6] = ["Records", "Playoff", "Players", "Teams", "World", "Rules & Lore"];
const SUBJECTS: [&str; 8] =
    ["History", "Sport", "Geography", "Arts", "Science", "Entertainment", "Quotations", "Riddles"];

fn name(game: &Game, side: Side) -> &'static str {
    match game {
        Game::Hockey(_) => ["A", "B", "C"][side.index()],
        Game::Gridlock(_) => ["Green", "Red"][side.index()],
        _ => unreachable!(),
    }
}

fn tell_hockey(game: &Game, event: &hockey::Event) -> String {
    use hockey::Event::*;
    let name = |side| name(game, side);
    match *event {
        Faceoff { ref rolls } => {
            let rolls: Vec<String> = rolls.iter().map(|&(side, roll)| format!("{} {roll}", name(side))).collect();
            format!("Rolls for the start: {}", rolls.join(", "))
        }
        Moved { roll, to, .. } => format!("  rolls {roll} to {}", hockey::notation::square(to)),
        ClueGained(_) => "    gains a clue card".into(),
        CluePlayed(_) => "    plays a clue card".into(),
        PowerplayDeclared(_) => "  declares Powerplay".into(),
        Bodycheck { target, .. } => format!("    bodychecks {}", name(target)),
        BodycheckSettled { won, .. } => format!("    {} the bodycheck", if won { "wins" } else { "loses" }),
        PuckRemoved { by, from, colour } => format!("    {} removes {}'s {colour:?} puck", name(by), name(from)),
        Spared { by, from } => format!("    {} spares {}", name(by), name(from)),
        PuckWon { colour, held, .. } => format!("    wins the {colour:?} puck and holds {held}"),
    }
}

fn tell_gridlock(game: &Game, event: &gridlock::Event) -> String {
    use gridlock::Event::*;
    let disc = |subject: u8| SUBJECTS[usize::from(subject)];
    match *event {
        Toss { winner } => {
            let Game::Gridlock(field) = game else { unreachable!() };
            let order = |side| field.discs(side).iter().map(|each| disc(each.subject)).collect::<Vec<_>>().join(", ");
            let (green, red) = (order(gridlock::GREEN), order(gridlock::RED));
            format!("Green, from the top: {green}\nRed, from the left: {red}\n{} wins the toss", name(game, winner))
        }
        Advanced { subject, steps, safe, .. } => {
            format!("  {} moves {steps}{}", disc(subject), if safe { " and is safe" } else { "" })
        }
        BlitzDeclared { subject, blocker, .. } => {
            format!("  {} blitzes {}\n{}", disc(subject), disc(blocker), position(game))
        }
        BlitzWon { blocker, setback, .. } => format!("  blitz won: their {} goes back {setback}", disc(blocker)),
        BlitzLost { subject, setback, .. } => format!("  blitz lost: {} goes back {setback}", disc(subject)),
    }
}

fn position(game: &Game) -> String {
    match game {
        Game::Hockey(rink) => format!("[{}]", hockey::notation::write(rink)),
        Game::Gridlock(field) => format!("      {}", gridlock::notation::write(field).replace('\n', "\n      ")),
        _ => unreachable!(),
    }
}

fn playthrough(title: &str, mut game: Game, seed: u64) -> String {
    let mut rng = Pcg64Mcg::seed_from_u64(seed);
    let mut lines = vec![title.to_owned(), String::new()];
    while let Some(input) = random_input(&game, 0.75, &mut rng) {
        assert!(lines.len() < 2_000, "the game does not end");
        if let (Input::Verdict(right), Need::Verdict { topic, .. }) = (input, game.need()) {
            let (category, verdict) = (usize::from(topic.category), if right { "right" } else { "wrong" });
            lines.push(match topic.level {
                None => format!("    {}: {verdict}", CATEGORIES[category]),
                Some(level) => format!("  {}, {level}: {verdict}", SUBJECTS[category]),
            });
        }
        for effect in play(&mut game, [input]) {
            lines.push(match (&effect, &game) {
                (&Effect::Turn(side), Game::Hockey(_)) => format!("{} to play {}", name(&game, side), position(&game)),
                (&Effect::Turn(side), _) => format!("{} to play", name(&game, side)),
                (Effect::Event(Event::Hockey(event)), _) => tell_hockey(&game, event),
                (Effect::Event(Event::Gridlock(event)), _) => tell_gridlock(&game, event),
                _ => unreachable!(),
            });
        }
    }
    let Need::Nothing { winner } = game.need() else { unreachable!() };
    format!("{}\n\n{} wins the game\n{}\n", lines.join("\n"), name(&game, winner), position(&game))
}

#[test]
fn a_whole_game_of_hockey() {
    let title = "Hockey with Powerplay. In brackets, the square, pucks and cards of A | B | C.";
    let game = Game::start(hockey::Setup { powerplay: true, overtime: false }.into(), 3);
    let wanted = ["plays a clue", "declares Powerplay", "wins the bodycheck", "loses the bodycheck", "removes"];
    let text = playthrough(title, game, 32);
    assert_eq!(wanted.into_iter().find(|&turn| !text.contains(turn)), None, "pick a livelier seed");
    expect_file![concat!(env!("CARGO_MANIFEST_DIR"), "/tests/playthroughs/hockey.txt")].assert_eq(&text);
}

#[test]
fn a_whole_game_of_gridlock() {
    let title = "Gridlock, 8 by 8. The field is drawn before each blitz: G goes right and R goes down.";
    let game = Game::start(gridlock::Setup { size: 8 }.into(), 2);
    let wanted = ["blitz won", "blitz lost"];
    let text = playthrough(title, game, 8);
    assert_eq!(wanted.into_iter().find(|&turn| !text.contains(turn)), None, "pick a livelier seed");
    expect_file![concat!(env!("CARGO_MANIFEST_DIR"), "/tests/playthroughs/gridlock.txt")].assert_eq(&text);
}
