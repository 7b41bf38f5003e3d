gridlock_name = Gridlock
gridlock_summary = a race with blocks and blitzes, for 2 sides
gridlock_gambles = Blitzes
gridlock_loot = a step in that subject
gridlock_how_to_play =
    Race your discs across the grid: Green goes right, Red goes down. The first with all of them safe wins.
    Pick a disc and a level, then answer in its subject: easy moves 1, intermediate 2, hard 3.
    A rival's disc blocks yours. Wait, or blitz it: three very hard questions, and the loser starts again.
gridlock_rules = **The race.** Each side has one disc a subject, in its own lane. Green goes left to right, and Red top to bottom. The first with every disc across the field and safe wins.

    {"**"}Your turn.** Pick a disc and a level, and answer a question in that subject. Easy moves 1, intermediate 2 and hard 3. A wrong answer leaves the disc where it is. Either way, the other side is next.

    {"**"}Blocking.** No disc hops over a rival's disc or lands on it, so one left standing blocks a lane.

    {"**"}Blitz.** With a rival on the very next square, you may blitz: three of the hardest questions, in any subject. All three right: you take the square, and their disc goes back to its start. One wrong: yours goes back to its start. With no free move, you must blitz.

    {"**"}Steal** (an option). Play along on your rival's question. If they are wrong and you are right, your disc of that subject moves 1, but only to a free square of the field.
gridlock_size_help = The width of the field: 4 takes about 20 minutes, 8 about an hour (default 8)
gridlock_size = { $size } by { $size }

## The field

gridlock_team = { $side ->
    [0] Team Green
   *[1] Team Red
}
gridlock_colour = { $side ->
    [0] Green
   *[1] Red
}
gridlock_directions = Green goes right, Red goes down
gridlock_legend =
    Green starts on the left and Red at the top, a subject to a lane. The far edges are the safe zones.
    On the drawn field a disc shows its subject and points its way. Arrows mark the last move, a striped bar a blocked disc, and a burst a lost blitz.
    In plain emoji, 🟢 and 🔴 are discs and ✅ is a safe one. A lane with none has its disc still on the subject's icon.
    On the text board a lane has its subject's first letters, `G` and `R` are discs, and `*` is a safe one.
gridlock_score = { $safe } of { $discs } safe, { $squares } of { $distance } squares
gridlock_progress = { $squares ->
    [one] { $safe } of { $discs } safe, 1 square
   *[other] { $safe } of { $discs } safe, { $squares } squares
}
gridlock_discs_at_start = { $discs } at the start
gridlock_disc_on = { $disc } on { $step }
gridlock_disc_blocked = { $step ->
    [0] { $disc } blocked at the start
   *[other] { $disc } blocked on { $step }
}

## Choices

gridlock_ask_disc = Pick a subject to move its disc.
gridlock_ask_blitz = You have no free move, so you must blitz.
gridlock_ask_level = { $squares ->
    [one] { $disc } is 1 square from safety. How hard a question?
   *[other] { $disc } is { $squares } squares from safety. How hard a question?
}
gridlock_blitz_risk = **Blitz** with { $disc }? Get three very hard questions right and their { $rival } goes back { $gain }; miss one and { $loss ->
    [0] you lose only the turn.
   *[other] yours goes back { $loss }.
}
gridlock_blitz = Blitz
gridlock_back = Back
gridlock_for_the_win = for the win
gridlock_to_be_safe = to move { $steps } and be safe
gridlock_to_move = to move { $steps }
gridlock_blitz_stakes = { $question } of { $questions }; { $loss ->
    [0] a miss loses only the turn
   *[other] a miss sends { $disc } back to its start
}

## What happened

gridlock_toss = { $side } wins the toss.
gridlock_safe = { $side } brings { $disc } to safety!
gridlock_advanced = { $steps ->
    [one] { $side } moves { $disc } ahead 1 square.
   *[other] { $side } moves { $disc } ahead { $steps } squares.
}
gridlock_blitz_declared = { $side } blitzes { $rival } with { $disc }!
gridlock_blitz_won = { $setback ->
    [one] { $side } wins the blitz, and sends the rival's { $rival } back 1 square!
   *[other] { $side } wins the blitz, and sends the rival's { $rival } back { $setback } squares!
}
gridlock_blitz_lost = { $setback ->
    [0] { $side } loses the blitz.
    [one] { $side } loses the blitz, and { $disc } goes back 1 square.
   *[other] { $side } loses the blitz, and { $disc } goes back { $setback } squares.
}
gridlock_safe_brief = { $disc } is safe
gridlock_advanced_brief = { $disc } moved { $steps }
gridlock_blitz_won_brief = blitz won
gridlock_blitz_lost_brief = blitz lost

## Moves by command

gridlock_other_game = The game in this channel is not Gridlock. Use the buttons under its board.
gridlock_answer_first = Answer your question first, with the buttons under the board.
gridlock_none_can_blitz = None of your discs has a rival on the next square, so none can blitz.
gridlock_cannot_blitz = That disc cannot blitz. You can blitz with { $discs }.
gridlock_must_blitz = You have no free move, so you must use `/gridlock blitz`.
gridlock_cannot_move = That disc cannot move. You can move { $discs }.
gridlock_level_closed = That level is not open to this disc. It can play { $levels }.
