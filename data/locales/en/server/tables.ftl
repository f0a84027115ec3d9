### A server's tables: threads, cards, invitations, `/tables`, the ending and replays.

## The table's own options

lobby-table = Interruptions, rating and name…
lobby-table-intro = ### The table: { $name }
lobby-hosted-by = Hosted by { $host }
lobby-house-rules = **Played:** { $rules }
lobby-interruptions = **Interruptions:** { $mode } · { $about }
lobby-interruptions-option = Interruptions: { $mode }
lobby-menu-interruptions = Interruptions
lobby-interruptions-planned = planned
    .about = during other people's turns your plan answers for you, so few have to wait
lobby-interruptions-ask = ask
    .about = a turn stops until whoever is attacked or invited has answered
lobby-interruptions-table = as at the table
    .about = every rule as printed, with every chance to step in; best played live
lobby-menu-size = Seats
lobby-size-option = A table for { $count }
lobby-is-rated = **Rated:** it counts for `/leaderboard` if two or more people play in it. Whoever drops out comes last.
lobby-is-unrated = **Unrated:** it changes nobody's rating.
lobby-has-hints = **Hint is on:** players may ask what a computer would do.
lobby-has-no-hints = **Hint is off:** everybody decides alone.
lobby-make-rated = Make it rated
lobby-make-unrated = Make it unrated
lobby-hints-on = Switch Hint on
lobby-hints-off = Switch Hint off
lobby-rename = Rename
lobby-name-title = Rename the game
lobby-name-label = Its name, or nothing for a made-up one
lobby-you-declined = You have turned the invitation down.
terms-target = { $lp } LP
terms-invited = invited people only
terms-unrated = unrated
terms-no-hints = without Hint
games-invited = 💌 { $link }: { $host } has **invited you**.

## Threads

permission-read_message_history = Read Message History
thread-opened = { $name } has its table in { $channel }.
thread-channel-taken = A game is already under way here, so a new one needs a thread.
thread-impossible-here = This kind of channel has no threads. Try it in a text channel or a forum.
thread-needs =
    To open a thread in { $channel }, I need the { $count ->
        [one] permission
       *[other] permissions
    } { $names }. Ask a moderator to change that in the channel's settings.
thread-needs-tag = Posts in { $channel } need a tag, and only moderators may use its tags. Ask one to add a tag for everyone.

## The card in the parent channel

card-coming = ### 🤠 { $name }
card-lobby =
    { $free ->
        [0] The table is full, and { $host } is about to start.
        [one] { $host } has **one seat free**.
       *[other] { $host } has **{ $free } seats free**.
    }
card-running =
    { $round ->
        [0] The players are picking their characters.
       *[other] Round { $round } is being played.
    }
card-paused = The game is paused.
card-ended = This table has closed without a result.
card-finished =
    🏆 { $who } { $count ->
        [one] won.
       *[other] shared the win.
    }
card-score = { $name } { $lp } LP

## Calls to guests and to the host

news-invited = 💌 { $people }: { $host } invites you to { $name }, a game of Western Legends.
news-rematch = 💌 { $people }: { $host } wants a rematch, { $name }.
news-decline = Decline
news-full = 🪑 { $host }, every seat at { $name } is taken.
news-all-came = 🪑 { $host }, everyone you invited to { $name } has answered.
news-closing = ⌛ { $host }, { $name } hasn't started, and its lobby closes { $when }.
news-keep-open = Keep it open
news-kept-open = The lobby of { $name } stays open for another week.
news-gathered = 🤠 The queue has found a table for { $people }: welcome to { $name }. { $host } is the host. New here? `/help` teaches the game.

## /tables

command-tables = tables
    .about = See this server's open seats, running games and Faro nights
tables-none = No table that you can see is open.
tables-footer = -# `/game new` opens a table, and `/game find` finds you one.
tables-stalled = ### ⚠️ Stalled
tables-open = ### 🪑 Open seats
tables-running = ### 🤠 Games
tables-faro = ### 🎲 Faro nights
tables-seats = { $count } of { $most } seats taken
tables-queue =
    - { $count ->
        [one] One person is
       *[other] { $count } people are
    } waiting in the queue: `/game find`
tables-turn =
    { $turn ->
        [0] picking characters
       *[other] turn { $turn }
    }
tables-starting = not started yet
tables-paused = paused
tables-silent = waiting on { $who }, asked { $when }
tables-missed =
    { $who } missed their last { $count ->
        [one] turn
       *[other] { $count } turns
    }
tables-away = { $who } is away, and a stand-in plays
tables-faro-going = - { $link } · being played now
tables-faro-booked = - { $link } · booked for { $when }

## The ending

ending-ratings = **Ratings, all time**
ending-rating = { $who } { $rating } ({ $change })
ending-thanks = Well played, { $people }!
ending-next = -# `/stats` has the records.
ending-rated-next = -# `/stats` has the records, and `/leaderboard` the season.
ending-rematch = Rematch
ending-replay = Replay
rematch-players-only = Only this game's players and its host can call a rematch. `/game new` opens a table of your own.

## Replays

replay-progress =
    { $turn ->
        [0] Setting up
       *[other] Turn { $turn } of { $turns }
    }
replay-round = Round { $round }
replay-jump = Jump to a round…
replay-from-history = -# Drawn from the game's history, which leaves out hand sizes, stories, event markers, frontier tokens and loose nuggets.
replay-animate = The whole game as one picture
replay-animating = I'm drawing the whole game. That can take a minute.
replay-not-for-here = Not everyone here can see that game's channel. Show it in { $channel } instead.
replay-shared = The channel can see it now.
replay-no-animation = I couldn't draw the whole game just now. Try again later, or step through it turn by turn.
replay-animation-alt = An animation of { $name }: the board and the standings over { $turns } turns.

## Commands typed beside a game's thread

tables-yours-elsewhere = You don't play in this channel itself. Use the command in your game's thread: { $channels }.
