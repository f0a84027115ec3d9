### The private panel, My hand, Board and standing orders.

panel-play = Play
panel-hand = My hand
panel-board = Board
panel-undo = Undo
panel-hint = Hint
panel-follow = Follow the hint
panel-back = Back
panel-refresh = Refresh
panel-play-cards = Play the best two: { $cards }
panel-play-other-cards = Play { $cards }
panel-discard-cards = Discard { $cards }
panel-none = None of these
panel-usual-faro = Play Faro, my usual bets
panel-usual-bets = My usual bets
    .about =
        { $stakes } on { $count ->
            [one] a shown rank
           *[other] two shown ranks
        }, { $bonus ->
            [stay] staying for
           *[leave] leaving before
        } the bonus round
    .perks = a win's Gambler reward and Jackpot card go by your plan
panel-sheriff-to = Sheriff to { $space }
panel-sheriff-stays = Sheriff stays
panel-sheriff-after = Sheriff after { $names }
panel-explore-with = Explore with { $cards }
panel-buy-all = Buy { $items } for { $cost }
panel-pick-again = Pick something else
panel-income-cut = { $income } ⚠ purse full
panel-anyway = Do it anyway
panel-whole-list = More… (the whole list)
panel-next-page = More…
panel-page-before = Previous
panel-page-after = Next
panel-as-text = As text
panel-as-picture = As a picture

## Buttons that open a list, and the headings of menus

panel-open-move = Move…
panel-open-rail = Take the train…
panel-open-toward = Ride toward a distant place…
panel-open-shop = Shop…
panel-open-fight = Fight…
panel-open-more = More…
panel-open-all = All choices…
panel-menu-move = Move to…
panel-menu-toward = Ride toward a distant place…
panel-menu-rail = Take the train and ride on to…
panel-menu-shop =
    { $kind ->
        [action] Shop for 1 action: tick what you want…
       *[other] Shop: tick what you want…
    }
panel-menu-pay = Explore, paying with…
panel-menu-more-and-fights = Fights and other actions…
panel-menu-fight = Pick a fight…
panel-menu-more = Other actions…
panel-menu-all = Pick one…
panel-menu-one = Pick one…
panel-menu-place = Pick a space…
panel-menu-ranks = Bet on a rank that isn't shown…
panel-menu-several = Pick other cards…
panel-menu-any = Pick any of these…
panel-menu-always = Always do this…
panel-menu-part = { $heading } ({ $part })

## Riding toward a place

panel-toward-mine = Toward a mine
panel-toward-bank = Toward the bank
panel-toward-general_store = Toward a General Store
panel-toward-trading_post = Toward the Trading Post
panel-toward-saloon = Toward a saloon
panel-toward-cabaret = Toward the cabaret
panel-toward-doctor = Toward the doctor
panel-toward-ranch = Toward a ranch
panel-toward-rail_station = Toward a rail station
panel-toward-outlaw_camp = Toward the Outlaw Camp
panel-toward-train = Toward the train
panel-toward-frontier = Toward a frontier token
panel-toward-bandit = Toward a bandit
panel-toward-outlaw = Toward an outlaw or claim jumper
panel-toward-longhorn = Toward a longhorn
panel-toward-nuggets = Toward loose nuggets
panel-toward-high_roller = Toward a high roller
panel-toward-named = Toward { $name }
panel-ride-on-the-way = { $space }, toward { $place }
panel-toward-stop =
    { $count ->
        [0] Gets you there, to { $space }
        [one] To { $space }, 1 step short
       *[other] To { $space }, { $count } steps short
    }

## Lines of the panel

panel-game-in = -# Your game in { $channel }
panel-your-cards = -# YOUR CARDS
panel-came-back = **Welcome back.** The seat is yours again.
panel-deadline = ⏳ If you haven't answered, the game goes on without you { $when }.
panel-tip = 💡 { $tip }
panel-hint-is = 💡 The computer would pick **{ $choice }**. { $why }
panel-disc-placed = Your free story disc was placed for you (`/shortcuts`).
panel-disc-placed-undoable = Your free story disc was placed for you; you can take it back this turn.
panel-rerolled = The gravel was rerolled for you (`/shortcuts`).
panel-for-nothing = **{ $action }** would gain you nothing, and it ends your turn. Are you sure?
panel-trip-too-dear = That comes to { $cost }, and you have { $money }. Nothing was bought: tick less.
panel-trip-too-much =
    { $count ->
        [one] You have room for 1 more item
       *[other] You have room for { $count } more items
    } besides weapons and mounts. Nothing was bought: tick less.
