### The channel's telling of a game. Each line of a message is one wording, and they take turns, so
### a language may have as many as it likes. Every wording names the doer. Two that begin with $who
### are joined, if the first has no comma, colon or second sentence, by `chronicle-then`.
### In a `.headline`, $who and $rival are as in "Jesse James (Ada)".
### Nobody is "he" or "she", and no joke is at a player's expense.

## Between players. $who attacks $rival, and $cards says what decided.

told-rob-won =
    { $who } stops { $rival } { $at } and leaves with { $loot } ({ $cards }).
    { $who } relieves { $rival } of { $loot } at gunpoint ({ $cards }).
    { $who } draws on { $rival } and rides off with { $loot } ({ $cards }).
    { $who } robs { $rival } of { $loot }, politely ({ $cards }).
    { $who } holds up { $rival } { $at } for { $loot } ({ $cards }).
    .headline =
        { $who } robs { $rival }
        { $who } holds up { $rival }
        { $who } waylays { $rival }
told-rob-empty =
    { $who } holds up { $rival } and gets nothing for it but the reputation ({ $cards }).
    { $who } robs { $rival }, and comes away empty-handed ({ $cards }).
    .headline =
        { $who } robs { $rival } on principle
        Slim pickings for { $who }
told-rob-lost =
    { $who } goes for { $rival }'s purse { $at }, but { $rival } draws first ({ $cards }).
    { $who } demands a donation at gunpoint, and { $rival } answers with a bullet ({ $cards }).
    { $who } tries to rob { $rival }, who is ready for it ({ $cards }).
    .headline =
        { $rival } will not be robbed
        { $rival } sees off { $who }
        Not today, says { $rival }
told-duel-won =
    { $who } calls { $rival } out { $at } and wins the duel ({ $cards }).
    { $who } meets { $rival } at twenty paces and shoots straighter ({ $cards }).
    { $who } beats { $rival } in a duel before witnesses ({ $cards }).
    { $who } outdraws { $rival } in a duel { $at } ({ $cards }).
    .headline =
        { $who } outdraws { $rival }
        { $who } beats { $rival } at high noon
        The duel goes to { $who }
told-duel-lost =
    { $who } calls { $rival } out { $at }, but { $rival } wins the duel ({ $cards }).
    { $who } starts a duel, and { $rival } finishes it ({ $cards }).
    .headline =
        { $rival } turns the tables
        { $rival } outdraws { $who }
told-arrest-won =
    { $who } runs { $rival } down { $at } and makes the arrest ({ $cards }).
    { $who } shows { $rival } first a badge and then a cell ({ $cards }).
    { $who } brings { $rival } in, in handcuffs ({ $cards }).
    .headline =
        { $who } arrests { $rival }
        { $who } brings in { $rival }
        { $who } jails { $rival }
told-arrest-lost =
    { $who } comes to arrest { $rival } { $at }, but { $rival } shoots a way out ({ $cards }).
    { $who } reads out the warrant, but { $rival } wins the gunfight and stays free ({ $cards }).
    .headline =
        { $rival } resists arrest
        { $rival } gives { $who } the slip
told-rob-open = { $who } has designs on { $rival }'s purse.
told-duel-open = { $who } challenges { $rival } to a duel.
told-arrest-open = { $who } has a warrant for { $rival }.
told-fight-open = { $who } squares up for a fight.

## The law

told-sheriff-lost =
    The Sheriff catches up with { $who } { $at }, and has a cell ready.
    The Sheriff outdraws { $who } { $at } and locks the cell himself.
    { $who } meets the Sheriff { $at }, and is shown to a room with bars.
    The Sheriff arrests { $who } { $at }.
    .headline =
        The Sheriff gets { $who }
        { $who } behind bars
        The law catches up with { $who }
told-sheriff-lost-tipped =
    { $others } sets the Sheriff on { $who }, who ends up in a cell.
    On a tip from { $others }, the Sheriff arrests { $who } { $at }.
    { $others } shows the Sheriff where to look, and { $who } goes to jail.
    Sent by { $others }, the Sheriff outdraws { $who } and makes the arrest.
