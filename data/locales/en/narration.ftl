### Narration. A message that starts in lower case follows a player's name, and may be joined
### to the next one by "and". The others are whole sentences.

tell-more-in-log = More in `/game log`.
tell-turn = Round { $round }: { $name }
tell-character = is { $character }, and starts { $at }
tell-income = takes income
tell-notorious = is Wanted and still at large

## Actions

tell-moved-ride = rides { $to }
tell-moved-rail = takes the train { $to }
tell-moved-trail = crosses the mountains { $to }
tell-moved-effect = heads { $to }
tell-work = works
tell-prospect = pans for gold
tell-deposit = sells gold
tell-heist_bank = holds up the bank
tell-heist_train = holds up the train
tell-revel = paints the town red
tell-heal = gets patched up
tell-longhorn = ropes a longhorn
tell-frontier = explores
tell-cattle = rounds up cattle
tell-cattle-stolen = drives off { $name }'s cattle
tell-delivered-wrangle = delivers the cattle
tell-delivered-rustle = sells rustled cattle
tell-delivered-longhorns =
    { $count ->
        [one] delivers a longhorn
       *[other] delivers { $count } longhorns
    }
tell-buys = buys { $item }
tell-upgrades = upgrades { $item }
tell-plays = plays { $card }
tell-uses = uses { $item }
tell-uses-ability = uses { $character }'s ability
tell-boosted = { $ride } thanks to *{ $power }*
tell-equips = switches to { $item }
tell-discards = discards { $cards }
tell-rolled = rolls { $faces }
tell-card-taken = takes a card from { $name }
tell-looked-hand = peeks at { $name }'s cards
tell-looked-token = scouts the token on { $space }
tell-looked-encounter = scouts the train
tell-disc = joins a story
tell-goal = meets the goal *{ $title }*

## Among the gains and losses at the end of a line

tell-discarded = { $cards } discarded
tell-item-gained = +{ $item }
tell-item-upgraded = { $item } upgraded
tell-item-downgraded = { $item } loses its upgrade
tell-item-discarded = −{ $item }
tell-item-equipped = { $item } now in use

## Fights

tell-faces = fights { $foe }
tell-attack-duel = challenges { $name } to a duel
tell-attack-arrest = moves to arrest { $name }
tell-attack-rob = tries to rob { $name }
tell-revealed = The cards: { $cards }.
tell-against = { $first } against { $second }
tell-unopposed = unopposed
tell-no-card = no card played
tell-swapped = swaps the card for { $card }
tell-voided = The fight is called off, and starts over.
tell-wins = wins
tell-loses = loses
tell-beats = beats { $foe }
tell-loses-to = loses to { $foe }
tell-arrested = lands behind bars { $at }

## Poker and Faro

tell-began-poker = deals a hand of poker
tell-began-high_stakes = deals High Stakes poker
tell-began-high_roller = challenges the high roller
tell-began-man_in_black = sits down to poker
tell-dealer = dealer
    .object = the dealer
tell-high-roller = high roller
    .object = the high roller
tell-joins = joins
tell-folds = folds
tell-shared = On the table: { $cards }.
tell-showdown = On the table: { $shared }. Hands: { $hands }.
tell-narrowly = { $hand }, by a whisker
tell-pot = takes the { $pot } pot
tell-split = { $names } split the { $pot } pot
tell-faro = opens a Faro table ({ $ranks })
tell-bets = bets { $bets }
tell-faro-turn = **{ $loser }** loses, **{ $winner }** wins.
tell-faro-bonus = Bonus round for { $names }: the jackpot is **{ $jackpot }**.

## The world

tell-card = { $table }: *{ $title }*.
tell-placed =
    { $count ->
        [one] { $piece } turns up { $at }.
       *[other] { $piece } turn up { $at }.
    }
tell-bandits =
    { $count ->
        [one] A bandit holes up at { $spaces }.
       *[other] Bandits hole up at { $spaces }.
    }
tell-bandit-removed = guns down the bandit
tell-end-near = { $name } has reached { $target } LP! This round is played out, and then everyone has one last turn.
tell-game-over =
    { $count ->
        [one] { $names } is the legend of the West, with { $points } LP!
       *[other] { $names } share the legend, with { $points } LP each!
    }

## For one player's eyes

tell-saw-drew = You drew { $cards }.
tell-saw-took = You took { $cards } from { $name }.
tell-saw-lost = { $name } took your { $cards }.
tell-saw-saw = { $name } holds { $cards }.
tell-saw-legendary = Worth at the end: { $values } LP.
