//! `quizboard judge`, from outside.

#[path = "judge/asked.rs"]
mod asked;
#[path = "judge/cases.rs"]
mod cases;
#[path = "judge/french.rs"]
mod french;
#[path = "judge/known.rs"]
mod known;
#[path = "judge/measure.rs"]
mod measure;
#[path = "judge/names.rs"]
mod names;
#[path = "judge/program.rs"]
mod program;
#[path = "judge/written.rs"]
mod written;

use program::{quizboard, rulings};
use serde_json::{Value, json};

fn printed(input: &[u8]) -> (String, String, Option<i32>) {
    let output = quizboard(&["judge"], input);
    (String::from_utf8(output.stdout).unwrap(), String::from_utf8(output.stderr).unwrap(), output.status.code())
}

fn assert_forms_right_and_options_wrong(pack: &str, language: &str, one_in: usize) {
    let export = quizboard(&["questions", "export", pack, "--format", "json", "--language", language], b"");
    let export: Value = serde_json::from_slice(&export.stdout).unwrap();
    let questions = export["questions"].as_array().unwrap();
    assert!(questions.len() >= 1_200);
    let (mut lines, mut expected) = (Vec::new(), Vec::new());
    for question in questions.iter().step_by(one_in) {
        let list = |field: &str| question[field].as_array().unwrap().iter();
        let forms = list("accept").chain([&question["answer"]]).map(|form| (form, "right"));
        // The games' tests type this where they need a wrong answer.
        let nonsense = json!("not zzyzx");
        for (text, ruling) in forms.chain(list("wrong").chain([&nonsense]).map(|option| (option, "wrong"))) {
            let mut line = question.clone();
            line["given"] = text.as_str().unwrap().to_lowercase().into();
            lines.push(line);
            expected.push(ruling);
        }
    }
    for ((line, expected), ruling) in lines.iter().zip(expected).zip(rulings(&lines)) {
        assert_eq!(ruling, expected, "{line}");
    }
}

#[test]
fn a_sample_of_built_in_forms_is_accepted_and_of_wrong_options_refused() {
    assert_forms_right_and_options_wrong("hockey", "en", 10);
    assert_forms_right_and_options_wrong("general", "fr", 10);
}

#[test]
#[ignore = "a long run"]
fn long_run_every_built_in_form_is_accepted_and_every_wrong_option_refused() {
    std::thread::scope(|threads| {
        for (pack, language) in ["hockey", "general", "pop"].into_iter().flat_map(|pack| [(pack, "en"), (pack, "fr")]) {
            threads.spawn(move || assert_forms_right_and_options_wrong(pack, language, 1));
        }
    });
}

#[test]
fn blank_lines_a_byte_order_mark_and_windows_line_ends_are_read() {
    let input = "\u{feff}{\"answer\": \"Bobby Orr\", \"given\": \"orr\"}\r\n\r\n{\"answer\": \"Bobby Orr\", \"given\": \"bobby\"}";
    assert_eq!(printed(input.as_bytes()), ("right\nunclear\n".into(), String::new(), Some(0)));
    assert_eq!(printed(b""), (String::new(), String::new(), Some(0)));
}

#[test]
fn numbers_nulls_and_lone_values_are_read() {
    let lines = [
        json!({"answer": 1967, "given": "nineteen sixty-seven"}),
        json!({"answer": "Gold", "accept": "Yellow", "wrong": null, "given": "yellow"}),
        json!({"answer": "Gold", "given": null}),
    ];
    assert_eq!(rulings(&lines), ["right", "right", "wrong"]);
}

#[test]
fn a_bad_line_is_named_and_keeps_its_place() {
    let overlong = format!(r#"{{"answer": "a", "given": "{}"}}"#, "a".repeat(1 << 20));
    let bad: [(&[u8], &str); 7] = [
        (b"orr", "expected a JSON object"),
        (br#"{"answer": "Orr""#, "not valid JSON"),
        (br#"{"answer": "Orr"}"#, "`given` is missing"),
        (br#"{"given": "Orr"}"#, "`answer` is missing"),
        (br#"{"answer": "Orr", "given": ["Orr"]}"#, "`given` must hold text"),
        (b"\xff\xfe", "not UTF-8"),
        (overlong.as_bytes(), "longer than"),
    ];
    let good = br#"{"answer": "Orr", "given": "orr"}"#.as_slice();
    for (line, cause) in bad {
        let (stdout, stderr, code) = printed(&[good, line, good].join(&b'\n'));
        assert_eq!((stdout.as_str(), code), ("right\nerror\nright\n", Some(1)), "{cause}");
        assert!(stderr.starts_with(&format!("line 2: {cause}")), "{stderr}");
    }
}

#[test]
fn the_longest_answer_is_judged_and_a_longer_text_refused() {
    let answer = "the goalie skated over to the bench and slowly lifted his mask ".repeat(5)[..300].to_owned();
    let given = [answer.to_uppercase(), answer.replacen("skated", "scated", 1), answer.repeat(100)];
    let lines = given.map(|given| json!({"answer": answer, "given": given}));
    assert_eq!(rulings(&lines), ["right", "right", "wrong"]);
}
