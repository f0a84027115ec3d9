### Choices. A label has room for 80 characters, and its `.does` for 100.

## Actions

verb-move = Move
    .does = Ride to another space
verb-rail = Travel by rail
    .does = Pay $10, go to the other station and ride on from there
verb-trail = Cross the pass
    .does = Go to the other end of the mountain pass
verb-work = Work
    .does = Earn $10
verb-buy = Buy
    .does = One action buys and upgrades all you can pay for
verb-upgrade = Upgrade
    .does = Pay an item's price again for its stronger side, worth LP at the end
verb-prospect = Prospect
    .does = Roll 2 dice for nuggets and money. The bank pays $20 and 1 LP a nugget
verb-deposit = Sell nuggets
    .does = Each pays $20 and 1 LP
verb-heist_bank = Rob the bank
    .does = Fight the guard. Win: $80 and 3 Wanted points. Lose: a wound and 1 Wanted point
verb-heist_train = Rob the train
    .does = Usually a fight with a guard, for hidden loot and Wanted points. A trap can mean jail
verb-revel = Revel
    .does = Buy LP at $30 each
verb-heal = See the doctor
    .does = Pay $10, lose all wounds and draw a card for each
verb-cattle = Pick up cattle
    .does = Drive them to a rail station or another ranch for a Marshal or Wanted point and a reward
verb-longhorn = Catch the longhorn
    .does = It slows you by 1 step, and pays 1 LP and $30 at a ranch or station
verb-frontier = Explore the frontier
    .does = Discard cards to claim the reward hidden there
verb-duel = Duel
    .does = Play the higher card to gain 2 LP
verb-arrest = Arrest
    .does = Beat a Wanted player to jail them and gain 1 Marshal point
verb-rob = Rob
    .does = Win the fight for half their money or nuggets, and 1 Wanted point
verb-use_card = Play a card
    .does = Use the card's Action, and discard it
verb-use_item = Use an item
    .does = Take the Action of one of your items
verb-use_ability = Use your ability
    .does = Take your character's Action
verb-poker = Play poker
    .does = Pay $10, draw a card and spend two. The best hand wins $60 or more, and 1 LP or Gambler point
verb-high_stakes = High Stakes poker
    .does = Pay $10, and $20 more to stay in. The winner takes the pot, 1 LP and 1 Gambler point
verb-faro = Play Faro
    .does = Bet $10 or $20 on a card. A win pays up to 3 times that, and a Gambler point
verb-challenge = Challenge the high roller
    .does = Pay $20 for one hand of poker. A win returns it, with a hidden reward
verb-equip = Switch weapon or mount
    .does = Costs no action
verb-end_turn = End turn
    .does = Any actions left are lost

choice-buy = Buy { $item } for { $cost }
choice-upgrade = Upgrade { $item } for { $cost }
choice-equip = Switch to { $item }
choice-gain = You get { $gains }
choice-win = Win: { $gains }
choice-win-arrest = Win: they go to jail, and you get { $gains }
choice-lose = A loss brings { $gains }
choice-work = { verb-work }
choice-heist_bank = { verb-heist_bank }
choice-deposit =
    { $count ->
        [one] Sell 1 nugget
       *[other] Sell { $count } nuggets
    }
choice-deposit-fakes = Uses { $count } × { $card }
choice-revel = Revel for { $count } LP
    .does = Costs { $cost }
choice-heal =
    { $count ->
        [one] Heal 1 wound
       *[other] Heal { $count } wounds
    }
    .does =
        { $count ->
            [one] Pay { $cost } and draw 1 card
           *[other] Pay { $cost } and draw { $count } cards
        }
choice-frontier = Explore the frontier
    .does = Discard cards worth { $count } or more for the reward hidden here
choice-duel = Duel { $name }
choice-arrest = Arrest { $name }
choice-rob = Rob { $name }
choice-rob-man-in-black = Rob the Man in Black
choice-duel-man-in-black = Duel the Man in Black
choice-ends-marshal = ⚠ Costs your Marshal points

## Destinations

choice-by-rail = by rail
choice-by-trail = over the pass
choice-round-trip = there and back
choice-needs = Uses { $boosts }
choice-costs = Costs { $cost }
choice-sheriff-catches = He goes after { $names }
choice-sheriff-stays = He stays where he is
choice-sheriff-distance =
    { $count ->
        [one] 1 step from you
       *[other] { $count } steps from you
    }
