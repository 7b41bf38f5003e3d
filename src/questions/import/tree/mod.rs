//! JSON and YAML, read into one kind of tree in which every value is the text that was written.

mod json;
mod own;
mod record;
mod walk;
mod yaml;

use std::borrow::Cow;

use super::{Collector, ImportError, Phrase, phrase, table};

#[derive(Clone, Debug)]
struct Node<'a> {
    line: usize,
    value: Value<'a>,
}

#[derive(Clone, Debug)]
enum Value<'a> {
    /// Also a number or a truth value. Null is empty.
    Text(Cow<'a, str>),
    List(Vec<Node<'a>>),
    /// In the file's order, with repeated keys kept.
    Map(Vec<Field<'a>>),
}

type Field<'a> = (Cow<'a, str>, Node<'a>);

impl<'a> Node<'a> {
    fn text(&self) -> Option<&str> {
        if let Value::Text(text) = &self.value { Some(text) } else { None }
    }

    fn items(&self) -> &[Node<'a>] {
        if let Value::List(items) = &self.value { items } else { &[] }
    }

    fn fields(&self) -> &[Field<'a>] {
        if let Value::Map(fields) = &self.value { fields } else { &[] }
    }

    fn title(&self) -> Option<&str> {
        self.get("name").or(self.get("title"))?.text()
    }

    fn get(&self, name: &str) -> Option<&Node<'a>> {
        self.fields().iter().find(|(key, _)| key.eq_ignore_ascii_case(name)).map(|(_, node)| node)
    }
}

pub fn is_json(sample: &str) -> bool {
    let mut marks = sample.chars().filter(|c| !c.is_whitespace());
    let start = (marks.next(), marks.next());
    matches!(start, (Some('{'), Some('"' | '}') | None) | (Some('['), Some('{' | '[' | '"' | ']') | None))
}

fn share_of_content(lines: &[&str], test: impl Fn(&str) -> bool) -> f32 {
    table::share(lines.iter().copied().filter(|line| !line.trim_start().starts_with('#')), test)
}

pub fn is_yaml(lines: &[&str]) -> bool {
    let is_typical = |line: &str| {
        let bare = line.trim();
        let has_field = ["?: ", "\": ", "': ", ": [", ": &"].iter().any(|mark| bare.contains(mark));
        let is_nested = line.starts_with(' ') && bare.contains(": ");
        bare.starts_with("- ") || bare == "---" || bare.ends_with(':') || is_nested || has_field
    };
    share_of_content(lines, is_typical) >= 0.4
}

pub fn could_be_yaml(lines: &[&str]) -> bool {
    share_of_content(lines, |line| line.contains(": ") || line.starts_with(' ')) >= 0.8
}

pub fn read_json(text: &str, pack: &mut Collector) -> Result<Phrase, ImportError> {
    let documents = json::parse(text)?;
    let first = documents.first();
    let version = first.filter(|root| root.get("questions").is_some()).and_then(|root| root.get("format")?.text());
    let version = version.map(|it| it.trim_end_matches(".0")).filter(|version| version.parse::<u32>().is_ok());
    if let Some(version) = version.filter(|version| !["1", "2"].contains(version)) {
        return Err(phrase!(import_newer_format, version).into());
    }
    pack.literal = version.is_some();
    let format = match first {
        _ if pack.literal => phrase!(import_format_own_json),
        Some(root) if root.get("response_code").is_some() => phrase!(import_format_open_trivia_db),
        _ => phrase!(import_format_json),
    };
    walk::read(documents, pack)?;
    Ok(format)
}

/// `if_invalid` gets the syntax error, while `pack` is still untouched.
pub fn read_yaml(
    text: &str,
    pack: &mut Collector,
    if_invalid: impl FnOnce(ImportError, &mut Collector) -> Result<Phrase, ImportError>,
) -> Result<Phrase, ImportError> {
    let documents = match yaml::parse(text) {
        Err(error @ ImportError::Other(_)) => return if_invalid(error, pack),
        parsed => parsed?,
    };
    // Most prose is valid YAML, and so is any bulleted list.
    let is_prose = |root: &Node| root.fields().is_empty() && root.items().iter().all(|item| item.text().is_some());
    if documents.iter().all(is_prose) {
        return Err(ImportError::Unrecognised);
    }
    walk::read(documents, pack)?;
    Ok(phrase!(import_format_yaml))
}
