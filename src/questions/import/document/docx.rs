//! A Word document to lines, with the numbers and letters that Word would draw before them.

use std::collections::{HashMap, HashSet};
use std::mem::take;

use quick_xml::events::BytesStart;

use regex::regex;

use super::line::{BOLD, COLOURED, HIGHLIGHTED, Kind, Line, Style, UNDERLINED};
use super::lines::Lines;
use super::numbering::Numbering;
use crate::questions::import::limits::Budget;
use crate::questions::import::workbook::Archive;
use crate::questions::import::xml::{self, Piece, attribute};
use crate::questions::import::{Collector, ImportError, Role};
use crate::questions::media::MAX_UPLOAD_BYTES;

/// Former formatting, text that was moved away, and the second copy of a text box.
const SKIPPED: [&str; 5] = ["pPrChange", "rPrChange", "moveFrom", "Fallback", "tabs"];

/// What a named style gives, or a paragraph or run has of its own.
#[derive(Clone, Default)]
struct Format {
    style: Style,
    is_heading: bool,
    is_struck: bool,
    list: Option<u32>,
    level: usize,
}

impl Format {
    fn set(&mut self, tag: &BytesStart) {
        let value = || attribute(tag, "val").unwrap_or_default();
        let is_on = || !["0", "false", "none", "off"].contains(&value().as_str());
        let (bit, is_on) = match tag.local_name().as_ref() {
            "b" => (BOLD, is_on()),
            "u" => (UNDERLINED, is_on()),
            "highlight" => (HIGHLIGHTED, is_on() && value() != "white"),
            "shd" => (HIGHLIGHTED, attribute(tag, "fill").is_some_and(|fill| is_colour(&fill))),
            "color" => (COLOURED, is_colour(&value())),
            "strike" => return self.is_struck = is_on(),
            "outlineLvl" => return self.is_heading = value() != "9",
            "name" => return self.is_heading = value().to_lowercase().starts_with("heading") || value() == "Title",
            "numId" => return self.list = value().parse().ok(),
            "ilvl" => return self.level = value().parse().unwrap_or(0).min(8),
            _ => return,
        };
        self.style = if is_on { self.style | bit } else { self.style & !bit };
    }
}

/// Text pasted from the web comes in shades of grey.
fn is_colour(hex: &str) -> bool {
    let [_, red, green, blue] = u32::from_str_radix(hex, 16).unwrap_or(0).to_be_bytes();
    red.max(green).max(blue) - red.min(green).min(blue) > 48
}

#[derive(Default)]
struct Reader {
    lines: Lines,
    styles: HashMap<String, Format>,
    numbering: Numbering,
    /// The pictures' files, by their ids.
    targets: HashMap<String, String>,
    paragraph: Format,
    run: Format,
    /// Those of the open paragraph.
    written: Vec<Line>,
    pictures: Vec<Line>,
    row: Vec<Vec<Line>>,
    count: usize,
    tables: usize,
    skipped: usize,
    in_run: bool,
    in_text: bool,
    budget: Budget,
}

pub fn lines(archive: &mut Archive, pack: &mut Collector) -> Result<Lines, ImportError> {
    let (mut reader, mut style) = (Reader::default(), String::new());
    for part in ["word/styles.xml", "word/numbering.xml", "word/_rels/document.xml.rels"] {
        if archive.index(part).is_none() {
            continue;
        }
        xml::read(archive.part(part)?, "docx", |piece| {
            let Piece::Open(tag) = piece else { return Ok(()) };
            match tag.local_name().as_ref() {
                "style" => style = attribute(tag, "styleId").unwrap_or_default(),
                "Relationship" => reader.targets.extend(attribute(tag, "Id").zip(attribute(tag, "Target"))),
                _ if part == "word/styles.xml" => reader.styles.entry(style.clone()).or_default().set(tag),
                _ => reader.numbering.define(tag),
            }
            Ok(())
        })?;
    }
    xml::read(archive.part("word/document.xml")?, "docx", |piece| reader.take(piece))?;
    let pictures = reader.lines.all.iter().filter(|line| line.kind == Kind::Field(Role::Picture));
    for path in pictures.map(|line| line.text.as_str()).collect::<HashSet<_>>() {
        if let Some(index) = archive.index(&format!("word/{}", path.trim_start_matches("/word/"))) {
            pack.files.offer(path, archive.bytes(index, MAX_UPLOAD_BYTES)?)?;
        }
    }
    Ok(reader.lines)
}

