## Champions, records and honours

faro-night-says-champion =
    { $take ->
        [0] Last time it was { $names }. I've kept that chair warm.
        [1] The title is with { $names }, and I hear it's for the taking.
        [2] Hats off to { $names }, who cleaned us out last time. Now put them back on and get even.
       *[3] The name over the bar is still { $names }. The paint is barely dry.
    }
faro-night-says-streak =
    { $take ->
        [0] { $streak } nights in a row for { $names }. Will nobody put a stop to this?
       *[1] That's { $streak } running for { $names }. The boss has had me count the deck twice.
    }
faro-night-record = The house record for such a night is { $result }, by { $name }.
faro-night-record-broken = A house record! The old one was { $result }, by { $name }.
faro-night-title-kept = That makes { $streak } nights in a row for { $names }.
faro-night-title-lost = The title is taken from { $names }.
faro-night-honour-comeback = **Best comeback:** { $name }, up { $money } from rock bottom
faro-night-honour-backer = **Best judge of character:** { $name }, { $money } won as a backer
faro-night-honour-purse = **Lone wolf:** { $name }, { $money } from the purse
faro-night-honour-round = **Biggest haul:** { $name }, { $money } in one round
faro-night-honour-streak = **Hot hand:** { $name }, { $count } winning rounds in a row
faro-night-honour-debtor = **The bank's best friend:** { $name }, { $money } in loans

## Invitations

faro-night-every-other-week = Every second week.
faro-night-rotates = The format changes each night.
faro-night-exception = This night is an exception, and the next is as usual again.
faro-night-in-holds = Once in, you stay in for the nights to come.
faro-night-dropped = No longer pinged, after missing three nights in a row: { $names }. **I'm in** brings you back.
faro-night-button-away = Not this time
faro-night-you-stay-in = That holds for later nights too, until you press **I'm out** or miss three in a row.
faro-night-you-are-away = No ping this time, and it doesn't count as missed. You're still in for the nights after it.
faro-night-rescheduled = The Faro night of { $was } has moved to **{ $when }**.
faro-night-changed = The booking for the Faro night of { $when } has changed.
faro-night-off-skipped = The Faro night of { $when } is skipped. Whoever was in stays in for the next one.
faro-night-event-about = A saloon evening of Faro, with play money and nothing to learn. { $terms }
faro-night-in-games =
    { $coming ->
        [0] 📅 { $link } has a Faro night booked for { $when }.
       *[other] 📅 { $link } has a Faro night booked for { $when }. You're in.
    }
faro-night-remind-bet = You haven't bet in Faro round { $round }, which closes { $when }.
faro-night-remind-choice = Stay or leave? In Faro round { $round }, the third card comes { $when }.

## Changing a booking

faro-night-ask-change = Change the booking? Nothing changes but what is listed. The guests stay in, and are told.
faro-night-difference =
    { $alone ->
        [0] - { $part }: { $old } → **{ $new }**
       *[other] - { $part } of this night: { $old } → **{ $new }**
    }
faro-night-would-begin =
    { $stays ->
        [0] The coming night would begin { $when }.
       *[other] The coming night still begins { $when }.
    }
faro-night-already-so = The booking is like that already, so nothing has changed.
faro-night-part-day = Day
faro-night-part-hour = Hour
faro-night-part-zone = Time zone
faro-night-part-repeat = Repeat
faro-night-part-rotation = Rotation
faro-night-part-role = Role to ping
faro-night-part-table = Table
faro-night-part-format = Format
faro-night-part-rounds = Rounds
faro-night-part-seconds = Time to bet
faro-night-part-regulars = Regulars
faro-night-part-posses = Posses
faro-night-weekdays = { $weekday }s
faro-night-repeat =
    { $weeks ->
        [0] just once
        [1] every week
       *[other] every second week
    }
faro-night-rotation =
    { $on ->
        [0] the same format each night
       *[other] a new format each night
    }
faro-night-no-role = none
faro-night-by-lot = by lot
faro-night-no-number = “{ $typed }” won't do for { $part }, so nothing has changed. Type a whole number.
faro-night-no-no_such_hour = That hour doesn't exist on that day: the clocks go forward then. Nothing has changed.
faro-night-no-changed_since = Somebody has changed the booking in the meantime, so I have left it alone. `/faro-night schedule` shows it as it is now.
faro-night-button-time = Change the time
faro-night-button-terms = Change the terms
faro-night-button-change = Change the booking
faro-night-button-change-once = Only this night
faro-night-button-change-all = This night and all later ones
faro-night-button-skip = Skip the next night
faro-night-button-no-role = Stop pinging the role
faro-night-button-cancel-all = Cancel every night
faro-night-button-never-mind = Never mind
faro-night-you-changed = The booking is changed.
faro-night-you-skipped = That night is skipped. The next is { $when }.
faro-night-nothing-changed = All right, nothing has changed.
faro-night-ask-cancel = Cancel this night and all later ones? The guest list ({ $count }) goes with them.
faro-night-how-to-change = You can also run `/faro-night schedule` again with just what is new.
faro-night-no-event = With **Create Events**, I would also list it among the server's events.
faro-night-role-pinged = I'll ping { $role } shortly before.
faro-night-role-everyone = I won't ping the whole server. Pick a role that people have chosen, or leave `role` out.
faro-night-role-silent = A ping for { $role } would reach nobody. Turn on **Allow anyone to @mention this role** in its settings, or pick another.
faro-night-nothing-to-change = No night is booked in this channel, so there is nothing to change. Add `when` to book one, such as `when: friday 20:00`.
faro-night-no-not_weekly = That needs a night that repeats. Add `weekly`, or type `every friday 8pm`.
faro-night-no-night_passed = That time has already passed, so nothing has changed. Give a later one with `when`.

## A time in doubt

faro-night-which-time =
    { $count ->
        [one] Is this what you mean by “{ $typed }”?
       *[other] Which do you mean by “{ $typed }”?
    }
faro-night-which-zone = Which time zone do you mean by “{ $typed }”? Each shows its time now.
faro-night-question-over = That question is no longer open. Run `/faro-night schedule` to see how things stand, or to try again.
faro-night-time-repeat = I can't repeat a night as in “{ $typed }”. It can be every week, as in `every friday 8pm`, or every second week, as in `every other friday 8pm`.
faro-night-time-which_zone = The place in “{ $typed }” has several time zones. Name a large city.

## The leaderboard

faro-night-season-lead =
    { $count ->
        [one] **{ $season }:** { $names } leads.
       *[other] **{ $season }:** { $names } share the lead.
    }
faro-night-their-place = { $name } is in place { $place } of { $players }.
faro-night-their-no-place = { $name } has no place in it yet.
faro-night-your-place = You're in place **{ $place }** of { $players }.
faro-night-your-no-place = You have no place here.
faro-night-pick-period = Everyone, by month or season…
faro-night-button-my-place = My place
