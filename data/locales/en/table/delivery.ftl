## When Discord will not take a public message.

delivery-words-rejected = Discord rejected my text, perhaps because of an AutoMod rule. The buttons still work.
delivery-delayed = That is set up, but Discord hasn't taken my message yet. I keep trying, and it appears here as soon as it does.
delivery-no-bot-user = This server has my commands but not me, so I can't post here. Somebody with **Manage Server** can [add me](<{ $link }>). Then try again.
delivery-private-thread = I'm not in this private thread, so I can't post here. Mention me ({ $me }) in a message to let me in, then try again.
delivery-blocked-for-now = Discord is blocking my messages for the moment, so nothing was posted. Try again in a minute.
delivery-words-blocked = Discord rejected my text, so nothing was posted. Ask a moderator whether an AutoMod rule blocks it, perhaps for a name.
delivery-refused = Discord wouldn't let me post here. `/checkup` shows what is wrong, and a moderator can mend it in this channel's settings.
delivery-words-left-out = Discord rejected my text, perhaps because of an AutoMod rule.
delivery-too-many-threads = This server has as many open threads as Discord allows, so I can't open another. A moderator can close old ones, or you can play in a channel that has no game.
delivery-lobby-behind = That counts, but Discord wouldn't let me update the lobby's message. `/checkup` shows what is wrong.
delivery-no-export = So I can't send the export. Try again in an hour, or ask whoever hosts this bot for it.
