//! What to type for each kind of question, and what a typed line means.

use crate::table::Action;
use crate::table::quiz::{Asked, QuizAction, Style};
use crate::words::{Language, say};

fn letter(place: usize) -> char {
    char::from(b'A' + place as u8)
}

/// `name` is whose turn it is, where there are several.
pub fn prompt(language: Language, asked: &Asked, name: Option<String>) -> String {
    let last = letter(asked.options.len().saturating_sub(1)).to_string();
    let prompt = match asked.style() {
        Style::Choice => say!(language, terminal_pick, last),
        Style::Typed => say!(language, terminal_type),
        Style::Nearest => say!(language, terminal_type_number),
        Style::Order => say!(language, terminal_type_order, last),
        Style::Parts(parts) => say!(language, terminal_type_parts, parts),
    };
    if let Some(name) = name { say!(language, terminal_turn, name, prompt) } else { prompt }
}

/// `None` if it is not among the options.
pub fn answer(asked: &Asked, line: &str) -> Option<Action> {
    let places = || 0..asked.options.len();
    let lettered = |typed: char| places().find(|&place| letter(place).eq_ignore_ascii_case(&typed));
    match asked.style() {
        // By its letter, by its words, or else by its number, so that "3" means the option "3" where there is one.
        Style::Choice => {
            let by_words = || asked.options.iter().position(|option| option.to_lowercase() == line.to_lowercase());
            let by_number = || places().find(|place| line.parse() == Ok(place + 1));
            let place = line.parse().ok().and_then(lettered).or_else(by_words).or_else(by_number)?;
            Some(Action::Pick(place as u8))
        }
        Style::Order => {
            let order = line.chars().filter(|c| c.is_alphanumeric()).map(|c| lettered(c).map(|place| place as u8));
            Some(Action::Quiz(QuizAction::Order(order.collect::<Option<_>>()?)))
        }
        Style::Typed | Style::Nearest | Style::Parts(_) => Some(Action::Type(line.to_owned())),
    }
}

pub fn yes_or_no(line: &str) -> Option<bool> {
    match line.to_lowercase().as_str() {
        "y" | "yes" => Some(true),
        "n" | "no" | "" => Some(false),
        _ => None,
    }
}
