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
