## Any table

denied-no_game = Hier gibt es keine Partie. Eröffne eine mit `/partie neu` oder finde deine mit `/partien`.
denied-channel_taken = In diesem Kanal wird das schon gespielt. Spiel erst zu Ende oder nimm einen anderen Kanal oder einen Thread.
denied-too_many_games = Dieser Server hat seine Höchstzahl von { $amount } offenen Partien erreicht. Beende erst eine davon.
denied-too_many_clicks =
    So viele Klicks nehme ich von einer Person nicht an. Warte { $amount ->
        [one] eine Sekunde
       *[other] { $amount } Sekunden
    } und versuch es dann noch einmal.
denied-disk_full = Ich konnte das nicht speichern, weil meine Festplatte voll ist. Nichts hat sich geändert. Sag der Person Bescheid, die diesen Bot betreibt, und versuch es später noch einmal.
denied-database_locked = Ich konnte das nicht speichern, weil meine Datenbank gerade belegt ist. Nichts hat sich geändert. Versuch es gleich noch einmal.
denied-database_failed = Ich komme gerade nicht an meine Datenbank. Nichts hat sich geändert. Versuch es in einer Minute noch einmal, und sag der Person Bescheid, die diesen Bot betreibt, wenn es dabei bleibt.
denied-unreadable = Ich kann den Spielstand dieser Partie nicht lesen. Wer diesen Bot betreibt, kann ihn aus einer Sicherung zurückholen, oder der Gastgeber schließt die Partie mit `/partie beenden`.
denied-rule_failed = Ich bin über eine Regel gestolpert, deshalb hat sich nichts geändert. Versuch eine andere Wahl, und sag der Person Bescheid, die diesen Bot betreibt.
denied-host_only = Das darf nur der Gastgeber oder ein Moderator mit „Kanäle verwalten“. Frag einen von ihnen.

## The lobby

denied-already_started = Diese Partie hat schon begonnen. Jemand kann dir mit `/partie ersetzen` seinen Platz geben, oder du eröffnest eine Partie in einem anderen Kanal.
denied-not_started = Diese Partie hat noch nicht begonnen. Der Gastgeber startet sie mit **Starten** oder `/partie starten`.
denied-already_seated = Du hast in dieser Partie schon einen Platz.
denied-not_invited = Diese Partie ist nur für Eingeladene. Frag den Gastgeber oder eröffne in einem anderen Kanal deine eigene.
denied-table_full = Alle { $amount } Plätze sind besetzt. Eröffne eine weitere Partie in einem anderen Kanal oder einem Thread.
denied-too_few_players = Eine Partie braucht mindestens { $amount } Spieler. Warte, bis jemand dazukommt, oder nimm einen Computerspieler dazu.
denied-too_many_invited = Du kannst höchstens { $amount } Leute einladen. Wähle weniger aus oder öffne die Partie für alle.
denied-bad_option = Diese Option kenne ich nicht. Wähle eine aus der Liste.

## Play

denied-not_seated = Du hast in dieser Partie keinen Platz. Du kannst mit `/spielplan` zusehen oder mit `/partie beitreten` mitmachen, solange eine Lobby offen ist.
denied-seat_given_away = Auf deinem Platz spielt gerade jemand anderes. Mit `/partie beitreten` nimmst du ihn zurück.
denied-stale = Die Partie ist inzwischen weiter, deshalb hat sich nichts geändert. Mit `/spielen` siehst du, was du jetzt tun kannst.
denied-paused = Diese Partie ist pausiert. Der Gastgeber, ein Moderator oder in einer gewerteten Partie alle, die mitspielen, können sie mit `/partie fortsetzen` weiterlaufen lassen.
denied-not_paused = Diese Partie ist nicht pausiert. Mit `/spielen` geht es weiter.
denied-over = Diese Partie ist vorbei. Eröffne mit `/partie neu` eine neue.
denied-stand_in_playing = Deine Zeit ist abgelaufen, deshalb bringt eine Vertretung das für dich zu Ende. Beim nächsten Mal wirst du wie gewohnt gefragt; `/spielen` zeigt den Stand.
denied-no_such_order = Diesen Dauerauftrag gibt es nicht. Deine findest du unter `/aufträge`.

## Seats

denied-no_such_seat = Diesen Platz gibt es in dieser Partie nicht. Wähle einen aus der Liste.
denied-not_your_seat = Einen Platz können nur sein Besitzer, der Gastgeber oder ein Moderator weitergeben.
denied-owner_active = Diese Person spielt noch mit. Ihr Platz kann vergeben werden, sobald sie eine Frist verpasst, in einer Partie ohne Fristen drei Tage geschwiegen oder den Server verlassen hat, aber nie im Urlaub.
denied-two_seats = Niemand darf zwei Plätze derselben Partie haben. Wähle jemanden, der darin noch nicht gespielt hat, oder einen Computerspieler.
denied-no_seat_to_take = In dieser Partie gibt es keinen Platz, den du zurücknehmen könntest. Jemand kann dir mit `/partie ersetzen` seinen geben.
denied-nobody_playing = Mindestens ein Mensch muss mitspielen. Nimm erst einen Platz ein oder schließe die Partie mit `/partie beenden`.
denied-host_must_play = Der Gastgeber muss mitspielen. Wähle jemanden, der einen Platz hat und noch dabei ist.

## Preferences

denied-bad_time_zone = Diese Zeitzone kenne ich nicht. Gib eine Stadt wie `Berlin` oder einen Abstand wie `UTC+2` ein, oder wähle eine aus der Liste.
denied-quiet_too_long = Die Ruhezeit darf höchstens { $amount } Stunden am Tag dauern. Nenne zuerst den Beginn, etwa `22-7`.
denied-bad_interval = Erinnerungen können 1 bis { $amount } volle Stunden auseinanderliegen. Gib `12`, `2 Tage` oder `aus` ein.
denied-snooze_too_long = Erinnerungen lassen sich höchstens { $amount } Tage pausieren. Gib etwa `8h` oder `3 Tage` ein.
