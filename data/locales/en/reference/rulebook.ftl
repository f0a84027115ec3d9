### The rulebook, for `/rules`. After a change to the English, write docs/rules.md again with
### `python -m render.words.reference.rulebook > docs/rules.md`. A line break inside a rule reads as a space.

-ruling = [ruling]
-async = [async]
-printed = As printed:

## SET

chapter-SET = Setting up
rule-SET-1 =
    Two to six players race to 15, 20 or 25 LP.
    .title = Players and target
rule-SET-2 =
    The Trading Post stocks one random kind of weapon, one of mount, and some kinds of gear: 2 if
    13-14 kinds of item are in play, 3 for 15-17, 4 for 18 or more. The General Store stocks the
    rest. Promo items are sold in both and are never drawn for the Trading Post.
    .title = The stores' stock
rule-SET-3 =
    Each of Ante Up's five alternate card pairs may replace the base cards of the same rank and
    suit. By default all five do.
    .title = Alternate cards
rule-SET-4 =
    Each frontier space gets a random frontier token, number up. The train starts on its first stop.
    Cattle tokens lie shuffled on the ranch of their colour. Story cards form two piles.
    .title = Tokens, train and stories
rule-SET-5 =
    Event markers go on space 5 of the Gambler, Marshal and Wanted tracks, and on every fifth LP
    space short of the target. The German wording could include the target, but the box has 7
    markers { -ruling }.
    .title = Event markers
rule-SET-6 =
    Resolve one event per two players, rounded up, ignoring Sheriff movement. Where one of them
    offers a choice, it is made at random { -ruling }.
    .title = Opening events
rule-SET-7 =
    Each player is dealt two characters, keeps one, and takes its kit and start space. Starting
    track points pay no rewards, but for Soapy Smith's GP; starting items do fire their "when
    gained" effects. Everyone chooses at once { -async }. { -printed } the same choice, made openly
    round one table; the bot always asks at once.
    .title = Picking characters
rule-SET-8 =
    An event token on a player's start space leaves the game, and a bandit there returns to its
    supply; a high roller and loose nuggets stay { -ruling }. The Sheriff starts on D4. The hideouts
    are filled with bandits, under EVENT-2.
    .title = Sheriff and bandits
rule-SET-9 =
    The most Wanted player goes first; on a tie or with nobody Wanted, a random one of the
    candidates. The other seats are shuffled.
    .title = Who goes first

## TURN

chapter-TURN = A turn
rule-TURN-1 =
    Start, in this order: the train moves to its next stop; start-of-turn effects; income of $20, or
    two cards, or $10 and one card; choose the active weapon and mount. They stay as they were
    unless switched, which is offered once for each kind until the first action { -async }. If the
    one in use is discarded, a spare takes its place at once { -ruling }. { -printed } both are
    chosen right after the income; the bot always offers the switch instead, which comes to the
    same.
    .title = Start of a turn, income
rule-TURN-2 =
    Take up to three actions: Move, a location action, the Action on a card, item or character, or a
    fight with a player. Actions may repeat unless a rule says otherwise. With no action left, the
    turn ends by itself. Actions gained outside one's own action phase are lost, and an Action that
    could do nothing is not offered { -ruling }.
    .title = Three actions
rule-TURN-3 =
    End, in this order: end-of-turn effects; resolve a completed story; discard down to the hand
    limit; a Wanted player scores their row; check END-1.
    .title = End of a turn
rule-TURN-4 =
    A card used for its Action or Reaction is discarded; it reaches the discard pile when the turn
    ends, so that no turn can loop { -ruling }. Reactions and Bonuses cost no action. A player may
    use any number of Reactions, but one copy of each per trigger or fight (FAQ). An empty deck is
    rebuilt from the discards; with both empty, play goes on with the cards there are { -ruling }.
    .title = Actions, Reactions and Bonuses on cards
rule-TURN-5 =
    A character's ability works only while its player has 5 LP or more, and must be unlocked before
    the action it applies to begins.
    .title = Character abilities
