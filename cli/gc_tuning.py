"""The garbage collector and thread switches, in a process that the bot has to itself."""

import gc
import sys


def tune_for_clicks() -> None:
    """Call it once, before the bot starts."""
    # SQLite's threads give the interpreter up at every row. With the default of 5 ms to get it
    # back from a busy event loop, commits fall seconds behind.
    sys.setswitchinterval(0.0005)
    # Most of a click's objects are then freed before a collection has looked at them.
    gc.set_threshold(5000)


def spare_long_lived_objects() -> None:
    """Call it whenever Discord has sent the servers afresh.

    Servers, words and code stay for good, and walking them all in each full garbage collection
    would stop every click for a fifth of a second.
    """
    gc.unfreeze()  # or the servers of an earlier connection would never be freed
    gc.collect()
    gc.freeze()
