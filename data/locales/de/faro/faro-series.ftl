## Champions, records and honours

faro-night-says-champion =
    { $take ->
        [0] Der letzte Abend ging an { $names }. Der Stuhl ist noch warm.
        [1] Der Titel liegt bei { $names }, und wie ich höre, ist er zu haben.
        [2] Hut ab vor { $names } fürs letzte Mal. Und jetzt Hut wieder auf und Revanche.
       *[3] Über der Theke steht noch immer { $names }. Die Farbe ist kaum trocken.
    }
faro-night-says-streak =
    { $take ->
        [0] { $streak } Abende in Folge für { $names }. Macht dem denn niemand ein Ende?
       *[1] Schon { $streak } Siege am Stück für { $names }. Der Boss ließ mich das Blatt zweimal nachzählen.
    }
faro-night-record = Der Hausrekord für so einen Abend liegt bei { $result }, von { $name }.
faro-night-record-broken = Hausrekord! Der alte lag bei { $result }, von { $name }.
faro-night-title-kept = Das ist der { $streak }. Sieg in Folge für { $names }.
faro-night-title-lost = Den Titel hatte bis eben: { $names }.
faro-night-honour-comeback = **Bestes Comeback:** { $name }, { $money } über dem Tiefpunkt
faro-night-honour-backer = **Beste Menschenkenntnis:** { $name }, { $money } fürs Mitfiebern
faro-night-honour-purse = **Einsamer Wolf:** { $name }, { $money } aus dem Topf
faro-night-honour-round = **Fetteste Beute:** { $name }, { $money } in einer Runde
faro-night-honour-streak = **Glückssträhne:** { $name }, { $count } Gewinnrunden in Folge
faro-night-honour-debtor = **Liebling der Bank:** { $name }, { $money } Kredit

## Invitations

faro-night-every-other-week = Alle zwei Wochen.
faro-night-rotates = Der Modus wechselt jeden Abend.
faro-night-exception = Dieser Abend ist eine Ausnahme, danach geht es wie gewohnt weiter.
faro-night-in-holds = Wer einmal dabei ist, bleibt es für die nächsten Abende.
faro-night-dropped = Nach drei verpassten Abenden in Folge ohne Ping: { $names }. Mit **Bin dabei** geht es wieder los.
faro-night-button-away = Diesmal nicht
faro-night-you-stay-in = Das gilt auch für die nächsten Abende, bis du **Doch nicht** drückst oder drei in Folge verpasst.
faro-night-you-are-away = Diesmal kein Ping, und als verpasst zählt es nicht. An den Abenden danach bist du wieder dabei.
faro-night-rescheduled = Der Faro-Abend vom { $was } ist verschoben auf **{ $when }**.
faro-night-changed = Am Faro-Abend vom { $when } hat sich etwas geändert.
faro-night-off-skipped = Der Faro-Abend am { $when } fällt aus. Wer dabei war, ist es auch beim nächsten.
faro-night-event-about = Ein Faro-Abend im Saloon, mit Spielgeld und ohne Vorkenntnisse. { $terms }
faro-night-in-games =
    { $coming ->
        [0] 📅 In { $link } ist ein Faro-Abend geplant: { $when }.
       *[other] 📅 In { $link } ist ein Faro-Abend geplant: { $when }. Du bist dabei.
    }
faro-night-remind-bet = Du hast in Faro-Runde { $round } noch nicht gesetzt. Sie schließt { $when }.
faro-night-remind-choice = Bleiben oder aussteigen? In Faro-Runde { $round } kommt die dritte Karte { $when }.

## Changing a booking

faro-night-ask-change = Termin ändern? Es ändert sich nur, was hier steht. Die Gäste bleiben dabei und erfahren es.
faro-night-difference =
    { $alone ->
        [0] - { $part }: { $old } → **{ $new }**
       *[other] - { $part } an diesem Abend: { $old } → **{ $new }**
    }
faro-night-would-begin =
    { $stays ->
        [0] Der nächste Abend wäre dann am { $when }.
       *[other] Der nächste Abend bleibt am { $when }.
    }
faro-night-already-so = Genau so steht der Termin schon, es hat sich also nichts geändert.
faro-night-part-day = Tag
faro-night-part-hour = Uhrzeit
faro-night-part-zone = Zeitzone
faro-night-part-repeat = Wiederholung
faro-night-part-rotation = Wechsel
faro-night-part-role = Rolle zum Anpingen
faro-night-part-table = Tisch
faro-night-part-format = Modus
faro-night-part-rounds = Runden
faro-night-part-seconds = Zeit zum Setzen
faro-night-part-regulars = Stammgäste
faro-night-part-posses = Banden
faro-night-weekdays = jeden { $weekday }
faro-night-repeat =
    { $weeks ->
        [0] nur einmal
        [1] jede Woche
       *[other] alle zwei Wochen
    }