rule-TURN-6 =
    Given a choice of penalties, a player picks one they can pay in full; a wound can always be
    picked, and Annie Oakley's discard even with an empty hand. With none, nothing happens
    { -ruling }. Discards are paid before anything is drawn, and a Wanted player is not offered MP
    alone { -ruling }. Rewards to several players are chosen at once and taken in turn order
    { -async }. { -printed } each chooses when their share comes.
    .title = Rewards and penalties
rule-TURN-7 =
    Out of turn, a player settles every optional card effect (Stick 'Em Up, Jackpot, Lady Luck and
    the like) along with their card or bet. A guest at poker or Faro also settles whether to take
    cards or money from the Gambler track. Whether a later question is asked never depends on a hand
    { -async }. { -printed } Reactions and rewards are chosen when they arise. In a fight or after
    winning at gambling, the bot then asks everyone who could be holding a card for it, whether they
    are or not. So it does before the turn ends, if the last action has waited for another player.
    .title = Effects out of turn
rule-TURN-8 =
    When a turn's last action, or its end, must wait for another person, the active player is first
    asked what may follow: loot, a prize, optional effects, a story disc, the Sheriff's ride after a
    story, and which cards would go to the hand limit. Each answer is used only if it comes to that,
    and no more cards are discarded than must be. What could not be foreseen is asked when it arises
    { -async }. { -printed } each is decided when it arises.
    .title = Deciding before a wait

## LIM

chapter-LIM = Limits
rule-LIM-1 =
    A player holds at most $120, 4 nuggets, 3 wounds, 1 cattle token and 3 pieces of gear. Gains
    beyond that are lost, though a wound beyond the third still fires "when wounded" effects. When a
    limit falls, the excess is lost at once. Nobody buys or robs what they cannot hold, and an item
    already owned or an empty supply gives nothing { -ruling }.
    .title = What you can carry
rule-LIM-2 =
    The hand limit is 5 minus wounds, checked only at the end of one's own turn.
    .title = Hand limit
rule-LIM-3 =
    A player keeps at most 3 legendary tokens, returning the lowest. Each scores the LP on its back
    at the end (END-2).
    .title = Legendary tokens
rule-LIM-4 =
    Money and LP never fall below 0. All money is in $10 steps: "half" rounds up to $10, a split pot
    rounds down to $10.
    .title = Money and rounding
rule-LIM-5 =
    Secret to their owner: cards in hand, legendary token values, a carried cattle token's reward,
    goals, and any choice not yet revealed. Secret to all: deck order and the backs of tokens.
    Whatever was drawn, committed, folded, handed over, returned or looked at stays secret until a
    rule shows it; that includes an NPC's and a dealer's unplayed cards and Faro's unturned ones.
    Discards are face up, so a dealer's unplayed cards go under the deck, and a card set aside for a
    guest who declines goes back on top { -ruling }. Money, items, tracks and hand size are public,
    but while several players are answering at once, the public sees only who has answered.
    .title = Secrets

## MOVE

chapter-MOVE = Moving
rule-MOVE-1 =
    A Move takes a player up to 2 steps away, or up to the active mount's speed. Each longhorn
    carried costs 1 step, to a minimum of 1. Mesas cannot be entered. A Move may go out and come
    back to its own space; that is offered only where arriving gains something, such as a loose
    nugget or a delivery.
    .title = A Move, speed
rule-MOVE-2 =
    Entering a space with a bandit, outlaw or claim jumper ends any movement and starts a fight. The
    player picks a destination, and the route avoids such spaces on the way.
    .title = Running into a foe
rule-MOVE-3 =
    A Wanted player cannot enter the Sheriff's space. Becoming Wanted there starts no arrest.
    .title = The Sheriff's space
rule-MOVE-4 =
    Extra steps "after a Move" belong to that Move, and are not available once MOVE-2 has stopped it
    { -ruling }. Movement granted by any other effect is not a Move, and fires nothing that follows
    one.
    .title = Extra steps
