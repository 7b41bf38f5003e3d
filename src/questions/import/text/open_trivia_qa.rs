//! OpenTriviaQA: `#Q question`, `^ answer`, then lettered options.

use super::numbered;
use crate::questions::import::tidy::append;
use crate::questions::import::{Collector, Counting, Draft, ImportError, Phrase, Place, phrase};

pub fn fits(lines: &[&str]) -> bool {
    lines.iter().any(|line| question(line.trim()).is_some()) && lines.iter().any(|line| line.trim().starts_with('^'))
}

fn question(line: &str) -> Option<&str> {
    line.strip_prefix("#Q").or_else(|| line.strip_prefix("#q")).filter(|rest| !rest.starts_with(char::is_alphabetic))
}

struct Block {
    line: usize,
    draft: Draft,
    answers: usize,
}

pub fn read(text: &str, pack: &mut Collector) -> Result<Phrase, ImportError> {
    let mut open: Option<Block> = None;
    let mut after_blank = false;
    for (number, line) in numbered(text) {
        if let Some(text) = question(line) {
            close(open.take(), pack)?;
            let draft = Draft { text: text.to_owned(), counting: Counting::Never, ..Draft::default() };
            open = Some(Block { line: number, draft, answers: 0 });
        } else if !line.is_empty() && !open.as_mut().is_some_and(|block| block.take(line, after_blank)) {
            close(open.take(), pack)?;
            if after_blank || number == 1 {
                pack.push(Place::Line(number), Err(phrase!(import_stray_text)))?;
            }
        }
        after_blank = line.is_empty();
    }
    close(open, pack)?;
    Ok(phrase!(import_format_open_trivia_qa))
}

impl Block {
    /// Returns whether the line belongs to this question.
    fn take(&mut self, line: &str, after_blank: bool) -> bool {
        let draft = &mut self.draft;
        let label = ('A'..='Z').nth(draft.options.len());
        let option = label.and_then(|label| line.strip_prefix([label, label.to_ascii_lowercase()]));
        if let Some(answer) = line.strip_prefix('^') {
            self.answers += 1;
            answer.trim().clone_into(&mut draft.key);
        } else if self.answers == 0 {
            append(&mut draft.text, line);
        } else if let Some(option) = option.filter(|rest| rest.is_empty() || rest.starts_with(char::is_whitespace)) {
            draft.options.push(option.trim().to_owned());
        } else if after_blank {
            return false;
        } else {
            append(draft.options.last_mut().unwrap_or(&mut draft.key), line);
        }
        true
    }
}

fn close(block: Option<Block>, pack: &mut Collector) -> Result<(), ImportError> {
    let Some(Block { line, draft, answers }) = block else { return Ok(()) };
    let draft = match answers {
        0 => Err(phrase!(import_no_caret_line)),
        1 => Ok(draft),
        _ => Err(phrase!(import_two_answers)),
    };
    pack.push(Place::Line(line), draft)
}
