### /reminders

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
    .snooze-about = No reminders for a while: 8h, tomorrow, until monday, or off. Deadlines keep running
    .plan = plan
    .plan-about = Also ping you when your plan has answered for you
    .away = away
    .away-about = Stop your clocks for a holiday, 14 days a quarter: until monday, 5 days, or off
    .stand_in = stand-in
    .stand_in-about = While you are away, let a stand-in play instead of making the others wait
reminders-channel = In the channel
reminders-dm = By DM

reminders-heading = **Your reminders**
reminders-saved = **Saved.** This holds for all your games:
reminders-every =
    - { $hours ->
        [0] One ping when a game needs you, and **no reminders** after it.
        [one] One ping when a game needs you, then a reminder **every hour**, less often after the third.
       *[other] One ping when a game needs you, then a reminder **every { $hours } hours**, less often after the third. The first comes while half your time is left, at the latest.
    }
reminders-in-channel = - They come **in the game's channel**.
reminders-by-dm = - They come **by DM**, where you can also play.
reminders-plan-pings = - A ping also **when your plan has answered** for you.
reminders-no-plan-pings = - No ping when your plan answers for you.
reminders-zone = - Your time zone is `{ $zone }`, where it is now **{ $time }**.
reminders-quiet = - Quiet from **{ $start }** to **{ $end }**: no pings, and your deadlines stand still. Live games ignore this.
reminders-no-quiet = - No quiet hours.
reminders-snoozed = - Snoozed until { $until }. Your deadlines keep running.
reminders-name-a-city = -# If that isn't your time of day, or your clocks change in summer, give your city as `timezone`.
reminders-how = -# To change something, add an option: `/reminders timezone:Berlin quiet:22-7`
reminders-first-dm = I'll write to you here when a game needs you. `/reminders` changes that.
reminders-dms-closed = ⚠️ My DM to you didn't arrive. Allow direct messages in this server's privacy settings; until then I'll ping you in the channel.
reminders-which-zone = I'm not sure which time zone you mean, so nothing has changed. Try { $zones }, or your nearest large city.
reminders-which-quiet = Do you mean { $spans }? Nothing has changed yet: type one of them as `quiet`.
reminders-bad-quiet = I couldn't read those quiet hours, so nothing has changed. Give a start and an end, as in `22-7` or `10:30pm-7am`, or `off`.
