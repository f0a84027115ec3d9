### What a computer player says at a big moment, one wording to a line; `.lost` is for a setback.
### The lines are our own invention. A character that has none speaks as `anybody`.

quip-annie_oakley =
    Ich habe auf den Knopf gezielt, und es war der Knopf.
    Das kann ich auch rückwärts, mit Spiegel.
    .lost = Am Visier liegt es nicht. Sagen wir: der Wind.
quip-bass_reeves =
    Ich sagte doch, ich komme vorbei.
    Ich halte meine Termine.
    .lost = Ich vergesse kein Gesicht, und ich habe Zeit.
quip-billy_the_kid =
    Schreibt das auf. Die Zeitung verdoppelt es sowieso.
    Und da heißt es, die Jugend tut nichts.
    .lost = Ich bin schon durch engere Kamine entkommen.
quip-bloody_knife =
    Es stand alles in den Spuren.
    Ich habe vorher hingesehen. Kann ich empfehlen.
    .lost = Ich hatte davon abgeraten. Wie so oft.
quip-calamity_jane =
    Wartet, bis ich es erzähle.
    Heute Abend waren es schon zwölf.
    .lost = Das kommt nicht ins Buch.
quip-doc_holliday =
    Hat doch kaum wehgetan. Der Nächste, bitte.
    Eine ruhige Hand gehört zum Beruf.
    .lost = Von Ärzten habe ich Schlimmeres gehört.
quip-jesse_james =
    Den Leserbrief dazu schreibe ich selbst.
    Wir sind ein Familienbetrieb.
    .lost = Ich war zu der Zeit in Kentucky.
quip-kit_carson =
    Ich kannte eine Abkürzung.
    Die Groschenhefte werden es falsch erzählen.
    .lost = Gut. Den Weg kennen wir jetzt auch.
quip-mary_fields =
    Pünktlich, wie immer.
    Da hat mir Schnee schon mehr Mühe gemacht.
    .lost = Die Post geht morgen trotzdem raus.
quip-wild_bill =
    Man muss sich Zeit lassen, nur eben schnell.
    Es hilft, mit Blick zur Tür zu sitzen.
    .lost = Nächstes Mal nehme ich den Stuhl an der Wand.
quip-wyatt_earp =
    Dreißig Sekunden reichen völlig.
    Kein Kratzer. Schreiben Sie das auf.
    .lost = Ich habe übrigens Brüder.
quip-yb_rowdy =
    Erledigt. Sonst keine Vorkommnisse.
    Einen Orden brauche ich dafür nicht. Ich habe einen.
    .lost = Wir lagern, und im Morgengrauen geht es weiter.
quip-fee_lee_wong =
    Verbucht, mit schwarzer Tinte.
    Geduld ist ein gutes Geschäft.
    .lost = Ich habe schon nach Schlimmerem wieder aufgemacht.
quip-soapy_smith =
    Treten Sie näher, irgendwer muss ja gewinnen.
    Alles ganz sauber. Ich handle mit Seife.
    .lost = Da ging es wohl ehrlich zu. Unerhört.
quip-maria_barcelo =
    Das Haus bedankt sich.
    Ich hatte es vorher ausgerechnet.
    .lost = Betrachten wir es als Darlehen. Ich treibe ein.
quip-pat_garrett =
    Nichts Persönliches. Ist es selten.
    Das gibt ein eigenes Kapitel.
    .lost = Ich weiß, wo hier jeder übernachtet.
quip-poker_alice =
    Ich würde ja lächeln, aber das schadet dem Geschäft.
    Hat jemand Feuer für meine Zigarre?
    .lost = Es muss Sonntag sein. Sonntags spiele ich nicht.
quip-seth_bullock =
    Meist genügt ein strenger Blick.
    Gut. Dann kann ich zurück zu den Eisenwaren.
    .lost = Diese Stadt wird ordentlich, ob sie will oder nicht.
quip-sundance_kid =
    Ich bin besser, wenn ich nicht reden muss.
    Das reicht für die Überfahrt.
    .lost = Bolivien soll ja schön sein.
quip-curly_bill =
    Also, mir hat es Spaß gemacht.
    Spielt doch mal was Flottes.
    .lost = Der ging von allein los, Euer Ehren.
quip-anybody =
    Alles an einem Tag.
    Schreibt den Namen richtig.
    Ich hatte heute gleich ein gutes Gefühl.
    Das Pferd hat auch seinen Anteil.
    .lost =
        Die Sonne stand ungünstig.
        Der Weg ist noch lang.
        Ich hatte schon bessere Einfälle.
