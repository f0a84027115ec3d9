### Die private Ansicht, Meine Karten, Spielplan und Daueraufträge.

panel-play = Spielen
panel-hand = Meine Karten
panel-board = Spielplan
panel-undo = Rückgängig
panel-hint = Tipp
panel-follow = Tipp befolgen
panel-back = Zurück
panel-refresh = Aktualisieren
panel-play-cards = Die besten zwei spielen: { $cards }
panel-play-other-cards = { $cards } spielen
panel-discard-cards = { $cards } abwerfen
panel-none = Nichts davon
panel-usual-faro = Faro wie immer
panel-usual-bets = Wie immer setzen
    .about =
        { $stakes } auf { $count ->
            [one] einen gezeigten Wert
           *[other] zwei gezeigte Werte
        }, { $bonus ->
            [stay] mit
           *[leave] ohne
        } Bonusrunde
    .perks = Zocker-Belohnung und Jackpot-Karte nach deinem Plan
panel-sheriff-to = Sheriff nach { $space }
panel-sheriff-stays = Sheriff bleibt
panel-sheriff-after = Sheriff jagt { $names }
panel-explore-with = Erkunden mit { $cards }
panel-buy-all = { $items } für { $cost } kaufen
panel-pick-again = Etwas anderes wählen
panel-income-cut = { $income } ⚠ Beutel voll
panel-anyway = Trotzdem tun
panel-whole-list = Mehr … (die ganze Liste)
panel-next-page = Mehr …
panel-page-before = Zurück
panel-page-after = Weiter
panel-as-text = Als Text
panel-as-picture = Als Bild

## Knöpfe, die eine Liste öffnen, und die Titel der Menüs

panel-open-move = Bewegen …
panel-open-rail = Mit dem Zug reisen …
panel-open-toward = Auf ein fernes Ziel zureiten …
panel-open-shop = Einkaufen …
panel-open-fight = Kämpfen …
panel-open-more = Mehr …
panel-open-all = Alle Möglichkeiten …
panel-menu-move = Bewegen nach …
panel-menu-toward = Auf ein fernes Ziel zureiten …
panel-menu-rail = Mit dem Zug und dann weiter nach …
panel-menu-shop =
    { $kind ->
        [action] Für 1 Aktion einkaufen …
       *[other] Einkaufen: Waren wählen …
    }
panel-menu-pay = Erkunden, und zahlen mit …
panel-menu-more-and-fights = Kämpfe und weitere Aktionen …
panel-menu-fight = Einen Kampf anfangen …
panel-menu-more = Weitere Aktionen …
panel-menu-all = Wähle …
panel-menu-one = Wähle …
panel-menu-place = Wähle ein Feld …
panel-menu-ranks = Auf andere Werte setzen …
panel-menu-several = Andere Karten wählen …
panel-menu-any = Wähle beliebig viele …
panel-menu-always = Immer so machen …
panel-menu-part = { $heading } ({ $part })

## Auf ein Ziel zureiten

panel-toward-mine = Richtung Mine
panel-toward-bank = Richtung Bank
panel-toward-general_store = Richtung General Store
panel-toward-trading_post = Richtung Trading Post
panel-toward-saloon = Richtung Saloon
panel-toward-cabaret = Richtung Cabaret
panel-toward-doctor = Richtung Arzt
panel-toward-ranch = Richtung Ranch
panel-toward-rail_station = Richtung Bahnhof
panel-toward-outlaw_camp = Richtung Schurkencamp
panel-toward-train = Richtung Zug
panel-toward-frontier = Richtung Frontier-Chip
panel-toward-bandit = Richtung Bandit
panel-toward-outlaw = Richtung Schurke oder Goldschürfer
panel-toward-longhorn = Richtung Longhorn
panel-toward-nuggets = Richtung lose Nuggets
panel-toward-high_roller = Richtung High Roller
panel-toward-named = Richtung { $name }
panel-ride-on-the-way = { $space }, Richtung { $place }
panel-toward-stop =
    { $count ->
        [0] Bringt dich ans Ziel: { $space }
        [one] Bis { $space }, dann fehlt 1 Schritt
       *[other] Bis { $space }, dann fehlen { $count } Schritte
    }

## Zeilen der Ansicht

panel-game-in = -# Deine Partie in { $channel }
panel-your-cards = -# DEINE KARTEN
panel-came-back = **Willkommen zurück.** Der Platz gehört wieder dir.
panel-deadline = ⏳ Ohne deine Antwort geht die Partie { $when } ohne dich weiter.
panel-tip = 💡 { $tip }
panel-hint-is = 💡 Die Wahl des Computers: **{ $choice }**. { $why }
panel-disc-placed = Deine Storyscheibe wurde gratis für dich gelegt (`/abkürzungen`).
panel-disc-placed-undoable = Storyscheibe gratis gelegt. Noch kannst du sie zurücknehmen.
panel-rerolled = Der Kies wurde für dich neu gewürfelt (`/abkürzungen`).
panel-for-nothing = **{ $action }** bringt dir nichts und beendet deinen Spielzug. Bist du sicher?
panel-trip-too-dear = Das macht { $cost }, und du hast { $money }. Es wurde nichts gekauft: Kreuz weniger an.
panel-trip-too-much =
    { $count ->
        [one] Du hast Platz für 1 weiteren Gegenstand
       *[other] Du hast Platz für { $count } weitere Gegenstände
    } neben Waffen und Reittieren. Es wurde nichts gekauft: Kreuz weniger an.
