### The queue, ratings and seasons.

## /game find

queue-wish = { $count } Plätze, { $pace }, { $language }
queue-waiting = ### Du bist in der Warteschlange: { $wish }
queue-company =
    { "**" }Bisher:** { $names }. { $missing ->
        [one] Es fehlt noch eine Person
       *[other] Es fehlen noch { $missing }
    }, dann eröffne ich einen Thread und pinge dich an.
queue-others = **Andere warten auf**
queue-lobbies = 🪑 **Eine passende Lobby ist gerade offen:** Drück **Beitreten** in { $channels }.
queue-offer-at = -# Ist der Tisch { $when } nicht voll, darfst du in kleinerer Runde oder mit Computern starten. Wer länger wartet, darf das schon früher.
queue-expires = -# Dein Platz verfällt { $when }. `/partie finden` zeigt das hier erneut und verlängert ihn.
queue-switch = Stattdessen auf eine davon warten …
queue-leave = Warteschlange verlassen
queue-left = Du hast die Warteschlange verlassen.
queue-start-short =
    { $count ->
        [2] Zu zweit starten
        [3] Zu dritt starten
        [4] Zu viert starten
        [5] Zu fünft starten
       *[other] Mit { $count } Leuten starten
    }
queue-start-filled = Mit Computern auffüllen
queue-found = Damit steht ein Tisch. Ich eröffne seinen Thread in { $channel } und pinge dich dort an.
queue-sent-back = Das hätte einen Tisch ergeben, aber jemand aus der Warteschlange kann nicht mehr mitspielen. Du behältst deinen Platz, und `/partie finden` zeigt den Stand.
queue-seated = Damit steht ein Tisch. Deine Partie hat in { $channel } begonnen.
queue-not-opened = Ein Tisch stand, aber ich konnte seinen Thread in { $channel } nicht eröffnen, und seine Leute sind nicht mehr in der Warteschlange. Versuch `/partie finden` in einem anderen Kanal, oder lass einen Moderator meine Berechtigungen prüfen.
queue-offer = ⌛ { $who }, für deinen Tisch sind erst { $count } von { $size } Plätzen vergeben. Starte jetzt oder warte einfach weiter.
queue-expired = ⌛ { $who }, es kam kein Tisch zustande, also ist dein Platz in der Warteschlange verfallen. Mit `/partie finden` bekommst du einen neuen.
queue-dropped = { $who }: Die Warteschlange hat einen Tisch gefunden, musste dich aber auslassen, und dein Platz ist verfallen. { $why }
queue-failed = { $who }: Die Warteschlange hat einen Tisch gefunden, aber ich konnte ihn nicht eröffnen. { $why } Danach hilft erneut `/partie finden`.
queue-no-channel = Discord ließ mich in seinem Kanal keinen Thread eröffnen, also braucht es einen anderen.
games-queue = 🔎 Du bist bei { $link } in der Warteschlange: { $wish }.
denied-not_queued = Du bist nicht in der Warteschlange. Mit `/partie finden` stellst du dich an.
denied-being_seated = Dein Tisch ist gerade voll geworden, und sein Thread wird eröffnet. Dort wirst du angepingt.
denied-too_soon = Du wartest noch nicht lange genug für einen frühen Start. `/partie finden` zeigt, ab wann es geht.
denied-nobody_fits = Auf diese Partie wartet sonst niemand mehr. Füll mit Computern auf oder warte weiter.
denied-in_a_live_game = Du spielst schon eine Live-Partie, und mehr als eine schafft niemand. Spiel sie erst zu Ende, oder wähle ein langsameres Tempo.

## /leaderboard

command-leaderboard = rangliste
    .about = Sieh dir die Wertungen dieses Servers und deinen Platz an
    .season = saison
    .season-about = Eine frühere Saison oder die ewige Tabelle; ohne Angabe die laufende Saison
    .page = seite
    .page-about = Welche Seite; ohne Angabe die erste
rating-summary = Wertung { $rating }, { $record }
rating-record =
    { $games ->
        [one] 1 gewertete Partie
       *[other] { $games } gewertete Partien
    }, { $wins ->
        [one] 1 Sieg
       *[other] { $wins } Siege
    }
