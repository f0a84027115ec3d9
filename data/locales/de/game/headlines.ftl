### The closing newspaper. Each headline has a line of `.text`, and no markdown.

headline-winner = { $name } wird zur Legende
    .text = Mit { $points } LP und { $margin } Punkten Vorsprung vor { $rival }.
headline-close = { $name } siegt um Haaresbreite
    .text =
        { $margin ->
            [0] Mit { $points } LP gleichauf mit { $rival }; erst der Stichentscheid bringt den Sieg.
           *[other] Mit { $points } LP, nur einen Punkt vor { $rival }.
        }
headline-comeback = { $name } siegt nach Aufholjagd
    .text = Einst { $behind } LP zurück, am Ende mit { $points } LP um { $margin } vor { $rival }.
headline-shared = Der Westen ist groß genug für mehr als eine Legende
    .text = { $names } teilen sich den Ruhm, mit je { $points } LP.
headline-source = Am meisten brachte { $source }: { $lp } LP.

headline-bank =
    { $count ->
        [one] Bank am helllichten Tag ausgeraubt
       *[other] Bank schon wieder ausgeraubt
    }
    .text =
        { $count ->
            [one] { $name } überwand den Bewacher und entkam mit dem Geld.
           *[other] { $name } überwand den Bewacher gleich { $count }-mal.
        }
headline-train = Schrecken auf den Schienen
    .text =
        { $count ->
            [one] { $name } enterte den Zug und bezwang den Bewacher.
           *[other] { $name } überfiel den Zug gleich { $count }-mal.
        }
headline-bandits = Banditen auf der Flucht
    .text =
        { $count ->
            [one] { $name } räucherte ein Banditenversteck aus.
           *[other] { $name } legte { $count } Banditen das Handwerk.
        }
headline-outlaws = Schlechte Zeiten für Schurken
    .text =
        { $count ->
            [one] { $name } stellte einen der übelsten Kerle der Gegend.
           *[other] { $name } gewann { $count } Kämpfe gegen die übelsten Kerle der Gegend.
        }
headline-sheriff = Sheriff zieht den Kürzeren
    .text =
        { $count ->
            [one] { $name } schickte das Gesetz mit leeren Händen heim.
           *[other] { $name } schickte das Gesetz { $count }-mal mit leeren Händen heim.
        }
headline-arrested = { $name } hinter Gittern
    .text =
        { $count ->
            [one] Am Ende war das Gesetz schneller.
           *[other] { $count }-mal eingesperrt und nichts daraus gelernt.
        }
headline-lawman = Recht und Ordnung kehren ein
    .text =
        { $count ->
            [one] { $name } brachte einen Gesuchten hinter Gitter.
           *[other] { $name } gelangen { $count } Verhaftungen.
        }
headline-duels = Die schnellste Hand weit und breit
    .text =
        { $count ->
            [one] { $name } forderte zum Duell und gewann.
           *[other] { $name } forderte zum Duell und gewann { $count }-mal.
        }
headline-robberies = Haltet die Geldbeutel fest
    .text =
        { $count ->
            [one] { $name } beging einen Raub mit vorgehaltener Waffe.
           *[other] { $name } beging { $count } Raubzüge mit vorgehaltener Waffe.
        }
headline-gold = Goldfieber!
    .text =
        { $count ->
            [one] { $name } legte ein Nugget auf die Waage der Bank.
           *[other] { $name } legte { $count } Nuggets auf die Waage der Bank.
        }
headline-cabaret = Wilde Nächte im Cabaret
    .text = { $name } zahlte die Zeche und kaufte sich { $count } LP Ruhm.
headline-cattle = Die Herden ziehen
    .text =
        { $count ->
            [one] { $name } brachte einen Viehtrieb ans Ziel.
           *[other] { $name } brachte { $count } Viehtriebe ans Ziel.
        }
headline-frontier = Jenseits aller Karten
    .text =
        { $count ->
            [one] { $name } kehrte mit einem Fund von der Frontier zurück.
           *[other] { $name } kehrte mit { $count } Funden von der Frontier zurück.
        }
headline-faro = Jackpot am Faro-Tisch
    .text =
        { $count ->
            [one] { $name } wagte die Bonusrunde, und es lohnte sich.
           *[other] { $name } knackte den Jackpot gleich { $count }-mal.
        }
headline-beaten = Arzt dankt treuer Kundschaft
    .text =
        { $count ->
            [one] { $name } ließ sich auf einen Kampf ein und verlor.
           *[other] { $name } verlor { $count } Kämpfe und gab trotzdem nicht auf.
        }
headline-poker = Totenstille im Saloon
    .text = { $name } zeigte das beste Siegerblatt der Partie: { $hand }.
