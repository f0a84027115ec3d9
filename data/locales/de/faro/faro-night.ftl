## Commands

command-faro-night = faro-abend
    .about = Ein Faro-Abend im Saloon für den ganzen Server, mit Spielgeld
command-faro-night-start = starten
    .about = Eröffne in diesem Kanal einen Faro-Tisch. Alle dürfen sich dazusetzen
    .table = tisch
    .table-about = Welches Faro gespielt wird (ohne Angabe: Ante Up)
    .rounds = runden
    .rounds-about = Wie viele Setzrunden es gibt (ohne Angabe: 10)
    .seconds = sekunden
    .seconds-about = Zeit zum Setzen pro Runde (45, oder bis zu einem Tag für einen langsamen Tisch)
    .format = modus
    .format-about = Wie ihr gegeneinander spielt (ohne Angabe: Standard)
    .regulars = stammgäste
    .regulars-about = Bis zu fünf Computerspieler. Für die Rangliste zählen sie nie
    .posses = banden
    .posses-about = Zwei bis vier Rollen als Banden, etwa @Sheriffs @Schurken (sonst wird gelost)
command-faro-night-schedule = planen
    .about = Plane in diesem Kanal einen Faro-Abend, oder verschieb oder ändere den geplanten
    .when = wann
    .when-about = Zum Beispiel „Fr 20 Uhr“ oder „morgen 19:30“
    .weekly = wöchentlich
    .weekly-about = Jede Woche wiederholen
    .timezone = zeitzone
    .timezone-about = Die Zeitzone, die du meinst (ohne Angabe: die aus deinen /erinnerungen)
    .table = tisch
    .table-about = Welches Faro gespielt wird (ohne Angabe: Ante Up)
    .rounds = runden
    .rounds-about = Wie viele Setzrunden es gibt (ohne Angabe: 10)
    .seconds = sekunden
    .seconds-about = Zeit zum Setzen pro Runde (45, oder bis zu einem Tag für einen langsamen Tisch)
    .format = modus
    .format-about = Wie ihr gegeneinander spielt (ohne Angabe: Standard)
    .regulars = stammgäste
    .regulars-about = Bis zu fünf Computerspieler. Für die Rangliste zählen sie nie
    .posses = banden
    .posses-about = Zwei bis vier Rollen als Banden, etwa @Sheriffs @Schurken (sonst wird gelost)
    .role = rolle
    .role-about = Eine Rolle, die kurz vor jedem Abend angepingt wird
command-faro-night-end = beenden
    .about = Schließe den Faro-Tisch in diesem Kanal vorzeitig
command-faro-night-leaderboard = bestenliste
    .about = Die Faro-Rangliste des Servers, nach Monat, nach Saison und insgesamt

faro-night-table-ante_up = Ante Up
faro-night-table-classic = Klassisch
faro-night-choice-ante_up = Ante Up: vier Karten und ein Jackpot, sofort verstanden
faro-night-choice-classic = Klassisch: das Saloon-Spiel der 1880er mit 52 Karten
faro-night-seconds = { $count } Sekunden
faro-night-minutes =
    { $count ->
        [one] 1 Minute
       *[other] { $count } Minuten
    }
faro-night-hours =
    { $count ->
        [one] 1 Stunde
       *[other] { $count } Stunden
    }

## The opening

faro-night-title = Faro-Abend
faro-night-terms =
    Tisch: { $table } · { $rounds ->
        [one] 1 Runde
       *[other] { $rounds } Runden
    } · { $time } zum Setzen
faro-night-welcome = Drück **Setzen**, um mitzuspielen, egal in welcher Runde. Alle bekommen { $stake } Spielgeld, und wer am Ende am reichsten ist, gewinnt. Jeder Gewinn bringt auch einen Zockerpunkt (ZP); die entscheiden bei Gleichstand.
faro-night-how-ante_up =
    - Der Dealer hält vier Karten und zeigt dir drei. Setz auf eine oder zwei.
    - Er mischt. Die **erste** aufgedeckte Karte verliert, die **zweite** gewinnt 1:1.
    - Kam deine nicht, steig mit deinem Chip aus oder bleib: Die **dritte** zahlt 3:1, alles andere verliert.
