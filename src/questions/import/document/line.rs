//! One line of a document, and what its first characters say that it is.

use std::borrow::Cow;
use std::ops::Range;

use regex::regex;

use crate::questions::import::Role;
use crate::questions::import::decode::NO_BREAK_SPACES;
use crate::questions::import::heading::classify;
use crate::questions::import::host::{is_tiebreaker, names_a_round};
use crate::questions::import::words::{Word, fold, heading_word};
use crate::questions::question::Level;

/// The ways in which text can stand out, a bit each. Italics are none: they mark titles.
pub type Style = u8;
pub const BOLD: Style = 1;
pub const UNDERLINED: Style = 2;
pub const HIGHLIGHTED: Style = 4;
pub const COLOURED: Style = 8;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Kind {
    #[default]
    Plain,
    Heading,
    /// `3.`, `Q3` or `Question:`.
    Question,
    /// From 0 for `a)`.
    Lettered(u8),
    /// `Answer:`, `Note:` and the like, or a cell under such a heading.
    Field(Role),
}

#[derive(Clone, Debug, Default)]
pub struct Line {
    /// Its place in the file.
    pub at: usize,
    pub text: String,
    /// One for each byte of the text, up to the last that has any.
    styles: Vec<Style>,
    /// Where the text starts, after its bullet and label.
    pub start: usize,
    pub kind: Kind,
    pub number: Option<u32>,
    /// That of a heading such as "#4 - Easy".
    pub level: Option<Level>,
    pub indent: usize,
    pub is_heading: bool,
    pub has_bullet: bool,
    pub after_gap: bool,
    /// It holds a block of code, whose signs mean nothing here.
    pub has_code: bool,
    /// Marked options below it make it a question, whatever its wording.
    pub has_choices: bool,
}

/// Whether the wording is that of a question.
pub fn asks(text: &str) -> bool {
    let opening_pattern = regex!(
        r"^(?:(?i-u:true or false|vrai ou faux)|(?:Nomme|Cite|Donne|Complète|Compléte|Identifie|Classe|Place|Trouve)z? (?:les? |la |l['’]|ce(?:s|t|tte)? |une? |deux |trois )|(?:Quel(?:le)?s?|Combien|Qui) [a-zé]+ [a-z]|(?:Name|Give|Identify|Complete|Finish|Put|Arrange) (?:the|this|these|both|an?|two|three|[A-Z][a-z]+['’]s) [a-z]|(?:Which|What|In which|In what|How many|Who (?:is|was|wrote)) [a-z]+ [a-z])|[A-Za-z] _{3}|_{3} [A-Za-z]"
    );
    last_mark(text).is_some() || text.contains(['？', '؟']) || opening_pattern.is_match(text)
}

/// Where the last question mark is, other than that of a link's query.
pub fn last_mark(text: &str) -> Option<usize> {
    let link_pattern = regex!(r"(?:://|www\.)[^\s?]+\?[A-Za-z0-9_]");
    let last = text.rfind('?')?;
    let queries: Vec<usize> = link_pattern.find_iter(text).map(|link| link.end() - 2).collect();
    text[..=last].rmatch_indices('?').map(|(at, _)| at).find(|at| queries.binary_search(at).is_err())
}

impl Line {
    pub fn new(at: usize, text: &str) -> Line {
        Line { at, text: text.to_owned(), ..Line::default() }
    }

    pub fn write(&mut self, text: &str, style: Style) {
        let text = &if text.is_ascii() { Cow::Borrowed(text) } else { text.replace(NO_BREAK_SPACES, " ").into() };
        if style != 0 {
            self.styles.resize(self.text.len(), 0);
            self.styles.resize(self.text.len() + text.len(), style);
        }
        self.text.push_str(text);
    }

    pub fn append(&mut self, other: &Line) {
        self.has_code |= other.has_code;
        self.text.push(' ');
        self.extend(other);
    }

    pub fn extend(&mut self, other: &Line) {
        other.text.char_indices().for_each(|(at, c)| self.write(c.encode_utf8(&mut [0; 4]), other.style_at(at)));
    }

    pub fn part(&self, range: Range<usize>) -> Line {
        let styles = self.styles.iter().skip(range.start).take(range.len()).copied().collect();
        Line { styles, indent: self.indent, has_code: self.has_code, ..Line::new(self.at, &self.text[range]) }
    }

