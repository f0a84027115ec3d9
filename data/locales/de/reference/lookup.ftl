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

topic-trigger = Diese Tat verlangt eine Story. Vollbringst du sie in deinem Spielzug, solange die Story ausliegt, darfst du kostenlos eine Scheibe darauflegen und erhältst die Belohnung, sobald sie voll ist.
topic-details = Die genaue Regel
topic-unsure = Ich bin nicht sicher, worum es bei „{ $text }“ geht. Ist es eines davon?
