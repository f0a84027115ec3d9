lobby-pace-relaxed = relaxed
    .about = four days for a turn, one for a question out of turn

## The plan in a few lines

plan-heading = **Your plan until your next turn**
plan-heading-last = **Your plan until the game ends**
plan-any-threat = In any fight
plan-threat-duel = Duel
    .against = Against a duel
plan-threat-rob = Robbery
    .against = Against a robbery
plan-threat-arrest = Arrest
    .against = Against an arrest or the Sheriff
plan-threat-story = Story
    .against = Against a story's gunman
plan-by-stand_in = stand-in's pick
plan-by-highest = highest card
plan-by-lowest = lowest card
plan-gives-up = give up
plan-no-card = no card to play
plan-armed = { $card } with { $arms }
plan-unarmed = { $card }, no effects
plan-gamble-poker = poker
plan-gamble-high_stakes = High Stakes
plan-gamble-faro = Faro
plan-joins = Join { $games }
plan-with-care = with care
plan-declines = No { $games }
plan-keeps = keep { $money }
plan-faro =
    bet { $bets }, { $stays ->
        [0] leave before the bonus
       *[other] stay for the bonus
    }
plan-rewards = Rewards: { $liking }
plan-liking-stand_in = stand-in's pick
plan-liking-money = money first
plan-liking-cards = cards first
plan-liking-points = points first
plan-discards = Next discard: **{ $card }**
plan-asks = 🔔 Ask me instead: { $topics }
plan-who-is-asked = -# 🔔 A turn waits for: { $people }
plan-every-topic = everything
plan-topic-defend = fights
    .about = duels, robberies, arrests, the Sheriff and gunmen
plan-topic-poker = poker
    .about = invitations to poker and High Stakes, and the hand
plan-topic-faro = Faro
    .about = invitations to Faro, and the bets
plan-topic-reward = rewards
    .about = a choice of rewards or items, mostly from a story
plan-topic-discard = discards
    .about = which card to lose to an event or the Sheriff
plan-topic-event = events
    .about = where to move the Sheriff or put a piece
plan-topic-npc = foes' cards
    .about = the card of a neighbour's foe, where the table plays that way

## The editor

plan-change = Change plan
plan-orders = Standing orders
plan-usual-faro = My usual Faro
plan-intro =
    ### Your plan in { $channel }
    -# It answers for you between your turns, and is secret. What names no card carries over to your next game.
plan-only-faro =
    ### Your usual Faro
    You { $faro }.
    -# It serves for the one-tap Faro button on your own turn, and carries over to your next game.
plan-tab-defence = Defence
    .about = -# If a card that you chose leaves your hand, the stand-in picks. Two cards shown: it depends on who attacks.
plan-tab-gambling = Gambling
    .about = -# At poker the stand-in plays your hand, and spares the cards that you chose for defence.
plan-tab-other = More
    .about = -# The stand-in settles events. "Ask me" makes other players' turns wait for you, and the table can see it.
plan-saved = ✅ Saved.
plan-card-gone = ⚠️ That is no longer on offer, so nothing has changed. These menus are up to date.
plan-against-all = Against any attack
plan-menu-card = Card: differs by attack
plan-stance-stand_in = Card: the stand-in's pick
    .about = It weighs the stakes against the card's other uses, and never gives up
plan-stance-highest = Card: my highest
    .about = Whichever that is at the time
plan-stance-lowest = Card: my lowest
    .about = Whichever that is at the time
plan-stance-give_up = Give up
    .about = Lose the fight and keep your cards. A gunman takes no surrender
plan-menu-arms = Effects: differ by attack
plan-arms-stand_in = Effects: the stand-in's pick
plan-arms-none = No effects
plan-menu-joins = Join no game
plan-join = Join { $game }
plan-careful = With care
    .about = Keep my best card for defence, and sit out when my purse has no room for a win
plan-stakes =
    { $count ->
        [one] Faro: one bet, { $bets }
       *[other] Faro: two bets, { $bets }
    }
plan-stay = Faro: stay for the bonus round
    .about = Bets that are still on the table pay 3:1, or are lost
plan-leave = Faro: leave before the bonus round
    .about = Bets that are still on the table come back to you
plan-keep = Always keep { $money }
plan-keep-nothing = Gamble with all my money
plan-discard-stand_in = Discard: the stand-in's pick
plan-discard-lowest = Discard: my lowest card
plan-discard-card = Discard first: { $card }
plan-menu-reward = Rewards…
plan-menu-discard = Discards…
plan-menu-ask = Ask me instead about…
plan-ask = Ask me: { $topic }
plan-repeat =
    { $on ->
        [0] ☐ The same for the rest of this turn
       *[other] ☑ The same for the rest of this turn
    }
plan-repeating =
    { $on ->
        [0] You'll be asked each time.
       *[other] What you answer now also holds for the rest of this turn. At poker, a stand-in plays your later hands.
    }

## The private note

note-button = Note
note-title = A note for your next turn
note-label = Only you see it. Empty deletes it
note-line = 📝 { $note }
note-saved = ✅ Your note will head your next turn.
note-deleted = ✅ You have no note now.

## What was done in a player's name

proxy-heading = **Done in your name**
proxy-attacked-duel = { $rival } challenged you to a duel.
proxy-attacked-rob = { $rival } held you up.
proxy-attacked-arrest = { $rival } came to arrest you.
proxy-faced = You faced { $foe }.
proxy-gave-up = You gave up.
proxy-played = You played **{ $cards }**.
proxy-hosted = { $game } with { $host }:
proxy-sat-out = you sat out.
proxy-joined = you joined.
proxy-laid = you played **{ $cards }**.
proxy-folded = you folded.
proxy-bet = { $money } on { $rank }
proxy-staked = you bet { $bets }.
proxy-bonus =
    { $stays ->
        [0] you left before the bonus round.
       *[other] you stayed for the bonus round.
    }
proxy-discarded = You discarded **{ $cards }**.
proxy-chose = You chose { $what }.
proxy-passed = You passed.
proxy-yes = to agree
proxy-used = { $power } used
proxy-lost-card = { $card } lost
proxy-had-no-card = You had no card to fight with.
proxy-more = -# And { $count } more.

## While waiting

waiting-page-reach = In reach
waiting-page-rivals = Rivals
waiting-page-stores = Stores & discards
waiting-next-move = 🐎 One Move away: { $places }
waiting-reach = **Next turn, from { $place }** at speed { $speed }
waiting-moves =
    { $count ->
        [one] - **1 Move:** { $places }
       *[other] - **{ $count } Moves:** { $places }
    }
waiting-reach-note = 🚂 by rail, for $10 · ⛰️ over a pass · 🃏 with a card for extra steps. The map marks one Move, as the board stands now.
waiting-frontier = cards worth { $worth }
waiting-away =
    { $count ->
        [0] on your space
        [one] 1 step away
       *[other] { $count } steps away
    }
waiting-speed = speed { $speed }
waiting-ability =
    { $lp ->
        [0] **Ability** · { $ability }
       *[other] **Ability** (from { $lp } LP) · { $ability }
    }
waiting-item =
    { $stowed ->
        [0] **{ $item }** · { $effect }
       *[other] **{ $item }** (stowed) · { $effect }
    }
waiting-sold-out = Sold out.
waiting-discards = **Discards** · { $count } in the pile, { $deck } in the deck
