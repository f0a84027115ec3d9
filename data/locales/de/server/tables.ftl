### A server's tables: threads, cards, invitations, `/tables`, the ending and replays.

## The table's own options

lobby-table = Zwischenfragen, Wertung und Name …
lobby-table-intro = ### Der Tisch: { $name }
lobby-hosted-by = Gastgeber: { $host }
lobby-house-rules = **Gespielt wird:** { $rules }
lobby-interruptions = **Zwischenfragen:** { $mode } · { $about }
lobby-interruptions-option = Zwischenfragen: { $mode }
lobby-menu-interruptions = Zwischenfragen
lobby-interruptions-planned = geplant
    .about = in fremden Spielzügen antwortet dein Plan für dich, sodass kaum jemand wartet
lobby-interruptions-ask = nachfragen
    .about = ein Spielzug ruht, bis Angegriffene und Eingeladene geantwortet haben
lobby-interruptions-table = wie am Tisch
    .about = jede Regel wie gedruckt, mit jeder Gelegenheit einzugreifen; am besten live
lobby-menu-size = Plätze
lobby-size-option = Ein Tisch für { $count }
lobby-is-rated = **Gewertet:** Sie zählt für die `/rangliste`, wenn mindestens zwei Menschen mitspielen. Wer aussteigt, landet auf dem letzten Platz.
lobby-is-unrated = **Ungewertet:** Sie ändert niemandes Wertung.
lobby-has-hints = **Tipp ist an:** Alle dürfen fragen, was ein Computer täte.
lobby-has-no-hints = **Tipp ist aus:** Alle entscheiden allein.
lobby-make-rated = Werten
lobby-make-unrated = Nicht werten
lobby-hints-on = Tipp einschalten
lobby-hints-off = Tipp ausschalten
lobby-rename = Umbenennen
lobby-name-title = Partie umbenennen
lobby-name-label = Ihr Name, oder nichts für einen erfundenen
lobby-you-declined = Du hast die Einladung abgelehnt.
terms-target = { $lp } LP
terms-invited = nur für Eingeladene
terms-unrated = ungewertet
terms-no-hints = ohne Tipp
games-invited = 💌 { $link }: { $host } hat **dich eingeladen**.

## Threads

permission-read_message_history = Nachrichtenverlauf anzeigen
thread-opened = { $name } hat einen Tisch in { $channel }.
thread-channel-taken = Hier läuft schon eine Partie, also braucht eine neue einen Thread.
thread-impossible-here = In so einem Kanal gibt es keine Threads. Versuch es in einem Textkanal oder einem Forum.
thread-needs =
    Für einen Thread in { $channel } { $count ->
        [one] fehlt mir die Berechtigung
       *[other] fehlen mir die Berechtigungen
    } { $names }. Bitte einen Moderator, das in den Kanaleinstellungen zu ändern.
thread-needs-tag = Beiträge in { $channel } brauchen einen Tag, und die Tags dort sind Moderatoren vorbehalten. Bitte einen, einen Tag für alle anzulegen.

## The card in the parent channel

card-coming = ### 🤠 { $name }
card-lobby =
    { $free ->
        [0] Der Tisch ist voll, und { $host } startet bald.
        [one] { $host } hat **einen Platz frei**.
       *[other] { $host } hat **{ $free } Plätze frei**.
    }
card-running =
    { $round ->
        [0] Die Charaktere werden gewählt.
       *[other] Runde { $round } läuft.
    }
card-paused = Die Partie ist pausiert.
card-ended = Dieser Tisch wurde ohne Ergebnis geschlossen.
card-finished =
    🏆 { $who } { $count ->
        [one] hat gewonnen.
       *[other] teilen sich den Sieg.
    }
card-score = { $name } { $lp } LP

## Calls to guests and to the host

news-invited = 💌 { $people }: { $host } lädt zu { $name } ein, einer Partie Western Legends.
news-rematch = 💌 { $people }: { $host } fordert Revanche, { $name }.
news-decline = Ablehnen
news-full = 🪑 { $host }, bei { $name } sind alle Plätze besetzt.
news-all-came = 🪑 { $host }, alle Eingeladenen bei { $name } haben geantwortet.
news-closing = ⌛ { $host }, { $name } hat noch nicht begonnen, und die Lobby schließt { $when }.
news-keep-open = Offen lassen
news-kept-open = Die Lobby von { $name } bleibt eine weitere Woche offen.
news-gathered = 🤠 Die Warteschlange hat einen Tisch für { $people } gefunden: Willkommen bei { $name }. Gastgeber ist { $host }. Neu hier? `/hilfe` erklärt das Spiel.

## /tables

command-tables = tische
    .about = Sieh dir freie Plätze, laufende Partien und Faro-Abende auf diesem Server an
tables-none = Kein Tisch, den du sehen kannst, ist offen.
tables-footer = -# `/partie neu` eröffnet einen Tisch, und `/partie finden` sucht dir einen.
tables-stalled = ### ⚠️ Ins Stocken geraten
tables-open = ### 🪑 Freie Plätze
tables-running = ### 🤠 Partien
tables-faro = ### 🎲 Faro-Abende
tables-seats = { $count } von { $most } Plätzen besetzt
tables-queue =
    - { $count ->
        [one] Eine Person wartet
       *[other] { $count } Leute warten
    } in der Schlange: `/partie finden`
tables-turn =
    { $turn ->
        [0] Wahl der Charaktere
       *[other] Spielzug { $turn }
    }
tables-starting = noch nicht begonnen
tables-paused = pausiert
tables-silent = wartet auf { $who }, gefragt { $when }
tables-missed =
    { $who } hat { $count ->
        [one] den letzten Spielzug
       *[other] die letzten { $count } Spielzüge
    } verpasst
tables-away = { $who } ist abwesend, eine Vertretung spielt
tables-faro-going = - { $link } · läuft gerade
tables-faro-booked = - { $link } · geplant für { $when }

## The ending

ending-ratings = **Wertungen, ewige Tabelle**
ending-rating = { $who } { $rating } ({ $change })
ending-thanks = Gut gespielt, { $people }!
ending-next = -# `/statistik` zeigt die Bilanz.
ending-rated-next = -# `/statistik` zeigt die Bilanz und `/rangliste` die Saison.
ending-rematch = Revanche
ending-replay = Rückblick
rematch-players-only = Nur wer mitgespielt hat und der Gastgeber können Revanche fordern. `/partie neu` eröffnet einen eigenen Tisch.

## Replays

replay-progress =
    { $turn ->
        [0] Aufbau
       *[other] Spielzug { $turn } von { $turns }
    }
replay-round = Runde { $round }
replay-jump = Zu einer Runde springen …
replay-from-history = -# Aus dem Verlauf gezeichnet. Handgrößen, Storys, Ereignismarker, Frontier-Marker und lose Nuggets fehlen darin.
replay-animate = Die ganze Partie als ein Bild
replay-animating = Ich zeichne die ganze Partie. Das kann eine Minute dauern.
replay-not-for-here = Nicht alle hier sehen den Kanal dieser Partie. Zeig sie lieber in { $channel }.
replay-shared = Jetzt sieht es der ganze Kanal.
replay-no-animation = Ich konnte die ganze Partie gerade nicht zeichnen. Versuch es später noch einmal oder geh sie Spielzug für Spielzug durch.
replay-animation-alt = Eine Animation von { $name }: Spielplan und Punktestand über { $turns } Spielzüge.

## Commands typed beside a game's thread

tables-yours-elsewhere = Du spielst nicht in diesem Kanal selbst. Nutze den Befehl im Thread deiner Partie: { $channels }.
