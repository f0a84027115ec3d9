### A player's private review of a finished game.

command-review = review
    .about = After a game: see where the hard computer would have played your seat differently

review-button = My review
review-title = Your review
review-not-over = A review comes when the game is over. Ask again then.
review-nothing-kept = There are no decisions of yours to review in this game. Only those you made yourself count, and they are kept for 30 days after the end.
review-intro =
    The hard computer went through { $count ->
        [one] your one decision
       *[other] your { $count } decisions
    }, knowing only what you knew then. { $found ->
        [0] It found nothing that it would have done clearly better.
       *[other] It differs most here. The LP are its estimate, and count what rivals gain or lose too.
    }
review-finding =
    { "**" }{ $number }. Round { $round }, { $moment ->
        [income] your income
        [reward] a reward
        [discard] a discard
        [poker_cards] poker
        [fight_card] a fight
        [faro] Faro
       *[action] { $actions ->
            [one] your last action
           *[other] { $actions } actions left
        }
    }: about { $lp } LP**
    { $facts }
    You picked **{ $given }**.
    It would pick **{ $better }**. { $why }
review-then = Its plan from there: { $why }
