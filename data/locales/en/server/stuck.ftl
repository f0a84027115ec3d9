## Tables that are paused for good, or have lost their channel.

courier-notice-stuck = { $who } Nothing has moved at this table for three weeks. Unless somebody takes it up again, I'll end it on { $when }.{ $count ->
        [0] {""}
       *[other] {" "}If the game is rated, whoever it is waiting for then comes last.
    }
courier-notice-abandoned = Nobody came back to this table, so I've ended it.
stuck-play-on = Play on
stuck-kind-game = A board game
stuck-kind-faro-night = A Faro night
stuck-kind-faro-schedule = A booked Faro night
stuck-warning = { $table } of yours on **{ $server }** has lost its channel: it was deleted, or I may no longer post there. If that stays so, I'll close it by { $when }.
stuck-export = You can still get the game with `/game export` and its `game` option, also afterwards.
stuck-menu = End a table whose channel was deleted…
stuck-opened = Opened on { $day }
stuck-cleared = That table is closed.
