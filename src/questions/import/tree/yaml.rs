//! YAML to a tree, from the parser's events, so that `No`, `007` and `12:30` stay as written.

use std::borrow::Cow;
use std::cell::Cell;
use std::collections::HashMap;

use saphyr_parser::{Event, Parser, ScalarStyle};

use super::{Node, Value};
use crate::questions::import::limits::{Budget, MAX_DEPTH};
use crate::questions::import::tidy::{clean, shorten};
use crate::questions::import::{ImportError, phrase};

/// Inside brackets the parser stores every token until they close.
const MAX_LOOKAHEAD_CHARS: usize = 400_000;

struct Open {
    line: usize,
    anchor: usize,
    is_map: bool,
    children: Vec<Node<'static>>,
}

pub fn parse(text: &str) -> Result<Vec<Node<'static>>, ImportError> {
    match build(text) {
        Err(ImportError::Other(cause)) if cause.to_string().contains("indentation in quoted") => {
            build(&indent_quoted_lines(text).ok_or(cause)?)
        }
        built => built,
    }
}

/// The bots' own parsers let a quoted text go on at the left margin, which the standard forbids.
fn indent_quoted_lines(text: &str) -> Option<String> {
    let closes = |rest: &str, mark| rest.replace("\\\\", "").replace("\\\"", "").replace("''", "").contains(mark);
    let (mut indented, mut open) = (String::new(), None);
    for line in text.lines() {
        if let Some((mark, margin)) = open {
            // More likely the closing mark is missing, and this is the next question.
            if line.starts_with("- question") || indented.len() > 2 * text.len() + 1024 {
                return None;
            }
            indented.extend(std::iter::repeat_n(' ', margin));
            open = open.filter(|_| !closes(line, mark));
        } else {
            let entry = line.trim_start_matches([' ', '-']);
            let after_key = entry.split_once(": ").map_or("", |(_, value)| value.trim());
            let value = if entry.starts_with(['"', '\'']) { entry } else { after_key };
            let mark = value.chars().next().filter(|&mark| matches!(mark, '"' | '\'') && !closes(&value[1..], mark));
            open = mark.filter(|_| !entry.starts_with('#')).map(|mark| (mark, line.len() - entry.len() + 1));
        }
        indented.extend([line, "\n"]);
    }
    Some(indented)
}

fn build(text: &str) -> Result<Vec<Node<'static>>, ImportError> {
    let ahead = Cell::new(0);
    let chars =
        text.chars().filter(|&c| c != '\0').take_while(|_| ahead.replace(ahead.get() + 1) < MAX_LOOKAHEAD_CHARS);
    let (mut documents, mut open, mut budget) = (Vec::new(), Vec::<Open>::new(), Budget::default());
    let mut anchors: HashMap<usize, Node> = HashMap::new();
    for event in Parser::new_from_iter(chars) {
        if ahead.replace(0) > MAX_LOOKAHEAD_CHARS {
            return Err(ImportError::Unfolds);
        }
        let (event, span) = event.map_err(|error| match (error.info(), error.marker().line()) {
            (info, _) if info.contains("recursion limit") => ImportError::TooDeep,
            (info, line) => phrase!(import_damaged_yaml, detail = shorten(&clean(info), 200), line).into(),
        })?;
        let line = span.start.line();
        let (node, anchor) = match event {
            Event::SequenceStart(..) | Event::MappingStart(..) if open.len() == MAX_DEPTH => {
                return Err(ImportError::TooDeep);
            }
            Event::SequenceStart(anchor, _) | Event::MappingStart(anchor, _) => {
                budget.spend(1, 0)?;
                let is_map = matches!(event, Event::MappingStart(..));
                open.push(Open { line, anchor, is_map, children: Vec::new() });
                continue;
            }
            Event::SequenceEnd | Event::MappingEnd => {
                let Some(Open { line, anchor, is_map, mut children }) = open.pop() else { continue };
                children.shrink_to_fit();
                (Node { line, value: if is_map { pair(children) } else { Value::List(children) } }, anchor)
            }
            Event::Scalar(text, style, anchor, _) => {
                budget.spend(1, text.len())?;
                // In a list of answers, null is a word like any other.
                let in_map = open.last().is_some_and(|parent| parent.is_map);
                let is_null = style == ScalarStyle::Plain && (text == "~" || (in_map && text == "null"));
                (Node { line, value: Value::Text(Cow::Owned(if is_null { "" } else { &text }.to_owned())) }, anchor)
            }
            Event::Alias(anchor) => {
                let node = anchors.get(&anchor).ok_or(ImportError::TooDeep)?;
                charge(node, open.len(), &mut budget)?;
                (Node { line, value: node.value.clone() }, 0)
            }
            _ => continue,
        };
        if anchor != 0 {
            budget.spend(2, 0)?;
            charge(&node, 0, &mut budget)?;
            anchors.insert(anchor, node.clone());
        }
        open.last_mut().map_or(&mut documents, |parent| &mut parent.children).push(node);
    }
    Ok(documents)
}

/// Keys and values come by turns. A field takes the line of its key.
fn pair(children: Vec<Node<'static>>) -> Value<'static> {
    let mut fields = Vec::with_capacity(children.len() / 2);
    let mut children = children.into_iter();
    while let (Some(key), Some(node)) = (children.next(), children.next()) {
        let name = if let Value::Text(name) = key.value { name } else { "".into() };
        match node.value {
            Value::Map(merged) if name == "<<" => fields.extend(merged),
            value => fields.push((name, Node { line: key.line, value })),
        }
    }
    Value::Map(fields)
}

/// Pays for a copy before it is made.
fn charge(node: &Node, depth: usize, budget: &mut Budget) -> Result<(), ImportError> {
    if depth > MAX_DEPTH {
        return Err(ImportError::TooDeep);
    }
    budget.spend(1, node.text().map_or(0, str::len))?;
    node.fields().iter().try_for_each(|(key, _)| budget.spend(1, key.len()))?;
    let mut children = node.items().iter().chain(node.fields().iter().map(|(_, value)| value));
    children.try_for_each(|child| charge(child, depth + 1, budget))
}
