### The closing newspaper. Each headline has a line of `.text`, and no markdown.

headline-winner = { $name } Becomes a Legend
    .text = With { $points } LP, { $margin } clear of { $rival }.
headline-close = { $name } Wins by a Whisker
    .text =
        { $margin ->
            [0] Level with { $rival } on { $points } LP, and ahead on the tie-break.
           *[other] With { $points } LP, just one more than { $rival }.
        }
headline-comeback = { $name } Rides In from Behind
    .text = Once { $behind } LP down, and in the end { $margin } clear of { $rival }, with { $points } LP.
headline-shared = The West Is Big Enough for All of Them
    .text = { $names } share the glory, with { $points } LP each.
headline-source = Chief claim to fame: { $source }, { $lp } LP.

headline-bank =
    { $count ->
        [one] Bank Robbed in Broad Daylight
       *[other] Bank Robbed Again
    }
    .text =
        { $count ->
            [one] { $name } got past the guard and away with the cash.
            [2] { $name } got past the guard twice.
           *[other] { $name } got past the guard { $count } times.
        }
headline-train = Terror on the Rails
    .text =
        { $count ->
            [one] { $name } boarded the train and beat its guard.
            [2] { $name } held up the train twice.
           *[other] { $name } held up the train { $count } times.
        }
headline-bandits = Bandits on the Run
    .text =
        { $count ->
            [one] { $name } smoked a bandit out of hiding.
           *[other] { $name } smoked { $count } bandits out of hiding.
        }
headline-outlaws = Bad Day for Bad Men
    .text =
        { $count ->
            [one] { $name } faced down one of the territory's worst.
           *[other] { $name } won { $count } fights with the territory's worst.
        }
headline-sheriff = Sheriff Outdrawn
    .text =
        { $count ->
            [one] { $name } sent the law home empty-handed.
            [2] { $name } sent the law home empty-handed twice.
           *[other] { $name } sent the law home empty-handed { $count } times.
        }
headline-arrested = { $name } Behind Bars
    .text =
        { $count ->
            [one] The law caught up in the end.
            [2] Locked up twice, and none the wiser.
           *[other] Locked up { $count } times, and none the wiser.
        }
headline-lawman = Law and Order Return
    .text =
        { $count ->
            [one] { $name } brought in a Wanted rival.
           *[other] { $name } made { $count } arrests.
        }
headline-duels = Fastest Gun in the Territory
    .text =
        { $count ->
            [one] { $name } called a rival out, and won.
           *[other] { $name } called rivals out and won { $count } duels.
        }
headline-robberies = Hold On to Your Purses
    .text =
        { $count ->
            [one] { $name } robbed a rival at gunpoint.
           *[other] { $name } pulled off { $count } robberies at gunpoint.
        }
headline-gold = Gold Fever!
    .text =
        { $count ->
            [one] { $name } laid a nugget on the bank's scales.
           *[other] { $name } laid { $count } nuggets on the bank's scales.
        }
headline-cabaret = Wild Nights at the Cabaret
    .text = { $name } bought { $count } LP of fame, and the drinks.
headline-cattle = Herds on the Move
    .text =
        { $count ->
            [one] { $name } saw a cattle drive through.
           *[other] { $name } saw { $count } cattle drives through.
        }
headline-frontier = Beyond the Edge of the Map
    .text =
        { $count ->
            [one] { $name } came back from the frontier with a find.
           *[other] { $name } came back from the frontier with { $count } finds.
        }
headline-faro = Jackpot at the Faro Table
    .text =
        { $count ->
            [one] { $name } stayed for the bonus round, and it paid.
            [2] { $name } hit the jackpot twice.
           *[other] { $name } hit the jackpot { $count } times.
        }
headline-beaten = Doctor Thanks Best Customer
    .text =
        { $count ->
            [one] { $name } picked a fight and lost it.
           *[other] { $name } lost { $count } fights and kept coming.
        }
headline-poker = Saloon Falls Silent
    .text = { $name } showed the best winning hand of the game: { $hand }.
