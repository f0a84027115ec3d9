### /reminders

command-reminders = erinnerungen
    .about = Zeigt oder ändert, wie oft, wo und wann ich dich erinnere
    .every = alle
    .every-about = Abstand der Erinnerungen: 12h, 2 Tage oder aus
    .timezone = zeitzone
    .timezone-about = Deine Stadt, dein Land oder dein Abstand zu UTC: Berlin, MEZ, UTC+2
    .quiet = ruhezeit
    .quiet-about = Stunden ohne Pings, höchstens 12: 22-7, 22:30 bis 6 Uhr oder aus
    .where = wo
    .where-about = Ping im Kanal der Partie oder per Direktnachricht
    .snooze = schlummern
    .snooze-about = Eine Weile keine Erinnerungen: 8h, morgen, bis Montag oder aus. Fristen laufen weiter
    .plan = plan
    .plan-about = Auch dann ein Ping, wenn dein Plan für dich geantwortet hat
    .away = urlaub
    .away-about = Hält deine Uhren an, 14 Tage pro Quartal: bis Montag, 5 Tage oder aus
    .stand_in = vertretung
    .stand_in-about = Im Urlaub spielt eine Vertretung für dich, statt dass die anderen warten
reminders-channel = Im Kanal
reminders-dm = Per Direktnachricht

reminders-heading = **Deine Erinnerungen**
reminders-saved = **Gespeichert.** Das gilt für alle deine Partien:
reminders-every =
    - { $hours ->
        [0] Ein Ping, wenn eine Partie dich braucht, und danach **keine Erinnerungen**.
        [one] Ein Ping, wenn eine Partie dich braucht, dann **jede Stunde** eine Erinnerung, nach der dritten seltener.
       *[other] Ein Ping, wenn eine Partie dich braucht, dann **alle { $hours } Stunden** eine Erinnerung, nach der dritten seltener. Die erste kommt spätestens nach der Hälfte deiner Frist.
    }
reminders-in-channel = - Sie kommen **im Kanal der Partie**.
reminders-by-dm = - Sie kommen **per Direktnachricht**, und dort kannst du auch spielen.
reminders-plan-pings = - Ein Ping auch dann, **wenn dein Plan geantwortet hat**.
reminders-no-plan-pings = - Kein Ping, wenn dein Plan für dich antwortet.
reminders-zone = - Deine Zeitzone ist `{ $zone }`, dort ist es jetzt **{ $time }** Uhr.
reminders-quiet = - Ruhe von **{ $start }** bis **{ $end }** Uhr: keine Pings, und deine Fristen stehen still. Für Live-Partien gilt das nicht.
reminders-no-quiet = - Keine Ruhezeit.
reminders-snoozed = - Bis { $until } bekommst du keine Erinnerungen. Deine Fristen laufen weiter.
reminders-name-a-city = -# Wenn das nicht deine Uhrzeit ist oder bei dir Sommerzeit gilt, gib als `zeitzone` deine Stadt an.
reminders-how = -# Zum Ändern hängst du eine Option an: `/erinnerungen zeitzone:Berlin ruhezeit:22-7`
reminders-first-dm = Ich schreibe dir hier, wenn eine Partie dich braucht. Mit `/erinnerungen` änderst du das.
reminders-dms-closed = ⚠️ Meine Direktnachricht an dich kam nicht an. Erlaube sie in den Privatsphäre-Einstellungen dieses Servers; bis dahin pinge ich dich im Kanal.
reminders-which-zone = Ich bin nicht sicher, welche Zeitzone du meinst, deshalb hat sich nichts geändert. Versuch { $zones }, oder die nächste Großstadt.
reminders-which-quiet = Meinst du { $spans }? Noch hat sich nichts geändert: Gib eins davon als Ruhezeit an.
reminders-bad-quiet = Diese Ruhezeit konnte ich nicht lesen, deshalb hat sich nichts geändert. Gib Beginn und Ende an, etwa `22-7` oder `22:30 bis 6 Uhr`, oder `aus`.
