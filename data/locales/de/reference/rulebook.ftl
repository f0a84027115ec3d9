### The rulebook, for `/rules`. After a change to the English, write docs/rules.md again with
### `python -m render.words.reference.rulebook > docs/rules.md`. A line break inside a rule reads as a space.

-ruling = [Auslegung]
-async = [asynchron]
-printed = Wie gedruckt:

## SET

chapter-SET = Aufbau
rule-SET-1 =
    Zwei bis sechs Personen liefern sich ein Rennen um 15, 20 oder 25 LP.
    .title = Spielerzahl und Ziel
rule-SET-2 =
    Der Trading Post führt eine zufällige Waffenart, eine Reittierart und einige Arten Zubehör: 2,
    wenn 13–14 Arten von Gegenständen im Spiel sind, 3 bei 15–17, 4 ab 18. Der General Store führt
    den Rest. Promo-Gegenstände gibt es in beiden Läden; für den Trading Post werden sie nie
    ausgelost.
    .title = Das Angebot der Läden
rule-SET-3 =
    Jedes der fünf alternativen Kartenpaare aus Ante Up kann die Grundkarten mit gleichem Wert und
    gleicher Farbe ersetzen. Voreingestellt sind alle fünf.
    .title = Alternativkarten
rule-SET-4 =
    Auf jedes Frontier-Feld kommt ein zufälliger Frontier-Chip, mit der Zahl nach oben. Der Zug
    beginnt an seinem ersten Halt. Die Viehchips liegen gemischt auf der Ranch ihrer Farbe. Die
    Storykarten bilden zwei Stapel.
    .title = Chips, Zug und Storys
rule-SET-5 =
    Ereignismarker kommen auf Feld 5 des Zockerwegs, der Marschall-Karriere und des Wanted-Pfads
    sowie auf jedes fünfte LP-Feld vor dem Ziel. Der deutsche Wortlaut könnte das Ziel einschließen,
    doch die Schachtel enthält 7 Marker { -ruling }.
    .title = Ereignismarker
rule-SET-6 =
    Je zwei Personen (aufgerundet) wird ein Ereignis abgehandelt, ohne den Sheriff zu bewegen. Lässt
    eines die Wahl, entscheidet der Zufall { -ruling }.
    .title = Erste Ereignisse
rule-SET-7 =
    Du bekommst zwei Charaktere, behältst einen und nimmst seine Startausrüstung und sein Startfeld.
    Startpunkte auf den Leisten bringen keine Belohnungen, außer Soapy Smiths Zockerpunkt; die
    Sofortwirkungen von Startgegenständen gelten. Alle wählen gleichzeitig { -async }. { -printed }
    dieselbe Wahl, offen am Tisch; der Bot fragt immer gleichzeitig.
    .title = Charakterwahl
rule-SET-8 =
    Ein Ereignischip auf einem Startfeld kommt aus dem Spiel, ein Bandit dort zurück in den Vorrat;
    ein High Roller und lose Nuggets bleiben { -ruling }. Der Sheriff beginnt auf D4. Die Verstecke
    werden nach EVENT-2 mit Banditen besetzt.
    .title = Sheriff und Banditen
rule-SET-9 =
    Es beginnt, wer die meisten Wanted-Punkte hat; bei Gleichstand oder wenn niemand gesucht wird,
    entscheidet das Los. Die übrige Reihenfolge ist zufällig.
    .title = Wer beginnt

## TURN

chapter-TURN = Ein Spielzug
rule-TURN-1 =
    Die Startphase, der Reihe nach: Der Zug fährt zum nächsten Halt; Wirkungen zu Beginn des
    Spielzugs; Einkommen von 20 $, zwei Karten oder 10 $ und einer Karte; Wahl der aktiven Waffe und
    des aktiven Reittiers. Beide bleiben, wie sie waren; bis zur ersten Aktion darfst du sie je
    einmal wechseln { -async }. Wirfst du das aktive Stück ab, rückt ein anderes sofort nach
    { -ruling }. { -printed } Beides wählst du direkt nach dem Einkommen; der Bot bietet stattdessen
    immer den Wechsel an, was aufs Gleiche hinausläuft.
    .title = Startphase, Einkommen
rule-TURN-2 =
    Du hast bis zu drei Aktionen: eine Bewegung, eine Ortsaktion, die Aktion einer Karte, eines
    Gegenstands oder deines Charakters oder einen Kampf gegen einen Mitspieler. Du darfst Aktionen
    wiederholen, sofern keine Regel es verbietet. Ist keine Aktion übrig, endet der Spielzug von
    selbst. Aktionen, die du außerhalb deiner Aktionsphase erhältst, verfallen, und eine Aktion, die
    nichts bewirken könnte, wird nicht angeboten { -ruling }.
    .title = Drei Aktionen
rule-TURN-3 =
    Das Ende, der Reihe nach: Wirkungen am Ende des Spielzugs; eine volle Story abhandeln; bis zum
    Handlimit abwerfen; wer gesucht wird, wertet seine Reihe; END-1 prüfen.
    .title = Ende des Spielzugs
