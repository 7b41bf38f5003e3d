//! Writes the smallest xlsx, ods, xls and docx files that a reader takes.

use std::collections::HashMap;
use std::io::{Cursor, Write};

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

pub fn zip(parts: &[(String, impl AsRef<[u8]>)]) -> Vec<u8> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in parts {
        archive.start_file(name.as_str(), SimpleFileOptions::default().compression_level(Some(2))).unwrap();
        archive.write_all(content.as_ref()).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

/// Takes each sheet's name and XML, and the XML of further parts under `xl/`.
pub fn xlsx(sheets: &[(&str, &str)], extra: &[(&str, &str)]) -> Vec<u8> {
    zip(&xlsx_parts(sheets, extra))
}

pub fn xlsx_parts(sheets: &[(&str, &str)], extra: &[(&str, &str)]) -> Vec<(String, String)> {
    const KIND: &str = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    let relation = |id: &str, kind: &str, target: &str| {
        format!(r#"<Relationship Id="{id}" Type="{KIND}/{kind}" Target="{target}"/>"#)
    };
    let mut parts: Vec<(String, String)> =
        extra.iter().map(|(name, xml)| (format!("xl/{name}"), (*xml).to_owned())).collect();
    let (mut listed, mut relations) = (String::new(), String::new());
    for (number, (name, xml)) in (1..).zip(sheets) {
        listed += &format!(r#"<sheet name="{name}" sheetId="{number}" r:id="r{number}"/>"#);
        relations += &relation(&format!("r{number}"), "worksheet", &format!("worksheets/sheet{number}.xml"));
        parts.push((format!("xl/worksheets/sheet{number}.xml"), format!("<worksheet>{xml}</worksheet>")));
    }
    let root = relation("r0", "officeDocument", "xl/workbook.xml");
    parts.push(("_rels/.rels".into(), format!("<Relationships>{root}</Relationships>")));
    parts.push((
        "xl/workbook.xml".into(),
        format!(r#"<workbook xmlns:r="{KIND}"><sheets>{listed}</sheets></workbook>"#),
    ));
    parts.push(("xl/_rels/workbook.xml.rels".into(), format!("<Relationships>{relations}</Relationships>")));
    parts
}

pub fn xlsx_text(text: &str) -> String {
    format!(r#"<c t="inlineStr"><is><t>{text}</t></is></c>"#)
}

/// Takes one row a line, with a tab between cells.
pub fn xlsx_sheet(table: &str) -> String {
    let row = |line: &str| format!("<row>{}</row>", line.split('\t').map(xlsx_text).collect::<String>());
    format!("<sheetData>{}</sheetData>", table.lines().map(row).collect::<String>())
}

pub fn ods(rows: &str) -> Vec<u8> {
    let content = format!(
        r#"<office:document-content><table:table table:name="Sheet1">{rows}</table:table></office:document-content>"#
    );
    zip(&[
        ("mimetype".into(), "application/vnd.oasis.opendocument.spreadsheet".to_owned()),
        ("content.xml".into(), content),
    ])
}

pub fn ods_rows(table: &str) -> String {
    let cell =
        |text| format!(r#"<table:table-cell office:value-type="string"><text:p>{text}</text:p></table:table-cell>"#);
    let row = |line: &str| {
        format!(
            "<table:table-row>{}</table:table-row>",
            line.split('\t').map(|text| cell(text.to_owned())).collect::<String>()
        )
    };
    table.lines().map(row).collect()
}

/// Takes the XML of the body, and of further parts under `word/`.
pub fn docx(body: &str, extra: &[(&str, &[u8])]) -> Vec<u8> {
    let document = format!("<w:document><w:body>{body}</w:body></w:document>");
    let parts = extra.iter().copied().chain([("document.xml", document.as_bytes())]);
    zip(&parts.map(|(name, content)| (format!("word/{name}"), content)).collect::<Vec<_>>())
}

/// The container of old Office files, with one stream.
pub fn office(name: &str, content: &[u8]) -> Vec<u8> {
    let mut file = cfb::CompoundFile::create(Cursor::new(Vec::new())).unwrap();
    file.create_stream(name).unwrap().write_all(content).unwrap();
    file.into_inner().into_inner()
}

/// Takes one row a line, with a tab between cells. Texts are Latin-1, and those that are equal are shared.
pub fn xls(table: &str) -> Vec<u8> {
    let record = |kind: u16, data: &[u8]| [&kind.to_le_bytes(), &(data.len() as u16).to_le_bytes(), data].concat();
    let begin = |kind: u8| record(0x809, &[0, 6, kind, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]);
    let (mut places, mut texts, mut sheet) = (HashMap::new(), Vec::new(), begin(0x10));
    for (row, line) in (0..=u16::MAX).zip(table.lines()) {
        for (column, cell) in (0..=u16::MAX).zip(line.split('\t')) {
            let start = [row.to_le_bytes(), column.to_le_bytes(), [0, 0]].concat();
            if let Ok(number) = cell.parse::<f64>() {
                sheet.extend(record(0x203, &[&start[..], &number.to_le_bytes()].concat()));
                continue;
            }
            let count = places.len() as u32;
            let place = *places.entry(cell).or_insert_with(|| {
                let chars: Vec<u8> = cell.chars().map(|c| c as u8).collect();
                texts.extend(record(0x3c, &[&(chars.len() as u16).to_le_bytes()[..], &[0], &chars].concat()));
                count
            });
            sheet.extend(record(0xfd, &[&start[..], &place.to_le_bytes()].concat()));
        }
    }
    let shared = [record(0xfc, &(places.len() as u32).to_le_bytes().repeat(2)), texts, record(0x0a, &[])].concat();
    let listed = record(0x85, &[&(shared.len() as u32 + 33).to_le_bytes()[..], &[0, 0, 1, 0, b'Q']].concat());
    office("Workbook", &[begin(5), listed, shared, sheet, record(0x0a, &[])].concat())
}
