## Commands

command-faro-night = faro-night
    .about = A saloon evening of Faro for the whole server, with play money
command-faro-night-start = start
    .about = Open a Faro table in this channel. Anyone may sit down
    .table = table
    .table-about = Which Faro to deal (Ante Up, unless you choose)
    .rounds = rounds
    .rounds-about = How many betting rounds (10, unless you choose)
    .seconds = seconds
    .seconds-about = Time to bet in each round (45, or up to a day for a slow table)
    .format = format
    .format-about = How you play against each other (Standard, unless you choose)
    .regulars = regulars
    .regulars-about = Seat up to five computer gamblers. They never count for the leaderboard
    .posses = posses
    .posses-about = Two to four roles that ride as posses, such as @Lawmen @Outlaws (else by lot)
command-faro-night-schedule = schedule
    .about = Book a Faro night in this channel, or see, move or change the one that is booked
    .when = when
    .when-about = Such as "friday 20:00" or "tomorrow 8pm"
    .weekly = weekly
    .weekly-about = Repeat it every week
    .timezone = timezone
    .timezone-about = The zone that you mean (the one in your /reminders, unless you choose)
    .table = table
    .table-about = Which Faro to deal (Ante Up, unless you choose)
    .rounds = rounds
    .rounds-about = How many betting rounds (10, unless you choose)
    .seconds = seconds
    .seconds-about = Time to bet in each round (45, or up to a day for a slow table)
    .format = format
    .format-about = How you play against each other (Standard, unless you choose)
    .regulars = regulars
    .regulars-about = Seat up to five computer gamblers. They never count for the leaderboard
    .posses = posses
    .posses-about = Two to four roles that ride as posses, such as @Lawmen @Outlaws (else by lot)
    .role = role
    .role-about = A role to ping shortly before each night
command-faro-night-end = end
    .about = Close this channel's Faro table early
command-faro-night-leaderboard = leaderboard
    .about = The server's Faro standings, by month, by season and for all time

faro-night-table-ante_up = Ante Up
faro-night-table-classic = Classic
faro-night-choice-ante_up = Ante Up: four cards and a jackpot, nothing to learn
faro-night-choice-classic = Classic: the 52-card saloon game of the 1880s
faro-night-seconds = { $count } seconds
faro-night-minutes =
    { $count ->
        [one] 1 minute
       *[other] { $count } minutes
    }
faro-night-hours =
    { $count ->
        [one] 1 hour
       *[other] { $count } hours
    }

## The opening

faro-night-title = Faro Night
faro-night-terms =
    { $table } table · { $rounds ->
        [one] 1 round
       *[other] { $rounds } rounds
    } · { $time } to bet
faro-night-welcome = Press **Bet** to sit down, in any round. Everyone gets { $stake } in play money, and the richest wins. Each win also earns a Gambler point (GP), and those break ties.
faro-night-how-ante_up =
    - The dealer holds four cards and shows you three. Bet on one, or on two.
    - He shuffles. The **first** card turned loses, and the **second** wins 1:1.
    - If yours hasn't come, leave with your chip, or stay: the **third** pays 3:1, and all else loses.
faro-night-how-classic =
    - Bet on a rank. Cards come in pairs: the **first** loses, and the **second** wins 1:1. On two of a kind, the bank takes half.
    - A bet stays until its rank comes. **Copper** it to back the rank to lose.
    - **High card** backs the second card to beat the first, ace low. At the end, call the order of the last three.
faro-night-sealed = The cards are already fixed by a secret seed, which is posted at the end. Its SHA-256 hash: `{ $hash }`
faro-night-thread-offer = A board game is going on in this channel. The host can move the night out of its way.
faro-night-started = The table is open, and you're the host. Press **Bet** to join in.
faro-night-moved = The Faro night has moved to { $thread }.

## A round

