"""Runs slow work in other processes, where it cannot hold up the event loop.

Unlike `ProcessPoolExecutor`, a pool here sends a table's jobs to one worker, kills and replaces a
worker that dies or hangs, and never waits for one when it closes.
"""

import asyncio
import atexit
import gc
import logging
import math
import os
import pickle
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack, suppress
from functools import partial
from typing import IO, Final, Literal, TypeAlias, TypeVar, cast

from data.store.safe_logging import describe
from services.runtime import packing

T = TypeVar("T")
Outcome: TypeAlias = tuple[Literal["done", "failed", "needs"], object]

CORES: Final = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1
_WATCH_SECONDS: Final = 1.0
#: Left to itself, glibc keeps the memory of the largest picture ever drawn.
_MALLOC: Final = {"MALLOC_MMAP_THRESHOLD_": "8000000", "MALLOC_TRIM_THRESHOLD_": "8000000"}

log = logging.getLogger(__name__)


class WorkerLostError(Exception):
    """The worker died, or was killed for taking too long. The next job gets a new one."""


class JobFailedError(Exception):
    """The job raised. The text is where, without the message, and so is safe to log."""


class WorkerPool:
    """Workers start when first needed. `niceness` makes them give way to the bot."""

    def __init__(self, size: int, *, niceness: int, time_limit: float) -> None:
        self.time_limit = time_limit  # seconds for one job, after which its worker counts as hung
        self._workers = [_Worker(niceness) for _ in range(size)]

    def submit(self, job: Callable[[], T], key: int = 0) -> Future[T]:
        """`job` must pickle, as a `functools.partial` of a module's function does.

        Jobs of one `key` go to one worker, whose caches are warm, unless another has less to do.
        """
        own = self._workers[key % len(self._workers)]
        worker = min((own, *self._workers), key=lambda each: len(each.jobs))
        future = worker.threads.submit(self._run, worker, job)
        worker.jobs.add(future)
        future.add_done_callback(worker.jobs.discard)
        return future

    async def run(self, job: Callable[[], T], key: int = 0) -> T:
        """For a job that changes nothing, so that a lost worker costs only a second try."""
        try:
            return await asyncio.wrap_future(self.submit(job, key))
        except WorkerLostError:
            if self._workers[0].retired:
                raise
            log.warning("A worker process died or hung, and is replaced")
            return await asyncio.wrap_future(self.submit(job, key))

    async def warm_up(self, job: Callable[[], object]) -> None:
        """Start every worker on `job`. One that is lost meanwhile starts again when needed."""
        started = (each.threads.submit(self._run, each, job) for each in self._workers)
        with suppress(WorkerLostError):
            await asyncio.gather(*map(asyncio.wrap_future, started))

    @property
    def pids(self) -> list[int]:
        return [process.pid for worker in self._workers if (process := worker.process)]

    def kill(self, *, busy: bool | None = None) -> None:
        """All workers, or only the busy or idle ones. The pool stays usable."""
        for worker in self._workers:
            if busy in (None, bool(worker.due)):
                worker.kill()

    def close(self) -> None:
        """For good: whatever is running or queued fails with `WorkerLostError`."""
        for worker in self._workers:
            worker.retired = True
        self.kill()

    def _run(self, worker: "_Worker", job: Callable[[], T]) -> T:
        request = packing.pack(job)
        while (outcome := worker.exchange(request, self.time_limit))[0] == "needs":
            key = cast(bytes, outcome[1])
            teach = partial(packing.learn, key, packing.lesson(key))
            worker.exchange(packing.pack(teach), self.time_limit)
        if outcome[0] == "failed":
            raise JobFailedError(outcome[1])
        return cast(T, outcome[1])


class _Worker:
    def __init__(self, niceness: int) -> None:
        self._niceness = niceness
        #: Two, so that the next job is in the pipe when the process has finished one.
        self.threads = ThreadPoolExecutor(2, thread_name_prefix="worker")
        self._sending, self._receiving = threading.Lock(), threading.Lock()
        self.jobs: set[object] = set()
        self.process: subprocess.Popen[bytes] | None = None
        self.due: list[float] = []  # of the jobs that it has been handed
        self.retired = False

    def exchange(self, request: bytes, time_limit: float) -> Outcome:
        process = None
        try:
            with ExitStack() as turn:
                with self._sending:
                    self.due.append(due := time.monotonic() + time_limit)
                    turn.callback(self.due.remove, due)
                    process = self._running()
                    if self.retired:
                        raise EOFError
                    _send(cast(IO[bytes], process.stdin), request)
                    turn.enter_context(self._receiving)
                reply = pickle.load(cast(IO[bytes], process.stdout))
        except (EOFError, OSError, ValueError, pickle.UnpicklingError):
            if self.process is process:
                self.kill()
            raise WorkerLostError from None
        return cast(Outcome, packing.unpack(reply))

    def kill(self) -> None:
        process, self.process = self.process, None
        if process:
            atexit.unregister(process.kill)
            with suppress(OSError), process:
                process.kill()

    def _running(self) -> subprocess.Popen[bytes]:
        if self.process and self.process.poll() is None:
            return self.process
        self.kill()
        paths = os.pathsep.join(map(os.path.abspath, sys.path))
        self.process = process = subprocess.Popen(
            [sys.executable, "-P", "-c", f"from {__name__} import serve; serve({self._niceness})"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=_MALLOC | os.environ | {"PYTHONPATH": paths},
            # Ctrl-C and a signal to the group then reach only the bot, which stops in good order.
            # Not a new session, which Linux would give its own share of the CPU however nice.
            process_group=0,
        )
        atexit.register(process.kill)
        threading.Thread(target=self._watch, args=(process,), daemon=True).start()
        return process

    def _watch(self, process: subprocess.Popen[bytes]) -> None:
        while self.process is process:
            time.sleep(_WATCH_SECONDS)  # first, so that the jobs of a killed worker have left
            if self.process is process and time.monotonic() > min(self.due, default=math.inf):
                self.kill()


#: For what a person is waiting for: a panel, a hint, a computer's reply. One for the process.
foreground: Final = WorkerPool(min(CORES, 4), niceness=1, time_limit=20)


def serve(niceness: int) -> None:
    """A worker's whole life. It ends when the bot's end of the pipe closes."""
    if hasattr(os, "nice"):
        os.nice(niceness)
    gc.set_threshold(20_000)  # most of a job's objects are then freed before it looks at them
    requests, replies, sys.stdout = sys.stdin.buffer, sys.stdout.buffer, sys.stderr
    with suppress(EOFError, BrokenPipeError):
        while True:
            request = pickle.load(requests)
            try:
                reply = packing.pack(("done", packing.unpack(request)()))
            except packing.UnknownContentError as error:
                reply = packing.pack(("needs", error.key))
            except Exception as error:
                reply = packing.pack(("failed", describe(error)))
            _send(replies, reply)


def _send(pipe: IO[bytes], body: bytes) -> None:
    """Wrapped once more, so that what fails to load cannot leave half of itself behind."""
    pipe.write(pickle.dumps(body))
    pipe.flush()
