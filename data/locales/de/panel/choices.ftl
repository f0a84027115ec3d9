### Choices. A label has room for 80 characters, and its `.does` for 100.

## Actions

verb-move = Bewegen
    .does = Reite zu einem anderen Feld
verb-rail = Mit dem Zug reisen
    .does = Zahl 10 $, fahr zum anderen Bahnhof und reite von dort weiter
verb-trail = Pass überqueren
    .does = Geh ans andere Ende des Bergpasses
verb-work = Arbeiten
    .does = Verdiene 10 $
verb-buy = Kaufen
    .does = Mit einer Aktion kaufst und verbesserst du, so viel du bezahlen kannst
verb-upgrade = Verbessern
    .does = Zahl den Preis noch einmal für die stärkere Seite; sie bringt am Ende LP
verb-prospect = Schürfen
    .does = Wirf 2 Würfel für Nuggets und Geld. Die Bank zahlt je Nugget 20 $ und 1 LP
verb-deposit = Nuggets verkaufen
    .does = Jedes bringt 20 $ und 1 LP
verb-heist_bank = Bank überfallen
    .does = Kampf gegen den Bewacher. Sieg: 80 $, 3 Wanted-Punkte. Niederlage: Verletzung, 1 Wanted-Punkt
verb-heist_train = Zug überfallen
    .does = Meist ein Kampf um verdeckte Beute und Wanted-Punkte. Ist es eine Falle, droht Gefängnis
verb-revel = Feiern
    .does = Kauf LP für je 30 $
verb-heal = Heilen lassen
    .does = Zahl 10 $, heile alle Verletzungen und zieh für jede 1 Karte
verb-cattle = Vieh aufnehmen
    .does = Zum Bahnhof oder zur anderen Ranch treiben: 1 Marschall- oder Wanted-Punkt und eine Belohnung
verb-longhorn = Longhorn einfangen
    .does = Es bremst dich um 1 Schritt und bringt bei Ranch oder Bahnhof 1 LP und 30 $
verb-frontier = Frontier erkunden
    .does = Wirf Karten ab und hol dir die verdeckte Belohnung des Chips
verb-duel = Duellieren
    .does = Spiel die höhere Karte und erhalte 2 LP
verb-arrest = Verhaften
    .does = Besiege einen Gesuchten, sperr ihn ein und erhalte 1 Marschall-Punkt
verb-rob = Ausrauben
    .does = Gewinne den Kampf: die Hälfte des Geldes oder der Nuggets und 1 Wanted-Punkt
verb-use_card = Karte spielen
    .does = Wirf eine Karte für ihre Aktion ab
verb-use_item = Gegenstand nutzen
    .does = Nutze die Aktion eines deiner Gegenstände
verb-use_ability = Fähigkeit nutzen
    .does = Nutze die Aktion deines Charakters
verb-poker = Poker spielen
    .does = Setz 10 $, zieh 1 Karte, gib 2 ab. Wer gewinnt, erhält ab 60 $ und 1 LP oder Zockerpunkt
verb-high_stakes = High Stakes Poker
    .does = Setz 10 $ und später 20 $ mehr. Wer gewinnt, erhält den Pott, 1 LP und 1 Zockerpunkt
verb-faro = Faro spielen
    .does = Setz 10 $ oder 20 $ auf eine Karte. Ein Gewinn bringt bis zum Dreifachen und 1 Zockerpunkt
verb-challenge = High Roller herausfordern
    .does = Setz 20 $ für eine Pokerhand. Bei einem Sieg gibt es sie zurück, dazu eine verdeckte Belohnung
verb-equip = Waffe oder Reittier wechseln
    .does = Kostet keine Aktion
verb-end_turn = Spielzug beenden
    .does = Übrige Aktionen verfallen

