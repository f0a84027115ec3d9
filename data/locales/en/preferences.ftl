## /reminders

command-reminders = reminders
    .about = See or set how often, where and when I remind you
    .every = every
    .every-about = Time between reminders: 12h, 2 days, or off
    .timezone = timezone
    .timezone-about = Your city, country or offset: Berlin, CET, UTC+2
    .quiet = quiet
    .quiet-about = Hours with no pings, 12 at most: 22-7, 10pm-7am, or off
    .where = where
    .where-about = Ping you in the game's channel, or by DM
    .snooze = snooze
    .snooze-about = No reminders for a while: 8h, 3 days, or off. Deadlines keep running
reminders-channel = In the channel
reminders-dm = By DM

reminders-heading = **Your reminders**
reminders-saved = **Saved.** This holds for all your games:
reminders-every =
    - { $hours ->
        [0] One ping when a game needs you, and **no reminders** after it.
        [one] One ping when a game needs you, then a reminder **every hour**, less often after the third.
       *[other] One ping when a game needs you, then a reminder **every { $hours } hours**, less often after the third.
    }
reminders-in-channel = - They come **in the game's channel**.
reminders-by-dm = - They come **by DM**, where you can also play.
reminders-zone = - Your time zone is `{ $zone }`, where it is now **{ $time }**.
reminders-quiet = - Quiet from **{ $start }** to **{ $end }**: no pings, and your deadlines stand still. Live games ignore this.
reminders-no-quiet = - No quiet hours.
reminders-snoozed = - Snoozed until { $until }. Your deadlines keep running.
reminders-name-a-city = -# If that isn't your time of day, or your clocks change in summer, give your city as `timezone`.
reminders-how = -# To change something, add an option: `/reminders timezone:Berlin quiet:22-7`
reminders-first-dm = I'll write to you here when a game needs you. `/reminders` changes that.
reminders-dms-closed = ⚠️ My DM to you didn't arrive. Allow direct messages in this server's privacy settings; until then I'll ping you in the channel.
reminders-which-zone = I'm not sure which time zone you mean, so nothing has changed. Try { $zones }, or your nearest large city.
reminders-bad-quiet = I couldn't read those quiet hours, so nothing has changed. Give a start and an end, as in `22-7` or `10:30pm-7am`, or `off`.
reminders-bad-snooze = I couldn't read how long to snooze, so nothing has changed. Type something like `8h` or `3 days`, or `off`.

## /settings

command-settings = settings
    .about = See or set the language for you, this game or this server
    .language = language
    .language-about = For the messages that only you see
    .game_language = game_language
    .game_language-about = For the public messages of this channel's game (host or moderator)
    .server_language = server_language
    .server_language-about = For new games and Faro nights on this server (moderator)
settings-language-en = English
settings-language-de = Deutsch
settings-automatic = As set in Discord

settings-heading = **Languages**
settings-own = - Your private messages: **{ $language }**
settings-own-automatic = - Your private messages: **{ $language }**, following your Discord
settings-game = - This channel's game: **{ $language }**
settings-server = - New games on this server: **{ $language }**
settings-how = -# To change one, add its option: `/settings language:Deutsch`
settings-server-only = A game's or a server's language is set in that server. Use `/settings` in the game's channel.
settings-moderators-only = Only someone with Manage Channels or Manage Server can set the server's language. You can set your own with the `language` option.

## /games

command-games = games
    .about = List your games, those waiting on you first
games-heading = **Your games**
games-none = You're not in any game. Open one with `/game new`, or press **Join** in a lobby.
games-yours = 🤠 { $link } is **waiting on you** ({ $topic }).
games-theirs = ⏳ { $link } is waiting on { $names }.
games-computer = a computer player
games-away = 💤 { $link } goes on with a stand-in in your seat. Press **Play** there to take it back.
games-lobby =
    🪑 { $link } is a lobby with { $count ->
        [one] one player
       *[other] { $count } players
    }.
games-paused = ⏸️ { $link } is paused.
games-unreachable = ⏸️ { $link } is paused, because I can't post there. If the channel is gone, pick the game in `/game export` or `/game end`, from any channel.
games-faro-night = 🎲 { $link } has a Faro night going.

## /privacy

command-privacy = privacy
    .about = See or erase what I have stored about you
privacy-heading = **What I have stored under your Discord id**
privacy-nothing = I have nothing stored about you. Once you play, I keep your Discord id, your display name, your moves and your settings. I never read messages.
privacy-names =
    - { $count ->
        [one] The name
       *[other] The names
    } you played under: { $names }
privacy-games =
    - Your seat and moves in { $count ->
        [one] one game
       *[other] { $count } games
    }: { $channels }
privacy-orders =
    - { $count ->
        [one] One standing order
       *[other] { $count } standing orders
    }
privacy-results =
    - Your score and turn times in { $count ->
        [one] one finished game
       *[other] { $count } finished games
    }, for `/stats`
privacy-faro =
    - Your part in { $count ->
        [one] one Faro night
       *[other] { $count } Faro nights
    }, played or planned
privacy-preferences = - What you chose in `/reminders` and `/settings`, with the time zone `{ $zone }`
privacy-never = -# I never read messages, and I pass nothing on.
privacy-erase = Erase my data…
privacy-sure = **Erase everything about you?** This can't be undone.
    Your id, name, settings, standing orders and records go. A computer player takes your seat in each running game, so the others play on.
    -# Messages already posted stay in Discord. Backups kept by whoever hosts this bot are not changed.
privacy-confirm = Erase everything
privacy-keep = Keep it
privacy-erased = Erased. I have nothing stored about you any more.
