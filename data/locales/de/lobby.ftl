### Die Lobby, die Optionen des Gastgebers und die Antworten auf `/partie`.

lobby-heading = ## 🤠 Western Legends: { $count } von { $most } Plätzen besetzt
lobby-started = ## 🤠 Western Legends: Die Partie läuft
lobby-closed = Diese Lobby ist geschlossen. `/partie neu` eröffnet eine neue.
lobby-join = Beitreten
lobby-leave = Verlassen
lobby-add-computer = Computerspieler hinzufügen
lobby-options = Optionen
lobby-start = Starten
lobby-host = Gastgeber
lobby-away = abwesend, eine Vertretung spielt
lobby-computer = Computer ({ $traits })
lobby-target = **Ziel:** { $lp } Legendenpunkte (LP)
lobby-pace = **Tempo:** { $pace } · { $about }
lobby-variants = **Varianten:** { $variants }
lobby-no-variants = keine
lobby-all-alternates = die Alternativkarten aus Ante Up
lobby-language = **Sprache:** { $language }
lobby-open = **Offen für:** alle
lobby-invited =
    { "**" }Offen für:** Eingeladene{ $count ->
        [0] . Der Gastgeber lädt unter **Optionen** ein.
       *[other] : { $people }
    }
lobby-next =
    { $count ->
        [0] Der Gastgeber drückt **Starten**, sobald alle da sind.
       *[other] Es fehlt noch jemand: Drück **Beitreten**, oder der Gastgeber fügt einen Computerspieler hinzu.
    }
lobby-closes = -# Neu hier? `/hilfe` erklärt das Spiel. Ohne Start schließt diese Lobby { $when }.
lobby-you-joined = Du hast einen Platz. Du wirst angepingt, wenn die Partie beginnt.
lobby-you-left = Du hast die Lobby verlassen.
lobby-leave-by-command = Diese Partie hat begonnen. `/partie verlassen` gibt deinen Platz an einen Computerspieler.
lobby-added = **{ $name }** nimmt Platz: { $mind }.

## Das Formular des Gastgebers

lobby-options-intro =
    ### Optionen der Partie
    Jede Änderung gilt sofort und erscheint in der Lobby. Im zweiten Menü stehen die Varianten: Aufgabenkarten, High Stakes Poker und mehr.
lobby-options-running =
    ### Optionen der Partie
    Die Regeln stehen jetzt fest. Tempo und Sprache lassen sich noch ändern.
lobby-seats = Plätze und Einladungen …
lobby-seats-intro = ### Plätze und Einladungen
lobby-menu-target = Punkteziel
lobby-menu-variants = Varianten und Alternativkarten
lobby-menu-pace = Tempo
lobby-menu-language = Sprache
lobby-menu-add = Einen Computerspieler hinzufügen …
lobby-menu-remove = Jemanden entfernen …
lobby-menu-invite = Leute einladen und nur sie zulassen …
lobby-close-door = Nur für Eingeladene
lobby-open-door = Für alle öffnen
lobby-target-option = Ziel: { $lp } LP
lobby-pace-option = Tempo: { $pace }
lobby-language-option = Sprache: { $language }
lobby-alternate = Alternativkarte: { $title } ({ $cards })
lobby-target-15 = Eine kurze Partie, am besten zum Kennenlernen
lobby-target-20 = Eine mittlere Partie
lobby-target-25 = Eine lange Partie
lobby-pace-live = live
    .about = alle sind jetzt da und haben Minuten für eine Antwort
lobby-pace-daily = täglich
    .about = 48 Stunden für einen Spielzug, 12 für eine Zwischenfrage
lobby-pace-none = ohne Fristen
    .about = die Partie wartet, so lange es eben dauert
lobby-language-en = English
lobby-language-de = Deutsch
lobby-variant-man_in_black = der Mann in Schwarz (falls nur zwei spielen)
    .about = Ein dritter Rivale, der Führende fordert und ausraubt und gewinnen kann
