### Questions, waits and refusals.

ask-character = **Who will you be?** Pick one of these two.
ask-character-option =
    { "**" }{ $name }**
    > Starts at { $places } with { $kit }.
    > From { $lp } LP: { $ability }.
ask-start_space = **Where do you start?**
ask-income = **Your turn! Pick your income.** Cards win fights and poker, and many have an Action.
ask-action = **What next?**
ask-boost = **That is further than you can ride.** How do you get the extra steps?
ask-shop =
    { $about ->
        [outfit] **What will it be?**
       *[other] **Anything else?**
    } You have { $money }, and it all counts as one action.
ask-frontier = **Discard cards worth { $worth } or more.** Court cards count 10, and an ace 11.
ask-reward =
    { $mood ->
        [bad] **{ $about }: pick the lesser evil.**
       *[good] **{ $about }: pick your reward.**
    }
ask-discard =
    { $about ->
        [limit] **You are over your hand limit.**
        [sheriff] **The Sheriff has caught up with you,** and may try to arrest you next.
       *[other] **{ $about }:**
    } { $count ->
        [one] Pick a card to discard.
       *[other] Pick { $count } cards to discard.
    }
ask-item = **Pick an item.** It is yours for free.
ask-upgrade = **Pick an item to upgrade,** for free.
ask-equip = **Switch to your new { $about }?** Only one weapon and one mount work at a time.
ask-may = **Use { $about }?**
ask-deliver = **Deliver here?** It costs no action.
ask-destination =
    { $about ->
        [extra_steps] **Ride on?** You have extra steps to spend.
       *[other] **{ $about }: where to?**
    }
ask-target = **{ $about }: against whom?**
ask-shakedown = **Hands up!** What do you take?
ask-attack = **Attack?** It costs no action.
ask-scout = **What do you peek at?** Only you will see it.
ask-reroll = **Reroll one die?**
ask-fight_card = **Pick your card.** The higher one wins; a player who loses takes a wound and draws a card.
ask-arm = **Settle this now, so that nobody waits for you later.** What you pick is used only if it helps, and stays secret otherwise.
ask-react = **Your { $mine } against their { $theirs }.** Do you react?
ask-npc_card = **Pick the fight card** to play against { $rival }: the higher card wins, and its effect applies either way.
ask-npc_void = **Call this fight off?** Your fight card allows it.
ask-loot = **You won! What do you take?**
ask-livestock = **Take their livestock too?**
ask-sheriff = **Where does the Sheriff ride?** He tries to arrest a Wanted player he meets.
ask-sheriff_target = **Whom does the Sheriff go after?**
ask-place = **Where does { $about } appear?**
ask-story_disc =
    { $about ->
        [rumors] **Spend your card to join a story?**
       *[other] **You have earned a place in a story.** Join it, for free?
    } Once it is full, everyone in it gets its hidden reward, sometimes after a fight.
ask-goal = **You have met a goal!** Show it?
ask-poker_join =
    { $about ->
        [high_stakes] **High Stakes poker!** { $rival } is dealing. After the flop it costs $20 more to stay in.
       *[other] **Poker!** { $rival } is dealing, and the saloon adds $50 to the pot.
    } Are you in?
ask-poker_cards =
    On the table: **{ $cards }**
    { $count ->
        [one] **Play your card** to go with them.
       *[other] **Pick { $count } cards** to make the best poker hand with three of these.
    }
ask-poker_stay =
    The flop: **{ $cards }**
    { "**" }Stay in, or fold?**
ask-faro_join = **Faro!** { $rival } has opened the table. The four cards are **{ $cards }** and a hidden one. Shuffled, the first loses and the second wins 1:1. Care to bet?
ask-faro_bet = **Place your bet.** The four cards are **{ $cards }** and a hidden one. Shuffled, the first loses and the second wins 1:1.
ask-faro_second = **A second bet?** The cards shown: **{ $cards }**
ask-faro_plan = **If a bet of yours is still open after two cards,** does it stay for the bonus round?
ask-faro_bonus = **Stay for the bonus round?** One of the last two cards is turned. Shown and not yet turned: **{ $cards }**

