### Narration. A message that starts in lower case follows a player's name, and may be joined
### to the next one by "and". The others are whole sentences.

tell-turn = Round { $round }: { $name }
tell-character = is { $character }, and starts { $at }
tell-income = takes income
tell-kit = takes the starting kit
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
tell-revel = revels at the cabaret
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
tell-uses-up = uses up { $item }
tell-ability-of = { $character }'s ability
tell-boosted = { $ride } thanks to { $power }
tell-boosted-more = { $ride } and { $power }
tell-equips = switches to { $item }
tell-discards = discards { $cards }, down to the hand limit
tell-rolled = rolls { $faces }
tell-card-taken = takes a card from { $name }
tell-looked-hand = peeks at { $name }'s cards
tell-looked-how = { $looks } { $how }
tell-looked-token = scouts the token on { $space }
tell-looked-encounter = scouts the train
tell-disc = joins a story, which pays after the turn that fills it
tell-disc-for = The way into this story: { $trigger }.
tell-goal = meets the goal *{ $title }*

## Among the gains and losses at the end of a line

tell-die = { $faces } rolled
tell-discarded = { $cards } discarded
tell-discarded-at-random = { $card } discarded at random
tell-item-gained = { $item } gained
tell-gets-cattle = gets cattle from the ranch on { $ranch }
tell-item-upgraded = { $item } upgraded
tell-item-downgraded = { $item } loses its upgrade
tell-item-discarded = { $item } given up
tell-item-used-up = { $item } used up
tell-item-equipped = { $item } now in use

## Fights

tell-faces = fights { $foe }
tell-attack-duel = challenges { $name } to a duel
tell-attack-arrest = moves to arrest { $name }
tell-attack-rob = tries to rob { $name }
tell-revealed = shows { $cards }
tell-against = { $first } against { $second }
tell-weakened = { $card } weakened to { $rank }
tell-tie-foe = the foe wins a tie
tell-tie = the attacker wins a tie
tell-tie-ability = { $character }'s ability wins a tie
tell-by-die = the die of the { $item } decides
tell-unopposed = unopposed
tell-no-card = without playing a card
tell-swapped = swaps the card for { $card }
tell-carbine-dust = rolls gold dust, which wins the fight
tell-carbine-gravel = rolls gravel, which loses the fight
tell-carbine-nugget = rolls a nugget, which weakens the opposing card by 1
tell-carbine-tailings = rolls tailings, which weaken the opposing card by 2
tell-voided = That calls the fight off, and it starts over.
tell-voided-by-foe = The foe's card calls the fight off, and it starts over.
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
tell-folds = folds
tell-joins-poker =
    { $count ->
        [one] { $names } joins the poker game.
       *[other] { $names } join the poker game.
    }
tell-joins-faro =
    { $count ->
        [one] { $names } joins the Faro game.
       *[other] { $names } join the Faro game.
    }
tell-shared = On the table: { $cards }.
tell-showdown = On the table: { $shared }. Hands: { $hands }.
tell-pot = takes the { $pot } pot
tell-same-hand = { $hand } each; { $decided }
tell-outranks = { $high } beats { $low }
tell-kicker = one more card decides
tell-tie-host = the host wins a tie
tell-tie-house = the house wins a tie
tell-split = { $names } split the { $pot } pot
tell-faro = opens a Faro table
tell-bets = bets { $bets }
tell-faro-turn = Bets on **{ $loser }** lose, and bets on **{ $winner }** win.
tell-faro-bonus = Bonus round for { $names }: only **{ $jackpot }** wins, the jackpot.
tell-faro-missed = { "**" }{ $loser }** and **{ $winner }** are turned, and no bet is on either.

## The world

tell-card = { $table }: *{ $title }*.
tell-story = A story is full, and is told: *{ $title }*.
tell-story-fight = Everyone in it fights a gunman, for { $reward }.
tell-no_room = Nothing comes of it: its place on the board is taken.
tell-none_left = Nothing comes of it: all those pieces are in play already.
tell-no_hideout = No new bandits come: their hideouts are taken.
tell-nobody_wanted = Nobody is Wanted, so the Sheriff stays where he is.
tell-sheriff_stays = The Sheriff stays where he is.
tell-nothing_to_rob = There is no money or gold to take.
tell-no-bandit = The Man in Black was after a bandit, and finds none.
tell-no-poker = Nobody in town plays poker with him, and that counts as his win.
tell-unlocked = ✨ { $name } has reached { $lp } LP, which unlocks their ability.
tell-ability-reads = It reads: *{ $ability }.*
tell-locked = { $name } is back under { $lp } LP, and their ability stops working.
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
tell-end-near = { $name } has reached the target of { $target } LP! This round is played out, and then everyone has one last turn.
tell-game-over =
    { $count ->
        [one] { $names } is the legend of the West, with { $points } LP after final scoring!
       *[other] { $names } share the legend, with { $points } LP each after final scoring!
    }

## For one player's eyes

tell-saw-drew = You drew { $cards }.
tell-saw-took = You took { $cards } from { $name }.
tell-saw-lost = { $name } took your { $cards }.
tell-saw-saw = { $name } holds { $cards }.
tell-saw-cattle = Delivered, your cattle pay { $reward }.
tell-saw-legendary =
    { $count ->
        [one] The token is worth { $values } LP at the end.
       *[other] The tokens are worth { $values } LP at the end.
    }
tell-kept-legendary = You drew tokens of { $drawn } LP. Your best are { $values }, so you have { $total } LP in all for the end.

## Where a gain or a loss came from. Each follows it, as in "+1 card for losing".

source-power = thanks to { $power }
source-used-up = for using up { $item }
source-extra-step = for the extra step
source-fight_card = due to the foe's card
source-marshal = from the Marshal track
source-wanted = from the Wanted track
source-gambler = from the Gambler track
source-limit = as the limit has fallen
source-found = found there
source-sheriff = when the Sheriff caught up
source-turned-wanted = for becoming Wanted
source-pardoned = by a pardon
source-paid-in = paid into the pot
source-dealt = dealt
source-lost-bet = lost by betting
source-won-bet = won by betting
source-hosting = for hosting guests
source-consolation = for losing
source-before-fight = drawn for the fight
source-prospect = from prospecting
source-heist = from the bank heist
source-train = from the train heist
source-frontier = from the frontier
source-cattle = for the cattle
source-bandit = for beating the bandit
source-outlaw = for winning the fight
source-duel = for winning the duel
source-arrest = from the arrest
source-rob = from the robbery
source-fight = in the fight
source-poker = at poker
source-faro = at Faro
source-high_roller = from the high roller
source-story = from the story
source-card = from the card played
source-item = due to an item
source-ability = due to an ability
source-man_in_black = due to the Man in Black's card
