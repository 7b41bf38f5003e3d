//! Groups a document's lines into questions, under their rounds.

use std::collections::VecDeque;
use std::mem::{replace, take};
use std::rc::Rc;

use regex::regex;

use super::doubt::{Seen, Sign};
use super::inline::{self, Way};
use super::key::{self, Key};
use super::line::{Kind, Line};
use super::lines::joined;
use crate::questions::import::host::{is_tiebreaker, names_a_round};
use crate::questions::import::limits::check_rows;
use crate::questions::import::tidy::shorten;
use crate::questions::import::words::{Word, fold, heading_word};
use crate::questions::import::{Collector, ImportError, Phrase, Role, phrase};
use crate::questions::question::MAX_CATEGORY_CHARS;

const MAX_LINES_A_QUESTION: usize = 10_000;

/// A question's first line, and all that follows it up to the next.
pub struct Block {
    pub round: Rc<str>,
    pub head: Line,
    pub rest: Vec<Line>,
    /// What an answer key says of it.
    pub keyed: Option<Result<String, Phrase>>,
}

#[derive(Default)]
pub struct Outline {
    pub blocks: Vec<Block>,
    /// Lines that belong to no question.
    pub unused: Vec<Line>,
    pub seen: Seen,
    /// The latest heading between questions, until it has a question of its own.
    bare_heading: Option<Line>,
    head: Option<Line>,
    rest: Vec<Line>,
    /// How many of `rest` are numbered options.
    numbered: u32,
    /// Whether `rest` holds an answer or a lettered option.
    is_answered: bool,
    /// Whether it holds an answer.
    is_closed: bool,
    round: Rc<str>,
    round_has_questions: bool,
}

pub fn read(lines: Vec<Line>, pack: &mut Collector) -> Result<Outline, ImportError> {
    let (mut outline, mut lines, mut key) = (Outline::default(), VecDeque::from(lines), Key::default());
    while let Some(line) = lines.pop_front() {
        let has_questions = outline.head.is_some() || !outline.blocks.is_empty();
        if has_questions && key::is_heading(&line, lines.front()) {
            outline.close();
            if !key.read(&line, &mut lines, &mut outline, pack)? && line.text.split(' ').count() > 2 {
                outline.start_round(&line.text);
            }
        } else if let Some(last) = &outline.head
            && key::is_unheaded(&line, &lines, &outline.blocks, last)
        {
            let heading = Line::new(line.at, "");
            pack.doubt(phrase!(document_key_unheaded, line = line.at));
            outline.close();
            lines.push_front(line);
            key.read(&heading, &mut lines, &mut outline, pack)?;
        } else if outline.is_heading(&line, lines.front()) {
            outline.close();
            outline.start_round(if line.number.is_some() { &line.text } else { line.body() });
            // It may be a question that was not recognised.
            let heading = Some(line).filter(|line| has_questions && !names_a_round(line.body()));
            outline.unused.extend(replace(&mut outline.bare_heading, heading));
        } else if outline.is_numbered_option(&line, lines.front()) {
            outline.rest.push_mut(line).kind = Kind::Lettered(outline.numbered as u8);
            (outline.numbered, outline.is_answered) = (outline.numbered + 1, true);
        } else if outline.continues_head(&line, lines.front()) {
            let is_whole = |head: &&Line| head.text.ends_with(['?', '.']) && line.asks() && head.kind == Kind::Plain;
            outline.seen.extend(outline.head.iter().filter(is_whole).map(|head| (head.at, Sign::QuestionJoined)));
            outline.head = outline.head.map(|head| joined(head, line));
        } else if outline.is_question(&line, lines.front()) {
            outline.start_question(line, lines.front());
        } else {
            outline.is_closed |= line.gives_answer();
            outline.is_answered |= line.gives_answer() || line.kind == Kind::Lettered(0);
            outline.rest.push(line);
        }
        check_rows(outline.blocks.len())?;
        if outline.rest.len() > MAX_LINES_A_QUESTION {
            return Err(ImportError::Unfolds);
        }
    }
    outline.close();
    outline.drop_welcome();
    // One heading over everything is the quiz's title.
    let first = outline.blocks.first().map(|block| block.round.clone()).unwrap_or_default();
    if !names_a_round(&first) && outline.blocks.iter().all(|block| block.round == first) {
        outline.blocks.iter_mut().for_each(|block| block.round = Rc::default());
    }
    Ok(outline)
}

fn is_loud(line: &Line) -> bool {
    line.style() != 0 || (line.text.contains(char::is_uppercase) && !line.text.contains(char::is_lowercase))
}

