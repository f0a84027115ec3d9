### The lobby, the host's options, and what `/game` answers.

lobby-heading = ## 🤠 { $name }: { $count } of { $most } seats taken
lobby-started = ## 🤠 { $name }: the game is on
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
        [1] One more player is needed: a friend presses **Join**, or the host adds a computer player.
       *[other] Two players are needed: press **Join**. The host can add a computer player as the second.
    }
lobby-closes = -# New here? `/learn` teaches the game. Unless it is started, this lobby closes { $when }.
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
    The rules are settled now. The pace, the language and the interruptions can still change.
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
game-paused-until = **Paused** by the host until { $when }. Any player can carry on with `/game resume`.
game-paused-away = **Paused**, because everyone is away. Press **Play** to carry on.
game-paused-failures = **Paused**, because something kept going wrong. `/game resume` tries again.
game-paused-unreachable = **Paused**, because I can't post in this channel. Once I can, `/game resume` carries on.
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
game-offer = { $name }, { $channel }, turn { $turn }: { $names }
game-offer-over = { $name }, { $channel }, over after turn { $turn }: { $names }
game-channel-unknown = A closed or deleted channel

command-game = game
    .about = Open, join and run a game of Western Legends
command-game-new = new
    .about = Open a lobby, here or in a new thread, with you as its host
    .points = points
    .points-about = The Legendary points to race to; 15 if left out
    .pace = pace
    .pace-about = How long players have to answer; daily if left out
    .language = language
    .language-about = The language of public messages; the server's if left out
    .invited_only = invited-only
    .invited_only-about = Admit only the people you invite
    .interruptions = interruptions
    .interruptions-about = How players answer during somebody else's turn; planned if left out, or ask at live pace
    .name = name
    .name-about = What the game is called; made up if left out
    .players = players
    .players-about = How many seats the table has; 6 if left out
    .rated = rated
    .rated-about = Whether it counts for the leaderboard; yes if left out
    .host_only = host-only
    .host_only-about = Host the game without taking a seat
    .thread = thread
    .thread-about = Open it in a thread of its own, even if this channel is free
    .where = where
    .where-about = The channel or forum to open its thread in; this one if left out
command-game-find = find
    .about = Wait in this server's queue until enough people want the same game
    .players = players
    .players-about = How many should play; 4 if left out
    .pace = pace
    .pace-about = How long players have to answer; daily if left out
    .language = language
    .language-about = The language of public messages; the server's if left out
command-game-join = join
    .about = Take a seat in the lobby, or take your seat back
command-game-leave = leave
    .about = Leave the lobby, or hand your seat to a computer player
command-game-add-bot = add-bot
    .about = Add a computer player to the lobby
    .level = level
    .level-about = How well it plays; normal if left out
    .leaning = leaning
    .leaning-about = What it likes to do
command-game-options = options
    .about = Set the rules, pace, language, seats and invitations
command-game-start = start
    .about = Start the game
command-game-status = status
    .about = See the standings, and whom the game is waiting on
command-game-log = log
    .about = Page through the game's public history
    .page = page
    .page-about = Which page; the latest if left out
    .game = game
    .game-about = One of your games elsewhere; this channel's if left out
command-game-replay = replay
    .about = Step through a game turn by turn, or get it as one animated picture
    .turn = turn
    .turn-about = The turn to begin at; the start if left out
    .game = game
    .game-about = One of your games elsewhere; this channel's if left out
command-game-pause = pause
    .about = Pause the game and its deadlines
command-game-resume = resume
    .about = Carry on with a paused game
command-game-replace = replace
    .about = Hand a seat to another member or a computer player
    .seat = seat
    .seat-about = Whose seat; yours if left out
    .member = member
    .member-about = Who takes it; a computer player if left out
    .level = level
    .level-about = How well that computer player plays
command-game-host = host
    .about = Make another player the host
    .member = member
    .member-about = The new host
command-game-end = end
    .about = End the game for good, with no score
    .game = game
    .game-about = One of your games elsewhere; this channel's if left out
command-game-export = export
    .about = Download the public history, or the whole game once it is over
    .game = game
    .game-about = One of your games elsewhere; this channel's if left out

command-games = games
    .about = List your games, those waiting on you first
games-heading = **Your games**
games-none = You're not in any game. Open one with `/game new`, look for a seat in `/tables`, or let `/game find` find you a table.
games-yours = 🤠 { $link } is **waiting on you** ({ $topic }).
games-theirs = ⏳ { $link } is waiting on { $names }.
games-computer = a computer player
games-away = 💤 { $link } goes on with a stand-in in your seat. Press **Play** there to take it back.
games-lobby =
    🪑 { $link } is a lobby with { $count ->
        [one] one player
       *[other] { $count } players
    }.
games-paused = ⏸️ { $link } is paused.
games-unreachable = ⏸️ { $link } is paused, because I can't post there. If the channel is gone, pick the game in `/game export` or `/game end`, from any channel.
games-faro-night = 🎲 { $link } has a Faro night going.

## Refusals

denied-nobody_seated = At least one person has to play. Press **Join**, or wait for somebody who does.
denied-too_many_seated = { $amount } seats are taken already. Remove somebody first, or choose a larger table.
denied-not_finished = This game has no result, so there is nothing to play again. `/game new` opens another.
denied-hints_off = This table plays without **Hint**.
denied-no_invitation = You have no open invitation to this table.
