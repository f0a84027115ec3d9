### Questions, waits and refusals.

ask-character = **Who will you be?**
ask-character-option =
    { "**" }{ $name }** · { $way }
    { $style } Starts with { $kit }.
    From { $lp } LP: { $ability }.
ask-character-start = 📍 **{ $name }** starts at { $places }
ask-start_space = **Where do you start?**
ask-income = **Your turn! Pick your income.** Cards win fights and poker.
ask-action = **What next?**
ask-boost = **That is further than you can ride.** How do you get the extra steps?
ask-shop =
    { $about ->
        [outfit] **What will it be?**
       *[other] **Anything else?**
    } You have { $money }, and it all counts as one action.
ask-frontier = **Discard cards worth { $worth } or more.** Court cards count 10, and an ace 11.
ask-reward =
    { $cause ->
        [fight_card] { $mood ->
            [bad] **Win or lose, the foe's card costs you one of these.**
           *[good] **Win or lose, the foe's card gives you one of these.**
        }
        [fight] **Your rival's ability costs you one of these** before the fight.
        [gambler] **Your Gambler point pays a bonus.** Which one?
        [card] **What do you take** for your card?
       *[other] { $mood ->
            [bad] **{ $about }: pick the lesser evil.**
           *[good] **{ $about }: pick your reward.**
        }
    }
ask-reward-besides = You get { $reward } as well.
ask-discard =
    { $cause ->
        [limit] **You may keep only { $limit } cards** when your turn ends{ $wounds ->
            [0] { "." }
           *[other] , as each wound lowers the limit.
        }
        [sheriff] **The Sheriff has caught up with you,** and may try to arrest you next.
        [fight_card] **Win or lose, the foe's card makes you discard.**
        [fight] **Your rival's ability makes you discard** before the fight.
        [man_in_black] **The Man in Black's card makes you discard.**
        [story] **The story makes you discard.**
        [item] **The extra step costs a card.**
        [ability] **{ $about }'s ability costs a card.**
       *[other] **{ $about }:**
    } { $count ->
        [one] Pick a card to discard.
       *[other] Pick { $count } cards to discard.
    }
ask-item = **Pick an item.** It is yours for free.
ask-upgrade = **Pick an item to upgrade,** for free.
ask-equip = **Switch to your new { $about }?** Only one weapon and one mount work at a time.
ask-may = **Use { $about }?**
ask-deliver =
    { $about ->
        [before_fight] **Deliver before the fight?** If not, you are asked again after it.
       *[other] **Deliver here?** It costs no action.
    }
ask-destination =
    { $about ->
        [extra_steps] **Ride on?** You have extra steps to spend.
       *[other] **{ $about }: where to?**
    }
ask-target = **{ $about }: against whom?**
ask-shakedown = **Hands up!** What do you take?
ask-attack = **Attack?** It costs no action.
ask-scout = **What do you peek at?** Only you will see it.
ask-reroll = **Reroll one die?** You rolled { $cards }.
ask-fight_card = **Pick your card:** the higher one wins. { $stakes }
ask-fight-loser = The loser takes a wound and draws a card.
ask-fight-stakes = If you lose: { $losses }.
ask-fight-arrest = jail
ask-fight-livestock = perhaps some livestock
ask-fight-either = { $options }, as they choose
ask-fight-his-haul = half your nuggets, or with none half your money
ask-arm =
    { $about ->
        [bonus] **If you win, you get a bonus: money or cards?** You choose now, so that nobody waits for you later.
        [gambling] **Should this be used for you if you win?** You choose now, so that nobody waits for you later.
       *[fight] **Should this be used for you in the fight?** It is spent only if it helps, and stays secret otherwise.
    }
