lobby-pace-relaxed = gemütlich
    .about = vier Tage für einen Spielzug, einer für eine Zwischenfrage

## Der Plan in wenigen Zeilen

plan-heading = **Dein Plan bis zu deinem nächsten Spielzug**
plan-heading-last = **Dein Plan bis zum Ende der Partie**
plan-any-threat = In jedem Kampf
plan-threat-duel = Duell
    .against = Gegen ein Duell
plan-threat-rob = Raub
    .against = Gegen einen Raub
plan-threat-arrest = Verhaftung
    .against = Gegen eine Verhaftung oder den Sheriff
plan-threat-story = Story
    .against = Gegen den Revolverhelden einer Story
plan-by-stand_in = Wahl der Vertretung
plan-by-highest = höchste Karte
plan-by-lowest = niedrigste Karte
plan-gives-up = aufgeben
plan-no-card = keine Karte auf der Hand
plan-armed = { $card } mit { $arms }
plan-unarmed = { $card }, ohne Effekte
plan-gamble-poker = Poker
plan-gamble-high_stakes = High Stakes
plan-gamble-faro = Faro
plan-joins = Dabei: { $games }
plan-with-care = mit Bedacht
plan-declines = Ohne mich: { $games }
plan-keeps = { $money } behalten
plan-faro =
    Einsatz { $bets }, { $stays ->
        [0] ohne Bonusrunde
       *[other] mit Bonusrunde
    }
plan-rewards = Belohnung: { $liking }
plan-liking-stand_in = Wahl der Vertretung
plan-liking-money = am liebsten Geld
plan-liking-cards = am liebsten Karten
plan-liking-points = am liebsten Punkte
plan-discards = Abwerfen: **{ $card }**
plan-asks = 🔔 Frag mich lieber: { $topics }
plan-who-is-asked = -# 🔔 Ein Spielzug wartet auf: { $people }
plan-every-topic = alles
plan-topic-defend = Kämpfe
    .about = Duelle, Raub, Verhaftungen, der Sheriff und Revolverhelden
plan-topic-poker = Poker
    .about = Einladungen zu Poker und High Stakes, und die Hand
plan-topic-faro = Faro
    .about = Einladungen zum Faro, und die Einsätze
plan-topic-reward = Belohnungen
    .about = die Wahl einer Belohnung oder eines Gegenstands, meist nach einer Story
plan-topic-discard = Abwerfen
    .about = welche Karte ein Ereignis oder der Sheriff dich kostet
plan-topic-event = Ereignisse
    .about = wohin der Sheriff reitet oder eine Figur kommt
plan-topic-npc = Gegnerkarten
    .about = die Karte für den Gegner deines Nachbarn, wenn ihr so spielt

## Den Plan ändern

plan-change = Plan ändern
plan-orders = Daueraufträge
plan-usual-faro = Mein übliches Faro
plan-intro =
    ### Dein Plan in { $channel }
    -# Er antwortet zwischen deinen Spielzügen für dich und ist geheim. Was keine Karte nennt, gilt auch in deiner nächsten Partie.
plan-only-faro =
    ### Dein übliches Faro
    { $faro }
    -# Es gilt für den Faro-Knopf in deinem eigenen Spielzug, auch in deiner nächsten Partie.
plan-tab-defence = Kampf
    .about = -# Verlässt deine gewählte Karte die Hand, wählt die Vertretung. Stehen zwei Karten da, kommt es auf den Angreifer an.
plan-tab-gambling = Zocken
    .about = -# Beim Poker spielt die Vertretung deine Hand und schont dabei die Karten deiner Verteidigung.
plan-tab-other = Mehr
    .about = -# Ereignisse regelt die Vertretung. Mit „Frag mich“ warten fremde Spielzüge auf dich, und alle können das sehen.
plan-saved = ✅ Gespeichert.
plan-card-gone = ⚠️ Das steht nicht mehr zur Wahl, deshalb hat sich nichts geändert. Diese Menüs sind aktuell.
plan-against-all = Gegen jeden Angriff
plan-menu-card = Karte: je nach Angriff
plan-stance-stand_in = Karte: Die Vertretung wählt
    .about = Sie wägt ab, was auf dem Spiel steht, und gibt nie auf
plan-stance-highest = Karte: meine höchste
    .about = Welche das dann auch ist
plan-stance-lowest = Karte: meine niedrigste
    .about = Welche das dann auch ist
plan-stance-give_up = Aufgeben
    .about = Du verlierst und behältst deine Karten. Ein Revolverheld lässt das nicht zu
plan-menu-arms = Effekte: je nach Angriff
plan-arms-stand_in = Effekte: Die Vertretung wählt
plan-arms-none = Keine Effekte
plan-menu-joins = Nirgends mitspielen
plan-join = { $game } mitspielen
plan-careful = Mit Bedacht
    .about = Die beste Karte zur Verteidigung behalten und aussetzen, wenn kein Gewinn mehr in den Beutel passt