panel-undone = ↩️ Zurückgenommen.
panel-refused = ⚠️ { $why }
panel-stale = ⚠️ Das war schon entschieden, oder die Partie ist weitergegangen. Dieser Klick hat deshalb nichts geändert. So steht es jetzt.
panel-edit-failed = Deine Wahl zählt, aber Discord hat die Ansicht nicht aktualisiert. Spiel mit dieser hier weiter.
panel-not-awaited = Für dich gibt es gerade nichts zu tun. Du wirst angepingt, sobald es so weit ist.
panel-stand-in = Eine Vertretung spielt für dich. Drück **Aktualisieren**, um wieder zu übernehmen.
panel-paused = Die Partie ist pausiert. Der Gastgeber kann sie mit `/partie fortsetzen` weiterlaufen lassen.
panel-over = **Die Partie ist vorbei.**
panel-ended = Diese Partie wurde vorzeitig beendet. `/partie neu` eröffnet eine neue.
panel-no-hand-yet = Deine Karten bekommst du, sobald alle einen Charakter gewählt haben. Drück **Spielen**, um deinen zu wählen.
panel-no-picture = Ich konnte den Spielplan gerade nicht zeichnen, deshalb hier in Worten.
panel-no-games = Du spielst in keiner laufenden Partie mit. Eröffne eine mit `/partie neu` im Kanal eines Servers.
panel-several-games = Du spielst in { $channels }, deshalb weiß ich nicht, welche Partie du meinst. Nutze den Befehl in ihrem Kanal oder drück **Spielen** unter einer ihrer Nachrichten.

## /abkürzungen

switches-heading =
    ### Deine Abkürzungen
    Sie gelten in all deinen Partien.
switch-auto_disc =
    { "**" }Storyscheiben:** { $state ->
        [on] Eine kostenlose wird für dich gelegt, und du kannst sie bis zum Ende deines Spielzugs zurücknehmen. Würde sie ihre Story vollenden, wirst du weiterhin gefragt.
       *[off] Du wirst jedes Mal gefragt.
    }
    .turn =
        { $state ->
            [on] Scheiben für mich legen
           *[off] Bei jeder Scheibe fragen
        }
switch-auto_reroll =
    { "**" }Neu würfeln:** { $state ->
        [on] Darfst du beim Schürfen neu würfeln, geschieht das bei Kies von selbst, denn schlechter wird es nicht.
       *[off] Du wirst jedes Mal gefragt.
    }
    .turn =
        { $state ->
            [on] Kies für mich neu würfeln
           *[off] Vor jedem neuen Wurf fragen
        }
switch-tips =
    { "**" }Ratschläge:** { $state ->
        [on] Deine Ansicht zeigt den besten Weg zu deinem nächsten Punkt.
       *[off] Es werden keine gezeigt.
    }
    .turn =
        { $state ->
            [on] Ratschläge zeigen
           *[off] Ratschläge ausblenden
        }
switches-faro = -# Wie du beim Faro immer setzt, steht in deinem Plan: `/aufträge`.

## Daueraufträge

orders-intro =
    ### Deine Daueraufträge in { $channel }
    Sie antworten in den Spielzügen der anderen für dich, damit niemand wartet. Sie sind geheim und gelten für diese Partie, bis du sie aufhebst.
orders-none = Du hast keine erteilt und wirst deshalb jedes Mal gefragt.
orders-give = Einen Auftrag erteilen …
orders-cancel = Einen Auftrag aufheben …
orders-given = Ab jetzt gilt in dieser Partie **{ $order }**. Mit `/aufträge` änderst du das.
orders-cancelled = Aufgehoben. Du wirst wieder gefragt.
orders-scope-poker = Poker
    .about = Immer wenn dich jemand zum Poker einlädt
orders-scope-faro = Faro
    .about = Immer wenn dich jemand zum Faro einlädt
orders-scope-defend = Verteidigung
    .about = Immer wenn du in einem fremden Spielzug kämpfen musst
orders-scope-reward = Belohnungen
    .about = Immer wenn du in einem fremden Spielzug eine Belohnung wählen darfst
orders-scope-discard = Abwerfen
    .about = Immer wenn du in einem fremden Spielzug abwerfen musst
orders-scope-npc = Gegner
    .about = Immer wenn du die Karte für den Gegner deines Nachbarn wählst
orders-scope-event = Ereignisse
    .about = Immer wenn du in einem fremden Spielzug ein Ereignis abhandelst
order-poker-decline = immer ablehnen
order-poker-join = immer mitspielen, eine Vertretung spielt die Hand
order-faro-decline = immer ablehnen
order-faro-join = immer 10 $ auf einen gezeigten Wert, bis in die Bonusrunde
order-defend-stand_in = eine Vertretung kämpft für mich
order-defend-highest = immer meine höchste Karte spielen
order-defend-lowest = immer meine niedrigste Karte spielen
order-defend-give_up = immer aufgeben
order-reward-stand_in = eine Vertretung wählt
order-reward-money = wenn möglich Geld nehmen
order-reward-cards = wenn möglich Karten nehmen
order-reward-points = wenn möglich Punkte nehmen
order-discard-stand_in = eine Vertretung wählt
order-discard-lowest = immer meine niedrigste Karte
order-npc-stand_in = eine Vertretung wählt
order-event-stand_in = eine Vertretung entscheidet
