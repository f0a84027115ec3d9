### `/rules`, and the frame of docs/rules.md.

rulebook-title = The rules
rulebook-preface =
    This is the rulebook that the bot follows for Western Legends with Ante Up. `/rules` shows the same
    text in English and German. The page is made from `data/locales/en/rulebook.ftl` and the content
    files by `python -m render.words.rulebook > docs/rules.md`.

    Unmarked rules are the published ones, in our words. Ante Up's come from its German rulebook, which
    wins where editions differ unless a rule names another source. The base game's come from published
    digests of its rulebook, its FAQ and the later Complete Rules. A card's text beats these rules.
rulebook-key =
    - LP, MP, WP and GP are Legendary, Marshal, Wanted and Gambler points.
    - "Card" means poker card, "gear" a miscellaneous item, and "NPC" a foe that is no player.
    - { -ruling } settles a point on which the books are silent or disagree.
    - { -async } changes the order of asking, so that a game does not wait on people one by one.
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

topic-also-SET-1 = LP, Legendary points, victory points
topic-also-LIM-1 = money, maximum
topic-also-LOC-3 = dice, mining, nuggets
topic-also-FIGHT-6 = wounds, damage
topic-also-LAW-1 = Sheriff
topic-also-LAW-3 = jail, prison
topic-also-TRACK-1 = MP, Marshal points
topic-also-TRACK-2 = WP, Wanted points
topic-also-STORY-1 = stories, discs
topic-also-END-1 = last round
topic-also-END-5 = win, how to win, how do I win, who wins, winning, tiebreak
topic-also-weapon = weapon, gun
topic-also-mount = mount, horse
topic-also-misc = gear
topic-also-help = undo, hint, reminders, deadline, standing orders
