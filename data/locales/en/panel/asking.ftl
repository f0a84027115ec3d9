### Questions that are asked early (TURN-8) or only as printed, and taking a disc back.

ask-ahead =
    { $kind ->
        [loot] **Before the wait: if you win, what do you take?**
        [livestock] **Before the wait: if you win, do you take their livestock too?**
        [story_disc] **Before the wait: join this story if your turn earns it?**
        [sheriff] **Before the wait: where does the Sheriff ride** once the story has paid?
        [discard]
            { "**" }Before the wait: you may end your turn over your hand limit.** { $count ->
                [one] Which card would go?
               *[other] Which { $count } cards would go?
            } Only as many go as must.
        [poker_cards] ⏩ Pick now, before you know who joins, and the hand is played without you.
       *[other] ⏩ **Before the wait,** in case you win:
    }
ask-ahead-rumors = **Before the wait: spend your card to join a story** if your turn earns no disc?
done-ahead = Noted, for when it comes to that.

ask-faro_seat = **Faro!** { $rival } is opening a table. Are you in? You see the cards once everyone has answered, and must then bet $10 or more.
choice-join-faro = Join the table
    .does = You will bet $10 to $40, and a win brings a Gambler point
done-join-faro = You join the Faro table.
done-picked-dealer_cards = The house plays { $cards }.
ask-dealer_cards =
    On the table: **{ $cards }**
    { $about ->
        [high_roller] **You play the high roller.**
       *[other] **You play the dealer.**
    } Pick 2 of the house's cards for the best poker hand. Your own are not used.
ask-no_reaction = **You have no { $about } to play now.** You are asked all the same, so that nobody can tell.
ask-react-nothing = You have nothing to play. You are asked all the same, so that nobody can tell.
pass-no_reaction = Carry on
tell-faro-stays = stays for the bonus round
tell-faro-leaves = leaves the table before the bonus round

verb-take_disc = Take story disc back
    .does = Costs no action. You can still join a story later this turn
tell-disc-taken = leaves the story again
refusal-no_disc = You have no story disc to take back. That works only for a spare disc that you placed this turn, and that paid nothing.
