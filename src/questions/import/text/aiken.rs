//! Aiken: a question, options from `A)` or `A.`, then `ANSWER: B`.

use std::mem::take;

use super::{append, numbered};
use crate::questions::import::heading::classify;
use crate::questions::import::{Collector, Counting, Draft, ImportError, Phrase, Place, Role, phrase};

pub fn fits(lines: &[&str]) -> bool {
    let has_option = |wanted| lines.iter().any(|line| option(line.trim()).is_some_and(|(at, _)| at == wanted));
    has_option(0) && has_option(1) && lines.iter().any(|line| answer(line.trim()).is_some())
}

fn option(line: &str) -> Option<(usize, &str)> {
    let line = line.strip_prefix('(').unwrap_or(line);
    let [letter, b')' | b'.', ..] = line.as_bytes() else { return None };
    letter.is_ascii_alphabetic().then(|| (usize::from(letter.to_ascii_lowercase() - b'a'), line[2..].trim()))
}

/// The value of a line such as `ANSWER: B` or `Explanation: ...`, in any language.
fn field(line: &str, wanted: fn(Role) -> bool) -> Option<&str> {
    let (name, value) = line.split_once(':').filter(|(name, _)| name.len() < 40)?;
    let heading = classify(name);
    (heading.certain && wanted(heading.role)).then_some(value.trim())
}

fn answer(line: &str) -> Option<&str> {
    field(line, Role::is_key)
}

#[derive(Default)]
struct Block {
    line: usize,
    draft: Draft,
    out_of_order: bool,
}

pub fn read(text: &str, pack: &mut Collector) -> Result<Phrase, ImportError> {
    let (mut block, mut previous) = (Block::default(), 0);
    let mut lines = numbered(text).filter(|(_, line)| !line.is_empty()).peekable();
    while let Some((number, line)) = lines.next() {
        let next = lines.peek().map_or("", |(_, line)| line);
        let next_label = option(next).map(|(at, _)| at);
        let after_blank = std::mem::replace(&mut previous, number) + 1 < number;
        let count = block.draft.options.len();
        // A question may itself start like an option: "E. coli is what?"
        let labelled = option(line).filter(|_| !block.draft.text.is_empty() && next_label != Some(0) || count > 0);
        if block.line == 0 {
            block.line = number;
        }
        if let Some(key) = answer(line).filter(|_| count > 0 || next_label != Some(0)) {
            key.clone_into(&mut block.draft.key);
            if let Some(note) = field(next, |role| role == Role::Note) {
                note.clone_into(&mut block.draft.note);
                lines.next();
            }
            close(take(&mut block), pack)?;
        } else if let Some((at, text)) = labelled {
            block.out_of_order |= at != count;
            if !block.out_of_order {
                block.draft.options.push(text.to_owned());
            }
        } else if count == 0 && (block.draft.text.is_empty() || !after_blank || block.draft.text.ends_with(['.', ':']))
        {
            append(&mut block.draft.text, line);
        } else if count > 0 && (next_label == Some(count) || answer(next).is_some()) {
            append(&mut block.draft.options[count - 1], line);
        } else {
            close(take(&mut block), pack)?;
            block = Block { line: number, draft: Draft::typed(line, []), out_of_order: false };
        }
    }
    if block.line > 0 {
        close(block, pack)?;
    }
    Ok(phrase!(import_format_aiken))
}

fn close(block: Block, pack: &mut Collector) -> Result<(), ImportError> {
    let Block { line, draft, out_of_order } = block;
    let draft = match () {
        _ if out_of_order => Err(phrase!(import_options_out_of_order)),
        _ if draft.key.is_empty() => Err(phrase!(import_no_answer_line)),
        _ if draft.options.is_empty() && draft.key.len() == 1 => Err(phrase!(import_letter_without_options)),
        _ => Ok(Draft { counting: Counting::Template, ..draft }),
    };
    pack.push(Place::Line(line), draft)
}
