### `/rules`, and the frame of docs/rules.md.

rulebook-title = The rules
rulebook-preface =
    This is the rulebook that the bot follows for Western Legends with Ante Up. `/rules` shows the same
    text in English and German. The page is made from `data/locales/en/rulebook.ftl` and the content
    files by `python -m render.words.rulebook > docs/rules.md`.

    Unmarked rules are the published ones, in our words. Ante Up's come from its German rulebook, which
    wins where editions differ unless a rule names another source. The base game's come from published
    digests of its rulebook, its FAQ and the later Complete Rules. A card's text beats these rules.
    The characters' starts and kits rest on one transcription of the cards.
rulebook-key =
    - LP, MP, WP and GP are Legendary, Marshal, Wanted and Gambler points.
    - "Card" means poker card, "gear" a miscellaneous item, and "NPC" a foe that is no player.
    - { -ruling } settles a point on which the books are silent or disagree.
    - { -async } changes the order of asking, so that a game does not wait on people one by one.
      Its printed form follows it, and is played when the game's `interruptions` are set to `table`.
    - [house] marks a face that is wholly or partly our design, not the publisher's.
rulebook-footnote = MP, WP, GP: Marshal, Wanted, Gambler points · NPC: a foe that is no player · { -ruling }: our reading · { -async }: adapted for play by message
rulebook-contents = Look one up by its number, as in `/rules { $number }`.
rulebook-cards = Poker cards
rulebook-fight-cards = Fight cards
rulebook-items = Items
rulebook-characters = Characters

topic-kind-chapter = Chapter
topic-kind-card = Card
topic-kind-item = Item
topic-kind-character = Character
topic-kind-place = Place
topic-spaces = Spaces: { $spaces }.
topic-stock = { $store }, in this game:
topic-stock-varies = Each game shares these out between the two stores:
topic-town = A town. Everyone in it may join a game of poker or Faro in its saloon.
topic-outside = Open country, outside the towns.

rank-J = jack
rank-Q = queen
rank-K = king
rank-A = ace
topic-suit-0 = { $rank } of spades
topic-suit-1 = { $rank } of hearts
topic-suit-2 = { $rank } of diamonds
topic-suit-3 = { $rank } of clubs

topic-also-LIM-1 = money, maximum
topic-also-LOC-3 = dice, mining, nuggets
topic-also-FIGHT-6 = wounds, damage
topic-also-LAW-1 = Sheriff
topic-also-LAW-3 = jail, prison
topic-also-TRACK-1 = MP, Marshal points
topic-also-TRACK-2 = WP, Wanted points
topic-also-END-1 = last round
topic-also-END-5 = win, how to win, how do I win, who wins, winning, tiebreak
topic-also-weapon = weapon, gun
topic-also-mount = mount, horse
topic-also-misc = gear
topic-also-help = undo, hint, reminders, deadline, standing orders, plan, orders, short cuts

## Basic terms. `.also` lists what else people call them.

term-lp =
    LP measure your fame, and **whoever has the most at the end wins**. Once someone reaches the target, usually 15, the round is finished and everyone takes one more turn.

    { "**" }During the game**
    - 1 LP for each nugget sold at the bank, bandit beaten, longhorn delivered, poker game won as host, and $30 spent at the cabaret
    - 2 LP for a duel that you start and win
    - 1 to 3 LP at the end of each turn while you are Wanted
    - More from the Marshal and Gambler tracks, stories and the frontier

    { "**" }At the end**
    - Your legendary tokens, and each upgraded weapon and mount
    - 1 LP for every $60, and 1 less for each wound
    - 1 to 3 LP for a Marshal; 3 for the most Wanted, and 1 for others who are; 1 for the top gambler

    From 5 LP on, your character's ability works.
    .title = Legendary points (LP)
    .also = LP, Legendary points, points, victory points, score, scoring, fame
term-legendary =
    Each token has a number on its back that only you see, and **scores that many LP at the end of the game**. Until then it does not count towards the target. You keep your best 3, and any others go back.

    Tokens come from the Gambler track, the frontier, goals and some foes. `/hand` shows what yours are worth.
    .title = Legendary tokens
    .also = legendary token, token, tokens
term-story =
    Two stories lie face down, and each names a deed, such as ending your turn outside town. Do it, and you may join that story, once a turn and for free: a disc of yours goes on it.

    A story is full with 2 discs, or 3 in a game of five or six. It is then told at the end of the turn, and **everyone in it gets its reward**, sometimes after a fight. It may also move the Sheriff or bring out bandits. `/board` shows both stories.
    .title = Stories
    .also = story, disc, discs, story disc
term-stock =
    One action at a store buys as much as you can pay for. Paying the price again upgrades a weapon or mount, which then also scores LP at the end.
    .title = What the stores sell
    .also = stock, store, stores, shop, prices, items