panel-undone = ↩️ Taken back.
panel-refused = ⚠️ { $why }
panel-stale = ⚠️ That choice was already made, or the game has moved on, so that press changed nothing. Here is where things stand.
panel-edit-failed = Your choice counts, but Discord didn't update the panel. Carry on with this one.
panel-not-awaited = There is nothing for you to do now. You'll be pinged when there is.
panel-stand-in = A stand-in is playing for you. Press **Refresh** to take over again.
panel-paused = The game is paused. The host can carry on with `/game resume`.
panel-over = **The game is over.**
panel-ended = This game was ended early. `/game new` opens another.
panel-no-hand-yet = You get your cards once everyone has picked a character. Press **Play** to pick yours.
panel-no-picture = I couldn't draw the board just now, so here it is in words.
panel-no-games = You aren't in a running game. Open one in a server's channel with `/game new`.
panel-several-games = You are playing in { $channels }, so I can't tell which game you mean. Use the command in that channel, or press **Play** under one of its messages.

## /shortcuts

switches-heading =
    ### Your short cuts
    They hold in all your games.
switch-auto_disc =
    { "**" }Story discs:** { $state ->
        [on] a free one is placed for you, and you can take it back until your turn ends. You are still asked about one that would complete its story.
       *[off] you are asked every time.
    }
    .turn =
        { $state ->
            [on] Place free discs for me
           *[off] Ask me about every disc
        }
switch-auto_reroll =
    { "**" }Rerolls:** { $state ->
        [on] with a Miner's Map, gravel is rerolled for you, since nothing is worse.
       *[off] you are asked every time.
    }
    .turn =
        { $state ->
            [on] Reroll gravel for me
           *[off] Ask me about every reroll
        }
switch-tips =
    { "**" }Tips:** { $state ->
        [on] your panel shows the best way to your next point.
       *[off] none are shown.
    }
    .turn =
        { $state ->
            [on] Show tips
           *[off] Hide tips
        }
switches-faro = -# Your usual Faro bets are part of your plan: `/orders`.

## Standing orders

orders-intro =
    ### Your standing orders in { $channel }
    They answer for you on other players' turns, so that nobody waits. They are secret, and hold for this game until you cancel them.
orders-none = You have given none, so you are asked every time.
orders-give = Give an order…
orders-cancel = Cancel an order…
orders-given = From now on in this game, **{ $order }**. `/orders` changes it.
orders-cancelled = Cancelled. You'll be asked again.
orders-scope-poker = Poker
    .about = Whenever another player invites you to poker
orders-scope-faro = Faro
    .about = Whenever another player invites you to Faro
orders-scope-defend = Defence
    .about = Whenever you have to fight on another player's turn
orders-scope-reward = Rewards
    .about = Whenever you may pick a reward on another player's turn
orders-scope-discard = Discards
    .about = Whenever you have to discard on another player's turn
orders-scope-npc = Foes
    .about = Whenever you pick the card for your neighbour's foe
orders-scope-event = Events
    .about = Whenever you resolve an event on another player's turn
order-poker-decline = always decline
order-poker-join = always join, and let a stand-in play the hand
order-faro-decline = always decline
order-faro-join = always bet $10 on a shown rank, and stay for the bonus
order-defend-stand_in = let a stand-in fight for me
order-defend-highest = always play my highest card
order-defend-lowest = always play my lowest card
order-defend-give_up = always give up
order-reward-stand_in = let a stand-in pick
order-reward-money = take money where I can
order-reward-cards = take cards where I can
order-reward-points = take points where I can
order-discard-stand_in = let a stand-in pick
order-discard-lowest = always my lowest card
order-npc-stand_in = let a stand-in pick
order-event-stand_in = let a stand-in decide
