### Zustimmung, Ersatzleute, Abwesenheit und Urlaub. $count ist 1, wenn die Partie für die Person gewertet wird.

## Gemeinsam entscheiden

consent-agree = Zustimmen
consent-decline = Ablehnen
courier-notice-asks_end = 🤝 { $who }: { $name } möchte **die Partie beenden**, ohne Endstand. Sie ist gewertet, also müssen binnen einer Runde alle zustimmen.
courier-notice-asks_pause = 🤝 { $who }: { $name } möchte **die Partie pausieren**, bis jemand von euch sie fortsetzt. Sie ist gewertet, also müssen binnen einer Runde alle zustimmen.
courier-notice-asks_live = 🤝 { $who }: { $name } möchte **live** weiterspielen, mit 10 Minuten pro Spielzug. Die Partie ist gewertet, also müssen binnen einer Runde alle zustimmen.
courier-notice-asks_daily = 🤝 { $who }: { $name } möchte im Tempo **täglich** weiterspielen, mit 48 Stunden pro Spielzug. Die Partie ist gewertet, also müssen binnen einer Runde alle zustimmen.
courier-notice-asks_relaxed = 🤝 { $who }: { $name } möchte im Tempo **gemütlich** weiterspielen, mit vier Tagen pro Spielzug. Die Partie ist gewertet, also müssen binnen einer Runde alle zustimmen.
courier-notice-declined = ✋ { $name } hat abgelehnt, also bleibt alles, wie es ist.
courier-notice-ended_together = 🏁 Alle Anwesenden wollten aufhören, also endet die Partie ohne Endstand. Wer vorher ausgestiegen ist, wird auf dem letzten Platz gewertet. `/partie exportieren` liefert den Verlauf, und `/partie neu` eröffnet die nächste.
courier-notice-paused_together = ⏸️ Die Partie pausiert einvernehmlich, und keine Frist läuft. Wer mitspielt, kann sie mit `/partie fortsetzen` weiterlaufen lassen.
courier-notice-paused_until = ⏸️ { $name } hat die Partie pausiert. Am { $when } geht sie von selbst weiter, oder sobald jemand von euch `/partie fortsetzen` nutzt.
consent-you-asked = Die Partie ist gewertet, deshalb habe ich die anderen gefragt. Sobald alle zustimmen, gilt es.
consent-you-paused = Die Partie pausiert bis { $when }. Soll es länger sein, nutze noch einmal `/partie pausieren`, dann frage ich die anderen.
consent-you-agreed = Du hast zugestimmt. Noch haben nicht alle geantwortet.
consent-settled = Damit ist es entschieden.
consent-end-asks = Die Partie ist gewertet und endet nur, wenn die anderen zustimmen. Sie bekäme keinen Endstand und **ließe sich nicht fortsetzen**. Aufgeben kannst du jederzeit mit `/partie verlassen`.
consent-end-ask = Die anderen fragen
consent-end-resigns = Die anderen sind im Urlaub, ich kann sie nicht fragen. Beendest du diese gewertete Partie jetzt, gibst du auf und **landest auf dem letzten Platz**. Sie **lässt sich nicht fortsetzen**.
denied-just_declined = Das wurde gerade abgelehnt. Nach einer Runde kannst du wieder fragen.
denied-nothing_to_agree = Diese Frage ist entschieden oder verfallen, es gibt also nichts zu beantworten.

## Plätze

seat-leave-sure = Deinen Platz an einen Computerspieler abgeben?
seat-offer-own-sure = { $who } **deinen eigenen Platz** anbieten? Meinst du einen anderen, nenn ihn mit der Option `platz`.
seat-costs-last-place = ⚠️ Die Partie ist gewertet, und wer aussteigt, landet auf dem **letzten Platz**. Das wendest du ab, wenn du vor dem Ende mit `/partie beitreten` zurückkommst und mindestens die Hälfte der Spielzüge selbst spielst.
seat-leave = Partie verlassen
seat-offer-own = Meinen Platz anbieten
offer-accept = Platz übernehmen
offer-decline = Nein, danke
offer-take-back = Platz zurückholen
offer-you-made = Ich habe { $who } gefragt. Mit der Zusage wechselt der Platz.
offer-you-accepted = Der Platz gehört dir. `/spielen` zeigt, wie es steht.
offer-you-declined = Du hast den Platz ausgeschlagen.
denied-no_offer = Dir wird hier kein Platz angeboten. Ein Angebot verfällt nach drei Tagen oder wenn der Platz anders vergeben wird.
courier-notice-seat_offered = 🪑 { $who }, springst du für { $name } ein? Deine Wertung bleibt, wie sie ist, egal wie es ausgeht, und wer den Platz vorher hatte, darf ihn zurückholen. Das Angebot gilt bis { $when }.
courier-notice-offer_declined = 🪑 { $who }, { $name } möchte nicht einspringen.
courier-notice-seat_went_back = 🪑 { $who }, { $other } hat den Platz zurückgeholt. Danke fürs Einspringen: Es hat dich nichts gekostet.
courier-notice-seat_given =
    🪑 { $who }, du hast gefehlt, und dein Platz ging an { $other }. Solange die Partie läuft, kannst du ihn zurückholen.{ $count ->
        [0] { "" }
       *[other] { " " }Tust du das nicht oder spielst weniger als die Hälfte der Spielzüge, wirst du auf dem **letzten Platz** gewertet.
    }
