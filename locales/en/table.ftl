## Pieces that any message may hold

list_and = { $most } and { $last }
list_or = { $most } or { $last }
list_more = { $count } more
level = { $level ->
    [easy] easy
    [intermediate] intermediate
    [hard] hard
   *[blitz] blitz
}
points = { $points ->
    [one] 1 point
   *[other] { $points } points
}
strength = { $strength ->
    [0] Rookie
    [1] Regular
   *[2] Champion
}
computer_name = { $strength } (computer)
hidden_player = Player { $number }
hidden_subject = Subject { $number }
mixed_subject = Mixed

## The lobby

lobby_open = A game of { $game } is open. Who's in?
lobby_this_game = This game
lobby_call = Press **Join** to play; { $host } presses **Begin**. Closes { $when }.
lobby_call_anyone = Press **Join** to play; any player presses **Begin**. Closes { $when }.
lobby_players = { $players ->
    [one] 1 player
   *[other] { $players } players
}
lobby_closed = The { $game } lobby is closed. `/{ $command } start` opens another.
lobby_expired = The { $game } lobby closed because nobody began the game. `/{ $command } start` opens another.
lobby_made_way = This lobby made way for an appeal in the game before it.
lobby_computer = { $strength }: knows { $easy }% easy, { $intermediate }% intermediate, { $hard }% hard
lobby_computer_with_blitz = { $computer }, { $blitz }% blitz
lobby_a_computer = A computer
lobby_nobody = Nobody yet
lobby_captain = { $name } (captain)
lobby_relaxed = A day for each turn, and about { $questions } questions in all.
lobby_timed = { $minutes ->
    [one] The last round comes after 1 minute.
   *[other] The last round comes after { $minutes } minutes.
}
lobby_untimed = Takes about { $minutes } minutes.
lobby_choices = Multiple choice, { $seconds } seconds a question.
lobby_typed = Typed answers, { $seconds } seconds a question.
lobby_reader = Answers are said aloud to a reader, { $seconds } seconds a question.
lobby_variant = **{ $variant }**: { $effect }.
lobby_pack = Questions from **{ $pack }**.
lobby_small_placed = ⚠ So few questions that they will repeat: { $categories }.
lobby_small_unplaced = ⚠ Too few questions for a place on the board: { $categories }.
lobby_other_categories = others
host_reads = { $reader } reads the questions.
assumed_no_categories = The pack has no categories, so any question can come up anywhere.
assumed_categories_repeat = The pack has fewer categories than the board, so some appear more than once.
assumed_categories_pooled = The pack's smaller categories are pooled as Mixed.
assumed_no_levels = The pack has no levels, so every level asks the same questions.
assumed_nearest_level = Where the pack lacks a level, the nearest one is asked.
assumed_all_typed = The pack has no wrong options, so answers are typed.
assumed_some_typed = Questions that have no wrong options are typed.
assumed_no_reader = At a relaxed pace no reader is at hand, so answers are typed.
button_join = Join
button_begin = Begin
button_leave = Leave
button_name_team = Name team
button_host = Host
menu_team = Pick a team
menu_computer = Add a computer opponent
join_which_team = Which team will you join?
form_team = Name your team
form_team_name = Team name

## A turn

turn_yours = { $who }, your turn.
turn_last_chance = { $who }, your turn. Miss it and you are out.
turn_computer = { $side } is playing.
turn_thinking = { $side } is thinking…
turn_deadline = Time runs out { $when }.
turn_menu = Choose your move
turn_when_ready = Ask for it when you have { $seconds } seconds to spare.
turn_sudden_death = sudden death
turn_last_round = last round
turn_last_round_at = Last round
paused = The game is paused.
paused_by = The clocks are stopped. { $host } or a moderator can resume; left alone, the game ends { $when }.
paused_without_host = The clocks are stopped. A moderator can resume; left alone, the game ends { $when }.
button_show_question = Show question
button_resume = Resume
button_appeal = Appeal
button_remember = Remember answer
button_flag = Flag question
button_flag_last = Flag
button_rules = How to play

## A question

question_play_along = Anyone can play along
question_computer = The computer answers { $when }.
question_aloud = Say it aloud. { $reader } reads, and presses **Show answer** to judge.
question_tied = The vote is tied: { $captain } decides.
question_votes = { $voted } of { $members } voted.
question_be_specific = Be more specific!
question_suggest = Suggest an answer ({ $voted } so far); { $captain } or a majority submits.
button_answer = Answer
button_show_answer = Show answer
button_play_along = Play along
key_read = Read the question to { $side }, and judge what they say.
key_answer = The answer: **{ $answer }**
key_forms = Also right: { $forms }
button_right = Right
button_wrong = Wrong
suggestions = Your team suggests these. If time runs out, the first is submitted.
suggestion = { $votes ->
    [one] {"**"}{ $answer }** · 1 vote
   *[other] {"**"}{ $answer }** · { $votes } votes
}
menu_suggestion = Submit one of them
button_type_another = Type another
form_answer = Your answer
form_suggestion = Suggest an answer to your captain

## A verdict, and its appeal

