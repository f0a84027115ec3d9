### How players and the board stand, and tips for a first game.

hand-empty = Du hast keine Karten.
hand-over-limit = Am Ende deines Spielzugs wirfst du bis auf { $count } ab.
own-ability = **{ $name }** · { $ability }
own-ability-locked = **{ $name }** (ab { $lp } LP) · { $ability }
own-item = **{ $item }** · { $effect }
own-item-stowed = **{ $item }** (verstaut) · { $effect }
own-legendary = **Legendenchips** · { $values } LP am Spielende
own-cattle = **Vieh von { $ranch }** · Beim Abliefern: { $reward }
own-goal = **Aufgabe: { $title }** · { $goal }
own-scouted = **Ausgespäht: { $where }** · { $effect }
purse-actions =
    { $count ->
        [0] keine Aktion mehr
        [one] noch 1 Aktion
       *[other] noch { $count } Aktionen
    }
purse-lp = **{ $lp }**/{ $target } LP
purse-ending =
    { $count ->
        [0] 🔔 **Das ist die letzte Runde.**
       *[other] 🔔 **Die nächste Runde ist die letzte.**
    }
status-mp = Marschall { $count }
status-wp = Wanted { $count }
status-gp = Zocker { $count }
status-cattle = Vieh von { $ranch }

## Final scores

score-track = { $count } im Spiel
score-upgrades = Verbesserungen
score-money = Geld
score-legendary = Legendenchips
score-marshal = Marschall
score-wanted = Wanted
score-gambler = bester Zocker
score-wounds = Verletzungen
score-tiebreak = beim Gleichstand unterlegen (`/{ command-rules } END-5`)

## The board as text

board-heading =
    { $round ->
        [0] Aufbau
       *[other] Runde { $round }
    } · das Rennen um { $target } LP
board-last-round = Die Partie endet mit Runde { $round }.
board-near = Tempo { $speed }. Schritte bis: { $places }
board-pieces = Auf dem Spielplan
board-places = Orte
board-sheriff = Sheriff: { $place }
board-train = Zug: { $place }, danach { $next }
board-bandits = Banditen
board-tokens-outlaw = Schurken
board-tokens-claim_jumper = Goldschürfer
board-tokens-longhorn = Longhorns
board-high-rollers = High Roller
board-nuggets = Lose Nuggets
board-frontier = Frontier-Chips (nötiger Kartenwert)
board-markers = Ein Ereignis kommt beim ersten Erreichen von
board-marker-lp = LP { $spaces }
board-marker-mp = Marschall { $spaces }
board-marker-wp = Wanted { $spaces }
board-marker-gp = Zocker { $spaces }
board-story =
    Story: { $trigger } · { $count }/{ $needed } Scheiben{ $count ->
        [0] { "" }
       *[other] { " " }({ $names })
    }
board-footnote = ✓ in Gebrauch · + verbessert · `/{ command-rules }` mit einem Feld wie D10 nennt seine Nachbarn

## Tips. Each follows a `tip-where`.

tip-where =
    { $count ->
        [0] **Gleich hier:**
        [one] **{ $place }**, 1 Schritt entfernt:
       *[other] **{ $place }**, { $count } Schritte entfernt:
    }
tip-deposit = Verkauf deine Nuggets für je 20 $ und 1 LP.
tip-prospect = Schürfe nach Nuggets; die Bank zahlt für jedes 20 $ und 1 LP.
tip-wrangle = Liefere dein Vieh ab und kassiere die Belohnung.
tip-cattle = Nimm Vieh auf und treib es für eine Belohnung zu einem Bahnhof.
tip-deliver = Liefere dein Longhorn für 1 LP und 30 $ ab.
tip-longhorn = Fang ein Longhorn; auf einer Ranch bringt es 1 LP und 30 $.
tip-bandit = Mit deiner hohen Karte hast du gute Chancen gegen den Banditen; ein Sieg bringt 1 LP.
tip-heist = Mit deiner hohen Karte könntest du die Bank überfallen: 80 $ und LP in jedem Spielzug, solange du gesucht wirst.
tip-mount = Kauf ein Reittier, dann kommst du mit jeder Bewegung weiter.
tip-poker = Für 10 $ bekommst du eine Karte und pokerst um 60 $ und 1 LP.
tip-revel = Mach dein Geld zu Ruhm: 1 LP für je 30 $.
tip-heal = Tausch für 10 $ alle Verletzungen gegen Karten.
tip-frontier = Deine Karten reichen, um dir die Belohnung des Chips zu holen.
