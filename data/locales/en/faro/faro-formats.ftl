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
faro-night-tie-stays = { $names } were level on the line, in money and in GP, so they all stay in.
faro-night-tie-by-lot = { $names } were level on the line, in money and in GP, so the lot decided who duels.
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
faro-night-the-posse = { $name }
faro-night-fellows =
    { $count ->
        [0] You ride alone.
       *[other] Riding with you: { $names }.
    }
faro-night-riders =
    { $count ->
        [one] 1 rider
       *[other] { $count } riders
    }
faro-night-posses-to-come = The posses are made up when the first bets close.
faro-night-bounty = Wanted: { $posse }. The bounty is { $amount } a rider.
faro-night-bounty-won = The bounty goes to { $posses }: { $amount } a rider.
faro-night-your-posse = Your posse: { $posse }, in place { $place } with { $score }.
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
faro-night-tap-to-lift-copper = Tap a green or red button to take that bet back. Red backs it to lose.
faro-night-wrong-calls = on other orders
faro-night-you-finished = You finished in place { $place } of { $players }, with { $result }.
faro-night-your-posse-finished = Your posse finished in place { $place } of { $players }. You ended on { $result }.

## A person's first night

faro-night-first-ante_up =
    👋 **New to Faro?** It is play money, and the richest wins.
    Bet on a card. The dealer shuffles four and turns them: the first loses, and the second pays what you bet.
    If yours is neither, leave with your chip, or stay for 3:1 on the third.
faro-night-first-classic =
    👋 **New to Faro?** It is play money, and the richest wins.
    Bet on a rank. Cards come in pairs: the first loses, and the second pays what you bet.
    Your bet lies there until its rank comes, or you take it back.

## A regular's word on the round, when theirs was the biggest

faro-night-regular-says = { $name }: *“{ $line }”*
faro-night-regular-reader =
    { $won ->
        [0]
            { $take ->
                [0] The odds were sound. It is the cards that erred.
                [1] An outlier. I shall make a note.
               *[2] Carry the one… no, it is simply gone.
            }
       *[other]
            { $take ->
                [0] As calculated.
                [1] Luck is for those who cannot count.
               *[2] Quod erat demonstrandum.
            }
    }
faro-night-regular-plunger =
    { $won ->
        [0]
            { $take ->
                [0] Easy come. Deal again.
                [1] That was the small pocket.
               *[2] I have been broke in better places.
            }
       *[other]
            { $take ->
                [0] Why bet small? It takes just as long.
                [1] Another round for the house!
               *[2] I would have bet the horse, but he is outside.
            }
    }
faro-night-regular-contrarian =
    { $won ->
        [0]
            { $take ->
                [0] At least I lost it my own way.
                [1] Wrong, but not in company.
               *[2] Never mind. The view was good from here.
            }
       *[other]
            { $take ->
                [0] The herd never finds the water.
                [1] More room over here.
               *[2] I like a card that nobody else wants.
            }
    }
faro-night-regular-copycat =
    { $won ->
        [0]
            { $take ->
                [0] That was not my idea.
                [1] I want a word with whoever is leading.
               *[2] It looked so good on somebody else.
            }
       *[other]
            { $take ->
                [0] Great minds, eh?
                [1] I thought of it second, and that counts.
               *[2] Same again, whatever it was.
            }
    }
faro-night-regular-miser =
    { $won ->
        [0]
            { $take ->
                [0] That was for the winter.
                [1] I knew that chip by name.
               *[2] My late husband would have fainted.
            }
       *[other]
            { $take ->
                [0] Straight into the stocking.
                [1] Every cent is a cent.
               *[2] I shall count it twice, young man.
            }
    }
