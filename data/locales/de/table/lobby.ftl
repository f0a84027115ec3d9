### Die Lobby, die Optionen des Gastgebers und die Antworten auf `/partie`.

lobby-heading = ## 🤠 { $name }: { $count } von { $most } Plätzen besetzt
lobby-started = ## 🤠 { $name }: Die Partie läuft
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
        [1] Es fehlt noch jemand: Drück **Beitreten**, oder der Gastgeber fügt einen Computerspieler hinzu.
       *[other] Es braucht mindestens zwei: Drück **Beitreten**. Den zweiten Platz kann der Gastgeber einem Computerspieler geben.
    }
lobby-closes = -# Neu hier? `/lernen` erklärt das Spiel. Ohne Start schließt diese Lobby { $when }.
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
    Die Regeln stehen jetzt fest. Tempo, Sprache und Zwischenfragen lassen sich noch ändern.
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
game-paused-until = Vom Gastgeber **pausiert** bis { $when }. Wer mitspielt, kann mit `/partie fortsetzen` weitermachen.
game-paused-away = **Pausiert**, weil alle abwesend sind. Drück **Spielen**, um weiterzumachen.
game-paused-failures = **Pausiert**, weil wiederholt etwas schiefging. `/partie fortsetzen` versucht es erneut.
game-paused-unreachable = **Pausiert**, weil ich in diesem Kanal nicht schreiben kann. Sobald das wieder geht, hilft `/partie fortsetzen`.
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
game-offer = { $name }, { $channel }, Spielzug { $turn }: { $names }
game-offer-over = { $name }, { $channel }, vorbei nach Spielzug { $turn }: { $names }
game-channel-unknown = Ein geschlossener oder gelöschter Kanal

command-game = partie
    .about = Eröffne und leite eine Partie Western Legends, oder tritt einer bei
command-game-new = neu
    .about = Eröffne eine Lobby, hier oder in einem neuen Thread, mit dir als Gastgeber
    .points = punkte
    .points-about = Das Ziel in Legendenpunkten; ohne Angabe 15
    .pace = tempo
    .pace-about = Wie viel Zeit für eine Antwort bleibt; ohne Angabe täglich
    .language = sprache
    .language-about = Die Sprache öffentlicher Nachrichten; ohne Angabe die des Servers
    .invited_only = nur-eingeladene
    .invited_only-about = Nur zulassen, wen du einlädst
    .interruptions = zwischenfragen
    .interruptions-about = Wie man in fremden Spielzügen antwortet; ohne Angabe geplant, live mit Nachfrage
    .name = name
    .name-about = Wie die Partie heißt; ohne Angabe denke ich mir etwas aus
    .players = plätze
    .players-about = Wie viele Plätze der Tisch hat; ohne Angabe 6
    .rated = gewertet
    .rated-about = Ob sie für die Rangliste zählt; ohne Angabe ja
    .host_only = nur-gastgeber
    .host_only-about = Leite die Partie, ohne selbst Platz zu nehmen
    .thread = thread
    .thread-about = Eröffne sie in einem eigenen Thread, auch wenn dieser Kanal frei ist
    .where = wo
    .where-about = Der Kanal oder das Forum für ihren Thread; ohne Angabe hier
command-game-find = finden
    .about = Warte in der Schlange dieses Servers, bis genug Leute dieselbe Partie wollen
    .players = plätze
    .players-about = Wie viele mitspielen sollen; ohne Angabe 4
    .pace = tempo
    .pace-about = Wie viel Zeit für eine Antwort bleibt; ohne Angabe täglich
    .language = sprache
    .language-about = Die Sprache öffentlicher Nachrichten; ohne Angabe die des Servers
command-game-join = beitreten
    .about = Nimm in der Lobby Platz oder hol dir deinen Platz zurück
command-game-leave = verlassen
    .about = Verlass die Lobby oder gib deinen Platz an einen Computerspieler
