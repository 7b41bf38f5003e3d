//! Which columns are used, and as what.

use super::run::convert;

#[test]
fn every_column_that_is_not_used_is_named() {
    convert("#,Question,Answer,Value,Source,,Empty\n1,Peru?,Lima,200,Atlas,x,\n")
        .says("These columns were not used: A “#”, D “Value”, E “Source”, F.");
    convert("7;Peru?;Lima;https://example.org/1\n8;Mali?;Bamako;https://example.org/2\n").says("not used: A, D.");
    convert(r#"[{"question": "Peru?", "answer": "Lima", "tags": ["maps"], "hint": null}]"#).says("not used: “tags”.");
    assert!(!convert("Question,Answer\nPeru?,Lima\n").report.contains("not used"));
}

#[test]
fn a_column_of_facts_is_a_note_and_no_option() {
    let rows = "Norway?,Oslo,Rome,Bern,It was called Christiania for three centuries.\n\
        Peru?,Lima,Quito,La Paz,Lima is very dry.\n";
    for header in ["", "Question,Answer,Wrong answers\n"] {
        let outcome = convert(format!("{header}{rows}"));
        outcome.gives(&["Norway? = Oslo - Rome - Bern", "Peru? = Lima - Quito - La Paz"]).says("players see E");
        assert_eq!(outcome.field("note")[1], "Lima is very dry.");
    }
    convert("Mali?,Bamako,Accra,Lome,It is hot.\n").gives(&["Mali? = Bamako - Accra - Lome"]);
}

#[test]
fn several_columns_of_notes_are_all_kept() {
    let outcome = convert("Question,Answer,Explanation,Fun fact\nPeru?,Lima,By the sea.,It is dry.\n");
    assert_eq!(outcome.field("note"), ["By the sea. It is dry."]);
}

#[test]
fn a_group_that_is_named_only_on_its_first_row_goes_on() {
    let rows = |name: &str| -> String {
        (0..6).map(|at| format!("{},{name} {at}?,Yes {at}\n", if at == 0 { name } else { "" })).collect()
    };
    for (header, one, other, field) in [
        ("Topic,Question,Answer\n", "Maps", "Sums", "category"),
        ("", "Maps", "Sums", "category"),
        ("", "Round 1", "Round 2", "round"),
    ] {
        let outcome = convert(format!("{header}{}{}", rows(one), rows(other)));
        assert_eq!(outcome.field(field), [[one; 6], [other; 6]].concat(), "{}", outcome.report);
    }
    let gaps = convert("Topic,Q,A\nMaps,One?,1\nMaps,Two?,2\n,Three?,3\n,Four?,4\n");
    assert_eq!(gaps.field("category"), ["Maps", "Maps", "", ""]);
}
