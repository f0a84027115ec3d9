### `/learn`. A step is two sentences at most, and its button follows it.

command-learn = learn
    .about = Learn the game by playing it, in private, in ten minutes
denied-no_lesson = That practice game is gone. `/learn` begins a new one.
privacy-rows-lessons = - Your place in `/learn`, or that it was offered to you.
lesson-offer = 🤠 **Your first game?** `/learn` teaches it by playing, in private, in under ten minutes.
lesson-open = Learn by playing
lesson-welcome =
    ### 🤠 Become a legend
    Gold, cattle, gunfights and cards all make your name in the West, and whoever ends with the most **Legendary points (LP)** wins. You are Calamity Jane, and this practice game against Jesse James is four turns from its end.
    -# 🔒 Only you see it · 🟢 Follow the green button · `/learn` brings you back
lesson-begin = Saddle up
lesson-step = > 🎓 **{ $number }/{ $of }** { $text }
lesson-let-him-play = Let Jesse play
lesson-defend = Defend with { $card }
lesson-plan-intro = ### Your plan in the practice game
lesson-back = Back to the lesson
lesson-again = Play it again
lesson-astray = > 🎓 The lesson goes another way, but you may play on as you like. The green button takes you back to where you left it.
lesson-won = > 🎓 **You win, and you know enough for a real game!** Open one for friends or computers with `/game new`, or find company with `/game find`.

lesson-income = You have 10 LP, and the race is to **15**. Every turn begins with an **income** of money or cards: take some of each.
lesson-prospect = Now you have **three actions**, and most places offer one of their own. This is a mine, so spend the first on digging for gold.
lesson-ride = Two nuggets, which the bank will buy! **Riding** is an action too: 2 steps on foot, or 4 on your Mustang.
lesson-deposit = The bank pays **$20 and 1 LP** a nugget. Sell both with your third action.
lesson-wait = That was a whole turn, and it took you to 12 LP. In a real game you would leave now, and be pinged for your next one.
lesson-income-cards = Jesse robbed the bank and is **Wanted**, which earns him LP every turn until he is arrested. You will need cards to stop him.
lesson-card-action = Every card has **two uses**, and the first is its text. Spend one action on this king, and get two back.
lesson-to-ranch = Only a **Marshal** may arrest, and honest work makes you one. Ride to the ranch, where there are cattle to drive.
lesson-cattle = Take the **cattle**. A rail station pays a Marshal point for them, and a hidden reward.
lesson-to-bandit = The station is two rides away, and a bandit lurks halfway. Riding onto him starts a **fight**, which costs no extra action.
lesson-card-rank = A card's second use is its **rank**: each side plays one, and the higher wins. Give up the ace's text for the best rank there is.
lesson-marshal = A beaten bandit pays 1 LP or a **Marshal point**. Take the badge: Marshal points pay $20, $20, then 2 LP.
lesson-to-station = You are a Marshal now, unless you ever turn to crime. Drive the cattle on to the station.
lesson-wrangle = Delivering costs no action. It pays your second Marshal point, and this herd is worth 1 LP besides.
lesson-plan = Others may attack you while you are away, so your **plan** answers for you and nobody waits. Tell it to defend with your queen.
lesson-wait-planned = Your plan is secret, and **Change plan** also sets which games you join. Now see what Jesse does.
lesson-defended = Jesse called you out, and your plan beat him with the queen. Take two more cards, for it is time to bring him in.
lesson-arrest = You can fight any player on your space: duel, rob or **arrest**. A won arrest pays your third Marshal point, and with it 2 LP.
lesson-arrest-card = Jesse picks his card in secret too, and out of town his ability takes 1 off yours. Play your highest.
lesson-to-saloon = Jesse has lost his Wanted points and half his money, and you have **15 LP**! Ride to the saloon to celebrate.
lesson-goal = You need not use every action. Ending a turn with 15 LP starts the **last round**.
lesson-wait-last = The last round has begun. Jesse has one more turn, and then you have yours.
lesson-last-turn = This is your last turn. Your purse holds only $120, so take cards.
lesson-faro = Saloons offer poker and **Faro**, a quick bet on four cards. Dealing costs an action, and you stake $10 or $20 a bet.
lesson-bet = A rank that is shown is sure to be among the four, so it is the better bet. Stake $10 on the 9.
lesson-one-bet = You may place a second bet, at the same risk. One is enough for today.
lesson-bonus = The 9 came neither first nor second, so it is one of the last two cards. Stay in: you win **three times** your stake, or lose it.
lesson-gambler = A win also earns a **Gambler point**, and that track pays money, cards and LP. Take the card.
lesson-finish = At the end, every $60, upgraded gear, the tracks and hidden **legendary tokens** add LP, and each wound costs 1. End your turn and count up.