games-given-away = 🪑 In { $link } sitzt jemand anderes auf deinem Platz. Mit `/partie beitreten` holst du ihn dort zurück.
games-offered = 🪑 In { $link } wird dir ein Platz angeboten.

## Abwesenheit

courier-notice-you_are_late =
    ⌛ { $who }, deine Frist ist abgelaufen, also hat eine Vertretung für dich geantwortet. Bis du wieder spielst, darf der Gastgeber deinen Platz vergeben.{ $count ->
        [0] { "" }
       *[other] { " " }Wer in dieser gewerteten Partie den Platz verliert, drei Spielzüge in Folge verpasst oder weniger als die Hälfte spielt, landet auf dem **letzten Platz**.
    }
courier-notice-you_are_away =
    💤 { $who }, eine Vertretung hält deinen Platz, bis du auf **Spielen** drückst.{ $count ->
        [0] { "" }
       *[other] { " " }Endet die Partie vorher, wirst du auf dem **letzten Platz** gewertet.
    }
courier-notice-you_are_silent =
    ⌛ { $who }, die Partie wartet seit drei Tagen auf dich. Bis du wieder spielst, darf der Gastgeber deinen Platz vergeben.{ $count ->
        [0] { "" }
       *[other] { " " }Verlierst du ihn oder wird die Partie ohne dich beendet, landest du auf dem **letzten Platz**.
    }
courier-notice-may_replace = 🎩 { $who }, { $name } meldet sich nicht. Als Gastgeber kannst du den Platz mit `/partie ersetzen` einem anderen Mitglied oder einem Computerspieler geben.
absence-warning = Verpasst du die Frist, darf der Gastgeber deinen Platz vergeben, und in einer gewerteten Partie heißt das: letzter Platz. `/erinnerungen urlaub:` hält deine Uhr an.
panel-stood-in = 💤 Seit deinem letzten Besuch **hat eine Vertretung für dich gespielt**.
privacy-rated-games =
    { $count ->
        [one] ⚠️ Du spielst eine gewertete Partie. Für die anderen zählt sie, als wärst du auf dem **letzten Platz** gelandet.
       *[other] ⚠️ Du spielst { $count } gewertete Partien. Für die anderen zählen sie, als wärst du auf dem **letzten Platz** gelandet.
    }
privacy-rows-champions =
    - { $count ->
        [one] Ein Saisontitel
       *[other] { $count } Saisontitel
    }
privacy-rows-held_messages =
    - { $count ->
        [one] Eine Nachricht, die auf das Ende deiner Ruhezeit oder deines Urlaubs wartet
       *[other] { $count } Nachrichten, die auf das Ende deiner Ruhezeit oder deines Urlaubs warten
    }

## Urlaub

courier-notice-holiday = 🏖️ { $name } ist bis { $when } im Urlaub. So lange steht die Uhr für diesen Platz.
courier-notice-holiday_stand_in = 🏖️ { $name } ist bis { $when } im Urlaub und lässt so lange eine Vertretung spielen.
lobby-holiday = im Urlaub bis { $when }
holiday-clocks-stand = - 🏖️ **Im Urlaub bis { $until }**: keine Pings, und in allen deinen Partien steht deine Uhr. Mit `/erinnerungen urlaub:aus` kommst du früher zurück.
holiday-stand-in = - 🏖️ **Im Urlaub bis { $until }**: keine Pings, und eine Vertretung spielt für dich, ohne dass es als Fehlen zählt. Mit `/erinnerungen urlaub:aus` kommst du früher zurück.
holiday-days-left =
    - In diesem Quartal { $days ->
        [one] bleibt dir **1 Tag**
       *[other] bleiben dir **{ $days } Tage**
    } Urlaub: `/erinnerungen urlaub:bis Montag`.
holiday-unreadable = Ich erkenne nicht, bis wann, also bleibt alles, wie es war. Nenn einen kommenden Zeitpunkt wie `morgen`, `bis Montag`, `4. März` oder `3 Tage`, oder `aus`.
holiday-needs-date = Sag mit `urlaub`, bis wann die Vertretung spielen soll, etwa `urlaub:bis Montag`.
denied-holiday_too_long = Ein Urlaub dauert höchstens 14 Tage, und pro Quartal hast du 14. Volle Tage, die dir in diesem bleiben: { $amount }. Nichts wurde geändert.
denied-on_holiday = Du bist im Urlaub. Mit `/erinnerungen urlaub:aus` bist du wieder da.

## Verlauf

history-stand-in = Vertretung von { $name }
history-erased = Jemand von früher
history-handover = 🔁 **{ $new }** übernimmt den Platz von **{ $old }**.
history-shared = -# 🔁 Einen Platz teilten sich { $shares }.
history-share =
    { $name } ({ $count ->
        [one] 1 Spielzug
       *[other] { $count } Spielzüge
    })
ending-dropout = { $line } · ausgestiegen, daher letzter Platz
ending-substitute = { $who } ist eingesprungen und wird nicht gewertet
ending-unrated-table = -# Die Partie war ungewertet, also ändert sich keine Wertung.
ending-unrated-alone = -# Keine Wertung ändert sich: Dafür müssen zwei Menschen bei ihrem ersten Spielzug dabei sein, und einer muss bleiben.
