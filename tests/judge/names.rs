//! Worked cases that turn on a well-known name, or on what kind of thing is asked for. The rows are those of `cases.rs`.

use serde_json::json;

use crate::asked::asking;
use crate::cases::assert_rows_with;

#[test]
fn a_well_known_name_is_meant_as_it_stands() {
    asking("Which band won Eurovision in monster masks?", "Lordi | lordii | | lorde");
    asking("Which Italian city has gondolas?", "Venice | venice italy | | venice beach");
    asking("Which order turns the clones?", "Order 66 | 66 | | route 66");
    asking("Where did Napoleon die?", "Saint Helena | st helena | | st helens");
    asking("Which empire did Trajan rule?", "The Roman Empire | roman empire | | holy roman empire");
    asking("Which language is named after a comedy troupe?", "Python | python after monty python | | monty python");
    asking("Which was Sega's last console?", "The Dreamcast | dream cast");
    asking("Vaduz is the capital of which country?", "Liechtenstein | lichtenstein");
}

#[test]
fn a_common_word_is_no_slip_unless_it_is_said_alike() {
    asking("Which almond biscuit has a filling?", "Macaron | macarron | | macaroni");
    asking("Which town hosts Coachella?", "Indio | indeo | | india");
    asking("Which butterfly winters in Mexico?", "Monarch | monark | | monarchy");
    asking("What is a young swan?", "Cygnet | signet");
}

#[test]
fn a_name_may_be_typed_as_it_is_said() {
    asking("Who starred in Lady Bird?", "Saoirse Ronan | sersha ronan; seersha ronin");
    asking("Who captained Chicago to three Cups?", "Jonathan Toews | jonathan taves; taves");
    asking("Which star is Orion's shoulder?", "Betelgeuse | beetlejuice");
}

#[test]
fn a_listed_name_counts_unless_the_question_gives_it() {
    asking("Who narrates The Great Gatsby?", "Nick Carraway | nick");
    asking("Who made The Great Wave?", "Hokusai | katsushika hokusai");
    asking("Which gas smells of rotten eggs?", "Hydrogen sulfide | h2s");
    asking("What is H2S called?", "Hydrogen sulfide | | h2s");
    asking("Which team drafted McDavid?", "Edmonton Oilers | edm | cgy");
}

#[test]
fn the_kind_of_thing_may_be_left_out_or_put_another_way() {
    asking("Which trophy do NHL teams play for?", "The Stanley Cup | stanley");
    asking("Which settlement ended the Thirty Years' War?", "The Peace of Westphalia | westphalia");
    asking("Which skyscraper is seized in Die Hard?", "Nakatomi Plaza | nakatomi tower");
    asking("What is the NHL's game on New Year's Day?", "The Winter Classic | | | classic");
}

#[test]
fn an_answer_may_be_spelt_out_placed_or_initialled() {
    asking("What does the M in MRI stand for?", "Magnetic | magnetic resonance imaging");
    asking("What does GPS stand for?", "Global Positioning System | | global positioning satellite");
    asking("In which country was Keanu Reeves born?", "Lebanon | beirut, lebanon | syria, lebanon");
    asking("What is the setting of Hoot?", "Florida | coconut cove, florida | texas, florida");
    asking("Which college is Community set in?", "Greendale Community College | greendale cc");
}

#[test]
fn more_ways_to_type_an_amount() {
    asking("How much does a magnum hold?", "1.5 litres | 1.5l | 1.5ml");
    asking("What is the chance if you switch?", "2/3 | 2 thirds | 2 fifths");
    asking("How many times did she marry?", "8 | 8x | 7x");
    asking("What is Valjean's number?", "24601 | 2 4 6 0 1 | 2 4 6 0 2");
    asking("When did the 2012 Games open?", "27 July 2012 | july 27 | july 28 | july");
    asking("When did the London Games open?", "27 July 2012 | | | july 27");
}

#[test]
fn a_choice_may_be_answered_by_another_name_but_not_by_both() {
    asking("Who scored more goals, Hull or Orr?", "Bobby Hull | hull | hull orr | orr hull");
    asking("Was it Canada or the USA that won gold in 1980?", "United States | usa | | canada usa");
}

#[test]
fn the_words_of_a_clue_may_come_with_the_answer() {
    asking("Which word can follow FOOT and BASKET?", "Ball | football basketball | football basketwork");
    asking("The lawyer told the judge that he was not what?", "A cat | im not a cat | not a cat");
    asking("Which pet purrs?", "A cat | | its not a cat");
    asking("Whose milk makes Roquefort?", "Sheep | sheep or something | sheep or goat");
}

#[test]
fn what_a_fuller_form_adds_is_not_the_answer() {
    let fields = json!({"question": "Who is the baby in Family Guy?", "accept": ["Stewie Griffin"]});
    assert_rows_with(fields, "Stewie | stewie griffin; stewy | | griffin");
}

#[test]
fn words_may_be_joined_or_initialled() {
    asking("What is the body of Nyan Cat?", "A Pop-Tart | poptarts");
    asking("Which voting system has one winner a seat?", "First past the post | fptp");
    asking("How many clubs may a golfer carry?", "14 | 14 max | 15 max");
    asking("Which novel introduces Hari Seldon?", "Foundation | | second foundation");
}

#[test]
fn keys_as_other_people_write_them() {
    asking("When was OK Computer released?", "1997 | 97 | 98");
    asking("Who won in 2016?", "Real Madrid C.F. | real madrid; real madird");
    asking("Who made Rage 2?", "Avalanche Studios | avalanche");
    asking("How old is the Earth?", "4.5 Billion Years | 4.5b years | 4.5m years");
    asking("In what order are the three hit?", "2, 3, 1 | 231; 2,3,1; 2 then 3 then 1 | 213");
    asking("Which album was their first?", "Kill 'Em All | kill them all");
    asking("Which iPhone first had Siri?", "iPhone 4S | iphone 4s | | iphone 4");
    asking("What is the third pedal of a car with a manual or standard gearbox?", "Clutch | the clutch pedal");
}

#[test]
fn an_explained_number_or_a_reworded_sentence_is_in_doubt() {
    asking("How many US states start with K?", "Two | | 3 kansas and kentucky; 2 or maybe 3 | 2 kansas and kentucky");
    asking("What does olid mean?", "You smell extremely unpleasant | | you dont stink | you stink");
}

#[test]
fn a_surname_that_is_also_a_word_will_do_where_somebody_is_wanted() {
    asking("Which Formula One champion died at Imola?", "Ayrton Senna | senna");
    asking("Which boxer is called the Gypsy King?", "Tyson Fury | fury");
    asking("Which batsman averaged 99.94?", "Sir Donald Bradman | don bradman");
    asking("Who captained Ireland in 2009?", "Brian O'Driscoll | brian o driscol");
}

#[test]
fn more_of_a_date_or_an_address_and_less_of_an_amount() {
    asking("When is India's Independence Day?", "15 August | 15th august 1947 | 16 august 1947");
    asking("Which US state is Slipknot from?", "Iowa | des moines iowa | | ohio iowa");
    asking("How long do you have after the tape?", "Seven days | a week | a month");
    asking("What is the mains voltage?", "230 volts | 230v | 240v");
    asking("Which bearing is due south?", "180 degrees | one eighty | one ninety");
    asking("What is the derivative of sin x?", "cos x | cosx | -cos x");
    asking("What are words that sound alike but are spelt differently?", "Homophones | homophone; homofones");
}
