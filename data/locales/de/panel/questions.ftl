### Questions, waits and refusals.

ask-character = **Wer willst du sein?**
ask-character-option =
    { "**" }{ $name }** · { $way }
    { $style } Startet mit: { $kit }.
    Ab { $lp } LP: { $ability }.
ask-character-start = 📍 **{ $name }** beginnt hier: { $places }
ask-start_space = **Wo beginnst du?**
ask-income = **Du bist dran! Wähle dein Einkommen.** Karten gewinnen Kämpfe und Poker.
ask-action = **Was jetzt?**
ask-boost = **Das ist weiter, als du reiten kannst.** Woher nimmst du die zusätzlichen Schritte?
ask-shop =
    { $about ->
        [outfit] **Was darf es sein?**
       *[other] **Darf es noch etwas sein?**
    } Du hast { $money }, und alle Einkäufe zählen als eine Aktion.
ask-frontier = **Wirf Karten im Wert von mindestens { $worth } ab.** Bildkarten zählen 10, ein Ass 11.
ask-reward =
    { $cause ->
        [fight_card] { $mood ->
            [bad] **Egal wer gewinnt: Die Karte des Gegners kostet dich eines davon.**
           *[good] **Egal wer gewinnt: Die Karte des Gegners bringt dir eines davon.**
        }
        [fight] **Die Fähigkeit deines Gegners kostet dich vor dem Kampf eines davon.**
        [gambler] **Dein Zockerpunkt bringt einen Bonus.** Welchen?
        [card] **Was nimmst du** für deine Karte?
       *[other] { $mood ->
            [bad] **{ $about }: Wähle das kleinere Übel.**
           *[good] **{ $about }: Wähle deine Belohnung.**
        }
    }
ask-reward-besides = Dazu erhältst du { $reward }.
ask-discard =
    { $cause ->
        [limit] **Am Ende deines Spielzugs darfst du nur { $limit } Karten behalten.**{ $wounds ->
            [0] { "" }
           *[other] { " " }Jede Verletzung senkt das Limit.
        }
        [sheriff] **Der Sheriff hat dich eingeholt** und versucht vielleicht gleich, dich zu verhaften.
        [fight_card] **Egal wer gewinnt: Die Karte des Gegners lässt dich abwerfen.**
        [fight] **Die Fähigkeit deines Gegners lässt dich vor dem Kampf abwerfen.**
        [man_in_black] **Die Karte des Mannes in Schwarz lässt dich abwerfen.**
        [story] **Die Story lässt dich abwerfen.**
        [item] **Der Zusatzschritt kostet eine Karte.**
        [ability] **Die Fähigkeit von { $about } kostet eine Karte.**
       *[other] **{ $about }:**
    } { $count ->
        [one] Wirf 1 Karte ab.
       *[other] Wirf { $count } Karten ab.
    }
ask-item = **Such dir einen Gegenstand aus.** Er kostet nichts.
ask-upgrade = **Wähle einen Gegenstand zum Verbessern.** Das kostet nichts.
ask-equip = **Neu: { $about }. Gleich wechseln?** Es wirken immer nur eine Waffe und ein Reittier.
ask-may = **{ $about } nutzen?**
ask-deliver =
    { $about ->
        [before_fight] **Vor dem Kampf abliefern?** Sonst wirst du danach noch einmal gefragt.
       *[other] **Hier abliefern?** Das kostet keine Aktion.
    }
ask-destination =
    { $about ->
        [extra_steps] **Weiterreiten?** Du kannst zusätzliche Schritte nutzen.
       *[other] **{ $about }: Wohin?**
    }
ask-target = **{ $about }: Wen soll es treffen?**
ask-shakedown = **Hände hoch!** Was nimmst du?
ask-attack = **Angreifen?** Das kostet keine Aktion.
ask-scout = **Was siehst du dir an?** Nur du erfährst es.
ask-reroll = **Einen Würfel neu werfen?** Dein Wurf: { $cards }.
ask-fight_card = **Wähle deine Karte:** Die höhere gewinnt. { $stakes }
ask-fight-loser = Wer verliert, erhält 1 Verletzung und zieht 1 Karte.
ask-fight-stakes = Wenn du verlierst: { $losses }.
ask-fight-arrest = Gefängnis
ask-fight-livestock = vielleicht auch Vieh
ask-fight-either = { $options } nach Wahl des Gegners
ask-fight-his-haul = die Hälfte deiner Nuggets oder, ohne Nuggets, deines Geldes
ask-arm =
    { $about ->
        [bonus] **Wenn du gewinnst, gibt es einen Bonus: Geld oder Karten?** Du wählst jetzt, damit später niemand auf dich wartet.
        [gambling] **Soll das für dich genutzt werden, wenn du gewinnst?** Du wählst jetzt, damit später niemand auf dich wartet.
       *[fight] **Soll das im Kampf für dich genutzt werden?** Es wird nur verbraucht, wenn es hilft, und bleibt sonst geheim.
    }
