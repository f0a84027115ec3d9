## The turn message. $who is one or more mentions or bold names.

courier-draft =
    ## Welcome to the frontier
    Rob banks, hunt bandits, dig for gold or play cards: whoever has the most legendary points (LP) wins, and the last round comes once someone has { $target }. New here? `/learn` teaches it in ten minutes.
courier-draft-plans = Nobody has to wait for you: between your turns, your private plan defends you and joins poker and Faro. `/orders` changes it.
courier-last-round = **This is the last round.**
courier-deadline = Deadline: { $when }.
courier-no-picture = The picture couldn't be shown, so the board is above as text.
courier-final =
    ## { $who } { $count ->
        [one] wins
       *[other] share the win
    }

courier-call-draft = 🤠 { $who }, press **Play** to pick your character.
courier-call-turn = 🤠 { $who }, your turn.
courier-income = Pick your income, or **Play** to see your cards first.
courier-call-defend = 🔫 { $who }, you have a fight to answer.
courier-call-poker = 🃏 { $who }, the poker table is waiting for you.
courier-call-faro = 🎲 { $who }, the Faro table is waiting for you.
courier-call-reward = 💰 { $who }, you have a reward to pick.
courier-call-discard = 🃏 { $who }, you have to discard.
courier-call-npc = 🔫 { $who }, it is for you to play a foe or the dealer.
courier-call-event = 📜 { $who }, you have a decision to make.
courier-call-back = 🤠 { $who }, back to you: { $what }.
courier-remaining-actions =
    { $count ->
        [one] your turn has 1 action left
       *[other] your turn has { $count } actions left
    }
courier-remaining-poker = play your hand of poker
courier-remaining-faro = place your Faro bets
courier-remaining-fight = pick a card for the fight
courier-remaining-loot = take your loot, and your turn is over
courier-remaining-discard =
    { $count ->
        [one] discard a card to end your turn
       *[other] discard { $count } cards to end your turn
    }
courier-remaining-finish = your actions are spent, and a last decision ends your turn
courier-plan-answered = 📋 { $who }, that was answered in your name. **Play** shows what came of it.

## Reminders and DMs

courier-reminder-back = ⏰ { $who }, the game is still waiting for you: { $what }.
courier-reminder-draft = ⏰ { $who }, the game is waiting for you to pick your character.
courier-reminder-turn = ⏰ { $who }, it's still your turn.
courier-reminder-defend = ⏰ { $who }, you still have a fight to answer.
courier-reminder-poker = ⏰ { $who }, the poker table is still waiting for you.
courier-reminder-faro = ⏰ { $who }, the Faro table is still waiting for you.
courier-reminder-reward = ⏰ { $who }, you still have a reward to pick.
courier-reminder-discard = ⏰ { $who }, you still have to discard.
courier-reminder-npc = ⏰ { $who }, you still have to play a foe or the dealer.
courier-reminder-event = ⏰ { $who }, you still have a decision to make.
courier-reminders-hint = `/reminders` sets how often I ask, and your quiet hours.
courier-dm-game = This is your game in { $channel } on **{ $server }**.
courier-dm-failed = I couldn't send you a DM. Allow DMs from this server, or choose the channel in `/reminders`.

## Announcements

courier-notice-lobby_expired = This lobby has closed, because nobody started it for a week. `/game new` opens another.
courier-notice-undone = ↩️ { $name } took back something shown above.
courier-notice-rules_changed = 🔧 A rule was corrected in the middle of an action, so that action starts again, with the same cards to come. Everything before it stands.
courier-notice-restored = 🔧 This game was put back from an earlier copy, so anything played since then is undone. It goes on from here.
courier-notice-invitation_lapsed = ⌛ { $name } didn't answer in time and sits this one out ({ $topic }).
courier-notice-stand_in = ⌛ { $name } ran out of time ({ $topic }), so a stand-in takes care of it. If they stay away, the host can use `/game replace`.
courier-notice-away = 💤 { $name } has missed three turns in a row. A stand-in keeps the seat until they press **Play**.
courier-notice-left_server = 🚪 { $name } has left the server, and a stand-in keeps the seat. The host can give it away with `/game replace`.
courier-notice-back = 👋 { $name } is back in the saddle.
courier-notice-replaced = 🔁 { $other } takes over the seat of { $name }.
courier-notice-seat_erased = 🔁 A player has left for good, and the computer player { $name } takes over the seat.
courier-notice-host_passed = 🎩 { $name } is now the host.
courier-notice-pace_live = ⏱️ The pace is now **live**: deadlines are minutes. A deadline that is already running stands.
courier-notice-pace_daily = ⏱️ The pace is now **daily**: 48 hours for a turn, and 12 for a question out of turn. A deadline that is already running stands.
courier-notice-pace_relaxed = ⏱️ The pace is now **relaxed**: four days for a turn, and one for a question out of turn. A deadline that is already running stands.
courier-notice-interruptions_planned = 📋 From now on **everyone's plan** answers for them out of turn, so no turn waits. `/orders` shows and changes yours.
courier-notice-interruptions_ask = 🔔 From now on **everyone is asked** when a fight, a game or a decision concerns them. `/orders` answers in advance.
courier-notice-interruptions_table = 🪑 From now on the game is played **as at the table**: everyone is asked, in the printed order.
courier-notice-pace_none = ⏱️ This game now has **no deadlines**. A deadline that is already running stands.
courier-notice-paused_host = ⏸️ { $name } paused the game, and no deadline runs. `/game resume` carries on.
courier-notice-paused_away = ⏸️ Everyone is away, so the game is paused and I'll stay quiet. Press **Play** to carry on.
courier-notice-paused_failures = ⏸️ I failed three times to move this game on, so it's paused. Nothing is lost. Tell whoever hosts this bot; `/game resume` tries again.
courier-notice-resumed = ▶️ The game goes on.
courier-notice-reconnected = ▶️ I couldn't post here for a while. No deadline ran meanwhile.
courier-notice-ended = 🏁 { $name } ended the game early. `/game export` has its history, and `/game new` opens another.
