### Die Antworten der Aktionsbefehle.

actions-yes = ja
actions-no = nein
actions-decline = ablehnen
actions-not-asked = Die Partie wartet nicht auf dich, deshalb hat sich nichts geändert. { $waiting }
actions-answer-first = Zuerst ist eine andere Frage dran. Beantworte sie mit `/antwort` oder in deiner Ansicht.
actions-follow-up = -# `/antwort` tut dasselbe wie die Knöpfe und Menüs unten.
actions-took-income = Du hast **{ $income }** als Einkommen genommen. Willst du Karten, beginne den Spielzug mit `/antwort`.
actions-which =
    Was genau? Ruf den Befehl noch einmal auf und wähle aus seiner Liste:
    { $examples }
actions-unknown =
    „{ $text }“ passt zu nichts, was du gerade tun kannst, deshalb hat sich nichts geändert. Das würde gehen:
    { $examples }
actions-ambiguous =
    „{ $text }“ kann Verschiedenes bedeuten, deshalb hat sich nichts geändert. Wähle aus der Liste des Befehls:
    { $examples }
actions-out-of-reach =
    { $count ->
        [0] Du stehst schon dort: { $place }. Wähle ein anderes Feld.
       *[other] { $place } erreichst du nicht mit einer Bewegung. `/bewegen Richtung { $space }` reitet so weit dorthin wie möglich.
    }
actions-already-there =
    Du stehst schon dort: { $place }. Es hat sich nichts geändert.{ $other ->
        [none] { "" }
       *[other] { " " }Willst du trotzdem weiter, nenne ein Feld: `/bewegen Richtung { $other }`.
    }
actions-train = Zug
actions-some-thread = einem Thread
actions-shop-owned = { $item } hast du schon, und zu verbessern gibt es daran nichts mehr.
actions-shop-elsewhere = { $item } führt dieser Laden nicht. Das gibt es { $where }. Hier im Angebot: { $stock }.
actions-shop-not-in-game = { $item } führt in dieser Partie kein Laden. Hier im Angebot: { $stock }.
actions-shop-too-dear = { $item } ist vorrätig, kostet aber { $cost }, und du hast { $money }.
actions-shop-upgrade-too-dear = { $item } zu verbessern kostet { $cost }, und du hast { $money }.
actions-shop-total = Das macht { $cost }, und du hast { $money }, darum wurde nichts gekauft. Nenn weniger.
actions-shop-no-room = Für { $item } hast du keinen Platz: Neben Waffen und Reittieren kannst du nur drei Gegenstände tragen.
actions-not-now =
    { "**" }{ $thing }** lässt sich gerade nicht als Aktion benutzen. Ich biete es dir an, sobald es passt.
    -# { $effect }

## /regeln und /statistik

learning-no-rule = Zu „{ $text }“ habe ich nichts gefunden. Versuch ein anderes Wort und wähle aus der Liste, oder fang mit `/hilfe` an.
