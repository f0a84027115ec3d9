### The queue, ratings and seasons.

## /game find

queue-wish = { $count } players, { $pace }, { $language }
queue-waiting = ### You're in the queue: { $wish }
queue-company =
    { "**" }So far:** { $names }. { $missing ->
        [one] One more is needed
       *[other] { $missing } more are needed
    }, and then I open a thread and ping you.
queue-others = **Waiting for something else**
queue-lobbies = 🪑 **A lobby that fits is open now:** press **Join** in { $channels }.
queue-offer-at = -# If the table isn't full { $when }, you may start short or with computers. So may whoever has waited longer.
queue-expires = -# Your place lapses { $when }. `/game find` shows this again, and renews it.
queue-switch = Wait for one of these instead…
queue-leave = Leave the queue
queue-left = You have left the queue.
queue-start-short = Start with { $count }
queue-start-filled = Fill up with computers
queue-found = That makes a table. I'll open its thread in { $channel }, and ping you there.
queue-sent-back = That would have made a table, but somebody who was waiting can't play any more. You keep your place, and `/game find` shows how it stands.
queue-seated = That makes a table. Your game has begun in { $channel }.
queue-not-opened = That made a table, but I couldn't open its thread in { $channel }, and its players have left the queue. Try `/game find` in another channel, or ask a moderator to check my permissions.
queue-offer = ⌛ { $who }, the queue has { $count } of the { $size } players you asked for. Start now, or simply go on waiting.
queue-expired = ⌛ { $who }, no table came together, so your place in the queue has lapsed. `/game find` gets you a new one.
queue-dropped = { $who }: the queue found a table, but had to leave you out, and your place has lapsed. { $why }
queue-failed = { $who }: the queue found you a table, but I couldn't open it. { $why } Then use `/game find` again.
queue-no-channel = Discord wouldn't let me open a thread in its channel, so pick another.
games-queue = 🔎 You're in the queue at { $link }: { $wish }.
denied-not_queued = You're not in the queue. `/game find` puts you there.
denied-being_seated = Your table has just filled, and its thread is being opened. You'll be pinged there.
denied-too_soon = You haven't waited long enough to start early. `/game find` shows when you may.
denied-nobody_fits = Nobody else is waiting for that game any more. Fill up with computers, or go on waiting.
denied-in_a_live_game = You're in a live game already, and one is all that anybody can keep up with. Finish it first, or pick a slower pace.

## /leaderboard

command-leaderboard = leaderboard
    .about = See this server's ratings, and your own place
    .season = season
    .season-about = An earlier season, or all time; this season if left out
    .page = page
    .page-about = Which page; the first if left out
rating-summary = rating { $rating }, { $record }
rating-record =
    { $games ->
        [one] 1 rated game
       *[other] { $games } rated games
    }, { $wins ->
        [one] 1 win
       *[other] { $wins } wins
    }
leaderboard-picture-title = Living Legends
leaderboard-games = Games
leaderboard-wins = Wins
leaderboard-rating = Rating
leaderboard-stranger = A stranger
leaderboard-menu = Season
leaderboard-ends = -# This season ends { $when }.
leaderboard-ended = -# This season ended { $when }.
leaderboard-empty = No rated game counts here yet. A game is rated if two or more people play it.
leaderboard-rules = -# Rated games only. A win is first place at the whole table, computers included.
leaderboard-own = **Your place: { $place } of { $of }** · { $summary }
leaderboard-unranked = You have no place here: that takes one rated game, and whoever erases their data waits for the next season.
leaderboard-which-season = I can't tell which season that is. Pick one from the list, or leave `season` out for this one.
share-button = Show to the channel
share-credit = -# Shown by { $who }

## /season

command-season = season
    .about = Start or end this server's season
command-season-start = start
    .about = Start a season, in which everybody's rating begins afresh
    .name = name
    .name-about = What the season is called
    .last_day = last-day
    .last_day-about = Such as 31 March, in your time zone; until you end it if left out
command-season-end = end
    .about = End the season now, and crown its champions
season-organisers-only = Running a season takes the permission **Manage Events** or **Manage Channels** on the whole server.
season-needs-name = Give the season a name that can be read.
season-you-started = The season has begun.
season-you-ended = You have ended the season.
season-until = It runs until { $when }.
season-open-ended = It runs until an organiser uses `/season end`.
season-begun =
    ## 🏆 A new season: { $name }
    Every rated game and every Faro night that finishes from now on counts. { $until }
    -# `/game find` finds you a table, and `/tables` shows the open seats.
season-leaderboard = Leaderboard
season-end-sure = End **{ $name }** now, and crown its champions in this channel? Games that are still running won't count for it, and it **can't be reopened**.
season-end = End the season
season-over = ## 🏆 { $name } is over
season-champion = 👑 **Champion of Western Legends:** { $who }
season-title-rule = -# A title goes to a member of the server with three rated games, or as many as the busiest has.
season-faro-champion = 👑 **Champion of Faro:** { $who } ({ $points } points)
season-no-champion = Western Legends has no champion this season.
season-no-faro-champion = Faro has no champion this season.
denied-season_running = A season is running already. `/season end` ends it.
denied-no_season = No season that somebody started is running. The calendar quarter ends by itself, and `/season start` starts one of your own.
denied-last_day_passed = That day is over. Give today or a later day.
season-day-unreadable = I can't read that as a day. Try `31 March`, `2027-03-31` or `Friday`.
season-day-ambiguous = That could be two different days. Write the month as a word, as in `4 March`.
season-day-wrong_weekday = That date falls on another day of the week. Give only one of the two.
season-day-too-far = A last day can be two years away at most. Leave it out for a season with no set end.
