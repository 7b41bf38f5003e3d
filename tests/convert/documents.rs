//! Quizzes written as text or Markdown.

use super::run::{convert, fixture};

const TYPED: &[&str] = &["Which river? = Tagus", "Name the capital of Peru. = Lima"];
const CHOICE: &[&str] = &["Which river? = Tagus - Douro - Ebro", "Which city? = Lima - Quito - Oslo"];

#[track_caller]
fn all_give(texts: &[&str], expected: &[&str]) {
    let outcomes = texts.iter().map(|text| (text, convert(text)));
    let wrong = outcomes.filter(|(_, outcome)| outcome.lines() != expected || outcome.left_out() > 0);
    let wrong: Vec<String> = wrong.map(|(text, it)| format!("{text:?}\n{:?}\n{}", it.lines(), it.report)).collect();
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn a_typed_answer_is_found_wherever_hosts_put_it() {
    let texts = [
        "Which river?\nTagus\n\nName the capital of Peru.\nLima",
        "Which river?\n\nTagus\n\nName the capital of Peru.\n\nLima",
        "Q1 Which river?\nA1: Tagus\nQ2 Name the capital of Peru.\nA2: Lima",
        "Friday\n\nQ: Which river?\nA: Tagus\n\nQ: Name the capital of Peru.\nA: Lima",
        "Q. Which river?\nA. Tagus\n\nQ. Name the capital of Peru.\nA. Lima",
        "Question 1: Which river?\nAnswer: Tagus\n\nQuestion 2: Name the capital of Peru.\nAnswer: Lima",
        "1) Which river? Answer: Tagus\n2) Name the capital of Peru. (answer: Lima)",
        "1. Which river? [Tagus]\n2. Name the capital of Peru. [Lima]",
        "1.\tWhich river? – Tagus\n2.\tName the capital of Peru. – Lima",
        "1. Which river? ||Tagus||\n2. Name the capital of Peru. ||Lima||",
        "1. **Which river?** Tagus\n2. **Name the capital of Peru.** Lima",
        "- Which river? **Tagus**\n- Name the capital of Peru. **Lima**",
        "* Which river?\n  * Tagus\n* Name the capital of Peru.\n  * Lima",
        "1. Which river?\n   a. Tagus\n2. Name the capital of Peru.\n   a. Lima",
        "1. Which river?\n   1. Tagus\n2. Name the capital of Peru.\n   1. Lima",
        "1. Which\nriver?\nAnswer:\nTagus\n2. Name the capital\nof Peru.\nAns - Lima",
        "### Question 1\nWhich river?\n\n**Answer:** Tagus\n\n### Question 2\nName the capital of Peru.\n\n**Answer**: Lima",
        "# Which river?\n\n---\n\n# Tagus\n\n---\n\n# Name the capital of Peru.\n\n---\n\n# Lima",
        "1. Which river?\n<details><summary>Answer</summary>Tagus</details>\n\n2. Name the capital of Peru.\n\
         <details>\n<summary>Show answer</summary>\n\nLima\n\n</details>",
        "Which river?\nName the capital of Peru.\n\nAnswers:\nTagus\nLima",
        "1. Which river?\n2. Name the capital of Peru.\nAnswers: 1. Tagus, 2. Lima",
        "1. Which river?\n2. Name the capital of Peru.\n\nANSWERS\n1. Which river? - Tagus\n2. Name the capital of Peru. - Lima",
        "Hello! Are you ready?\nNo phones.\n\n1. Which river?\n👉 Tagus\n2. Name the capital of Peru.\n👉 Lima",
        "1. Which river?\tTagus\n2. Name the capital of Peru.\tLima",
        "1. Which river? **Tagus** – it rises in Spain\n2. Name the capital of Peru.\nAnswer: **Lima**. Founded in 1535.",
        "Which river? (Tagus)\0\n\u{200b}Name the capital of Peru. (Lima)",
        "Frage 1: Which river?\nAntwort: Tagus\nFrage 2: Name the capital of Peru.\nAntwort: Lima",
    ];
    all_give(&texts, TYPED);
}

#[test]
fn the_right_option_is_found_however_it_is_marked() {
    let texts = [
        "Which river?\nDouro\n*Tagus\nEbro\n\nWhich city?\nLima (correct)\nQuito\nOslo",
        "Which river?\n\nDouro\n\nTagus ✓\n\nEbro\n\nWhich city?\n\nLima ✓\n\nQuito\n\nOslo",
        "1. Which river?\na) Douro\n*b) Tagus\nc) Ebro\n2. Which city?\na) Lima *\nb) Quito\nc) Oslo",
        "1. Which river?\n- Douro\n- **Tagus**\n- Ebro\n2. Which city?\n- **Lima**\n- Quito\n- Oslo",
        "## Which river?\n- [ ] Douro\n- [x] Tagus\n- [ ] Ebro\n## Which city?\n- [x] Lima\n- [ ] Quito\n- [ ] Oslo",
        "1. Which river? a) Douro b) Tagus c) Ebro\n2. Which city?\nA. Lima   B. Quito\nC. Oslo\n\nAnswer key\n1-B 2-A",
        "1. Which river?\n  1. Douro\n  2. Tagus\n  3. Ebro\n2. Which city?\n  1. Lima\n  2. Quito\n  3. Oslo\nAnswers\n1. 2\n2. 1",
        "Which river?\nA: Douro\nB: Tagus\nC: Ebro\nAnswer: B) Tagus\nWhich city?\nLima\nQuito\nOslo\nThe answer is lima.",
        "1. Which river?\nDouro, **Tagus**, Ebro\n2. Which city?\n**Lima** | Quito | Oslo",
        "1. Which river? (B)\na. Douro\nb. Tagus\nc. Ebro\n2. Which city? (A)\na. Lima\nb. Quito\nc. Oslo",
        "Question: Which river?\n- Wrong: Douro\n- Answer: Tagus\n- Wrong: Ebro\n\n\
         Question: Which city?\n- Answer: Lima\n- Wrong: Quito\n- Wrong: Oslo",
    ];
    all_give(&texts, CHOICE);
}

#[test]
fn rounds_come_from_headings_of_any_kind() {
    for text in [
        "# Friday\n## Rivers\n1. One? **a1**\n2. Two? **a2**\n## Cities\nOne point each.\n1. Three? **a3**",
        "Friday\n\nRivers\n1. One?\na1\n2. Two?\na2\n\nCities\n1. Three?\na3",
        "Rivers:\n\nOne? (a1)\nTwo? (a2)\n\nCities:\n\nThree? (a3)",
        "**Rivers**\n\n1. One? - a1\n2. Two? - a2\n\n**Cities**\n\n3. Three? - a3",
        "RIVERS\n1. One?\n2. Two?\nAnswers\n1. a1\n2. a2\n\nCITIES\n1. Three?\nAnswers\n1. a3",
        "## Rivers\n1. One?\n2. Two?\n## Cities\n1. Three?\n# Answers\n## Cities\n1. a3\n## Rivers\n1. a1\n2. a2",
        "## Rivers\n1. One?\n2. Two?\n## Cities\n1. Three?\n# Answers\n1. a1\n2. a2\n3. a3",
        "Rivers\n\nOne?\n\na1\n\nTwo?\n\na2\n\nCities\n\nThree?\n\na3",
        "## Rivers\n| # | Question | Answer |\n|--|--|--|\n| 1 | One? | a1 |\n| 2 | Two? | a2 |\n\n\
         ## Cities\n| # | Question | Answer |\n|--|--|--|\n| 1 | Three? | a3 |",
    ] {
        let outcome = convert(text);
        outcome.gives(&["One? = a1", "Two? = a2", "Three? = a3"]);
        let rounds: Vec<String> = outcome.field("round").iter().map(|it| it.to_lowercase()).collect();
        assert_eq!(rounds, ["rivers", "rivers", "cities"], "{text}");
    }
    assert_eq!(convert(fixture("quiz.md")).field("round")[4..6], ["Round 1: Places", "Round 2: Science"]);
}

#[test]
fn points_notes_and_a_tiebreaker_are_kept() {
    let outcome = convert(
        "Round 1\nRivers\n\n1. Which river? (2 points)\nAnswer: Tagus (accept Tejo)\nNote: It rises in Spain.\n\n\
         Tie-breaker: How long is it in km?\nAnswer: 1007\n",
    );
    outcome.gives(&["Which river? = Tagus + Tejo", "How long is it in km? = 1007"]);
    let [first, last] = &outcome.questions[..] else { unreachable!() };
    assert_eq!((&first["round"], &first["points"]), (&"Round 1: Rivers".into(), &2.0.into()));
    assert_eq!((&first["note"], &last["tiebreaker"]), (&"It rises in Spain.".into(), &true.into()));
}

#[test]
fn answers_that_look_like_markup_stay_whole() {
    let answers =
        ["J. K. Rowling", "A. A. Milne", "Who Framed Roger Rabbit?", "3.14", "-40", "M*A*S*H", "1984", "Key", "12:30"];
    let text: String = (1..).zip(answers).map(|(at, answer)| format!("{at}. Number {at}?\n{answer}\n\n")).collect();
    assert_eq!(convert(format!("# Quiz\n{text}")).field("answer"), answers);
    convert("1. What is 2*3*4? (24)\n2. What is *x* here? (Nothing)")
        .gives(&["What is 2*3*4? = 24", "What is *x* here? = Nothing"]);
}

#[test]
fn a_hint_is_not_taken_for_a_missing_answer() {
    let answered: String = (1..6).map(|at| format!("{at}. Number {at}? (a hint)\nAnswer: Yes\n")).collect();
    let outcome = convert(format!("{answered}6. Which river? (in Portugal)\n7. Which city?\n"));
    outcome.says("Line 11: “in Portugal” could be the answer").says("Line 12: No answer was found for “Which city?”");
    assert_eq!(outcome.lines()[4..], ["Number 5? (a hint) = Yes"]);
}

#[test]
fn a_key_that_does_not_line_up_is_not_guessed_at() {
    convert("One?\nTwo?\nThree?\nAnswers\na1\na3").is_refused("a length of 2, and the list of questions a length of 3");
    convert("1. One?\n2. Two?\n3. Three?\nAnswers\n1. a1\n3. a3")
        .gives(&["One? = a1", "Three? = a3"])
        .says("Line 2: The answer key has no answer with the number of “Two?”")
        .says("Check that its numbers have not slipped");
    convert("Round 1\n1. One?\n2. Two?\nRound 2\n1. Three?\n2. Four?\nAnswers\n1. x\n2. y").is_refused("round's title");
    convert("1. Which?\na) Oslo\nb) Lima\nAnswer: a) Lima").is_refused("is not one of the options");
}

#[test]
fn text_that_was_not_used_is_named() {
    convert("1. One?\nAnswer: x\nBack in ten minutes!\n2. Two?\nAnswer: y")
        .says("Line 3 (“Back in ten minutes!”) was not used");
}

#[test]
fn a_refusal_names_the_true_cause() {
    convert("Round 1\n1. Which river?\n2. Which city? (in Peru)\n3. Which metal?")
        .is_refused("3 questions, but no answers");
    convert("1. Who? Give the surname.\n2. Which year? Closest wins.").is_refused("no answers");
    convert("# Notes\n\n- milk\n- eggs\n\nSome text.\n").is_refused("read as Markdown, but it holds no questions");
    convert("Which river?\nDouro\nTagus\n\nWhich city?\nLima | Quito").is_refused("nothing was recognised as marking");
    convert("# Round 1\n\n---\n\n# Which river?\n![](river.jpg)\n\n---\n\n# Tagus")
        .is_refused("“river.jpg” is missing");
    convert("// Friday\n[{\"question\": \"Who?\", \"answer\": \"Me\"}]").is_refused("Line 1 has a comment");
    convert("[{\"question\": \"Is // a comment?\",\n\"answer\": \"Yes\" /* sure */}]")
        .is_refused("Line 2 has a comment");
    convert("Tagus/////a river\nLima/////a city\n").is_refused("split by “/////”, which cannot be read. Put a tab");
}

#[test]
fn a_sheet_whose_cells_have_many_lines_is_no_document() {
    convert("Which river?\t\"The\nlong\nTagus\"\nWhich city?\t\"Old\ngrey\nLima\"\n").says("Read as TSV: 2 usable");
}

#[test]
fn a_document_is_held_to_the_limits() {
    convert(format!("Why?\nA) x\nB) y\nANSWER: A\n{}", "- x\n".repeat(10_001))).is_refused("unfolds");
}

#[test]
fn a_list_that_may_be_no_key_is_not_called_one() {
    convert("Which bird?\n\n## Owl\n\nName both parts.\n\n### Answers\n\n1. Salt\n2. Pepper")
        .says("list at line 7 was taken as an answer key, in order, for questions that have no numbers");
    convert("# Quiz\nName the metal.\n\nKey:\n- Red\n- Green").is_refused("line 4 was taken as an answer key");
    assert!(!convert("1. One?\n2. Two?\nAnswers\n1. x\n2. y").report.contains("in order"));
}

#[test]
fn a_table_may_have_a_row_for_the_question_and_one_for_its_answer() {
    let table = |at, question, answer| format!("| **Q{at}** | **{question}** |\n| --- |\n| **A{at}** | {answer} |\n\n");
    let (first, second) = (table(1, "Which road?", "A1"), table(2, "Bring a hat", "Any hat"));
    for text in [format!("{first}{second}"), format!("#### Question 1\n\n{first}#### Question 2\n\n{second}")] {
        convert(text).gives(&["Which road? = A1", "Bring a hat = Any hat"]).says("2 usable, 0 left out");
    }
}

#[test]
fn marked_options_make_a_question_of_a_heading_or_of_the_line_below_a_title() {
    let outcome = convert(
        "## Sums\n### Double 4\n- [x] 8\n- [ ] 6\n## Places\nOslo lies in\n- [x] Norway\n- [ ] Peru\n\
         **Birds**\nA wren is a\n- [ ] fish\n- [x] bird",
    );
    outcome.gives(&["Double 4 = 8 - 6", "Oslo lies in = Norway - Peru", "A wren is a = bird - fish"]);
    assert_eq!(outcome.field("category"), ["Sums", "Places", "Birds"]);
    convert("## Before we start tonight\n- **No phones**\n- Six a team\n## Round 1\n1. Who?\nAnswer: Me")
        .says("“Before we start tonight” asks nothing");
}

#[test]
fn what_parts_a_number_from_its_answer_in_a_key_is_no_part_of_it() {
    for sign in [" → ", " -> ", " => ", " = ", ". → ", "→", "=", "->", " - ", " "] {
        convert(format!("1. One?\n2. Two?\nAnswers\n1{sign}Lima\n2{sign}Oslo")).gives(&["One? = Lima", "Two? = Oslo"]);
    }
    convert("1. One?\n2. Two?\nAnswers\n1. =\n2. →").gives(&["One? = =", "Two? = →"]);
}

#[test]
fn a_key_may_have_arrows_and_subheadings() {
    convert("1. One?\n2. Two?\n3. Three?\nAnswer key\nEasy ones:\n1 → x\n2 -> y\nHard ones:\n3 → z").gives(&[
        "One? = x",
        "Two? = y",
        "Three? = z",
    ]);
}

#[test]
fn numbers_and_marks_may_be_written_as_comments() {
    convert("//1\nWhich fruit?\nleek\nplum //correct\n\n//2\nWhich bird?\nwren // correct\nnewt")
        .gives(&["Which fruit? = plum - leek", "Which bird? = wren - newt"]);
}

#[test]
fn a_grid_of_letters_above_the_quiz_holds_no_questions() {
    let grid = "1. B\n2. A\n3. A\n4. B\n";
    convert(format!("{grid}1. Which fruit?\nA. Leek\nB. Plum")).is_refused("nothing was recognised as marking");
    convert("Round 1: Elements\n1. C\n2. H\n3. O\nRound 2\n1. Who?\nAnswers\n1. Carbon\n2. Hydrogen\n3. Oxygen\n1. Me")
        .says("4 usable");
}

#[test]
fn the_dashes_before_an_answers_label_are_dropped() {
    convert("Q: Which goat? —-- Answer: A kid\nQ: Capital of Peru - Answer: Lima\nQ: 2 + 2 = Answer: 4").gives(&[
        "Which goat? = A kid",
        "Capital of Peru = Lima",
        "2 + 2 = = 4",
    ]);
}