faro-night-how-classic =
    - Setz auf einen Kartenwert. Die Karten kommen paarweise: Die **erste** verliert, die **zweite** gewinnt 1:1. Bei zwei gleichen nimmt die Bank die Hälfte.
    - Ein Einsatz bleibt liegen, bis sein Wert kommt. Mit **Kupfer** wettest du darauf, dass er verliert.
    - **Hohe Karte** wettet, dass die zweite höher ist als die erste; das Ass zählt niedrig. Am Ende sagst du die Reihenfolge der letzten drei an.
faro-night-sealed = Ein geheimer Seed legt alle Karten fest und steht am Ende hier. Sein SHA-256: `{ $hash }`
faro-night-thread-offer = Hier läuft ein Brettspiel. Der Gastgeber kann den Abend in einen Thread verlegen.
faro-night-started = Der Tisch ist eröffnet, und du bist Gastgeber. Drück **Setzen**, um mitzuspielen.
faro-night-moved = Der Faro-Abend geht in { $thread } weiter.

## A round

faro-night-round = Runde { $round } von { $rounds }
faro-night-limit = Limit { $limit }
faro-night-on-show = Gezeigt: { $cards }.
faro-night-turns-ahead =
    In dieser Runde { $count ->
        [one] kommt ein Kartenpaar
       *[other] kommen { $count } Kartenpaare
    }.
faro-night-last-three = Die letzten drei Karten: { $cards }.
faro-night-call-pays = Sag ihre Reihenfolge an, für **{ $odds }:1**.
faro-night-closes = Die Runde schließt { $when }.
faro-night-closes-by = Die Runde schließt { $when }, oder früher, sobald alle gesetzt haben.
faro-night-retired = Nichts geht mehr.
faro-night-next-limit = In Runde { $round } steigt das Limit auf { $limit }.
faro-night-tally = { $answered } von { $awaited } fertig
faro-night-empty-table = Der Tisch ist noch leer. Mach den Anfang!
faro-night-about-to-close = Zwei Runden ohne Einsatz: Noch eine, und der Tisch schließt.
faro-night-on-layout =
    { $count ->
        [one] Jemand hat
       *[other] { $count } Leute haben
    } { $total } auf dem Tisch.
faro-night-loses = { $card } verliert
faro-night-wins = { $card } gewinnt
faro-night-jackpot = { $card } ist der Jackpot
faro-night-split = Split, { $card } und { $other }
faro-night-hock = { $card } ist die letzte Karte
faro-night-tap-here = Tipp unten eine Karte an, um deinen üblichen Chip darauf zu setzen.
faro-night-other-pairs = Verliert › gewinnt: { $pairs }
faro-night-unknown = einem Fremden
faro-night-nobody = niemand
faro-night-and-more = { $count } weitere
faro-night-stay-or-leave = **Bleiben oder aussteigen?** Zwei Karten sind übrig, und die nächste zahlt **3:1**. Ist es nicht deine, ist dein Einsatz weg. Wer nichts sagt, steigt { $when } aus.
faro-night-all-chosen = Alle haben sich entschieden. Zwei Karten sind übrig, und die nächste zahlt **3:1**.
faro-night-to-choose =
    { $count ->
        [one] Es entscheidet noch: { $names }
       *[other] Es entscheiden noch: { $names }
    }
faro-night-walked = Vor der dritten Karte ausgestiegen: { $names }
faro-night-quiet-cards = Keine Einsätze. Die Karten: { $cards }.
faro-night-stranger = Gast { $seat }
faro-night-gp = { $count } ZP
faro-night-owes = { $loans } Kredit abgezogen
faro-night-more-players = … und { $count } weitere unter **Spielstand**.

## The dealer. $take picks among his ways of saying it.

