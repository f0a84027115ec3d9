## /privacy

command-privacy = datenschutz
    .about = Zeigt die Datenschutzerklärung, und zeigt oder löscht, was ich über dich gespeichert habe
privacy-heading = **Das habe ich unter deiner Discord-ID gespeichert**
privacy-nothing = Ich habe nichts über dich gespeichert. Was du gelöscht hast, verschwindet binnen 14 Tagen auch aus meinen Sicherungen.
privacy-names =
    - { $count ->
        [one] Den Namen, unter dem
       *[other] Die Namen, unter denen
    } du gespielt hast: { $names }
privacy-games =
    - Deinen Platz und deine Spielzüge in { $count ->
        [one] einer Partie
       *[other] { $count } Partien
    }: { $channels }
privacy-orders =
    - { $count ->
        [one] Einen Dauerauftrag
       *[other] { $count } Daueraufträge
    }
privacy-rows-results =
    - Dein Ergebnis und deine Bedenkzeiten in { $count ->
        [one] einer beendeten Partie
       *[other] { $count } beendeten Partien
    }, für `/statistik`
privacy-plans =
    - Deinen Plan für { $count ->
        [one] eine laufende Partie
       *[other] { $count } laufende Partien
    }
privacy-notes =
    - { $count ->
        [one] Eine Notiz an dich selbst
       *[other] { $count } Notizen an dich selbst
    }
privacy-tables-faro-night =
    - Deine Teilnahme an { $count ->
        [one] einem Faro-Abend
       *[other] { $count } Faro-Abenden
    }
privacy-tables-faro-schedule =
    - Deine Planung oder Anmeldung für { $count ->
        [one] einen Faro-Abend
       *[other] { $count } Faro-Abende
    }
privacy-tables-queue =
    - Dass du eine Partie suchst, auf { $count ->
        [one] einem Server
       *[other] { $count } Servern
    }
privacy-rows-decisions =
    - { $count ->
        [one] Eine deiner Entscheidungen
       *[other] { $count } deiner Entscheidungen
    } samt dem, was du dabei sehen konntest, für deine Analyse nach der Partie
privacy-rows-placings =
    - Deine Platzierung und deine eingehaltenen Fristen in { $count ->
        [one] einer Partie
       *[other] { $count } Partien
    }, für die Wertung
privacy-rows-standings =
    - { $count ->
        [one] Eine Wertung
       *[other] { $count } Wertungen, nach Server und Saison
    }
privacy-rows-faro_placings =
    - Deine Platzierung an { $count ->
        [one] einem Faro-Abend
       *[other] { $count } Faro-Abenden
    }, für die Rangliste
privacy-rows-faro_winners =
    - Deinen Sieg an { $count ->
        [one] einem Faro-Abend
       *[other] { $count } Faro-Abenden
    }, für die Begrüßung und den Hausrekord
privacy-preferences = - Deine Sprache, deine Abkürzungen, deinen üblichen Plan und die Erinnerungen, wie sie unten stehen
privacy-never = -# Ich lese keine Nachrichten und gebe nichts weiter.
privacy-policy = Datenschutzerklärung
privacy-erase = Meine Daten löschen …
privacy-sure = **Alles über dich löschen?** Das lässt sich nicht rückgängig machen.
    ID, Name, Einstellungen, Daueraufträge und Ergebnisse verschwinden. In jeder laufenden Partie übernimmt ein Computerspieler deinen Platz, damit die anderen weiterspielen können. In diese Partien und in einen laufenden Faro-Abend kannst du nicht wieder einsteigen. Hast du in dieser Saison gewertet gespielt, kommst du erst in der nächsten wieder in die Rangliste.
    -# Schon gesendete Nachrichten bleiben in Discord. In meinen eigenen Sicherungen stehen deine Daten noch höchstens 14 Tage.
privacy-confirm = Alles löschen
privacy-keep = Behalten
privacy-erased = Gelöscht. Aus meinen eigenen Sicherungen bist du spätestens am { $day } verschwunden. Ich behalte nur eine Prüfsumme deiner ID, damit dich keine eingespielte Sicherung zurückholt und niemand zweimal in eine Partie oder Saison einsteigt.
denied-erased_here = Wer während einer Partie oder eines Faro-Abends seine Daten löscht, kann dort nicht noch einmal einsteigen. Beim nächsten Mal geht es wieder.
