### Narration. A message that starts in lower case follows a player's name, and may be joined
### to the next one by "and". The others are whole sentences.

tell-more-in-log = Mehr steht in `/{ command-game } { command-game-log }`.
tell-turn = Runde { $round }: { $name }
tell-character = ist { $character } und beginnt { $at }
tell-income = nimmt Einkommen
tell-notorious = wird gesucht und ist auf freiem Fuß

## Actions

tell-moved-ride = reitet { $to }
tell-moved-rail = fährt mit dem Zug { $to }
tell-moved-trail = zieht über die Berge { $to }
tell-moved-effect = eilt { $to }
tell-work = arbeitet
tell-prospect = schürft nach Gold
tell-deposit = verkauft Gold
tell-heist_bank = überfällt die Bank
tell-heist_train = überfällt den Zug
tell-revel = lässt die Korken knallen
tell-heal = lässt sich zusammenflicken
tell-longhorn = fängt ein Longhorn ein
tell-frontier = erkundet das Land
tell-cattle = nimmt Vieh auf
tell-cattle-stolen = treibt das Vieh von { $name } davon
tell-delivered-wrangle = liefert das Vieh ab
tell-delivered-rustle = verschiebt gestohlenes Vieh
tell-delivered-longhorns =
    { $count ->
        [one] liefert ein Longhorn ab
       *[other] liefert { $count } Longhorns ab
    }
tell-buys = kauft { $item }
tell-upgrades = verbessert { $item }
tell-plays = spielt { $card }
tell-uses = nutzt { $item }
tell-uses-ability = nutzt die Fähigkeit von { $character }
tell-boosted = { $ride } dank *{ $power }*
tell-equips = wechselt zu { $item }
tell-discards = wirft { $cards } ab
tell-rolled = würfelt { $faces }
tell-card-taken = nimmt { $name } eine Karte ab
tell-looked-hand = schaut { $name } in die Karten
tell-looked-token = späht den Chip auf { $space } aus
tell-looked-encounter = späht den Zug aus
tell-disc = macht bei einer Story mit
tell-goal = erfüllt die Aufgabe *{ $title }*

## Among the gains and losses at the end of a line

tell-discarded = { $cards } abgeworfen
tell-item-gained = +{ $item }
tell-item-upgraded = { $item } verbessert
tell-item-downgraded = { $item } nicht mehr verbessert
tell-item-discarded = −{ $item }
tell-item-equipped = { $item } jetzt in Gebrauch

## Fights

tell-faces = kämpft gegen { $foe }
tell-attack-duel = fordert { $name } zum Duell
tell-attack-arrest = will { $name } verhaften
tell-attack-rob = will { $name } ausrauben
tell-revealed = Die Karten: { $cards }.
tell-against = { $first } gegen { $second }
tell-unopposed = ohne Gegenwehr
tell-no-card = kampflos
tell-swapped = tauscht die Karte gegen { $card }
tell-voided = Der Kampf wird annulliert und beginnt von vorn.
tell-wins = gewinnt
tell-loses = verliert
tell-beats = besiegt { $foe }
tell-loses-to = verliert gegen { $foe }
tell-arrested = landet { $at } hinter Gittern

## Poker and Faro

tell-began-poker = eröffnet eine Pokerrunde
tell-began-high_stakes = eröffnet eine Runde High Stakes Poker
tell-began-high_roller = fordert den High Roller heraus
tell-began-man_in_black = setzt sich an den Pokertisch
tell-dealer = Dealer
    .object = den Dealer
tell-high-roller = High Roller
    .object = den High Roller
tell-joins = steigt ein
tell-folds = steigt aus
tell-shared = Auf dem Tisch: { $cards }.
tell-showdown = Auf dem Tisch: { $shared }. Gezeigt: { $hands }.
tell-narrowly = { $hand }, ganz knapp
tell-pot = holt den Pott mit { $pot }
tell-split = { $names } teilen sich den Pott mit { $pot }
tell-faro = eröffnet eine Runde Faro ({ $ranks })
tell-bets = setzt { $bets }
tell-faro-turn = **{ $loser }** verliert, **{ $winner }** gewinnt.
tell-faro-bonus = Bonusrunde für { $names }: Der Jackpot ist **{ $jackpot }**.

## The world

tell-card = { $table }: *{ $title }*.
tell-placed =
    { $count ->
        [one] { $piece } taucht { $at } auf.
       *[other] { $piece } tauchen { $at } auf.
    }
tell-bandits =
    { $count ->
        [one] Ein Bandit verschanzt sich auf { $spaces }.
       *[other] Banditen verschanzen sich auf { $spaces }.
    }
tell-bandit-removed = erledigt den Banditen
tell-end-near = { $name } hat { $target } LP erreicht! Nach dieser Runde haben alle noch einen letzten Spielzug.
tell-game-over =
    { $count ->
        [one] { $names } ist die Legende des Westens, mit { $points } LP!
       *[other] { $names } teilen sich den Ruhm, mit je { $points } LP!
    }

## For one player's eyes

tell-saw-drew = Du ziehst { $cards }.
tell-saw-took = Du nimmst { $name } { $cards } ab.
tell-saw-lost = { $name } nimmt dir { $cards } ab.
tell-saw-saw = { $name } hat { $cards } auf der Hand.
tell-saw-legendary = Wert am Spielende: { $values } LP.