told-sheriff-won-tipped =
    { $others } sets the Sheriff on { $who }, who wins the gunfight and stays free.
    On a tip from { $others }, the Sheriff corners { $who }, but rides home alone.
    { $others } sends the Sheriff after { $who }, who sends him back.
told-getaway-lost =
    But the getaway is short, and ends in a cell for { $who }.
    But then the law steps in, and { $who } goes to jail.
    .headline =
        No getaway for { $who }
        { $who } goes from loot to lock-up
told-sheriff-won =
    The Sheriff corners { $who } { $at }, loses the gunfight and rides home alone.
    { $who } shoots it out with the Sheriff { $at }, and stays free.
    The Sheriff comes for { $who }, and is sent back to his paperwork.
    { $who } gives the Sheriff the worst of a gunfight { $at }.
    .headline =
        { $who } outdraws the Sheriff
        { $who } shakes off the law
        No cell for { $who }
told-jailed =
    { $who } is hauled off to jail.
    The day ends in a cell for { $who }.
    .headline =
        { $who } behind bars
        A night in jail for { $who }
told-wanted =
    { $who } is now Wanted.
    { $who } lands on a Wanted poster.
    That puts a price on { $who }'s head.
    { $who } joins the Wanted list.
    .headline =
        Wanted: { $who }
        { $who } turns outlaw
told-wanted-again =
    { $who } is Wanted again.
    { $who } goes back on the Wanted list.
    .headline = { $who } is on the run again
told-notorious = Being Wanted pays LP every turn, until the law catches up: { $lp } for { $who }.
    .headline = Crime pays for { $who }
told-at-large =
    { $who } earns { $lp } LP just by staying at large.
    Another night on the run adds { $lp } LP to the legend of { $who }.
    { $who } collects { $lp } LP for being Wanted and uncaught.
    Nobody claims the bounty on { $who }, whose fame grows by { $lp } LP.
    { $who } dodges the law for another { $lp } LP.
    .headline =
        { $who } is still at large
        No sign of { $who }
        The bounty on { $who } goes unclaimed
told-badge =
    { $who } earns a promotion as Marshal worth { $lp } LP.
    { $who } rises in the Marshal's ranks for { $lp } LP.
    The Marshal's Office rewards { $who } with { $lp } LP.
    { $who } collects { $lp } LP for services to the law.
    .headline =
        A promotion for { $who }
        { $who } wears the star well
        The law is proud of { $who }
told-manhunt =
    { $who } puts the Sheriff on somebody's trail.
    { $who } sends the Sheriff hunting.
    { $who } has a word in the Sheriff's ear.
    .headline =
        { $who } calls out the law
        { $who } tips off the Sheriff

## Heists

told-bank-won =
    { $who } gets past the guard and robs the bank.
    { $who } makes a withdrawal from the bank at gunpoint.
    { $who } robs the bank in broad daylight.
    { $who } holds up the bank and empties the till.
    { $who } robs the bank, and holds the door for a lady on the way out.
    { $who } outdraws the bank's guard and cleans out the safe.
    .headline =
        { $who } robs the bank
        The bank falls to { $who }
        { $who } cracks the safe
told-bank-lost =
    { $who } tries to rob the bank, but the guard is earning his pay today.
    { $who } raids the bank and gets no further than the guard.
    { $who } holds up the bank, and the guard holds up better.
    { $who } storms the bank and is thrown out by its guard.
    { $who } has a plan for robbing the bank. The guard has a better one.
    { $who } loses a shoot-out with the bank's guard.
    .headline =
        The bank holds against { $who }
        The guard turns { $who } away
        No withdrawal for { $who }
told-train-won =
    { $who } beats the guard and robs the train.
    { $who } boards the train without a ticket and leaves with the loot.
    { $who } flags down the train with a gun and robs it.
    { $who } robs the train between stations.
    .headline =
        { $who } robs the train
        { $who } holds up the express
        The train stops for { $who }
