### What a tap did, where no event tells of it.

done-noted = Your choice is noted.
# These two go before a name and a sum of gains and losses.
done-in-all = In all for
done-besides = Also for
done-space = You pick { $place }.
done-character = You will be { $name }.
done-end_turn = You end your turn.
done-bet = You bet { $bets }.
done-join = You pay in to the poker game, and are dealt a card.
done-fold = You fold.
done-give_up = You give up the fight.
done-stay =
    { $kind ->
        [poker_stay] You stay in.
       *[other] Your open bets stay for the bonus round.
    }
done-leave = You sit out the bonus round, and keep your open bets.
done-later = You will be asked about the bonus round.
done-picked-fight_card = You play { $cards }, face down.
done-picked-poker_cards = You play { $cards }, face down until the showdown.
done-arm = Used for you if it comes to that: { $powers }.
done-arm-gambler_cards = cards rather than money
done-arm-nothing = Nothing extra will be used for you.
done-bonus-cards = If you win, your bonus comes in cards.
done-bonus-money = If you win, your bonus comes in money.
done-pass = You pass.
done-pass-shop = You are done shopping.
done-pass-equip = You keep the old one in use.
done-pass-deliver = You keep your livestock for now.
done-pass-destination = You stay where you are.
done-pass-attack = You start no fight.
done-pass-reroll = You keep the roll.
done-pass-react = You let the cards stand.
done-pass-npc_void = You let the fight stand.
done-pass-livestock = You leave their livestock alone.
done-pass-story_disc = You stay out of the story.
done-pass-poker_join = You sit this poker game out.
done-pass-faro_join = You sit this Faro game out.
done-pass-faro_second = You keep to one bet.
done-pass-goal = You keep the goal for later.

## A player's own game of Faro, in short

slip = 🎲 { $bets }: { $cards }.
slip-turned = **{ $loser }** lost, **{ $winner }** won
slip-bonus = **{ $rank }** won the bonus