arrival-bandit = ⚠ Fight a bandit, for 1 LP
arrival-outlaw = ⚠ Fight an outlaw, for a reward
arrival-claim_jumper = ⚠ Fight a claim jumper, for a reward
arrival-nuggets =
    { $count ->
        [one] Pick up 1 nugget
       *[other] Pick up { $count } nuggets
    }
arrival-longhorn = A longhorn to catch
arrival-train = The train: rob it
arrival-next-stop = The train's next stop
arrival-high-roller = High roller
arrival-company = Here: { $names }
arrival-frontier = Explore, for cards worth { $worth }
arrival-wrangle = Deliver your cattle
arrival-rustle = Rustle your cattle (Wanted)
arrival-longhorns =
    { $count ->
        [one] Deliver your longhorn
       *[other] Deliver your longhorns
    }
sheriff = Sheriff

## Replies

choice-wrangle = Deliver the cattle
choice-rustle = Rustle the cattle
choice-deliver_longhorns =
    { $count ->
        [one] Deliver the longhorn
       *[other] Deliver { $count } longhorns
    }
choice-take_money = Take { $money }
    .does = From { $name }
choice-take_card = Take a card
    .does = At random, from { $name }
choice-take_nuggets =
    { $count ->
        [one] Take 1 nugget
       *[other] Take { $count } nuggets
    }
    .does = From { $name }. The bank pays $20 and 1 LP for each
choice-take_cattle = Take the cattle
    .does = Deliver them for a Marshal or Wanted point and a reward
choice-take_longhorn = Take a longhorn
    .does = It slows you by 1 step, and pays 1 LP and $30 when delivered
choice-look_encounter = The next train encounter
    .does = See what awaits whoever robs the train next
choice-give_up = Give up
    .does = Keep your cards and lose the fight
choice-join = Join for { $cost }
    .does = Draw a card and play for the pot and a Gambler point
choice-fold = Fold
    .does = Pay no more and lose the hand
choice-leave = Take my bets back
    .does = Sit out the bonus round and risk nothing more
choice-later = Ask me then
    .does = Decide after seeing the first two cards; the table will wait for you
choice-stay-poker = Stay in for { $cost }
    .does = Two more cards are turned, and then you pick your hand
choice-stay-faro = Stay for the bonus round
    .does = A bet on the third card wins { $odds } times its stake and a Gambler point; any other is lost
choice-bet = { $money } on { $rank }
choice-bet-shown = One of the four cards in play
choice-bet-unshown = A long shot: it may be the hidden card
choice-reroll = Reroll: { $face }
    .does = As it lies, it pays { $pays }
choice-disc-on = Join story { $pile }
choice-disc =
    { $count ->
        [0] This fills it
        [one] It then needs 1 more
       *[other] It then needs { $count } more
    }
choice-disc-way-in = Earned by: “{ $trigger }”
choice-worth = worth { $count }
choice-strength = strength { $count }
choice-rank-effect = For the player: { $effect }
choice-character = From { $lp } LP: { $ability }
choice-prefer-lady_luck = A card instead of $30
    .does = If you win, the card that you played pays a card instead of $30
choice-prefer-gambler_cards = Bonus in cards
    .does = A new Gambler point pays 1 card instead of $10, or 2 instead of $20
choice-prefer-money = Bonus in money
choice-arm-none =
    { $count ->
        [one] No, keep it
       *[other] No, keep them all
    }
choice-about-mp = The Marshal track pays money and LP
choice-track-pays = That also pays { $gains }
choice-fully-wounded = You cannot have more than 3 wounds
choice-purse-full = No money: your purse is full
choice-track-full = In place of a point, as that track is full
choice-heist-undoes = ⚠ Lost again when this heist makes you Wanted
choice-about-wp = LP every turn, but the Sheriff hunts you
choice-about-gp = The Gambler track pays money, cards, LP and legendary tokens
choice-goal = Show the goal
    .does =
        { $count ->
            [one] Draw a legendary token, worth LP at the end
           *[other] Draw { $count } legendary tokens and keep the best, worth LP at the end
        }
choice-void = Call the fight off
    .does = The player draws a card, and both sides play again
choice-use = Use { $power }

pass = No, thanks
pass-shop = Done shopping
pass-equip = Keep the old one
pass-deliver = Not here
pass-destination = Stay here
pass-attack = No fight
pass-reroll = Keep the roll
pass-react = Let it stand
pass-npc_void = Let it stand
pass-livestock = Leave them
pass-story_disc = Stay out
pass-poker_join = Sit this one out
pass-faro_join = Sit this one out
pass-faro_second = One bet is enough
