### The channel's telling of a game. The English file explains the form. $title, $items and $hand
### come in the nominative and in either number, so they stand apart and govern no verb.

## Between players

told-rob-won =
    { $who } lauert { $rival } { $at } auf und erbeutet { $loot } ({ $cards }).
    { $who } erleichtert { $rival } um { $loot } ({ $cards }).
    { $who } knöpft { $rival } mit vorgehaltener Waffe { $loot } ab ({ $cards }).
    { $who } nimmt { $rival } in aller Höflichkeit { $loot } ab ({ $cards }).
    { $who } überfällt { $rival } { $at } und kassiert { $loot } ({ $cards }).
    .headline =
        { $who } raubt { $rival } aus
        { $who } bedient sich bei { $rival }
        { $who } überfällt { $rival }
told-rob-empty =
    { $who } überfällt { $rival } und erbeutet nichts als einen schlechten Ruf ({ $cards }).
    { $who } will { $rival } ausrauben, gewinnt und geht trotzdem leer aus ({ $cards }).
    .headline =
        { $who } überfällt { $rival } aus Prinzip
        Magere Beute für { $who }
told-rob-lost =
    { $who } will { $rival } { $at } an den Geldbeutel, doch { $rival } zieht schneller ({ $cards }).
    { $who } fordert Geld oder Leben, aber { $rival } behält beides ({ $cards }).
    { $who } will { $rival } ausrauben und blitzt ab ({ $cards }).
    .headline =
        { $rival } rückt nichts heraus
        { $rival } lässt { $who } abblitzen
        Nicht mit { $rival }
told-duel-won =
    { $who } fordert { $rival } { $at } zum Duell und gewinnt ({ $cards }).
    { $who } zieht im Duell schneller als { $rival } ({ $cards }).
    { $who } besiegt { $rival } vor aller Augen im Duell ({ $cards }).
    { $who } entscheidet ein Duell mit { $rival } für sich ({ $cards }).
    .headline =
        { $who } zieht schneller als { $rival }
        { $who } besiegt { $rival }
        Das Duell geht an { $who }
told-duel-lost =
    { $who } fordert { $rival } { $at } zum Duell, doch { $rival } gewinnt ({ $cards }).
    { $who } sucht das Duell und zieht gegen { $rival } den Kürzeren ({ $cards }).
    .headline =
        { $rival } dreht den Spieß um
        { $rival } zieht schneller als { $who }
told-arrest-won =
    { $who } stellt { $rival } { $at }, und die Handschellen klicken ({ $cards }).
    { $who } zeigt { $rival } erst den Stern und dann die Zelle ({ $cards }).
    { $who } bringt { $rival } hinter Gitter ({ $cards }).
    .headline =
        { $who } verhaftet { $rival }
        { $who } buchtet { $rival } ein
        { $who } fasst { $rival }
told-arrest-lost =
    { $who } will { $rival } { $at } verhaften, aber { $rival } schießt sich den Weg frei ({ $cards }).
    { $who } verliest den Haftbefehl, doch { $rival } wehrt sich und bleibt frei ({ $cards }).
    .headline =
        { $rival } kommt nicht mit
        { $rival } lässt { $who } stehen
told-rob-open = { $who } hat es auf das Geld von { $rival } abgesehen.
told-duel-open = { $who } fordert { $rival } zum Duell.
told-arrest-open = { $who } hat einen Haftbefehl für { $rival }.
told-fight-open = { $who } steht vor einem Kampf.

## The law

told-sheriff-lost =
    Der Sheriff schnappt { $who } { $at }. Die Zelle ist schon gefegt.
    Der Sheriff spürt { $who } { $at } auf, und der Abend endet hinter Gittern.
    { $who } läuft { $at } dem Sheriff in die Arme und wird abgeführt.
    Der Sheriff verhaftet { $who } { $at }.
    .headline =
        Der Sheriff schnappt { $who }
        { $who } hinter Gittern
        Endstation Zelle für { $who }
told-sheriff-lost-tipped =
    { $others } hetzt { $who } den Sheriff auf den Hals, und die Zellentür fällt zu.
    Nach einem Tipp von { $others } verhaftet der Sheriff { $who } { $at }.
    { $others } zeigt dem Sheriff den Weg, und { $who } landet hinter Gittern.
    { $others } schickt den Sheriff los, und der schnappt sich { $who }.
