### Wörter in den Bildern und ihr Alternativtext. Der Platz ist knapp: kurz halten.

## Die Landkarte

picture-lp = LP
picture-next-stop = danach
picture-round =
    { $last ->
        [0] Runde { $round }
       *[other] Runde { $round } von { $last }
    }
picture-track-lp = Legende
picture-track-mp = Marschall-Karriere
picture-track-wp = Wanted-Pfad
picture-track-wp-pays = bringt die LP pro Spielzug
picture-track-gp = Zockerweg
picture-trigger-spend = 80 $ in der Stadt
picture-trigger-legend = 2 LP auf einmal
picture-trigger-points = Marschall/Wanted +1
picture-trigger-outside = Außerhalb der Stadt
picture-piece-sheriff = Sheriff
picture-piece-train = Zug
picture-piece-bandit = Bandit
picture-piece-outlaw = Schurke
picture-piece-claim_jumper = Goldschürfer
picture-piece-high_roller = High Roller
picture-piece-longhorn = Longhorn
picture-piece-nugget = Goldnuggets
picture-key-frontier = Frontier-Kosten
picture-key-event = Ereignismarker
picture-key-story = Story-Bedingung
picture-key-cards = Handkarten
picture-key-wounds = Verletzungen
picture-key-route = Zuletzt geritten
picture-cattle = Vieh von { $ranch }
picture-open = zur Wahl
picture-costly = mit Extraschritten
picture-start = Wo willst du starten?

## Karten

picture-hand = Deine Karten
picture-hand-count =
    { $count ->
        [one] 1 Karte
       *[other] { $count } Karten
    }, Limit { $limit }
picture-hand-empty = Du hast keine Karten.
picture-shared = Auf dem Tisch
picture-wins = Gewinnt
picture-wins-tie = Siegt im Patt
picture-loses = Verliert
picture-versus = vs.
picture-no-card = Keine Karte
picture-counts-as = geschwächt zu { $rank }
picture-fight-duel = Duell
picture-fight-arrest = Verhaftung
picture-fight-rob = Raub
picture-fight-bandit = Banditenkampf
picture-fight-outlaw = Schurkenjagd
picture-fight-claim_jumper = Kampf um die Mine
picture-fight-bank_guard = Banküberfall
picture-fight-train_guard = Zugüberfall
picture-fight-sheriff = Der Arm des Gesetzes
picture-fight-story = Feuergefecht
picture-foe-bandit = Bandit
picture-foe-outlaw = Schurke
picture-foe-claim_jumper = Goldschürfer
picture-foe-bank_guard = Bewacher
picture-foe-train_guard = Bewacher
picture-foe-sheriff = Sheriff
picture-foe-story = Revolverheld
picture-poker-poker = Poker
picture-poker-high_stakes = High Stakes Poker
picture-poker-high_roller = Der High Roller
picture-poker-man_in_black = Poker in Red Falls
picture-pot = Pott { $money }
picture-wild = Joker
picture-dealer = Dealer
picture-folded = Alle anderen sind ausgestiegen
picture-category-high_card = Höchste Karte
picture-category-pair = Paar
picture-category-two_pair = Zwei Paare
picture-category-three_of_a_kind = Drilling
picture-category-straight = Straße
picture-category-flush = Flush
picture-category-full_house = Full House
picture-category-four_of_a_kind = Vierling
picture-category-straight_flush = Straight Flush
picture-category-five_of_a_kind = Fünfling
picture-faro = Faro
picture-faro-deal = Eine Faro-Runde
picture-faro-bets = Die Einsätze, bitte
picture-faro-bonus = Faro-Bonusrunde
picture-faro-shown = Gezeigt
picture-jackpot = Jackpot

## Der größte Moment eines Zuges

picture-arrested = Hinter Gittern
picture-wanted = WANTED
picture-wanted-news =
    { $count ->
        [one] { $names } ist auf der Flucht
       *[other] { $names } sind auf der Flucht
    }
picture-wanted-terms = Ruhm in jedem Zug, das Gesetz im Nacken
picture-last-round = Das Ende naht
picture-last-round-terms = Nach Runde { $round } ist Schluss
picture-beats = { $hand } schlägt { $other }

## Die Titelseite

picture-paper = Der Prärie-Bote
picture-paper-extra = Extrablatt!
picture-paper-price = Preis: fünf Cent
picture-paper-dateline = { $players } im Sattel, { $rounds } Runden, und alles ist wahr
picture-race = Das Rennen um den Ruhm
picture-race-note = LP nach jeder Runde. Gestrichelt: { $target }.
picture-race-end = Ende

## Alternativtext

picture-alt-draft = Der Spielplan vor dem ersten Spielzug. { $names } wählen ihre Charaktere.
picture-alt-map = Der Spielplan in Runde { $round }.
picture-alt-active = { $name } ist an der Reihe.
picture-alt-leads = in Führung
picture-alt-arrested = { $name } sitzt hinter Gittern.
picture-alt-poster = Ein Steckbrief von { $names }.
picture-alt-portraits = Porträts von { $names }.
picture-alt-train = Zug: { $space }, nächster Halt { $next }.
picture-alt-close-up = Ein Ausschnitt des Spielplans.
picture-alt-here = Du: { $place }.
picture-alt-marked = Markiert: { $places }.
picture-alt-hand =
    { $count ->
        [0] Du hast keine Karten.
       *[other] Deine Karten: { $cards }.
    }
picture-alt-winner =
    { $count ->
        [one] { $names } gewinnt.
       *[other] { $names } gewinnen.
    }
picture-alt-unopposed = { $name } spielt keine Karte und gibt auf.
picture-alt-tie = Die Karten sind gleich hoch.
picture-alt-bet = { $money } auf { $rank }
picture-alt-paper = Die Titelseite einer Zeitung, mit einem Diagramm des Rennens um die LP.