rule-TURN-4 =
    Eine Karte, die du für ihre Aktion oder Reaktion nutzt, wird abgeworfen; auf den Ablagestapel
    kommt sie erst am Ende des Spielzugs, damit keine Endlosschleife entsteht { -ruling }.
    Reaktionen und Boni kosten keine Aktion. Du darfst beliebig viele Reaktionen nutzen, aber je
    Auslöser oder Kampf nur eine jeder Art (FAQ). Ein leerer Nachziehstapel wird aus der Ablage neu
    gemischt; sind beide leer, geht es mit den vorhandenen Karten weiter { -ruling }.
    .title = Aktionen, Reaktionen und Boni auf Karten
rule-TURN-5 =
    Die Fähigkeit deines Charakters wirkt nur, solange du mindestens 5 LP hast, und muss
    freigeschaltet sein, bevor die betreffende Aktion beginnt.
    .title = Fähigkeiten der Charaktere
rule-TURN-6 =
    Hast du die Wahl zwischen Strafen, nimmst du eine, die du ganz bezahlen kannst; eine Verletzung
    geht immer, und bei Annie Oakley auch das Abwerfen mit leerer Hand. Geht keine, passiert nichts
    { -ruling }. Abgeworfen wird, bevor gezogen wird, und wer gesucht wird, bekommt Marschall-Punkte
    allein nicht angeboten { -ruling }. Belohnungen für mehrere werden gleichzeitig gewählt und in
    Spielreihenfolge genommen { -async }. { -printed } Du wählst, wenn dein Anteil an der Reihe ist.
    .title = Belohnungen und Strafen
rule-TURN-7 =
    In fremden Spielzügen entscheidest du über alle freiwilligen Kartenwirkungen zusammen mit deiner
    Karte oder deinem Einsatz. Als Gast bei Poker oder Faro legst du auch vorab fest, ob du auf dem
    Zockerweg Karten oder Geld nimmst. Ob später noch eine Frage kommt, hängt nie von deiner Hand ab
    { -async }. { -printed } Über Reaktionen und Belohnungen entscheidest du, wenn es so weit ist.
    Im Kampf und nach einem Gewinn beim Zocken fragt der Bot dann alle, die eine passende Karte
    haben könnten, ob sie sie haben oder nicht. Ebenso vor dem Ende des Spielzugs, wenn die letzte
    Aktion auf jemand anderen warten musste.
    .title = Wirkungen in fremden Spielzügen
rule-TURN-8 =
    Muss die letzte Aktion oder das Ende deines Spielzugs auf eine andere Person warten, wirst du
    vorher gefragt, was folgen könnte: Beute, Preis, freiwillige Wirkungen, eine Storyscheibe, der
    Ritt des Sheriffs nach einer Story und welche Karten du für das Handlimit abwerfen würdest. Jede
    Antwort gilt nur, wenn es dazu kommt, und abgeworfen wird nur, was nötig ist. Was sich nicht
    absehen ließ, wird gefragt, wenn es so weit ist { -async }. { -printed } Du entscheidest alles,
    wenn es so weit ist.
    .title = Vor dem Warten entscheiden

## LIM

chapter-LIM = Limits
rule-LIM-1 =
    Du besitzt höchstens 120 $, 4 Nuggets, 3 Verletzungen, 1 Viehchip und 3 Stück Zubehör. Was
    darüber hinausgeht, verfällt; auch eine vierte Verletzung löst aber Wirkungen aus, die bei
    Verletzungen greifen. Sinkt ein Limit, verfällt der Überschuss sofort. Du kaufst und raubst
    nichts, was du nicht tragen kannst, und ein Gegenstand, den du schon hast, oder ein leerer
    Vorrat bringt nichts { -ruling }.
    .title = Was du tragen kannst
rule-LIM-2 =
    Das Handlimit ist 5 minus deine Verletzungen. Es wird nur am Ende deines eigenen Spielzugs
    geprüft.
    .title = Handlimit
rule-LIM-3 =
    Du behältst höchstens 3 Legendenchips und gibst die niedrigsten zurück.
    Jeder bringt am Spielende die LP auf seiner Rückseite (END-2).
    .title = Legendenchips
rule-LIM-4 =
    Geld und LP fallen nie unter 0. Geld gibt es nur in Schritten von 10 $: „Die Hälfte“ wird auf
    volle 10 $ aufgerundet, ein geteilter Pott abgerundet.
    .title = Geld und Runden
rule-LIM-5 =
    Nur du kennst deine Handkarten, die Werte deiner Legendenchips, die Belohnung deines Viehchips,
    deine Aufgaben und jede noch nicht aufgedeckte Wahl. Niemand kennt die Reihenfolge der Stapel
    und die Rückseiten der Chips. Was gezogen, verdeckt gespielt, beim Aussteigen behalten,
    übergeben, zurückgelegt oder angesehen wurde, bleibt geheim, bis eine Regel es zeigt; das gilt
    auch für die ungespielten Karten von NSC und Dealer und die nicht aufgedeckten beim Faro. Die
    Ablage ist offen; darum kommen die ungespielten Karten des Dealers unter den Stapel, und eine
    Karte, die für einen ablehnenden Gast bereitlag, kommt wieder obenauf { -ruling }. Geld,
    Gegenstände, Leisten und die Zahl der Handkarten sind öffentlich. Antworten mehrere
    gleichzeitig, sieht der Tisch nur, wer schon geantwortet hat.
    .title = Geheimnisse

## MOVE

