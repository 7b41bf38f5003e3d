//! Time and peak memory of `quizboard questions convert`: full files in each format, then files built to explode.
//! Memory comes from GNU time.

#[path = "../tests/convert/workbooks.rs"]
mod workbooks;

use std::process::{Command, Stdio};
use std::time::Instant;

use workbooks::{docx, ods, ods_rows, xls, xlsx, xlsx_sheet, zip};

const RUNS: usize = 3;
const FULL: usize = 10 * 1024 * 1024 - 100;

/// Fills in `<Q>` with a question and `<R>` with its answer.
fn repeat(count: usize, pattern: &str) -> String {
    let pattern = pattern.replace("<Q>", "Which club won match number <N> of the season?").replace("<R>", "Club <N>");
    (0..count).map(|number| pattern.replace("<N>", &number.to_string())).collect()
}

fn full_files(count: usize) -> Vec<(&'static str, Vec<u8>)> {
    let rows = |pattern| repeat(count, pattern);
    let table = "Category\tQuestion\tAnswer\tWrong 1\tWrong 2\tWrong 3\n".to_owned()
        + &rows("Sport\t<Q>\t<R>\tOslo\tMalmö\tTurku\n");
    let json = rows(
        r#"{"category":"Sport","question":"<Q>","correct_answer":"<R>","incorrect_answers":["Oslo","Malm&ouml;","Turku"]},"#,
    );
    let yaml = rows("- question: <Q>\n  correct_answer: <R>\n  incorrect_answers:\n  - Oslo\n  - Malmö\n  - Turku\n");
    let moodle = r#"<question type="shortanswer"><questiontext><text><Q></text></questiontext><answer fraction="100"><text><R></text></answer></question>"#;
    let paragraph = |text| format!("<w:p><w:r><w:t>{text}</w:t></w:r></w:p>");
    vec![
        ("CSV", table.replace('\t', ",").into()),
        ("xlsx", xlsx(&[("Sheet1", &xlsx_sheet(&table))], &[])),
        ("ods", ods(&ods_rows(&table))),
        ("JSON", format!(r#"{{"response_code":0,"results":[{}]}}"#, json.trim_end_matches(',')).into()),
        ("YAML", format!("questions:\n{yaml}").into()),
        ("OpenTriviaQA", rows("#Q <Q>\n^ <R>\nA Oslo\nB <R>\nC Malmö\nD Turku\n\n").into()),
        ("Aiken", rows("<Q>\nA) Oslo\nB) <R>\nC) Malmö\nD) Turku\nANSWER: B\n\n").into()),
        ("text with a key", format!("{}Answers\n{}", rows("Q<N>. <Q>\n"), rows("Q<N>. <R>\n")).into()),
        ("Markdown", rows("1. <Q>\n   - Oslo\n   - **<R>**\n   - Malmö\n   - Turku\n\n").into()),
        ("docx", docx(&rows("<Q>\nOslo\n<R>*\nMalmö\nTurku\n").lines().map(paragraph).collect::<String>(), &[])),
        ("xls", xls(&table)),
        ("Moodle XML", format!("<quiz>{}</quiz>", rows(moodle)).into()),
        ("MoxQuizz", rows("Category: Sport\nQuestion: <Q>\nAnswer: #<R>#\nAuthor: Meg\n\n").into()),
        ("GIFT", rows("<Q>{~Oslo =<R> ~Malmö ~Turku}\n\n").into()),
        ("one-line list", rows("<Q>*<R>\n").into()),
        ("pack", rows("question: <Q>\nanswer: <R>\nwrong: Oslo | Malmö | Turku\n\n").into()),
    ]
}

fn bombs() -> Vec<(&'static str, Vec<u8>)> {
    let fill =
        |start: &str, piece: &str, end: &str| [start, &piece.repeat(FULL / piece.len()), end].concat().into_bytes();
    let aliases: String =
        (1..10).map(|at| format!("l{at}: &l{at} [{}]\n", format!("*l{},", at - 1).repeat(9))).collect();
    let letters = ('a'..='z').rev().map(String::from).collect::<Vec<_>>().join(",");
    let repeated = r#"<table:table-row table:number-rows-repeated="1000000"><table:table-cell table:number-columns-repeated="16000">
        <text:p>x</text:p></table:table-cell></table:table-row>"#;
    let strings = format!("<sst>{}</sst>", "<si><t>x</t></si>".repeat(80_000));
    let cells = format!("<row>{}</row>", r#"<c t="s"><v>0</v></c>"#.repeat(100)).repeat(14_000);
    vec![
        ("zip of 300 MB", zip(&[("content.xml".into(), "<a>text and more text, and yet more</a>".repeat(8_000_000))])),
        (
            "xlsx of tiny cells",
            xlsx(&[("Sheet1", &format!("<sheetData>{cells}</sheetData>"))], &[("sharedStrings.xml", &strings)]),
        ),
        ("ods repeats", ods(repeated)),
        ("ods nesting", ods(&"<a>".repeat(5_900_000))),
        ("YAML aliases", format!("l0: &l0 [x]\n{aliases}").into()),
        ("YAML tiny values", fill("", "a?: b\n", "")),
        ("YAML brackets", fill("a: [[", "x,", "]]")),
        ("YAML just under the limit", repeat(45_000, &format!("Why <N>?: [{letters}]\n")).into()),
        ("JSON nesting", fill("", "[", "")),
        ("JSON tiny values", fill("[[", "1,", "1]]")),
        ("CSV tiny cells", fill("Question,Answer\n", &format!("{}\n", "x,".repeat(50)), "")),
        ("CSV stray quotes", fill("Question,Answer\n", "\"a\"b,", "")),
        ("list of tiny answers", fill("", &format!("Why?{}\n", "`x".repeat(150)), "")),
        ("OpenTriviaQA tiny blocks", fill("", "#Q a\n^ b\n", "")),
        ("text of tiny lines", fill("1. Why?\n", "a\n", "")),
        ("Markdown of stars", fill("# Quiz\n", &format!("1. Why? {}\n", "**a *b ".repeat(1000)), "")),
        ("docx of empty paragraphs", docx(&"<w:p/>".repeat(5_000_000), &[])),
        ("xls of one long text", xls(&format!("{}\n", "x".repeat(4_000)).repeat(60_000))),
        ("GIFT tiny options", fill("", &format!("Why?{{=a{}}}\n\n", "~x".repeat(150)), "")),
    ]
}

/// Prints the median time, the highest peak and the converter's last word.
fn measure(name: &str, bytes: &[u8]) {
    let file = tempfile::NamedTempFile::new().expect("a temporary file");
    std::fs::write(&file, bytes).expect("room for the file");
    let (mut seconds, mut peak, mut verdict) = (Vec::new(), 0, String::new());
    for _ in 0..RUNS {
        let mut command = Command::new("time");
        command.args(["-q", "-f", "%M", env!("CARGO_BIN_EXE_quizboard"), "questions", "convert"]).arg(file.path());
        let start = Instant::now();
        let output = command.env("RUST_BACKTRACE", "0").stdout(Stdio::null()).output().expect("GNU time is installed");
        seconds.push(start.elapsed().as_secs_f64());
        let report = String::from_utf8_lossy(&output.stderr);
        let mut lines = report.lines().rev();
        peak = peak.max(lines.next().and_then(|line| line.parse::<u64>().ok()).expect("the peak in kB"));
        verdict = lines
            .next()
            .unwrap_or_default()
            .rsplit("The file")
            .next()
            .unwrap_or_default()
            .trim()
            .chars()
            .take(60)
            .collect();
    }
    seconds.sort_by(f64::total_cmp);
    let size = bytes.len() as f64 / f64::from(1 << 20);
    println!("{name:<26}{size:>6.1} MB{:>7.2} s{:>5} MB  {verdict}", seconds[RUNS / 2], peak / 1024);
}

fn main() {
    for count in [5_000, 50_000] {
        println!("{count} questions");
        full_files(count).iter().for_each(|(name, bytes)| measure(name, bytes));
    }
    println!("Bombs");
    bombs().iter().for_each(|(name, bytes)| measure(name, bytes));
}
