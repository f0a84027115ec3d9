### /stats

command-stats = statistik
    .about = Sieh dir die Bilanz dieses Servers oder einer Person an
    .member = mitglied
    .member-about = Wessen Bilanz; ohne Angabe die des Servers

learning-stats-of = ### Die Legende von { $name }
learning-stats-server = ### Die Legenden dieses Servers
learning-stats-none = Noch keine Partie wurde zu Ende gespielt. `/partie neu` eröffnet eine.
learning-stats-games = **Partien:** { $games } · **Siege:** { $wins } · **Bestes Ergebnis:** { $best } LP
learning-stats-games-server = **Partien:** { $games } · **Von Menschen gewonnen:** { $wins } · **Bestes Ergebnis:** { $best } LP
learning-stats-winners = **Die meisten Siege:** { $people }
learning-stats-characters = **Lieblingscharaktere**
learning-stats-character = - { $name }: { $games }-mal gespielt, { $wins }-mal gewonnen
learning-stats-sources = **Woher die LP kamen**
learning-stats-source = - { $name }: { $lp } LP ({ $share } %)
learning-final-scoring = Schlusswertung
learning-stats-turn = **Ein typischer Spielzug dauert** { $time }

stats-rating = **Wertung:** { $rating } · Platz { $place } von { $of } · { $record }
stats-deadlines = **Fristen eingehalten:** { $kept } von { $of }
stats-faro = **Faro:** Platz { $place } · { $record }
stats-faro-record = Abende: { $nights }, gewonnen: { $wins }, Punkte: { $points }
stats-faro-regulars = **Die meisten Punkte im Faro:** { $people }
stats-past-games = **Letzte Partien**
stats-place = Platz { $place } von { $of }
stats-role-player = vorzeitig beendet
stats-role-dropout = ausgestiegen
stats-role-substitute = eingesprungen
stats-other-gains = Alles Übrige
stats-wounds = Wunden
stats-lost-in-play = Im Spiel verloren
stats-loss = - { $name }: { $lp } LP
stats-total = - **Insgesamt: { $lp } LP**
stats-own = Meine Bilanz
stats-member-gone = Diese Person hat den Server verlassen.
stats-picture-title = Wertung von { $name }
stats-picture-axis = gewertete Partien
stats-picture-alt = Ein Diagramm der Wertung von Partie zu Partie: { $ratings }.
