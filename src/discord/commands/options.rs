//! The start options, which a game's start command, `/settings` and `/night schedule` share. Games add their own, so
//! they are declared here as data, and not as parameters for poise.

use poise::{SlashArgError, SlashArgument};
use serde_json::{Map, Value, json};
use serenity::all::{
    CommandInteraction, CommandOptionType, Context, CreateCommandOption, ResolvedOption, ResolvedValue,
};

use crate::games::Kind;
use crate::games::own_options::{OwnOption, Takes};
use crate::level::Level;
use crate::problem::Problem;
use crate::questions::import::QuestionKind;
use crate::server::Answer;
use crate::server::export::ExportFormat;
use crate::table::options::{Answers, BoardStyle, CLOCKS, DEFAULT_CLOCK, MINUTES, Named, Pace};
use crate::table::settings::Preferences;
use crate::words::{Language, say};

impl Named for Level {
    fn names() -> Vec<(&'static str, Self)> {
        Level::ALL.map(|level| (level.name(), level)).into()
    }
}

impl Named for ExportFormat {
    fn names() -> Vec<(&'static str, Self)> {
        vec![("csv", ExportFormat::Csv), ("json", ExportFormat::Json)]
    }
}

impl Named for QuestionKind {
    fn names() -> Vec<(&'static str, Self)> {
        vec![
            ("one answer", QuestionKind::Single),
            ("true or false", QuestionKind::TrueOrFalse),
            ("nearest number", QuestionKind::Nearest),
            ("put in order", QuestionKind::Order),
            ("several parts", QuestionKind::Parts),
        ]
    }
}

/// A choice that Discord sends by its name. poise's own send their place in the list, which could never change.
pub struct Pick<T>(pub T);

#[async_trait::async_trait]
impl<T: Named> SlashArgument for Pick<T> {
    async fn extract(_: &Context, _: &CommandInteraction, value: &ResolvedValue<'_>) -> Result<Self, SlashArgError> {
        let found = if let ResolvedValue::String(given) = value { T::named(given) } else { None };
        found.map(Pick).ok_or(SlashArgError::new_command_structure_mismatch("not one of the choices"))
    }

    fn create(option: CreateCommandOption) -> CreateCommandOption {
        let option = option.kind(CommandOptionType::String);
        T::names().into_iter().fold(option, |option, (name, _)| option.add_string_choice(name, name))
    }
}

fn number(name: &str, help: String, least: u16, most: u16) -> CreateCommandOption {
    CreateCommandOption::new(CommandOptionType::Integer, name, help)
        .min_int_value(least.into())
        .max_int_value(most.into())
}

fn pick<T: Named>(name: &str, help: String) -> CreateCommandOption {
    Pick::<T>::create(CreateCommandOption::new(CommandOptionType::String, name, help))
}

fn own(option: &OwnOption, help: String) -> CreateCommandOption {
    let blank = CreateCommandOption::new(CommandOptionType::Boolean, option.name, help);
    let Takes::OneOf(numbers) = option.takes else { return blank };
    numbers.iter().fold(blank.kind(CommandOptionType::Integer), |it, &number| {
        it.add_int_choice(number.to_string(), number.into())
    })
}

/// Those that every game takes, for one of `kinds`. A night takes the first three.
pub fn shared(kinds: &[Kind]) -> Vec<CreateCommandOption> {
    let (language, most) = (Language::default(), kinds.iter().map(|kind| kind.info().max_sides).max().unwrap_or(2));
    let teams = match most {
        2 => CreateCommandOption::new(CommandOptionType::Boolean, "teams", say!(language, option_two_teams)),
        _ => number("teams", say!(language, option_teams, most), 0, most as u16),
    };
    vec![
        pick::<Answers>("answers", say!(language, option_answers)),
        teams,
        number("minutes", say!(language, option_minutes), 0, *MINUTES.end()),
        number("clock", say!(language, option_clock, seconds = DEFAULT_CLOCK), *CLOCKS.start(), *CLOCKS.end()),
        pick::<Pace>("pace", say!(language, option_pace)),
        pick::<BoardStyle>("board", say!(language, option_board)),
    ]
}

pub fn for_start(kind: Kind) -> Vec<CreateCommandOption> {
    kind.info()
        .options
        .iter()
        .map(|option| own(option, (option.help)(Language::default())))
        .chain(shared(&[kind]))
        .collect()
}

pub fn for_settings() -> Vec<CreateCommandOption> {
    let language = Language::default();
    let each = Kind::ALL.iter().flat_map(|kind| kind.info().options.iter().map(|option| (kind.info().name, option)));
    let help = |game: String, option: &OwnOption| say!(language, option_of_game, game, help = (option.help)(language));
    shared(Kind::ALL).into_iter().chain(each.map(|(game, option)| own(option, help(game(language), option)))).collect()
}

/// Reads the options that a command was given, but for its `other` ones.
pub fn preferences(given: &[ResolvedOption], other: &[&str]) -> Answer<Preferences> {
    let value = |option: &ResolvedOption| match option.value {
        ResolvedValue::Boolean(on) if option.name == "teams" => json!(2 * u8::from(on)),
        ResolvedValue::Boolean(on) => json!(on),
        ResolvedValue::Integer(number) => json!(number),
        ResolvedValue::String(text) => json!(text),
        _ => Value::Null,
    };
    let given = given.iter().filter(|option| !other.contains(&option.name));
    let given: Map<_, _> = given.map(|option| (option.name.to_owned(), value(option))).collect();
    let read = serde_json::from_value::<Preferences>(given.into()).ok();
    read.filter(|it| it.pace != Some(Pace::Scripted)).ok_or(Problem::OutOfRange)
}
