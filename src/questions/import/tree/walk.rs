//! Finds the questions in a tree, however they are wrapped and grouped.

use std::slice::from_ref;

use super::record::{Names, wording};
use super::{Field, Node, Value, own};
use crate::questions::import::limits::{MAX_LIST, check_rows};
use crate::questions::import::table::{self, Row, Sheet};
use crate::questions::import::tidy::shorten;
use crate::questions::import::{Collector, Draft, ImportError, Phrase, Place, Role, escapes, host, phrase, words};
use crate::questions::question::MAX_CATEGORY_CHARS;

/// Red-DiscordBot's keys that are not questions.
const SETTINGS: [&str; 4] = ["AUTHOR", "CONFIG", "DESCRIPTION", "$schema"];
const WRAPPERS: [&str; 10] =
    ["results", "data", "items", "quiz", "quizzes", "trivia", "cards", "list", "records", "rows"];

/// What the keys above a question say about it.
#[derive(Clone, Copy, Default)]
struct Group<'a> {
    category: &'a str,
    level: &'a str,
}

struct Walk<'p> {
    pack: &'p mut Collector,
    names: Names,
    count: usize,
    /// Open Trivia DB escapes every question, unless it encodes it.
    is_escaped: bool,
}

pub fn read(documents: Vec<Node>, pack: &mut Collector) -> Result<(), ImportError> {
    let mut walk = Walk { pack, names: Names::default(), count: 0, is_escaped: false };
    for document in documents {
        let root = &document;
        walk.is_escaped = root.get("response_code").is_some();
        if let Some(first) = walk.repeated_field(root) {
            for fields in root.fields().chunk_by(|_, (name, _)| name != first) {
                walk.record(fields[0].1.line, fields, "", Group::default())?;
            }
        } else if walk.holds_records(root) {
            if !walk.names.is_record(root) {
                walk.pack.name = root.title().map(str::to_owned);
            }
            walk.records(root, Group::default())?;
        } else if root.items().first().is_some_and(|row| !row.items().is_empty()) {
            let sheet = sheet(root)?;
            drop(document);
            table::read(sheet, "", walk.pack)?;
        } else if !walk.is_escaped && root.get("questions").is_none_or(|list| !list.fields().is_empty()) {
            if !root.fields().is_empty() && root.fields().iter().all(is_setting) {
                return Err(ImportError::Unrecognised);
            }
            walk.pairs(root, Group::default())?;
        }
    }
    Ok(())
}

/// A field such as a program's configuration has, which is no question.
fn is_setting((name, node): &Field) -> bool {
    let is_word = name.chars().all(|c| c.is_ascii_alphabetic() || "_-".contains(c));
    is_word && name.starts_with(|c: char| c.is_ascii_lowercase()) && node.fields().is_empty()
}

/// A list of lists is a table.
fn sheet(root: &Node) -> Result<Sheet, ImportError> {
    check_rows(root.items().len())?;
    let row = |(number, node): (usize, &Node)| {
        let cells = node.items().iter().flat_map(|it| if it.items().is_empty() { from_ref(it) } else { it.items() });
        let cells = cells.take(MAX_LIST).map(|cell| wording(cell).unwrap_or_default()).collect();
        Row { number, cells, ..Row::default() }
    };
    Ok(Sheet { name: None, rows: (1..).zip(root.items()).map(row).collect(), ..Sheet::default() })
}

