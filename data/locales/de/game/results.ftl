### What a tap did, where no event tells of it.

done-noted = Deine Wahl ist vermerkt.
done-in-all = Insgesamt für
done-besides = Außerdem für
done-space = Du wählst { $place }.
done-character = Du wirst { $name }.
done-end_turn = Du beendest deinen Spielzug.
done-bet = Du setzt { $bets }.
done-join = Du zahlst deinen Einsatz für die Pokerrunde und erhältst 1 Karte.
done-fold = Du steigst aus.
done-give_up = Du gibst den Kampf auf.
done-stay =
    { $kind ->
        [poker_stay] Du bleibst dabei.
       *[other] Deine offenen Einsätze bleiben für die Bonusrunde.
    }
done-leave = Du lässt die Bonusrunde aus und behältst deine offenen Einsätze.
done-later = Zur Bonusrunde wirst du noch gefragt.
done-picked-fight_card = Du spielst { $cards } verdeckt.
done-picked-poker_cards = Du spielst { $cards }, verdeckt bis zum Aufdecken.
done-arm = Wird für dich genutzt, wenn es dazu kommt: { $powers }.
done-arm-gambler_cards = Karten statt Geld
done-arm-nothing = Für dich wird nichts zusätzlich genutzt.
done-bonus-cards = Wenn du gewinnst, gibt es deinen Bonus in Karten.
done-bonus-money = Wenn du gewinnst, gibt es deinen Bonus in Geld.
done-pass = Du verzichtest.
done-pass-shop = Dein Einkauf ist beendet.
done-pass-equip = Du wechselst nicht.
done-pass-deliver = Du behältst dein Vieh vorerst.
done-pass-destination = Du bleibst, wo du bist.
done-pass-attack = Du beginnst keinen Kampf.
done-pass-reroll = Du behältst den Wurf.
done-pass-react = Du lässt die Karten, wie sie sind.
done-pass-npc_void = Du lässt den Kampf gelten.
done-pass-livestock = Du lässt das Vieh in Ruhe.
done-pass-story_disc = Du machst bei der Story nicht mit.
done-pass-poker_join = Du lässt diese Pokerrunde aus.
done-pass-faro_join = Du lässt diese Runde Faro aus.
done-pass-faro_second = Du bleibst bei einem Einsatz.
done-pass-goal = Du hebst dir die Aufgabe für später auf.

## Das eigene Faro-Spiel, in Kürze

slip = 🎲 { $bets }: { $cards }.
slip-turned = **{ $loser }** verliert, **{ $winner }** gewinnt
slip-bonus = **{ $rank }** gewinnt die Bonusrunde
