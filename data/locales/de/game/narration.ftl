### Narration. A message that starts in lower case follows a player's name, and may be joined
### to the next one by "and". The others are whole sentences.

tell-turn = Runde { $round }: { $name }
tell-character = ist { $character } und beginnt { $at }
tell-income = nimmt Einkommen
tell-kit = nimmt die Startausrüstung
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
tell-revel = feiert im Cabaret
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
tell-uses-up = verbraucht { $item }
tell-ability-of = Fähigkeit von { $character }
tell-boosted = { $ride } dank { $power }
tell-boosted-more = { $ride } und { $power }
tell-equips = wechselt zu { $item }
tell-discards = wirft { $cards } ab, um das Handlimit einzuhalten
tell-rolled = würfelt { $faces }
tell-card-taken = nimmt { $name } eine Karte ab
tell-looked-hand = schaut { $name } in die Karten
tell-looked-how = { $looks } ({ $how })
tell-looked-token = späht den Chip auf { $space } aus
tell-looked-encounter = späht den Zug aus
tell-disc = macht bei einer Story mit, die nach dem Spielzug zahlt, in dem sie voll wird
tell-disc-for = So kommt man in diese Story: { $trigger }.
tell-goal = erfüllt die Aufgabe *{ $title }*

## Among the gains and losses at the end of a line

tell-die = { $faces } gewürfelt
tell-discarded = { $cards } abgeworfen
tell-discarded-at-random = { $card } zufällig abgeworfen
tell-item-gained = { $item } erhalten
tell-gets-cattle = erhält Vieh von der Ranch auf { $ranch }
tell-item-upgraded = { $item } verbessert
tell-item-downgraded = { $item } nicht mehr verbessert
tell-item-discarded = { $item } abgegeben
tell-item-used-up = { $item } verbraucht
tell-item-equipped = { $item } jetzt in Gebrauch

## Fights

tell-faces = kämpft gegen { $foe }
tell-attack-duel = fordert { $name } zum Duell
tell-attack-arrest = will { $name } verhaften
tell-attack-rob = will { $name } ausrauben
tell-revealed = zeigt { $cards }
tell-against = { $first } gegen { $second }
tell-weakened = { $card } geschwächt zu { $rank }
tell-tie-foe = bei Gleichstand gewinnt der Gegner
tell-tie = bei Gleichstand gewinnt, wer angreift
tell-tie-ability = bei Gleichstand entscheidet die Fähigkeit von { $character }
tell-by-die = der Würfel entscheidet, dank { $item }
tell-unopposed = ohne Gegenwehr
tell-no-card = kampflos
tell-swapped = tauscht die Karte gegen { $card }
tell-carbine-dust = würfelt Goldstaub (sofortiger Sieg)
tell-carbine-gravel = würfelt Kies (sofortige Niederlage)
tell-carbine-nugget = würfelt ein Nugget (die gegnerische Karte zählt 1 weniger)
tell-carbine-tailings = würfelt Abraum (die gegnerische Karte zählt 2 weniger)
tell-voided = Damit wird der Kampf annulliert und beginnt von vorn.
tell-voided-by-foe = Die Karte des Gegners annulliert den Kampf, und er beginnt von vorn.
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
tell-folds = steigt aus
tell-joins-poker =
    { $count ->
        [one] { $names } spielt beim Poker mit.
       *[other] { $names } spielen beim Poker mit.
    }
tell-joins-faro =
    { $count ->
        [one] { $names } spielt beim Faro mit.
       *[other] { $names } spielen beim Faro mit.
    }
tell-shared = Auf dem Tisch: { $cards }.
tell-showdown = Auf dem Tisch: { $shared }. Gezeigt: { $hands }.
tell-pot = holt den Pott mit { $pot }
tell-same-hand = jeweils { $hand }; { $decided }
tell-outranks = { $high } schlägt { $low }
tell-kicker = eine Karte mehr entscheidet
tell-tie-host = bei Gleichstand gewinnt, wer eingeladen hat
tell-tie-house = bei Gleichstand gewinnt das Haus
tell-split = { $names } teilen sich den Pott mit { $pot }
tell-faro = eröffnet eine Runde Faro
tell-bets = setzt { $bets }
tell-faro-turn = Einsätze auf **{ $loser }** verlieren, die auf **{ $winner }** gewinnen.
tell-faro-bonus = Bonusrunde für { $names }: Nur **{ $jackpot }** gewinnt, der Jackpot.
tell-faro-missed = Es fallen **{ $loser }** und **{ $winner }**, auf die niemand gesetzt hat.

