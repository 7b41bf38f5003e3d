//! The lines at the top of an Anki export, which say what a header would.

use regex::regex;

use super::{Row, header};

/// Each `#name:value` line that the text starts with.
pub fn settings(text: &str) -> impl Iterator<Item = (&str, &str)> {
    let setting = regex!(r"^#(separator|html|tags|columns|deck|notetype|if matches|[a-z ]+ column):(.*)");
    let lines = text.lines().filter(|line| !line.trim().is_empty());
    lines.map_while(|line| setting.captures(line).map(|found| found.extract()).map(|(_, [name, value])| (name, value)))
}

pub fn separator(text: &str) -> Option<char> {
    let (_, value) = settings(text).find(|(name, _)| *name == "separator").or(settings(text).next())?;
    let named = [("comma", ','), ("semicolon", ';'), ("pipe", '|'), ("colon", ':'), ("space", ' ')];
    let value = value.to_lowercase();
    Some(
        named
            .into_iter()
            .find(|(name, mark)| value.starts_with(name) || value.starts_with(*mark))
            .map_or('\t', |it| it.1),
    )
}

/// Puts a header in the place of those lines. A note's first two fields are its front and its back.
pub fn make_header(text: &str, separator: char, rows: &mut Vec<Row>) {
    let count = settings(text).count().min(rows.len());
    let Some(last) = rows.drain(..count).next_back() else { return };
    let width = rows.iter().take(100).filter_map(|row| row.width).max().unwrap_or(0);
    let mut header = Row { cells: vec![String::new(); width], width: Some(width), ..last };
    for (name, value) in settings(text) {
        let place = value.trim_matches([' ', separator]).parse::<usize>().ok().filter(|it| (1..=width).contains(it));
        if let Some((kind, place)) = name.strip_suffix(" column").zip(place) {
            header.cells[place - 1] = kind.replace("notetype", "model");
        }
    }
    let named = settings(text).find(|(name, _)| *name == "columns");
    let named = named.map(|(_, names)| Row { cells: names.split(separator).map(str::to_owned).collect(), ..header });
    let fields = header.cells.iter_mut().filter(|cell| cell.is_empty());
    fields.zip(["front", "back"]).for_each(|(cell, name)| *cell = name.to_owned());
    rows.insert(0, named.filter(|row| header::strength(row).is_some()).unwrap_or(header));
}