chapter-MOVE = Bewegung
rule-MOVE-1 =
    Eine Bewegung bringt dich bis zu 2 Schritte weit oder so weit, wie dein aktives Reittier läuft.
    Jedes Longhorn kostet dich 1 Schritt; 1 Schritt bleibt dir immer. Tafelberge darfst du nicht
    betreten. Du darfst auch hinaus und auf dein eigenes Feld zurück; angeboten wird das nur, wo das
    Ankommen etwas bringt, etwa ein loses Nugget oder eine Ablieferung.
    .title = Bewegung, Tempo
rule-MOVE-2 =
    Betrittst du ein Feld mit einem Banditen, Schurken oder Goldschürfer, endet jede Bewegung, und
    ein Kampf beginnt. Du wählst ein Ziel, und der Weg dorthin umgeht solche Felder.
    .title = Auf Gegner treffen
rule-MOVE-3 =
    Wer gesucht wird, darf das Feld des Sheriffs nicht betreten. Wirst du erst dort zum Gesuchten,
    löst das keine Verhaftung aus.
    .title = Das Feld des Sheriffs
rule-MOVE-4 =
    Zusätzliche Schritte „nach einer Bewegung“ gehören zu dieser Bewegung und entfallen, wenn MOVE-2
    sie gestoppt hat { -ruling }. Versetzt dich eine andere Wirkung, ist das keine Bewegung und löst
    nichts aus, was auf eine Bewegung folgt.
    .title = Zusätzliche Schritte
rule-MOVE-5 =
    Am Ende einer Bewegung, nach einem etwaigen Kampf, hebst du ohne Nachfrage so viele lose Nuggets
    auf, wie du tragen kannst { -ruling }, und darfst Vieh und Longhorns abliefern. Nichts davon
    kostet eine Aktion.
    .title = Bei der Ankunft, lose Nuggets
rule-MOVE-6 =
    Von einem Bahnhof bringen dich eine Aktion und 10 $ zum anderen Bahnhof und von dort bis zu
    deinem vollen Tempo weiter; Longhorns bremsen diesen Ritt { -ruling }. Das gilt als eine
    Bewegung.
    .title = Mit dem Zug reisen
rule-MOVE-7 =
    An einem Ende eines Bergpasses bringt dich eine Aktion ans andere Ende und nicht weiter. Das
    gilt als eine Bewegung, also dürfen zusätzliche Schritte folgen { -ruling }.
    .title = Bergpässe, Pfadaktion
rule-MOVE-8 =
    Den Zielbahnhof, das andere Ende eines Passes und jedes Feld, auf das dich eine Wirkung schickt,
    betrittst du; MOVE-2 und MOVE-3 gelten also. Ins Büro des Marschalls gebracht zu werden, ist
    kein Betreten { -ruling }.
    .title = Ein Feld betreten

## LOC

chapter-LOC = Ortsaktionen
rule-LOC-1 =
    Arbeiten, auf jedem Feld mit einem Ort oder dem Zug: Du erhältst 10 $.
    .title = Arbeiten
rule-LOC-2 =
    Einkaufen, in einem Laden: Kauf und verbessere beliebig viele Gegenstände aus seinem Angebot.
    Das Verbessern kostet den Preis noch einmal. Du besitzt jeden Gegenstand höchstens einmal. Eine
    neue Waffe oder ein neues Reittier darf sofort aktiv werden. Was du in einem fremden Spielzug
    bekommst, löst das Bisherige frühestens nach TURN-1 ab { -ruling }.
    .title = Einkaufen: kaufen und verbessern
rule-LOC-3 =
    Schürfen, an einer Mine: Wirf zwei Schürfwürfel. Ein Nugget bringt ein Nugget, Abraum 10 $,
    Goldstaub 10 $ und einen weiteren Wurf, Kies nichts.
    .title = Nach Gold schürfen
rule-LOC-4 =
    Einzahlen, in der Bank: Jedes verkaufte Nugget bringt 20 $ und 1 LP. Echte Nuggets werden vor
    Karten verkauft, die als Nugget gelten { -ruling }.
    .title = Einzahlen: Nuggets verkaufen
rule-LOC-5 =
    Banküberfall: Kämpfe gegen einen Bewacher mit 3 Kampfkarten. Ein Sieg bringt 3 Wanted-Punkte und
    80 $, eine Niederlage 1 Wanted-Punkt.
    .title = Banküberfall
rule-LOC-6 =
    Feiern, im Cabaret: Kauf beliebig viele LP für je 30 $.
    .title = Im Cabaret feiern
rule-LOC-7 =
    Heilen, beim Arzt: Zahl 10 $, leg alle Verletzungen ab und zieh für jede eine Karte.
    .title = Beim Arzt heilen
rule-LOC-8 =
    Frontier, auf einem Feld mit Frontier-Chip: Wirf Karten ab, die mindestens so viel wert sind wie
    die Zahl des Feldes plus die des Chips (2–10 wie aufgedruckt, Bildkarten 10, Ass 11). Nimm die
    Belohnung des Chips; er kommt aus dem Spiel.
    .title = Die Frontier erkunden
rule-LOC-9 =
    Zugüberfall, auf dem Feld des Zuges: Zieh eine Zugbegegnung und folge ihr. Ihr Bewacher ist ein
    NSC; eine Niederlage bringt die Strafe der Begegnung zusätzlich zu FIGHT-6.
    .title = Zugüberfall
