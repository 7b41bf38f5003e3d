//! Takes out the HTML and the backslashes that programs leave in text, unless they are what a question is about.

use std::borrow::Cow;
use std::collections::HashSet;

use html_escape::decode_html_entities;
use regex::{Captures, Regex, regex};

use super::options::is_in;
use super::{Collector, Draft, escapes, phrase};

const INLINE: &str = "a b i u s em strong span font sup sub small big code tt cite mark del ins strike img audio";
const BREAKS: &str = "br hr p div li ul ol pre center blockquote table tbody tr td th h1 h2 h3 h4 h5 h6";

fn tags() -> &'static Regex {
    regex!(r"(?i)<(/?)([a-z][a-z0-9]{0,9})(\s+[a-z:-]+=[^<>]*|\s*/)?\s*>")
}

pub fn undo(drafts: &mut [&mut Draft], pack: &mut Collector) {
    for draft in drafts.iter_mut() {
        if draft.fields().any(|field| field.contains('\\')) {
            unescape(draft);
        }
        if draft.fields().any(|field| field.contains('<') || field.contains("[sound:")) {
            remove_html(draft, pack);
        }
    }
    if drafts.iter_mut().any(|draft| has_entities(draft) || (pack.is_html && draft.fields().any(|it| it.contains('&'))))
    {
        drafts.iter_mut().for_each(|draft| escapes::decode_entities(draft));
        pack.assume(phrase!(import_html_decoded));
    }
}

/// An entity that stands alone may be what a question about HTML asks for. One that touches a word is an escape.
fn has_entities(draft: &mut Draft) -> bool {
    let touching = regex!(r"[\pL\pN]&#?[[:alnum:]]{1,9};|&#?[[:alnum:]]{1,9};[\pL\pN]|&amp; \p{Lu}");
    let is_real = |found: regex::Match| decode_html_entities(found.as_str()) != found.as_str();
    draft.category.contains("&amp;") || draft.fields().any(|it| it.contains('&') && touching.find_iter(it).any(is_real))
}

fn replace(field: &mut String, pattern: &Regex, with: impl regex::Replacer) {
    if let Cow::Owned(changed) = pattern.replace_all(field, with) {
        *field = changed;
    }
}

/// Only where a backslash stands in a word or a sentence: alone, it may be the answer.
fn unescape(draft: &mut Draft) {
    let code =
        regex!(r"(?i)backslash|escape[ds]? (seq|char|code)|regex|latex|\w\([^)]*\\|(?-u:\b)(output|string)s?(?-u:\b)");
    if code.is_match(&draft.text) {
        return;
    }
    let letter = |found: &Captures| {
        let letter = u32::from_str_radix(&found[1], 16).ok().and_then(char::from_u32);
        letter.map_or_else(|| found[0].to_owned(), String::from)
    };
    for field in draft.fields().filter(|field| field.contains('\\')) {
        if regex!(r#"[\w.,?!]\\+['"]|\\['"]\w"#).is_match(field) {
            replace(field, regex!(r#"\\+(['"])"#), "$1");
        }
        if regex!(r"\w\\u[0-9a-fA-F]{4}|\\u[0-9a-fA-F]{4}\w").is_match(field) {
            replace(field, regex!(r"\\u([0-9a-fA-F]{4})"), letter);
        }
        replace(field, regex!(r"([.?!])(?:\\r|\\n)*\\n|(\w)(?:\\r|\\n)*\\n([A-Z0-9])"), "$1$2\n$3");
    }
}

fn remove_html(draft: &mut Draft, pack: &mut Collector) {
    // The back of an Anki card shows its front above this line.
    if let Some(line) = regex!(r#"<hr id=["']?answer["']?\s*/?>"#).find(&draft.key) {
        draft.key = draft.key[line.end()..].to_owned();
    }
    let wording = format!("{} {}", tags().replace_all(&draft.text, " <> "), draft.category);
    let subject = regex!(r"(?i)(?-u:\b)(x?html5?|xml|css|jsx|markup)(?-u:\b)|(<>\W*|(which|what) )tags?(?-u:\b)");
    // Where the tags that are asked about are written as codes, the others are markup.
    let is_the_subject =
        !pack.is_html && subject.is_match(&wording) && !draft.fields().any(|field| field.contains("&lt;"));
    if !is_the_subject {
        let media = regex!(
            r#"(?i)<img [^<>]*?src=["']?([^"'<>]+?)["' >]|\[sound:([^\]]+)|href=["']?([^"'<> ]+\.(?:jpe?g|png|gif|webp|mp3|wav|ogg))"#
        );
        if let Some((_, [source])) = media.captures(&draft.text).map(|found| found.extract()) {
            draft.extras.get_or_insert_default().embedded = source.to_owned();
        }
    }
    for field in draft.fields().filter(|field| field.contains(['<', '['])) {
        let plain = if is_the_subject { None } else { Some(without_tags(field)) };
        if let Some(plain) = plain.filter(|plain| plain != field && !plain.trim().is_empty()) {
            *field = plain;
            pack.assume(phrase!(import_tags_removed));
        }
        if tags().captures_iter(field).any(|tag| is_in(INLINE, &tag[2]) || is_in(BREAKS, &tag[2])) {
            pack.assume(phrase!(import_tags_kept));
        }
    }
}

fn without_tags(field: &str) -> String {
    let field = regex!(r"(?i)<(style|script)[^<>]*>[^<]*</(style|script)>|<!--[^<]*?-->|\[sound:[^\[\]<]*\]")
        .replace_all(field, "");
    let side = |tag: &Captures| (tag[2].to_ascii_lowercase(), tag[1].is_empty());
    let sides: HashSet<(String, bool)> = tags().captures_iter(&field).map(|tag| side(&tag)).collect();
    let plain = |tag: &Captures| {
        let ((name, opens), whole) = (side(tag), tag.get_match());
        let (before, after) = (&field[..whole.start()], &field[whole.end()..]);
        let (follows_word, starts_word) =
            (before.ends_with(char::is_alphanumeric), after.starts_with(char::is_alphanumeric));
        // "What does <br> do?"
        let is_named =
            [" the ", " does ", " do ", " is ", " a ", " and ", " of "].iter().any(|it| before.ends_with(it))
                && (after.is_empty() || after.starts_with([' ', '?', ',']))
                && name != "img";
        // "a<b>c" is a sum, and "<i>Emma" has lost its end.
        let is_markup = tag.get(3).is_some()
            || sides.contains(&(name.clone(), !opens))
            || if opens { starts_word && !follows_word } else { follows_word };
        // 10<sup>3</sup> is not 103.
        let is_power = name == "sup" && opens && !["st<", "nd<", "rd<", "th<"].iter().any(|it| after.starts_with(it));
        match () {
            _ if is_named => whole.as_str(),
            _ if is_in(BREAKS, &name) => "\n",
            _ if !is_markup || !is_in(INLINE, &name) => whole.as_str(),
            _ if is_power => "^",
            _ => "",
        }
        .to_owned()
    };
    tags().replace_all(&field, plain).into_owned()
}
