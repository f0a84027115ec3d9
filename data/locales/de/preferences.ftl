## /privacy

command-privacy = datenschutz
    .about = Zeigt oder löscht, was ich über dich gespeichert habe
privacy-heading = **Das habe ich unter deiner Discord-ID gespeichert**
privacy-nothing = Ich habe nichts über dich gespeichert. Sobald du spielst, merke ich mir deine Discord-ID, deinen Anzeigenamen, deine Spielzüge und deine Einstellungen. Nachrichten lese ich nie.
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
privacy-results =
    - Dein Ergebnis und deine Bedenkzeiten in { $count ->
        [one] einer beendeten Partie
       *[other] { $count } beendeten Partien
    }, für `/statistik`
privacy-faro =
    - Deine Teilnahme an { $count ->
        [one] einem gespielten oder geplanten Faro-Abend
       *[other] { $count } gespielten oder geplanten Faro-Abenden
    }
privacy-preferences = - Deine Wahl in `/erinnerungen` und `/einstellungen`, mit der Zeitzone `{ $zone }`
privacy-never = -# Ich lese keine Nachrichten und gebe nichts weiter.
privacy-erase = Meine Daten löschen …
privacy-sure = **Alles über dich löschen?** Das lässt sich nicht rückgängig machen.
    ID, Name, Einstellungen, Daueraufträge und Ergebnisse verschwinden. In jeder laufenden Partie übernimmt ein Computerspieler deinen Platz, damit die anderen weiterspielen können.
    -# Schon gesendete Nachrichten bleiben in Discord. Sicherungen der Person, die diesen Bot betreibt, ändern sich nicht.
privacy-confirm = Alles löschen
privacy-keep = Behalten
privacy-erased = Gelöscht. Ich habe nichts mehr über dich gespeichert.
