"""Pictures are drawn beside the event loop, and a message never waits long for one."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Final

from data.store.safe_logging import describe
from render.pictures import Picture

TIME_LIMIT: Final = 4.0  # seconds, the wait for a free thread included

log = logging.getLogger(__name__)

# Pillow lets go of the interpreter while it encodes, which is most of the work.
_threads = ThreadPoolExecutor(max_workers=2, thread_name_prefix="drawing")


async def draw(job: Callable[[], Picture | None]) -> Picture | None:
    """None if it fails or takes too long; say it in words instead."""
    try:
        async with asyncio.timeout(TIME_LIMIT):
            return await asyncio.get_running_loop().run_in_executor(_threads, job)
    except TimeoutError:
        log.warning("A picture took more than %g seconds and was left out", TIME_LIMIT)
    except Exception as error:
        log.error("A picture could not be drawn: %s", describe(error))
    return None