rule-LOC-10 =
    Du versuchst je Spielzug höchstens einen Überfall, ob auf Bank oder Zug. (Das deutsche Heft
    begrenzt den Zugüberfall; die späteren Complete Rules fassen beide Grenzen zusammen.)
    .title = Ein Überfall je Spielzug

## COW

chapter-COW = Vieh und Longhorns
rule-COW-1 =
    Vieh aufnehmen, eine Aktion auf einer Ranch, wenn du keinen Viehchip hast: Nimm einen zufälligen
    ihrer Chips.
    .title = Vieh aufnehmen
rule-COW-2 =
    Viehtreiben, am Ende einer Bewegung an einem Bahnhof: 1 Marschall-Punkt und die Belohnung des
    Chips. Wer gesucht wird, erhält nur die Belohnung { -ruling }.
    .title = Viehtreiben
rule-COW-3 =
    Viehdiebstahl, am Ende einer Bewegung auf einer Ranch anderer Farbe oder im Schurkencamp: 1
    Wanted-Punkt und die Belohnung des Chips. Steht ein Schurke im Camp, wählst du, ob du vor oder
    nach dem Kampf ablieferst. Ein abgelieferter oder verlorener Chip wird auf seiner Ranch wieder
    eingemischt.
    .title = Viehdiebstahl
rule-COW-4 =
    Ein Longhorn erhältst du durch eine Aktion auf seinem Feld, durch einen Frontier-Chip oder durch
    Raub. Du darfst beliebig viele mitführen, auch neben einem Viehchip.
    .title = Ein Longhorn einfangen
rule-COW-5 =
    Am Ende einer Bewegung auf einer Ranch, an einem Bahnhof oder im Schurkencamp bringt jedes
    abgelieferte Longhorn 1 LP und 30 $, aber keinen Marschall- oder Wanted-Punkt.
    .title = Longhorns abliefern

## FIGHT

chapter-FIGHT = Kämpfe
rule-FIGHT-1 =
    Jede Seite legt verdeckt eine Karte, und der höhere Wert gewinnt (2 ist niedrig, das Ass hoch).
    Die Reihenfolge: Wirkungen zu Kampfbeginn, Karte legen, aufdecken, Boni und Fähigkeiten,
    Reaktionen, Wirkung der Kampfkarte, Ergebnis. Ein Bonus, auch die Schießerei, kommt also vor
    jeder Reaktion. Kein Wert sinkt unter 2. Gespielte Karten werden abgeworfen.
    .title = Ablauf eines Kampfes
rule-FIGHT-2 =
    Zum Angreifen brauchst du eine Karte und auf deinem Feld ein Ziel, das du in diesem Spielzug
    noch nicht angegriffen hast. Wer angreift, gewinnt Gleichstände, auch wenn beide eine Fähigkeit
    dafür haben { -ruling }. Wer verteidigt, darf aufgeben und verliert dann, ebenso ohne Karte. Wer
    angreift, wirft die gelegte Karte trotzdem ab. Sie wirkt nicht als gespielte Karte, und es zählt
    als gewonnener und verlorener Kampf { -ruling }.
    .title = Mitspieler angreifen, Gleichstand
rule-FIGHT-3 =
    Duell: Gewinnst du als Angreifer, erhältst du 2 LP. Verhaftung, als Marschall gegen einen
    Gesuchten: Gewinnst du, erhältst du 1 Marschall-Punkt, und dein Ziel wird verhaftet. Eine
    erfolgreiche Verteidigung bringt nichts ein.
    .title = Duell und Verhaftung
rule-FIGHT-4 =
    Raub: Gewinnst du als Angreifer, erhältst du 1 Wanted-Punkt, nimmst deinem Ziel die Hälfte des
    Geldes oder der Nuggets ab (aufgerundet) und darfst dazu seinen Viehchip oder ein Longhorn
    nehmen. Was du nicht tragen kannst, behält das Opfer { -ruling }.
    .title = Raub
rule-FIGHT-5 =
    Ein NSC zieht seine Zahl an Kampfkarten und spielt eine davon: ein Bandit 2, der Bewacher der
    Bank 3, der Sheriff 4, Chips und Begegnungen wie angegeben. Er gewinnt Gleichstände, und die
    Wirkung seiner Karte gilt, egal wer gewinnt. Die gezogenen Karten kommen gemischt unter den
    Kampfstapel. Du kannst den Kampf nicht ablehnen; ohne Karte verlierst du, und es wird keine
    Kampfkarte gespielt { -ruling }.
    .title = Kampf gegen Banditen, Bewacher und andere NSC
rule-FIGHT-6 =
    Verlierst du einen Kampf, erhältst du 1 Verletzung und ziehst 1 Karte.
    .title = Niederlage, Verletzungen
rule-FIGHT-7 =
    Ein Sieg über einen Banditen bringt 1 LP oder, wenn du nicht gesucht wirst, wahlweise 1
    Marschall-Punkt. Ein Sieg über einen Schurken oder Goldschürfer bringt die Belohnung des Chips;
    ein zweiter Kampf folgt nur auf einen Sieg { -ruling }. Ob Sieg oder Niederlage: Der NSC
    verlässt den Spielplan.
    .title = Sieg über Banditen und Schurken
rule-FIGHT-8 =
    Der Bot wählt die Karte eines NSC, ohne deine Hand oder deine Karte zu sehen { -async }.
    { -printed } Die Person zu deiner Rechten wählt sie; das gibt es auch als eigene Spieloption.
    Der Mann in Schwarz braucht niemanden (MIB-2).
    .title = Wer die Karte des NSC wählt
