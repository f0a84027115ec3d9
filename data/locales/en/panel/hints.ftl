# Why the computer player would answer as it does: the Hint button.

hint-heading = Head { $to }. { $why }

hint-prospect = Each nugget that you dig sells for 1 LP and $20 at the bank.
hint-nuggets = Loose nuggets cost no action to pick up, and each is worth 1 LP and $20 at the bank.
hint-deposit = The bank pays 1 LP and $20 for each nugget, and nobody can rob you of LP.
hint-cattle =
    Drive cattle to { $market }, and they pay { $wanted ->
        [yes] a Wanted point
       *[no] a Marshal point
    } and a reward.
hint-longhorn = A longhorn pays 1 LP and $30 at any ranch or rail station.
hint-deliver =
    { $known ->
        [yes] Delivering there pays { $prize }, and
       *[no] Delivering your livestock
    } costs no action beyond the ride.
hint-frontier = A frontier token turns cards you can spare into a reward.
hint-goal = That works toward one of your secret goals, and goals draw legendary tokens.
hint-shop = Gear helps in the turns that are left, and upgrades score LP at the end.
hint-revel = At the cabaret $30 buys 1 LP; at the final scoring it takes $60.
hint-heal = Each wound costs 1 LP at the end, and healing draws you cards too.
hint-work = $10 is little for an action, but nothing in reach serves you better.
hint-poker = The ante buys a card, the saloon adds to the pot, and a win brings a point too.
hint-faro = A bet on a shown rank wins money and a Gambler point half of the time.
hint-challenge = The high roller's reward is worth risking the $20.
hint-bandit = A bandit draws only two fight cards, and beating one pays { $wanted ->
        [yes] 1 LP.
       *[no] 1 LP or, usually, a Marshal point if you prefer.
    }
hint-outlaw = There is a reward on that token, and the fight costs no action beyond the ride.
hint-heist_bank = Win or lose, a bank heist pays Wanted points, and a Wanted player scores LP every turn.
hint-heist_train = A train heist can pay loot and Wanted points, and a Wanted player scores LP every turn.
hint-duel = Winning a duel with { $rival } pays 2 LP.
hint-arrest = Arresting { $rival } pays a Marshal point and wipes out their Wanted points.
hint-rob = Robbing { $rival } pays a Wanted point, and half of any money or nuggets they carry.
hint-money = Money does you the most good just now.
hint-cards = More cards give you more to fight with, and more Actions to choose from.
hint-track_point = A sure track point is worth more than this card would be in a fight.
hint-manhunt = The Sheriff can reach a Wanted rival, and an arrest wipes out their Wanted points.
hint-more_actions = You have a good use for an extra action.
hint-wait = Nothing within reach is worth what it would cost.
hint-chance = This was picked at random.
hint-best_value = Of what is on offer, this adds the most to your likely final score.
hint-not_worth_it = What is on offer would cost you more than it brings.
hint-character = Both characters can win, so take the one whose ability you like.
hint-start = From there it is the shortest ride to your first points.
hint-bargain = For the turns that are left, this is worth more than its price.
hint-spare_cards = That gives up the cards you will miss least.
hint-fight_odds = It wins about { $percent }% of the time. For what is at stake, no other card is a better bet.
hint-lost_cause = It wins only about { $percent }% of the time, but it is the card you will miss least.
hint-turn_the_fight = It is your best chance to come out of this fight ahead.
hint-poker_odds = Against one opponent this wins roughly { $percent }% of the time.
hint-good_game = The ante buys you a card and a shot at the pot, and costs no action.
hint-faro_odds = Only the shown ranks pay on average, and each different one is a chance of a Gambler point.
hint-faro_stay = A bet on a shown rank that is still in has one chance in two of paying 3:1.
hint-story = A disc costs no action, and gives you a share in the story when it is read.
hint-hinder = That sets a rival back the most.
hint-sheriff_away = You are Wanted, and this takes the Sheriff further from you.
hint-curiosity = The nearest secret is the one most likely to matter to you.
hint-sure_lp = LP are what wins the game.
hint-marshal_point = Each step up the Marshal track pays money or LP, and a Marshal may arrest outlaws.
hint-wanted_point = A Wanted player scores LP at the end of every turn, until arrested.
hint-lesser_evil = Of these losses, that is the one you will feel least.
hint-manhunt_lp = { $wanted ->
        [yes] Manhunt pays you 1 LP, and lets you keep the Sheriff at a distance.
       *[no] Manhunt pays 1 LP to a Marshal or a Wanted player.
    }