ask-react = **Deine Karte: { $mine }. Die gegnerische: { $theirs }.** { $standing } Reagierst du?
ask-react-theirs = Die gegnerische zählt als { $rank } ({ $why }).
ask-react-mine = Deine zählt als { $rank }.
ask-react-reaction = nach deiner Reaktion
ask-react-winning = So gewinnst du.
ask-react-losing = So verlierst du.
ask-npc_card = **Du spielst den Gegner von { $rival }.** Wähle seine Karte: Die höhere gewinnt, ihre Wirkung gilt in jedem Fall.
ask-npc_void = **Diesen Kampf annullieren?** Der Gegner, den du spielst, liegt hinten, und seine Karte erlaubt einen Neubeginn.
ask-loot = **Gewonnen! Was nimmst du?**
ask-livestock = **Nimmst du auch Vieh mit?**
ask-sheriff = **Du bewegst den Sheriff. Wohin?** Trifft er auf Gesuchte, versucht er eine Verhaftung.
ask-sheriff_target = **Wen nimmt sich der Sheriff vor?**
ask-place = **Wo taucht { $about } auf?**
ask-place-why =
    { $piece ->
        [longhorn] Wer es mit einer Aktion einfängt und zu einer Ranch oder einem Bahnhof treibt, bekommt LP.
        [high_roller] Dort können alle gegen den High Roller pokern.
        [nugget] Wer dort seinen Ritt beendet, hebt es auf und kann es in der Bank verkaufen.
        [bandit] Wer hineinreitet, muss anhalten und kämpfen: um 1 LP oder einen Marschall-Punkt.
       *[other] Wer hineinreitet, muss anhalten und kämpfen: um eine verdeckte Belohnung.
    } Die Wahl kostet dich nichts.
ask-place-gold = loses Gold
ask-story_disc =
    { $about ->
        [rumors] **Spielst du deine Karte { $power }, um bei einer Story mitzumachen?**
       *[other] **Du darfst kostenlos bei einer Story mitmachen.**
    } Ist sie voll, erhalten alle Beteiligten ihre verdeckte Belohnung, manchmal erst nach einem Kampf.
ask-goal = **Du hast eine Aufgabe erfüllt!** Zeigst du sie vor?
ask-poker_join =
    { $about ->
        [high_stakes] **High Stakes Poker!** { $rival } lädt ein. Liegen drei Karten offen, kostet das Dabeibleiben weitere 20 $.
       *[other] **Poker!** { $rival } lädt ein, und der Saloon legt 50 $ in den Pott.
    } Steigst du ein?
ask-poker_cards =
    Auf dem Tisch: **{ $cards }**
    { $count ->
        [one] **Spiel deine Karte** dazu.
       *[other] **Wähle { $count } Karten**, die mit drei Tischkarten die beste Pokerhand ergeben. Danach sind sie weg.
    }
ask-poker_stay =
    Auf dem Tisch, zwei weitere folgen: **{ $cards }**
    { "**" }Dabeibleiben oder aussteigen?**
ask-faro_join = **Faro!** { $rival } lädt zum Setzen ein. Vier Karten werden gemischt: **{ $cards }** und eine verdeckte. Einsätze auf die erste sind weg, die auf die zweite verdoppeln sich.
ask-faro_bet = **Dein Einsatz, bitte.** Vier Karten werden gemischt: **{ $cards }** und eine verdeckte. Einsätze auf die erste sind weg, die auf die zweite verdoppeln sich.
ask-faro_second = **Ein zweiter Einsatz?** Die gezeigten Karten: **{ $cards }**
ask-faro_plan = **Falls ein Einsatz von dir weder gewinnt noch verliert:** Bleibt er für die Bonusrunde um die dritte Karte?
ask-faro_bonus = **Ein Einsatz von dir liegt noch. Bleibt er für die Bonusrunde?** Eine der letzten zwei Karten wird aufgedeckt. Sicher darunter: **{ $cards }**

## Before picking cards

briefing-foe = Du kämpfst gegen { $foe }.
briefing-sheriff = Er will dich verhaften.
briefing-attack-duel = Du forderst { $rival } zum Duell um 2 LP.
briefing-attack-arrest = Du willst { $rival } verhaften.
briefing-attack-rob = Du willst { $rival } ausrauben.
briefing-defend-duel = { $rival } fordert dich zum Duell und erhält für einen Sieg 2 LP.
briefing-defend-arrest = { $rival } will dich verhaften.
briefing-defend-rob = { $rival } will dich ausrauben.
briefing-edge = Die gegnerische Karte zählt { $count } weniger.
briefing-lowered = Deine Karte zählt { $count } weniger.
briefing-wins-ties = Bei Gleichstand gewinnst du.
briefing-loses-ties = Bei Gleichstand verlierst du.
briefing-foes-card = Das bringt dir die gegnerische Karte ({ $rank }), egal wer gewinnt: { $effect }.
briefing-best-hand = Dein bestes Blatt: { $cards } ({ $hand }).

