## The turn message. $who is one or more mentions or bold names.

courier-draft =
    ## Willkommen im Wilden Westen
    Banken ausrauben, Banditen jagen, Gold schürfen oder zocken: Wer die meisten Legendenpunkte (LP) hat, gewinnt, und sobald jemand { $target } erreicht, naht die letzte Runde. Neu hier? `/{ command-learn }` zeigt es dir in zehn Minuten.
courier-draft-plans = Niemand muss auf dich warten: Zwischen deinen Spielzügen verteidigt dich dein geheimer Plan und spielt Poker und Faro mit. `/aufträge` ändert ihn.
courier-last-round = **Das ist die letzte Runde.**
courier-deadline = Frist: { $when }.
courier-no-picture = Das Bild ließ sich nicht zeigen, darum steht der Spielplan oben als Text.
courier-final =
    ## { $who } { $count ->
        [one] gewinnt
       *[other] teilen sich den Sieg
    }

courier-call-draft = 🤠 { $who }, zur Charakterwahl geht es mit **Spielen**.
courier-call-turn = 🤠 { $who }, du bist dran.
courier-income = Wähle dein Einkommen. **Spielen** zeigt erst deine Karten.
courier-call-defend = 🔫 { $who }, ein Kampf wartet auf { $count ->
        [one] deine
       *[other] eure
    } Antwort.
courier-call-poker = 🃏 { $who }, der Pokertisch wartet auf { $count ->
        [one] dich
       *[other] euch
    }.
courier-call-faro = 🎲 { $who }, der Faro-Tisch wartet auf { $count ->
        [one] dich
       *[other] euch
    }.
courier-call-reward = 💰 { $who }, { $count ->
        [one] du darfst
       *[other] ihr dürft
    } eine Belohnung wählen.
courier-call-discard = 🃏 { $who }, { $count ->
        [one] du musst
       *[other] ihr müsst
    } abwerfen.
courier-call-npc = 🔫 { $who }, du spielst einen Gegner oder den Dealer.
courier-call-event = 📜 { $who }, { $count ->
        [one] du musst
       *[other] ihr müsst
    } etwas entscheiden.
courier-call-back = 🤠 { $who }, weiter geht es bei dir: { $what }.
courier-remaining-actions =
    { $count ->
        [one] Dein Spielzug hat noch 1 Aktion
       *[other] Dein Spielzug hat noch { $count } Aktionen
    }
courier-remaining-poker = Spiel deine Pokerhand
courier-remaining-faro = Mach deine Einsätze beim Faro
courier-remaining-fight = Wähle eine Karte für den Kampf
courier-remaining-loot = Nimm deine Beute, dann endet dein Spielzug
courier-remaining-discard =
    { $count ->
        [one] Wirf eine Karte ab, um deinen Spielzug zu beenden
       *[other] Wirf { $count } Karten ab, um deinen Spielzug zu beenden
    }
courier-remaining-finish = Deine Aktionen sind verbraucht, eine letzte Entscheidung beendet deinen Spielzug
courier-plan-answered = 📋 { $who }, hier wurde in { $count ->
        [one] deinem
       *[other] eurem
    } Namen geantwortet. **Spielen** zeigt, was daraus wurde.

## Reminders and DMs

courier-reminder-back = ⏰ { $who }, die Partie wartet noch auf dich: { $what }.
courier-reminder-draft = ⏰ { $who }, die Partie wartet darauf, dass du deinen Charakter wählst.
courier-reminder-turn = ⏰ { $who }, du bist immer noch dran.
courier-reminder-defend = ⏰ { $who }, ein Kampf wartet noch auf deine Antwort.
courier-reminder-poker = ⏰ { $who }, der Pokertisch wartet noch auf dich.
courier-reminder-faro = ⏰ { $who }, der Faro-Tisch wartet noch auf dich.
courier-reminder-reward = ⏰ { $who }, du darfst noch eine Belohnung wählen.
courier-reminder-discard = ⏰ { $who }, du musst noch abwerfen.
courier-reminder-npc = ⏰ { $who }, du musst noch einen Gegner oder den Dealer spielen.
courier-reminder-event = ⏰ { $who }, du musst noch etwas entscheiden.
courier-reminders-hint = Mit `/erinnerungen` bestimmst du, wie oft ich frage und wann du deine Ruhe hast.
courier-dm-game = Das ist deine Partie in { $channel } auf **{ $server }**.
courier-dm-failed = Ich konnte dir keine Direktnachricht schicken. Erlaube sie für diesen Server oder wähle in `/erinnerungen` den Kanal.