impl Reader {
    fn take(&mut self, piece: Piece) -> Result<(), ImportError> {
        match piece {
            Piece::Open(tag) if SKIPPED.contains(&tag.local_name().as_ref()) => self.skipped += 1,
            Piece::Close(name) if SKIPPED.contains(&name) => self.skipped = self.skipped.saturating_sub(1),
            _ if self.skipped > 0 => {}
            Piece::Open(tag) => self.open(tag)?,
            Piece::Text(text) if self.in_text => self.write(text)?,
            Piece::Close("t") => self.in_text = false,
            Piece::Close("r") => self.in_run = false,
            Piece::Close("p") => self.end_paragraph()?,
            Piece::Close("tr") if self.tables == 1 => self.lines.push_row(take(&mut self.row))?,
            Piece::Close("tbl") => self.tables = self.tables.saturating_sub(1),
            _ => {}
        }
        Ok(())
    }

    fn open(&mut self, tag: &BytesStart) -> Result<(), ImportError> {
        let named = || attribute(tag, "val").and_then(|id| self.styles.get(&id)).cloned().unwrap_or_default();
        match tag.local_name().as_ref() {
            "pStyle" => self.paragraph = named(),
            "rStyle" => self.run.style |= named().style,
            "r" => (self.run, self.in_run) = (Format { style: self.paragraph.style, ..Format::default() }, true),
            "t" => self.in_text = true,
            "tab" => self.write("\t")?,
            "noBreakHyphen" => self.write("-")?,
            "br" | "cr" => self.start_line()?,
            "tbl" => self.tables += 1,
            "tc" if self.tables == 1 => {
                self.budget.spend(1, 0)?;
                self.row.push(Vec::new());
            }
            "blip" | "imagedata" => {
                if let Some(path) =
                    attribute(tag, "embed").or(attribute(tag, "id")).and_then(|id| self.targets.get(&id))
                {
                    self.budget.spend(2, path.len())?;
                    self.pictures.push_mut(Line::new(self.count + 1, path)).kind = Kind::Field(Role::Picture);
                }
            }
            "numId" | "ilvl" | "outlineLvl" => self.paragraph.set(tag),
            _ if self.in_run => self.run.set(tag),
            _ => {}
        }
        Ok(())
    }

    fn start_line(&mut self) -> Result<(), ImportError> {
        self.count += 1;
        self.written.push(Line::new(self.count, ""));
        self.budget.spend(2, 0)
    }

    fn write(&mut self, text: &str) -> Result<(), ImportError> {
        self.budget.spend(0, text.len())?;
        if self.written.is_empty() {
            self.start_line()?;
        }
        let line = self.written.last_mut().filter(|_| !self.run.is_struck);
        line.into_iter().for_each(|it| it.write(text, self.run.style));
        Ok(())
    }

    fn end_paragraph(&mut self) -> Result<(), ImportError> {
        self.write("")?;
        let (Format { list, level, is_heading, .. }, mut lines) = (take(&mut self.paragraph), take(&mut self.written));
        lines.iter_mut().for_each(embolden);
        let label = list.and_then(|list| self.numbering.next(list, level));
        // An empty numbered paragraph is a question's number only in a cell of its own.
        if let Some(label) =
            label.filter(|_| self.tables > 0 || !lines[0].text.trim().is_empty() || !self.pictures.is_empty())
        {
            let mut labelled = Line::new(lines[0].at, &label);
            labelled.append(&lines[0]);
            labelled.indent = 4 * level;
            lines[0] = labelled;
        }
        lines[0].is_heading = is_heading;
        lines.append(&mut self.pictures);
        match self.row.last_mut().filter(|_| self.tables > 0) {
            Some(cell) => cell.extend(lines),
            None => lines.into_iter().try_for_each(|line| self.lines.push(line))?,
        }
        Ok(())
    }
}

/// Text that was pasted from Markdown keeps the stars round its labels.
fn embolden(line: &mut Line) {
    let Some(found) = regex!(r"^(\s*)\*\*(\p{L}[^*]*)\*\*").captures(&line.text) else { return };
    let mut bare = Line::new(line.at, &found[1]);
    bare.write(&found[2], BOLD);
    bare.extend(&line.part(found[0].len()..line.text.len()));
    *line = bare;
}
