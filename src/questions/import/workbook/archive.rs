//! Measures what a zip really unpacks to, before anything parses it.

use std::io::{BufRead, BufReader, Cursor, Read};

use zip::ZipArchive;

use crate::questions::import::ImportError;

const MAX_PARTS: usize = 2_000;
const MAX_UNPACKED_BYTES: usize = 80 * 1024 * 1024;
/// Shared strings and the like stay in memory, unlike sheets.
const MAX_KEPT_BYTES: usize = 32 * 1024 * 1024;
const MAX_TAGS: usize = 6_000_000;
const MAX_KEPT_TAGS: usize = 2_500_000;
/// Each style, name or relation costs hundreds of bytes once parsed.
const MAX_METADATA_TAGS: usize = 150_000;

pub struct Archive<'a> {
    zip: ZipArchive<Cursor<&'a [u8]>>,
    /// In lower case, with forward slashes.
    pub names: Vec<String>,
    pub largest_part: usize,
}

fn damaged(error: impl std::fmt::Display) -> ImportError {
    ImportError::damaged("zip", error)
}

impl<'a> Archive<'a> {
    pub fn open(bytes: &'a [u8]) -> Result<Archive<'a>, ImportError> {
        let mut zip = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
        if zip.len() > MAX_PARTS {
            return Err(ImportError::Unfolds);
        }
        let (mut names, mut largest_part, mut bytes_left, mut tags_left) =
            (Vec::new(), 0, MAX_UNPACKED_BYTES, MAX_TAGS);
        for index in 0..zip.len() {
            let part = zip.by_index(index).map_err(damaged)?;
            // Many archivers write UTF-8 without saying so.
            let name = str::from_utf8(part.name_raw()).map(Into::into).or_else(|_| part.name()).map_err(damaged)?;
            let name = name.to_lowercase().replace('\\', "/");
            let is_metadata = ["styles.xml", "workbook.xml", ".rels", "theme1.xml", "numbering.xml"]
                .iter()
                .any(|end| name.ends_with(end));
            let (max_bytes, max_tags) = match () {
                _ if is_metadata => (MAX_KEPT_BYTES, MAX_METADATA_TAGS),
                _ if name.ends_with("sharedstrings.xml") => (MAX_KEPT_BYTES, MAX_KEPT_TAGS),
                _ => (bytes_left, tags_left),
            };
            let (size, tags) = measure(BufReader::new(part), max_bytes.min(bytes_left), max_tags.min(tags_left))?;
            (bytes_left, tags_left, largest_part) = (bytes_left - size, tags_left - tags, largest_part.max(size));
            names.push(name);
        }
        Ok(Archive { zip, names, largest_part })
    }

    pub fn has(&self, file_name: &str) -> bool {
        self.names.iter().any(|name| name.rsplit('/').next() == Some(file_name))
    }

    pub fn index(&self, name: &str) -> Option<usize> {
        self.zip.index_for_name(name)
    }

    /// Stops one byte past the `limit`.
    pub fn bytes(&mut self, index: usize, limit: usize) -> Result<Vec<u8>, ImportError> {
        let mut bytes = Vec::new();
        self.zip.by_index(index).map_err(damaged)?.take(limit as u64 + 1).read_to_end(&mut bytes).map_err(damaged)?;
        Ok(bytes)
    }

    pub fn part(&mut self, name: &str) -> Result<impl BufRead, ImportError> {
        Ok(BufReader::new(self.zip.by_name(name).map_err(damaged)?))
    }
}

/// A part's bytes and tags. The sizes that the zip declares may be false.
fn measure(mut part: impl BufRead, max_bytes: usize, max_tags: usize) -> Result<(usize, usize), ImportError> {
    const MAX_UNTAGGED_BYTES: usize = 12 * 1024 * 1024;
    let (mut size, mut tags, mut untagged) = (0, 0, 0);
    loop {
        let chunk = part.fill_buf().map_err(damaged)?;
        let (length, found) = (chunk.len(), chunk.iter().filter(|&&byte| byte == b'<').count());
        if length == 0 {
            return Ok((size, tags));
        }
        (size, tags, untagged) = (size + length, tags + found, if found == 0 { untagged + length } else { 0 });
        if size > max_bytes || tags > max_tags || untagged > MAX_UNTAGGED_BYTES {
            return Err(ImportError::Unfolds);
        }
        part.consume(length);
    }
}