told-sheriff-won-tipped =
    { $others } hetzt { $who } den Sheriff auf den Hals, doch der verliert die Schießerei.
    Nach einem Tipp von { $others } stellt der Sheriff { $who }, reitet aber allein heim.
    { $others } schickt den Sheriff los, { $who } schickt ihn wieder zurück.
told-getaway-lost =
    Doch die Flucht ist kurz: { $who } landet in der Zelle.
    Aber die Freude währt nicht lange, denn { $who } wird verhaftet.
    .headline =
        { $who } kommt nicht weit
        Erst Beute, dann Zelle für { $who }
told-sheriff-won =
    Der Sheriff stellt { $who } { $at }, verliert die Schießerei und reitet allein heim.
    { $who } schießt sich { $at } den Weg frei, am Sheriff vorbei.
    Der Sheriff will { $who } abholen und zieht unverrichteter Dinge ab.
    { $who } schlägt { $at } den Sheriff in die Flucht.
    .headline =
        { $who } entwischt dem Sheriff
        { $who } trotzt dem Gesetz
        Keine Zelle für { $who }
told-jailed =
    { $who } wandert ins Gefängnis.
    Für { $who } endet der Tag in der Zelle.
    .headline =
        { $who } hinter Gittern
        Kost und Logis für { $who }
told-wanted =
    { $who } kommt auf die Fahndungsliste.
    { $who } landet auf einem Steckbrief.
    Auf { $who } ist nun ein Kopfgeld ausgesetzt.
    { $who } wird ab sofort steckbrieflich gesucht.
    .headline =
        Gesucht: { $who }
        { $who } gerät auf die schiefe Bahn
told-wanted-again =
    { $who } wird schon wieder gesucht.
    { $who } hat den alten Steckbrief zurück.
    .headline = { $who } ist wieder auf der Flucht
told-notorious = Wer gesucht wird, bekommt in jedem Spielzug LP, bis das Gesetz zugreift: diesmal { $lp } für { $who }.
    .headline = Für { $who } lohnt sich das Verbrechen
told-at-large =
    { $who } bleibt auf freiem Fuß, und das allein bringt { $lp } LP.
    Noch eine Nacht auf der Flucht, noch { $lp } LP für { $who }.
    { $who } kassiert { $lp } LP fürs Nichterwischtwerden.
    Niemand holt sich das Kopfgeld, und der Ruf von { $who } wächst um { $lp } LP.
    { $who } verdankt dem Steckbrief weitere { $lp } LP.
    .headline =
        { $who } bleibt flüchtig
        Keine Spur von { $who }
        Niemand fasst { $who }
told-badge =
    { $who } erhält für eine Beförderung als Marschall { $lp } LP.
    { $who } steigt als Marschall auf, das bringt { $lp } LP.
    { $who } verdient sich im Dienst des Gesetzes { $lp } LP.
    Das Büro des Marschalls belohnt { $who } mit { $lp } LP.
    .headline =
        Beförderung für { $who }
        { $who } macht Karriere
        { $who } macht dem Stern Ehre
told-manhunt =
    { $who } gibt dem Sheriff einen Tipp.
    { $who } schickt den Sheriff auf die Jagd.
    { $who } setzt den Sheriff auf eine Fährte.
    .headline =
        { $who } ruft den Sheriff
        { $who } gibt dem Sheriff einen Wink

## Heists

told-bank-won =
    { $who } überwältigt den Bewacher und raubt die Bank aus.
    { $who } hebt in der Bank mit gezogenem Colt Geld ab.
    { $who } raubt am helllichten Tag die Bank aus.
    { $who } räumt den Tresor der Bank leer.
    { $who } raubt die Bank aus und hält beim Hinausgehen noch die Tür auf.
    { $who } erleichtert die Bank um die Tageskasse.
    .headline =
        { $who } raubt die Bank aus
        { $who } knackt den Tresor
        Kassensturz mit { $who }
told-bank-lost =
    { $who } überfällt die Bank, aber der Bewacher ist heute sein Geld wert.
    { $who } scheitert beim Bankraub am Bewacher.
    { $who } will an den Tresor der Bank. Der Bewacher hat etwas dagegen.
    { $who } stürmt die Bank und fliegt gleich wieder hinaus.
    { $who } hat einen Plan für den Bankraub. Der Bewacher hat einen besseren.
    { $who } beißt beim Banküberfall auf Granit.
    .headline =
        { $who } scheitert an der Bank
        Die Bank wehrt { $who } ab
        Keine Auszahlung für { $who }
