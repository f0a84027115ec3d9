### Questions that are asked early (TURN-8) or only as printed, and taking a disc back.

ask-ahead =
    { $kind ->
        [loot] **Vor dem Warten: Was nimmst du, falls du gewinnst?**
        [livestock] **Vor dem Warten: Nimmst du auch Vieh mit, falls du gewinnst?**
        [story_disc] **Vor dem Warten: Machst du bei dieser Story mit, falls dein Spielzug es erlaubt?**
        [sheriff] **Vor dem Warten: Wohin reitet der Sheriff,** sobald die Story ausgezahlt ist?
        [discard]
            { "**" }Vor dem Warten: Du könntest am Ende über deinem Handlimit liegen.** { $count ->
                [one] Welche Karte würdest du abwerfen?
               *[other] Welche { $count } Karten würdest du abwerfen?
            } Abgeworfen wird nur, was nötig ist.
        [poker_cards] ⏩ Wähle jetzt, bevor du weißt, wer mitspielt. Dann läuft die Runde ohne dich.
       *[other] ⏩ **Vor dem Warten,** falls du gewinnst:
    }
ask-ahead-rumors = **Vor dem Warten: Spielst du deine Karte, um bei einer Story mitzumachen,** falls du sonst keine Scheibe legst?
done-ahead = Vorgemerkt, falls es dazu kommt.

ask-faro_seat = **Faro!** { $rival } eröffnet einen Tisch. Bist du dabei? Die Karten siehst du, wenn alle geantwortet haben. Dann musst du mindestens 10 $ setzen.
choice-join-faro = Mitspielen
    .does = Du setzt 10 $ bis 40 $, und ein Gewinn bringt 1 Zockerpunkt
done-join-faro = Du spielst beim Faro mit.
done-picked-dealer_cards = Das Haus spielt { $cards }.
ask-dealer_cards =
    Auf dem Tisch: **{ $cards }**
    { $about ->
        [high_roller] **Du spielst den High Roller.**
       *[other] **Du spielst den Dealer.**
    } Wähle 2 Karten des Hauses für das beste Pokerblatt. Deine eigenen bleiben, wo sie sind.
ask-no_reaction = **Du hast keine Karte „{ $about }“ zum Ausspielen.** Gefragt wirst du trotzdem, damit es niemand merkt.
ask-react-nothing = Du hast nichts auszuspielen. Gefragt wirst du trotzdem, damit es niemand merkt.
pass-no_reaction = Weiter
tell-faro-stays = bleibt für die Bonusrunde
tell-faro-leaves = verlässt den Tisch vor der Bonusrunde

verb-take_disc = Storyscheibe zurücknehmen
    .does = Kostet keine Aktion. Du kannst in diesem Spielzug noch bei einer Story mitmachen
tell-disc-taken = steigt aus der Story wieder aus
refusal-no_disc = Du hast keine Storyscheibe zum Zurücknehmen. Das geht nur mit einer freien Scheibe, die du in diesem Spielzug gelegt hast und die nichts eingebracht hat.
