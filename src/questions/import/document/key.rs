//! An answer key: a list of answers after a round, or after the whole quiz.

use std::collections::{HashMap, VecDeque};
use std::ops::Range;

use regex::{Regex, regex};

use super::line::{Kind, Line};
use super::outline::{Block, Outline};
use super::{answer, inline};
use crate::questions::import::host::{is_tiebreaker, names_a_round};
use crate::questions::import::limits::check_rows;
use crate::questions::import::words::{Word, fold, heading_word};
use crate::questions::import::{Collector, ImportError, excerpt, phrase};

/// A longer quiz needs a heading above its key, or looking for one would take too long.
const MAX_UNHEADED: usize = 300;

fn answers_pattern() -> &'static Regex {
    regex!(
        r"(?i)answers|answer (?:key|sheet)|solutions|^key:$|(?-i:^KEY$)|antworten|lösungen|r[ée]ponses|corrigé|respuestas|soluciones|respostas|gabarito|risposte|soluzioni|antwoorden|odpowiedzi|ответы"
    )
}

/// "Answers", "Round 2 answers", or "Answers: 1. B 2. C".
pub fn is_heading(line: &Line, next: Option<&Line>) -> bool {
    let name = if line.gives_answer() { &line.text[..line.start] } else { line.text.as_str() };
    let is_title = match line.kind {
        Kind::Heading => true,
        Kind::Plain => {
            let is_words = name.chars().all(|c| c.is_alphanumeric() || " :-–—()=*#~!".contains(c));
            is_words && !line.has_bullet && name.split(' ').filter(|it| it.contains(char::is_alphanumeric)).count() <= 5
        }
        _ if !line.gives_answer() => false,
        // Some put "Answers:" above each question's options.
        _ if line.body().is_empty() => next.is_none_or(|next| next.kind != Kind::Lettered(0)),
        _ => names_a_round(line.body()) || beside(&line.text).len() > 1,
    };
    // In a sentence such as "No answers after the bell", the word stands in the middle.
    let is_at_an_end = |word: regex::Match| {
        let (before, after) = (&name[..word.start()], &name[word.end()..]);
        line.kind == Kind::Heading || !(before.contains(char::is_alphabetic) && after.contains(char::is_alphabetic))
    };
    is_title && answers_pattern().find(name).is_some_and(is_at_an_end) && !line.asks()
}

/// Whether the document ends, from `line` on, in as many numbered answers as it has numbered questions without any.
pub fn is_unheaded(line: &Line, below: &VecDeque<Line>, blocks: &[Block], last: &Line) -> bool {
    let entries = |line: &Line| entries_in_a_row(line.body(), line.number);
    let is_near_end = (1..MAX_UNHEADED).contains(&blocks.len()) && below.len() < 2 * blocks.len() + 10;
    if !is_near_end || line.is_heading || entries(line).first().is_none_or(|it| it.number != Some(1)) {
        return false;
    }
    let (list, heads) = (|| below.iter().chain([line]), || blocks.iter().map(|it| &it.head).chain([last]));
    let is_bare = |it: &&Block| it.rest.len() != 1 && inline::split(&it.head).is_none() && !answer::is_answered(it);
    list().all(|it| !it.asks() && !it.gives_answer())
        && list().map(|it| entries(it).len()).sum::<usize>() == heads().filter(|it| it.number.is_some()).count()
        && blocks.iter().filter(is_bare).count() * 3 > blocks.len() * 2
}

struct Entry {
    /// The heading above it, if it is the first there.
    title: Option<String>,
    number: Option<u32>,
    answer: String,
}

/// What the keys read so far leave to know.
#[derive(Default)]
pub struct Key {
    /// The questions, cut wherever their numbers start again.
    runs: Vec<Range<usize>>,
    /// The run that a round starts in, by each way to name the round.
    by_name: HashMap<String, usize>,
}

