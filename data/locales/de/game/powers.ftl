### What each power does. Every one fits beside a choice: 100 characters, and no full stop.

## Poker cards

power-cheat = Zählt beim Poker als beliebiger Wert ihrer Farbe
power-saddle_up = Aktion: Geh auf ein beliebiges Feld einer Stadt
power-sprint = Nach einer Bewegung: Geh 2 Schritte weiter
power-manhunt = Aktion: Bewege den Sheriff bis zu 3 Schritte; als Marschall oder Gesuchter erhältst du 1 LP
power-payday = Aktion: Du erhältst 30 $
power-stick_em_up = Nach dem Aufdecken im Kampf: Die gegnerische Karte zählt 2 weniger
power-reputation = Nach einem Marschall- oder Wanted-Punkt in deinem Spielzug: Du erhältst 1 LP
power-shootout = Im Kampf gespielt: Du darfst ihn annullieren und neu kämpfen
power-wallop = Nach einer Bewegung zu einem Mitspieler: Verletze ihn und sieh dir seine Karten an
power-instincts = Aktion: Zieh 3 Karten. Anders gespielt oder abgeworfen: Zieh 1 Karte
power-lady_luck = Beim Poker gespielt: 30 $ oder 1 Karte, bei einer Niederlage beides
power-fools_gold = Lässt sich in der Bank wie ein Nugget verkaufen
power-bulletproof = Im Kampf gespielt: Du wirst dabei nicht verletzt und heilst 1 Verletzung
power-quickdraw = Gegen Banditen, Bewacher oder den Sheriff: Du darfst die Wirkung ihrer Karte aufheben
power-determination = Aktion: Du erhältst 2 Aktionen
power-living_legend = Aktion: Du erhältst 1 Marschall- oder Wanted-Punkt
power-vendetta = Aktion: Geh bis zu 4 Schritte zu einem Mitspieler; du darfst ihn gratis angreifen
power-rumors = Am Ende deines Spielzugs: Leg eine Storyscheibe, ohne die Bedingung zu erfüllen
power-scout = Aktion: Sieh dir einen verdeckten Chip oder die nächste Zugbegegnung an, dann bis zu 3 Schritte
power-jackpot = Nach einem Gewinn beim Zocken: Du erhältst 1 Zockerpunkt
power-outfit = Aktion: Kauf aus dem Angebot beider Läden ein, egal wo du bist

## Items

power-shotgun = Zieh nach einem gewonnenen Kampf 1 Karte
power-rifle = Sieh vor einem Kampf 2 Karten deines Mitspielers
power-derringer_cash = Nach einem gewonnenen Kampf darfst du die Waffe für 1 LP abwerfen
power-derringer_swap = Nach dem Aufdecken: Gib die Verbesserung auf und tausche deine Karte gegen eine neue
power-carbine = Nach dem Aufdecken darfst du würfeln: sofortiger Sieg, ein Vorteil oder Niederlage
power-mule_deposit = 1 LP, wenn du ab 4 Nuggets verkaufst
power-horse_step = Wirf 1 Karte ab für 1 Schritt mehr
power-horse_flip = Nach einer Bewegung: Verbesserung aufgeben für 1 Karte und 1 Aktion
power-miners_map = Nach dem Schürfen darfst du einen Würfel neu werfen
power-provisions = Aktion: Verbrauchen, um 1 Karte zu ziehen und 1 Verletzung zu heilen
power-ten_gallon = Beim Poker: 1 LP für einen Sieg, 10 $ für eine Niederlage
power-whiskey = Nach einer Bewegung zu einem Mitspieler: Verbrauchen, um ihn zu verletzen
power-gazette = Nach einem Marschall-, Wanted- oder Zockerpunkt: Verbrauchen für 1 weiteren
power-snake_oil = Aktion: Verbrauchen für einen Wurf mit dem Schürfwürfel; dann rückt der Sheriff neben dich

## Characters

