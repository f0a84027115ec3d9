"""The garbage collector, in a process that the bot has to itself."""

import gc


def spare_long_lived_objects() -> None:
    """Call it whenever Discord has sent the servers afresh.

    Servers, words and code stay for good, and walking them all in each full garbage collection
    would stop every click for a fifth of a second.
    """
    gc.unfreeze()  # or the servers of an earlier connection would never be freed
    gc.collect()
    gc.freeze()
