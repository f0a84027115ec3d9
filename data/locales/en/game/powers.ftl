### What each power does. Every one fits beside a choice: 100 characters, and no full stop.

## Poker cards

power-cheat = In poker, counts as any rank of its suit
power-saddle_up = Action: go to any space in any town
power-sprint = After a Move: go 2 more steps
power-manhunt = Action: move the Sheriff up to 3 steps, and gain 1 LP if you are a Marshal or Wanted
power-payday = Action: gain $30
power-stick_em_up = After the reveal in a fight: the opposing card is worth 2 less
power-reputation = After gaining a Marshal or Wanted point on your turn: gain 1 LP
power-shootout = Played in a fight: you may call it off and fight again
power-wallop = After a Move onto another player: wound them and see their hand
power-instincts = Action: draw 3 cards. If played or discarded another way, draw 1
power-lady_luck = Played in poker: $30 or a card, and both if you lose
power-fools_gold = Sells at the bank like a nugget
power-bulletproof = Played in a fight: take no wounds from it, and heal 1
power-quickdraw = Played against a bandit, guard or the Sheriff: you may cancel their card's effect
power-determination = Action: gain 2 actions
power-living_legend = Action: gain 1 Marshal or Wanted point
power-vendetta = Action: go up to 4 steps to another player, and attack them for free if you like
power-rumors = At the end of your turn: place a story disc without meeting its trigger
power-scout = Action: peek at a face-down token or the next train encounter, then go up to 3 steps
power-jackpot = After you win at gambling: gain 1 Gambler point
power-outfit = Action: shop from both stores' stock, wherever you are

## Items

power-shotgun = Draw a card after winning a fight
power-rifle = Before a fight with a player, see 2 of their cards
power-derringer_cash = After winning a fight, you may discard it for 1 LP
power-derringer_swap = After the reveal, give up the upgrade to swap your card for the deck's top one
power-carbine = After the reveal, you may roll a die: it wins the fight, helps, or loses it
power-mule_deposit = 1 LP for selling 4 or more nuggets
power-horse_step = Discard a card for 1 more step
power-horse_flip = After a Move, give up the upgrade for a card and an action
power-miners_map = After prospecting, you may reroll one die
power-provisions = Action: use it up to draw a card and heal 1 wound
power-ten_gallon = At poker: 1 LP for winning, $10 for losing
power-whiskey = After a Move onto another player, use it up to wound them
power-gazette = After gaining a Marshal, Wanted or Gambler point, use it up for 1 more
power-snake_oil = Action: use it up to roll a prospecting die; the Sheriff then comes next to you

## Characters

power-annie_oakley = As a fight with a player starts, they discard a card or take a wound
power-bass_reeves = Draw a card at the start of your turn
power-billy_the_kid = After a Move onto another player, take $10 or a card from them
power-bloody_knife = You may cross mesas, and heal 1 wound when you do
power-calamity_jane = Draw a card when you place a story disc
power-doc_holliday = Draw a card whenever you are wounded; wounds do not lower your hand limit
power-kit_carson = 1 more step on every Move
power-mary_fields = Gain $10 at the start of your turn, and when you place a story disc
power-wild_bill = At poker: $20 for winning; on losing, keep one of the cards you played
power-wyatt_earp = Your first win over a bandit each turn gives you an action
power-yb_rowdy = Starting a turn outside town, you may discard a card to go up to 3 steps
power-soapy_smith = Roll a prospecting die for each Gambler point you gain
power-maria_barcelo = Starting a turn in town, gain $10 or a card
power-pat_garrett = Action, once a turn: move the Sheriff up to 6 steps, with 1 LP for an arrest
power-poker_alice = Action, once a turn: draw a card and start a poker game wherever you are
power-seth_bullock = Your first win over a bandit each turn draws 2 cards
power-sundance_kid = Action, once a turn: go straight to the train
power-curly_bill = Starting a turn outside town, draw 2 cards and discard 1

## The fine print, for `/rules`

fine-print-manhunt = The LP comes before the Sheriff moves { -ruling }.
fine-print-reputation = Once a turn.
fine-print-shootout = See FIGHT-10.
fine-print-instincts = It draws nothing extra when discarded to the hand limit, or when used for its own Action { -ruling }.
fine-print-lady_luck = Two of them both pay { -ruling }.
fine-print-fools_gold = It takes no room among your nuggets, and is never stolen or confiscated as one { -ruling }.
fine-print-bulletproof = It heals before any Reaction and before the fight card's effect. Its protection ends if the fight is void { -ruling }.
fine-print-quickdraw = It does not work on outlaws, claim jumpers, stories or the Man in Black, cannot cancel the 6, and is offered only when the card would hurt you { -ruling }.
fine-print-rumors = It is that turn's one disc.
fine-print-rifle = The cards are picked at random.
fine-print-derringer_swap = The old card's Bonus has already resolved, and stands. The new card's counts too { -ruling }.
fine-print-carbine = Gold dust wins the fight. Tailings lower the opposing card by 2, a nugget by 1. Gravel loses the fight, with 1 extra wound. It is rolled once a fight, and dust and gravel settle it at once { -ruling }.
fine-print-billy_the_kid = You pick who and which; a card is taken at random { -ruling }.
fine-print-bloody_knife = A mesa counts as a space that you cannot stop on, so rim to rim is 2 steps. When wounded, you take a route over one if it fits the Move. Movement by an effect may cross mesas, but heals nothing { -ruling }.
fine-print-doc_holliday = He draws one card, however many wounds come at once.
fine-print-wild_bill = The card kept is picked at random.
fine-print-poker_alice = Anyone may join, from anywhere. The usual ante and saloon money apply.
fine-print-soapy_smith = It works on anyone's turn. Gravel refills your hand.
fine-print-sundance_kid = It counts as a Move, so extra steps may follow { -ruling }.
