//! A bad row is reported with its number and costs no other row. A bad file is told why.

use super::run::convert;

#[test]
fn an_empty_answer_or_question() {
    convert("Question,Answer\nOne?,\n\nTwo?,\"  \"\n,Three\nFour?,4\nFive?,\u{200b}\n").gives(&["Four? = 4"]).says(
        "Row 2: The answer is empty.\nRow 4: The answer is empty.\nRow 5: The question is empty.\nRow 7: The answer",
    );
    convert("One?: \" \"\nTwo?: 2\n").gives(&["Two? = 2"]).says("line 1: The answer is empty.");
    convert("[\n{\"question\": \"One?\", \"answer\": 1},\n{\"answer\": 2},\n7]")
        .says("Question 2, line 3")
        .says("Question 3, line 4");
    convert("One?`1\nTwo?`\nThree?\n")
        .gives(&["One? = 1"])
        .says("Line 2: The answer is empty")
        .says("Line 3: There is no `");
}

#[test]
fn shifted_cells_are_never_imported() {
    for (row, cause) in [
        (r#""In "Jaws", what bites?",A shark,A dog,A cat"#, "Quotation marks inside a cell"),
        ("In Jaws, what bites?,A shark,A dog,A cat", "There are 5 cells instead of 4"),
        ("In Jaws,what bites?,A shark,A dog,", "The question is not in its column"),
        ("What bites?,A shark, mostly,A dog,", "There are 5 cells instead of 4"),
        ("\"What bites?,A shark,A dog,A cat", "A quotation mark opens a cell and is never closed"),
        ("What bites?A shark,A dog,A cat,", "A cell is missing"),
        ("What bites?,#REF!,A dog,A cat", "A cell shows the spreadsheet error"),
    ] {
        convert(format!("Question,Answer,Wrong 1,Wrong 2\nOne?,1,2,3\n{row}\nTwo?,2,3,4\n\"Three?\",3,4,5\n"))
            .gives(&["One? = 1 - 2 - 3", "Two? = 2 - 3 - 4", "Three? = 3 - 4 - 5"])
            .says(&format!("Row 3: {cause}"));
    }
    convert("Question,Answer\n\"Open?,Yes\nA foot?,12\"\n").gives(&["A foot? = 12\""]).says("Row 2: A quotation mark");
}

#[test]
fn harmless_quotation_marks_are_kept() {
    convert("Question\tAnswer\n\"Help\" is by whom?\tThe Beatles\n\"Who sang \"Hello\" in 2015?\"\tAdele\n")
        .gives(&["\"Help\" is by whom? = The Beatles", "Who sang \"Hello\" in 2015? = Adele"]);
}

#[test]
fn spaces_may_stand_round_a_quoted_cell() {
    convert("Question, Answer, Wrong\n \"One, or\ntwo?\" , \"Paris, Texas\", \"\"\nTwo?, \"a, \"\"b\"\"\", \"c, \"\n")
        .gives(&["One, or two? = Paris, Texas", "Two? = a, \"b\" - c,"]);
}

#[test]
fn rows_keep_their_numbers_past_blank_lines_tall_cells_and_unclosed_marks() {
    convert(
        "Question,Answer\n\n\"One\nline?\",1\n\n\"Two?,2\nThree?,\n\"Four\nlines?\",4\nFive?,\"5\nSix?,6\nSeven?,\"7",
    )
    .gives(&["One line? = 1", "Four lines? = 4", "Six? = 6"])
    .says("Row 5: A quotation mark opens")
    .says("Row 6: The answer is empty")
    .says("Row 8: A quotation mark opens")
    .says("Row 10: A quotation mark opens");
}

#[test]
fn an_unclosed_mark_between_tall_cells_costs_only_its_row() {
    convert("Question,Answer\n\"One\nline?\",\"1\n\"Two\nlines?\",2\n")
        .gives(&["Two lines? = 2"])
        .says("Row 2: A quotation mark opens")
        .says("1 left out");
}

#[test]
fn a_stray_mark_makes_no_row_of_a_tall_cell() {
    convert("Question,Answer,Note\n\"Help\" is by whom?,The Beatles,\"Old.\nWhy, though\"\nTwo?,2,\nThree?,,\n")
        .gives(&["\"Help\" is by whom? = The Beatles", "Two? = 2"])
        .says("Row 4: The answer is empty");
}

#[test]
fn a_broken_block_costs_only_itself() {
    convert("One?\nA) x\nB) y\n\nTwo?\nA) x\nB) y\nANSWER: B\nThree?\nA) x\nC) y\nANSWER: A\n")
        .gives(&["Two? = y - x"])
        .says("Line 1: Nothing was recognised as marking one line")
        .says("Line 9: The options are not lettered");
    convert("#Q One?\nA x\n\n#Q Two?\n^ y\nA x\nB y\n\nThree?\n^ z\n")
        .gives(&["Two? = y - x"])
        .says("Line 1: No line")
        .says("Line 9:");
    convert("One?{=x ~y\n\nTwo?{=y ~x}\n").gives(&["Two? = y - x"]).says("Line 1: The brace");
    convert("format: 1\n\nquestion: One?\nanser: x\n\nquestion: Two?\nanswer: y\n")
        .gives(&["Two? = y"])
        .says("Line 4: The field");
}

#[test]
fn repeats_and_long_texts() {
    let long = "x".repeat(301);
    convert(format!("Question,Answer,Note\nOne?,1,{long}\nOne?,1,\nTwo?,{long},\n"))
        .gives(&["One? = 1"])
        .says("Notes were cut")
        .says("Row 3: It repeats an earlier question (Row 2).")
        .says("Row 4: The answer has 301 characters, and the limit is 300.");
}

#[test]
fn control_characters_are_removed() {
    convert(r#"{"One\u0000 \u001b\u202etwo\nthree?": "a\tb"}"#).gives(&["One two three? = a b"]);
}

#[test]
fn files_that_hold_no_questions() {
    convert(" \n").is_refused("The file is empty.");
    convert("%PDF-1.7").is_refused("a PDF");
    convert((0..=255).cycle().take(2000).collect::<Vec<u8>>()).is_refused("binary data");
    convert("Dear all, the quiz is on Friday.\nBring a pen, and a friend.\n").is_refused("no known format");
    convert("{\"One?\": \"1\",\n\"Two?\": }").is_refused("not valid JSON: expected value at line 2");
    convert("One?:\n- 1\n- [2\n").is_refused("not valid YAML");
    convert("<<<<<<< HEAD\n{}").is_refused("merge conflict");
    convert(r#"{"response_code": 1, "results": []}"#).is_refused("holds no questions");
    convert(r#"{"format": 3, "questions": []}"#).is_refused("format 3");
    convert(b"PK\x03\x04 cut short").is_refused("not valid xlsx, ods, docx or zip");
}