faro-night-dealer = 🎩 *„{ $line }“*
faro-night-says-first =
    { $take ->
        [0] Nur herein, Leute. Erfahrung braucht ihr keine, geholfen hat sie noch nie.
        [1] Guten Abend. Die Lampen brennen, und das Blatt ist ehrlich. Eins davon ist neu.
        [2] Stiefel abputzen, Taschen leeren. Bitte in dieser Reihenfolge.
        [3] Der Tiger ist los. Wer zieht ihn am Schwanz?
        [4] Hereinspaziert. Der Whiskey ist verwässert, aber die Karten sind trocken.
        [5] Ich sehe Gesichter, die nie wiederkommen wollten. Willkommen zurück.
        [6] Colts an den Haken, Chips auf den Filz, Sorgen an die Theke.
       *[7] Die Kutsche hat Verspätung, und der Knast ist voll. Also spielen wir.
    }
faro-night-says-bet =
    { $take ->
        [0] Die Einsätze, bitte. Der Tiger hat heute Hunger.
        [1] Neue Karten, neue Hoffnung. Wer ist dabei?
        [2] Her mit den Chips. In der Tasche vermehren sie sich nicht.
        [3] Sucht euch eine aus. Ich habe keine Meinung, ich arbeite hier nur.
        [4] Der Abend ist jung, und euer Geld ist es auch.
       *[5] Irgendwer hat gleich Glück. Warum nicht du?
    }
faro-night-says-raise =
    { $take ->
        [0] Der Boss sagt, das Limit ist jetzt { $limit }. Haltet eure Hüte fest.
        [1] Das Limit steigt auf { $limit }. Noch ist niemand abgeschrieben.
        [2] Ab jetzt { $limit } pro Einsatz. Sogar der Pianist schaut her.
        [3] Jetzt geht es um { $limit }. Kinder und Prediger, bitte wegsehen.
        [4] Schluss mit dem Kleingeld. Das Limit ist { $limit }.
       *[5] { $limit } pro Einsatz. Ich habe schon Pferde billiger gesehen.
    }
faro-night-says-last = Letzte Runde! Wer hinten liegt, sollte jetzt nicht vernünftig werden.
faro-night-says-closed =
    { $take ->
        [0] Nichts geht mehr. Hände dahin, wo ich sie sehe.
        [1] Das war's. Mal sehen, wer anständig gelebt hat.
        [2] Alles gesetzt? Dann Ruhe, sie kommen.
        [3] Der Tisch ist zu, und meine Ohren auch.
        [4] Zu spät zum Umdenken. Zum Denken auch.
       *[5] Ruhe da hinten! Die Karten sind nervös.
    }
faro-night-says-loser =
    { $take ->
        [0] Das Haus dankt herzlich, { $name }.
        [1] Autsch. Bringt { $name } einen Stuhl.
        [2] Damit ist der Kronleuchter bezahlt. Besten Dank, { $name }.
        [3] Schau mich nicht so an, { $name }. Ich drehe sie nur um.
        [4] Kopf hoch, { $name }. Die Stiefel hast du noch.
       *[5] Bei mir hat es dein Geld gut, { $name }.
    }
faro-night-says-loser-missed =
    { $take ->
        [0] Keine Menschenseele drauf. Ihr seid schlecht fürs Geschäft.
        [1] Die Kugel geht durch einen leeren Hut.
        [2] Niemand verletzt. Atmet, solange ihr könnt.
        [3] Alle verfehlt. Ich werde wohl alt.
        [4] Eine Klapperschlange, und keiner ist draufgetreten.
       *[5] Alle heil. Der Bestatter schaut enttäuscht.
    }
faro-night-says-suspense =
    { $take ->
        [0] Die ist für die Bank. Und die nächste …
        [1] Da liegt die Verliererin. Und nun ihre Schwester …
        [2] Erst die schlechte Nachricht. Jetzt die gute …
        [3] Eine für mich. Und für euch …
        [4] Luft anhalten. Die nächste zahlt.
       *[5] Die ist hinüber. Und jetzt kommt …
    }