choice-buy = { $item } für { $cost } kaufen
choice-upgrade = { $item } für { $cost } verbessern
choice-equip = Wechseln zu: { $item }
choice-gain = Du erhältst { $gains }
choice-win = Sieg: { $gains }
choice-win-arrest = Sieg: Verhaftung, und du erhältst { $gains }
choice-lose = Niederlage: { $gains }
choice-work = { verb-work }
choice-heist_bank = { verb-heist_bank }
choice-deposit =
    { $count ->
        [one] 1 Nugget verkaufen
       *[other] { $count } Nuggets verkaufen
    }
choice-deposit-fakes = Kostet { $count } × { $card }
choice-revel = Für { $count } LP feiern
    .does = Kostet { $cost }
choice-heal =
    { $count ->
        [one] 1 Verletzung heilen
       *[other] { $count } Verletzungen heilen
    }
    .does =
        { $count ->
            [one] Zahl { $cost } und zieh 1 Karte
           *[other] Zahl { $cost } und zieh { $count } Karten
        }
choice-frontier = Frontier erkunden
    .does = Wirf Karten im Wert von mindestens { $count } ab und hol dir die verdeckte Belohnung
choice-duel = Duell mit { $name }
choice-arrest = { $name } verhaften
choice-rob = { $name } ausrauben
choice-rob-man-in-black = Den Mann in Schwarz ausrauben
choice-duel-man-in-black = Duell mit dem Mann in Schwarz
choice-ends-marshal = ⚠ Kostet deine Marschall-Punkte

## Destinations

choice-by-rail = mit dem Zug
choice-by-trail = über den Pass
choice-round-trip = hin und zurück
choice-needs = Mit { $boosts }
choice-costs = Kostet { $cost }
choice-sheriff-catches = Er stellt { $names }
choice-sheriff-stays = Er bleibt, wo er ist
choice-sheriff-distance =
    { $count ->
        [one] 1 Schritt von dir entfernt
       *[other] { $count } Schritte von dir entfernt
    }
arrival-bandit = ⚠ Kampf mit einem Banditen um 1 LP
arrival-outlaw = ⚠ Kampf mit einem Schurken um eine Belohnung
arrival-claim_jumper = ⚠ Kampf mit einem Goldschürfer um eine Belohnung
arrival-nuggets =
    { $count ->
        [one] 1 Nugget aufheben
       *[other] { $count } Nuggets aufheben
    }
arrival-longhorn = Longhorn einfangen
arrival-train = Zug überfallen
arrival-next-stop = Nächster Halt des Zuges
arrival-high-roller = High Roller
arrival-company = Hier: { $names }
arrival-frontier = Erkunden für Karten im Wert von { $worth }
arrival-wrangle = Dein Vieh abliefern
arrival-rustle = Viehdiebstahl (Wanted)
arrival-longhorns =
    { $count ->
        [one] Dein Longhorn abliefern
       *[other] Deine Longhorns abliefern
    }
sheriff = Sheriff

## Replies

choice-wrangle = Vieh abliefern
choice-rustle = Vieh verschieben (Diebstahl)
choice-deliver_longhorns =
    { $count ->
        [one] Longhorn abliefern
       *[other] { $count } Longhorns abliefern
    }
choice-take_money = { $money } nehmen
    .does = Von { $name }
choice-take_card = 1 Karte nehmen
    .does = Zufällig, von { $name }
choice-take_nuggets =
    { $count ->
        [one] 1 Nugget nehmen
       *[other] { $count } Nuggets nehmen
    }
    .does = Von { $name }. Die Bank zahlt für jedes 20 $ und 1 LP
choice-take_cattle = Vieh nehmen
    .does = Abgeliefert bringt es 1 Marschall- oder Wanted-Punkt und eine Belohnung
choice-take_longhorn = 1 Longhorn nehmen
    .does = Es bremst dich um 1 Schritt und bringt abgeliefert 1 LP und 30 $
choice-look_encounter = Die nächste Zugbegegnung
    .does = Sieh, was den nächsten Zugräuber erwartet
