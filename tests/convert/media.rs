//! Pictures and sounds: as links, in a zip, and in a workbook.

use super::run::{Outcome, convert};
use super::workbooks::{xlsx_parts, xlsx_sheet, zip};

fn png(content: &str) -> Vec<u8> {
    [b"\x89PNG\r\n\x1a\n", content.as_bytes()].concat()
}

fn zipped(sheet: &str, files: &[(&str, Vec<u8>)]) -> Outcome {
    let all = [("Quiz/quiz.csv", sheet.into())].into_iter().chain(files.iter().cloned());
    convert(zip(&all.map(|(name, bytes)| (name.to_owned(), bytes)).collect::<Vec<_>>()))
}

/// Each question's, like `{"picture":"….png"}`.
fn media(outcome: &Outcome) -> Vec<String> {
    outcome.questions.iter().map(|question| question["media"].to_string()).collect()
}

fn stored(content: &str) -> String {
    media(&zipped("Question,Answer,Image\nWho?,Me,a.png", &[("Quiz/a.png", png(content))])).remove(0)
}

#[test]
fn a_link_is_a_picture_or_a_sound_and_must_be_https() {
    let outcome = convert(
        "Question,Answer,Picture URL,Audio\nWho?,Me,https://a.example/(1).png,\nWho?,Me,https://youtu.be/x,\n\
        Who?,Me,n/a,https://a.example/c\nWho?,Me,http://a.example/d.png,\nWho?,Me,e.png,\nWho?,Me,https://a.example/f,\n",
    );
    let expected = [
        r#"{"picture":"https://a.example/%281%29.png"}"#,
        r#"{"sound":"https://youtu.be/x"}"#,
        r#"{"sound":"https://a.example/c"}"#,
        r#"{"picture":"https://a.example/f"}"#,
    ];
    assert_eq!(media(&outcome), expected);
    outcome.says("Row 5: The link").says("Row 6: The file “e.png” is missing. Zip").says("a page that has it");
    convert(r#"[{"question": "Who?", "answer": "Me", "image": "me.png"}]"#).gives(&["Who? = Me"]).says("left out, and");
}

#[test]
fn the_same_words_under_two_pictures_keep_their_ids_in_any_order() {
    let ids = |rows: &str| convert(format!("Question,Answer,Image\n{rows}")).field("id").join(" ");
    let (one, other) = ("Who?,Ann,https://a.example/1.png\n", "Who?,Ann,https://a.example/2.png\n");
    assert_eq!(ids(&format!("{one}{other}")), format!("{} {}", ids(one), ids(other)));
    assert_ne!(ids(one), ids(other));
}

#[test]
fn a_file_is_found_by_its_name_as_people_type_it() {
    let files = [
        ("Quiz/Pics/Cafe\u{301} Rouge.PNG", png("cafe")),
        ("__MACOSX/Quiz/._quiz.csv", vec![0]),
        ("Quiz/readme.txt", "Hello".into()),
    ];
    for name in ["café rouge.png", "Cafe_Rouge", "pics\\cafe-rouge.jpg", "C:\\Quiz\\Pics\\Café%20Rouge.png"] {
        assert_eq!(media(&zipped(&format!("Question,Answer,Image\nWhere?,Paris,{name}"), &files)), [stored("cafe")]);
    }
}

#[test]
fn a_file_that_is_missing_unclear_or_unusable_is_reported_by_its_row() {
    let files = [
        ("Quiz/r1/1.png", png("one")),
        ("Quiz/r2/1.png", png("two")),
        ("Quiz/song.png", b"ID3 a song".into()),
        ("Quiz/fake.png", b"<svg/>".into()),
        ("Quiz/huge.png", png(&"x".repeat(8 << 20))),
    ];
    let rows = ["r2/1.png", "song", "1.png", "r3/1.png", "r1/1.mp3", "fake.png", "huge.png"]
        .map(|it| format!("Who?,Me,{it}\n"));
    let outcome = zipped(&format!("Question,Answer,Media\n{}", rows.concat()), &files);
    assert_eq!(media(&outcome)[0], stored("two"));
    assert!(outcome.questions[1]["media"]["sound"].as_str().unwrap().ends_with(".mp3"));
    outcome.says("Row 4: Several files").says("Row 5: The file “r3/1.png” is not in").says("Row 6: The file");
    outcome.says("Row 7: The file “fake.png” is not a picture").says("Row 8: The file “huge.png” is larger than 8 MB");
    outcome.says("1 picture or sound belongs to no question").says("CSV in a zip: 2 usable, 5 left out");
}

#[test]
fn a_zip_past_a_limit_is_refused() {
    let sheet = "Question,Answer\nWho?,Me";
    let many = ["a", "b", "c", "d"].map(|name| (name, png(&"x".repeat(7 << 20))));
    zipped(sheet, &many).is_refused("more than 25 MB");
    zipped(sheet, &[("bomb.png", vec![0; 13 << 20])]).is_refused("unfolds");
    zipped(sheet, &[("old.csv", sheet.into())]).is_refused("more than one file of questions");
    let inner = zip(&[("quiz.csv".into(), sheet)]);
    convert(zip(&[("quiz.xlsx".into(), inner)])).is_refused("no spreadsheet");
}

fn relations(targets: &[&str]) -> String {
    let each = targets.iter().enumerate().map(|(id, it)| format!(r#"<Relationship Id="r{id}" Target="{it}"/>"#));
    format!("<Relationships>{}</Relationships>", each.collect::<String>())
}

/// `anchors` are each a row from 0, how far down it the picture starts, and which of two pictures it is.
fn workbook(sheet: &str, anchors: &[(u32, u32, u8)]) -> Outcome {
    let anchor = |(row, offset, picture): &(u32, u32, u8)| {
        format!(
            r#"<x:oneCellAnchor><x:from><x:row>{row}</x:row><x:rowOff>{offset}</x:rowOff></x:from>
            <x:ext cy="900000"/><a:blip r:embed="r{picture}"/></x:oneCellAnchor>"#
        )
    };
    let pictures = relations(&["../media/0.png", "/xl/media/1.png"]);
    let extra = [
        ("worksheets/_rels/sheet1.xml.rels", &*relations(&["../drawings/d.xml"])),
        ("drawings/d.xml", &format!("<x:wsDr>{}</x:wsDr>", anchors.iter().map(anchor).collect::<String>())),
        ("drawings/_rels/d.xml.rels", &pictures),
        (
            "metadata.xml",
            r#"<m><futureMetadata><rvb i="1"/></futureMetadata><valueMetadata><rc v="0"/></valueMetadata></m>"#,
        ),
        ("richData/rdrichvalue.xml", "<d><rv><v>1</v><v>5</v></rv><rv><v>0</v><v>5</v></rv></d>"),
        ("richData/richValueRel.xml", r#"<richValueRels><rel r:id="r1"/><rel r:id="r0"/></richValueRels>"#),
        ("richData/_rels/richValueRel.xml.rels", &pictures),
    ];
    let parts = xlsx_parts(&[("Quiz", &format!(r#"{sheet}<drawing r:id="r0"/>"#))], &extra);
    let files = ["0", "1"].map(|name| (format!("xl/media/{name}.png"), png(name)));
    convert(zip(&parts.into_iter().map(|(name, xml)| (name, xml.into_bytes())).chain(files).collect::<Vec<_>>()))
}

#[test]
fn a_workbooks_pictures_go_to_the_rows_that_they_are_on() {
    let sheet = xlsx_sheet("Question\tAnswer\tImage\nWho?\tAnn\nWho?\tBob\nWhere?\tOslo");
    // The second only reaches into the row above its own.
    assert_eq!(media(&workbook(&sheet, &[(1, 100, 0), (1, 180_000, 1)])), [stored("0"), stored("1"), "null".into()]);
    let in_cell = sheet.replace("</row></sheetData>", r#"<c r="C4" t="e" vm="1"><v>#VALUE!</v></c></row></sheetData>"#);
    let outcome = workbook(&in_cell, &[(1, 0, 0), (1, 0, 1)]);
    assert_eq!(media(outcome.says("Row 2: There is more than one picture")), ["null".into(), stored("1")]);
    workbook(&sheet, &[(1, 0, 0); 10_001]).is_refused("unfolds");
}