impl Walk<'_> {
    fn push(&mut self, line: usize, draft: Result<Draft, Phrase>, group: Group) -> Result<(), ImportError> {
        self.count += 1;
        let grouped = draft.map(|mut draft| {
            draft.put(Role::Category, shorten(group.category, MAX_CATEGORY_CHARS));
            draft.put(Role::Level, shorten(group.level, MAX_CATEGORY_CHARS));
            draft
        });
        self.pack.push(Place::Entry { number: self.count, line }, grouped)
    }

    fn holds_records(&mut self, node: &Node) -> bool {
        self.names.is_record(node)
            || node.items().iter().any(|item| self.holds_records(item))
            || node.fields().iter().any(|(_, value)| self.holds_records(value))
    }

    /// Plain `Q:` and `A:` lines read as one map whose first key comes again for each question.
    fn repeated_field<'n>(&mut self, node: &'n Node) -> Option<&'n str> {
        let ((first, _), rest) = node.fields().split_first()?;
        (self.names.heading(first).certain && rest.iter().any(|(name, _)| name == first)).then_some(first)
    }

    fn record(&mut self, line: usize, fields: &[Field], key: &str, group: Group) -> Result<(), ImportError> {
        if fields.iter().any(|(name, node)| node.items().len() > 1 && self.names.heading(name).role == Role::Answer)
            && fields.iter().filter(|(name, _)| self.names.heading(name).role.is_key()).count() == 1
            && fields.iter().all(|(_, node)| node.items().iter().all(|item| item.text().is_some()))
        {
            self.pack.assume(phrase!(import_all_answers_right));
        }
        let draft = self.names.draft(fields, self.pack).map(|mut draft| {
            let may_be_encoded = !self.pack.literal && !draft.wrong.is_empty();
            if may_be_encoded && !escapes::decode_transport(&mut draft) && self.is_escaped {
                escapes::decode_entities(&mut draft);
            }
            draft.put(Role::Question, key.to_owned());
            if self.pack.literal {
                own::read_fields(fields, &mut draft);
            } else if let Some(round) = draft.extras.as_mut().map(|extras| std::mem::take(&mut extras.round)) {
                host::put_round(&mut draft, round, "", true);
            }
            draft
        });
        self.push(line, draft, group)
    }

    fn records<'n>(&mut self, node: &'n Node, mut group: Group<'n>) -> Result<(), ImportError> {
        if self.names.is_record(node) {
            return self.record(node.line, node.fields(), "", group);
        }
        for item in node.items() {
            if self.holds_records(item) {
                let name = item.title().filter(|_| !self.names.is_record(item));
                self.records(item, Group { category: name.unwrap_or(group.category), ..group })?;
            } else {
                self.push(item.line, Err(phrase!(import_empty_entry)), group)?;
            }
        }
        for (name, text) in node.fields().iter().filter_map(|(name, value)| Some((name, value.text()?))) {
            match self.names.heading(name) {
                heading if heading.certain && heading.role == Role::Category => group.category = text,
                heading if heading.certain && heading.role == Role::Level => group.level = text,
                _ => {}
            }
        }
        for (name, value) in node.fields().iter().filter(|(name, _)| !SETTINGS.contains(&name.as_ref())) {
            if self.names.is_record(value) {
                self.record(value.line, value.fields(), if name.contains([' ', '?']) { name } else { "" }, group)?;
            } else if self.holds_records(value) {
                let inner = self.within(group, name);
                self.records(value, inner)?;
            } else if name.ends_with('?') || name.split(' ').count() > 3 {
                self.pair(name, value, group)?;
            }
        }
        Ok(())
    }

    fn within<'n>(&mut self, group: Group<'n>, name: &'n str) -> Group<'n> {
        let heading = self.names.heading(name);
        let names_a_part = heading.certain && matches!(heading.role, Role::Question | Role::Category | Role::Level);
        if names_a_part || WRAPPERS.iter().any(|wrapper| name.eq_ignore_ascii_case(wrapper)) {
            group
        } else if !name.contains(' ') && name.len() > 1 && words::level(name).is_some() {
            Group { level: name, ..group }
        } else {
            Group { category: name, ..group }
        }
    }

    /// A map from question to answer, or to a list of accepted answers.
    fn pairs<'n>(&mut self, node: &'n Node, group: Group<'n>) -> Result<(), ImportError> {
        for item in node.items() {
            match item.fields() {
                [(name, value)] => self.pair(name, value, group)?,
                _ => self.push(item.line, Err(phrase!(import_unknown_entry)), group)?,
            }
        }
        let is_content = |(name, _): &&Field| !SETTINGS.iter().any(|key| name.eq_ignore_ascii_case(key));
        for (name, value) in node.fields().iter().filter(is_content) {
            let asks = |map: &Node| map.fields().iter().any(|(inner, _)| inner.contains('?'));
            let is_group = asks(value)
                || value.items().iter().any(asks)
                || value.fields().iter().any(|(inner, below)| inner.contains(' ') || asks(below));
            if is_group && !name.contains('?') {
                let inner = self.within(group, name);
                self.pairs(value, inner)?;
            } else {
                self.pair(name, value, group)?;
            }
        }
        Ok(())
    }

    fn pair(&mut self, question: &str, value: &Node, group: Group) -> Result<(), ImportError> {
        let answers: Option<Vec<String>> = match &value.value {
            Value::Text(answer) => Some(vec![answer.to_string()]),
            Value::List(answers) => answers.iter().take(MAX_LIST + 2).map(wording).collect(),
            Value::Map(_) => None,
        };
        let draft = answers
            .map(|answers| Draft::typed(question, answers.into_iter().filter(|answer| !answer.trim().is_empty())));
        self.push(value.line, draft.ok_or_else(|| phrase!(import_answer_is_not_text)), group)
    }
}
