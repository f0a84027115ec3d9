"""Runs slow work in other processes, where it cannot hold up the event loop.

Unlike `ProcessPoolExecutor`, a pool here kills and replaces one worker that dies or hangs, and
closing it never waits for one.
"""

import atexit
import io
import os
import pickle
import subprocess
import sys
import threading
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from functools import lru_cache
from queue import LifoQueue
from typing import IO, TypeVar, cast

import msgspec
from cachetools import LRUCache, cached

from data.store.safe_logging import describe
from engine.content import Content

T = TypeVar("T")


class WorkerLostError(Exception):
    """The worker died, or was killed for taking too long. The next job gets a new one."""


class JobFailedError(Exception):
    """The job raised. The text is where, without the message, and so is safe to log."""


class WorkerPool:
    """Workers start when first needed. `niceness` makes them give way to the bot."""

    def __init__(self, size: int, *, niceness: int, time_limit: float) -> None:
        self.time_limit = time_limit  # seconds for one job, after which its worker counts as hung
        self._workers = [_Worker(niceness) for _ in range(size)]
        self._idle: LifoQueue[_Worker] = LifoQueue()
        for worker in self._workers:
            self._idle.put(worker)
        self._threads = ThreadPoolExecutor(size, thread_name_prefix="worker")

    def submit(self, job: Callable[[], T]) -> Future[T]:
        """`job` must pickle, as a `functools.partial` of a module's function does."""
        return self._threads.submit(self._run, job)

    @property
    def pids(self) -> list[int]:
        return [process.pid for worker in self._workers if (process := worker.process)]

    def kill(self, *, busy: bool | None = None) -> None:
        """All workers, or only the busy or idle ones. The pool stays usable."""
        for worker in self._workers:
            if busy in (None, worker.busy):
                worker.kill()

    def close(self) -> None:
        """For good: whatever is running or queued fails with `WorkerLostError`."""
        for worker in self._workers:
            worker.retired = True
        self.kill()

    def _run(self, job: Callable[[], T]) -> T:
        request, worker = _pickled(job), self._idle.get()
        try:
            failure, result = worker.exchange(request, self.time_limit)
        finally:
            self._idle.put(worker)
        if failure:
            raise JobFailedError(failure)
        return cast(T, result)


class _Worker:
    def __init__(self, niceness: int) -> None:
        self._niceness = niceness
        self.process: subprocess.Popen[bytes] | None = None
        self.busy = self.retired = False

    def exchange(self, request: bytes, time_limit: float) -> tuple[str, object]:
        watchdog = threading.Timer(time_limit, self.kill)
        watchdog.daemon, self.busy = True, True
        try:
            process = self._running()
            if self.retired:
                raise EOFError
            watchdog.start()
            _send(cast(IO[bytes], process.stdin), request)
            return cast(tuple[str, object], pickle.load(cast(IO[bytes], process.stdout)))
        except (EOFError, OSError, ValueError, pickle.UnpicklingError):
            self.kill()
            raise WorkerLostError from None
        finally:
            watchdog.cancel()
            self.busy = False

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
        self.process = process = subprocess.Popen(
            [sys.executable, "-P", "-c", f"from {__name__} import serve; serve({self._niceness})"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=os.environ | {"PYTHONPATH": os.pathsep.join(map(os.path.abspath, sys.path))},
            # Ctrl-C and a signal to the group then reach only the bot, which stops in good order.
            # Not a new session, which Linux would give its own share of the CPU however nice.
            process_group=0,
        )
        atexit.register(process.kill)
        return process


def serve(niceness: int) -> None:
    """A worker's whole life. It ends when the bot's end of the pipe closes."""
    if hasattr(os, "nice"):
        os.nice(niceness)
    requests, replies, sys.stdout = sys.stdin.buffer, sys.stdout.buffer, sys.stderr
    with suppress(EOFError, BrokenPipeError):
        while True:
            request = pickle.load(requests)
            try:
                reply = pickle.dumps(("", pickle.loads(request)()))
            except Exception as error:
                reply = pickle.dumps((describe(error), None))
            replies.write(reply)
            replies.flush()


def _send(pipe: IO[bytes], request: bytes) -> None:
    """Wrapped once more, so that a job that fails to load cannot leave half of itself behind."""
    pipe.write(pickle.dumps(request))
    pipe.flush()


def _pickled(job: object) -> bytes:
    file = io.BytesIO()
    pickler = pickle.Pickler(file, pickle.HIGHEST_PROTOCOL)
    # A worker then decodes each content once, and keeps whatever it has worked out from it.
    pickler.dispatch_table = {Content: lambda content: (_decoded, (_encoded(content)[1],))}
    pickler.dump(job)
    return file.getvalue()


@cached(LRUCache(8), key=id, lock=threading.Lock())
def _encoded(content: Content) -> tuple[Content, bytes]:
    """The content is kept too, so that its id is not used again."""
    return content, msgspec.msgpack.encode(content)


@lru_cache(maxsize=4)
def _decoded(body: bytes) -> Content:
    return msgspec.msgpack.decode(body, type=Content)
