### The way of life that a person's advice serves.

command-way = lebensweg
    .about = Wähle geheim, wonach sich deine Tipps richten: Rancher, Gesetzloser und mehr

way-outlaw = 💰 Gesetzloser
    .about = Überfall Banken, Züge und Rivalen und punkte in jedem Spielzug, bis man dich fasst
way-lawman = ⭐ Gesetzeshüter
    .about = Besiege Banditen, verhafte Gesuchte und steig als Marschall auf
way-prospector = ⛏️ Goldsucher
    .about = Schürfe in einer Mine und verkauf deine Nuggets an die Bank
way-rancher = 🐂 Rancher
    .about = Treib Vieh und Longhorns zum Käufer
way-gambler = 🎲 Zocker
    .about = Spiel Faro und Poker und steig als Zocker auf
way-whatever = 🤠 Was sich lohnt
    .about = Nimm mit, was kommt, ob ehrlich oder nicht

way-button = Lebensweg
way-menu = Lebensweg: wie oben vorgeschlagen
way-option = Lebensweg: { $way }
way-of-life = **Dein Lebensweg: { $way }.** { $about }.
way-intro = Danach richten sich deine Tipps, die Ritt-Buttons und deine Analyse. Er ändert keine Regel, niemand sonst sieht ihn, und du kannst jederzeit wechseln.
privacy-ways =
    { $count ->
        [one] Dein Lebensweg in einer Partie
       *[other] Dein Lebensweg in { $count } Partien
    }