told-train-quiet =
    { $who } robs the train without firing a shot.
    { $who } finds the train unguarded and robs it.
    .headline = { $who } robs the train, quietly
told-train-lost =
    { $who } tries to rob the train, but finds it too well guarded.
    { $who } raids the train and is thrown off by its guard.
    { $who } loses a shoot-out with the train's guard.
    .headline =
        { $who } misses the train
        The railroad holds off { $who }

## Other fights. $title is the outlaw or claim jumper. $others all fought in one story.

told-outlaw-won =
    { $who } collects the bounty on *{ $title }*.
    { $who } ends the criminal career of *{ $title }*.
    { $who } tracks down *{ $title }* { $at } and wins the gunfight.
    { $who } crosses a name off the wanted list: *{ $title }*.
    .headline =
        { $who } wins the shoot-out
        { $who } goes bounty hunting
        { $who } cleans up
told-outlaw-won-repeated = { $who } has to outshoot *{ $title }* { $times }, and does.
told-outlaw-mixed = { $who } outshoots *{ $title }* at first, but loses in the end.
    .headline = A long fight for { $who }
told-outlaw-lost =
    { $who } goes after the bounty on *{ $title }* and loses the gunfight.
    { $who } corners *{ $title }* { $at }, but is outgunned.
    { $who } loses a gunfight to *{ $title }*, as many have.
    .headline =
        { $who } meets bad company
        No bounty for { $who }
told-bandit-won =
    { $who } smokes a bandit out of hiding.
    { $who } sends a bandit into early retirement.
    { $who } leaves the territory one bandit short.
    { $who } outshoots a bandit.
    { $who } runs a bandit out of the county.
    { $who } gets the drop on a bandit.
    .headline =
        { $who } beats a bandit
        { $who } thins out the bandits
        { $who } goes bandit hunting
told-bandit-won-repeated =
    { $who } goes after bandits { $times } and wins each time.
    { $who } gets the better of a bandit { $times }.
told-bandit-lost =
    { $who } loses to a bandit who can shoot.
    { $who } takes a bullet from a bandit.
    { $who } is outgunned by a bandit.
    { $who } comes off second best against a bandit.
    .headline =
        An ambush for { $who }
        A bandit bests { $who }
told-bandit-lost-repeated = { $who } takes on bandits { $times } and loses each time.
told-gunman-won =
    The fight is won by { $others }.
    The trouble ends in a win for { $others }.
    The fight goes to { $others }.
    .headline = { $who } faces down trouble
told-gunman-lost =
    The fight goes badly for { $others }.
    The trouble ends in a beating for { $others }.
    .headline = Trouble finds { $who }

## Poker and Faro. $others sat at the table too.

told-poker-won =
    { $who } beats { $others } at poker with { $hand } and takes the { $pot } pot.
    { $who } shows { $others } { $hand } at poker and rakes in { $pot }.
    { $who } outplays { $others } at poker for a pot of { $pot }.
    { $who } takes the { $pot } pot off { $others } at poker, with { $hand }.
    .headline =
        { $who } takes the pot
        The cards like { $who }
        { $who } wins the showdown
told-poker-won-repeated =
    { $who } beats { $others } at poker { $times }, for pots of { $pot } in all.
    { $who } plays poker with { $others } and wins { $times }, raking in { $pot }.
told-poker-split = { $who } splits a poker pot of { $pot } with { $others }.
    .headline = { $who } splits the pot
told-dealer-won =
    { $who } beats the dealer at poker with { $hand }.
    { $who } takes a poker pot off the house with { $hand }.
    { $who } shows the poker dealer { $hand } and collects.
    { $who } wins a hand of poker with { $hand }.
    .headline =
        { $who } beats the house
        The dealer pays { $who }
        A good hand for { $who }
told-dealer-won-repeated =
    { $who } beats the dealer at poker { $times }.
    { $who } takes the poker pot off the house { $times }.
told-dealer-lost =
    { $who } loses a hand of poker to the dealer.
    { $who } loses the ante at poker.
    { $who } is outplayed by the poker dealer.
    .headline =
        The house beats { $who }
        Cold cards for { $who }