verdict = { $outcome ->
    [right] { $side } was right.
    [late] { $side } ran out of time.
    [pass] { $side } didn't know.
   *[wrong] { $side } was wrong.
}
verdict_right_with = { $side } was right with “{ $said }”.
verdict_wrong_with = { $side } was wrong with “{ $said }”.
verdict_filtered = This server's filter blocks the answer.
verdict_along = Playing along, { $right } of { $all } got it.
verdict_reminder = Last answer: { $answer }
appeal_call = { $who }, an appeal needs your vote.
appeal_asks = { $side } appeals: should that have counted as **{ $verdict ->
    [right] wrong
   *[wrong] right
}**?
appeal_one_decides = The clocks are stopped, so look it up. { $jury } decides.
appeal_vote = The clocks are stopped, so look it up. { $jury } vote.
appeal_vote_or_host = The clocks are stopped, so look it up. { $jury } vote, or { $host } rules as host.
appeal_votes = { $voted } of { $sides } sides have voted.
appeal_own_question = Their own question stays on the clock, and runs out { $when }.
appeal_deadline = { $verdict ->
    [right] With no vote, it stays right { $when }.
   *[wrong] With no vote, it stays wrong { $when }.
}
button_overturn = Overturn
button_let_stand = Let it stand

## What just happened

news_day_gone = { $side } let the day go by.
news_silent = { $side } didn't move in time, so the safest move was made.
news_reader_silent = The reader gave no verdict, so type the answer instead.
news_skipped = The host skipped { $side }.
news_replaced = The host replaced the question.
news_filtered = This server's filter blocked a question, so here is another.
news_joined = { $people ->
    [one] { $side } has 1 new member.
   *[other] { $side } has { $people } new members.
}
news_members_left = { $people ->
    [one] { $side } lost 1 member.
   *[other] { $side } lost { $people } members.
}
news_left = { $side } left the game.
news_dropped = { $side } missed { $turns } turns in a row, and is out.
news_returned = { $side } is back.
news_taken_over = { $side } takes over the empty seat.
news_new_host = { $host } is now the host.
news_enabled = **{ $variant }** is on: { $effect }.
news_overturned = The appeal is upheld, and the game goes on from the new verdict.
news_overruled = The host overruled the verdict.
news_captain = { $captain } is now the captain of { $side }.
news_verdict_stands = The appeal failed: the verdict stands.
news_time_short = ⏰ **Time is nearly up**: the last round comes { $when }.
news_last_round = ⏰ **Time is up.** This is the last round, so that every side has had as many turns.
news_sudden_death = ⏰ **Time is up, with a tie.** Sudden death: a question each, until one is left.

## The line that an old board shrinks to

brief_began = { $game } is under way.
brief_knew = ✅ knew { $answer }
brief_missed = ❌ missed { $answer }
brief_skipped = { $side } was skipped
brief_left = { $side } left
brief_dropped = { $side } was dropped
brief_paused = Paused
brief_appealed = { $side } appealed
brief_overturned = overturned to { $mark }
brief_verdict_stands = the verdict stands
brief_moved_on = -# The game goes on below.
brief_old_board = -# This was an old board. `/game board` shows the game as it is now.

## The end

end_won = { $winner } wins!
end_on_time = Time is up, and { $winner } wins!
end_sudden_death = { $winner } wins in sudden death!
end_forfeit = { $winner } wins, as the last side left.
end_crowned = The host ended the game, and { $winner } wins as the leader!
end_void = It does not count in the standings.
end_ended = The game was ended early, with no winner. Here is how it stood.
end_abandoned = Nobody is playing any more, so the game is over. Here is how it stood.
end_standings = Standings
end_score_left = { $score }, left
end_answers = { $right } of { $all } right
end_best_along = Best at playing along
end_turning_points = { $questions ->
    [one] Turning points, in 1 question
   *[other] Turning points, in { $questions } questions
}
end_turning_point = Question { $question }: { $what }
end_took_lead = { $side } takes the lead, and is never overtaken.
button_rematch = Rematch
button_play_on = Play on
button_play_computer = Play on against a computer

## The host's panel

panel = **Host panel.**
panel_lobby = **Host panel.** Set the table, then press Begin in the lobby.
panel_turn = **Host panel.** { $side } is on the move.
panel_outdated = The game had moved on, so that did nothing.
panel_teams = { $teams } teams
panel_player = **Host panel.** { $player } is on { $side }.
panel_end = **End the game now?**
panel_crown_counts = { $side } leads. Crowned, it has a win in the standings, and no rating changes.
panel_crown_void = { $side } leads. You can crown it, but that will not count in the standings.
button_more_players = More players
button_sit_out = Host without playing
button_close_lobby = Close lobby
button_pause = Pause
button_skip = Skip turn
button_replace = Replace question
button_end = End game
button_end_unwon = End with no winner
button_crown = Crown { $side }
button_overrule = { $verdict ->
    [right] Overrule: { $side } was right
   *[wrong] Overrule: { $side } was wrong
}
button_host_reads = Be the reader
button_sides_read = Let the sides read
button_teams = Teams
button_make_captain = Make captain
button_back_to_panel = Back
menu_player = Move a player, or make a captain
menu_move = Move to another team
menu_rename = Rename a team
menu_remove = Remove a player
menu_hand_over = Hand over the hosting
menu_deal = Deal everyone into even teams
menu_subjects = Pick { $count } subjects
menu_take_over = Give an empty seat to a computer
