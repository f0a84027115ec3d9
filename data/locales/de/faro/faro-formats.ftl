## The formats

faro-night-format-standard = Standard
faro-night-format-knockout = K.-o.-Runde
faro-night-format-pool = Prämientopf
faro-night-format-posses = Banden
faro-night-format-about-standard = Standard: Wer am reichsten ist, gewinnt
faro-night-format-about-knockout = K.-o.-Runde: Die Ärmsten scheiden aus, bis zum Duell
faro-night-format-about-pool = Prämientopf: Extra-Geld für die Gewinnkarte, also weg von der Menge
faro-night-format-about-posses = Banden: Teams, mit Kopfgeld auf die Spitze
faro-night-format-about-rotate = Reihum: jeden Abend der nächste Modus
faro-night-welcome-short = Drück **Setzen**, um mitzuspielen. Alle bekommen { $stake } Spielgeld.
faro-night-rules-knockout =
    ✂️ **K.-o.-Runde.** Immer wenn das Limit steigt, scheiden die Ärmsten aus, bis sich zwei um den Abend duellieren. Bei Gleichstand zählen Zockerpunkte (ZP), einer pro Gewinn.
    🤝 Bist du raus, hältst du zu jemandem, der noch spielt: Du gewinnst und verlierst mit, und das entscheidet deinen Platz unter denen, die mit dir gingen.
faro-night-rules-pool =
    👛 **Prämientopf.** Das Haus füllt jede Runde einen Topf. { $table ->
        [classic] Jede Gewinnkarte bringt einen Teil davon. Wer auf ihren Sieg gesetzt hat,
       *[other] Wer auf die Gewinnkarte gesetzt hat,
    } bekommt den gleichen Anteil, egal wie hoch der Einsatz war.
    Je weniger ihr seid, desto mehr gibt es: Rate also, wo die Menge nicht ist. Was niemand gewinnt, bleibt im Topf.
faro-night-rules-posses =
    🐎 **Banden.** { $by_role ->
        [0] Mit deinem ersten Einsatz wirst du einer Bande zugelost.
       *[other] Du reitest mit deiner Rolle, sonst mit der kleinsten Bande.
    } Jede Runde zählt der Schnitt ihrer Mitglieder, und die beste Bande gewinnt gemeinsam.
    🎯 Auf die führende Bande ist ein Kopfgeld ausgesetzt. Es geht an die Bande mit dem besten Schnitt der Runde, wenn sie die Spitze übertrifft.

## Knockout

faro-night-cut =
    { $now ->
        [0] Nach Runde { $round } bleiben nur die besten { $keep } von { $players } drin.
       *[other] Nach dieser Runde bleiben nur die besten { $keep } von { $players } drin.
    }
faro-night-danger = **Stand jetzt wärst du raus.**
faro-night-duel = Das Duell: { $names }.
faro-night-tie-stays = { $names } lagen an der Grenze gleichauf, beim Geld wie bei den ZP, und bleiben deshalb alle drin.
faro-night-tie-by-lot = { $names } lagen an der Grenze gleichauf, beim Geld wie bei den ZP. Wer ins Duell geht, hat das Los entschieden.
faro-night-just-out = Ausgeschieden: { $names }.
faro-night-out-since =
    { $round ->
        [0] kam zum Mitfiebern
       *[other] raus nach Runde { $round }
    }
faro-night-backs = hält zu { $name }
faro-night-backers-paid = Mitgefiebert: { $paid }
faro-night-back-whom = Zu wem hältst du?
faro-night-you-back = Du hältst zu **{ $name }**.
faro-night-you-are-knocked-out = Du bist raus. **Halt zu jemandem**, dann gewinnst und verlierst du mit.
faro-night-you-are-late = Für einen Platz am Tisch ist es zu spät. **Halt zu jemandem**, dann gewinnst und verlierst du mit.
faro-night-says-duel =
    { $take ->
        [0] Noch zwei, und die Straße ist leer. Zehn Schritte, wenn ich bitten darf.
       *[1] Dieser Saloon ist zu klein für euch beide.
    }