told-dealer-lost-repeated =
    { $who } loses to the poker dealer { $times }.
    { $who } watches the house take the poker pot { $times }.
told-roller-won =
    { $who } sits down with a high roller, *{ $title }*, and wins with { $hand }.
    { $who } takes a high roller's stake at poker with { $hand }.
    { $who } cleans out a high roller, *{ $title }*, with { $hand }.
    { $who } outplays a high roller, *{ $title }*, with { $hand }.
    .headline =
        { $who } breaks the high roller
        High stakes suit { $who }
told-roller-lost =
    { $who } challenges a high roller, *{ $title }*, and loses the hand.
    { $who } loses a hand of poker to a high roller.
    .headline = The high roller beats { $who }
told-poker-open = { $who } deals a hand of poker.
told-faro-up =
    { $who } plays { $deals } of Faro and comes out { $money } ahead.
    { $who } wins { $money } in { $deals } of Faro.
    Faro is kind to { $who }: { $money } up after { $deals }.
    { $who } takes { $money } off the Faro table in { $deals }.
    { $who } gets up from { $deals } of Faro { $money } richer.
    .headline =
        { $who } has a feeling about Faro
        Faro pays { $who }
        { $who } backs the right card
        { $who } bucks the tiger
told-faro-down =
    { $who } plays { $deals } of Faro, and the house keeps { $money }.
    { $who } drops { $money } in { $deals } of Faro.
    { $who } leaves { $money } on the Faro table in { $deals }.
    { $who } sits through { $deals } of Faro at a cost of { $money }.
    .headline =
        Faro turns on { $who }
        { $who } supports the saloon
        { $who } backs the wrong card
told-faro-even =
    { $who } plays { $deals } of Faro and breaks even.
    { $who } gets up from { $deals } of Faro no richer and no poorer.
    .headline = { $who } passes the time at Faro
told-faro-open = { $who } opens a Faro table.

## Honest work

told-frontier =
    { $who } rides off the edge of the map and discovers *{ $title }*.
    { $who } explores the frontier and comes upon *{ $title }*.
    { $who } puts a new name on the map: *{ $title }*.
    { $who } scouts the frontier as far as *{ $title }*.
    { $who } blazes a trail to *{ $title }*.
    .headline =
        { $who } goes exploring
        { $who } redraws the map
        { $who } breaks new ground
        { $who } gets there first
told-prospect =
    { $who } pans for gold and turns up { $gold }.
    { $who } digs { $gold } out of the mine.
    { $who } washes a lot of gravel and finds { $gold }.
    { $who } comes up from the mine with { $gold }.
    { $who } swings a pick for { $gold }.
    .headline =
        { $who } strikes gold
        { $who } hits pay dirt
        Gold in the pan for { $who }
told-prospect-dry =
    { $who } pans for gold, but the creek is keeping it.
    { $who } works the mine without finding a nugget.
    { $who } digs all day and strikes no nugget.
    .headline = No nuggets for { $who }
told-deposit =
    { $who } cashes in { $gold } at the bank.
    { $who } sells { $gold } at the bank.
    { $who } lays { $gold } on the bank's scales, and word gets around.
    { $who } turns { $gold } into cash and fame at the bank.
    .headline =
        { $who } cashes in
        { $who } brings gold to town
        Payday for { $who }
told-revel =
    { $who } buys { $lp } LP of fame at the cabaret.
    { $who } spends a night at the cabaret that is worth { $lp } LP in gossip.
    { $who } stands the whole cabaret a round for { $lp } LP.
    { $who } turns cash into { $lp } LP at the cabaret.
    .headline =
        { $who } paints the town
        The drinks are on { $who }
        The cabaret toasts { $who }
told-cattle =
    { $who } rounds up cattle.
    { $who } picks up a herd at the ranch.
    { $who } leaves the ranch with company, most of it cattle.
    .headline =
        { $who } starts a cattle drive
        { $who } hits the cattle trail
told-wrangle =
    { $who } brings the cattle in, every head accounted for.
    { $who } drives the cattle to the railroad.
    { $who } delivers a herd to the station.
    .headline =
        { $who } brings in the herd
        { $who } delivers the beef
