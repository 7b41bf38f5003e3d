//! Whatever misleads the reader, the preview names the question that came out unlike the others.

use super::run::convert;

/// Six questions, where `#` is the number.
fn six(layout: &str) -> String {
    (1..7).map(|number| layout.replace('#', &number.to_string())).collect()
}

#[test]
fn a_question_that_was_read_unlike_the_others_is_named() {
    let usual = six("#. What is # and none?\n#0\n");
    assert!(!convert(&usual).says("6 usable").report.contains("Check"));
    for (last, remark) in [
        ("\nIs the bar open?\nUntil ten", "has no number or label"),
        ("7. Which river?\nTagus\n\nYour name *\nYour town", "has more options than the others"),
        ("7. Which river?\nDouro\nEbro\nAnswer: Tagus", "put together from several lines"),
        ("7. Which river?\nTagus\nand its many small tributaries.", "a line straight below it"),
        ("7. 7. Which river?\nTagus", "other stray text"),
        ("7. Which band?\nShe sang in Blondie", "too long to type"),
        ("7. Which king?\nSaul, Acts 13:21", "too long to type"),
        ("7. Which river?\nAnswer: (Tagus)", "a stray label"),
    ] {
        let outcome = convert(format!("{usual}{last}"));
        let line = format!("Check line {}: ", 13 + usize::from(last.starts_with('\n')));
        assert!(outcome.report.lines().any(|it| it.starts_with(&line) && it.contains(remark)), "{}", outcome.report);
    }
}

#[test]
fn a_rare_place_for_an_answer_is_named_unless_it_is_a_rounds_own() {
    let (usual, odd) = (six("Sum #?\n#0\n\nAdd #?\n#1\n\nTake #?\n#2\n\n"), "A? - Tin\nB? - Oak\nC? - Elm\nD? - Ash\n");
    convert(format!("{usual}{odd}")).says("Check lines 55, 56, 57, 58: the answer “Tin” was found where few");
    assert!(!convert(format!("Round 1\n{usual}Round 2\n{odd}")).says("22 usable").report.contains("Check"));
}

#[test]
fn a_fault_that_every_question_shares_is_named() {
    convert(six("#. What is # and none?\nSolved #\n")).says("most answers start like “Solved 1”");
    convert(six("#. Which is #? (one, two, six)\n")).says("Keep only what players must say");
    convert(six("#. Which is #?\n") + "Answer: Six").says("Check line 6: most questions were left out");
    convert("1. By whom? (Think of Bath.) Austen\n2. Which city? Lima").says("Check line 1: ");
    convert("Q: Which city?\nA: The city is Lima.\nQ: Which sea?\nA: Baltic").says("Check line 1: ");
    convert("Which river? Tagus. Which city? Lima.\nWhich sea? Baltic.").says("Check line 1: ");
}

#[test]
fn a_refusal_names_the_lines_that_may_hold_the_answers() {
    convert(six("#. Which is #?\na) One\nb) Two\nWe make it the first\n"))
        .is_refused("6 lines were not used, starting with “We make it the first”: 4, 8");
}