told-train-won =
    { $who } überwältigt den Bewacher und raubt den Zug aus.
    { $who } steigt ohne Fahrkarte in den Zug und mit Beute wieder aus.
    { $who } plündert den Zug bei voller Fahrt.
    { $who } raubt auf offener Strecke den Zug aus.
    .headline =
        { $who } raubt den Zug aus
        { $who } plündert den Express
        { $who } zieht die Notbremse
told-train-quiet =
    { $who } raubt den Zug ohne einen einzigen Schuss aus.
    { $who } plündert in aller Ruhe den unbewachten Zug.
    .headline = { $who } raubt den Zug aus, ganz leise
told-train-lost =
    { $who } will den Zug ausrauben, doch der ist zu gut bewacht.
    { $who } zieht beim Zugüberfall den Kürzeren.
    { $who } überfällt den Zug und landet im Gleisbett.
    .headline =
        Für { $who } ist der Zug abgefahren
        Die Eisenbahn wehrt { $who } ab

## Other fights

told-outlaw-won =
    { $who } verdient sich ein Kopfgeld (*{ $title }*).
    { $who } beendet eine Verbrecherlaufbahn (*{ $title }*).
    { $who } gewinnt { $at } eine Schießerei. Auf der Verliererseite: *{ $title }*.
    { $who } streicht einen Namen von der Fahndungsliste: *{ $title }*.
    .headline =
        { $who } gewinnt die Schießerei
        { $who } auf Kopfgeldjagd
        { $who } räumt auf
told-outlaw-won-repeated = { $who } muss für ein Kopfgeld (*{ $title }*) { $times } ziehen und gewinnt jedes Mal.
told-outlaw-mixed = { $who } hat bei der Schurkenjagd (*{ $title }*) erst die Oberhand, verliert aber am Ende.
    .headline = Ein langer Kampf für { $who }
told-outlaw-lost =
    { $who } ist hinter einem Kopfgeld her (*{ $title }*) und verliert die Schießerei.
    { $who } geht { $at } auf Schurkenjagd (*{ $title }*), zieht aber den Kürzeren.
    { $who } übernimmt sich bei der Kopfgeldjagd (*{ $title }*).
    .headline =
        { $who } gerät an die Falschen
        Kein Kopfgeld für { $who }
told-bandit-won =
    { $who } räuchert einen Banditen aus.
    { $who } schickt einen Banditen in den Ruhestand.
    { $who } legt einem Banditen das Handwerk.
    { $who } macht mit einem Banditen kurzen Prozess.
    { $who } jagt einen Banditen aus der Gegend.
    { $who } bringt einen Banditen zur Strecke.
    .headline =
        { $who } besiegt einen Banditen
        { $who } sorgt für Ordnung
        { $who } auf Banditenjagd
told-bandit-won-repeated =
    { $who } legt { $times } einem Banditen das Handwerk.
    { $who } setzt sich gleich { $times } gegen Banditen durch.
told-bandit-lost =
    { $who } gerät an einen Banditen, der besser schießt.
    { $who } fängt sich die Kugel eines Banditen ein.
    { $who } zieht gegen einen Banditen den Kürzeren.
    { $who } unterliegt einem Banditen.
    .headline =
        Hinterhalt für { $who }
        Ein Bandit erwischt { $who }
told-bandit-lost-repeated = { $who } zieht { $times } gegen Banditen den Kürzeren.
told-gunman-won =
    Für { $others } geht der Kampf gut aus.
    Der Ärger endet mit einem Sieg für { $others }.
    Der Kampf geht an { $others }.
    .headline = { $who } lässt sich nichts gefallen
told-gunman-lost =
    Der Kampf endet mit einer Niederlage für { $others }.
    Für { $others } setzt es Prügel.
    .headline = Ärger für { $who }

## Poker and Faro

