//! The files of Moodle, MoxQuizz and Excel 97.

use super::run::{convert, fixture};
use super::workbooks::xls;

#[test]
fn moodle_xml() {
    convert(fixture("moodle.xml")).gives(&["Which river flows through Lisbon? = Tagus - Douro"]);
    let question = |kind: &str, text: &str, answers: &[(u8, &str)]| {
        let answer = |(credit, text): &(u8, &str)| {
            format!(r#"<answer fraction="{credit}"><text>{text}</text><feedback><text>Oh</text></feedback></answer>"#)
        };
        let text = format!(r#"<questiontext format="html"><text><![CDATA[<p>{text}</p>]]></text></questiontext>"#);
        format!("<question type=\"{kind}\">{text}{}</question>\n", answers.iter().map(answer).collect::<String>())
    };
    let questions = [
        "<question type=\"category\"><category><text>$course$/top/Rivers</text></category></question>\n".to_owned(),
        question("shortanswer", "Which <b>river</b>?", &[(100, "Tagus"), (50, "Douro"), (100, "Tejo")]),
        question("truefalse", "Ice &amp; snow are hot.", &[(0, "true"), (100, "false")]),
        question("multichoice", "Pick two.", &[(50, "x"), (50, "y"), (0, "z")]),
        question("cloze", "Fill in.", &[]),
    ];
    let outcome = convert(format!("<quiz>\n{}</quiz>", questions.concat()));
    outcome.gives(&["Which river? = Tagus + Tejo", "Ice & snow are hot. = False - True"]);
    outcome.says("Question 3, line 5: No single answer").says("the type “cloze”");
    assert_eq!(outcome.field("category"), ["Rivers", "Rivers"]);
    convert(format!("<quiz>{}", questions[1])).is_refused("ends before its last tag");
    convert("<?xml version=\"1.0\"?><notes/>").is_refused("XML that is not Moodle's");
}

#[test]
fn moxquizz() {
    let outcome = convert(fixture("moxquizz.txt"));
    outcome.gives(&[
        "Which river flows through Lisbon? = the Tagus + Tagus",
        "How many moons has Venus? = None + none + 0 + zero",
    ]);
    assert_eq!(outcome.field("category"), ["Places", "Science"]);
    convert("Question: Who?\nAnswer: Konfuzius\nRegexp: [ck]onfu(ts|z)ius")
        .gives(&["Who? = Konfuzius"])
        .says("Regexp lines");
}

#[test]
fn an_xls_is_read_like_any_sheet() {
    convert(xls("Question\tAnswer\nWhich city?\tMalmö\nWhich year?\t1969\nWhat share?\t0.5\n"))
        .gives(&["Which city? = Malmö", "Which year? = 1969", "What share? = 0.5"])
        .says("without their format")
        .says("Read as xls");
}

#[test]
fn an_xls_that_uses_one_long_text_many_times_is_refused() {
    convert(xls(&format!("{}\n", "x".repeat(8_000)).repeat(5_000))).is_refused("unfolds");
}