rule-MOVE-5 =
    On ending a Move, after any fight, a player picks up as many loose nuggets as they can carry,
    without being asked { -ruling }, and may deliver cattle and longhorns. None of this costs an
    action.
    .title = On arrival, loose nuggets
rule-MOVE-6 =
    On a rail station, an action and $10 take the player to the other station and then up to their
    full speed onward; longhorns slow that ride { -ruling }. It counts as one Move.
    .title = Travel by rail
rule-MOVE-7 =
    On either end of a mountain pass, an action takes the player to the other end and no further. It
    counts as one Move, so extra steps may follow { -ruling }.
    .title = Mountain passes, the trail
rule-MOVE-8 =
    The far station, the far end of a pass and any space that an effect sends a player to are
    entered, so MOVE-2 and MOVE-3 apply. Being taken to an office is not entering { -ruling }.
    .title = Entering a space

## LOC

chapter-LOC = Location actions
rule-LOC-1 =
    Work, on any space with a location or the train: gain $10.
    .title = Work
rule-LOC-2 =
    Shop, at a store: buy and upgrade any number of the items that store stocks. An upgrade costs
    the price again. Nobody owns two of one item. A new weapon or mount may become active at once.
    One gained in another player's turn replaces the one in use no sooner than TURN-1 { -ruling }.
    .title = Shop: buy and upgrade
rule-LOC-3 =
    Prospect, at a mine: roll two prospecting dice. A nugget pays a nugget, tailings $10, gold dust
    $10 and another roll, and gravel nothing.
    .title = Prospect for gold
rule-LOC-4 =
    Deposit, at the bank: each nugget sold pays $20 and 1 LP. Real nuggets are sold before Fool's
    Gold { -ruling }.
    .title = Deposit: sell nuggets
rule-LOC-5 =
    Bank heist: fight a guard with 3 fight cards. A win pays 3 WP and $80; a loss, 1 WP.
    .title = Bank heist
rule-LOC-6 =
    Revel, at the cabaret: buy any number of LP at $30 each.
    .title = Revel at the cabaret
rule-LOC-7 =
    Heal, at the doctor: pay $10, lose all wounds, and draw a card for each.
    .title = Heal at the doctor's
rule-LOC-8 =
    Frontier, on a space with a frontier token: discard cards worth at least the space's number plus
    the token's (2-10 at face value, court cards 10, ace 11). Take the token's reward; it leaves the
    game.
    .title = Explore the frontier
rule-LOC-9 =
    Train heist, on the train's stop: draw a train encounter and follow it. Its guard is an NPC; a
    loss brings the encounter's penalty as well as FIGHT-6.
    .title = Train heist
rule-LOC-10 =
    A player attempts at most one heist a turn, bank or train. (The German book limits the train;
    the later Complete Rules join the two limits.)
    .title = One heist a turn

## COW

chapter-COW = Cattle and longhorns
rule-COW-1 =
    Acquire, an action at a ranch, for a player with no cattle token: take a random one of its
    tokens.
    .title = Pick up cattle
rule-COW-2 =
    Wrangle, on ending a Move at a rail station: 1 MP and the token's reward. A Wanted player gets
    the reward alone { -ruling }.
    .title = Wrangling
rule-COW-3 =
    Rustle, on ending a Move at a ranch of another colour or at the Outlaw Camp: 1 WP and the
    token's reward. With an outlaw in the camp, the player rustles before or after the fight, as
    they prefer. A delivered or lost token is shuffled back into its own ranch.
    .title = Rustling
rule-COW-4 =
    A longhorn is gained by an action on its space, from a frontier token, or by robbery. A player
    may carry any number, beside a cattle token.
    .title = Catch a longhorn
rule-COW-5 =
    On ending a Move at any ranch, rail station or the Outlaw Camp, each longhorn delivered pays 1
    LP and $30, and no track point.
    .title = Deliver longhorns

## FIGHT

