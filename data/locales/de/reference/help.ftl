### The six pages of `/help`.

help-page-start =
    🎓 **Neu hier?** Mit `/{ command-learn }` lernst du beim Spielen, ganz für dich und in keinen zehn Minuten.

    Du willst zur Legende des Wilden Westens werden. Schürfe Gold, treib Vieh, jag Banditen, spiel Poker oder überfall die Bank: Alles bringt **Legendenpunkte (LP)**, und wer am Ende die meisten hat, gewinnt.

    - `/{ command-game } { command-game-new }` öffnet eine Lobby für 2 bis 6 Personen. Mit Computerspielern kannst du es auch allein ausprobieren, und `/{ command-game } { command-game-find }` sucht dir Mitspieler.
    - Du wirst angepingt, wenn du dran bist. Drück auf **Spielen**: Eine Ansicht, die nur du siehst, zeigt dir, was du tun darfst.
    - Sobald jemand das Ziel erreicht, meist 15 LP, wird die Runde zu Ende gespielt, und alle machen noch einen Spielzug.

    Die Regeln musst du nicht lernen: Der Bot achtet darauf, und bei jeder Wahl steht, was sie kostet und bringt.
    .title = 🤠 Werde zur Legende
help-page-turn =
    Wähle zuerst dein **Einkommen**: 20 $, zwei Karten oder 10 $ und eine Karte. Dann hast du **drei Aktionen**, beliebig gemischt:

    - **Beweg dich** bis zu 2 Schritte weit, mit einem Reittier weiter.
    - **Nutze den Ort**, an dem du stehst: Mine, Laden, Saloon und so weiter.
    - **Spiel eine Karte** für ihre Aktion.
    - **Kämpfe** gegen einen Mitspieler auf deinem Feld.

    Jede Karte kannst du auf zwei Arten nutzen: für ihre Wirkung oder für ihren Wert im Kampf und beim Poker. Am Ende deines Spielzugs behältst du höchstens 5 Karten, je Verletzung eine weniger, und mehr als 120 $ kannst du nie besitzen. Ab 5 LP wirkt die Fähigkeit deines Charakters.
    .title = 🐎 Dein Spielzug
help-page-fame =
    Nimm, was in deiner Nähe liegt:

    - ⛏️ **Gold.** Schürfe an einer Mine. Die Bank zahlt je Nugget 20 $ und 1 LP.
    - 🐄 **Vieh.** Treib es von einer Ranch zum Bahnhof oder verschieb es zu einer anderen Ranch.
    - 🔫 **Banditen.** Ein Sieg bringt 1 LP oder einen Marschall-Punkt.
    - ♦️ **Poker und Faro.** Gewinne im Saloon Geld und Zockerpunkte.
    - 🧭 **Die Frontier.** Tausch Karten gegen eine verdeckte Belohnung.
    - 💃 **Das Cabaret.** Für 30 $ gibt es 1 LP.
    - 💰 **Überfälle.** Raub die Bank oder den Zug aus, und du wirst gesucht.
    - 📖 **Storys.** Manche Taten bringen dir einen Platz darin. Ist eine voll, gibt es eine Belohnung.

    Am Ende bringen verbesserte Waffen und Reittiere, Legendenchips und je 60 $ weitere LP. Jede Verletzung kostet 1 LP.
    .title = ⭐ Wege zum Ruhm
help-page-fights =
    Im **Kampf** legt jede Seite verdeckt eine Karte, und die höhere gewinnt. Wer verliert, erhält eine Verletzung und zieht eine Karte. Bei Gleichstand gewinnen Banditen und Bewacher, unter Mitspielern der Angreifer. Mitspieler kannst du zum Duell um 2 LP fordern, ausrauben oder verhaften.

    Du stehst immer nur auf einer Seite des Gesetzes:

    - ⭐ **Marschälle** verdienen mit ihren Marschall-Punkten Geld und LP und dürfen Gesuchte verhaften.
    - 🚨 **Gesuchte** erhalten in jedem Spielzug 1 bis 3 LP. Doch der Sheriff jagt sie, und eine Verhaftung kostet alle Wanted-Punkte und die Hälfte von Geld und Gold.

    Der **Zockerweg** steht beiden offen.
    .title = 🔫 Kampf und Gesetz
help-page-table =
    Spielt an einem Abend oder einen Spielzug am Tag. Verpasst du eine Frist, vertritt dich der Computer.

    - **Tipp** in deiner Ansicht zeigt, was der Computer tun würde und warum.
    - `/{ command-undo }` nimmt einen Schritt zurück, solange nichts Verdecktes aufgedeckt wurde.
    - `/{ command-hand }` und `/{ command-board }` zeigen, wie du stehst, und `/{ command-games }`, wer auf dich wartet.
    - Dein **Plan** verteidigt dich und spielt Poker und Faro mit, wenn andere dran sind. `/{ command-orders }` ändert ihn.
    - Mit `/lebensweg` wählst du, wonach sich deine Tipps richten: Rancher, Gesetzloser und mehr.
    - `/{ command-shortcuts }` legt fest, was ungefragt für dich geschieht.
    - `/{ command-reminders }` legt deine Ruhezeiten fest, `/{ command-settings }` deine Sprache.
    - `/{ command-rules }` beantwortet Fragen in deinen Worten und findet jede Karte und jeden Ort.
    .title = 🕰️ In deinem Tempo
help-page-server =
    Auf einem Server können viele Partien zugleich laufen.

    - `/{ command-tables }` zeigt freie Plätze, laufende Partien und Faro-Abende.
    - `/{ command-leaderboard }` reiht alle nach ihren gewerteten Partien, und `/{ command-stats }` zeigt deine Bilanz.
    - `/{ command-season } { command-season-start }` beginnt eine Saison mit frischen Wertungen, `/{ command-season } { command-season-end }` krönt ihre Sieger.
    - `/{ command-game } { command-game-replace }` bietet deinen Platz jemand anderem an. Der Gastgeber darf auch den Platz von jemandem vergeben, der nicht mehr spielt.
    - `/{ command-checkup }` probiert alles aus, was eine Partie in diesem Kanal braucht, und sagt, was fehlt.

    Für einen schnellen Abend mit dem ganzen Server gibt es `/{ command-faro-night } { command-faro-night-start }`.
    .title = 🏆 Auf deinem Server

command-help = hilfe
    .about = Lerne das Spiel auf sechs kurzen Seiten
command-rules = regeln
    .about = Frag etwas zum Spiel oder zum Bot, oder schlag eine Karte oder einen Ort nach
    .topic = thema
    .topic-about = Deine Frage oder ein Name
