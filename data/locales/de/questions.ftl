### Questions, waits and refusals.

ask-character = **Wer willst du sein?** Wähle einen der beiden Charaktere.
ask-character-option =
    { "**" }{ $name }**
    > Start: { $places }, mit { $kit }.
    > Ab { $lp } LP: { $ability }.
ask-start_space = **Wo beginnst du?**
ask-income = **Du bist dran! Wähle dein Einkommen.** Karten gewinnen Kämpfe und Pokerrunden, und viele haben eine Aktion.
ask-action = **Was jetzt?**
ask-boost = **Das ist weiter, als du reiten kannst.** Woher nimmst du die zusätzlichen Schritte?
ask-shop =
    { $about ->
        [outfit] **Was darf es sein?**
       *[other] **Darf es noch etwas sein?**
    } Du hast { $money }, und alle Einkäufe zählen als eine Aktion.
ask-frontier = **Wirf Karten im Wert von mindestens { $worth } ab.** Bildkarten zählen 10, ein Ass 11.
ask-reward =
    { $mood ->
        [bad] **{ $about }: Wähle das kleinere Übel.**
       *[good] **{ $about }: Wähle deine Belohnung.**
    }
ask-discard =
    { $about ->
        [limit] **Du hast mehr Karten, als dein Handlimit erlaubt.**
        [sheriff] **Der Sheriff hat dich eingeholt** und versucht vielleicht gleich, dich zu verhaften.
       *[other] **{ $about }:**
    } { $count ->
        [one] Wirf 1 Karte ab.
       *[other] Wirf { $count } Karten ab.
    }
ask-item = **Such dir einen Gegenstand aus.** Er kostet nichts.
ask-upgrade = **Wähle einen Gegenstand zum Verbessern.** Das kostet nichts.
ask-equip = **Neu: { $about }. Gleich wechseln?** Es wirken immer nur eine Waffe und ein Reittier.
ask-may = **{ $about } nutzen?**
ask-deliver = **Hier abliefern?** Das kostet keine Aktion.
ask-destination =
    { $about ->
        [extra_steps] **Weiterreiten?** Du kannst zusätzliche Schritte nutzen.
       *[other] **{ $about }: Wohin?**
    }
ask-target = **{ $about }: Wen soll es treffen?**
ask-shakedown = **Hände hoch!** Was nimmst du?
ask-attack = **Angreifen?** Das kostet keine Aktion.
ask-scout = **Was siehst du dir an?** Nur du erfährst es.
ask-reroll = **Einen Würfel neu werfen?**
ask-fight_card = **Wähle deine Karte.** Die höhere gewinnt; wer verliert, erhält 1 Verletzung und zieht 1 Karte.
ask-arm = **Leg das jetzt fest, dann muss später niemand auf dich warten.** Was du wählst, wird nur genutzt, wenn es dir hilft, und bleibt sonst geheim.
ask-react = **Deine Karte: { $mine }. Die gegnerische: { $theirs }.** Reagierst du?
ask-npc_card = **Wähle die Kampfkarte**, die gegen { $rival } gespielt wird: Die höhere Karte gewinnt, ihre Wirkung gilt in jedem Fall.
ask-npc_void = **Diesen Kampf annullieren?** Deine Kampfkarte erlaubt es.
ask-loot = **Gewonnen! Was nimmst du?**
ask-livestock = **Nimmst du auch Vieh mit?**
ask-sheriff = **Wohin reitet der Sheriff?** Trifft er auf Gesuchte, versucht er eine Verhaftung.
ask-sheriff_target = **Wen nimmt sich der Sheriff vor?**
ask-place = **Wo taucht { $about } auf?**
ask-story_disc =
    { $about ->
        [rumors] **Spielst du deine Karte, um bei einer Story mitzumachen?**
       *[other] **Du hast dir einen Platz in einer Story verdient.** Machst du mit? Das kostet nichts.
    } Ist sie voll, erhalten alle Beteiligten ihre verdeckte Belohnung, manchmal erst nach einem Kampf.
ask-goal = **Du hast eine Aufgabe erfüllt!** Zeigst du sie vor?
ask-poker_join =
    { $about ->
        [high_stakes] **High Stakes Poker!** { $rival } lädt ein. Nach dem Flop kostet das Dabeibleiben weitere 20 $.
       *[other] **Poker!** { $rival } lädt ein, und der Saloon legt 50 $ in den Pott.
    } Steigst du ein?
