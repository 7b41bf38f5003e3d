//! What quiz shows, web pages, flash cards and templates leave in a file, and the real text that looks like it.

use serde_json::json;

use super::run::{Outcome, convert};

fn card(question: &str, answer: &str) -> Outcome {
    convert(json!([{"question": question, "answer": answer}]).to_string())
}

#[test]
fn a_jeopardy_response_gives_what_it_names() {
    let rows = "This river flows through Lisbon.,What is the Tagus?\nShe painted herself.,Who's Frida Kahlo\n\
        These horses are striped.,what are zebras?\n";
    for header in ["clue,answer\n", "Answer,Question\n", ""] {
        let outcome = convert(format!("{header}{rows}"));
        assert_eq!(outcome.says("were shortened").field("answer"), ["the Tagus", "Frida Kahlo", "zebras"], "{header}");
    }
    card("Which play is by Albee?", "Who's Afraid of Virginia Woolf?")
        .gives(&["Which play is by Albee? = Who's Afraid of Virginia Woolf?"]);
    convert("Q,A\nName Haddaway's hit.,What is Love\nPeru?,Lima\n")
        .gives(&["Name Haddaway's hit. = What is Love + Love", "Peru? = Lima"])
        .says("Row 2: For “What is Love”, this also counts as right: Love.");
}

