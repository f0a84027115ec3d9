### How players and the board stand, and tips for a first game.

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
score-money = money
score-legendary = legendary tokens
score-marshal = Marshal
score-wanted = Wanted
score-gambler = top gambler
score-wounds = wounds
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

## Tips. Each follows a `tip-where`.

tip-where =
    { $count ->
        [0] **Right here:**
        [one] **{ $place }**, 1 step away:
       *[other] **{ $place }**, { $count } steps away:
    }
tip-deposit = sell your nuggets for $20 and 1 LP each.
tip-prospect = prospect for nuggets, worth $20 and 1 LP each at the bank.
tip-wrangle = deliver your cattle and collect their reward.
tip-cattle = pick up cattle, and drive them to a rail station for a reward.
tip-deliver = deliver your longhorn for 1 LP and $30.
tip-longhorn = catch a longhorn, worth 1 LP and $30 at a ranch.
tip-bandit = your high card may well beat the bandit, for 1 LP.
tip-heist = with so high a card you could rob the bank: $80, and LP every turn while you stay Wanted.
tip-mount = buy a mount, and every Move goes further.
tip-poker = $10 buys a card and a hand of poker, for a pot of $60 and 1 LP.
tip-revel = turn your money into fame, at $30 for 1 LP.
tip-heal = for $10, swap all your wounds for cards.
tip-frontier = your cards are worth enough to claim the token's reward.
