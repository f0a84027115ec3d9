## The formats

faro-night-format-standard = Standard
faro-night-format-knockout = Knockout
faro-night-format-pool = Pool
faro-night-format-posses = Posses
faro-night-format-about-standard = Standard: the richest wins
faro-night-format-about-knockout = Knockout: the poorest drop out, down to a duel
faro-night-format-about-pool = Pool: a purse for the winning card, so avoid the crowd
faro-night-format-about-posses = Posses: teams, with a bounty on the leaders
faro-night-format-about-rotate = Rotate: the next format each night
faro-night-welcome-short = Press **Bet** to sit down. Everyone gets { $stake } in play money.
faro-night-rules-knockout =
    ✂️ **Knockout.** Each time the limit rises, the poorest drop out, until two duel for the night. Gambler points (GP), one for each win, break ties.
    🤝 Once you're out, back a survivor: you win or lose what they do, and that decides your place among those who left with you.
faro-night-rules-pool =
    👛 **Pool.** Each round the house fills a purse{ $table ->
        [classic] { "." } Each winning card has a part of it, shared equally by all who bet on it to win,
       *[other] , shared equally by all who backed the winning card,
    } whatever they staked.
    The fewer you share with, the more you get, so guess where the crowd is not. What nobody wins stays in the purse.
faro-night-rules-posses =
    🐎 **Posses.** { $by_role ->
        [0] Your first bet draws you into a team by lot.
       *[other] You ride with your role, or with the smallest team if you have none of them.
    } Each round adds its riders' average to its score, and the best score wins for all of them.
    🎯 The leading posse has a bounty on it. The posse with the round's best average collects it, if that beats the leaders'.

## Knockout

faro-night-cut =
    { $now ->
        [0] After round { $round }, only the best { $keep } of { $players } stay in.
       *[other] After this round, only the best { $keep } of { $players } stay in.
    }
faro-night-danger = **As it stands, you'd be out.**
faro-night-duel = The duel: { $names }.
faro-night-just-out = Knocked out: { $names }.
faro-night-out-since =
    { $round ->
        [0] came as a backer
       *[other] out after round { $round }
    }
faro-night-backs = backs { $name }
faro-night-backers-paid = Backers: { $paid }
faro-night-back-whom = Back a survivor…
faro-night-you-back = You back **{ $name }**.
faro-night-you-are-knocked-out = You're out. **Back a survivor**, and you win or lose what they do.
faro-night-you-are-late = The knockout is under way, so you join as a backer. **Back a survivor**, and you win or lose what they do.
faro-night-says-duel =
    { $take ->
        [0] Two left, and the street is empty. Ten paces, if you please.
       *[1] This saloon isn't big enough for the both of you.
    }
faro-night-no-knocked_out = You're out, so you can't bet on cards. Back a survivor instead.
faro-night-no-still_in = Only those who are knocked out back a survivor. Bet on the cards.
faro-night-no-not_a_survivor = Pick someone who is still in.

## Pool

faro-night-purse-grows = The purse gets { $each } for each player who bets.
faro-night-purse-left = **{ $left }** is in it already.
faro-night-purse-holds = The purse holds **{ $purse }**.
faro-night-purse-won =
    { $count ->
        [one] { $names } takes { $amount } from the purse.
       *[other] { $names } take { $amount } each from the purse.
    }
faro-night-purse-stays = Nobody takes the purse of { $purse }.
faro-night-crowd-places = Backers last round: left card { $left }, middle { $middle }, right { $right }.
faro-night-crowd-ranks = Most backed last round: { $counts }.
faro-night-backers-of =
    { $count ->
        [one] **{ $rank }** (1 player)
       *[other] **{ $rank }** ({ $count } players)
    }
faro-night-slot-purse = Purse { $purse }

## Posses

faro-night-posse =
    { $number ->
        [0] Coyotes
        [1] Mustangs
        [2] Rattlers
       *[3] Buzzards
    }
faro-night-riders =
    { $count ->
        [one] 1 rider
       *[other] { $count } riders
    }
faro-night-posses-to-come = The posses are made up when the first bets close.
faro-night-bounty = Wanted: { $posse }. The bounty is { $amount } a rider.
faro-night-bounty-won = The bounty goes to { $posses }: { $amount } a rider.
faro-night-your-posse = Your posse: { $posse }, in place { $place } with { $score }. Riding with you: { $names }.
faro-night-posse-wins =
    { $count ->
        [one] { $names } take the night with { $result }!
       *[other] { $names } share the night with { $result }!
    }
faro-night-no-posses = Name 2 to { $amount } different roles as `posses`, or leave it out to draw them by lot.
faro-night-posses-need-format = `posses` only goes with the format Posses. Leave out one of the two.
faro-night-no-such-role = This server has no role called “{ $typed }”. Mention each role, or put commas between their names.

## Regulars

faro-night-regulars = 🤖 Computer gamblers tonight: { $who }.
faro-night-regulars-count =
    { $count ->
        [one] 1 regular
       *[other] { $count } regulars
    }
faro-night-habit-reader = works out the odds
faro-night-habit-plunger = always bets the limit
faro-night-habit-contrarian = avoids the crowd
faro-night-habit-copycat = copies the leader
faro-night-habit-miser = bets small
faro-night-without-regulars = The regulars are left out there.
faro-night-no-regulars = The house has { $amount } regulars at most.

## A player's own panel

faro-night-last-round = Last round: { $results }.
faro-night-bonus-purse = { $amount } from the purse
faro-night-bonus-bounty = { $amount } bounty
faro-night-bonus-backing = { $amount } as a backer
faro-night-still-standing = Still standing: { $bets }.
faro-night-ride-or-add = **Let it ride**, or tap a rank to add { $stake }.
faro-night-tap-to-lift-copper = Tap a green or red one to take it back. Red backs it to lose.
faro-night-wrong-calls = on other orders
faro-night-you-finished = You finished in place { $place } of { $players }, with { $result }.
faro-night-your-posse-finished = Your posse finished in place { $place } of { $players }. You ended on { $result }.
