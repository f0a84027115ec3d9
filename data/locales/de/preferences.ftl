## /reminders

command-reminders = erinnerungen
    .about = Zeigt oder ändert, wie oft, wo und wann ich dich erinnere
    .every = alle
    .every-about = Abstand der Erinnerungen: 12h, 2 Tage oder aus
    .timezone = zeitzone
    .timezone-about = Deine Stadt, dein Land oder dein Abstand zu UTC: Berlin, MEZ, UTC+2
    .quiet = ruhezeit
    .quiet-about = Stunden ohne Pings, höchstens 12: 22-7, 22:30 bis 6 Uhr oder aus
    .where = wo
    .where-about = Ping im Kanal der Partie oder per Direktnachricht
    .snooze = schlummern
    .snooze-about = Eine Weile keine Erinnerungen: 8h, 3 Tage oder aus. Fristen laufen weiter
reminders-channel = Im Kanal
reminders-dm = Per Direktnachricht

reminders-heading = **Deine Erinnerungen**
reminders-saved = **Gespeichert.** Das gilt für alle deine Partien:
reminders-every =
    - { $hours ->
        [0] Ein Ping, wenn eine Partie dich braucht, und danach **keine Erinnerungen**.
        [one] Ein Ping, wenn eine Partie dich braucht, dann **jede Stunde** eine Erinnerung, nach der dritten seltener.
       *[other] Ein Ping, wenn eine Partie dich braucht, dann **alle { $hours } Stunden** eine Erinnerung, nach der dritten seltener.
    }
reminders-in-channel = - Sie kommen **im Kanal der Partie**.
reminders-by-dm = - Sie kommen **per Direktnachricht**, und dort kannst du auch spielen.
reminders-zone = - Deine Zeitzone ist `{ $zone }`, dort ist es jetzt **{ $time }** Uhr.
reminders-quiet = - Ruhe von **{ $start }** bis **{ $end }** Uhr: keine Pings, und deine Fristen stehen still. Für Live-Partien gilt das nicht.
reminders-no-quiet = - Keine Ruhezeit.
reminders-snoozed = - Du schlummerst bis { $until }. Deine Fristen laufen weiter.
reminders-name-a-city = -# Wenn das nicht deine Uhrzeit ist oder bei dir Sommerzeit gilt, gib als `zeitzone` deine Stadt an.
reminders-how = -# Zum Ändern hängst du eine Option an: `/erinnerungen zeitzone:Berlin ruhezeit:22-7`
reminders-first-dm = Ich schreibe dir hier, wenn eine Partie dich braucht. Mit `/erinnerungen` änderst du das.
reminders-dms-closed = ⚠️ Meine Direktnachricht an dich kam nicht an. Erlaube sie in den Privatsphäre-Einstellungen dieses Servers; bis dahin pinge ich dich im Kanal.
reminders-which-zone = Ich bin nicht sicher, welche Zeitzone du meinst, deshalb hat sich nichts geändert. Versuch { $zones }, oder die nächste Großstadt.
reminders-bad-quiet = Diese Ruhezeit konnte ich nicht lesen, deshalb hat sich nichts geändert. Gib Beginn und Ende an, etwa `22-7` oder `22:30 bis 6 Uhr`, oder `aus`.
reminders-bad-snooze = Ich konnte nicht lesen, wie lange du schlummern willst, deshalb hat sich nichts geändert. Gib etwa `8h` oder `3 Tage` ein, oder `aus`.

## /settings

command-settings = einstellungen
    .about = Zeigt oder ändert die Sprache für dich, diese Partie oder diesen Server
    .language = sprache
    .language-about = Für die Nachrichten, die nur du siehst
    .game_language = partiesprache
    .game_language-about = Für die öffentlichen Nachrichten der Partie in diesem Kanal (Gastgeber oder Moderator)
    .server_language = serversprache
    .server_language-about = Für neue Partien und Faro-Abende auf diesem Server (Moderator)
settings-language-en = English
settings-language-de = Deutsch
settings-automatic = Wie in Discord eingestellt

settings-heading = **Sprachen**
settings-own = - Deine privaten Nachrichten: **{ $language }**
settings-own-automatic = - Deine privaten Nachrichten: **{ $language }**, nach deiner Discord-Einstellung
settings-game = - Die Partie in diesem Kanal: **{ $language }**
settings-server = - Neue Partien auf diesem Server: **{ $language }**
settings-how = -# Zum Ändern hängst du die Option an: `/einstellungen sprache:English`
settings-server-only = Die Sprache einer Partie oder eines Servers stellst du auf diesem Server ein. Nutze `/einstellungen` im Kanal der Partie.
settings-moderators-only = Die Sprache des Servers darf nur ändern, wer „Kanäle verwalten“ oder „Server verwalten“ hat. Deine eigene stellst du mit der Option `sprache` ein.

## /games

command-games = partien
    .about = Listet deine Partien auf, zuerst die, die auf dich warten
games-heading = **Deine Partien**
games-none = Du spielst gerade nirgends mit. Eröffne mit `/partie neu` eine Partie oder drück in einer Lobby auf **Beitreten**.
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
