### A game's made-up name is a deed and a place.

table-name-deed-0 = Showdown
table-name-deed-1 = High Noon
table-name-deed-2 = Goldrausch
table-name-deed-3 = Letztes Gefecht
table-name-deed-4 = Stampede
table-name-deed-5 = Hinterhalt
table-name-deed-6 = Abrechnung
table-name-deed-7 = Abendrot
table-name-deed-8 = Ärger
table-name-deed-9 = Pulverdampf
table-name-deed-10 = Böses Blut
table-name-deed-11 = Duell
table-name-deed-12 = Überfall
table-name-deed-13 = Ausbruch
table-name-deed-14 = Viehtrieb
table-name-deed-15 = Zahltag
table-name-deed-16 = Treibjagd
table-name-deed-17 = Sandsturm
table-name-deed-18 = Falsches Spiel
table-name-deed-19 = Letzter Zug
table-name-deed-20 = Full House
table-name-deed-21 = Hoher Einsatz
table-name-deed-22 = Donner
table-name-deed-23 = Morgengrauen

table-name-place-0 = am Klapperschlangenbach
table-name-place-1 = am Kojotenpass
table-name-place-2 = in der Geierschlucht
table-name-place-3 = am Kupfergrat
table-name-place-4 = im Knochencanyon
table-name-place-5 = an der Whiskyfurt
table-name-place-6 = in der Kaktusebene
table-name-place-7 = am Salzsee
table-name-place-8 = an der alten Mission
table-name-place-9 = am Adlerfelsen
table-name-place-10 = in der Staubsenke
table-name-place-11 = in Fort Kummer
table-name-place-12 = an der einsamen Mine
table-name-place-13 = an der Bitterquelle
table-name-place-14 = auf der roten Mesa
table-name-place-15 = auf der Mustang-Ranch
table-name-place-16 = am Galgenhügel
table-name-place-17 = im Wolfstal
table-name-place-18 = am Biberdamm
table-name-place-19 = auf dem Salzpfad
table-name-place-20 = am Distelkreuz
table-name-place-21 = im letzten Saloon
table-name-place-22 = im Echocanyon
table-name-place-23 = an der Bisontränke
table-name-place-24 = am Skorpionbrunnen
table-name-place-25 = in der weiten Prärie
table-name-place-26 = an der Rabenbrücke
table-name-place-27 = am krummen Fluss
table-name-place-28 = in der Geisterstadt
table-name-place-29 = an den Hufeisenfällen
table-name-place-30 = am Eisendepot
table-name-place-31 = am Pumagipfel

## Seasons that nobody has named

season-all-time = Ewige Tabelle
season-quarter = { $number }. Quartal { $year }
