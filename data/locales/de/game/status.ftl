### How players and the board stand.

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
    .for = verbesserte Ausrüstung
score-money = Geld
    .for = Bargeld
score-legendary = Legendenchips
    .for = verdeckte Legendenchips
score-marshal = Marschall
    .for = den Rang als Marschall
score-wanted = Wanted
    .for = den Platz auf dem Wanted-Pfad
score-gambler = bester Zocker
    .for = den Zockerweg
score-wounds = Verletzungen
    .for = Verletzungen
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
