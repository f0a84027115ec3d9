### The nouns of the board game, and what cards and tokens do.

man-in-black = Mann in Schwarz
    .subject = Der **Mann in Schwarz**
    .object = den **Mann in Schwarz**
    .dative = dem Mann in Schwarz
seat = Spieler { $number }

## Counts

count-lp = { $count } LP
count-mp =
    { $count ->
        [one] { $count } Marschall-Punkt
       *[other] { $count } Marschall-Punkte
    }
count-wp =
    { $count ->
        [one] { $count } Wanted-Punkt
       *[other] { $count } Wanted-Punkte
    }
count-gp =
    { $count ->
        [one] { $count } Zockerpunkt
       *[other] { $count } Zockerpunkte
    }
count-nuggets =
    { $count ->
        [one] { $count } Nugget
       *[other] { $count } Nuggets
    }
count-legendary =
    { $count ->
        [one] { $count } Legendenchip
       *[other] { $count } Legendenchips
    }
count-longhorns =
    { $count ->
        [one] { $count } Longhorn
       *[other] { $count } Longhorns
    }
count-cards =
    { $count ->
        [one] { $count } Karte
       *[other] { $count } Karten
    }
count-actions =
    { $count ->
        [one] { $count } Aktion
       *[other] { $count } Aktionen
    }
count-wounds =
    { $count ->
        [one] { $count } Verletzung
       *[other] { $count } Verletzungen
    }
count-steps =
    { $count ->
        [one] { $count } Schritt
       *[other] { $count } Schritte
    }

## Parts of a reward. They are strung together as a list.

reward-nothing = nichts
reward-then = { $sure } und dazu { $either }
reward-even-if-wanted = { $points } (Gesuchte sind damit begnadigt)
reward-dice =
    { $count ->
        [one] 1 Wurf mit dem Schürfwürfel
       *[other] { $count } Würfe mit dem Schürfwürfel
    }{ $cards ->
        [0] { "" }
        [one] { " " }(bei Kies 1 Karte)
       *[other] { " " }(bei Kies { $cards } Karten)
    }
reward-cattle = 1 Viehchip
reward-heal =
    { $count ->
        [one] 1 Verletzung weniger
       *[other] { $count } Verletzungen weniger
    }
reward-discards =
    { $count ->
        [one] 1 Karte abwerfen
       *[other] { $count } Karten abwerfen
    }
reward-random_discards =
    { $count ->
        [one] 1 zufällige Karte abwerfen
       *[other] { $count } zufällige Karten abwerfen
    }
reward-arrest = Verhaftung
kit-gp-pays = { $points } samt Boni
reward-upgrade-weapon = 1 Waffe verbessern
reward-upgrade-mount = 1 Reittier verbessern
reward-upgrade-any = 1 Gegenstand verbessern

## Items and abilities

item-kind-weapon = Waffe
    .any = 1 beliebige Waffe
    .any-upgraded = 1 verbesserte Waffe
item-kind-mount = Reittier
    .any = 1 beliebiges Reittier
    .any-upgraded = 1 verbessertes Reittier
item-kind-misc = Zubehör
    .any = 1 beliebiges Zubehör
    .any-upgraded = 1 verbessertes Zubehör
item-when-gained = Sofort: { $reward }
item-event-when-gained = Sofort: ein Ereignis
item-lp = { $count } LP am Spielende
item-idle = Wirkt erst, wenn verbessert
item-no-effect = Keine Wirkung
trait-speed = Bis zu { $count } Schritte weit
trait-edge = Im Kampf zählt die gegnerische Karte { $count } weniger
trait-edge_outside = Außerhalb der Städte zählt die gegnerische Karte { $count } weniger
trait-hand_limit = Handlimit +{ $count }
trait-nugget_limit =
    { $count ->
        [one] Platz für 1 Nugget mehr
       *[other] Platz für { $count } Nuggets mehr
    }
trait-money_limit = Platz für { $money } mehr
trait-wins_ties = Du gewinnst Gleichstände gegen Mitspieler
fight-card-unstoppable = nichts kann das verhindern
fight-card-lp-only = kein Marschall-Punkt für einen Banditen
fight-card-voids = der Gegner darf den Kampf annullieren, dann gibt es 1 Karte und einen neuen Kampf

## Pieces, dice and hands

piece-outlaw =
    { $count ->
        [one] ein Schurke
       *[other] { $count } Schurken
    }
