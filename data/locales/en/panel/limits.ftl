### What a limit takes away. Each of these stands among a player's gains and losses.

lost-over-limit = { $amount } lost over the limit of { $limit }
lost-left-behind = { $amount } left behind over the limit of { $limit }
lost-wanted = no Marshal point, being Wanted
lost-mp = the Marshal track is full, so a point pays 1 LP instead
lost-wp = the Wanted track is full, so a point pays 1 LP instead
lost-gp = the Gambler track is full, so a point pays tokens instead
lost-wounds =
    { $count ->
        [one] spared 1 wound, as { $limit } is the most
       *[other] spared { $count } wounds, as { $limit } is the most
    }
lost-actions =
    { $count ->
        [one] 1 extra action lost, as it is not the time to act
       *[other] { $count } extra actions lost, as it is not the time to act
    }
lost-legendary =
    { $count ->
        [one] 1 more legendary token drawn
       *[other] { $count } more legendary tokens drawn
    }, but { $limit ->
        [one] only the best is kept
       *[other] only the best { $limit } are kept
    }
lost-longhorns =
    { $count ->
        [one] 1 longhorn less, as the supply is empty
       *[other] { $count } longhorns less, as the supply is empty
    }
lost-cattle = no cattle, as one herd at a time is the limit
lost-item = no item, as it is already owned or there is no room for it
lost-upgrade = no upgrade, as there is nothing to upgrade

## Warnings on a choice: a limit, and after the choice's name what that costs.

warning-holds-money = you can hold only { $limit }
warning-holds-nuggets = you can carry only { $limit }
warning-limit-falls = you could then carry less
warning-legendary = you keep only your best 3 legendary tokens
warning-mp = the Wanted get no Marshal points
warning-cattle = you can drive only one herd
warning-item = you have that item, or no room for it
warning-upgrade = you have nothing to upgrade
warning-longhorns = the supply is out of longhorns
warning-loses = wastes { $amount }
warning-leaves = leaves { $amount } behind
warning-may-not-fit-money = a win may not fit
warning-may-not-fit-nuggets = a good roll may not fit
warning-rest-is-lost = any more is lost
warning-in-short = near your limit
