## A finished quiz's results

results_label = { $when } UTC · { $pack } · { $players ->
    [one] 1 player
   *[other] { $players } players
}
results_sent = The results of **{ $pack }**, with { $players ->
    [one] 1 player
   *[other] { $players } players
}. It ended on { $when }.
results_cut = { $characters ->
    [0] The answers are left out, to fit Discord's limit on a file. All the points are there.
   *[other] Answers are cut to { $characters } characters, to fit Discord's limit on a file. All the points are there.
}
problem_no_past_quiz = No quiz has finished in this channel in the last { $days } days. Ask in the channel where it was played, once it is over.
problem_no_such_quiz = This channel has no such finished quiz. Pick one from the list as you type, or leave `quiz` out for the last one.
problem_results_for_hosts = Only that quiz's host and co-hosts, moderators and the server's managers can have its results.

## Their spreadsheet. $tiebreaker and $void are 1 for yes.

results_place = Place
results_name = Name
results_team = Team
results_total = Total
results_adjustment = Host's adjustment
results_joker = Joker
results_question = Q{ $number }{ $tiebreaker ->
    [1] {" "}(tie-breaker)
   *[0] {""}
}{ $void ->
    [1] {" "}(void)
   *[0] {""}
}
results_answer = { $question }: { $text }
results_points = { $question } points
results_forgotten = (deleted)
