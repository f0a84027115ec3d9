## /checkup

command-checkup = prüfung
    .about = Probiert alles aus, was eine Partie in diesem Kanal braucht, und sagt, was zu tun ist
checkup-message = Das ist eine Testnachricht von `/prüfung`. Ich lösche sie gleich wieder.
checkup-picture = Ein Testbild
checkup-too-soon = In diesem Kanal lief gerade eine Prüfung. Versuch es in zehn Sekunden noch einmal.
checkup-fine = **Hier funktioniert alles.** `/partie neu` eröffnet einen Tisch, `/faro-abend starten` einen Faro-Abend, und `/hilfe` erklärt das Spiel.
checkup-limited = **Hier lässt sich spielen, mit Einschränkungen.**
checkup-broken = **Hier lässt sich noch nicht spielen.**

checkup-step-permissions = Meine Berechtigungen
checkup-step-post = Eine Nachricht mit Knopf senden
checkup-step-edit = Sie bearbeiten
checkup-step-draw = Ein Bild zeichnen
checkup-step-upload = Das Bild anhängen
checkup-step-delete = Die Nachricht löschen
checkup-step-members = Nachsehen, ob ein Spieler noch auf dem Server ist
checkup-step-threads = Einer Partie einen eigenen Thread geben
checkup-step-save = In meiner Datenbank speichern

checkup-no-picture = Das ist gescheitert oder hat zu lange gedauert, deshalb erscheinen Partien als Text. Sag der Person Bescheid, die diesen Bot betreibt.
checkup-uploads-limited = Discord hat das Hochladen auf diesem Server eingeschränkt, deshalb erscheinen Partien als Text. Wem der Server gehört, kann bei Discords Support nachfragen.
checkup-passing = Discord hatte gerade eine Störung ({ $cause }). Versuch es in einer Minute noch einmal.
checkup-refused = Discord hat abgelehnt ({ $cause }). Bitte einen Moderator, meine Berechtigungen in diesem Kanal zu prüfen, und ob ich im Timeout bin.

checkup-without-embed_links = ⚠️ Ohne **{ $name }** können Kästen in meinen Nachrichten fehlen.
checkup-without-create_events = ⚠️ Ohne **{ $name }** erscheint ein geplanter Faro-Abend nicht unter den Events des Servers.

permission-embed_links = Links einbetten
permission-create_public_threads = Öffentliche Threads erstellen
permission-create_events = Events erstellen
