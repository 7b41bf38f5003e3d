## Playing along in a board game

along_result = { $right ->
    [1] ✅ You were right.
   *[0] ❌ Not this time.
}
along_score = { $points ->
    [0] You have { $right } of { $asked } right.
    [one] You have { $right } of { $asked } right, and 1 play-along point.
   *[other] You have { $right } of { $asked } right, and { $points } play-along points.
}
along_nothing_counted = No answer of yours has counted yet.
along_leaders = Play-along: { $leaders }
along_sealed = The answer is in. Others are still typing, so the verdict comes { $when }.
done_sealed = That is in. Others are still typing, so keep the answer to yourself for a moment.
refused_sealed = The answer is in, and cannot change. The verdict comes in a moment.
button_wait_for_me = Wait for me

## The steal rule

option_steal = When a side is wrong, rivals who played along and were right win something small
steal_rule = **Steal**: when a side is wrong, each rival that played along and was right takes { $loot }.
steal_news = { $count ->
    [one] { $sides } steals { $loot }.
   *[other] { $sides } each steal { $loot }.
}
settings_steal = { $on ->
    [1] Steal: on
   *[0] Steal: off
}