power-annie_oakley = Wer gegen dich kämpft, wirft zuerst 1 Karte ab oder nimmt 1 Verletzung
power-bass_reeves = Zieh zu Beginn deines Spielzugs 1 Karte
power-billy_the_kid = Nach einer Bewegung zu einem Mitspieler: Nimm ihm 10 $ oder 1 Karte ab
power-bloody_knife = Du darfst Tafelberge überqueren und heilst dabei 1 Verletzung
power-calamity_jane = Zieh 1 Karte, wenn du eine Storyscheibe legst
power-doc_holliday = Zieh 1 Karte, wenn du verletzt wirst; Verletzungen senken dein Handlimit nicht
power-kit_carson = 1 Schritt mehr bei jeder Bewegung
power-mary_fields = 10 $ zu Beginn deines Spielzugs und für jede Storyscheibe, die du legst
power-wild_bill = Beim Poker: 20 $ für einen Sieg; verlierst du, behältst du eine gespielte Karte
power-wyatt_earp = Dein erster Sieg über einen Banditen je Spielzug bringt dir 1 Aktion
power-yb_rowdy = Zu Beginn deines Spielzugs außerhalb der Städte: Wirf 1 Karte ab für bis zu 3 Schritte
power-soapy_smith = Wirf für jeden Zockerpunkt, den du erhältst, einen Schürfwürfel
power-maria_barcelo = Zu Beginn deines Spielzugs in einer Stadt: 10 $ oder 1 Karte
power-pat_garrett = Aktion, einmal je Spielzug: Bewege den Sheriff bis zu 6 Schritte; 1 LP bei einer Verhaftung
power-poker_alice = Aktion, einmal je Spielzug: Zieh 1 Karte und eröffne eine Pokerrunde, egal wo du bist
power-seth_bullock = Dein erster Sieg über einen Banditen je Spielzug bringt dir 2 Karten
power-sundance_kid = Aktion, einmal je Spielzug: Geh direkt zum Zug
power-curly_bill = Zu Beginn deines Spielzugs außerhalb der Städte: Zieh 2 Karten und wirf 1 ab

## The fine print, for `/rules`

fine-print-manhunt = Den LP erhältst du, bevor der Sheriff sich bewegt { -ruling }.
fine-print-reputation = Einmal je Spielzug.
fine-print-shootout = Siehe FIGHT-10.
fine-print-instincts = Wegen des Handlimits abgeworfen, bringt sie keine zusätzliche Karte, für die eigene Aktion genutzt auch nicht { -ruling }.
fine-print-lady_luck = Spielst du zwei davon, wirken beide { -ruling }.
fine-print-fools_gold = Die Karte zählt nicht gegen dein Nugget-Limit und wird nie als Nugget geraubt oder beschlagnahmt { -ruling }.
fine-print-bulletproof = Sie heilt vor jeder Reaktion und vor der Wirkung der Kampfkarte. Ihr Schutz endet, wenn der Kampf annulliert wird { -ruling }.
fine-print-quickdraw = Sie wirkt nicht gegen Schurken, Goldschürfer, Storys, den Mann in Schwarz oder die 6 und wird nur angeboten, wenn die Kampfkarte dir schaden würde { -ruling }.
fine-print-rumors = Das ist die eine Scheibe dieses Spielzugs.
fine-print-rifle = Die Karten werden zufällig bestimmt.
fine-print-derringer_swap = Der Bonus der alten Karte ist schon abgehandelt und bleibt. Der der neuen gilt auch { -ruling }.
fine-print-carbine = Goldstaub gewinnt den Kampf. Abraum senkt die gegnerische Karte um 2, ein Nugget um 1. Kies verliert den Kampf und bringt 1 zusätzliche Verletzung. Du würfelst einmal je Kampf; Goldstaub und Kies entscheiden ihn sofort { -ruling }.
fine-print-billy_the_kid = Du wählst, wen es trifft und was du nimmst; eine Karte wird zufällig gezogen { -ruling }.
fine-print-bloody_knife = Ein Tafelberg zählt als Feld, auf dem du nicht anhalten darfst: Von Rand zu Rand sind es 2 Schritte. Bist du verletzt, führt dein Weg über einen, wenn die Bewegung dafür reicht. Auch wenn dich eine Wirkung versetzt, darfst du Tafelberge überqueren, heilst dabei aber nicht { -ruling }.
fine-print-doc_holliday = Er zieht eine Karte, auch wenn mehrere Verletzungen auf einmal kommen.
fine-print-wild_bill = Welche Karte du behältst, entscheidet der Zufall.
fine-print-poker_alice = Alle dürfen von überall einsteigen. Ante und Zuschuss des Saloons gelten wie üblich.
fine-print-soapy_smith = Das gilt in jedem Spielzug, auch in fremden. Bei Kies füllst du deine Hand auf.
fine-print-sundance_kid = Das gilt als Bewegung, also dürfen zusätzliche Schritte folgen { -ruling }.