leaderboard-picture-title = Lebende Legenden
leaderboard-games = Partien
leaderboard-wins = Siege
leaderboard-rating = Wertung
leaderboard-stranger = Unbekannt
leaderboard-menu = Saison
leaderboard-ends = -# Diese Saison endet { $when }.
leaderboard-ended = -# Diese Saison endete { $when }.
leaderboard-empty = Hier zählt noch keine gewertete Partie. Gewertet wird, wenn mindestens zwei Menschen mitspielen.
leaderboard-rules = -# Es zählen nur gewertete Partien. Ein Sieg ist der erste Platz am ganzen Tisch, Computer eingerechnet.
leaderboard-own = **Dein Platz: { $place } von { $of }** · { $summary }
leaderboard-unranked = Du hast hier keinen Platz: Dafür braucht es eine gewertete Partie, und wer seine Daten löscht, wartet auf die nächste Saison.
leaderboard-which-season = Ich erkenne nicht, welche Saison das ist. Wähle eine aus der Liste, oder lass `saison` weg für die laufende.
share-button = Im Kanal zeigen
share-credit = -# Gezeigt von { $who }

## /season

command-season = saison
    .about = Starte oder beende die Saison dieses Servers
command-season-start = starten
    .about = Starte eine Saison, in der alle Wertungen neu beginnen
    .name = name
    .name-about = Wie die Saison heißt
    .last_day = letzter-tag
    .last_day-about = Etwa 31. März, in deiner Zeitzone; ohne Angabe, bis du sie beendest
command-season-end = beenden
    .about = Beende die Saison jetzt und kröne ihre Champions
season-organisers-only = Für eine Saison braucht es **Events verwalten** oder **Kanäle verwalten** auf dem ganzen Server.
season-needs-name = Gib der Saison einen lesbaren Namen.
season-you-started = Die Saison hat begonnen.
season-you-ended = Du hast die Saison beendet.
season-until = Sie läuft bis { $when }.
season-open-ended = Sie läuft, bis jemand sie mit `/saison beenden` abschließt.
season-begun =
    ## 🏆 Eine neue Saison: { $name }
    Jede gewertete Partie und jeder Faro-Abend, die ab jetzt enden, zählen. { $until }
    -# `/partie finden` sucht dir einen Tisch, und `/tische` zeigt freie Plätze.
season-leaderboard = Rangliste
season-end-sure = **{ $name }** jetzt beenden und die Champions in diesem Kanal krönen? Noch laufende Partien zählen dann nicht mehr dafür, und die Saison **lässt sich nicht wieder öffnen**.
season-end = Saison beenden
season-over = ## 🏆 { $name } ist vorbei
season-champion = 👑 **Champion in Western Legends:** { $who }
season-title-rule = -# Den Titel bekommt nur ein Mitglied des Servers mit drei gewerteten Partien, oder so vielen, wie überhaupt jemand hat.
season-faro-champion = 👑 **Champion im Faro:** { $who } ({ $points } Punkte)
season-no-champion = Western Legends hat in dieser Saison keinen Champion.
season-no-faro-champion = Faro hat in dieser Saison keinen Champion.
denied-season_running = Es läuft schon eine Saison. `/saison beenden` schließt sie ab.
denied-no_season = Es läuft keine Saison, die jemand gestartet hat. Das Quartal endet von selbst, und `/saison starten` beginnt eine eigene.
denied-last_day_passed = Dieser Tag ist vorbei. Nenn heute oder einen späteren Tag.
season-day-unreadable = Das kann ich nicht als Tag lesen. Versuch `31. März`, `2027-03-31` oder `Freitag`.
season-day-ambiguous = Das könnten zwei verschiedene Tage sein. Schreib den Monat aus, etwa `4. März`.
season-day-wrong_weekday = Dieses Datum fällt auf einen anderen Wochentag. Nenn nur eins von beiden.
season-day-too-far = Der letzte Tag darf höchstens zwei Jahre entfernt sein. Lass ihn weg für eine Saison ohne festes Ende.
