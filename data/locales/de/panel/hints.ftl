# Why the computer player would answer as it does: the Hint button.

hint-heading = Reite { $to }. { $why }

hint-prospect = Jedes Nugget, das du schürfst, bringt in der Bank 1 LP und 20 $.
hint-nuggets = Lose Nuggets kosten keine Aktion, und jedes bringt in der Bank 1 LP und 20 $.
hint-deposit = Die Bank zahlt für jedes Nugget 1 LP und 20 $, und LP kann dir niemand rauben.
hint-cattle =
    Am Ziel ({ $market }) bringt dir Vieh { $wanted ->
        [yes] einen Wanted-Punkt
       *[no] einen Marschall-Punkt
    } und eine Belohnung.
hint-longhorn = Ein Longhorn bringt an jeder Ranch und jedem Bahnhof 1 LP und 30 $.
hint-deliver =
    Das Abliefern kostet außer dem Ritt keine Aktion{ $known ->
        [yes] { " " }und bringt: { $prize }.
       *[no] { "." }
    }
hint-frontier = Ein Frontier-Chip macht aus Karten, die du entbehren kannst, eine Belohnung.
hint-goal = Das bringt dich einer deiner geheimen Aufgaben näher, und die bringen Legendenchips.
hint-shop = Ausrüstung hilft in den verbleibenden Spielzügen, und Verbesserungen bringen am Ende LP.
hint-revel = Im Cabaret kostet 1 LP nur 30 $; in der Schlusswertung sind es 60 $.
hint-heal = Jede Verletzung kostet am Ende 1 LP, und das Heilen bringt auch Karten.
hint-work = 10 $ sind wenig für eine Aktion, aber nichts in Reichweite nützt dir mehr.
hint-poker = Das Ante bringt eine Karte, der Saloon legt zum Pott dazu, und ein Sieg bringt auch einen Punkt.
hint-faro = Ein Einsatz auf einen gezeigten Wert gewinnt in jedem zweiten Fall Geld und einen Zockerpunkt.
hint-challenge = Die Belohnung des High Rollers ist die 20 $ Risiko wert.
hint-bandit = Ein Bandit zieht nur zwei Kampfkarten, und ein Sieg bringt { $wanted ->
        [yes] 1 LP.
       *[no] 1 LP oder meist auch wahlweise einen Marschall-Punkt.
    }
hint-outlaw = Auf diesem Chip steht eine Belohnung, und der Kampf kostet außer dem Ritt keine Aktion.
hint-heist_bank = Ob er gelingt oder nicht: Ein Banküberfall bringt Wanted-Punkte, und die bringen in jedem Spielzug LP.
hint-heist_train = Im Zug warten Beute und Wanted-Punkte, und die bringen in jedem Spielzug LP.
hint-duel = Ein gewonnenes Duell gegen { $rival } bringt 2 LP.
hint-arrest = { $rival } zu verhaften bringt dir einen Marschall-Punkt und kostet dein Ziel alle Wanted-Punkte.
hint-rob = { $rival } auszurauben bringt einen Wanted-Punkt und die Hälfte des Geldes oder der Nuggets, falls vorhanden.
hint-money = Geld hilft dir gerade am meisten.
hint-cards = Mehr Karten bedeuten bessere Kämpfe und mehr Möglichkeiten.
hint-track_point = Ein sicherer Punkt ist mehr wert als diese Karte in einem Kampf.
hint-manhunt = Der Sheriff kann jemanden erreichen, der gesucht wird, und eine Verhaftung kostet alle Wanted-Punkte.
hint-more_actions = Eine zusätzliche Aktion kannst du gut gebrauchen.
hint-wait = Nichts in Reichweite ist seinen Preis wert.
hint-chance = Das war eine zufällige Wahl.
hint-best_value = Von allem, was zur Wahl steht, bringt dir das am Ende wohl die meisten LP.
hint-not_worth_it = Das Angebot kostet dich mehr, als es bringt.
hint-character = Mit beiden Charakteren kannst du gewinnen. Nimm den, dessen Fähigkeit dir gefällt.
hint-start = Von dort ist der Weg zu deinen ersten Punkten am kürzesten.
hint-bargain = Für die verbleibenden Spielzüge ist das mehr wert, als es kostet.
hint-spare_cards = So gibst du die Karten her, die dir am wenigsten fehlen werden.
hint-fight_odds = Damit gewinnst du in etwa { $percent } % der Fälle. Für das, worum es geht, ist keine Karte die bessere Wahl.
hint-lost_cause = Sie gewinnt nur in etwa { $percent } % der Fälle, aber diese Karte fehlt dir am wenigsten.
hint-turn_the_fight = Das ist deine beste Chance, gut aus diesem Kampf herauszukommen.
hint-poker_odds = Gegen eine andere Hand gewinnst du damit grob { $percent } % der Fälle.
hint-good_game = Für das Ante bekommst du eine Karte und die Chance auf den Pott, ganz ohne Aktion.
hint-faro_odds = Nur die gezeigten Werte lohnen sich im Schnitt, und jeder davon ist eine Chance auf einen Zockerpunkt.
hint-faro_stay = Ein Einsatz auf einen gezeigten Wert, der noch im Spiel ist, zahlt in jedem zweiten Fall 3:1.
hint-story = Eine Scheibe kostet keine Aktion und beteiligt dich an der Story, wenn sie vorgelesen wird.
hint-hinder = Das wirft die Konkurrenz am weitesten zurück.
hint-sheriff_away = Du wirst gesucht, und so entfernt sich der Sheriff von dir.
hint-curiosity = Das nächstgelegene Geheimnis nützt dir am ehesten.
hint-sure_lp = LP entscheiden das Spiel.
hint-marshal_point = Jeder Marschall-Punkt bringt Geld oder LP, und ein Marschall darf Gesuchte verhaften.
hint-wanted_point = Wer gesucht wird, bekommt am Ende jedes Spielzugs LP, bis zur Verhaftung.
hint-lesser_evil = Von diesen Verlusten spürst du den am wenigsten.
hint-manhunt_lp = { $wanted ->
        [yes] Diese Karte bringt dir 1 LP, und du kannst den Sheriff auf Abstand halten.
       *[no] Diese Karte bringt 1 LP, wenn du Marschall bist oder gesucht wirst.
    }
