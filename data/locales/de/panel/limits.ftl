### What a limit takes away. Each of these stands among a player's gains and losses.

lost-over-limit = { $amount } über dem Limit von { $limit } verloren
lost-left-behind = { $amount } über dem Limit von { $limit } zurückgelassen
lost-wanted = kein Marschall-Punkt für Gesuchte
lost-mp = die Marschall-Karriere ist am Ziel, also bringt ein Punkt stattdessen 1 LP
lost-wp = der Wanted-Pfad ist am Ziel, also bringt ein Punkt stattdessen 1 LP
lost-gp = der Zockerweg ist am Ziel, also bringt ein Punkt stattdessen Chips
lost-wounds =
    { $count ->
        [one] 1 Verletzung erspart, denn mehr als { $limit } gibt es nicht
       *[other] { $count } Verletzungen erspart, denn mehr als { $limit } gibt es nicht
    }
lost-actions =
    { $count ->
        [one] 1 Zusatzaktion verfällt außerhalb der eigenen Aktionen
       *[other] { $count } Zusatzaktionen verfallen außerhalb der eigenen Aktionen
    }
lost-legendary =
    { $count ->
        [one] 1 weiterer Legendenchip gezogen
       *[other] { $count } weitere Legendenchips gezogen
    }, aber { $limit ->
        [one] nur der beste bleibt
       *[other] nur die besten { $limit } bleiben
    }
lost-longhorns =
    { $count ->
        [one] 1 Longhorn weniger, denn der Vorrat ist leer
       *[other] { $count } Longhorns weniger, denn der Vorrat ist leer
    }
lost-cattle = kein Vieh, denn mehr als eine Herde geht nicht
lost-item = kein Gegenstand, denn er ist schon da oder hat keinen Platz
lost-upgrade = keine Verbesserung, denn es gibt nichts zu verbessern

## Warnings on a choice: a limit, and after the choice's name what that costs.

warning-holds-money = du kannst nur { $limit } besitzen
warning-holds-nuggets = du kannst nur { $limit } tragen
warning-limit-falls = du kannst dann weniger tragen
warning-legendary = du behältst nur deine besten 3 Legendenchips
warning-mp = Gesuchte erhalten keine Marschall-Punkte
warning-cattle = du kannst nur eine Herde treiben
warning-item = du hast den Gegenstand schon oder keinen Platz dafür
warning-upgrade = du hast nichts zu verbessern
warning-longhorns = im Vorrat fehlen Longhorns
warning-loses = verschenkt { $amount }
warning-leaves = lässt { $amount } zurück
warning-may-not-fit-money = ein Gewinn passt vielleicht nicht ganz
warning-may-not-fit-nuggets = ein guter Wurf passt vielleicht nicht ganz
warning-rest-is-lost = alles darüber verfällt
warning-in-short = nah am Limit
