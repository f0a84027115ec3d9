## The privacy policy.

policy-stored =
    ## Datenschutzerklärung
    ### Was ich speichere und wozu
    - Für deine Partien: deine Discord-ID, deinen Anzeigenamen, die IDs des Servers, des Kanals und meiner eigenen Nachrichten, deine Spielzüge und Karten (auch für deine Analyse nach der Partie), deine Pläne, Daueraufträge und deinen Lebensweg sowie Notizen, die du dir selbst schreibst. Dazu deine Übungspartie aus `/{ command-learn }` und ob du schon einmal beim Faro gesetzt hast.
    - Für Statistiken, Wertungen und Ranglisten: deine Ergebnisse, Einsätze, deine Faro-Bande, Bedenkzeiten und verpassten Fristen.
    - Um dich zur rechten Zeit zu erreichen: deine Sprache, Zeitzone, Ruhezeiten, Urlaube und Erinnerungen, die Faro-Abende, zu denen du dich anmeldest oder die du verpasst, und, solange du auf eine Partie wartest, deinen Wunsch und welche Kanäle der Warteschlange du sehen kannst.
    - Die Einstellungen eines Servers, die für einen Faro-Abend gewählten Rollen und die Namen, die Partien und Saisons gegeben werden.

    Ich lese keine Nachrichten und erhalte weder Mitgliederlisten noch E-Mail- oder IP-Adressen.
policy-seen =
    ### Wer es sieht
    Wer auf dem Server ist, sieht deinen Namen, deine öffentlichen Spielzüge, deine Ergebnisse, Wertung, Bedenkzeiten und eingehaltenen Fristen, und dass du im Urlaub bist, eine Partie suchst oder zu einem Faro-Abend angemeldet bist. Ist eine Partie vorbei, können ihre Spieler und die Moderatoren des Servers sie ganz exportieren, samt Karten. Wer diesen Bot betreibt, kann seine Datenbank lesen. Ich sende nichts an andere als Discord, und nichts wird verkauft oder für Werbung genutzt. Mein Protokoll enthält IDs von Partien und Kanälen, aber keine Namen oder Karten.
policy-kept =
    ### Wie lange
    Pläne, Daueraufträge, Lebensweg und Notizen zu einer Partie verschwinden mit ihrem Ende. { $games } Deine Einstellungen, Wertungen und Plätze in Partien und Ranglisten bleiben, bis du sie löschst. Werde ich von einem Server entfernt, lösche ich nach 30 Tagen alle seine Daten.
policy-games-kept = Beendete Partien bleiben gespeichert, solange der Betreiber keine Frist setzt.
policy-games-deleted =
    Eine beendete Partie wird nach { $days ->
        [one] einem Tag
       *[other] { $days } Tagen
    } gelöscht.
policy-erasing =
    ### Löschen
    `/datenschutz` zeigt, was ich über dich habe, und löscht es sofort. Deine Spielzüge bleiben ohne deinen Namen in den Partien der anderen. Laufende Partien, Faro-Abende und Saisons, in denen du mitspielst, behalten bis zum Ende eine kurze Prüfsumme deiner ID, damit niemand zweimal einsteigen kann. Meine eigenen Sicherungen sind nach spätestens 14 Tagen weg. Ich behalte das Datum und eine Prüfsumme deiner ID und lösche dich erneut, falls eine Sicherung eingespielt wird. Schon gesendete Nachrichten in Discord, exportierte Dateien und Kopien, die der Betreiber angelegt hat, ändern sich nicht.
policy-contact =
    ### Wer verantwortlich ist
    { $who }
    Der Betreiber muss die Datenbank und ihre Sicherungen auf einem verschlüsselten Datenträger ablegen. Ich selbst verschlüssele sie nicht.
policy-no-contact = Wer diesen Bot betreibt. Die Moderatoren, die ihn hinzugefügt haben, können dir sagen, wer das ist.