faro-night-says-winner =
    { $take ->
        [0] Zahltag! Die nächste Runde geht auf { $name }.
        [1] Sieh an. { $name } macht das nicht zum ersten Mal.
        [2] Gewonnen! Tu wenigstens überrascht, { $name }.
        [3] Nimm es nur, { $name }. Bis Mitternacht habe ich es zurück.
        [4] { $name } findet Gold! Sagt es nicht dem Sheriff.
       *[5] Zähl später nach, { $name }. Die Leute schauen schon.
    }
faro-night-says-winner-missed =
    { $take ->
        [0] Ein Gewinn, und niemand drauf. Mir blutet das Herz.
        [1] Geschenktes Geld, und es ist an euch vorbeispaziert.
        [2] Will keiner? Dann halte ich es warm.
        [3] Nichts zu zahlen. Solche Karten mag ich am liebsten.
        [4] Der Zug fährt ohne Fahrgäste ab.
       *[5] Schöne Karte. Schade, dass keiner mit ihr tanzt.
    }
faro-night-says-split = Zwei gleiche! Die Hälfte fürs Haus, davon lebt der Pianist.
faro-night-says-choice =
    { $take ->
        [0] Noch zwei Karten. Eine ist eine Goldmine, die andere nur ein Loch.
        [1] Dort ist die Tür. Und hier gibt es drei zu eins.
        [2] Wer hat die Nerven, und wer muss zum Zug?
        [3] Geht und behaltet es, oder bleibt und erzählt es euren Enkeln.
        [4] Zwölf Uhr mittags. Zieht, oder geht nach Hause.
       *[5] Eure Mutter würde zum Gehen raten. Ist sie hier?
    }
faro-night-says-jackpot =
    { $take ->
        [0] Jackpot! Holt { $name } eine Schubkarre!
        [1] Drei zu eins! { $name } kauft gleich die ganze Ranch.
        [2] Da ist sie! Läutet die Glocke für { $name }!
        [3] Jackpot! { $name }, der Boss möchte dich kurz sprechen.
        [4] Die Hauptader! Verbeug dich, { $name }!
       *[5] { $name } räumt die Bank aus, und das ganz legal!
    }
faro-night-says-bust =
    { $take ->
        [0] So knapp, { $name }. Es war die andere.
        [1] Mutig, { $name }. Das schreiben wir auf den Grabstein.
        [2] Der Tiger beißt zu. Tut mir leid, { $name }.
        [3] Und darum, { $name }, hat der Saloon zwei Stockwerke.
        [4] Eine Schweigeminute für { $name }.
       *[5] Katzengold, { $name }. Aber geglänzt hat es.
    }
faro-night-says-unclaimed =
    { $take ->
        [0] Niemand ist geblieben, aber die hier hätte gezahlt.
        [1] Der Jackpot wandert zurück in die Schublade.
        [2] Drei zu eins, und weit und breit kein Chip.
        [3] Nur damit ihr wisst, was euch entgangen ist.
        [4] Eine Goldmine, und keiner hat sie abgesteckt.
       *[5] Für die hätte sich das Bleiben gelohnt.
    }
faro-night-says-called = { $name } hat richtig angesagt! Davon redet man noch in Tombstone.
faro-night-says-hock = Das war der Stapel, Leute. Was noch auf dem Tisch liegt, nehmt ihr wieder mit.
faro-night-says-quiet = Keine Einsätze? Dann gebe ich eben für den Steppenläufer.
faro-night-says-goodnight = Ein Hoch auf { $name }! Alle anderen: Vorsicht an der Stufe beim Hinausgehen.
faro-night-says-empty = Kein einziger Einsatz heute. Ich gehe den Spucknapf polieren.

## Buttons

