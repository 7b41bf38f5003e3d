//! One object with named fields, to a draft.

use std::collections::HashMap;

use super::{Field, Node, Value};
use crate::questions::import::columns::Sighting;
use crate::questions::import::heading::{Heading, classify, reading_order, reconcile};
use crate::questions::import::limits::MAX_LIST;
use crate::questions::import::{Collector, Counting, Draft, Phrase, Role, phrase, words};

const MAX_FIELDS: usize = 64;

/// Remembers field names, which every record repeats.
#[derive(Default)]
pub struct Names(HashMap<String, Heading>);

impl Names {
    pub fn heading(&mut self, name: &str) -> Heading {
        if let Some(&known) = self.0.get(name) {
            return known;
        }
        let heading = classify(name);
        if self.0.len() < 1000 && name.len() < 80 {
            self.0.insert(name.to_owned(), heading);
        }
        heading
    }

    /// Whether an object is one question, even an incomplete one.
    pub fn is_record(&mut self, node: &Node) -> bool {
        let fields = node.fields();
        if fields.len() > MAX_FIELDS {
            return false;
        }
        let (mut asks, mut answers, mut holds_more) = (false, false, false);
        let mut sentences = 0;
        for (name, value) in fields {
            let heading = self.heading(name);
            sentences += usize::from(heading.role == Role::Unknown && name.contains([' ', '?']));
            let is_single = value.text().is_some() || value.get("text").is_some();
            holds_more |= heading.role == Role::Question && !is_single;
            asks |= heading.role == Role::Question && heading.certain && is_single;
            let offers = heading.role == Role::Wrong || (heading.role == Role::Option && name.len() > 2);
            answers |= heading.certain && (heading.role.is_key() || offers);
        }
        // In a map from question to answer, one question may happen to be "Clue" or "Problem".
        (asks && answers) || (sentences * 2 < fields.len() && (asks || (answers && !holds_more)))
    }

    pub fn draft(&mut self, fields: &[Field], pack: &mut Collector) -> Result<Draft, Phrase> {
        if fields.len() > MAX_FIELDS {
            return Err(phrase!(import_too_many_items, field = "field", limit = MAX_FIELDS));
        }
        let headings: Vec<Heading> = fields.iter().map(|(name, _)| self.heading(name)).collect();
        let mut roles = reconcile(&headings, |at| fields[at].1.text().is_none());
        if !pack.literal {
            pack.columns.settle(&mut roles, |at| {
                Some(Sighting {
                    place: None,
                    heading: &fields[at].0,
                    example: first_text(&fields[at].1)?,
                    is_guessed: false,
                })
            });
        }
        let is_index = headings.iter().any(|heading| heading.role.is_key() && heading.is_index);
        let counting = if is_index { Counting::Index } else { Counting::Program };
        let mut draft = Draft { counting, ..Draft::default() };
        let mut labels = Vec::new();
        for at in reading_order(&headings, &roles) {
            let Some(at) = at else {
                draft.put(Role::Option, String::new());
                continue;
            };
            let (role, node) = (roles[at], &fields[at].1);
            let is_answers = role.is_key() || role.is_list();
            let words_of = |node: Option<&Node>| node.and_then(wording).unwrap_or_default();
            match &node.value {
                _ if matches!(role, Role::Unknown | Role::Ignored) => {}
                Value::Text(text) => draft.put(role, text.trim().to_owned()),
                _ if node.items().len().max(node.fields().len()) > MAX_LIST + 1 && is_answers => {
                    return Err(phrase!(import_too_many_items, field = "answer", limit = MAX_LIST));
                }
                Value::List(items) if is_answers => {
                    items.iter().try_for_each(|item| self.put_item(&mut draft, role, item))?
                }
                Value::List(items) => draft.put(role, words_of(items.first())),
                Value::Map(_) if !is_answers || node.get("text").is_some() => draft.put(role, words_of(Some(node))),
                Value::Map(options) if options.iter().all(|(_, flag)| is_flag(flag)) && role != Role::Right => {
                    options.iter().for_each(|(text, flag)| put_flagged(&mut draft, text.to_string(), is_set(flag)));
                }
                Value::Map(options) if role != Role::Right => {
                    for (label, option) in options {
                        labels.push(label);
                        self.put_item(&mut draft, if role == Role::Answer { Role::Option } else { role }, option)?;
                    }
                }
                Value::Map(_) => return Err(phrase!(import_answer_is_object)),
            }
        }
        let labelled = labels.iter().position(|label| label.eq_ignore_ascii_case(&draft.key));
        if let Some(option) = labelled.and_then(|at| draft.options.get(at)) {
            (draft.key, draft.counting) = (option.clone(), Counting::Never);
        }
        Ok(draft)
    }

    /// An item is text, or an object such as `{"text": "Oslo", "correct": true}`.
    fn put_item(&mut self, draft: &mut Draft, role: Role, item: &Node) -> Result<(), Phrase> {
        let mut named = |wanted: &[Role]| {
            let mut texts = item.fields().iter().take(MAX_FIELDS).filter(|(_, node)| node.text().is_some());
            texts.find(|(name, _)| wanted.contains(&self.heading(name).role)).map(|(_, node)| node)
        };
        let (flag, text) = (named(&[Role::Right]), named(&[Role::Question, Role::Answer, Role::Option]));
        let text = text.or(item.get("value")).or(item.get("val")).or(item.get("label"));
        let text = wording(text.unwrap_or(item)).ok_or_else(|| phrase!(import_option_is_not_text))?;
        let is_option = role == Role::Answer && item.fields().len() + usize::from(item.get("text").is_some()) > 1;
        match flag {
            Some(flag) => put_flagged(draft, text, is_set(flag)),
            None => draft.put(if is_option { Role::Option } else { role }, text),
        }
        Ok(())
    }
}

fn first_text<'a>(node: &'a Node) -> Option<&'a str> {
    let mut within = node.items().iter().chain(node.fields().iter().map(|(_, value)| value));
    node.text().filter(|text| !text.is_empty()).or_else(|| within.find_map(first_text))
}

fn is_flag(node: &Node) -> bool {
    matches!(node.text(), Some("true" | "false"))
}

fn is_set(flag: &Node) -> bool {
    let text = flag.text().unwrap_or_default();
    text == "1" || text.eq_ignore_ascii_case("yes") || matches!(words::truth(text), Some((true, _)))
}

fn put_flagged(draft: &mut Draft, text: String, is_right: bool) {
    draft.counting = Counting::Never;
    if is_right {
        draft.put(Role::Right, text.clone());
    }
    draft.options.push(text);
}

/// A value's words. YAML takes an unquoted `Alien: Resurrection` for a map, which is put back together.
pub fn wording(node: &Node) -> Option<String> {
    let inner = node.get("text").or(node.get("name")).or(node.get("title")).unwrap_or(node);
    match (inner.text(), inner.fields()) {
        (Some(text), _) => Some(text.trim().to_owned()),
        (None, [(before, after)]) => Some(format!("{before}: {}", after.text()?)),
        _ => None,
    }
}