## The world

tell-card = { $table }: *{ $title }*.
tell-story = Eine Story ist voll und wird erzählt: *{ $title }*.
tell-story-fight = Alle Beteiligten kämpfen gegen einen Revolverhelden. Für einen Sieg: { $reward }.
tell-no_room = Daraus wird nichts: Der Platz auf dem Spielplan ist besetzt.
tell-none_left = Daraus wird nichts: Der Vorrat ist leer.
tell-no_hideout = Es kommen keine neuen Banditen: Ihre Verstecke sind besetzt.
tell-nobody_wanted = Niemand wird gesucht, also bleibt der Sheriff, wo er ist.
tell-sheriff_stays = Der Sheriff bleibt, wo er ist.
tell-nothing_to_rob = Geld oder Gold ist nicht zu holen.
tell-no-bandit = Der Mann in Schwarz sucht einen Banditen und findet keinen.
tell-no-poker = Niemand in der Stadt pokert mit ihm, und das zählt als sein Sieg.
tell-unlocked = ✨ { $name } hat { $lp } LP erreicht und damit die eigene Fähigkeit freigeschaltet.
tell-ability-reads = Sie lautet: *{ $ability }.*
tell-locked = { $name } hat wieder weniger als { $lp } LP, und die eigene Fähigkeit ruht.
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
tell-end-near = { $name } hat das Ziel von { $target } LP erreicht! Nach dieser Runde haben alle noch einen letzten Spielzug.
tell-game-over =
    { $count ->
        [one] { $names } ist die Legende des Westens, mit { $points } LP nach der Schlusswertung!
       *[other] { $names } teilen sich den Ruhm, mit je { $points } LP nach der Schlusswertung!
    }

## For one player's eyes

tell-saw-drew = Du ziehst { $cards }.
tell-saw-took = Du nimmst { $name } { $cards } ab.
tell-saw-lost = { $name } nimmt dir { $cards } ab.
tell-saw-saw = { $name } hat { $cards } auf der Hand.
tell-saw-cattle = Abgeliefert bringt dein Vieh { $reward }.
tell-saw-legendary =
    { $count ->
        [one] Der Chip bringt am Spielende { $values } LP.
       *[other] Die Chips bringen am Spielende { $values } LP.
    }
tell-kept-legendary = Du ziehst Chips mit { $drawn } LP. Deine besten sind { $values }, also hast du zusammen { $total } LP für das Spielende.

## Where a gain or a loss came from. Each follows it, as in "+1 card for losing".

source-power = dank { $power }
source-used-up = für das Verbrauchen von { $item }
source-extra-step = für den Zusatzschritt
source-fight_card = durch die Karte des Gegners
source-marshal = als Marschall
source-wanted = vom Wanted-Pfad
source-gambler = vom Zockerweg
source-limit = wegen des gesunkenen Limits
source-found = dort gefunden
source-sheriff = beim Auftauchen des Sheriffs
source-turned-wanted = für den Wechsel zu den Gesuchten
source-pardoned = durch Begnadigung
source-paid-in = in den Pott gezahlt
source-dealt = ausgeteilt
source-lost-bet = beim Wetten verloren
source-won-bet = beim Wetten gewonnen
source-hosting = als Gastgeber
source-consolation = als Trost
source-before-fight = für den Kampf gezogen
source-prospect = vom Schürfen
source-heist = vom Banküberfall
source-train = vom Zugüberfall
source-frontier = von der Frontier
source-cattle = für das Vieh
source-bandit = für den Sieg über den Banditen
source-outlaw = für den gewonnenen Kampf
source-duel = für das gewonnene Duell
source-arrest = durch die Verhaftung
source-rob = durch den Raub
source-fight = im Kampf
source-poker = beim Poker
source-faro = beim Faro
source-high_roller = vom High Roller
source-story = durch die Story
source-card = durch die gespielte Karte
source-item = durch einen Gegenstand
source-ability = durch eine Fähigkeit
source-man_in_black = durch die Karte des Mannes in Schwarz
