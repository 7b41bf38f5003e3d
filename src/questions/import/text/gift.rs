//! Moodle's GIFT: multiple choice, true or false, short answer, missing word and numbers.

use std::mem::take;

use html_escape::decode_html_entities;
use regex::{Captures, regex};

use super::numbered;
use crate::questions::import::limits::MAX_LIST;
use crate::questions::import::tidy::append;
use crate::questions::import::{Collector, Counting, Draft, ImportError, Phrase, Place, phrase};

pub fn fits(lines: &[&str]) -> bool {
    let content: Vec<&str> = lines.iter().map(|line| line.trim()).filter(|line| !line.starts_with("//")).collect();
    let text = content.join(" ");
    let opens_answers = |rest: &&str| {
        rest.trim_start().starts_with(['=', '~', '#'])
            || truth(rest.split(['}', '#']).next().unwrap_or_default()).is_some()
    };
    let marked = text.split('{').skip(1).filter(opens_answers).count();
    let titled = content.iter().filter(|line| line.starts_with("::") || line.starts_with("$CATEGORY:")).count();
    let closed = content.iter().filter(|line| line.ends_with('}') && line.contains(" {")).count();
    marked.max(titled) * 20 >= content.len().max(1) || closed * 2 > content.len()
}

pub fn read(text: &str, pack: &mut Collector) -> Result<Phrase, ImportError> {
    let (mut category, mut block, mut first_line) = ("", String::new(), 0);
    let mut in_braces = false;
    let mut lines = numbered(text).filter(|(_, line)| !line.starts_with("//")).chain([(0, "")]).peekable();
    while let Some((number, line)) = lines.next() {
        let path = line.strip_prefix("$CATEGORY:");
        let next = lines.peek().map_or("end", |(_, line)| line);
        let answers_go_on = in_braces && (next.is_empty() || next.starts_with(['=', '~', '}', '#']));
        let is_titled = line.starts_with("::") && block.ends_with('}');
        if !block.is_empty() && ((line.is_empty() && !answers_go_on) || path.is_some() || is_titled) {
            let draft = question(&take(&mut block), pack).map(|draft| Draft { category: category.to_owned(), ..draft });
            pack.push(Place::Line(first_line), draft)?;
            in_braces = false;
        }
        if let Some(path) = path {
            category = self::category(path);
        } else if !line.is_empty() {
            first_line = if block.is_empty() { number } else { first_line };
            in_braces = unescaped(line, &['{', '}']).last().map_or(in_braces, |at| line[at..].starts_with('{'));
            append(&mut block, line);
        }
    }
    Ok(phrase!(import_format_gift))
}

/// Where the marks stand that no backslash hides.
fn unescaped<'a>(text: &'a str, marks: &'a [char]) -> impl Iterator<Item = usize> + 'a {
    let mut escaped = false;
    text.char_indices().filter_map(move |(at, c)| {
        let hidden = escaped;
        escaped = !hidden && c == '\\';
        (!hidden && marks.contains(&c)).then_some(at)
    })
}

fn split(text: &str, mark: char) -> Option<(&str, &str)> {
    unescaped(text, &[mark]).next().map(|at| (&text[..at], &text[at + 1..]))
}

fn truth(answers: &str) -> Option<&'static str> {
    let is = |words: [&str; 2]| words.iter().any(|word| answers.trim().eq_ignore_ascii_case(word));
    is(["T", "TRUE"]).then_some("True").or(is(["F", "FALSE"]).then_some("False"))
}

fn question(block: &str, pack: &mut Collector) -> Result<Draft, Phrase> {
    let (title, body) = block.strip_prefix("::").and_then(|rest| rest.split_once("::")).unwrap_or(("", block));
    let (before, rest) = split(body, '{').ok_or_else(|| phrase!(import_no_braces))?;
    let (answers, after) = split(rest, '}').ok_or_else(|| phrase!(import_unclosed_brace))?;
    if split(after, '{').is_some() || split(answers, '{').is_some() {
        return Err(phrase!(import_several_braces));
    }
    let after = if after.trim_start().starts_with("//") { "" } else { after };
    let is_html = before.trim_start().starts_with("[html]");
    let text = match plain(after, is_html).trim() {
        "" if before.trim().is_empty() => plain(title, false),
        "" => plain(before, is_html),
        _ => plain(&format!("{before}_____{after}"), is_html),
    };
    let (answers, note) = answers.split_once("####").unwrap_or((answers, ""));
    let mut draft = Draft { text, note: plain(note, is_html), counting: Counting::Never, ..Draft::default() };
    let answers = answers.trim();
    if answers.is_empty() {
        return Err(phrase!(import_essay));
    } else if let Some(value) = truth(split(answers, '#').map_or(answers, |(value, _)| value)) {
        value.clone_into(&mut draft.key);
    } else if let Some(numbers) = answers.strip_prefix('#') {
        let best = choices(numbers, false).into_iter().find(|choice| choice.credit >= 100.0);
        draft.key = exact_number(&best.ok_or_else(|| phrase!(import_no_full_credit))?.text, pack)?;
    } else {
        fill(&mut draft, choices(answers, is_html))?;
    }
    Ok(draft)
}

