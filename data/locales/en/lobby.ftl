### The lobby, the host's options, and what `/game` answers.

lobby-heading = ## 🤠 Western Legends: { $count } of { $most } seats taken
lobby-started = ## 🤠 Western Legends: the game is on
lobby-closed = This lobby has closed. `/game new` opens another.
lobby-join = Join
lobby-leave = Leave
lobby-add-computer = Add computer player
lobby-options = Options
lobby-start = Start
lobby-host = host
lobby-away = away, a stand-in plays
lobby-computer = computer ({ $traits })
lobby-target = **Race to:** { $lp } Legendary points (LP)
lobby-pace = **Pace:** { $pace } · { $about }
lobby-variants = **With:** { $variants }
lobby-no-variants = no variants
lobby-all-alternates = Ante Up's alternate cards
lobby-language = **Language:** { $language }
lobby-open = **Open to:** everyone
lobby-invited =
    { "**" }Open to:** invited people only{ $count ->
        [0] . The host invites them under **Options**.
       *[other] : { $people }
    }
lobby-next =
    { $count ->
        [0] The host presses **Start** once everyone is in.
       *[other] One more player is needed: a friend presses **Join**, or the host adds a computer player.
    }
lobby-closes = -# New here? `/help` teaches the game. Unless it is started, this lobby closes { $when }.
lobby-you-joined = You have a seat. You'll be pinged when the game starts.
lobby-you-left = You have left the lobby.
lobby-leave-by-command = This game has begun. `/game leave` hands your seat to a computer player.
lobby-added = **{ $name }** sits down: { $mind }.

## The host's form

lobby-options-intro =
    ### Game options
    Each change applies at once, and shows in the lobby. The second menu has the variants: goal cards, High Stakes poker and more.
lobby-options-running =
    ### Game options
    The rules are settled now. The pace and the language can still change.
lobby-seats = Seats and invitations…
lobby-seats-intro = ### Seats and invitations
lobby-menu-target = Points to race to
lobby-menu-variants = Variants and alternate cards
lobby-menu-pace = Pace
lobby-menu-language = Language
lobby-menu-add = Add a computer player…
lobby-menu-remove = Remove someone…
lobby-menu-invite = Invite people, and admit only them…
lobby-close-door = Invited people only
lobby-open-door = Open to everyone
lobby-target-option = Race to { $lp } LP
lobby-pace-option = Pace: { $pace }
lobby-language-option = Language: { $language }
lobby-alternate = Alternate card: { $title } ({ $cards })
lobby-target-15 = A short game, and the best one to learn on
lobby-target-20 = A medium game
lobby-target-25 = A long game
lobby-pace-live = live
    .about = everyone is here now, and has minutes to answer
lobby-pace-daily = daily
    .about = 48 hours for a turn, 12 for a question out of turn
lobby-pace-none = no deadlines
    .about = the game waits as long as it takes
lobby-language-en = English
lobby-language-de = Deutsch
lobby-variant-man_in_black = the Man in Black (if only two play)
    .about = A third rival, who duels and robs the leader and can win
lobby-variant-goals = goal cards
    .about = Three secret goals each, which pay legendary tokens
lobby-variant-high_stakes = High Stakes poker
    .about = A second poker game, with five shared cards and a round of betting
lobby-variant-promo = the Carbine (promo item)
    .about = A weapon that stakes a fight on a die roll
lobby-variant-neighbour_npc = neighbours play the foes
    .about = The player on your right picks a bandit's or guard's card. Slower, as at the table
lobby-level-random = random
lobby-level-easy = easy
lobby-level-normal = normal
lobby-level-hard = hard
lobby-leaning-outlaw = outlaw
    .about = Robs banks, trains and players
lobby-leaning-lawman = lawman
    .about = Hunts bandits and the Wanted
lobby-leaning-prospector = prospector
    .about = Digs for gold and banks it
lobby-leaning-rancher = rancher
    .about = Drives cattle and longhorns
lobby-leaning-gambler = gambler
    .about = Lives in the saloon

## A running table

game-round =
    { $turn ->
        [0] ### Picking characters
       *[other] ### Round { $round }, turn { $turn }
    }
game-last-round = The end is near: round { $round } is the last.
game-deadline = ⏳ The time of { $name } runs out { $when }.
game-paused-host = **Paused** by the host or a moderator. `/game resume` carries on.
game-paused-away = **Paused**, because everyone is away. Press **Play** to carry on.
game-paused-failures = **Paused**, because something kept going wrong. `/game resume` tries again.
game-paused-unreachable = **Paused**, because I can't post in this channel. Once I can, `/game resume` carries on.
game-log-cut = … There is more than fits here. `/game export` has all of it.
game-log-empty = Nothing has happened yet.
game-left = A computer player has taken your seat. `/game join` gets it back.
game-seat-taken-back = The seat is yours again. `/play` shows where things stand.
game-you-paused = The game is paused, and no deadline runs. `/game resume` carries on.
game-you-resumed = The game goes on.
game-replaced = **{ $name }** has the seat now.
game-which-seat = You have no seat of your own in this game. Name the one to hand over with the `seat` option.
game-cannot-sit = **{ $name }** can't take a seat: pick a person who can see this channel, or leave `member` out for a computer player.
game-host-passed = **{ $name }** is the host now.
game-end-sure = End this game for everyone? It gets no final score, and **can't be continued**. To take a break instead, use `/game pause`.
game-end-yes = End the game
game-end-no = Keep playing
game-ended = You have ended the game.
game-kept = Nothing has changed.
game-export-public = The game's public history so far. It holds no secrets.
game-export-whole = The whole game, with everyone's cards.
game-which-game = I can't tell which of your games that is. Pick one from the list, or leave `game` out for the one in this channel.
game-offer = { $channel }, turn { $turn }: { $names }
game-offer-over = { $channel }, over after turn { $turn }: { $names }
game-channel-unknown = A closed or deleted channel
