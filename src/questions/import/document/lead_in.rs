//! Lines that lead in to a question or its answer, and would pass for questions of their own.

use itertools::Itertools;
use regex::regex;

use super::line::{Kind, Line};
use super::{answer, key};
use crate::questions::import::Role;
use crate::questions::import::host::names_a_round;
use crate::questions::import::limits::MAX_LIST;
use crate::questions::import::words::level;

pub fn settle(lines: &mut Vec<Line>) {
    join_settings(lines);
    pair_headings(lines);
    find_choices(lines);
    for line in lines.iter_mut().filter(|line| is_title(line)) {
        line.level = line.body().split(" (").next().and_then(level);
        line.level.inspect(|_| line.text.truncate(line.start));
    }
    // "Question:" or the same number, below a bare number, is that number's question.
    let is_its_own =
        |above: &Line, line: &Line| is_labelled(line) || (line.kind, line.number) == (Kind::Question, above.number);
    join(lines, |above, line| is_title(above) && above.body().is_empty() && is_its_own(above, line), 0);
}

/// A heading, or the line below a title, asks if a list with one marked option follows it.
fn find_choices(lines: &mut [Line]) {
    for at in 0..lines.len() {
        let (line, below) = (&lines[at], &lines[at + 1..]);
        let opens = match &lines[..at] {
            _ if line.text.ends_with(':') && line.text.split(' ').count() < 4 => false,
            _ if line.kind == Kind::Heading => true,
            _ if line.kind != Kind::Plain || line.has_bullet || line.has_code => false,
            [.., above] if above.kind == Kind::Heading => true,
            [.., option, above] => option.has_bullet && above.could_be_title() && !above.asks(),
            _ => false,
        };
        let is_shown = |it: &&Line| it.has_code || it.kind == Kind::Field(Role::Picture);
        let is_option = |it: &&Line| it.has_bullet && it.kind == Kind::Plain;
        let list = below.iter().take(MAX_LIST).skip_while(is_shown).take_while(is_option);
        let options = if opens { list.cloned().collect() } else { Vec::new() };
        let is_choice = options.len() > 1 && !options.iter().any(Line::asks) && answer::marked(&options).is_some();
        if is_choice && !line.asks() && !names_a_round(line.body()) && !key::is_heading(line, None) {
            (lines[at].kind, lines[at].has_choices) = (Kind::Plain, true);
        }
    }
}

/// A sentence under one label, such as "Setup:", above the first "Question:" and most others, opens its question.
fn join_settings(lines: &mut Vec<Line>) {
    let label_pattern = regex!(r#"^(\p{L}{3,15} ?: ).* .*[.!?…]["”'’)]?$"#);
    let is_near = |above: &Line, line: &Line| is_labelled(line) && !line.after_gap && above.kind == Kind::Plain;
    let pairs = lines.iter().tuple_windows().filter(|(_, line)| is_labelled(line));
    let found = pairs.map(|(above, line)| label_pattern.captures(&above.text).filter(|_| is_near(above, line)));
    let labels = found.map(|it| Some(it?[1].to_owned())).collect_vec();
    let is_usual = |first: &&Option<String>| labels.iter().filter(|it| it == first).count() > 1.max(labels.len() / 2);
    if let Some(Some(usual)) = labels.first().filter(is_usual) {
        join(lines, |above, line| is_near(above, line) && above.text.starts_with(usual), usual.len());
    }
}

/// Makes one question of each pair that `fits`. The line above has a label of at least `label` bytes.
fn join(lines: &mut Vec<Line>, fits: impl Fn(&Line, &Line) -> bool, label: usize) {
    lines.dedup_by(|line, above| {
        let is_one = fits(above, line);
        if is_one {
            above.append(&line.without_label());
            (above.kind, above.start) = (Kind::Question, above.start.max(label));
        }
        is_one
    });
}

/// A heading such as "Question 4 - Easy" or "#4 - Easy". "4. Easy" may be a round.
fn is_title(line: &Line) -> bool {
    let is_named = || line.text[..line.start].contains(|c: char| c == '#' || c.is_alphabetic());
    line.is_heading && line.kind == Kind::Question && line.number.is_some() && is_named() && !line.asks()
}

fn is_labelled(line: &Line) -> bool {
    line.kind == Kind::Question && line.number.is_none()
}

/// Beside "Question 2 - Answer", "Question 2 - Prompt" is only a label. Numbered lines below the answer are working.
fn pair_headings(lines: &mut [Line]) {
    let headings = lines.iter().positions(|line| line.is_heading).chain([lines.len()]).collect_vec();
    for (first, second, end) in headings.into_iter().tuple_windows() {
        let (question, answer) = (&lines[first], &lines[second]);
        let is_pair = question.kind == Kind::Question && question.number.is_some() && question.number == answer.number;
        if !(is_pair && answer.gives_answer() && answer.body().is_empty()) {
            continue;
        }
        if is_title(question) && !question.body().contains(' ') && second > first + 1 {
            lines[first].text.truncate(lines[first].start);
        }
        // The first line below the heading is the answer itself.
        for step in lines[second..end].iter_mut().skip(2).filter(|line| line.kind == Kind::Question && !line.asks()) {
            (step.kind, step.number) = (Kind::Field(Role::Ignored), None);
        }
    }
}