## What the table waits for. Each stands in brackets or after a colon.

waiting-on = Wir warten auf { $people }.
topic-draft = Charakter wählen
topic-turn = am Zug
topic-defend = sich im Kampf verteidigen
topic-poker = Pokerrunde
topic-faro = Faro-Runde
topic-reward = Belohnung wählen
topic-discard = Karte abwerfen
topic-npc = Karte eines Gegners wählen
topic-event = Ereignis abhandeln

## Refusals: why not, and what would work

refusal-game_over = Diese Partie ist vorbei. Eröffne mit `/{ command-game } { command-game-new }` eine neue.
refusal-not_asked = Die Partie wartet gerade nicht auf dich. Du wirst angepingt, sobald es so weit ist.
refusal-answer_first = Du musst zuerst eine Frage beantworten. `/{ command-play }` zeigt sie dir.
refusal-no_such_choice = Das steht gerade nicht zur Wahl. `/{ command-play }` zeigt dir, was du tun kannst.
refusal-pick_count =
    { $count ->
        [one] Wähle genau eine Möglichkeit.
       *[other] Die Anzahl stimmt nicht: Wähle { $count }.
    }
refusal-not_enough_worth = Dafür brauchst du Karten im Gesamtwert von mindestens { $count }. Bildkarten zählen 10, ein Ass 11.
refusal-not_at = Dafür musst du { $where } sein.
refusal-spot-location = am Zug oder an einem Ort mit Namen
refusal-spot-train = auf dem Feld des Zuges
refusal-spot-longhorn = auf einem Feld mit einem Longhorn
refusal-spot-high_roller = in einem Saloon mit einem High Roller
refusal-nearest =
    { $count ->
        [one] Am nächsten liegt { $space }, 1 Schritt entfernt.
       *[other] Am nächsten liegt { $space }, { $count } Schritte entfernt.
    }
refusal-none-about = Gerade gibt es das nirgends auf dem Spielplan.
refusal-no_money = Dafür brauchst du { $money }, und so viel hast du nicht. Arbeiten bringt 10 $, dein Einkommen bis zu 20 $.
refusal-no_cards = Dafür brauchst du eine Karte auf der Hand. Als nächstes Einkommen kannst du zwei nehmen.
refusal-no_nuggets = Du hast keine Nuggets zu verkaufen. Schürfe zuerst an einer Mine.
refusal-no_wounds = Du bist unverletzt, der Arzt hat also nichts zu tun.
refusal-no_way = Der Weg ist versperrt: Wer gesucht wird, darf das Feld des Sheriffs nicht betreten. Versuch eine andere Aktion.
refusal-no_target = Dafür ist niemand hier. Du brauchst einen Mitspieler auf deinem Feld, den du in diesem Spielzug noch nicht angegriffen hast; für eine Verhaftung muss er gesucht werden.
refusal-nothing_to_buy = Was dieser Laden führt, hast du schon, oder dir fehlt der Platz dafür. `/{ command-board }` zeigt das Angebot beider Läden.
refusal-nothing_to_use = Du hast nichts mit einer Aktion, die du jetzt nutzen könntest. `/{ command-hand }` zeigt, was deine Karten und Gegenstände tun.
refusal-nothing_to_equip = Wechseln kannst du nur vor deiner ersten Aktion und nur mit einer zweiten Waffe oder einem zweiten Reittier.
refusal-has_cattle = Du treibst schon Vieh. Liefere es zuerst an einem Bahnhof oder einer anderen Ranch ab.
refusal-ranch_empty = Auf dieser Ranch ist kein Vieh mehr. Versuch es bei einer anderen.
refusal-one_heist = Mehr als ein Überfall je Spielzug geht nicht, ob Bank oder Zug. Versuch es im nächsten Spielzug wieder.
refusal-not_marshal = Verhaften darf nur ein Marschall. Das wirst du, wenn du einen Banditen besiegst oder Vieh zu einem Bahnhof treibst.
refusal-option_off = Diese Option ist in dieser Partie aus. Der Gastgeber kann sie in der Lobby der nächsten einschalten.
refusal-nothing_to_undo = Es gibt nichts zurückzunehmen. Das geht nur mit Schritten deines laufenden Spielzugs.
refusal-undo_revealed = Das lässt sich nicht zurücknehmen: Etwas Verdecktes wurde aufgedeckt, oder ein Mitspieler hat schon geantwortet.