told-poker-won =
    { $who } schlägt { $others } beim Poker ({ $hand }) und holt den Pott mit { $pot }.
    { $who } zeigt { $others } beim Poker das bessere Blatt ({ $hand }) und streicht { $pot } ein.
    { $who } gewinnt beim Poker gegen { $others } einen Pott von { $pot }.
    { $who } schnappt { $others } beim Poker den Pott mit { $pot } weg ({ $hand }).
    .headline =
        { $who } holt den Pott
        { $who } hat die besseren Karten
        { $who } gewinnt den Showdown
told-poker-won-repeated =
    { $who } schlägt { $others } { $times } beim Poker und streicht insgesamt { $pot } ein.
    { $who } pokert mit { $others } und gewinnt { $times }: { $pot } wandern über den Tisch.
told-poker-split = { $who } teilt sich beim Poker den Pott von { $pot } mit { $others }.
    .headline = { $who } muss den Pott teilen
told-dealer-won =
    { $who } schlägt beim Poker den Dealer ({ $hand }).
    { $who } nimmt dem Haus beim Poker den Pott ab ({ $hand }).
    { $who } zeigt dem Dealer beim Poker das bessere Blatt ({ $hand }).
    { $who } gewinnt eine Partie Poker ({ $hand }).
    .headline =
        { $who } schlägt den Dealer
        Der Dealer zahlt an { $who }
        Gute Karten für { $who }
told-dealer-won-repeated =
    { $who } schlägt beim Poker { $times } den Dealer.
    { $who } nimmt dem Haus beim Poker { $times } den Pott ab.
told-dealer-lost =
    { $who } verliert beim Poker gegen den Dealer.
    { $who } verspielt beim Poker den Einsatz.
    { $who } hat beim Poker gegen den Dealer das Nachsehen.
    .headline =
        Der Dealer schlägt { $who }
        Schlechte Karten für { $who }
told-dealer-lost-repeated =
    { $who } verliert beim Poker { $times } gegen den Dealer.
    { $who } muss den Pokerpott { $times } dem Haus überlassen.
told-roller-won =
    { $who } pokert gegen einen High Roller (*{ $title }*) und gewinnt: { $hand }.
    { $who } nimmt beim Poker einen High Roller aus (*{ $title }*).
    { $who } bittet beim Poker einen High Roller zur Kasse.
    { $who } pokert einen High Roller in Grund und Boden (*{ $title }*).
    .headline =
        { $who } nimmt den High Roller aus
        { $who } pokert hoch und gewinnt
told-roller-lost =
    { $who } fordert einen High Roller heraus (*{ $title }*) und verliert die Partie.
    { $who } verzockt sich gegen einen High Roller (*{ $title }*).
    .headline = { $who } pokert zu hoch
told-poker-open = { $who } eröffnet eine Partie Poker.
told-faro-up =
    { $who } spielt { $deals } Faro und steht mit { $money } mehr auf.
    { $who } gewinnt beim Faro { $money }.
    Für { $who } springen beim Faro { $money } heraus.
    { $who } knöpft dem Haus beim Faro { $money } ab.
    { $who } sitzt { $deals } am Faro-Tisch und macht { $money } gut.
    .headline =
        { $who } hat den richtigen Riecher
        { $who } räumt beim Faro ab
        { $who } setzt auf die richtige Karte
        Glück im Spiel für { $who }
told-faro-down =
    { $who } spielt { $deals } Faro, und das Haus behält { $money }.
    { $who } verspielt beim Faro { $money }.
    { $who } lässt { $money } am Faro-Tisch.
    { $who } sitzt { $deals } am Faro-Tisch und zahlt { $money } drauf.
    .headline =
        Pech im Spiel für { $who }
        { $who } saniert den Saloon
        { $who } setzt auf die falsche Karte
told-faro-even =
    { $who } spielt { $deals } Faro und kommt bei null heraus.
    { $who } spielt { $deals } Faro ohne Gewinn oder Verlust.
    .headline = { $who } vertreibt sich die Zeit beim Faro
told-faro-open = { $who } eröffnet eine Runde Faro.

## Honest work

told-frontier =
    { $who } reitet über den Rand der Landkarte hinaus und wird fündig: *{ $title }*.
    { $who } erkundet die Frontier (*{ $title }*).
    { $who } trägt einen neuen Namen in die Landkarte ein: *{ $title }*.
    { $who } stößt an der Frontier auf Neuland (*{ $title }*).
    { $who } macht draußen in der Wildnis eine Entdeckung: *{ $title }*.
    .headline =
        { $who } betritt Neuland
        { $who } zeichnet die Landkarte neu
        { $who } auf Entdeckungsreise
        { $who } ist zuerst da
