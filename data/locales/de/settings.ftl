### /settings

command-settings = einstellungen
    .about = Zeigt oder ändert die Sprache für dich, diese Partie oder diesen Server
    .language = sprache
    .language-about = Für die Nachrichten, die nur du siehst
    .game_language = partiesprache
    .game_language-about = Für die öffentlichen Nachrichten der Partie in diesem Kanal (Gastgeber oder Moderator)
    .server_language = serversprache
    .server_language-about = Für neue Partien und Faro-Abende auf diesem Server (Moderator)
settings-automatic = Wie in Discord eingestellt

settings-heading = **Sprachen**
settings-own = - Deine privaten Nachrichten: **{ $language }**
settings-own-automatic = - Deine privaten Nachrichten: **{ $language }**, nach deiner Discord-Einstellung
settings-game = - Die Partie in diesem Kanal: **{ $language }**
settings-server = - Neue Partien auf diesem Server: **{ $language }**
settings-how = -# Zum Ändern hängst du die Option an: `/einstellungen sprache:English`
settings-server-only = Die Sprache einer Partie oder eines Servers stellst du auf diesem Server ein. Nutze `/einstellungen` im Kanal der Partie.
settings-moderators-only = Die Sprache des Servers darf nur ändern, wer „Kanäle verwalten“ oder „Server verwalten“ hat. Deine eigene stellst du mit der Option `sprache` ein.
