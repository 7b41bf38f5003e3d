//! MoxQuizz: `Question:` and `Answer:` lines, with the part of the answer that is enough between `#` marks.

use itertools::Itertools;

use super::numbered;
use crate::questions::import::limits::MAX_LIST;
use crate::questions::import::{Collector, Counting, Draft, ImportError, Phrase, Place, Role, phrase};

/// Those that our own format lacks.
const OWN_FIELDS: [&str; 6] = ["Author:", "Regexp:", "Score:", "Tip:", "TipCycle:", "Comment:"];

pub fn fits(lines: &[&str]) -> bool {
    let has = |field: &str| lines.iter().any(|line| line.starts_with(field));
    let has_marks = lines.iter().any(|line| line.starts_with("Answer:") && line.matches('#').count() == 2);
    has("Question:") && has("Answer:") && !has("format:") && (has_marks || OWN_FIELDS.into_iter().any(has))
}

pub fn read(text: &str, pack: &mut Collector) -> Result<Phrase, ImportError> {
    let lines = numbered(text).filter(|(_, line)| !line.starts_with('#'));
    for (_, mut entry) in lines.chunk_by(|(_, line)| line.is_empty()).into_iter().filter(|(is_gap, _)| !is_gap) {
        let Some(first) = entry.next() else { continue };
        let fields = [first].into_iter().chain(entry).map(|(_, line)| line);
        let draft = draft(fields, pack);
        pack.push(Place::Line(first.0), draft)?;
    }
    Ok(phrase!(import_format_moxquizz))
}

fn draft<'a>(lines: impl Iterator<Item = &'a str>, pack: &mut Collector) -> Result<Draft, Phrase> {
    let (mut draft, mut pattern) = (Draft { counting: Counting::Never, ..Draft::default() }, "");
    for line in lines {
        let (field, value) = line.split_once(':').ok_or_else(|| phrase!(import_not_a_field))?;
        let (field, value) = (field.trim().to_ascii_lowercase(), value.trim());
        match field.as_str() {
            "question" if draft.text.is_empty() => value.clone_into(&mut draft.text),
            "answer" if draft.key.is_empty() => match value.splitn(4, '#').collect::<Vec<_>>()[..] {
                [before, enough, after] => {
                    (draft.key, draft.accept) = ([before, enough, after].concat(), vec![enough.to_owned()])
                }
                _ => value.clone_into(&mut draft.key),
            },
            "question" | "answer" => return Err(phrase!(import_second_field, field)),
            "category" => draft.put(Role::Category, value.to_owned()),
            "level" => draft.put(Role::Level, value.replace("baby", "easy").replace("extreme", "hard")),
            "comment" => draft.put(Role::Note, value.to_owned()),
            "regexp" => pattern = value,
            _ => {}
        }
    }
    let choices = pattern.strip_prefix('(').and_then(|it| it.strip_suffix(')')).unwrap_or(pattern);
    if choices.chars().all(|c| c.is_alphanumeric() || " |'-".contains(c)) {
        draft.accept.extend(choices.split('|').take(MAX_LIST - 1).map(str::to_owned));
    } else {
        pack.assume(phrase!(moxquizz_pattern_dropped));
    }
    Ok(draft)
}
