//! The pictures of an xlsx: those that float over a row, and those placed in a cell.
//!
//! calamine can list them, but copies a picture for each use and gives only its corner, which is often a row too high.

use std::collections::{HashMap, HashSet};

use quick_xml::events::BytesStart;

use super::archive::Archive;
use crate::questions::import::files::Files;
use crate::questions::import::xml::{self, Piece, attribute, number};
use crate::questions::import::{ImportError, Phrase};
use crate::questions::media::{MAX_UPLOAD_BYTES, Media};

const MAX_PICTURES: usize = 10_000;
/// Drawings are measured in English Metric Units, and rows in points.
const UNITS_A_POINT: f64 = 12_700.0;
const USUAL_ROW_POINTS: f64 = 15.0;

#[derive(Default)]
pub struct Placed {
    /// By the row's number.
    pub pictures: HashMap<usize, Vec<Result<Media, Phrase>>>,
    /// The references, like `C2`, of cells that hold a picture. Their value is an error.
    pub cells: HashSet<String>,
}

pub struct Pictures<'a, 'z> {
    archive: &'a mut Archive<'z>,
    files: &'a mut Files,
    /// Each sheet's part, by its name.
    sheets: HashMap<String, String>,
    /// The part of each picture in a cell, by the cell's `vm` less one.
    in_cells: Vec<Option<String>>,
    loaded: HashMap<String, Result<Media, Phrase>>,
    count: usize,
}

/// Gives each element's name, its tag and the text that it starts with. A part that is missing has none.
fn visit(archive: &mut Archive, path: &str, mut each: impl FnMut(&str, &BytesStart, &str)) -> Result<(), ImportError> {
    let Ok(part) = archive.part(path) else { return Ok(()) };
    let mut open = None::<BytesStart>;
    xml::read(part, "xlsx", |piece| {
        if let Some(tag) = open.take() {
            each(tag.local_name().as_ref(), &tag, if let Piece::Text(text) = piece { text.trim() } else { "" });
        }
        open = if let Piece::Open(tag) = piece { Some(tag.clone().into_owned()) } else { None };
        Ok(())
    })
}

/// The parts that a part refers to, by their ids.
fn relations(archive: &mut Archive, path: &str) -> Result<HashMap<String, String>, ImportError> {
    let (folder, file) = path.rsplit_once('/').unwrap_or_default();
    let resolve = |target: String| {
        let mut steps: Vec<&str> = folder.split('/').filter(|_| !target.starts_with('/')).collect();
        for step in target.split('/').filter(|step| !["", "."].contains(step)) {
            if step == ".." { steps.truncate(steps.len().saturating_sub(1)) } else { steps.push(step) }
        }
        steps.join("/")
    };
    let mut found = HashMap::new();
    visit(archive, &format!("{folder}/_rels/{file}.rels"), |_, tag, _| {
        found.extend(attribute(tag, "Id").zip(attribute(tag, "Target").map(resolve)));
    })?;
    Ok(found)
}

/// Excel leads from a cell to its picture through four lists.
fn in_cells(archive: &mut Archive) -> Result<Vec<Option<String>>, ImportError> {
    let mut list = |path: &str, section: &str, element: &str, key: &str| {
        let (mut values, mut is_within) = (Vec::new(), false);
        let read = visit(archive, path, |name, tag, _| {
            is_within |= name == section;
            if is_within && name == element && values.len() < MAX_PICTURES {
                values.push(attribute(tag, key).unwrap_or_default());
            }
        });
        read.map(|()| values)
    };
    let blocks = list("xl/metadata.xml", "valueMetadata", "rc", "v")?;
    let values = list("xl/metadata.xml", "futureMetadata", "rvb", "i")?;
    let ids = list("xl/richData/richValueRel.xml", "richValueRels", "rel", "id")?;
    // A picture's first field is its place among the ids.
    let mut firsts: Vec<String> = Vec::new();
    visit(archive, "xl/richData/rdrichvalue.xml", |name, _, text| match (name, firsts.len()) {
        ("rv", ..MAX_PICTURES) => firsts.push(String::new()),
        ("v", count @ 1..) if firsts[count - 1].is_empty() => firsts[count - 1] = text.to_owned(),
        _ => {}
    })?;
    let parts = relations(archive, "xl/richData/richValueRel.xml")?;
    let part = |block| {
        let id = [&values, &firsts, &ids]
            .into_iter()
            .try_fold(block, |at: &String, list| list.get(at.parse::<usize>().ok()?));
        parts.get(id?).cloned()
    };
    Ok(blocks.iter().map(part).collect())
}

