### /settings

command-settings = settings
    .about = See or set the language for you, this game or this server, and who may open tables
    .language = language
    .language-about = For the messages that only you see
    .game_language = game_language
    .game_language-about = For the public messages of this channel's game (host or moderator)
    .server_language = server_language
    .server_language-about = For new games and Faro nights on this server (moderator)
    .hosts = hosts
    .hosts-about = Only this role may open games and Faro nights; pick everyone to lift that (moderator)
settings-automatic = As set in Discord

settings-heading = **Settings**
settings-own = - Your private messages: **{ $language }**
settings-own-automatic = - Your private messages: **{ $language }**, following your Discord
settings-game = - This channel's game: **{ $language }**
settings-server = - New games on this server: **{ $language }**
settings-hosts = - Tables are opened by: { $role } and moderators
settings-how = -# To change one, add its option: `/settings language:Deutsch`
settings-server-only = A game's or a server's settings are changed in that server. Use `/settings` in the game's channel.
settings-moderators-only = Only someone with Manage Server, or Manage Channels on the whole server, can change its settings. You can set your own language with the `language` option.
