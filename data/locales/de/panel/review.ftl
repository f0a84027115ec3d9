### A player's private review of a finished game.

command-review = analyse
    .about = Nach einer Partie: Sieh, wo der schwere Computer an deiner Stelle anders gespielt hätte

review-button = Meine Analyse
review-title = Deine Analyse
review-not-over = Die Analyse gibt es, wenn die Partie vorbei ist. Frag dann noch einmal.
review-nothing-kept = Aus dieser Partie gibt es keine Entscheidungen von dir. Es zählen nur die, die du selbst getroffen hast, und sie bleiben nach dem Ende 30 Tage gespeichert.
review-intro =
    Der schwere Computer ist { $count ->
        [one] deine eine Entscheidung
       *[other] deine { $count } Entscheidungen
    } durchgegangen und wusste dabei nur, was du damals wusstest. { $found ->
        [0] Er hat nichts gefunden, was er deutlich besser gemacht hätte.
       *[other] Hier weicht er am meisten ab. Die LP sind seine Schätzung und rechnen mit ein, was die anderen gewinnen oder verlieren.
    }
review-finding =
    { "**" }{ $number }. Runde { $round }, { $moment ->
        [income] dein Einkommen
        [reward] eine Belohnung
        [discard] das Abwerfen
        [poker_cards] Poker
        [fight_card] ein Kampf
        [faro] Faro
       *[action] { $actions ->
            [one] deine letzte Aktion
           *[other] noch { $actions } Aktionen
        }
    }: etwa { $lp } LP**
    { $facts }
    Du hast **{ $given }** gewählt.
    Er würde **{ $better }** wählen. { $why }
review-then = Sein Plan danach: { $why }