faro-night-button-bet = Setzen
faro-night-button-repeat = Noch mal so
faro-night-button-ride = Liegen lassen
faro-night-button-standings = Spielstand
faro-night-button-stay = Bleiben für 3:1
faro-night-button-leave = Aussteigen
faro-night-button-take-back = Zurücknehmen
faro-night-button-sit-out = Aussetzen
faro-night-button-borrow = { $loan } leihen
faro-night-button-copper = Kupfer: dagegen
faro-night-button-plan-ask = Dritte Karte: frag mich
faro-night-button-plan-stay = Dritte Karte: immer bleiben
faro-night-button-plan-leave = Dritte Karte: immer aussteigen
faro-night-button-thread = In einen Thread verlegen
faro-night-button-end = Abend beenden
faro-night-button-in = Bin dabei
faro-night-button-out = Doch nicht
faro-night-button-cancel = Termin absagen
faro-night-long-shot = Oder ein anderer Wert …
faro-night-long-shot-about = Mit einer Chance von 1 zu 10 die verdeckte Karte
faro-night-call-order = Reihenfolge ansagen ({ $odds }:1) …
faro-night-call-about = { $loser } verliert, { $winner } gewinnt, { $last } kommt zuletzt

## A player's own panel

faro-night-purse = Du hast **{ $bankroll }**.
faro-night-purse-placed = Du hast **{ $bankroll }** und liegst auf Platz { $place } von { $players }.
faro-night-behind = Zur Spitze fehlen { $gap }.
faro-night-debt = Du schuldest dem Haus { $loans }.
faro-night-your-letters = Auf deinen Chips steht „{ $letters }“.
faro-night-pick-card = **Tipp eine Karte an**, um { $stake } darauf zu setzen.
faro-night-pick-rank = **Tipp einen Wert an**, um { $stake } darauf zu setzen, dass er gewinnt.
faro-night-pick-copper = **Tipp einen Wert an**, um { $stake } darauf zu setzen, dass er **verliert**.
faro-night-bigger-chip = Für bis zu { $most } wähl vorher einen größeren Chip.
faro-night-pick-another = Mehr musst du nicht tun. Noch einmal tippen setzt weitere { $stake }.
faro-night-all-in = Für einen weiteren Einsatz reicht dein Geld nicht.
faro-night-tap-to-lift = Tipp einen grünen Knopf an, um den Einsatz zurückzunehmen.
faro-night-your-bets =
    { $count ->
        [one] Dein Einsatz: { $bets }.
       *[other] Deine Einsätze: { $bets }.
    }
faro-night-sitting-out = Du setzt diese Runde aus.
faro-night-no-bet = Du hast nicht gesetzt.
faro-night-you-are-broke = Du bist pleite. Das Haus leiht dir { $loan }, die von deinem Ergebnis abgehen.
faro-night-last-call = Alle haben gesetzt. Die Karten kommen { $when }.
faro-night-on = auf { $spot }
faro-night-against = gegen { $spot }
faro-night-high-card = Hohe Karte
faro-night-you-stay = Du **bleibst** mit { $bets }. Viel Glück!
faro-night-you-leave = Du **steigst aus** und nimmst { $bets } zurück.

## The end

faro-night-winner =
    { $count ->
        [one] { $names } gewinnt den Abend mit { $result }!
       *[other] { $names } teilen sich den Sieg mit { $result }!
    }
faro-night-no-winner = Der Tisch ist geschlossen
faro-night-ending-played = Alle Runden wurden gespielt.
faro-night-ending-deserted = Der Tisch hat in Runde { $round } geschlossen, nach drei Runden ohne Einsatz.
faro-night-ending-ended = Der Abend wurde in Runde { $round } vorzeitig beendet.
faro-night-counts = Der Abend zählt für die `/faro-abend bestenliste`.
faro-night-will-count =
    Zählt für die Rangliste, wenn ihr zu Ende spielt und drei Leute{ $posses ->
        [0] {""}
       *[other] , nicht alle aus einer Bande,
    } jede zweite Runde setzen. Pro Kopf zählen zwei Abende am Tag.
faro-night-does-not-count =
    Für die Rangliste zählt der Abend nicht. Dafür muss er zu Ende gespielt werden, und drei Leute{ $posses ->
        [0] {""}
       *[other] , nicht alle aus einer Bande,
    } müssen in der Hälfte der Runden setzen.
