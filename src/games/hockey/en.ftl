hockey_name = Hockey
hockey_summary = dice, pucks and bodychecks, for 2 to 6 sides
hockey_gambles = Bodychecks
hockey_loot = a clue card
hockey_how_to_play =
    Roll, skate, and answer a question in the square's colour. Get it right and you roll again.
    Right answers on the circles win pucks. Land on a rival and you may bodycheck one of theirs away.
    Collect all six colours, skate home to the centre, and answer one more to win.
hockey_rules = **Your turn.** Roll, and skate clockwise; from the centre, pick a lane first. The square's colour gives the question's category. Right: roll again. Wrong or too slow: your turn ends.

    {"**"}Pucks.** A right answer on a circle, in the zone at either end, wins the puck of that colour.

    {"**"}Winning.** With all six pucks you turn in at the next lane, and need no exact roll. At the centre you get one blue question a turn, and the first that you get right wins.

    {"**"}Clue cards.** A ❓ square gives you one. Before you answer, play it to swap the question for another.

    {"**"}Bodychecks.** Land on a rival when you both hold a puck, and you may challenge before you see the question. Right: you may send one of their pucks back to the box. Wrong: they may do it to you.

    {"**"}Powerplay** (an option). With five pucks, declare it and stay in a zone, skating either way, until you have the sixth.

    {"**"}Overtime** (an option). Every coloured square gives its puck, for a shorter game.

    {"**"}Steal** (an option). Play along on a rival's question. If they are wrong and you are right, you take a clue card, unless you hold three.
hockey_powerplay = Powerplay
hockey_powerplay_help = With five pucks, a side may stay in a zone until it has the sixth
hockey_powerplay_effect = with five pucks, a side may stay in a zone until it has the sixth
hockey_overtime = Overtime
hockey_overtime_help = Every coloured square gives its puck, for a shorter game
hockey_overtime_effect = every coloured square gives its puck

## The rink

hockey_team = { $side ->
    [0] Team Bear
    [1] Team Fox
    [2] Team Wolf
    [3] Team Penguin
    [4] Team Shark
   *[5] Team Tiger
}
hockey_colour = { $colour ->
    [0] yellow
    [1] blue
    [2] red
    [3] orange
    [4] green
   *[5] purple
}
hockey_puck = { $colour } puck
hockey_logo = the logo
hockey_goal = Win six pucks, then skate home
hockey_legend =
    Sides skate clockwise round the edge, each as its animal. 👥 is a square that sides share.
    Circles win pucks, and squares only another roll. ❓ also gives a clue card. 🏒 is the logo, where you start and finish.
    Each colour has a subject, and on the drawn rink a shape: yellow star, blue diamond, red heart, orange triangle, green cross, purple moon.
    On the text board a letter is a colour: `(Y)` wins a puck, `[Y]` does not, `?Y?` gives a clue card, `<1>` is a side and `<+>` several. Squares count clockwise from 0, at the top of the centre line.
hockey_score = { $pucks ->
    [one] 1 puck
   *[other] { $pucks } pucks
}
hockey_clue_cards = { $cards ->
    [one] 1 clue
   *[other] { $cards } clues
}
hockey_has_left = { $side } has left
hockey_home = home
hockey_heading_home = heading home
hockey_shares = sharing { $square }
hockey_on_logo = on the logo
hockey_in_top_lane = in the top lane
hockey_in_bottom_lane = in the bottom lane
hockey_on_ring = on square { $number }
hockey_in_zone = on square { $number } in a zone

## Choices

hockey_ask_roll = Roll the die.
hockey_ask_roll_or_powerplay = Roll the die, or first declare a **Powerplay**: you then stay in a zone, skating either way, until you win your sixth puck.
hockey_ask_way = You rolled a { $roll }. Which way?
hockey_way = **{ $way }** leads to { $square }{ $prize ->
    [puck] , where you can win a puck.
    [clue] , which gives a clue card.
   *[none] {"."}
}
hockey_ask_bodycheck = **Bodycheck?** Get this square's question right, and you may knock away one of their pucks. Get it wrong, and they may knock away one of yours.
hockey_ask_puck = Pick the puck that { $loser } loses, or spare them.
hockey_roll = Roll
hockey_top_lane = Top lane
hockey_bottom_lane = Bottom lane
hockey_clockwise = Clockwise
hockey_anticlockwise = Anticlockwise
hockey_bodycheck = Bodycheck { $target }
hockey_no_bodycheck = No bodycheck
hockey_spare = Spare
hockey_clue_card = Clue card ({ $cards })
hockey_for_the_win = for the win
hockey_for_puck = for the { $colour } puck
hockey_to_roll_again = answer to roll again
hockey_and_to_bodycheck = { $stakes }, and to bodycheck { $target }

## What happened

hockey_faceoff = Face-off: { $rolls }.
hockey_faceoff_tied = Face-off: { $rolls }. A tie!
hockey_faceoff_roll = { $side } rolls { $roll }
hockey_moved = { $side } rolls a { $roll } and skates to { $square }.
hockey_clue_gained = That earns a clue card, which swaps a question for a new one.
hockey_clue_played = { $side } plays a clue card and gets a new question.
hockey_powerplay_declared = { $side } goes on the Powerplay.
hockey_bodycheck_declared = { $side } goes for a bodycheck on { $target }!
hockey_bodycheck_won = The bodycheck lands!
hockey_bodycheck_lost = The bodycheck misses!
hockey_puck_removed = { $side } knocks the { $puck } away from { $loser }.
hockey_spared = { $side } spares { $loser }.
hockey_puck_won = { $side } wins the { $puck }!
hockey_last_puck_won = { $side } wins the { $puck }, has all six and heads for home!
hockey_puck_won_brief = won the { $puck }
hockey_puck_removed_brief = { $loser } lost the { $puck }
hockey_spared_brief = { $loser } was spared
