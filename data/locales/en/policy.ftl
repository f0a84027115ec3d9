## The privacy policy. After a change, copy it to docs/privacy.md; a test compares the two.

policy-stored =
    ## Privacy policy
    ### What I store, and why
    - To run your games: your Discord id, your display name, the ids of the server, the channel and my own messages, your moves and cards (also for your review after the game), your plans and standing orders, and notes that you write to yourself.
    - For statistics, ratings and leaderboards: your results, bets, Faro posse, turn times and missed deadlines.
    - To reach you at the right time: your language, time zone, quiet hours and reminder settings, the Faro nights that you sign up for or miss, and while you wait for a game, your wish and which of the queue's channels you can see.
    - A server's own settings, the roles chosen for a Faro night, and the names that people give to games and seasons.

    I don't read messages, and I get no member lists, email addresses or IP addresses.
policy-seen =
    ### Who sees it
    People on the server see your name, your public moves, your results, rating, turn times and kept deadlines, and that you are looking for a game or are in for a Faro night. Once a game is over, its players and the server's moderators can export all of it, cards included. Whoever hosts this bot can read its database. I send nothing to anybody but Discord, and nothing is sold or used for advertising. My log holds ids of games and channels, but no names or cards.
policy-kept =
    ### How long
    Plans, standing orders and notes for a game go when it ends. { $games } Your settings, ratings, and places in games and on leaderboards stay until you erase them. Removing me from a server deletes nothing by itself: ask the host to delete that server's data.
policy-games-kept = Finished games are kept, unless the host sets a limit.
policy-games-deleted =
    A finished game is deleted after { $days ->
        [one] one day
       *[other] { $days } days
    }.
policy-erasing =
    ### Erasing
    `/privacy` shows what I have on you, and erases it at once. Your moves stay in other people's games without your name. A game or Faro night that is still running keeps a short checksum of your id until it ends, so that nobody can join it twice. Messages already posted in Discord, exported files and the host's backups, such as the one that I make before an upgrade, are not changed.
policy-contact =
    ### Who is responsible
    { $who }
    The host must keep the database and its backups on an encrypted disk. I don't encrypt them myself.
policy-no-contact = Whoever hosts this bot. The moderators who added it can tell you who that is.
