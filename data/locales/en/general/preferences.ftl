## /privacy

command-privacy = privacy
    .about = Read the privacy policy, and see or erase what I have stored about you
privacy-heading = **What I have stored under your Discord id**
privacy-nothing = I have nothing stored about you. What you have erased leaves my backups within 14 days.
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
privacy-rows-results =
    - Your score and turn times in { $count ->
        [one] one finished game
       *[other] { $count } finished games
    }, for `/stats`
privacy-plans =
    - Your plan for { $count ->
        [one] one running game
       *[other] { $count } running games
    }
privacy-notes =
    - { $count ->
        [one] One note to yourself
       *[other] { $count } notes to yourself
    }
privacy-tables-faro-night =
    - Your part in { $count ->
        [one] one Faro night
       *[other] { $count } Faro nights
    }
privacy-tables-faro-schedule =
    - That you booked or signed up for { $count ->
        [one] one Faro night
       *[other] { $count } Faro nights
    }
privacy-tables-queue =
    - That you are looking for a game, on { $count ->
        [one] one server
       *[other] { $count } servers
    }
privacy-rows-decisions =
    - { $count ->
        [one] One decision that you made
       *[other] { $count } decisions that you made
    }, with what you could see, for your review after the game
privacy-rows-placings =
    - Your place and your deadlines kept in { $count ->
        [one] one game
       *[other] { $count } games
    }, for ratings
privacy-rows-standings =
    - { $count ->
        [one] One rating
       *[other] { $count } ratings, by server and season
    }
privacy-rows-faro_placings =
    - Your place in { $count ->
        [one] one Faro night
       *[other] { $count } Faro nights
    }, for the leaderboard
privacy-rows-faro_winners =
    - Your win of { $count ->
        [one] one Faro night
       *[other] { $count } Faro nights
    }, for the dealer's greeting and the house record
privacy-preferences = - Your language, short cuts and usual plan, and the reminder settings below
privacy-never = -# I never read messages, and I pass nothing on.
privacy-policy = Privacy policy
privacy-erase = Erase my data…
privacy-sure = **Erase everything about you?** This can't be undone.
    Your id, name, settings, standing orders and records go. A computer player takes your seat in each running game, so the others play on. You can't join those games, or a running Faro night, again. If you have played a rated game this season, you get no new place on its leaderboard.
    -# Messages already posted stay in Discord. My own backups hold your data for up to 14 more days.
privacy-confirm = Erase everything
privacy-keep = Keep it
privacy-erased = Erased. My own backups will be rid of you by { $day }. All I keep is a checksum of your id, so that no restored backup brings you back and nobody enters a game or a season twice.
denied-erased_here = Whoever erases their data during a game or a Faro night can't join that same one again. The next one is open to them.