chapter-FIGHT = Fights
rule-FIGHT-1 =
    Each side commits one card face down, and the higher value wins (2 low, ace high). The order is:
    start-of-fight effects, commit, reveal, Bonuses and abilities, Reactions, the fight card's
    effect, result. So a Bonus, Shootout included, comes before any Reaction. No value drops below
    2. Cards played are discarded.
    .title = How a fight goes
rule-FIGHT-2 =
    To attack, a player needs a card and a target on their space whom they have not yet attacked
    this turn. The attacker wins ties, also when both players' abilities win ties { -ruling }. The
    defender may decline, and so loses; so does one with no card. The attacker's card is discarded
    all the same. It has no effect as a played card, and the fight still counts as won and lost
    { -ruling }.
    .title = Attacking a player, ties
rule-FIGHT-3 =
    Duel: a winning attacker gains 2 LP. Arrest, by a Marshal against a Wanted player: a winning
    attacker gains 1 MP and the target is arrested. A winning defender gains nothing.
    .title = Duel and arrest
rule-FIGHT-4 =
    Rob: a winning attacker gains 1 WP, takes half the target's money or half their nuggets (rounded
    up), and may take either their cattle token or one longhorn. The victim keeps what the robber
    cannot hold { -ruling }.
    .title = Robbery
rule-FIGHT-5 =
    An NPC draws its number of fight cards and plays one: bandit 2, bank guard 3, Sheriff 4, a token
    or encounter as printed. It wins ties, and its card's effect applies whoever wins. The drawn
    cards are shuffled under the fight deck. The fight cannot be declined; a player with no card
    loses, and no fight card is played { -ruling }.
    .title = Fighting bandits, guards and other NPCs
rule-FIGHT-6 =
    A player who loses any fight gains 1 wound and draws 1 card.
    .title = Losing a fight, wounds
rule-FIGHT-7 =
    Beating a bandit pays 1 LP, or 1 MP if the player is not Wanted and prefers it. Beating an
    outlaw or claim jumper pays the token's reward; a second fight follows only a win { -ruling }.
    Win or lose, the NPC leaves the board.
    .title = Beating a bandit or outlaw
rule-FIGHT-8 =
    The bot picks an NPC's card, without seeing the player's hand or card { -async }. { -printed }
    the player on the right picks it, which is also a game option of its own. The Man in Black needs
    nobody (MIB-2).
    .title = Who picks the NPC's card