ask-react = **Your { $mine } against their { $theirs }.** { $standing } Do you react?
ask-react-theirs = Theirs counts as { $rank } ({ $why }).
ask-react-mine = Yours counts as { $rank }.
ask-react-reaction = after your reaction
ask-react-winning = As it stands, you win.
ask-react-losing = As it stands, you lose.
ask-npc_card = **You play the foe who fights { $rival }.** Pick its card: the higher one wins, and its effect applies either way.
ask-npc_void = **Call this fight off?** The foe that you play is losing, and its card allows a new start.
ask-loot = **You won! What do you take?**
ask-livestock = **Take their livestock too?**
ask-sheriff = **You move the Sheriff. Where to?** He tries to arrest a Wanted player he meets.
ask-sheriff_target = **Whom does the Sheriff go after?**
ask-place = **Where does { $about } appear?**
ask-place-why =
    { $piece ->
        [longhorn] Anyone can catch it with an action, and drive it to a ranch or station for LP.
        [high_roller] Anyone can challenge them at poker there.
        [nugget] Whoever ends a ride there picks it up, to sell at the bank.
        [bandit] Whoever rides in must stop and fight, for 1 LP or a Marshal point.
       *[other] Whoever rides in must stop and fight, for a hidden reward.
    } Choosing costs you nothing.
ask-place-gold = loose gold
ask-story_disc =
    { $about ->
        [rumors] **Spend your { $power } card to join a story?**
       *[other] **You may join a story,** for free.
    } Once it is full, everyone in it gets its hidden reward, sometimes after a fight.
ask-goal = **You have met a goal!** Show it?
ask-poker_join =
    { $about ->
        [high_stakes] **High Stakes poker!** { $rival } is dealing. Once three cards are up, it costs $20 more to stay in.
       *[other] **Poker!** { $rival } is dealing, and the saloon adds $50 to the pot.
    } Are you in?
ask-poker_cards =
    On the table: **{ $cards }**
    { $count ->
        [one] **Play your card** to go with them.
       *[other] **Pick { $count } cards** to make the best poker hand with three of these. Win or lose, they are spent.
    }
ask-poker_stay =
    On the table, with two more to come: **{ $cards }**
    { "**" }Stay in, or fold?**
ask-faro_join = **Faro!** { $rival } invites you to bet. Four cards are shuffled: **{ $cards }** and a hidden one. Bets on the first are lost, and bets on the second doubled.
ask-faro_bet = **Place your bet.** Four cards are shuffled: **{ $cards }** and a hidden one. Bets on the first are lost, and bets on the second doubled.
ask-faro_second = **A second bet?** The cards shown: **{ $cards }**
ask-faro_plan = **If a bet of yours neither wins nor loses,** does it stay for a bonus round on the third card?
ask-faro_bonus = **A bet of yours is still open. Does it stay for the bonus round?** One of the last two cards is turned. Known to be among them: **{ $cards }**

## Before picking cards

briefing-foe = You are fighting { $foe }.
briefing-sheriff = He has come to arrest you.
briefing-attack-duel = You challenge { $rival } to a duel for 2 LP.
briefing-attack-arrest = You try to arrest { $rival }.
briefing-attack-rob = You try to rob { $rival }.
briefing-defend-duel = { $rival } challenges you to a duel, and gains 2 LP by winning.
briefing-defend-arrest = { $rival } has come to arrest you.
briefing-defend-rob = { $rival } is out to rob you.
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
refusal-nothing_to_buy = You have all that this store sells, or no room for it. `/board` lists both stores' stock.
refusal-nothing_to_use = You have nothing with an Action that can be used now. `/hand` shows what your cards and items do.
refusal-nothing_to_equip = You can switch only before your first action, and only with a second weapon or mount.
refusal-has_cattle = You are already driving cattle. Deliver them to a rail station or another ranch first.
refusal-ranch_empty = This ranch has no cattle left. Try another.
refusal-one_heist = One heist a turn is all you get, bank or train. Try again next turn.
refusal-not_marshal = Only a Marshal can arrest. Beat a bandit or drive cattle to a rail station to become one.
refusal-option_off = That option is off in this game. The host can turn it on in the lobby of the next one.
refusal-nothing_to_undo = There is nothing to undo. You can take back only steps of your own current turn.
refusal-undo_revealed = That cannot be undone: something hidden was revealed, or another player has answered.