rule-FIGHT-9 =
    Im Kampf zwischen Mitspielern halten beide ihre freiwilligen Wirkungen schon mit der Karte
    bereit und werden nach dem Aufdecken nicht mehr gefragt. Wer zurückliegt, verbraucht die nächste
    bereitgehaltene Wirkung, bis keine mehr hilft: zuerst die sicheren, und nur wenn sie die Führung
    bringen; sonst die Schießerei, solange noch keine Reaktion gespielt wurde; dann die vom Zufall
    abhängigen (Derringer, Karabiner). Gezeigt wird nur, was verbraucht wurde. Wer angreift, handelt
    die Wirkungen zu Kampfbeginn ab und legt zuerst, darf aber die letzte Karte nicht an Annie
    Oakley verlieren; wer verteidigt, erledigt alles in einem Schritt, und sein Gewehr sieht die
    gegnerische Hand so, wie sie vor dem Legen war. Gegen einen NSC hältst du Wirkungen in fremden
    Spielzügen ebenso bereit; im eigenen wirst du nach dem Aufdecken gefragt { -async }.
    { -printed } Die Wirkungen beider Seiten zu Kampfbeginn kommen vor beiden Karten, nichts wird
    bereitgehalten, und nach dem Aufdecken wird gefragt, wer zurückliegt, so lange, bis er passt.
    .title = Wirkungen vorab bereithalten
rule-FIGHT-10 =
    In einem annullierten Kampf werden beide Karten abgeworfen, und niemand gewinnt; die Schießerei
    kommt der Wirkung der Kampfkarte zuvor. Dann legen beide Seiten neu, ohne erneute Wirkungen zu
    Kampfbeginn. Wer keine Karte hat, verliert; haben beide keine, gewinnt der Angreifer. Der NSC
    des Bots annulliert nur einen Kampf, den er verlieren würde { -ruling }.
    .title = Annullierte Kämpfe

## LAW

chapter-LAW = Sheriff und Verhaftung
rule-LAW-1 =
    Der Sheriff bewegt sich nur, solange jemand gesucht wird. Wer die Wirkung abhandelt, wählt
    seinen Weg. Für ihn liegen die beiden Bahnhöfe nur einen Schritt auseinander, ebenso die Enden
    jedes Passes. Banditen und Chips halten ihn nicht auf. Setzt ihn eine Wirkung auf ein Feld,
    betritt er es; bleibt er stehen, betritt er nichts. Zu Gesuchten auf seinem eigenen Feld kommt er
    mit einem Schritt hinaus und einem zurück { -ruling }.
    .title = Den Sheriff bewegen
rule-LAW-2 =
    Betritt er ein Feld mit Gesuchten, hält er an, und sie werfen je eine Karte ab. Wer ihn bewegt
    hat, wählt, gegen wen er kämpft. Diese Person darf als einzige Ausnahme von FIGHT-5 aufgeben,
    was als Niederlage zählt { -ruling }. Eine Niederlage bedeutet Verhaftung. Er darf je Spielzug
    beliebig viele Verhaftungen versuchen.
    .title = Der Sheriff stellt Gesuchte
rule-LAW-3 =
    Wirst du verhaftet, verlierst du alle Wanted-Punkte, dein Vieh und deine Longhorns sowie die
    Hälfte deines Geldes und deiner Nuggets (aufgerundet). Du kommst mit dem Sheriff ins Büro des
    Spielplans, auf dem es geschah: D4 oder B4. Verletzung und Karte nach FIGHT-6 gibt es nur
    einmal. Eine Zugbegegnung kann jeden verhaften; ein Marschall behält dabei seine Punkte
    { -ruling }.
    .title = Verhaftet werden
rule-LAW-4 =
    Ein Sieg über den Sheriff bringt nichts ein. Er kehrt ins Büro dieses Spielplans zurück
    { -ruling }. Wird er in ein Büro gestellt, löst das keine Verhaftung aus { -ruling }.
    .title = Sieg über den Sheriff

## TRACK

chapter-TRACK = Die Leisten
rule-TRACK-1 =
    Die Felder 1–9 der Marschall-Karriere bringen beim Erreichen: 20 $, 20 $, 2 LP; 30 $, 30 $, 4
    LP; 40 $, 40 $, 6 LP.
    .title = Marschall-Karriere
rule-TRACK-2 =
    Auf den Feldern 2, 4, 6 und 8 des Wanted-Pfads ziehst du eine Karte. Am Ende deines Spielzugs
    erhältst du auf den Feldern 1–3 je 1 LP, auf 4–6 je 2 LP und auf 7–9 je 3 LP.
    .title = Wanted-Pfad
rule-TRACK-3 =
    In der Marschall-Karriere und auf dem Wanted-Pfad wird jeder Punkt über 9 zu 1 LP und zählt
    trotzdem als erhaltener Punkt.
    .title = Jenseits von Feld 9
rule-TRACK-4 =
    Marschall ist, wer Marschall-Punkte hat; gesucht wird, wer Wanted-Punkte hat. Ein Marschall, der
    Wanted-Punkte erhält, verliert seine Marschall-Punkte. Wer gesucht wird, kann keine
    Marschall-Punkte erhalten, außer durch eine Wirkung mit „auch wenn du gesucht wirst“, die alle
    Wanted-Punkte löscht. Wer auf eine Leiste zurückkehrt, verdient ihre Belohnungen erneut.
    .title = Marschall oder gesucht
