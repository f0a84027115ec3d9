### /settings

command-settings = settings
    .about = See or set the language for you, this game or this server
    .language = language
    .language-about = For the messages that only you see
    .game_language = game_language
    .game_language-about = For the public messages of this channel's game (host or moderator)
    .server_language = server_language
    .server_language-about = For new games and Faro nights on this server (moderator)
settings-automatic = As set in Discord

settings-heading = **Languages**
settings-own = - Your private messages: **{ $language }**
settings-own-automatic = - Your private messages: **{ $language }**, following your Discord
settings-game = - This channel's game: **{ $language }**
settings-server = - New games on this server: **{ $language }**
settings-how = -# To change one, add its option: `/settings language:Deutsch`
settings-server-only = A game's or a server's language is set in that server. Use `/settings` in the game's channel.
settings-moderators-only = Only someone with Manage Channels or Manage Server can set the server's language. You can set your own with the `language` option.