/// Where a floating picture's top is, and how tall it is.
#[derive(Default)]
struct Anchor {
    row: Option<usize>,
    offset: Option<f64>,
    height: Option<f64>,
}

impl<'a, 'z> Pictures<'a, 'z> {
    pub fn open(archive: &'a mut Archive<'z>, files: &'a mut Files) -> Result<Pictures<'a, 'z>, ImportError> {
        let mut sheets = HashMap::new();
        if archive.names.iter().any(|name| name.contains("media/")) {
            let parts = relations(archive, "xl/workbook.xml")?;
            visit(archive, "xl/workbook.xml", |_, tag, _| {
                sheets.extend(attribute(tag, "name").zip(attribute(tag, "id").and_then(|id| parts.get(&id).cloned())));
            })?;
        }
        Ok(Pictures { in_cells: in_cells(archive)?, archive, files, sheets, loaded: HashMap::new(), count: 0 })
    }

    pub fn on_sheet(&mut self, sheet: &str) -> Result<Placed, ImportError> {
        let (mut placed, mut found) = (Placed::default(), Vec::new());
        let Some(path) = self.sheets.get(sheet) else { return Ok(placed) };
        let (mut row, mut heights, mut usual, mut drawing) = (0usize, HashMap::new(), USUAL_ROW_POINTS, None);
        visit(self.archive, path, |name, tag, _| match name {
            "sheetFormatPr" => usual = number(tag, "defaultRowHeight").unwrap_or(usual),
            "row" => {
                row = number(tag, "r").unwrap_or(row.saturating_add(1));
                heights
                    .extend(number::<f64>(tag, "ht").filter(|_| heights.len() < 100_000).map(|height| (row, height)));
            }
            "c" if found.len() <= MAX_PICTURES => {
                let part = number::<usize>(tag, "vm").and_then(|vm| self.in_cells.get(vm.checked_sub(1)?)?.clone());
                placed.cells.extend(part.as_ref().and_then(|_| attribute(tag, "r")));
                found.extend(part.map(|part| (row, part)));
            }
            "drawing" => drawing = attribute(tag, "id"),
            _ => {}
        })?;
        let mut parts = relations(self.archive, path)?;
        if let Some(drawing) = drawing.and_then(|id| parts.remove(&id)) {
            for (Anchor { row, offset, height }, part) in floating(self.archive, &drawing)? {
                let Some(top) = row.map(|row| row.saturating_add(1)) else { continue };
                let room = heights.get(&top).unwrap_or(&usual) * UNITS_A_POINT;
                // One that only reaches into the row above belongs to the row that most of it is in.
                let is_lower = room - offset.unwrap_or(0.0) < height.unwrap_or(room).min(room) / 2.0;
                found.push((top.saturating_add(is_lower.into()), part));
            }
        }
        self.count += found.len();
        if self.count > MAX_PICTURES {
            return Err(ImportError::Unfolds);
        }
        for (row, part) in found {
            placed.pictures.entry(row).or_default().extend(self.load(&part)?);
        }
        Ok(placed)
    }

    /// `None` for a picture that is only linked to.
    fn load(&mut self, part: &str) -> Result<Option<Result<Media, Phrase>>, ImportError> {
        if !self.loaded.contains_key(part) {
            let Some(index) = self.archive.index(part) else { return Ok(None) };
            let name = part.rsplit('/').next().unwrap_or_default();
            self.loaded.insert(part.to_owned(), self.files.keep(name, self.archive.bytes(index, MAX_UPLOAD_BYTES)?)?);
        }
        Ok(self.loaded.get(part).cloned())
    }
}

fn floating(archive: &mut Archive, drawing: &str) -> Result<Vec<(Anchor, String)>, ImportError> {
    let parts = relations(archive, drawing)?;
    let mut anchors: Vec<(Anchor, Option<String>)> = Vec::new();
    visit(archive, drawing, |name, tag, text| {
        if name.ends_with("Anchor") && anchors.len() <= MAX_PICTURES {
            anchors.push(Default::default());
        }
        let Some((anchor, part)) = anchors.last_mut() else { return };
        // The top corner comes before the bottom one.
        match name {
            "row" => anchor.row = anchor.row.or(text.parse().ok()),
            "rowOff" => anchor.offset = anchor.offset.or(text.parse().ok()),
            "ext" => anchor.height = anchor.height.or(number(tag, "cy").filter(|height| *height > 0.0)),
            "blip" => *part = attribute(tag, "embed").and_then(|id| parts.get(&id).cloned()),
            _ => {}
        }
    })?;
    Ok(anchors.into_iter().filter_map(|(anchor, part)| Some((anchor, part?))).collect())
}
