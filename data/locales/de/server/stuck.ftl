## Tables that are paused for good, or have lost their channel.

courier-notice-stuck = { $who } An diesem Tisch hat sich seit drei Wochen nichts getan. Wenn niemand weitermacht, räume ich ihn am { $when } ab.{ $count ->
        [0] {""}
       *[other] {" "}Ist die Partie gewertet, geht der letzte Platz dann an alle, auf die sie wartet.
    }
courier-notice-abandoned = An diesen Tisch ist niemand zurückgekehrt, also habe ich ihn abgeräumt.
stuck-play-on = Weiterspielen
stuck-kind-game = Eine Partie
stuck-kind-faro-night = Ein Faro-Abend
stuck-kind-faro-schedule = Ein geplanter Faro-Abend
stuck-warning = { $table } von dir auf **{ $server }** hat keinen Kanal mehr: Er wurde gelöscht, oder ich darf dort nicht mehr schreiben. Bleibt das so, räume ich den Tisch spätestens am { $when } ab.
stuck-export = Mit `/partie exportieren` und der Option `partie` bekommst du die Partie auch danach noch.
stuck-menu = Tisch aus gelöschtem Kanal abräumen …
stuck-opened = Eröffnet am { $day }
stuck-cleared = Der Tisch ist abgeräumt.