lobby-variant-goals = Aufgabenkarten
    .about = Drei geheime Aufgaben für alle, die Legendenchips bringen
lobby-variant-high_stakes = High Stakes Poker
    .about = Ein zweites Pokerspiel mit fünf offenen Karten und einer Setzrunde
lobby-variant-promo = der Karabiner (Promo-Gegenstand)
    .about = Eine Waffe, die einen Kampf vom Würfel abhängig macht
lobby-variant-neighbour_npc = Nachbarn spielen die Gegner
    .about = Wer rechts von dir sitzt, wählt die Karte von Bandit oder Bewacher. Langsamer, wie am Tisch
lobby-level-random = zufällig
lobby-level-easy = leicht
lobby-level-normal = normal
lobby-level-hard = schwer
lobby-leaning-outlaw = Gesetzloser
    .about = Überfällt Banken, Züge und Mitspieler
lobby-leaning-lawman = Gesetzeshüter
    .about = Jagt Banditen und Gesuchte
lobby-leaning-prospector = Goldsucher
    .about = Schürft Gold und bringt es zur Bank
lobby-leaning-rancher = Rancher
    .about = Treibt Vieh und Longhorns
lobby-leaning-gambler = Zocker
    .about = Wohnt im Saloon

## Eine laufende Partie

game-round =
    { $turn ->
        [0] ### Wahl der Charaktere
       *[other] ### Runde { $round }, Spielzug { $turn }
    }
game-last-round = Das Ende naht: Runde { $round } ist die letzte.
game-deadline = ⏳ Die Frist für { $name } endet { $when }.
game-paused-host = **Pausiert** vom Gastgeber oder einem Moderator. Weiter geht es mit `/partie fortsetzen`.
game-paused-away = **Pausiert**, weil alle abwesend sind. Drück **Spielen**, um weiterzumachen.
game-paused-failures = **Pausiert**, weil wiederholt etwas schiefging. `/partie fortsetzen` versucht es erneut.
game-paused-unreachable = **Pausiert**, weil ich in diesem Kanal nicht schreiben kann. Sobald das wieder geht, hilft `/partie fortsetzen`.
game-log-cut = … Mehr passt hier nicht hin. `/partie exportieren` enthält alles.
game-log-empty = Noch ist nichts passiert.
game-left = Ein Computerspieler hat deinen Platz übernommen. Mit `/partie beitreten` bekommst du ihn zurück.
game-seat-taken-back = Der Platz gehört wieder dir. `/spielen` zeigt dir den Stand.
game-you-paused = Die Partie ist pausiert, und keine Frist läuft. Weiter geht es mit `/partie fortsetzen`.
game-you-resumed = Die Partie geht weiter.
game-replaced = **{ $name }** hat jetzt den Platz.
game-which-seat = Du hast in dieser Partie keinen eigenen Platz. Nenn mit der Option `platz` den, der übergeben werden soll.
game-cannot-sit = **{ $name }** kann keinen Platz übernehmen: Wähle einen Menschen, der diesen Kanal sieht, oder lass `mitglied` für einen Computerspieler weg.
game-host-passed = **{ $name }** ist jetzt Gastgeber.
game-end-sure = Diese Partie für alle beenden? Sie bekommt keine Schlusswertung und **kann nicht fortgesetzt werden**. Für eine Pause gibt es `/partie pausieren`.
game-end-yes = Partie beenden
game-end-no = Weiterspielen
game-ended = Du hast die Partie beendet.
game-kept = Nichts hat sich geändert.
game-export-public = Der bisherige öffentliche Verlauf der Partie. Er enthält keine Geheimnisse.
game-export-whole = Die ganze Partie, mit den Karten aller.
game-which-game = Ich erkenne nicht, welche deiner Partien das ist. Wähle eine aus der Liste, oder lass `partie` weg für die in diesem Kanal.
game-offer = { $channel }, Spielzug { $turn }: { $names }
game-offer-over = { $channel }, vorbei nach Spielzug { $turn }: { $names }
game-channel-unknown = Ein geschlossener oder gelöschter Kanal