faro-night-too-short = Für die Rangliste zählt der Abend nicht: Dafür braucht er mindestens { $rounds } Runden.
faro-night-no-more-points = Keine Punkte für { $names }, nach zwei Abenden an einem Tag.
faro-night-you-score-no-more = Du hast in den letzten 24 Stunden schon an zwei Abenden gepunktet. Diesmal geht es wohl nur um die Ehre.
faro-night-proof =
    Der Seed war `{ $seed }`.
    -# `anteup verify { $seed }` zeigt jede Karte und den Hash vom Anfang: `{ $hash }`
faro-night-ask-end = Diesen Faro-Abend für alle beenden? Offene Einsätze gehen zurück, und wer jetzt vorn liegt, gewinnt. Punkte gibt es dafür nicht: Kann der Abend noch für die Rangliste zählen, frage ich also erst die anderen.
faro-night-you-asked = Es geht um Punkte, deshalb habe ich die anderen gefragt. Sobald alle zustimmen, ist Schluss.
courier-notice-asks_end_night = 🤝 { $who }: { $name } möchte **den Faro-Abend vorzeitig beenden**, ohne Punkte für irgendwen. Stimmt ihr nicht alle in dieser oder der nächsten Runde zu, geht er weiter.
faro-night-no-not_asked = Dich fragt gerade niemand, ob der Abend enden soll.
faro-night-you-ended = Der Abend ist beendet.
faro-night-halted = Faro ist hier wegen eines Fehlers bei mir stehen geblieben. Läuft ein Abend, kann ihn der Gastgeber oder ein Moderator mit `/faro-abend beenden` schließen. Ein geplanter Abend muss neu geplant werden.
faro-night-scrapped = Der Faro-Abend wurde beendet. Wegen eines Fehlers bei mir bleibt er ohne Ergebnis.

## Pictures

faro-night-slot-loser = Verliert
faro-night-slot-winner = Gewinnt
faro-night-slot-jackpot = Jackpot
faro-night-slot-hock = Zuletzt
faro-night-slot-split = Split
faro-night-slot-first = 1. Karte
faro-night-slot-second = 2. Karte
faro-night-slot-third = 3. Karte
faro-night-slot-choice = Bleiben oder aussteigen?
faro-night-first-loses = 1. verliert
faro-night-second-wins = 2. gewinnt 1:1
faro-night-third-pays = 3. zahlt 3:1
faro-night-then-shuffled = Die vier werden gemischt und aufgedeckt:
faro-night-pick-a-card = Setz auf eine Karte
faro-night-slot-left = raus
faro-night-place-bets = Die Einsätze, bitte
faro-night-casekeeper = Noch im Stapel
faro-night-burned = Verbrannt
faro-night-chart-title = Wer wann wie viel hatte
faro-night-alt-table = Der Faro-Tisch, { $round }.
faro-night-alt-turned = Aufgedeckt: { $cards }.
faro-night-alt-chips = Auf dem Tisch: { $bets }.
faro-night-alt-left = Noch im Stapel: { $counts }.
faro-night-alt-podium = Das Siegertreppchen: { $places }.
faro-night-alt-chart = Ein Liniendiagramm: das Geld aller nach jeder Runde, Kredite abgezogen, ab { $stake } zu Beginn.
faro-night-alt-line = { $name } endete bei { $result } und lag unterwegs zwischen { $low } und { $high }.

## Booking a night

