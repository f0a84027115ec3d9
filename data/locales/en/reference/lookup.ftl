### `/rules`, and the frame of docs/rules.md.

rulebook-title = The rules
rulebook-preface =
    This is the rulebook that the bot follows for Western Legends with Ante Up. `/rules` shows the same
    text in English and German. The page is made from `data/locales/en/reference/rulebook.ftl` and the content
    files by `python -m render.words.reference.rulebook > docs/rules.md`.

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

topic-trigger = This is the deed that a story asks for. Do it on your turn while that story is out, and you may put a disc on it for free, which earns you its reward once it is full.
topic-details = The exact rule
topic-unsure = I'm not sure what “{ $text }” is about. Is it one of these?
