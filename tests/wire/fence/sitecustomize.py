"""Python loads this first in the bot under test and in its workers. They can reach one port."""

import os
import sys

HOST = "127.0.0.1"
PORT = int(os.environ["WIRE_PORT"])


def fence(event, args):
    if event in ("socket.connect", "socket.sendto", "socket.sendmsg"):
        allowed = args[1] in (None, (HOST, PORT))
    elif event in ("socket.getaddrinfo", "socket.gethostbyname", "socket.gethostbyaddr"):
        allowed = args[0] == HOST
    else:
        return
    if not allowed:
        sys.stderr.write(f"FENCE: refused {event}\n")
        raise PermissionError("only the loopback Discord may be reached")


sys.addaudithook(fence)
