## What any command or control may answer.

guard-done = Erledigt.
guard-failed = Bei mir ist etwas schiefgegangen. Alles bisher Gespielte ist sicher. Sieh mit `/spielen` nach, wie es steht, und versuch es noch einmal. Passiert das öfter, sag der Person Bescheid, die diesen Bot betreibt.
guard-discord-failed = Discord hat meine Antwort nicht angenommen. Deine Wahl zählt vielleicht schon. Sieh mit `/spielen` nach, wie es steht, bevor du sie wiederholst.
guard-uploads-limited = -# Discord nimmt auf diesem Server gerade keine Bilder oder Dateien an.
guard-form-late = Ich war zu langsam, um das Formular zu öffnen. Bitte drück noch einmal.
guard-unknown-control = Dieses Bedienelement funktioniert nicht mehr. Mit `/spielen` bekommst du eine frische Ansicht.
guard-unknown-command = Dieser Befehl hat sich geändert. Lade Discord neu und versuch es noch einmal.
guard-bad-option = Mit einer der Optionen konnte ich nichts anfangen. Wähle sie aus der Liste, die Discord anbietet, und versuch es noch einmal.
guard-thread-locked = Dieser Thread ist gesperrt, deshalb kann ich hier nichts schreiben. Bitte einen Moderator, ihn zu entsperren, und versuch es dann noch einmal.
guard-missing-permissions =
    Mir { $count ->
        [one] fehlt hier die Berechtigung
       *[other] fehlen hier die Berechtigungen
    } { $names }. Bitte einen Moderator, das in den Kanaleinstellungen zu ändern, und versuch es dann noch einmal.

## As Discord's own settings name them.

permission-view_channel = Kanal ansehen
permission-send_messages = Nachrichten senden
permission-send_messages_in_threads = Nachrichten in Threads senden
permission-attach_files = Dateien anhängen

## When the bot was slower than Discord waits.

guard-busy = Hier ist gerade zu viel los, deshalb hat sich nichts geändert. Versuch es in einer Minute noch einmal.
denied-too_late = Das kam zu spät bei mir an, also habe ich nichts geändert. Bitte versuch es noch einmal.
denied-already_done = Discord hat deinen letzten Versuch als Fehler angezeigt, aber er hat gezählt. Deshalb mache ich es nicht noch einmal. `/spielen` zeigt, wie es steht. Willst du es wirklich zweimal, schick es erneut.