/// Whether both lines seem to end in their answers, in the same way.
fn are_alike(first: &Line, second: &Line) -> bool {
    let way = |line: &Line| way_of(line).filter(|_| line.kind == Kind::Plain);
    way(second).is_some_and(|second| way(first) == Some(second))
}

fn way_of(line: &Line) -> Option<Way> {
    inline::split(line).map(|(way, ..)| way)
}

impl Outline {
    fn is_heading(&self, line: &Line, next: Option<&Line>) -> bool {
        let before_question = next.is_some_and(|next| next.kind == Kind::Question || next.asks());
        match line.kind {
            // On slides, the answer is a heading like its question.
            Kind::Heading => {
                let is_slide = self.head.as_ref().is_some_and(|head| head.is_heading && head.kind == Kind::Plain);
                let is_waiting = self.rest.iter().all(|line| line.kind == Kind::Field(Role::Picture));
                !(is_slide && is_waiting) || names_a_round(line.body()) || is_tiebreaker(line.body())
            }
            Kind::Field(Role::Round | Role::Category) => before_question && (line.after_gap || self.head.is_none()),
            // "2. Science", above its own questions.
            Kind::Question if line.number.is_some() && !line.asks() && !line.body().is_empty() => {
                let opens_list = |next: &Line| next.number == Some(1) && next.asks();
                let is_above = |next: &Line| line.is_heading || next.indent > line.indent || line.style() != 0;
                next.is_some_and(|next| {
                    (opens_list(next) && is_above(next)) || (line.is_heading && !next.is_heading && next.asks())
                })
            }
            _ => false,
        }
    }

    fn is_numbered_option(&self, line: &Line, next: Option<&Line>) -> bool {
        let Some(head) = self.head.as_ref().filter(|_| line.kind == Kind::Question) else { return false };
        // Markdown lets every item of a list be "1.".
        let counts_on =
            line.number == Some(self.numbered + 1) || (line.number == Some(1) && line.indent > head.indent + 1);
        let is_next = counts_on && self.numbered < 10 && !line.text.starts_with(['Q', 'q']);
        let is_beside_its_like = match self.rest.last() {
            Some(last) if self.numbered > 0 => last.number.is_some() && last.indent == line.indent,
            _ => !self.is_answered && head.asks() && next.is_some_and(|next| next.number == Some(2) && !next.asks()),
        };
        // Below "Are you ready?", the quiz itself may be indented.
        let opens_quiz = head.kind == Kind::Plain && line.asks();
        // Below "True or false?", statements with their answers.
        let could_be_option = || !line.asks() && way_of(line) != Some(Way::After);
        // Below "Question 2" and its words, a bare "1." starts a list of its own.
        let is_other_list = head.text.starts_with('Q') && head.number.is_some() && !head.body().is_empty();
        let is_item = || {
            !line.asks() && way_of(line).is_none() && (self.numbered > 0 || next.is_some_and(|it| it.number == Some(2)))
        };
        let is_inside = (line.indent > head.indent + 1 || (is_other_list && is_item()))
            && (self.numbered > 0 || !(self.is_answered || opens_quiz));
        is_next && (is_inside || (is_beside_its_like && could_be_option() && !(line.after_gap && self.numbered > 0)))
    }

    fn continues_head(&self, line: &Line, next: Option<&Line>) -> bool {
        let Some(head) = self.head.as_ref().filter(|_| self.rest.is_empty()) else { return false };
        if line.kind != Kind::Plain {
            // "Clue:" labels a question, except below one.
            return line.kind == Kind::Question && inline::is_instruction(&line.text) && head.text.ends_with('?');
        }
        // Only its end is looked at, or a long one would be read again for each line.
        let end = &head.text[head.text.floor_char_boundary(head.text.len().saturating_sub(200)).max(head.start)..];
        let is_wrapped =
            end.len() > 50 && end.ends_with(char::is_alphabetic) && line.text.starts_with(char::is_lowercase);
        let leads_on = head.kind == Kind::Question && line.asks() && !line.has_bullet;
        let ends_question = !line.after_gap
            && line.asks()
            && next.is_some_and(|it| (it.gives_answer() && !key::is_heading(it, None)) || it.kind == Kind::Lettered(0));
        let runs_on = !end.contains('?') && (leads_on || (is_wrapped && !line.after_gap));
        line.has_code || end.trim().is_empty() || ends_question || runs_on
    }

