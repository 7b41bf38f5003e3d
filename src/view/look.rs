//! What differs between the games on the screen.

use super::names::Names;
use super::screen::{Button, Panel};
use super::tiles::{Art, Tile};
use crate::games::own_options::OwnValues;
use crate::games::{AnySetup, Game, Kind, Move, each};
use crate::questions::lineup::Subject;
use crate::rules::{Rules, Side};
use crate::words::Language;

/// A choice as it is put to a side.
pub struct Offer {
    pub text: String,
    pub buttons: Vec<Button>,
}

/// How one game is drawn and told. Text is markdown, with people's words escaped by [`Names`].
pub trait Look: Rules {
    /// What sets a game apart from a plain one, beside its optional rules.
    fn detail(_: Self::Setup, _: Language) -> Option<String> {
        None
    }
    /// The emoji that stands for a side.
    fn token(side: Side) -> &'static str;
    /// What a team that has no name is called.
    fn team_name(side: Side, language: Language) -> String;
    /// What stands for a side on the text board.
    fn text_token(side: Side, language: Language) -> String;
    fn subject_icon(subjects: &[Subject], subject: u8) -> &'static str;
    /// What takes the icon's place in text, when there are tiles.
    fn subject_tile(_: u8) -> Option<Tile> {
        None
    }
    /// Every tile that it may draw. A game with none is always drawn in Unicode.
    fn art() -> Option<Art> {
        None
    }
    /// How to read the board, in any style. It is shown with the rules.
    fn legend(language: Language) -> String;
    /// A subject, with whatever stands for it on the board.
    fn subject_key(names: &Names, subject: u8) -> String {
        names.subject(subject)
    }
    /// The grid and each side's progress, as short as they can be.
    fn board(&self, names: &Names) -> Panel;
    fn tell_score(&self, names: &Names, side: Side) -> String;
    fn offer(&self, names: &Names, moves: &[Self::Move], focus: Option<u8>) -> Offer;
    /// What rides on the question that is due.
    fn stakes(&self, names: &Names) -> String;
    fn tell(names: &Names, event: &Self::Event) -> String;
    /// A few words for the play-by-play, if the event is worth them.
    fn sum_up(names: &Names, event: &Self::Event) -> Option<String>;
}

pub fn title(setup: AnySetup, language: Language) -> String {
    let variants = setup.variants(true).map(|variant| (variant.title)(language));
    let detail = setup.board().and_then(|setup| each!(Setup, setup, G(setup) => G::detail(setup, language)));
    [(setup.info().name)(language)].into_iter().chain(detail).chain(variants).collect::<Vec<_>>().join(" · ")
}

/// Empty for a game with no board.
pub fn legend(kind: Kind, language: Language) -> String {
    let setup = kind.setup(&OwnValues::default()).and_then(AnySetup::board);
    setup.map(|setup| each!(Setup, setup, G(_) => G::legend(language))).unwrap_or_default()
}

pub fn subjects(names: &Names) -> String {
    let Some(setup) = names.table.options.setup.board() else { return String::new() };
    let keys = names.subjects().map(|subject| each!(Setup, setup, G(_) => G::subject_key(names, subject)));
    keys.collect::<Vec<_>>().join(" · ")
}

pub fn offer(names: &Names, game: &Game, moves: &[Move], focus: Option<u8>) -> Offer {
    each!(Game, game, G(game) => {
        let own: Vec<_> = moves.iter().filter_map(|&choice| choice.try_into().ok()).collect();
        G::offer(game, names, &own, focus)
    })
}

/// Two of the built-in subjects have names too long for a phone.
pub fn short_name(category: &str) -> &str {
    match category {
        "Riddles, Puzzles and Problems" => "Riddles",
        "Science and Nature" => "Science",
        other => other,
    }
}

pub fn draw_grid<Cell: AsRef<str>>(rows: u8, columns: u8, in_code: bool, cell: impl Fn(u8, u8) -> Cell) -> String {
    let mut grid = String::with_capacity(512);
    for row in 0..rows {
        (0..columns).for_each(|column| grid.push_str(cell(row, column).as_ref()));
        grid.truncate(grid.trim_end_matches(' ').len());
        grid.push('\n');
    }
    if in_code { format!("```\n{grid}```") } else { grid.trim_end().to_owned() }
}