hint-keep_cards = Deine beste Karte gewinnt in etwa { $percent } % der Fälle. Für das, was auf dem Spiel steht, ist sie zu schade.
hint-only_card = Es ist deine einzige Karte, und sie gewinnt in etwa { $percent } % der Fälle.
hint-long_shot = Sie gewinnt nur in etwa { $percent } % der Fälle, aber keine deiner Karten hat bessere Chancen.
hint-card_bonus = Sie gewinnt nur in etwa { $percent } % der Fälle, aber ihr Bonus hilft auch bei einer Niederlage.
hint-armed = Das Bereithalten kostet noch nichts: Eine Wirkung wird erst verbraucht, wenn sie an der Reihe ist.
hint-poor_hand = Diese Hand gewinnt grob { $percent } % der Fälle, zu selten für weitere 20 $.
hint-no_choice = Etwas anderes bleibt dir nicht übrig.
hint-faro_leave = Du hast auf keinen gezeigten Wert gesetzt, der noch im Spiel ist, und jeder andere verliert fast immer.
hint-story_sooner = An dieser Story bist du schon beteiligt. Mit einer weiteren Scheibe wird sie früher vorgelesen.
hint-show_goal = Eine Aufgabe zu zeigen kostet keine Aktion und bringt Legendenchips.
hint-sheriff_arrests = Der Sheriff versucht dort zu verhaften, wer gesucht wird.
hint-sheriff_closer = So kommt der Sheriff jemand anderem näher, der gesucht wird.
hint-near_you = Von diesen Feldern erreichst du dieses am ehesten vor den anderen.
hint-best_hand = Diese zwei ergeben die beste Hand, und wer verliert, bekommt keinen Punkt.
hint-legendary = Deine besten drei Legendenchips bringen am Ende LP.
hint-gambler_point = Jeder Zockerpunkt bringt Geld, Karten, LP oder Legendenchips.

## The best way to the next point. Each follows a `tip-where`.

tip-where =
    { $count ->
        [0] **Gleich hier:**
        [one] **{ $place }**, 1 Schritt entfernt:
       *[other] **{ $place }**, { $count } Schritte entfernt:
    }
next-point-anywhere = **Überall:**
hint-costs-badge =
    ⚠️ Als Gesuchter verlierst du { $count ->
        [one] deinen Marschall-Punkt
       *[other] deine { $count } Marschall-Punkte
    }.
next-point-here-later = **Hier, spätestens nächste Runde:**
next-point-prospect = Schürfe Nuggets; die Bank zahlt je 1 LP und 20 $.
next-point-nuggets = Sammle lose Nuggets; die Bank zahlt je 1 LP.
next-point-deposit =
    { $known ->
        [yes] Verkauf deine Nuggets. Das bringt: { $prize }.
       *[no] Verkauf Nuggets für je 1 LP und 20 $.
    }
next-point-cattle =
    Nimm Vieh auf. Ziel: { $market }, für { $wanted ->
        [yes] einen Wanted-Punkt
       *[no] einen Marschall-Punkt
    } und eine Belohnung.
next-point-longhorn = Fang ein Longhorn; jede Ranch zahlt 1 LP und 30 $.
next-point-deliver =
    { $known ->
        [yes] Liefere deine Tiere ab. Das bringt: { $prize }.
       *[no] Liefere deine Tiere ab.
    }
next-point-frontier = Tausch Karten gegen den Frontier-Chip.
next-point-goal = Arbeite an einer geheimen Aufgabe.
next-point-revel = Kauf LP für je 30 $.
next-point-poker = Gewinn einen Punkt beim Poker.
next-point-faro = Spiel Faro um Zockerpunkte.
next-point-challenge = Schlag den High Roller.
next-point-bandit = Besiege den Banditen für einen Punkt.
next-point-outlaw = Gewinn dort den Kampf um eine Belohnung.
next-point-heist_bank = Überfall die Bank, denn Gesuchte punkten laufend.
next-point-heist_train = Überfall den Zug, denn Gesuchte punkten laufend.
next-point-duel = Fordere { $rival } zum Duell um 2 LP.
next-point-arrest = Verhafte { $rival } für einen Marschall-Punkt.
next-point-rob = Raub { $rival } für einen Wanted-Punkt aus.
next-point-track_point = Spiel ein Ass für einen Marschall- oder Wanted-Punkt.
next-point-manhunt = Spiel Fahndung gegen einen Gesuchten.
next-point-manhunt_lp = Spiel Fahndung für 1 LP.