rule-TRACK-5 =
    Die Felder 1–7 des Zockerwegs bringen: 10 $ oder eine Karte; 1 LP; 10 $ oder eine Karte; 1
    Legendenchip; 20 $ oder zwei Karten; 2 LP; 2 Legendenchips. Der Zockerweg steht allen offen.
    .title = Zockerweg
rule-TRACK-6 =
    Jeder Zockerpunkt über 7 bringt 2 Legendenchips. Die deutsche Spielhilfe nennt 2 LP; der
    Regeltext und der Spielplan nennen Chips { -ruling }.
    .title = Jenseits des Zockerwegs

## EVENT

chapter-EVENT = Ereignisse
rule-EVENT-1 =
    Wer einen Ereignismarker als Erster erreicht oder überschreitet, handelt das oberste Ereignis
    ab; der Marker kommt aus dem Spiel. Ereignisse warten, bis die laufende Aktion oder der Schritt
    des Spielzugs vorbei ist (FAQ; das Regelheft sagt „sofort“), und folgen dann der Reihe nach. Der
    Mann in Schwarz und die Schlusswertung lösen keine aus. Leere Stapel von Ereignissen,
    Begegnungen und Storys werden neu gemischt { -ruling }.
    .title = Wann Ereignisse eintreten
rule-EVENT-2 =
    Schurken, Goldschürfer, Longhorns und Banditen kommen nur auf ein Feld ohne Figur und ohne
    Ereignis- oder Frontier-Chip; andernfalls oder bei leerem Vorrat entfällt das Einsetzen. Der
    Zug, die Pässe und lose Nuggets besetzen kein Feld (Complete Rules).
    .title = Chips und Banditen einsetzen
rule-EVENT-3 =
    Ein High Roller kommt in einen Saloon, egal wer dort steht (Complete Rules); je Saloon höchstens
    einer.
    .title = High Roller einsetzen
rule-EVENT-4 =
    Ein bekämpfter Schurke oder Goldschürfer, ein herausgeforderter High Roller und ein
    abgeliefertes oder verlorenes Longhorn kommen zurück in den Vorrat.
    .title = Zurück in den Vorrat

## POKER

chapter-POKER = Poker
rule-POKER-1 =
    Eine Aktion auf einem Saloon-Feld. Du zahlst 10 $ Ante und ziehst eine Karte; alle in derselben
    Stadt dürfen das ebenfalls tun. Der Saloon legt 50 $ dazu. Poker, High Stakes Poker, Faro und
    das Herausfordern eines High Rollers gelten für alle Beteiligten als Zocken.
    .title = Eine Pokerrunde eröffnen
rule-POKER-2 =
    Steigt niemand ein, spielt ein Dealer zwei von 4 Karten vom Stapel und nutzt keine Boni
    { -ruling }. Der Bot wählt seine besten zwei { -async }. { -printed } Die Person zu deiner
    Rechten wählt sie, auch bei High Stakes und für einen High Roller.
    .title = Der Dealer
rule-POKER-3 =
    Drei Karten bilden den Flop. Du fügst genau zwei Handkarten hinzu oder deine einzige. Vier
    Karten ergeben weder Straße noch Flush { -ruling }.
    .title = Der Flop und deine zwei Karten
rule-POKER-4 =
    Von hoch nach niedrig: Fünfling, Straight Flush, Vierling, Full House, Flush, Straße, Drilling,
    zwei Paare, Paar, höchste Karte. Beikarten zählen, ein Ass ist in einer Straße hoch oder
    niedrig, und Farben entscheiden nie. Ein Falschspiel im Flop ist eine gewöhnliche 2.
    .title = Rangfolge der Pokerhände
rule-POKER-5 =
    Wer gewinnt, nimmt den Pott. Ist es dein Spielzug, wählst du dazu 1 LP oder 1 Zockerpunkt; sonst
    erhältst du 1 Zockerpunkt. Gewinnt der Dealer, ist der Pott verloren. Wer verliert, zieht eine
    Karte, und alle gezeigten Karten werden abgeworfen.
    .title = Den Pott gewinnen
rule-POKER-6 =
    In deinem Spielzug gewinnst du jeden Gleichstand, an dem du beteiligt bist, auch gegen den
    Dealer. Andere Gleichplatzierte erhalten je 1 Zockerpunkt und teilen den Pott; der Rest
    verfällt.
    .title = Gleichstand beim Poker
rule-POKER-7 =
    Die anderen werden gleichzeitig gefragt. Wer einsteigt, zahlt, zieht, sieht den Flop für sich
    allein und legt seine Karten, alles in einem Schritt. Wer die Runde eröffnet hat, legt zuletzt
    und weiß dann, wer mitspielt, oder nach TURN-8 zuerst { -async }. { -printed } Alle steigen im
    Uhrzeigersinn ein, der Flop wird offen gelegt, und dann legen alle ihre Karten.
    .title = Beim Poker einsteigen