plan-stakes =
    { $count ->
        [one] Faro: ein Einsatz, { $bets }
       *[other] Faro: zwei Einsätze, { $bets }
    }
plan-stay = Faro: für die Bonusrunde bleiben
    .about = Was noch liegt, zahlt 3:1 oder ist verloren
plan-leave = Faro: vor der Bonusrunde gehen
    .about = Was noch liegt, bekommst du zurück
plan-keep = Immer { $money } behalten
plan-keep-nothing = Mit meinem ganzen Geld zocken
plan-discard-stand_in = Abwerfen: Die Vertretung wählt
plan-discard-lowest = Abwerfen: meine niedrigste Karte
plan-discard-card = Zuerst abwerfen: { $card }
plan-menu-reward = Belohnungen …
plan-menu-discard = Abwerfen …
plan-menu-ask = Frag mich lieber bei …
plan-ask = Frag mich: { $topic }
plan-repeat =
    { $on ->
        [0] ☐ Genauso für den Rest des Spielzugs
       *[other] ☑ Genauso für den Rest des Spielzugs
    }
plan-repeating =
    { $on ->
        [0] Du wirst jedes Mal gefragt.
       *[other] Was du jetzt antwortest, gilt für den Rest dieses Spielzugs. Beim Poker spielt eine Vertretung deine späteren Hände.
    }

## Die private Notiz

note-button = Notiz
note-title = Eine Notiz für deinen nächsten Spielzug
note-label = Nur du siehst sie. Leer löscht sie
note-line = 📝 { $note }
note-saved = ✅ Deine Notiz steht über deinem nächsten Spielzug.
note-deleted = ✅ Du hast jetzt keine Notiz.

## Was in jemandes Namen geschah

proxy-heading = **In deinem Namen**
proxy-attacked-duel = { $rival } hat dich zum Duell gefordert.
proxy-attacked-rob = { $rival } hat dich überfallen.
proxy-attacked-arrest = { $rival } kam, um dich zu verhaften.
proxy-faced = Du musstest gegen { $foe } kämpfen.
proxy-gave-up = Du hast aufgegeben.
proxy-played = Du hast **{ $cards }** gespielt.
proxy-hosted = { $game } mit { $host }:
proxy-sat-out = Du hast ausgesetzt.
proxy-joined = Du bist eingestiegen.
proxy-laid = Du hast **{ $cards }** gespielt.
proxy-folded = Du bist ausgestiegen.
proxy-bet = { $money } auf { $rank }
proxy-staked = Du hast { $bets } gesetzt.
proxy-bonus =
    { $stays ->
        [0] Du bist vor der Bonusrunde gegangen.
       *[other] Du bist für die Bonusrunde geblieben.
    }
proxy-discarded = Du hast **{ $cards }** abgeworfen.
proxy-chose = Deine Wahl: { $what }.
proxy-passed = Du hast verzichtet.
proxy-yes = ja
proxy-used = { $power } eingesetzt
proxy-lost-card = { $card } verloren
proxy-had-no-card = Für den Kampf hattest du keine Karte.
proxy-more = -# Dazu { $count } weitere.

## Beim Warten

waiting-page-reach = Reichweite
waiting-page-rivals = Rivalen
waiting-page-stores = Läden & Ablage
waiting-next-move = 🐎 Eine Bewegung entfernt: { $places }
waiting-reach = **Im nächsten Spielzug, ab { $place }** mit Tempo { $speed }
waiting-moves =
    { $count ->
        [one] - **1 Bewegung:** { $places }
       *[other] - **{ $count } Bewegungen:** { $places }
    }
waiting-reach-note = 🚂 mit dem Zug, für 10 $ · ⛰️ über einen Pass · 🃏 mit einer Karte für Extraschritte. Das Bild zeigt eine Bewegung, so wie der Spielplan jetzt liegt.
waiting-frontier = Kartenwert { $worth }
waiting-away =
    { $count ->
        [0] auf deinem Feld
        [one] 1 Schritt entfernt
       *[other] { $count } Schritte entfernt
    }
waiting-speed = Tempo { $speed }
waiting-ability =
    { $lp ->
        [0] **Fähigkeit** · { $ability }
       *[other] **Fähigkeit** (ab { $lp } LP) · { $ability }
    }
waiting-item =
    { $stowed ->
        [0] **{ $item }** · { $effect }
       *[other] **{ $item }** (verstaut) · { $effect }
    }
waiting-sold-out = Ausverkauft.
waiting-discards = **Ablage** · { $count } im Ablagestapel, { $deck } im Nachziehstapel