ask-poker_cards =
    Auf dem Tisch: **{ $cards }**
    { $count ->
        [one] **Spiel deine Karte** dazu.
       *[other] **Wähle { $count } Karten**, die mit drei davon die beste Pokerhand ergeben.
    }
ask-poker_stay =
    Der Flop: **{ $cards }**
    { "**" }Dabeibleiben oder aussteigen?**
ask-faro_join = **Faro!** { $rival } hat den Tisch eröffnet. Die vier Karten sind **{ $cards }** und eine verdeckte. Nach dem Mischen verliert die erste, die zweite zahlt 1:1. Setzt du?
ask-faro_bet = **Dein Einsatz, bitte.** Die vier Karten sind **{ $cards }** und eine verdeckte. Nach dem Mischen verliert die erste, die zweite zahlt 1:1.
ask-faro_second = **Ein zweiter Einsatz?** Die gezeigten Karten: **{ $cards }**
ask-faro_plan = **Falls nach zwei Karten noch ein Einsatz von dir liegt:** Bleibt er für die Bonusrunde?
ask-faro_bonus = **Bleibst du für die Bonusrunde?** Eine der letzten zwei Karten wird aufgedeckt. Gezeigt und noch im Stapel: **{ $cards }**

## Before picking cards

briefing-foe = Du kämpfst gegen { $foe }.
briefing-sheriff = Verlierst du, wirst du verhaftet: Deine Wanted-Punkte, dein Vieh und die Hälfte deines Geldes und deiner Nuggets sind dann weg.
briefing-attack-duel = Du forderst { $rival } zum Duell um 2 LP.
briefing-attack-arrest = Du willst { $rival } verhaften.
briefing-attack-rob = Du willst { $rival } ausrauben.
briefing-defend-duel = { $rival } fordert dich zum Duell.
briefing-defend-arrest = { $rival } will dich verhaften. Es geht um deine Wanted-Punkte, dein Vieh und die Hälfte deines Geldes und deiner Nuggets.
briefing-defend-rob = { $rival } will dir die Hälfte deines Geldes oder deiner Nuggets rauben.
briefing-edge = Die gegnerische Karte zählt { $count } weniger.
briefing-lowered = Deine Karte zählt { $count } weniger.
briefing-wins-ties = Bei Gleichstand gewinnst du.
briefing-loses-ties = Bei Gleichstand verlierst du.
briefing-foes-card = Das bringt dir die gegnerische Karte ({ $rank }), egal wer gewinnt: { $effect }.
briefing-best-hand = Dein bestes Blatt: { $cards } ({ $hand }).

## What the table waits for. Each stands in brackets or after a colon.

waiting-on = Wir warten auf { $people }.
topic-draft = Charakter wählen
topic-turn = Spielzug machen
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
refusal-nothing_to_buy = Dieser Laden hat nichts, was du bezahlen und tragen kannst. `/{ command-board }` zeigt Angebot und Preise.
refusal-nothing_to_use = Du hast nichts mit einer Aktion, die du jetzt nutzen könntest. `/{ command-hand }` zeigt, was deine Karten und Gegenstände tun.
refusal-nothing_to_equip = Wechseln kannst du nur vor deiner ersten Aktion und nur mit einer zweiten Waffe oder einem zweiten Reittier.
refusal-has_cattle = Du treibst schon Vieh. Liefere es zuerst an einem Bahnhof oder einer anderen Ranch ab.
refusal-ranch_empty = Auf dieser Ranch ist kein Vieh mehr. Versuch es bei einer anderen.
refusal-one_heist = Mehr als ein Überfall je Spielzug geht nicht, ob Bank oder Zug. Versuch es im nächsten Spielzug wieder.
refusal-not_marshal = Verhaften darf nur ein Marschall. Das wirst du, wenn du einen Banditen besiegst oder Vieh zu einem Bahnhof treibst.
refusal-option_off = Diese Option ist in dieser Partie aus. Der Gastgeber kann sie in der Lobby der nächsten einschalten.
refusal-nothing_to_undo = Es gibt nichts zurückzunehmen. Das geht nur mit Schritten deines laufenden Spielzugs.
refusal-undo_revealed = Das lässt sich nicht zurücknehmen: Etwas Verdecktes wurde aufgedeckt, oder ein Mitspieler hat schon geantwortet.