/// "Round 2: Music" is also "Round 2" and "Music".
fn names(title: &str) -> Vec<String> {
    let folded = fold(&answers_pattern().replace(title, ""));
    let is_name = |word: &&str| {
        !["", "to", "for", "the", "de", "la", "du", "des", "aux"].contains(word)
            && heading_word(word) != Some(Word::Question)
    };
    let words: Vec<&str> = folded.split(|c: char| !c.is_alphanumeric()).filter(is_name).collect();
    let (first, second) = words.split_at(if names_a_round(&words.join(" ")) { 2 } else { 0 });
    [first.join(" "), second.join(" ")].into_iter().filter(|name| !name.is_empty()).collect()
}

fn goes_on(last: Option<u32>, number: Option<u32>, has_title: bool) -> bool {
    match (last, number) {
        (Some(last), Some(number)) => number > last,
        (None, None) => !has_title,
        _ => false,
    }
}

impl Key {
    /// Takes the key below `heading` off `lines`, and gives its answers to the questions. Says whether there was one.
    pub fn read(
        &mut self,
        heading: &Line,
        lines: &mut VecDeque<Line>,
        outline: &mut Outline,
        pack: &mut Collector,
    ) -> Result<bool, ImportError> {
        let first_run = self.runs.len();
        let waiting = self.add_runs(&outline.blocks);
        let (mut entries, mut title) = (Vec::new(), heading.text.clone());
        loop {
            let section: Vec<Line> = lines.drain(..length_of_answers(lines, 0)).collect();
            add_entries(title, section, &mut entries, &mut outline.unused)?;
            let Some(next) = lines.front().filter(|it| it.kind == Kind::Heading || is_heading(it, None)) else { break };
            let is_known = names(&next.text).first().is_some_and(|name| self.by_name.contains_key(name));
            if !(is_known || entries.len() < waiting || is_heading(next, None))
                || (length_of_answers(lines, 1) == 0 && beside(&next.text).len() < 2)
            {
                break;
            }
            title = lines.pop_front().unwrap_or_default().text;
        }
        if !entries.is_empty() {
            pack.assume(phrase!(document_key_used));
            self.give(&entries, first_run, heading.at, &mut outline.blocks, pack);
            // Then only its length ties the list to the questions, and it may be the parts of one answer.
            let asked = self.runs.get(first_run).map_or(&[][..], |run| &outline.blocks[run.start..]);
            let is_by_order = |it: &Block| it.head.number.is_none() && matches!(it.keyed, Some(Ok(_)));
            if entries[0].number.is_some() && asked.iter().filter(|it| is_by_order(it)).nth(1).is_some() {
                pack.doubt(phrase!(document_key_by_order, line = heading.at));
            }
        }
        Ok(!entries.is_empty())
    }

    /// Notes the questions since the last key that have no answers of their own, and counts them.
    fn add_runs(&mut self, blocks: &[Block]) -> usize {
        let (mut start, mut waiting) = (self.runs.last().map_or(0, |run| run.end), 0);
        for run in blocks[start..].chunk_by(|a, b| goes_on(a.head.number, b.head.number, a.round != b.round)) {
            for round in run.chunk_by(|a, b| a.round == b.round) {
                for name in names(&round[0].round) {
                    self.by_name.entry(name).or_insert(self.runs.len());
                }
            }
            self.runs.push(start..start + run.len());
            start += run.len();
            waiting += if is_answered(run) { 0 } else { run.len() };
        }
        waiting
    }