    pub fn without_label(&self) -> Line {
        self.part(self.text.len() - self.text[self.start..].trim_start().len()..self.text.len())
    }

    pub fn body(&self) -> &str {
        self.text[self.start..].trim()
    }

    pub fn asks(&self) -> bool {
        self.has_choices || asks(self.body())
    }

    pub fn style_at(&self, at: usize) -> Style {
        self.styles.get(at).copied().unwrap_or(0)
    }

    /// The place and style of each letter and digit of the body.
    pub fn letters(&self) -> impl DoubleEndedIterator<Item = (usize, Style)> {
        let letters = self.text[self.start..].char_indices().filter(|(_, c)| c.is_alphanumeric());
        letters.map(|(at, _)| (self.start + at, self.style_at(self.start + at)))
    }

    /// What the whole body has.
    pub fn style(&self) -> Style {
        self.letters().map(|(_, style)| style).reduce(|all, one| all & one).unwrap_or(0)
    }

    /// With its letter as part of its text.
    pub fn unlettered(mut self) -> Line {
        if matches!(self.kind, Kind::Lettered(_)) {
            self.start = self.text.find(char::is_alphabetic).unwrap_or(0);
        }
        self
    }

    pub fn gives_answer(&self) -> bool {
        matches!(self.kind, Kind::Field(role) if role.is_key())
    }

    pub fn could_be_title(&self) -> bool {
        let is_short = self.text.chars().nth(60).is_none() && !self.body().ends_with(['.', '!', ',']);
        // Quizzes are often copied from web pages.
        let is_words = self.text.contains(char::is_alphabetic)
            && !regex!("(?i-u)^(?:advertisement|read more)$").is_match(&self.text);
        let chat_pattern = regex!(
            r"^(?i-u:good luck|have fun|here (?:we|goes|are|is)|let'?s|thank|enjoy|hi|hello|bonne chance|amusez|merci|bonjour|bonsoir|salut|voici)s?\b|^Let’s|\s(?:x+|:\)|;\))$"
        );
        let is_chat = || self.style() == 0 && chat_pattern.is_match(&self.text);
        self.kind == Kind::Plain && !self.has_bullet && !self.has_code && is_short && is_words && !is_chat()
    }

    /// Finds its kind. `last` is the number of the latest numbered line.
    pub fn labelled(mut self, last: u32) -> Line {
        let bullet_pattern = regex!(r"^\s*(?:(?:[-–*+]\s|[•·◦▪●○→>👉➡✅✔✓]\x{fe0f}?|[-=]>)\s*)+");
        let letter_pattern =
            regex!(r"^(?:\*|\[[ xX]\])?\s*[(\[]?[a-jqA-JQ](?:\.?\)|[.:\]]|\s[-–]\s|\t)|^Q :|^Ques?[.:]");
        let bonus_pattern = regex!(r"^(?i-u:bonus(?: question)?)(?::| [-–—])\s");
        self.start = bullet_pattern.find(&self.text).map_or(0, |bullet| bullet.end());
        self.has_bullet = self.start > 0;
        self.take_number(last);
        self.take_field();
        if self.kind != Kind::Plain {
            return self;
        }
        if let Some(label) = bonus_pattern.find(&self.text[self.start..]).filter(|_| self.asks()) {
            (self.kind, self.start) = (Kind::Question, self.start + label.end());
            return self;
        }
        let is_label = |label: &regex::Match| !self.is_heading || self.asks() || label.as_str().starts_with('(');
        if let Some(label) = letter_pattern.find(&self.text[self.start..]).filter(is_label) {
            let letter = label.as_str().to_lowercase().bytes().find(|it| (b'a'..=b'q').contains(it)).unwrap_or(b'a');
            self.kind = if letter == b'q' { Kind::Question } else { Kind::Lettered(letter - b'a') };
            self.start += label.end();
            return self;
        }
        let (name, more) = self.body().split_once(':').unwrap_or((self.body(), ""));
        let is_tiebreaker = is_tiebreaker(name);
        let is_sentence = name.ends_with('.') || (self.asks() && more.split(' ').count() > 5);
        let names_round = !self.has_bullet && !is_sentence && names_a_round(name);
        if is_tiebreaker && !names_round && !more.is_empty() && (!self.is_heading || self.asks()) {
            self.kind = Kind::Question;
        } else if names_round || ((is_tiebreaker || self.is_heading) && !self.asks()) {
            self.kind = Kind::Heading;
        }
        self
    }

