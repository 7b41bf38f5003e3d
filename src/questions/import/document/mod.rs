//! A quiz as people write it, in text, Markdown or Word.
//!
//! Each becomes `lines` with labels and styles. `outline` groups those into questions, `key` and `answer` find what
//! could answer each, and `habit` decides by what the whole document does.

mod answer;
mod docx;
mod doubt;
mod habit;
mod inline;
mod key;
mod lead_in;
mod line;
mod lines;
mod markdown;
mod numbering;
mod outline;
#[cfg(test)]
mod tests;

use regex::regex;

use super::workbook::Archive;
use super::{Collector, ImportError, Phrase, phrase};
use line::{Kind, Line};

/// What the first lines of a text show of a quiz.
#[derive(Default)]
pub struct Signs {
    /// Lines that are numbered or that ask, as no YAML does.
    pub questions: usize,
    /// Lines such as `Q: …`, which YAML and our own format have too.
    pub labelled: usize,
    pub has_rounds: bool,
    /// A line at the margin that is no `name: value`.
    pub has_loose_text: bool,
    /// Options from `A)`, and a line such as `ANSWER: B`.
    pub is_aiken: bool,
}

impl Signs {
    pub fn of(sample: &[&str]) -> Signs {
        let key_pattern = regex!(r#"\?["']?\s?:|^[-\s]*["']?[a-z_]+["']?:|^[-\s]*["'].*["']$"#);
        let (mut signs, mut letters, mut has_answer) = (Signs::default(), [false; 2], false);
        for written in sample {
            let line = Line::new(0, &written.trim().replace("**", "")).labelled(0);
            let is_comment = written.starts_with(['#', '/']) && !written.starts_with("##") && !written.ends_with('?');
            let is_yaml = key_pattern.is_match(written) || written.starts_with("  ") || written.ends_with(':');
            signs.has_loose_text |= written.starts_with(char::is_alphanumeric) && !written.contains(':');
            // As a field's name, the R of réponse would mean nothing. A sentence as an answer needs checking.
            signs.has_loose_text |= regex!(r"^R ?:|^(?:A|Answer): [A-Z].* .*\.$").is_match(written);
            match line.kind {
                Kind::Lettered(at @ 0..2) if !line.has_bullet && !line.text[..line.start].ends_with(':') => {
                    letters[usize::from(at)] = true
                }
                Kind::Heading => signs.has_rounds |= !is_yaml,
                Kind::Question
                    if line.number.is_none() && !regex!(r"^Question [A-Z][a-z]+:").is_match(written)
                        || line.text[..line.start].contains(':') && written.starts_with(char::is_lowercase) =>
                {
                    signs.labelled += 1
                }
                Kind::Question => {
                    signs.questions += usize::from(!key_pattern.is_match(written) && !written.ends_with(':'))
                }
                Kind::Plain if line.asks() && !is_yaml && !is_comment => {
                    let is_entry = line.body().contains(": ") && !regex!(r"\?(?: |$)").is_match(line.body());
                    signs.questions += usize::from(!is_entry);
                }
                Kind::Plain => signs.has_rounds |= written.starts_with("## "),
                _ => has_answer |= line.gives_answer() && !line.has_bullet,
            }
        }
        signs.is_aiken = letters == [true; 2] && has_answer;
        signs
    }
}

pub fn read_text(text: &str, signs: &Signs, pack: &mut Collector) -> Result<Phrase, ImportError> {
    let is_markdown = markdown::is_markdown(text);
    read(markdown::lines(text, is_markdown)?.all, pack)?;
    Ok(match () {
        _ if is_markdown => phrase!(import_format_markdown),
        _ if signs.is_aiken && !signs.has_rounds => phrase!(import_format_aiken),
        _ => phrase!(import_format_text),
    })
}

pub fn read_docx(archive: &mut Archive, pack: &mut Collector) -> Result<Phrase, ImportError> {
    read(docx::lines(archive, pack)?.all, pack)?;
    Ok(phrase!(import_format_docx))
}

fn read(mut lines: Vec<Line>, pack: &mut Collector) -> Result<(), ImportError> {
    lead_in::settle(&mut lines);
    let (asked, seen) = habit::collect(outline::read(lines, pack)?, pack)?;
    pack.settle()?;
    doubt::remarks(&pack.questions_by_line(), asked, &seen).into_iter().for_each(|remark| pack.doubt(remark));
    Ok(())
}