    fn give(&self, entries: &[Entry], first_run: usize, line: usize, blocks: &mut [Block], pack: &mut Collector) {
        let lists: Vec<&[Entry]> = entries.chunk_by(|a, b| goes_on(a.number, b.number, b.title.is_some())).collect();
        let mut runs = self.runs[first_run..].to_vec();
        // A key may also repeat the answers that stand with their questions.
        if !runs.iter().map(Range::len).eq(lists.iter().map(|list| list.len())) {
            runs.retain(|run| !is_answered(&blocks[run.clone()]));
        }
        let by_name = |list: &&[Entry]| {
            let run = self.by_name.get(names(list[0].title.as_ref()?).first()?)?;
            Some(self.runs[*run].clone())
        };
        let named: Vec<_> = lists.iter().map(by_name).collect();
        let is_one_list = lists.len() == 1 || runs.len() == 1;
        if lists.len() != runs.len() && is_one_list && entries.len() == runs.iter().map(Range::len).sum::<usize>() {
            let places = runs.into_iter().flatten();
            return places.zip(entries).for_each(|(at, entry)| blocks[at].keyed = Some(Ok(entry.answer.clone())));
        }
        // A lone question, such as "Ready?" in the welcome, must not put the rounds out of step.
        if runs.len() > lists.len() && lists.iter().all(|list| list.len() > 1) {
            runs.retain(|run| run.len() > 1);
        }
        for (at, (list, named)) in lists.iter().zip(named).enumerate() {
            let is_only = |run: &Range<usize>| runs.len() == 1 && run.len() == list.len();
            let run = named.or_else(|| runs.get(at).filter(|it| runs.len() == lists.len() || is_only(it)).cloned());
            // A run is matched once, or a key could name a long one again and again.
            match run.filter(|run| blocks[run.start].keyed.is_none()) {
                Some(run) => give_list(list, &mut blocks[run], line, pack),
                None => pack.assume(phrase!(document_key_unused, line)),
            }
        }
        for at in runs.into_iter().flatten() {
            blocks[at].keyed.get_or_insert_with(|| Err(phrase!(document_key_unmatched, line)));
        }
    }
}

fn is_answered(run: &[Block]) -> bool {
    run.iter().all(answer::is_answered)
}

fn give_list(list: &[Entry], run: &mut [Block], line: usize, pack: &mut Collector) {
    let (answers, questions) = (list.len(), run.len());
    let is_numbered = list[0].number.is_some() && run[0].head.number.is_some();
    if is_numbered && (answers != questions || list[0].number == run[0].head.number) {
        if answers != questions {
            pack.assume(phrase!(document_key_uneven, line, answers, questions));
        }
        for block in run {
            let found = list.binary_search_by_key(&block.head.number, |entry| entry.number);
            block.keyed = Some(
                found
                    .map(|at| list[at].answer.clone())
                    .map_err(|_| phrase!(document_not_in_key, question = excerpt(block.head.body()))),
            );
        }
    } else if answers == questions {
        run.iter_mut().zip(list).for_each(|(block, entry)| block.keyed = Some(Ok(entry.answer.clone())));
    } else {
        let cause = phrase!(document_key_miscounted, line, answers, questions);
        run.iter_mut().for_each(|block| block.keyed = Some(Err(cause.clone())));
    }
}

/// How many lines from `start` are answers: up to the next heading, or to where questions begin again.
fn length_of_answers(lines: &VecDeque<Line>, start: usize) -> usize {
    let section = || lines.range(start..).take_while(|line| line.kind != Kind::Heading && !is_heading(line, None));
    let mut length = 0;
    for line in section() {
        let is_in_run = |next: &&Line| next.number != Some(1) && next.kind != Kind::Heading && !is_heading(next, None);
        let below = || lines.range(start + length + 1..).take(30).take_while(is_in_run);
        let asking = || usize::from(line.asks()) + below().filter(|line| line.asks()).count();
        // An answer may end in a question mark too, but hardly most of them.
        let begins_questions = match line.number {
            Some(1) if entries_in_a_row(line.body(), line.number).len() > 2 => false,
            Some(1) => asking() * 2 > below().filter(|line| line.number.is_some()).count(),
            Some(_) => length == 0 && line.asks(),
            None => line.asks() && (length == 0 || asking() > 1),
        };
        if begins_questions {
            let has_title = length > 1 && lines[start + length - 1].could_be_title();
            let is_apart = |above: &Line| above.after_gap || above.text.ends_with("uestions");
            return length - usize::from(has_title && (line.number.is_some() || is_apart(&lines[start + length - 1])));
        }
        length += 1;
    }
    length
}

