## The privacy policy. After a change, copy it to docs/privacy.md; a test compares the two.

policy-stored =
    ## Privacy policy
    ### What I store, and why
    - To run your games: your Discord id, your display name, the ids of the server, the channel and my own messages, your moves and cards (also for your review after the game), your plans, standing orders and way of life, and notes that you write to yourself. Also your practice game of `/learn`, and whether you have bet at Faro.
    - For statistics, ratings and leaderboards: your results, bets, Faro posse, turn times and missed deadlines.
    - To reach you at the right time: your language, time zone, quiet hours, holidays and reminder settings, the Faro nights that you sign up for or miss, and while you wait for a game, your wish and which of the queue's channels you can see.
    - A server's own settings, the roles chosen for a Faro night, and the names that people give to games and seasons.

    I don't read messages, and I get no member lists, email addresses or IP addresses.
policy-seen =
    ### Who sees it
    People on the server see your name, your public moves, your results, rating, turn times and kept deadlines, and that you are on holiday, are looking for a game or are in for a Faro night. Once a game is over, its players and the server's moderators can export all of it, cards included. Whoever hosts this bot can read its database. I send nothing to anybody but Discord, and nothing is sold or used for advertising. My log holds ids of games and channels, but no names or cards.
policy-kept =
    ### How long
    Plans, standing orders, ways of life and notes for a game go when it ends. { $games } Your settings, ratings, and places in games and on leaderboards stay until you erase them. Thirty days after I am removed from a server, I delete all its data.
policy-games-kept = Finished games are kept, unless the host sets a limit.
policy-games-deleted =
    A finished game is deleted after { $days ->
        [one] one day
       *[other] { $days } days
    }.
policy-erasing =
    ### Erasing
    `/privacy` shows what I have on you, and erases it at once. Your moves stay in other people's games without your name. A game, Faro night or season that you are in keeps a short checksum of your id until it ends, so that nobody can join it twice. The backups that I make myself are gone within 14 days. I keep the date and a checksum of your id, and erase you again if any backup is restored. Messages already posted in Discord, exported files and copies that the host has made are not changed.
policy-contact =
    ### Who is responsible
    { $who }
    The host must keep the database and its backups on an encrypted disk. I don't encrypt them myself.
policy-no-contact = Whoever hosts this bot. The moderators who added it can tell you who that is.
