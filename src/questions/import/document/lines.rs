//! Gathers a document's paragraphs and table rows as labelled lines.

use std::mem::take;

use itertools::Itertools;
use regex::regex;

use super::line::{Kind, Line, asks};
use crate::questions::import::heading::{classify, reconcile};
use crate::questions::import::limits::{Budget, MAX_LIST};
use crate::questions::import::{ImportError, Role, phrase};

/// As many as three digits can number.
const MAX_IN_A_ROW: usize = 999;

#[derive(Default)]
pub struct Lines {
    pub all: Vec<Line>,
    /// What the columns of the open table mean, if it has a header.
    columns: Vec<Role>,
    after_gap: bool,
    last_number: u32,
    budget: Budget,
}

impl Lines {
    /// Takes a line outside any table.
    pub fn push(&mut self, line: Line) -> Result<(), ImportError> {
        self.columns.clear();
        self.add(line)
    }

    fn add(&mut self, line: Line) -> Result<(), ImportError> {
        let is_blank = |c: char| c.is_whitespace() || c.is_control() || matches!(c, '\u{200b}' | '\u{feff}');
        let text = line.text.trim_matches(is_blank);
        if line.kind != Kind::Plain || line.has_code {
            return self.keep(line);
        }
        if text.is_empty() || (text.len() > 2 && text.chars().all(|c| "-=_*~#—– ".contains(c))) {
            self.after_gap = true;
            return Ok(());
        }
        let start = line.text.len() - line.text.trim_start_matches(is_blank).len();
        let margin: usize = line.text[..start].chars().map(|c| if c == '\t' { 4 } else { 1 }).sum();
        // A key may begin on its heading's line, and the first question on its title's.
        let key = regex!(r"^((?i:answer key|answers|r[ée]ponses|corrigé) ?:?\s*)(?:Q|Question )?1(?:\.\)|[:.)])\s");
        let first = || regex!(r"^(.*[a-z]{3}:?)1\. [A-Z].*\?$").captures(text).filter(|_| self.last_number == 0);
        let key = key.captures(text).or_else(first);
        let inner = key.map_or_else(|| parts_in_a_row(text, self.last_number), |found| vec![found[1].len()]);
        let mut cuts = vec![start];
        cuts.extend(inner.into_iter().filter(|&at| at > 0).map(|at| start + at));
        cuts.push(start + text.len());
        let mut is_in_brackets = false;
        for cut in cuts.windows(2) {
            let mut part = line.part(cut[0]..cut[1]);
            if cut[0] > start {
                is_in_brackets |= regex!(r"^\([aA][.,]").is_match(&part.text);
                tidy_option(&mut part.text, is_in_brackets);
            }
            (part.indent, part.is_heading) = (line.indent + margin, line.is_heading && cut[0] == start);
            let part = self.paired(part.labelled(self.last_number));
            self.keep(part)?;
        }
        Ok(())
    }