told-rustle =
    { $who } sells the cattle to a ranch that asks no questions.
    { $who } drives the cattle to the wrong ranch on purpose.
    .headline =
        { $who } turns rustler
        { $who } changes the brand
told-longhorn =
    { $who } ropes a longhorn.
    { $who } talks a stray longhorn into coming along.
    .headline = { $who } ropes a longhorn
told-longhorns =
    { $who } delivers { $herd }.
    { $who } brings in { $herd }.
    .headline =
        Longhorns pay off for { $who }
        { $who } brings in the strays
        { $who } makes a delivery
told-shop =
    { $who } goes shopping: { $items }.
    { $who } spends { $money } on { $items }.
    { $who } leaves the store with { $items }.
    { $who } hands the storekeeper { $money } for { $items }.
    { $who } stocks up on gear: { $items }.
    .headline =
        { $who } gears up
        { $who } makes the storekeeper's day
        { $who } goes shopping
told-heal =
    { $who } has the doctor dig out some lead.
    { $who } gets stitched up by the doctor.
    { $who } gets patched up.
    .headline = { $who } sees the doctor
told-work =
    { $who } does an honest day's work.
    { $who } takes an odd job.
    { $who } works for wages.
    .headline =
        Honest work for { $who }
        { $who } earns a wage
told-goal =
    { $who } meets the personal goal *{ $title }*.
    { $who } fulfils an old ambition: *{ $title }*.
    { $who } adds a chapter to the memoirs: *{ $title }*.
    { $who } ticks off the goal *{ $title }*.
    .headline =
        { $who } lives up to the name
        A new chapter for { $who }
told-fame =
    { $who } gains { $lp } LP thanks to *{ $power }*.
    { $who } makes { $lp } LP out of *{ $power }*.
    .headline = People talk about { $who }
told-ride =
    { $who } saddles up and is next seen { $at }.
    { $who } puts in some miles and pulls up { $at }.
    { $who } dismounts { $at }.
    .headline =
        { $who } is on the move
        A day in the saddle for { $who }
told-rail =
    { $who } takes the train, with a ticket, and is next seen { $at }.
    { $who } travels by rail and ends up { $at }.
    .headline = { $who } travels in style
told-quiet =
    { $who } has a quiet day.
    { $who } keeps out of the papers.
    .headline = { $who } lies low
told-cast = { $who } is { $character }.
    .headline =
        Strangers in town
        The stage comes in

## The race. $lp are the leader's, and $second the runner-up's.

told-lead =
    { $who } takes the lead from { $rival }, with { $lp } LP.
    { $who } passes { $rival }, and leads with { $lp } LP.
    { $rival } is overtaken: { $who } now leads with { $lp } LP.
    .headline =
        { $who } takes the lead
        { $who } overtakes { $rival }
        A new name on top: { $who }
told-lead-back =
    { $who } takes the lead back from { $rival }, with { $lp } LP.
    { $who } is in front again, passing { $rival } with { $lp } LP.
    { $rival }'s lead is over: { $who } is back on top with { $lp } LP.
    With { $lp } LP, { $who } gets past { $rival } and leads once more.
    The lead returns to { $who }, whose { $lp } LP are more than { $rival } has.
    { $who } overtakes { $rival }, and is back in front with { $lp } LP.
    .headline =
        { $who } is back in front
        { $who } retakes the lead
        { $who } is on top again
told-level =
    { $who } draws level with { $rival } at the top, on { $lp } LP.
    { $who } has caught { $rival }: both have { $lp } LP.
    .headline =
        { $who } draws level
        { $who } catches up with the leader
told-lead-first = { $who } is out in front, with { $lp } LP.
    .headline =
        { $who } sets the pace
        { $who } pulls ahead
told-lead-black = The **Man in Black** leads, with { $lp } LP.
    .headline = The Man in Black is ahead
told-near = { $who } leads { $lp } to { $second }, and the end begins at { $target } LP.
    .headline = { $who } can see the finish