## Before picking cards

briefing-foe = You are fighting { $foe }.
briefing-sheriff = Lose, and you are arrested: your Wanted points, your livestock and half your money and nuggets are gone.
briefing-attack-duel = You challenge { $rival } to a duel for 2 LP.
briefing-attack-arrest = You try to arrest { $rival }.
briefing-attack-rob = You try to rob { $rival }.
briefing-defend-duel = { $rival } challenges you to a duel.
briefing-defend-arrest = { $rival } has come to arrest you. At stake: your Wanted points, your livestock and half your money and nuggets.
briefing-defend-rob = { $rival } is out to rob you of half your money or nuggets.
briefing-edge = Their card counts { $count } less.
briefing-lowered = Your card counts { $count } less.
briefing-wins-ties = You win a tie.
briefing-loses-ties = You lose a tie.
briefing-foes-card = What their { $rank } means for you, win or lose: { $effect }.
briefing-best-hand = Your best: { $cards }, for { $hand }.

## What the table waits for. Each stands in brackets or after a colon.

waiting-on = Waiting on { $people }.
topic-draft = a character to pick
topic-turn = a turn to play
topic-defend = a fight to answer
topic-poker = a hand of poker
topic-faro = a round of Faro
topic-reward = a reward to pick
topic-discard = a card to discard
topic-npc = a foe's card to pick
topic-event = an event to settle

## Refusals: why not, and what would work

refusal-game_over = This game is over. Start another with `/game new`.
refusal-not_asked = The game is not waiting on you right now. You will be pinged when it is.
refusal-answer_first = You have a question to answer first. `/play` shows it.
refusal-no_such_choice = That is not one of your choices right now. `/play` shows what you can do.
refusal-pick_count =
    { $count ->
        [one] Pick exactly one.
       *[other] That is not the right number: pick { $count }.
    }
refusal-not_enough_worth = That takes cards worth { $count } or more in all. Court cards count 10, and an ace 11.
refusal-not_at = You need to be { $where }.
refusal-spot-location = at the train or a named place
refusal-spot-train = on the train's space
refusal-spot-longhorn = on a space with a longhorn
refusal-spot-high_roller = in a saloon with a high roller
refusal-nearest =
    { $count ->
        [one] The nearest is { $space }, 1 step away.
       *[other] The nearest is { $space }, { $count } steps away.
    }
refusal-none-about = There is none on the board just now.
refusal-no_money = That takes { $money }, and you have less. Working pays $10, and your income up to $20.
refusal-no_cards = You need a card in hand for that. You can take two as your next income.
refusal-no_nuggets = You have no nuggets to sell. Prospect at a mine first.
refusal-no_wounds = You have no wounds, so the doctor has nothing to do.
refusal-no_way = The way is barred: a Wanted player cannot enter the Sheriff's space. Try another action.
refusal-no_target = There is nobody here for that. You need a player on your space whom you have not yet attacked this turn, and for an arrest a Wanted one.
refusal-nothing_to_buy = This store has nothing that you can afford and carry. `/board` lists the stock and the prices.
refusal-nothing_to_use = You have nothing with an Action that can be used now. `/hand` shows what your cards and items do.
refusal-nothing_to_equip = You can switch only before your first action, and only with a second weapon or mount.
refusal-has_cattle = You are already driving cattle. Deliver them to a rail station or another ranch first.
refusal-ranch_empty = This ranch has no cattle left. Try another.
refusal-one_heist = One heist a turn is all you get, bank or train. Try again next turn.
refusal-not_marshal = Only a Marshal can arrest. Beat a bandit or drive cattle to a rail station to become one.
refusal-option_off = That option is off in this game. The host can turn it on in the lobby of the next one.
refusal-nothing_to_undo = There is nothing to undo. You can take back only steps of your own current turn.
refusal-undo_revealed = That cannot be undone: something hidden was revealed, or another player has answered.