hint-keep_cards = Your best card wins about { $percent }% of the time. For what is at stake, it is better kept.
hint-only_card = It is your only card, and wins about { $percent }% of the time.
hint-long_shot = It wins only about { $percent }% of the time, but no other card of yours does better.
hint-card_bonus = It wins only about { $percent }% of the time, but its Bonus helps even if you lose.
hint-armed = Arming costs nothing yet: an effect is spent only if its moment comes.
hint-poor_hand = This hand wins roughly { $percent }% of the time, too seldom for another $20.
hint-no_choice = Nothing else is open to you.
hint-faro_leave = You have no bet on a shown rank that is still in, and any other nearly always loses.
hint-story_sooner = You share in this story already. Another disc has it read sooner.
hint-show_goal = Showing a goal costs no action, and draws legendary tokens.
hint-sheriff_arrests = The Sheriff will try to arrest whoever is Wanted there.
hint-sheriff_closer = This brings the Sheriff nearer to a Wanted rival.
hint-near_you = Of these spaces, it gives you the best chance to get there first.
hint-best_hand = These two make the best hand, and a rival who loses gains no point.
hint-legendary = Your best three legendary tokens score LP at the end.
hint-gambler_point = Each step up the Gambler track pays money, cards, LP or legendary tokens.

## The best way to the next point. Each follows a `tip-where`.

tip-where =
    { $count ->
        [0] **Right here:**
        [one] **{ $place }**, 1 step away:
       *[other] **{ $place }**, { $count } steps away:
    }
next-point-anywhere = **Anywhere:**
hint-costs-badge =
    ⚠️ Becoming Wanted wipes out your { $count ->
        [one] Marshal point
       *[other] { $count } Marshal points
    }.
next-point-here-later = **Here, by next turn:**
next-point-prospect = dig for nuggets. The bank pays 1 LP and $20 for each.
next-point-nuggets = pick up loose nuggets, worth 1 LP each at the bank.
next-point-deposit =
    { $known ->
        [yes] sell your nuggets for { $prize }.
       *[no] sell nuggets for 1 LP and $20 each.
    }
next-point-cattle =
    take cattle, and drive them to { $market } for { $wanted ->
        [yes] a Wanted point
       *[no] a Marshal point
    } and a reward.
next-point-longhorn = catch a longhorn. Any ranch pays 1 LP and $30 for it.
next-point-deliver =
    { $known ->
        [yes] deliver your livestock for { $prize }.
       *[no] deliver your livestock.
    }
next-point-frontier = trade cards for the frontier token.
next-point-goal = work toward a secret goal.
next-point-revel = buy LP at $30 each.
next-point-poker = win a point at poker.
next-point-faro = play Faro for Gambler points.
next-point-challenge = beat the high roller.
next-point-bandit = beat the bandit for a point.
next-point-outlaw = win the fight there for its reward.
next-point-heist_bank = rob the bank, as the Wanted score every turn.
next-point-heist_train = rob the train, as the Wanted score every turn.
next-point-duel = duel { $rival } for 2 LP.
next-point-arrest = arrest { $rival } for a Marshal point.
next-point-rob = rob { $rival } for a Wanted point.
next-point-track_point = play an Ace for a Marshal or Wanted point.
next-point-manhunt = play Manhunt against a Wanted rival.
next-point-manhunt_lp = play Manhunt for 1 LP.