rule-FIGHT-9 =
    In a fight between players, each arms optional effects along with their card, and is not asked
    again after the reveal. Whoever is losing spends their next armed effect, until the loser has
    none that helps: first the fixed ones (Stick 'Em Up), and only if they take the lead; otherwise
    Shootout, unless a Reaction has been played; then the chancy ones (Derringer, Carbine). Only
    spent effects are shown. The attacker settles start-of-fight effects and commits first, and may
    not give up their last card to Annie Oakley; the defender does all of theirs in one visit, and
    their Rifle samples the attacker's hand as it was before the commit. Facing an NPC, a player
    arms in the same way out of turn, and on their own turn is asked after the reveal { -async }.
    { -printed } both sides' start-of-fight effects come before either card, nothing is armed, and
    after the reveal whoever is behind is asked, again and again until they pass.
    .title = Arming effects in advance
rule-FIGHT-10 =
    In a void fight both cards are discarded and nobody wins; Shootout forestalls the fight card's
    effect. Both sides then commit again, with no new start-of-fight effects. A side with no card
    loses, and if neither has one the attacker wins. The bot's NPC voids only a fight it would lose
    { -ruling }.
    .title = Void fights

## LAW

chapter-LAW = The Sheriff and arrests
rule-LAW-1 =
    The Sheriff moves only while somebody is Wanted. The player resolving the effect picks his
    route. For him the two rail stations are one step apart, and so are the ends of each pass.
    Bandits and tokens do not stop him. An effect that puts him on a space counts as his entering
    it, and staying put does not. To reach a Wanted player on his own space, he steps out and back
    { -ruling }.
    .title = Moving the Sheriff
rule-LAW-2 =
    When he enters a space with Wanted players he stops, and each of them discards a card. Whoever
    moved him picks one for him to fight. That player may give up, the one exception to FIGHT-5,
    which counts as losing { -ruling }. Losing is an arrest. He may try any number of arrests in a
    turn.
    .title = The Sheriff catches up
rule-LAW-3 =
    An arrested player loses all WP, cattle and longhorns, and half their money and nuggets (rounded
    up). They and the Sheriff go to the office on the board where it happened: D4 or B4. The wound
    and card of FIGHT-6 are taken once. A train encounter can arrest anyone, and a Marshal keeps
    their MP { -ruling }.
    .title = Being arrested
rule-LAW-4 =
    Beating the Sheriff pays nothing. He returns to that board's office { -ruling }. Being placed in
    an office starts no arrest { -ruling }.
    .title = Beating the Sheriff

## TRACK

chapter-TRACK = The tracks
rule-TRACK-1 =
    Marshal spaces 1-9 pay, on reaching them: $20, $20, 2 LP; $30, $30, 4 LP; $40, $40, 6 LP.
    .title = Marshal track
rule-TRACK-2 =
    Wanted spaces 2, 4, 6 and 8 draw a card. At the end of their turn a Wanted player scores 1 LP on
    spaces 1-3, 2 LP on 4-6, and 3 LP on 7-9.
    .title = Wanted track
rule-TRACK-3 =
    On the Marshal and Wanted tracks, each point past 9 is 1 LP instead, and still counts as a point
    gained.
    .title = Past the ninth space
rule-TRACK-4 =
    A Marshal is a player with MP, and a Wanted player one with WP. A Marshal who gains WP loses
    their MP. A Wanted player cannot gain MP, except by an effect that says "even if Wanted", which
    ends their being Wanted. Whoever returns to a track earns its rewards again.
    .title = Marshal or Wanted
rule-TRACK-5 =
    Gambler spaces 1-7 pay: $10 or a card; 1 LP; $10 or a card; 1 legendary token; $20 or two cards;
    2 LP; 2 legendary tokens. The track is open to everyone.
    .title = Gambler track
rule-TRACK-6 =
    Each GP past 7 pays 2 legendary tokens. The German player aid says 2 LP; its rules text and the
    board say tokens { -ruling }.
    .title = Past the Gambler track's end

## EVENT

chapter-EVENT = Events
rule-EVENT-1 =
    The first player to reach or pass an event marker resolves the top event, and the marker leaves
    the game. Events wait until the current action or turn step is over (FAQ; the rulebook says "at
    once"), and then resolve in order. The Man in Black and final scoring fire none. Empty event,
    encounter and story piles are reshuffled { -ruling }.
    .title = When events happen
rule-EVENT-2 =
    An outlaw, claim jumper, longhorn or bandit is placed only on a space with no figure and no
    event or frontier token; otherwise, or with none left in the supply, that placement is skipped.
    The train, the passes and loose nuggets occupy nothing (Complete Rules).
    .title = Placing tokens and bandits
rule-EVENT-3 =
    A high roller is placed in a saloon, whoever stands there (Complete Rules); one to a saloon.
    .title = Placing a high roller
rule-EVENT-4 =
    A fought outlaw or claim jumper, a challenged high roller and a delivered or lost longhorn
    return to their supply.
    .title = Back to the supply

## POKER

chapter-POKER = Poker
rule-POKER-1 =
    An action on a saloon space. The player antes $10 and draws a card; anyone in the same town may
    do the same. The saloon adds $50. Poker, High Stakes, Faro and challenging a high roller all
    count as gambling, for whoever takes part.
    .title = Starting a poker game
rule-POKER-2 =
    If nobody joins, a dealer plays two of 4 cards from the deck, and uses no Bonuses { -ruling }.
    The bot picks its best two { -async }. { -printed } the player on the right picks them, also in
    High Stakes and for a high roller.
    .title = The dealer
rule-POKER-3 =
    Three cards are flopped. Each player adds exactly two from their hand, or their only one. Four
    cards make no straight or flush { -ruling }.
    .title = The flop and your two cards
rule-POKER-4 =
    From high to low: five of a kind, straight flush, four of a kind, full house, flush, straight,
    three of a kind, two pair, pair, high card. Kickers count, an ace is high or low in a straight,
    and suits never break ties. A Cheat in the flop is a plain 2.
    .title = Ranking of poker hands
rule-POKER-5 =
    The winner takes the pot. The active player also picks 1 LP or 1 GP; any other winner gains 1
    GP. If the dealer wins, the pot is gone. Each loser draws a card, and all shown cards are
    discarded.
    .title = Winning the pot
rule-POKER-6 =
    The active player wins any tie they are in, against the dealer too. Other tied players each gain
    1 GP and split the pot; the remainder is lost.
    .title = Ties at poker
rule-POKER-7 =
    The others are asked at once. One who joins pays, draws, sees the flop privately and commits
    their cards in one visit. The active player commits last, knowing who is in, or first where
    TURN-8 applies { -async }. { -printed } players join clockwise, the flop is turned for all, and
    then everyone commits.
    .title = Joining a poker game
rule-POKER-8 =
    An action on any of the three spaces of its saloon, one against one, $20 ante, no money from the
    saloon. The player draws a card; the dealer draws the token's number and wins ties (so say the
    published digests; the tie is not from the German book). A win returns the ante and pays the
    token's reward in place of POKER-5's pot and point; items, abilities and cards still pay. A
    loser draws a card.
    .title = Challenging a high roller

## HIGH

chapter-HIGH = High Stakes poker (an option)
rule-HIGH-1 =
    It adds to ordinary poker and counts as poker. It is started and joined like poker, but joining
    only antes and draws: the flop is public, and cards are chosen after the river. The saloon adds
    $40. A dealer, if nobody joins, draws 5 cards.
    .title = Starting High Stakes poker
rule-HIGH-2 =
    After the flop each player pays $20 more or folds, the active player last. The others decide at
    the same time as each other { -async }. One who cannot pay folds. Folding counts as losing. The
    dealer never folds. { -printed } they join and call clockwise, each knowing the calls before.
    .title = Stay or fold
rule-HIGH-3 =
    When all but one have folded, that one wins at once, paying nothing more.
    .title = Last one in
rule-HIGH-4 =
    Otherwise the house adds $20 (the dealer's $20 is that same $20 { -ruling }), and two more cards
    are turned. Each player uses exactly two hand cards (or their only one) and the best three of
    the five.
    .title = Turn and river
rule-HIGH-5 =
    The winner, active or not, takes the pot, 1 GP and 1 LP. Ties follow POKER-6, and each tied
    winner gains both points.
    .title = Winning at High Stakes

## FARO

chapter-FARO = Faro
rule-FARO-1 =
    An action on a saloon space, for a player with at least $10 { -ruling }. Anyone in the same town
    may join; if anyone does, the active player gains $10, before betting.
    .title = Opening a Faro table
rule-FARO-2 =
    Four fight cards are drawn, and three of them shown.
    .title = The four cards
rule-FARO-3 =
    Each player places one or two bets of $10 or $20, on any of the 13 ranks, both on one rank if
    they like, for no more than the money they hold. Several players may back the same rank.
    .title = Faro bets
rule-FARO-4 =
    The four cards are shuffled. Bets on the first one turned lose. Bets on the second win 1:1 and
    are taken back { -ruling }, and each player who won gains 1 GP, however many bets they had on
    it. A stake stays in the purse until it is lost.
    .title = Losing card, winning card
rule-FARO-5 =
    Each player with a bet left either takes all their bets back or stays for the bonus round.
    .title = Stay or leave
rule-FARO-6 =
    The third card is turned. Every bet on another rank loses; then bets on it win 3:1, and each
    player who won gains 1 GP. The four cards are shuffled under the fight deck.
    .title = Bonus round, jackpot
rule-FARO-7 =
    The others see the three cards, join and bet in one private step, all at once. The active player
    bets last or, if that would mean waiting for another person, first, and so without the $10 of
    FARO-1. Then all bets are shown. A player may answer FARO-5 with their bet, or ask to decide
    after the second card { -async }. { -printed } players join before any card is shown. They bet
    in the open, clockwise with the active player last, and answer FARO-5 in the same order. (The
    rulebook's text has the active player bet last, and its picture first.) Per $1 bet, the exact
    return on a shown rank is 0 if taken back and +1/2 if left for the bonus round; on an unshown
    rank, 0 and -17/20.
    .title = Joining Faro, and the odds

## STORY

chapter-STORY = Story cards
rule-STORY-1 =
    The top card of each pile shows only its trigger. A player who meets one on their own turn may
    put a disc on it, one disc a turn in all. Each player has two discs, which may share a card, and
    may move one when both are out. The disc is offered right after the action that met the trigger,
    and gaining MP or WP also counts at the start of the turn. Until the turn ends, a spare disc
    that paid nothing may be taken back, at no action { -ruling }.
    .title = Placing a story disc
rule-STORY-2 =
    A card is complete with 2 discs, or 3 in a game of five or six.
    .title = A complete story
rule-STORY-3 =
    At the end of that turn the card is read out. Each contributor gets its reward once, bandits
    appear at the hideouts it names, and the active player moves the Sheriff as it says. Discs
    return.
    .title = Reading a story
rule-STORY-4 =
    A fight on a story card is an NPC fight but not a bandit fight.
    .title = Fights in stories

## GOAL

chapter-GOAL = Goal cards (an option)
rule-GOAL-1 =
    Each player gets three of their character's four goals, at random and in secret.
    .title = Secret goals
rule-GOAL-2 =
    A player who meets a goal on their own turn may show it, at no action. Their Nth goal draws N
    legendary tokens; they keep their best, up to one more than they had and at most 3. Goals are
    checked after the start of the turn and after each action, where the player then stands. A
    heist, duel, arrest or robbery counts only for an attacker who wins, and claim jumpers count as
    outlaws { -ruling }.
    .title = Meeting a goal

## MIB

chapter-MIB = The Man in Black (an option, on by default)
rule-MIB-1 =
    He plays only in a game of two, and is a figure but not a player, except for MIB-3. He starts on
    V11, and resolves one of his cards after each round, the last one included. He does not move the
    train. A card's penalty falls only if he removed a bandit, but its new bandits come either way.
    Two players who tie at his poker table split the $50 and each gain 1 LP { -ruling }.
    .title = The Man in Black
rule-MIB-2 =
    He fights as an NPC with 3 fight cards, plays the highest, lowers the opposing card by 1 and
    wins all ties. He takes no wounds or track points and cannot be arrested. His attack cannot be
    declined { -ruling }, and beating it pays nothing.
    .title = How he fights
rule-MIB-3 =
    Players may duel him, or rob him for 1 WP and either $60 or 2 nuggets.
    .title = Attacking him
rule-MIB-4 =
    He scores LP, can trigger the end after his card, and wins if he has the most or ties for it.
    .title = He can win

## END

chapter-END = The end
rule-END-1 =
    A player who ends their turn at or above the target triggers the end. The round is finished, and
    then everyone takes one more turn.
    .title = When the game ends
rule-END-2 =
    Add: each upgraded weapon's and mount's LP; 1 LP per full $60; legendary tokens; 1, 2 or 3 LP
    for Marshal spaces 1-3, 4-6 or 7-9. Subtract 1 LP per wound, but never to a total below 0
    { -ruling }.
    .title = Final scoring
rule-END-3 =
    The most Wanted player gains 3 LP and every other Wanted player 1. If the lead is tied, all
    Wanted players gain 1.
    .title = Most Wanted
rule-END-4 =
    Whoever is furthest along the Gambler track gains 1 LP, as do all tied with them. Nobody does if
    no one has a GP { -ruling }.
    .title = Top gambler
rule-END-5 =
    Most LP wins. Ties go to the most MP or WP, then the most nuggets, then the fewest wounds, and
    are otherwise shared.
    .title = Winning, tie-breaks
