//! Tells the text formats apart by their first lines.

use regex::regex;

use super::document::{self, Signs};
use super::table::delimited::{self, Dialect};
use super::text::{gift, list, moodle, moxquizz, open_trivia_qa, own};
use super::{Collector, ImportError, Phrase, excerpt, phrase, tree};

const SAMPLE_LINES: usize = 400;
const SAMPLE_BYTES: usize = 128 * 1024;

pub fn read(text: &str, pack: &mut Collector) -> Result<Phrase, ImportError> {
    let markup_pattern = regex!(r"\A\s*(?:<!--(?s:.*?)-->\s*)*<(?i-u:\?xml|!doctype|html|quiz)");
    let field_pattern = regex!(r#"(?m)question: *["'].*["'], *$"#);
    let text = unfenced(text);
    let start = text.trim_start_matches('\n');
    let sample = &start[..start.floor_char_boundary(SAMPLE_BYTES)];
    let lines: Vec<&str> = sample.lines().filter(|line| !line.trim().is_empty()).take(SAMPLE_LINES).collect();
    if let Some(at) = text.lines().position(|line| line.starts_with("<<<<<<< ")) {
        return Err(phrase!(import_merge_conflict, line = at + 1).into());
    }
    if is_json(sample) {
        return match first_comment(text) {
            Some(line) => Err(phrase!(json_comment, line).into()),
            None => tree::read_json(text, pack),
        };
    }
    if markup_pattern.is_match(sample) {
        return match sample.contains("<quiz") && sample.contains("<question type=") {
            true => moodle::read(text, pack),
            false => Err(phrase!(import_unsupported, kind = "markup").into()),
        };
    }
    let (dialect, signs) = (delimited::sniff(sample), Signs::of(&lines));
    let is_sheet = dialect.as_ref().is_some_and(|dialect| is_split_by(&lines, dialect.separator));
    let dialect = dialect.filter(|dialect| is_sheet || dialect.separator != '*' || dialect.starts_with_header);
    let has_yaml_keys = lines.iter().any(|line| line.starts_with("questions:") || line.contains("- question:"));
    let outweighs_yaml = signs.questions * 20 >= lines.len() && !has_yaml_keys;
    let is_prose = signs.questions > 0 && (outweighs_yaml || !tree::is_yaml(&lines));
    let has_tables = signs.has_rounds && dialect.as_ref().is_some_and(|dialect| dialect.separator == '|');
    let has_labelled_rows =
        regex!(r"(?m)^\|[ *]*Q[0-9]+[ *]*\|.*\n(?:[-|: ]+\n)?\|[ *]*A[0-9]+[ *]*\|").is_match(sample);
    let may_be_own = own::fits(sample);
    let is_own = may_be_own && lines.iter().any(|line| line.starts_with("format:") || line.starts_with("question:"));
    match dialect {
        _ if has_labelled_rows => document::read_text(text, &signs, pack),
        // A cell may hold lines of any other format.
        Some(Dialect { separator, starts_with_header: true, .. }) => delimited::read(text, separator, pack),
        // Some of what programs hold is also YAML.
        _ if field_pattern.find_iter(sample).nth(1).is_some() => {
            tree::read_yaml(text, pack, |_, _| Err(phrase!(import_unsupported, kind = "code").into()))
        }
        _ if open_trivia_qa::fits(&lines) => open_trivia_qa::read(text, pack),
        _ if signs.is_aiken => document::read_text(text, &signs, pack),
        _ if moxquizz::fits(&lines) && !signs.has_rounds => moxquizz::read(text, pack),
        _ if is_own || (may_be_own && !signs.has_rounds && !is_prose) => own::read(text, pack),
        _ if gift::fits(&lines) => gift::read(text, pack),
        _ if has_tables && lines.iter().any(|line| line.starts_with('|')) => document::read_text(text, &signs, pack),
        _ if !is_sheet
            && (is_prose || (signs.labelled > 0 && !has_yaml_keys && (signs.has_rounds || signs.has_loose_text))) =>
        {
            document::read_text(text, &signs, pack)
        }
        _ if tree::is_yaml(&lines) => yaml_or_document(text, &signs, pack),
        Some(Dialect { separator, is_list: true, .. }) => list::read(text, separator, pack),
        Some(Dialect { separator, .. }) => delimited::read(text, separator, pack),
        None if tree::could_be_yaml(&lines) => yaml_or_document(text, &signs, pack),
        None if signs.labelled > 0 => document::read_text(text, &signs, pack),
        None => Err(own_separator(&lines)
            .map_or(ImportError::Unrecognised, |it| phrase!(list_separator, separator = excerpt(it)).into())),
    }
}

fn is_json(sample: &str) -> bool {
    let comments_pattern = regex!(r"\A\s*(?:(?://.*|/\*(?s:.*?)\*/)\s*)*");
    let bare = comments_pattern.replace(sample, "");
    let inside = bare.strip_prefix(['[', '{']).map(|rest| [&bare[..1], &comments_pattern.replace(rest, "")].concat());
    tree::is_json(sample) || inside.is_some_and(|it| tree::is_json(&it))
}

/// The line of JSON's first comment.
fn first_comment(text: &str) -> Option<usize> {
    let text_or_comment_pattern = regex!(r#""(?:[^"\\\n]|\\.)*"|(?:\A|[\s,\[{])/[/*]"#);
    let comment = text_or_comment_pattern.find_iter(text).find(|found| !found.as_str().starts_with('"'))?;
    Some(text[..comment.end()].lines().count())
}

/// Whether most lines have the separator as a sheet has it, and not as a sentence or Markdown does.
fn is_split_by(lines: &[&str], separator: char) -> bool {
    let label_pattern = regex!(r"^\s*(?:[0-9]+|[A-Za-z])[.)]\s*");
    let one_answer_pattern = regex!(r"^[0-9]+[.)] (?:[^\t]+\t+[^\t]+|.*[^?]\*.*\*.*)$");
    let is_split = |line: &&&str| match separator {
        '*' | '\t' if one_answer_pattern.is_match(line) => false,
        '*' => !line.contains("**") && line.trim().trim_matches('*').contains('*'),
        ',' | ';' => {
            let is_tight = line.split(separator).skip(1).any(|rest| !rest.starts_with(' '));
            is_tight || line.contains(&format!("?{separator}")) || line.matches(separator).count() > 3
        }
        '|' => line.contains('|') && !line.trim_end().ends_with("||") || line.matches('|').count() > 4,
        _ => label_pattern.replace(line, "").trim().contains(separator),
    };
    // A quoted cell may run over many lines.
    let opens_cell = |line: &&&str| {
        let opening = format!("{separator}\"");
        is_split(line) && line.split(&opening).skip(1).any(|rest| rest.starts_with(|c: char| !c.is_whitespace()))
    };
    lines.iter().filter(is_split).count() * 2 >= lines.len()
        || lines.iter().filter(opens_cell).count() * 10 >= lines.len()
}

/// Markdown and `Q:` lines are YAML only by chance, which a colon or a quotation mark in them ends.
fn yaml_or_document(text: &str, signs: &Signs, pack: &mut Collector) -> Result<Phrase, ImportError> {
    let key_pattern = regex!(r#"(?m)^[- ]+[a-z_]+:|\?["']?:"#);
    let may_be_document =
        (signs.labelled > 0 || signs.has_rounds || signs.has_loose_text) && !key_pattern.is_match(text);
    tree::read_yaml(
        text,
        pack,
        |error, pack| if may_be_document { document::read_text(text, signs, pack) } else { Err(error) },
    )
}

/// Quizlet lets people choose what stands between a term and its definition.
fn own_separator<'a>(lines: &[&'a str]) -> Option<&'a str> {
    let signs_pattern = regex!(r"[[:punct:]–—→]{2,}|\s[[:punct:]–—→]\s|[=~^@#/]");
    let is_common =
        |sign: &&str| lines.iter().map(|line| line.matches(sign).count()).sum::<usize>() >= lines.len().max(2);
    signs_pattern.find_iter(lines.first()?).take(8).map(|sign| sign.as_str()).find(is_common)
}

/// Text copied from a chat often keeps its code fence. The lines keep their numbers.
fn unfenced(text: &str) -> &str {
    let inside = text.strip_prefix("```").and_then(|rest| rest.trim_end().strip_suffix("```"));
    inside.map_or(text, |inside| inside.trim_start_matches(char::is_alphanumeric))
}
