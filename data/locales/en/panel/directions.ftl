### The way to a place, for `/board`, `/rules` and `/move`.

way-to = **From { $start } to { $place }:** { $cost }
way-here = You are there: { $place }.
way-none = No way leads there.
way-barred = The Sheriff is on { $space }, and while you are Wanted you cannot enter his space.
way-actions =
    { $count ->
        [one] 1 action
       *[other] { $count } actions
    }
way-steps =
    { $count ->
        [one] 1 step
       *[other] { $count } steps
    }
way-fares = { $fare } in fares
way-fare = The fare is { $fare }, and you have { $money }.
way-leg-ride = Ride { $spaces }
way-leg-rail = 🚂 By rail to { $spaces }
way-leg-trail = ⛰️ Over the pass to { $spaces }
way-foe-bandit = a bandit on { $space }
way-foe-outlaw = an outlaw on { $space }
way-foe-claim_jumper = a claim jumper on { $space }
way-fight = ⚠ { $foe } fights you
way-through = ⚠ In the way: { $foes }. Fighting your way through is quicker: { $cost }.
way-round = the way round
way-blocked = The way to { $place } is blocked by { $foe }, so nothing has changed.
way-offer-fight = - `/move { $space }` rides in and fights.
way-offer-round = - `/{ $command } { $space }` starts on the way round, which is { $count } steps in all.
way-no-nearer = No Move brings you nearer to { $place } just now, so nothing has changed.
way-unknown = I know no place, space or player called “{ $text }”. Pick one from the command's list.
way-absent = { $name }: none is on the board just now.
way-at = { $name }: { $places }