command-game-add-bot = computer
    .about = Füge der Lobby einen Computerspieler hinzu
    .level = stufe
    .level-about = Wie gut er spielt; ohne Angabe normal
    .leaning = neigung
    .leaning-about = Was er am liebsten tut
command-game-options = optionen
    .about = Leg Regeln, Tempo, Sprache, Plätze und Einladungen fest
command-game-start = starten
    .about = Starte die Partie
command-game-status = status
    .about = Sieh nach, wie es steht und auf wen die Partie wartet
command-game-log = protokoll
    .about = Blättere im öffentlichen Verlauf der Partie
    .page = seite
    .page-about = Welche Seite; ohne Angabe die letzte
    .game = partie
    .game-about = Eine deiner Partien anderswo; ohne Angabe die in diesem Kanal
command-game-replay = rückblick
    .about = Geh eine Partie Spielzug für Spielzug durch oder sieh sie als bewegtes Bild
    .turn = spielzug
    .turn-about = Bei welchem Spielzug es losgeht; ohne Angabe am Anfang
    .game = partie
    .game-about = Eine deiner Partien anderswo; ohne Angabe die in diesem Kanal
command-game-pause = pausieren
    .about = Pausiere die Partie und ihre Fristen
command-game-resume = fortsetzen
    .about = Setze eine pausierte Partie fort
command-game-replace = ersetzen
    .about = Gib einen Platz an ein anderes Mitglied oder einen Computerspieler
    .seat = platz
    .seat-about = Wessen Platz; ohne Angabe deiner
    .member = mitglied
    .member-about = Wer ihn übernimmt; ohne Angabe ein Computerspieler
    .level = stufe
    .level-about = Wie gut dieser Computerspieler spielt
command-game-host = gastgeber
    .about = Mach jemand anderen am Tisch zum Gastgeber
    .member = mitglied
    .member-about = Der neue Gastgeber
command-game-end = beenden
    .about = Beende die Partie endgültig und ohne Wertung
    .game = partie
    .game-about = Eine deiner Partien anderswo; ohne Angabe die in diesem Kanal
command-game-export = exportieren
    .about = Lade den öffentlichen Verlauf herunter, nach dem Ende die ganze Partie
    .game = partie
    .game-about = Eine deiner Partien anderswo; ohne Angabe die in diesem Kanal

command-games = partien
    .about = Listet deine Partien auf, zuerst die, die auf dich warten
games-heading = **Deine Partien**
games-none = Du spielst gerade nirgends mit. Eröffne mit `/partie neu` eine Partie, such dir unter `/tische` einen Platz oder lass `/partie finden` suchen.
games-yours = 🤠 { $link } **wartet auf dich** ({ $topic }).
games-theirs = ⏳ { $link } wartet auf { $names }.
games-computer = einen Computerspieler
games-away = 💤 { $link } läuft mit einer Vertretung auf deinem Platz weiter. Drück dort auf **Spielen**, um ihn zurückzunehmen.
games-lobby =
    🪑 { $link } ist eine Lobby mit { $count ->
        [one] einem Spieler
       *[other] { $count } Spielern
    }.
games-paused = ⏸️ { $link } ist pausiert.
games-unreachable = ⏸️ { $link } ist pausiert, weil ich dort nicht schreiben kann. Gibt es den Kanal nicht mehr, wähle die Partie in einem anderen Kanal bei `/{ command-game } { command-game-export }` oder `/{ command-game } { command-game-end }` aus.
games-faro-night = 🎲 In { $link } läuft ein Faro-Abend.

## Ablehnungen

denied-nobody_seated = Mindestens ein Mensch muss mitspielen. Drück **Beitreten** oder warte, bis es jemand tut.
denied-too_many_seated = Es sind schon { $amount } Plätze besetzt. Entferne erst jemanden oder wähle einen größeren Tisch.
denied-not_finished = Diese Partie hat kein Ergebnis, also gibt es keine Revanche. `/partie neu` eröffnet eine neue.
denied-hints_off = Dieser Tisch spielt ohne **Tipp**.
denied-no_invitation = Du hast keine offene Einladung an diesen Tisch.
