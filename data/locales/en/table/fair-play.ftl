### Consent, substitutes, absence and holidays. $count is 1 in a game that is rated for the reader.

## Deciding together

consent-agree = Agree
consent-decline = Decline
courier-notice-asks_end = 🤝 { $who }: { $name } would like to **end this game** with no score. It is rated, so that takes everyone's agreement within one round.
courier-notice-asks_pause = 🤝 { $who }: { $name } would like to **pause this game** until one of you resumes it. It is rated, so that takes everyone's agreement within one round.
courier-notice-asks_live = 🤝 { $who }: { $name } would like to play on **live**, with 10 minutes for a turn. The game is rated, so that takes everyone's agreement within one round.
courier-notice-asks_daily = 🤝 { $who }: { $name } would like to play on at **daily** pace, with 48 hours for a turn. The game is rated, so that takes everyone's agreement within one round.
courier-notice-asks_relaxed = 🤝 { $who }: { $name } would like to play on at **relaxed** pace, with four days for a turn. The game is rated, so that takes everyone's agreement within one round.
courier-notice-declined = ✋ { $name } has declined, so nothing changes.
courier-notice-ended_together = 🏁 Everyone who is here wanted to stop, so the game has ended with no score. Whoever had dropped out is rated last. `/game export` has its history, and `/game new` opens another.
courier-notice-paused_together = ⏸️ The game is paused by agreement, and no deadline runs. Any player can carry on with `/game resume`.
courier-notice-paused_until = ⏸️ { $name } paused the game. It goes on by itself on { $when }, or as soon as any player uses `/game resume`.
consent-you-asked = This game is rated, so I have asked the others. It happens once they all agree.
consent-you-paused = The game is paused until { $when }. For longer, use `/game pause` again, and I'll ask the others.
consent-you-agreed = You have agreed. Not everyone has answered yet.
consent-settled = That settles it.
consent-end-asks = This game is rated, so it ends only if the others agree. It would get no final score, and **couldn't be continued**. `/game leave` lets you resign instead.
consent-end-ask = Ask the others
consent-end-resigns = The others are on holiday and can't be asked. If you end this rated game now, you resign, and **are rated last**. It **can't be continued**.
denied-just_declined = That has just been declined. You can ask again after a round.
denied-nothing_to_agree = That question is settled or has lapsed, so there is nothing to answer.

## Seats

seat-leave-sure = Hand your seat to a computer player?
seat-offer-own-sure = Offer **your own seat** to { $who }? To give away somebody else's, name it with the `seat` option.
seat-costs-last-place = ⚠️ This game is rated, and leaving it is **last place**. To undo that, take the seat back with `/game join` before the end, and play at least half of its turns.
seat-leave = Leave the game
seat-offer-own = Offer my seat
offer-accept = Take the seat
offer-decline = No, thanks
offer-take-back = Take my seat back
offer-you-made = I have asked { $who }. The seat is theirs once they accept.
offer-you-accepted = The seat is yours. `/play` shows where things stand.
offer-you-declined = You have turned the seat down.
denied-no_offer = No seat is on offer to you here. An offer lapses after three days, or when the seat changes hands.
courier-notice-seat_offered = 🪑 { $who }, would you take over the seat of { $name }? Your rating stays as it is, however the game goes, and whoever had the seat may take it back. The offer stands until { $when }.
courier-notice-offer_declined = 🪑 { $who }, { $name } would rather not take the seat.
courier-notice-seat_went_back = 🪑 { $who }, { $other } has taken the seat back. Thank you for standing in: it has cost you nothing.
courier-notice-seat_given =
    🪑 { $who }, you were missed, and your seat went to { $other }. You can take it back while the game lasts.{ $count ->
        [0] { "" }
       *[other] { " " }If you don't, or play less than half of its turns, you are **rated last**.
    }
games-given-away = 🪑 { $link } goes on with somebody else in your seat. `/game join` there takes it back.
games-offered = 🪑 { $link } has a seat on offer to you.

## Absence

courier-notice-you_are_late =
    ⌛ { $who }, your time ran out, so a stand-in answered for you. Until you play again, the host may give your seat away.{ $count ->
        [0] { "" }
       *[other] { " " }Losing the seat, missing three turns in a row or playing less than half of them is **last place** in this rated game.
    }
courier-notice-you_are_away =
    💤 { $who }, a stand-in is keeping your seat until you press **Play**.{ $count ->
        [0] { "" }
       *[other] { " " }If the game ends before that, you are **rated last**.
    }
courier-notice-you_are_silent =
    ⌛ { $who }, the game has waited three days for you. Until you play again, the host may give your seat away.{ $count ->
        [0] { "" }
       *[other] { " " }Losing the seat, or the game being ended without you, is **last place**.
    }
courier-notice-may_replace = 🎩 { $who }, { $name } isn't answering. As the host, you can offer the seat to another member or a computer player with `/game replace`.
absence-warning = Miss this, and the host may give your seat away, which in a rated game is last place. `/reminders away:` stops your clock.
panel-stood-in = 💤 **A stand-in played for you** since you were last here.
privacy-rated-games =
    { $count ->
        [one] ⚠️ You are in a rated game. The others will be rated as if you had come **last**.
       *[other] ⚠️ You are in { $count } rated games. The others will be rated as if you had come **last**.
    }
privacy-rows-champions =
    - { $count ->
        [one] One season's title
       *[other] { $count } seasons' titles
    }
privacy-rows-held_messages =
    - { $count ->
        [one] One message that waits
       *[other] { $count } messages that wait
    } for the end of your quiet hours or holiday

## Holidays

courier-notice-holiday = 🏖️ { $name } is on holiday until { $when }, and their clock stands till then.
courier-notice-holiday_stand_in = 🏖️ { $name } is on holiday until { $when }, and has a stand-in play till then.
lobby-holiday = on holiday until { $when }
holiday-clocks-stand = - 🏖️ **Away until { $until }**: no pings, and your clocks stand in all your games. `/reminders away:off` ends it early.
holiday-stand-in = - 🏖️ **Away until { $until }**: no pings, and a stand-in plays for you, which counts as no absence. `/reminders away:off` ends it early.
holiday-days-left =
    - { $days ->
        [one] **1 day** of holiday is
       *[other] **{ $days } days** of holiday are
    } left this quarter: `/reminders away:until monday`.
holiday-unreadable = I couldn't tell until when, so nothing has changed. Give a time to come, such as `tomorrow`, `until monday`, `4 March` or `3 days`, or `off`.
holiday-needs-date = Say with `away` until when the stand-in should play, as in `away:until monday`.
denied-holiday_too_long = A holiday lasts 14 days at most, and you get 14 days a quarter. Whole days left in this one: { $amount }. Nothing has changed.
denied-on_holiday = You are on holiday. `/reminders away:off` brings you back.

## History

history-stand-in = { $name }'s stand-in
history-erased = A former player
history-handover = 🔁 **{ $new }** takes over the seat of **{ $old }**.
history-shared = -# 🔁 One seat was played by { $shares }.
history-share =
    { $name } ({ $count ->
        [one] 1 turn
       *[other] { $count } turns
    })
ending-dropout = { $line } · dropped out, so rated last
ending-substitute = { $who } stood in, and is not rated
ending-unrated-table = -# This game was unrated, so no rating changes.
ending-unrated-alone = -# No rating changes: that takes two people who were in the game at their first turn, and one who stayed.
