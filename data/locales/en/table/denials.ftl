## Any table

denied-no_game = There's no game here. Open one with `/game new`, or find yours with `/games`.
denied-channel_taken = One is already under way in this channel. Finish or end that first, or use another channel or a thread.
denied-too_many_games = This server has reached its limit of { $amount } open games. Finish or end one first.
denied-too_many_clicks =
    That's more clicks than I take from one person. Wait { $amount ->
        [one] a second
       *[other] { $amount } seconds
    }, then try again.
denied-disk_full = I couldn't save that, because my disk is full. Nothing has changed. Tell whoever hosts this bot, and try again later.
denied-database_locked = I couldn't save that, because my database is busy. Nothing has changed. Try again in a moment.
denied-database_failed = I can't reach my database just now. Nothing has changed. Try again in a minute, and tell whoever hosts this bot if it lasts.
denied-unreadable = I can't read this game's save. Whoever hosts this bot can restore it from a backup, or the host can close it with `/game end`.
denied-rule_failed = I tripped over a rule, so nothing has changed. Try another choice, and tell whoever hosts this bot.
denied-host_only = Only the host, or a moderator with Manage Channels, can do that. Ask one of them.

## The lobby

denied-already_started = This game has already begun. A player can hand you a seat with `/game replace`, or you can open a game in another channel.
denied-not_started = This game hasn't begun yet. The host starts it with **Start** or `/game start`.
denied-already_seated = You already have a seat in this game.
denied-not_invited = This game is for invited people only. Ask the host, or open your own in another channel.
denied-table_full = All { $amount } seats are taken. Open another game in a different channel or a thread.
denied-too_few_players = A game needs at least { $amount } players. Wait for someone to join, or add a computer player.
denied-too_many_invited = You can invite at most { $amount } people. Pick fewer, or open the game to everyone.
denied-bad_option = I don't know that option. Pick one from the list.

## Play

denied-not_seated = You have no seat in this game. You can watch with `/board`, or use `/game join` while a lobby is open.
denied-seat_given_away = Somebody else is playing your seat. `/game join` takes it back.
denied-stale = The game has moved on since that was shown, so nothing has changed. Use `/play` for your current choices.
denied-paused = This game is paused. The host, a moderator or, in a rated game, any player can use `/game resume`.
denied-not_paused = This game isn't paused. Use `/play` to carry on.
denied-over = This game is over. Open another with `/game new`.
denied-stand_in_playing = Your time ran out, so a stand-in is finishing this for you. You'll be asked as usual next time; `/play` shows how it is going.
denied-no_such_order = There's no such standing order. `/orders` shows yours.

## Seats

denied-no_such_seat = There's no such seat in this game. Pick one from the list.
denied-not_your_seat = Only a seat's owner, the host or a moderator can give it away.
denied-owner_active = That player is still in the game. Their seat can be given away once they have missed a deadline, been silent for three days in a game with no deadlines, or left the server, and never during a holiday.
denied-two_seats = Nobody may hold two seats of one game. Pick someone who hasn't played in it, or a computer player.
denied-no_seat_to_take = There's no seat of yours to take back in this game. A player can hand you theirs with `/game replace`.
denied-nobody_playing = At least one person has to play. Take a seat first, or close the game with `/game end`.
denied-host_must_play = The host has to be one of the players. Pick someone who has a seat and is still playing.

## Preferences

denied-bad_time_zone = I don't know that time zone. Type a city such as `Berlin`, an offset such as `UTC+2`, or pick one from the list.
denied-quiet_too_long = Quiet hours can cover at most { $amount } hours a day. Give the start first, as in `22-7` or `10pm-7am`.
denied-bad_interval = Reminders can be 1 to { $amount } whole hours apart. Type `12`, `2 days` or `off`.
denied-snooze_too_long = You can snooze for at most { $amount } days. Type something like `8h` or `3 days`.
