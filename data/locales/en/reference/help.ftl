### The six pages of `/help`.

help-page-start =
    🎓 **New here?** `/learn` teaches you by playing, in private, in under ten minutes.

    You are a legend of the Wild West in the making. Dig for gold, drive cattle, hunt bandits, play poker or rob the bank: it all earns **Legendary points (LP)**, and whoever has the most at the end wins.

    - `/game new` opens a lobby for 2 to 6 players. Add computer players to try it alone, or find company with `/game find`.
    - You are pinged when it is your turn. Press **Play**, and a panel that only you can see offers what you may do.
    - Once someone reaches the target, usually 15 LP, the round is finished and everyone takes one more turn.

    You need not learn the rules: the bot keeps them, and every choice says what it costs and gives.
    .title = 🤠 Become a legend
help-page-turn =
    First pick your **income**: $20, two cards, or $10 and a card. Then take **three actions**, in any mix:

    - **Move** up to 2 steps, or further on a mount.
    - **Use the place** you are at: a mine, a store, a saloon and so on.
    - **Play a card** for its Action.
    - **Fight** a player on your space.

    Every card has two uses: its effect, or its rank in a fight or at poker. You end your turn with at most 5 cards, one fewer for each wound, and can hold $120. From 5 LP on, your character's ability works.
    .title = 🐎 Your turn
help-page-fame =
    Pick whatever is near you:

    - ⛏️ **Gold.** Prospect at a mine. The bank pays $20 and 1 LP a nugget.
    - 🐄 **Cattle.** Drive them from a ranch to a rail station, or rustle them to another ranch.
    - 🔫 **Bandits.** Beat one for 1 LP or a Marshal point.
    - ♦️ **Poker and Faro.** Win money and Gambler points in a saloon.
    - 🧭 **The frontier.** Trade cards for a hidden reward.
    - 💃 **The cabaret.** $30 buys 1 LP.
    - 💰 **Heists.** Rob the bank or the train, and become Wanted.
    - 📖 **Stories.** Some deeds earn you a place in one, and it pays once it is full.

    At the end, upgraded weapons and mounts, legendary tokens and every $60 add LP. Each wound costs 1.
    .title = ⭐ Ways to fame
help-page-fights =
    In a **fight** each side plays one card face down, and the higher wins. The loser takes a wound and draws a card. Bandits and guards win ties; between players, the attacker does. Duel a player for 2 LP, rob them, or arrest them.

    You can be on one side of the law at a time:

    - ⭐ **Marshals** earn money and LP with each Marshal point, and may arrest the Wanted.
    - 🚨 **The Wanted** gain 1 to 3 LP every turn. But the Sheriff hunts them, and an arrest costs all their Wanted points and half their money and gold.

    The **Gambler** track is open to both.
    .title = 🔫 Fights and the law
help-page-table =
    Play in one sitting, or a turn a day. If you miss a deadline, a computer stands in for you.

    - **Hint**, on your panel, shows what the computer would do, and why.
    - `/undo` takes a step back, until something hidden has been revealed.
    - `/hand` and `/board` show where you stand, and `/games` who is waiting on you.
    - Your **plan** defends you, and joins poker and Faro, on other players' turns. `/orders` changes it.
    - `/way-of-life` picks the life that your tips serve: rancher, outlaw and more.
    - `/shortcuts` sets what is done for you without a tap.
    - `/reminders` sets your quiet hours, and `/settings` your language.
    - `/rules` answers questions in your own words, and finds any card or place.
    .title = 🕰️ At your own pace
help-page-server =
    One server can run many games at once.

    - `/tables` lists the open seats, running games and Faro nights.
    - `/leaderboard` ranks everybody by their rated games, and `/stats` shows your own record.
    - `/season start` begins a season with fresh ratings, and `/season end` crowns its champions.
    - `/game replace` offers your seat to a friend. The host may also give away the seat of somebody who has stopped playing.
    - `/checkup` tries everything that a game needs in this channel, and says what to mend.

    For a quick evening with the whole server, try `/faro-night start`.
    .title = 🏆 On your server

command-help = help
    .about = Learn the game in six short pages
command-rules = rules
    .about = Ask anything about the game or the bot, or look up a card or place
    .topic = topic
    .topic-about = Your question, or a name
