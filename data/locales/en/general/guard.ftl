## What any command or control may answer.

guard-done = Done.
guard-failed = Something went wrong on my side. Everything played so far is safe. Use `/play` to see where things stand, and try again. If it keeps happening, tell whoever hosts this bot.
guard-discord-failed = Discord didn't take my reply. Your choice may already count, so use `/play` to see where things stand before you repeat it.
guard-uploads-limited = -# Discord takes no pictures or files on this server for now.
guard-form-late = I was too slow to open the form. Please press again.
guard-unknown-control = That control no longer works. Use `/play` for a fresh panel.
guard-unknown-command = That command has changed. Reload Discord, then try again.
guard-bad-option = I couldn't use one of the options. Pick it from the list that Discord offers, and try again.
guard-thread-locked = This thread is locked, so I can't post in it. Ask a moderator to unlock it, then try again.
guard-missing-permissions =
    I lack the { $count ->
        [one] permission
       *[other] permissions
    } { $names } here. Ask a moderator to change that in this channel's settings, then try again.

## As Discord's own settings name them.

permission-view_channel = View Channel
permission-send_messages = Send Messages
permission-send_messages_in_threads = Send Messages in Threads
permission-attach_files = Attach Files

## When the bot was slower than Discord waits.

guard-busy = I'm too busy just now, so nothing has changed. Please try again in a minute.
denied-too_late = That reached me too late, so I changed nothing. Please try again.
denied-already_done = Discord showed your last try as failed, but it did count, so I haven't done it again. `/play` shows where things stand. If you do want it twice, send it once more.