told-hoard =
    { $who } now holds { $tokens }: hidden LP.
    { $who } is sitting on { $tokens }, worth secret LP at the end.
    Off the scoreboard, { $who } has { $tokens } face down.
    .headline = { $who } has something up a sleeve
told-end = { $who } has reached the target of { $target } LP, so the next round is the last. Hidden tokens, gear and cash then score too.
    .headline =
        { $who } starts the countdown
        { $who } forces the last round
told-end-black = The **Man in Black** has reached { $target } LP. The next round will be the last.
    .headline = The Man in Black forces the last round
told-last-round = **The last round begins.**

## How the game was won. $lp and $lead are from before the final scoring, which adds $bonus.

verdict-ahead = { $who } was already in front when play ended, on { $lp } LP.
verdict-behind = When play ended, { $rival } had { $lead } LP and { $who } { $lp }.
verdict-source = In play, the winner's best earner was { $source }.
verdict-bonus =
    Then the final scoring gave { $who } { $bonus } LP more{ $share ->
        [net] , after wounds
        [all] {" "}for { $source }
       *[part] , { $most } of them for { $source }
    }.
verdict-tie = { $rival } ended on the same total, but a tie goes to more Marshal or Wanted points, then more nuggets, then fewer wounds.
verdict-leap =
    The biggest leap was { $who }'s: { $bonus } LP{ $share ->
        [net] , after wounds
        [all] {" "}for { $source }
       *[part] , { $most } of them for { $source }
    }.

## The Man in Black. $who is the player whom he meets.

told-black-duel =
    The **Man in Black** calls out { $who }, and wins the duel ({ $cards }).
    The **Man in Black** finds { $who } { $at }, and draws first ({ $cards }).
    .headline =
        The Man in Black outdraws { $who }
        The Man in Black comes for { $who }
        { $who } meets the Man in Black
told-black-rob = The **Man in Black** robs { $who }, and does not say thank you ({ $cards }).
    .headline = The Man in Black robs { $who }
told-black-repelled =
    The **Man in Black** comes for { $who }, and leaves in a hurry ({ $cards }).
    The **Man in Black** picks a fight with { $who }, and loses it ({ $cards }).
    .headline = { $who } sends the Man in Black packing
told-black-beaten = { $who } takes on the **Man in Black**, and wins ({ $cards }).
    .headline = { $who } beats the Man in Black
told-black-stands = { $who } takes on the **Man in Black**, who is as good as they say ({ $cards }).
    .headline = The Man in Black stands his ground
told-black-poker-open = The **Man in Black** sits down to poker.
told-black-open = { $who } and the **Man in Black** face each other.
told-black-bandit =
    The **Man in Black** guns down a bandit.
    A bandit meets the **Man in Black**. It is a short meeting.
    The **Man in Black** leaves one hideout empty.
    .headline = The Man in Black goes hunting
told-black-poker-won =
    The **Man in Black** comes to town for poker, and nobody beats him.
    At poker, the **Man in Black** finds no equal.
    .headline = The Man in Black holds the cards
told-black-poker-lost = { $who } beats the **Man in Black** at poker, with { $hand }.
    .headline = { $who } outplays the Man in Black
told-black-idle =
    The **Man in Black** rides by, and finds nobody home.
    The **Man in Black** is seen on a ridge.
    .headline = A rider on the ridge

## What is remembered. Each follows a deed's sentence. $nth is "third" where $count is 3, and
## $culprit is whoever has been arrested.

remark-again =
    It is the { $nth } time, so { $rival } knows the routine.
    Same robber, same victim, { $nth } time.
    .headline =
        { $who } robs { $rival } again
        { $who } is back for more
remark-revenge =
    That pays { $rival } back for { $wrong }.
    Call it revenge for { $wrong }.
    That settles the score for { $wrong }.
    .headline =
        { $who } gets even with { $rival }
        { $who } settles up with { $rival }
wrong-rob = the robbery
wrong-duel = their last duel
wrong-arrest = the arrest
remark-bank-soft =
    The bank has yet to hold, in { $count } tries.
    That is { $count } raids on the bank, and not one stopped.