faro-night-round = Round { $round } of { $rounds }
faro-night-limit = Limit { $limit }
faro-night-on-show = On show: { $cards }.
faro-night-turns-ahead =
    { $count ->
        [one] One pair of cards comes
       *[other] { $count } pairs of cards come
    } this round.
faro-night-last-three = The last three cards: { $cards }.
faro-night-call-pays = Call their order for **{ $odds }:1**.
faro-night-closes = Bets close { $when }.
faro-night-closes-by = Bets close { $when }, or sooner once everyone is in.
faro-night-retired = Betting is over.
faro-night-next-limit = The limit rises to { $limit } in round { $round }.
faro-night-tally = { $answered } of { $awaited } ready
faro-night-empty-table = The table is empty. Be the first!
faro-night-about-to-close = Nobody has bet for two rounds: one more, and the table closes.
faro-night-on-layout =
    { $count ->
        [one] One player has
       *[other] { $count } players have
    } { $total } on the layout.
faro-night-loses = { $card } loses
faro-night-wins = { $card } wins
faro-night-jackpot = { $card } is the jackpot
faro-night-split = Split, { $card } and { $other }
faro-night-hock = { $card } is the last card
faro-night-tap-here = Tap a card below to bet your usual chip on it.
faro-night-other-pairs = Loser › winner: { $pairs }
faro-night-unknown = a stranger
faro-night-nobody = nobody
faro-night-and-more = { $count } more
faro-night-stay-or-leave = **Stay or leave?** Two cards are left, and the next pays **3:1**. If it isn't yours, your bet is lost. Whoever says nothing leaves { $when }.
faro-night-all-chosen = Everyone has chosen. Two cards are left, and the next pays **3:1**.
faro-night-to-choose = To choose: { $names }
faro-night-walked = Left before the third card: { $names }
faro-night-quiet-cards = No bets. The cards: { $cards }.
faro-night-stranger = Player { $seat }
faro-night-gp = { $count } GP
faro-night-owes = { $loans } loan taken off
faro-night-more-players = … and { $count } more under **Standings**.

## The dealer. $take picks among his ways of saying it.

faro-night-dealer = 🎩 *“{ $line }”*
faro-night-says-first =
    { $take ->
        [0] Step right up, folks. No experience needed, and none has ever helped.
        [1] Evening, all. The lamps are lit and the deck is honest. One of those is a first.
        [2] Wipe your boots and empty your pockets. In that order, please.
        [3] The tiger is out of his cage. Who wants to twist his tail?
        [4] Come in, come in. The whiskey is watered, but the cards are dry.
        [5] I see some faces that swore they'd never be back. Welcome back.
        [6] Guns on the peg, chips on the felt, and sorrows with the barkeep.
       *[7] The stage is late and the jail is full. Nothing to do but play.
    }
faro-night-says-bet =
    { $take ->
        [0] Place your bets. The tiger's hungry tonight.
        [1] Fresh cards, fresh hopes. Who's in?
        [2] Chips down, friends. They earn nothing in your pocket.
        [3] Pick a card, any card. I've no opinion, I only work here.
        [4] The night is young, and so is your money.
       *[5] Somebody is about to get lucky. Why not you?
    }
faro-night-says-raise =
    { $take ->
        [0] The boss says the limit's { $limit } now. Hold on to your hats.
        [1] Limit's up to { $limit }. Nobody's out of this yet.
        [2] { $limit } a bet from here on. The piano player has stopped to watch.
        [3] We're playing for { $limit } now. Children and preachers, look away.
        [4] Enough small change. The limit is { $limit }.
       *[5] { $limit } a bet. I've seen horses go for less.
    }
faro-night-says-last = Last round! If you're behind, this is no time for good sense.
faro-night-says-closed =
    { $take ->
        [0] No more bets. Hands where I can see them.
        [1] That's the lot. Let's see who's been living right.
        [2] All down? Then hush, here they come.
        [3] Bets are closed, and so are my ears.
        [4] Too late for second thoughts, and for first ones.
       *[5] Quiet in the back! The cards are nervous.
    }
