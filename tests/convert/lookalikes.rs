//! Lines that look like questions, options or answers and are none, and the reverse.

use super::run::convert;

#[test]
fn options_are_read_however_they_are_punctuated() {
    convert(
        "1-Which city is in Peru?\na-Lima *\nb-Quito\n\n\
         2-A young seal is known by this short word.\na-kit\nb-pup *\n\n\
         3. Which band sang it?\nAnswer: a-ha\n\n\
         4. Which metal?\n-Tin:Answer\n-Slate\n\n\
         5. Which number is lowest?\n-1\n-7 *\n\n\
         6. Bread and ____.\nButter, Nails, Soap,\nAnswer: Butter\n\n\
         7. Which colour? (A, Red, **B, Blue (navy)**, C. Green D, Pink)\n\n\
         8. Which pair? A. Vitamin B, zinc B. Iron (juist) C. Salt\n\n\
         9. Which tree? (A, **Oak**, B, Elm, C Ash, D, Yew)",
    )
    .gives(&[
        "Which city is in Peru? = Lima - Quito",
        "A young seal is known by this short word. = pup - kit",
        "Which band sang it? = a-ha",
        "Which metal? = Tin - Slate",
        "Which number is lowest? = -7 - -1",
        "Bread and ____. = Butter - Nails - Soap",
        "Which colour? = Blue (navy) - Red - Green - Pink",
        "Which pair? = Iron - Vitamin B, zinc - Salt",
        "Which tree? = Oak - Elm, C Ash, D, Yew",
    ])
    .says("26, 28: the question “Which pair?” seems to hold an answer, an option");
}

#[test]
fn a_heading_and_a_setting_belong_to_their_question() {
    let outcome = convert(
        "### #1 - Easy\n**Scene:** You toss a coin.\n**Question:** How many sides has it?\nAnswer: Two\n\n\
         ### #2 - Hard (new)\n**Scene:** Lost at sea?\n**Question:** Which star shows north?\nAnswer: Polaris\n\n\
         ## Question 3 - Prompt\n\nWhat is twice six?\n\n## Question 3 - Answer\n\nAnswer: 12\n\n1. Add six - and six",
    );
    outcome
        .gives(&[
            "You toss a coin. How many sides has it? = Two",
            "Lost at sea? Which star shows north? = Polaris",
            "What is twice six? = 12",
        ])
        .says("Line 19 (“1. Add six - and six”) was not used");
    assert_eq!(outcome.field("level")[..2], ["easy", "hard"]);
}

#[test]
fn a_link_asks_nothing_and_a_question_among_many_unused_lines_is_named() {
    let links = "https://example.org/watch?v=abc\n".repeat(10);
    convert(format!("{links}\nWhich river?\nAnswer: Tagus\n- Which sea?\n\nWhich city?\nAnswer: Lima"))
        .gives(&["Which river? = Tagus", "Which city? = Lima"])
        .says("7, 8… (+3)")
        .says("Check line 14: “Which sea?” looks like a question");
}

#[test]
fn labels_and_options_that_stay_in_a_question_are_named() {
    convert(
        "1. Metal: Tin “Which metal is in bronze” ans: Tin\n\
         2. Which is even? Take A for 3 and B for 4\nAnswer: B\n\
         3. Salt and ____.\nSugar, Rice, Flour\nAnswer: Pepper\n\
         4. Which city?\na) Lima *\nb) Oslo\n5. Which sea?\na) Red *\nb) Dead\n6. Which tree?\na) Oak *\nb) Elm",
    )
    .says("Check line 1: the question “Metal: Tin")
    .says("Check line 2: the answer “B”")
    .says("Check line 4: the question “Salt and ____. Sugar, Rice, Flour” was put together");
}

#[test]
fn an_option_may_follow_a_tick_box_or_stand_below_its_letter() {
    for text in [
        "1. Which river?\n- [ ] A) Douro\n- [x] B) Tagus\n- [ ] C) Ebro",
        "1. Which river?\n- [ ] A) Douro\n- [ ] B) Tagus\n- [ ] C) Ebro\nAnswer: B) Tagus\n- A) is in Porto\n- C) is in Spain",
        "1. Which river?\nA.\nDouro\nB.\nTagus\nC.\nEbro\nShare this page\nAnswer -> B",
        "1. Which river?\n- [ ] Douro\n- [ ] Tagus\n- [ ] Ebro\nAnswer: Tagus",
        "1. Which river?\n   1. Douro\n   1. Tagus *\n   1. Ebro",
    ] {
        convert(text).gives(&["Which river? = Tagus - Douro - Ebro"]);
    }
}

#[test]
fn the_first_of_a_questions_parts_is_not_its_answer() {
    convert("1. Which river?\nAnswer: Tagus\n2. Say what these are:\n   1. Tin\n   1. Oak")
        .gives(&["Which river? = Tagus"])
        .says("Line 3: Nothing was recognised as marking one line");
    convert(
        "Question 1\nThere are two ways.\n1) By sea\n2) By air\nWhich is fast?\na. Both\nb. One\nAnswer: b\n\
         Question 2\nWhich sea?\nAnswer: Red\nQuestion 3\nWhich tree?\nAnswer: Oak",
    )
    .says("Line 1: Nothing was recognised as marking")
    .says("Check line 5: the question “Which is fast?” has no number");
}

#[test]
fn a_row_of_the_scores_is_named() {
    convert(
        "# Quiz\n1. Which river? **Tagus**\n2. Which city? **Lima**\n\n## Scores\n| Owls | 12 |\n| Red Foxes | 9 |",
    )
    .says("Check lines 6, 7: “Owls” asks nothing");
}

#[test]
fn a_programs_source_is_refused_unless_it_is_yaml_too() {
    let entries = |around: &str| {
        ["river", "city"]
            .map(|it| around.replace('#', &format!("{{\n  question: 'Which {it}?',\n  answer: 'No'\n  }}")))
    };
    convert(entries("add(#);\n").concat()).is_refused("a program's source code");
    convert(entries("- #\n").concat()).gives(&["Which river? = No", "Which city? = No"]);
}

#[test]
fn the_semicolon_of_an_html_code_parts_no_columns() {
    convert("Who wrote &quot;Emma&quot; in Bath?\nWho sang &quot;Help&quot; first?\nWho made &quot;Jaws&quot; then?")
        .is_refused("3 questions, but no answers");
}