faro-night-rotation =
    { $on ->
        [0] immer derselbe Modus
       *[other] jeden Abend ein neuer Modus
    }
faro-night-no-role = keine
faro-night-by-lot = per Los
faro-night-no-number = Mit „{ $typed }“ kann ich bei „{ $part }“ nichts anfangen, deshalb bleibt alles, wie es war. Gib eine ganze Zahl an.
faro-night-no-no_such_hour = Diese Uhrzeit gibt es an dem Tag nicht, weil die Uhren vorgestellt werden. Es bleibt alles, wie es war.
faro-night-no-changed_since = Inzwischen hat jemand den Termin geändert, deshalb lasse ich ihn so. `/faro-abend planen` zeigt den neuen Stand.
faro-night-button-time = Zeit ändern
faro-night-button-terms = Regeln ändern
faro-night-button-change = Termin ändern
faro-night-button-change-once = Nur diesen Abend
faro-night-button-change-all = Diesen und alle weiteren
faro-night-button-skip = Nächsten Abend auslassen
faro-night-button-no-role = Rolle nicht mehr anpingen
faro-night-button-cancel-all = Alle Abende absagen
faro-night-button-never-mind = Lieber nicht
faro-night-you-changed = Der Termin ist geändert.
faro-night-you-skipped = Dieser Abend fällt aus. Der nächste Termin: { $when }.
faro-night-nothing-changed = Gut, es bleibt alles, wie es war.
faro-night-ask-cancel = Diesen und alle weiteren Abende absagen? Die Gästeliste ({ $count }) ist dann auch weg.
faro-night-how-to-change = Du kannst auch `/faro-abend planen` noch einmal aufrufen, nur mit dem, was neu ist.
faro-night-no-event = Mit **Events erstellen** würde ich ihn auch in die Events des Servers eintragen.
faro-night-role-pinged = Kurz vorher pinge ich { $role } an.
faro-night-role-everyone = Den ganzen Server pinge ich nicht an. Wähl eine eigene Rolle, oder lass `rolle` weg.
faro-night-role-silent = Ein Ping an { $role } käme nicht an. Erlaube in den Einstellungen der Rolle allen, sie zu erwähnen, oder wähl eine andere.
faro-night-nothing-to-change = In diesem Kanal ist kein Abend geplant, also gibt es nichts zu ändern. Gib `wann` dazu an, etwa `wann: Fr 20 Uhr`.
faro-night-no-not_weekly = Das geht nur bei einem Abend, der sich wiederholt. Gib `wöchentlich` an, oder schreib `jeden Freitag 20 Uhr`.
faro-night-no-night_passed = Diese Zeit ist schon vorbei, deshalb bleibt alles, wie es war. Nenn mit `wann` eine spätere.

## A time in doubt

faro-night-which-time =
    { $count ->
        [one] Meinst du mit „{ $typed }“ das hier?
       *[other] Was meinst du mit „{ $typed }“?
    }
faro-night-which-zone = Welche Zeitzone meinst du mit „{ $typed }“? Dahinter steht, wie spät es dort ist.
faro-night-question-over = Diese Frage ist nicht mehr offen. Mit `/faro-abend planen` siehst du den Stand oder versuchst es neu.
faro-night-time-repeat = Wie in „{ $typed }“ kann ich einen Abend nicht wiederholen. Es geht jede Woche, etwa `jeden Freitag 20 Uhr`, oder alle zwei Wochen, etwa `jeden zweiten Freitag 20 Uhr`.
faro-night-time-which_zone = Der Ort in „{ $typed }“ hat mehrere Zeitzonen. Nenn eine große Stadt.

## The leaderboard

faro-night-season-lead =
    { $count ->
        [one] **{ $season }:** { $names } führt.
       *[other] **{ $season }:** { $names } führen gemeinsam.
    }
faro-night-their-place = { $name } liegt auf Platz { $place } von { $players }.
faro-night-their-no-place = { $name } ist noch ohne Platz.
faro-night-your-place = Du liegst auf Platz **{ $place }** von { $players }.
faro-night-your-no-place = Du hast hier keinen Platz.
faro-night-pick-period = Alle, nach Monat oder Saison …
faro-night-button-my-place = Mein Platz