faro-night-says-loser =
    { $take ->
        [0] The house thanks you kindly, { $name }.
        [1] Ouch. Somebody fetch { $name } a chair.
        [2] That one paid for the chandelier. Much obliged, { $name }.
        [3] Don't look at me like that, { $name }. I only turn them.
        [4] Chin up, { $name }. You still have your boots.
       *[5] I'll give it a good home, { $name }.
    }
faro-night-says-loser-missed =
    { $take ->
        [0] Not a soul on it. You people are bad for business.
        [1] The bullet goes through an empty hat.
        [2] Nobody hurt. Breathe while you can.
        [3] Missed every one of you. I must be getting old.
        [4] A snake in the grass, and nobody stepped on it.
       *[5] All clear. The undertaker looks disappointed.
    }
faro-night-says-suspense =
    { $take ->
        [0] That one's for the bank. And the next…
        [1] There's your loser. Now for its partner…
        [2] Bad news first. Now the good…
        [3] One for me. And for you…
        [4] Hold your breath. The next one pays.
       *[5] Down she goes. And up comes…
    }
faro-night-says-winner =
    { $take ->
        [0] Pay the table! Drinks are on { $name }.
        [1] Well now. { $name } has done this before.
        [2] A winner! Try to look surprised, { $name }.
        [3] Take it, { $name }. I'll have it back by midnight.
        [4] { $name } strikes gold! Nobody tell the Sheriff.
       *[5] Count it later, { $name }. People are watching.
    }
faro-night-says-winner-missed =
    { $take ->
        [0] A winner, and nobody on it. Breaks my heart.
        [1] Free money, and it walked right past you.
        [2] No takers. I'll just keep it warm.
        [3] Nothing to pay. My favourite kind of card.
        [4] That train left without a passenger.
       *[5] Lovely card. Pity nobody asked her to dance.
    }
faro-night-says-split = Two of a kind! Half for the house, and that's how we pay the piano player.
faro-night-says-choice =
    { $take ->
        [0] Two cards left. One's a gold mine, the other's a hole in the ground.
        [1] The door's right there. So is three to one.
        [2] Who's got the nerve, and who's got a train to catch?
        [3] Walk away and keep it, or stay and tell your grandchildren.
        [4] High noon, friends. Draw, or go home.
       *[5] Your mother would tell you to leave. Is she here?
    }
faro-night-says-jackpot =
    { $take ->
        [0] Jackpot! Somebody get { $name } a wheelbarrow!
        [1] Three to one! { $name } just bought the ranch.
        [2] There she is! Ring the bell for { $name }!
        [3] Jackpot! { $name }, the boss would like a word.
        [4] The mother lode! Take a bow, { $name }!
       *[5] { $name } robs the bank, and all of it legal!
    }
faro-night-says-bust =
    { $take ->
        [0] So close, { $name }. It was the other one.
        [1] Brave, { $name }. We'll put that on the headstone.
        [2] The tiger bites. Sorry, { $name }.
        [3] And that, { $name }, is why the saloon has two storeys.
        [4] A moment's silence for { $name }.
       *[5] Fool's gold, { $name }. It did glitter.
    }
faro-night-says-unclaimed =
    { $take ->
        [0] Nobody stayed, but that's the one that would have paid.
        [1] The jackpot goes back in the drawer.
        [2] Three to one, and not a chip in sight.
        [3] Just so you know what you missed.
        [4] A gold mine with no claim on it.
       *[5] That one would have been worth staying for.
    }
faro-night-says-called = { $name } called the turn! They'll be telling that one in Tombstone.
faro-night-says-hock = That's the deck, folks. Whatever is still on the layout goes home with you.
faro-night-says-quiet = No bets? I'll deal to the tumbleweed, then.
faro-night-says-goodnight = Hats off to { $name }! The rest of you, mind the step on the way out.
faro-night-says-empty = Not one bet all night. I'll go and polish the spittoon.

## Buttons