    fn is_question(&self, line: &Line, next: Option<&Line>) -> bool {
        let before_options = next.is_some_and(|next| next.kind == Kind::Lettered(0));
        let is_answer_below = before_options || next.is_some_and(Line::gives_answer);
        let Some(head) = &self.head else {
            let is_first = line.asks() || is_answer_below || next.is_some_and(|next| are_alike(line, next));
            return line.kind == Kind::Question || (is_first && matches!(line.kind, Kind::Plain | Kind::Lettered(_)));
        };
        let last = self.rest.last();
        let awaits_value = last.is_some_and(|last| matches!(last.kind, Kind::Field(_)) && last.body().is_empty());
        match line.kind {
            Kind::Question => true,
            _ if line.has_code => false,
            // "E. coli is what?"
            Kind::Lettered(_) => self.is_closed && before_options,
            Kind::Plain if awaits_value && !is_answer_below => false,
            Kind::Plain if line.has_bullet && (!head.has_bullet || line.indent > head.indent) => {
                line.asks() && line.after_gap && last.is_some() && line.indent <= head.indent
            }
            Kind::Plain
                if is_answer_below && (self.is_closed || (self.is_answered && (before_options || line.after_gap))) =>
            {
                true
            }
            // Among numbered questions, a line that asks is more likely a title such as "Who Framed Roger Rabbit?"
            Kind::Plain if head.number.is_some() => {
                let is_over = self.is_answered || head.text.ends_with('?') || !head.body().contains(' ');
                let is_apart = line.after_gap && last.is_some() && is_over;
                let is_like_head = || last.is_none() && way_of(line).is_some_and(|way| way_of(head) == Some(way));
                line.asks() && (is_apart || is_like_head())
            }
            Kind::Plain => {
                let is_paragraph = |next: &Line| next.kind == Kind::Plain && !next.after_gap && !next.asks();
                let is_between_lists = last.is_some_and(|it| it.has_bullet) && next.is_some_and(|it| it.has_bullet);
                let is_parent =
                    if line.has_bullet { next.is_some_and(|next| next.indent > line.indent) } else { is_between_lists };
                let is_like_head = line.text.starts_with(char::is_uppercase)
                    && line.after_gap
                    && last.is_some_and(|last| !last.after_gap)
                    && !is_loud(line);
                let is_next_in_list = last.is_none() && are_alike(head, line);
                line.asks() || is_parent || is_next_in_list || (is_like_head && next.is_some_and(is_paragraph))
            }
            Kind::Field(_) | Kind::Heading => false,
        }
    }

    fn start_question(&mut self, mut line: Line, next: Option<&Line>) {
        if line.kind != Kind::Question && line.text[..line.start].ends_with('.') {
            line.start = 0;
        }
        if line.kind == Kind::Plain && !line.has_bullet && !line.is_heading {
            let opening = self.take_opening(&line, next.is_some_and(|next| next.kind == Kind::Lettered(0)));
            self.seen.extend(opening.first().map(|first| (first.at, Sign::QuestionJoined)));
            line = opening.into_iter().chain([line]).reduce(joined).unwrap_or_default();
        }
        let title = self.take_title(&line);
        self.close();
        if let Some(title) = title {
            self.start_round(title.body());
        }
        (self.head, self.round_has_questions, self.bare_heading) = (Some(line), true, None);
    }

    /// The sentences that lead up to an unnumbered question.
    fn take_opening(&mut self, line: &Line, has_options: bool) -> Vec<Line> {
        let (mut start, mut below) = (self.rest.len(), line);
        for (at, above) in self.rest.iter().enumerate().rev() {
            let starts_paragraph = above.after_gap || at == 0 || self.rest[at - 1].kind == Kind::Plain;
            let is_sentence = !above.could_be_title() || above.text.ends_with(':') && has_options;
            let runs_on = is_sentence || below.text.starts_with(char::is_lowercase) || (has_options && !is_loud(above));
            let is_near = !below.after_gap || (has_options && is_sentence && starts_paragraph);
            let is_words = above.kind == Kind::Plain && !above.has_bullet && above.text.parse::<u32>().is_err();
            if !(is_words && runs_on && is_near) {
                break;
            }
            (start, below) = (start - 1, above);
        }
        let is_apart = start.checked_sub(1).is_some_and(|at| {
            let before = &self.rest[at];
            if matches!(before.kind, Kind::Field(_)) { !before.body().is_empty() } else { below.after_gap }
        });
        if is_apart || self.head.is_none() { self.rest.split_off(start) } else { Vec::new() }
    }

