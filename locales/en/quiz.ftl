## The quiz. $teams is 1 where people play in teams, and $right, $void and $last are 1 for yes.

quiz_name = Quiz
quiz_summary = everybody answers every question
quiz_how_to_play = Nobody has to join: answer a question and you are in.
quiz_how_in_teams = Each team gives one answer. Any member can change it until the question closes.
quiz_rules =
    Everybody answers every question, with the buttons under it. Nobody has to join, and you can come in at any time.
    You can change your answer until the question closes. A team gives one answer, which all its members can see and change.
    Your private receipt tells you how you did and where you stand. If a right answer was marked wrong, press **Dispute** there, and the host will look at it.
    Most points wins. A tie for first place goes to a tie-breaker.
quiz_hints = Hints
quiz_hints_effect = Typed questions get two hints, and each takes a quarter off the points.
quiz_jokers = Jokers
quiz_jokers_effect = One joker each doubles a round. Play it before the round starts.
quiz_speed_effect = Be quick: 1,000 points at once, falling to 500 as the clock ends.

## Its commands' options. At most 90 characters.

quiz_questions_help = How many questions (default 10, or all of a host's sheet)
quiz_level_help = Only questions of this level
quiz_scoring_help = A point for each right answer, or more for quicker ones
quiz_advance_help = It runs itself, or the host opens and reveals each question
quiz_hints_help = Uncover letters of typed answers, for fewer points
quiz_jokers_help = Give each team one joker, which doubles a round
quiz_answers_help = Multiple choice wherever a question has options, or typed

## The lobby, the rounds and the end

quiz_size = { $count ->
    [one] **1 question**, { $seconds } seconds
   *[other] **{ $count } questions**, { $seconds } seconds each
}
quiz_host_begins = { $host } presses **Begin** when the room is ready.
quiz_anyone_begins = Anyone can press **Begin**. This closes { $when } if nobody does.
quiz_brief_began = { $count ->
    [one] **{ $title }** has begun: 1 question.
   *[other] **{ $title }** has begun: { $count } questions.
}
quiz_team_number = Team { $number }
quiz_team_option = { $team } ({ $size })
quiz_round = Round { $number }
quiz_round_size = { $count ->
    [one] 1 question.
   *[other] { $count } questions.
}
quiz_starts = It starts { $when }.
quiz_standings = Standings
quiz_and_more = and { $count } more
quiz_joker_call = { $left ->
    [0] 🃏 Last chance to play your joker, for double points.
   *[other] 🃏 Play your joker now to double this round, or keep it for a later one.
}
quiz_later_rounds = Still to come: { $rounds }
quiz_jokers_played = Doubling this round: { $teams }
quiz_tiebreaker = Tie-breaker
quiz_tied = { $teams } are tied for first place.
quiz_won = { $count ->
    [0] 🏆 The quiz is over, and nobody answered.
    [one] 🏆 The winner: { $winners }!
   *[other] 🏆 The winners: { $winners }!
}
quiz_finished_alone = 🏆 { $winners } finished with { $points }.
quiz_won_by_tiebreaker = The tie-breaker settled first place.
quiz_deserted = Nobody was there, so the quiz has stopped.
quiz_ended_early = The host has ended the quiz early.
quiz_final_footer = { $questions ->
    [one] 1 question
   *[other] { $questions } questions
} · { $people ->
    [one] 1 player
   *[other] { $people } players
}

## A question

quiz_question_of = Question { $number } of { $count }
quiz_how_nearest = The nearest number wins.
quiz_how_order = Tap the first, and then the rest in order.
quiz_how_parts = Give { $parts } answers, in any order.
quiz_worth = For { $points }.
quiz_breaks_ties = It settles ties only.
quiz_breaks_ties_by_speed = It settles ties only: the quickest right answer wins.
quiz_hint = `{ $letters }` { $hints ->
    [one] for three quarters of the points
   *[other] for half the points
}
quiz_closes = Closes { $when }.
quiz_closed = Closed. The host is marking.
quiz_paused = ⏸️ Paused by the host.
quiz_anyone_can_answer = Anyone can answer
quiz_one_answer_a_team = One answer a team
quiz_answered = { $teams ->
    [0] { $answered } answered
   *[1] { $answered ->
        [one] 1 team answered
       *[other] { $answered } teams answered
    }
}
quiz_got_it = { $answered ->
    [0] Nobody answered.
   *[other] { $right } of { $answered } got it.
}
quiz_given = { $right ->
    [0] ❌ { $count } said “{ $text }”
   *[1] ✅ { $count } said “{ $text }”, which counts too
}
quiz_guess = { $right ->
    [0] { $guess } from { $teams }
   *[1] 🎯 { $guess } from { $teams }
}
quiz_void = This question is void, and counts for nobody.
quiz_filtered = This server's AutoMod blocks this question, so it is not shown.
quiz_next = { $last ->
    [0] Next { $when }.
   *[1] Final scores { $when }.
}
quiz_brief = { $answered ->
    [0] **{ $heading }.** { $text } **{ $answer }**
   *[other] **{ $heading }.** { $text } **{ $answer }** ({ $right } of { $answered })
}
quiz_brief_hidden = { $void ->
    [0] **{ $heading }.** Not shown.
   *[1] **{ $heading }.** Void.
}

## What the host has changed

quiz_marked = { $right ->
    [0] ✏️ Question { $number }: “{ $text }” now counts as wrong.
   *[1] ✏️ Question { $number }: “{ $text }” now counts as right.
}
quiz_voided = ✏️ Question { $number } is void.
quiz_restored = ✏️ Question { $number } counts again.
quiz_adjusted = ✏️ { $points } for { $team }, from the host.
quiz_moved = ✏️ { $person } is now on { $team }.
quiz_merged = ✏️ Two teams have merged as { $team }.
quiz_new_cohost = ✏️ { $person } is now a co-host.

## A player's receipt

quiz_answer_to_enter = Answer any question, and you are in.
quiz_did_not_play = You did not play in this quiz.
quiz_entered = { $teams ->
    [0] You are in.
   *[1] You are on { $team }.
}
quiz_your_answer = Your answer: { $answer }
quiz_team_answer = Your team's answer: { $answer }, from { $by }
quiz_be_specific = Can you be more specific?
quiz_question = Question { $number }
quiz_outcome_right = ✅ { $question }: { $answer } is right, for { $points }.
quiz_outcome_tiebreaker = ✅ { $question }: you said { $answer }.
quiz_outcome_part = ☑️ { $question }: { $answer } has { $right } of { $parts } right, for { $points }.
quiz_outcome_wrong = ❌ { $question }: you said { $answer }, and it was **{ $key }**.
quiz_outcome_none = { $void ->
    [0] { $question }: no answer.
   *[1] { $question } is void.
}
quiz_no_points = { $teams ->
    [0] You have no points yet.
   *[1] { $team } has no points yet.
}
quiz_dispute_waits = The host has your dispute.
quiz_dispute_ruled = The host has ruled on your dispute.
quiz_standing = { $teams ->
    [0] You are **#{ $place }** of { $count }, with { $points }.
   *[1] { $team } is **#{ $place }** of { $count }, with { $points }.
}
quiz_joker_on = 🃏 Your joker doubles this round.
quiz_tap_next = { $placed ->
    [0] Tap the first.
   *[other] Tap the next.
}
quiz_form_answer = { $teams ->
    [0] Your answer
   *[1] Your team's answer
}
quiz_form_part = Answer { $number } of { $parts }
quiz_form_number = Your number

## The host's desk

quiz_desk_lobby = { $people ->
    [one] 1 person has joined.
   *[other] { $people } people have joined.
} Others can come in at any time. `/quiz host person:` shares this panel with a co-host.
quiz_desk_open = **{ $answered } of { $all }** have answered. It closes { $when }.
quiz_desk_answered = In: { $teams }
quiz_desk_awaited = Waiting for: { $teams }
quiz_desk_closed = { $answered ->
    [0] Closed, with no answers.
   *[other] Closed. Flip any mark that you disagree with, then reveal.
}
quiz_desk_next = { $last ->
    [0] Next up. Only hosts can see this.
   *[1] That was the last question.
}
quiz_desk_runs_itself = The quiz moves on by itself.
quiz_desk_over = The quiz is over. You can mend marks and scores until the channel's next game, and `/quiz results` gives the sheet.
quiz_public_note = Shown with the answer: { $note }
quiz_host_note = 🔒 { $note }
quiz_marks = Flip a mark, and the standings follow.
quiz_marks_legend = ⚖️ disputed · ❓ unclear. Both count as wrong until you flip them.
quiz_more_in_menu = and { $count } more in the menu
quiz_which_question = Which question?
quiz_confirm_end = End the quiz now? The scores so far are shown, and nobody wins.
quiz_people = { $teams ->
    [0] Pick a player to adjust their score.
   *[1] Pick a team to adjust its score, rename it, merge it or move a member.
}
quiz_person_hosts = { $person } is a host.
quiz_person_barred = { $person } is removed from this quiz.
quiz_person_on = { $person } is on { $team }.
quiz_person_absent = { $person } is not playing.
quiz_form_points = Points to add
quiz_form_points_hint = Like 2, 0.5 or -1

## Controls

quiz_button_host = { $disputes ->
    [0] Host
   *[other] Host ⚖️ { $disputes }
}
quiz_button_my_score = My score
quiz_button_my_team = My team
quiz_button_new_team = New team
quiz_button_any_team = Any team
quiz_button_joker = Play joker
quiz_button_again = Play again
quiz_button_dispute = Dispute
quiz_button_start_over = Start over
quiz_button_back = Back
quiz_button_open = Open
quiz_button_close = Close
quiz_button_reveal = Reveal
quiz_button_next_round = Next round
quiz_button_final_scores = Final scores
quiz_button_more_time = +{ $seconds } s
quiz_button_void = Void
quiz_button_skip = Skip it
quiz_button_restore = Count it again
quiz_button_disputes = { $disputes ->
    [one] 1 dispute
   *[other] { $disputes } disputes
}
quiz_button_uphold = Reject disputes
quiz_button_mark_again = Marks
quiz_button_teams = Teams
quiz_button_scores = Scores
quiz_button_end = End
quiz_button_end_now = End the quiz
quiz_button_take_over = Co-host, and stop playing
quiz_button_more_answers = More answers
quiz_button_earlier = Earlier
quiz_button_adjust = Adjust score
quiz_button_rename = Rename
quiz_button_cohost = Make co-host
quiz_button_drop_cohost = Drop as co-host
quiz_button_let_back = Let back in
quiz_menu_join = Join a team
quiz_menu_flip = Flip a mark
quiz_menu_question = Pick a question
quiz_menu_team = { $teams ->
    [0] Pick a player
   *[1] Pick a team
}
quiz_menu_member = Move or remove a member
quiz_menu_merge = Merge into a team, whose answers stand
quiz_menu_move = Move to another team

## What a quiz does not allow

refused_quiz_stale = The quiz had moved on, so that did nothing.
refused_quiz_not_begun = The quiz has not begun.
refused_too_late = That question had closed.
refused_choose_team = Pick a team to play on.
refused_host_knows = Hosts see the answers, so they cannot play. Press **Host** for your panel.
refused_quiz_full = This quiz is full, at { $people } people.
refused_no_teams = This quiz has no teams.
refused_teams_are_set = Nobody can change teams once the quiz has begun, but the host can move you.
refused_too_many_teams = There is no room for another team. Join one of these.
refused_name_taken = Another team has that name.
refused_no_need_to_leave = There is no need to leave a quiz. Stop answering, and nobody waits for you.
refused_not_a_number = That needs to be one number, like 350 or 2.5 million. Press **Answer** again.
refused_not_points = Give the points as a number, like 2, 0.5 or -1.
refused_no_joker_now = A joker is played before a round starts.
refused_joker_played = You have played your joker already.
refused_nothing_to_dispute = There is nothing left to dispute there.
refused_nothing_to_ask = This pack has no such questions left. End this quiz, and start another.
refused_too_many_hosts = This quiz has as many co-hosts as it can.
problem_no_quiz = There is no quiz in this channel. `/quiz start` opens one.
problem_no_such_questions = That pack has no questions of that category and level. Pick them from the lists as you type, or leave them out.