faro-night-button-bet = Bet
faro-night-button-repeat = Same again
faro-night-button-ride = Let it ride
faro-night-button-standings = Standings
faro-night-button-stay = Stay for 3:1
faro-night-button-leave = Leave
faro-night-button-take-back = Take back
faro-night-button-sit-out = Sit out
faro-night-button-borrow = Borrow { $loan }
faro-night-button-copper = Copper: to lose
faro-night-button-plan-ask = Third card: ask me
faro-night-button-plan-stay = Third card: always stay
faro-night-button-plan-leave = Third card: always leave
faro-night-button-thread = Move to a thread
faro-night-button-end = End the night
faro-night-button-in = I'm in
faro-night-button-out = I'm out
faro-night-button-cancel = Cancel the booking
faro-night-long-shot = Or a rank that isn't on show…
faro-night-long-shot-about = A 1 in 10 chance of being the hidden card
faro-night-call-order = Call the order for { $odds }:1…
faro-night-call-about = { $loser } loses, { $winner } wins, { $last } is last

## A player's own panel

faro-night-purse = You have **{ $bankroll }**.
faro-night-purse-placed = You have **{ $bankroll }**, in place { $place } of { $players }.
faro-night-behind = The lead is { $gap } away.
faro-night-debt = You owe the house { $loans }.
faro-night-your-letters = Your chips are marked “{ $letters }”.
faro-night-pick-card = **Tap a card** to bet { $stake } on it.
faro-night-pick-rank = **Tap a rank** to bet { $stake } that it wins.
faro-night-pick-copper = **Tap a rank** to bet { $stake } that it **loses**.
faro-night-bigger-chip = For up to { $most }, pick a bigger chip first.
faro-night-pick-another = That's all you need to do. Another tap adds a bet of { $stake }.
faro-night-all-in = You have no money left for another bet.
faro-night-tap-to-lift = Tap a green button to take that bet back.
faro-night-your-bets =
    { $count ->
        [one] Your bet: { $bets }.
       *[other] Your bets: { $bets }.
    }
faro-night-sitting-out = You're sitting this round out.
faro-night-no-bet = You didn't bet.
faro-night-you-are-broke = You're broke. The house will lend you { $loan }, which comes off your result.
faro-night-last-call = Everyone is in. The cards come { $when }.
faro-night-on = on { $spot }
faro-night-against = against { $spot }
faro-night-high-card = High card
faro-night-you-stay = You **stay** with { $bets }. Good luck!
faro-night-you-leave = You **leave**, and take back { $bets }.

## The end

faro-night-winner =
    { $count ->
        [one] { $names } wins the night with { $result }!
       *[other] { $names } share the night with { $result }!
    }
faro-night-no-winner = The table is closed
faro-night-ending-played = All rounds were played.
faro-night-ending-deserted = The table closed in round { $round }, after three rounds without a bet.
faro-night-ending-ended = The night was ended early, in round { $round }.
faro-night-counts = It counts for `/faro-night leaderboard`.
faro-night-will-count =
    It counts for the leaderboard if it is played to the end, and three people{ $posses ->
        [0] {""}
       *[other] , not all of one posse,
    } bet in half of its rounds. Each can score in two nights a day.
faro-night-does-not-count =
    It doesn't count for the leaderboard. A night must be played to the end, and three people{ $posses ->
        [0] {""}
       *[other] , not all of one posse,
    } must bet in half of its rounds.
faro-night-too-short = It doesn't count for the leaderboard, which takes { $rounds } rounds or more.
faro-night-no-more-points = No points for { $names }, after two nights in one day.
faro-night-you-score-no-more = You have scored in two nights in the last 24 hours, so this one may be for the glory alone.
faro-night-proof =
    The seed was `{ $seed }`.
    -# `anteup verify { $seed }` prints every card, and the hash from the start: `{ $hash }`
