## When Discord will not take a public message.

delivery-words-rejected = Discord hat meinen Text abgelehnt, vielleicht wegen einer AutoMod-Regel. Die Knöpfe funktionieren trotzdem.
delivery-delayed = Das ist eingerichtet, aber Discord hat meine Nachricht noch nicht angenommen. Ich versuche es weiter, und sie erscheint hier, sobald es klappt.
delivery-no-bot-user = Dieser Server hat meine Befehle, aber nicht mich, deshalb kann ich hier nichts schreiben. Jemand mit **Server verwalten** kann [mich hinzufügen](<{ $link }>). Versuch es dann noch einmal.
delivery-private-thread = Ich bin nicht in diesem privaten Thread, deshalb kann ich hier nichts schreiben. Erwähne mich ({ $me }) in einer Nachricht, um mich hereinzuholen, und versuch es dann noch einmal.
delivery-blocked-for-now = Discord blockiert meine Nachrichten gerade, deshalb wurde nichts gesendet. Versuch es in einer Minute noch einmal.
delivery-words-blocked = Discord hat meinen Text abgelehnt, deshalb wurde nichts gesendet. Frag einen Moderator, ob eine AutoMod-Regel ihn blockiert, etwa wegen eines Namens.
delivery-refused = Discord lässt mich hier nichts schreiben. `/prüfung` zeigt, woran es liegt, und ein Moderator kann es in den Kanaleinstellungen beheben.
delivery-words-left-out = Discord hat meinen Text abgelehnt, vielleicht wegen einer AutoMod-Regel.
delivery-too-many-threads = Dieser Server hat so viele offene Threads, wie Discord erlaubt, deshalb kann ich keinen weiteren öffnen. Ein Moderator kann alte schließen, oder ihr spielt in einem Kanal ohne Partie.
delivery-lobby-behind = Das zählt, aber Discord lässt mich die Nachricht der Lobby nicht ändern. `/prüfung` zeigt, woran es liegt.
delivery-no-export = Deshalb kann ich den Export nicht senden. Versuch es in einer Stunde noch einmal, oder bitte die Person darum, die diesen Bot betreibt.