told-prospect =
    { $who } schürft und findet { $gold }.
    { $who } holt { $gold } aus der Mine.
    { $who } wäscht { $gold } aus dem Kies.
    { $who } kommt mit Schwielen und Gold aus der Mine: { $gold }.
    { $who } fördert { $gold } zutage.
    .headline =
        { $who } stößt auf Gold
        Bei { $who } glänzt es in der Pfanne
        { $who } im Goldrausch
told-prospect-dry =
    { $who } schürft, aber der Bach behält seine Nuggets.
    { $who } schuftet in der Mine, ohne ein Nugget zu finden.
    { $who } sucht vergeblich nach Nuggets.
    .headline = Kein Nugget für { $who }
told-deposit =
    { $who } macht in der Bank { $gold } zu Geld.
    { $who } verkauft der Bank { $gold }.
    { $who } legt in der Bank { $gold } auf die Waage, und das spricht sich herum.
    { $who } löst in der Bank { $gold } ein.
    { $who } trägt { $gold } zur Bank.
    .headline =
        { $who } macht Kasse
        { $who } bringt Gold in die Stadt
        Zahltag für { $who }
told-revel =
    { $who } erfeiert sich im Cabaret { $lp } LP.
    { $who } macht im Cabaret die Nacht zum Tag, das bringt { $lp } LP.
    { $who } schmeißt im Cabaret eine Lokalrunde für { $lp } LP.
    { $who } haut im Cabaret das Geld auf den Kopf und bekommt dafür { $lp } LP.
    .headline =
        { $who } lässt es krachen
        Die Runde geht auf { $who }
        Das Cabaret feiert { $who }
told-cattle =
    { $who } treibt Vieh zusammen.
    { $who } holt auf der Ranch eine Herde ab.
    { $who } verlässt die Ranch mit einer Herde im Schlepptau.
    .headline =
        { $who } geht auf Viehtrieb
        { $who } übernimmt eine Herde
told-wrangle =
    { $who } liefert das Vieh vollzählig ab.
    { $who } treibt das Vieh zur Eisenbahn.
    { $who } bringt eine Herde zum Bahnhof.
    .headline =
        { $who } bringt die Herde durch
        { $who } liefert das Vieh ab
told-rustle =
    { $who } verkauft das Vieh an eine Ranch, die keine Fragen stellt.
    { $who } treibt das Vieh mit Absicht zur falschen Ranch.
    .headline =
        { $who } verschiebt Vieh
        { $who } fälscht Brandzeichen
told-longhorn =
    { $who } fängt ein Longhorn ein.
    { $who } überredet ein Longhorn zum Mitkommen.
    .headline = { $who } wirft das Lasso
told-longhorns =
    { $who } liefert { $herd } ab.
    { $who } bringt { $herd } ans Ziel.
    .headline =
        Longhorns lohnen sich für { $who }
        { $who } bringt Ausreißer heim
        { $who } liefert
told-shop =
    { $who } kauft ein: { $items }.
    { $who } lässt { $money } im Laden ({ $items }).
    { $who } deckt sich ein ({ $items }).
    { $who } legt dem Krämer { $money } auf den Tresen: { $items }.
    { $who } gönnt sich neue Ausrüstung: { $items }.
    .headline =
        { $who } rüstet auf
        { $who } beglückt den Krämer
        { $who } geht einkaufen
told-heal =
    { $who } lässt sich beim Arzt das Blei entfernen.
    { $who } lässt sich verarzten.
    { $who } lässt sich zusammenflicken.
    .headline = { $who } geht zum Arzt
told-work =
    { $who } geht ehrlicher Arbeit nach.
    { $who } verdient sich etwas dazu.
    { $who } arbeitet für Tagelohn.
    .headline =
        Ehrliche Arbeit für { $who }
        { $who } packt mit an
told-goal =
    { $who } erfüllt die Aufgabe *{ $title }*.
    { $who } macht einen alten Vorsatz wahr: *{ $title }*.
    { $who } hat ein neues Kapitel für die Memoiren: *{ $title }*.
    { $who } hakt die Aufgabe *{ $title }* ab.
    .headline =
        { $who } macht dem Namen Ehre
        { $who } schreibt Geschichte
