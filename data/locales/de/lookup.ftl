### `/rules`, and the frame of docs/rules.md.

rulebook-title = Die Regeln
rulebook-preface =
    Nach diesen Regeln leitet der Bot Western Legends mit Ante Up. `/{ command-rules }` zeigt denselben Text auf
    Deutsch und Englisch.

    Regeln ohne Vermerk sind die veröffentlichten, in unseren Worten. Die von Ante Up stammen aus dem
    deutschen Regelheft, das bei Abweichungen gilt, sofern eine Regel keine andere Quelle nennt. Die des
    Grundspiels stammen aus veröffentlichten Zusammenfassungen des Regelhefts, der FAQ und der späteren
    Complete Rules. Der Text einer Karte geht diesen Regeln vor. Startfelder und Ausrüstung der
    Charaktere beruhen auf einer einzigen Abschrift der Karten.
rulebook-key =
    - LP sind Legendenpunkte.
    - „Karte“ heißt Pokerkarte, und ein „NSC“ ist ein Gegner, der kein Mitspieler ist.
    - { -ruling } klärt, was die Regelhefte offenlassen oder verschieden regeln.
    - { -async } ändert die Reihenfolge der Fragen, damit das Spiel nicht auf jeden einzeln wartet.
      Danach steht die gedruckte Form. Sie gilt, wenn die Runde „wie am Tisch“ spielt.
    - [house] kennzeichnet, was ganz oder teilweise von uns stammt und nicht vom Verlag.
rulebook-footnote = NSC: ein Gegner, der kein Mitspieler ist · { -ruling }: unsere Lesart · { -async }: ans zeitversetzte Spielen angepasst
rulebook-contents = Schlag eine Regel mit ihrer Nummer nach, etwa mit `/{ command-rules } { $number }`.
rulebook-cards = Pokerkarten
rulebook-fight-cards = Kampfkarten
rulebook-items = Gegenstände
rulebook-characters = Charaktere

topic-kind-chapter = Kapitel
topic-kind-card = Karte
topic-kind-item = Gegenstand
topic-kind-character = Charakter
topic-kind-place = Ort
topic-spaces = Felder: { $spaces }.
topic-stock = { $store }, in dieser Partie:
topic-stock-varies = Jede Partie verteilt dies neu auf die beiden Läden:
topic-town = Eine Stadt. Wer in ihr steht, darf bei Poker und Faro in ihrem Saloon einsteigen.
topic-outside = Offenes Land, außerhalb der Städte.

rank-J = Bube
rank-Q = Dame
rank-K = König
rank-A = Ass
topic-suit-0 = Pik { $rank }
topic-suit-1 = Herz { $rank }
topic-suit-2 = Karo { $rank }
topic-suit-3 = Kreuz { $rank }

topic-also-LIM-1 = Geld, Maximum
topic-also-LOC-3 = Würfel, Schürfwürfel, Nuggets
topic-also-FIGHT-6 = Verletzungen, Wunden, Schaden
topic-also-LAW-1 = Sheriff
topic-also-LAW-3 = Gefängnis, Knast
topic-also-TRACK-1 = Marschall-Punkte
topic-also-TRACK-2 = Wanted-Punkte, gesucht
topic-also-END-1 = letzte Runde
topic-also-END-5 = gewinnen, wie gewinne ich, wer gewinnt, Sieg
topic-also-weapon = Waffe
topic-also-mount = Reittier, Pferd
topic-also-misc = Zubehör
topic-also-help = rückgängig, Tipp, Erinnerungen, Frist, Aufträge, Plan, Abkürzungen

## Basic terms. `.also` lists what else people call them.

term-lp =
    LP messen deinen Ruhm, und **wer am Ende die meisten hat, gewinnt**. Erreicht jemand das Ziel, meist 15, wird die Runde beendet, und alle haben noch einen Spielzug.

    { "**" }Während der Partie**
    - Je 1 LP für ein verkauftes Nugget, einen besiegten Banditen, ein abgeliefertes Longhorn, eine selbst eröffnete und gewonnene Pokerrunde und 30 $ im Cabaret
    - 2 LP für ein Duell, das du beginnst und gewinnst
    - 1 bis 3 LP am Ende jedes Spielzugs, solange du gesucht wirst
    - Weitere durch Marschall-Karriere, Zockerweg, Storys und die Frontier

    { "**" }Am Spielende**
    - Deine Legendenchips, dazu jede verbesserte Waffe und jedes verbesserte Reittier
    - 1 LP für je 60 $ und 1 weniger für jede Verletzung
    - 1 bis 3 LP für Marschälle; 3 für den Meistgesuchten und 1 für andere Gesuchte; 1 für den besten Zocker

    Ab 5 LP wirkt die Fähigkeit deines Charakters.
    .title = Legendenpunkte (LP)
    .also = LP, Legendenpunkte, Punkte, Siegpunkte, Wertung, Ruhm
term-legendary =
    Jeder Chip trägt auf der Rückseite eine Zahl, die nur du siehst, und **bringt am Spielende so viele LP**. Bis dahin zählt er nicht für das Ziel. Du behältst deine besten 3, alle weiteren gehen zurück.

    Chips gibt es vom Zockerweg, von der Frontier, für Aufgaben und von manchen Gegnern. `/{ command-hand }` zeigt, was deine wert sind.
    .title = Legendenchips
    .also = Legendenchip, Chip, Chips
term-story =
    Zwei Storys liegen verdeckt aus, und jede nennt eine Tat, etwa den Spielzug außerhalb der Städte zu beenden. Vollbringst du sie, darfst du mitmachen, einmal je Spielzug und kostenlos: Eine deiner Scheiben kommt auf die Story.

    Mit 2 Scheiben ist eine Story voll, zu fünft oder sechst mit 3. Dann wird sie am Ende des Spielzugs erzählt, und **alle Beteiligten erhalten ihre Belohnung**, manchmal erst nach einem Kampf. Sie kann auch den Sheriff bewegen oder Banditen bringen. `/{ command-board }` zeigt beide Storys.
    .title = Storys
    .also = Story, Scheibe, Scheiben, Storyscheibe
term-stock =
    Mit einer Aktion im Laden kaufst du, so viel du bezahlen kannst. Für denselben Preis verbesserst du eine Waffe oder ein Reittier; das bringt am Ende auch LP.
    .title = Was die Läden führen
    .also = Angebot, Laden, Läden, Preise, Gegenstände