    /// A round's title that nothing marks as a heading, above the question and any instructions.
    fn take_title(&mut self, question: &Line) -> Option<Line> {
        let at = self.rest.iter().rposition(|line| line.kind != Kind::Plain || !line.text.ends_with(['.', '!']))?;
        let (line, above) = (&self.rest[at], at.checked_sub(1).map(|at| &self.rest[at]));
        let is_title = line.could_be_title()
            && !line.text.starts_with(char::is_lowercase)
            && self.head.as_ref().is_none_or(|head| {
                let restarts = question.number == Some(1);
                let stands_out =
                    is_loud(line) && above.is_none_or(|above| !is_loud(above) || above.kind != Kind::Plain);
                let is_apart =
                    line.after_gap && above.is_none_or(|above| !above.after_gap || above.kind != Kind::Plain);
                // Straight below a bare question, it is the answer if the question before had a line there too.
                let could_answer = match above {
                    // The last of several plain options.
                    Some(_) if at > 1 && !self.is_answered && !line.after_gap && question.after_gap => true,
                    Some(above) => matches!(above.kind, Kind::Field(_)) && above.body().is_empty(),
                    None if !line.after_gap && line.indent > head.indent => true,
                    None if head.body().ends_with('?') => self.blocks.last().is_none_or(|it| !it.rest.is_empty()),
                    None => self.blocks.last().map_or(!line.after_gap, |block| !block.rest.is_empty()),
                };
                let is_set_off =
                    stands_out && (line.after_gap || self.is_answered || above.is_none() || question.has_choices);
                let is_extra = at == 1 && line.after_gap && self.blocks.last().is_some_and(|it| it.rest.len() == 1);
                let heads_list = is_apart && !question.after_gap && line.text.split(' ').count() <= 3;
                !could_answer
                    && (restarts || is_set_off || heads_list || ((is_apart || is_extra) && question.number.is_none()))
            });
        let is_subtitle = self.head.is_none() && !self.round.is_empty() && !self.is_bare_round();
        if !is_title || (is_subtitle && !self.round_has_questions && !is_loud(line)) {
            return None;
        }
        self.unused.extend(self.rest.drain(at + 1..));
        self.rest.pop()
    }

    /// "Round 1", which may have its subject on the next line.
    fn is_bare_round(&self) -> bool {
        names_a_round(&self.round) && self.round.split(' ').count() == 2
    }

    fn start_round(&mut self, title: &str) {
        let title = shorten(title.trim_matches([' ', ':', '=', '-', '*', '#', '~']), 2 * MAX_CATEGORY_CHARS);
        let is_subtitle = !self.round_has_questions && names_a_round(&self.round) && !names_a_round(&title);
        if is_subtitle && self.is_bare_round() && heading_word(&fold(&title)) != Some(Word::Question) {
            self.round = format!("{}: {title}", self.round).into();
        } else if !is_subtitle && heading_word(&fold(&title)) != Some(Word::Question) {
            self.round = title.into();
        }
        self.round_has_questions = false;
    }

    /// "Are you ready?" or a grid of letters, above a numbered quiz.
    fn drop_welcome(&mut self) {
        let is_chat = |block: &&Block| {
            let is_prose = block.rest.iter().all(|line| line.kind == Kind::Plain && !line.has_bullet);
            block.head.kind == Kind::Plain && is_prose && block.keyed.as_ref().is_none_or(Result::is_err)
        };
        let is_letter = |it: &&Block| it.head.body().len() == 1 && it.rest.is_empty() && it.keyed.is_none();
        let run = 1 + self.blocks.iter().skip(1).take_while(|it| it.head.number != Some(1)).count();
        let is_grid = self.blocks.iter().take(run).filter(is_letter).count() * 3 > run * 2;
        let count = if is_grid { run } else { self.blocks.iter().take_while(is_chat).count() };
        if (is_grid || count <= 2) && self.blocks.get(count).is_some_and(|block| block.head.number == Some(1)) {
            self.unused.extend(self.blocks.drain(..count).flat_map(|block| block.rest.into_iter().chain([block.head])));
        }
    }

    fn close(&mut self) {
        let rules_pattern = regex!(
            r"^(?i-u:(?:the |house |quiz )?rules|how to play|rounds|comment jouer|manches)$|^(?i:(?:les )?règles(?: du jeu)?|règlement)$"
        );
        let mut rest = take(&mut self.rest);
        rest.shrink_to_fit();
        (self.numbered, self.is_answered, self.is_closed) = (0, false, false);
        // Numbered rules would put an answer key out of step.
        let are_rules = rest.is_empty() && rules_pattern.is_match(&self.round);
        match self.head.take() {
            Some(head) if are_rules && !head.asks() && way_of(&head).is_none() => self.unused.push(head),
            Some(head) => self.blocks.push(Block { round: self.round.clone(), head, rest, keyed: None }),
            None => self.unused.extend(rest),
        }
    }
}