told-fame =
    { $who } holt mit einem Kniff { $lp } LP heraus (*{ $power }*).
    { $who } schüttelt { $lp } LP aus dem Ärmel (*{ $power }*).
    .headline = Man spricht über { $who }
told-ride =
    { $who } sattelt und taucht { $at } wieder auf.
    { $who } steigt { $at } aus dem Sattel.
    { $who } macht { $at } Rast.
    .headline =
        { $who } ist unterwegs
        Ein Tag im Sattel für { $who }
told-rail =
    { $who } nimmt den Zug, mit Fahrkarte, und landet { $at }.
    { $who } reist mit der Bahn und taucht { $at } wieder auf.
    .headline = { $who } reist bequem
told-quiet =
    { $who } lässt es ruhig angehen.
    { $who } macht heute keine Schlagzeilen.
    .headline = { $who } hält die Füße still
told-cast = { $who } ist { $character }.
    .headline =
        Fremde in der Stadt
        Die Postkutsche ist da

## The race

told-lead =
    { $who } nimmt { $rival } die Führung ab, mit jetzt { $lp } LP.
    { $who } zieht an { $rival } vorbei und führt mit { $lp } LP.
    { $rival } ist überholt: Mit { $lp } LP führt jetzt { $who }.
    .headline =
        { $who } übernimmt die Führung
        { $who } überholt { $rival }
        Vorn liegt jetzt { $who }
told-lead-back =
    { $who } holt sich die Führung von { $rival } zurück, mit { $lp } LP.
    { $who } hat jetzt { $lp } LP und liegt wieder vor { $rival }.
    { $rival } muss die Spitze räumen: { $who } liegt mit { $lp } LP wieder vorn.
    Schon führt wieder { $who }: { $lp } LP reichen, um { $rival } zu überholen.
    { $who } zieht an { $rival } vorbei und steht mit { $lp } LP erneut ganz oben.
    .headline =
        { $who } ist wieder vorn
        { $who } holt sich die Führung zurück
        { $who } steht wieder ganz oben
told-level =
    { $who } zieht an der Spitze mit { $rival } gleich, beide haben { $lp } LP.
    { $who } hat { $rival } eingeholt: Es steht { $lp } zu { $lp }.
    .headline =
        { $who } zieht gleich
        { $who } schließt zur Spitze auf
told-lead-first = { $who } liegt vorn, mit { $lp } LP.
    .headline =
        { $who } gibt das Tempo vor
        { $who } setzt sich ab
told-lead-black = Der **Mann in Schwarz** führt, mit { $lp } LP.
    .headline = Der Mann in Schwarz liegt vorn
told-near = { $who } führt { $lp } zu { $second }, und bei { $target } LP beginnt der Endspurt.
    .headline = { $who } sieht schon das Ziel
told-hoard =
    { $who } hat jetzt { $tokens }: verdeckte LP für die Schlusswertung.
    { $who } besitzt { $tokens }. Was das wert ist, zeigt sich erst am Ende.
    Der Punktestand verrät nicht alles: { $who } hat { $tokens } in der Hinterhand.
    .headline = { $who } hat noch etwas im Ärmel
told-end = { $who } hat die Marke von { $target } LP erreicht, die nächste Runde ist die letzte. Danach zählen auch verdeckte Chips, Ausrüstung und Geld.
    .headline =
        { $who } eröffnet den Endspurt
        { $who } läutet das Ende ein
told-end-black = Der **Mann in Schwarz** hat { $target } LP erreicht. Die nächste Runde wird die letzte.
    .headline = Der Mann in Schwarz läutet das Ende ein
told-last-round = **Die letzte Runde beginnt.**

## How the game was won

verdict-ahead = { $who } lag schon vor der Schlusswertung vorn, mit { $lp } LP.
verdict-behind = Nach der letzten Runde hatte { $rival } { $lead } LP und { $who } { $lp }.
verdict-source = Den Grundstein zum Sieg legte { $source }.
verdict-bonus =
    Dann brachte die Schlusswertung { $who } noch { $bonus } LP{ $share ->
        [net] , nach Abzug der Verletzungen
        [all] {" "}für { $source }
       *[part] , davon { $most } für { $source }
    }.