faro-night-invitation = Faro-Abend, { $when }
faro-night-every-week = Jede Woche.
faro-night-invite = Los geht es { $when }. Drück **Bin dabei**, dann pinge ich dich kurz vorher an. Nur Spielgeld, und lernen musst du nichts.
faro-night-begun = Dieser Abend hat begonnen.
faro-night-is-off = Dieser Abend fällt aus.
faro-night-guests = Bisher dabei ({ $count }): { $names }
faro-night-starts-soon = Der Faro-Abend beginnt { $when }!
faro-night-open-now = Der Faro-Tisch ist eröffnet!
faro-night-off-missed = Der Faro-Abend am { $when } fällt aus: Ich konnte diesen Kanal zu der Zeit nicht erreichen.
faro-night-off-busy = Der für { $when } geplante Faro-Abend kann nicht öffnen, weil hier schon ein Tisch läuft.
faro-night-off-cancelled =
    { $series ->
        [0] Der Faro-Abend am { $when } wurde abgesagt.
       *[other] Der Faro-Abend am { $when } wurde abgesagt, und alle weiteren auch.
    }
faro-night-read-as = Ich lese „{ $typed }“ als **{ $local }** ({ $zone }).
faro-night-local-day = { $weekday }, { $day }. { $month }
faro-night-booked = Hier ist ein Abend geplant: { $when }, { $relative }.
faro-night-booking-unreadable = Ich kann den Termin nicht lesen, der für diesen Kanal gespeichert ist. Sag ihn ab und plane neu.
faro-night-zone-hint = Du hast keine Zeitzone eingestellt, also habe ich UTC genommen. Stimmt das nicht, ruf `/faro-abend planen` noch einmal nur mit `zeitzone` auf, und stell deine mit `/erinnerungen` ein.
faro-night-none-booked = In diesem Kanal ist kein Abend geplant. Plane einen mit `wann`, etwa `/faro-abend planen wann: Fr 20 Uhr`.
faro-night-you-are-in = Du bist dabei. Ich pinge dich kurz vor { $when } an.
faro-night-you-are-out = Gut, kein Ping für dich. Dazusetzen kannst du dich am Abend trotzdem.
faro-night-you-cancelled = Der Termin ist abgesagt.
faro-night-weekday =
    { $number ->
        [0] Montag
        [1] Dienstag
        [2] Mittwoch
        [3] Donnerstag
        [4] Freitag
        [5] Samstag
       *[6] Sonntag
    }
faro-night-month =
    { $number ->
        [1] Januar
        [2] Februar
        [3] März
        [4] April
        [5] Mai
        [6] Juni
        [7] Juli
        [8] August
        [9] September
        [10] Oktober
        [11] November
       *[12] Dezember
    }
faro-night-time-unreadable = „{ $typed }“ kann ich nicht als Zeit lesen. Versuch `Fr 20 Uhr`, `morgen 19:30` oder `in 2 Stunden`.
faro-night-time-no_clock = „{ $typed }“ braucht genau eine klare Uhrzeit, etwa `20:00` oder `20 Uhr`.
faro-night-time-ambiguous = In „{ $typed }“ könnte jede der beiden Zahlen der Monat sein. Schreib ihn aus, etwa `3. Januar 20 Uhr`.
faro-night-time-wrong_weekday = Wochentag und Datum in „{ $typed }“ passen nicht zusammen. Nenn nur eines von beiden.
faro-night-time-skipped = „{ $typed }“ gibt es in deiner Zeitzone nicht: Da wird die Uhr vorgestellt. Wähl eine andere Stunde.
faro-night-time-past = „{ $typed }“ ist in deiner Zeitzone schon vorbei. Wähl eine spätere Zeit, oder nimm `/faro-abend starten`.
faro-night-time-too_far = „{ $typed }“ ist mehr als ein Jahr entfernt. Wähl einen früheren Tag.

## The leaderboard

faro-night-leaderboard = Faro-Rangliste
faro-night-all-time = Insgesamt
faro-night-score =
    { $points ->
        [one] 1 Punkt
       *[other] { $points } Punkte
    } · { $nights ->
        [one] einmal
       *[other] { $nights }-mal
    } dabei, { $wins ->
        [0] noch kein Sieg
        [one] einmal gewonnen
       *[other] { $wins }-mal gewonnen
    }