faro-night-ask-end = End this Faro night for everyone? Open bets are returned, and whoever leads now wins. Nobody gets points for it, so if it could still count for the leaderboard, I ask the others first.
faro-night-you-asked = Points are at stake, so I have asked the others. The night ends once they all agree.
courier-notice-asks_end_night = 🤝 { $who }: { $name } would like to **end this Faro night** early, with no points for anybody. It goes on unless you all agree in this round or the next.
faro-night-no-not_asked = Nobody is asking you to end the night just now.
faro-night-you-ended = The night is over.
faro-night-halted = Faro has run into a fault on my side, and has stopped here. If a night is on, its host or a moderator can close it with `/faro-night end`. A booked night must be booked again.
faro-night-scrapped = The Faro night has been ended. A fault on my side leaves it without a result.

## Pictures

faro-night-slot-loser = Loses
faro-night-slot-winner = Wins
faro-night-slot-jackpot = Jackpot
faro-night-slot-hock = Last
faro-night-slot-split = Split
faro-night-slot-first = 1st card
faro-night-slot-second = 2nd card
faro-night-slot-third = 3rd card
faro-night-slot-choice = Stay or leave?
faro-night-first-loses = 1st loses
faro-night-second-wins = 2nd wins 1:1
faro-night-third-pays = 3rd pays 3:1
faro-night-then-shuffled = The four are shuffled and turned:
faro-night-pick-a-card = Bet on a card
faro-night-slot-left = left
faro-night-place-bets = Place your bets
faro-night-casekeeper = Still in the box
faro-night-burned = Burned
faro-night-chart-title = Bankrolls by round, less loans
faro-night-alt-table = The Faro layout, { $round }.
faro-night-alt-turned = Turned: { $cards }.
faro-night-alt-chips = On the layout: { $bets }.
faro-night-alt-left = Still in the box: { $counts }.
faro-night-alt-podium = The podium: { $places }.
faro-night-alt-chart = A line chart of every bankroll, less loans, from { $stake } at the start.
faro-night-alt-line = { $name } ended on { $result }, between { $low } and { $high } on the way.

## Booking a night

faro-night-invitation = Faro night, { $when }
faro-night-every-week = Every week.
faro-night-invite = It starts { $when }. Press **I'm in** to be pinged shortly before. Play money, and nothing to learn.
faro-night-begun = This night has begun.
faro-night-is-off = This night is off.
faro-night-guests = In so far ({ $count }): { $names }
faro-night-starts-soon = Faro night starts { $when }!
faro-night-open-now = The Faro table is open!
faro-night-off-missed = The Faro night of { $when } is off: I couldn't reach this channel when it was due.
faro-night-off-busy = The Faro night booked for { $when } can't open, because a table is already running here.
faro-night-off-cancelled =
    { $series ->
        [0] The Faro night of { $when } has been cancelled.
       *[other] The Faro night of { $when } has been cancelled, and so have all later ones.
    }
faro-night-read-as = I read “{ $typed }” as **{ $local }** ({ $zone }).
faro-night-local-day = { $weekday }, { $day } { $month }
faro-night-booked = A night is booked here for { $when }, { $relative }.
faro-night-booking-unreadable = I can't read the booking that is stored for this channel. Cancel it, and book again.
faro-night-zone-hint = You haven't set a time zone, so I used UTC. If that's wrong, run `/faro-night schedule` again with just `timezone`, and set yours with `/reminders`.
faro-night-none-booked = No night is booked in this channel. Book one with `when`, such as `/faro-night schedule when: friday 20:00`.
faro-night-you-are-in = You're in. I'll ping you shortly before { $when }.
faro-night-you-are-out = All right, no ping for you. You can still sit down on the night.
faro-night-you-cancelled = The booking is cancelled.
faro-night-weekday =
    { $number ->
        [0] Monday
        [1] Tuesday
        [2] Wednesday
        [3] Thursday
        [4] Friday
        [5] Saturday
       *[6] Sunday
    }
faro-night-month =
    { $number ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[12] December
    }
