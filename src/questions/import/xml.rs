//! XML as a stream of tags and texts.

use std::io::BufRead;

use html_escape::decode_html_entities;
use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event};

use super::ImportError;

pub enum Piece<'a> {
    Open(&'a BytesStart<'a>),
    /// Its name, without the prefix.
    Close(&'a str),
    Text(&'a str),
}

/// `format` is for the refusal of a damaged file.
pub fn read(
    source: impl BufRead,
    format: &str,
    mut each: impl FnMut(Piece) -> Result<(), ImportError>,
) -> Result<(), ImportError> {
    let (mut reader, mut buffer) = (Reader::from_reader(source), Vec::new());
    reader.config_mut().expand_empty_elements = true;
    loop {
        match reader.read_event_into(&mut buffer).map_err(|error| ImportError::damaged(format, error))? {
            Event::Start(tag) => each(Piece::Open(&tag))?,
            Event::End(tag) => each(Piece::Close(tag.local_name().as_ref()))?,
            Event::Text(text) => each(Piece::Text(&text))?,
            Event::CData(text) => each(Piece::Text(&text))?,
            Event::GeneralRef(name) => each(Piece::Text(&decode_html_entities(&format!("&{};", &*name))))?,
            Event::Eof => return Ok(()),
            _ => {}
        }
        buffer.clear();
    }
}

pub fn attribute(tag: &BytesStart, name: &str) -> Option<String> {
    let found =
        tag.attributes().with_checks(false).map_while(Result::ok).find(|it| it.key.local_name().as_ref() == name)?;
    Some(decode_html_entities(&found.value).into_owned())
}

pub fn number<T: std::str::FromStr>(tag: &BytesStart, name: &str) -> Option<T> {
    attribute(tag, name)?.parse().ok()
}