faro-night-no-nights = Noch hat kein Abend gezählt. Eröffne einen mit `/faro-abend starten`.
faro-night-scoring = Die Plätze 1 bis 5 bringen { $points } Punkte, jeder weitere 1. Ein Abend ab fünf Runden zählt, wenn drei Leute die Hälfte davon spielen und er zu Ende geht. Punkte gibt es pro Kopf für zwei Abende am Tag.

## Refusals

faro-night-no-rounds = Ein solcher Abend hat { $amount } bis 25 Runden.
faro-night-no-seconds = Eine Runde dauert von { $amount } Sekunden bis zu einem Tag (86400).
faro-night-no-table_full = Alle { $amount } Plätze sind besetzt. Schau gern zu, oder eröffne einen Tisch in einem anderen Kanal.
faro-night-no-night_over = Dieser Abend ist vorbei. Eröffne mit `/faro-abend starten` einen neuen Tisch.
faro-night-no-round_closed = In dieser Runde geht nichts mehr. Drück **Setzen**, sobald die nächste beginnt.
faro-night-no-no_such_bet = Diesen Einsatz nimmt der Tisch nicht an. Unten siehst du, was geht.
faro-night-no-dead_rank = Alle vier Karten dieses Werts sind schon heraus. Wähl einen anderen.
faro-night-no-over_limit = Das Limit in dieser Runde ist { $money } pro Einsatz. Wähl einen kleineren Chip.
faro-night-no-too_many_bets = Du kannst { $amount } Einsätze zugleich haben. Nimm einen zurück, um sie zu ändern.
faro-night-no-already_placed = Deine Einsätze dort haben sich gerade geändert, deshalb wurde nichts gesetzt.
faro-night-no-not_enough_money = Deine { $money } reichen für keinen weiteren Einsatz. Nimm einen zurück, um anders zu setzen.
faro-night-no-broke = Du bist pleite. Leih dir erst etwas vom Haus.
faro-night-no-not_broke = Das Haus leiht nur denen etwas, die weniger als { $money } haben. Du kannst noch setzen.
faro-night-no-nothing_to_repeat = Du hast keinen Einsatz, der sich wiederholen lässt. Wähl unten einen neuen.
faro-night-no-no_choice = Du hast in dieser Runde keinen Einsatz mehr, also genieß die Vorstellung. Drück in der nächsten **Setzen**.
faro-night-no-choice_closed = Zu spät: Die dritte Karte ist aufgedeckt. Drück in der nächsten Runde **Setzen**.
faro-night-no-host_only = Das darf nur der Gastgeber des Abends oder ein Moderator (Kanäle verwalten). Frag einen von ihnen.
faro-night-no-halted = Dieser Abend steht nach einem Fehler still. Der Gastgeber oder ein Moderator kann ihn mit `/faro-abend beenden` schließen.
faro-night-no-invitation_over = Dieser Abend hat begonnen oder fällt aus. `/faro-abend planen` zeigt den nächsten, falls es einen gibt.
faro-night-no-too_many_guests = Es sind schon { $amount } Leute dabei, mehr kann ich nicht anpingen. Komm am Abend einfach vorbei.
faro-night-no-moved = Dieser Abend ist schon umgezogen. Spiel in seinem Thread mit.
faro-night-already-running = Hier läuft schon ein Faro-Abend. Drück **Setzen**, um mitzuspielen.
faro-night-none-running = In diesem Kanal läuft kein Faro-Abend. Eröffne einen mit `/faro-abend starten`.
faro-night-organisers-only = Zum Planen, Ändern oder Absagen brauchst du „Events verwalten“ oder „Kanäle verwalten“. Mit `/faro-abend starten` können alle sofort einen Tisch eröffnen.
faro-night-cannot-thread = Zum Verlegen brauche ich in einem Textkanal **Öffentliche Threads erstellen** und **Nachrichten in Threads senden**. Der Abend geht hier weiter.
faro-night-unreadable = Ich kann nicht lesen, was für diesen Abend gespeichert ist. Der Gastgeber oder ein Moderator kann ihn mit `/faro-abend beenden` schließen oder einen Termin mit `/faro-abend planen` absagen.