    fn take_number(&mut self, last: u32) {
        let number_pattern = regex!(
            r"^\s*(?:(\p{L}{1,10})\.? ?)?(?:[nN][°ºo] ?)?(?:[#(]|//)?([0-9]{1,6})(\.\)|\s?[.):]|[>/–-]\s|-|\s[-–—]\s|\t|\s|$|)[\s:–—]*"
        );
        let Some(found) = number_pattern.captures(&self.text[self.start..]) else { return };
        let (end, number) = (self.start + found[0].len(), found[2].parse().unwrap_or(0));
        let (body, is_bare) = (&self.text[end..], matches!(&found[3], " " | "" | "-") && !found[0].starts_with('/'));
        let is_figure = found[0].ends_with(['.', ':']) && body.starts_with(|c: char| c.is_ascii_digit());
        let follows = number == 1 || number == last + 1;
        // "3Which river?" has lost its space, and "3D" and "3rd" have none.
        let is_spaceless = regex!(r"^[A-Z][a-z]").is_match(body) || (&found[3] == "-" && body.starts_with("A "));
        let is_word = matches!(&found[3], "" | "-") && !body.is_empty() && !is_spaceless;
        let opens = body.starts_with(|c: char| c.is_uppercase() || "\"“‘'«".contains(c));
        self.kind = match found.get(1).map(|word| fold(word.as_str())) {
            _ if is_figure || is_word => return,
            Some(word) if heading_word(&word) == Some(Word::Question) => Kind::Question,
            Some(word) if !is_bare && (word == "a" || word == "r" || heading_word(&word) == Some(Word::Answer)) => {
                Kind::Field(Role::Answer)
            }
            None if is_bare && follows && opens && (asks(body) || (number > 1 && body.len() > 30)) => Kind::Question,
            None if !is_bare && (follows || (number < 1000 && !body.is_empty())) => Kind::Question,
            _ => return,
        };
        (self.start, self.number) = (end, Some(number));
    }

    fn take_field(&mut self) {
        let name_pattern = regex!(
            r"^\s*(?:[(\[]|\p{So}\x{fe0f}?\s*)?(\p{L}[\p{L} '’]{0,30}?)\s*((?:\.\s*)?[:：](?:-\s)?|[-=]>|[-–—=.]\s|$)"
        );
        let sentence_pattern = regex!(
            r"^(?i-u:(?:(?:the )?(?:correct |right )?answer|(?:the )?correct option) is[: ])|^ANSWER |^(?i-u:(?:click (?:here )?to )?(?:show|reveal|see|view)(?: or hide)?(?: the)? answer)$|^La (?:bonne )?réponse est "
        );
        let rest = &self.text[self.start..];
        let opening = sentence_pattern.find(rest).filter(|_| rest.contains(char::is_lowercase) && !rest.contains(" :"));
        if let Some(label) = opening.or_else(|| regex!(r"^R ?:\s*|^Did you know[?:] ").find(rest)) {
            let role = if rest.starts_with('D') { Role::Note } else { Role::Answer };
            (self.kind, self.start) = (Kind::Field(role), self.start + label.end());
            return;
        }
        let Some(found) = name_pattern.captures(rest) else { return };
        let (name, is_bracketed) = (fold(&found[1]), rest.starts_with(['(', '[']));
        // Without a colon, "Key" or "Back" may well be an answer.
        let is_label = found[2].contains([':', '：'])
            || regex!(r"^(?:ans|(?:correct )?answer|(?:bonne )?reponse)$").is_match(&name)
            || name == if found[2].is_empty() { "explanation" } else { "question" };
        let Some(heading) = Some(&found[1]).filter(|_| is_label).map(classify) else { return };
        self.kind = match heading.role {
            _ if !heading.certain || name.len() < 2 || name.contains("true") || name.contains("false") => return,
            Role::Question => Kind::Question,
            Role::Number | Role::Id | Role::Tiebreaker => return,
            // "4. Time: When…" has a subject.
            role if self.kind == Kind::Question && !role.is_key() && self.asks() => return,
            role => Kind::Field(role),
        };
        self.start += found[0].len();
        if is_bracketed && self.text[self.start..].ends_with([')', ']']) {
            self.text.pop();
        }
    }
}