remark-bank-hard = After { $count } raids, the bank still holds.
remark-bank-held = It is the first time in { $count } raids that the bank has held.
    .headline = The bank holds at last, against { $who }
remark-bank-cracked = At the { $nth } attempt of the game, the safe is open at last.
    .headline = { $who } cracks the bank at last
remark-streak =
    That makes { $count } fights in a row for { $who }.
    It is { $who }'s { $nth } win running.
remark-cell-again =
    It is { $culprit }'s { $nth } stay there.
    The jailer greets { $culprit } for the { $nth } time.
remark-bounty-gone =
    { $culprit } loses all { $count } Wanted points.
    Jail wipes out { $culprit }'s { $count } Wanted points.
remark-fresh =
    { $culprit } had barely counted the loot.
    So much for { $culprit }'s getaway.
remark-spoils =
    Winning bets earn { $who } { $tokens }, worth hidden LP.
    On the way, { $who } climbs the Gambler track for { $tokens }: hidden LP.
    .headline =
        { $who } gambles for glory
        { $who } wins more than money at Faro
remark-retry = It is the Sheriff's second try today.
remark-power = That is the price of using *{ $power }*.
remark-bets = The bets: { $bets }.
remark-guests =
    { $others } { $guests ->
        [one] sits
       *[other] sit
    } in on the game.
    { $others } { $guests ->
        [one] has
       *[other] have
    } a bet on too.
    { $others } { $guests ->
        [one] joins
       *[other] join
    } the betting.
remark-fame =
    Chief claim to fame: { $source }.
    The biggest share comes from { $source }.
    Nothing has paid better than { $source }.

## Where LP come from. The `.short` stands behind a gain, in the net changes.

fame-wanted = life on the run
    .short = on the run
fame-law = keeping the law
    .short = law work
fame-heists = heists
    .short = heist
fame-fights = gunfights
    .short = fighting
fame-gold = selling gold
    .short = gold
fame-cards = gambling
    .short = gambling
fame-cabaret = nights at the cabaret
    .short = cabaret
fame-cattle = driving cattle
    .short = cattle
fame-frontier = exploring the frontier
    .short = exploring
fame-stories = the story cards
    .short = story
fame-goals = personal goals
    .short = goal
fame-tricks = bonuses from cards and gear
    .short = bonus

## Parts

chronicle-then = { $first }, then { $next }
chronicle-card-of = { $who }'s { $card }
chronicle-counts-as = { $card }, weakened to { $rank }
chronicle-beats = { $winner } beats { $loser }
chronicle-unopposed = { $who } plays no card
chronicle-prize =
    { $prize } { $count ->
        [one] for
       *[other] each for
    } { $names }
chronicle-herd = cattle
chronicle-arrivals =
    Look out for { $things }{ $at }.
    Sighted: { $things }{ $at }.
    New in the territory: { $things }{ $at }.
chronicle-nothing = Nothing new turns up.
chronicle-sheriff-rides = The Sheriff rides out.
chronicle-quip = 💬 { $who }: “{ $line }”
chronicle-mp = { $change } Marshal
chronicle-wp = { $change } Wanted
chronicle-gp = { $change } Gambler
chronicle-cattle = the cattle
chronicle-more = { $count } more things
chronicle-no-hand = cards unseen
chronicle-somewhere = on the trail
chronicle-unknown = a stranger
chronicle-times =
    { $count ->
        [1] once
        [2] twice
        [3] three times
       *[other] { $count } times
    }
chronicle-deals =
    { $count ->
        [1] one deal
        [2] two deals
        [3] three deals
        [4] four deals
       *[other] { $count } deals
    }
chronicle-nth =
    { $count ->
        [2] second
        [3] third
        [4] fourth
        [5] fifth
        [8] eighth
        [6] sixth
        [7] seventh
       *[other] umpteenth
    }
chronicle-details = Details
chronicle-playing = 🤠 { $who } is playing.
chronicle-away = Since you last played: { $changes }.