#[test]
fn tags_and_backslashes_are_removed() {
    for (written, plain) in [
        (r"<i>Alice\'s Adventures</i>", "Alice's Adventures"),
        ("<P>One<br>two <br /> three</P>", "One two three"),
        ("<span style=\"color: red\">H<sub>2</sub>O</span>", "H2O"),
        ("10<sup>3</sup> on the 4<sup>th</sup>", "10^3 on the 4th"),
        ("<i>Emma", "Emma"),
        (r#"\"Caf\u00e9\" society"#, r#""Café" society"#),
        (r"One.\nTwo", "One. Two"),
        ("<b>Tom&amp;Jerry</b>", "Tom&Jerry"),
    ] {
        assert_eq!(card("Which?", written).field("answer"), [plain]);
    }
}

#[test]
fn text_that_only_looks_like_markup_is_kept() {
    for (question, answer) in [
        ("What does the <b> tag do?", "Bold"),
        ("What does <br> do?", "A new line"),
        ("In HTML, how is a word made bold?", "<b>word</b>"),
        ("Which breaks a line?", "<br>"),
        ("If x < y and a<b>c, is y > x?", "List<String>"),
        ("Where is the folder?", r"C:\new\notes"),
        (r#"What does print("it\'s") show?"#, r"\n"),
    ] {
        card(question, answer).gives(&[&format!("{question} = {answer}")]);
    }
    card("What does the <b> tag do?", "Bold").says("angle brackets was kept");
}

#[test]
fn a_picture_in_the_markup_is_kept_or_missed_aloud() {
    let outcome = card("Whose flag? <img src=\"https://example.org/a.png\">", "Peru");
    assert_eq!(outcome.gives(&["Whose flag? = Peru"]).questions[0]["media"]["picture"], "https://example.org/a.png");
    card("Whose flag? <img src='a.png'>", "Peru").gives(&["Whose flag? = Peru"]).says("kept without the picture");
}

#[test]
fn anki_exports() {
    for file in [
        "#separator:tab\n#html:true\nPeru?\t\"Peru?\n\n<hr id=\"\"answer\"\">\n\nLima\"\n",
        "#separator:Semicolon\n#html:false\nPeru?;Peru?  Lima\n",
        "#separator:comma\n#columns:Answer,Question\nLima,Peru?\n",
        "<div>Peru?</div>\t<div>Peru?</div><div>Lima</div>\n",
    ] {
        convert(file).gives(&["Peru? = Lima"]).says("0 left out");
    }
    let notes = convert(
        "#separator:tab\n#guid column:1\n#notetype column:2\n#deck column:3\n#tags column:6\n\
        f3Q\tBasic\tMaps\tCapital of Peru\tLima\tsouth\nx9z\tCloze\tMaps\t{{c1::Oslo::city}} is in {{c2::Norway}}\tCold\t\n",
    );
    notes.gives(&["Capital of Peru = Lima", "_____ is in Norway = Oslo"]).says("F “tags”");
    assert_eq!([notes.field("category"), notes.field("note")], [["Maps", "Maps"], ["", "Cold"]]);
    card("To be or not", "To be or not to be").gives(&["To be or not = To be or not to be"]);
}

#[test]
fn stated_alternatives_are_taken_out_of_the_answer() {
    for written in [
        "Thailand (also Siam)",
        "Thailand, accept Siam",
        "Thailand - also accept Siam",
        "Thailand accept Siam",
        "Thailand; also Siam",
        "Thailand also Siam",
        "Thailand (accept Siam, do not accept Burma)",
        "Thailand (aka Siam)",
        "Thailand (Siam is fine)",
        "Thailand [accept Siam; do not accept Burma]",
        "Thailand (or Siam) (not Burma)",
        "(1 of) Thailand & Siam",
        "Either Thailand or Siam",
    ] {
        card("Which?", written).gives(&["Which? = Thailand + Siam"]);
    }
}

#[test]
fn likely_alternatives_count_and_the_host_is_told() {
    card("Which?", "aubergine/eggplant").gives(&["Which? = aubergine/eggplant + aubergine + eggplant"]).says("For “");
    card("Name a moon.", "Io, Europa or Titan").gives(&["Name a moon. = Io, Europa or Titan + Io + Europa + Titan"]);
    for whole in [
        "AC/DC",
        "3/4",
        "24/7",
        "km/h",
        "TCP/IP",
        "miles/hour",
        "To be, or not to be",
        "5 or more",
        "The Sun Also Rises",
        "We accept cards",
        "One of Us",
    ] {
        card("Which?", whole).gives(&[&format!("Which? = {whole}")]);
    }
    card("Which film?", "Frost/Nixon").gives(&["Which film? = Frost/Nixon"]);
    card("Which game?", "Truth or Dare").gives(&["Which game? = Truth or Dare"]);
}

#[test]
fn a_name_that_also_means_true_gets_no_opposite() {
    convert("Q,A\nWhich daily?,Pravda\nEgypt's striker,Salah\nWhich song?,True\nIce floats,True\nPeru?,Lima\n").gives(
        &[
            "Which daily? = Pravda",
            "Egypt's striker = Salah",
            "Which song? = True",
            "Ice floats = True - False",
            "Peru? = Lima",
        ],
    );
    convert("Q,A\nLed plave,Pravda\nOlovo plave,Nepravda\nPeru?,Lima\n").gives(&[
        "Led plave = Pravda - Nepravda",
        "Olovo plave = Nepravda - Pravda",
        "Peru? = Lima",
    ]);
}

#[test]
fn placeholders_are_reported() {
    for row in [
        "clue,answer",
        "Question 3,Answer 3",
        "Your question here,x",
        "Q,A",
        "Enter question,Enter answer",
        "TBD,TBD",
        "Chile?,???",
    ] {
        convert(format!("Category,Clue,Answer\nMaps,Peru?,Lima\nBirds,{row}\n"))
            .gives(&["Peru? = Lima"])
            .says("looks like a heading or a placeholder");
    }
}

#[test]
fn a_category_has_one_spelling_except_in_our_own_formats() {
    let outcome = convert("Category,Q,A\nPLACES,One?,1\nPlaces.,Two?,2\nPlaces,Three?,3\nC,Four?,4\nC++,Five?,5\n");
    assert_eq!(outcome.says("were joined").field("category"), ["Places", "Places", "Places", "C", "C++"]);
    let own = json!({"format": 1, "questions": [
        {"category": "A", "question": "<i>One</i>", "answer": "What is a/b?"},
        {"category": "a.", "question": "clue", "answer": "answer"},
    ]});
    let outcome = convert(own.to_string());
    assert_eq!(outcome.gives(&["<i>One</i> = What is a/b?", "clue = answer"]).field("category"), ["A", "a."]);
}
