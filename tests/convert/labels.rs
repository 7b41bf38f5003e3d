//! The many ways to number a question, label an answer and name an option.

use super::run::convert;

#[track_caller]
fn all_give_quietly(texts: &[&str], expected: &[&str]) {
    for text in texts {
        let outcome = convert(text);
        assert_eq!(outcome.lines(), expected, "{text}\n{}", outcome.report);
        assert!(outcome.left_out() == 0 && !outcome.report.contains("Check line"), "{text}\n{}", outcome.report);
    }
}

#[test]
fn no_label_stays_in_a_question_or_an_answer() {
    let texts = [
        "1/ Which river? Tagus.\n2/ Which city? Lima.",
        "1-Which river? …… Tagus\n2- Which city? ____ Lima",
        "1Which river?\nAns:- Tagus\n2Which city?\n💡 Answer: Lima",
        "1> Which river? Answer – Tagus\n2> Which city? Ans. Lima",
        "Question One: Which river?\nAnswer: Tagus\nQuestion Two: Which city?\nAnswer: Lima",
        "QUESTION #1: Which river? ANSWER: Tagus QUESTION #2: Which city? ANSWER: Lima",
        "1. Which river?\n*Answer: Tagus*\n2. Which city?\nClick to see the answer\nLima",
        "Which river?\nAnswer: Tagus\nDid you know? It is long.\nWhich city?\nAnswer: Lima",
        "1. Which river? Tagus—Acts 6:14\n2. Which city? Lima (1 Kings 7:5)",
        "Ques. Which river?\nAns. Tagus\nQues. Which city?\nAns. Lima",
        "Friday quiz1. Which river?\n2. Which city?\nAnswers\n1. Tagus\n2. Lima\nTop: 2 answers\nWell done to all",
        "1.) Which river?\n2.) Which city?\nAnswers: 1.) Tagus 2.) Lima",
        "1. Which river?\n2. Which city?\nAnswers\n1. Tagus. It flooded in 1979. 2. Lima.",
    ];
    all_give_quietly(&texts, &["Which river? = Tagus", "Which city? = Lima"]);
}

#[test]
fn an_option_is_named_by_its_words_its_letter_or_its_place() {
    let texts = [
        "1. Which river? a) Douro, b) Tagus, c) Ebro Answer: b) Tagus. It rises in Spain.",
        "1. Which river?\na) Douro\nb) Tagus\nc) Ebro Answer:\nb) Tagus",
        "1. Which river?\na) Douro\nb) Tagus\nc) Ebro\nTagus - it rises in Spain",
        "1. Which river?\nA. Douro\nB. Tagus\nC. Ebro\nAnswer B: Tagus",
        "1. Which river?\nA. Douro\nB. Tagus\nC. Ebro\nView Answer\nCorrect option is B",
        "1. Which river?\nA. Douro\nB. Tagus\nC. Ebro\n→\nScroll on\nAnswer: B",
        "1. Which river?\nDouro\nTagus\nEbro\nThe correct answer is 2. It rises in Spain.",
        "1. Which river?\nDouro\n**Tagus.**\nEbro",
        "1. Which river?\nDouro\nTagus *\nEbro\nIt rises in Spain, and reaches the sea at Lisbon.",
        "1. Which river?\nDouro, Tagus*, Ebro\n\n* marks the right one",
    ];
    all_give_quietly(&texts, &["Which river? = Tagus - Douro - Ebro"]);
}

#[test]
fn an_answer_that_names_no_one_option_is_not_cut_to_fit() {
    for answer in ["Tin, Lead", "a) Tin b) Lead", "A. Lead"] {
        convert(format!("1. Which?\nA) Tin\nB) Lead\nC) Neon\nAnswer: {answer}")).is_refused("not one of the options");
    }
    assert_eq!(convert("1. How many are metals?\nTin\nLead\nNeon\nAnswer: 2").field("answer"), ["2"]);
}

#[test]
fn a_question_ends_where_its_answer_starts() {
    all_give_quietly(
        &["1. Time: When?\nNoon\n2. Sound: What?\nA bell"],
        &["Time: When? = Noon", "Sound: What? = A bell"],
    );
    all_give_quietly(
        &["1 Name the river. Tagus\n2 ‘Emma’ is by whom? Austen\n3 Which band? R.E.M."],
        &["Name the river. = Tagus", "‘Emma’ is by whom? = Austen", "Which band? = R.E.M."],
    );
    all_give_quietly(
        &["1. Lead floats.\nAnswer: False- it sinks\n2. Ice floats.\nAnswer: True (it is lighter)"],
        &["Lead floats. = False - True", "Ice floats. = True - False"],
    );
}

#[test]
fn a_key_may_have_bare_numbers_a_tiebreaker_or_a_title_below_it() {
    all_give_quietly(
        &[
            "Sea questions\nOne?\nTwo?\nSea answers\na1\na2\nAir questions\nThree?\nFour?\nAir answers\na3\na4",
            "1. One?\n2. Two?\n3. Three?\nTie-breaker\nFour?\nAnswers\n1. a1\n2. a2\n3. a3\nTie-breaker: a4",
            "1. One?\n2. Two?\n3. Three?\n4. Four?\nAnswers\n1 a1\n2 a2\n3 a3\n4 a4",
        ],
        &["One? = a1", "Two? = a2", "Three? = a3", "Four? = a4"],
    );
}