## Announcements

courier-notice-lobby_expired = Diese Lobby ist geschlossen, weil eine Woche lang niemand gestartet hat. `/partie neu` eröffnet eine neue.
courier-notice-undone = ↩️ { $name } hat etwas zurückgenommen, das oben steht.
courier-notice-rules_changed = 🔧 Mitten in einer Aktion wurde eine Regel korrigiert. Die Aktion beginnt deshalb von vorn, und es kommen dieselben Karten. Alles davor bleibt gültig.
courier-notice-restored = 🔧 Diese Partie wurde aus einer früheren Sicherung zurückgeholt. Was seither gespielt wurde, gilt nicht mehr. Es geht hier weiter.
courier-notice-invitation_lapsed = ⌛ { $name } hat nicht rechtzeitig geantwortet und setzt aus ({ $topic }).
courier-notice-stand_in = ⌛ Die Frist für { $name } ist abgelaufen ({ $topic }), deshalb übernimmt das eine Vertretung. Bleibt es dabei, hilft dem Gastgeber `/partie ersetzen`.
courier-notice-away = 💤 { $name } hat drei Spielzüge in Folge verpasst. Eine Vertretung hält den Platz, bis { $name } auf **Spielen** drückt.
courier-notice-left_server = 🚪 { $name } hat den Server verlassen, und eine Vertretung hält den Platz. Der Gastgeber kann ihn mit `/partie ersetzen` weitergeben.
courier-notice-back = 👋 { $name } sitzt wieder im Sattel.
courier-notice-replaced = 🔁 { $other } übernimmt den Platz von { $name }.
courier-notice-seat_erased = 🔁 Jemand ist endgültig ausgestiegen, und der Computerspieler { $name } übernimmt den Platz.
courier-notice-host_passed = 🎩 { $name } ist jetzt Gastgeber.
courier-notice-pace_live = ⏱️ Das Tempo ist jetzt **live**: Fristen dauern Minuten. Eine Frist, die schon läuft, bleibt bestehen.
courier-notice-pace_daily = ⏱️ Das Tempo ist jetzt **täglich**: 48 Stunden für einen Spielzug und 12 für eine Zwischenfrage. Eine Frist, die schon läuft, bleibt bestehen.
courier-notice-pace_relaxed = ⏱️ Das Tempo ist jetzt **gemütlich**: vier Tage für einen Spielzug und einer für eine Zwischenfrage. Eine Frist, die schon läuft, bleibt bestehen.
courier-notice-interruptions_planned = 📋 Ab jetzt antworten **eure Pläne** für euch, wenn ihr nicht dran seid. So muss kein Spielzug warten. `/aufträge` zeigt und ändert deinen.
courier-notice-interruptions_ask = 🔔 Ab jetzt **werdet ihr gefragt**, wenn euch ein Kampf, ein Spiel oder eine Entscheidung betrifft. Mit `/aufträge` antwortest du im Voraus.
courier-notice-interruptions_table = 🪑 Ab jetzt wird **wie am Tisch** gespielt: Alle werden gefragt, in der Reihenfolge der Spielregel.
courier-notice-pace_none = ⏱️ Diese Partie hat jetzt **keine Fristen**. Eine Frist, die schon läuft, bleibt bestehen.
courier-notice-paused_host = ⏸️ { $name } hat die Partie pausiert, und keine Frist läuft. Mit `/partie fortsetzen` geht es weiter.
courier-notice-paused_away = ⏸️ Alle sind weg, deshalb pausiert die Partie, und ich bleibe still. Mit **Spielen** geht es weiter.
courier-notice-paused_failures = ⏸️ Ich bin dreimal daran gescheitert, die Partie weiterzuführen, deshalb pausiert sie. Nichts ist verloren. Sagt der Person Bescheid, die diesen Bot betreibt; `/partie fortsetzen` versucht es erneut.
courier-notice-resumed = ▶️ Die Partie geht weiter.
courier-notice-reconnected = ▶️ Ich konnte hier eine Weile nicht schreiben. In dieser Zeit lief keine Frist.
courier-notice-ended = 🏁 { $name } hat die Partie vorzeitig beendet. `/partie exportieren` liefert ihren Verlauf, und `/partie neu` eröffnet die nächste.
