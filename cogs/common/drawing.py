"""Pictures are drawn in another process, and a message never waits long for one."""

import asyncio
import logging
from contextlib import suppress
from functools import partial
from typing import Final

from data.store.safe_logging import describe
from engine.box.content import Content
from render.message.reply import Drawing
from render.pictures.fingerprint import Sealed
from render.pictures.kit.picture import Picture
from render.pictures.turn import warm_up
from services.runtime.workers import JobFailedError, WorkerLostError, WorkerPool

TIME_LIMIT: Final = 4.0  # seconds, the wait for the worker included

log = logging.getLogger(__name__)

#: One for the whole process, since each worker must paint the map and keep it in memory.
workers: Final = WorkerPool(1, niceness=10, time_limit=45)
#: For the likes of an animation, behind which no panel should queue. It runs only while needed.
_long_jobs: Final = WorkerPool(1, niceness=19, time_limit=300)


async def draw(job: Drawing, *, time_limit: float = TIME_LIMIT) -> Picture | None:
    """None if it fails or takes too long; say it in words instead."""
    pool = _long_jobs if time_limit > TIME_LIMIT else workers
    try:
        async with asyncio.timeout(time_limit):
            if not isinstance(job, partial | Sealed):
                return await asyncio.to_thread(job)
            return await asyncio.wrap_future(pool.submit(job))
    except TimeoutError:
        log.warning("A picture took more than %g seconds and was left out", time_limit)
    except WorkerLostError:
        log.warning("The process that draws died or hung, and is replaced")
    except Exception as error:
        where = error if isinstance(error, JobFailedError) else describe(error)
        log.error("A picture could not be drawn: %s", where)
    finally:
        if pool is _long_jobs:
            pool.kill(busy=False)
    return None


async def start_drawing(content: Content) -> None:
    """Painting the map takes about as long as a message waits for its picture."""
    with suppress(WorkerLostError):  # the next worker paints it for its first picture
        await asyncio.wrap_future(workers.submit(partial(warm_up, content)))


def stop_drawing() -> None:
    for pool in (workers, _long_jobs):
        pool.kill(busy=True)
