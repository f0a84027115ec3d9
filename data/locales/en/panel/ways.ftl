### The way of life that a person's advice serves.

command-way = way-of-life
    .about = Choose, in secret, the life that your tips and hints serve: rancher, outlaw and more

way-outlaw = 💰 Outlaw
    .about = Rob banks, trains and rivals, and score every turn until you are caught
way-lawman = ⭐ Lawman
    .about = Beat bandits and arrest the Wanted, up the Marshal track
way-prospector = ⛏️ Prospector
    .about = Dig at a mine, and sell your nuggets at the bank
way-rancher = 🐂 Rancher
    .about = Drive cattle and longhorns to market
way-gambler = 🎲 Gambler
    .about = Play Faro and poker, up the Gambler track
way-whatever = 🤠 Whatever pays
    .about = Take each chance as it comes, honest or not

way-button = Way of life
way-menu = Way of life: as suggested above
way-option = Way of life: { $way }
way-of-life = **Your way of life: { $way }.** { $about }.
way-intro = Your tips, ride buttons, hints and review serve it. It changes no rule, nobody else sees it, and you can switch at any time.
privacy-ways =
    { $count ->
        [one] Your way of life in one game
       *[other] Your way of life in { $count } games
    }
