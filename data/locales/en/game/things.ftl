### The nouns of the board game, and what cards and tokens do.

man-in-black = Man in Black
    .subject = The **Man in Black**
    .object = the **Man in Black**
    .dative = the Man in Black
seat = Player { $number }

## Counts

count-lp = { $count } LP
count-mp =
    { $count ->
        [one] { $count } Marshal point
       *[other] { $count } Marshal points
    }
count-wp =
    { $count ->
        [one] { $count } Wanted point
       *[other] { $count } Wanted points
    }
count-gp =
    { $count ->
        [one] { $count } Gambler point
       *[other] { $count } Gambler points
    }
count-nuggets =
    { $count ->
        [one] { $count } nugget
       *[other] { $count } nuggets
    }
count-legendary =
    { $count ->
        [one] { $count } legendary token
       *[other] { $count } legendary tokens
    }
count-longhorns =
    { $count ->
        [one] { $count } longhorn
       *[other] { $count } longhorns
    }
count-cards =
    { $count ->
        [one] { $count } card
       *[other] { $count } cards
    }
count-actions =
    { $count ->
        [one] { $count } action
       *[other] { $count } actions
    }
count-wounds =
    { $count ->
        [one] { $count } wound
       *[other] { $count } wounds
    }
count-steps =
    { $count ->
        [one] { $count } step
       *[other] { $count } steps
    }

## Parts of a reward. They are strung together as a list.

reward-nothing = nothing
reward-then = { $sure }, and then { $either }
reward-even-if-wanted = { $points } (even if Wanted, which ends it)
reward-dice =
    { $count ->
        [one] 1 prospecting die
       *[other] { $count } prospecting dice
    }{ $cards ->
        [0] { "" }
        [one] { " " }(a card on gravel)
       *[other] { " " }({ $cards } cards on gravel)
    }
reward-cattle = 1 cattle token
reward-heal =
    { $count ->
        [one] 1 wound healed
       *[other] { $count } wounds healed
    }
reward-discards =
    { $count ->
        [one] 1 card discarded
       *[other] { $count } cards discarded
    }
reward-random_discards =
    { $count ->
        [one] 1 random card discarded
       *[other] { $count } random cards discarded
    }
reward-arrest = arrest
kit-gp-pays = { $points } (bonus included)
reward-upgrade-weapon = a weapon upgrade
reward-upgrade-mount = a mount upgrade
reward-upgrade-any = an upgrade

## Items and abilities

item-kind-weapon = Weapon
    .any = any weapon
    .any-upgraded = any upgraded weapon
item-kind-mount = Mount
    .any = any mount
    .any-upgraded = any upgraded mount
item-kind-misc = Gear
    .any = any piece of gear
    .any-upgraded = any upgraded piece of gear
item-when-gained = At once: { $reward }
item-event-when-gained = At once: an event
item-lp = { $count } LP at the end
item-idle = No effect until upgraded
item-no-effect = No effect
trait-speed = Move up to { $count } steps
trait-edge = In fights, the opposing card is worth { $count } less
trait-edge_outside = Outside towns, the opposing card is worth { $count } less
trait-hand_limit = Hand limit +{ $count }
trait-nugget_limit =
    { $count ->
        [one] Carry 1 more nugget
       *[other] Carry { $count } more nuggets
    }
trait-money_limit = Hold { $money } more than others
trait-wins_ties = Win ties against players
fight-card-unstoppable = nothing can cancel it
fight-card-lp-only = a win over a bandit pays no Marshal point
fight-card-voids = the foe may call the fight off, which means a card drawn and a new fight

## Pieces, dice and hands

piece-outlaw =
    { $count ->
        [one] an outlaw
       *[other] { $count } outlaws
    }
piece-claim_jumper =
    { $count ->
        [one] a claim jumper
       *[other] { $count } claim jumpers
    }
piece-high_roller =
    { $count ->
        [one] a high roller
       *[other] { $count } high rollers
    }
piece-longhorn =
    { $count ->
        [one] a longhorn
       *[other] { $count } longhorns
    }
piece-bandit =
    { $count ->
        [one] a bandit
       *[other] { $count } bandits
    }
piece-nugget =
    { $count ->
        [one] a loose nugget
       *[other] { $count } loose nuggets
    }

# Whom one fights against: in German, the accusative.
foe-bandit = a bandit
foe-outlaw = an outlaw
foe-claim_jumper = a claim jumper
foe-bank_guard = the bank's guard
foe-train_guard = the train's guard
foe-sheriff = the Sheriff
foe-story = a gunman

die-nugget = a nugget
    .pays = 1 nugget
die-tailings = tailings
    .pays = $10
die-dust = gold dust
    .pays = $10 and another roll
die-gravel = gravel
    .pays = nothing

poker-hand-high_card = high card
poker-hand-pair = a pair
poker-hand-two_pair = two pair
poker-hand-three_of_a_kind = three of a kind
poker-hand-straight = a straight
poker-hand-flush = a flush
poker-hand-full_house = a full house
poker-hand-four_of_a_kind = four of a kind
poker-hand-straight_flush = a straight flush
poker-hand-five_of_a_kind = five of a kind

trigger-spend = Spend $80 or more in town in one action
trigger-legend = Gain 2 or more LP in one action
trigger-points = Gain a Marshal or Wanted point
trigger-outside = End your turn outside town