verdict-tie = { $rival } kam auf dieselbe Summe, doch bei Gleichstand gewinnt, wer mehr Marschall- oder Wanted-Punkte hat, dann mehr Nuggets, dann weniger Verletzungen.
verdict-leap =
    Den größten Sprung machte { $who }: { $bonus } LP{ $share ->
        [net] , nach Abzug der Verletzungen
        [all] {" "}für { $source }
       *[part] , davon { $most } für { $source }
    }.

## The Man in Black

told-black-duel =
    Der **Mann in Schwarz** fordert { $who } zum Duell und gewinnt ({ $cards }).
    Der **Mann in Schwarz** findet { $who } { $at } und zieht zuerst ({ $cards }).
    .headline =
        Der Mann in Schwarz besiegt { $who }
        Der Mann in Schwarz findet { $who }
        { $who } unterliegt dem Mann in Schwarz
told-black-rob = Der **Mann in Schwarz** raubt { $who } aus und bedankt sich nicht ({ $cards }).
    .headline = Der Mann in Schwarz raubt { $who } aus
told-black-repelled =
    Der **Mann in Schwarz** kommt zu { $who } und hat es dann eilig ({ $cards }).
    Der **Mann in Schwarz** sucht Streit mit { $who } und verliert ihn ({ $cards }).
    .headline = { $who } jagt den Mann in Schwarz davon
told-black-beaten = { $who } legt sich mit dem **Mann in Schwarz** an und gewinnt ({ $cards }).
    .headline = { $who } besiegt den Mann in Schwarz
told-black-stands = { $who } legt sich mit dem **Mann in Schwarz** an. Er ist so gut, wie man sagt ({ $cards }).
    .headline = Der Mann in Schwarz weicht nicht
told-black-poker-open = Der **Mann in Schwarz** setzt sich an den Pokertisch.
told-black-open = { $who } und der **Mann in Schwarz** stehen sich gegenüber.
told-black-bandit =
    Der **Mann in Schwarz** erledigt einen Banditen.
    Ein Bandit begegnet dem **Mann in Schwarz**. Es dauert nicht lange.
    Der **Mann in Schwarz** hebt ein Banditenversteck aus.
    .headline = Der Mann in Schwarz geht auf die Jagd
told-black-poker-won =
    Der **Mann in Schwarz** kommt zum Pokern in die Stadt, und niemand schlägt ihn.
    Beim Poker ist dem **Mann in Schwarz** niemand gewachsen.
    .headline = Der Mann in Schwarz hat die Karten in der Hand
told-black-poker-lost = { $who } schlägt den **Mann in Schwarz** beim Poker ({ $hand }).
    .headline = { $who } pokert besser als der Mann in Schwarz
told-black-idle =
    Der **Mann in Schwarz** reitet vorbei und trifft niemanden an.
    Der **Mann in Schwarz** wird auf einem Hügel gesehen.
    .headline = Ein Reiter am Horizont

## What is remembered. $nth is "dritte" where $count is 3.

remark-again =
    Es ist das { $nth } Mal, { $rival } kennt den Ablauf.
    Man kennt sich: Es ist schon der { $nth } Überfall.
    .headline =
        { $who } raubt { $rival } schon wieder aus
        { $who } holt sich Nachschlag
remark-revenge =
    Das ist die Quittung für { $wrong }.
    Das ist die Revanche für { $wrong }.
    So büßt { $rival } für { $wrong }.
    .headline =
        { $who } rächt sich an { $rival }
        { $who } zahlt es { $rival } heim
wrong-rob = den Überfall
wrong-duel = das letzte Duell
wrong-arrest = die Verhaftung
remark-bank-soft =
    Nach { $count } Überfällen hat die Bank noch keinen einzigen abgewehrt.
    Das macht { $count } Banküberfälle, und alle sind geglückt.
remark-bank-hard = Das macht { $count } Banküberfälle, und alle sind gescheitert.
remark-bank-held = Von { $count } Überfällen ist es der erste, den die Bank abwehrt.
    .headline = Ausgerechnet { $who } scheitert an der Bank
remark-bank-cracked = Erst der { $nth } Überfall der Partie knackt den Tresor.
    .headline = { $who } knackt endlich die Bank
remark-streak =
    Damit hat { $who } { $count } Kämpfe in Folge gewonnen.
    Für { $who } ist es der { $nth } Sieg hintereinander.