struct Choice {
    text: String,
    credit: f32,
    /// Marked with `~`, which makes the question multiple choice.
    is_offered: bool,
}

fn choices(answers: &str, is_html: bool) -> Vec<Choice> {
    let mut starts: Vec<usize> = unescaped(answers, &['=', '~']).take(MAX_LIST + 2).collect();
    if starts.first().is_none_or(|&first| !answers[..first].trim().is_empty()) {
        starts.insert(0, 0);
    }
    let ends = starts.iter().skip(1).copied().chain([answers.len()]);
    let choice = |written: &str| {
        let is_offered = written.starts_with('~');
        let written = written.strip_prefix(['=', '~']).unwrap_or(written).trim();
        let weighted = written.strip_prefix('%').and_then(|rest| rest.split_once('%'));
        let weighted = weighted.and_then(|(credit, rest)| Some((credit.parse().ok()?, rest)));
        let (credit, written) = weighted.unwrap_or((if is_offered { 0.0 } else { 100.0 }, written));
        let text = plain(split(written, '#').map_or(written, |(text, _)| text), is_html);
        Choice { text, credit, is_offered }
    };
    let choices = starts.iter().zip(ends).map(|(&start, end)| choice(&answers[start..end]));
    choices.filter(|choice| !choice.text.is_empty()).collect()
}

fn fill(draft: &mut Draft, choices: Vec<Choice>) -> Result<(), Phrase> {
    let is_multiple_choice = choices.iter().any(|choice| choice.is_offered);
    if !is_multiple_choice && choices.len() > 1 && choices.iter().all(|choice| choice.text.contains("->")) {
        return Err(phrase!(import_matching));
    }
    let mut right = choices.iter().filter(|choice| choice.credit >= 100.0).map(|choice| choice.text.clone());
    draft.key = right.next().ok_or_else(|| phrase!(import_no_single_full_credit))?;
    draft.accept = right.collect();
    if is_multiple_choice {
        if !draft.accept.is_empty() {
            return Err(phrase!(import_several_marked));
        }
        draft.options = choices.into_iter().map(|choice| choice.text).collect();
    }
    Ok(())
}

fn exact_number(written: &str, pack: &mut Collector) -> Result<String, Phrase> {
    let (value, tolerance) = written.split_once(':').unwrap_or((written, "0"));
    if value.contains("..") {
        return Err(phrase!(import_range));
    }
    if tolerance.trim().parse() != Ok(0.0) {
        pack.assume(phrase!(import_margin_dropped));
    }
    Ok(value.trim().to_owned())
}

/// The last step of one of Moodle's paths, unless it is Moodle's own.
pub fn category(path: &str) -> &str {
    let name = path.rsplit('/').next().unwrap_or_default().trim();
    if name.starts_with('$') || name == "top" { "" } else { name }
}

pub fn without_html(html: &str) -> String {
    let sign = |tag: &Captures| match (&tag[2], tag[1].is_empty()) {
        ("p" | "br" | "div" | "li" | "td", _) => " ",
        ("sup", true) => "^",
        _ => "",
    };
    decode_html_entities(regex!(r"<(/?)([a-zA-Z][^ />]*)[^>]*>?").replace_all(html, sign).trim()).into_owned()
}

/// Without its format marker, escapes and HTML.
fn plain(written: &str, is_html: bool) -> String {
    let bare = regex!(r"^\[(?:html|moodle|plain|markdown)\]").replace(written.trim(), "");
    let unescaped = |found: &Captures| found[1].replace('n', " ");
    let text = regex!(r"\\([~=#{}:\\n])").replace_all(&bare, unescaped);
    if is_html || written.trim().starts_with("[html]") { without_html(&text) } else { text.into_owned() }
}