faro-night-time-unreadable = I can't read “{ $typed }” as a time. Try `friday 20:00`, `tomorrow 8pm` or `in 2 hours`.
faro-night-time-no_clock = “{ $typed }” needs one clear time of day, such as `20:00` or `8pm`.
faro-night-time-ambiguous = In “{ $typed }”, either number could be the month. Write its name, as in `3 Jan 20:00`.
faro-night-time-wrong_weekday = The weekday and the date in “{ $typed }” don't go together. Give just one of them.
faro-night-time-skipped = “{ $typed }” doesn't exist in your time zone: the clocks go forward then. Pick another hour.
faro-night-time-past = “{ $typed }” has already passed in your time zone. Pick a later time, or use `/faro-night start`.
faro-night-time-too_far = “{ $typed }” is more than a year away. Pick an earlier day.

## The leaderboard

faro-night-leaderboard = Faro leaderboard
faro-night-all-time = All time
faro-night-score =
    { $points ->
        [one] 1 point
       *[other] { $points } points
    } · { $wins ->
        [one] 1 win
       *[other] { $wins } wins
    } in { $nights ->
        [one] 1 night
       *[other] { $nights } nights
    }
faro-night-no-nights = No night has counted yet. Open one with `/faro-night start`.
faro-night-scoring = Places 1 to 5 score { $points } points, and every other place 1. A night of five rounds or more counts if three people play half of them and it is played to the end. Each can score in two nights a day.

## Refusals

faro-night-no-rounds = A night of that kind has { $amount } to 25 rounds.
faro-night-no-seconds = A round lasts from { $amount } seconds up to a day (86400).
faro-night-no-table_full = All { $amount } seats are taken. You're welcome to watch, or to open a table in another channel.
faro-night-no-night_over = That night is over. Open a new table with `/faro-night start`.
faro-night-no-round_closed = Bets for that round have closed. Press **Bet** when the next round opens.
faro-night-no-no_such_bet = This table doesn't take that bet. Pick one of those below.
faro-night-no-dead_rank = All four cards of that rank are out. Pick another.
faro-night-no-over_limit = The limit this round is { $money } a bet. Pick a smaller chip.
faro-night-no-too_many_bets = You can have { $amount } bets at a time. Take one back to change them.
faro-night-no-already_placed = Your bets there have just changed, so that tap placed nothing.
faro-night-no-not_enough_money = Your { $money } won't cover another bet. Take one back to bet differently.
faro-night-no-broke = You're broke, so borrow from the house first.
faro-night-no-not_broke = The house lends only to those with less than { $money }. You can still bet.
faro-night-no-nothing_to_repeat = You have no bet that can be repeated. Pick a new one below.
faro-night-no-no_choice = You have no bet left in this round, so just enjoy the show. Press **Bet** in the next one.
faro-night-no-choice_closed = Too late: the third card has been turned. Press **Bet** in the next round.
faro-night-no-host_only = Only the night's host or a moderator (Manage Channels) can do that. Ask one of them.
faro-night-no-halted = This night has stopped after a fault. Its host or a moderator can close it with `/faro-night end`.
faro-night-no-invitation_over = That night has begun or is off. `/faro-night schedule` shows the next one, if there is one.
faro-night-no-too_many_guests = { $amount } people are in already, which is all that I can ping. Just come along on the night.
faro-night-no-moved = This night has already moved. Join it in its thread.
faro-night-already-running = A Faro night is already running here. Press **Bet** to join it.
faro-night-none-running = No Faro night is running in this channel. Open one with `/faro-night start`.
faro-night-organisers-only = Booking, changing or cancelling a night takes Manage Events or Manage Channels. Anyone can open one now with `/faro-night start`.
faro-night-cannot-thread = To move the night, I need **Create Public Threads** and **Send Messages in Threads** in a text channel. It carries on here.
faro-night-unreadable = I can't read what is stored for this night. Its host or a moderator can close it with `/faro-night end`, or cancel a booking with `/faro-night schedule`.