faro-night-no-knocked_out = Du bist raus und kannst nicht mehr auf Karten setzen. Halt stattdessen zu jemandem.
faro-night-no-still_in = Zu jemandem halten kann nur, wer ausgeschieden ist. Setz auf die Karten.
faro-night-no-not_a_survivor = Wähl jemanden, der noch im Spiel ist.

## Pool

faro-night-purse-grows = In den Topf kommen { $each } pro Person, die setzt.
faro-night-purse-left = **{ $left }** liegen schon drin.
faro-night-purse-holds = Im Topf liegen **{ $purse }**.
faro-night-purse-won =
    { $count ->
        [one] { $names } holt { $amount } aus dem Topf.
       *[other] { $names } holen je { $amount } aus dem Topf.
    }
faro-night-purse-stays = Niemand holt den Topf mit { $purse }.
faro-night-crowd-places = So viele hatten zuletzt gesetzt: linke Karte { $left }, mittlere { $middle }, rechte { $right }.
faro-night-crowd-ranks = Zuletzt am beliebtesten: { $counts }.
faro-night-backers-of =
    { $count ->
        [one] **{ $rank }** (1 Einsatz)
       *[other] **{ $rank }** ({ $count } Einsätze)
    }
faro-night-slot-purse = Topf { $purse }

## Posses

faro-night-posse =
    { $number ->
        [0] Kojoten
        [1] Mustangs
        [2] Vipern
       *[3] Geier
    }
faro-night-the-posse =
    { $by_role ->
        [0] die { $name }
       *[other] die Bande { $name }
    }
faro-night-fellows =
    { $count ->
        [0] Du reitest allein.
       *[other] Mit dabei: { $names }.
    }
faro-night-riders =
    { $count ->
        [one] 1 Mitglied
       *[other] { $count } Mitglieder
    }
faro-night-posses-to-come = Die Banden stehen fest, sobald die ersten Einsätze liegen.
faro-night-bounty = Gesucht: { $posse }. Das Kopfgeld beträgt { $amount } pro Mitglied.
faro-night-bounty-won = Das Kopfgeld geht an { $posses }: { $amount } pro Mitglied.
faro-night-your-posse = Deine Bande: { $posse }, auf Platz { $place } mit { $score }.
faro-night-posse-wins =
    { $count ->
        [one] Der Abend geht an { $names }, mit { $result }!
       *[other] Den Sieg teilen sich { $names }, mit { $result }!
    }
faro-night-no-posses = Nenn 2 bis { $amount } verschiedene Rollen als `banden`, oder lass es weg, dann wird gelost.
faro-night-posses-need-format = `banden` passt nur zum Modus Banden. Lass eines von beiden weg.
faro-night-no-such-role = Auf diesem Server gibt es keine Rolle „{ $typed }“. Erwähne jede Rolle mit @, oder trenn die Namen mit Kommas.

## Regulars

faro-night-regulars = 🤖 Computerspieler am Tisch: { $who }.
faro-night-regulars-count =
    { $count ->
        [one] 1 Stammgast
       *[other] { $count } Stammgäste
    }
faro-night-habit-reader = rechnet alles durch
faro-night-habit-plunger = setzt immer das Limit
faro-night-habit-contrarian = meidet die Menge
faro-night-habit-copycat = setzt wie die Spitze
faro-night-habit-miser = setzt klein
faro-night-without-regulars = Die Stammgäste bleiben dort außen vor.
faro-night-no-regulars = Das Haus hat höchstens { $amount } Stammgäste.

## A player's own panel

