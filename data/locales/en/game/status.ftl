### How players and the board stand.

hand-empty = You have no cards.
hand-over-limit = At the end of your turn you discard down to { $count }.
own-ability = **{ $name }** · { $ability }
own-ability-locked = **{ $name }** (from { $lp } LP) · { $ability }
own-item = **{ $item }** · { $effect }
own-item-stowed = **{ $item }** (stowed) · { $effect }
own-legendary = **Legendary tokens** · { $values } LP at the end
own-cattle = **Cattle from { $ranch }** · On delivery: { $reward }
own-goal = **Goal: { $title }** · { $goal }
own-scouted = **Scouted: { $where }** · { $effect }
purse-actions =
    { $count ->
        [0] no actions left
        [one] 1 action left
       *[other] { $count } actions left
    }
purse-lp = **{ $lp }**/{ $target } LP
purse-ending =
    { $count ->
        [0] 🔔 **This is the last round.**
       *[other] 🔔 **The next round is the last.**
    }
status-mp = Marshal { $count }
status-wp = Wanted { $count }
status-gp = Gambler { $count }
status-cattle = cattle from { $ranch }

## Final scores

score-track = { $count } in play
score-upgrades = upgrades
    .for = upgraded gear
score-money = money
    .for = cash in hand
score-legendary = legendary tokens
    .for = hidden legendary tokens
score-marshal = Marshal
    .for = rank as a Marshal
score-wanted = Wanted
    .for = a place among the most Wanted
score-gambler = top gambler
    .for = the Gambler track
score-wounds = wounds
    .for = wounds
score-tiebreak = behind on the tiebreak (`/rules END-5`)

## The board as text

board-heading =
    { $round ->
        [0] Setting up
       *[other] Round { $round }
    } · the race to { $target } LP
board-last-round = The game ends with round { $round }.
board-near = Speed { $speed }. Steps to: { $places }
board-pieces = On the board
board-places = Places
board-sheriff = Sheriff: { $place }
board-train = Train: { $place }, next { $next }
board-bandits = Bandits
board-tokens-outlaw = Outlaws
board-tokens-claim_jumper = Claim jumpers
board-tokens-longhorn = Longhorns
board-high-rollers = High rollers
board-nuggets = Loose nuggets
board-frontier = Frontier tokens (card worth needed)
board-markers = An event comes when someone first reaches
board-marker-lp = LP { $spaces }
board-marker-mp = Marshal { $spaces }
board-marker-wp = Wanted { $spaces }
board-marker-gp = Gambler { $spaces }
board-story =
    Story: { $trigger } · { $count }/{ $needed } discs{ $count ->
        [0] { "" }
       *[other] { " " }({ $names })
    }
board-footnote = ✓ in use · + upgraded · `/rules` with a space, such as D10, lists its neighbours