table-events = Event
table-encounters = Train encounter
table-outlaws = Outlaw
table-claim_jumpers = Claim jumper
table-high_rollers = High roller
table-frontier = Frontier token
table-cattle = Cattle token
table-stories = Story
table-goals = Goal
table-man_in_black = Man in Black

## Why something was gained or lost

cause-income = Income
cause-work = Work
cause-shop = Shopping
cause-travel = Travel
cause-prospect = Prospecting
cause-deposit = Gold sold
cause-heist = Bank heist
cause-train = Train heist
cause-revel = Cabaret
cause-heal = Doctor
cause-frontier = Frontier
cause-cattle = Cattle
cause-longhorn = Longhorns
cause-bandit = Bandits
cause-outlaw = Outlaws
cause-duel = Duel
cause-arrest = Arrest
cause-rob = Robbery
cause-fight = Fight
cause-fight_card = Fight card
cause-sheriff = Sheriff
cause-marshal = Marshal track
cause-wanted = Wanted track
cause-gambler = Gambler track
cause-poker = Poker
cause-faro = Faro
cause-high_roller = High roller
cause-story = Story
cause-goal = Goal
cause-card = Card
cause-item = Item
cause-ability = Ability
cause-limit = Limit
cause-found = Lucky find
cause-man_in_black = Man in Black

## Entries in full

entry-house = House design: ours, not the publisher's.
entry-published = The published effect, in our words.
entry-cards = Cards: { $cards }.
entry-alternate = An alternate from Ante Up (SET-3).
entry-fight-card = Fight card { $rank }
entry-fight-effect = For whoever faces it, win or lose: { $effect }.
entry-rider-card = Man in Black, card { $number }
entry-promo = promo item, an option
entry-upgraded = Upgraded, for { $price } more: { $effect }.
entry-starts = Starts at { $places }.
entry-kit = Kit: { $kit }.
entry-ability = Ability, from 5 LP: { $ability }.
entry-places = New on the board: { $piece }, at { $places }.
entry-hideouts = Bandits appear at the hideouts marked { $letters }.
entry-train = The train moves { $to }.
entry-sheriff-steps =
    { $count ->
        [one] The Sheriff moves up to 1 step.
       *[other] The Sheriff moves up to { $count } steps.
    }
entry-sheriff-to = The Sheriff rides { $to }.
entry-trigger = To place a disc: { $trigger }.
entry-story-reward =
    { $fight ->
        [0] For everyone with a disc on it: { $reward }.
       *[other] Everyone with a disc on it draws a card and fights against { $fight } fight cards. For a win: { $reward }.
    }
entry-story-others = For everyone else: { $reward }.
entry-no-fight = No fight: { $reward }.
entry-fight =
    { $count ->
        [one] The foe plays 1 random card.
       *[other] The foe draws { $count } cards and plays one.
    } For a win: { $reward }.
entry-edge = Your card is worth { $count } less.
entry-loss = A loss also brings: { $reward }.
entry-rounds = Up to { $count } fights in a row, and each win pays.
entry-high-roller = Plays with { $count } cards and wins ties. For a win: { $reward }.
entry-pays = Pays: { $reward }.
entry-frontier = Adds { $number } to the cost of its space.
entry-town = In the town of { $region }.
entry-outside = In { $region }, outside the towns.
entry-letter = Events and stories call it hideout { $letter }.
entry-train-stop = The train stops here, and can then be robbed.
entry-pass = A mountain trail leads from here { $to }.
entry-next-to = Next to: { $places }.

rider-duel = He duels the leader, and gains { $lp } LP if he wins. A Wanted loser is arrested.
rider-rob = He robs the leader. If he wins he gains { $lp } LP, and the loser gives up half their nuggets or, with none, half their money.
rider-ride = He rides { $to }, and gains { $lp } LP if he finds a bandit there.
rider-poker = He rides { $to } for poker with whoever is in town, and gains { $lp } LP if he wins or nobody is there.
rider-penalty = If he does, for each player: { $reward }.
rider-penalty-unwounded = If he does, for each unwounded player: { $reward }.

## Goals

goal-where = Where: { $places }
goal-holding = Have at least { $things }
goal-company =
    { $count ->
        [one] Share the space with another figure
       *[other] Share the space with { $count } other figures
    }
goal-costs = Give up: { $item }
deed-move = Finish a Move
deed-rail = Travel by rail
deed-trail = Cross a mountain pass
deed-work = Work
deed-buy = Buy an item
deed-upgrade = Upgrade an item
deed-prospect = Prospect
deed-deposit = Sell nuggets
deed-revel = Revel at the cabaret
deed-heal = Be healed by the doctor
deed-acquire_cattle = Pick up cattle
deed-wrangle = Drive cattle to a rail station
deed-rustle = Rustle cattle
deed-deliver_longhorn = Deliver a longhorn
deed-frontier = Claim a frontier token
deed-heist_bank = Pull off a bank heist
deed-heist_train = Pull off a train heist
deed-win_fight = Win a fight
deed-lose_fight = Lose a fight
deed-duel = Start a duel and win it
deed-arrest = Arrest a player
deed-rob = Rob a player
deed-beat_bandit = Beat a bandit
deed-beat_outlaw = Beat an outlaw or claim jumper
deed-play_poker = Play poker
deed-win_poker = Win at poker
deed-play_faro = Play Faro
deed-win_faro = Win at Faro
deed-beat_high_roller = Beat a high roller
