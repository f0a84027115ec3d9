## Who may act at a table, and who may open one.

access-lost = Dieser Tisch steht auf einem Server oder in einem Kanal, den du nicht mehr sehen kannst. Dort kann ich nichts für dich tun.
access-timed-out = Du hast auf diesem Server gerade ein Timeout. Sobald es vorbei ist, kannst du weiterspielen.
access-unknown = Discord sagt mir gerade nicht, was du dort darfst, also habe ich nichts geändert. Versuch es in einer Minute noch einmal.
access-cannot-post = Du darfst in { $channel } nicht schreiben, also eröffne ich dort keinen Tisch für dich.
access-command-off = In { $channel } darfst du diesen Befehl nicht nutzen, also eröffne ich dort keinen Tisch für dich.
access-hosts-only = Auf diesem Server eröffnen nur { $role } und Moderatoren einen Tisch. Mitspielen kannst du überall, wo `/tische` einen Platz zeigt.
access-too-many-tables = Du bist auf diesem Server schon Gastgeber an { $most } Tischen, mehr geht nicht. Bring erst einen davon zu Ende. `/partien` zeigt sie dir.
access-private-thread = Dieser Thread ist privat, den Thread eines neuen Tischs sähen aber alle im Kanal. Leg einen weiteren privaten Thread an, erwähne mich dort und nutze darin `/partie neu`.
access-thread-wait = Discord lässt mich dort gerade keinen weiteren Thread öffnen. Versuch es in { $seconds } Sekunden noch einmal.
