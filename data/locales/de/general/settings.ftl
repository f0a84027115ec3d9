### /settings

command-settings = einstellungen
    .about = Die Sprache für dich, diese Partie oder diesen Server, und wer Tische eröffnen darf
    .language = sprache
    .language-about = Für die Nachrichten, die nur du siehst
    .game_language = partiesprache
    .game_language-about = Für die öffentlichen Nachrichten der Partie in diesem Kanal (Gastgeber oder Moderator)
    .server_language = serversprache
    .server_language-about = Für neue Partien und Faro-Abende auf diesem Server (Moderator)
    .hosts = gastgeber
    .hosts-about = Nur diese Rolle eröffnet Partien und Faro-Abende; everyone hebt das auf (Moderator)
settings-automatic = Wie in Discord eingestellt

settings-heading = **Einstellungen**
settings-own = - Deine privaten Nachrichten: **{ $language }**
settings-own-automatic = - Deine privaten Nachrichten: **{ $language }**, nach deiner Discord-Einstellung
settings-game = - Die Partie in diesem Kanal: **{ $language }**
settings-server = - Neue Partien auf diesem Server: **{ $language }**
settings-hosts = - Tische eröffnen dürfen: { $role } und Moderatoren
settings-how = -# Zum Ändern hängst du die Option an: `/einstellungen sprache:English`
settings-server-only = Was für eine Partie oder einen Server gilt, stellst du auf diesem Server ein. Nutze `/einstellungen` im Kanal der Partie.
settings-moderators-only = Die Einstellungen des Servers darf nur ändern, wer „Server verwalten“ oder auf dem ganzen Server „Kanäle verwalten“ hat. Deine eigene Sprache stellst du mit der Option `sprache` ein.