rule-POKER-8 =
    Eine Aktion auf einem der drei Felder seines Saloons: einer gegen einen, 20 $ Ante, kein Geld
    vom Saloon. Du ziehst eine Karte; der Dealer zieht so viele, wie der Chip angibt, und gewinnt
    Gleichstände (so die veröffentlichten Zusammenfassungen; das stammt nicht aus dem deutschen
    Regelheft). Ein Sieg bringt das Ante zurück und die Belohnung des Chips anstelle von Pott und
    Punkt aus POKER-5; Gegenstände, Fähigkeiten und Karten wirken trotzdem. Verlierst du, ziehst du
    eine Karte.
    .title = Einen High Roller herausfordern

## HIGH

chapter-HIGH = High Stakes Poker (optional)
rule-HIGH-1 =
    Es ergänzt das gewöhnliche Poker und gilt als Poker. Eröffnet und eingestiegen wird wie dort,
    doch beim Einsteigen zahlst und ziehst du nur: Der Flop ist offen, und die Karten werden erst
    nach dem River gewählt. Der Saloon legt 40 $ dazu. Steigt niemand ein, zieht ein Dealer 5
    Karten.
    .title = High Stakes Poker eröffnen
rule-HIGH-2 =
    Nach dem Flop zahlst du weitere 20 $ oder steigst aus; wer eröffnet hat, entscheidet zuletzt.
    Die anderen entscheiden gleichzeitig { -async }. Wer nicht zahlen kann, steigt aus. Aussteigen
    zählt als Niederlage. Der Dealer steigt nie aus. { -printed } Einsteigen und Mitgehen laufen
    offen im Uhrzeigersinn.
    .title = Dabeibleiben oder aussteigen
rule-HIGH-3 =
    Sind alle bis auf eine Person ausgestiegen, gewinnt diese sofort, ohne noch etwas zu zahlen.
    .title = Als Einziger übrig
rule-HIGH-4 =
    Andernfalls legt das Haus 20 $ dazu (die 20 $ des Dealers sind dieselben 20 $ { -ruling }), und
    zwei weitere Karten werden aufgedeckt. Du nutzt genau zwei Handkarten (oder deine einzige) und
    die besten drei der fünf.
    .title = Turn und River
rule-HIGH-5 =
    Wer gewinnt, erhält den Pott, 1 Zockerpunkt und 1 LP, egal wessen Spielzug es ist. Gleichstände
    folgen POKER-6, und alle Sieger erhalten beide Punkte.
    .title = Sieg bei High Stakes

## FARO

chapter-FARO = Faro
rule-FARO-1 =
    Eine Aktion auf einem Saloon-Feld, wenn du mindestens 10 $ hast { -ruling }. Alle in derselben
    Stadt dürfen einsteigen; tut es jemand, erhältst du vor dem Setzen 10 $.
    .title = Eine Runde Faro eröffnen
rule-FARO-2 =
    Vier Kampfkarten werden gezogen und drei davon gezeigt.
    .title = Die vier Karten
rule-FARO-3 =
    Du machst einen oder zwei Einsätze von 10 $ oder 20 $ auf beliebige der 13 Werte, auch beide auf
    denselben, aber nie mehr, als du besitzt. Mehrere dürfen auf denselben Wert setzen.
    .title = Einsätze beim Faro
rule-FARO-4 =
    Die vier Karten werden gemischt. Einsätze auf die erste aufgedeckte verlieren. Einsätze auf die
    zweite gewinnen 1:1 und werden zurückgenommen { -ruling }; wer gewonnen hat, erhält 1
    Zockerpunkt, egal mit wie vielen Einsätzen. Ein Einsatz bleibt in deinem Geldbeutel, bis er
    verloren ist.
    .title = Verliererkarte, Gewinnerkarte
rule-FARO-5 =
    Hast du noch einen Einsatz liegen, nimmst du entweder alle zurück oder bleibst für die
    Bonusrunde.
    .title = Bleiben oder gehen
rule-FARO-6 =
    Die dritte Karte wird aufgedeckt. Alle Einsätze auf andere Werte verlieren; dann gewinnen die
    Einsätze auf ihr 3:1, und wer gewonnen hat, erhält 1 Zockerpunkt. Die vier Karten kommen
    gemischt unter den Kampfstapel.
    .title = Bonusrunde, Jackpot
rule-FARO-7 =
    Die anderen sehen die drei Karten, steigen ein und setzen, alle gleichzeitig und verdeckt in
    einem Schritt. Wer eröffnet hat, setzt zuletzt oder, wenn er dafür auf eine andere Person warten
    müsste, zuerst und damit ohne die 10 $ aus FARO-1. Dann werden alle Einsätze gezeigt. Du darfst
    FARO-5 schon mit dem Einsatz beantworten oder erst nach der zweiten Karte entscheiden
    { -async }. { -printed } Alle steigen ein, bevor eine Karte gezeigt wird. Gesetzt wird offen im
    Uhrzeigersinn, die eröffnende Person zuletzt, und FARO-5 läuft in derselben Reihenfolge. (Im
    Text des Regelhefts setzt die eröffnende Person zuletzt, im Bild zuerst.) Je 1 $ Einsatz liegt
    der Erwartungswert auf einem gezeigten Wert bei genau 0, wenn du ihn zurücknimmst, und bei +1/2,
    wenn er für die Bonusrunde bleibt; auf einem nicht gezeigten Wert bei 0 und −17/20.
    .title = Beim Faro einsteigen, die Chancen

## STORY

