//! Text and Markdown to lines. Each line is parsed alone: as blocks, lists would lose the numbers that were typed.

use std::borrow::Cow;

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};
use regex::regex;

use super::line::{BOLD, HIGHLIGHTED, Kind, Line, UNDERLINED};
use super::lines::{Lines, joined};
use crate::questions::import::limits::MAX_LIST;
use crate::questions::import::{ImportError, Role};

/// A longer line is no question, and is not worth parsing.
const MAX_LINE_BYTES: usize = 8_000;

/// In other text, stars and underscores stay as they were typed.
pub fn is_markdown(text: &str) -> bool {
    let sign_pattern = regex!(
        r"(?m)^#{1,6} |^```|<details|!\[.*\]\(|(?:^|\s)(?:\*\*[^\s*].*\*\*|\|\|[^\s|].*\|\|)|^\|[ :]*--|^\s*[*_][A-Z][a-zé]+ ?: .*[*_]$"
    );
    sign_pattern.is_match(text)
}

pub fn lines(text: &str, is_markdown: bool) -> Result<Lines, ImportError> {
    let heading_pattern = regex!(r"^ {0,3}#{1,6}\s");
    let unseen_pattern = regex!(r"\A---\n(?:[a-z_][a-z_-]*:.*\n|[ -] .*\n)+\n*---\n|(?s:<!--.*?-->)");
    let only_breaks = |unseen: &regex::Captures| "\n".repeat(unseen[0].matches('\n').count());
    let text = if is_markdown { unseen_pattern.replace_all(text, only_breaks) } else { Cow::Borrowed(text) };
    let mut lines = Lines::default();
    let mut written = (1..).zip(text.lines()).peekable();
    while let Some((at, text)) = written.next() {
        let bare = text.trim();
        let is_underlined = written.peek().is_some_and(|(_, next)| next.starts_with("==="));
        if is_markdown && bare.starts_with("```") {
            let inside = written.by_ref().take_while(|(_, text)| !text.trim().starts_with("```")).fuse();
            push_fenced(inside, &mut lines)?;
        } else if !is_markdown || text.len() > MAX_LINE_BYTES {
            let mut line = Line::new(at, text);
            line.is_heading = is_underlined && line.could_be_title();
            lines.push(line)?;
        } else if let Some(row) = bare.strip_prefix('|').filter(|row| !row.starts_with('|')) {
            if row.contains(char::is_alphanumeric) {
                let row = row.replace("\\|", "&#124;");
                lines.push_row(row.split('|').take(MAX_LIST).map(|cell| inline(at, cell.trim())).collect())?;
            }
        } else {
            let heading = heading_pattern.find(text);
            let mut parts = inline(at, heading.map_or(text, |marks| text[marks.end()..].trim_end_matches(" #")));
            parts[0].is_heading = heading.is_some() || is_underlined;
            parts.into_iter().try_for_each(|line| lines.push(line))?;
        }
    }
    Ok(lines)
}

/// Code becomes one line. In a chat, a fence may also hold part of the quiz itself.
fn push_fenced<'a>(inside: impl Iterator<Item = (usize, &'a str)>, lines: &mut Lines) -> Result<(), ImportError> {
    let code_pattern = regex!(r"[;{}]$|[a-z]\(| = ");
    let mut inside = inside.map(|(at, text)| Line::new(at, text));
    let first: Vec<Line> = inside.by_ref().take(MAX_LIST).collect();
    let is_quiz = |line: &Line| line.body().ends_with('?') || line.clone().labelled(0).number.is_some();
    if first.len() == MAX_LIST
        || first.iter().any(is_quiz)
        || !first.iter().any(|line| code_pattern.is_match(line.body()))
    {
        return first.into_iter().chain(inside).try_for_each(|line| lines.push(line));
    }
    let mut code = first.into_iter().reduce(joined).unwrap_or_default();
    code.has_code = true;
    lines.push(code)
}

/// The line without its markup, then any more that it breaks into, then its pictures.
fn inline(at: usize, text: &str) -> Vec<Line> {
    let summary_pattern = regex!(r"(?i)<summary>[^?]*(?:answer|reveal|solution|réponse)[^?]*</summary>");
    let spoiler_pattern = regex!(r"\|\|(.+?)\|\|");
    // With a space in its address, the parser would leave a picture as text. Jekyll's attributes may follow it.
    let picture_pattern = regex!(r#"(!\[[^\]]*\])\(\s*([^()<>"]*[^()<>"\s])\s*\)(?:\{:[^}]*\})?"#);
    if !text.contains(['*', '_', '[', '<', '`', '\\', '&', '|', '~']) || !text.contains(char::is_alphanumeric) {
        return vec![Line::new(at, text)];
    }
    // The first word keeps the parser from seeing a list, a quotation or a block of HTML.
    let text = summary_pattern.replace(text, "<br>Answer:<br>");
    let text = picture_pattern.replace_all(&text, "$1(<$2>)");
    let source = format!("x {}", spoiler_pattern.replace_all(text.trim_end_matches('\\'), "<mark>$1</mark>"));
    let (mut done, mut pictures, mut line) = (Vec::new(), Vec::new(), Line::new(at, ""));
    let (mut style, mut hidden) = (0, 0usize);
    for (event, range) in Parser::new_ext(&source, Options::ENABLE_STRIKETHROUGH).into_offset_iter() {
        // 2*3*4 and M*A*S*H.
        let is_in_a_word = source[..range.start].ends_with(char::is_alphanumeric);
        match event {
            Event::Start(Tag::Image { dest_url, .. }) => {
                let mut picture = Line::new(at, &dest_url);
                picture.kind = Kind::Field(Role::Picture);
                pictures.push(picture);
                hidden += 1;
            }
            Event::Start(Tag::Strikethrough) => hidden += 1,
            Event::End(TagEnd::Image | TagEnd::Strikethrough) => hidden -= 1,
            _ if hidden > 0 => {}
            Event::Start(Tag::Emphasis) | Event::End(TagEnd::Emphasis) if is_in_a_word => line.write("*", style),
            Event::Start(Tag::Strong) | Event::End(TagEnd::Strong) if is_in_a_word => line.write("**", style),
            Event::Start(Tag::Strong) | Event::End(TagEnd::Strong) => style ^= BOLD,
            Event::Text(text) | Event::Code(text) => line.write(&text, style),
            Event::InlineHtml(tag) => match tag.trim_matches(['<', '>', '/', ' ']).split(' ').next() {
                Some("b" | "strong") => style ^= BOLD,
                Some("u" | "ins") => style ^= UNDERLINED,
                Some("mark") => style ^= HIGHLIGHTED,
                Some("br" | "summary" | "details") => done.push(std::mem::replace(&mut line, Line::new(at, ""))),
                Some("p" | "i" | "em" | "div" | "span" | "button" | "li")
                    if source.contains("</") || text.trim() == &*tag => {}
                _ => line.write(&tag, style),
            },
            _ => {}
        }
    }
    done.push(line);
    done[0] =
        done[0].part(done[0].text.len().min(if done[0].text.starts_with("x ") { 2 } else { 1 })..done[0].text.len());
    done.retain(|line| !line.text.trim().is_empty());
    done.extend(pictures);
    if done.is_empty() { vec![Line::new(at, "")] } else { done }
}