faro-night-last-round = In der Runde davor: { $results }.
faro-night-bonus-purse = { $amount } aus dem Topf
faro-night-bonus-bounty = { $amount } Kopfgeld
faro-night-bonus-backing = { $amount } fürs Mitfiebern
faro-night-still-standing = Noch auf dem Tisch: { $bets }.
faro-night-ride-or-add = Drück **Liegen lassen**, oder tipp einen Wert an und setz weitere { $stake }.
faro-night-tap-to-lift-copper = Tipp einen grünen oder roten Knopf an, um den Einsatz zurückzunehmen. Rot heißt: dagegen.
faro-night-wrong-calls = auf andere Reihenfolgen
faro-night-you-finished = Du hast den Abend auf Platz { $place } von { $players } beendet, mit { $result }.
faro-night-your-posse-finished = Deine Bande kam auf Platz { $place } von { $players }. Du selbst hattest am Ende { $result }.

## A person's first night

faro-night-first-ante_up =
    👋 **Zum ersten Mal beim Faro?** Es geht um Spielgeld, und wer am reichsten ist, gewinnt.
    Setz auf eine Karte. Vier werden gemischt und aufgedeckt: Die erste verliert, die zweite bringt so viel, wie du gesetzt hast.
    Ist deine nicht dabei, steigst du mit deinem Chip aus oder bleibst für 3:1 auf die dritte.
faro-night-first-classic =
    👋 **Zum ersten Mal beim Faro?** Es geht um Spielgeld, und wer am reichsten ist, gewinnt.
    Setz auf einen Wert. Die Karten kommen paarweise: Die erste verliert, die zweite bringt so viel, wie du gesetzt hast.
    Dein Einsatz bleibt liegen, bis sein Wert kommt oder du ihn zurücknimmst.

## A regular's word on the round, when theirs was the biggest

faro-night-regular-says = { $name }: *„{ $line }“*
faro-night-regular-reader =
    { $won ->
        [0]
            { $take ->
                [0] Die Rechnung stimmt. Die Karten irren.
                [1] Ein Ausreißer. Wird notiert.
               *[2] Eins im Sinn… und sonst nichts mehr.
            }
       *[other]
            { $take ->
                [0] Wie berechnet.
                [1] Glück braucht, wer nicht zählen kann.
               *[2] Was zu beweisen war.
            }
    }
faro-night-regular-plunger =
    { $won ->
        [0]
            { $take ->
                [0] Wie gewonnen. Weiter!
                [1] Das war nur das Kleingeld.
               *[2] Ich war schon in feineren Häusern pleite.
            }
       *[other]
            { $take ->
                [0] Wer kleckert, sitzt genauso lang.
                [1] Eine Runde für alle!
               *[2] Das Pferd hätte ich auch gesetzt, aber es steht draußen.
            }
    }
faro-night-regular-contrarian =
    { $won ->
        [0]
            { $take ->
                [0] Wenigstens auf eigene Faust verloren.
                [1] Daneben, aber ungestört.
               *[2] Dafür hatte ich Platz.
            }
       *[other]
            { $take ->
                [0] Die Herde findet nie das Wasser.
                [1] Abseits wächst das Gras höher.
               *[2] Ich mag Karten, die keiner will.
            }
    }
faro-night-regular-copycat =
    { $won ->
        [0]
            { $take ->
                [0] Meine Idee war das nicht.
                [1] Wer führt hier eigentlich? Ich hätte da eine Beschwerde.
               *[2] Bei den anderen sah es so leicht aus.
            }
       *[other]
            { $take ->
                [0] Zwei Kluge, ein Gedanke.
                [1] Gut abgeguckt ist halb gewonnen.
               *[2] Noch mal dasselbe, was immer es war.
            }
    }
faro-night-regular-miser =
    { $won ->
        [0]
            { $take ->
                [0] Das war fürs Brennholz.
                [1] Den Chip kannte ich mit Vornamen.
               *[2] Gut, dass mein Seliger das nicht erlebt.
            }
       *[other]
            { $take ->
                [0] Ab in den Sparstrumpf.
                [1] Kleinvieh macht auch Mist.
               *[2] Das zähle ich nach, junger Mann.
            }
    }