chapter-STORY = Storykarten
rule-STORY-1 =
    Die oberste Karte jedes Stapels zeigt nur ihre Bedingung. Erfüllst du eine in deinem Spielzug,
    darfst du eine Scheibe darauf legen, insgesamt eine je Spielzug. Du hast zwei Scheiben, die auch
    auf derselben Karte liegen dürfen; liegen beide aus, darfst du eine umlegen. Die Scheibe wird
    direkt nach der Aktion angeboten, die die Bedingung erfüllt hat; Marschall- und Wanted-Punkte
    zählen auch in der Startphase. Eine freie Scheibe, die nichts eingebracht hat, darfst du bis zum
    Ende des Spielzugs ohne Aktion zurücknehmen { -ruling }.
    .title = Eine Storyscheibe legen
rule-STORY-2 =
    Eine Karte ist mit 2 Scheiben voll, zu fünft oder zu sechst mit 3.
    .title = Eine volle Story
rule-STORY-3 =
    Am Ende dieses Spielzugs wird die Karte vorgelesen. Alle mit einer Scheibe darauf erhalten die
    Belohnung einmal, in den genannten Verstecken tauchen Banditen auf, und wer den Spielzug macht,
    bewegt den Sheriff wie angegeben. Die Scheiben gehen zurück.
    .title = Eine Story abhandeln
rule-STORY-4 =
    Ein Kampf auf einer Storykarte ist ein Kampf gegen einen NSC, aber nicht gegen einen Banditen.
    .title = Kämpfe in Storys

## GOAL

chapter-GOAL = Aufgabenkarten (optional)
rule-GOAL-1 =
    Du erhältst zufällig und geheim drei der vier Aufgaben deines Charakters.
    .title = Geheime Aufgaben
rule-GOAL-2 =
    Erfüllst du in deinem Spielzug eine Aufgabe, darfst du sie ohne Aktion vorzeigen. Für deine n-te
    Aufgabe ziehst du n Legendenchips und behältst deine besten: höchstens einen mehr als zuvor und
    nie mehr als 3. Geprüft wird nach der Startphase und nach jeder Aktion, dort, wo du dann stehst.
    Überfall, Duell, Verhaftung und Raub zählen nur, wenn du angreifst und gewinnst; Goldschürfer
    zählen als Schurken { -ruling }.
    .title = Eine Aufgabe erfüllen

## MIB

chapter-MIB = Der Mann in Schwarz (optional, voreingestellt)
rule-MIB-1 =
    Er spielt nur zu zweit mit und ist eine Figur, aber außer für MIB-3 kein Mitspieler. Er beginnt
    auf V11 und handelt nach jeder Runde, auch nach der letzten, eine seiner Karten ab. Den Zug
    bewegt er nicht. Die Strafe einer Karte gilt nur, wenn er einen Banditen entfernt hat; ihre
    neuen Banditen kommen in jedem Fall. Bei Gleichstand an seinem Pokertisch teilen sich beide die
    50 $ und erhalten je 1 LP { -ruling }.
    .title = Der Mann in Schwarz
rule-MIB-2 =
    Er kämpft als NSC mit 3 Kampfkarten, spielt die höchste, senkt die gegnerische Karte um 1 und
    gewinnt alle Gleichstände. Er erhält weder Verletzungen noch Punkte auf den Leisten und kann
    nicht verhaftet werden. Seinen Angriff kannst du nicht ablehnen { -ruling }, und ihn abzuwehren
    bringt nichts ein.
    .title = Wie er kämpft
rule-MIB-3 =
    Du darfst dich mit ihm duellieren oder ihn ausrauben: für 1 Wanted-Punkt und entweder 60 $ oder
    2 Nuggets.
    .title = Ihn angreifen
rule-MIB-4 =
    Er sammelt LP, kann nach seiner Karte das Spielende auslösen und gewinnt, wenn er die meisten
    hat, auch bei Gleichstand.
    .title = Er kann gewinnen

## END

chapter-END = Das Spielende
rule-END-1 =
    Beendest du deinen Spielzug auf oder über dem Ziel, löst du das Spielende aus. Die Runde wird zu
    Ende gespielt, dann machen alle noch einen Spielzug.
    .title = Wann das Spiel endet
rule-END-2 =
    Dazu kommen: die LP jeder verbesserten Waffe und jedes verbesserten Reittiers; 1 LP je volle
    60 $; die Legendenchips; 1, 2 oder 3 LP für die Marschall-Felder 1–3, 4–6 oder 7–9. Jede
    Verletzung kostet 1 LP, doch die Summe fällt nie unter 0 { -ruling }.
    .title = Schlusswertung
rule-END-3 =
    Wer die meisten Wanted-Punkte hat, erhält 3 LP, alle anderen Gesuchten 1. Bei Gleichstand an der
    Spitze erhalten alle Gesuchten 1 LP.
    .title = Meistgesucht
rule-END-4 =
    Wer auf dem Zockerweg am weitesten ist, erhält 1 LP, bei Gleichstand alle Beteiligten. Hat
    niemand einen Zockerpunkt, erhält ihn niemand { -ruling }.
    .title = Bester Zocker
rule-END-5 =
    Die meisten LP gewinnen. Bei Gleichstand entscheiden die meisten Marschall- oder Wanted-Punkte,
    dann die meisten Nuggets, dann die wenigsten Verletzungen; sonst wird der Sieg geteilt.
    .title = Sieg, Gleichstand