remark-cell-again =
    Für { $culprit } ist es der { $nth } Aufenthalt, die Pritsche ist noch warm.
    { $culprit } kennt den Weg, es ist schon der { $nth } Besuch.
remark-bounty-gone =
    { $culprit } verliert alle { $count } Wanted-Punkte und damit eine sichere LP-Quelle.
    Die Haft kostet { $culprit } { $count } Wanted-Punkte.
remark-fresh =
    Dabei hatte { $culprit } die Beute kaum gezählt.
    Lange hatte { $culprit } also nichts von der Beute.
remark-spoils =
    Gewonnene Einsätze bringen { $who } { $tokens }, also verdeckte LP.
    Nebenbei erzockt sich { $who } { $tokens } für die Schlusswertung.
    .headline =
        { $who } zockt um Ruhm
        Für { $who } geht es beim Faro um mehr als Geld
remark-retry = Es ist heute schon der zweite Anlauf des Sheriffs.
remark-power = Das ist der Preis für einen Kniff (*{ $power }*).
remark-bets = Die Einsätze: { $bets }.
remark-guests =
    { $others } { $guests ->
        [one] sitzt
       *[other] sitzen
    } mit am Tisch.
    Auch { $others } { $guests ->
        [one] zockt
       *[other] zocken
    } mit.
    { $others } { $guests ->
        [one] steigt
       *[other] steigen
    } mit ein.
remark-fame =
    Das meiste davon brachte { $source }.
    Dahinter steckt vor allem { $source }.
    Am besten ausgezahlt hat sich { $source }.

## Where LP come from

fame-wanted = das Leben auf der Flucht
    .short = Flucht
fame-law = der Dienst am Gesetz
    .short = Marschall
fame-heists = das Ausrauben von Bank oder Zug
    .short = Überfall
fame-fights = so manche Schießerei
    .short = Kampf
fame-gold = der Goldverkauf
    .short = Gold
fame-cards = das Zocken
    .short = Zocken
fame-cabaret = das Feiern im Cabaret
    .short = Cabaret
fame-cattle = der Viehtrieb
    .short = Vieh
fame-frontier = das Erkunden der Frontier
    .short = Frontier
fame-stories = so manche Storykarte
    .short = Story
fame-goals = so manche erfüllte Aufgabe
    .short = Aufgabe
fame-tricks = so mancher Bonus von Karten und Ausrüstung
    .short = Bonus

## Parts

chronicle-then = { $first } und { $next }
chronicle-card-of = { $card } von { $who }
chronicle-counts-as = { $card }, geschwächt zu { $rank }
chronicle-beats = { $winner } schlägt { $loser }
chronicle-unopposed = { $who } spielt keine Karte
chronicle-prize =
    { $count ->
        [one] { $prize }
       *[other] je { $prize }
    } für { $names }
chronicle-herd = Vieh
chronicle-arrivals =
    Aufgetaucht: { $things }{ $at }.
    Gesichtet: { $things }{ $at }.
    Neu in der Gegend: { $things }{ $at }.
chronicle-nothing = Neues taucht diesmal nicht auf.
chronicle-sheriff-rides = Der Sheriff reitet aus.
chronicle-quip = 💬 { $who }: „{ $line }“
chronicle-mp = { $change } Marschall
chronicle-wp = { $change } Wanted
chronicle-gp = { $change } Zocker
chronicle-cattle = das Vieh
chronicle-more = { $count } weitere Dinge
chronicle-no-hand = ohne aufzudecken
chronicle-somewhere = unterwegs
chronicle-unknown = Unbekannt
chronicle-times =
    { $count ->
        [1] einmal
        [2] zweimal
        [3] dreimal
       *[other] { $count }-mal
    }
chronicle-deals =
    { $count ->
        [1] eine Runde
        [2] zwei Runden
        [3] drei Runden
        [4] vier Runden
       *[other] { $count } Runden
    }
chronicle-nth =
    { $count ->
        [2] zweite
        [3] dritte
        [4] vierte
        [5] fünfte
        [8] achte
        [6] sechste
        [7] siebte
       *[other] soundsovielte
    }
chronicle-details = Details
chronicle-playing = 🤠 { $who } spielt gerade.
chronicle-away = Seit du zuletzt gespielt hast: { $changes }.