piece-claim_jumper =
    { $count ->
        [one] ein Goldschürfer
       *[other] { $count } Goldschürfer
    }
piece-high_roller =
    { $count ->
        [one] ein High Roller
       *[other] { $count } High Roller
    }
piece-longhorn =
    { $count ->
        [one] ein Longhorn
       *[other] { $count } Longhorns
    }
piece-bandit =
    { $count ->
        [one] ein Bandit
       *[other] { $count } Banditen
    }
piece-nugget =
    { $count ->
        [one] ein loses Nugget
       *[other] { $count } lose Nuggets
    }

# Whom one fights against: in German, the accusative.
foe-bandit = einen Banditen
foe-outlaw = einen Schurken
foe-claim_jumper = einen Goldschürfer
foe-bank_guard = den Bewacher der Bank
foe-train_guard = den Bewacher des Zuges
foe-sheriff = den Sheriff
foe-story = einen Revolverhelden

die-nugget = Nugget
    .pays = 1 Nugget
die-tailings = Abraum
    .pays = 10 $
die-dust = Goldstaub
    .pays = 10 $ und ein weiterer Wurf
die-gravel = Kies
    .pays = nichts

poker-hand-high_card = höchste Karte
poker-hand-pair = Paar
poker-hand-two_pair = zwei Paare
poker-hand-three_of_a_kind = Drilling
poker-hand-straight = Straße
poker-hand-flush = Flush
poker-hand-full_house = Full House
poker-hand-four_of_a_kind = Vierling
poker-hand-straight_flush = Straight Flush
poker-hand-five_of_a_kind = Fünfling

trigger-spend = Gib mit einer Aktion in der Stadt mindestens 80 $ aus
trigger-legend = Erhalte mit einer Aktion mindestens 2 LP
trigger-points = Erhalte einen Marschall- oder Wanted-Punkt
trigger-outside = Beende deinen Spielzug außerhalb der Städte

table-events = Ereignis
table-encounters = Zugbegegnung
table-outlaws = Schurke
table-claim_jumpers = Goldschürfer
table-high_rollers = High Roller
table-frontier = Frontier-Chip
table-cattle = Viehchip
table-stories = Story
table-goals = Aufgabe
table-man_in_black = Mann in Schwarz

## Why something was gained or lost

cause-income = Einkommen
cause-work = Arbeit
cause-shop = Einkauf
cause-travel = Reise
cause-prospect = Schürfen
cause-deposit = Goldverkauf
cause-heist = Banküberfall
cause-train = Zugüberfall
cause-revel = Cabaret
cause-heal = Arzt
cause-frontier = Frontier
cause-cattle = Vieh
cause-longhorn = Longhorns
cause-bandit = Banditen
cause-outlaw = Schurken
cause-duel = Duell
cause-arrest = Verhaftung
cause-rob = Raub
cause-fight = Kampf
cause-fight_card = Kampfkarte
cause-sheriff = Sheriff
cause-marshal = Marschall-Karriere
cause-wanted = Wanted-Pfad
cause-gambler = Zockerweg
cause-poker = Poker
cause-faro = Faro
cause-high_roller = High Roller
cause-story = Story
cause-goal = Aufgabe
cause-card = Karte
cause-item = Gegenstand
cause-ability = Fähigkeit
cause-limit = Limit
cause-found = Fund
cause-man_in_black = Mann in Schwarz

## Entries in full

entry-house = Hausdesign: von uns, nicht vom Verlag.
entry-published = Die veröffentlichte Wirkung, in unseren Worten.
entry-cards = Karten: { $cards }.
entry-alternate = Eine Alternativkarte aus Ante Up (SET-3).
entry-fight-card = Kampfkarte { $rank }
entry-fight-effect = Wird sie gegen dich gespielt, gilt bei Sieg wie Niederlage: { $effect }.
entry-rider-card = Mann in Schwarz, Karte { $number }
entry-promo = Promo-Gegenstand, optional
entry-upgraded = Verbessert, für weitere { $price }: { $effect }.
entry-starts = Start: { $places }.
entry-kit = Startausrüstung: { $kit }.
entry-ability = Fähigkeit, ab 5 LP: { $ability }.
entry-places = Neu auf dem Spielplan: { $piece }. Ort: { $places }.
entry-hideouts = In den mit { $letters } markierten Verstecken tauchen Banditen auf.
entry-train = Der Zug fährt { $to }.
entry-sheriff-steps =
    { $count ->
        [one] Der Sheriff reitet bis zu 1 Schritt weit.
       *[other] Der Sheriff reitet bis zu { $count } Schritte weit.
    }
