### `/lernen`. Ein Schritt hat höchstens zwei Sätze, und sein Knopf folgt darauf.

command-learn = lernen
    .about = Lerne das Spiel beim Spielen, ganz für dich, in zehn Minuten
denied-no_lesson = Diese Übungspartie gibt es nicht mehr. `/{ command-learn }` beginnt eine neue.
privacy-rows-lessons = - Dein Stand in `/{ command-learn }`, oder dass es dir angeboten wurde.
lesson-offer = 🤠 **Deine erste Partie?** Mit `/{ command-learn }` lernst du beim Spielen, ganz für dich und in keinen zehn Minuten.
lesson-open = Spielend lernen
lesson-welcome =
    ### 🤠 Werde zur Legende
    Mit Gold, Vieh, Duellen und Karten machst du dir im Westen einen Namen, und wer am Ende die meisten **Legendenpunkte (LP)** hat, gewinnt. Du bist Calamity Jane und hast in dieser Übungspartie gegen Jesse James noch vier Spielzüge.
    -# 🔒 Nur du siehst sie · 🟢 Folge dem grünen Knopf · `/{ command-learn }` bringt dich zurück
lesson-begin = Aufsatteln
lesson-step = > 🎓 **{ $number }/{ $of }** { $text }
lesson-let-him-play = Jesse spielen lassen
lesson-defend = Mit { $card } verteidigen
lesson-plan-intro = ### Dein Plan in der Übungspartie
lesson-back = Zurück zur Lektion
lesson-again = Noch einmal spielen
lesson-astray = > 🎓 Du reitest auf eigene Faust und darfst gern so weiterspielen. Der grüne Knopf bringt dich dorthin zurück, wo du abgebogen bist.
lesson-won = > 🎓 **Gewonnen, jetzt bist du reif für eine echte Partie!** Eröffne mit `/{ command-game } { command-game-new }` eine für Freunde oder Computer, oder finde mit `/{ command-game } { command-game-find }` Mitspieler.

lesson-income = Du hast 10 LP, das Ziel sind **15**. Jeder Spielzug beginnt mit einem **Einkommen** aus Geld oder Karten: Nimm von beidem etwas.
lesson-prospect = Jetzt hast du **drei Aktionen**, und fast jeder Ort bietet eine eigene. Du stehst an einer Mine, also schürfe zuerst nach Gold.
lesson-ride = Zwei Nuggets, die kauft dir die Bank ab! Auch **Reiten** ist eine Aktion: zu Fuß 2 Schritte, mit deinem Mustang 4.
lesson-deposit = Die Bank zahlt **20 $ und 1 LP** je Nugget. Verkaufe mit deiner dritten Aktion beide.
lesson-wait = Das war schon ein ganzer Spielzug, und du hast 12 LP. In einer echten Partie könntest du jetzt gehen und würdest zum nächsten angepingt.
lesson-income-cards = Jesse hat die Bank ausgeraubt und ist **Wanted**: Das bringt ihm jede Runde LP, bis ihn jemand verhaftet. Für die Verhaftung brauchst du Karten.
lesson-card-action = Jede Karte hat **zwei Verwendungen**, die erste ist ihr Text. Dieser König kostet eine Aktion und bringt dir zwei.
lesson-to-ranch = Verhaften darf nur ein **Marschall**, und das wirst du durch ehrliche Arbeit. Reite zur Ranch, dort wartet eine Herde.
lesson-cattle = Nimm das **Vieh** mit. Am Bahnhof gibt es dafür einen Marschall-Punkt und eine verdeckte Belohnung.
lesson-to-bandit = Bis zum Bahnhof sind es zwei Ritte, und auf halbem Weg lauert ein Bandit. Auf seinem Feld kommt es zum **Kampf**, ohne weitere Aktion.
lesson-card-rank = Die zweite Verwendung ist der **Rang**: Beide legen eine Karte, die höhere gewinnt. Nichts schlägt dein Ass, also verzichte auf seinen Text.
lesson-marshal = Ein besiegter Bandit bringt 1 LP oder einen **Marschall-Punkt**. Nimm den Stern: Die ersten drei Punkte zahlen 20 $, 20 $ und 2 LP.
lesson-to-station = Jetzt bist du Marschall, solange du kein Verbrechen begehst. Treib die Herde weiter zum Bahnhof.
lesson-wrangle = Abliefern kostet keine Aktion. Es bringt dir den zweiten Marschall-Punkt, und diese Herde ist obendrein 1 LP wert.
lesson-plan = Greift dich jemand an, während du weg bist, antwortet dein **Plan** für dich, damit niemand wartet. Lass ihn mit deiner Dame verteidigen.
lesson-wait-planned = Dein Plan ist geheim, und unter **Plan ändern** steht auch, wo du mitzockst. Mal sehen, was Jesse vorhat.
lesson-defended = Jesse hat dich gefordert, und dein Plan hat ihn mit der Dame geschlagen. Nimm zwei Karten, denn jetzt ist er fällig.
lesson-arrest = Wer auf deinem Feld steht, den kannst du fordern, ausrauben oder **verhaften**. Gelingt die Verhaftung, bringt dein dritter Marschall-Punkt 2 LP.
lesson-arrest-card = Auch Jesse wählt seine Karte verdeckt, und im offenen Land schwächt seine Fähigkeit deine um 1. Spiel deine höchste.
lesson-to-saloon = Jesse ist seine Wanted-Punkte und sein halbes Geld los, und du hast **15 LP**! Das wird im Saloon gefeiert.
lesson-goal = Aktionen darfst du auch verfallen lassen. Wer seinen Spielzug mit 15 LP beendet, läutet die **letzte Runde** ein.
lesson-wait-last = Die letzte Runde läuft. Jesse ist noch einmal dran, danach du.
lesson-last-turn = Das ist dein letzter Spielzug. In deinen Beutel passen nur 120 $, also nimm Karten.
lesson-faro = Im Saloon gibt es Poker und **Faro**, eine schnelle Wette auf vier Karten. Das kostet eine Aktion und je Einsatz 10 $ oder 20 $.
lesson-bet = Ein gezeigter Rang ist sicher unter den vier Karten und darum die bessere Wahl. Setz 10 $ auf die 9.
lesson-one-bet = Du dürftest noch ein zweites Mal setzen. Für heute reicht ein Einsatz.
lesson-bonus = Die 9 kam weder als erste noch als zweite, also ist sie eine der letzten beiden. Bleib drin: Du gewinnst das **Dreifache** oder verlierst den Einsatz.
lesson-gambler = Ein Gewinn bringt auch einen **Zockerpunkt**, und der Zockerweg zahlt Geld, Karten und LP. Nimm die Karte.
lesson-finish = Am Ende bringen je 60 $, verbesserte Gegenstände, die Leisten und verdeckte **Legendenchips** noch LP, jede Verletzung kostet 1. Beende deinen Spielzug, dann wird gezählt.
