## /checkup

command-checkup = checkup
    .about = Try everything that a game needs in this channel, and see what to mend
checkup-message = This is a test message from `/checkup`. I delete it in a moment.
checkup-picture = A test picture
checkup-too-soon = A checkup has just run in this channel. Try again in ten seconds.
checkup-fine = **Everything works here.** `/game new` opens a table, `/faro-night start` a Faro night, and `/help` teaches the game.
checkup-limited = **Games work here, with some limits.**
checkup-broken = **Games can't be played here yet.**

checkup-step-permissions = My permissions
checkup-step-post = Posting a message with a button
checkup-step-edit = Editing it
checkup-step-draw = Drawing a picture
checkup-step-upload = Attaching the picture
checkup-step-delete = Deleting the message
checkup-step-members = Checking that a player is still on the server
checkup-step-threads = Giving a game a thread of its own
checkup-step-save = Saving to my database

checkup-no-picture = It failed or took too long, so games are shown in text. Tell whoever hosts this bot.
checkup-uploads-limited = Discord has limited uploads on this server, so games are shown in text. The server's owner can ask Discord's support about it.
checkup-passing = Discord failed for the moment ({ $cause }). Try again in a minute.
checkup-refused = Discord refused ({ $cause }). Ask a moderator to check my permissions in this channel, and whether I am timed out.

checkup-without-embed_links = ⚠️ Without **{ $name }**, boxes in my messages may be missing.
checkup-without-create_events = ⚠️ Without **{ $name }**, a booked Faro night doesn't appear among the server's events.

permission-embed_links = Embed Links
permission-create_public_threads = Create Public Threads
permission-create_events = Create Events
