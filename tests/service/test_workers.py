import asyncio
import os
import signal
import time
from functools import partial

import pytest

from data.content import load_content
from services.runtime.workers import JobFailedError, WorkerLostError, WorkerPool


@pytest.fixture
def pool():
    pool = WorkerPool(1, niceness=0, time_limit=60)
    yield pool
    pool.close()


def test_a_failure_says_where_but_not_what_and_the_worker_goes_on(pool):
    pid = pool.submit(os.getpid).result()
    with pytest.raises(JobFailedError, match="ValueError") as failure:
        pool.submit(partial(int, "A♠")).result()
    assert "A♠" not in str(failure.value)
    assert pool.submit(os.getpid).result() == pid != os.getpid()


@pytest.mark.parametrize("job", [partial(os._exit, 1), partial(time.sleep, 600)])
def test_a_worker_that_dies_or_hangs_is_replaced(pool, job):
    pid = pool.submit(os.getpid).result()
    pool.time_limit = 0.05
    with pytest.raises(WorkerLostError):
        pool.submit(job).result()
    pool.time_limit = 60
    assert pool.submit(os.getpid).result() != pid


def test_a_frozen_worker_cannot_hold_a_job_that_is_too_big_for_its_pipe(pool):
    os.kill(pool.submit(os.getpid).result(), signal.SIGSTOP)
    pool.time_limit = 0.05
    with pytest.raises(WorkerLostError):
        pool.submit(partial(len, bytes(10**7))).result()


def test_a_signal_to_the_bots_process_group_does_not_reach_a_worker(pool):
    assert pool.submit(os.getpgrp).result() != os.getpgrp()


def test_a_worker_decodes_a_content_once(pool):
    content = load_content()
    assert pool.submit(partial(id, content)).result() == pool.submit(partial(id, content)).result()
    assert pool.submit(partial(getattr, content, "spaces")).result() == content.spaces


def test_a_table_keeps_its_worker_unless_that_one_is_busier():
    pool = WorkerPool(2, niceness=0, time_limit=60)
    try:
        even, odd = (pool.submit(os.getpid, key).result() for key in (2, 3))
        assert pool.submit(os.getpid, 5).result() == odd != even
        pool.submit(partial(time.sleep, 600), 3)
        assert pool.submit(os.getpid, 5).result() == even
    finally:
        pool.close()


async def test_a_job_whose_worker_dies_is_done_by_the_next(pool):
    frozen = await pool.run(os.getpid)
    os.kill(frozen, signal.SIGSTOP)
    job = asyncio.create_task(pool.run(partial(getattr, load_content(), "spaces")))
    await asyncio.sleep(0.05)
    os.kill(frozen, signal.SIGKILL)
    assert await job == load_content().spaces


async def test_jobs_that_are_in_the_pipe_together_each_get_their_own_answer(pool):
    sizes = [n * 7919 % 200_000 for n in range(100)]
    answers = await asyncio.gather(*(pool.run(partial(bytes.upper, bytes(n))) for n in sizes))
    assert list(map(len, answers)) == sizes


async def test_every_job_of_a_frozen_worker_is_done_by_the_next(pool):
    os.kill(await pool.run(os.getpid), signal.SIGSTOP)
    pool.time_limit = 0.5
    jobs = asyncio.gather(*(pool.run(partial(abs, -n)) for n in range(3)))
    while len(pool._workers[0].due) < 2:  # noqa: ASYNC110
        await asyncio.sleep(0.01)
    pool.time_limit = 60
    assert await jobs == [0, 1, 2]
