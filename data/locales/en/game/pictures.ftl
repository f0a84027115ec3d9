### Words drawn in the pictures, and their alt text. Space is tight: keep them short.

## The map

picture-lp = LP
picture-next-stop = next
picture-round =
    { $last ->
        [0] Round { $round }
       *[other] Round { $round } of { $last }
    }
picture-track-lp = Legendary
picture-track-mp = Marshal
picture-track-wp = Wanted
picture-track-wp-pays = pays its LP every turn
picture-track-gp = Gambler
picture-trigger-spend = Spend $80 in town
picture-trigger-legend = Gain 2 LP at once
picture-trigger-points = Gain MP or WP
picture-trigger-outside = End turn out of town
picture-piece-sheriff = Sheriff
picture-piece-train = Train
picture-piece-bandit = Bandit
picture-piece-outlaw = Outlaw
picture-piece-claim_jumper = Claim jumper
picture-piece-high_roller = High roller
picture-piece-longhorn = Longhorn
picture-piece-nugget = Nuggets
picture-key-frontier = Frontier token's cost
picture-key-event = Event marker
picture-key-story = Story trigger
picture-key-cards = Cards in hand
picture-key-wounds = Wounds
picture-key-route = Latest route
picture-cattle = cattle from { $ranch }
picture-open = your choice
picture-costly = with extra steps
picture-start = Where will you start?

## Cards

picture-hand = Your hand
picture-hand-count =
    { $count ->
        [one] 1 card
       *[other] { $count } cards
    }, limit { $limit }
picture-hand-empty = You hold no cards.
picture-shared = On the table
picture-wins = Wins
picture-wins-tie = Wins the tie
picture-loses = Loses
picture-versus = vs.
picture-no-card = No card
picture-counts-as = weakened to { $rank }
picture-fight-duel = Duel
picture-fight-arrest = Arrest
picture-fight-rob = Robbery
picture-fight-bandit = Bandit Fight
picture-fight-outlaw = Outlaw Hunt
picture-fight-claim_jumper = Fight for the Claim
picture-fight-bank_guard = Bank Heist
picture-fight-train_guard = Train Heist
picture-fight-sheriff = The Law Rides In
picture-fight-story = Gunfight
picture-foe-bandit = Bandit
picture-foe-outlaw = Outlaw
picture-foe-claim_jumper = Claim jumper
picture-foe-bank_guard = Bank guard
picture-foe-train_guard = Train guard
picture-foe-sheriff = Sheriff
picture-foe-story = Gunman
picture-poker-poker = Poker
picture-poker-high_stakes = High Stakes Poker
picture-poker-high_roller = The High Roller
picture-poker-man_in_black = Poker in Red Falls
picture-pot = Pot { $money }
picture-wild = wild
picture-dealer = Dealer
picture-folded = Everyone else folded
picture-category-high_card = High card
picture-category-pair = Pair
picture-category-two_pair = Two pair
picture-category-three_of_a_kind = Three of a kind
picture-category-straight = Straight
picture-category-flush = Flush
picture-category-full_house = Full house
picture-category-four_of_a_kind = Four of a kind
picture-category-straight_flush = Straight flush
picture-category-five_of_a_kind = Five of a kind
picture-faro = Faro
picture-faro-deal = One Faro deal
picture-faro-bets = Place your bets
picture-faro-bonus = Faro bonus round
picture-faro-shown = Shown
picture-jackpot = Jackpot

## A turn's best moment

picture-arrested = Behind Bars
picture-wanted = WANTED
picture-wanted-news =
    { $count ->
        [one] { $names } is on the run
       *[other] { $names } are on the run
    }
picture-wanted-terms = Fame every turn, and the law on their heels
picture-last-round = The End Draws Near
picture-last-round-terms = Round { $round } is the last
picture-beats = { $hand } beats { $other }

## The front page

picture-paper = The Frontier Herald
picture-paper-extra = Extra! Extra!
picture-paper-price = Price five cents
picture-paper-dateline = { $players } riders, { $rounds } rounds, and all of it true
picture-race = The Race for Glory
picture-race-note = LP after each round. The dashed line is { $target }.
picture-race-end = End

## Alt text

picture-alt-draft = The map before the first turn. { $names } are choosing their characters.
picture-alt-map = The map in round { $round }.
picture-alt-active = { $name } is to play.
picture-alt-leads = in the lead
picture-alt-arrested = { $name } is behind bars.
picture-alt-poster = A Wanted poster of { $names }.
picture-alt-portraits = Portraits of { $names }.
picture-alt-train = Train: { $space }, next stop { $next }.
picture-alt-close-up = A close-up of the map.
picture-alt-here = You: { $place }.
picture-alt-marked = Marked: { $places }.
picture-alt-hand =
    { $count ->
        [0] Your hand is empty.
       *[other] Your hand: { $cards }.
    }
picture-alt-winner =
    { $count ->
        [one] { $names } wins.
       *[other] { $names } win.
    }
picture-alt-unopposed = { $name } plays no card, and gives up.
picture-alt-tie = The cards are level.
picture-alt-bet = { $money } on { $rank }
picture-alt-paper = A newspaper's front page, with a chart of the race for LP.