entry-sheriff-to = Der Sheriff reitet { $to }.
entry-trigger = Für eine Scheibe: { $trigger }.
entry-story-reward =
    { $fight ->
        [0] Für alle mit einer Scheibe darauf: { $reward }.
       *[other] Alle mit einer Scheibe darauf ziehen 1 Karte und kämpfen gegen { $fight } Kampfkarten. Für einen Sieg: { $reward }.
    }
entry-story-others = Für alle anderen: { $reward }.
entry-no-fight = Kein Kampf: { $reward }.
entry-fight =
    { $count ->
        [one] Der Gegner spielt 1 zufällige Karte.
       *[other] Der Gegner zieht { $count } Karten und spielt eine.
    } Für einen Sieg: { $reward }.
entry-edge = Deine Karte zählt { $count } weniger.
entry-loss = Eine Niederlage bringt außerdem: { $reward }.
entry-rounds = Bis zu { $count } Kämpfe nacheinander, und jeder Sieg wird belohnt.
entry-high-roller = Spielt mit { $count } Karten und gewinnt Gleichstände. Für einen Sieg: { $reward }.
entry-pays = Bringt: { $reward }.
entry-frontier = Erhöht die Kosten seines Feldes um { $number }.
entry-town = In der Stadt { $region }.
entry-outside = In { $region }, außerhalb der Städte.
entry-letter = Ereignisse und Storys nennen es Versteck { $letter }.
entry-train-stop = Hier hält der Zug und kann dann überfallen werden.
entry-pass = Von hier führt ein Bergpass { $to }.
entry-next-to = Grenzt an: { $places }.

rider-duel = Er duelliert sich mit dem, der führt, und erhält bei einem Sieg { $lp } LP. Wer verliert und gesucht wird, wird verhaftet.
rider-rob = Er überfällt den, der führt. Bei einem Sieg erhält er { $lp } LP, und sein Opfer verliert die Hälfte seiner Nuggets oder, ohne Nuggets, seines Geldes.
rider-ride = Er reitet { $to } und erhält { $lp } LP, wenn er dort einen Banditen erwischt.
rider-poker = Er reitet { $to } und pokert mit denen, die in der Stadt sind. Gewinnt er oder ist niemand da, erhält er { $lp } LP.
rider-penalty = Dann gilt für alle: { $reward }.
rider-penalty-unwounded = Dann gilt für alle Unverletzten: { $reward }.

## Goals

goal-where = Wo: { $places }
goal-holding = Habe mindestens: { $things }
goal-company =
    { $count ->
        [one] Teile das Feld mit einer anderen Figur
       *[other] Teile das Feld mit { $count } anderen Figuren
    }
goal-costs = Gib ab: { $item }
deed-move = Beende eine Bewegung
deed-rail = Reise mit dem Zug
deed-trail = Überquere einen Bergpass
deed-work = Arbeite
deed-buy = Kaufe einen Gegenstand
deed-upgrade = Verbessere einen Gegenstand
deed-prospect = Schürfe nach Gold
deed-deposit = Verkaufe Nuggets
deed-revel = Feiere im Cabaret
deed-heal = Lass dich vom Arzt heilen
deed-acquire_cattle = Nimm Vieh auf
deed-wrangle = Treib Vieh zu einem Bahnhof
deed-rustle = Liefere gestohlenes Vieh ab
deed-deliver_longhorn = Liefere ein Longhorn ab
deed-frontier = Hol dir einen Frontier-Chip
deed-heist_bank = Überfalle erfolgreich die Bank
deed-heist_train = Überfalle erfolgreich den Zug
deed-win_fight = Gewinne einen Kampf
deed-lose_fight = Verliere einen Kampf
deed-duel = Fordere zum Duell und gewinne
deed-arrest = Verhafte einen Mitspieler
deed-rob = Raube einen Mitspieler aus
deed-beat_bandit = Besiege einen Banditen
deed-beat_outlaw = Besiege einen Schurken oder Goldschürfer
deed-play_poker = Spiele Poker
deed-win_poker = Gewinne beim Poker
deed-play_faro = Spiele Faro
deed-win_faro = Gewinne beim Faro
deed-beat_high_roller = Schlage einen High Roller
