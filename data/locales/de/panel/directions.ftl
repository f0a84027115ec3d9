### Der Weg zu einem Ort, für `/spielplan`, `/regeln` und `/bewegen`.

way-to = **Von { $start } bis { $place }:** { $cost }
way-here = Da stehst du schon: { $place }.
way-none = Dorthin führt kein Weg.
way-barred = Auf { $space } steht der Sheriff, und solange du gesucht wirst, darfst du sein Feld nicht betreten.
way-actions =
    { $count ->
        [one] 1 Aktion
       *[other] { $count } Aktionen
    }
way-steps =
    { $count ->
        [one] 1 Schritt
       *[other] { $count } Schritte
    }
way-fares = { $fare } Fahrgeld
way-fare = Die Fahrt kostet { $fare }, und du hast { $money }.
way-leg-ride = Reite { $spaces }
way-leg-rail = 🚂 Mit dem Zug nach { $spaces }
way-leg-trail = ⛰️ Über den Pass nach { $spaces }
way-foe-bandit = ein Bandit auf { $space }
way-foe-outlaw = ein Schurke auf { $space }
way-foe-claim_jumper = ein Goldschürfer auf { $space }
way-fight = ⚠ { $foe } stellt dich zum Kampf
way-through = ⚠ Im Weg: { $foes }. Kämpfst du dich durch, geht es schneller: { $cost }.
way-round = außen herum
way-blocked = Den Weg zum Ziel ({ $place }) versperrt { $foe }, darum hat sich nichts geändert.
way-offer-fight = - Mit `/{ command-move } { $space }` reitest du hin und kämpfst.
way-offer-round = - Mit `/{ $command } { $space }` beginnst du den Umweg, insgesamt { $count } Schritte.
way-no-nearer = Gerade bringt dich keine Bewegung näher ans Ziel ({ $place }), darum hat sich nichts geändert.
way-unknown = Ich kenne keinen Ort, kein Feld und niemanden namens „{ $text }“. Wähle etwas aus der Liste des Befehls.
way-absent = { $name }: gerade nicht auf dem Spielplan.
way-at = { $name }: { $places }