choice-give_up = Aufgeben
    .does = Du behältst deine Karten und verlierst den Kampf
choice-join = Für { $cost } einsteigen
    .does = Zieh 1 Karte und spiel um den Pott und 1 Zockerpunkt
choice-fold = Aussteigen
    .does = Du zahlst nichts mehr und verlierst die Runde
choice-leave = Einsätze zurücknehmen
    .does = Du lässt die Bonusrunde aus und riskierst nichts mehr
choice-later = Dann entscheiden
    .does = Du entscheidest nach den ersten zwei Karten; der Tisch wartet so lange auf dich
choice-stay-poker = Für { $cost } dabeibleiben
    .does = Zwei weitere Karten werden aufgedeckt, dann wählst du deine Hand
choice-stay-faro = In die Bonusrunde
    .does = Ein Einsatz auf die dritte Karte gewinnt das { $odds }-Fache und 1 Zockerpunkt; alle anderen sind weg
choice-bet = { $money } auf { $rank }
choice-bet-shown = Eine der vier Karten im Spiel
choice-bet-unshown = Gewagt: Es könnte die verdeckte Karte sein
choice-reroll = Neu werfen: { $face }
    .does = So wie er liegt, bringt der Würfel: { $pays }
choice-disc-on = Bei Story { $pile } mitmachen
choice-disc =
    { $count ->
        [0] Damit ist sie voll
        [one] Dann fehlt noch 1
       *[other] Dann fehlen noch { $count }
    }
choice-disc-way-in = Verdient durch: „{ $trigger }“
choice-worth = Wert { $count }
choice-strength = Stärke { $count }
choice-rank-effect = Für den Spieler: { $effect }
choice-character = Ab { $lp } LP: { $ability }
choice-prefer-lady_luck = 1 Karte statt 30 $
    .does = Bei einem Sieg bringt deine gespielte Karte 1 neue Karte statt 30 $
choice-prefer-gambler_cards = Bonus in Karten
    .does = Ein neuer Zockerpunkt bringt 1 Karte statt 10 $ oder 2 statt 20 $
choice-prefer-money = Bonus in Geld
choice-arm-none =
    { $count ->
        [one] Nein, aufheben
       *[other] Nein, alles aufheben
    }
choice-about-mp = Die Marschall-Karriere bringt Geld und LP
choice-track-pays = Das bringt außerdem { $gains }
choice-fully-wounded = Mehr als 3 Verletzungen kannst du nicht haben
choice-purse-full = Kein Geld: Dein Beutel ist voll
choice-track-full = Statt eines Punkts, denn dort bist du schon am Ziel
choice-heist-undoes = ⚠ Verfällt, sobald du nach diesem Überfall gesucht wirst
choice-about-wp = LP in jedem Spielzug, aber der Sheriff jagt dich
choice-about-gp = Der Zockerweg bringt Geld, Karten, LP und Legendenchips
choice-goal = Aufgabe vorzeigen
    .does =
        { $count ->
            [one] Zieh 1 Legendenchip, der am Ende LP bringt
           *[other] Zieh { $count } Legendenchips und behalte den besten; er bringt am Ende LP
        }
choice-void = Kampf annullieren
    .does = Der Spieler zieht 1 Karte, und beide Seiten spielen neu
choice-use = { $power } nutzen

pass = Nein, danke
pass-shop = Einkauf beenden
pass-equip = Nicht wechseln
pass-deliver = Nicht hier
pass-destination = Hierbleiben
pass-attack = Kein Kampf
pass-reroll = Wurf behalten
pass-react = So lassen
pass-npc_void = So lassen
pass-livestock = Nichts nehmen
pass-story_disc = Nicht mitmachen
pass-poker_join = Nicht mitspielen
pass-faro_join = Nicht mitspielen
pass-faro_second = Ein Einsatz genügt