fn add_entries(
    title: String,
    lines: Vec<Line>,
    all: &mut Vec<Entry>,
    unused: &mut Vec<Line>,
) -> Result<(), ImportError> {
    // "1 Tagus" is numbered only if all the lines count up.
    let counts_up = lines.len() > 1 && (1..).zip(&lines).all(|(at, it)| after_number(it.body(), at).is_some());
    let in_rows = lines.iter().flat_map(|it| entries_in_a_row(it.body(), None));
    let is_numbered = lines.iter().any(|it| it.number.is_some()) || in_rows.take(2).count() > 1;
    let (first, mut row) = (all.len(), beside(&title));
    let mut title = Some(title);
    if row.len() > 1 {
        row[0].title = title.take().and_then(|title| Some(title.split_once(':')?.0.to_owned()));
        all.append(&mut row);
    }
    let mut lines = (1..).zip(lines).peekable();
    while let Some((place, line)) = lines.next() {
        let (count, label) = (all.len(), line.body().split_once(':').filter(|(label, _)| is_tiebreaker(label)));
        if let Some((label, answer)) = label {
            all.push(Entry { title: Some(label.to_owned()), number: None, answer: answer.to_owned() });
        } else if counts_up {
            let answer = after_number(line.body(), place).unwrap_or_default().to_owned();
            all.push(Entry { title: None, number: Some(place), answer });
        } else if let Some(row) = Some(entries_in_a_row(line.body(), line.number)).filter(|row| !row.is_empty()) {
            all.extend(row);
        } else if !is_numbered {
            let answer = if matches!(line.kind, Kind::Lettered(_)) { &line.text } else { line.body() };
            all.push(Entry { title: None, number: None, answer: answer.to_owned() });
        } else if let Some(last) = all[first..].last_mut().filter(|it| it.answer.is_empty() || line.gives_answer()) {
            line.body().clone_into(&mut last.answer);
        } else if line.could_be_title() && lines.peek().is_some_and(|(_, next)| next.number == Some(1)) {
            title = Some(line.text);
        } else {
            unused.push(line);
        }
        if let Some(entry) = all.get_mut(count).filter(|entry| entry.title.is_none()) {
            entry.title = title.take();
        }
        check_rows(all.len())?;
    }
    for entry in all[first..].iter_mut().filter(|entry| entry.number.is_some()) {
        entry.answer = regex!(r"^\s*(?:→|[-=]>|=)\s*(\w)").replace(&entry.answer, "$1").into_owned();
    }
    Ok(())
}

fn after_number(text: &str, number: u32) -> Option<&str> {
    text.strip_prefix(&number.to_string()).filter(|rest| regex!("^(?:[ →=]|->)").is_match(rest)).map(str::trim_start)
}

/// Those on a heading's own line: "Round 1: 1. B 2. C".
fn beside(heading: &str) -> Vec<Entry> {
    entries_in_a_row(heading.split_once(':').unwrap_or_default().1.trim(), None)
}

/// "B 2. C 3. A" after the number 1. Without a number, the text must start with one.
fn entries_in_a_row(text: &str, number: Option<u32>) -> Vec<Entry> {
    let number_pattern = match regex!(r"^(?:[0-9]+[a-hA-H](?:[,; ]+|$)){3,}$").is_match(text) {
        true => regex!(r"(?:^|[\s,;])([0-9]{1,4})[a-hA-H]"),
        false => regex!(r"(?:^|[\s,;])Q?([0-9]{1,4})(?:\.?\)|[.:]\B|[-–.:][A-Za-z]|\s(?:[-–→]|[-=]>)\s)"),
    };
    let (mut entries, mut open) = (Vec::new(), number.map(|number| (number, 0)));
    let mut close = |(number, start): (u32, usize), end: usize| {
        let answer = text[start..end].trim_matches([' ', '\t', ',', ';']);
        let answer = answer.trim_end_matches(" /").trim_end_matches(" |").to_owned();
        entries.push(Entry { title: None, number: Some(number), answer });
    };
    for found in number_pattern.captures_iter(text) {
        let (whole, number) = (found.get_match(), found[1].parse().unwrap_or(0));
        let is_end = text[whole.start()..].ends_with('.') && whole.end() == text.len();
        if open.map_or(whole.start() == 0, |(last, start)| number == last + 1 && whole.start() > start && !is_end) {
            open.inspect(|&open| close(open, whole.start()));
            open = Some((number, whole.end() - usize::from(whole.as_str().ends_with(char::is_alphabetic))));
        }
    }
    open.inspect(|&open| close(open, text.len()));
    entries
}