    /// "R." is the réponse under a "Q.", and a bare "A" the answer under a bare "Q". Alone, they are words or initials.
    fn paired(&mut self, mut line: Line) -> Line {
        let Some(last) = self.all.last_mut() else { return line };
        let separator_pattern = regex!(r#"(?:\?|\w[.!"”)])(\s*[-–—=>→|/]+\s*)$|\w\w(\s+(?:-|-*[–—][-–—]*)\s*)$"#);
        // What parts a question from the "Answer:" on its line belongs to neither.
        let is_beside = line.gives_answer() && line.at == last.at;
        if is_beside && let Some(found) = separator_pattern.captures(&last.text[last.start..]) {
            last.text.truncate(last.text.len() - found.extract::<1>().1[0].len());
        }
        let is_bare = line.kind == Kind::Plain && (line.text.starts_with("A ") || line.text.starts_with("R "));
        if line.text.starts_with("R. ") && last.text.starts_with("Q. ") {
            (line.kind, line.start) = (Kind::Field(Role::Answer), "R. ".len());
        } else if is_bare && let Some(label) = regex!(r"^\s*Q +[^a-z ]").find(&last.text[last.start..]) {
            (last.kind, last.start) = (Kind::Question, last.start + label.as_str().rfind(' ').unwrap_or(0));
            (line.kind, line.start) = (Kind::Field(Role::Answer), "A ".len());
        } else if line.text.starts_with("B ") && last.text.starts_with("A ") && last.gives_answer() {
            // It was the first option.
            (last.kind, last.start) = (Kind::Plain, 0);
        } else if let Some(at) = hyphenated(&line).filter(|&at| at > 0 && hyphenated(last) == Some(at - 1))
            && line.kind == Kind::Plain
            && (at == 1 || last.kind != Kind::Plain)
        {
            // Alone, "a-ha" and "D-Day" are words.
            (last.kind, last.start) = (Kind::Lettered(at - 1), "a-".len());
            (line.kind, line.start) = (Kind::Lettered(at), "b-".len());
        }
        line
    }

    fn keep(&mut self, mut line: Line) -> Result<(), ImportError> {
        // A line costs twice the memory of a cell.
        self.budget.spend(2, line.text.len())?;
        self.last_number = line.number.unwrap_or(self.last_number);
        line.after_gap = take(&mut self.after_gap);
        self.all.push(line);
        Ok(())
    }

    /// Under a header, a cell is what its column says. Otherwise the cells are lines, from left to right.
    pub fn push_row(&mut self, cells: Vec<Vec<Line>>) -> Result<(), ImportError> {
        let (pictures, cells): (Vec<Vec<Line>>, Vec<Vec<Line>>) = cells
            .into_iter()
            .take(MAX_LIST)
            .map(|cell| cell.into_iter().filter(|it| !it.text.trim().is_empty()).partition(|it| it.kind != Kind::Plain))
            .unzip();
        self.budget.spend(cells.len() / 4, 0)?;
        if let Some(columns) = header(&cells) {
            self.columns = columns;
            return Ok(());
        }
        self.after_gap = true;
        let is_record = cells.iter().filter(|cell| !cell.is_empty()).count() > 1;
        if is_record && self.columns.contains(&Role::Question) {
            self.push_record(cells)?;
        } else if is_grid(&cells) {
            return Err(phrase!(document_grid).into());
        } else {
            let mut lines = cells.into_iter().flatten().peekable();
            let mut is_first = true;
            while let Some(mut line) = lines.next() {
                // A number is its neighbour's label, and so is the "A1" that starts a row.
                let is_answer = is_first && regex!(r"^\s*A[0-9]+\s*$").is_match(&line.text);
                let label = number_of(&line).map(|it| format!("{it}.")).or(is_answer.then(|| "Answer:".into()));
                if let Some(label) = label.filter(|_| lines.peek().is_some()) {
                    line = Line::new(line.at, &label);
                    lines.next().inspect(|next| line.append(next));
                }
                let count = self.all.len();
                self.add(line)?;
                let first = self.all.get_mut(count).filter(|it| take(&mut is_first) && it.kind == Kind::Plain);
                first.filter(|_| is_record).into_iter().for_each(|first| first.kind = Kind::Question);
            }
        }
        pictures.into_iter().flatten().try_for_each(|picture| self.keep(picture))
    }

    fn push_record(&mut self, cells: Vec<Vec<Line>>) -> Result<(), ImportError> {
        let roles = self.columns.clone().into_iter().chain(std::iter::repeat(Role::Unknown));
        let mut cells: Vec<(Role, Vec<Line>)> = roles.zip(cells).filter(|(_, cell)| !cell.is_empty()).collect();
        cells.sort_by_key(|(role, _)| (*role != Role::Round, *role != Role::Question));
        let number = cells.iter().find(|(role, _)| *role == Role::Number).and_then(|(_, cell)| number_of(&cell[0]));
        for (role, cell) in cells.into_iter().filter(|(role, _)| *role != Role::Number) {
            let count = self.all.len();
            if role == Role::Question {
                cell.into_iter().try_for_each(|line| self.add(line))?;
                if let Some(first) = self.all.get_mut(count) {
                    first.start = if first.kind == Kind::Question { first.start } else { 0 };
                    (first.kind, first.number) = (Kind::Question, first.number.or(number));
                }
            } else if let Some(mut line) = cell.into_iter().reduce(joined) {
                line.kind = if role == Role::Round { Kind::Heading } else { Kind::Field(role) };
                self.keep(line)?;
            }
        }
        Ok(())
    }
}

pub fn joined(mut first: Line, second: Line) -> Line {
    first.append(&second);
    first
}

/// The place of the letter in "b-Quito". "B-flat" has none.
fn hyphenated(line: &Line) -> Option<u8> {
    regex!(r"^(?:[a-h]-\S|[A-H]-[A-Z0-9])").is_match(&line.text).then(|| (line.text.as_bytes()[0] & 0xf) - 1)
}

/// Gives "B, Quito)", from a row of options, the usual label, and takes off the row's closing bracket.
fn tidy_option(text: &mut String, is_in_brackets: bool) {
    if let Some(label) = regex!(r"^\(?[A-H],").find(text) {
        text.replace_range(label.end() - 1..label.end(), ".");
    }
    if is_in_brackets && text.trim_end().ends_with(')') && text.matches(')').count() > text.matches('(').count() {
        text.truncate(text.trim_end().len() - 1);
    }
}

fn number_of(cell: &Line) -> Option<u32> {
    cell.text.trim().trim_start_matches(['Q', '#']).trim_end_matches(['.', ')']).parse().ok().filter(|&it| it < 100_000)
}

/// Questions side by side, as on a game board, where nothing tells an answer from the next question.
fn is_grid(cells: &[Vec<Line>]) -> bool {
    let is_bare_question =
        |cell: &&Vec<Line>| cell.len() <= 2 && cell.last().is_some_and(|it| it.body().ends_with('?'));
    cells.iter().filter(is_bare_question).count() > 2
}

fn header(cells: &[Vec<Line>]) -> Option<Vec<Role>> {
    let names = || cells.iter().map(|cell| cell.first().map_or("", |line| line.text.trim()));
    if names().any(|name| name.len() > 40 || name.ends_with('?')) {
        return None;
    }
    let headings: Vec<_> = names().map(classify).collect();
    // "Question 1" starts a question, and heads no column.
    let names_first = headings.iter().zip(names()).any(|(heading, name)| {
        heading.certain && matches!(heading.role, Role::Question | Role::Number) && !name.contains(char::is_numeric)
    });
    let is_header = names_first && headings.iter().filter(|heading| heading.certain).count() > 1;
    is_header.then(|| reconcile(&headings, |_| false))
}

/// Where each question, option and answer starts in "1. Which river? Tagus 2. Which city? a) Lima b) Oslo".
fn parts_in_a_row(text: &str, last: u32) -> Vec<usize> {
    let starts = questions_in_a_row(text, last);
    let pieces = [0].into_iter().chain(starts).chain([text.len()]).tuple_windows();
    let parts = |(from, to)| {
        let answer = answer_in_a_row(&text[from..to], last);
        let options = options_in_a_row(&text[from..answer.map_or(to, |at| from + at)]);
        [0].into_iter().chain(options).chain(answer).map(move |at| from + at)
    };
    pieces.flat_map(parts).dedup().collect()
}

/// Where the label starts in "Which river? Answer: Tagus".
fn answer_in_a_row(text: &str, last: u32) -> Option<usize> {
    let label_pattern = regex!(
        r"(?:[?.)]\s*|\s[-–—]\s|\t)([(\[]?(?i:(?:correct )?answer|ans|(?:bonne )?r[ée]ponse|rép\.?)\s*(?::|=\s))|\s((?:[(\[](?i-u:answer)|(?:Correct )?Answer|ANSWER|(?i-u:ans)|\(?Réponse)\s*:)|[a-z0-9]{2}[.:]\s+(A:)|\?\s+((?:A|R ?):|Ans(?:wer)?(?:\.| ?[-–—])\s)"
    );
    let found = label_pattern.captures(text)?;
    let (at, before) = (found.iter().flatten().last()?.start(), Line::new(0, text).labelled(last));
    (at > before.start && !matches!(before.kind, Kind::Field(_) | Kind::Heading)).then_some(at)
}

/// A number starts a question inside a line only if it is the next one, and the text round it asks.
fn questions_in_a_row(text: &str, last: u32) -> Vec<usize> {
    let label_pattern = regex!(r"\s(?:Q|Question |QUESTION )?#?([0-9]{1,3})[.):>]\s+[A-ZÀ-Ý]");
    if !label_pattern.is_match(text) {
        return Vec::new();
    }
    let line = Line::new(0, text).labelled(last);
    let (mut starts, mut next) = (Vec::new(), line.number.unwrap_or(last) + 1);
    for label in label_pattern.captures_iter(text).take(MAX_IN_A_ROW) {
        let (at, number) = (label.get_match().start(), label[1].parse::<u32>().unwrap_or(0));
        let Some(before) = text.get(line.start..at).filter(|it| !it.trim().is_empty()) else { continue };
        let is_between = || {
            line.kind != Kind::Heading
                && (line.number.is_none() || asks(before))
                && asks(text[at..].split_once(['.', ')', ':', '>']).map_or("", |it| it.1.trim_start()))
        };
        if number == next && (!starts.is_empty() || label[0].contains(" #") || is_between()) {
            starts.push(text.ceil_char_boundary(at + 1));
            next += 1;
        } else if number == 1 {
            // Numbered options.
            break;
        }
    }
    starts
}

/// Where each starts in "a) Douro b) Tagus", which may follow its question or go on from the line above.
fn options_in_a_row(text: &str) -> Vec<usize> {
    let label_pattern = regex!(r"(?:^|\s)\*?\(?(?:[a-hA-H](?:\)|\.\s)|[A-H],\s)");
    // After "Answer:", the letters are those of its parts.
    let opening_pattern = regex!(r"(?:\?|\s\S+:|[sx]:)\s*$");
    let (mut starts, mut last) = (Vec::new(), None);
    for label in label_pattern.find_iter(text).take(MAX_LIST) {
        let letter = label.as_str().bytes().find(u8::is_ascii_alphabetic).unwrap_or_default();
        let fits = match last {
            // "A. B. Smith" has no option between its initials.
            Some((last, end)) => letter == last + 1 && !text[end..label.start()].trim().is_empty(),
            None if label.start() == 0 => true,
            None => letter.eq_ignore_ascii_case(&b'a') && opening_pattern.is_match(&text[..label.start()]),
        };
        // "Vitamin B, zinc" has no label, unless the row is in brackets or began with "A,".
        let first = starts.first().map_or(label.as_str().trim_start(), |&at| &text[at..]);
        let takes_commas = ["(A.", "(A,", "A,"].iter().any(|it| first.starts_with(it)) && starts.first() != Some(&0);
        if fits && (!label.as_str().contains(',') || (takes_commas && label.start() > 0)) {
            starts.push(label.end() - label.as_str().trim_start().len());
            last = Some((letter, label.end()));
        }
    }
    // "A. Cecil B. DeMille" is one option.
    let is_spread = |at: &usize| text[..*at].ends_with('\t') || text[..*at].ends_with("  ");
    let is_row = starts.len() > 2 || starts.get(1).is_some_and(|at| is_spread(at) || !text[*at..].contains(". "));
    if is_row { starts } else { Vec::new() }
}
