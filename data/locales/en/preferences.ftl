## /privacy

command-privacy = privacy
    .about = Read the privacy policy, and see or erase what I have stored about you
privacy-heading = **What I have stored under your Discord id**
privacy-nothing = I have nothing stored about you.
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
privacy-preferences = - Your settings, reminders and usual plan, with the time zone `{ $zone }`
privacy-never = -# I never read messages, and I pass nothing on.
privacy-policy = Privacy policy
privacy-erase = Erase my data…
privacy-sure = **Erase everything about you?** This can't be undone.
    Your id, name, settings, standing orders and records go. A computer player takes your seat in each running game, so the others play on. You can't join those games, or a running Faro night, again.
    -# Messages already posted stay in Discord. Backups kept by whoever hosts this bot are not changed.
privacy-confirm = Erase everything
privacy-keep = Keep it
privacy-erased = Erased. I have nothing stored about you any more, except that a game that is still running keeps a short checksum of your id until it ends.
denied-erased_here = Whoever erases their data during a game or a Faro night can't join that same one again. The next one is open to them.
