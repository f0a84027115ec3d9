## Who may act at a table, and who may open one.

access-lost = That table is on a server or in a channel that you can't see any more, so I can't do anything there for you.
access-timed-out = You're in a timeout on that server. You can play on once it ends.
access-unknown = I can't check with Discord right now what you may do there, so I changed nothing. Try again in a minute.
access-cannot-post = You can't post in { $channel }, so I won't open a table there for you.
access-command-off = This server doesn't let you use that command in { $channel }, so I won't open a table there for you.
access-hosts-only = On this server only { $role } and moderators open tables. You can join any that `/tables` lists.
access-too-many-tables = You're already hosting { $most } tables on this server, which is the limit. Finish or end one first. `/games` lists them.
access-private-thread = This thread is private, and a new table's thread would be open to everyone in the channel. Make another private thread, mention me there and use `/game new` in it.
access-thread-wait = Discord lets me open no more threads there just now. Try again in { $seconds } seconds.
